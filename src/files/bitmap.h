/* A picture of palette colours, as PNG and GIF files take it. */
#pragma once

#include "core/basics.h"

enum { MAX_BITMAP_COLOURS = 256 };

typedef struct {
    uint16_t width, height;
    const uint8_t *pixels;   /* places in the palette, in rows from the top */
    const uint32_t *palette; /* 0xRRGGBB */
    uint16_t colours;
} Bitmap;

/* The palette as a byte each of red, green and blue. */
static inline void bitmap_palette_bytes(const Bitmap *bitmap, uint8_t bytes[3 * MAX_BITMAP_COLOURS])
{
    for (size_t i = 0; i < 3U * bitmap->colours; i++)
        bytes[i] = (uint8_t)(bitmap->palette[i / 3] >> (16 - 8 * (i % 3)));
}
