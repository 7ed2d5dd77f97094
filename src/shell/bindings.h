/* What a player can ask for, and the keys and buttons that ask for it. */
#pragma once

#include "core/rules.h"
#include "shell/event.h"

typedef enum {
    /* In the order of an Input's bits. */
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_TAKE,

    ACTION_REWIND,
    ACTION_FORWARD,
    ACTION_MAP,
    ACTION_LOOK,
    ACTION_PAUSE,
    ACTION_SCREENSHOT,
    ACTION_GIF,
    ACTION_FULL_SCREEN,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_RETRY,
    ACTION_HINT,
    PLAYERS_ACTIONS,

    /* Only with --watch. */
    ACTION_OVERLAY = PLAYERS_ACTIONS,
    ACTION_RESTART,
    ACTION_ROOM_BEFORE,
    ACTION_ROOM_AFTER,
    BOUND_ACTIONS,

    /* These cannot be changed, so that no change locks the player out of the menus. */
    MENU_LEFT = BOUND_ACTIONS,
    MENU_RIGHT,
    MENU_UP,
    MENU_DOWN,
    MENU_PAGE_UP,
    MENU_PAGE_DOWN,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_DELETE,
    MENU_EXPORT,
    MENU_OPEN,
    ACTIONS,
} Action;

typedef uint64_t Actions;

#define JUST(action) ((Actions)1 << (action))

static inline bool has_action(Actions actions, Action action)
{
    return actions >> action & 1;
}

typedef enum { KEYBOARD, PAD, JOYSTICK, DEVICES } Device;

/* A KeyPlace; or a PadButton plus 1, or a trigger; or a joystick's part. 0 is nothing. */
typedef uint16_t Code;
enum { LEFT_TRIGGER = PAD_BUTTONS + 1, RIGHT_TRIGGER, PAD_CODES };

/*
 * A joystick's buttons are counted from 1. Then each axis has two codes, the lower way first, and
 * each hat has four, in the order of its bits.
 */
enum { MAX_BUTTONS = 256, MAX_AXES = 64, MAX_HATS = 8, HAT_WAYS = 4 };
enum {
    FIRST_AXIS = 1 + MAX_BUTTONS,
    FIRST_HAT = FIRST_AXIS + 2 * MAX_AXES,
    LONG_HOLD = FIRST_HAT + HAT_WAYS * MAX_HATS, /* of two buttons, for a stick that has no more */
    JOYSTICK_CODES,
};

enum { CODES_PER_ACTION = 2 };

typedef struct {
    Code codes[ACTIONS][DEVICES][CODES_PER_ACTION];
} Bindings;

extern const Bindings USUAL_BINDINGS;

/* As the settings file has them, and as the menus do. */
extern const char *const ACTION_KEYS[BOUND_ACTIONS], *const ACTION_LABELS[BOUND_ACTIONS];

/* All that this key or button asks for. */
Actions actions_of(const Bindings *bindings, Device device, Code code);

/* Not one that opens the menu, nor one that the settings file has no name for. */
bool can_be_bound(Device device, Code code);

/* Makes `code` the action's first, and takes it from any other, which is never left with none. */
void rebind(Bindings *bindings, Action action, Device device, Code code);

/* A name for the settings file, the same on every layout; and back, or 0. */
const char *code_name(Device device, Code code);
Code code_named(Device device, const char *name);

/* What is printed on a key or a button. `in_layout` is the host's key_label(). */
const char *key_label(KeyPlace key, const char *(*in_layout)(KeyPlace key));
const char *button_label(Code code, bool is_playstation);
const char *joystick_label(Code code);
