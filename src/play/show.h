/*
 * What the player sees and hears as time passes. A show is made of parts: a step, the
 * title screen, or the sound of pausing. Let the rules fill show_output(), call show_begin() with
 * the duration that they return, then show_run() until that has passed.
 */
#pragma once

#include "view/beeper.h"
#include "view/canvas.h"

typedef struct {
    Canvas canvas;
    uint64_t now;    /* T-states since the show opened */
    Samples samples; /* gathered until the owner takes them and clears the count */

    DrawList draws;
    ToneList tones;
    uint32_t drawn;
    Tstates elapsed, duration;
    Beeper beeper; /* idle if it has no rate */
} Show;

static inline Tstates shorter(Tstates a, Tstates b)
{
    return a < b ? a : b;
}

/* With a `sample_rate` of 0 there is no sound. */
void show_init(Show *show, uint32_t sample_rate);

/* Draws whatever is left of the last part, and gives the lists for the next. */
Output show_output(Show *show);
void show_begin(Show *show, Tstates duration);

/* The same at `speed` percent. Tones keep their pitch. */
void show_begin_at(Show *show, Tstates duration, uint32_t speed);

static inline Tstates show_time_left(const Show *show)
{
    return show->duration - show->elapsed;
}

/* How much of the part has been shown, from 0 to 1. */
static inline float show_fraction(const Show *show)
{
    return show->duration ? (float)show->elapsed / (float)show->duration : 1;
}

/* How long the Canvas is sure to stay as it is: to the next hold's end, or the part's. */
Tstates show_time_still(const Show *show);

/* Lets time pass, even beyond the part's end. `samples` has room for MAX_BEEPER_RUN in all. */
void show_run(Show *show, Tstates time);

/* Its two halves: the part moves on in silence, or stands still while the sound goes on. */
void show_skip(Show *show, Tstates time);
void show_wait(Show *show, Tstates time);

/* Ends the part and its sound at once. */
void show_stop(Show *show);
