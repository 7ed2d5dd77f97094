/*
 * The search for a win from any State, which serves both `solve` and hints. It makes one attempt
 * after another, each knowing what the last failed at, until one wins.
 */
#pragma once

#include "games/aticatac/solve/attempt.h"

typedef struct {
    WorkCount work;
    CastleChart *chart;
    bool settles;       /* for a best attempt where no win can be planned, and has no budget */
    FieldCache *fields; /* NULL unless it is one of many, and so begins in haste */
    Game start;
    uint64_t spent; /* units of work, from `start` */
    uint32_t round, replays;
    bool finished;    /* by itself, and not by search_stop() */
    Attempt *current; /* NULL when there is no search, or it is over */
    Attempt *best;    /* of those that have ended */
} CastleSearch;

CastleSearch *search_new(const World *world, bool settles);
void search_free(CastleSearch *search);

void search_begin(CastleSearch *search, const Game *game);

/* Works for about a millisecond, on the chart first. Returns whether there is more to do. */
bool search_slice(CastleSearch *search);

/* Ends the search, and keeps the current attempt if it is the best. */
void search_stop(CastleSearch *search);
