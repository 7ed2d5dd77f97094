/* The last steps of a colour sprite: the haze round whatever glows, and light to bytes. */
#pragma once

#include "sculpt/render.h"
#include "sculpt/shading.h"

/*
 * `shades` are the cell's pixels, with their colours multiplied by their opacity; they are used up.
 * The haze dies away at the cell's edge, unless the cell is `cropped`. False without memory.
 */
bool write_with_glow(Shade *shades, SheetCell cell);
