#include <stdio.h>
#include <stdlib.h>

#include "alien8/small_world.h"
#include "atlas/room_title.h"
#include "folder/writing.h"
#include "support/test.h"

#define ROOMS CASTLE "rooms: {hall-of-the-king: {}, monks_cell: {}, a1: {}}\n"

TEST(a_room_is_titled_from_its_name_unless_its_maker_gives_a_title)
{
    const World *world = load_text(ROOMS);
    const uint64_t id = world->id;
    assert_string_equal(room_title(world, 0).text, "Hall of the King");
    assert_string_equal(room_title(world, 1).text, "Monks Cell");
    assert_string_equal(room_title(world, 2).text, "A1");
    world = load_text(ROOMS "room-titles: {monks_cell: \"Monk's Cell\"}\n");
    assert_string_equal(room_title(world, 1).text, "Monk's Cell");
    assert_int_equal(world->id, id);
}

TEST(a_title_for_no_room_is_a_mistake)
{
    assert_contains(findings_in(ROOMS "room-titles: {monks_cel: Cell}\n"),
                    "did you mean 'monks_cell'");
}

TEST(titles_come_through_packing_and_extracting_and_a_cut_is_noticed)
{
    const World *world = load_text(ROOMS "room-titles: {a1: \"Zoë's: #1\"}\n");
    const size_t size = world_pack(world, NULL, 0);
    uint8_t *bytes = malloc(size);
    Error error;
    assert_int_equal(world_pack(world, bytes, size), size);
    World *again = world_unpack(bytes, size, &error);
    assert_int_equal(again->id, world->id);
    for (size_t cut = 0; cut < 64; cut++)
        assert_null(world_unpack(bytes, cut, &error));
    FileSet files = {0};
    assert_true(folder_extract(again, &files, &error));
    assert_string_equal(room_title(load_files(&files), 2).text, "Zoë's: #1");
    file_set_free(&files);
    free(again);
    free(bytes);
}

TEST(numbered_rooms_are_told_by_their_sort_and_their_square)
{
    World *world = bare_world();
    IsoWorld *ship = &ship_of(world)->iso;
    ship->rooms[0].column = ship->rooms[0].row = 0;
    for (uint8_t room = 1; room < 64; room++)
        add_room(world, room % 8, room / 8);
    for (uint32_t room = 0; room < 64; room++)
        (void)snprintf(ship->rooms[room].name, NAME_SIZE, "%02x", room);
    put(world, 58, K_SOCKET, 88, 88, FLOOR);
    ship->rooms[7].half[X] /= 2;
    assert_string_equal(room_title(world, 0).text, "Bay A8");
    assert_string_equal(room_title(world, 7).text, "Corridor H8");
    assert_string_equal(room_title(world, 58).text, "Chamber C1");
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_titled_from_its_name_unless_its_maker_gives_a_title),
        cmocka_unit_test(a_title_for_no_room_is_a_mistake),
        cmocka_unit_test(titles_come_through_packing_and_extracting_and_a_cut_is_noticed),
        cmocka_unit_test(numbered_rooms_are_told_by_their_sort_and_their_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
