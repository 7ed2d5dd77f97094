/* The pictures and sound of a game that is played without a window. */
#pragma once

#include "cli/arguments.h"
#include "game/game.h"

typedef struct Film Film;

/* Draws every step, and gathers what --png, --gif and --wav ask for. NULL without memory. */
Film *film_new(const Arguments *arguments, const World *world, bool enhanced);
void film_free(Film *film);

/* Takes a step of the game, and lets its time pass. */
bool film_step(Film *film, Game *game, Input input, Error *error);

/* The steps' authentic durations so far. */
uint64_t film_tstates(const Film *film);

bool film_write(Film *film, Error *error);
