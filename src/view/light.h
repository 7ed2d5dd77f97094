/*
 * The light in a room. Each frame it is painted afresh as a small picture, in which every lamp is a
 * soft disc, and the room is then multiplied by that. So lamps move and flicker at little cost.
 */
#pragma once

#include "view/room.h"

/* Marks a pixel of a bare room that is beyond the reach of light. */
static const uint32_t UNLIT = 0x80000000;

typedef struct {
    const RoomShot *shot;
    Raster map;   /* 0x808080 leaves a colour as it is; with no pixels, all does */
    bool by_skin; /* the skin gives the light, and so expects its pictures to take it */
} RoomLight;

static inline Whereabouts whereabouts_of(const Scene *scene)
{
    return (Whereabouts){scene->room, scene->lit};
}

/* Free its map. */
RoomLight light_room(const Surface *surface, const RoomShot *shot);

/* Paints every pixel. `bare` has the surface's size, or is empty. */
void paint_lit_ground(const Surface *surface, const RoomLight *light, const Raster *bare);

/* `x` and `y` are the pixel of the picture's top left corner. */
void paint_lit_figure(const Surface *surface, const RoomLight *light, const Figure *figure,
                      Shading shading, int32_t x, int32_t y);

/* A soft oval, strongest in its middle. `radii` are in pixels, and `opacity` in 256ths. */
void paint_glow(const Surface *surface, Dot middle, Dot radii, uint32_t colour, uint32_t opacity);
