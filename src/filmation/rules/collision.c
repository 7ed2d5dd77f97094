#include "filmation/rules/collision.h"

#include <stdlib.h>

#include "filmation/rules/lanes.h"

static bool overlap_across(const Thing *a, Motion shift, const Thing *b, Axis axis)
{
    const int32_t gap = way_to(b->at.on[axis], (uint8_t)(a->at.on[axis] + shift.on[axis]));
    return abs(gap) < (uint8_t)(a->size.on[axis] + b->size.on[axis]);
}

bool boxes_overlap(const Thing *a, Motion shift, const Thing *b)
{
    if (!overlap_across(a, shift, b, X) || !overlap_across(a, shift, b, Y))
        return false;
    const int32_t above = way_to(b->at.z, (uint8_t)(a->at.z + shift.z));
    return above >= 0 ? above < b->size.z : -above < a->size.z;
}

/* Up to this reach on each side, a gap and a reach can be added up in a byte. */
enum { SHORT_REACH = 63 };

static inline Verdicts are_near_across(const Thing *thing, Motion shift, Axis axis, Lanes at,
                                       Lanes size)
{
    const uint8_t reach = (uint8_t)(thing->size.on[axis] + abs(shift.on[axis]));
    return at - thing->at.on[axis] + (size + reach) <= (size + reach) + (size + reach);
}

/* At least those things whose ground a thing could cover within `shift` of where it is. */
static ThingSet things_near(const Space *space, const Thing *thing, Motion shift)
{
    const ThingSet all = only(space->count) - 1;
    if (larger(thing->size.x + abs(shift.x), thing->size.y + abs(shift.y)) > SHORT_REACH)
        return all;
    ThingSet near = 0;
    for (uint32_t slot = 0; slot < space->count; slot += LANES) {
        const uint32_t first = lanes_from(slot);
        const Records boxes = load_records(box_record(&space->things[first]), sizeof(Thing));
        const Lanes width = MEMBER_LANES(boxes, kind, size.x);
        const Lanes depth = MEMBER_LANES(boxes, kind, size.y);
        near |=
            true_lanes(((width | depth) > SHORT_REACH) |
                       (are_near_across(thing, shift, X, MEMBER_LANES(boxes, kind, at.x), width) &
                        are_near_across(thing, shift, Y, MEMBER_LANES(boxes, kind, at.y), depth)))
            << first;
    }
    return near & all;
}

/* The first slot of `near` whose thing is in the way, or MAX_THINGS. Drops those before it. */
static inline uint32_t find_obstacle(const Space *space, const Thing *thing, Motion shift,
                                     ThingSet *near)
{
    for (; *near; *near &= *near - 1) {
        const Thing *other = &space->things[first_in(*near)];
        if (other != thing && other->kind && !other->ghost && boxes_overlap(thing, shift, other))
            return first_in(*near);
    }
    return MAX_THINGS;
}

static void charge_search(const IsoProfile *profile, const Space *space, uint32_t last, Step *step)
{
    charge(step, profile->costs.search_slot * (last < profile->slots ? last : profile->slots));
    charge(step, profile->costs.search_thing * (last < space->count ? last : space->count));
}

bool is_obstructed(const IsoProfile *profile, const Space *space, const Thing *thing, Motion shift,
                   Step *step)
{
    ThingSet near = things_near(space, thing, shift);
    const uint32_t slot = find_obstacle(space, thing, shift, &near);
    charge_search(profile, space, slot, step);
    return slot < MAX_THINGS;
}

static bool touches_wall(const Space *space, const Thing *thing, Axis axis, int8_t shift)
{
    const int32_t from_centre = abs((uint8_t)(thing->at.on[axis] + shift) - ROOM_CENTRE);
    return (uint8_t)(from_centre + thing->size.on[axis]) >= space->half[axis];
}

bool is_inside_walls(const Space *space, const Thing *thing)
{
    return !touches_wall(space, thing, X, 0) && !touches_wall(space, thing, Y, 0);
}

static bool leaves_room(const Space *space, const Thing *thing, Mover mover, Axis axis,
                        int8_t shift)
{
    if (axis == Z)
        return (uint8_t)(thing->at.z + shift) < space->floor;
    return !mover.unwalled && !thing->in_doorway && touches_wall(space, thing, axis, shift);
}

static void ride(Thing *thing, const Thing *mount)
{
    for (Axis axis = X; axis <= Y; axis++)
        if (!thing->step.on[axis])
            thing->step.on[axis] = mount->step.on[axis];
}

/* Meeting something from below counts as landing on it: that is how a lift raises its load. */
static void land(const IsoProfile *profile, Thing *thing, Thing *mount, Mover mover)
{
    if (profile->any_landing_counts) {
        mount->stood_on = true;
    } else if (thing->pushable) {
        mount->stood_on |= mover.heavy;
        mount->step.z = thing->step.z;
    }
    if (thing->pushable)
        ride(thing, mount);
}

static void meet(const IsoProfile *profile, Thing *thing, Thing *other, Mover mover, Axis axis)
{
    other->killed |= thing->deadly || thing->crushing;
    thing->killed |= other->deadly;
    if (axis == Z)
        land(profile, thing, other, mover);
    else if (other->pushable)
        other->step.on[axis] = thing->step.on[axis];
}

static void hold_back(Thing *thing, Motion *shift, Axis axis)
{
    thing->stopped[axis] = true;
    shift->on[axis] = (int8_t)(shift->on[axis] - sign(shift->on[axis]));
}

static inline void limit_along(const IsoProfile *profile, Space *space, Thing *thing, Mover mover,
                               Axis axis, Motion *shift, Step *step)
{
    shift->on[axis] = thing->step.on[axis];
    while (shift->on[axis] && leaves_room(space, thing, mover, axis, shift->on[axis]))
        hold_back(thing, shift, axis);
    if (!shift->on[axis])
        return;
    ThingSet near = things_near(space, thing, *shift);
    uint32_t slot = 0;
    while (shift->on[axis] && (slot = find_obstacle(space, thing, *shift, &near)) < MAX_THINGS) {
        meet(profile, thing, &space->things[slot], mover, axis);
        hold_back(thing, shift, axis);
        charge(step, profile->costs.meeting);
    }
    charge_search(profile, space, slot, step);
}

void limit_step(const IsoProfile *profile, Space *space, Thing *thing, Mover mover, Step *step)
{
    if (thing->ghost)
        return;
    charge(step, profile->costs.move);
    Motion shift = {0};
    thing->stopped[X] = thing->stopped[Y] = thing->stopped[Z] = false;
    limit_along(profile, space, thing, mover, Z, &shift, step);
    limit_along(profile, space, thing, mover, X, &shift, step);
    limit_along(profile, space, thing, mover, Y, &shift, step);
    thing->step = shift;
}
