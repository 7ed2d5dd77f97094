/* A figure's one-bit picture, painted in shades of its hue. */
#pragma once

#include "core/scene.h"
#include "view/surface.h"

/* A place in a scene that may lie between whole coordinates. */
typedef struct {
    float x, y, z;
} Locus;

static inline Locus position_of(Vector at)
{
    return (Locus){at.x, at.y, at.z};
}

/* How a figure is lit. Places are in the picture's pixels, from its top left. */
typedef struct {
    uint8_t hue;
    int8_t shade;  /* of its ink, before the rest is added */
    bool gleaming; /* its outline is gold, not black */
    /* A box has three faces, which meet at `corner`. Anything else is lit as if it were round. */
    bool boxy;
    int8_t top, left, right;
    int16_t corner_x, corner_y;
} Lighting;

/* A picture turned as its figure says. The highest bit of a row is its leftmost pixel. */
typedef struct {
    int32_t width, height;
    int32_t margin; /* of those, on every side, that the picture does not have */
    uint64_t ink[SCREEN_HEIGHT + 2], body[SCREEN_HEIGHT + 2];
} Cutout;

/* A picture without a mask gets a body from the shape of its ink, and an outline if it moves. */
void cut_out(const Figure *figure, Cutout *cutout);

/* `x` and `y` are the pixel of the picture's top left corner. */
void paint_cutout(const Surface *surface, const Figure *figure, const Cutout *cutout, int32_t x,
                  int32_t y, const Lighting *lighting);
