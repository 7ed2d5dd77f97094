/* The edited room as a Scene, and what is under the pointer in it. */
#include <math.h>
#include <string.h>

#include "filmation/editor/edited_map.h"
#include "filmation/editor/room_tab.h"
#include "filmation/rules/build.h"
#include "filmation/rules/scene.h"
#include "view/cutout.h"
#include "view/isometric.h"

static const Surface SCREEN = {.scale = 1};

static Point corner_of(const RoomTab *tab)
{
    return first_cell(tab->world.kinds, &tab->room.written.settings);
}

Dot dot_of_place(const RoomTab *tab, const int32_t at[AXES])
{
    const Point corner = corner_of(tab);
    return project_dot(&SCREEN, (float)(corner.x + at[X]), (float)(corner.y + at[Y]),
                       (float)(SCENE_FLOOR + at[Z]));
}

/* The things go into a scratch room of the same number, from which the game makes its scene. */
static void set_out_things(RoomTab *tab, const EditedThing *things, size_t count)
{
    Editor *editor = tab->world.editor;
    IsoWorld *iso = tab->world.iso;
    const uint8_t index = tab->room.index;
    State state = editor->game.state;
    ((IsoState *)&state)->phase = ISO_START_TUNE; /* in play, its own items would show */
    uint8_t part_owners[MAX_ROOM_THINGS];
    uint8_t place_owners[MAX_PLACES];
    uint32_t parts = 0;
    iso->rooms[index].count = iso->rooms[index].device_count = iso->spot_count = 0;
    memset(iso->prefabs, 0, sizeof iso->prefabs);
    for (const EditedThing *thing = things; thing < things + count; thing++) {
        Point at = corner_of(tab);
        at.z += height_of_lead(tab->world.kinds, thing->kind);
        for (Axis axis = X; axis < AXES; axis++)
            at.on[axis] = (uint8_t)(at.on[axis] + thing->at[axis]);
        if (tab->above == ABOVE_HIDDEN && is_out_of_reach(tab, thing))
            continue;
        if (is_loose_thing(&tab->world, thing)) {
            ((IsoState *)&state)->places[iso->spot_count] =
                (Place){thing->kind ? thing->kind : iso->items[0], index, at};
            place_owners[iso->spot_count++] = (uint8_t)(thing - things);
            continue;
        }
        const Prefab prefab = prefab_of(tab->world.kinds, thing->kind, thing->mirrored);
        Error error;
        if (parts + prefab.count <= MAX_ROOM_THINGS && iso_place(iso, index, &prefab, at, &error)) {
            memset(part_owners + parts, (int)(thing - things), prefab.count);
            parts += prefab.count;
        }
    }
    editor_world(editor)->rules->room_scene(iso, &state, index, &editor->scene);
    for (uint32_t i = 0; i < editor->scene.figure_count; i++) {
        Figure *figure = &editor->scene.figures[i];
        tab->owners[i] = figure->identity < parts ? part_owners[figure->identity]
                                                  : place_owners[figure->identity - parts];
        /* A place may be dealt any item. */
        figure->ghostly =
            !things[tab->owners[i]].kind || is_out_of_reach(tab, &things[tab->owners[i]]);
    }
    editor->scene.dark = false;
}

void set_out_room(RoomTab *tab, const EditedRoom *room)
{
    set_out_things(tab, room->things, room->count);
}

static const char *const GROUPS[] = {"Items",   "Scenery",   "Moving", "Devices",
                                     "Dangers", "Creatures", "Walls"};

static const char *group_of(const WrittenWorld *world, const EditedThing *thing)
{
    const IsoProfile *profile = world->kinds->format->profile;
    const IsoKind *kind = &world->iso->kinds[thing->kind];
    const Role role = iso_role_of(profile, kind);
    const KindSpec *spec = spec_of(world->kinds, thing->kind);
    if (is_loose_thing(world, thing) || profile->conducts[kind->behaviour].mark == MARK_GOAL)
        return GROUPS[0];
    if (behaves_as(spec, "wall") || behaves_as(spec, "doorway") || behaves_as(spec, "doorpost"))
        return GROUPS[6];
    if (role == ROLE_HAZARD || role == ROLE_CREATURE)
        return GROUPS[4 + (role == ROLE_CREATURE)];
    if (kind->behaviour >= ISO_FLIER)
        return GROUPS[3];
    return GROUPS[1 + (role != ROLE_SCENERY)];
}

