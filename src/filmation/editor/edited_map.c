#include "filmation/editor/edited_map.h"

#include <stdio.h>
#include <string.h>

#include "filmation/editor/edited_room.h"
#include "filmation/rules/devices.h"

int32_t room_on_square(const EditedMap *map, int32_t column, int32_t row)
{
    for (const MappedRoom *room = map->rooms; room < map->rooms + map->count; room++)
        if (*room->name && (room->column - column) % GRID_SIDE == 0 &&
            (room->row - row) % GRID_SIDE == 0)
            return (int32_t)(room - map->rooms);
    return -1;
}

int32_t room_beyond(const EditedMap *map, uint32_t room, Facing side)
{
    return room_on_square(map, map->rooms[room].column + step_along(side, X),
                          map->rooms[room].row + step_along(side, Y));
}

const EditedDoor *door_in_wall(const MappedRoom *room, Facing side)
{
    for (size_t i = 0; i < room->door_count; i++)
        if (room->doors[i].side == side)
            return &room->doors[i];
    return NULL;
}

static void set_door(MappedRoom *room, Facing side, bool wanted)
{
    EditedDoor *door = (EditedDoor *)door_in_wall(room, side);
    if (wanted && !door)
        room->doors[room->door_count++] = (EditedDoor){.side = (uint8_t)side, .was = -1};
    else if (!wanted && door)
        memmove(door, door + 1, (size_t)(room->doors + --room->door_count - door) * sizeof *door);
}

static void set_both_doors(EditedMap *map, uint32_t room, Facing side, bool wanted)
{
    const int32_t beyond = room_beyond(map, room, side);
    set_door(&map->rooms[room], side, wanted && beyond >= 0);
    if (beyond >= 0)
        set_door(&map->rooms[beyond], turned(side, 2), wanted);
}

static EditedMap *begin_change(WrittenWorld *world)
{
    world->next_map = world->map;
    return &world->next_map;
}

void join_rooms(WrittenWorld *world, uint32_t room, Facing side, bool joined)
{
    EditedMap *map = begin_change(world);
    const MappedRoom *own = &map->rooms[room];
    char name[NAME_SIZE];
    if (joined && room_beyond(map, room, side) < 0) {
        add_mapped_room(world, room, own->column + step_along(side, X),
                        own->row + step_along(side, Y), name);
        return;
    }
    set_both_doors(map, room, side, joined);
    change_map(world, room);
    name_edit(world->editor, false, "%s the %s door of %s", joined ? "Add" : "Remove",
              FACING_NAMES[side], own->name);
}

void change_door(WrittenWorld *world, uint32_t room, const EditedDoor *door)
{
    *(EditedDoor *)door_in_wall(&begin_change(world)->rooms[room], door->side) = *door;
    change_map(world, room);
}

/* Returns the neighbour, or -1 if there is none. */
static int32_t join_to_one(EditedMap *map, uint32_t room, uint32_t near)
{
    int32_t chosen = -1;
    for (Facing side = WEST; side < FACINGS; side++) {
        const int32_t beyond = room_beyond(map, room, side);
        chosen = beyond == (int32_t)near || (beyond >= 0 && chosen < 0) ? (int32_t)side : chosen;
    }
    if (chosen < 0)
        return -1;
    set_both_doors(map, room, (Facing)chosen, true);
    return room_beyond(map, room, (Facing)chosen);
}

/* Without a style, it has the next colour that is light enough for a room. */
static YamlText entry_like(const WrittenWorld *world, uint32_t model)
{
    const IsoRoom *room = &world->loaded->rooms[model];
    const char *style =
        document_text(world->editor->document, YAML_PATH("rooms", room->name, "style"));
    YamlText yaml = {""};
    yaml_add(&yaml, *style ? "style: " : "colour: ");
    yaml_add_text(&yaml, *style ? style : INK_NAMES[room->ink < WHITE ? room->ink + 1 : MAGENTA]);
    yaml_add(&yaml, "\n");
    return yaml;
}

static bool fits_grid(WrittenWorld *world)
{
    EditedMap *map = &world->next_map;
    int32_t low[2] = {GRID_SIDE, GRID_SIDE};
    int32_t high[2] = {0};
    for (const MappedRoom *room = map->rooms; room < map->rooms + map->count; room++) {
        for (Axis axis = X; axis <= Y; axis++) {
            low[axis] = smaller(low[axis], axis == X ? room->column : room->row);
            high[axis] = larger(high[axis], axis == X ? room->column : room->row);
        }
    }
    for (Axis axis = X; axis <= Y; axis++) {
        if (high[axis] - low[axis] >= GRID_SIDE) {
            editor_complain(world->editor, "The map is at most 16 rooms each way.");
            return false;
        }
        map->shift[axis] = low[axis] < 0 ? -low[axis] : smaller(GRID_SIDE - 1 - high[axis], 0);
    }
    return true;
}

