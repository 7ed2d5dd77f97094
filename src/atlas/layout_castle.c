/*
 * Rooms that doors join make a wing, in which each lies beyond the wall that leads to it. Stairs
 * and trapdoors give the wings their levels, and the wings of one level stand side by side.
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/layout.h"

enum { UNPLACED = -1, OFF_CENTRE = 12 };

typedef struct {
    Layout *layout;
    int32_t wing_count;
    int16_t wings[MAX_LAID_ROOMS]; /* of each room */
    int16_t levels[MAX_LAID_ROOMS];
    bool levelled[MAX_LAID_ROOMS]; /* these two, of each wing */
} Survey;

static const Picture *picture_of(const AticWorld *world, const AticFixture *fixture)
{
    return atic_picture(world, fixture->kind, 0);
}

/* The rules know nothing of stairs, so only a shape's name can tell. */
static bool is_staircase(const AticWorld *world, AticRoomId room)
{
    char name[NAME_SIZE];
    for (size_t i = 0; i < NAME_SIZE; i++)
        name[i] = (char)tolower((uint8_t)world->shapes[world->rooms[room].shape].name[i]);
    return strstr(name, "stair") != NULL;
}

/* Stairs are seen from their head, so that has the largest door; of equals, the first. */
static bool is_foot_of_stairs(const AticWorld *world, AticDoorEnd end)
{
    if (!is_staircase(world, end.room))
        return false;
    const AticRoom *room = &world->rooms[end.room];
    const AticFixture *head = NULL;
    for (const AticFixture *door = room->fixtures; door < room->fixtures + room->fixture_count;
         door++)
        if (door->is_door &&
            (!head || picture_of(world, door)->height > picture_of(world, head)->height))
            head = door;
    return head != atic_door_end(world, end);
}

static Vector middle_of(const AticWorld *world, const AticFixture *fixture)
{
    const Picture *picture = picture_of(world, fixture);
    const bool transposed = atic_flips(fixture) & FLIP_TRANSPOSED;
    const int32_t width = transposed ? picture->height : 8 * picture->columns;
    const int32_t height = transposed ? 8 * picture->columns : picture->height;
    return (Vector){(int16_t)(fixture->at.x / 8 * 8 + width / 2),
                    (int16_t)(fixture->at.y + 1 - height / 2), 0};
}

static void add_way(Layout *layout, const AticWorld *world, AticDoorEnd near, AticDoorEnd far)
{
    const AticFixture *fixture = atic_door_end(world, near);
    const uint8_t behaviour = world->kinds[fixture->kind].behaviour;
    Way way = {
        .from = near.room,
        .to = far.room,
        .east = (int8_t)((fixture->wall == ATIC_EAST) - (fixture->wall == ATIC_WEST)),
        .south = (int8_t)((fixture->wall == ATIC_SOUTH) - (fixture->wall == ATIC_NORTH)),
        .here = middle_of(world, fixture),
        .there = middle_of(world, atic_door_end(world, far)),
        .climb = (int8_t)(is_foot_of_stairs(world, far) - is_foot_of_stairs(world, near)),
        .fixture = fixture,
    };
    way.type = way.climb ? WAY_STAIRS : WAY_DOOR;
    if (behaviour == ATIC_OPEN_TRAPDOOR || behaviour == ATIC_SHUT_TRAPDOOR) {
        way.type = WAY_TRAPDOOR;
        way.climb = -1;
    } else if (behaviour == ATIC_SECRET_PASSAGE) {
        way.type = WAY_SECRET;
        way.climb = 0;
    }
    if (behaviour != ATIC_FURNITURE)
        layout->ways[layout->way_count++] = way;
}

static Lot lot_beyond(const Layout *layout, const Way *way)
{
    const Lot from = layout->lots[way->from];
    return (Lot){0, (int16_t)(from.column + way->east), (int16_t)(from.row + way->south)};
}

static bool is_taken(const Survey *survey, int32_t wing, Lot lot)
{
    for (uint32_t i = 0; i < survey->layout->room_count; i++)
        if (survey->wings[i] == wing && survey->layout->lots[i].column == lot.column &&
            survey->layout->lots[i].row == lot.row)
            return true;
    return false;
}

