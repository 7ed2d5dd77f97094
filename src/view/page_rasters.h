/*
 * What pages are painted with, at a surface's scale. Each Raster comes from the surface's cache, so
 * it lasts until the next is asked for.
 */
#pragma once

#include "view/canvas.h"
#include "view/skin.h"

/* A skin's page is cut up, so that its clear parts cost nothing. */
enum { PAGE_TILE_WIDTH = 64, PAGE_TILE_HEIGHT = 32 };

/* A one-bit picture. `content` has the colours for one without its own. */
const Raster *picture_raster(const Surface *surface, const PagePicture *picture,
                             const PageContent *content);

const Raster *letter_raster(const Surface *surface, const PageLetter *letter, uint8_t colour);

/* What sets a letter off from all behind it. It is a pixel of the letter larger on every side. */
const Raster *letter_rim_raster(const Surface *surface, const PageLetter *letter);

/* The part of a whole page that begins at a place on the screen. Empty if it is clear. */
const Raster *page_tile_raster(const Surface *surface, const SkinImage *page, int32_t x, int32_t y);

/* The classic screen in the view's hues. With `swapping`, cells that flash are in reverse. */
const Raster *canvas_raster(const Surface *surface, const Canvas *canvas, bool swapping);

/* 0xRRGGBB for the ink of a cell's colour. */
uint32_t ink_colour(const Surface *surface, uint8_t colour, int32_t lighter);

static inline uint8_t paper_as_ink(uint8_t colour)
{
    return (uint8_t)((colour & BRIGHT) | (colour >> PAPER_SHIFT & INK));
}

/* Beyond an edge, that of the nearest cell. */
static inline uint8_t colour_at(const PageContent *content, int32_t x, int32_t y)
{
    return content->cells[smaller(larger(y, 0), SCREEN_HEIGHT - 1) / 8]
                         [smaller(larger(x, 0), SCREEN_WIDTH - 1) / 8];
}
