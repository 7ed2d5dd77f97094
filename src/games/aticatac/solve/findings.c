#include "games/aticatac/solve/findings.h"

#include "games/aticatac/solve/room_trial.h"

static void report_door(Solver *solver, const CastlePilot *pilot, AticDoorEnd door)
{
    char name[GOAL_WORDS_SIZE];
    name_castle_door(pilot, door, name);
    add_finding(solver, false, "room %s: the %s", pilot->world->rooms[door.room].name, name);
}

static void report_item(Solver *solver, const CastlePilot *pilot, uint8_t item)
{
    const AticWorld *world = pilot->world;
    add_finding(solver, false, "room %s: the %s",
                world->rooms[state_of(&pilot->game)->item_rooms[item]].name,
                world->kinds[world->items[item].kind].name);
}

/* Those that it failed at, and those between where it could go and where it could not. */
static void report_doors(Solver *solver, const Attempt *attempt,
                         const bool within_reach[ATIC_MAX_ROOMS])
{
    const AticWorld *world = attempt->survey.chart->world;
    for (AticDoorEnd door = {0}; door.room < world->room_count; door.room++) {
        const AticRoom *room = &world->rooms[door.room];
        for (door.fixture = 0; door.fixture < room->fixture_count; door.fixture++) {
            const AticFixture *fixture = &room->fixtures[door.fixture];
            if (is_way_out(world, fixture) &&
                (attempt->setbacks.doors[door.room][door.fixture] ||
                 (within_reach[door.room] && !within_reach[atic_far_end(world, fixture).room])))
                report_door(solver, &attempt->pilot, door);
        }
    }
}

/* For when every key can be had, but no order of carrying them was found. */
static void report_locks_before_exit(Solver *solver, const Attempt *attempt)
{
    const CastleChart *chart = attempt->survey.chart;
    const DoorSurvey *survey = &attempt->survey;
    Routes routes;
    find_routes_by_force(survey, &survey->now, ANY_KEY, &routes);
    for (uint16_t i = routes.last_passage[nearest_exit(chart, &routes)]; i != NOWHERE;
         i = routes.last_passage[chart->passages[i].from])
        if (survey->tolls[i].lock)
            report_door(solver, &attempt->pilot, chart->passages[i].door);
}

void report_attempt(Solver *solver, const Attempt *attempt)
{
    const CastleChart *chart = attempt->survey.chart;
    const CastlePilot *pilot = &attempt->pilot;
    const AticState *state = state_of(&pilot->game);
    const AticRoom *rooms = chart->world->rooms;
    Situation situation;
    Routes routes;
    bool within_reach[ATIC_MAX_ROOMS];
    find_limits(&attempt->survey, &situation, &routes);
    for (AticRoomId room = 0; room < chart->world->room_count; room++)
        within_reach[room] = atic_has_visited(state, room);
    for (size_t area = 0; area < chart->area_count; area++)
        within_reach[chart->room_of[area]] |= routes.frames[area] != NO_WAY;

    report_doors(solver, attempt, within_reach);
    if (!attempt->agenda.wins && nearest_exit(chart, &routes) != NOWHERE)
        report_locks_before_exit(solver, attempt);
    for (uint32_t key = 0; key < chart->key_count; key++)
        if (!(attempt->found & just(key)))
            report_item(solver, pilot, chart->key_items[key]);
    for (AticRoomId room = 0; room < chart->world->room_count; room++)
        if (rooms[room].is_exit)
            add_finding(solver, false, "room %s: the way out", rooms[room].name);
    add_finding(solver, true,
                "room %s: where the best attempt ends, with life force %u and %u spare lives",
                rooms[state->room].name, state->energy, state->spare_lives);
}