void add_mapped_room(WrittenWorld *world, uint32_t near, int32_t column, int32_t row,
                     char name[NAME_SIZE])
{
    EditedMap *map = begin_change(world);
    const uint32_t room = (uint32_t)map->count;
    name[0] = '\0';
    if (room == MAX_GRID_ROOMS) {
        editor_complain(world->editor, "The map is full.");
        return;
    }
    MappedRoom added = {.column = column, .row = row};
    free_name(NAMES_IN("room", map->rooms, map->count), "room", added.name);
    map->rooms[map->count++] = added;
    if (!fits_grid(world))
        return;
    const int32_t model = join_to_one(map, room, near);
    document_set_yaml(world->editor->document, YAML_PATH("rooms", added.name),
                      entry_like(world, model < 0 ? near : (uint32_t)model).text);
    change_map(world, room);
    name_edit(world->editor, false, "Add %s", added.name);
    memcpy(name, added.name, NAME_SIZE);
}

static void take_off_map(EditedMap *map, uint32_t room)
{
    for (Facing side = WEST; side < FACINGS; side++) {
        const int32_t beyond = room_beyond(map, room, side);
        if (beyond >= 0)
            set_door(&map->rooms[beyond], turned(side, 2), false);
    }
}

/* It keeps each door that has a room behind it, and is not left without any. */
static void join_as_before(const EditedMap *before, EditedMap *map, uint32_t room)
{
    for (Facing side = WEST; side < FACINGS; side++)
        set_both_doors(map, room, side, door_in_wall(&before->rooms[room], side));
    if (!map->rooms[room].door_count)
        join_to_one(map, room, room);
}

void move_mapped_room(WrittenWorld *world, uint32_t room, int32_t column, int32_t row)
{
    EditedMap *map = begin_change(world);
    MappedRoom *moved = &map->rooms[room];
    const int32_t other = room_on_square(map, column, row);
    if (other == (int32_t)room)
        return;
    take_off_map(map, room);
    if (other >= 0) {
        map->rooms[other].column = moved->column;
        map->rooms[other].row = moved->row;
    }
    moved->column = column;
    moved->row = row;
    if (!fits_grid(world))
        return;
    if (other >= 0)
        join_as_before(&world->map, map, (uint32_t)other);
    join_as_before(&world->map, map, room);
    change_map(world, room);
    name_edit(world->editor, false, "Move %s", moved->name);
}

static void replace_in_lists(Document *document, const char *name, const char *by)
{
    replace_in_list(document, YAML_PATH("start"), name, by, 0);
    replace_in_list(document, YAML_PATH("deal-order"), name, by, 0);
}

void rename_mapped_room(WrittenWorld *world, const char *by)
{
    Editor *editor = world->editor;
    memcpy(begin_change(world)->rooms[editor->room].name, by, NAME_SIZE);
    change_map(world, editor->room);
    replace_in_lists(editor->document, editor->room_name, by);
    replace_under_key(editor->document, "to", editor->room_name, by);
    rename_room_entry(editor, by);
}

/* What a deleted room leaves behind it in the others. */
typedef struct {
    const IsoWorld *world;
    const char *name;
    CircuitSet circuits; /* that nothing sets any more */
} LooseEnds;

static void unwire(CircuitNames *wiring, const LooseEnds *ends)
{
    for (CircuitSet left = ends->circuits; left; left &= left - 1)
        set_circuit(wiring, ends->world->circuits[first_in(left)].name, false);
}

static bool tie_off(EditedRoom *room, const void *any)
{
    const LooseEnds *ends = any;
    for (EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        unwire(&thing->wiring, ends);
        if (same_word(thing->to, ends->name))
            thing->to[0] = '\0';
    }
    return true;
}

void delete_mapped_room(WrittenWorld *world, uint32_t room)
{
    Document *document = world->editor->document;
    EditedMap *map = begin_change(world);
    LooseEnds ends = {world->loaded, world->map.rooms[room].name,
                      iso_circuits_in(world->loaded, room, ISO_CONTROLS)};
    if (!can_spare_a_room(world->editor))
        return;
    for (uint32_t other = 0; other < map->count; other++)
        ends.circuits &= ~(other == room ? 0 : iso_circuits_in(world->loaded, other, ISO_CONTROLS));
    for (uint32_t other = 0; other < map->count; other++) {
        for (size_t i = 0; i < map->rooms[other].door_count; i++)
            unwire(&map->rooms[other].doors[i].wiring, &ends);
        if (other != room && world->loaded->rooms[other].device_count)
            change_other_room(world, other, tie_off, &ends);
    }
    take_off_map(map, room);
    map->rooms[room].name[0] = '\0';
    change_map(world, room);
    replace_in_lists(document, ends.name, NULL);
    remove_room_entry(world->editor, ends.name);
}
