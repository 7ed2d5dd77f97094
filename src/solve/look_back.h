/*
 * Which places of a game's past to ask about, to find the last from which a win is found. A place
 * is where the hero came into a room, or ten seconds after the place before. It goes back ever
 * further until there is a win, and then halves the gap.
 */
#pragma once

#include "game/recording.h"

typedef struct LookBack LookBack;

typedef struct {
    Game game;
    size_t steps;
} PastPlace;

/* Copies both. */
LookBack *look_back_new(const Game *first, const Recording *past);
void look_back_free(LookBack *look);

/* Replays a slice of the past, and returns true, if that has to come before the next question. */
bool look_back_replay(LookBack *look);

/* The place to ask about, or NULL when there are no more. */
const PastPlace *look_back_next(const LookBack *look);

/* Takes the answer for that place. Each win is later than the one before. */
void look_back_note(LookBack *look, bool wins);
