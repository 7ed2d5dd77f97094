/*
 * Tones to band-limited samples. Give it a step's tones with beeper_play(), then let the step's
 * time pass with beeper_run(), in pieces of any size: the samples are the same.
 */
#pragma once

#include "view/soft_voice.h"

enum { MAX_SAMPLE_RATE = 192000, BEEPER_TAPS = 32, BEEPER_PHASES = 256 };

/* The most time that one call of beeper_run() may take, and the most samples that it then gives. */
enum { MAX_BEEPER_RUN = TSTATES_PER_SECOND / 10, MAX_SAMPLES = MAX_SAMPLE_RATE / 10 + 1 };

/* The level has a fraction, so that it can fade smoothly. */
enum { LEVEL_ONE = 4096 };

typedef struct {
    uint32_t count;
    int16_t left[MAX_SAMPLES], right[MAX_SAMPLES]; /* the same, unless the voice is soft */
} Samples;

/* Left, then right, as most devices take them. Returns how many values that makes. */
size_t interleave_samples(const Samples *samples, int16_t both[2 * MAX_SAMPLES]);

typedef struct {
    uint32_t rate;
    bool soft; /* its owner may change this at any time */
    SoftVoice voice;
    uint64_t now;     /* in T-states */
    uint64_t sampled; /* samples so far */

    ToneList waiting;
    uint64_t waiting_since; /* what their times count from */
    uint32_t next_tone;
    Tone sounding; /* with the cycles that have yet to end */
    uint64_t next_edge;
    bool pushed; /* the speaker's cone */

    /* An edge's share in each of the samples around it, by where it falls between two. */
    int16_t shares[BEEPER_PHASES][BEEPER_TAPS];
    int32_t changes[BEEPER_TAPS]; /* a ring: what edges so far add to the coming samples */
    int32_t level;
    int32_t leak;
} Beeper;

/* `rate` is in samples a second, from 1,000 to MAX_SAMPLE_RATE. */
void beeper_init(Beeper *beeper, uint32_t rate);

/* Begins a step. A tone left over from the last one goes on until a new one starts. */
void beeper_play(Beeper *beeper, const ToneList *tones);

/* Ends the tone that is sounding, and drops those to come. */
void beeper_hush(Beeper *beeper);

/* Lets time pass, and appends its samples. */
void beeper_run(Beeper *beeper, Tstates time, Samples *samples);
