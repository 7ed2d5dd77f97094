/*
 * The pictures and sound of a game that is played without a window. A WAV file begins with its
 * length, so for --wav the steps must first be measured, on a copy of the game.
 */
#pragma once

#include "cli/inputs.h"
#include "game/game.h"
#include "play/preferences.h"

typedef struct Film Film;

/* Draws every step, and writes what --png, --gif and --wav ask for. NULL without memory. */
Film *film_new(const Arguments *arguments, const Inputs *inputs, Look look, Voice voice);

/* Drops the files that were not finished. */
void film_free(Film *film);

/* Takes a step of the copy, and returns how long the film would show it. */
Tstates film_measure_step(Film *film, Game *game, Input input);

/* Refuses a length, in T-states, that is more than --wav can hold. */
bool film_check_length(const Film *film, uint64_t length, Error *error);

/* Opens the files, before the first film_step(). Only --wav needs the `length`. */
bool film_begin(Film *film, uint64_t length, Error *error);

/* Takes a step of the game, and lets its time pass. */
bool film_step(Film *film, Game *game, Input input, Error *error);

/* The steps' authentic durations so far. */
uint64_t film_tstates(const Film *film);

bool film_finish(Film *film, Error *error);
