#include <string.h>

#include "aticatac/cottage.h"
#include "game/random_play.h"
#include "view/faces.h"
#include "view/flash_limiter.h"
#include "view/hues.h"
#include "view/watching.h"

/* A floor, four walls round it, and a buttress that ends a pixel short of the outer line. */
static void build_walls(void)
{
    static const AticPlace CORNERS[] = {{32, 32}, {160, 32},  {160, 160}, {32, 160}, {4, 4},
                                        {188, 4}, {188, 188}, {4, 188},   {90, 32},  {80, 5}};
    cottage_build();
    AticShape *shape = cottage.world->shapes;
    memcpy(shape->vertices, CORNERS, sizeof CORNERS);
    shape->vertex_count = COUNT(CORNERS);
    for (uint8_t i = 0; i < 4; i++) {
        shape->edges[shape->edge_count++] = (AticEdge){i, (i + 1) % 4};
        shape->edges[shape->edge_count++] = (AticEdge){4 + i, 4 + (i + 1) % 4};
        shape->edges[shape->edge_count++] = (AticEdge){i, 4 + i};
    }
    shape->edges[shape->edge_count++] = (AticEdge){8, 9};
}

static void look(void)
{
    watch_cut(&cottage.game);
    watch_paint(1);
}

TEST(an_outline_is_filled_face_by_face_and_not_outside)
{
    build_walls();
    cottage_start((StartOptions){0});
    look();
    assert_true(watched_colour(52, 52) && watched_colour(18, 60));
    assert_int_equal(watched_colour(1, 96), 0);
    const Surface surface = watched_surface();
    Outline outline;
    mend_outline(&outline, &watching.view.scene);
    paint_faces(&surface, &watching.view.scene, &outline, (Dot){0}, WATCH_SCALE);
    assert_int_equal(watched_colour(52, 52), shade_of(RED, GROUND_SHADE));
    assert_int_equal(watched_colour(1, 96), 0);
    assert_int_equal(watched_colour(18, 60), watched_colour(18, 140));
    assert_true(brightness_of(watched_colour(120, 18)) > brightness_of(watched_colour(120, 174)));
    assert_true(brightness_of(watched_colour(120, 174)) > brightness_of(watched_colour(52, 52)));
    assert_int_not_equal(watched_colour(60, 18), watched_colour(120, 18));
}

TEST(a_line_is_sharp_and_thinner_than_a_spectrum_pixel)
{
    build_walls();
    cottage_start((StartOptions){0});
    look();
    const uint32_t *row = watching.pixels + 100 * WATCH_SCALE * WATCH_WIDTH + 4 * WATCH_SCALE;
    assert_int_equal(row[-1], 0);
    assert_true(row[0] == row[1] && row[1] == row[2] && brightness_of(row[0]) > 200);
    assert_true(brightness_of(row[3]) < brightness_of(row[0]) * 2 / 3);
}

static uint32_t brightness_of_hanging(Mounting mounting)
{
    static const uint8_t BANNER[] = {0x3C, 0x3C, 0x3C, 0, 0, 0xFF};
    Figure figure = {.role = ROLE_SCENERY,
                     .mounting = mounting,
                     .picture = &(Picture){.columns = 1, .height = sizeof BANNER},
                     .bits = BANNER};
    const Surface surface = watched_surface();
    paint_all(&surface, 0);
    paint_figure(&surface, &figure, 0, 0, &(Appearance){.shading = {GREEN, .shade = SHADE_PLAIN}});
    assert_true(brightness_of(watched_colour(4, 1)) > 200);
    return brightness_of(watched_colour(4, 5));
}

TEST(a_hanging_leaves_out_the_piece_of_outline_that_its_picture_ends_with)
{
    assert_int_equal(brightness_of_hanging(HUNG_ON_WALL), 0);
    assert_true(brightness_of_hanging(FLAT_ON_FLOOR) > 200);
}

