/* The enhanced view's pixels, as PNG and GIF files take them. */
#pragma once

#include "files/bitmap.h"
#include "view/hues.h"
#include "view/surface.h"

/* Turns a surface without gaps between its rows into a bitmap, in the same memory. */
static inline Bitmap bitmap_of_surface(const Surface *surface, HuePalette *palette)
{
    uint8_t *indices = (uint8_t *)surface->pixels;
    hue_palette_index(palette, surface->pixels, surface->stride * (size_t)surface->height, indices);
    return (Bitmap){(uint16_t)surface->width, (uint16_t)surface->height, indices, palette->colours,
                    HUE_COLOURS};
}
