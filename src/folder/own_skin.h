/* The skin that a world carries: the files of its folder `skin/`, as a World holds them. */
#pragma once

#include "folder/file_set.h"
#include "game/world.h"

/* A world with copies of the skin's files, which are named from the skin's own folder. Frees the
 * one that it is given, even if it fails for want of memory. */
World *with_own_skin(World *world, const FileSet *skin);

/* Adds those files to an empty set. */
bool read_own_skin(const World *world, FileSet *skin, Error *error);
