/* The sound device, kept fed a little ahead of what is heard. */
#pragma once

#include <SDL.h>

#include "view/beeper.h"

enum { USUAL_SAMPLE_RATE = 48000 };

/* A Speaker of zeros has no device, and may be used and closed all the same. */
typedef struct {
    SDL_AudioDeviceID device;
    uint32_t rate;  /* 0 without a device */
    double cushion; /* the milliseconds of sound to keep waiting; 0 until there is some */
    double waiting; /* on average, lately */
} Speaker;

/* Takes the device's own rate if it has another. False, with SDL_GetError(), if there is none. */
bool speaker_open(Speaker *speaker, uint32_t rate);
void speaker_close(Speaker *speaker);

void speaker_play(Speaker *speaker, const Samples *samples);

/*
 * How fast time should pass, within two percent of 1. No two clocks agree, so without this the
 * device would at last run dry or lag behind.
 */
double speaker_pace(const Speaker *speaker);
