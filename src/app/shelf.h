/* The launcher's games: those built in, the library's, and any that only a save remembers. */
#pragma once

#include "library/library.h"
#include "library/slots.h"
#include "library/source.h"
#include "play/timeline.h"

enum { MAX_SHELVED = 2 * MAX_LIBRARY_GAMES };

typedef struct {
    Source source; /* owns the world */
    char saves[SAVES_NAME_SIZE];
    Slot latest;
    size_t latest_number;
    Keyframe sample; /* a moment near the start of a game, for its picture */
} Shelved;

/* Start with zeros. A game stays on it until it is freed. */
typedef struct {
    bool stocked;
    int32_t count;
    Shelved *games[MAX_SHELVED];
} Shelf;

/* Finds the games, the first time, and each one's latest save. False, but stocked, if one is bad.
 */
bool shelf_stock(Shelf *shelf, Error *error);
void shelf_free(Shelf *shelf);

/* The place of the game with this world, or -1. */
int32_t shelf_find(const Shelf *shelf, uint64_t world_id);

/* Takes an open source, or closes it if its world is there already. Returns its place, or -1. */
int32_t shelf_add(Shelf *shelf, Source *source, Error *error);
