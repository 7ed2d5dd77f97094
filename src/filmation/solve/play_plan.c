#include "filmation/solve/play_plan.h"

#include <stdlib.h>

#include "solve/memory.h"

enum { FULL_EFFORT_FROM_HERE = 3, SORTING_BUDGET = 10000 };

enum {
    MOST_RETRIES = 3, /* of one task */
    ROOMS_BACK = 8,   /* in which to look for a place to wait */
    SHORT_WAIT = 11,  /* turns: enough for other luck */
};

void run_begin(PlanRun *run, const ObservedGame *game)
{
    run->starts = claim(run->count + 1, sizeof *run->starts);
    run->starts[0].game = *game;
}

void run_free(PlanRun *run)
{
    free(run->starts);
    trail_free(&run->inputs);
    *run = (PlanRun){0};
}

static const Task *next_task(const PlanRun *run)
{
    return &run->plan->tasks[run->next];
}

static const ObservedGame *next_game(const PlanRun *run)
{
    return &run->starts[run->next].game;
}

static uint32_t turns_too_early(const PlanRun *run)
{
    const IsoSolver *hooks = hooks_of(next_game(run));
    const TaskEstimate estimate = costs_estimate(run->costs, next_task(run));
    return hooks->turns_too_early
               ? hooks->turns_too_early(&next_game(run)->raw, estimate.turns, estimate.by_night)
               : 0;
}

/* Sorting the hand takes a quiet room, so each is tried a little, until a delivery comes next. */
static PlanOutcome search_for_next(PlanRun *run, SearchBatch *batch, bool sorted)
{
    const ObservedGame *game = next_game(run);
    RoomSearch search = {.game = game,
                         .task = *next_task(run),
                         .careful = run->careful && !run->next,
                         .known = costs_scripts_in_play(run->costs, next_task(run), game),
                         .budget = budget_after(run->effort)};
    const bool last_chance =
        run->next + 1 < run->plan->count && next_task(run)[1].deed == DEED_DELIVER;
    search.task.sorted = sorted;
    if (sorted && !last_chance)
        search.budget = SORTING_BUDGET;
    search.seed = key_with(state_in(game)->clock.now, search.budget);
    APPEND(batch->list, batch->count, batch->capacity, search);
    return PLAN_UNDER_WAY;
}

static PlanOutcome try_next(PlanRun *run, SearchBatch *batch)
{
    return search_for_next(run, batch, run->costs->model->in_order);
}

/* A task from a door has been solved in practice, so it is worth more at once. */
static uint32_t full_effort(const PlanRun *run)
{
    const TaskEstimate estimate = costs_estimate(run->costs, next_task(run));
    const int32_t in_play = (int32_t)estimate.failures_in_play;
    if (run->next)
        return 1 + estimate.failures_in_play;
    const int32_t least = run->costs->arrived && estimate.turns ? 1 + in_play : in_play;
    return (uint32_t)larger((int32_t)estimate.failures, smaller(least, FULL_EFFORT_FROM_HERE));
}

/* Where one time is better than another, it tries lightly first, and then waits. */
static PlanOutcome begin_next(PlanRun *run, SearchBatch *batch)
{
    if (run->next == run->count || has_won(next_game(run)))
        return PLAN_PLAYED;
    if (run->next && !is_hand_ready(next_game(run), next_task(run))) {
        costs_note_unsorted(run->costs, next_task(run));
        return PLAN_BLOCKED;
    }
    const bool may_wait =
        hooks_of(next_game(run))->turns_too_early && (run->next || turns_too_early(run));
    run->effort = run->hurried || may_wait ? 0 : full_effort(run);
    return try_next(run, batch);
}

/* Goes back to the start of a task and stands there, if that is safe for so long. */
static bool wait_before(PlanRun *run, size_t task, uint32_t turns)
{
    TaskStart *start = &run->starts[task];
    const TaskGoal goal = goal_for(&start->game, &run->plan->tasks[task]);
    MovePlayer player = {0};
    begin_moves(&player, &start->game, &goal);
    for (const uint32_t end = player.turns + turns;
         player.turns < end && player.status == TASK_UNDER_WAY;)
        play_move(&player, MOVE_WAIT);
    if (player.status != TASK_UNDER_WAY || player.game.delivered != start->game.delivered)
        return false;
    run->inputs.count = start->inputs;
    for (uint32_t turn = 0; turn < player.turns; turn++)
        trail_add(&run->inputs, &(Input){0}, 1);
    start->game = player.game;
    start->inputs = run->inputs.count;
    run->first_wait += task ? 0 : player.turns;
    run->next = task;
    return true;
}

static bool come_later(PlanRun *run, uint32_t turns)
{
    const size_t failed = run->next;
    if (run->starts[failed].retries++ >= MOST_RETRIES)
        return false;
    for (size_t back = 1; back <= ROOMS_BACK && back <= failed; back++)
        if (wait_before(run, failed - back, turns))
            return true;
    return wait_before(run, failed, turns);
}

static void play_found(PlanRun *run, RoomSearch *search)
{
    TaskStart *after = &run->starts[run->next + 1];
    perform(search, &after->game, &run->inputs);
    after->inputs = run->inputs.count;
    costs_note_played(run->costs, search);
    if (!run->next++) {
        run->first_sorts = search->task.sorted && is_unsorted(search->game);
        costs_note(run->costs, search);
    }
}

/* Waits for a better time, tries harder, or gives up. */
static PlanOutcome recover(PlanRun *run, RoomSearch *search, SearchBatch *batch)
{
    const Task *task = next_task(run);
    const uint32_t early = turns_too_early(run);
    const bool deed_undone = task->deed != DEED_PASS && !search->script.count;
    if (turns_left_in(next_game(run)) < early + 2 * costs_estimate(run->costs, task).turns)
        return PLAN_OUT_OF_TIME;
    if (run->hurried)
        return PLAN_BLOCKED;
    if (!run->effort && (early || run->next) && come_later(run, early ? early : SHORT_WAIT))
        return begin_next(run, batch);
    if (run->effort < full_effort(run)) {
        run->effort = full_effort(run);
        return try_next(run, batch);
    }
    if (!run->next)
        costs_note(run->costs, search);
    costs_note_failure_in_play(run->costs, task, deed_undone);
    return PLAN_BLOCKED;
}

PlanOutcome run_further(PlanRun *run, SearchBatch *batch)
{
    if (!batch->count)
        return begin_next(run, batch);
    SearchBatch done = *batch;
    RoomSearch *search = done.list;
    *batch = (SearchBatch){0};
    PlanOutcome outcome = PLAN_UNDER_WAY;
    if (search->found) {
        play_found(run, search);
        outcome = begin_next(run, batch);
    } else {
        outcome =
            search->task.sorted ? search_for_next(run, batch, false) : recover(run, search, batch);
    }
    batch_clear(&done);
    return outcome;
}
