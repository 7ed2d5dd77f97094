#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sculpt/sculpt.h"
#include "support/test.h"

enum { DENSITY = 2, SIDE = 24 * DENSITY, MIDDLE = SIDE / 2 };

typedef struct {
    uint8_t red, green, blue, alpha;
} SculptedPixel;

typedef struct {
    SculptedPixel at[SIDE][SIDE];
} ColourSprite;

static Sculpture sculpture;

static const char LENDER[] = "models: {peg: [{box: 8}], it: [{ball: 1}]}\n"
                             "materials: {red: {colour: ff0000, gloss: 0},\n"
                             "            green: {colour: 00ff00, gloss: 0}}\n";

/* The model `it`, made of `parts` and seen from the front. */
static bool sculpt_parts(const char *parts, const char *keys, int32_t density, Error *error)
{
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "sculpt: 1\ncell: [24, 24]\norigin: [12, 12]\nhalo: no\ncamera: front\n"
                   "models: {it: [%s]}\nsprites: {it: {%s}}\n",
                   parts, keys);
    const WorldFile files[] = {{"m.yaml", (const uint8_t *)text, strlen(text)},
                               {"lender.yaml", (const uint8_t *)LENDER, strlen(LENDER)}};
    return sculpt(files, COUNT(files), density, &sculpture, error);
}

static ColourSprite sprite_of(const char *parts, const char *keys)
{
    Error error;
    if (!sculpt_parts(parts, keys, DENSITY, &error))
        fail_msg("%s", error.text);
    ColourSprite sprite;
    memcpy(&sprite, sculpture.sheet.pixels, sizeof sprite);
    free(sculpture.sheet.pixels);
    return sprite;
}

/* `x` and `z` are in units from the origin. */
static SculptedPixel pixel_of(const char *parts, const char *keys, double x, double z)
{
    return sprite_of(parts, keys).at[(int)(MIDDLE - z * DENSITY)][(int)(MIDDLE + x * DENSITY)];
}

static double area_of(ColourSprite sprite)
{
    double area = 0;
    for (size_t y = 0; y < SIDE; y++)
        for (size_t x = 0; x < SIDE; x++)
            area += sprite.at[y][x].alpha / 255.0;
    return area / DENSITY / DENSITY;
}

static void assert_alike(ColourSprite a, ColourSprite b)
{
    assert_true(area_of(a) > 0);
    assert_memory_equal(&a, &b, sizeof a);
}

TEST(an_edge_is_as_opaque_as_it_is_covered)
{
    assert_float_equal(area_of(sprite_of("{ball: 15}", "")), M_PI * 7.5 * 7.5, 1);
    assert_in_range(pixel_of("{box: 8.3}", "", 4, 0).alpha, 60, 110);
}

TEST(a_tilt_shows_the_top_and_shortens_the_front)
{
    const char *slab = "{box: [10, 12, 4]}";
    assert_float_equal(area_of(sprite_of(slab, "")), 10 * 4, 1);
    assert_float_equal(area_of(sprite_of(slab, "tilt: 90")), 10 * 12, 1);
    assert_float_equal(area_of(sprite_of(slab, "tilt: 30")), 10 * (4 * sqrt(3) / 2 + 6), 2);
    assert_int_equal(pixel_of("{box: 4, at: [0, 8, 0]}", "tilt: 90", 0, 8).alpha, 255);
}

TEST(a_part_has_its_own_material_or_that_of_what_uses_it)
{
    const SculptedPixel red = pixel_of("{box: 8, material: red}", "material: green", 0, 0);
    assert_true(red.red > 200 && red.green == 0 && red.blue == 0);
    const ColourSprite green = sprite_of("{box: 8, material: green}", "");
    assert_alike(green, sprite_of("{use: peg, material: green}", "material: red"));
    assert_alike(green, sprite_of("{use: peg}", "material: green"));
}

TEST(a_sprite_swaps_a_material_or_changes_its_keys)
{
    const char *red = "{box: 8, material: red}";
    const ColourSprite green = sprite_of("{box: 8, material: green}", "");
    assert_alike(green, sprite_of(red, "materials: {red: green}"));
    assert_alike(green, sprite_of(red, "materials: {red: {colour: 00ff00}}"));
    assert_alike(green, sprite_of("{box: 8, tone: black}", "materials: {black: green}"));
}

TEST(a_cut_shows_what_it_cuts_and_a_paint_its_own_material)
{
    assert_int_equal(
        pixel_of("{box: 9, material: red}, {box: 6, at: [0, -7, 0], effect: cut}", "", 0, 0).green,
        0);
    assert_int_equal(
        pixel_of("{box: 9, material: red}, {box: [4, 12, 4], effect: paint, material: green}", "",
                 0, 0)
            .red,
        0);
}

