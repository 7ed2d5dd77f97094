/* The `rooms` section, read: layers and listed things, and each room put together. */
#include <stdlib.h>
#include <string.h>

#include "filmation/format/read_rooms.h"
#include "filmation/rules/build.h"
#include "folder/says.h"

static const Key room_keys[] = {OWN("style"), OWN("doors"), OWN("layers"), OWN("things"),
                                OWN("order"), OWN("says"),  END_OF_KEYS};
const Key thing_keys[] = {OWN("kind"), OWN("says"), END_OF_KEYS};
static const Key listed_keys[] = {OWN("at"), END_OF_KEYS};

static void name_rooms(GridReading *grid)
{
    Reader *reader = grid->reader;
    IsoWorld *world = grid->world;
    for (const Node *entry = entry_of(reader->top, "rooms")->first; entry; entry = entry->next) {
        if (world->room_count == MAX_GRID_ROOMS) {
            complain(reader, entry->key->at, "more than the limit of %d rooms", MAX_GRID_ROOMS);
            return;
        }
        grid->entries[world->room_count] = entry;
        reader->origins.rooms[world->room_count] = entry->key->at;
        read_own_name(reader, entry, world->rooms[world->room_count++].name);
    }
}

static bool is_under_door(const RoomSettings *settings, Axis axis, const int32_t offsets[AXES])
{
    const Axis across = axis == X ? Y : X;
    for (size_t i = 0; i < settings->door_count; i++)
        if (axis_of(settings->doors[i].side) == axis &&
            direction_of(settings->doors[i].side) == sign(offsets[axis]))
            return offsets[Z] < settings->doors[i].layer * LAYER &&
                   abs(2 * offsets[across] - (settings->cells[across] - 1) * CELL) <= 2 * CELL;
    return false;
}

/* Pieces of the walls may stand up to a cell beyond the floor, and scenery may be a door's sill. */
static bool is_inside(const RoomReading *room, IsoKindId kind, const int32_t offsets[AXES])
{
    const KindSpec *spec = kind ? spec_of(room->grid->kinds, kind) : NULL;
    const bool of_walls = spec && (behaves_as(spec, "wall") || behaves_as(spec, "doorway") ||
                                   behaves_as(spec, "doorpost"));
    for (Axis axis = X; axis <= Y; axis++) {
        const int32_t beyond =
            larger(-offsets[axis], offsets[axis] - (room->settings.cells[axis] - 1) * CELL);
        const bool is_sill =
            spec && spec->behaviour->traits & SILL && is_under_door(&room->settings, axis, offsets);
        if (beyond >= CELL / 2 + (of_walls || is_sill ? CELL : 0))
            return false;
    }
    return offsets[Z] >= 0 && room->grid->kinds->format->profile->floor + offsets[Z] +
                                      height_of_lead(room->grid->kinds, kind) <=
                                  UINT8_MAX;
}

static void add_thing(RoomReading *room, const Node *name, const int32_t offsets[AXES],
                      ThingOrigin from, Position origin, const Node *map)
{
    KindTable *kinds = room->grid->kinds;
    const Placeable *placeable = read_placeable(room->grid->reader, kinds, room->grid->world, name);
    if (!placeable)
        return;
    if (!is_inside(room, placeable->kind, offsets))
        remark(room->grid->reader, AN_ERROR, origin,
               "'%s' is outside room '%s'; cells are counted from 0, so give it a column from 0 to "
               "%d (from the west), a row from 0 to %d (from the south) and a layer from 0 to %d",
               placeable->name, room->grid->world->rooms[room->index].name,
               room->settings.cells[X] - 1, room->settings.cells[Y] - 1, MAX_LAYERS - 1);
    RoomThing thing = {placeable->kind,
                       placeable->mirrored,
                       first_cell(kinds, &room->settings),
                       from,
                       .written = origin,
                       map,
                       placeable->name};
    thing.at.z += height_of_lead(kinds, thing.kind);
    for (Axis axis = X; axis < AXES; axis++)
        thing.at.on[axis] = (uint8_t)(thing.at.on[axis] + offsets[axis]);
    add_room_thing(&room->things, thing);
}

/* A sign stands for a kind, or for a map with one. */
static const Node *kind_of_sign(const Node *meaning)
{
    const Node *kind = entry_of(meaning, "kind");
    return kind ? kind : meaning;
}

const Node *meaning_of_sign(const Node *const sources[3], char sign)
{
    const Node *meaning = NULL;
    for (size_t i = 0; i < 3 && !meaning; i++)
        meaning = entry_of(entry_of(sources[i], "legend"), (const char[]){sign, '\0'});
    return meaning;
}

