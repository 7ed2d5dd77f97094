#include <string.h>

#include "view/crt.h"
#include "view/watching.h"

static Canvas canvas;

/* White in the cell at (8, 8), on black. */
static Surface paint_white_cell(int32_t scale)
{
    for (int32_t y = 8; y < 16; y++)
        canvas.pixels[canvas_row(y) + 1] = 0xFF;
    memset(canvas.colours, BRIGHT | WHITE, CELLS);
    Surface surface = screen_surface(watching.pixels, 32 * (size_t)scale, scale);
    surface.width = surface.height = 32 * scale;
    paint_crt(&surface, &canvas, 0);
    return surface;
}

static uint32_t light_at(const Surface *surface, int32_t x, int32_t y)
{
    return brightness_of(surface_row(surface, y)[x]);
}

TEST(at_every_scale_white_stays_bright_and_neutral_and_glows_a_little)
{
    for (int32_t scale = 1; scale <= 16; scale++) {
        const Surface surface = paint_white_cell(scale);
        uint32_t sums[3] = {0};
        for (int32_t y = 12 * scale; y < 13 * scale; y++)
            for (int32_t i = 0; i < 9; i++)
                sums[i % 3] += surface_row(&surface, y)[12 * scale - 1 + i / 3] >> i % 3 * 8 & 0xFF;
        assert_in_range(sums[0] / 3 / scale, 180, 255);
        assert_in_range(sums[1], sums[0] - 3 * scale, sums[0] + 3 * scale);
        assert_in_range(sums[2], sums[0] - 3 * scale, sums[0] + 3 * scale);
        assert_in_range(light_at(&surface, 17 * scale, 12 * scale), 1, 60);
        assert_int_equal(light_at(&surface, 24 * scale, 12 * scale), 0);
    }
}

TEST(each_line_has_a_darker_gap_below_it_from_a_scale_of_two)
{
    for (int32_t scale = 2; scale <= 16; scale++) {
        const Surface surface = paint_white_cell(scale);
        assert_true(light_at(&surface, 12 * scale, 13 * scale - 1) * 4 <
                    light_at(&surface, 12 * scale, 12 * scale + scale / 2 - 1) * 3);
    }
}

TEST(a_screen_that_overhangs_its_surface_is_cut_off)
{
    enum { WIDTH = 101, HEIGHT = 57, STRIDE = 104 };
    static uint32_t pixels[STRIDE * (HEIGHT + 1)];
    memset(canvas.colours, BRIGHT | WHITE << PAPER_SHIFT | WHITE, CELLS);
    paint_crt(&(Surface){pixels, STRIDE, WIDTH, HEIGHT, 3, .left = -50, .top = -7}, &canvas, 0);
    for (size_t i = 0; i < COUNT(pixels); i++)
        assert_int_equal(pixels[i] != 0, i % STRIDE < WIDTH && i / STRIDE < HEIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_every_scale_white_stays_bright_and_neutral_and_glows_a_little),
        cmocka_unit_test(each_line_has_a_darker_gap_below_it_from_a_scale_of_two),
        cmocka_unit_test(a_screen_that_overhangs_its_surface_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
