/*
 * An isometric game room by room: the fewest items in hand with which the solver's search makes
 * each crossing, and takes each item or makes a delivery and gets out again. Each is searched from
 * a staged entry, with the items that it brings carried out again.
 */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "filmation/solve/search_jobs.h"
#include "filmation/solve/staging.h"
#include "solve/memory.h"
#include "support/originals.h"

enum { USUAL_ROUNDS = 3, DEEDS = DEED_DELIVER + 1, NEVER = CARRY_SLOTS + 1 };

typedef struct {
    Task task;
    uint32_t items; /* the fewest that served, or NEVER */
} TaskRow;

typedef struct {
    ObservedGame opening;
    WorldModel *model;
    TaskRow *rows;
    size_t count, capacity;
} Table;

static void add_row(Table *table, Task task)
{
    APPEND(table->rows, table->count, table->capacity, (TaskRow){task, NEVER});
}

static void add_entrance(Table *table, Task task)
{
    const WorldModel *model = table->model;
    for (task.to = WEST; task.to < FACINGS; task.to++)
        if (task.to != task.from && has_door(model, task.room, task.to))
            add_row(table, task);
    task.to = TO_ANY_DOOR;
    task.deed = DEED_TAKE;
    for (const Spot *spot = model->world->spots;
         spot < model->world->spots + model->world->spot_count; spot++) {
        task.lying[0] = (Place){model->world->items[0], spot->room, spot->at};
        if (spot->room == task.room)
            add_row(table, task);
    }
    task.lying[0] = (Place){0};
    const int32_t next = next_delivery_in(&table->opening, task.room);
    task.deed = DEED_DELIVER;
    task.target = (uint8_t)next;
    task.count = 1;
    if (next >= 0)
        add_row(table, task);
}

/* Every place gets an item, where a deal would give some of them an extra life. */
static void lay_out(Table *table, const World *world, const IsoSolver *hooks)
{
    const IsoWorld *iso = (const IsoWorld *)world->data;
    table->model = begin_blank_game(&table->opening, world, hooks);
    for (uint32_t room = 0; room < iso->room_count; room++)
        for (Facing from = WEST; from < FACINGS; from++)
            if (has_door(table->model, room, from))
                add_entrance(
                    table,
                    (Task){.room = (uint8_t)room, .from = (uint8_t)from, .spent = NO_VARIETY});
}

static bool can_be_set(const Task *task, uint32_t items)
{
    return task->deed == DEED_DELIVER ? items > 0 : task->deed == DEED_PASS || items < CARRY_SLOTS;
}

static void try_with(Solver *solver, Table *table, uint32_t items, uint32_t rounds)
{
    RoomSearch *searches = claim(table->count, sizeof *searches);
    for (size_t i = 0; i < table->count; i++) {
        RoomSearch *search = &searches[i];
        *search = (RoomSearch){.game = &table->opening,
                               .task = table->rows[i].task,
                               .staged = true,
                               .items = (uint8_t)items,
                               .seed = i};
        if (table->rows[i].items == NEVER && can_be_set(&search->task, items))
            search->budget = budget_after(0);
    }
    for (uint32_t round = 1; round <= rounds; round++) {
        search_again(solver, searches, table->count);
        for (RoomSearch *search = searches; search < searches + table->count; search++)
            search->budget = search->budget && !search->found ? budget_after(round) : 0;
    }
    for (size_t i = 0; i < table->count; i++) {
        if (searches[i].found)
            table->rows[i].items = items;
        trail_free(&searches[i].script);
    }
    free(searches);
}

static void print_table(const Table *table)
{
    static const char *const AIMS[DEEDS] = {"", "item", "delivery"};
    static const char *const TOTALS[DEEDS] = {"crossings", "items", "deliveries"};
    uint32_t totals[DEEDS][NEVER + 1] = {0};
    printf("room from   to, and the fewest items in hand (- for not found)");
    for (const TaskRow *row = table->rows; row < table->rows + table->count; row++) {
        const Task *task = &row->task;
        if (row == table->rows || task->room != row[-1].task.room ||
            task->from != row[-1].task.from)
            printf("\n%-4s %-5s", table->model->world->rooms[task->room].name,
                   FACING_NAMES[task->from]);
        printf("  %s %c", task->deed == DEED_PASS ? FACING_NAMES[task->to] : AIMS[task->deed],
               "0123-"[row->items]);
        totals[task->deed][row->items]++;
    }
    printf("\n\nfrom each door      0     1     2     3     -\n");
    for (size_t deed = 0; deed < DEEDS; deed++) {
        printf("%-15s", TOTALS[deed]);
        for (size_t items = 0; items <= NEVER; items++)
            printf("%6u", totals[deed][items]);
        putchar('\n');
    }
}

/* The program's one argument, if any, is a number of rounds. Each triples the effort. */
static void survey_rooms(const char *game, const IsoSolver *hooks, int count, char **words)
{
    const uint32_t rounds = count > 1 ? (uint32_t)strtoul(words[1], NULL, 10) : USUAL_ROUNDS;
    Copy *copy = find_original(game);
    if (!copy)
        return;
    Table table = {0};
    const SolveRequest unlimited = {0};
    Solver solver = {.request = &unlimited, .watching = ATOMIC_FLAG_INIT};
    lay_out(&table, copy->world, hooks);
    for (uint32_t items = 0; items <= CARRY_SLOTS; items++)
        try_with(&solver, &table, items, rounds);
    print_table(&table);
    printf("%.0f million steps tried\n", (double)solver.steps_tried / 1e6);
    free(table.rows);
    free(table.model);
    copy_free(copy);
}
