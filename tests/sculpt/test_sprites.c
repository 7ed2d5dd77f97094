#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "filmation/rules/patches.h"
#include "games/alien8/rules/world.h"
#include "sculpt/sculpt.h"
#include "support/test.h"

enum { SIDE = 64, MIDDLE = SIDE / 2, LIT = PIXEL_INK | PIXEL_MASK };

typedef struct {
    uint8_t at[SIDE][SIDE];
} RenderedSprite;

static Sculpture sculpture;

static bool sculpt_text(const char *text, Error *error)
{
    return sculpt(&(WorldFile){"m.yaml", (const uint8_t *)text, strlen(text)}, 1, ONE_BIT,
                  &sculpture, error);
}

/* The model `it`, made of `parts`, which may use a model `peg`. */
static RenderedSprite sprite_of(const char *parts, const char *keys)
{
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "sculpt: 1\ncell: [%d, %d]\norigin: [%d, %d]\nhalo: no\n"
                   "models: {peg: [{box: 4}], it: [%s]}\nsprites: {it: {%s}}\n",
                   SIDE, SIDE, MIDDLE, MIDDLE, parts, keys);
    Error error;
    if (!sculpt_text(text, &error))
        fail_msg("%s", error.text);
    RenderedSprite sprite;
    memcpy(&sprite, sculpture.sheet.pixels, sizeof sprite);
    free(sculpture.sheet.pixels);
    return sprite;
}

static size_t count_of(RenderedSprite sprite, uint8_t bits)
{
    size_t count = 0;
    for (size_t i = 0; i < sizeof sprite; i++)
        count += (sprite.at[i / SIDE][i % SIDE] & bits) == bits;
    return count;
}

static void assert_alike(RenderedSprite a, RenderedSprite b)
{
    assert_true(count_of(a, LIT) > 0);
    assert_memory_equal(&a, &b, sizeof a);
}

TEST(a_point_falls_where_the_game_draws_a_thing_that_stands_there)
{
    uint64_t sequence = 3;
    for (size_t trial = 0; trial < 20; trial++) {
        Thing origin = {.at = {{ROOM_CENTRE, ROOM_CENTRE, ROOM_CENTRE}}};
        Thing thing = origin;
        for (Axis axis = X; axis < AXES; axis++)
            thing.at.on[axis] += (uint8_t)(next_random(&sequence) % 12 * 2 - 12);
        char part[128];
        (void)snprintf(part, sizeof part, "{card: X, face: screen, at: [%g, %g, %g]}",
                       thing.at.x - ROOM_CENTRE + 0.25, thing.at.y - ROOM_CENTRE + 0.25,
                       thing.at.z - ROOM_CENTRE + 0.5);
        project(&alien8_profile, &origin);
        project(&alien8_profile, &thing);
        const RenderedSprite sprite = sprite_of(part, "");
        assert_int_equal(count_of(sprite, LIT), 1);
        assert_int_equal(sprite.at[MIDDLE - 1 - (thing.patch.y - origin.patch.y)]
                                  [MIDDLE + thing.patch.x - origin.patch.x],
                         LIT);
    }
}

/* A block's top is a rhombus 32 by 16, and each side is 16 by 12. */
TEST(a_block_covers_its_top_and_two_sides_and_its_east_side_is_shaded)
{
    const RenderedSprite block = sprite_of("{box: [16, 16, 12], shade: black}", "");
    assert_int_equal(count_of(block, PIXEL_MASK), 32 * 16 / 2 + 2 * 16 * 12);
    assert_int_equal(block.at[MIDDLE + 4][MIDDLE - 8], LIT);
    assert_int_equal(block.at[MIDDLE + 4][MIDDLE + 8], PIXEL_MASK);
}

