/* Doors that are off their walls, and furniture that keeps the hero from what he needs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/aticatac/atlas/checks.h"

#define EVERY_FIXTURE UINT32_MAX

typedef struct {
    const CastleChart *chart;
    const AticWorld *castle;
    const Inspection *inspection;
    Severity blocking;
    bool reached[MAX_AREAS]; /* on foot, if no door were locked */
    AticRoomId room;
    Flood flood;
    uint8_t labels[FLOOR_CELLS];
} FloorCheck;

DoorName name_of_door(const AticWorld *castle, AticDoorEnd door)
{
    const AticFixture *fixture = atic_door_end(castle, door);
    const char *room = castle->rooms[door.room].name;
    DoorName name;
    if (atic_is(castle, fixture->kind, ATIC_WALL_DOORS))
        (void)snprintf(name.text, sizeof name.text, "the %s door of '%s'", WAY_NAMES[fixture->wall],
                       room);
    else
        (void)snprintf(name.text, sizeof name.text, "the %s in '%s'",
                       atic_is(castle, fixture->kind, ONLY(ATIC_TELEPORTER)) ? "teleporter"
                       : is_way_out(castle, fixture)                         ? "trapdoor"
                                                                             : "landing place",
                       room);
    return name;
}

static void walk_on(FloorCheck *check, AreaId area)
{
    const CastleChart *chart = check->chart;
    if (area == NOWHERE || check->reached[area])
        return;
    check->reached[area] = true;
    for (size_t i = chart->first_passage[area]; i < chart->first_passage[area + 1]; i++)
        walk_on(check, chart->passages[i].to);
}

static uint32_t areas_reached(const FloorCheck *check)
{
    uint32_t areas = 0;
    const AreaId first = check->chart->first_area[check->room];
    for (uint32_t i = 0; i < areas_in(check->chart, check->room); i++)
        areas |= (uint32_t)check->reached[first + i] << i;
    return areas;
}

static uint32_t obstacles(const FloorCheck *check)
{
    const AticRoom *room = &check->castle->rooms[check->room];
    uint32_t solid = 0;
    for (uint32_t i = 0; i < room->fixture_count; i++)
        solid |= (uint32_t)is_obstacle(check->castle, &room->fixtures[i]) << i;
    return solid;
}

/* Labels with 1 what could be walked to without some fixtures, from the cells that have a 1. */
static void spread_without(FloorCheck *check, uint32_t without)
{
    lay_floor(check->castle, check->room, without, check->flood.unlabelled);
    for (uint32_t cell = 0; cell < FLOOR_CELLS; cell++)
        if (check->labels[cell])
            flood_floor(&check->flood, (FloorCell)cell, 1, check->labels);
}

static bool could_walk_to(FloorCheck *check, Plot plot, uint32_t without)
{
    const uint32_t areas = areas_reached(check) << 1;
    for (uint32_t cell = 0; cell < FLOOR_CELLS; cell++)
        check->labels[cell] = areas >> check->chart->labels[check->room][cell] & 1;
    spread_without(check, without);
    return plot_has(plot, 1, check->labels);
}

/* A fixture that has to go before he can walk to a plot, or -1 if that would not help. */
static int32_t fixture_before(FloorCheck *check, Plot plot)
{
    uint32_t without = 0;
    for (uint32_t rest = obstacles(check); rest; rest &= rest - 1) {
        without |= rest & -rest;
        if (could_walk_to(check, plot, without))
            return __builtin_ctz(rest);
    }
    return -1;
}

static const char *fixture_name(const FloorCheck *check, int32_t fixture)
{
    return check->castle->kinds[check->castle->rooms[check->room].fixtures[fixture].kind].name;
}

/* `what` says how he comes to be there. */
static void check_foothold(FloorCheck *check, AticPlace at, Severity severity, const char *what)
{
    uint32_t without = 0;
    uint8_t *cells = check->labels;
    for (uint32_t rest = obstacles(check);
         rest && area_entered(check->chart, check->room, at) == NOWHERE; rest &= rest - 1) {
        without |= rest & -rest;
        lay_floor(check->castle, check->room, without, cells);
        if (!cells[first_foothold(cells, at)])
            continue;
        const int32_t fixture = __builtin_ctz(rest);
        if (!check->castle->rooms[check->room].fixtures[fixture].solid)
            return; /* check_traps() tells of what is deadly */
        report(check->inspection->findings, severity,
               check->inspection->origins->contents[check->room][fixture],
               "%s at [%d, %d] in room '%s', inside '%s', and cannot move; move that", what, at.x,
               at.y, check->castle->rooms[check->room].name, fixture_name(check, fixture));
        return;
    }
}

