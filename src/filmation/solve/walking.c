#include "filmation/solve/walking.h"

#include <stdlib.h>

#include "filmation/solve/hero.h"

enum { LEVEL_ENOUGH = 2, STRIDES_THROUGH_DOOR = 5, LONGEST_RUN_UP = JUMP_TO_PEAK + 8 };

void turn_to(Rollout *rollout, Facing facing)
{
    if (facing_in(rollout->game) != facing)
        make_move(rollout, MOVE_FACE + (int32_t)facing);
}

void land(Rollout *rollout)
{
    const Move move = one_in(rollout, 2) ? MOVE_WAIT : MOVE_STRIDE;
    for (int i = 0; i < LONGEST_FALL && is_going(rollout) && !is_standing(rollout->game); i++)
        make_move(rollout, move);
}

typedef enum { CLEAR, BRINK, DEADLY } Outlook;

static Outlook look_ahead(const Rollout *rollout)
{
    const Facing facing = facing_in(rollout->game);
    const int32_t width = hero_width(rollout->game);
    Point at = rollout->legs->at;
    at.on[axis_of(facing)] = (uint8_t)(at.on[axis_of(facing)] + STRIDE * direction_of(facing));
    bool borne = at.z == rollout->space->floor;
    for (uint32_t slot = LOOSE_SLOT; slot < rollout->space->count; slot++) {
        const Thing *thing = &rollout->space->things[slot];
        if (abs(thing->at.x - at.x) >= thing->size.x + width ||
            abs(thing->at.y - at.y) >= thing->size.y + width || !thing->kind || thing->ghost)
            continue;
        const int32_t top = thing->at.z + thing->size.z;
        if (thing->deadly && top > at.z && thing->at.z < at.z + HERO_HEIGHT)
            return DEADLY;
        borne |= !thing->deadly && abs(top - at.z) <= LEVEL_ENOUGH;
    }
    return borne ? CLEAR : BRINK;
}

/* A thing that is pushed holds the hero up for a turn, so only a second such turn is a stop. */
bool walk(Rollout *rollout, int32_t strides, bool careful)
{
    const uint8_t *along = &rollout->legs->at.on[axis_of(facing_in(rollout->game))];
    for (int32_t stalled = 0; strides > 0; strides--) {
        const Outlook outlook = look_ahead(rollout);
        if (!is_going(rollout) || outlook == DEADLY || (careful && outlook == BRINK))
            return false;
        const uint8_t before = *along;
        make_move(rollout, MOVE_STRIDE);
        stalled = *along == before ? stalled + 1 : 0;
        if (stalled == 2)
            return false;
    }
    return true;
}

void leap(Rollout *rollout, int32_t rise, int32_t twist)
{
    const bool vault = holds_item(rollout) && (rise > JUMP_HEIGHT || one_in(rollout, 4));
    const bool gentle = rise <= 2 * LOOSE_HEIGHT && one_in(rollout, 3);
    const int32_t power = gentle ? roll_low(rollout, JUMP_POWER + 1) : JUMP_POWER;
    if (rollout->plain)
        make_move(rollout, MOVE_JUMP | JUMP_POWER | (vault && rise > JUMP_HEIGHT ? JUMP_VAULT : 0));
    else
        make_move(rollout, MOVE_JUMP | power | twist | (vault ? JUMP_VAULT : 0));
}

void go_to(Rollout *rollout, Axis axis, int32_t coordinate)
{
    const int32_t offset = coordinate - rollout->legs->at.on[axis];
    if (!strides_for(offset))
        return;
    turn_to(rollout, way_along(axis, offset));
    if (!walk(rollout, strides_for(offset), one_in(rollout, 2)) && one_in(rollout, 2)) {
        leap(rollout, 0, 0);
        walk(rollout, (coordinate - rollout->legs->at.on[axis]) * sign(offset) / STRIDE, false);
    }
    land(rollout);
}

/* Returns the axis along which the ledge then lies ahead. */
static Axis line_up(Rollout *rollout, const Ledge *ledge)
{
    const Point from = rollout->legs->at;
    const bool level[2] = {abs(from.x - ledge->at[X]) <= ledge->half[X],
                           abs(from.y - ledge->at[Y]) <= ledge->half[Y]};
    Axis across = one_in(rollout, 2) ? X : Y;
    if (!level[across] && level[other_axis(across)])
        across = other_axis(across);
    if (!level[across] || one_in(rollout, 4)) {
        const int32_t aside = roll_low(rollout, ledge->half[across]);
        go_to(rollout, across, ledge->at[across] + (one_in(rollout, 2) ? aside : -aside));
    }
    return other_axis(across);
}

void make_for(Rollout *rollout, Ledge ledge)
{
    const Axis along = line_up(rollout, &ledge);
    const int32_t offset = ledge.at[along] - rollout->legs->at.on[along];
    const int32_t rise = ledge.low - rollout->legs->at.z;
    const bool raised = ledge.low > rollout->space->floor;
    turn_to(rollout, way_along(along, offset));
    if (rise <= 0 && (!raised || one_in(rollout, 2))) {
        const bool door = abs(ledge.at[along] - ROOM_CENTRE) > rollout->space->half[along];
        if (walk(rollout, abs(offset) / STRIDE + (door ? STRIDES_THROUGH_DOOR : 0), raised))
            return;
    } else {
        walk(rollout, (abs(offset) - ledge.half[along] - roll(rollout, LONGEST_RUN_UP)) / STRIDE,
             true);
    }
    leap(rollout, rise, 0);
}
