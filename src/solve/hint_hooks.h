/*
 * One game's part in hints. Its module.c fills this table. A guide is the game's own record of what
 * it has learnt of a world, and of how far it is with a question.
 *
 * A guide goes into the page, so it uses no thread, clock or file, and nothing of solver.h.
 */
#pragma once

#include "solve/hint.h"

typedef struct {
    const Rules *rules;

    /* Quick: the learning is left to work(). `game` may be at any step, even past its end. */
    void *(*new_guide)(const Game *game);
    void (*free_guide)(void *guide);

    /* Quick. Drops any question, and takes up this one unless it is NULL. It is not won or lost. */
    void (*ask)(void *guide, const Game *game);

    /*
     * Does about a millisecond of counted work, adds the steps that it tried, and returns whether
     * there is more. Whatever it learns unasked comes first, so that idle slices change no answer.
     * `hint` is NULL without a question. Else it is zeros when asked, and filled by the last slice.
     */
    bool (*work)(void *guide, Hint *hint, uint64_t *steps);

    /*
     * Both may be NULL, where learning takes little time. The first adds to `bytes` what has been
     * learnt. The second gives that to a new guide of the same world, and must survive any bytes.
     */
    void (*pack)(const void *guide, Trail *bytes);
    void (*unpack)(void *guide, const uint8_t *bytes, size_t size);
} HintHooks;

#define GAME(name, title) extern const HintHooks name##_hints;
#include "games/list.h"

/* Sets the verdict and the sentence. */
void hint_say(Hint *hint, HintVerdict verdict, const char *format, ...) PRINTF_LIKE(3, 4);

/* Frees its inputs, and makes it zeros. */
void hint_clear(Hint *hint);
