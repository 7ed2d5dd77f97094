/* What the tests of the built-in worlds share. */
#pragma once

#include "game/world.h"
#include "sculpt/sculpt.h"

/* The path of a file under worlds/ in the source tree. It lasts until the next call. */
const char *under_worlds(const char *world, const char *file);

/* Fails the test unless the world's win.replay wins. Returns a hash of its screens. */
uint64_t replay_the_win(const char *name, const World *world, size_t *steps);

/* Looks at what was sculpted from _models/STEM.yaml. */
typedef void SculptureCheck(const char *stem, const Sculpture *sculpture);

/* Fails the test unless each _models/STEM.yaml of a source folder gives its STEM.png. */
void assert_sheets_are_sculpted(const char *folder, SculptureCheck *check);
