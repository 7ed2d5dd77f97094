/* Points out a place in a room, in either look. */
#pragma once

#include "core/scene.h"
#include "view/surface.h"

/* A ring round the place, and an arrow that bobs over it. `now` is in T-states. */
void paint_signpost(const Surface *surface, Setting setting, Extent place, uint64_t now);
