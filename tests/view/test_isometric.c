#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "alien8/playing.h"
#include "game/random_play.h"
#include "view/hues.h"
#include "view/isometric.h"
#include "view/overlay.h"
#include "view/pixels.h"
#include "view/watching.h"

static const Figure *const FIGURES = watching.view.scene.figures;

static void forget_colours(void)
{
    for (size_t i = 0; i < MAX_KINDS; i++)
        ship_of(now.world)->iso.kinds[i].colour = BLACK;
}

static void watch(Input input)
{
    play(input, 1);
    watch_step(&now.game);
}

static uint32_t light_at(int32_t x, int32_t y, int32_t z)
{
    watch_cut(&now.game);
    watch_paint(1);
    return brightness_of(watched_colour(x + y - 128, 191 - ((y - x + 128) / 2 + z - 40)));
}

TEST(hero_hazards_movable_things_and_scenery_differ_in_a_room_of_any_ink)
{
    forget_colours();
    put(now.world, 0, K_BLOCK, 88, 88, FLOOR);
    put(now.world, 0, K_CRATE, 88, 168, FLOOR);
    put(now.world, 0, K_SPIKES, 168, 88, FLOOR);
    begin();
    for (int ink = BLUE; ink <= WHITE; ink++) {
        ship_of(now.world)->iso.rooms[0].ink = ink;
        watch_cut(&now.game);
        const uint8_t scenery = FIGURES[watched_figure(ROLE_SCENERY)].hue;
        const uint32_t hues = 1U << scenery | 1U << FIGURES[watched_figure(ROLE_HERO)].hue |
                              1U << FIGURES[watched_figure(ROLE_HAZARD)].hue |
                              1U << FIGURES[watched_figure(ROLE_MOVABLE)].hue;
        assert_int_equal(__builtin_popcount(hues), 4);
        assert_int_equal(scenery, ink == WHITE ? STEEL : ink);
    }
}

TEST(a_kind_with_a_colour_of_its_own_is_painted_in_it)
{
    forget_colours();
    ship_of(now.world)->iso.kinds[K_SPIKES].colour = BRIGHT | GREEN;
    put(now.world, 0, K_SPIKES, 168, 88, FLOOR);
    begin();
    watch_cut(&now.game);
    watch_paint(1);
    assert_true(watched_count(shade_of(GREEN, SHADE_PLAIN)) > 0);
    assert_int_equal(watched_count(shade_of(RED, SHADE_PLAIN)), 0);
}

TEST(at_rest_the_ink_is_where_the_classic_screen_has_it)
{
    static uint8_t classic[SCREEN_PIXELS];
    put(now.world, 0, K_BLOCK, 88, 88, FLOOR);
    put(now.world, 0, K_BLOCK, 88, 88, FLOOR + BLOCK_HEIGHT);
    add_doorway(now.world, 0, NORTH, FLOOR);
    /* A piece of the panel lies behind the clock. */
    IsoPanel *panel = &ship_of(now.world)->iso.looks.panel;
    panel->page.stamps[1] = (Stamp){.picture = panel->page.stamps[0].picture, .at = panel->clock};
    add_spot(now.world, 0, 168, 168, FLOOR);
    begin_with(&(StartOptions){.carry = "valve-1"});
    play(0, 20);
    /* A black floor and black walls, in full light, leave only the pictures. */
    static uint32_t black = 0xFF000000;
    const SkinImage nothing = {{1, 1, &black}, 1, 1, .hash = 1};
    SkinArea area = {.plain = {nothing, nothing, .light = WHITE_LIGHT}};
    const Skin skin = {.fingerprint = 1, .area_count = 1, .areas = &area};
    watching.skin = &skin;
    watching.square_pixels = true;
    watch_cut(&now.game);
    watch_paint(1);
    watching.skin = NULL;
    watching.square_pixels = false;
    canvas_to_indexed(&now.canvas, 0, classic);
    uint32_t inked = 0;
    uint32_t differing = 0;
    for (int i = 0; i < SCREEN_PIXELS; i++) {
        const bool ink = classic[i] % PALETTE_BRIGHT;
        const bool rolls = i % 256 / 8 == panel->clock.x / 8 + 3 && i / 256 >= panel->clock.y &&
                           i / 256 < panel->clock.y + 8;
        inked += ink;
        differing += !rolls && ink != (brightness_of(watched_colour(i % 256, i / 256)) > 200);
    }
    assert_true(inked > 500);
    assert_int_equal(differing, 0);
}

