#include "view/beeper.h"

#include <math.h>
#include <string.h>

enum {
    SWING = 12000, /* between the cone's two places, in a sample's units */
    LEAK_ONE = 1 << 20,
    LOWEST_HERTZ = 25,
};

static const double PI = 3.14159265358979323846;
static const uint64_t NEVER = UINT64_MAX;

/* A sinc under a Blackman window, which has fallen silent by half the sample rate. */
static double impulse(double samples_away)
{
    const double cutoff = 0.41;
    const double turn = 2 * PI * samples_away / BEEPER_TAPS;
    const double window = 0.42 + 0.5 * cos(turn) + 0.08 * cos(2 * turn);
    return window * sin(2 * PI * cutoff * samples_away) / (PI * samples_away);
}

/* Each phase's shares add up to exactly SWING, so that no error gathers in the level. */
static void fill_shares(Beeper *beeper)
{
    enum { POINTS = BEEPER_TAPS * BEEPER_PHASES };
    float edge[POINTS];
    double sum = 0;
    for (size_t point = 0; point < POINTS; point++) {
        sum += impulse(((double)point + 0.5) / BEEPER_PHASES - BEEPER_TAPS / 2.0);
        edge[point] = (float)sum;
    }
    for (size_t phase = 0; phase < BEEPER_PHASES; phase++) {
        int32_t given = 0;
        for (size_t tap = 0; tap < BEEPER_TAPS; tap++) {
            const size_t end = tap + 1 < BEEPER_TAPS ? (tap + 1) * BEEPER_PHASES - phase : POINTS;
            beeper->shares[phase][tap] = (int16_t)(lround(SWING * edge[end - 1] / sum) - given);
            given += beeper->shares[phase][tap];
        }
    }
}

void beeper_init(Beeper *beeper, uint32_t rate)
{
    memset(beeper, 0, sizeof *beeper);
    beeper->rate = rate;
    beeper->next_edge = NEVER;
    beeper->leak = (int32_t)(LEAK_ONE * 2 * PI * LOWEST_HERTZ / rate);
    fill_shares(beeper);
}

void beeper_play(Beeper *beeper, const ToneList *tones)
{
    if (!tones->count)
        return;
    beeper->waiting.count = tones->count;
    memcpy(beeper->waiting.tones, tones->tones, tones->count * sizeof(Tone));
    memcpy(beeper->waiting.pans, tones->pans, tones->count);
    beeper->waiting_since = beeper->now;
    beeper->next_tone = 0;
}

void beeper_hush(Beeper *beeper)
{
    beeper->next_tone = beeper->waiting.count;
    beeper->sounding.cycles = beeper->pushed;
    beeper->next_edge = beeper->pushed ? beeper->now : NEVER;
}

/* `time` falls within the next sample. */
static void move_cone(Beeper *beeper, uint64_t time, bool pushed)
{
    if (pushed == beeper->pushed)
        return;
    beeper->pushed = pushed;
    const uint64_t within = time * beeper->rate % TSTATES_PER_SECOND;
    const int16_t *shares = beeper->shares[within * BEEPER_PHASES / TSTATES_PER_SECOND];
    for (size_t tap = 0; tap < BEEPER_TAPS; tap++)
        beeper->changes[(beeper->sampled + tap) % BEEPER_TAPS] +=
            pushed ? shares[tap] : -shares[tap];
}

static uint64_t next_start(const Beeper *beeper)
{
    return beeper->next_tone < beeper->waiting.count
               ? beeper->waiting_since + beeper->waiting.tones[beeper->next_tone].at
               : NEVER;
}

static void start_tone(Beeper *beeper, uint64_t time)
{
    const int8_t pan = beeper->waiting.pans[beeper->next_tone];
    const Tone *tone = &beeper->waiting.tones[beeper->next_tone++];
    if (!tone->cycles || !tone->high)
        return;
    beeper->sounding = *tone;
    voice_begin_tone(&beeper->voice, tone, pan, beeper->rate);
    move_cone(beeper, time, true);
    beeper->next_edge = time + tone->high;
}

static void take_edge(Beeper *beeper)
{
    Tone *tone = &beeper->sounding;
    move_cone(beeper, beeper->next_edge, !beeper->pushed);
    if (beeper->pushed)
        beeper->next_edge += tone->high;
    else
        beeper->next_edge = --tone->cycles ? beeper->next_edge + tone->low : NEVER;
}

/* Takes the edges before `end`. Returns when the next one is due. */
static uint64_t take_edges(Beeper *beeper, uint64_t end)
{
    for (;;) {
        const uint64_t start = next_start(beeper);
        const uint64_t due = start < beeper->next_edge ? start : beeper->next_edge;
        if (due >= end)
            return due;
        if (due == beeper->next_edge)
            take_edge(beeper);
        else
            start_tone(beeper, due);
    }
}

/* The level leaks away, as through the capacitor before a speaker, so silence is zero. */
static int16_t take_sample(Beeper *beeper)
{
    int32_t *change = &beeper->changes[beeper->sampled++ % BEEPER_TAPS];
    beeper->level += *change * LEVEL_ONE;
    *change = 0;
    beeper->level -= (int32_t)((int64_t)beeper->level * beeper->leak / LEAK_ONE);
    return (int16_t)(beeper->level / LEVEL_ONE);
}

void beeper_run(Beeper *beeper, Tstates time, Samples *samples)
{
    beeper->now += time;
    const uint64_t rate = beeper->rate;
    const uint64_t total = beeper->now * rate / TSTATES_PER_SECOND;
    uint64_t due = 0;
    while (beeper->sampled < total) {
        const uint64_t end = (beeper->sampled + 1) * TSTATES_PER_SECOND;
        if (due != NEVER && due * rate < end)
            due = take_edges(beeper, (end + rate - 1) / rate);
        int16_t *left = &samples->left[samples->count];
        int16_t *right = &samples->right[samples->count++];
        *left = *right = take_sample(beeper);
        if (beeper->soft)
            voice_sound(&beeper->voice, *left, left, right);
    }
    take_edges(beeper, beeper->now);
}

size_t interleave_samples(const Samples *samples, int16_t both[2 * MAX_SAMPLES])
{
    for (size_t i = 0; i < samples->count; i++) {
        both[2 * i] = samples->left[i];
        both[2 * i + 1] = samples->right[i];
    }
    return 2 * (size_t)samples->count;
}
