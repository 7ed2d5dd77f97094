/*
 * The best state of each cell of each grouping. A search goes back to them in turn, so no one idea
 * of progress can trap it: a grouping that has led into a dead end takes only its share of tries.
 */
#pragma once

#include "filmation/solve/moves.h"
#include "filmation/solve/terrain.h"

typedef struct CellArchive CellArchive;

/* The player is at the task's beginning, and is the archive's until that is freed. */
CellArchive *archive_new(MovePlayer *player);
void cell_archive_free(CellArchive *archive);

/* Plays a move, and keeps the state after it if that is the best of some cell. */
void archive_move(CellArchive *archive, Move move);

/* Takes the player back to where it began. */
void archive_rewind(CellArchive *archive);

/* Takes the player back to the state that is most worth another try. */
void archive_revisit(CellArchive *archive);

/* Takes the player back to the nearest that it came to leaving with the deed done, if it did it. */
bool archive_revisit_deed(CellArchive *archive);

/* Adds the moves that led to the player's present state. */
void archive_script(const CellArchive *archive, Trail *script);

/* Whether it has long found no new cell. */
bool archive_is_spent(const CellArchive *archive);

size_t archive_bytes(const CellArchive *archive);

/* At the player's present state. It lasts until the next move. */
const Terrain *archive_terrain(CellArchive *archive);
