#include <stdlib.h>

#include "support/test.h"
#include "view/paint_cache.h"
#include "view/smoothing.h"

static const uint32_t SOLID_WHITE = 0xFFFFFFFF;

static Raster random_raster(uint64_t *sequence, int32_t width, int32_t height)
{
    Raster raster;
    assert_true(raster_new(&raster, width, height));
    for (int32_t i = 0; i < width * height; i++) {
        const uint64_t bits = next_random(sequence);
        const uint8_t alphas[] = {0, 255, bits >> 24};
        pixels_from_rgba(&raster.pixels[i],
                         (uint8_t[]){bits, bits >> 8, bits >> 16, alphas[(bits >> 32) % 3]}, 1);
    }
    return raster;
}

static double channel_of(uint32_t pixel, int channel)
{
    return pixel >> 8 * channel & 0xFF;
}

static void assert_painted_over(uint32_t got, uint32_t over, uint32_t under, uint32_t tint,
                                double opacity)
{
    assert_int_equal(got >> 24, 0);
    for (int c = 0; c < 3; c++)
        assert_float_equal(channel_of(got, c),
                           channel_of(over, c) * channel_of(tint, c) / 255 * opacity +
                               channel_of(under, c) * (1 - channel_of(over, 3) / 255 * opacity),
                           3.5);
}

TEST(a_raster_is_painted_over_a_surface_by_porter_and_duffs_rule_and_nowhere_else)
{
    enum { WIDTH = 13, HEIGHT = 9, STRIDE = 16, UNDER = 0x4080C0 };
    uint64_t sequence = 1;
    for (int round = 0; round < 400; round++) {
        uint32_t pixels[STRIDE * HEIGHT];
        for (size_t i = 0; i < COUNT(pixels); i++)
            pixels[i] = UNDER;
        Raster raster = random_raster(&sequence, 1 + round % 11, 1 + round % 7);
        const uint64_t bits = next_random(&sequence);
        const int32_t left = (int32_t)(bits % 28) - 12;
        const int32_t top = (int32_t)(bits / 28 % 20) - 8;
        const uint32_t tint = bits >> 16 & 0xFFFFFF;
        const uint32_t opacity = (bits >> 40) % 257;
        paint_raster(&(Surface){pixels, STRIDE, WIDTH, HEIGHT, .scale = 1}, &raster, left, top,
                     tint, opacity);
        for (int32_t i = 0; i < STRIDE * HEIGHT; i++) {
            const int32_t x = i % STRIDE - left;
            const int32_t y = i / STRIDE - top;
            if (i % STRIDE < WIDTH && x >= 0 && x < raster.width && y >= 0 && y < raster.height)
                assert_painted_over(pixels[i], raster_row(&raster, y)[x], UNDER, tint,
                                    opacity / 256.0);
            else
                assert_int_equal(pixels[i], UNDER);
        }
        raster_free(&raster);
    }
}

static double mean_of(const Raster *raster, int channel)
{
    double sum = 0;
    for (int32_t i = 0; i < raster->width * raster->height; i++)
        sum += channel_of(raster->pixels[i], channel);
    return sum / (raster->width * raster->height);
}

TEST(resizing_keeps_a_pictures_mean_colour_and_at_a_whole_scale_makes_squares)
{
    uint64_t sequence = 2;
    for (int round = 0; round < 100; round++) {
        Raster from = random_raster(&sequence, 3 + round % 17, 2 + round % 13);
        Raster to;
        assert_true(raster_resize(&from, 1 + round * 7 % 40, 1 + round * 11 % 30, &to));
        for (int c = 0; c < 4; c++)
            assert_float_equal(mean_of(&to, c), mean_of(&from, c), 2.5);
        raster_free(&to);
        assert_true(raster_resize(&from, 3 * from.width, 3 * from.height, &to));
        for (int32_t i = 0; i < to.width * to.height; i++)
            assert_int_equal(to.pixels[i], raster_row(&from, i / to.width / 3)[i % to.width / 3]);
        raster_free(&to);
        raster_free(&from);
    }
}

/* How far, at worst, the light above stairs of two across for one up is from a straight line. */
static double roughness(bool smooth)
{
    enum { SCALE = 8 };
    Raster steps;
    Raster large;
    assert_true(raster_new(&steps, 24, 16));
    for (int32_t i = 0; i < 24 * 16; i++)
        steps.pixels[i] = i / 24 < 2 + i % 24 / 2 ? SOLID_WHITE : OPAQUE_BLACK;
    assert_true(raster_enlarge(&steps, SCALE, smooth, &large));
    double least = 1e9;
    double most = -1e9;
    for (int32_t x = 6 * SCALE; x < 18 * SCALE; x++) {
        double off = -x / 2.0;
        for (int32_t y = 0; y < large.height; y++)
            off += channel_of(raster_row(&large, y)[x], 0) / 255;
        least = off < least ? off : least;
        most = off > most ? off : most;
    }
    raster_free(&steps);
    raster_free(&large);
    return (most - least) / SCALE;
}

TEST(smoothing_turns_isometric_steps_into_a_straight_slope)
{
    assert_true(roughness(false) > 0.9);
    assert_true(roughness(true) < 0.1);
}

TEST(smoothing_leaves_a_box_its_corners_and_a_dot_its_size)
{
    Raster small;
    Raster large;
    assert_true(raster_new(&small, 12, 8));
    for (int32_t i = 0; i < 16; i++)
        raster_row(&small, 2 + i / 4)[2 + i % 4] = SOLID_WHITE;
    raster_row(&small, 4)[9] = SOLID_WHITE;
    assert_true(raster_enlarge(&small, 5, true, &large));
    for (int32_t i = 0; i < large.width * large.height; i++)
        assert_int_equal(large.pixels[i], raster_row(&small, i / 60 / 5)[i % 60 / 5]);
    raster_free(&small);
    raster_free(&large);
}

static int made;

static bool make_square(const void *side, Raster *raster)
{
    made++;
    return raster_new(raster, *(const int32_t *)side, *(const int32_t *)side);
}

TEST(a_cache_keeps_what_is_in_use_and_stays_within_its_limits)
{
    static PaintCache cache;
    for (uint64_t key = 1; key < 2000; key++) {
        const int32_t side = key < 1900 ? 3 : 1000;
        assert_int_equal(cached_raster(&cache, scramble(key), make_square, &side)->width, side);
        assert_int_equal(cached_raster(&cache, 4, make_square, &(int32_t){7})->width, 7);
        size_t pixels = 0;
        for (size_t i = 0; i < CACHED_RASTERS; i++)
            pixels += (size_t)cache.rasters[i].width * cache.rasters[i].height;
        assert_true(pixels <= CACHED_PIXELS);
    }
    assert_int_equal(made, 1999 + 1);
    paint_cache_free(&cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_raster_is_painted_over_a_surface_by_porter_and_duffs_rule_and_nowhere_else),
        cmocka_unit_test(resizing_keeps_a_pictures_mean_colour_and_at_a_whole_scale_makes_squares),
        cmocka_unit_test(smoothing_turns_isometric_steps_into_a_straight_slope),
        cmocka_unit_test(smoothing_leaves_a_box_its_corners_and_a_dot_its_size),
        cmocka_unit_test(a_cache_keeps_what_is_in_use_and_stays_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
