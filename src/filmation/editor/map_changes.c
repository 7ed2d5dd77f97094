/* From an edited copy of the map to changes in `map` and in the rooms' `doors`. */
#include <stdio.h>
#include <string.h>

#include "filmation/editor/edited_map.h"
#include "filmation/editor/list_changes.h"

/* The `map` as it is written. Rows count from the south. */
typedef struct {
    int32_t rows, columns;
    const char *lines[GRID_SIDE];
    int32_t widths[GRID_SIDE]; /* from each column to the next */
} MapSpacing;

static MapSpacing map_spacing(WrittenWorld *world)
{
    Node *map = entry_of(world->reader.top, "map");
    const Node *first = words_of(&world->reader.tree, map);
    MapSpacing spacing = {0};
    for (const Node *word = first; word; word = word->next)
        spacing.rows += !word->next || word->next->at.line != word->at.line;
    int32_t row = spacing.rows - 1;
    int32_t column = 0;
    for (const Node *word = first; word; word = word->next) {
        const bool goes_on = word->next && word->next->at.line == word->at.line;
        if (!column && row < GRID_SIDE)
            spacing.lines[row] = line_of_text(map->text, word->at.line - map->at.line);
        if (goes_on && column < GRID_SIDE)
            spacing.widths[column] = (int32_t)(word->next->at.column - word->at.column);
        spacing.columns = larger(spacing.columns, column + 1);
        column = goes_on ? column + 1 : 0;
        row -= !goes_on;
    }
    return spacing;
}

typedef struct {
    const char *names[GRID_SIDE][GRID_SIDE];
    int32_t rows, columns;
} NameGrid;

static NameGrid names_on_grid(const EditedMap *map, const MapSpacing *spacing)
{
    NameGrid grid = {.rows = smaller(spacing->rows + map->shift[Y], GRID_SIDE),
                     .columns = smaller(spacing->columns + map->shift[X], GRID_SIDE)};
    for (size_t square = 0; square < MAX_GRID_ROOMS; square++)
        grid.names[square / GRID_SIDE][square % GRID_SIDE] = ".";
    for (const MappedRoom *room = map->rooms; room < map->rooms + map->count; room++) {
        if (!*room->name)
            continue;
        grid.names[room->row + map->shift[Y]][room->column + map->shift[X]] = room->name;
        grid.rows = larger(grid.rows, room->row + map->shift[Y] + 1);
        grid.columns = larger(grid.columns, room->column + map->shift[X] + 1);
    }
    return grid;
}

/* Whether a row of `before`, which may be none, has the same names in its first columns. */
static bool is_same_row(const NameGrid *before, int32_t was, const NameGrid *after, int32_t row)
{
    bool same = was >= 0 && was < before->rows;
    for (int32_t column = 0; same && column < GRID_SIDE; column++)
        same = strcmp(before->names[was][column], after->names[row][column]) == 0;
    return same;
}

/* Gives each column room for its names. True if that moves any column. */
static bool widen_columns(const NameGrid *grid, MapSpacing *spacing, const bool changed[GRID_SIDE])
{
    bool moved = grid->columns != spacing->columns;
    for (int32_t column = 0; column + 1 < grid->columns; column++) {
        const int32_t width = smaller(spacing->widths[column], 2 * NAME_SIZE);
        spacing->widths[column] = width;
        for (int32_t row = 0; row < grid->rows; row++) {
            const int32_t length = (int32_t)strlen(grid->names[row][column]);
            moved |= length >= width && changed[row];
            if (length >= spacing->widths[column])
                spacing->widths[column] = length + 2;
        }
    }
    return moved;
}

