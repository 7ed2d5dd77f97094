/* Puzzles in the cottage, for the solver and the hints of Atic Atac's rules. */
#pragma once

#include "aticatac/cottage.h"
#include "solve/hint.h"

/* A kind of locked door, and a kind of key for it. */
void add_lock(const char *lock, const char *key);

/* The gate then wants the cup, the jug and the spoon, in that order. */
void build_with_three_pieces(void);

/*
 * A square of rooms that grows from one corner, with a new lock at each stage. Each key lies in an
 * earlier stage than its lock and unlocked doors stay so, which makes it winnable.
 */
typedef struct {
    uint32_t side, stages, count;
    uint64_t random;
    uint8_t cells[ATIC_MAX_ROOMS]; /* in the order of growth */
} Maze;

void build_maze(Maze maze);

/* The answer of a new hinter about the cottage's game. It lasts until the next. */
const Hint *fresh_hint(void);

/* Plays the first so many of a hint's inputs, or all. */
void play_hint(const Hint *hint, size_t most);

/* Takes fresh hints until the cottage's game is won. None may lead back to the same situation. */
void assert_hints_win(void);
