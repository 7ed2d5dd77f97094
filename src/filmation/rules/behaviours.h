/* What things do alike in every isometric game. */
#pragma once

#include "filmation/rules/turn.h"

Behave iso_pushable_block, iso_sinking_block, iso_shuttle, iso_hazard, iso_ceiling_drop;
Behave iso_sparkle, iso_last_sparkle;

/* Whether anything has landed on a block since this was last asked. */
static inline bool was_stood_on(Thing *block)
{
    const bool stood_on = block->stood_on;
    block->stood_on = false;
    return stood_on;
}

/* Ends the turn of a thing that is heard as it moves. */
Sequel iso_show_sliding(Turn *turn, Thing *thing);

/* The same, for one that goes only as far as it is pushed. */
void iso_come_to_rest(Turn *turn, Thing *thing);

/* Ends the turn of a thing that kills at a touch, and has moved or changed. */
Sequel iso_show_deadly(Turn *turn, Thing *thing);

/* Takes a thing out of the room at once. */
Sequel iso_remove(Turn *turn, Thing *thing);

/* After a step along an axis: whether it was stopped, or has gone as far as its kind's range. */
bool iso_is_at_end_of_run(const Turn *turn, const Thing *thing, Axis axis);

/*
 * The height at which a thing that rises and falls turns back. All of a room's share one, which
 * the first of them sets `usual` above itself; but a kind with a range has its own.
 */
static inline uint8_t iso_summit_of(const Turn *turn, const Thing *thing, int32_t usual)
{
    const bool own = kind_of(turn, thing)->range;
    uint8_t *summit = own ? &memory_of(turn, thing)->summit : &visit_of(turn)->lift_top;
    if (!*summit)
        *summit = (uint8_t)(thing->at.z + range_of(turn, thing, usual));
    return *summit;
}

/* A step towards the hero, if he is within range. A chaser is never still: level with him, it goes
 * west or south. */
void iso_chase(Turn *turn, Thing *chaser, int32_t speed);

/* Aims a thing's step at a point, by one along each axis. Returns whether it is there. */
bool iso_creep_towards(Thing *thing, Point goal);
