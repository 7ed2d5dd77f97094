/* The rules for finding an edge and its slope are those of Hyllian's xBR filter. */
#include "view/smoothing.h"

#include <stdlib.h>

#include "view/lanes.h"

/* Colours that are nearer than this have no edge between them. */
enum { ALIKE = 32 };

/* The lines that may cut a corner off a pixel. */
enum { CUT_DIAGONAL = 1, CUT_SHALLOW = 2, CUT_STEEP = 4 };

/* A pixel, seen as if the corner in question were its lower right. */
typedef struct {
    const Raster *raster;
    int32_t x, y;
    int32_t right, down; /* 1 or -1 */
} PixelCorner;

static uint32_t neighbour(const PixelCorner *corner, int32_t right, int32_t down)
{
    const Raster *raster = corner->raster;
    const int32_t x = smaller(larger(corner->x + right * corner->right, 0), raster->width - 1);
    const int32_t y = smaller(larger(corner->y + down * corner->down, 0), raster->height - 1);
    return raster_row(raster, y)[x];
}

static int32_t unlikeness(uint32_t a, uint32_t b)
{
    int32_t sum = 0;
    for (uint32_t shift = 0; a != b && shift < 32; shift += 8)
        sum += abs((uint8_t)(a >> shift) - (uint8_t)(b >> shift));
    return sum;
}

static bool differ(uint32_t a, uint32_t b)
{
    return unlikeness(a, b) >= ALIKE;
}

/* Whether the picture changes less along the corner's cut than across it. */
static bool has_edge(const PixelCorner *c, uint32_t own, uint32_t right, uint32_t below)
{
    const uint32_t beyond = neighbour(c, 1, 1);
    const int32_t along = unlikeness(own, neighbour(c, 1, -1)) +
                          unlikeness(own, neighbour(c, -1, 1)) +
                          unlikeness(beyond, neighbour(c, 0, 2)) +
                          unlikeness(beyond, neighbour(c, 2, 0)) + 4 * unlikeness(below, right);
    const int32_t across = unlikeness(below, neighbour(c, -1, 0)) +
                           unlikeness(below, neighbour(c, 1, 2)) +
                           unlikeness(right, neighbour(c, 2, 1)) +
                           unlikeness(right, neighbour(c, 0, -1)) + 4 * unlikeness(own, beyond);
    return along < across;
}

/* The corner of a box stays square, and so does a dot. */
static bool is_square(const PixelCorner *c, uint32_t own, uint32_t right, uint32_t below)
{
    return !differ(right, neighbour(c, 1, -1)) && !differ(below, neighbour(c, -1, 1)) &&
           differ(own, neighbour(c, 1, 1));
}

/* CUT_ bits, and the colour beyond those lines. */
static uint32_t cuts_of(const PixelCorner *c, uint32_t *colour)
{
    const uint32_t own = neighbour(c, 0, 0);
    const uint32_t right = neighbour(c, 1, 0);
    const uint32_t below = neighbour(c, 0, 1);
    if (!differ(own, right) || !differ(own, below) || is_square(c, own, right, below) ||
        !has_edge(c, own, right, below))
        return 0;
    const uint32_t upper_right = neighbour(c, 1, -1);
    const uint32_t lower_left = neighbour(c, -1, 1);
    const int32_t flat = unlikeness(right, lower_left);
    const int32_t upright = unlikeness(below, upper_right);
    const bool shallow =
        2 * flat <= upright && differ(own, lower_left) && differ(neighbour(c, -1, 0), lower_left);
    const bool steep =
        2 * upright <= flat && differ(own, upper_right) && differ(neighbour(c, 0, -1), upper_right);
    *colour = unlikeness(own, right) <= unlikeness(own, below) ? right : below;
    return CUT_DIAGONAL | (shallow ? CUT_SHALLOW : 0U) | (steep ? CUT_STEEP : 0U);
}

/* How many 256ths lie beyond the cuts of the small pixel `x` right and `y` down in a square. */
static uint32_t share_beyond(uint32_t cuts, int32_t x, int32_t y, int32_t scale)
{
    const int32_t right = 2 * x + 1;
    const int32_t down = 2 * y + 1;
    int32_t beyond = (right + down - 3 * scale) * 90;
    if (cuts & CUT_SHALLOW)
        beyond = larger(beyond, (right + 2 * down - 4 * scale) * 57);
    if (cuts & CUT_STEEP)
        beyond = larger(beyond, (2 * right + down - 4 * scale) * 57);
    return (uint32_t)smaller(larger(128 + beyond, 0), 256);
}

static void cut_corner(const PixelCorner *c, int32_t scale, const Raster *to)
{
    uint32_t colour = 0;
    const uint32_t cuts = cuts_of(c, &colour);
    for (int32_t y = 0; cuts && y < scale; y++) {
        uint32_t *row =
            raster_row(to, c->y * scale + (c->down > 0 ? y : scale - 1 - y)) + c->x * scale;
        for (int32_t x = 0; x < scale; x++) {
            uint32_t *pixel = &row[c->right > 0 ? x : scale - 1 - x];
            *pixel = mix_pixels(*pixel, colour, share_beyond(cuts, x, y, scale));
        }
    }
}

static void enlarge_to_squares(const Raster *from, int32_t scale, const Raster *to)
{
    for (int32_t y = 0; y < from->height; y++) {
        uint32_t *first = raster_row(to, y * scale);
        for (int32_t x = 0; x < from->width; x++)
            for (int32_t i = 0; i < scale; i++)
                first[x * scale + i] = raster_row(from, y)[x];
        for (int32_t i = 1; i < scale; i++)
            memcpy(raster_row(to, y * scale + i), first, (size_t)to->width * sizeof *first);
    }
}

bool raster_enlarge(const Raster *from, int32_t scale, bool smooth, Raster *to)
{
    if (!raster_new(to, from->width * scale, from->height * scale))
        return false;
    enlarge_to_squares(from, scale, to);
    for (int32_t y = 0; smooth && scale > 1 && y < from->height; y++)
        for (int32_t x = 0; x < from->width; x++)
            for (int32_t i = 0; i < 4; i++)
                cut_corner(&(PixelCorner){from, x, y, i & 1 ? 1 : -1, i & 2 ? 1 : -1}, scale, to);
    return true;
}
