/* The search for a script that fulfils one task, a slice at a time. */
#pragma once

#include "filmation/solve/moves.h"

enum { MAX_KNOWN_SCRIPTS = 24 };

/* Scripts that did well at like tasks, the likeliest first. */
typedef struct {
    size_t count;
    size_t whole; /* so many of them fulfilled this very task */
    const Trail *scripts[MAX_KNOWN_SCRIPTS];
} KnownScripts;

typedef struct SearchWork SearchWork;

/* Fill in the first part, and leave the rest zeros. */
typedef struct {
    const ObservedGame *game; /* at the start of the task; or if `staged`, a blank one */
    KnownScripts known;
    uint64_t seed;
    uint64_t budget; /* in steps; with none, it is passed over */
    Task task;
    bool staged, by_night;
    uint8_t items; /* to stage it with */
    bool careful;  /* it also looks for plainer ways than the first */

    bool over, found;
    bool ran_dry; /* of new things to try, before its budget */
    bool deadly;  /* he died before he could make a move */
    uint32_t turns;
    SearchWork *work; /* while it is under way */
    Trail script;     /* if not found, moves that do the deed without leaving, or none */
    uint64_t steps, steps_to_find; /* that the search took in all, and for its first way */
} RoomSearch;

/* Searches that need nothing of each other, and so may be done in any order or all at once. */
typedef struct {
    RoomSearch *list;
    size_t count, capacity;
    size_t next; /* those before it are over */
} SearchBatch;

/* The budget for a task that has already failed so many times. */
static inline uint64_t budget_after(uint32_t failures)
{
    uint64_t budget = 40000;
    while (failures--)
        budget *= 3;
    return budget;
}

/* A search that would take more than this gives up. */
size_t room_search_bytes(const RoomSearch *search);

/* Does a slice, unless it is over, and returns the steps that it took. */
uint64_t room_search_further(RoomSearch *search);

/* Begins again with other luck. Its script moves to `half`, which must last until it is over. */
void room_search_anew(RoomSearch *search, Trail *half);

/* Frees what it works with, and its script. */
void room_search_free(RoomSearch *search);

/* Does a slice of the first search that is not over, and adds its steps. False if there is none. */
bool batch_further(SearchBatch *batch, uint64_t *steps);

/* Frees them all, and leaves zeros. */
void batch_clear(SearchBatch *batch);

/* Plays a search's script as found. `after` gets the game, and `inputs`, unless NULL, those. */
void perform(const RoomSearch *search, ObservedGame *after, Trail *inputs);