TEST(a_walk_is_drawn_between_its_steps_and_between_pixels)
{
    static uint32_t before[WATCH_PIXELS];
    begin();
    watch_cut(&now.game);
    const float from = now.legs->at.x;
    watch(INPUT_UP);
    const float to = now.legs->at.x;
    assert_true(to > from);
    for (int quarter = 0; quarter <= 4; quarter++)
        assert_float_equal(enhanced_position(&watching.view, 0, quarter / 4.F).x,
                           from + (to - from) * quarter / 4, 1e-4);
    watch_paint(0);
    memcpy(before, watching.pixels, sizeof before);
    watch_paint(0.3F / (to - from));
    assert_memory_not_equal(before, watching.pixels, sizeof before);
}

static void assert_nothing_glides(void)
{
    assert_true(watching.view.scene.figure_count > 0);
    for (uint32_t i = 0; i < watching.view.scene.figure_count; i++) {
        const Locus start = enhanced_position(&watching.view, i, 0);
        assert_true(start.x == FIGURES[i].at.x && start.y == FIGURES[i].at.y);
    }
}

TEST(nothing_slides_into_the_next_room)
{
    add_room(now.world, 1, 0);
    put(now.world, 0, K_BLOCK, 88, 88, FLOOR);
    put(now.world, 1, K_BLOCK, 96, 88, FLOOR);
    add_doorway(now.world, 0, EAST, FLOOR);
    add_doorway(now.world, 1, WEST, FLOOR);
    begin();
    for (int turn = 0; turn < 100 && now.state->iso.game.room == 0; turn++)
        watch(INPUT_UP);
    assert_int_equal(now.state->iso.game.room, 1);
    assert_nothing_glides();
}

TEST(nothing_slides_back_after_a_death)
{
    put(now.world, 0, K_SPIKES, 148, 128, FLOOR);
    begin();
    const int8_t lives = now.state->iso.game.lives;
    for (int turn = 0; turn < 100 && now.state->iso.game.lives == lives; turn++)
        watch(INPUT_UP);
    assert_int_equal(now.state->iso.game.lives, lives - 1);
    assert_nothing_glides();
}

TEST(a_shadow_falls_on_the_floor_beneath_the_robot)
{
    begin();
    move_robot_to(168, 168, FLOOR + 48);
    const uint32_t lit = light_at(104, 104, FLOOR);
    const uint32_t beside = light_at(104, 120, FLOOR);
    move_robot_to(104, 104, FLOOR + 48);
    assert_true(light_at(104, 104, FLOOR) < lit * 2 / 3);
    assert_int_equal(light_at(104, 120, FLOOR), beside);
}

TEST(a_block_in_between_takes_the_shadow_and_casts_its_own)
{
    put(now.world, 0, K_BLOCK, 104, 104, FLOOR + 24);
    begin();
    move_robot_to(168, 168, FLOOR);
    const uint32_t top = light_at(104, 104, FLOOR + 36);
    const uint32_t floor = light_at(104, 104, FLOOR);
    assert_true(floor < light_at(136, 104, FLOOR) * 2 / 3);
    move_robot_to(104, 104, FLOOR + 60);
    assert_true(light_at(104, 104, FLOOR + 36) < top * 2 / 3);
    assert_int_equal(light_at(104, 104, FLOOR), floor);
}

