/* Searches for a win with the real rules and real inputs. docs/solver.md says how. */
#pragma once

#include "game/recording.h"
#include "solve/trail.h"

typedef struct {
    StartOptions start;
    /* Unless NULL, a game to go on from in place of `start`, and its recording or else NULL. */
    const Game *after;
    const Recording *past;
    bool room_only;   /* try everything in the room that the game starts in, and go no further */
    uint32_t seconds; /* to give up after; 0 for no limit */
    void *learning; /* from the SolverHooks, if this is one of many and any win will do; or NULL */

    /*
     * Called now and then, by one thread at a time, with a line that says how far the search has
     * come. Returning false ends it. May be NULL.
     */
    bool (*watch)(void *context, const char *progress);
    void *context;
} SolveRequest;

typedef enum {
    SOLVE_DONE,  /* won, or reached everything in the room */
    SOLVE_STUCK, /* it has nothing more to try, which does not prove that no way exists */
    SOLVE_TIMED_OUT,
    SOLVE_INTERRUPTED,
} SolveEnd;

/* A goal in plain words, such as "room 4e: the north door, from the west door". */
typedef struct {
    bool reached;
    char text[384];
} GoalResult;

/* A Solution of zeros may be freed. */
typedef struct {
    SolveEnd end;
    Recording recording; /* any past, and then the win or else the best attempt */
    Game game;           /* as the recording leaves it */
    uint64_t steps_tried, milliseconds;
    GoalResult *findings; /* what it stuck at; for one room, also what it reached */
    size_t finding_count, finding_capacity;
} Solution;

/* Fills a Solution of zeros. False only if the game has no solver, or cannot start as requested. */
bool solve(const World *world, const SolveRequest *request, Solution *solution, Error *error);

void solution_free(Solution *solution);

/* Plays and records inputs that a search has found for a player, and marks the game as helped. */
bool play_as_hinted(Game *game, Recording *recording, const Trail *inputs, Error *error);
