/* Enlarges pixel art, and turns its steps into slopes. */
#pragma once

#include "view/raster.h"

/* With `smooth` false, each pixel becomes a square. What lies beyond an edge is like the edge. */
bool raster_enlarge(const Raster *from, int32_t scale, bool smooth, Raster *to);
