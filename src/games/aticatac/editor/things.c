/* From a figure to its text, and from a place on the screen to a figure. */
#include "games/aticatac/editor/things.h"

#include <string.h>

enum { MIDDLE = 4 * ATIC_PLAY_CELLS, CELL_SIDE = 8, WALL_GRIP = 4 };

CastleSort sort_of_kind(const AticWorld *world, AticKindId kind)
{
    const EnumSet sorts[CASTLE_SORTS] = {ATIC_FIXTURES & ~ATIC_FURNISHINGS, ATIC_FURNISHINGS,
                                         ATIC_ITEMS & ~ONLY(ATIC_GRAVESTONE), ATIC_MONSTERS,
                                         ONLY(ATIC_PATROLLER)};
    CastleSort sort = A_DOOR;
    while (sort < CASTLE_SORTS && !atic_is(world, kind, sorts[sort]))
        sort++;
    return sort;
}

static bool is_at(const Node *node, Position at)
{
    return node->at.file == at.file && node->at.line == at.line && node->at.column == at.column;
}

/* A lone value stands for a list of itself. */
static bool find_in_list(const Editor *editor, KeptPath list, Position at, CastleThing *thing)
{
    const Node *node = document_node(editor->document, path_to(&list, NULL).keys);
    thing->path = list;
    thing->node = node;
    if (!node || node->type != NODE_LIST)
        return node && is_at(node, at);
    size_t place = 0;
    for (node = node->first; node && !is_at(node, at); node = node->next)
        place++;
    thing->path = longer_path(list, item_key(place).text);
    thing->node = node;
    return node;
}

/* What may be in several rooms is written in any, or outside them. */
static bool find_loose(const Editor *editor, const char *key, Position at, CastleThing *thing)
{
    const AticWorld *world = edited_castle(editor);
    if (find_in_list(editor, kept_path(YAML_PATH("rooms", editor->room_name, key)), at, thing) ||
        find_in_list(editor, kept_path(YAML_PATH(key)), at, thing))
        return true;
    for (size_t room = 0; room < world->room_count; room++)
        if (find_in_list(editor, kept_path(YAML_PATH("rooms", world->rooms[room].name, key)), at,
                         thing))
            return true;
    return false;
}

void find_door_text(const Editor *editor, uint16_t door, CastleThing *thing)
{
    const AticWorld *world = edited_castle(editor);
    const AticDoorEnd near = world->doors[door].ends[0];
    const Position at = editor->view->origins->contents[near.room][near.fixture];
    thing->sort = A_DOOR;
    for (const char *const *wall = WALL_NAMES; *wall; wall++)
        if (find_in_list(
                editor, kept_path(YAML_PATH("rooms", world->rooms[near.room].name, "doors", *wall)),
                at, thing))
            return;
    thing->node = NULL;
}

static Castle castle_of(const Editor *editor)
{
    return (Castle){.world = (AticWorld *)edited_castle(editor)};
}

static bool find_fixture(const Editor *editor, uint32_t index, CastleThing *thing)
{
    const AticWorld *world = edited_castle(editor);
    const AticFixture *fixture = &world->rooms[editor->room].fixtures[index];
    const Castle castle = castle_of(editor);
    const FixtureStance stance = stance_of(&castle, (AticRoomId)editor->room, fixture);
    thing->kind = fixture->kind;
    thing->spot = (CastleSpot){stance.wall, stance.along, fixture->at};
    thing->is_far = fixture->is_door && fixture->end;
    thing->sort = FURNITURE;
    if (!fixture->is_door)
        return find_in_list(editor, kept_path(YAML_PATH("rooms", editor->room_name, "furniture")),
                            editor->view->origins->contents[editor->room][index], thing);
    find_door_text(editor, fixture->door, thing);
    return thing->node;
}

static bool find_patrol(const Editor *editor, uint32_t index, CastleThing *thing)
{
    const AticPatrol *patrol = &edited_castle(editor)->rooms[editor->room].patrols[index];
    const KeptPath list = kept_path(YAML_PATH("rooms", editor->room_name, "patrols"));
    const bool is_list =
        document_node(editor->document, path_to(&list, NULL).keys)->type == NODE_LIST;
    *thing = (CastleThing){A_PATROL,
                           patrol->kind,
                           thing->identity,
                           {ON_FLOOR, 0, patrol->path[0]},
                           .path = is_list ? longer_path(list, item_key(index).text) : list};
    thing->node = document_node(editor->document, path_to(&thing->path, NULL).keys);
    return thing->node;
}

bool find_castle_thing(const Editor *editor, uint32_t identity, CastleThing *thing)
{
    const AticWorld *world = edited_castle(editor);
    const AticRoom *room = &world->rooms[editor->room];
    const Origins *origins = editor->view->origins;
    const uint32_t item = identity - ATIC_FIRST_ITEM;
    const uint32_t monster = identity - ATIC_FIRST_CREATURE - world->crowd;
    *thing = (CastleThing){.identity = identity, .spot.wall = ON_FLOOR};
    if (identity - ATIC_FIRST_FIXTURE < room->fixture_count)
        return find_fixture(editor, identity - ATIC_FIRST_FIXTURE, thing);
    if (identity - ATIC_FIRST_PATROL < room->patrol_count)
        return find_patrol(editor, identity - ATIC_FIRST_PATROL, thing);
    if (item >= world->item_count && monster >= world->monster_count)
        return false;
    const bool is_item = item < world->item_count;
    thing->sort = is_item ? AN_ITEM : A_MONSTER;
    thing->kind = is_item ? world->items[item].kind : world->monsters[monster].kind;
    thing->spot.at = is_item ? world->items[item].at : world->monsters[monster].at;
    return find_loose(editor, is_item ? "items" : "monsters",
                      is_item ? origins->loose[item] : origins->monsters[monster], thing);
}

