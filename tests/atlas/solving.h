/* What the tests of every game's solver ask. */
#pragma once

#include "original/copy.h"
#include "solve/solve.h"

/* Seals the world, replaces the solution with a new one, and returns how the search ended. */
SolveEnd solve_anew(World *world, const SolveRequest *request, Solution *solution);

/* The original's own code plays the recording to a win, and agrees with our rules all the way. */
void assert_original_wins(const Copy *copy, const Recording *recording);

/* The same for the win that is built in. */
void assert_kept_recording_wins(const Copy *copy);

/* Whether the solver wins a world that is written as text. */
bool is_won(const char *yaml);

/* It does, and `check` finds no error: only the warning, or if that is NULL nothing. */
void assert_won_with(const char *yaml, const char *warning);