/* The projection stretches a circle by the root of 2 across, and of 1.5 up. */
TEST(a_ball_is_an_ellipse_without_lines)
{
    const RenderedSprite ball = sprite_of("{ball: 30}", "");
    const double area = M_PI * 15 * 15 * sqrt(3);
    assert_in_range(count_of(ball, LIT), area * 0.98, area * 1.02);
    assert_int_equal(count_of(ball, LIT), count_of(ball, PIXEL_MASK));
}

TEST(faces_are_parted_by_a_line_one_pixel_thick_unless_they_are_smooth)
{
    const RenderedSprite sharp = sprite_of("{box: [16, 16, 12]}", "");
    const RenderedSprite smooth = sprite_of("{box: [16, 16, 12], smooth: yes}", "");
    assert_int_equal(count_of(smooth, LIT), count_of(smooth, PIXEL_MASK));
    assert_in_range(count_of(smooth, LIT) - count_of(sharp, LIT), 30 + 11, 32 + 12);
}

TEST(a_halo_is_black_and_touches_each_side_of_the_figure)
{
    const RenderedSprite dot = sprite_of("{card: XX XX, face: screen}", "halo: yes");
    assert_int_equal(count_of(dot, LIT), 4);
    assert_int_equal(count_of(dot, PIXEL_MASK), 4 + 8);
}

TEST(a_dark_solid_is_drawn_in_outline)
{
    const RenderedSprite ball = sprite_of("{ball: 20, tone: dark}", "");
    assert_int_equal(ball.at[MIDDLE][MIDDLE], PIXEL_MASK);
    assert_int_equal(ball.at[MIDDLE][MIDDLE + 13], LIT);
}

TEST(a_cut_can_be_seen_through)
{
    const char *washer = "{cylinder: [30, 1]}, {cylinder: [16, 4], effect: cut}";
    assert_int_equal(sprite_of(washer, "").at[MIDDLE][MIDDLE], 0);
    assert_int_equal(sprite_of(washer, "").at[MIDDLE][MIDDLE + 16], LIT);
}

TEST(cuts_and_paints_spare_the_parts_that_follow_them)
{
    assert_alike(sprite_of("{box: 9, effect: cut}, {box: 9, effect: paint, tone: black}, "
                           "{use: peg}",
                           ""),
                 sprite_of("{box: 4}", ""));
}

TEST(a_decal_changes_one_pixel_for_each_of_its_own)
{
    const size_t plain = count_of(sprite_of("{box: 20}", ""), LIT);
    const char *faces[] = {"{box: 20}, {decal: -.- .-. ---, at: [0, -10, 0]}",
                           "{box: 20}, {decal: -.- .-. ---, at: [10, 0, 0], face: east}"};
    for (size_t i = 0; i < COUNT(faces); i++)
        assert_int_equal(count_of(sprite_of(faces[i], ""), LIT), plain - 6);
}

TEST(copies_are_the_parts_written_out)
{
    assert_alike(sprite_of("{use: peg, at: [-8, 0, 0], repeat: 2, step: [8, 0, 6]}", ""),
                 sprite_of("{box: 4, at: [-8, 0, 0]}, {box: 4, at: [0, 0, 6]}", ""));
    assert_alike(sprite_of("{box: 4, at: [8, 2, 0], ring: 2}", ""),
                 sprite_of("{box: 4, at: [8, 2, 0]}, {box: 4, at: [-8, -2, 0]}", ""));
    assert_alike(sprite_of("{box: 4, at: [8, 2, 0], pair: x}", ""),
                 sprite_of("{box: 4, at: [8, 2, 0]}, {box: 4, at: [-8, 2, 0]}", ""));
}

TEST(a_rod_is_a_cylinder_between_two_points)
{
    assert_alike(sprite_of("{rod: 6, from: [2, -5, 1], to: [2, 15, 1]}", ""),
                 sprite_of("{cylinder: [6, 20], along: y, at: [2, 5, 1], smooth: yes}", ""));
}

