#include "sculpt/glow.h"

#include <math.h>
#include <stdlib.h>

/* Below this, a haze would cost a PNG bytes and show nothing. */
static const double FAINTEST = 0.02;

/* Each becomes the mean of those within `reach` of it. */
static void blur_line(Shade *first, ptrdiff_t stride, int32_t count, int32_t reach, Triple *spare)
{
    for (int32_t i = 0; i < count; i++)
        spare[i] = first[i * stride].glow;
    for (int32_t i = 0; i < count; i++) {
        Triple sum = {0};
        for (int32_t near = larger(i - reach, 0); near <= smaller(i + reach, count - 1); near++)
            sum = along(sum, spare[near], 1);
        first[i * stride].glow = times(sum, 1.0 / (2 * reach + 1));
    }
}

static void write_pixel(Shade shade, double strength, uint8_t *rgba)
{
    const Triple haze = times(shade.glow, strength);
    const double brightest = fmax(haze.x, fmax(haze.y, haze.z));
    const double opacity = shade.opacity + (1 - shade.opacity) * brightest;
    if (!(opacity >= FAINTEST))
        return;
    const Triple colour = along(shade.colour, haze, 1 - 0.7 * shade.opacity);
    for (Axis channel = X; channel < AXES; channel++)
        rgba[channel] = byte_of_light(colour.on[channel] / opacity);
    rgba[AXES] = (uint8_t)(within(opacity, 0, 1) * 0xFF + 0.5);
}

bool write_with_glow(Shade *shades, SheetCell cell)
{
    const int32_t width = cell.width * cell.density;
    const int32_t height = cell.height * cell.density;
    Triple *spare = calloc((size_t)larger(width, height), sizeof *spare);
    if (!spare)
        return false;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t y = 0; y < height; y++)
            blur_line(shades + (ptrdiff_t)y * width, 1, width, cell.density, spare);
        for (int32_t x = 0; x < width; x++)
            blur_line(shades + x, width, height, cell.density, spare);
    }
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const int32_t inside = smaller(smaller(x, width - 1 - x), smaller(y, height - 1 - y));
            write_pixel(shades[y * width + x],
                        cell.cropped ? 0.8 : 0.8 * ramp(inside, 0, 1.5 * cell.density),
                        cell.pixels + ((size_t)y * cell.stride + (size_t)x) * RGBA_BYTES);
        }
    }
    free(spare);
    return true;
}
