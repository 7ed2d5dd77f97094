/*
 * What the rules of any game have in hand during a step: machine time, chance, and the
 * optional lists for drawing and sound. Time and chance never depend on which lists are wanted.
 */
#pragma once

#include "core/page_content.h"

/* Time as the Spectrum's processor counts it. */
typedef uint32_t Tstates;
enum { TSTATES_PER_SECOND = 3500000, TSTATES_PER_FRAME = 69888 };

/* Part of every State. */
typedef struct {
    uint64_t now; /* all the work that the original would have done so far */
    uint64_t seed;
} Clock;

/*
 * A square wave. A step's tones are in order and do not overlap. They may outlast the step, and
 * then no later step has any until they are over.
 */
typedef struct {
    Tstates at; /* from the start of the step */
    Tstates high, low;
    uint32_t cycles;
} Tone;

enum { MAX_TONES = 2048, MAX_CHANCES = 2048 };

typedef struct {
    uint32_t count;
    Tone tones[MAX_TONES];
    int8_t pans[MAX_TONES]; /* where each is made: pixels right of the middle of the room */
    int8_t pan;             /* of those to come */
} ToneList;

/* Every value that chance gave, in order, for the lockstep to hand to the original. */
typedef struct {
    uint32_t count;
    uint8_t values[MAX_CHANCES];
} ChanceList;

/* Any list may be NULL. A step empties the others before it fills them. */
typedef struct {
    DrawList *draws;
    ToneList *tones;
    ChanceList *chances;
    /*
     * The rules may skip work that decides only what shows and how long it takes. Chance then falls
     * otherwise, so such a step is for a search to practise with, and is never part of a real game.
     */
    bool rough;
    PageContent *content; /* not for a step, but for a page or a panel that is drawn by itself */
} Output;

typedef struct {
    Clock clock; /* a copy, which step_end() stores */
    uint64_t began;
    Output output;
} Step;

/* `output` may be NULL. */
static inline Step step_begin(const Clock *clock, const Output *output)
{
    const Step step = {{clock->now, clock->seed}, clock->now, output ? *output : (Output){0}};
    if (step.output.draws)
        step.output.draws->count = 0;
    if (step.output.tones) {
        step.output.tones->count = 0;
        step.output.tones->pan = 0;
    }
    if (step.output.chances)
        step.output.chances->count = 0;
    return step;
}

static inline Tstates elapsed(const Step *step)
{
    return (Tstates)(step->clock.now - step->began);
}

/* Returns how long the step took. */
static inline Tstates step_end(const Step *step, Clock *clock)
{
    clock->now = step->clock.now;
    return elapsed(step);
}

static inline void charge(Step *step, uint64_t work)
{
    step->clock.now += work;
}

/* Passes on a value as one that chance gave. */
static inline uint8_t chance_given(Step *step, uint8_t value)
{
    ChanceList *list = step->output.chances;
    if (list && list->count < MAX_CHANCES)
        list->values[list->count++] = value;
    return value;
}

/* A byte that follows from the seed and the work done. Asking is work, so answers differ. */
static inline uint8_t stir(Clock *clock)
{
    const uint64_t mixed = (clock->now++ + clock->seed) * 0x9E3779B97F4A7C15U;
    return (uint8_t)((mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9U >> 56);
}

static inline uint8_t chance_bits(Step *step, uint8_t mask)
{
    return chance_given(step, stir(&step->clock) & mask);
}

static inline uint8_t chance(Step *step)
{
    return chance_bits(step, UINT8_MAX);
}

/* True `odds` times in 256. It is passed on as the lowest byte for yes, the highest for no. */
static inline bool chance_of(Step *step, uint8_t odds)
{
    return chance_given(step, stir(&step->clock) < odds ? 0 : UINT8_MAX) == 0;
}

/* A byte of an endless fixed noise, for sounds that the originals take from the ROM. */
static inline uint8_t chance_noise(Step *step, uint32_t index)
{
    return chance_given(step, (uint8_t)(scramble(index + 1U) >> 56));
}

/* The step's further tones come from so many pixels right of the middle of the room. */
static inline void place_sound(Step *step, int32_t across)
{
    if (step->output.tones)
        step->output.tones->pan = (int8_t)smaller(larger(across, -INT8_MAX), INT8_MAX);
}

/* Sounds a square wave, and charges its length: the originals do nothing else meanwhile. */
static inline void beep(Step *step, Tstates high, Tstates low, uint32_t cycles)
{
    ToneList *list = step->output.tones;
    if (list && list->count < MAX_TONES) {
        list->pans[list->count] = list->pan;
        list->tones[list->count++] = (Tone){elapsed(step), high, low, cycles};
    }
    charge(step, (high + low) * cycles);
}

static inline bool is_drawing(const Step *step)
{
    return step->output.draws != NULL;
}

/* Whether letters are wanted in either form. */
static inline bool is_writing(const Step *step)
{
    return is_drawing(step) || step->output.content;
}

/* The next operation of the list, for the caller to fill; or NULL if none is wanted. */
static inline DrawOp *next_draw_op(Step *step)
{
    DrawList *list = step->output.draws;
    return list && list->count < MAX_DRAW_OPS ? &list->ops[list->count++] : NULL;
}

/* The same in one call, which is slower, as the operation is made first and then copied. */
static inline void draw(Step *step, DrawOp op)
{
    DrawOp *next = next_draw_op(step);
    if (next)
        *next = op;
}
