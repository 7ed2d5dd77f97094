/* Full-colour pictures in memory: how they are resized, and painted on a Surface. */
#pragma once

#include "view/surface.h"

/* A Raster of zeros is empty. */
typedef struct {
    int32_t width, height;
    uint32_t *pixels; /* 0xAARRGGBB, with the colours multiplied by alpha, in rows from the top */
} Raster;

static const uint32_t OPAQUE_BLACK = 0xFF000000;

/* As a tint and an opacity, they change nothing. */
enum { WHITE_LIGHT = 0xFFFFFF, FULL_OPACITY = 256 };

/* A clear one. Like every function that makes a Raster, it leaves it empty without memory. */
bool raster_new(Raster *raster, int32_t width, int32_t height);
void raster_free(Raster *raster);

static inline uint32_t *raster_row(const Raster *raster, int32_t y)
{
    return raster->pixels + (size_t)y * (size_t)raster->width;
}

/* From 4 bytes a pixel, red first and not multiplied. */
void pixels_from_rgba(uint32_t *pixels, const uint8_t *rgba, size_t count);

/* Any picture at any size. Each new pixel is the mean of what it covers, so squares stay sharp. */
bool raster_resize(const Raster *from, int32_t width, int32_t height, Raster *to);

/* As FLIP_ bits say. */
bool raster_flip(const Raster *from, uint8_t flips, Raster *to);

/* `x` and `y` are the pixel of its top left corner. `tint` is 0xRRGGBB; `opacity` is in 256ths. */
void paint_raster(const Surface *surface, const Raster *raster, int32_t x, int32_t y, uint32_t tint,
                  uint32_t opacity);

/* A Raster to paint on, which stands in for another surface. Painting leaves alpha at 0. */
static inline Surface surface_on(const Raster *raster, Surface like)
{
    like.pixels = raster->pixels;
    like.stride = (size_t)raster->width;
    like.width = raster->width;
    like.height = raster->height;
    return like;
}