/* The ways that a thing faces are had by turning it, and the frames of a loop by name. */
static bool is_in_palette(const KindTable *kinds, const Placeable *placeable)
{
    const KindSpec *spec = spec_of(kinds, placeable->kind);
    const bool is_one =
        spec->behaviour->traits & (LOOPS | AIMED) || facing_in_name(placeable->name) >= 0;
    for (const Placeable *other = kinds->placeables; is_one && other < placeable; other++)
        if (other->kind && spec_of(kinds, other->kind) == spec)
            return false;
    return !placeable->mirrored || is_one;
}

static void add_to_palette(RoomTab *tab, const EditedThing *thing, const char *group)
{
    const Scene *scene = &tab->world.editor->scene;
    PaletteEntry *entry = &tab->entries[tab->entry_count++];
    *entry =
        (PaletteEntry){.group = group,
                       .help = thing->kind ? spec_of(tab->world.kinds, thing->kind)->behaviour->name
                                           : "a place, to which each game deals an item"};
    memcpy(entry->name, thing->name, sizeof thing->name);
    set_out_things(tab, thing, 1);
    entry->part_count = (uint32_t)smaller((int32_t)scene->figure_count, MAX_PALETTE_PARTS);
    const bool upper_first = scene->figures[0].mark != MARK_GOAL;
    for (uint32_t i = 0; i < entry->part_count; i++) {
        Figure *part = &entry->parts[i];
        *part = scene->figures[upper_first ? entry->part_count - 1 - i : i];
        part->bottom = (int16_t)(part->bottom - part->at.z);
    }
}

void fill_palette(RoomTab *tab)
{
    const KindTable *kinds = tab->world.kinds;
    tab->entry_count = 0;
    for (size_t group = 0; group < COUNT(GROUPS); group++) {
        for (size_t i = 0; i < kinds->placeable_count && tab->entry_count < COUNT(tab->entries);
             i++) {
            EditedThing thing = {.kind = kinds->placeables[i].kind};
            if (group_of(&tab->world, &thing) == GROUPS[group] &&
                is_in_palette(kinds, &kinds->placeables[i]) &&
                set_thing_kind(&tab->world, &thing, kinds->placeables[i].name))
                add_to_palette(tab, &thing, GROUPS[group]);
        }
    }
}

/* Where the line of sight through a dot meets the floor. Each unit up is one south-east. */
static Dot floor_under(const RoomTab *tab, Dot dot)
{
    const Dot origin = dot_of_place(tab, (const int32_t[AXES]){0});
    const float sum = dot.x - origin.x;
    const float difference = 2 * (dot.y - origin.y);
    return (Dot){(sum + difference) / 2, (sum - difference) / 2};
}

/* The greatest height at which that line is within a thing's box, or -1. */
static float height_of_hit(const EditedThing *thing, Dot floor)
{
    const float east = (float)thing->at[X] - floor.x;
    const float south = floor.y - (float)thing->at[Y];
    const float half_x = (float)larger(thing->size[X], 2);
    const float half_y = (float)larger(thing->size[Y], 2);
    const float low = fmaxf(fmaxf(east - half_x, south - half_y), (float)thing->at[Z]);
    const float high =
        fminf(fminf(east + half_x, south + half_y), (float)(thing->at[Z] + thing->size[Z]));
    return low <= high ? high : -1;
}

