#include "filmation/solve/task_costs.h"

#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"
#include "solve/memory.h"

enum { BY_THE_DOOR = 24, STEPS_WORTH_SAVING = 5000 };
enum {
    GUESS_TO_PASS = 70,
    GUESS_FOR_DEED = 220,
    GUESS_TO_GATHER = 30,
    GUESS_FOR_CONTROL = 40,
    DEAREST_GUESS_FROM_HERE = 400, /* once he has left the door, he may be past what is hard */
    FAILURE_PRICE = 100,
    UNPOWERED_FAILURE_PRICE = 800, /* the cause is likely to lie in another room */
    UNDONE_PRICE = 100,
    FAILURE_FROM_HERE_PRICE = 300,
    FAILURE_IN_PLAY_PRICE = 1000
};

enum { SORTING_PRICE = 30, MOST_SORTING_FAILURES = 3 };

static void table_free(CostTable *table)
{
    for (size_t i = 0; i < table->count; i++)
        for (size_t items = 0; items <= CARRY_SLOTS; items++)
            trail_free(&table->entries[i].with[items].script);
    free(table->entries);
    visited_free(&table->numbers);
    *table = (CostTable){0};
}

static uint64_t situation_of(const ObservedGame *game)
{
    const IsoState *state = state_in(game);
    uint64_t key = key_with(state->clock.seed, (uint32_t)(state->seed << 8 | game->delivered));
    for (const Place *place = state->places; place < state->places + MAX_PLACES; place++)
        key = key_with(key, place->kind ? 1U + place->room : 0);
    return key;
}

void costs_begin_question(TaskCosts *costs, const ObservedGame *game, bool arrived)
{
    costs->arrived = arrived;
    table_free(&costs->tables[OF_QUESTION]);
    if (costs->situation != situation_of(game)) {
        table_free(&costs->tables[OF_SITUATION]);
        costs->situation = situation_of(game);
        costs->sorting_failures = 0;
    }
    costs->door = door_behind(game);
    const Point came_in = costs->door == FROM_HERE ? state_in(game)->respawn.halves[LEGS_SLOT].at
                                                   : game->model->doors[room_in(game)][costs->door];
    costs->fresh = distance_between(legs_in(game)->at, came_in) <= BY_THE_DOOR;
}

uint32_t useful_items(const WorldModel *model, const Task *task)
{
    Hand hand = task->hand;
    if (task->deed == DEED_DELIVER && model->hooks->receiver_attracts)
        hand.of[model->deliveries.list[task->target].variety] = 1;
    return items_in(hand);
}

static CostLifetime lifetime_of(const Task *task)
{
    return task->from == FROM_HERE ? OF_QUESTION : OF_WORLD;
}

/* One of zeros if there is none. */
static const CostEntry *find(const TaskCosts *costs, CostLifetime lifetime, const Task *task)
{
    static const CostEntry UNKNOWN;
    const CostTable *table = &costs->tables[lifetime];
    const uint32_t number =
        table->count ? visited_value(&table->numbers, task_key(costs->model, task)) : 0;
    return number ? &table->entries[number - 1] : &UNKNOWN;
}

CostEntry *costs_entry(TaskCosts *costs, CostLifetime lifetime, const Task *task)
{
    CostTable *table = &costs->tables[lifetime];
    uint32_t *number = visited_at(&table->numbers, task_key(costs->model, task));
    if (!*number) {
        APPEND(table->entries, table->count, table->capacity, (CostEntry){.task = *task});
        *number = (uint32_t)table->count;
    }
    return &table->entries[*number - 1];
}

/* What can be done with fewer items can be done with more. NULL if it is unsolved. */
static const BestScript *quickest(const CostEntry *entry, uint32_t items)
{
    const BestScript *best = NULL;
    for (const BestScript *record = entry->with; record <= entry->with + items; record++)
        if (record->turns && (!best || record->turns < best->turns))
            best = record;
    return best;
}

static uint32_t price_of_failures(uint32_t failures, uint32_t first)
{
    return first * ((1U << failures) - 1);
}

/* Its entry counts the searches that have failed at the deed, from whichever door. */
static Task deed_alone(Task task)
{
    task.from = ENTRANCES;
    task.to = TO_NOWHERE;
    task.spent = NO_VARIETY;
    return task;
}

static uint32_t price_of_deed(const TaskCosts *costs, const Task *task, uint32_t items)
{
    const Task deed = deed_alone(*task);
    return GUESS_FOR_DEED +
           UNDONE_PRICE * (uint32_t)find(costs, OF_WORLD, &deed)->with[items].undone;
}

