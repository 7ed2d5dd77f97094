/* An isometric game's part in `solve --all`. See solve/hooks.h. Each `guide` is an IsoGuide. */
#pragma once

#include "filmation/solve/guide.h"
#include "filmation/solve/whole_game.h"
#include "solve/hooks.h"

uint64_t iso_case_key(const void *guide, const Game *game);
void iso_name_case(const void *guide, const Game *game, CaseName *name);
void iso_note_puzzles(const void *guide, const Game *game, Puzzles *puzzles);
void iso_find_dead_ends(Solver *solver, const Recording *wins, size_t count);

/* All of a game's SolverHooks but its rules and `new_learning`. */
#define ISO_SOLVER_HOOKS                                                                           \
    .free_learning = iso_guide_free, .solve = solve_filmation, .case_key = iso_case_key,           \
    .name_case = iso_name_case, .note_puzzles = iso_note_puzzles,                                  \
    .find_dead_ends = iso_find_dead_ends
