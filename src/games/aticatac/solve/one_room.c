/* `solve --room`: a trial of the first room, in one go. */
#include "games/aticatac/solve/castle.h"
#include "games/aticatac/solve/room_trial.h"

/* Keeps the longest way that it finds as the solver's best. */
static bool reaches_goal(Solver *solver, CastleTrial *trial, size_t index)
{
    GoalWay way = {0};
    GoalState state = GOAL_LOOKING;
    castle_begin_try(trial, index, 0);
    while (state == GOAL_LOOKING && keep_going(solver, trial->work.steps)) {
        trial->work.steps = 0;
        state = castle_try_further(trial, &way);
    }
    if (way.inputs.count > solver->best.count) {
        solver->best.count = 0;
        trail_add(&solver->best, way.inputs.inputs, way.inputs.count);
    }
    trail_free(&way.inputs);
    return state == GOAL_REACHED;
}

bool solve_aticatac_room(Solver *solver)
{
    CastleTrial *trial = castle_trial_new(&solver->start);
    const AticState *state = state_of(&trial->start.game);
    trail_add(&solver->best, trial->start.trail.inputs, trial->start.trail.count);
    set_progress(solver, "trying each door and item");
    bool all_reached = state->outcome != OUTCOME_LOST;
    VerdictGoal goal = {0};
    for (size_t i = 0; castle_describe_goal(trial, i, &goal); i++, goal = (VerdictGoal){0}) {
        const bool reached = reaches_goal(solver, trial, i);
        add_finding(solver, reached, "room %s: the %s", trial->start.world->rooms[state->room].name,
                    goal.name);
        all_reached &= reached;
    }
    castle_trial_free(trial);
    return all_reached;
}
