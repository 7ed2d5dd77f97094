/* A caller's 32-bit pixels, and plain shapes on them. Whatever falls outside is left out. */
#pragma once

#include "core/draw.h"

typedef struct {
    uint32_t *pixels; /* 0xRRGGBB, in rows from the top */
    size_t stride;    /* in pixels */
    int32_t width, height;
    int32_t scale;     /* its pixels to one of the Spectrum's, from 1 */
    int32_t left, top; /* where on it the Spectrum's screen begins */
    Palette palette;   /* the world's */

    /* For the enhanced view. */
    const struct Skin *skin;  /* or NULL */
    struct PaintCache *cache; /* without one, every frame is as slow as the first */
    bool square_pixels;       /* or else one-bit pictures are smoothed */
} Surface;

/* A place on a Surface, in its own pixels. */
typedef struct {
    float x, y;
} Dot;

static const float FULL_TURN = 6.2831853F;

/* Among the colours of a row, leaves a pixel as it is. */
enum { SEE_THROUGH = 0x1000000 };

/* Exactly the screen: SCREEN_WIDTH by SCREEN_HEIGHT, times `scale`. */
static inline Surface screen_surface(uint32_t *pixels, size_t stride, int32_t scale)
{
    return (Surface){.pixels = pixels,
                     .stride = stride,
                     .width = SCREEN_WIDTH * scale,
                     .height = SCREEN_HEIGHT * scale,
                     .scale = scale};
}

static inline Surface in_palette(Surface surface, const Palette *palette)
{
    surface.palette = *palette;
    return surface;
}

/* From a place on the Spectrum's screen. */
static inline Dot dot_at(const Surface *surface, float x, float y)
{
    return (Dot){(float)surface->left + x * (float)surface->scale,
                 (float)surface->top + y * (float)surface->scale};
}

/* The first pixel whose middle is past a coordinate. */
static inline int32_t pixel_from(float coordinate)
{
    const int32_t whole = (int32_t)(coordinate + 0.5F);
    return whole - ((float)whole > coordinate + 0.5F);
}

static inline float within_unit(float value)
{
    const float positive = value > 0 ? value : 0;
    return positive < 1 ? positive : 1;
}

static inline uint32_t *surface_row(const Surface *surface, int32_t y)
{
    return surface->pixels + (size_t)y * surface->stride;
}

void paint_box(const Surface *surface, int32_t x, int32_t y, int32_t width, int32_t height,
               uint32_t colour);
void paint_all(const Surface *surface, uint32_t colour);

/* The corners of a convex shape, in order. Shapes that share a side leave no gap. */
void paint_polygon(const Surface *surface, const Dot *corners, size_t count, uint32_t colour);

/* The same with a function for the pixels of each row, from `from` up to `to`. */
typedef void SpanPainter(const void *with, uint32_t *row, int32_t y, int32_t from, int32_t to);
void paint_spans(const Surface *surface, const Dot *corners, size_t count, SpanPainter *paint,
                 const void *with);

/*
 * With smooth edges and round ends; a disc, if it has no length. The colour's highest byte is how
 * much shows through it.
 */
void paint_line(const Surface *surface, Dot from, Dot to, float width, uint32_t colour);

/* Lines from each corner to the next, and back to the first. */
void paint_loop(const Surface *surface, const Dot *corners, size_t count, float width,
                uint32_t colour);

/* A row of squares, each `scale` pixels a side. */
void paint_row(const Surface *surface, int32_t x, int32_t y, const uint32_t *colours,
               int32_t count);

/* Puts the pixels from `from` up to `to` in shadow. */
void darken_span(const Surface *surface, int32_t y, int32_t from, int32_t to);

/* The part of a surface within a box. The Spectrum's screen stays on the same pixels. */
Surface surface_within(const Surface *surface, int32_t x, int32_t y, int32_t width, int32_t height);
