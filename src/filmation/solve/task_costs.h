/* What searches have shown of each task, and so what a plan should expect it to cost. */
#pragma once

#include "filmation/solve/room_search.h"
#include "solve/visited.h"

/* Prices are in turns, with more for each search that has failed. */
enum { PRICELESS = 1 << 24 };

enum { MOST_FAILURES_IN_PLAY = 4 };

typedef struct {
    Trail script;   /* until it is solved, one that only does the deed, if any */
    uint32_t turns; /* 0 until it is solved */
    uint8_t failures;
    uint8_t undone; /* how often its deed was not done, with these items and with others */
    bool by_night;
} BestScript;

typedef struct {
    Task task;
    bool deadly;                      /* he dies as he comes in */
    BestScript with[CARRY_SLOTS + 1]; /* for each number of useful items */
} CostEntry;

/* Zeros are empty. */
typedef struct {
    Visited numbers; /* of entries, counted from 1 */
    CostEntry *entries;
    size_t count, capacity;
} CostTable;

/* What is learnt lasts for as long as it holds. */
typedef enum {
    OF_WORLD,     /* from practice */
    OF_PLAY,      /* scripts that were hard to find in real rooms, where practice was not enough */
    OF_SITUATION, /* tasks that failed in play, until an item is taken, left or delivered */
    OF_QUESTION,  /* tasks from where the hero stands */
    COST_TABLES
} CostLifetime;

/* Start with `model` and `most_failures`, and zeros. */
typedef struct {
    const WorldModel *model;
    uint8_t most_failures; /* after which a task is given up */
    uint8_t wariness;      /* how many times its guess an unsolved task is priced at */
    CostTable tables[COST_TABLES];
    uint64_t situation;
    uint32_t sorting_failures; /* in it */
    uint8_t door;              /* that the hero came in by, or FROM_HERE */
    bool arrived;              /* he has done nothing since */
    bool fresh;                /* he is still where he came in */
} TaskCosts;

typedef struct {
    uint32_t turns; /* 0 until it is solved; for a task from here, what it takes from the door */
    uint32_t failures, failures_in_play;
    uint32_t price; /* PRICELESS once it has been given up */
    bool by_night;
} TaskEstimate;

/* Forgets what does not hold for a game that is asked about. */
void costs_begin_question(TaskCosts *costs, const ObservedGame *game, bool arrived);

/*
 * The items in hand that a task is filed under. One that the receiver would attract is left out,
 * but for the one to deliver.
 */
uint32_t useful_items(const WorldModel *model, const Task *task);

/* With so many useful items, whatever the task's hand. */
TaskEstimate costs_estimate_with(const TaskCosts *costs, const Task *task, uint32_t items);

static inline TaskEstimate costs_estimate(const TaskCosts *costs, const Task *task)
{
    return costs_estimate_with(costs, task, useful_items(costs->model, task));
}

/* They last until the costs note anything. */
KnownScripts costs_scripts(const TaskCosts *costs, const Task *task);

/* The same for a task that begins at `game`, which is a real one. */
KnownScripts costs_scripts_in_play(const TaskCosts *costs, const Task *task,
                                   const ObservedGame *game);

/* Keeps a copy of a script that was found in the real game, if it may serve again. */
void costs_note_played(TaskCosts *costs, const RoomSearch *search);

/* For practice, and for a task from here. May exchange the script for a worse one. */
void costs_note(TaskCosts *costs, RoomSearch *search);

/*
 * Notes that a solved task failed in the real game, where the room was not as staged. If even its
 * deed was not done, that goes for every way out. One from here is only tried harder next time.
 */
void costs_note_failure_in_play(TaskCosts *costs, const Task *task, bool deed_undone);

/* Notes that a delivery was reached in the real game with another item first in line. */
void costs_note_unsorted(TaskCosts *costs, const Task *task);

uint32_t costs_sorting_price(const TaskCosts *costs);

/* How an entry stands, over all its hands. */
typedef struct {
    bool solved, deed_done;
    uint8_t failures;
} TaskSummary;

TaskSummary costs_summary(const CostEntry *entry);

/* Adds the task to a table if it is new there. */
CostEntry *costs_entry(TaskCosts *costs, CostLifetime lifetime, const Task *task);

void costs_free(TaskCosts *costs);
