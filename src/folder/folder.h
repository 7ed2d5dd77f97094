/* World folders to a World, and back. Nothing here touches the disk. */
#pragma once

#include "atlas/check_findings.h"
#include "folder/file_set.h"
#include "game/world.h"

enum { FOLDER_VERSION = 1, MAX_MOD_DEPTH = 8 /* mods, one on another */ };

/* The source of a world that others may take as their base. A starter has its rules' name. */
typedef struct {
    const char *name; /* NULL ends a list */
    FileSet files;
    uint64_t id; /* of its world; 0 for a starter */
    bool is_starter;
    bool is_earlier; /* an edition that has been revised since */
} Base;

/*
 * The starters and the built-in worlds, in the library world_sources. After a world come its
 * earlier editions, under the same name, with the oldest last.
 */
extern const Base BUILT_IN_SOURCES[];

/* The present edition, or NULL if there is none. */
const Base *find_base(const Base *bases, const char *name, bool is_starter);

typedef enum {
    TO_PLAY,  /* finds what keeps the world from loading */
    TO_CHECK, /* also finds what would spoil it, which does not keep it from loading */
} Purpose;

/*
 * A sealed world, or NULL with at least one error among the findings. Any bytes are safe. The files
 * of its skin go with it unread, unless they are to be checked.
 */
World *folder_load(const FileSet *files, const Base *bases, Purpose purpose, Findings *findings);

/* The same, but every file is the world's own. `drawn`, unless NULL, gets keep_drawn_colours(). */
World *load_bare_world(const FileSet *files, const Base *bases, Purpose purpose, FileSet *drawn,
                       Findings *findings);

/* The same, with the first few errors as a text in which each file follows `folder`. */
World *folder_load_or_refuse(const FileSet *files, const Base *bases, const char *folder,
                             Error *error);

/* Whether the files are a mod's. If so, `game` gets what its `mod-of` says. */
bool is_mod(const FileSet *files, char game[PATH_SIZE]);

/* Writes an imported world as files, and refuses if they would not load as the same world. */
bool folder_extract(const World *world, FileSet *files, Error *error);
