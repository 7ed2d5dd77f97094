/*
 * A session between two frames of the display, for a front end that keeps history itself. Where a
 * Snapshot resumes at the end of a step, an Instant goes on with the very same pixels and samples.
 *
 * What is on show points into the World, so it is not stored: the last few steps are taken again.
 */
#pragma once

#include "game/save.h"
#include "play/session.h"

/* The part of a Beeper that changes. Its times count from `now`. */
typedef struct {
    uint64_t now;
    uint32_t next_edge; /* if the tone that is sounding has cycles left */
    uint32_t pushed;
    Tone sounding;
    int32_t level;
    uint32_t count;
    int32_t changes[BEEPER_TAPS];
    Tone waiting[MAX_TONES];
} BeeperState;

/* No pointers, and the same places for the same things, so that two differ in few bytes. */
typedef struct {
    uint64_t checksum; /* of the rest */
    uint64_t format;
    uint64_t seed, clock, now;
    uint32_t phase, hero;
    Tstates elapsed, duration;
    uint32_t buttons; /* the front end's own */
    Controls controls;
    uint8_t steps;
    Input inputs[7];
    uint8_t quiet_frames;
    Snapshot before; /* those steps */
    BeeperState beeper_state;
    SoftVoice voice;
    int8_t pans[MAX_TONES]; /* of the tones that wait */
    Speaking speaking;
} Instant;

/* Takes the bytes of an Instant, which were fewer in earlier releases. False if too few. */
bool instant_read(Instant *instant, const void *bytes, size_t size);

/* The front end tells presses by `buttons`. The session must not be winding or watching. */
void session_freeze(const Session *session, uint32_t buttons, Instant *instant);

/* Any bytes are safe. One that is refused changes nothing. */
bool session_thaw(Session *session, const Instant *instant, Error *error);

/* What `checksum` has to be. */
uint64_t instant_checksum(const Instant *instant);
