/* How a player likes a game shown and steered. None of it changes what a step does. */
#pragma once

#include "play/controls.h"

/* The enhanced look has a steady pace, and the others the Spectrum's screen and pace. */
typedef enum { LOOK_ENHANCED, LOOK_CLASSIC, LOOK_CRT, LOOKS } Look;
#define LOOK_WORDS "enhanced", "classic", "crt"

typedef enum { VOICE_AS_LOOK, VOICE_SOFT, VOICE_BEEPER, VOICES } Voice;
#define VOICE_WORDS "auto", "soft", "beeper"

static inline bool is_soft(Voice voice, Look look)
{
    return voice == VOICE_AS_LOOK ? look == LOOK_ENHANCED : voice == VOICE_SOFT;
}

/* In percent. */
enum { SLOWEST_SPEED = 50, FASTEST_SPEED = 200, FAST_FORWARD_SPEED = 500, FULL_VOLUME = 100 };

/* A front end may change these at any time. */
typedef struct {
    Look look;
    Steering steering;
    uint32_t speed, volume;
    bool less_flashing; /* nothing flashes three times a second */
    bool overlay;       /* a maker's grid, boxes and names, in the enhanced look */
    Voice voice;
} Preferences;
