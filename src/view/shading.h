/* Colours a one-bit picture in shades of a hue, with lit edges and without its dithering. */
#pragma once

#include "view/cutout.h"
#include "view/raster.h"

/* Places are in the picture's pixels, from its top left. */
typedef struct {
    uint8_t hue;
    int8_t shade;  /* of its ink, before the rest is added */
    bool gleaming; /* its outline is gold, not black */
    /* A box has three faces, which meet at `corner`. Anything else is lit as if it were round. */
    bool boxy;
    int8_t top, left, right;
    int16_t corner_x, corner_y;
} Shading;

/* A pixel for each of the cutout's. */
bool shade_cutout(const Palette *palette, const Figure *figure, const Cutout *cutout,
                  const Shading *shading, Raster *raster);
