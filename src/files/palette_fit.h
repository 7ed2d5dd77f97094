/*
 * Fits a palette to the colours of some pixels, for a GIF:
 *
 *     palette_fit_begin(fit);
 *     palette_fit_add(fit, colour);                  for each pixel
 *     count = palette_fit_choose(fit, most, palette);
 *     index = palette_fit_index(fit, colour);        for each again
 *
 * A PaletteFit of zeros is ready. It is large, so keep it off the stack.
 */
#pragma once

#include "files/bitmap.h"

/* Colours that differ only in their two lowest bits share a cell. */
enum { COLOUR_CELLS = 1 << 18 };

typedef struct {
    uint32_t pixels, sums[3];
} ColourCell;

typedef struct {
    size_t used_count;
    uint32_t used[COLOUR_CELLS];
    uint8_t indices[COLOUR_CELLS];
    ColourCell cells[COLOUR_CELLS];
} PaletteFit;

static inline uint32_t colour_cell(uint32_t colour)
{
    return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
}

void palette_fit_begin(PaletteFit *fit);

/* 0xRRGGBB. Up to 16 million pixels. */
void palette_fit_add(PaletteFit *fit, uint32_t colour);

/* Returns how many it has chosen: at least one, and at most `most`. */
uint16_t palette_fit_choose(PaletteFit *fit, uint16_t most, uint32_t palette[MAX_BITMAP_COLOURS]);

static inline uint8_t palette_fit_index(const PaletteFit *fit, uint32_t colour)
{
    return fit->indices[colour_cell(colour)];
}
