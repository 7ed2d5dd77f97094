/*
 * Rooms that doors join make a wing, in which each lies beyond the wall that leads to it. Stairs
 * and trapdoors give the wings their levels, and the wings of one level stand side by side.
 */
#include <stdlib.h>

#include "games/aticatac/atlas/atlas.h"

enum { UNPLACED = -1, OFF_CENTRE = 12, MIDDLE = SCREEN_HEIGHT / 2, TAPER = 2 };

typedef struct {
    Layout *layout;
    int32_t wing_count;
    int16_t wings[MAX_GRAPH_ROOMS]; /* of each room */
    int16_t levels[MAX_GRAPH_ROOMS];
    bool levelled[MAX_GRAPH_ROOMS]; /* these two, of each wing */
} WingSurvey;

/* Seen from above, a flight narrows towards its foot. */
static bool narrows_towards(const AticShape *shape, AticWall wall)
{
    const bool upright = wall == ATIC_NORTH || wall == ATIC_SOUTH;
    const bool at_low_end = wall == ATIC_NORTH || wall == ATIC_WEST;
    int32_t widths[2] = {0};
    int32_t counts[2] = {0};
    for (const AticPlace *at = shape->vertices; at < shape->vertices + shape->vertex_count; at++) {
        const bool near = ((upright ? at->y : at->x) < MIDDLE) == at_low_end;
        widths[near] += abs((upright ? at->x : at->y) - MIDDLE);
        counts[near]++;
    }
    return (widths[true] + TAPER * counts[true]) * counts[false] < widths[false] * counts[true];
}

typedef enum { SAME_FLOOR, FOOT, OTHER_FLOOR } Landing;

/* Stairs that do not show which way they go change floor at their last door. */
static Landing landing_at(const AticWorld *world, AticDoorEnd end)
{
    const AticRoom *room = &world->rooms[end.room];
    const AticShape *shape = &world->shapes[room->shape];
    const AticFixture *last = NULL;
    if (!shape->stairs)
        return SAME_FLOOR;
    for (const AticFixture *door = room->fixtures; door < room->fixtures + room->fixture_count;
         door++) {
        if (door->is_door && narrows_towards(shape, door->wall))
            return door == atic_door_end(world, end) ? FOOT : SAME_FLOOR;
        last = door->is_door ? door : last;
    }
    return last == atic_door_end(world, end) ? OTHER_FLOOR : SAME_FLOOR;
}

static Vector middle_of(const AticWorld *world, const AticFixture *fixture)
{
    const Picture *picture = atic_picture(world, fixture->kind, 0);
    const bool transposed = atic_flips(fixture) & FLIP_TRANSPOSED;
    const int32_t width = transposed ? picture->height : 8 * picture->columns;
    const int32_t height = transposed ? 8 * picture->columns : picture->height;
    return (Vector){(int16_t)(fixture->at.x / 8 * 8 + width / 2),
                    (int16_t)(fixture->at.y + 1 - height / 2), 0};
}

static void describe(const AticWorld *world, const Link *link, Passage *passage)
{
    const AticDoorEnd near = {link->from, link->door};
    const AticFixture *fixture = atic_door_end(world, near);
    const AticDoorEnd far = atic_far_end(world, fixture);
    passage->here = middle_of(world, fixture);
    passage->there = middle_of(world, atic_door_end(world, far));
    if (link->way == WAY_TELEPORTER) {
        passage->type = BY_TELEPORTER;
    } else if (link->way == WAY_DOWN) {
        passage->type = BY_TRAPDOOR;
        passage->climb = -1;
    } else if (link->hero) {
        passage->type = BY_SECRET;
    } else {
        const Landing here = landing_at(world, near);
        const Landing there = landing_at(world, far);
        passage->climb = (int8_t)((there == FOOT) - (here == FOOT));
        passage->type = here || there ? BY_STAIRS : BY_DOOR;
    }
}

static Lot lot_beyond(const Layout *layout, const Passage *passage)
{
    const Lot from = layout->lots[passage->from];
    return (Lot){0, (int16_t)(from.column + passage->east), (int16_t)(from.row + passage->south)};
}

static bool is_taken(const WingSurvey *survey, int32_t wing, Lot lot)
{
    for (uint32_t i = 0; i < survey->layout->room_count; i++)
        if (survey->wings[i] == wing && survey->layout->lots[i].column == lot.column &&
            survey->layout->lots[i].row == lot.row)
            return true;
    return false;
}

/* Doors in the middle of a wall come first, and those that lead to a taken lot last. */
static const Passage *next_passage(const WingSurvey *survey, int32_t wing)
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
static void make_room(WingSurvey *survey, int32_t wing, const Passage *passage)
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

static void build_wing(WingSurvey *survey, uint32_t first_room)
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

/* The lowest is believed first: a trapdoor may drop past several floors. */
static int32_t doubt_of(const Passage *passage)
{
    static const int32_t DOUBTS[] = {
        [BY_DOOR] = 0, [BY_STAIRS] = 2, [BY_TRAPDOOR] = 4, [BY_SECRET] = 6, [BY_TELEPORTER] = 8};
    return DOUBTS[passage->type] + !passage->climb;
}

static bool level_a_wing(WingSurvey *survey)
{
    const Layout *layout = survey->layout;
    const Passage *best = NULL;
    for (const Passage *passage = layout->passages;
         passage < layout->passages + layout->passage_count; passage++)
        if (survey->levelled[survey->wings[passage->from]] !=
                survey->levelled[survey->wings[passage->to]] &&
            (!best || doubt_of(passage) < doubt_of(best)))
            best = passage;
    if (!best)
        return false;
    const bool onward = survey->levelled[survey->wings[best->from]];
    const int32_t level = survey->levels[survey->wings[onward ? best->from : best->to]];
    const int16_t wing = survey->wings[onward ? best->to : best->from];
    int32_t climb = onward ? best->climb : -best->climb;
    if (best->type == BY_STAIRS && !climb)
        climb = level < 0 ? -1 : 1;
    survey->levels[wing] = (int16_t)(level + climb);
    survey->levelled[wing] = true;
    return true;
}

static void add_wing_to_floor(WingSurvey *survey, int32_t wing, uint32_t floor)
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

void lay_out_castle(const void *any_world, const Graph *graph, Layout *layout)
{
    const AticWorld *world = any_world;
    for (uint32_t i = 0; i < graph->link_count; i++)
        describe(world, &graph->links[i], &layout->passages[i]);
    WingSurvey survey = {.layout = layout, .levelled = {true}};
    for (uint32_t i = 0; i < layout->room_count; i++)
        survey.wings[i] = UNPLACED;
    build_wing(&survey, world->start_room);
    for (uint32_t i = 0; i < layout->room_count; i++)
        if (survey.wings[i] == UNPLACED)
            build_wing(&survey, i);
    while (level_a_wing(&survey)) {
    }
    for (Passage *passage = layout->passages; passage < layout->passages + layout->passage_count;
         passage++)
        if (passage->type == BY_STAIRS)
            passage->climb = (int8_t)sign(survey.levels[survey.wings[passage->to]] -
                                          survey.levels[survey.wings[passage->from]]);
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
