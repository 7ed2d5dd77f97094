/* Devices that cannot work: blocked paths, covered pads, gates that never open. */
#include "filmation/atlas/atlas.h"

/* A part that never moves or goes, and that shares space with a box; or -1. */
static int32_t fixture_in(const IsoChecks *checks, const CheckedRoom *room, const Thing *box)
{
    for (uint32_t part = 0; part < room->count; part++) {
        const Part *other = &room->parts[part];
        const uint8_t behaviour = kind_at(room, part)->behaviour;
        const bool stays =
            behaviour == ISO_SWITCH || (!checks->profile->conducts[behaviour].act &&
                                        !iso_device_at(room->world, room->index, part));
        if (stays && !other->ghost &&
            boxes_overlap(box, (Motion){0}, &(Thing){.at = other->at, .size = other->size}))
            return (int32_t)part;
    }
    return -1;
}

/* It slides along what it meets. Returns what stops it for good, or -1. */
static int32_t travel(const IsoChecks *checks, const CheckedRoom *room, Thing *box, Point stop)
{
    for (;;) {
        int32_t obstacle = -1;
        bool moved = false;
        for (Axis axis = X; axis < AXES; axis++) {
            Thing next = *box;
            next.at.on[axis] = (uint8_t)(next.at.on[axis] + sign(stop.on[axis] - box->at.on[axis]));
            if (next.at.on[axis] == box->at.on[axis])
                continue;
            obstacle = fixture_in(checks, room, &next);
            moved |= obstacle < 0;
            *box = obstacle < 0 ? next : *box;
        }
        if (!moved)
            return obstacle;
    }
}

static void check_path(const IsoChecks *checks, const CheckedRoom *room, const IsoDevice *device)
{
    const uint32_t part = device->slot - (uint32_t)ROOM_SLOT;
    Thing box = {.at = device->part.at, .size = device->part.size};
    int32_t obstacle = -1;
    for (uint32_t i = 1; i <= device->stop_count && obstacle < 0 && !device->part.ghost; i++)
        obstacle = travel(checks, room, &box, device->stops[i % device->stop_count]);
    if (obstacle >= 0)
        report(room->inspection->findings, AN_ERROR, room->origins[part],
               "the path of '%s' in room '%s' runs into '%s', where it stops for good; add a stop "
               "that leads round that, or move it",
               kind_at(room, part)->name, room->name, kind_at(room, (uint32_t)obstacle)->name);
}

static void check_pad(const IsoChecks *checks, const CheckedRoom *room, const IsoDevice *device)
{
    const uint32_t part = device->slot - (uint32_t)ROOM_SLOT;
    Thing load = {.at = device->part.at, .size = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}}};
    load.at.z += device->part.size.z;
    if (iso_behaviour_of(room->world, device) == ISO_TELEPORTER)
        load.size.z = LEGS_HEIGHT + TOP_HEIGHT;
    const int32_t cover = fixture_in(checks, room, &load);
    if (cover >= 0)
        report(room->inspection->findings, AN_ERROR, room->origins[part],
               "'%s' in room '%s' is covered by '%s', so %s cannot get on it; move one of them",
               kind_at(room, part)->name, room->name, kind_at(room, (uint32_t)cover)->name,
               checks->hero);
}

static bool is_led_to(const IsoWorld *world, const IsoDevice *teleporter)
{
    for (const IsoDevice *device = world->devices; device < world->devices + MAX_DEVICES; device++)
        if (iso_destination_of(world, device) == teleporter)
            return true;
    return false;
}

void iso_check_devices(const IsoChecks *checks, const CheckedRoom *room)
{
    const IsoDevices devices = iso_devices_in(room->world, room->index);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const uint8_t behaviour = iso_behaviour_of(room->world, device);
        check_path(checks, room, device);
        if (behaviour == ISO_PLATE || behaviour == ISO_TELEPORTER)
            check_pad(checks, room, device);
        if (behaviour == ISO_TELEPORTER && !device->destination && !is_led_to(room->world, device))
            report(room->inspection->findings, A_WARNING, room->origins[device->slot - ROOM_SLOT],
                   "this teleporter leads nowhere, and none leads to it; give it `to: ROOM`");
    }
}

