/* The worlds that the player has begun from the launcher: a folder each, in the data folder. */
#pragma once

#include "core/rules.h"
#include "library/library.h"
#include "library/source.h"

bool own_worlds_folder(char path[PATH_SIZE], Error *error);

/* Its `files` are the folders' names. */
bool own_worlds_list(Library *worlds, Error *error);

/* Each makes a folder, and gives its path. A mod's `game` is as its `mod-of` is to say it. */
bool begin_own_world(const Rules *rules, char folder[PATH_SIZE], Error *error);
bool begin_own_mod(const char *game, const char *title, char folder[PATH_SIZE], Error *error);

/* The same for a copy of a source that has_files_to_copy(). */
bool begin_own_copy(const Source *source, char folder[PATH_SIZE], Error *error);

/* A zip of a world has. So has a packed one, if the files that it was packed from were kept. */
bool has_files_to_copy(const Source *source);

/* Keeps the source's files for the packed world at `path`, in place of any that it had. */
bool keep_files_for(const char *path, const Source *source, Error *error);
