/* What the fuzz targets do with whatever they have managed to read. */
#pragma once

#include "folder/file_set.h"
#include "game/game.h"
#include "view/skin.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Steps a game with all of its output wanted, and draws the Canvas. */
void step_and_draw(Game *game, Input input);

/* Plays at random from a room that `seed` picks, in both views. Aborts if a State does not reload.
 */
void play_at_random(const World *world, uint64_t seed);

/* Paints a room that `seed` picks, soon after the hero has come to it. */
void show_first_room(const World *world, const Skin *skin, uint64_t seed);

/* A folder's files from one row of bytes, as scripts/fuzz.sh joins them. */
void split_files(const uint8_t *data, const uint8_t *end, FileSet *files);
