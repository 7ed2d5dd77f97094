#include "view/surface.h"

#include <math.h>
#include <string.h>

#include "view/hues.h"

enum { BLOCK = 4, LIGHT_IN_SHADOW = 112 };

/* In blocks, of which any compiler makes single stores. The last may overlap the one before. */
static inline void fill_pixels(uint32_t *pixels, int32_t count, uint32_t colour)
{
    const uint32_t block[BLOCK] = {colour, colour, colour, colour};
    if (count < BLOCK) {
        for (int32_t i = 0; i < count; i++)
            pixels[i] = colour;
        return;
    }
    for (int32_t i = 0; i < count - BLOCK; i += BLOCK)
        memcpy(pixels + i, block, sizeof block);
    memcpy(pixels + count - BLOCK, block, sizeof block);
}

static void fill_span(const Surface *surface, int32_t y, int32_t from, int32_t to, uint32_t colour)
{
    from = larger(from, 0);
    to = smaller(to, surface->width);
    if (from < to)
        fill_pixels(surface_row(surface, y) + from, to - from, colour);
}

void paint_box(const Surface *surface, int32_t x, int32_t y, int32_t width, int32_t height,
               uint32_t colour)
{
    for (int32_t row = larger(y, 0); row < smaller(y + height, surface->height); row++)
        fill_span(surface, row, x, x + width, colour);
}

void paint_all(const Surface *surface, uint32_t colour)
{
    paint_box(surface, 0, 0, surface->width, surface->height, colour);
}

/* One side of a convex shape, followed from its top corner down. */
typedef struct {
    size_t corner, turn;
    int32_t end; /* the first row below the edge that it is on */
    Dot from;
    float slope;
} Side;

static int32_t follow_side(Side *side, const Dot *corners, size_t count, int32_t y)
{
    while (y >= side->end) {
        side->from = corners[side->corner];
        side->corner = (side->corner + side->turn) % count;
        const Dot to = corners[side->corner];
        side->end = pixel_from(to.y);
        side->slope = to.y > side->from.y ? (to.x - side->from.x) / (to.y - side->from.y) : 0;
    }
    return pixel_from(side->from.x + ((float)y + 0.5F - side->from.y) * side->slope);
}

void paint_spans(const Surface *surface, const Dot *corners, size_t count, SpanPainter *paint,
                 const void *with)
{
    if (count < 3)
        return;
    size_t top = 0;
    int32_t bottom = 0;
    for (size_t i = 0; i < count; i++) {
        top = corners[i].y < corners[top].y ? i : top;
        bottom = larger(bottom, pixel_from(corners[i].y));
    }
    Side one = {.corner = top, .turn = 1};
    Side other = {.corner = top, .turn = count - 1};
    bottom = smaller(bottom, surface->height);
    for (int32_t y = larger(pixel_from(corners[top].y), 0); y < bottom; y++) {
        const int32_t a = follow_side(&one, corners, count, y);
        const int32_t b = follow_side(&other, corners, count, y);
        const int32_t from = larger(smaller(a, b), 0);
        const int32_t to = smaller(larger(a, b), surface->width);
        if (from < to)
            paint(with, surface_row(surface, y), y, from, to);
    }
}

static void fill_plainly(const void *colour, uint32_t *row, int32_t y, int32_t from, int32_t to)
{
    (void)y;
    fill_pixels(row + from, to - from, *(const uint32_t *)colour);
}

void paint_polygon(const Surface *surface, const Dot *corners, size_t count, uint32_t colour)
{
    paint_spans(surface, corners, count, fill_plainly, &colour);
}

