#include "filmation/solve/failure_report.h"

#include <stdlib.h>

#include "filmation/solve/circuits.h"
#include "solve/memory.h"
#include "solve/queue.h"

/* A way across a room, an item or a receiver, however it was tried. */
typedef struct {
    Task task;
    TaskSummary summary;
    bool deadly; /* every door that was tried */
} Obstacle;

typedef struct {
    Solver *solver;
    const ObservedGame *opening;
    const WorldModel *model;
    Obstacle *obstacles;
    size_t count;
    bool told[MAX_GRID_ROOMS]; /* of its receiver */
} FailureReport;

/* What failed in play counts as solved no longer. */
static void gather_entry(FailureReport *report, Visited *numbers, const CostEntry *entry,
                         bool in_play)
{
    const TaskSummary summary = costs_summary(entry);
    const bool passes = entry->task.deed == DEED_PASS;
    Task task = {.room = entry->task.room,
                 .from = passes ? entry->task.from : 0,
                 .to = passes ? entry->task.to : 0,
                 .deed = entry->task.deed,
                 .target = entry->task.deed == DEED_TAKE ? entry->task.target : 0};
    if (passes && circuits_worked(report->model, &entry->task))
        task = (Task){.room = task.room,
                      .on_exit = bits_of_circuits(report->model, task.room,
                                                  circuits_worked(report->model, &entry->task))};
    const bool crowded = task.deed == DEED_TAKE && entry->task.lying[1].kind;
    uint32_t *number =
        visited_at(numbers, key_with(task_key(report->model, &task), 2U * task.target + crowded));
    if (task.deed == DEED_SHIFT || (in_play && entry->task.from == FROM_HERE) ||
        entry->task.from > FROM_HERE)
        return;
    if (!*number) {
        report->obstacles[report->count++] = (Obstacle){.task = entry->task, .deadly = true};
        *number = (uint32_t)report->count;
    }
    report->obstacles[*number - 1].deadly &= entry->deadly || !summary.failures;
    TaskSummary *sum = &report->obstacles[*number - 1].summary;
    sum->solved = in_play ? sum->solved && summary.failures < MOST_FAILURES_IN_PLAY
                          : sum->solved || summary.solved;
    sum->deed_done |= summary.deed_done;
    sum->failures = (uint8_t)larger(sum->failures, summary.failures);
}

static void gather(FailureReport *report, const TaskCosts *costs)
{
    static const CostLifetime ORDER[] = {OF_WORLD, OF_QUESTION, OF_SITUATION};
    Visited numbers = {0};
    size_t entries = 0;
    for (size_t i = 0; i < COST_TABLES; i++)
        entries += costs->tables[i].count;
    report->obstacles = claim(entries, sizeof(Obstacle));
    for (size_t i = 0; i < COUNT(ORDER); i++) {
        const CostTable *table = &costs->tables[ORDER[i]];
        for (size_t entry = 0; entry < table->count; entry++)
            gather_entry(report, &numbers, &table->entries[entry], ORDER[i] == OF_SITUATION);
    }
    visited_free(&numbers);
}

static void tell_of(FailureReport *report, const Obstacle *obstacle)
{
    const Task *task = &obstacle->task;
    const char *room = report->model->world->rooms[task->room].name;
    const char *part = obstacle->summary.deed_done ? "a way out after " : "";
    const char *cause = obstacle->deadly ? ", as something in the doorway kills the hero" : "";
    const IsoDevice *control =
        control_of(report->model, task->room, circuits_worked(report->model, task));
    if (task->deed == DEED_DELIVER) {
        add_finding(report->solver, false, "room %s: %sthe %s%s", room, part,
                    report->model->hooks->receiver_noun, cause);
        report->told[task->room] = true;
    } else if (task->deed == DEED_TAKE) {
        const uint8_t kind = task->lying[0].kind;
        add_finding(report->solver, false, "room %s: %sthe %s%s", room, part,
                    report->model->world->kinds[kind].name,
                    task->lying[1].kind ? ", while a second thing lies loose there" : cause);
    } else if (control) {
        add_finding(report->solver, false, "room %s: the %s of the circuit '%s'%s", room,
                    report->model->world->kinds[control->part.kind].name,
                    report->model->world->circuits[first_in(control->circuits)].name, cause);
    } else if (task->to < EXITS) {
        add_finding(report->solver, false, "room %s: the %s, from the %s%s", room,
                    exit_name(task->to), task->from == FROM_HERE ? "start" : exit_name(task->from),
                    cause);
    }
}

/* What the search tried hardest comes first: it is the likeliest to be at fault. */
static void tell_of_obstacles(FailureReport *report)
{
    Queue hardest = {0};
    for (uint32_t i = 0; i < report->count; i++) {
        const TaskSummary *summary = &report->obstacles[i].summary;
        if (summary->failures && !summary->solved)
            queue_push(&hardest, UINT8_MAX - summary->failures, i);
    }
    while (hardest.count)
        tell_of(report, &report->obstacles[queue_pop(&hardest)]);
    queue_free(&hardest);
}

static void follow_doors(const WorldModel *model, int32_t room, bool linked[MAX_GRID_ROOMS])
{
    if (room < 0 || linked[room])
        return;
    linked[room] = true;
    for (uint32_t door = 0; door < EXITS; door++)
        follow_doors(model, model->beyond[room][door], linked);
}

/* Of each receiver, the next thing that it wants. */
static void tell_of_deliveries(const FailureReport *report, const ObservedGame *attempt)
{
    const WorldModel *model = report->model;
    bool linked[MAX_GRID_ROOMS] = {0};
    follow_doors(model, room_in(report->opening), linked);
    Hand left = attempt->hand;
    Place places[MAX_PLACES];
    find_places(attempt, places);
    for (uint32_t place = 0; place < model->world->spot_count; place++) {
        const Place thing = places[place];
        if ((model->uses[thing.kind] & USE_ITEM) && linked[thing.room])
            left.of[model->world->kinds[thing.kind].variety]++;
    }

    for (uint32_t room = 0; room < model->world->room_count; room++) {
        const int32_t next = next_delivery_in(attempt, room);
        if (next < 0 || report->told[room])
            continue;
        const uint8_t variety = model->deliveries.list[next].variety;
        const char *name = model->world->rooms[room].name;
        const char *noun = model->hooks->receiver_noun;
        if (!linked[room])
            add_finding(report->solver, false, "room %s: the %s, as no doors lead there", name,
                        noun);
        else if (!left.of[variety])
            add_finding(report->solver, false, "room %s: the %s, as no %s is left for it", name,
                        noun, item_name(model, variety));
        else if (model->in_order)
            add_finding(report->solver, false, "room %s: the %s, with the %s that it wants next",
                        name, noun, item_name(model, variety));
        else
            add_finding(report->solver, false, "room %s: the %s, which it did not get to", name,
                        noun);
    }
}

void report_failure(Solver *solver, const TaskCosts *costs, const ObservedGame *opening,
                    const ObservedGame *attempt)
{
    const WorldModel *model = opening->model;
    FailureReport report = {.solver = solver, .opening = opening, .model = model};
    add_finding(solver, true, "%u of the %u %s that win", attempt->delivered,
                model->deliveries.to_win, model->hooks->deliveries_noun);
    gather(&report, costs);
    tell_of_obstacles(&report);
    tell_of_deliveries(&report, attempt);
    free(report.obstacles);
}