static TaskEstimate estimate_from_door(const TaskCosts *costs, const Task *task, uint32_t items)
{
    const CostEntry *entry = find(costs, OF_WORLD, task);
    const BestScript *best = quickest(entry, items);
    const uint32_t in_play = find(costs, OF_SITUATION, task)->with[items].failures;
    TaskEstimate estimate = {
        .failures = entry->with[items].failures, .failures_in_play = in_play, .price = PRICELESS};
    if (best) {
        estimate.turns = best->turns;
        estimate.by_night = best->by_night;
    }
    if (in_play >= MOST_FAILURES_IN_PLAY || (!best && estimate.failures >= costs->most_failures))
        return estimate;
    const uint32_t guess =
        (task->deed == DEED_PASS ? GUESS_TO_PASS : price_of_deed(costs, task, items)) +
        GUESS_FOR_CONTROL * size_of_set(circuits_worked(costs->model, task)) +
        price_of_failures(estimate.failures, estimate.failures && lacks_power(costs->model, task)
                                                 ? UNPOWERED_FAILURE_PRICE
                                                 : FAILURE_PRICE);
    estimate.price =
        (best ? best->turns : guess * costs->wariness) + FAILURE_IN_PLAY_PRICE * in_play;
    return estimate;
}

/* As it is practised. */
static Task from_door(const TaskCosts *costs, Task task)
{
    task.from = task.from == FROM_HERE ? costs->door : task.from;
    task.gathers = 0;
    return task;
}

TaskEstimate costs_estimate_with(const TaskCosts *costs, const Task *task, uint32_t items)
{
    if (task->from != FROM_HERE)
        return estimate_from_door(costs, task, items);
    const Task practised = from_door(costs, *task);
    TaskEstimate estimate = estimate_from_door(costs, &practised, items);
    const bool unseen = !estimate.turns && !estimate.failures;
    const int32_t dearest =
        costs->fresh && !unseen ? 8 * DEAREST_GUESS_FROM_HERE : DEAREST_GUESS_FROM_HERE;
    const uint32_t guess = unseen ? estimate.price / costs->wariness : estimate.price;
    if (!costs->arrived)
        estimate.failures_in_play = find(costs, OF_SITUATION, task)->with[items].failures;
    estimate.failures = find(costs, OF_QUESTION, task)->with[items].failures;
    estimate.price = (uint32_t)smaller((int32_t)guess, dearest) +
                     GUESS_TO_GATHER * size_of_set(task->gathers) +
                     price_of_failures(estimate.failures, FAILURE_FROM_HERE_PRICE);
    if (estimate.failures >= costs->most_failures)
        estimate.price = PRICELESS;
    return estimate;
}

/* The same deed from the same entrance, to each door, and with or without spending an item. */
enum { SIMILAR_TASKS = 2 * (TO_NOWHERE + 1) };

static Task similar_task(Task task, uint32_t index)
{
    task.to = (uint8_t)(index / 2);
    task.spent = index % 2 ? 0 : NO_VARIETY;
    return task;
}

static bool has_its_exit(const TaskCosts *costs, const Task *task)
{
    return task->to < costs->model->exit_counts[task->room] || task->to >= EXITS;
}

static void add_script(KnownScripts *known, const Trail *script)
{
    for (size_t i = 0; i < known->count; i++)
        if (known->scripts[i] == script)
            return;
    if (script->count && known->count < MAX_KNOWN_SCRIPTS)
        known->scripts[known->count++] = script;
}

static void add_similar_scripts(KnownScripts *known, const TaskCosts *costs, const Task *task)
{
    for (uint32_t i = 0; i < SIMILAR_TASKS; i++) {
        const Task other = similar_task(*task, i);
        const CostEntry *entry = find(costs, lifetime_of(task), &other);
        for (size_t items = 0; items <= items_in(task->hand); items++)
            if (task->deed != DEED_PASS || other.to == task->to)
                add_script(known, &entry->with[items].script);
    }
}

static KnownScripts with_practised(KnownScripts known, const TaskCosts *costs, const Task *task)
{
    if (task->from != FROM_HERE || costs->fresh) {
        const Task practised = from_door(costs, *task);
        const BestScript *best = quickest(find(costs, OF_WORLD, &practised), items_in(task->hand));
        if (best)
            add_script(&known, &best->script);
        known.whole = known.count;
        add_similar_scripts(&known, costs, &practised);
    }
    add_similar_scripts(&known, costs, task);
    return known;
}

KnownScripts costs_scripts(const TaskCosts *costs, const Task *task)
{
    return with_practised((KnownScripts){0}, costs, task);
}

/* With all that lies in the room, and in place of a reach, the items that the receiver attracts. */
static Task as_played(const TaskCosts *costs, Task task, const ObservedGame *game)
{
    const uint8_t attracted = costs->model->attracted[task.room];
    task = from_door(costs, task);
    task.reach = attracted == NO_VARIETY ? 0 : task.hand.of[attracted];
    for (uint32_t i = 0; i < LOOSE_SLOTS && task.deed != DEED_TAKE; i++)
        task.lying[i] =
            is_untouched(game, i) ? state_in(game)->places[place_in_slot(game, i) - 1] : (Place){0};
    return task;
}