/* Whether it would be cut off from the floor even in a bare room. */
static bool is_adrift(FloorCheck *check, const AticFixture *door, Plot reach)
{
    const AticWorld *castle = check->castle;
    const bool out = is_way_out(castle, door);
    const bool in = is_way_in(castle, door);
    if (areas_in(check->chart, check->room) == 1 &&
        (!out || areas_meeting(check->chart, check->room, reach)) &&
        (!in || area_entered(check->chart, check->room, arrival_at(door)) != NOWHERE))
        return false;
    lay_floor(castle, check->room, EVERY_FIXTURE, check->labels);
    spread_without(check, obstacles(check));
    return (out && !plot_has(reach, 1, check->labels)) ||
           (in && !check->labels[first_foothold(check->labels, arrival_at(door))]);
}

static void check_door_end(FloorCheck *check, uint8_t index)
{
    const AticWorld *castle = check->castle;
    const AticFixture *door = &castle->rooms[check->room].fixtures[index];
    const Position origin = check->inspection->origins->contents[check->room][index];
    const DoorName name = name_of_door(castle, (AticDoorEnd){check->room, index});
    const Plot reach = plot_of_reach(castle, (AticDoorEnd){check->room, index});
    if (is_adrift(check, door, reach)) {
        report(check->inspection->findings, AN_ERROR, origin,
               atic_is(castle, door->kind, ATIC_WALL_DOORS)
                   ? "%s is off its wall, so no floor leads to it; move it towards the middle of "
                     "the wall with `along`, or give the room a larger shape"
                   : "%s is off the floor; move it towards the middle with `at`",
               name.text);
        return;
    }
    if (is_way_in(castle, door))
        check_foothold(check, arrival_at(door), AN_ERROR, "the hero comes in");
    const uint32_t areas = areas_reached(check);
    if (!is_way_out(castle, door) || !areas ||
        areas & areas_meeting(check->chart, check->room, reach))
        return;
    const int32_t fixture = fixture_before(check, reach);
    if (fixture >= 0)
        report(check->inspection->findings, check->blocking, origin,
               "the hero cannot walk to %s, as '%s' is in the way; move that", name.text,
               fixture_name(check, fixture));
}

static void check_item(FloorCheck *check, size_t index)
{
    const AticItemPlan *item = &check->castle->items[index];
    const Plot touch = plot_around(item->at, TOUCHING);
    const uint32_t areas = areas_reached(check);
    if (!atic_is(check->castle, item->kind, ONLY(ATIC_PORTABLE) | ONLY(ATIC_FOOD)) ||
        !memchr(item->hiding.rooms, check->room, item->hiding.count) || !areas ||
        areas & areas_meeting(check->chart, check->room, touch))
        return;
    const int32_t fixture = fixture_before(check, touch);
    const Severity severity = check->chart->keys_of_kind[item->kind] ? check->blocking : A_WARNING;
    const Position origin = check->inspection->origins->loose[index];
    const char *name = check->castle->kinds[item->kind].name;
    const char *room = check->castle->rooms[check->room].name;
    if (fixture >= 0)
        report(check->inspection->findings, severity, origin,
               "the hero cannot get to '%s' in room '%s', as '%s' is in the way; move one of them",
               name, room, fixture_name(check, fixture));
    else if (severity == AN_ERROR && !could_walk_to(check, touch, 0))
        report(check->inspection->findings, severity, origin,
               "the hero cannot get to '%s' in room '%s', as no floor leads to it; move it", name,
               room);
}

static void check_room(FloorCheck *check)
{
    const AticWorld *castle = check->castle;
    const AticRoom *room = &castle->rooms[check->room];
    const AticPlace rising_place = atic_rising_place(castle, check->room);
    if (check->room == castle->start_room)
        check_foothold(check, rising_place, AN_ERROR, "the hero starts");
    else if (castle->spare_lives)
        check_foothold(check, rising_place, A_WARNING, "after losing a life, the hero rises");
    for (uint8_t i = 0; i < room->fixture_count; i++)
        if (room->fixtures[i].is_door)
            check_door_end(check, i);
    for (size_t i = 0; i < castle->item_count; i++)
        check_item(check, i);
}

bool check_floors(const CastleChart *chart, const Inspection *inspection, bool lost)
{
    const AticWorld *castle = chart->world;
    const size_t errors = inspection->findings->errors;
    FloorCheck *check = calloc(1, sizeof *check);
    if (!check) {
        report(inspection->findings, AN_ERROR, (Position){0}, "out of memory");
        return true;
    }
    check->chart = chart;
    check->castle = castle;
    check->inspection = inspection;
    check->blocking = lost ? AN_ERROR : AN_OBSTACLE;
    walk_on(check, area_risen_in(chart, castle->start_room));
    for (; check->room < castle->room_count; check->room++)
        if (!castle->rooms[check->room].is_exit)
            check_room(check);
    free(check);
    return inspection->findings->errors > errors;
}
