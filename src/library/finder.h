/* Looking through the player's folders for tapes and snapshots. */
#pragma once

#include "files/places.h"

enum { MAX_FOUND = 500, FINDER_DEPTH = 4, MAX_LOOKED_AT = 50000 };

/* Paths in the order of the alphabet. Start with zeros. */
typedef struct {
    size_t count;
    char *paths[MAX_FOUND];
    bool cut_short; /* by one of the limits */
} Found;

/* Both replace what `found` held, and pass over names that begin with a dot. */
void find_folders(Found *found, const char *folder);
/* Files named as copies or archives are, down to FINDER_DEPTH folders below. */
void find_copies(Found *found, const char *folder);

void found_free(Found *found);