static void read_cell(RoomReading *room, char sign, const int32_t offsets[AXES], Position at)
{
    const Node *meaning = meaning_of_sign(room->sources, sign);
    if (meaning)
        add_thing(room, kind_of_sign(meaning), offsets, FROM_LAYERS, at,
                  meaning->type == NODE_MAP ? meaning : NULL);
    else
        complain(room->grid->reader, at, "'%c' is not in the legend; add it there, or use '%c'",
                 (uint8_t)sign < 128 ? sign : '?', EMPTY_CELL);
}

/* No room is one cell wide, so a sign that stands alone is part of a row with spaces. */
static const Node *read_row(const Node *word, LayerRow *row)
{
    const bool spaced = strlen(word->text) == 1;
    *row = (LayerRow){.at = word->at, .pitch = spaced ? 2 : 1};
    do {
        for (const char *sign = word->text; *sign; sign++, row->length++)
            if (row->length < MAX_SIDE)
                row->signs[row->length] = *sign;
        word = word->next;
    } while (spaced && word && strlen(word->text) == 1 && word->at.line == row->at.line &&
             word->at.column == row->at.column + row->pitch * row->length);
    return word;
}

static bool gather_layers(Reader *reader, Node *node, LayerRows *layers)
{
    size_t first = 0;
    size_t layer = 0;
    uint32_t line = 0; /* of the last row */
    for (const Node *word = words_of(&reader->tree, node); word;) {
        if (line && word->at.line > line + 1)
            first = layers->count;
        layer = word->at.line == line ? layer + 1 : first;
        line = word->at.line;
        if (layer == MAX_LAYERS || layers->heights[layer] == MAX_SIDE)
            return complain(reader, word->at, "a room has at most %d layers of %d rows", MAX_LAYERS,
                            MAX_SIDE);
        word = read_row(word, &layers->rows[layer][layers->heights[layer]++]);
        layers->count = layer + 1 > layers->count ? layer + 1 : layers->count;
    }
    return layers->count;
}

static void read_layer(RoomReading *room, const LayerRows *layers, int32_t layer)
{
    Reader *reader = room->grid->reader;
    const uint8_t *cells = room->settings.cells;
    if (layers->heights[layer] != cells[Y]) {
        complain(reader, layers->rows[layer][0].at, "this layer has %zu rows, and the room has %d",
                 layers->heights[layer], cells[Y]);
        return;
    }
    for (int32_t y = cells[Y] - 1; y >= 0; y--) {
        const LayerRow *row = &layers->rows[layer][cells[Y] - 1 - y];
        if (row->length != cells[X]) {
            complain(reader, row->at,
                     "this row has %u cells, and the room has %d; use '%c' for "
                     "an empty one",
                     row->length, cells[X], EMPTY_CELL);
            continue;
        }
        for (int32_t x = 0; x < cells[X]; x++)
            if (row->signs[x] != EMPTY_CELL)
                read_cell(room, row->signs[x], (const int32_t[]){x * CELL, y * CELL, layer * LAYER},
                          (Position){row->at.file, row->at.line,
                                     row->at.column + row->pitch * (uint32_t)x});
    }
}

static void read_layers(RoomReading *room, Node *node)
{
    Reader *reader = room->grid->reader;
    LayerRows *layers = &room->layers;
    if (!expect_block(reader, node) || !gather_layers(reader, node, layers))
        return;
    if (!entry_of(room->sources[0], "size")) {
        const int32_t columns = smaller((int32_t)layers->rows[0][0].length, MAX_SIDE);
        room->settings.cells[X] = (uint8_t)larger(columns, 2);
        room->settings.cells[Y] = (uint8_t)larger((int32_t)layers->heights[0], 2);
    }
    for (size_t layer = 0; layer < layers->count; layer++)
        read_layer(room, layers, (int32_t)layer);
}

static void read_thing(RoomReading *room, Node *item, ThingOrigin from)
{
    Reader *reader = room->grid->reader;
    const Node *map = item->type == NODE_MAP ? item : NULL;
    check_keys(reader, map,
               (const Key *const[]){thing_keys, listed_keys, circuit_keys, route_keys, NULL});
    const Node *name = map ? entry_of(map, "kind") : words_of(&reader->tree, item);
    const Node *word = name && !map ? name->next : words_of(&reader->tree, entry_of(map, "at"));
    int32_t offsets[AXES] = {0};
    const size_t errors = reader->findings->errors;
    const bool whole = read_offsets(reader, word, offsets);
    if (reader->findings->errors > errors)
        return;
    if (!name || !whole)
        complain(reader, item->at,
                 "expected a kind, its column, its row and its layer, as in "
                 "`- crate 3.5 0 1` or `- {kind: crate, at: [3.5, 0, 1]}`");
    else
        add_thing(room, name, offsets, from, item->at, map);
}