TEST(things_side_by_side_in_one_cell_keep_their_own_colours)
{
    cottage_build();
    cottage_item("cup", HALL, 50, 60);
    cottage_item("jug", HALL, 68, 60);
    cottage.world->items[1].colour = BRIGHT | BLUE;
    cottage_start((StartOptions){0});
    look();
    assert_int_equal(cottage_colour(64, 52), cottage_colour(69, 52));
    const uint32_t yellow = watched_colour(64, 52);
    const uint32_t blue = watched_colour(69, 52);
    assert_true(yellow >> 16 > 2 * (yellow & 0xFF));
    assert_true((blue & 0xFF) > 2 * (blue >> 16));
}

TEST(a_creature_that_moves_once_a_pass_is_seen_to_move_in_every_frame)
{
    cottage_build();
    const AticCreature *hunter = cottage_monster("hunter", HALL, 40, HOME_Y);
    cottage_start((StartOptions){0});
    cottage.state->creatures[0].sprite.at = (AticPlace){40, HOME_Y};
    watch_cut(&cottage.game);
    int pauses = 0;
    for (int frame = 0; frame < 40; frame++) {
        const uint8_t was = hunter->sprite.at.x;
        /* A pass of the original's castle takes two frames or three. */
        cottage.state->creatures[0].sprite.at.x += frame % 5 == 0 || frame % 5 == 2 ? 2 : 0;
        watch_step(&cottage.game);
        const uint32_t figure = watched_figure(ROLE_CREATURE);
        const float to = enhanced_position(&watching.view, figure, 1).x;
        pauses += hunter->sprite.at.x == was;
        if (frame < 5)
            continue;
        assert_float_equal(to - enhanced_position(&watching.view, figure, 0).x, 0.8, 0.15);
        assert_float_equal(to, hunter->sprite.at.x, 2.5);
    }
    assert_int_equal(pauses, 24);
}

TEST(the_hero_does_not_slide_from_his_grave_to_where_he_rises)
{
    cottage_build();
    cottage_start((StartOptions){0});
    cottage_frames(4, INPUT_RIGHT);
    assert_in_range(cottage.state->hero.sprite.at.x, HOME_X + 1, HOME_X + 15);
    cottage.state->energy = 1;
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_SINKING, 0, 200);
    watch_cut(&cottage.game);
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_RISING && cottage.state->hero.top_row == 0, 0,
               400);
    watch_step(&cottage.game);
    const uint32_t hero = watched_figure(ROLE_HERO);
    assert_float_equal(enhanced_position(&watching.view, hero, 0).x, HOME_X, 0);
    assert_int_equal(watching.view.scene.figures[hero].sunk, 15);
}

TEST(the_panel_follows_from_the_state_alone)
{
    cottage_build();
    cottage_furnish();
    cottage_start((StartOptions){.carry = "key"});
    enum { GAUGE_FOOT = 119 };
    RandomPlayer player = {.sequence = 3};
    for (int i = 0; i < 40 && game_status(&cottage.game).in_play; i++) {
        cottage_frames(10, random_input(&player));
        look();
        /* The classic gauge has a blank row at its level. */
        const int level = GAUGE_FOOT - cottage.state->energy / 8;
        for (int y = 0; y < SCREEN_HEIGHT; y++)
            for (int x = 8 * ATIC_PLAY_CELLS; y != level && x < SCREEN_WIDTH; x++)
                assert_int_equal(brightness_of(watched_colour(x, y)) > 100, cottage_pixel(x, y));
    }
    assert_true(cottage.state->energy < ATIC_FULL_ENERGY - 16);
}

TEST(after_the_game_the_page_shows_and_frames_keep_their_own_time)
{
    cottage_build();
    cottage_start((StartOptions){0});
    watch_cut(&cottage.game);
    watch_step(&cottage.game);
    assert_int_equal(enhanced_pace(&watching.view, TSTATES_PER_FRAME, NULL), TSTATES_PER_FRAME);
    cottage.state->spare_lives = 0;
    cottage.state->energy = 1;
    PLAY_UNTIL(!game_status(&cottage.game).in_play, 0, 200);
    watching.page = cottage.canvas;
    look();
    for (int x = 64; x < 96; x++)
        assert_int_equal(watched_colour(x, 50) != 0, cottage_pixel(x, 50));
    assert_true(cottage_shows(8, 6, "ALAS"));
}

