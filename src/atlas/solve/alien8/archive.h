/*
 * The best moment of each cell of each view. A search goes back to them in turn, so no one idea of
 * progress can trap it: a view that has led into a dead end takes only its share of the tries.
 */
#pragma once

#include "atlas/solve/alien8/pilot.h"
#include "atlas/solve/alien8/terrain.h"

typedef struct Archive Archive;

/* The pilot has just boarded, and is the archive's until that is freed. */
Archive *archive_new(Pilot *pilot);
void archive_free(Archive *archive);

/* Plays a move, and keeps the moment after it if that is the best of some cell. */
void archive_move(Archive *archive, Move move);

/* Takes the pilot back to where it boarded. */
void archive_rewind(Archive *archive);

/* Takes the pilot back to the moment that is most worth another try. */
void archive_revisit(Archive *archive);

/* Takes the pilot back to the nearest that it came to leaving with the deed done, if it did it. */
bool archive_revisit_deed(Archive *archive);

/* Adds the moves that led to the pilot's present moment. */
void archive_script(const Archive *archive, Trail *script);

/* Whether it has long found no new cell. */
bool archive_is_spent(const Archive *archive);

size_t archive_bytes(const Archive *archive);

/* At the pilot's present moment. It lasts until the next move. */
const Terrain *archive_terrain(Archive *archive);
