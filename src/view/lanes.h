/* Sums on all channels of a pixel at once, and of four pixels, which any compiler vectorises. */
#pragma once

#include <string.h>

#include "core/basics.h"

enum { QUAD = 4, LOW_CHANNELS = 0x00FF00FF };

/* `share` 256ths of the way from one pixel to another, alpha too. */
static inline uint32_t mix_pixels(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t low = (from & LOW_CHANNELS) * (256 - share) + (to & LOW_CHANNELS) * share;
    const uint32_t high =
        (from >> 8 & LOW_CHANNELS) * (256 - share) + (to >> 8 & LOW_CHANNELS) * share;
    return (low >> 8 & LOW_CHANNELS) | (high & ~(uint32_t)LOW_CHANNELS);
}

typedef uint32_t PixelQuad __attribute__((vector_size(16)));
typedef uint16_t ChannelLanes __attribute__((vector_size(16)));

/* Four pixels with 16 bits for each channel, so that products fit. */
typedef struct {
    ChannelLanes low;  /* blue and red */
    ChannelLanes high; /* green and alpha */
} WideQuad;

/* A `count` of less than QUAD is for the end of a row. */
static inline PixelQuad load_quad(const uint32_t *pixels, int32_t count)
{
    PixelQuad quad = {0};
    if (count >= QUAD)
        memcpy(&quad, pixels, sizeof quad);
    else
        quad = (PixelQuad){pixels[0], pixels[count > 1], pixels[count - 1], pixels[0]};
    return quad;
}

static inline void store_quad(uint32_t *pixels, int32_t count, PixelQuad quad)
{
    if (count >= QUAD) {
        memcpy(pixels, &quad, sizeof quad);
    } else {
        pixels[count - 1] = quad[2];
        pixels[count > 1] = quad[1];
        pixels[0] = quad[0];
    }
}

static inline bool is_clear_quad(PixelQuad quad)
{
    uint64_t halves[2];
    memcpy(halves, &quad, sizeof halves);
    return !(halves[0] | halves[1]);
}

static inline WideQuad widen_quad(PixelQuad quad)
{
    return (WideQuad){(ChannelLanes)quad & 0xFF, (ChannelLanes)quad >> 8};
}

static inline PixelQuad narrow_quad(WideQuad wide)
{
    return (PixelQuad)(wide.low | wide.high << 8);
}

/* The factors are in 256ths. */
static inline WideQuad scale_quad(WideQuad wide, WideQuad factors)
{
    return (WideQuad){wide.low * factors.low >> 8, wide.high * factors.high >> 8};
}

/* The factors that put pixels in a light of 0xRRGGBB, at an opacity in 256ths. */
static inline WideQuad factors_of(uint32_t tint, uint32_t opacity)
{
    const uint32_t red = ((tint >> 16 & 0xFF) + 1) * opacity >> 8;
    const uint32_t green = ((tint >> 8 & 0xFF) + 1) * opacity >> 8;
    const uint32_t blue = ((tint & 0xFF) + 1) * opacity >> 8;
    return (WideQuad){(ChannelLanes)((PixelQuad){0} + (red << 16 | blue)),
                      (ChannelLanes)((PixelQuad){0} + (opacity << 16 | green))};
}

/* Paints a Raster's pixels, times the factors, over a Surface's. */
static inline void cover_quad(uint32_t *to, const uint32_t *from, int32_t count, WideQuad factors)
{
    const PixelQuad quad = load_quad(from, count);
    if (is_clear_quad(quad))
        return;
    const WideQuad over = scale_quad(widen_quad(quad), factors);
    const PixelQuad rest = 256 - ((PixelQuad)over.high >> 16);
    const ChannelLanes both = (ChannelLanes)(rest | rest << 16);
    const WideQuad under = scale_quad(widen_quad(load_quad(to, count)), (WideQuad){both, both});
    store_quad(to, count, (narrow_quad(over) + narrow_quad(under)) & 0xFFFFFF);
}