TEST(a_part_may_be_only_for_one_way_of_drawing)
{
    const char *parts = "{box: 8, only: colour}, {box: 2, at: [9, 0, 0], only: one-bit}";
    assert_alike(sprite_of(parts, ""), sprite_of("{box: 8}", ""));
    Error error;
    assert_true(sculpt_parts(parts, "", ONE_BIT, &error));
    assert_int_equal(sculpture.sheet.pixels[12 * 24 + 12], 0);
    assert_int_equal(sculpture.sheet.pixels[12 * 24 + 21], PIXEL_INK | PIXEL_MASK);
    free(sculpture.sheet.pixels);
}

TEST(light_comes_from_the_upper_left_unless_it_is_moved)
{
    const char *ball = "{ball: 16, material: red}";
    assert_true(pixel_of(ball, "", -4, 4).red > pixel_of(ball, "", 4, -4).red + 50);
    const char *moved = "light: {from: [1, -1, 1]}";
    assert_true(pixel_of(ball, moved, -4, 4).red + 50 < pixel_of(ball, moved, 4, -4).red);
}

TEST(a_part_casts_its_shadow_away_from_the_light)
{
    const char *parts = "{box: [22, 2, 22], at: [0, 1, 0]}, {box: [4, 1, 4], at: [0, -8, 0]}";
    const char *light = "light: {from: [-1, 0, 1]}";
    assert_true(pixel_of(parts, light, 8, 0).red + 50 < pixel_of(parts, light, -8, 0).red);
}

TEST(an_outline_is_dark_and_a_glow_has_its_own_colour)
{
    const SculptedPixel line = pixel_of("{box: 8, material: red}", "halo: yes", 4, 0);
    assert_true(line.alpha == 255 && line.red < 20);
    const SculptedPixel haze =
        pixel_of("{box: 8, material: {colour: ff0000, glow: 100}}", "halo: yes", 4.5, 0);
    assert_true(haze.alpha > 10 && haze.alpha < 200 && haze.red > 240 && haze.green == 0);
}

TEST(glass_shows_what_is_behind_it)
{
    const char *parts = "{box: 4, material: red}, "
                        "{box: 12, material: {colour: 00ff00, gloss: 0, opacity: 40}}";
    const SculptedPixel both = pixel_of(parts, "", 0, 0);
    assert_true(both.alpha == 255 && both.red > 100 && both.green > 100);
    assert_int_equal(pixel_of(parts, "", 4, 4).alpha, 255 * 40 / 100);
}

TEST(every_pattern_varies_and_repeats_after_its_period)
{
    static const char *const PATTERNS[] = {"grain",  "speckle", "clouds", "stripes",
                                           "checks", "bricks",  "tiles",  "cobbles"};
    for (size_t i = 0; i < COUNT(PATTERNS); i++) {
        char part[128];
        (void)snprintf(part, sizeof part,
                       "{box: [40, 2, 40], material: {pattern: %s, size: 3, period: 12}}",
                       PATTERNS[i]);
        const ColourSprite wall = sprite_of(part, "crop: yes");
        int32_t variety = 0;
        for (size_t y = 0; y < MIDDLE; y++) {
            for (size_t x = 0; x < MIDDLE; x++) {
                assert_true(abs(wall.at[y][x].red - wall.at[y + MIDDLE][x + MIDDLE].red) <= 1);
                variety = larger(variety, abs(wall.at[y][x].red - wall.at[0][0].red));
            }
        }
        assert_true(variety > 50);
    }
}

TEST(a_mistake_of_colour_is_named)
{
    static const char *const CASES[][3] = {
        {"{box: 4, material: gren}", "", "unknown material 'gren'; did you mean 'green'?"},
        {"{box: 4, material: {glow: 101}}", "", "100"},
        {"{box: 4, material: [red]}", "", "m.yaml:6:"},
        {"{box: 4, only: color}", "", "did you mean 'colour'?"},
        {"{box: 4}", "only: one-bit", "there is nothing to draw"},
        {"{box: 4}", "light: {from: [0, 0, 0]}", "must be in front"},
        {"{box: 30}", "", "does not fit in 24 by 24"},
        {"{box: 1, ring: 64, repeat: 64, pair: x}", "", "limit of 4096 solids"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Error error;
        assert_false(sculpt_parts(CASES[i][0], CASES[i][1], DENSITY, &error));
        assert_error_says(&error, CASES[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edge_is_as_opaque_as_it_is_covered),
        cmocka_unit_test(a_tilt_shows_the_top_and_shortens_the_front),
        cmocka_unit_test(a_part_has_its_own_material_or_that_of_what_uses_it),
        cmocka_unit_test(a_sprite_swaps_a_material_or_changes_its_keys),
        cmocka_unit_test(a_cut_shows_what_it_cuts_and_a_paint_its_own_material),
        cmocka_unit_test(a_part_may_be_only_for_one_way_of_drawing),
        cmocka_unit_test(light_comes_from_the_upper_left_unless_it_is_moved),
        cmocka_unit_test(a_part_casts_its_shadow_away_from_the_light),
        cmocka_unit_test(an_outline_is_dark_and_a_glow_has_its_own_colour),
        cmocka_unit_test(glass_shows_what_is_behind_it),
        cmocka_unit_test(every_pattern_varies_and_repeats_after_its_period),
        cmocka_unit_test(a_mistake_of_colour_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
