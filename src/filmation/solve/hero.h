/*
 * What the solver believes of the hero's body. These only aim its guesses: every move is played by
 * the rules, which alone say what comes of it.
 */
#pragma once

#include <stdlib.h>

#include "filmation/solve/observed.h"

enum {
    HERO_HEIGHT = LEGS_HEIGHT + TOP_HEIGHT,
    LONGEST_FALL = 24, /* turns */
    JUMP_HEIGHT = 28,
    JUMP_TO_PEAK = 24, /* how far it has gone at the top of a jump */
};

static inline Axis other_axis(Axis axis)
{
    return axis == X ? Y : X;
}

/* The nearest number that covers a distance, in either direction. */
static inline int32_t strides_for(int32_t offset)
{
    return (larger(offset, -offset) + STRIDE / 2) / STRIDE;
}

/* Over the floor, along both axes. */
static inline int32_t distance_between(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Near enough for one script to serve for both. */
static inline bool is_same_spot(Point a, Point b)
{
    return distance_between(a, b) <= 2 * STRIDE && abs(a.z - b.z) <= STRIDE;
}

static inline Facing way_along(Axis axis, int32_t offset)
{
    if (axis == X)
        return offset > 0 ? EAST : WEST;
    return offset > 0 ? NORTH : SOUTH;
}

/* From its middle. */
static inline int32_t hero_width(const ObservedGame *game)
{
    return hooks_of(game)->profile->hero_sizes[LEGS_SLOT].x;
}

static inline Facing facing_in(const ObservedGame *game)
{
    const Thing *legs = legs_in(game);
    return (Facing)((kind_in(game, legs)->faces_viewer ? EAST : WEST) + legs->mirrored);
}

static inline bool is_jumping(const ObservedGame *game)
{
    return state_in(game)->hero.jumping;
}

/* Not turning, appearing, or walking in by himself. */
static inline bool is_steerable(const ObservedGame *game)
{
    return kind_in(game, legs_in(game))->behaviour == hooks_of(game)->profile->behaviour.legs &&
           !state_in(game)->hero.strides_left;
}

static inline bool is_standing(const ObservedGame *game)
{
    return legs_in(game)->stopped[Z] && !is_jumping(game);
}
