/*
 * The classic screen. It keeps history, as the originals redraw only what changes, so it belongs
 * to the caller and takes the draw operations of every step. A Canvas of zeros is a black screen.
 */
#pragma once

#include "core/draw.h"

enum { PIXEL_BYTES = SCREEN_COLUMNS * SCREEN_HEIGHT, CELLS = SCREEN_COLUMNS * SCREEN_ROWS };

typedef struct {
    uint8_t pixels[PIXEL_BYTES]; /* in the Spectrum's order of rows: see canvas_row() */
    uint8_t colours[CELLS];
    /* The bottom row first. What runs off the right edge comes in on the left, a row higher. */
    uint8_t draft[PIXEL_BYTES + SCREEN_COLUMNS];
} Canvas;

extern const uint16_t CANVAS_ROWS[SCREEN_HEIGHT];

/* Where in `pixels` the row `y` from the top begins. */
static inline size_t canvas_row(int32_t y)
{
    return CANVAS_ROWS[y];
}

void canvas_draw_op(Canvas *canvas, const DrawOp *op);
void canvas_draw(Canvas *canvas, const DrawList *list);