static void read_things(RoomReading *room, Node *list, ThingOrigin from)
{
    for (Node *item = items_of(&room->grid->reader->tree, list); item; item = item->next)
        read_thing(room, item, from);
}

/* The nearest of `walls` and `wall-pieces` counts. */
static void read_walls(RoomReading *room)
{
    for (size_t i = 0; i < COUNT(room->sources); i++) {
        Node *pieces = entry_of(room->sources[i], "wall-pieces");
        const Node *walls = entry_of(room->sources[i], "walls");
        if (pieces) {
            remark_on_key(room->grid->reader, room->sources[i], "walls",
                          !walls || is_inherited(walls), "without `wall-pieces`");
            room->has_wall_pieces = true;
            read_things(room, pieces, FROM_WALLS);
            return;
        }
        if (walls)
            break;
    }
    put_up_walls(room->grid->kinds, &room->settings, &room->things);
}

static void add_spot(const RoomReading *room, const RoomThing *thing)
{
    IsoWorld *world = room->grid->world;
    Reader *reader = room->grid->reader;
    if (world->spot_count == MAX_PLACES) {
        complain(reader, thing->written, "more than the limit of %d %ss", MAX_PLACES,
                 room->grid->kinds->format->item);
        return;
    }
    static const char *const UNFIT[] = {"says", "circuit", "inverted", "path", "to"};
    for (size_t i = 0; i < COUNT(UNFIT); i++)
        remark_on_key(reader, thing->map, UNFIT[i], false, "for what stays in its room");
    reader->origins.loose[world->spot_count] = thing->written;
    world->spots[world->spot_count++] = (Spot){room->index, thing->at, thing->kind};
}

static void furnish(const RoomReading *room, const RoomThings *all, Position doors)
{
    const GridReading *grid = room->grid;
    Reader *reader = grid->reader;
    const size_t limit = grid->kinds->format->profile->slots - (size_t)ROOM_SLOT;
    size_t slots = all->beyond;
    for (const RoomThing *one = all->list; one < all->list + all->count; one++) {
        if (!one->kind || is_loose(grid->kinds, one->kind)) {
            add_spot(room, one);
            continue;
        }
        const Prefab prefab = prefab_of(grid->kinds, one->kind, one->mirrored);
        const Position origin = one->written.file ? one->written : doors;
        Error error;
        slots += prefab.count;
        if (slots > limit)
            continue;
        if (!iso_place(grid->world, room->index, &prefab, one->at, &error))
            complain(reader, origin, "%s", error.text);
        read_says(reader, one->map,
                  (Speech){.room = (uint16_t)(room->index + 1),
                           .identity = (uint32_t)(ROOM_SLOT + slots - prefab.count)});
        IsoDevice device = {.room = room->index,
                            .slot = (uint8_t)(ROOM_SLOT + slots - prefab.count),
                            .part = prefab.parts[0]};
        device.part.at = one->at;
        read_device(grid->devices, &room->settings, device, one);
        for (size_t slot = slots - prefab.count; slot < slots; slot++)
            reader->origins.contents[room->index][slot] = origin;
    }
    if (slots > limit)
        complain(reader, reader->origins.rooms[room->index],
                 "room '%s' has %zu things, with its doorposts and walls, and the limit is %zu; "
                 "remove %zu",
                 grid->world->rooms[room->index].name, slots, limit, slots - limit);
}

static void check_legend(Reader *reader, const Node *source)
{
    for (const Node *entry = entries_of(reader, entry_of(source, "legend")); entry;
         entry = entry->next) {
        if (entry->type == NODE_MAP)
            check_keys(reader, entry,
                       (const Key *const[]){thing_keys, circuit_keys, route_keys, NULL});
        if (strlen(entry->key->text) != 1 || *entry->key->text == EMPTY_CELL)
            complain(reader, entry->key->at, "a legend's key is one ASCII sign other than '%c'",
                     EMPTY_CELL);
    }
}

/* A sign that is in use has been reported by now, as an error. */
static void remark_on_legend(const GridReading *grid, const Node *source)
{
    Reader *reader = grid->reader;
    const Names names = placeable_names(grid->kinds);
    if (!reader->checking || reader->findings->errors > reader->spoilers)
        return;
    for (const Node *entry = entries_of(reader, entry_of(source, "legend")); entry;
         entry = entry->next) {
        const char *name = kind_of_sign(entry)->text;
        if (!is_inherited(entry) && find_name(names, name) < 0 && !spare_kind_for(reader, name))
            remark(reader, A_WARNING, entry->at,
                   "the sign '%s' stands for '%.40s', which is no kind that a room can name; mend "
                   "or remove it",
                   entry->key->text, name);
    }
}

