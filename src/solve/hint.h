/*
 * Hints, from wherever the player stands. A Hinter holds what has been learnt of one world, and
 * thinks in slices of about a millisecond, on the caller's thread:
 *
 *     Hinter *hinter = hinter_new(&game);
 *     hinter_ask(hinter, &game);
 *     while (!hinter_answer(hinter))
 *         hinter_work(hinter);
 *
 * Work is counted and never timed, so the same questions get the same answers however the slices
 * are spread. docs/solver.md says how they are found.
 */
#pragma once

#include "game/recording.h"
#include "solve/trail.h"

typedef enum {
    HINT_FOUND,
    HINT_NO_WIN, /* a finding, and no proof that there is none */
    HINT_WON,    /* already, so there is nothing to do */
} HintVerdict;

enum { HINT_SENTENCE_SIZE = 256, MAX_HINT_ROUTE = 256 };

typedef struct {
    HintVerdict verdict;
    /* For players, with no full stop: the next goal, or else why no win was found. */
    char sentence[HINT_SENTENCE_SIZE];

    /* The rest is for HINT_FOUND. */
    Extent mark; /* the door or the thing to make for in route[0], in its Scene's coordinates */
    uint32_t route[MAX_HINT_ROUTE]; /* from this room to that of the goal, as Status numbers them */
    size_t route_length;            /* at least 1 */
    Trail inputs; /* at least one: from the very State asked about, to the next room or the win */

    size_t place; /* after hinter_look_back(), the steps of the past that lead to that State */
} Hint;

typedef struct Hinter Hinter;

/* For any game in the same World, which must outlive it. NULL if its rules have no hints. */
Hinter *hinter_new(const Game *game);
void hinter_free(Hinter *hinter);

/* Copies the game. This and the next two are quick, and drop any earlier question and answer. */
void hinter_ask(Hinter *hinter, const Game *game);

/*
 * Asks for the last place from which a win is found, in a past that begins at `first`. Copies
 * both. The answer is the hint at that place, or HINT_NO_WIN if there is none.
 */
void hinter_look_back(Hinter *hinter, const Game *first, const Recording *past);

void hinter_drop(Hinter *hinter);

/*
 * Does one slice, and returns whether there is more to do. With no question open it learns the
 * world, which makes the first answer come sooner, but no different.
 */
bool hinter_work(Hinter *hinter);

/* NULL until there is one. It lasts until the question is dropped. */
const Hint *hinter_answer(const Hinter *hinter);

/* The steps of the rules that it has tried in all. */
uint64_t hinter_steps(const Hinter *hinter);

/* Adds to `bytes` what it has learnt. There are none where learning takes little time. */
void hinter_pack(const Hinter *hinter, Trail *bytes);

/* Gives that to a hinter of the same world and release that has done no work. */
void hinter_unpack(Hinter *hinter, const uint8_t *bytes, size_t size);
