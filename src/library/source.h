/* From what a user calls a game to its World. Every kind of GAME argument is told apart here. */
#pragma once

#include "folder/folder.h"
#include "original/copy.h"

/* A Source of zeros may be closed. */
typedef struct Source {
    char path[PATH_SIZE]; /* without any #MEMBER */
    bool picked;          /* from among the file's members or games */
    Bytes file;           /* empty if `picked` */
    FileSet files;        /* empty unless the world was read from a folder or its zip */
    Copy *copy;           /* NULL unless the world comes from a tape or a snapshot */
    World *world;
    struct Source *game; /* for a mod: the game that it changes */
} Source;

/*
 * `game` is a folder, its zip, a copy, a packed world, or a built-in or library game's name.
 * FILE#MEMBER picks a file in a zip or a game on a compilation. A file with several games is
 * refused with the choices.
 */
bool source_open(Source *source, const char *game, Error *error);

/* The first half of that, which leaves a folder's files to source_load() (library/mods.h). */
bool source_read(Source *source, const char *game, Error *error);

/* Whatever the current folder holds under that name. */
bool source_read_built_in(Source *source, const char *name, Error *error);

/* source_open() for what a file holds. */
bool source_open_bytes(Source *source, const uint8_t *bytes, size_t size, Error *error);

/*
 * Opens a GAME that may hold several:
 *
 *     if (source_open_all(&all, path, error))
 *         while (source_take_game(&all, &game))
 *             ... source_close(&game);
 */
bool source_open_all(Source *all, const char *game, Error *error);
bool source_has_several(const Source *all);

/* Moves the next game out. False, with `all` closed, when none is left. */
bool source_take_game(Source *all, Source *game);

void source_close(Source *source);

/* The picture that its copy shows while it loads, or NULL. */
static inline const Canvas *source_loading_screen(const Source *source)
{
    return source->copy && source->copy->has_loading_screen ? &source->copy->loading_screen : NULL;
}

/* Whether the world is made from this one of its `files`. A folder may hold other pictures too. */
bool source_needs(const Source *source, size_t file);

/* Of an open source. */
void source_find_mistakes(const Source *source, Findings *findings);

/* Finds the mistakes of a game, and of a skin for it unless NULL. Refuses only the unreadable. */
bool source_check(const char *game, const char *skin, Findings *findings, Error *error);

/*
 * Adds a copy to the library, unless that has the same world already. `name` becomes the name
 * that it was added under, or empty. A picked game is kept as a snapshot of its own.
 */
bool source_add_to_library(const Source *source, char name[2 * NAME_SIZE], Error *error);
