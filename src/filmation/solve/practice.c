#include "filmation/solve/practice.h"

#include "solve/memory.h"

enum { ROUNDS_PER_EFFORT = 4 };

static RoomSearch search_for(const ObservedGame *blank, const TaskCosts *costs, const Task *task,
                             uint64_t budget)
{
    return (RoomSearch){.game = blank,
                        .task = *task,
                        .staged = true,
                        .items = (uint8_t)useful_items(costs->model, task),
                        .seed = key_with(task_key(costs->model, task), budget),
                        .budget = budget};
}

static bool is_first_of_its_kind(Visited *listed, const TaskCosts *costs, const Task *task)
{
    return task->from != FROM_HERE && first_visit(listed, task_key(costs->model, task));
}

/* What keeps failing by day gets a lesser try by night too. */
void practise_unsolved(SearchBatch *batch, const ObservedGame *blank, const TaskCosts *costs,
                       const TaskPlan *plan)
{
    Visited listed = {0};
    for (const Task *task = plan->tasks; task != plan->tasks + plan->count; task++) {
        const TaskEstimate estimate = costs_estimate(costs, task);
        if (estimate.turns || !is_first_of_its_kind(&listed, costs, task))
            continue;
        RoomSearch search = search_for(blank, costs, task, budget_after(estimate.failures));
        search.known = costs_scripts(costs, task);
        APPEND(batch->list, batch->count, batch->capacity, search);
        search.by_night = true;
        search.budget /= 3;
        if (hooks_of(blank)->bring_night && estimate.failures > 1 && task->deed != DEED_DELIVER)
            APPEND(batch->list, batch->count, batch->capacity, search);
    }
    visited_free(&listed);
}

void practise_afresh(SearchBatch *batch, const ObservedGame *blank, const TaskCosts *costs,
                     const TaskPlan *plan, uint32_t round)
{
    Visited listed = {0};
    const uint64_t budget = budget_after(round / ROUNDS_PER_EFFORT) / 4 + round;
    for (const Task *task = plan->tasks; task != plan->tasks + plan->count; task++)
        if (is_first_of_its_kind(&listed, costs, task))
            APPEND(batch->list, batch->count, batch->capacity,
                   search_for(blank, costs, task, budget));
    visited_free(&listed);
}

bool note_practice(SearchBatch *batch, TaskCosts *costs)
{
    bool unsolved = false;
    for (size_t i = 0; i < batch->count; i++) {
        RoomSearch *search = &batch->list[i];
        const bool solved = costs_estimate_with(costs, &search->task, search->items).turns;
        if (search->found ? !(solved && search->by_night)
                          : search->over && !solved && !search->by_night)
            costs_note(costs, search);
        unsolved |= !solved && !search->found;
    }
    batch_clear(batch);
    return unsolved;
}
