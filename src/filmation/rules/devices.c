#include "filmation/rules/devices.h"

#include "filmation/rules/paths.h"
#include "filmation/rules/screen.h"
#include "filmation/rules/sounds.h"
#include "filmation/rules/teleporters.h"

/* How far beyond a plate's edge a thing's middle may be, and how near a switch the hero. */
enum { PLATE_MARGIN = 3, SWITCH_REACH = 1, SWITCH_RELEASE = 6 };

const IsoDevice *iso_device_at(const IsoWorld *world, uint32_t room, uint32_t part)
{
    const IsoDevices devices = iso_devices_in(world, room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (device->slot == ROOM_SLOT + part)
            return device;
    return NULL;
}

const IsoDevice *iso_gate_in(const IsoWorld *world, uint32_t room, Facing side)
{
    const Axis axis = axis_of(side);
    const IsoDevices devices = iso_devices_in(world, room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (iso_behaviour_of(world, device) == ISO_GATE &&
            (device->part.at.on[axis] - ROOM_CENTRE) * direction_of(side) >
                world->rooms[room].half[axis])
            return device;
    return NULL;
}

uint32_t iso_count_teleporters(const IsoWorld *world, uint32_t room)
{
    const IsoDevices devices = iso_devices_in(world, room);
    uint32_t count = 0;
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        count += iso_behaviour_of(world, device) == ISO_TELEPORTER;
    return count;
}

CircuitSet iso_circuits_in(const IsoWorld *world, uint32_t room, EnumSet behaviours)
{
    const IsoDevices devices = iso_devices_in(world, room);
    CircuitSet circuits = 0;
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (is_among(iso_behaviour_of(world, device), behaviours))
            circuits |= device->circuits;
    return circuits;
}

CircuitSet iso_plates_under(const IsoWorld *world, uint32_t room, Point at)
{
    const IsoDevices devices = iso_devices_in(world, room);
    CircuitSet circuits = 0;
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (iso_behaviour_of(world, device) == ISO_PLATE &&
            iso_is_on_top(&device->part, at, PLATE_MARGIN))
            circuits |= device->circuits;
    return circuits;
}

bool iso_can_move(const IsoProfile *profile, const IsoKind *kind, bool pushable)
{
    const Conduct *conduct = &profile->conducts[kind->behaviour];
    return pushable || kind->behaviour == ISO_PLATFORM || conduct->role == ROLE_CREATURE ||
           (conduct->act && conduct->role == ROLE_MACHINE);
}

CircuitSet iso_first_circuits(const IsoProfile *profile, const IsoWorld *world, const Place *places)
{
    CircuitSet on = 0;
    for (const Place *place = places; place < places + world->spot_count; place++)
        on |= place->kind ? iso_plates_under(world, place->room, place->at) : 0;
    for (uint32_t room = 0; room < world->room_count; room++) {
        Part parts[MAX_ROOM_THINGS];
        const int32_t count =
            world->rooms[room].device_count
                ? smaller((int32_t)iso_room_parts(world, room, parts), MAX_ROOM_THINGS)
                : 0;
        for (const Part *part = parts; part < parts + count; part++)
            if (!part->ghost && iso_can_move(profile, &world->kinds[part->kind], part->pushable))
                on |= iso_plates_under(world, room, part->at);
    }
    return on;
}

bool iso_is_off(const IsoWorld *world, const IsoDevice *device, CircuitSet on)
{
    return device->circuits &&
           iso_is_powered(device, on) == (iso_behaviour_of(world, device) == ISO_GATE);
}

/* Whether it is out of the way while it is off. */
static bool gives_way_when_off(const IsoProfile *profile, const IsoWorld *world,
                               const IsoDevice *device)
{
    const uint8_t behaviour = iso_behaviour_of(world, device);
    const Conduct *conduct = &profile->conducts[behaviour];
    if (behaviour >= ISO_FLIER)
        return behaviour == ISO_GATE;
    return !conduct->act || conduct->role == ROLE_HAZARD;
}

IsoKindId iso_kind_when_off(const IsoProfile *profile, const IsoWorld *world,
                            const IsoDevice *device)
{
    const IsoKindId off = world->kinds[device->part.kind].off;
    return off || gives_way_when_off(profile, world, device) ? off : device->part.kind;
}

static bool is_solid(const Thing *thing)
{
    return thing->kind >= FIRST_FREE_KIND && !thing->ghost;
}

static bool is_weight(const Turn *turn, const Thing *thing)
{
    return is_solid(thing) && iso_can_move(turn->profile, kind_of(turn, thing), thing->pushable);
}

static bool is_held_down(const Turn *turn, const IsoDevice *plate)
{
    const Space *space = &turn->state->space;
    Memory *memory = &turn->state->memories[plate->slot];
    for (const Thing *thing = space->things; thing < space->things + space->count; thing++) {
        if (iso_is_on_top(&plate->part, thing->at, PLATE_MARGIN) && is_weight(turn, thing)) {
            memory->timer = turn->world->kinds[plate->part.kind].delay;
            return true;
        }
    }
    return memory->timer && memory->timer--;
}

static Thing hero_box(const Turn *turn, uint8_t reach)
{
    Thing box = *thing_in(turn, LEGS_SLOT);
    box.at.z -= reach;
    box.size.x += reach;
    box.size.y += reach;
    box.size.z = (uint8_t)(LEGS_HEIGHT + TOP_HEIGHT + 2 * reach);
    return box;
}

/* He has to step well back before it can be flipped again. */
static bool is_flipped(const Turn *turn, const Thing *lever)
{
    Memory *memory = memory_of(turn, lever);
    const bool was_touched = memory->activity == TOUCHED;
    const Thing hero = hero_box(turn, was_touched ? SWITCH_RELEASE : SWITCH_REACH);
    const bool touched = is_solid(&hero) && boxes_overlap(&hero, (Motion){0}, lever);
    memory->activity = touched ? TOUCHED : IDLE;
    return touched && !was_touched;
}

static void read_controls(Turn *turn, IsoDevices devices)
{
    IsoState *state = turn->state;
    CircuitSet on =
        state->circuits & ~iso_circuits_in(turn->world, state->game.room, ONLY(ISO_PLATE));
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const uint8_t behaviour = iso_behaviour_of(turn->world, device);
        if (behaviour == ISO_PLATE && is_held_down(turn, device))
            on |= device->circuits;
        if (behaviour == ISO_SWITCH && is_flipped(turn, thing_in(turn, device->slot)))
            on ^= device->circuits;
    }
    state->circuits = on;
}

/* By the hero, or by anything else that can move. */
static bool is_space_taken(const Turn *turn, const Thing *thing)
{
    const Space *space = &turn->state->space;
    const Thing hero = hero_box(turn, 0);
    bool taken = boxes_overlap(&hero, (Motion){0}, thing);
    for (const Thing *other = space->things + LOOSE_SLOT; other < space->things + space->count;
         other++)
        taken |=
            other != thing && is_weight(turn, other) && boxes_overlap(other, (Motion){0}, thing);
    return taken;
}

/* Nothing comes back into a taken space, or goes during a move that others wait for. */
static bool is_due_off(const Turn *turn, const IsoDevice *device)
{
    const Thing *thing = thing_in(turn, device->slot);
    const bool off = iso_is_off(turn->world, device, turn->state->circuits);
    if (off == thing->off || !gives_way_when_off(turn->profile, turn->world, device))
        return off;
    if (off)
        return memory_of(turn, thing)->activity == IDLE &&
               !(thing->crushing && visit_of(turn)->gate_moving);
    return !device->part.ghost && is_space_taken(turn, thing);
}

/* Returns whether it looks different. */
static bool put_off(const Turn *turn, const IsoDevice *device, bool off)
{
    Thing *thing = thing_in(turn, device->slot);
    const IsoKindId off_kind = iso_kind_when_off(turn->profile, turn->world, device);
    thing->off = off;
    if (gives_way_when_off(turn->profile, turn->world, device)) {
        thing->ghost = off || device->part.ghost;
        thing->deadly = !off && turn->world->kinds[device->part.kind].deadly;
    }
    if (off_kind != device->part.kind)
        thing->kind = off ? off_kind : device->part.kind;
    if (thing->kind)
        become(turn, thing, thing->kind);
    return off_kind != device->part.kind;
}

static void show_change(Turn *turn, Thing *thing, bool was_there)
{
    if (!thing->kind)
        thing->kind = KIND_GONE;
    if (!was_there) {
        project(turn->profile, thing);
        thing->last_patch = thing->patch;
    }
    iso_redraw(turn, thing);
}

/* A second part that is only shown would otherwise go on walking. */
static void hold_still(const Turn *turn, Thing *thing)
{
    Thing *next = next_to(turn, thing, 1);
    thing->step = (Motion){0};
    thing->stood_on = false;
    if (next->ghost)
        stop_sliding(next);
}

/* What stands still when it is off takes its first turn, in which a creature becomes deadly. */
void iso_set_up_devices(Turn *turn)
{
    const IsoDevices devices = iso_devices_in(turn->world, turn->state->game.room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const uint8_t behaviour = iso_behaviour_of(turn->world, device);
        if (behaviour == ISO_SWITCH || behaviour == ISO_TELEPORTER)
            turn->state->memories[device->slot].activity = TOUCHED;
        if (behaviour == ISO_TELEPORTER)
            iso_step_clear(turn, device);
    }
    read_controls(turn, devices);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const bool gives_way = gives_way_when_off(turn->profile, turn->world, device);
        thing_in(turn, device->slot)->off = gives_way;
        if (gives_way || iso_behaviour_of(turn->world, device) >= ISO_FLIER)
            put_off(turn, device, is_due_off(turn, device));
    }
}

static Sequel work(Turn *turn, const IsoDevice *device)
{
    Thing *thing = thing_in(turn, device->slot);
    const bool was_there = thing->kind;
    const bool off = is_due_off(turn, device);
    if (off != thing->off && put_off(turn, device, off))
        show_change(turn, thing, was_there);
    if (off)
        hold_still(turn, thing);
    else if (device->stop_count)
        iso_follow_path(turn, thing, device);
    return iso_behaviour_of(turn->world, device) == ISO_TELEPORTER
               ? iso_tend_teleporter(turn, device)
               : GO_ON;
}

Sequel iso_work_devices(Turn *turn)
{
    IsoState *state = turn->state;
    const IsoDevices devices = iso_devices_in(turn->world, state->game.room);
    const CircuitSet before = state->circuits;
    if (state->game.won || iso_in_scene(state))
        return GO_ON;
    read_controls(turn, devices);
    if (state->circuits != before)
        iso_sound_click(turn, state->circuits & ~before);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (work(turn, device) == ABANDONED)
            return ABANDONED;
    return GO_ON;
}
