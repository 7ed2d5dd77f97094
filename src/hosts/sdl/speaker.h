/* The sound device, kept fed a little ahead of what is heard. */
#pragma once

#include <SDL.h>

#include "view/beeper.h"

enum { USUAL_SAMPLE_RATE = 48000 };

/* A Speaker of zeros may be closed. One that is open must not move. */
typedef struct {
    SDL_AudioDeviceID device; /* 0 while there is none */
    uint32_t rate;            /* stays the same from one device to the next */
    double cushion;           /* the milliseconds of sound to keep waiting; 0 until there is some */
    double waiting;           /* on average, lately */

    SDL_Thread *search; /* for a device; while it runs, SDL's audio is its alone */
    SDL_sem *give_up;
    SDL_atomic_t search_ended;
} Speaker;

/*
 * Takes the device's own rate if it has another. False, with SDL_GetError(), if there is none; the
 * Speaker is then used and closed all the same.
 */
bool speaker_open(Speaker *speaker, uint32_t rate);
void speaker_close(Speaker *speaker);

/* Call often. Takes up the system's device when there is one again, or for the first time. */
void speaker_follow(Speaker *speaker);

void speaker_play(Speaker *speaker, const Samples *samples);

/*
 * How fast time should pass, within two percent of 1. No two clocks agree, so without this the
 * device would at last run dry or lag behind.
 */
double speaker_pace(const Speaker *speaker);
