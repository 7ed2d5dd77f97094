/* What a room's floor and walls are made of: a skin's pictures, or patterns in the room's hue. */
#pragma once

#include "view/skin.h"

/* A tiled picture. Like all that is cached, it lasts until the cache is next used. */
typedef struct {
    Raster raster;
    float density; /* its pixels to one of the scene's units */
    uint32_t tint;
    bool skinned;
} Covering;

/* The scene's own, unless the name of its room, its shape, a wall or a door suggests another. */
Ground ground_of(const Scene *scene);

/* The surface must have a cache. */
Covering floor_covering(const Surface *surface, const Scene *scene);
Covering wall_covering(const Surface *surface, const Scene *scene);

/* A place on a covering, in units, and how much of its colour shows there, from 0 to 1. */
typedef struct {
    float across, down;
    float brightness, opacity;
} Texel;

/* Says what is seen at a place on the surface. */
typedef Texel TexelFinder(const void *with, Dot place);

/* Fills a convex shape, as paint_polygon() does. */
void paint_covered(const Surface *surface, const Dot corners[4], const Covering *covering,
                   TexelFinder *find, const void *with);
