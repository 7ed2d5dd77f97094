/* The keyboard, pads and joysticks, as actions. All from events, as polling misses quick taps. */
#pragma once

#include "shell/bindings.h"

enum { MAX_PADS = 8 };

/* A pad or a joystick. */
typedef struct {
    bool plugged; /* false for a free place */
    int32_t id;
    PadKind kind;
    bool down[JOYSTICK_CODES];
    int32_t across, along; /* a pad's left stick: -1, 0 or 1 */
    uint64_t both_held;    /* for how long a joystick's first two buttons have been, alone */
} Pad;

/* Start with zeros. Pads announce themselves by events, even those plugged in before. */
typedef struct {
    Code keys[KEYS]; /* by its place, what each key that is down was taken for */
    Pad pads[MAX_PADS];
    Actions pointed; /* what fingers and the mouse hold on the screen; for the owner to set */
    Actions held;    /* by all of them together */

    Device in_use;   /* the one that was last pressed, which prompts should name */
    size_t last_pad; /* the place of the one last pressed, or else plugged in */
    Code struck;     /* on the one in use, by the last event; or 0 */
} Devices;

/* Updates `held`, and returns the actions that the event has added to it. */
Actions devices_notice(Devices *devices, const Bindings *bindings, const Event *event);

/* The same for time that passes, in which a LONG_HOLD may come about. */
Actions devices_wait(Devices *devices, const Bindings *bindings, uint64_t tstates);

/* Ask before the event is noticed. */
bool devices_unplugs_one_in_use(const Devices *devices, const Event *event);

/* PAD or JOYSTICK: which the player has beside the keyboard. */
Device devices_pad_kind(const Devices *devices);

/* The first of the action's keys or buttons that the device in use has, or 0. */
Code devices_code_for(const Devices *devices, const Bindings *bindings, Action action);

/* What is printed on a button. It lasts until the next call. */
const char *devices_button_label(const Devices *devices, Device device, Code code);
