/* The player's own copy of an original: a tape or a snapshot, perhaps zipped or gzipped. */
#pragma once

#include "core/phrase.h"
#include "files/files.h"
#include "game/world.h"
#include "original/original.h"
#include "view/canvas.h"

/* The most that a copy may be, as a file and unpacked. */
enum { COPY_LIMIT = 16 * MIB };

typedef struct Copy {
    const Original *original;
    Image image; /* restored: as if just loaded */
    World *world;
    bool has_loading_screen; /* which is then the image's screen too */
    Canvas loading_screen;
    struct Copy *next; /* another game in the same file */
} Copy;

/*
 * Finds the known games in a file's bytes, one copy of each. NULL with the cause and the remedy if
 * there is none.
 */
Copy *copy_read(const uint8_t *bytes, size_t size, Error *error);

/* The same among other games than the known ones, ended by NULL. */
Copy *copy_read_among(const Original *const *originals, const uint8_t *bytes, size_t size,
                      Error *error);

/* Their titles, with "or" before the last. */
Phrase list_titles(const Original *const *originals);

/* Frees those after it too. */
void copy_free(Copy *copy);

/* Whether a file's name ends as that of a tape, a snapshot or an archive does. */
bool is_named_as_copy(const char *name);

/* Whether the game's data differs from the published game's. */
static inline bool copy_is_modified(const Copy *copy)
{
    return copy->world->id != copy->original->world_id;
}