static const EditedThing *nearest_box(const RoomTab *tab, Dot dot, float *height)
{
    const EditedRoom *room = &tab->room;
    const EditedThing *nearest = NULL;
    *height = -1;
    for (const EditedThing *thing = room->things; thing < room->things + room->count; thing++) {
        const float hit = height_of_hit(thing, floor_under(tab, dot));
        if (hit > *height && !thing->is_fixed && !is_out_of_reach(tab, thing)) {
            nearest = thing;
            *height = hit;
        }
    }
    return nearest;
}

int32_t door_of_thing(const RoomTab *tab, const EditedThing *thing)
{
    if (!thing || !thing->is_fixed || thing->from == FROM_WALLS)
        return -1;
    for (Facing side = WEST; side < FACINGS; side++) {
        const Axis axis = axis_of(side);
        const int32_t middle = (tab->room.cells[axis] - 1) * CELL / 2;
        if ((thing->at[axis] - middle) * direction_of(side) >= middle + CELL / 2)
            return (int32_t)side;
    }
    return -1;
}

static bool shows_at(const Figure *figure, Dot dot)
{
    const Dot foot = project_dot(&SCREEN, figure->at.x, figure->at.y, figure->at.z);
    const int32_t x = (int32_t)floorf(dot.x - foot.x) - figure->left;
    const int32_t y = (int32_t)floorf(dot.y - foot.y) - figure->bottom + figure_height(figure);
    if (x < 0 || x >= figure_width(figure) || y < 0 || y >= figure_height(figure))
        return false;
    Cutout cutout;
    cut_out(figure, &cutout);
    return cutout.body[y + cutout.margin] & LEFTMOST >> (x + cutout.margin);
}

/* By its picture; or failing any, by its box. */
EditedThing *thing_under(RoomTab *tab, Dot dot)
{
    const Scene *scene = &tab->world.editor->scene;
    const uint32_t count = (uint32_t)smaller((int32_t)scene->figure_count, MAX_SOLIDS);
    Cuboid solids[MAX_SOLIDS] = {0};
    uint8_t order[MAX_SOLIDS];
    for (uint32_t i = 0; i < count; i++)
        solids[i] = solid_of(scene->figures[i].box, position_of(scene->figures[i].at));
    order_by_depth(solids, count, order);
    for (uint32_t i = count; i--;) {
        EditedThing *thing = &tab->room.things[tab->owners[order[i]]];
        if ((!thing->is_fixed || door_of_thing(tab, thing) >= 0) && !is_out_of_reach(tab, thing) &&
            shows_at(&scene->figures[order[i]], dot))
            return thing;
    }
    float height = 0;
    return (EditedThing *)nearest_box(tab, dot, &height);
}

void cell_under(const RoomTab *tab, Dot dot, int32_t height, int32_t at[AXES])
{
    const int32_t step = tab->half_cells ? CELL / 2 : CELL;
    const Dot floor = floor_under(tab, dot);
    at[X] = step * pixel_from((floor.x + (float)height) / (float)step);
    at[Y] = step * pixel_from((floor.y - (float)height) / (float)step);
    at[Z] = height;
}

bool place_under(const RoomTab *tab, Dot dot, int32_t at[AXES])
{
    float height = 0;
    const EditedThing *below = tab->world.editor->ui.ctrl ? NULL : nearest_box(tab, dot, &height);
    const int32_t top = below ? below->at[Z] + below->size[Z] : 0;
    if (below && below->solid && height >= (float)top && top > tab->layer * LAYER) {
        const int32_t step = tab->half_cells ? LAYER / 2 : LAYER;
        cell_under(tab, dot, top, at);
        if (!tab->half_cells && below->size[X] <= CELL / 2 && below->size[Y] <= CELL / 2)
            memcpy(at, below->at, sizeof below->at);
        at[Z] = (top + step - 1) / step * step;
        return true;
    }
    cell_under(tab, dot, tab->layer * LAYER, at);
    return at[X] >= 0 && at[X] <= (tab->room.cells[X] - 1) * CELL && at[Y] >= 0 &&
           at[Y] <= (tab->room.cells[Y] - 1) * CELL;
}
