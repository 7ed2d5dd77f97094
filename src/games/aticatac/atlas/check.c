/* Missing keys and ways out, and things out of place. checks.h has the rest. */
#include <stdlib.h>

#include "games/aticatac/atlas/atlas.h"
#include "games/aticatac/atlas/checks.h"

enum { PLAY_SIDE = 8 * ATIC_PLAY_CELLS };

_Static_assert((int)MAX_MONSTERS >= (int)ATIC_MAX_MONSTERS, "each monster has an origin");

static size_t times_placed(const AticWorld *castle, AticKindId kind)
{
    size_t count = 0;
    for (size_t i = 0; i < castle->item_count; i++)
        count += castle->items[i].kind == kind;
    return count;
}

/* Returns whether the world has the keys that it asks for. */
static bool check_lock(const AticWorld *castle, const Inspection *inspection, const Link *link)
{
    const Position origin = inspection->origins->contents[link->from][link->door];
    bool whole = true;
    for (const AticKindId *key = link->keys; key < link->keys + LINK_KEYS; key++) {
        size_t asked = 0;
        for (size_t i = 0; i < LINK_KEYS; i++)
            asked += *key && link->keys[i] == *key;
        const size_t placed = times_placed(castle, *key);
        whole &= placed >= asked;
        if (asked && !placed)
            report(inspection->findings, AN_ERROR, origin,
                   "this door needs '%s', which is in no room; add it to a room's items",
                   castle->kinds[*key].name);
        else if (placed < asked)
            report(inspection->findings, AN_ERROR, origin,
                   "this great door needs %zu of '%s', each in a pocket of its own, and the world "
                   "has %zu; add another to a room's items",
                   asked, castle->kinds[*key].name, placed);
    }
    return whole;
}

static void report_overlap(const AticWorld *castle, const Inspection *inspection, AticDoorEnd end,
                           const AticFixture *other)
{
    const AticFixture *door = atic_door_end(castle, end);
    const AticRoomId beyond = atic_far_end(castle, door).room;
    const Position origin = inspection->origins->contents[end.room][end.fixture];
    if (door->end == other->end || atic_far_end(castle, other).room != beyond)
        report(inspection->findings, AN_ERROR, origin,
               "'%s' overlaps '%s' in room '%s'; move one with `along` or `at`",
               castle->kinds[door->kind].name, castle->kinds[other->kind].name,
               castle->rooms[end.room].name);
    else
        report(inspection->findings, AN_ERROR, origin,
               "the door between '%s' and '%s' is written in both rooms; one room is enough, so "
               "remove it from the other",
               castle->rooms[smaller(end.room, beyond)].name,
               castle->rooms[larger(end.room, beyond)].name);
}

static void check_doors_apart(const AticWorld *castle, const Inspection *inspection, uint32_t index)
{
    const AticRoom *room = &castle->rooms[index];
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticFixture *door = &room->fixtures[i];
        const AticKind *kind = &castle->kinds[door->kind];
        for (const AticFixture *other = room->fixtures; other < door; other++)
            if (door->is_door && other->is_door && door->wall == other->wall &&
                abs(door->at.x - other->at.x) < kind->reach_right &&
                abs(door->at.y - other->at.y) < kind->reach_up &&
                castle->kinds[other->kind].behaviour != ATIC_FURNITURE)
                report_overlap(castle, inspection, (AticDoorEnd){(AticRoomId)index, (uint8_t)i},
                               other);
    }
}

/* Whether a picture lies wholly beside the box round the room's outline, or off the play area. */
static bool is_outside(const AticShape *shape, AticPlace at, int32_t width, int32_t height)
{
    AticPlace low = {(uint8_t)(ATIC_CENTRE_X - shape->half_width),
                     (uint8_t)(ATIC_CENTRE_Y - shape->half_height)};
    AticPlace high = {(uint8_t)(ATIC_CENTRE_X + shape->half_width),
                      (uint8_t)(ATIC_CENTRE_Y + shape->half_height)};
    for (const AticPlace *one = shape->vertices; one < shape->vertices + shape->vertex_count;
         one++) {
        low = (AticPlace){(uint8_t)smaller(low.x, one->x), (uint8_t)smaller(low.y, one->y)};
        high = (AticPlace){(uint8_t)larger(high.x, one->x), (uint8_t)larger(high.y, one->y)};
    }
    return at.x + width <= low.x || at.x > smaller(high.x, PLAY_SIDE - 1) || at.y < low.y ||
           at.y - height >= smaller(high.y, PLAY_SIDE - 1);
}

