/* The classic screen as pixels, in rows from the top. */
#pragma once

#include "core/step.h"
#include "view/canvas.h"
#include "view/surface.h"

enum { SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, PALETTE_BRIGHT = 8, PALETTE_SIZE = 16 };

/* Flashing cells swap ink and paper this often. */
enum { FLASH_TSTATES = 16 * TSTATES_PER_FRAME };

/* 0xRRGGBB. The eight colours, then their bright forms. */
void classic_colours(const Palette *palette, uint32_t colours[PALETTE_SIZE]);

/* Each pixel's place among those. `now`, in T-states, decides how flashing cells look. */
void canvas_to_indexed(const Canvas *canvas, uint64_t now, uint8_t pixels[SCREEN_PIXELS]);

/* One row of them, in the colours of classic_colours(). */
void classic_row(const Canvas *canvas, uint64_t now, int32_t y,
                 const uint32_t palette[PALETTE_SIZE], uint32_t colours[SCREEN_WIDTH]);

/* All of them at the surface's scale, with black around it. */
void paint_classic(const Surface *surface, const Canvas *canvas, uint64_t now);
