/*
 * A save is a whole recording and a place in it. The recording lets rewind reach the first step.
 * The State at the place lets the game go on at once, and under rules that no longer replay it.
 *
 * A list of saves needs only the start of each file: the label comes first, then the place.
 */
#pragma once

#include "game/recording_text.h"
#include "view/canvas.h"

enum { MAX_SAVED_KEYFRAMES = 100, MARK_SIZE = 48 };

/* The most that the label takes of a file; that it and the place take; and the whole. */
enum {
    SAVE_LABEL_BYTES = 512,
    SAVE_PLACE_BYTES = 32768,
    MAX_SAVE_BYTES = MAX_RECORDING_BYTES + 4 * 1024 * 1024,
};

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
    uint32_t steps; /* of the recording, that had been taken */
    Snapshot snapshot;
} SavedStep;

/* Times within the game are in T-states. */
typedef struct {
    /* save_describe() takes these from the recording. */
    char rules[NAME_SIZE];
    char title[sizeof MEMBER_(About, title)];
    uint64_t world_id;
    uint32_t steps;

    uint64_t length;
    uint8_t outcome;      /* at its end */
    char mark[MARK_SIZE]; /* the player's name for a save that is never written again */
    uint64_t branched_at; /* where it left another game; or 0 */
    uint64_t kept_until;  /* to play on from before this time is to branch */

    uint64_t source;   /* stands for where the world comes from, whatever its edits; or 0 */
    uint64_t saved_at; /* in milliseconds since 1970 */
    uint64_t order;    /* the same, but rising even if the calendar is put back */
    uint64_t revision; /* differs at every writing; 0 unless a Store wrote it */

    uint8_t next_assists; /* if the player has switched them since the last step; else 0 */
    KindSet met;          /* the kinds of thing that have been in view */
} SaveLabel;

/* A Save of zeros may be freed. */
typedef struct {
    SaveLabel label;
    SavedStep place;
    /* In order. One at step 0 is where the recording begins, if not at the game's start. */
    SavedStep *keyframes;
    size_t keyframe_count;
    Recording recording;
} Save;

void snapshot_take(Snapshot *snapshot, const Game *game, const Canvas *canvas, uint64_t time);

/* Refuses a snapshot of another world, and a State that is not safe to step. */
bool snapshot_open(const Snapshot *snapshot, const World *world, Game *game, Error *error);

/* Call once the recording is in place. */
void save_describe(Save *save);

/* The bytes, for free(), or NULL without memory. */
uint8_t *save_write(const Save *save, size_t *size);

/* Overwrites `save`, which is then for save_free(). Notices any damage. */
bool save_read(Save *save, const uint8_t *bytes, size_t size, Error *error);
void save_free(Save *save);

/* From the start of a file. If these are false, save_read() on the whole can or says why not. */
bool save_read_label(SaveLabel *label, const uint8_t *bytes, size_t size);
bool save_read_place(Snapshot *place, const uint8_t *bytes, size_t size);

/* From the start of a file too. It changes whenever the file is written with something else. */
uint64_t save_fingerprint(const uint8_t *bytes, size_t size);

static inline bool save_is_resumed(const Save *save)
{
    return save->keyframe_count && !save->keyframes[0].steps;
}

/* Whether the bytes begin as a save does. */
bool is_save(const uint8_t *bytes, size_t size);

/* recording_read() for the bytes of a recording or of a save, which gives all of its own. */
bool recording_or_save_read(Recording *recording, const uint8_t *bytes, size_t size, Error *error);