static void read_settings(const GridReading *grid, const Node *source, RoomSettings *settings)
{
    read_known_keys(grid->reader, source, setting_keys, settings);
    read_known_keys(grid->reader, source, grid->kinds->format->room_keys, settings);
}

static RoomReading gather_room(const GridReading *grid, uint8_t index, RoomSettings usual)
{
    Reader *reader = grid->reader;
    const IsoFormat *format = grid->kinds->format;
    const Node *entry = grid->entries[index];
    RoomReading room = {.grid = grid,
                        .index = index,
                        .sources = {entry, style_of(reader, entry), reader->top},
                        .settings = usual};
    check_keys(reader, entry,
               (const Key *const[]){setting_keys, format->room_keys, room_keys, NULL});
    check_legend(reader, entry);
    read_settings(grid, room.sources[1], &room.settings);
    read_settings(grid, entry, &room.settings);
    read_room_doors(&room, entry_of(entry, "doors"));
    read_layers(&room, entry_of(entry, "layers"));
    read_things(&room, entry_of(entry, "things"), FROM_LIST);
    put_up_doors(grid->kinds, &room.settings, &room.things);
    put_up_gates(&room);
    read_walls(&room);
    return room;
}

static void read_room(const GridReading *grid, uint8_t index, RoomSettings usual)
{
    const IsoFormat *format = grid->kinds->format;
    const Node *entry = grid->entries[index];
    const Node *doors = entry_of(entry, "doors");
    const RoomReading room = gather_room(grid, index, usual);
    IsoRoom *built = &grid->world->rooms[index];
    for (Axis axis = X; axis <= Y; axis++)
        built->half[axis] = (uint8_t)(room.settings.cells[axis] * CELL / 2);
    built->floor = format->profile->floor;
    built->ink = room.settings.ink;
    built->drops_wait = room.settings.drops_wait;
    built->high_hops = room.settings.high_hops;
    RoomThings all = {0};
    put_things_in_order(&room, entry_of(entry, "order"), &all);
    furnish(&room, &all, doors ? doors->at : entry->key->at);
}

void read_iso_rooms(Reader *reader, KindTable *kinds, IsoWorld *world)
{
    DeviceReading devices = {.reader = reader, .kinds = kinds, .world = world};
    GridReading grid = {.reader = reader, .kinds = kinds, .world = world, .devices = &devices};
    name_rooms(&grid);
    read_grid(reader, world, grid.on_grid);
    check_legend(reader, reader->top);
    for (const Node *style = entries_of(reader, entry_of(reader->top, "styles")); style;
         style = style->next) {
        check_keys(reader, style,
                   (const Key *const[]){setting_keys, kinds->format->room_keys, NULL});
        check_legend(reader, style);
    }
    RoomSettings usual = usual_settings(kinds);
    read_settings(&grid, reader->top, &usual);
    for (size_t room = 0; room < world->room_count; room++)
        read_room(&grid, (uint8_t)room, usual);
    join_devices(&devices);
    read_deal_order(reader, world);
    remark_on_legend(&grid, reader->top);
    for (size_t room = 0; room < world->room_count; room++) {
        remark_on_legend(&grid, grid.entries[room]);
        remark_on_legend(&grid, style_of(reader, grid.entries[room]));
    }
}

static GridReading grid_as_read(Reader *reader, KindTable *kinds, IsoWorld *world)
{
    GridReading grid = {.reader = reader, .kinds = kinds, .world = world};
    size_t room = 0;
    for (const Node *entry = entry_of(reader->top, "rooms")->first; entry; entry = entry->next) {
        grid.on_grid[room] = true;
        grid.entries[room++] = entry;
    }
    return grid;
}

void read_written_room(Reader *reader, KindTable *kinds, IsoWorld *world, uint8_t index,
                       WrittenRoom *written)
{
    const GridReading grid = grid_as_read(reader, kinds, world);
    RoomSettings usual = usual_settings(kinds);
    read_settings(&grid, reader->top, &usual);
    const RoomReading room = gather_room(&grid, index, usual);
    *written = (WrittenRoom){.settings = room.settings, .layers = room.layers};
    memcpy(written->sources, room.sources, sizeof room.sources);
    put_things_in_order(&room, entry_of(grid.entries[index], "order"), &written->things);
}

RoomSettings read_written_doors(Reader *reader, KindTable *kinds, IsoWorld *world, uint8_t index)
{
    const GridReading grid = grid_as_read(reader, kinds, world);
    RoomReading room = {.grid = &grid, .index = index, .settings.sill = FIRST_FREE_KIND};
    read_room_doors(&room, entry_of(grid.entries[index], "doors"));
    return room.settings;
}