static int32_t snapped(float value, int32_t step)
{
    return step * pixel_from(value / (float)step);
}

static uint8_t on_play_area(int32_t value, int32_t least, int32_t most)
{
    return (uint8_t)larger(smaller(value, most), least);
}

/* The wall that a place is on or nearest to; or ON_FLOOR, if it is well inside and `may_stand`. */
static uint8_t wall_near(const AticShape *shape, Dot from_middle, bool may_stand)
{
    const float beyond[] = {
        -from_middle.y - (float)shape->half_height, from_middle.x - (float)shape->half_width,
        from_middle.y - (float)shape->half_height, -from_middle.x - (float)shape->half_width};
    uint8_t wall = ATIC_NORTH;
    for (size_t other = ATIC_EAST; other < COUNT(beyond); other++)
        wall = beyond[other] > beyond[wall] ? (uint8_t)other : wall;
    return may_stand && beyond[wall] < CELL_SIDE + WALL_GRIP ? ON_FLOOR : wall;
}

CastleSpot spot_for(const Editor *editor, AticKindId kind, Dot middle, int32_t only_wall)
{
    const AticWorld *world = edited_castle(editor);
    const AticShape *shape = &world->shapes[world->rooms[editor->room].shape];
    const Picture *picture = atic_picture(world, kind, 0);
    const Dot off = {middle.x - MIDDLE, middle.y - MIDDLE};
    const Dot corner = {middle.x - (float)(4 * picture->columns),
                        middle.y + (float)picture->height / 2};
    if (!atic_is(world, kind, ATIC_FIXTURES))
        return (CastleSpot){
            ON_FLOOR,
            0,
            {on_play_area(snapped(corner.x, 2), 0, 2 * MIDDLE - 16),
             on_play_area(snapped(corner.y - 1, 2), picture->height, 2 * MIDDLE - 1)}};
    uint8_t wall = wall_near(shape, off, !atic_is(world, kind, ATIC_WALL_DOORS));
    if (atic_is(world, kind, ATIC_TRAPDOORS | ONLY(ATIC_TELEPORTER) | ONLY(ATIC_PLATE)))
        wall = ON_FLOOR;
    wall = only_wall < 0 ? wall : (uint8_t)only_wall;
    if (wall == ON_FLOOR)
        return (CastleSpot){
            ON_FLOOR,
            0,
            {on_play_area(snapped(corner.x, CELL_SIDE), 0, 2 * MIDDLE - 8 * picture->columns),
             on_play_area(snapped(corner.y, CELL_SIDE) - 1, (picture->height - 1) | 7,
                          2 * MIDDLE - 1)}};
    const bool sideways = atic_is_side_wall(wall);
    const int32_t reach = larger((sideways ? shape->half_height : shape->half_width) + CELL_SIDE -
                                     4 * picture->columns,
                                 0) /
                          CELL_SIDE * CELL_SIDE;
    const int32_t along =
        larger(smaller(snapped(sideways ? off.y : off.x, CELL_SIDE), reach), -reach);
    const Castle castle = castle_of(editor);
    const FixtureStance stance = {kind, wall, (int8_t)along};
    return (CastleSpot){wall, stance.along,
                        usual_fixture(&castle, (AticRoomId)editor->room, stance, false).at};
}

Figure *add_castle_figure(const Editor *editor, Scene *scene, AticKindId id, CastleSpot spot)
{
    const AticWorld *world = edited_castle(editor);
    const AticKind *kind = &world->kinds[id];
    const bool fixed = atic_is(world, id, ATIC_FIXTURES);
    const uint8_t own_hue = kind->colour_count ? kind->colours[0] & INK : WHITE;
    const AticFixture fixture = {.wall = spot.wall % ON_FLOOR,
                                 .mirrored = atic_is_side_wall(spot.wall)};
    const uint32_t count = scene->figure_count;
    scene_add(scene,
              (Figure){.name = kind->name,
                       .kind = id,
                       .role = atic_role(world, id),
                       .at = {spot.at.x, spot.at.y, 0},
                       .bottom = 1,
                       .flips = atic_flips(&fixture),
                       .hue = fixed ? scene->hue : own_hue,
                       .steady_hue = fixed ? scene->hue : own_hue,
                       .cells = fixed ? kind->cells : NULL},
              &world->gallery, atic_picture(world, id, 0));
    return scene->figure_count > count ? &scene->figures[count] : NULL;
}

Names kinds_that_are(const AticWorld *world, EnumSet behaviours, NameList *list)
{
    list->count = 0;
    for (size_t id = 1; id <= world->kind_count; id++)
        if (atic_is(world, (AticKindId)id, behaviours))
            list->names[list->count++] = world->kinds[id].name;
    return NAMES_FROM("kind", list->names, sizeof(char *), list->count);
}