static void report_outside(const Inspection *inspection, Position origin, const AticKind *kind,
                           const AticRoom *room)
{
    report(inspection->findings, AN_ERROR, origin,
           "'%s' is outside room '%s'; a place is counted in pixels from the top left of the play "
           "area to the bottom left of the picture, so move it towards the middle, [%d, %d]",
           kind->name, room->name, ATIC_CENTRE_X, ATIC_CENTRE_Y);
}

static void check_furniture(const AticWorld *castle, const Inspection *inspection, uint32_t index)
{
    const AticRoom *room = &castle->rooms[index];
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticFixture *fixture = &room->fixtures[i];
        const Picture *picture = atic_picture(castle, fixture->kind, 0);
        const int32_t sides[] = {8 * picture->columns, picture->height};
        const bool turned = atic_is_side_wall(fixture->wall);
        if (is_outside(&castle->shapes[room->shape], fixture->at, sides[turned], sides[!turned]))
            report_outside(inspection, inspection->origins->contents[index][i],
                           &castle->kinds[fixture->kind], room);
    }
}

/* An item or a monster, in each room that it may be in. */
static void check_sprite(const AticWorld *castle, const Inspection *inspection, Position origin,
                         AticKindId kind, const AticHiding *hiding, AticPlace at)
{
    const Picture *picture = atic_picture(castle, kind, 0);
    for (size_t i = 0; kind && i < hiding->count; i++) {
        const AticRoom *room = &castle->rooms[hiding->rooms[i]];
        const AticShape *shape = &castle->shapes[room->shape];
        if (is_outside(shape, at, 8 * picture->columns, picture->height))
            report_outside(inspection, origin, &castle->kinds[kind], room);
        else if (atic_pixels_between(at, atic_nearest_floor(castle, room->shape, at)) >=
                     ATIC_TOUCH ||
                 abs(at.x - ATIC_CENTRE_X) >= shape->half_width + ATIC_TOUCH - 1 ||
                 abs(at.y - ATIC_CENTRE_Y) >= shape->half_height + ATIC_TOUCH - 1)
            report(inspection->findings, A_WARNING, origin,
                   "'%s' lies off the floor of room '%s'; move it towards [%d, %d]",
                   castle->kinds[kind].name, room->name, ATIC_CENTRE_X, ATIC_CENTRE_Y);
    }
}

static bool check_exit(const AticWorld *castle, const Inspection *inspection)
{
    for (size_t room = 0; room < castle->room_count; room++)
        if (castle->rooms[room].is_exit && inspection->reached[room])
            return true;
    report(inspection->findings, AN_ERROR, inspection->origins->world,
           "the game cannot be won; give a room that can be reached `exit: yes`");
    return false;
}

static void check_ways(const CastleChart *chart, Quest *quest, const Inspection *inspection)
{
    const Graph *graph = &inspection->graph;
    bool explained = !check_exit(chart->world, inspection);
    for (const Link *link = graph->links; link < graph->links + graph->link_count; link++)
        explained |= !check_lock(chart->world, inspection, link);
    const size_t errors = inspection->findings->errors;
    check_traps(chart, inspection);
    explained |= inspection->findings->errors > errors;
    quest_begin(quest, chart);
    explained |= check_floors(chart, inspection, quest->start == NOWHERE || !can_always_win(quest));
    if (quest->start == NOWHERE)
        return;
    check_quests(quest, inspection, explained);
    check_dead_ends(quest, inspection);
}

void check_castle(const void *world, const Inspection *inspection)
{
    const AticWorld *castle = world;
    CastleChart *chart = calloc(1, chart_size(castle));
    Quest *quest = calloc(1, sizeof *quest);
    if (chart && quest) {
        for (chart_begin(chart, castle); chart_advance(chart);)
            continue;
        check_ways(chart, quest, inspection);
    } else {
        report(inspection->findings, AN_ERROR, (Position){0}, "out of memory");
    }
    free(chart);
    free(quest);
    check_outlines(castle, inspection);
    for (uint32_t room = 0; room < castle->room_count; room++) {
        check_doors_apart(castle, inspection, room);
        check_furniture(castle, inspection, room);
    }
    for (size_t i = 0; i < castle->item_count; i++) {
        const AticItemPlan *item = &castle->items[i];
        check_sprite(castle, inspection, inspection->origins->loose[i], item->kind, &item->hiding,
                     item->at);
    }
    for (size_t i = 0; i < castle->monster_count; i++) {
        const AticMonsterPlan *monster = &castle->monsters[i];
        check_sprite(castle, inspection, inspection->origins->monsters[i], monster->kind,
                     &monster->hiding, monster->at);
    }
}
