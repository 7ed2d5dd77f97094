/*
 * Each world's quickest unhelped win, as a recording in the data folder's "best". A file is named
 * by its world and its time, so two programs never write the same, and a list needs to read none.
 */
#pragma once

#include "game/recording.h"

/* In T-states; 0 if the world has never been won without help. */
uint64_t best_time(uint64_t world_id);

typedef struct {
    uint64_t world_id, time;
} BestTime;

/* The quickest in any earlier edition of a built-in world; or zeros. */
BestTime earlier_best_time(uint64_t present);

/* Fills an empty recording. */
bool read_best(uint64_t world_id, Recording *recording, Error *error);

/*
 * Keeps a game if it is won, from the usual start, without assists or hints, and sooner than the
 * best. `time` becomes its time if so, and else 0. False only if it could not be written.
 */
bool keep_if_best(const Recording *recording, const World *world, uint64_t *time, Error *error);
