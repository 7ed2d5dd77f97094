/* Fills the outline of a room seen from above: its floor, and each wall by the way that it faces.
 */
#pragma once

#include "view/outline.h"
#include "view/surface.h"

enum { GROUND_SHADE = 3 };

/* The scene's point (0, 0) is at `corner`, and each of its pixels is `zoom` of the surface's. */
void paint_faces(const Surface *surface, const Scene *scene, const Outline *outline, Dot corner,
                 float zoom);
