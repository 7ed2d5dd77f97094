#include "games/aticatac/solve/castle.h"

#include "games/aticatac/solve/findings.h"
#include "games/aticatac/solve/search.h"
#include "solve/memory.h"

static void show_progress(Solver *solver, const Attempt *attempt)
{
    const CastlePilot *pilot = &attempt->pilot;
    if (attempt->planner || !attempt->agenda.count)
        set_progress(solver, "planning");
    else
        set_progress(solver, "round %u: in room %s with %d keys found and %u errands to go",
                     attempt->round + 1, pilot->world->rooms[state_of(&pilot->game)->room].name,
                     key_count(attempt->found), attempt->agenda.count);
}

void *castle_learning_new(const Game *game)
{
    return search_new(game->world, true);
}

void castle_learning_free(void *search)
{
    search_free(search);
}

bool solve_aticatac(Solver *solver)
{
    if (solver->request->room_only)
        return solve_aticatac_room(solver);
    CastleSearch *search = solver->learning;
    while (search_slice(search)) /* the findings need the whole chart */
        continue;
    if (solver->request->learning && !search->fields)
        search->fields = claim(1, sizeof *search->fields);
    search->work.steps = 0;
    search_begin(search, &solver->start);
    while (search->current && keep_going(solver, search->work.steps - solver->steps_tried)) {
        show_progress(solver, search->current);
        search_slice(search);
    }
    search_stop(search);
    Attempt *best = search->best;
    const bool won = state_of(&best->pilot.game)->outcome == OUTCOME_WON;
    attempt_look(best);
    if (!won)
        report_attempt(solver, best);
    trail_add(&solver->best, best->pilot.trail.inputs, best->pilot.trail.count);
    return won;
}
