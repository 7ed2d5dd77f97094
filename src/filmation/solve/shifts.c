#include "filmation/solve/shifts.h"

#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"
#include "solve/memory.h"

enum { FAILURES_BEFORE_SHIFTING = 3 };

/* How far an item is to go, in each round. */
static const uint8_t REACHES[] = {16, 40, 72};

LooseThings loose_things_in(const Place places[MAX_PLACES], uint32_t room)
{
    LooseThings things = {0};
    for (uint32_t i = 0, found = 0; i < MAX_PLACES && found < LOOSE_SLOTS; i++) {
        if (places[i].kind && places[i].room == room) {
            things.lying[found] = places[i];
            things.places[found++] = (uint8_t)(i + 1);
        }
    }
    return things;
}

/* One that has failed before is not tried again, and one that was found has its script. */
static void add_search(const TaskCosts *costs, RoomSearch search, SearchBatch *batch)
{
    search.task.hand.of[0] = search.items;
    search.known = costs_scripts(costs, &search.task);
    search.seed = task_key(costs->model, &search.task);
    const TaskEstimate estimate = costs_estimate_with(costs, &search.task, search.items);
    if (estimate.turns || !estimate.failures)
        APPEND(batch->list, batch->count, batch->capacity, search);
}

void look_for_shifts(Shifts *shifts, const TaskCosts *costs, const ObservedGame *game,
                     const Place *places, uint8_t room, uint32_t failures, RoomSearch like,
                     SearchBatch *batch)
{
    const uint32_t round = shifts->rounds[room];
    if (round == COUNT(REACHES) || failures < FAILURES_BEFORE_SHIFTING + round)
        return;
    shifts->rounds[room]++;
    const LooseThings things = loose_things_in(places, room);
    like.budget = budget_after(1);
    like.task = (Task){.room = room,
                       .to = TO_ANY_DOOR,
                       .deed = DEED_SHIFT,
                       .lying = {things.lying[0], things.lying[1]},
                       .reach = REACHES[round]};
    const PlannedCircuits circuits = circuits_now(game, places);
    like.task.on_entry = entry_setting(game->model, room, &circuits);
    like.task.on_exit = unchanged_setting(game->model, &like.task);
    const bool has_item = variety_of(game->model, things.lying[0].kind) != NO_VARIETY ||
                          variety_of(game->model, things.lying[1].kind) != NO_VARIETY;
    for (like.task.from = WEST; like.task.from < EXITS; like.task.from++) {
        if (game->model->beyond[room][like.task.from] < 0)
            continue;
        like.task.spent = NO_VARIETY;
        like.items = round + 1 == COUNT(REACHES);
        if (has_item)
            add_search(costs, like, batch);
        like.task.spent = 0;
        like.items = 1;
        if (!things.lying[1].kind && !must_stay_clear(game, room))
            add_search(costs, like, batch);
    }
}

static bool is_known(const Shifts *shifts, const Shift *shift)
{
    for (const Shift *other = shifts->list; other < shifts->list + shifts->count; other++)
        if (other->task.room == shift->task.room && other->task.from == shift->task.from &&
            is_same_spot(other->after.lying[0].at, shift->after.lying[0].at) &&
            is_same_spot(other->after.lying[1].at, shift->after.lying[1].at))
            return true;
    return false;
}

void note_shift(Shifts *shifts, TaskCosts *costs, const Place *places, RoomSearch *search)
{
    RoomSearch aimed = *search;
    aimed.script = (Trail){0};
    if (search->found && shifts->count < MAX_SHIFTS) {
        ObservedGame after;
        perform(search, &after, NULL);
        Shift shift = {search->task, loose_things_in(state_in(&after)->places, search->task.room)};
        const LooseThings before = loose_things_in(places, search->task.room);
        for (size_t i = 0; i < LOOSE_SLOTS; i++) {
            const uint8_t staged = shift.after.places[i];
            shift.after.places[i] = staged && staged <= LOOSE_SLOTS ? before.places[staged - 1] : 0;
            if (is_shifted(costs->model, &search->task, shift.after.lying[i]))
                shift.task.aim = shift.after.lying[i].at;
        }
        shift.task.reach = 0;
        shift.task.to = exit_taken(&after, shift.task.room);
        aimed.task = shift.task;
        trail_add(&aimed.script, search->script.inputs, search->script.count);
        costs_note(costs, &aimed);
        if (!is_known(shifts, &shift))
            shifts->list[shifts->count++] = shift;
    }
    costs_note(costs, search);
    trail_free(&aimed.script);
}
