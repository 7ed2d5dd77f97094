#include "filmation/rules/sounds.h"

/* An effect's half wave is a count of delay units, and a little more to work the speaker. */
enum { DELAY_UNIT = 13, HIGH_EXTRA = 18, LOW_EXTRA = 48 };

/* What each kind of effect does between two waves, or two bursts, in T-states. */
enum { STEADY_GAP = 16, APPEARING_GAP = 32, JUMP_GAP = 44 };
enum { SPARKLE_GAP = 62, NOISE_GAP = 69, NOTE_GAP = 360 };

/* Where in chance's fixed noise an effect begins. */
enum { BUMP_NOISE = 0, SPARKLE_NOISE = 0x1234 };

static uint32_t or_256(uint8_t count)
{
    return count ? count : 256;
}

static void waves(Step *step, uint8_t delay, uint8_t count, Tstates gap)
{
    const Tstates half = or_256(delay) * DELAY_UNIT;
    beep(step, half + HIGH_EXTRA, half + LOW_EXTRA + gap, or_256(count));
}

static void burst(Step *step, uint8_t delay, uint8_t count, Tstates rest)
{
    waves(step, delay, count, STEADY_GAP);
    charge(step, rest);
}

void iso_sound_wave(Step *step, uint8_t delay, Tstates gap)
{
    waves(step, delay, 1, gap);
}

void iso_sound_burst(Step *step, uint8_t delay, uint8_t count)
{
    burst(step, delay, count, EFFECT_COST);
}

void iso_sound_blip(Turn *turn)
{
    iso_sound_burst(&turn->step, 128, 16);
}

void iso_sound_click(Turn *turn, bool rising)
{
    iso_sound_burst(&turn->step, rising ? 120 : 60, 12);
    iso_sound_burst(&turn->step, rising ? 60 : 120, 20);
}

void iso_sound_pause(Step *step)
{
    iso_sound_burst(step, 80, 24);
}

/* Falls as the coordinate rises, so that the pitch rises with it. */
static uint8_t headroom(const Turn *turn, uint8_t coordinate)
{
    return (uint8_t)(turn->profile->floor + 127 - coordinate);
}

void iso_sound_glide(Turn *turn, uint8_t coordinate)
{
    iso_sound_burst(&turn->step, rotated(headroom(turn, coordinate), 2), 6);
}

void iso_sound_slide(Turn *turn, const Thing *thing)
{
    iso_sound_glide(turn, (uint8_t)(thing->at.x + thing->at.y + thing->at.z));
}

/* Steps last longer towards the front of the room. */
void iso_sound_tread(Turn *turn, const Thing *legs, uint8_t delay, bool by_height)
{
    const int32_t nearness = legs->at.x / 2 + (uint8_t)-legs->at.y / 2;
    iso_sound_burst(&turn->step, by_height ? headroom(turn, legs->at.z) / 2 : delay,
                    (uint8_t)(nearness / 16));
}

void iso_sound_footstep(Turn *turn, const Thing *legs)
{
    iso_sound_tread(turn, legs, 96, turn->state->turns & 2);
}

/* One wave at each pitch, rising. */
static void sweep(Step *step, uint32_t length, uint32_t doublings, Tstates gap)
{
    for (uint32_t left = length; left; left--)
        iso_sound_wave(step, rotated((uint8_t)left, doublings), gap);
    charge(step, EFFECT_COST);
}

void iso_sound_jump(Turn *turn)
{
    sweep(&turn->step, 32, 3, JUMP_GAP);
}

void iso_sound_appearing(Turn *turn, const Thing *thing)
{
    sweep(&turn->step, kind_of(turn, thing)->sound_length, 2, APPEARING_GAP);
}

void iso_sound_sparkle(Turn *turn, const Thing *thing)
{
    for (uint32_t i = 0; i < kind_of(turn, thing)->sound_length; i++)
        burst(&turn->step, chance_noise(&turn->step, SPARKLE_NOISE + i), 2, SPARKLE_GAP);
}

void iso_sound_bump(Turn *turn)
{
    for (uint32_t i = 0; i < 4; i++)
        burst(&turn->step, chance_noise(&turn->step, BUMP_NOISE + i) | 192, 3, NOISE_GAP);
}

void iso_sound_thud(Turn *turn)
{
    for (uint32_t i = 0; i < 16; i++)
        burst(&turn->step, chance(&turn->step) % 128, 2, NOISE_GAP);
}

void iso_play_note(Turn *turn, Note note)
{
    const Pitch pitch = turn->world->looks.scale[note.pitch];
    if (pitch.half_wave && pitch.waves && note.beats)
        beep(&turn->step, pitch.half_wave, pitch.half_wave, (uint32_t)pitch.waves * note.beats);
    else
        play_tempered_note(&turn->step, note);
    charge(&turn->step, NOTE_GAP);
}
