/*
 * Rounds the beeper's square waves into nearly triangular ones, and places them in stereo. It has
 * only whole numbers, so it sounds the same on every machine. A SoftVoice of zeros is ready.
 */
#pragma once

#include "core/step.h"

enum { VOICE_STAGES = 3 };

typedef struct {
    int32_t stages[VOICE_STAGES]; /* of the filter: each is a level that follows the one before */
    int32_t thump;                /* follows the last of them slowly, and is taken from it */
    int32_t eagerness;            /* with which they do, in 65536ths */
    int32_t pan, wanted_pan;      /* a ToneList's, in 256ths */
} SoftVoice;

/* `rate` is in samples a second. */
void voice_begin_tone(SoftVoice *voice, const Tone *tone, int8_t pan, uint32_t rate);

/* Takes one sample of the beeper's. */
void voice_sound(SoftVoice *voice, int16_t sample, int16_t *left, int16_t *right);

/* Whether a stored one is safe to go on with. */
bool voice_is_in_range(const SoftVoice *voice);
