#include "view/shading.h"

#include <stdlib.h>

#include "view/hues.h"

enum { LIGHTEST_CREASE = 5 };

/* What a pixel is, by its neighbours, and what that adds to its shade. */
typedef enum { RIM, CREASE, HALF_TONE, FLAT, LIT_EDGE, DARK_EDGE, GRAINS } PixelKind;
static const int8_t GRAIN_SHADES[GRAINS] = {
    [CREASE] = -8, [HALF_TONE] = -3, [LIT_EDGE] = 2, [DARK_EDGE] = -2};

/* The pixels in the middle of a chequered square of nine: the heart of a half tone. */
static uint64_t chequered(const Cutout *cutout, int32_t y)
{
    if (y < 1 || y >= cutout->height - 1)
        return 0;
    const uint64_t ink = cutout->ink[y];
    const uint64_t above = cutout->ink[y - 1];
    const uint64_t below = cutout->ink[y + 1];
    const uint64_t corners =
        (above ^ above << 1) & (above ^ above >> 1) & (below ^ below << 1) & (below ^ below >> 1);
    return (ink ^ above) & (ink ^ below) & (ink ^ ink << 1) & (ink ^ ink >> 1) & corners;
}

static void sort_grains(const Figure *figure, const Cutout *cutout, int32_t y,
                        uint64_t grains[GRAINS])
{
    const uint64_t ink = cutout->ink[y];
    const uint64_t body = cutout->body[y];
    const uint64_t above = row_or_none(cutout->ink, y - 1, cutout->height);
    const uint64_t below = row_or_none(cutout->ink, y + 1, cutout->height);
    const uint64_t inner = body << 1 & body >> 1 &
                           row_or_none(cutout->body, y - 1, cutout->height) &
                           row_or_none(cutout->body, y + 1, cutout->height);
    const uint64_t heart = chequered(cutout, y);
    const uint64_t near =
        heart << 1 | heart >> 1 | chequered(cutout, y - 1) | chequered(cutout, y + 1);
    const uint64_t half = figure->role == ROLE_SPARKLE ? 0 : (heart | near) & body & inner;
    grains[HALF_TONE] = half;
    const bool opening = !figure->picture->masked && figure->role == ROLE_DOOR;
    grains[RIM] = body & ~ink & (opening ? ~half : ~inner);
    grains[CREASE] = body & ~ink & ~half & ~grains[RIM];
    grains[LIT_EDGE] = ink & ~half & ~above & below;
    grains[DARK_EDGE] = ink & ~half & above & ~below;
    grains[FLAT] = ink & ~half & ~grains[LIT_EDGE] & ~grains[DARK_EDGE];
}

static int32_t light_at(const Shading *shading, const Cutout *cutout, int32_t x, int32_t y)
{
    if (!shading->boxy) {
        /* In eighths of the longer side, from a highlight above the middle and to its left. */
        const int32_t size = larger(cutout->width, cutout->height);
        const int32_t right = 8 * x - 3 * cutout->width;
        const int32_t down = 8 * y - 3 * cutout->height;
        const int32_t squared = right * right + down * down;
        return (squared < 3 * size * size) - (squared > 8 * size * size) -
               (squared > 14 * size * size);
    }
    const int32_t across = 2 * (x - shading->corner_x) + 1;
    if (4 * (shading->corner_y - y) > abs(across))
        return shading->top;
    return across < 0 ? shading->left : shading->right;
}

/* Cells are counted from the bottom left of the turned picture, which is where it is placed. */
static uint8_t hue_of_cell(const Figure *figure, const Cutout *cutout, int32_t x, int32_t y,
                           uint8_t otherwise)
{
    const int32_t columns = figure->picture->columns;
    const int32_t rows = (figure->picture->height + 7) / 8;
    const bool transposed = figure->flips & FLIP_TRANSPOSED;
    const int32_t down = (y + (-cutout->height & 7)) / 8;
    int32_t column = transposed ? down : x / 8;
    int32_t row = transposed ? x / 8 : down;
    column = figure->flips & FLIP_MIRRORED ? columns - 1 - column : column;
    row = figure->flips & FLIP_UPSIDE_DOWN ? rows - 1 - row : row;
    const uint8_t cell = figure->cells[row * columns + column];
    return cell == CELL_KEPT || cell == CELL_BACKGROUND ? otherwise : cell & INK;
}

/* Adds the colours of some pixels of a row, all in one hue. */
static void colour_pixels(const uint64_t grains[GRAINS], uint64_t which, const uint32_t *shades,
                          const int8_t *lights, uint32_t *colours)
{
    for (PixelKind grain = CREASE; grain < GRAINS; grain++) {
        const int32_t lightest = grain == CREASE ? LIGHTEST_CREASE : SHADES - 1;
        for (uint64_t rest = grains[grain] & which; rest; rest &= rest - 1) {
            const int32_t x = ROW_BITS - 1 - __builtin_ctzll(rest);
            colours[x] = shades[smaller(larger(lights[x] + GRAIN_SHADES[grain], 1), lightest)];
        }
    }
}

static uint32_t rim_colour(const Palette *palette, const Shading *shading)
{
    return shading->gleaming ? shade_in(palette, YELLOW, SHADES - 3) : shade_in(palette, BLACK, 1);
}

bool shade_cutout(const Palette *palette, const Figure *figure, const Cutout *cutout,
                  const Shading *shading, Raster *raster)
{
    if (!raster_new(raster, cutout->width, cutout->height))
        return false;
    uint32_t shades[SHADES] = {0};
    uint8_t hue = HUES;
    const uint32_t rim = OPAQUE_BLACK | rim_colour(palette, shading);
    for (int32_t row = 0; row < cutout->height; row++) {
        uint64_t grains[GRAINS];
        uint32_t *colours = raster_row(raster, row);
        int8_t lights[ROW_BITS];
        sort_grains(figure, cutout, row, grains);
        for (int32_t i = 0; i < cutout->width; i++) {
            colours[i] = grains[RIM] & LEFTMOST >> i ? rim : 0;
            lights[i] = (int8_t)(shading->shade + light_at(shading, cutout, i, row));
        }
        for (int32_t i = 0; i < cutout->width; i += figure->cells ? 8 : ROW_BITS) {
            const uint8_t wanted =
                figure->cells ? hue_of_cell(figure, cutout, i, row, shading->hue) : shading->hue;
            for (int32_t shade = 0; wanted != hue && shade < SHADES; shade++)
                shades[shade] = OPAQUE_BLACK | shade_in(palette, wanted, shade);
            hue = wanted;
            colour_pixels(grains, figure->cells ? ~(UINT64_MAX >> 8) >> i : UINT64_MAX, shades,
                          lights, colours);
        }
    }
    return true;
}
