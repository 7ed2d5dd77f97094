#include <string.h>

#include "support/test.h"
#include "view/holds.h"

static Canvas canvas;

static int black_canvas(void **fixture)
{
    *fixture = memset(&canvas, 0, sizeof canvas);
    return 0;
}

static void apply(DrawOp op)
{
    canvas_draw_op(&canvas, &op);
}

static void show_all(void)
{
    apply((DrawOp){.type = DRAFT_SHOW, .columns = SCREEN_COLUMNS, .height = SCREEN_HEIGHT});
}

/* The Spectrum's layout: thirds of the screen, then lines of a cell, then rows of cells. */
static bool pixel(int x, int y)
{
    return canvas.pixels[y / 64 * 2048 + y % 8 * 256 + y / 8 % 8 * 32 + x / 8] >> (7 - x % 8) & 1;
}

static int pixels_set(void)
{
    int count = 0;
    for (size_t i = 0; i < PIXEL_BYTES; i++)
        count += __builtin_popcount(canvas.pixels[i]);
    return count;
}

static void assert_row(int x, int y, const char *expected)
{
    char row[64] = "";
    for (int i = 0; expected[i]; i++)
        row[i] = pixel(x + i, y) ? '#' : '.';
    assert_string_equal(row, expected);
}

/* Two rows of ink, then two of mask, and room for a row to be read as a whole word. */
static const uint8_t HOOK[16] = {0xC0, 0x01, 0x80, 0x00, 0xF0, 0x01, 0x80, 0x00};

static void draw_hook(int16_t x, int16_t y, uint8_t flips)
{
    apply((DrawOp){DRAFT_SPRITE, flips, 2, 2, x, y, .bits = HOOK});
    show_all();
}

TEST(the_draft_stays_hidden_until_its_area_is_shown)
{
    memset(canvas.draft, 0xFF, sizeof canvas.draft);
    assert_int_equal(pixels_set(), 0);
    apply((DrawOp){.type = DRAFT_SHOW, .columns = 9, .height = 3, .x = 16, .y = 63});
    assert_int_equal(pixels_set(), 72 * 3);
    assert_row(14, 63, "..##");
    assert_row(86, 65, "##..");
}

TEST(showing_the_last_row_leaves_the_colours_alone)
{
    memset(canvas.draft, 0xFF, sizeof canvas.draft);
    apply((DrawOp){.type = DRAFT_SHOW, .columns = 1, .height = 9, .x = 248, .y = 190});
    assert_int_equal(pixels_set(), 16);
    assert_memory_equal(canvas.colours, (uint8_t[CELLS]){0}, CELLS);
}

TEST(a_wipe_clears_just_its_area_of_the_draft)
{
    memset(canvas.draft, 0xFF, sizeof canvas.draft);
    apply((DrawOp){.type = DRAFT_WIPE, .columns = 10, .height = 4, .x = 8, .y = 20});
    show_all();
    assert_int_equal(pixels_set(), 256 * 192 - 80 * 4);
    assert_row(6, 20, "##..");
    assert_row(86, 23, "..##");
}

TEST(a_sprite_lands_on_any_pixel)
{
    draw_hook(13, 100, 0);
    assert_row(12, 100, ".##.............#.");
    assert_row(12, 101, ".#................");
    assert_int_equal(pixels_set(), 4);
}

TEST(a_sprites_mask_hides_what_is_behind_it)
{
    memset(canvas.draft, 0xFF, sizeof canvas.draft);
    draw_hook(13, 100, 0);
    assert_row(12, 100, "###..#############");
}

TEST(a_sprite_can_be_mirrored_and_turned_over)
{
    draw_hook(13, 100, FLIP_MIRRORED);
    assert_row(13, 100, "#.............##");
    draw_hook(13, 110, FLIP_UPSIDE_DOWN);
    assert_row(13, 110, "#...............");
    assert_row(13, 111, "##.............#");
}

TEST(a_sprite_is_cut_off_at_the_top_and_bottom)
{
    draw_hook(0, -1, 0);
    draw_hook(0, 191, 0);
    assert_row(0, 0, "#.");
    assert_row(0, 191, "##");
    assert_int_equal(pixels_set(), 4);
}

TEST(a_sprite_past_the_right_edge_comes_in_on_the_left_a_row_higher)
{
    draw_hook(248, 50, 0);
    assert_row(0, 49, ".......#");
}

