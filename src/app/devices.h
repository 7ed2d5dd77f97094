/* The keyboard and the pads, as actions. All comes from events, since polling misses quick taps. */
#pragma once

#include "app/bindings.h"

enum { MAX_PADS = 8 };

typedef struct {
    SDL_GameController *controller; /* NULL for a free place */
    bool down[PAD_CODES];
    int32_t across, along; /* the left stick: -1, 0 or 1 */
} Pad;

/* Start with zeros. Pads announce themselves by events, even those plugged in before. */
typedef struct {
    bool keys[SDL_NUM_SCANCODES];
    Pad pads[MAX_PADS];
    Actions held; /* by all of them together */

    Device in_use; /* the one that was last pressed, which prompts should name */
    SDL_GameControllerType pad_type;
    Code struck; /* on it, by the last event; or 0 */
} Devices;

/* Updates `held`, and returns the actions that the event has added to it. */
Actions devices_notice(Devices *devices, const Bindings *bindings, const SDL_Event *event);

/* What is printed on a key or a button. It lasts until the next call. */
const char *devices_label(const Devices *devices, Device device, Code code);

void devices_close(Devices *devices);