/* Doors in the middle of a wall come first, and those that lead to a taken lot last. */
static const Way *next_way(const Survey *survey, int32_t wing)
{
    const Layout *layout = survey->layout;
    const Way *best = NULL;
    int32_t least = INT32_MAX;
    for (const Way *way = layout->ways; least && way < layout->ways + layout->way_count; way++) {
        if (way->type != WAY_DOOR || survey->wings[way->from] != wing ||
            survey->wings[way->to] != UNPLACED)
            continue;
        const int32_t skew = way->east ? way->here.y - way->there.y : way->here.x - way->there.x;
        const int32_t cost =
            2 * is_taken(survey, wing, lot_beyond(layout, way)) + (abs(skew) > OFF_CENTRE);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

/* Opens an empty row or column beyond a way, by moving everything there one further on. */
static void make_room(Survey *survey, int32_t wing, const Way *way)
{
    const Lot from = survey->layout->lots[way->from];
    for (uint32_t i = 0; i < survey->layout->room_count; i++) {
        Lot *lot = &survey->layout->lots[i];
        if (survey->wings[i] == wing &&
            (lot->column - from.column) * way->east + (lot->row - from.row) * way->south > 0) {
            lot->column = (int16_t)(lot->column + way->east);
            lot->row = (int16_t)(lot->row + way->south);
        }
    }
}

static void build_wing(Survey *survey, uint32_t first_room)
{
    const int16_t wing = survey->wings[first_room] = (int16_t)survey->wing_count++;
    for (const Way *way = next_way(survey, wing); way; way = next_way(survey, wing)) {
        const Lot lot = lot_beyond(survey->layout, way);
        if (is_taken(survey, wing, lot))
            make_room(survey, wing, way);
        survey->layout->lots[way->to] = lot;
        survey->wings[way->to] = wing;
    }
}

/* A trapdoor may drop past several floors, so stairs are believed first. */
static bool level_a_wing(Survey *survey)
{
    const Layout *layout = survey->layout;
    const Way *best = NULL;
    for (const Way *way = layout->ways; way < layout->ways + layout->way_count; way++)
        if (survey->levelled[survey->wings[way->from]] !=
                survey->levelled[survey->wings[way->to]] &&
            (!best || way->type < best->type))
            best = way;
    if (!best)
        return false;
    const int16_t from = survey->wings[best->from];
    const int16_t to = survey->wings[best->to];
    if (survey->levelled[from])
        survey->levels[to] = (int16_t)(survey->levels[from] + best->climb);
    else
        survey->levels[from] = (int16_t)(survey->levels[to] - best->climb);
    survey->levelled[from] = survey->levelled[to] = true;
    return true;
}

static void add_wing_to_floor(Survey *survey, int32_t wing, uint32_t floor)
{
    Layout *layout = survey->layout;
    Storey *storey = &layout->floors[floor];
    int32_t west = INT16_MAX;
    int32_t north = INT16_MAX;
    for (uint32_t i = 0; i < layout->room_count; i++) {
        if (survey->wings[i] == wing) {
            west = smaller(west, layout->lots[i].column);
            north = smaller(north, layout->lots[i].row);
        }
    }
    west -= storey->columns;
    for (uint32_t i = 0; i < layout->room_count; i++) {
        Lot *lot = &layout->lots[i];
        if (survey->wings[i] != wing)
            continue;
        *lot = (Lot){(uint8_t)floor, (int16_t)(lot->column - west), (int16_t)(lot->row - north)};
        storey->columns = (int16_t)larger(storey->columns, lot->column + 1);
        storey->rows = (int16_t)larger(storey->rows, lot->row + 1);
    }
}

void lay_out_castle(Layout *layout, const AticWorld *world)
{
    for (const AticDoor *door = world->doors; door < world->doors + world->door_count; door++)
        for (size_t end = 0; end < 2; end++)
            add_way(layout, world, door->ends[end], door->ends[!end]);
    Survey survey = {.layout = layout, .levelled = {true}};
    for (uint32_t i = 0; i < layout->room_count; i++)
        survey.wings[i] = UNPLACED;
    build_wing(&survey, world->start_room);
    for (uint32_t i = 0; i < layout->room_count; i++)
        if (survey.wings[i] == UNPLACED)
            build_wing(&survey, i);
    while (level_a_wing(&survey)) {
    }
    for (int32_t level = survey.wing_count; level >= -survey.wing_count; level--) {
        for (int32_t wing = 0; wing < survey.wing_count; wing++) {
            if (survey.levels[wing] != level)
                continue;
            if (!layout->floor_count || layout->floors[layout->floor_count - 1].level != level)
                layout->floors[layout->floor_count++].level = (int16_t)level;
            add_wing_to_floor(&survey, wing, layout->floor_count - 1);
        }
    }
}