TEST(with_less_flashing_a_toadstool_keeps_one_colour)
{
    cottage_build();
    cottage_item("toadstool", HALL, 50, 60);
    cottage_start((StartOptions){0});
    const Surface surface = watched_surface();
    uint32_t changes[2] = {0};
    uint32_t last[2] = {0};
    for (int frame = 0; frame < 100; frame++) {
        const bool less_flashing = frame % 2;
        cottage_frames(1, 0);
        watch_step(&cottage.game);
        enhanced_paint(&watching.view,
                       &(Moment){.page = &watching.page, .less_flashing = less_flashing}, &surface);
        changes[less_flashing] += watched_colour(58, 52) != last[less_flashing];
        last[less_flashing] = watched_colour(58, 52);
    }
    assert_true(changes[false] > 6);
    assert_int_equal(changes[true], 1);
}

TEST(a_limited_cell_changes_fewer_than_six_times_in_any_second_and_then_settles)
{
    static FlashLimiter limiter;
    static Canvas canvas;
    int changed_at[200];
    int count = 0;
    uint8_t shown = 0;
    for (int frame = 0; frame < 260; frame++) {
        canvas.colours[5] = frame < 200 ? 1 + frame % 7 : BRIGHT | RED;
        const uint8_t colour =
            limit_flashing(&limiter, &canvas, frame * (TSTATES_PER_SECOND / 50UL))->colours[5];
        if (colour != shown)
            changed_at[count++] = frame;
        shown = colour;
    }
    assert_true(count > 10);
    for (int i = 5; i < count; i++)
        assert_true(changed_at[i] - changed_at[i - 5] >= 50);
    assert_int_equal(shown, BRIGHT | RED);
}

TEST(any_tangle_of_lines_is_painted_within_the_surface)
{
    uint64_t sequence = 8;
    Scene *scene = &watching.view.scene;
    const Surface surface = {
        watching.pixels + WATCH_WIDTH, WATCH_WIDTH, 200, 150, 1, -9, .top = -9};
    memset(watching.pixels, 0, sizeof watching.pixels);
    for (int round = 0; round < 60; round++) {
        scene_begin(scene, SETTING_OVERHEAD, 0, "", GREEN);
        scene->floors[scene->floor_count++] = (Extent){{40, 40, 0}, {152, 152, 0}};
        scene->stroke_count = round % 10 ? round : MAX_STROKES;
        for (size_t i = 0; i < scene->stroke_count; i++) {
            const uint64_t bits = next_random(&sequence) & (round % 2 ? 0xE0E0E0E0 : UINT32_MAX);
            scene->strokes[i] = (Stroke){bits, bits >> 8, bits >> 16, bits >> 24};
        }
        paint_scene(&surface, scene);
    }
    assert_true(watched_count(0) < WATCH_PIXELS - 20000);
    paint_all(&surface, 0);
    assert_int_equal(watched_count(0), WATCH_PIXELS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_is_filled_face_by_face_and_not_outside),
        cmocka_unit_test(a_line_is_sharp_and_thinner_than_a_spectrum_pixel),
        cmocka_unit_test(a_hanging_leaves_out_the_piece_of_outline_that_its_picture_ends_with),
        cmocka_unit_test(things_side_by_side_in_one_cell_keep_their_own_colours),
        cmocka_unit_test(a_creature_that_moves_once_a_pass_is_seen_to_move_in_every_frame),
        cmocka_unit_test(the_hero_does_not_slide_from_his_grave_to_where_he_rises),
        cmocka_unit_test(the_panel_follows_from_the_state_alone),
        cmocka_unit_test(after_the_game_the_page_shows_and_frames_keep_their_own_time),
        cmocka_unit_test(with_less_flashing_a_toadstool_keeps_one_colour),
        cmocka_unit_test(
            a_limited_cell_changes_fewer_than_six_times_in_any_second_and_then_settles),
        cmocka_unit_test(any_tangle_of_lines_is_painted_within_the_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
