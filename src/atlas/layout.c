#include "atlas/layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "alien8/rules.h"

/* The grid wraps, so the plan begins after its widest run of empty columns, or rows. */
static int32_t first_line(const Alien8World *world, Axis axis)
{
    bool used[SHIP_SIDE] = {0};
    for (const ShipRoom *room = world->rooms; room < world->rooms + world->room_count; room++)
        used[axis == X ? room->column : room->row] = true;
    int32_t first = 0;
    int32_t widest = 0;
    for (int32_t line = 0; line < SHIP_SIDE; line++) {
        int32_t gap = 0;
        while (used[line] && !used[(line + SHIP_SIDE - 1 - gap) % SHIP_SIDE])
            gap++;
        if (gap > widest) {
            widest = gap;
            first = line;
        }
    }
    return first;
}

/* The middle of the doorway in a wall, if there is one. */
static bool find_doorway(const Alien8World *world, uint32_t room, Facing side, Vector *middle)
{
    enum { POST_TO_MIDDLE = 13 };
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = a8_room_parts(world, room, parts);
    for (const Part *post = parts; post < parts + count; post++) {
        if (world->kinds[post->kind].behaviour != A8_DOORWAY ||
            a8_doorway_side(post->at, post->mirrored) != side)
            continue;
        *middle =
            (Vector){(int16_t)(post->at.x - (post->mirrored ? POST_TO_MIDDLE : 0)),
                     (int16_t)(post->at.y + (post->mirrored ? 0 : POST_TO_MIDDLE)), post->at.z};
        return true;
    }
    return false;
}

static void add_doorway_way(Layout *layout, const Alien8World *world, uint32_t room, Facing side)
{
    Way way = {.from = (uint8_t)room,
               .east = (int8_t)((side == EAST) - (side == WEST)),
               .south = (int8_t)((side == SOUTH) - (side == NORTH))};
    const int32_t beyond = a8_neighbour(world, room, side);
    if (beyond < 0 || !find_doorway(world, room, side, &way.here))
        return;
    way.to = (uint8_t)beyond;
    if (!find_doorway(world, way.to, turned(side, 2), &way.there))
        way.there =
            (Vector){(int16_t)(way.east ? 2 * ROOM_CENTRE - way.here.x : way.here.x),
                     (int16_t)(way.south ? 2 * ROOM_CENTRE - way.here.y : way.here.y), way.here.z};
    layout->ways[layout->way_count++] = way;
}

static void lay_out_ship(Layout *layout, const Alien8World *world)
{
    const int32_t west = first_line(world, X);
    const int32_t south = first_line(world, Y);
    Storey *deck = &layout->floors[layout->floor_count++];
    layout->isometric = true;
    for (uint32_t i = 0; i < world->room_count; i++) {
        Lot *lot = &layout->lots[i];
        lot->column = (int16_t)((world->rooms[i].column + SHIP_SIDE - west) % SHIP_SIDE);
        lot->row = (int16_t)((world->rooms[i].row + SHIP_SIDE - south) % SHIP_SIDE);
        deck->columns = (int16_t)larger(deck->columns, lot->column + 1);
        deck->rows = (int16_t)larger(deck->rows, lot->row + 1);
        for (Facing side = WEST; side < FACINGS; side++)
            add_doorway_way(layout, world, i, side);
    }
    for (uint32_t i = 0; i < world->room_count; i++)
        layout->lots[i].row = (int16_t)(deck->rows - 1 - layout->lots[i].row);
}

void lay_out(Layout *layout, const World *world)
{
    memset(layout, 0, sizeof *layout);
    layout->room_count = world->rules->room_count(world->data);
    if (world->rules == &alien8_rules)
        lay_out_ship(layout, (const Alien8World *)world->data);
    else
        lay_out_castle(layout, (const AticWorld *)world->data);
}

void name_floor(const Layout *layout, uint32_t floor, char name[NAME_SIZE])
{
    const int32_t level = layout->floors[floor].level;
    if (level)
        (void)snprintf(name, NAME_SIZE, "%s %d", level > 0 ? "Floor" : "Cellar", abs(level));
    else
        (void)snprintf(name, NAME_SIZE, "Ground floor");
}

bool is_direct(const Layout *layout, const Way *way)
{
    const Lot from = layout->lots[way->from];
    const Lot to = layout->lots[way->to];
    const int32_t east = to.column - from.column;
    const int32_t south = to.row - from.row;
    const int32_t ahead = east * way->east + south * way->south;
    const int32_t aside = abs(east * way->south + south * way->east);
    if (from.floor != to.floor || way->type == WAY_TRAPDOOR || ahead < 1)
        return false;
    if (aside || way->type == WAY_SECRET)
        return aside <= 1 && ahead == 1;
    for (const Lot *lot = layout->lots; lot < layout->lots + layout->room_count; lot++)
        for (int32_t step = 1; step < ahead; step++)
            if (lot->floor == from.floor && lot->column == from.column + step * way->east &&
                lot->row == from.row + step * way->south)
                return false;
    return true;
}
