/* Hints for Atic Atac's rules. Each is the first room of a win that has been played to its end. */
#pragma once

#include "solve/hint.h"

/* See solve/hint_hooks.h. */
void *castle_guide_new(const Game *game);
void castle_guide_free(void *guide);
void castle_guide_ask(void *guide, const Game *game);
bool castle_guide_work(void *guide, Hint *hint, uint64_t *steps);