static void change_grid(WrittenWorld *world)
{
    enum { LINE_SIZE = 2 * NAME_SIZE * GRID_SIDE + 1 };
    const int32_t *shift = world->next_map.shift;
    MapSpacing spacing = map_spacing(world);
    const NameGrid before = names_on_grid(&world->map, &spacing);
    const NameGrid after = names_on_grid(&world->next_map, &spacing);
    bool changed[GRID_SIDE] = {0};
    bool any = false;
    for (int32_t row = 0; row < after.rows; row++)
        any |= changed[row] = !is_same_row(&before, row - shift[Y], &after, row);
    if (!any || (!spacing.rows && world->next_map.count == 1))
        return;
    const bool afresh = widen_columns(&after, &spacing, changed) || !spacing.rows;
    char text[GRID_SIDE * (LINE_SIZE + 1) + 1];
    char *end = text;
    for (int32_t row = after.rows; row--;) {
        const char *kept = afresh || changed[row] ? NULL : spacing.lines[row - shift[Y]];
        if (kept)
            end += smaller(snprintf(end, LINE_SIZE, "%.*s", (int)strcspn(kept, "\n"), kept),
                           LINE_SIZE - 1);
        for (int32_t column = 0; !kept && column < after.columns; column++)
            end += snprintf(end, 2 * NAME_SIZE + 1, "%-*s",
                            column + 1 < after.columns ? spacing.widths[column] : 0,
                            after.names[row][column]);
        *end++ = '\n';
    }
    *end = '\0';
    document_set(world->editor->document, YAML_PATH("map"), text);
}

static void describe_door(const void *any, ItemYaml *item)
{
    const EditedDoor *door = any;
    yaml_add(&item->words, door->layer ? "%s %d" : "%s", FACING_NAMES[door->side], door->layer);
    *add_item_key(item, "wall") = item->words;
    add_wiring_keys(item, &door->wiring);
    item->needs_map = has_item_keys(item, 1);
    *add_item_key(item, "kind") = yaml_of_texts((Names){"kind", door->gate, 0, 1, false});
}

/* Whether a room that says nothing of its doors would get these. */
static bool has_usual_doors(const EditedMap *map, uint32_t room, const bool *lists_doors)
{
    for (Facing side = WEST; side < FACINGS; side++) {
        const EditedDoor *door = door_in_wall(&map->rooms[room], side);
        const int32_t beyond = room_beyond(map, room, side);
        const bool usual = beyond >= 0 && (!lists_doors[beyond] ||
                                           door_in_wall(&map->rooms[beyond], turned(side, 2)));
        if (usual != (door != NULL) ||
            (door && (door->layer || *yaml_of_texts(circuits_of(&door->wiring)).text)))
            return false;
    }
    return true;
}

static void change_doors(WrittenWorld *world, uint32_t index, bool *lists_doors)
{
    const MappedRoom *before = &world->map.rooms[index];
    const MappedRoom *room = &world->next_map.rooms[index];
    const bool is_new = index >= world->map.count;
    if (!*room->name ||
        (!lists_doors[index] && has_usual_doors(&world->next_map, index, lists_doors)))
        return;
    ListChange list = {is_new ? room->name : before->name,
                       "doors",
                       describe_door,
                       !lists_doors[index],
                       is_new ? 0 : before->door_count,
                       .count = room->door_count};
    for (size_t i = 0; i < room->door_count; i++)
        list.items[i] = (ListedItem){
            room->doors[i].was, &before->doors[larger(room->doors[i].was, 0)], &room->doors[i]};
    change_list(world->editor->document, &list);
    lists_doors[index] = true;
}

void change_map(WrittenWorld *world, uint32_t first)
{
    bool lists_doors[MAX_GRID_ROOMS] = {0};
    size_t count = 0;
    for (const Node *room = entry_of(world->reader.top, "rooms")->first; room; room = room->next)
        lists_doors[count++] = entry_of(room, "doors");
    change_grid(world);
    change_doors(world, first, lists_doors);
    for (uint32_t room = 0; room < world->next_map.count; room++)
        if (room != first)
            change_doors(world, room, lists_doors);
}
