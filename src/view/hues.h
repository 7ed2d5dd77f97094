/* The enhanced view's colours: each hue in shades from black, through its own, to nearly white. */
#pragma once

#include "core/scene.h"

enum { SHADE_PLAIN = 13, SHADES = 18 };

/* Shadows are cool and lights are warm, as a painter has them. */
enum { SHADOW = 0x040612, LIGHT = 0xFFFFF4 };

/* 0xRRGGBB. A shade beyond either end is that end. */
uint32_t shade_in(const Palette *palette, uint8_t hue, int32_t shade);

/* The same without a world's palette, for labels and the like. */
uint32_t shade_of(uint8_t hue, int32_t shade);

/* `share` 256ths of the way from one colour to another. */
static inline uint32_t mix_colours(uint32_t from, uint32_t to, uint32_t share)
{
    const uint32_t outer = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    const uint32_t green = (from & 0x00FF00) * (256 - share) + (to & 0x00FF00) * share;
    return (outer >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}

static inline uint32_t brightest_channel(uint32_t colour)
{
    return (uint32_t)larger((uint8_t)(colour >> 16),
                            larger((uint8_t)(colour >> 8), (uint8_t)colour));
}