TEST(a_glyph_replaces_its_square)
{
    memset(canvas.draft, 0xFF, sizeof canvas.draft);
    apply((DrawOp){DRAFT_GLYPH, 0, 1, 8, 8, 4, .rows = {0x81, [7] = 0x18}});
    show_all();
    assert_row(7, 4, "##......##");
    assert_row(7, 11, "#...##...#");
    assert_int_equal(pixels_set(), 256 * 192 - 60);
}

TEST(clearing_takes_pixels_from_the_screen_and_not_from_the_draft)
{
    memset(canvas.draft, 0xFF, sizeof canvas.draft);
    show_all();
    apply((DrawOp){.type = DRAW_CLEAR, .columns = 4, .height = 10, .x = 240, .y = -5});
    assert_int_equal(pixels_set(), 256 * 192 - 16 * 5);
    assert_row(238, 4, "##..");
    show_all();
    assert_int_equal(pixels_set(), 256 * 192);
}

TEST(colour_goes_to_every_cell_that_the_area_touches)
{
    apply((DrawOp){.type = DRAW_COLOUR, .value = CYAN, .columns = 1, .height = 2, .x = 9, .y = 15});
    const uint8_t expected[CELLS] = {[33] = CYAN, [34] = CYAN, [65] = CYAN, [66] = CYAN};
    assert_memory_equal(canvas.colours, expected, CELLS);
}

TEST(a_tint_spares_cells_of_one_colour)
{
    memcpy(canvas.colours, (uint8_t[]){RED, BLUE, RED | BRIGHT}, 3);
    apply((DrawOp){.type = DRAW_TINT, .value = GREEN, .columns = 3, .height = 8, .spared = RED});
    assert_memory_equal(canvas.colours, ((uint8_t[]){RED, GREEN, GREEN, BLACK}), 4);
}

TEST(the_next_ink_after_white_is_black_and_the_paper_stays)
{
    canvas.colours[0] = FLASH | RED << PAPER_SHIFT | WHITE;
    apply((DrawOp){.type = DRAW_NEXT_INK});
    assert_int_equal(canvas.colours[0], FLASH | RED << PAPER_SHIFT | BLACK);
    assert_int_equal(canvas.colours[CELLS - 1], BLUE);
}

TEST(what_follows_a_hold_waits_for_its_time)
{
    static const DrawList list = {4,
                                  {{.type = DRAW_NEXT_INK},
                                   {.type = DRAW_HOLD, .until = 100},
                                   {.type = DRAW_NEXT_INK},
                                   {.type = DRAW_HOLD, .until = 200}}};
    assert_int_equal(canvas_draw_due(&canvas, &list, 0, 99), 1);
    assert_int_equal(canvas.colours[0], 1);
    assert_int_equal(canvas_draw_due(&canvas, &list, 1, 100), 3);
    assert_int_equal(canvas.colours[0], 2);
    canvas_draw(&canvas, &list);
    assert_int_equal(canvas.colours[0], 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_draft_stays_hidden_until_its_area_is_shown,
                                        black_canvas, NULL),
        cmocka_unit_test_setup_teardown(showing_the_last_row_leaves_the_colours_alone, black_canvas,
                                        NULL),
        cmocka_unit_test_setup_teardown(a_wipe_clears_just_its_area_of_the_draft, black_canvas,
                                        NULL),
        cmocka_unit_test_setup_teardown(a_sprite_lands_on_any_pixel, black_canvas, NULL),
        cmocka_unit_test_setup_teardown(a_sprites_mask_hides_what_is_behind_it, black_canvas, NULL),
        cmocka_unit_test_setup_teardown(a_sprite_can_be_mirrored_and_turned_over, black_canvas,
                                        NULL),
        cmocka_unit_test_setup_teardown(a_sprite_is_cut_off_at_the_top_and_bottom, black_canvas,
                                        NULL),
        cmocka_unit_test_setup_teardown(
            a_sprite_past_the_right_edge_comes_in_on_the_left_a_row_higher, black_canvas, NULL),
        cmocka_unit_test_setup_teardown(a_glyph_replaces_its_square, black_canvas, NULL),
        cmocka_unit_test_setup_teardown(
            clearing_takes_pixels_from_the_screen_and_not_from_the_draft, black_canvas, NULL),
        cmocka_unit_test_setup_teardown(colour_goes_to_every_cell_that_the_area_touches,
                                        black_canvas, NULL),
        cmocka_unit_test_setup_teardown(a_tint_spares_cells_of_one_colour, black_canvas, NULL),
        cmocka_unit_test_setup_teardown(the_next_ink_after_white_is_black_and_the_paper_stays,
                                        black_canvas, NULL),
        cmocka_unit_test_setup_teardown(what_follows_a_hold_waits_for_its_time, black_canvas, NULL),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
