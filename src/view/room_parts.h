/* What room.c asks of each setting. Every surface here has a cache. */
#pragma once

#include "view/light.h"

/* The floor and the walls, without light or figures. */
void paint_isometric_ground(const Surface *surface, const Scene *scene);
void paint_overhead_ground(const Surface *surface, const Scene *scene);

/* How a figure is coloured where no skin has its picture. */
Shading isometric_shading(const Figure *figure, bool lit);
Shading overhead_shading(const Figure *figure, bool less_flashing);

void paint_isometric_figures(const Surface *surface, const RoomShot *shot, const RoomLight *light);
void paint_overhead_figures(const Surface *surface, const RoomShot *shot, const RoomLight *light);

/* Rings of light run outward over the outline, twice a second. */
void paint_shaft(const Surface *surface, const Scene *scene, uint64_t now);
