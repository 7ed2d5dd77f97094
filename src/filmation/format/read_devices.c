#include "filmation/format/read_devices.h"

#include "filmation/rules/devices.h"

const Key circuit_keys[] = {
    OWN("circuit"), {"inverted", AS_FLAG, AT(IsoDevice, inverted)}, END_OF_KEYS};
const Key route_keys[] = {OWN("path"), OWN("to"), END_OF_KEYS};

bool read_offsets(Reader *reader, const Node *word, int32_t offsets[AXES])
{
    Axis axis = X;
    for (; word && axis < AXES; axis++, word = word->next)
        read_measure(reader, word, axis == Z ? LAYER : CELL, CELL, &offsets[axis]);
    return axis >= Z && !word;
}

static Names circuit_names(const IsoWorld *world)
{
    return NAMES_IN("circuit", world->circuits, MAX_CIRCUITS);
}

/* A circuit is made by naming it. */
static CircuitSet read_circuit(const DeviceReading *devices, Node *word)
{
    Circuit *circuits = devices->world->circuits;
    int32_t index = find_name(circuit_names(devices->world), word->text);
    for (int32_t i = 0; index < 0 && i < MAX_CIRCUITS; i++) {
        if (*circuits[i].name)
            continue;
        if (!read_own_name(devices->reader, &(Node){.key = word}, circuits[i].name))
            return 0;
        index = i;
    }
    if (index < 0)
        return complain(devices->reader, word->at,
                        "more than the limit of %d circuits; use one of the others", MAX_CIRCUITS);
    return (CircuitSet)1 << index;
}

static void read_circuits(const DeviceReading *devices, const RoomThing *thing, IsoDevice *device)
{
    Reader *reader = devices->reader;
    const KindSpec *spec = spec_of(devices->kinds, thing->kind);
    const bool is_control = is_among(spec->behaviour->id, ISO_CONTROLS);
    Node *names = entry_of(thing->map, "circuit");
    for (Node *word = words_of(&reader->tree, names); word; word = word->next)
        device->circuits |= read_circuit(devices, word);
    remark_on_key(reader, thing->map, "inverted", names && !is_control, "for what a circuit works");
    if (names && !is_control)
        read_known_keys(reader, thing->map, circuit_keys, device);
    if (names && (stage_count(spec->behaviour) || spec->behaviour->id == ISO_DOORWAY))
        complain(reader, names->at,
                 "'%s' cannot be on a circuit; put a gate or a block in its way, and that on the "
                 "circuit",
                 spec->name);
    else if (names && is_control && size_of_set(device->circuits) > 1)
        complain(reader, names->at,
                 "a %s sets one circuit; name one here, and let each thing that it works name that",
                 spec->behaviour->name);
    else if (!device->circuits && (is_control || spec->behaviour->id == ISO_GATE))
        remark(reader, is_control ? AN_ERROR : A_WARNING, thing->written,
               "'%s' is on no circuit, so it does nothing; write it as `{kind: %s, at: COLUMN ROW, "
               "circuit: NAME}`",
               spec->name, spec->name);
}

static void add_stop(const DeviceReading *devices, const RoomSettings *settings, Node *point,
                     IsoDevice *device)
{
    Reader *reader = devices->reader;
    const Point corner = first_cell(devices->kinds, settings);
    const Point last = device->stops[device->stop_count - 1];
    int32_t offsets[AXES] = {[Z] = last.z - corner.z};
    Point stop;
    bool inside = read_offsets(reader, words_of(&reader->tree, point), offsets);
    for (Axis axis = X; axis < AXES; axis++) {
        const int32_t most =
            axis == Z ? (MAX_SIDE + 1) * LAYER : (settings->cells[axis] - 1) * CELL;
        inside &= offsets[axis] >= 0 && offsets[axis] <= most;
        stop.on[axis] = (uint8_t)(corner.on[axis] + offsets[axis]);
    }
    if (!inside)
        complain(reader, point->at,
                 "a stop is a column from 0 to %d, a row from 0 to %d and perhaps a layer from 0 "
                 "to %d, as in `path: [1 0, 1 1 2]`",
                 settings->cells[X] - 1, settings->cells[Y] - 1, MAX_SIDE + 1);
    else if (device->stop_count == MAX_STOPS)
        complain(reader, point->at, "a path has at most %d stops after its start; remove the rest",
                 MAX_STOPS - 1);
    else if (memcmp(stop.on, last.on, AXES) != 0)
        device->stops[device->stop_count++] = stop;
}

