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
    int16_t wings[MAX_GRAPH_ROOMS]; /* of each room */
    int16_t levels[MAX_GRAPH_ROOMS];
    bool levelled[MAX_GRAPH_ROOMS]; /* these two, of each wing */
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

static void describe(const AticWorld *world, const Link *link, Passage *passage)
{
    const AticDoorEnd near = {link->from, link->door};
    passage->fixture = atic_door_end(world, near);
    const AticDoorEnd far = atic_far_end(world, passage->fixture);
    passage->here = middle_of(world, passage->fixture);
    passage->there = middle_of(world, atic_door_end(world, far));
    if (link->way == WAY_DOWN) {
        passage->type = BY_TRAPDOOR;
        passage->climb = -1;
    } else if (link->hero) {
        passage->type = BY_SECRET;
    } else {
        passage->climb = (int8_t)(is_foot_of_stairs(world, far) - is_foot_of_stairs(world, near));
        passage->type = passage->climb ? BY_STAIRS : BY_DOOR;
    }
}

static Lot lot_beyond(const Layout *layout, const Passage *passage)
{
    const Lot from = layout->lots[passage->from];
    return (Lot){0, (int16_t)(from.column + passage->east), (int16_t)(from.row + passage->south)};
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
static const Passage *next_passage(const Survey *survey, int32_t wing)
{
    const Layout *layout = survey->layout;
    const Passage *best = NULL;
    int32_t least = INT32_MAX;
    for (const Passage *passage = layout->passages;
         least && passage < layout->passages + layout->passage_count; passage++) {
        if (passage->type != BY_DOOR || survey->wings[passage->from] != wing ||
            survey->wings[passage->to] != UNPLACED)
            continue;
        const int32_t skew =
            passage->east ? passage->here.y - passage->there.y : passage->here.x - passage->there.x;
        const int32_t cost =
            2 * is_taken(survey, wing, lot_beyond(layout, passage)) + (abs(skew) > OFF_CENTRE);
        if (cost < least) {
            least = cost;
            best = passage;
        }
    }
    return best;
}

/* Opens an empty row or column beyond a passage, by moving everything there one further on. */
static void make_room(Survey *survey, int32_t wing, const Passage *passage)
{
    const Lot from = survey->layout->lots[passage->from];
    for (uint32_t i = 0; i < survey->layout->room_count; i++) {
        Lot *lot = &survey->layout->lots[i];
        if (survey->wings[i] == wing &&
            (lot->column - from.column) * passage->east + (lot->row - from.row) * passage->south >
                0) {
            lot->column = (int16_t)(lot->column + passage->east);
            lot->row = (int16_t)(lot->row + passage->south);
        }
    }
}

static void build_wing(Survey *survey, uint32_t first_room)
{
    const int16_t wing = survey->wings[first_room] = (int16_t)survey->wing_count++;
    for (const Passage *passage = next_passage(survey, wing); passage;
         passage = next_passage(survey, wing)) {
        const Lot lot = lot_beyond(survey->layout, passage);
        if (is_taken(survey, wing, lot))
            make_room(survey, wing, passage);
        survey->layout->lots[passage->to] = lot;
        survey->wings[passage->to] = wing;
    }
}

/* A trapdoor may drop past several floors, so stairs are believed first. */
static bool level_a_wing(Survey *survey)
{
    const Layout *layout = survey->layout;
    const Passage *best = NULL;
    for (const Passage *passage = layout->passages;
         passage < layout->passages + layout->passage_count; passage++)
        if (survey->levelled[survey->wings[passage->from]] !=
                survey->levelled[survey->wings[passage->to]] &&
            (!best || passage->type < best->type))
            best = passage;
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

void lay_out_castle(Layout *layout, const Graph *graph, const AticWorld *world)
{
    for (uint32_t i = 0; i < graph->link_count; i++)
        describe(world, &graph->links[i], &layout->passages[i]);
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
