/*
 * Plays moves, each a few turns of real inputs. A script is a Trail of them. A move takes the same
 * time whatever the order of the items in the hand, so a script seldom depends on it.
 */
#pragma once

#include "filmation/solve/task.h"
#include "solve/trail.h"

typedef uint8_t Move;
enum {
    MOVE_FACE, /* plus a Facing */
    MOVE_WAIT = FACINGS,
    MOVE_STRIDE,
    MOVE_TAKE,
    MOVE_DROP_DUE,
    MOVE_DROP_SPARE,
    MOVE_READY, /* brings an item to the last slot, for ground that will not wait */
    MOVE_PRESS,

    MOVE_JUMP = 32, /* and any of the following */
    JUMP_POWER = 3, /* from a hop at 0 to the full height */
    JUMP_LEFT = 4,  /* turning on the way up */
    JUMP_RIGHT = 8,
    JUMP_VAULT = 16, /* off an item, which it puts down and snatches up again */
};

enum { EFFORT_TO_CHANGE = 2 /* the controls */ };

typedef struct {
    ObservedGame game;
    const TaskGoal *goal;
    TaskStatus status; /* no move is played once this is reached */
    uint32_t turns;    /* since the task began */
    uint64_t steps;    /* ever played */
    Trail *inputs;     /* gets each one played; may be NULL */
    bool rough;        /* it takes rough steps, which serve for practice */

    /* While it is `judging`: the turns, and more for whatever a person would find hard. */
    bool judging;
    uint32_t effort;
    Input held;
} MovePlayer;

/* Takes over a game at the start of a task, and waits until the hero obeys the controls. */
void begin_moves(MovePlayer *player, const ObservedGame *game, const TaskGoal *goal);

void play_move(MovePlayer *player, Move move);

/* Returns whether the moves fulfil the task. */
bool play_script(MovePlayer *player, const Move *moves, size_t count);
