/* A figure's picture at a surface's scale: its skin's if there is one, or else the one-bit one. */
#pragma once

#include "view/shading.h"
#include "view/skin.h"

/* A place in a scene that may lie between whole coordinates. */
typedef struct {
    float x, y, z;
} Locus;

static inline Locus position_of(Vector at)
{
    return (Locus){at.x, at.y, at.z};
}

/* All that decides a figure's picture, but for the figure and the surface. */
typedef struct {
    Shading shading;   /* of a one-bit picture */
    Whereabouts where; /* these two choose a skin's */
    uint64_t now;
} Appearance;

/* Like all that is cached, it lasts until the cache is next used. */
typedef struct {
    Raster raster;
    int32_t right, down; /* from the picture's top left corner to the raster's */
    bool skinned;
} Likeness;

/* The surface must have a cache. */
Likeness likeness_of(const Surface *surface, const Figure *figure, const Appearance *appearance);

/* Outside any room's light. `x` and `y` are the pixel of the picture's top left corner. */
void paint_figure(const Surface *surface, const Figure *figure, int32_t x, int32_t y,
                  const Appearance *appearance);
