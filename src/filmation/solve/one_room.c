#include "filmation/solve/one_room.h"

#include "filmation/solve/room_trial.h"
#include "filmation/solve/search_jobs.h"

enum { ROUNDS = 5, ROUNDS_BEFORE_OTHER_WAYS = 2 };

static bool is_met(const RoomTarget *target)
{
    return best_way(target) && best_way(target)->found;
}

/* Returns how many targets are still to be met. */
static size_t allot_budgets(RoomTrial *trial, uint32_t round)
{
    size_t open = 0;
    for (RoomTarget *target = trial->targets; target < trial->targets + trial->target_count;
         target++) {
        open += target->way_count && !is_met(target);
        for (size_t way = 0; way < target->way_count; way++) {
            const bool due = !is_met(target) && (!way || round >= ROUNDS_BEFORE_OTHER_WAYS);
            target->ways[way].budget = due ? budget_after(round) : 0;
        }
    }
    return open;
}

static void report_target(Solver *solver, const RoomTrial *trial, const RoomTarget *target)
{
    const char *room = trial->model->world->rooms[room_in(&trial->opening)].name;
    const RoomSearch *way = best_way(target);
    char how[GOAL_WORDS_SIZE];
    say_how(target, way, how);
    if (target->way_count)
        add_finding(solver, way, "room %s: the %s%s", room, target->name, how);
    else
        add_finding(solver, false, "room %s: the %s, which is tried only with --carry %s", room,
                    target->name, item_name(trial->model, target->wants));
    if (way && !way->found)
        add_finding(solver, false, "room %s: a way out after the %s", room, target->name);
}

static void report(Solver *solver, const RoomTrial *trial)
{
    RoomSearch *shown = NULL;
    for (const RoomTarget *target = trial->targets; target < trial->targets + trial->target_count;
         target++) {
        report_target(solver, trial, target);
        shown = best_way(target) ? best_way(target) : shown;
    }
    trail_add(&solver->best, trial->wait.inputs, trial->wait.count);
    if (shown)
        perform(shown, &(ObservedGame){0}, &solver->best);
}

bool try_one_room(Solver *solver, const IsoSolver *hooks)
{
    RoomTrial *trial = room_trial_new(&solver->start, hooks, solver->request->start.seed);
    size_t open = allot_budgets(trial, 0);
    for (uint32_t round = 1; round <= ROUNDS && open && keep_going(solver, 0); round++) {
        set_progress(solver, "round %u of %d: %zu to reach", round, ROUNDS, open);
        search_again(solver, trial->searches, COUNT(trial->searches));
        open = allot_budgets(trial, round);
    }
    report(solver, trial);
    room_trial_free(trial);
    return !open;
}