KnownScripts costs_scripts_in_play(const TaskCosts *costs, const Task *task,
                                   const ObservedGame *game)
{
    const Task played = as_played(costs, *task, game);
    KnownScripts known = {0};
    if (task->from != FROM_HERE || costs->fresh)
        add_script(&known, &find(costs, OF_PLAY, &played)->with[game->held].script);
    return with_practised(known, costs, task);
}

void costs_note_played(TaskCosts *costs, const RoomSearch *search)
{
    if (search->steps_to_find < STEPS_WORTH_SAVING ||
        (search->task.from == FROM_HERE && !costs->arrived))
        return;
    const Task played = as_played(costs, search->task, search->game);
    Trail *script = &costs_entry(costs, OF_PLAY, &played)->with[search->game->held].script;
    script->count = 0;
    trail_add(script, search->script.inputs, search->script.count);
}

/* What fails with more items fails with fewer. To run dry counts as failing with more effort. */
static void note_failure(TaskCosts *costs, const Task *task, uint32_t items,
                         const RoomSearch *search)
{
    const uint64_t budget = search->budget * (search->ran_dry ? 9 : 1);
    CostEntry *entry = costs_entry(costs, lifetime_of(task), task);
    entry->deadly = search->deadly;
    for (BestScript *record = entry->with; record <= entry->with + items; record++)
        while (record->failures < costs->most_failures && budget_after(record->failures) <= budget)
            record->failures++;
}

void costs_note(TaskCosts *costs, RoomSearch *search)
{
    const Task *task = &search->task;
    const uint32_t items = search->staged ? search->items : useful_items(costs->model, task);
    if (!search->found)
        note_failure(costs, task, items, search);
    const bool deed_undone = task->deed != DEED_PASS && !search->found && !search->script.count;
    for (uint32_t i = 0; i < SIMILAR_TASKS && deed_undone; i++) {
        const Task other = similar_task(*task, i);
        if (has_its_exit(costs, &other))
            note_failure(costs, &other, items, search);
    }
    if (deed_undone && search->staged) {
        const Task deed = deed_alone(*task);
        BestScript *with = costs_entry(costs, OF_WORLD, &deed)->with;
        for (uint32_t i = 0; i <= CARRY_SLOTS; i++)
            with[i].undone = (uint8_t)smaller(with[i].undone + (i <= items ? 2 : 1), UINT8_MAX);
    }

    BestScript *record = &costs_entry(costs, lifetime_of(task), task)->with[items];
    const bool better = record->turns ? search->found && search->turns < record->turns
                                      : search->found || search->script.count;
    if (better) {
        const Trail worse = record->script;
        record->script = search->script;
        record->turns = search->found ? search->turns : 0;
        record->by_night = search->by_night;
        search->script = worse;
    }
}

void costs_note_failure_in_play(TaskCosts *costs, const Task *task, bool deed_undone)
{
    const uint32_t items = useful_items(costs->model, task);
    const Task failed = costs->arrived ? from_door(costs, *task) : *task;
    for (uint32_t i = 0; i < SIMILAR_TASKS; i++) {
        const Task other = similar_task(failed, i);
        if (deed_undone ? !has_its_exit(costs, &other)
                        : task_key(costs->model, &other) != task_key(costs->model, &failed))
            continue;
        BestScript *record = &costs_entry(costs, OF_SITUATION, &other)->with[items];
        record->failures = (uint8_t)smaller(record->failures + 1, MOST_FAILURES_IN_PLAY);
    }
}

/* First the plans learn to take items in order. If that is no cure, the delivery is to blame. */
void costs_note_unsorted(TaskCosts *costs, const Task *task)
{
    if (costs->sorting_failures < MOST_SORTING_FAILURES)
        costs->sorting_failures++;
    else
        costs_note_failure_in_play(costs, task, true);
}

uint32_t costs_sorting_price(const TaskCosts *costs)
{
    return (uint32_t)SORTING_PRICE << 3 * costs->sorting_failures;
}

TaskSummary costs_summary(const CostEntry *entry)
{
    TaskSummary summary = {0};
    for (const BestScript *record = entry->with; record <= entry->with + CARRY_SLOTS; record++) {
        summary.solved |= record->turns != 0;
        summary.deed_done |= record->script.count && !record->turns;
        summary.failures = (uint8_t)larger(summary.failures, record->failures);
    }
    return summary;
}

void costs_free(TaskCosts *costs)
{
    for (size_t i = 0; i < COST_TABLES; i++)
        table_free(&costs->tables[i]);
}
