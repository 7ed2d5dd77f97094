/* The views' pixels, as PNG and GIF files take them. */
#pragma once

#include "files/bitmap.h"
#include "view/hues.h"
#include "view/pixels.h"

/* Turns a surface without gaps between its rows into a bitmap, in the same memory. */
static inline Bitmap bitmap_of_surface(const Surface *surface, HuePalette *palette)
{
    uint8_t *indices = (uint8_t *)surface->pixels;
    hue_palette_index(palette, surface->pixels, surface->stride * (size_t)surface->height, indices);
    return (Bitmap){(uint16_t)surface->width, (uint16_t)surface->height, indices, palette->colours,
                    HUE_COLOURS};
}

/* Room for the classic screen as a bitmap. */
typedef struct {
    uint32_t colours[PALETTE_SIZE];
    uint8_t indices[SCREEN_PIXELS];
} ClassicBitmap;

static inline Bitmap bitmap_of_canvas(const Canvas *canvas, uint64_t now, const Palette *palette,
                                      ClassicBitmap *room)
{
    classic_colours(palette, room->colours);
    canvas_to_indexed(canvas, now, room->indices);
    return (Bitmap){SCREEN_WIDTH, SCREEN_HEIGHT, room->indices, room->colours, PALETTE_SIZE};
}
