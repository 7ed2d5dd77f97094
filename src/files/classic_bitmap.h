/* The classic screen, as PNG and GIF files take it. */
#pragma once

#include "files/bitmap.h"
#include "view/pixels.h"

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
