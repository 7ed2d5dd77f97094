/* From what a user calls a game to its World. Every kind of GAME argument is told apart here. */
#pragma once

#include "files/files.h"
#include "original/copy.h"

/* A Source of zeros may be closed. */
typedef struct {
    char path[PATH_SIZE];
    Bytes file;
    Copy *copy; /* NULL unless the world comes from a tape or a snapshot */
    World *world;
} Source;

/* `game` is a copy, a packed world, or the name of a game in the library. */
bool source_open(Source *source, const char *game, Error *error);
void source_close(Source *source);

/*
 * Adds a copy to the library, unless that has the same world already. `name` becomes the name
 * that it was added under, or empty.
 */
bool source_add_to_library(const Source *source, char name[2 * NAME_SIZE], Error *error);
