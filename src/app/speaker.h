/* The sound device, kept fed a little ahead of what is heard. */
#pragma once

#include <SDL.h>

#include "view/beeper.h"

enum { SPEAKER_RATE = 48000 };

/* A Speaker of zeros has no device, and may be used and closed all the same. */
typedef struct {
    SDL_AudioDeviceID device;
    double waiting; /* samples, on average, lately */
} Speaker;

/* False, with the cause in SDL_GetError(), if there is no device. */
bool speaker_open(Speaker *speaker);
void speaker_close(Speaker *speaker);

void speaker_play(Speaker *speaker, const Samples *samples);

/*
 * How fast time should pass, within half a percent of 1. No two clocks agree, so without this the
 * device would at last run dry or lag behind.
 */
double speaker_pace(const Speaker *speaker);
