#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "alien8/playing.h"
#include "aticatac/cottage.h"
#include "atlas/map.h"
#include "support/program.h"
#include "view/hues.h"
#include "view/watching.h"

static Map map;
static const Lot *const LOTS = map.layout.lots;

static void assert_lies(uint32_t room, uint32_t other, int east, int south)
{
    assert_int_equal(LOTS[room].floor, LOTS[other].floor);
    assert_int_equal(LOTS[room].column - LOTS[other].column, east);
    assert_int_equal(LOTS[room].row - LOTS[other].row, south);
}

static int level_of(uint32_t room)
{
    return map.layout.floors[LOTS[room].floor].level;
}

static void paint(const Game *game)
{
    const Surface surface = watched_surface();
    assert_true(map_open(&map, game->world, &(Error){0}));
    paint_player_map(&map, game, game_status(game).room, &surface);
}

TEST(a_ship_across_the_edge_of_its_grid_is_in_one_piece)
{
    add_room(now.world, 15, 0);
    add_room(now.world, 0, 15);
    begin();
    assert_true(map_open(&map, now.world, &(Error){0}));
    assert_lies(1, 0, -1, 0);
    assert_lies(2, 0, 0, 1);
    assert_int_equal(map.layout.floors[0].columns * map.layout.floors[0].rows, 4);
}

TEST(rooms_lie_beyond_their_doors_and_below_their_trapdoors)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_door("locked", LARDER, ATIC_NORTH, PORCH);
    cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_door("lid", LOFT, ATIC_NORTH, LARDER);
    cottage_open((StartOptions){0});
    assert_true(map_open(&map, cottage.sealed, &(Error){0}));
    assert_lies(LARDER, HALL, 1, 0);
    assert_lies(PORCH, HALL, 1, -1);
    assert_true(level_of(LOFT) == 1 && level_of(HALL) == 0 && level_of(CELLAR) == -1);
    assert_true(LOTS[LOFT].floor == 0 && LOTS[CELLAR].floor == 2);
}

static void join_hall_and_loft_by(AticShape stairs)
{
    cottage_build();
    stairs.stairs = true;
    cottage.world->shapes[cottage.world->shape_count++] = stairs;
    cottage.world->rooms[PORCH].shape = 1;
    cottage_door("door", HALL, ATIC_NORTH, PORCH);
    cottage_door("door", PORCH, ATIC_NORTH, LOFT);
    cottage_open((StartOptions){0});
    assert_true(map_open(&map, cottage.sealed, &(Error){0}));
}

TEST(stairs_go_down_towards_their_narrow_end_or_else_up)
{
    join_hall_and_loft_by((AticShape){"Back Stairs", 56, 56, 4,
                                      .vertices = {{80, 30}, {112, 30}, {40, 160}, {152, 160}}});
    assert_lies(PORCH, HALL, 0, -1);
    assert_int_equal(level_of(LOFT), -1);
    join_hall_and_loft_by(
        (AticShape){"stair", 56, 56, 4, .vertices = {{40, 30}, {152, 30}, {80, 160}, {112, 160}}});
    assert_int_equal(level_of(LOFT), 1);
    join_hall_and_loft_by((AticShape){"spiral", .half_width = 56, .half_height = 56});
    assert_int_equal(level_of(LOFT), 1);
}

TEST(however_rooms_are_joined_each_has_a_lot_of_its_own_on_its_floor)
{
    static const char *const DOORS[] = {"door", "door", "door", "door", "hatch", "pit"};
    uint64_t sequence = 2;
    for (int round = 0; round < 30; round++) {
        cottage_build();
        AticWorld *world = cottage.world;
        while (world->room_count < 60) {
            (void)snprintf(world->rooms[world->room_count].name, NAME_SIZE, "r%d",
                           world->room_count);
            world->room_count++;
        }
        for (int door = 0; door < 4 * round; door++) {
            const uint64_t bits = next_random(&sequence);
            cottage_door(DOORS[bits % 6], (bits >> 8) % 60, (bits >> 20) % 4, (bits >> 30) % 60);
        }
        assert_true(map_open(&map, cottage.sealed, &(Error){0}));
        for (int room = 0; room < 60; room++) {
            const Lot lot = LOTS[room];
            assert_in_range(lot.floor, 0, map.layout.floor_count - 1);
            assert_in_range(lot.column, 0, map.layout.floors[lot.floor].columns - 1);
            assert_in_range(lot.row, 0, map.layout.floors[lot.floor].rows - 1);
            for (const Lot *other = LOTS; other < LOTS + room; other++)
                assert_false(other->floor == lot.floor && other->column == lot.column &&
                             other->row == lot.row);
        }
    }
}

