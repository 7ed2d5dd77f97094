/* Mends the colours of a one-bit picture that took them from the cells beneath it. */
#pragma once

#include "view/raster.h"

/*
 * Each pixel is 0, or else a number below 256 for its ink. A shape of touching ink that is nearly
 * all of one colour only strays into its neighbours' cells, so all of it gets that colour. Without
 * memory, nothing does.
 */
void mend_clash(const Raster *inks);