/* `path: [3, 4]` is one stop, as `at: [3, 4]` is one cell. */
static void read_path(const DeviceReading *devices, const RoomSettings *settings,
                      const RoomThing *thing, IsoDevice *device)
{
    Reader *reader = devices->reader;
    const KindSpec *spec = spec_of(devices->kinds, thing->kind);
    Node *path = entry_of(thing->map, "path");
    Node *first = items_of(&reader->tree, path);
    if (!is_among(spec->behaviour->id, ISO_FOLLOWERS)) {
        if (path)
            complain(reader, path->key->at,
                     "a %s follows no path; give '%s' the behaviour platform, patroller or flier",
                     spec->behaviour->name, spec->name);
        return;
    }
    device->stops[device->stop_count++] = device->part.at;
    if (first && first->type == NODE_TEXT && !strpbrk(first->text, " ,"))
        add_stop(devices, settings, path, device);
    else
        for (Node *point = first; point; point = point->next)
            add_stop(devices, settings, point, device);
    if (memcmp(device->stops[device->stop_count - 1].on, device->part.at.on, AXES) == 0)
        device->stops[--device->stop_count] = (Point){0};
    if (!first && spec->behaviour->id != ISO_FLIER)
        remark(reader, A_WARNING, thing->written,
               "'%s' has no path, so it stands still; write it as `{kind: %s, at: 0 0, path: [3 0, "
               "3 3]}`",
               spec->name, spec->name);
}

void read_device(DeviceReading *devices, const RoomSettings *settings, IsoDevice device,
                 const RoomThing *thing)
{
    IsoWorld *world = devices->world;
    IsoRoom *room = &world->rooms[device.room];
    const bool teleports = iso_behaviour_of(world, &device) == ISO_TELEPORTER;
    read_circuits(devices, thing, &device);
    read_path(devices, settings, thing, &device);
    remark_on_key(devices->reader, thing->map, "to", teleports, "for a teleporter");
    if (!device.circuits && !device.stop_count && !teleports)
        return;
    if (devices->count == MAX_DEVICES) {
        complain(
            devices->reader, thing->written,
            "more than the limit of %d things with a circuit, a path or a teleporter; remove some",
            MAX_DEVICES);
        return;
    }
    if (!room->device_count++)
        room->first_device = (uint8_t)devices->count;
    devices->maps[devices->count] = thing->map;
    world->devices[devices->count++] = device;
}

static int32_t room_led_to(const DeviceReading *devices, size_t index)
{
    const Node *to = entry_of(devices->maps[index], "to");
    return to ? find_name(devices->reader->lexicon.rooms, to->text) : -1;
}

/* How many teleporters before this one in its room lead to the same room. */
static uint32_t rank_of(const DeviceReading *devices, size_t index)
{
    const IsoWorld *world = devices->world;
    uint32_t rank = 0;
    for (size_t i = world->rooms[world->devices[index].room].first_device; i < index; i++)
        rank += iso_behaviour_of(world, &world->devices[i]) == ISO_TELEPORTER &&
                room_led_to(devices, i) == room_led_to(devices, index);
    return rank;
}

/* The one there that leads back, pair by pair; else one that leads nowhere; else the first. */
static void join_teleporter(const DeviceReading *devices, size_t index, const Node *to)
{
    IsoWorld *world = devices->world;
    IsoDevice *teleporter = &world->devices[index];
    const int32_t room = read_name(devices->reader, to, devices->reader->lexicon.rooms);
    const uint32_t rank = rank_of(devices, index) ^ (room == teleporter->room);
    int32_t best = 0;
    for (size_t i = 0; i < devices->count; i++) {
        const IsoDevice *other = &world->devices[i];
        if (i == index || other->room != room || iso_behaviour_of(world, other) != ISO_TELEPORTER)
            continue;
        const int32_t back = room_led_to(devices, i);
        const int32_t fit =
            back == teleporter->room ? 3 + (rank_of(devices, i) == rank) : 1 + (back < 0);
        if (fit > best) {
            best = fit;
            teleporter->destination = (uint8_t)(i + 1);
        }
    }
    if (room >= 0 && !best)
        complain(devices->reader, to->at,
                 "room '%s' has no %steleporter to arrive on; put one there, which needs no `to` "
                 "of its own",
                 to->text, room == teleporter->room ? "other " : "");
}

