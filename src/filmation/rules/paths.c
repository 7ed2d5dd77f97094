#include "filmation/rules/paths.h"

#include "filmation/rules/behaviours.h"
#include "filmation/rules/devices.h"
#include "filmation/rules/screen.h"

/* Whether one thing is solid, and rests on the top of another. */
static bool rests_on(const Thing *load, const Thing *bearer)
{
    return load->kind && !load->ghost && bearer->size.z &&
           load->at.z == bearer->at.z + bearer->size.z &&
           boxes_overlap(bearer, (Motion){.z = 1}, load);
}

/* A top that is only shown goes with the legs, though nothing bears it. */
static void shift_by(Turn *turn, Thing *thing, int32_t rise)
{
    Thing *top = thing_in(turn, TOP_SLOT);
    thing->at.z = (uint8_t)(thing->at.z + rise);
    iso_redraw(turn, thing);
    if (thing == thing_in(turn, LEGS_SLOT) && top->kind && top->ghost)
        shift_by(turn, top, rise);
}

/* By one unit, with all that it bears. Returns whether there was room. */
static bool raise_with_load(Turn *turn, Thing *thing)
{
    Space *space = &turn->state->space;
    if (thing->at.z + thing->size.z >= UINT8_MAX)
        return false;
    for (Thing *load = space->things; load < space->things + space->count; load++)
        if (rests_on(load, thing) && !(load->pushable && raise_with_load(turn, load)))
            return false;
    shift_by(turn, thing, 1);
    return true;
}

/* The same, downward. What also rests on something else stays there. */
static bool lower_with_load(Turn *turn, Thing *thing)
{
    Space *space = &turn->state->space;
    const Thing before = *thing;
    if (thing->at.z <= space->floor ||
        is_obstructed(turn->profile, space, thing, (Motion){.z = -1}, &turn->step))
        return false;
    shift_by(turn, thing, -1);
    for (Thing *load = space->things; load < space->things + space->count; load++)
        if (load->pushable && rests_on(load, &before))
            lower_with_load(turn, load);
    return true;
}

/* A stop may be hard against a wall, which would keep anything else a unit short of it. */
static void move_unwalled(Turn *turn, Thing *thing, int32_t rise)
{
    thing->step.z = (int8_t)rise;
    limit_step(turn->profile, &turn->state->space, thing, (Mover){.unwalled = true}, &turn->step);
    take_step(thing);
}

/*
 * For its next turn. A shuttle leaves this to its load, and so loses the top of a pile, and a hero
 * who takes no steps while he is all in one piece, changing his form.
 */
static void pass_on_step(Turn *turn, const Thing *bearer, Motion step, ThingSet *passed)
{
    Space *space = &turn->state->space;
    for (Thing *load = space->things; load < space->things + space->count; load++) {
        const ThingSet bit = only(slot_of(space, load));
        if (!load->pushable || *passed & bit || !rests_on(load, bearer))
            continue;
        *passed |= bit;
        load->step.x = step.x;
        load->step.y = step.y;
        if (bit == only(LEGS_SLOT) && !thing_in(turn, TOP_SLOT)->kind) {
            move_steadily(turn, load, 0);
            stop_sliding(load);
            iso_redraw(turn, load);
        }
        pass_on_step(turn, load, step, passed);
    }
}

static void carry(Turn *turn, Thing *platform, int32_t rise)
{
    move_unwalled(turn, platform, 0);
    if (is_sliding(platform))
        pass_on_step(turn, platform, platform->step, &(ThingSet){only(TOP_SLOT)});
    while (rise && (rise > 0 ? raise_with_load : lower_with_load)(turn, platform))
        rise -= sign(rise);
}

void iso_follow_path(Turn *turn, Thing *thing, const IsoDevice *device)
{
    Memory *memory = memory_of(turn, thing);
    const IsoKind *kind = kind_of(turn, thing);
    const int32_t speed = memory->timer ? 0 : speed_of(turn, thing, PATH_SPEED);
    const Point stop = device->stops[memory->stretch % device->stop_count];
    for (Axis axis = X; axis < AXES; axis++)
        thing->step.on[axis] =
            (int8_t)larger(-speed, smaller(stop.on[axis] - thing->at.on[axis], speed));
    if (kind->reverse && is_sliding(thing))
        face(turn, thing, way_of(thing->step));
    if (kind->behaviour == ISO_PLATFORM)
        carry(turn, thing, thing->step.z);
    else
        move_unwalled(turn, thing, thing->step.z);
    if (memory->timer) {
        memory->timer--;
    } else if (memcmp(thing->at.on, stop.on, AXES) == 0) {
        memory->stretch = (uint8_t)((memory->stretch + 1) % device->stop_count);
        memory->timer = kind->delay;
    }
    animate(turn, thing);
    iso_redraw(turn, thing);
}

/* Without a path it flies aslant and level, and glances off whatever it meets. */
Sequel iso_flier(Turn *turn, Thing *flier)
{
    const uint32_t part = slot_of(&turn->state->space, flier) - ROOM_SLOT;
    const IsoDevice *device = iso_device_at(turn->world, turn->state->game.room, part);
    Memory *memory = memory_of(turn, flier);
    if (device && device->stop_count)
        return GO_ON;
    const int32_t speed = speed_of(turn, flier, PATH_SPEED);
    const bool west = (memory->stretch >> X & 1) != flier->mirrored;
    const bool south = memory->stretch >> Y & 1;
    flier->step = (Motion){{(int8_t)(west ? -speed : speed), (int8_t)(south ? -speed : speed), 0}};
    move_steadily(turn, flier, 0);
    const bool back = iso_is_at_end_of_run(turn, flier, X);
    const bool out_of_range = back && !flier->stopped[X];
    memory->stretch ^= (uint8_t)(back << X | (flier->stopped[Y] || out_of_range) << Y);
    animate(turn, flier);
    iso_redraw(turn, flier);
    return GO_ON;
}