/* What the hero can have done, if nothing but gates and dead teleporters stood in his way. */
typedef struct {
    const IsoWorld *world;
    CircuitSet can_be_on, can_be_off;
    int16_t distances[MAX_GRAPH_ROOMS];
} Progression;

static bool can_pass(const Link *link, const void *context)
{
    const Progression *progression = context;
    const IsoDevice *device = iso_device_across(progression->world, link->from, link->door);
    return !device || iso_is_powered(device, device->inverted ? ~progression->can_be_off
                                                              : progression->can_be_on);
}

/* Anything that moves may come to be on a plate, and one that stays down needs only the hero. */
static bool has_weight(const IsoProfile *profile, const IsoWorld *world, uint32_t room)
{
    Part parts[MAX_ROOM_THINGS];
    const int32_t count = smaller((int32_t)iso_room_parts(world, room, parts), MAX_ROOM_THINGS);
    for (const Part *part = parts; part < parts + count; part++) {
        const IsoKind *kind = &world->kinds[part->kind];
        if (kind->delay || iso_can_move(profile, kind, part->pushable))
            return true;
    }
    return false;
}

/* Returns whether anything new can be done. */
static bool work_controls(const IsoProfile *profile, Progression *progression)
{
    const IsoWorld *world = progression->world;
    const CircuitSet was_on = progression->can_be_on;
    const CircuitSet was_off = progression->can_be_off;
    bool has_item = false;
    for (size_t i = 0; i < world->spot_count; i++)
        has_item |= progression->distances[world->spots[i].room] != UNREACHED;
    for (uint32_t room = 0; room < world->room_count; room++) {
        const CircuitSet controls = iso_circuits_in(world, room, ISO_CONTROLS);
        if (!controls || progression->distances[room] == UNREACHED)
            continue;
        progression->can_be_off |= controls;
        progression->can_be_on |= has_item || has_weight(profile, world, room)
                                      ? controls
                                      : iso_circuits_in(world, room, ONLY(ISO_SWITCH));
    }
    return progression->can_be_on != was_on || progression->can_be_off != was_off;
}

/* A circuit without any control has been reported as the world was read. */
static void report_barred(const Progression *progression, const Inspection *inspection,
                          const Link *link)
{
    const IsoWorld *world = progression->world;
    const IsoDevice *barrier = iso_device_across(world, link->from, link->door);
    const CircuitSet lacking =
        barrier->circuits & ~(barrier->inverted ? progression->can_be_off : progression->can_be_on);
    const IsoDevice *control = world->devices;
    while (control < world->devices + MAX_DEVICES &&
           !(iso_is_control(world, control) && control->circuits & lacking))
        control++;
    if (control == world->devices + MAX_DEVICES)
        return;
    const bool behind = progression->distances[control->room] == UNREACHED;
    report(inspection->findings, AN_ERROR,
           inspection->origins->contents[link->from][barrier->slot - ROOM_SLOT],
           "the way from '%s' to '%s' never opens: its circuit '%s' has its %s in '%s', %s",
           world->rooms[link->from].name, world->rooms[link->to].name,
           world->circuits[first_in(control->circuits)].name,
           iso_behaviour_of(world, control) == ISO_PLATE ? "plate" : "switch",
           world->rooms[control->room].name,
           behind
               ? "which cannot be reached before it does; move that to this side"
               : "and nothing on this side can be left on it; add something to push or to carry");
}

void iso_check_circuits(const IsoProfile *profile, const IsoWorld *world,
                        const Inspection *inspection)
{
    const Graph *graph = &inspection->graph;
    Place places[MAX_PLACES];
    for (size_t i = 0; i < world->spot_count; i++)
        places[i] = (Place){world->items[0], world->spots[i].room, world->spots[i].at};
    const CircuitSet first = iso_first_circuits(profile, world, places);
    for (size_t start = 0; start < graph->start_count; start++) {
        Progression progression = {.world = world, .can_be_on = first, .can_be_off = ~first};
        do
            graph_distances(graph, graph->starts[start], can_pass, &progression,
                            progression.distances);
        while (work_controls(profile, &progression));
        for (const Link *link = graph->links; link < graph->links + graph->link_count; link++)
            if (progression.distances[link->from] != UNREACHED &&
                progression.distances[link->to] == UNREACHED)
                report_barred(&progression, inspection, link);
    }
}
