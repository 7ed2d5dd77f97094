#include "view/raster.h"

#include <stdlib.h>

#include "view/lanes.h"

bool raster_new(Raster *raster, int32_t width, int32_t height)
{
    uint32_t *pixels = calloc((size_t)width * (size_t)height + 1, sizeof *pixels);
    *raster = pixels ? (Raster){width, height, pixels} : (Raster){0};
    return pixels;
}

void raster_free(Raster *raster)
{
    free(raster->pixels);
    *raster = (Raster){0};
}

void pixels_from_rgba(uint32_t *pixels, const uint8_t *rgba, size_t count)
{
    for (size_t i = 0; i < count; i++, rgba += 4) {
        const uint32_t colour = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
        pixels[i] = mix_pixels(0, OPAQUE_BLACK | colour, rgba[3] + (rgba[3] >> 7U));
    }
}

/* One new pixel of a line that goes from `old` pixels, `step` apart, to `count`. */
static uint32_t mean_of_covered(const uint32_t *line, size_t step, int32_t old, int32_t count,
                                int32_t place)
{
    const int32_t start = place * old;
    uint32_t low = 0;
    uint32_t high = 0;
    for (int32_t i = start / count, done = 0; done < 256; i++) {
        const int32_t reached = smaller((i + 1) * count - start, old) * 256 / old;
        const uint32_t pixel = line[(size_t)i * step];
        low += (pixel & LOW_CHANNELS) * (uint32_t)(reached - done);
        high += (pixel >> 8 & LOW_CHANNELS) * (uint32_t)(reached - done);
        done = reached;
    }
    return (low >> 8 & LOW_CHANNELS) | (high & ~(uint32_t)LOW_CHANNELS);
}

bool raster_resize(const Raster *from, int32_t width, int32_t height, Raster *to)
{
    Raster between;
    *to = (Raster){0};
    if (raster_new(&between, width, from->height) && raster_new(to, width, height)) {
        for (int32_t y = 0; y < from->height; y++)
            for (int32_t x = 0; x < width; x++)
                raster_row(&between, y)[x] =
                    mean_of_covered(raster_row(from, y), 1, from->width, width, x);
        for (int32_t y = 0; y < height; y++)
            for (int32_t x = 0; x < width; x++)
                raster_row(to, y)[x] =
                    mean_of_covered(between.pixels + x, (size_t)width, from->height, height, y);
    }
    raster_free(&between);
    return to->pixels;
}

bool raster_flip(const Raster *from, uint8_t flips, Raster *to)
{
    const bool transposed = flips & FLIP_TRANSPOSED;
    if (!raster_new(to, transposed ? from->height : from->width,
                    transposed ? from->width : from->height))
        return false;
    for (int32_t y = 0; y < from->height; y++) {
        const uint32_t *row = raster_row(from, flips & FLIP_UPSIDE_DOWN ? from->height - 1 - y : y);
        for (int32_t x = 0; x < from->width; x++)
            raster_row(to, transposed ? x : y)[transposed ? y : x] =
                row[flips & FLIP_MIRRORED ? from->width - 1 - x : x];
    }
    return true;
}

void paint_raster(const Surface *surface, const Raster *raster, int32_t x, int32_t y, uint32_t tint,
                  uint32_t opacity)
{
    const WideQuad factors = factors_of(tint, opacity);
    const int32_t left = larger(x, 0);
    const int32_t count = smaller(x + raster->width, surface->width) - left;
    const int32_t bottom = smaller(y + raster->height, surface->height);
    for (int32_t row = larger(y, 0); row < bottom && count > 0; row++) {
        const uint32_t *from = raster_row(raster, row - y) + (left - x);
        uint32_t *to = surface_row(surface, row) + left;
        int32_t i = 0;
        for (; i + QUAD <= count; i += QUAD)
            cover_quad(to + i, from + i, QUAD, factors);
        if (i < count)
            cover_quad(to + i, from + i, count - i, factors);
    }
}
