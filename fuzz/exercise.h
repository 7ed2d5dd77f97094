/* What the fuzz targets do with whatever they have managed to read. */
#pragma once

#include "game/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Steps a game with all of its output wanted, and draws the Canvas. */
void step_and_draw(Game *game, Input input);

/* Plays at random from a room that `seed` picks, in both views. Aborts if a State does not reload.
 */
void play_at_random(const World *world, uint64_t seed);
