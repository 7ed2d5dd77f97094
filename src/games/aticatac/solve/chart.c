#include "games/aticatac/solve/chart.h"

#include <stdlib.h>

#include "solve/memory.h"

enum { ROOM_WORK = 2000, AREA_WORK = 100 };

typedef struct {
    uint8_t unlabelled[FLOOR_CELLS];
    FloorCell waiting[FLOOR_CELLS];
} Flood;

static void add_area(CastleChart *chart, AticRoomId room, Flood *flood, FloorCell seed)
{
    static const int32_t NEIGHBOURS[] = {-1, 1, -FLOOR_SIDE, FLOOR_SIDE};
    uint8_t *labels = chart->labels[room];
    const int32_t label = chart->area_count - chart->first_area[room] + 1;
    if (!flood->unlabelled[seed] || label > AREAS_PER_ROOM)
        return;
    chart->room_of[chart->area_count++] = room;
    size_t count = 0;
    flood->waiting[count++] = seed;
    flood->unlabelled[seed] = false;
    while (count) {
        const FloorCell cell = flood->waiting[--count];
        labels[cell] = (uint8_t)label;
        for (size_t i = 0; i < COUNT(NEIGHBOURS); i++) {
            const FloorCell next = (FloorCell)(cell + NEIGHBOURS[i]);
            if (flood->unlabelled[next])
                flood->waiting[count++] = next;
            flood->unlabelled[next] = false;
        }
    }
}

static void add_areas(CastleChart *chart, AticRoomId id)
{
    Flood *flood = claim(1, sizeof *flood);
    chart->labels[id] = claim(FLOOR_CELLS, 1);
    const AticRoom *room = &chart->world->rooms[id];
    chart->first_area[id] = chart->area_count;
    lay_floor(chart->world, id, flood->unlabelled);
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticPlace at = arrival_at(&room->fixtures[i]);
        const FloorCell cell = cell_at(at.x, at.y);
        /* To arrive in the way out is enough, whether or not there is floor to stand on. */
        if (room->is_exit && !chart->labels[id][cell])
            flood->unlabelled[cell] = true;
        if (room->fixtures[i].is_door)
            add_area(chart, id, flood, cell);
    }
    const Plot inside = plot_of_room(chart->world, id);
    for (int32_t i = 0; i < plot_size(inside); i++)
        add_area(chart, id, flood, plot_cell(inside, i));
    free(flood);
}

AreaId area_near(const CastleChart *chart, AticRoomId room, AticPlace at)
{
    for (int32_t radius = 0; radius <= TOUCHING; radius++) {
        const Plot plot = plot_around(at, radius);
        for (int32_t i = 0; i < plot_size(plot); i++) {
            const uint8_t label = chart->labels[room][plot_cell(plot, i)];
            if (label)
                return (AreaId)(chart->first_area[room] + label - 1);
        }
    }
    return NOWHERE;
}

const AticKind *kind_when_open(const AticWorld *world, AticKindId kind)
{
    const uint8_t behaviour = world->kinds[kind].behaviour;
    const bool shut = behaviour == ATIC_SHUT_DOOR || behaviour == ATIC_SHUT_TRAPDOOR;
    return &world->kinds[shut ? world->kinds[kind].next : kind];
}

static bool can_walk_to(const CastleChart *chart, AreaId area, const AticFixture *door)
{
    const AticRoomId room = chart->room_of[area];
    const Plot reach = plot_of_reach(door, kind_when_open(chart->world, door->kind));
    for (int32_t i = 0; i < plot_size(reach); i++)
        if (chart->labels[room][plot_cell(reach, i)] == area - chart->first_area[room] + 1)
            return true;
    return false;
}

static void add_passages(CastleChart *chart, AreaId area)
{
    const AticWorld *world = chart->world;
    const AticRoom *room = &world->rooms[chart->room_of[area]];
    for (uint8_t i = 0; i < room->fixture_count && !room->is_exit; i++) {
        const AticFixture *door = &room->fixtures[i];
        if (!is_way_out(world, door) || !can_walk_to(chart, area, door))
            continue;
        const AticDoorEnd far = atic_far_end(world, door);
        const AreaId to = area_near(chart, far.room, arrival_at(atic_door_end(world, far)));
        if (to != NOWHERE && chart->passage_count < MAX_PASSAGES)
            chart->passages[chart->passage_count++] =
                (AreaPassage){area, to, {chart->room_of[area], i}};
    }
    chart->first_passage[area + 1] = chart->passage_count;
}

static void add_keys(CastleChart *chart)
{
    const AticWorld *world = chart->world;
    bool asked_for[ATIC_MAX_KINDS + 1] = {0};
    for (size_t end = 0; end < 2U * world->door_count; end++) {
        const AticFixture *door = atic_door_end(world, world->doors[end / 2].ends[end % 2]);
        const AticKind *kind = &world->kinds[door->kind];
        for (size_t i = 0; i < keys_asked(kind); i++)
            asked_for[kind->keys[i]] = true;
    }
    for (uint8_t item = 0; item < world->item_count && chart->key_count < MAX_KEYS; item++) {
        if (asked_for[world->items[item].kind]) {
            chart->keys_of_kind[world->items[item].kind] |= just(chart->key_count);
            chart->key_items[chart->key_count++] = item;
        }
    }
}

CastleChart *chart_new(const AticWorld *world)
{
    CastleChart *chart = claim(1, sizeof *chart);
    chart->world = world;
    add_keys(chart);
    return chart;
}

JobStatus chart_advance(CastleChart *chart, WorkCount *work)
{
    if (chart->rooms_flooded < chart->world->room_count) {
        add_areas(chart, (AticRoomId)chart->rooms_flooded++);
        work->units += ROOM_WORK;
    } else if (chart->areas_joined < chart->area_count) {
        add_passages(chart, chart->areas_joined++);
        work->units += AREA_WORK;
    } else {
        return JOB_DONE;
    }
    return JOB_RUNNING;
}

void chart_free(CastleChart *chart)
{
    for (size_t room = 0; room < chart->rooms_flooded; room++)
        free(chart->labels[room]);
    free(chart);
}