/* Looking along (-1, 1, -1), a cube hides part of another if it is no farther on any axis. */
TEST(cubes_at_any_offset_are_ordered_before_those_that_hide_them)
{
    uint64_t sequence = 1;
    for (int round = 0; round < 200; round++) {
        Cuboid cubes[27];
        int cells[27];
        const float shift = (float)(next_random(&sequence) % 64) / 4;
        for (int i = 0; i < 27; i++) {
            const int other = (int)(next_random(&sequence) % (i + 1));
            cells[i] = other == i ? i : cells[other];
            cells[other] = i;
        }
        for (int i = 0; i < 27; i++) {
            const Locus cell = position_of((Vector){
                (int16_t)(cells[i] % 3), (int16_t)(cells[i] / 3 % 3), (int16_t)(cells[i] / 9)});
            const Locus at = {16 * cell.x + shift, 16 * cell.y - shift, 12 * cell.z};
            cubes[i] = (Cuboid){at, {at.x + 16, at.y + 16, at.z + 12}};
        }
        uint8_t order[MAX_SOLIDS];
        order_by_depth(cubes, 27, order);
        for (int first = 0; first < 27; first++) {
            for (int later = first + 1; later < 27; later++) {
                const Locus a = cubes[order[first]].low;
                const Locus b = cubes[order[later]].low;
                const bool overlap = fabsf(a.x + a.y - b.x - b.y) < 32;
                assert_false(overlap && a.x >= b.x && a.y <= b.y && a.z >= b.z);
            }
        }
    }
}

TEST(a_box_that_cuts_a_corner_stays_on_the_side_that_it_is_mostly_on)
{
    const Cuboid solids[] = {{{15.5F, 2, 0}, {29.5F, 16, 12}}, {{0, 0, 0}, {16, 16, 12}}};
    uint8_t order[MAX_SOLIDS];
    order_by_depth(solids, 2, order);
    assert_int_equal(order[0], 1);
}

TEST(busy_and_quiet_turns_last_alike_and_their_tones_fit_at_their_own_pitch)
{
    static ToneList tones = {2, .tones = {{90000, 500, 500, 400}, {600000, 1000, 1000, 100}}};
    begin();
    watch_cut(&now.game);
    watch(0);
    assert_int_equal(enhanced_pace(&watching.view, 100000, NULL), 250000);
    assert_int_equal(enhanced_pace(&watching.view, 900000, &tones), 250000);
    const Tone *tone = tones.tones;
    assert_int_equal(tones.count, 2);
    assert_true(tone[0].high == 500 && tone[1].high == 1000);
    assert_in_range(tone[0].cycles, 160, 170);
    assert_true(tone[0].at + 1000 * tone[0].cycles <= tone[1].at);
    assert_in_range(tone[1].at + 2000 * tone[1].cycles, 240000, 250000);
}

TEST(an_activation_keeps_its_length_and_flashes_only_if_allowed)
{
    put(now.world, 0, K_SOCKET, 88, 88, FLOOR);
    add_spot(now.world, 0, 168, 168, FLOOR);
    begin();
    lay_loose(0, K_VALVE, 88, 88, FLOOR + BLOCK_HEIGHT + 4);
    watch_cut(&now.game);
    for (int turn = 0; turn < 20 && !now.voyage->chambers; turn++)
        watch(0);
    assert_int_equal(now.voyage->chambers, 1);
    assert_int_equal(enhanced_pace(&watching.view, now.took, NULL), now.took);
    const Surface surface = watched_surface();
    uint32_t changes[2] = {0};
    for (int less_flashing = 0; less_flashing < 2; less_flashing++) {
        for (int frame = 0; frame < 20; frame++) {
            const uint32_t before = watched_colour(128, 140);
            enhanced_paint(
                &watching.view,
                &(Moment){&watching.page, 0, (float)frame / 20, .less_flashing = less_flashing},
                &surface);
            changes[less_flashing] += frame && watched_colour(128, 140) != before;
        }
    }
    assert_true(changes[false] > 6);
    assert_int_equal(changes[true], 0);
}

