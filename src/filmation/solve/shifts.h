/*
 * Puzzles that take two visits. Where a room resists, searches look for any ways to leave its items
 * in new spots. A plan may then make such a shift on one visit, and try the room again on another.
 */
#pragma once

#include "filmation/solve/task_costs.h"

/* The loose things of a room. Their places are counted from 1, and 0 for one that is left there. */
typedef struct {
    Place lying[LOOSE_SLOTS];
    uint8_t places[LOOSE_SLOTS];
} LooseThings;

typedef struct {
    Task task; /* with an aim, and to the door that it was found with */
    LooseThings after;
} Shift;

enum { MAX_SHIFTS = 32 };
typedef uint32_t ShiftSet; /* a bit for each */

/* Zeros are none. */
typedef struct {
    Shift list[MAX_SHIFTS];
    uint32_t count;
    uint8_t rounds[MAX_GRID_ROOMS]; /* of looking for them */
} Shifts;

LooseThings loose_things_in(const Place places[MAX_PLACES], uint32_t room);

/*
 * Adds a round of searches for a room in which a task has failed so often, if one is due. `game`
 * has its things in `places`, and `like` is the search to fill in.
 */
void look_for_shifts(Shifts *shifts, const TaskCosts *costs, const ObservedGame *game,
                     const Place *places, uint8_t room, uint32_t failures, RoomSearch like,
                     SearchBatch *batch);

/* Takes note of one of those searches, once it is over. */
void note_shift(Shifts *shifts, TaskCosts *costs, const Place *places, RoomSearch *search);
