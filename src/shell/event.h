/* What a host tells the shell of: keys, pads, the mouse, fingers and files. */
#pragma once

#include "shell/keys.h"

/* A pad's parts, in SDL's order. Its buttons go by their letters on a pad of Microsoft's. */
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTONS = 21, /* with those that few pads have */
} PadButton;

typedef enum { PAD_ACROSS, PAD_ALONG, PAD_LEFT_TRIGGER = 4, PAD_RIGHT_TRIGGER } PadAxis;

/* A pad has the layout above. A joystick is anything else, and its parts go by number. */
typedef struct {
    bool is_pad, is_playstation;
    int32_t buttons, axes, hats; /* of a joystick */
} PadKind;

/* Bits for the keys that may make a press the desktop's. */
enum { LEFT_ALT_HELD = 1, RIGHT_ALT_HELD = 2, LEFT_SUPER_HELD = 4, RIGHT_SUPER_HELD = 8 };

/* Each with the members that it uses. */
typedef enum {
    EVENT_KEY,  /* `key`, `remapped`, `modifiers`, `down`, `repeat` */
    EVENT_TEXT, /* `text`, while a WindowRequest says `typing` */

    EVENT_PAD_PLUGGED,   /* `id`, `pad` */
    EVENT_PAD_UNPLUGGED, /* `id` */
    EVENT_PAD_BUTTON,    /* `id`, `part`, `down` */
    EVENT_PAD_AXIS,      /* `id`, `part`; `value` and `rest`, within 32768 of the middle */
    EVENT_PAD_HAT,       /* `id`, `part`; `value` has bits for up, right, down and left */

    /* `x` and `y` are in the Display's pixels. */
    EVENT_MOUSE, /* `x`, `y`, `down`: it has moved, or its left button has */
    EVENT_RIGHT_CLICK,
    EVENT_WHEEL,       /* `value` is 1 for down and -1 for up */
    EVENT_FINGER,      /* `id`, `x`, `y`, `down`: it has landed, moved or been lifted */
    EVENT_FINGER_LOST, /* `id`: the system has taken it for a gesture of its own */

    EVENT_DROP,             /* `text` is the path of a file or folder */
    EVENT_FOCUS_LOST,       /* pauses, lets go of the keys, and saves */
    EVENT_FILES_CHANGED,    /* by another program, perhaps */
    EVENT_LEFT_FULL_SCREEN, /* unasked */
    EVENT_QUIT,
} EventType;

typedef struct {
    EventType type;
    bool down, repeat;
    KeyPlace key; /* its place */
    KeyPlace
        remapped; /* what the player's layout makes of it, if that is no letter or sign; or 0 */
    uint32_t modifiers;
    int32_t id, part, value, rest;
    PadKind pad;
    int32_t x, y;
    const char *text;
} Event;
