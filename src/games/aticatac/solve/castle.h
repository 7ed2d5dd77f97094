/* The solver for Atic Atac's rules. docs/solver-aticatac.md says how it works. */
#pragma once

#include "solve/hooks.h"

bool solve_aticatac(Solver *solver);

/* Tries each door and each thing to take or eat in the room where the game starts. */
bool solve_aticatac_room(Solver *solver);

/* The rest of its SolverHooks. Its learning is a CastleSearch, for the sake of the chart. */
void *castle_learning_new(const Game *game);
void castle_learning_free(void *search);
uint64_t castle_case_key(const void *search, const Game *game);
void castle_name_case(const void *search, const Game *game, CaseName *name);
void castle_note_puzzles(const void *search, const Game *game, Puzzles *puzzles);
