/* Where a room's floor is: a rectangle, or as much of that as lies within the shape's corners. */
#pragma once

#include <stdlib.h>

#include "games/aticatac/rules/world.h"

/* The places from `left` rightward and from `top` downward. */
typedef struct {
    int32_t left, top, width, height;
} Plot;

static inline bool plot_holds(Plot plot, AticPlace at)
{
    return (uint8_t)(at.x - plot.left) < plot.width && (uint8_t)(at.y - plot.top) < plot.height;
}

static inline Plot plot_grown(Plot plot, int32_t margin)
{
    return (Plot){plot.left - margin, plot.top - margin, plot.width + 2 * margin,
                  plot.height + 2 * margin};
}

/* The frames that a sprite takes from one to the other at a pixel a frame, diagonals being free. */
static inline int32_t atic_pixels_between(AticPlace a, AticPlace b)
{
    return larger(abs(a.x - b.x), abs(a.y - b.y));
}

/* Fills the shape's part of the index, on which the functions below rely. */
void atic_index_shape(AticWorld *world, uint8_t shape);

/* Whether a sprite at this place is on the floor of a room of this shape, furniture aside. */
bool atic_is_floor(const AticWorld *world, uint8_t shape, AticPlace at);

/* The place itself, unless the shape's corners leave it off the floor. */
AticPlace atic_nearest_floor(const AticWorld *world, uint8_t shape, AticPlace at);

static inline AticPlace atic_rising_place(const AticWorld *world, AticRoomId room)
{
    return world->index.shapes[world->rooms[room].shape].rising_place;
}

/*
 * The hero's places at which he touches a fixture of this kind: those with his middle on its
 * picture, or beside it if it is a switch, is solid or stands off the floor.
 */
Plot atic_touch_plot(const AticWorld *world, AticRoomId room, const AticFixture *fixture,
                     AticKindId kind);
