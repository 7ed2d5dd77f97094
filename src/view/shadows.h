/* Shadows in an isometric room. The light is straight overhead, so they show where things land. */
#pragma once

#include "view/isometric.h"

typedef struct {
    const Surface *surface;
    const Figure *figures;
    const Cuboid *solids; /* where each figure is */
    uint32_t count;
} Shadows;

/* A picture, and the pixel of its top left corner. */
typedef struct {
    const Cutout *cutout;
    int32_t x, y;
} Painted;

static inline bool is_solid_to_light(const Figure *figure)
{
    const Vector size = figure->box.high;
    return !is_among(figure->role, BOUNDING_ROLES | ONLY(ROLE_SPARKLE)) && size.x && size.y &&
           size.z;
}

/*
 * Darkens the top of `ground` wherever it is the first thing beneath a figure. Call it as soon as
 * the ground has been painted, with its picture unless it is a floor.
 */
void cast_shadows(const Shadows *shadows, const Cuboid *ground, const Painted *painted);