static void check_room_limits(const DeviceReading *devices, uint32_t room)
{
    const IsoWorld *world = devices->world;
    const Position at = devices->reader->origins.rooms[room];
    if (size_of_set(iso_circuits_in(world, room, ~(EnumSet)0)) > ROOM_CIRCUITS)
        complain(
            devices->reader, at,
            "room '%s' uses more than the limit of %d circuits; let some of its things share one",
            world->rooms[room].name, ROOM_CIRCUITS);
    if (iso_count_teleporters(world, room) > ROOM_TELEPORTERS)
        complain(devices->reader, at,
                 "room '%s' has more than the limit of %d teleporters; move some to another room",
                 world->rooms[room].name, ROOM_TELEPORTERS);
}

static void report_unset(const DeviceReading *devices, size_t index, uint32_t circuit,
                         CircuitSet set)
{
    Circuit others[MAX_CIRCUITS] = {0};
    for (; set; set &= set - 1)
        others[first_in(set)] = devices->world->circuits[first_in(set)];
    const char *name = devices->world->circuits[circuit].name;
    const char *likely = closest_name(NAMES_IN("circuit", others, MAX_CIRCUITS), name);
    remark(devices->reader, AN_ERROR, entry_of(devices->maps[index], "circuit")->at,
           likely ? "no switch or plate is on the circuit '%s'; did you mean '%s'?"
                  : "no switch or plate is on the circuit '%s'; give one `circuit: %s`",
           name, likely ? likely : name);
}

/* Plates in two rooms, or a plate and a switch, would each undo what the other had done. */
static void check_control(const DeviceReading *devices, size_t index, CircuitSet obeyed)
{
    const IsoWorld *world = devices->world;
    const IsoDevice *control = &world->devices[index];
    const char *name = world->circuits[first_in(control->circuits)].name;
    const Position at = entry_of(devices->maps[index], "circuit")->at;
    for (const IsoDevice *other = world->devices; other < control; other++) {
        const uint8_t behaviour = iso_behaviour_of(world, other);
        if (iso_is_control(world, other) && other->circuits == control->circuits &&
            (behaviour != iso_behaviour_of(world, control) ||
             (behaviour == ISO_PLATE && other->room != control->room))) {
            complain(devices->reader, at,
                     "the circuit '%s' already has a %s in '%s', and can have only switches, or "
                     "plates in one room; give this another circuit. A thing can need both, as "
                     "`circuit: [%s, other]`",
                     name, behaviour == ISO_PLATE ? "plate" : "switch",
                     world->rooms[other->room].name, name);
            return;
        }
    }
    if (!(control->circuits & obeyed))
        remark(devices->reader, A_WARNING, at,
               "the circuit '%s' works nothing; give a door or a thing `circuit: %s`", name, name);
}

void join_devices(DeviceReading *devices)
{
    const IsoWorld *world = devices->world;
    CircuitSet set = 0;
    CircuitSet obeyed = 0;
    for (uint32_t room = 0; room < world->room_count; room++) {
        set |= iso_circuits_in(world, room, ISO_CONTROLS);
        obeyed |= iso_circuits_in(world, room, ~ISO_CONTROLS);
        check_room_limits(devices, room);
    }
    for (size_t i = 0; i < devices->count; i++) {
        const IsoDevice *device = &world->devices[i];
        const Node *to = entry_of(devices->maps[i], "to");
        if (to && iso_behaviour_of(world, device) == ISO_TELEPORTER)
            join_teleporter(devices, i, to);
        if (iso_is_control(world, device))
            check_control(devices, i, obeyed);
        for (CircuitSet unset = device->circuits & ~set; unset; unset &= unset - 1)
            report_unset(devices, i, first_in(unset), set);
    }
}