void paint_line(const Surface *surface, Dot from, Dot to, float width, uint32_t colour)
{
    const Dot way = {to.x - from.x, to.y - from.y};
    const float squared = way.x * way.x + way.y * way.y;
    const float per_squared = squared > 0 ? 1 / squared : 0;
    const float per_row = way.y != 0 ? 1 / way.y : 0;
    const float opacity = (float)(256 - (colour >> 24));
    const float reach = width / 2 + 0.5F;
    const int32_t bottom = smaller(pixel_from(fmaxf(from.y, to.y) + reach), surface->height);
    for (int32_t y = larger(pixel_from(fminf(from.y, to.y) - reach), 0); y < bottom; y++) {
        const float down = (float)y + 0.5F - from.y;
        const float a = way.x * within_unit((down - reach) * per_row);
        const float b = way.y != 0 ? way.x * within_unit((down + reach) * per_row) : way.x;
        const int32_t first = larger(pixel_from(from.x + (a < b ? a : b) - reach), 0);
        const int32_t end = smaller(pixel_from(from.x + (a < b ? b : a) + reach), surface->width);
        uint32_t *row = surface_row(surface, y);
        for (int32_t x = first; x < end; x++) {
            const float right = (float)x + 0.5F - from.x;
            const float along = within_unit((right * way.x + down * way.y) * per_squared);
            const Dot off = {right - along * way.x, down - along * way.y};
            const float cover = within_unit(reach - sqrtf(off.x * off.x + off.y * off.y));
            row[x] = mix_colours(row[x], colour, (uint32_t)(cover * opacity));
        }
    }
}

void paint_loop(const Surface *surface, const Dot *corners, size_t count, float width,
                uint32_t colour)
{
    for (size_t i = 0; i < count; i++)
        paint_line(surface, corners[i], corners[(i + 1) % count], width, colour);
}

/* Paints the top row of pixels of squares that are all opaque, and copies it to the others. */
static void paint_run(const Surface *surface, int32_t x, int32_t top, int32_t bottom,
                      const uint32_t *colours, int32_t count)
{
    const int32_t scale = surface->scale;
    const int32_t from = larger(x, 0);
    const int32_t to = smaller(x + count * scale, surface->width);
    if (from >= to)
        return;
    uint32_t *first = surface_row(surface, top);
    if (to - from == count * scale)
        for (int32_t i = 0; i < count; i++)
            fill_pixels(first + x + i * scale, scale, colours[i]);
    else
        for (int32_t at = from; at < to; at++)
            first[at] = colours[(at - x) / scale];
    for (int32_t y = top + 1; y < bottom; y++)
        memcpy(surface_row(surface, y) + from, first + from, (size_t)(to - from) * sizeof *first);
}

void paint_row(const Surface *surface, int32_t x, int32_t y, const uint32_t *colours, int32_t count)
{
    const int32_t top = larger(y, 0);
    const int32_t bottom = smaller(y + surface->scale, surface->height);
    for (int32_t end = 0; end < count && top < bottom; end++) {
        const int32_t first = end;
        while (end < count && colours[end] != SEE_THROUGH)
            end++;
        if (end > first)
            paint_run(surface, x + first * surface->scale, top, bottom, colours + first,
                      end - first);
    }
}

void darken_span(const Surface *surface, int32_t y, int32_t from, int32_t to)
{
    if (y < 0 || y >= surface->height)
        return;
    uint32_t *row = surface_row(surface, y);
    const int32_t end = smaller(to, surface->width);
    for (int32_t x = larger(from, 0); x < end; x++)
        row[x] = mix_colours(SHADOW, row[x], LIGHT_IN_SHADOW);
}

Surface surface_within(const Surface *surface, int32_t x, int32_t y, int32_t width, int32_t height)
{
    const int32_t left = smaller(larger(x, 0), surface->width);
    const int32_t top = smaller(larger(y, 0), surface->height);
    Surface part = *surface;
    part.width = larger(smaller(x + width, surface->width) - left, 0);
    part.height = larger(smaller(y + height, surface->height) - top, 0);
    part.pixels = part.height ? surface_row(surface, top) + left : surface->pixels;
    part.left -= left;
    part.top -= top;
    return part;
}
