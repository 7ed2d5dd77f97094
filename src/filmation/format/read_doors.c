/* A room's `doors`, read, and their gates. */
#include <ctype.h>

#include "filmation/format/read_rooms.h"

static const Key door_keys[] = {OWN("wall"), END_OF_KEYS};

/* A door is its wall and its layer, or a map with those as its `wall`. */
static const Node *words_of_door(Tree *tree, Node *door)
{
    return words_of(tree, door->type == NODE_MAP ? entry_of(door, "wall") : door);
}

static bool names_door(Reader *reader, Node *doors, Facing side)
{
    for (Node *item = items_of(&reader->tree, doors); item; item = item->next)
        for (const Node *word = words_of_door(&reader->tree, item); word; word = word->next)
            if (same_word(word->text, FACING_NAMES[side]))
                return true;
    return false;
}

/* A room that says nothing has a door to each neighbour that does not refuse one. */
static void assume_doors(RoomReading *room)
{
    const GridReading *grid = room->grid;
    for (int32_t i = 0; i < FACINGS && grid->on_grid[room->index]; i++) {
        const Facing side = turned(NORTH, i);
        const int32_t beyond = iso_neighbour(grid->world, room->index, side);
        Node *theirs = beyond < 0 ? NULL : entry_of(grid->entries[beyond], "doors");
        if (beyond >= 0 && (!theirs || names_door(grid->reader, theirs, turned(side, 2))))
            room->settings.doors[room->settings.door_count++].side = (uint8_t)side;
    }
}

static void read_door_word(RoomReading *room, const Node *word)
{
    Reader *reader = room->grid->reader;
    RoomSettings *settings = &room->settings;
    int32_t layer = 0;
    if (isdigit((uint8_t)*word->text) && settings->door_count) {
        if (settings->doors[settings->door_count - 1].layer)
            remark(reader, A_WARNING, word->at,
                   "a door has one layer, and only this last one counts; remove the other");
        read_number(reader, word, 0, MAX_SIDE, &layer);
        settings->doors[settings->door_count - 1].layer = (uint8_t)layer;
        if (layer && !settings->sill)
            complain(reader, word->at, "a raised door stands on a `sill`; name a kind for it");
        return;
    }
    const int32_t side =
        read_name(reader, word, NAMES_FROM("wall", FACING_NAMES, sizeof(char *), FACINGS));
    for (size_t i = 0; i < settings->door_count; i++) {
        if (settings->doors[i].side == side) {
            complain(reader, word->at, "a wall has only one door; remove this one");
            return;
        }
    }
    if (side >= 0)
        settings->doors[settings->door_count++].side = (uint8_t)side;
}

void read_room_doors(RoomReading *room, Node *doors)
{
    Tree *tree = &room->grid->reader->tree;
    if (!doors)
        assume_doors(room);
    for (Node *item = items_of(tree, doors); item; item = item->next) {
        const size_t before = room->settings.door_count;
        for (const Node *word = words_of_door(tree, item); word; word = word->next)
            read_door_word(room, word);
        if (item->type != NODE_MAP)
            continue;
        if (!entry_of(item, "wall") || !entry_of(item, "circuit"))
            complain(room->grid->reader, item->at,
                     "expected a wall, or a wall and a circuit, as in `doors: [west, {wall: east, "
                     "circuit: pumps}]`");
        else
            check_keys(room->grid->reader, item,
                       (const Key *const[]){door_keys, thing_keys, circuit_keys, NULL});
        for (size_t door = before; door < room->settings.door_count; door++)
            room->settings.doors[door].map = item;
    }
}

static void put_up_gate(RoomReading *room, size_t door)
{
    const GridReading *grid = room->grid;
    const Node *map = room->settings.doors[door].map;
    const KindSpec *first = first_kind(grid->kinds, "gate");
    const Node usual = {.text = first ? first->name : "gate", .at = map->at};
    const Node *name = entry_of(map, "kind") ? entry_of(map, "kind") : &usual;
    const Placeable *gate = read_placeable(grid->reader, grid->kinds, grid->world, name);
    if (gate && grid->world->kinds[gate->kind].behaviour != ISO_GATE)
        complain(grid->reader, name->at,
                 "'%s' is not a gate; give a kind the behaviour 'gate', and name that as this "
                 "door's `kind`",
                 name->text);
    else if (gate)
        add_room_thing(&room->things,
                       (RoomThing){gate->kind, axis_of(room->settings.doors[door].side) == Y,
                                   place_of_gate(grid->kinds, &room->settings, door), FROM_LIST,
                                   .written = map->at, map});
}

void put_up_gates(RoomReading *room)
{
    for (size_t door = 0; door < room->settings.door_count; door++)
        if (room->settings.doors[door].map)
            put_up_gate(room, door);
}
