/* The keyboard and the pads, as actions. All comes from events, since polling misses quick taps. */
#pragma once

#include <SDL.h>

#include "core/rules.h"

/* Bits above those of an Input's buttons. */
typedef uint32_t Actions;
enum {
    ACTION_START = 1 << 8,
    ACTION_PAUSE = 1 << 9,
    ACTION_BACK = 1 << 10,
    ACTION_END_GAME = 1 << 11,
    ACTION_STEERING = 1 << 12,
    ACTION_FULL_SCREEN = 1 << 13,
};

enum { MAX_PADS = 8 };

typedef struct {
    SDL_GameController *controller; /* NULL for a free place */
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    Actions across, along; /* of the left stick */
} Pad;

/* Start with zeros. Pads announce themselves by events, even those plugged in before. */
typedef struct {
    bool keys[SDL_NUM_SCANCODES];
    Pad pads[MAX_PADS];
    Actions held; /* by all of them together */
} Devices;

/* Updates `held`, and returns the actions that the event has added to it. */
Actions devices_notice(Devices *devices, const SDL_Event *event);

void devices_close(Devices *devices);
