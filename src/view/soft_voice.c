#include "view/soft_voice.h"

#include <stdlib.h>

enum { WHOLE = 65536, LEVEL_FRACTION = 4096, PAN_FRACTION = 256, FULL_PAN = 128 * PAN_FRACTION };
enum { LOUDEST_LEVEL = -INT16_MIN * LEVEL_FRACTION };

/* In radians a second. The filter follows the pitch, so that low and high notes are alike. */
enum { CUTOFF_PER_HERTZ = 16, LOWEST_CUTOFF = 3000, HIGHEST_CUTOFF = 25000 };

/* The cone only ever moves one way from rest, so each effect has a thump far below its pitch. */
enum { THUMP_SLOWNESS = 12 };

/* A sound moves to its place within a few milliseconds: in one sample it would click. */
enum { PAN_SAMPLES = 64 };

/* In 256ths, what a sound at the very edge gains on its own side and loses on the other. */
enum { WIDTH = 150 };

void voice_begin_tone(SoftVoice *voice, const Tone *tone, int8_t pan, uint32_t rate)
{
    const int32_t hertz = (int32_t)(TSTATES_PER_SECOND / ((uint64_t)tone->high + tone->low));
    const int64_t cutoff = smaller(larger(hertz * CUTOFF_PER_HERTZ, LOWEST_CUTOFF), HIGHEST_CUTOFF);
    voice->eagerness = (int32_t)(WHOLE * cutoff / (rate + cutoff));
    voice->wanted_pan = pan * PAN_FRACTION;
}

static int32_t follow_level(int32_t *stage, int32_t level, int32_t eagerness)
{
    *stage += (int32_t)((int64_t)(level - *stage) * eagerness / WHOLE);
    return *stage;
}

static int16_t at_side(int32_t level, int32_t pan)
{
    const int32_t loud = level * (256 + WIDTH * pan / FULL_PAN) / 256;
    return (int16_t)smaller(larger(loud, INT16_MIN), INT16_MAX);
}

void voice_sound(SoftVoice *voice, int16_t sample, int16_t *left, int16_t *right)
{
    int32_t level = sample * LEVEL_FRACTION;
    for (size_t i = 0; i < VOICE_STAGES; i++)
        level = follow_level(&voice->stages[i], level, voice->eagerness);
    level -= follow_level(&voice->thump, level, voice->eagerness / THUMP_SLOWNESS);
    voice->pan += (voice->wanted_pan - voice->pan) / PAN_SAMPLES;
    *left = at_side(level / LEVEL_FRACTION, -voice->pan);
    *right = at_side(level / LEVEL_FRACTION, voice->pan);
}

bool voice_is_in_range(const SoftVoice *voice)
{
    bool safe = voice->eagerness >= 0 && voice->eagerness <= WHOLE &&
                llabs(voice->pan) <= FULL_PAN && llabs(voice->wanted_pan) <= FULL_PAN &&
                llabs(voice->thump) <= LOUDEST_LEVEL;
    for (size_t i = 0; i < VOICE_STAGES; i++)
        safe &= llabs(voice->stages[i]) <= LOUDEST_LEVEL;
    return safe;
}