TEST(the_players_map_shows_a_room_and_its_items_only_once_visited)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_item("cup", LARDER, 100, 60);
    cottage_start((StartOptions){0});
    paint(&cottage.game);
    assert_int_equal(watched_count(shade_of(YELLOW, SHADE_PLAIN)), 0);
    PLAY_UNTIL(cottage.state->room == LARDER, INPUT_RIGHT, 200);
    paint(&cottage.game);
    assert_true(watched_count(shade_of(YELLOW, SHADE_PLAIN)) > 100);
}

TEST(a_lock_shows_in_its_keys_colour_until_it_is_opened)
{
    cottage_build();
    cottage_door("locked", HALL, ATIC_EAST, LARDER);
    cottage_item("key", LOFT, 100, 60);
    cottage_start((StartOptions){.carry = "key"});
    paint(&cottage.game);
    assert_true(watched_count(shade_of(YELLOW, SHADE_PLAIN)) > 100);
    PLAY_UNTIL(cottage.state->room == LARDER, INPUT_RIGHT, 200);
    paint(&cottage.game);
    assert_int_equal(watched_count(shade_of(YELLOW, SHADE_PLAIN)), 0);
}

TEST(only_visited_floors_can_be_turned_to)
{
    cottage_build();
    cottage_door("pit", HALL, ATIC_NORTH, LARDER);
    cottage_door("pit", LARDER, ATIC_NORTH, CELLAR);
    cottage_open((StartOptions){0});
    assert_true(map_open(&map, cottage.sealed, &(Error){0}));
    assert_int_equal(map_room_on_next_floor(&map, &cottage.game, HALL), HALL);
    put_bit(cottage.state->visited, CELLAR, true);
    assert_int_equal(map_room_on_next_floor(&map, &cottage.game, HALL), CELLAR);
    assert_int_equal(map_room_on_next_floor(&map, &cottage.game, CELLAR), HALL);
}

TEST(a_chamber_lights_up_on_the_map_as_soon_as_it_is_activated)
{
    const uint32_t alight = shade_of(WHITE, SHADE_PLAIN - 2);
    put(now.world, 0, K_SOCKET, 88, 88, FLOOR);
    add_spot(now.world, 0, 168, 168, FLOOR);
    begin();
    lay_loose(0, K_VALVE, 88, 88, FLOOR + BLOCK_HEIGHT + 4);
    paint(&now.game);
    assert_true(watched_count(alight) < 100);
    play(0, 20);
    paint(&now.game);
    assert_true(watched_count(alight) > 2000);
}

static uint32_t count_red_in_png(const char *path)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGB;
    const size_t size = (size_t)image.width * image.height * 3;
    uint8_t *bytes = malloc(size);
    assert_true(png_image_finish_read(&image, NULL, bytes, 0, NULL));
    uint32_t count = 0;
    for (size_t i = 0; i < size; i += 3)
        count += bytes[i] > bytes[i + 1] && bytes[i] > bytes[i + 2];
    free(bytes);
    return count;
}

TEST(the_map_command_draws_every_room_whether_visited_or_not)
{
    World *world = small_world();
    Error error;
    /* A floor that is 128 units a side has 16,384 pixels. The first round has no red room. */
    uint32_t otherwise = 0;
    for (int red = -1; red < 4; red++) {
        for (int room = 0; room < 4; room++)
            ship_of(world)->iso.rooms[room].ink = room == red ? RED : BLUE;
        assert_true(world_seal(world, &error));
        put_world("ship", world);
        assert_int_equal(flipscreen("map ship -o ship.png")->code, 0);
        if (red < 0)
            otherwise = count_red_in_png("ship.png");
        else
            assert_in_range(count_red_in_png("ship.png") - otherwise, 6000, 32000);
    }
    free(world);
    assert_refuses("map ship", "-o");
    assert_refuses("map ship -o ship", "ship");
}

