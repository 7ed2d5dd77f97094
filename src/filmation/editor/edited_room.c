#include "filmation/editor/edited_room.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "filmation/rules/devices.h"

uint8_t thing_behaviour(const WrittenWorld *world, const EditedThing *thing)
{
    return world->iso->kinds[thing->kind].behaviour;
}

bool is_loose_thing(const WrittenWorld *world, const EditedThing *thing)
{
    return !thing->kind || is_loose(world->kinds, thing->kind);
}

bool takes_wiring(const WrittenWorld *world, const EditedThing *thing)
{
    return !is_loose_thing(world, thing) && thing_behaviour(world, thing) != ISO_DOORWAY &&
           !stage_count(spec_of(world->kinds, thing->kind)->behaviour);
}

static void measure_thing(const WrittenWorld *world, EditedThing *thing)
{
    Part part = {.size = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}}};
    if (!is_loose_thing(world, thing))
        part = part_of(world->kinds, thing->kind, thing->mirrored);
    for (Axis axis = X; axis < AXES; axis++)
        thing->size[axis] = part.size.on[axis];
    thing->size[Z] += height_of_lead(world->kinds, thing->kind);
    thing->solid = !part.ghost;
}

bool set_thing_kind(const WrittenWorld *world, EditedThing *thing, const char *name)
{
    const int32_t found = find_name(placeable_names(world->kinds), name);
    if (found < 0)
        return false;
    const Placeable *placeable = &world->kinds->placeables[found];
    memcpy(thing->name, placeable->name, sizeof thing->name);
    thing->kind = placeable->kind;
    thing->mirrored = placeable->mirrored;
    measure_thing(world, thing);
    if (!takes_wiring(world, thing))
        thing->wiring = (CircuitNames){0};
    if (!is_among(thing_behaviour(world, thing), ISO_FOLLOWERS))
        thing->stop_count = 0;
    if (thing_behaviour(world, thing) != ISO_TELEPORTER)
        thing->to[0] = '\0';
    return true;
}

static void read_stops(const WrittenWorld *world, const EditedRoom *room, const RoomThing *written,
                       EditedThing *thing)
{
    const Point corner = first_cell(world->kinds, &room->written.settings);
    const IsoDevices devices = iso_devices_in(world->loaded, room->index);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        if (device->part.kind != written->kind || !device->stop_count ||
            memcmp(device->part.at.on, written->at.on, AXES) != 0)
            continue;
        thing->stop_count = device->stop_count - 1U;
        for (size_t i = 0; i < thing->stop_count; i++)
            for (Axis axis = X; axis < AXES; axis++)
                thing->stops[i][axis] = device->stops[i + 1].on[axis] - corner.on[axis];
    }
}

static EditedThing read_edited_thing(WrittenWorld *world, const EditedRoom *room,
                                     const RoomThing *written)
{
    const Point corner = first_cell(world->kinds, &room->written.settings);
    const Node *to = entry_of(written->map, "to");
    EditedThing thing = {.wiring = wiring_of(world, written->map),
                         .says = spoken_lines_of(entry_of(written->map, "says")),
                         .kind = written->kind,
                         .mirrored = written->mirrored,
                         .is_fixed = written->from < FROM_LAYERS || !written->name,
                         .from = written->from,
                         .in_order = written->in_order};
    (void)snprintf(thing.name, sizeof thing.name, "%s", written->name ? written->name : "");
    (void)snprintf(thing.to, sizeof thing.to, "%s", to ? to->text : "");
    for (Axis axis = X; axis < AXES; axis++)
        thing.at[axis] = written->at.on[axis] - corner.on[axis];
    thing.at[Z] -= height_of_lead(world->kinds, thing.kind);
    measure_thing(world, &thing);
    read_stops(world, room, written, &thing);
    if (thing.from == FROM_LAYERS)
        thing.sign =
            room->written.layers.rows[thing.at[Z] / LAYER][room->cells[Y] - 1 - thing.at[Y] / CELL]
                .signs[thing.at[X] / CELL];
    return thing;
}

void read_edited_room(WrittenWorld *world, uint32_t index, EditedRoom *room)
{
    room->index = (uint8_t)index;
    read_written_room(&world->reader, world->kinds, world->iso, room->index, &room->written);
    memcpy(room->cells, room->written.settings.cells, sizeof room->cells);
    room->keeps_order = entry_of(room->written.sources[0], "order");
    room->count = room->written.things.count;
    int32_t listed = 0;
    for (size_t i = 0; i < room->count; i++) {
        EditedThing *thing = &room->things[i];
        *thing = read_edited_thing(world, room, &room->written.things.list[i]);
        thing->was = (int32_t)i;
        thing->item = thing->from == FROM_LIST && !thing->is_fixed ? listed++ : -1;
    }
}

int32_t facing_in_name(const char *name)
{
    const char *last = strrchr(name, '-');
    return last ? find_name(NAMES_FROM("way", FACING_NAMES, sizeof(char *), FACINGS), last + 1)
                : -1;
}

size_t slots_taken(const WrittenWorld *world, const EditedRoom *room)
{
    size_t slots = 0;
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++)
        if (!is_loose_thing(world, thing))
            slots += prefab_of(world->kinds, thing->kind, thing->mirrored).count;
    return slots;
}

size_t slots_of_room(const WrittenWorld *world)
{
    return world->kinds->format->profile->slots - (size_t)ROOM_SLOT;
}

static void add_measure(YamlText *words, int32_t units, int32_t scale)
{
    char number[NAME_SIZE];
    int decimals = 0;
    do
        (void)snprintf(number, sizeof number, "%.*f", decimals++, (double)units / scale);
    while (lround(strtod(number, NULL) * scale) != units);
    yaml_add(words, "%s%s", *words->text ? " " : "", number);
}

YamlText cell_words(const int32_t at[AXES])
{
    YamlText words = {""};
    for (Axis axis = X; axis < AXES; axis++)
        add_measure(&words, at[axis], axis == Z ? LAYER : CELL);
    return words;
}
