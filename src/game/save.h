/*
 * A save is a recording and its last State. The recording lets rewind reach the first step after a
 * load, and the State lets the game go on under rules that no longer replay it.
 */
#pragma once

#include "game/recording.h"
#include "view/canvas.h"

/* One instant of a game, without its past. It has no pointers, so a copy is as good. */
typedef struct {
    uint64_t world_id;
    uint64_t time; /* played so far, in T-states of authentic steps */
    uint32_t assists;
    uint32_t state_size;
    uint8_t state[3 * STATE_CAPACITY]; /* packed, so that later releases can read it */
    Canvas canvas;
} Snapshot;

typedef struct {
    uint64_t saved_at; /* by the front end's calendar */
    Snapshot last;
    Snapshot origin; /* where the recording begins; without a State if at the game's start */
    Recording recording;
} Save;

void snapshot_take(Snapshot *snapshot, const Game *game, const Canvas *canvas, uint64_t time);

/* Refuses a snapshot of another world, and a State that is not safe to step. */
bool snapshot_open(const Snapshot *snapshot, const World *world, Game *game, Error *error);

/* The bytes, for free(), or NULL without memory. */
uint8_t *save_write(const Save *save, size_t *size);

/* Overwrites `save`, whose recording is then for recording_free(). Notices any damage. */
bool save_read(Save *save, const uint8_t *bytes, size_t size, Error *error);
