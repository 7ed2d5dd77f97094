/* Every sound. A pitch is a count of delays in each half of a wave, so a greater one is lower. */
#include "games/aticatac/rules/play.h"

enum { DELAY = 13, HIGH_OVERHEAD = 42, LOW_OVERHEAD = 39, AFTER_SOUND = 100 };

static void sound_from(Play *play, AticPlace at)
{
    place_sound(&play->step, at.x - ATIC_CENTRE_X);
}

static void waves(Play *play, uint8_t pitch, uint32_t count, Tstates gap)
{
    const Tstates half = DELAY * (pitch ? pitch : 256U);
    beep(&play->step, half + HIGH_OVERHEAD, half + LOW_OVERHEAD + gap, count);
}

static void note(Play *play, uint8_t pitch, uint32_t count)
{
    waves(play, pitch, count, 0);
    charge(&play->step, AFTER_SOUND);
}

void atic_sound(Play *play, AticSound sound)
{
    static const struct {
        uint8_t pitch, count;
    } NOTES[] = {[SOUND_TAKE] = {64, 64},
                 [SOUND_DROP] = {32, 128},
                 [SOUND_READY] = {128, 96},
                 [SOUND_BOUNCE] = {231, 4}};
    sound_from(play,
               sound == SOUND_BOUNCE ? play->state->weapon.sprite.at : play->state->hero.sprite.at);
    note(play, NOTES[sound].pitch, NOTES[sound].count);
}

void atic_sound_stride(Play *play)
{
    const uint8_t strides = ++play->state->hero.strides;
    sound_from(play, play->state->hero.sprite.at);
    if (strides % 2)
        note(play, strides % 4 == 1 ? 96 : 64, 4);
}

/* The original gets its sweeps and warbles by rotating the bits of a counter. */
void atic_sound_throw(Play *play, AticThrowSound sound)
{
    static const uint8_t LENGTHS[] = {[ATIC_SWISH] = 12, [ATIC_WHOOSH] = 8, [ATIC_CLANG] = 16};
    sound_from(play, play->state->hero.sprite.at);
    for (uint8_t left = LENGTHS[sound]; left; left--) {
        if (sound == ATIC_SWISH)
            waves(play, rotated(left, 7), 1, 57);
        else if (sound == ATIC_WHOOSH)
            waves(play, rotated((uint8_t)~left, 1), 1, 61);
        else
            waves(play, rotated(left, 4) ^ 28, 1, 76);
    }
    charge(&play->step, AFTER_SOUND);
}

/* The more creatures the pass has met so far, the longer it is. */
void atic_sound_vanishing(Play *play, AticPlace at)
{
    sound_from(play, at);
    for (int32_t left = (play->state->creatures_seen + 1) % 8 * 16 + 15; left > 0; left -= 2)
        waves(play, (uint8_t)(left ^ 32), 1, 74);
    charge(&play->step, AFTER_SOUND);
}

void atic_sound_rising(Play *play)
{
    sound_from(play, play->state->hero.sprite.at);
    note(play, (uint8_t)(64 + rotated((uint8_t)~play->state->hero.top_row, 1) % 64), 16);
}

/* It fills what is left of the frame. */
void atic_sound_falling(Play *play)
{
    enum { GAP = 91 };
    const uint8_t pitch = (uint8_t)~play->state->fall_left;
    const uint64_t now = play->step.clock.now;
    const uint64_t left = now < play->state->frame_end ? play->state->frame_end - now : 0;
    const uint64_t period = 2U * DELAY * pitch + HIGH_OVERHEAD + LOW_OVERHEAD + GAP;
    place_sound(&play->step, 0);
    waves(play, pitch, (uint32_t)(left / period + 1), GAP);
}

/* Noise, sent to the speaker a bit at a time. */
void atic_sound_creak(Play *play, AticPlace at)
{
    enum { BYTES = 48, BIT = 43, BETWEEN_BYTES = 45, FIRST_BIT = 5 };
    Step *step = &play->step;
    if (!step->output.tones && !step->output.chances) {
        charge(step, BYTES * (8 * BIT + BETWEEN_BYTES));
        return;
    }
    sound_from(play, at);
    for (uint32_t i = 0; i < BYTES; i++) {
        const uint8_t noise = chance_noise(step, i);
        for (uint32_t bit = 0; bit < 8; bit++) {
            const Tstates length = BIT + (bit == 7 ? BETWEEN_BYTES : 0);
            if (noise >> (bit + FIRST_BIT) % 8 & 1)
                beep(step, length, 0, 1);
            else
                charge(step, length);
        }
    }
}

void atic_start_jingle(Play *play, AticJingle jingle)
{
    play->state->jingle = (uint8_t)jingle;
    play->state->jingle_left = jingle == ATIC_ENTRY_JINGLE ? 10 : ATIC_MEAL_NOTES;
}

void atic_play_jingle(Play *play)
{
    AticState *state = play->state;
    const uint8_t left = --state->jingle_left;
    sound_from(play, state->hero.sprite.at);
    if (state->jingle == ATIC_MEAL_JINGLE ? left >= ATIC_MEAL_NOTES : left == 0)
        state->jingle = ATIC_QUIET;
    else if (state->jingle == ATIC_TOUCH_JINGLE)
        note(play, left ^ 67, left);
    else if (state->jingle == ATIC_ENTRY_JINGLE)
        note(play, rotated(left, 3) ^ 191, left);
    else if (play->world->meal[ATIC_MEAL_NOTES - 1 - left])
        note(play, play->world->meal[ATIC_MEAL_NOTES - 1 - left], 8);
}