TEST(a_facing_turns_the_model_from_the_east)
{
    assert_alike(sprite_of("{box: [12, 4, 4], at: [6, 0, 0]}", "facing: north"),
                 sprite_of("{box: [4, 12, 4], at: [0, 6, 0]}", ""));
}

TEST(a_pose_moves_turns_and_hides_named_parts)
{
    assert_alike(sprite_of("{box: [12, 4, 4], name: arm, at: [1, 0, 0]}, {ball: 9, name: lamp}",
                           "pose: {arm: {at: [2, 0, 5], turn: [0, 90, 0]}, lamp: {hidden: yes}}"),
                 sprite_of("{box: [4, 4, 12], at: [3, 0, 5]}", ""));
}

TEST(sprites_go_on_in_a_new_row_when_one_is_full)
{
    Error error;
    assert_true(sculpt_text("sculpt: 1\ncell: [100, 20]\nmodels: {a: [{ball: 2}]}\n"
                            "sprites: {a: , b: {model: a, cell: [100, 30]}, c: {model: a}}",
                            &error));
    assert_int_equal(sculpture.places[1].x, 100);
    assert_int_equal(sculpture.places[2].x, 0);
    assert_int_equal(sculpture.places[2].y, 30);
    assert_int_equal(sculpture.sheet.height, 50);
    free(sculpture.sheet.pixels);
}

TEST(a_mistake_is_named_with_its_place)
{
    static const char *const CASES[][3] = {
        {"{box: 4, tonne: ink}", "", "m.yaml:3:17: unknown key 'tonne'; did you mean 'tone'?"},
        {"{ball: 4, bevel: 1}", "", "unknown key 'bevel'"},
        {"{box: 4, ball: 4}", "", "give it just one"},
        {"{box: [4, 0, 4]}", "", "each more than 0"},
        {"{box: 4, at: [1, 2]}", "", "expected [x, y, z]"},
        {"{box: nan}", "", "expected a number"},
        {"{rod: 2}", "", "a `from` and a `to` that differ"},
        {"{card: XX X}", "", "as long as the first"},
        {"{card: }", "", "a pattern is missing"},
        {"{use: b}", "", "unknown model 'b'"},
        {"{use: a}", "", "does 'a' use itself?"},
        {"{box: 1, ring: 64, repeat: 64}", "", "limit of 512 solids"},
        {"{box: 40}", "", "'a' does not fit in 32 by 32 pixels"},
        {"{box: 4, name: arm}", "pose: {amr: {}}", "unknown part 'amr'"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, "sculpt: 1\nmodels:\n  a: [ %s]\nsprites: {a: {%s}}\n",
                       CASES[i][0], CASES[i][1]);
        Error error;
        assert_false(sculpt_text(text, &error));
        assert_error_says(&error, CASES[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_falls_where_the_game_draws_a_thing_that_stands_there),
        cmocka_unit_test(a_block_covers_its_top_and_two_sides_and_its_east_side_is_shaded),
        cmocka_unit_test(a_ball_is_an_ellipse_without_lines),
        cmocka_unit_test(faces_are_parted_by_a_line_one_pixel_thick_unless_they_are_smooth),
        cmocka_unit_test(a_halo_is_black_and_touches_each_side_of_the_figure),
        cmocka_unit_test(a_dark_solid_is_drawn_in_outline),
        cmocka_unit_test(a_cut_can_be_seen_through),
        cmocka_unit_test(cuts_and_paints_spare_the_parts_that_follow_them),
        cmocka_unit_test(a_decal_changes_one_pixel_for_each_of_its_own),
        cmocka_unit_test(copies_are_the_parts_written_out),
        cmocka_unit_test(a_rod_is_a_cylinder_between_two_points),
        cmocka_unit_test(a_facing_turns_the_model_from_the_east),
        cmocka_unit_test(a_pose_moves_turns_and_hides_named_parts),
        cmocka_unit_test(sprites_go_on_in_a_new_row_when_one_is_full),
        cmocka_unit_test(a_mistake_is_named_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