TEST(the_count_of_a_floor_is_of_that_floor_alone)
{
    char text[MAP_COUNT_SIZE];
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_open((StartOptions){0});
    put_bit(cottage.state->visited, CELLAR, true);
    assert_true(map_open(&map, cottage.sealed, &(Error){0}));
    count_visited(&map, &cottage.game, LOTS[CELLAR].floor, text);
    assert_string_equal(text, "Cellar 1: 1 of 1 rooms, 2 of 6 in all");
    count_visited(&map, &cottage.game, LOTS[HALL].floor, text);
    assert_string_equal(text, "Ground floor: 1 of 5 rooms, 2 of 6 in all");
}

TEST(a_room_is_chosen_by_a_direction_or_a_tap_on_a_surface_of_any_shape)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_door("door", HALL, ATIC_WEST, PORCH);
    cottage_open((StartOptions){0});
    put_bit(cottage.state->visited, LARDER, true);
    const Game *game = &cottage.game;
    assert_true(map_open(&map, cottage.sealed, &(Error){0}));
    assert_int_equal(map_room_towards(&map, game, HALL, 1, 0), LARDER);
    assert_int_equal(map_room_towards(&map, game, HALL, -1, 0), HALL);
    static const int32_t SIZES[][3] = {{1000, 300, 2}, {200, 700, 1}, {390, 760, 3}, {3, 2, 4}};
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        const int32_t *size = SIZES[i];
        uint32_t *pixels = malloc(sizeof *pixels * size[0] * size[1]);
        const Surface surface = {pixels, size[0], size[0], size[1], .scale = size[2]};
        paint_player_map(&map, game, HALL, &surface);
        const Dot right_of_middle = {(float)size[0] / 2 + 10, (float)size[1] / 2};
        if (size[0] > 100)
            assert_int_equal(map_room_at(&map, game, HALL, &surface, right_of_middle), LARDER);
        free(pixels);
    }
}

TEST(only_a_dark_chamber_has_a_rim)
{
    IsoKind *kinds = ship_of(now.world)->iso.kinds;
    kinds[K_SOCKET].colour = GREEN;
    kinds[K_VALVE].colour = kinds[K_SEATED].colour = RED;
    put(now.world, 0, K_SOCKET, 88, 88, FLOOR);
    add_spot(now.world, 0, 168, 168, FLOOR);
    begin();
    lay_loose(0, K_VALVE, 88, 88, FLOOR + BLOCK_HEIGHT + 4);
    paint(&now.game);
    assert_true(watched_count(shade_of(GREEN, SHADE_PLAIN)) > 1000);
    play(0, 20);
    paint(&now.game);
    assert_int_equal(watched_count(shade_of(GREEN, SHADE_PLAIN)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_ship_across_the_edge_of_its_grid_is_in_one_piece),
        cmocka_unit_test(rooms_lie_beyond_their_doors_and_below_their_trapdoors),
        cmocka_unit_test(stairs_go_down_towards_their_narrow_end_or_else_up),
        cmocka_unit_test(however_rooms_are_joined_each_has_a_lot_of_its_own_on_its_floor),
        cmocka_unit_test(the_players_map_shows_a_room_and_its_items_only_once_visited),
        cmocka_unit_test(a_lock_shows_in_its_keys_colour_until_it_is_opened),
        cmocka_unit_test(only_visited_floors_can_be_turned_to),
        PLAYED(a_chamber_lights_up_on_the_map_as_soon_as_it_is_activated),
        cmocka_unit_test_setup_teardown(the_map_command_draws_every_room_whether_visited_or_not,
                                        enter_sandbox, leave_sandbox),
        PLAYED(the_count_of_a_floor_is_of_that_floor_alone),
        PLAYED(a_room_is_chosen_by_a_direction_or_a_tap_on_a_surface_of_any_shape),
        PLAYED(only_a_dark_chamber_has_a_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
