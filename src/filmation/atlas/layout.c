/* An isometric world is one floor, on its own grid. */
#include "filmation/atlas/atlas.h"
#include "filmation/rules/scene.h"

/* The grid wraps, so the plan begins after its widest run of empty columns, or rows. */
static int32_t first_line(const IsoWorld *world, Axis axis)
{
    bool used[GRID_SIDE] = {0};
    for (const IsoRoom *room = world->rooms; room < world->rooms + world->room_count; room++)
        used[axis == X ? room->column : room->row] = true;
    int32_t first = 0;
    int32_t widest = 0;
    for (int32_t line = 0; line < GRID_SIDE; line++) {
        int32_t gap = 0;
        while (used[line] && !used[(line + GRID_SIDE - 1 - gap) % GRID_SIDE])
            gap++;
        if (gap > widest) {
            widest = gap;
            first = line;
        }
    }
    return first;
}

/* In the room's scene, which has its floor at one height in every game. */
static Vector in_scene(const IsoWorld *world, uint32_t room, Point at)
{
    return (Vector){at.x, at.y, (int16_t)(at.z - world->rooms[room].floor + SCENE_FLOOR)};
}

static Vector middle_of_doorway(const IsoWorld *world, const Link *link)
{
    Part parts[MAX_ROOM_THINGS];
    iso_room_parts(world, link->from, parts);
    const Part *post = &parts[link->door];
    return in_scene(world, link->from, iso_doorway_middle(post->at, post->mirrored));
}

static void find_teleporters(const IsoWorld *world, Passage *passage)
{
    const IsoDevice *teleporter = iso_device_at(world, passage->from, passage->door);
    passage->type = BY_TELEPORTER;
    passage->here = in_scene(world, passage->from, teleporter->part.at);
    passage->there = in_scene(world, passage->to, iso_destination_of(world, teleporter)->part.at);
}

/* Without a doorway to come back by, a passage ends opposite its beginning. */
static void find_ends(const IsoWorld *world, const Graph *graph, const Link *link, Passage *passage)
{
    const Vector here = passage->here = middle_of_doorway(world, link);
    passage->there =
        (Vector){(int16_t)(passage->east ? 2 * ROOM_CENTRE - here.x : here.x),
                 (int16_t)(passage->south ? 2 * ROOM_CENTRE - here.y : here.y), here.z};
    for (size_t i = graph->first[link->to]; i < graph->first[link->to + 1]; i++)
        if (graph->links[i].way == (link->way + 2) % FACINGS)
            passage->there = middle_of_doorway(world, &graph->links[i]);
}

void iso_lay_out(const void *any_world, const Graph *graph, Layout *layout)
{
    const IsoWorld *world = any_world;
    const int32_t west = first_line(world, X);
    const int32_t south = first_line(world, Y);
    Storey *floor = &layout->floors[layout->floor_count++];
    layout->isometric = true;
    for (uint32_t i = 0; i < world->room_count; i++) {
        Lot *lot = &layout->lots[i];
        lot->column = (int16_t)((world->rooms[i].column + GRID_SIDE - west) % GRID_SIDE);
        lot->row = (int16_t)((world->rooms[i].row + GRID_SIDE - south) % GRID_SIDE);
        floor->columns = (int16_t)larger(floor->columns, lot->column + 1);
        floor->rows = (int16_t)larger(floor->rows, lot->row + 1);
    }
    for (uint32_t i = 0; i < graph->link_count; i++) {
        if (graph->links[i].way == WAY_TELEPORTER)
            find_teleporters(world, &layout->passages[i]);
        else
            find_ends(world, graph, &graph->links[i], &layout->passages[i]);
    }
    for (uint32_t i = 0; i < world->room_count; i++)
        layout->lots[i].row = (int16_t)(floor->rows - 1 - layout->lots[i].row);
}

uint8_t iso_lock(const IsoProfile *profile, const IsoWorld *world, const IsoState *state,
                 const Passage *passage)
{
    const IsoDevice *device = iso_device_across(world, passage->from, passage->door);
    return device && !iso_is_powered(device, state->circuits)
               ? iso_hue_of(profile, world, device->part.kind, TAN)
               : BLACK;
}
