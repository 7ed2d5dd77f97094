/* One room's doors and items, each tried on its own from the start. */
#include "games/aticatac/solve/castle.h"
#include "games/aticatac/solve/findings.h"

/* Keeps the longest way that it finds as the solver's best. */
static bool try_chore(Solver *solver, const CastlePilot *start, Chore chore)
{
    WorkCount work = {0};
    CastlePilot pilot = pilot_begin(&start->game, &work);
    trail_add(&pilot.trail, start->trail.inputs, start->trail.count);
    JobStatus status = JOB_RUNNING;
    while (status == JOB_RUNNING && keep_going(solver, work.steps)) {
        work.steps = 0;
        status = chore_advance(&chore, &pilot);
    }
    if (status == JOB_DONE && pilot.trail.count > solver->best.count) {
        solver->best.count = 0;
        trail_add(&solver->best, pilot.trail.inputs, pilot.trail.count);
    }
    pilot_free(&pilot);
    return status == JOB_DONE;
}

/* A switch or a plate of this room, for a door that is wired shut. */
static RoomAim opener_of(const AticWorld *world, const AticState *state, const AticFixture *door)
{
    const AticRoom *room = &world->rooms[state->room];
    for (uint8_t i = 0; i < room->fixture_count && !atic_is_live(door, state->thrown); i++)
        if (room->fixtures[i].circuit == door->circuit &&
            atic_is(world, room->fixtures[i].kind, ATIC_SWITCHES))
            return (RoomAim){AIM_TOUCH, i};
    return (RoomAim){AIM_NOTHING, 0};
}

static bool try_doors(Solver *solver, const CastlePilot *start)
{
    const AticWorld *world = start->world;
    const AticState *state = state_of(&start->game);
    const AticRoom *room = &world->rooms[state->room];
    bool all_reached = true;
    for (uint8_t i = 0; i < room->fixture_count; i++) {
        if (!is_way_out(world, &room->fixtures[i]))
            continue;
        const AticKind *kind = &world->kinds[atic_fixture_kind(state, &room->fixtures[i])];
        const Chore chore = {{.leave = NO_ITEM, .door = kind},
                             .then = {AIM_DOOR, i},
                             .first = opener_of(world, state, &room->fixtures[i])};
        const bool reached = !is_for_another(world, state, kind) && try_chore(solver, start, chore);
        report_door(solver, start, (AticDoorEnd){state->room, i}, reached);
        all_reached &= reached;
    }
    return all_reached;
}

static bool try_items(Solver *solver, const CastlePilot *start)
{
    const AticWorld *world = start->world;
    const AticState *state = state_of(&start->game);
    bool all_reached = true;
    for (uint8_t i = 0; i < world->item_count; i++) {
        const uint8_t behaviour = world->kinds[state->items[i].kind].behaviour;
        if (state->item_rooms[i] != state->room || world->kinds[state->items[i].kind].deadly ||
            (behaviour != ATIC_FOOD && behaviour != ATIC_PORTABLE))
            continue;
        const Chore eat = {{.leave = NO_ITEM}, .then = {AIM_FOOD, i}};
        const Chore take = {.packing = {1, {i}, NO_ITEM, NULL}};
        const bool reached = try_chore(solver, start, behaviour == ATIC_FOOD ? eat : take);
        report_item(solver, start, i, reached);
        all_reached &= reached;
    }
    return all_reached;
}

bool solve_aticatac_room(Solver *solver)
{
    WorkCount work = {0};
    CastlePilot start = pilot_begin(&solver->start, &work);
    const AticState *state = state_of(&start.game);
    while (state->outcome == OUTCOME_PLAYING && !pilot_has_control(&start))
        pilot_wait(&start);
    trail_add(&solver->best, start.trail.inputs, start.trail.count);
    set_progress(solver, "trying each door and item");
    bool all_reached = state->outcome == OUTCOME_WON;
    if (state->outcome == OUTCOME_PLAYING) {
        all_reached = try_doors(solver, &start);
        all_reached &= try_items(solver, &start);
    }
    pilot_free(&start);
    return all_reached;
}