TEST(the_overlay_draws_a_box_round_a_thing)
{
    put(now.world, 0, K_SPIKES, 168, 88, FLOOR);
    begin();
    watch_cut(&now.game);
    watch_paint(1);
    /* The left edge of its box, which is wider than its picture. */
    const uint32_t *pixel = &watching.pixels[138 * WATCH_SCALE * WATCH_WIDTH + 112 * WATCH_SCALE];
    const uint32_t before = brightness_of(*pixel);
    const Surface surface = watched_surface();
    paint_overlay(&watching.view, 1, &surface);
    assert_true(brightness_of(*pixel) > before + 200);
}

TEST(random_play_paints_the_whole_surface_and_no_more_and_changes_no_state)
{
    enum { WIDTH = 300, HEIGHT = 250, STRIDE = 310, UNTOUCHED = 0x7F7F7F7F };
    World *world = small_world();
    Game game;
    Error error;
    assert_true(game_start(&game, world, &(StartOptions){.room = "c"}, &error));
    RandomPlayer player = {.sequence = 4};
    for (int step = 0; step < 200; step++) {
        const Surface surface = {
            watching.pixels + STRIDE, STRIDE, WIDTH, HEIGHT, 1 + step % 3, 30 - step,
            .top = 20 - step / 2};
        game_step(&game, random_input(&player), NULL);
        const uint64_t hash = game_hash(&game);
        memset(watching.pixels, 0x7F, sizeof(uint32_t) * STRIDE * (HEIGHT + 2));
        watch_step(&game);
        enhanced_paint(&watching.view, &(Moment){.page = &watching.page, .progress = 0.3F},
                       &surface);
        paint_overlay(&watching.view, 0.3F, &surface);
        int wrong = 0;
        for (int i = 0; i < STRIDE * (HEIGHT + 2); i++)
            wrong += (watching.pixels[i] != UNTOUCHED) !=
                     (i % STRIDE < WIDTH && i >= STRIDE && i / STRIDE <= HEIGHT);
        assert_int_equal(wrong, 0);
        assert_int_equal(game_hash(&game), hash);
    }
    free(world);
}

TEST(a_hero_behind_a_stack_of_blocks_shows_as_an_outline_and_in_the_open_has_none)
{
    const uint32_t outline = shade_of(WHITE, SHADES - 1);
    for (int layer = 0; layer < 4; layer++)
        put(now.world, 0, K_BLOCK, 168, 136, FLOOR + layer * BLOCK_HEIGHT);
    begin();
    move_robot_to(88, 88, FLOOR);
    watch_cut(&now.game);
    watch_paint(1);
    const uint32_t in_the_open = watched_count(outline);
    move_robot_to(152, 152, FLOOR);
    watch_cut(&now.game);
    watch_paint(1);
    assert_true(watched_count(outline) > in_the_open + 30 * WATCH_SCALE * WATCH_SCALE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(hero_hazards_movable_things_and_scenery_differ_in_a_room_of_any_ink),
        PLAYED(a_kind_with_a_colour_of_its_own_is_painted_in_it),
        PLAYED(at_rest_the_ink_is_where_the_classic_screen_has_it),
        PLAYED(a_walk_is_drawn_between_its_steps_and_between_pixels),
        PLAYED(nothing_slides_into_the_next_room),
        PLAYED(nothing_slides_back_after_a_death),
        PLAYED(a_shadow_falls_on_the_floor_beneath_the_robot),
        PLAYED(a_block_in_between_takes_the_shadow_and_casts_its_own),
        cmocka_unit_test(cubes_at_any_offset_are_ordered_before_those_that_hide_them),
        cmocka_unit_test(a_box_that_cuts_a_corner_stays_on_the_side_that_it_is_mostly_on),
        PLAYED(busy_and_quiet_turns_last_alike_and_their_tones_fit_at_their_own_pitch),
        PLAYED(an_activation_keeps_its_length_and_flashes_only_if_allowed),
        PLAYED(the_overlay_draws_a_box_round_a_thing),
        cmocka_unit_test(random_play_paints_the_whole_surface_and_no_more_and_changes_no_state),
        PLAYED(a_hero_behind_a_stack_of_blocks_shows_as_an_outline_and_in_the_open_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
