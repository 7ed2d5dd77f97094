#include "shell/bindings.h"

#include <stdio.h>

#include "shell/typeface.h"

#define BUTTON(name) (PAD_##name + 1)

enum { AXIS_LEFT = FIRST_AXIS, AXIS_RIGHT, AXIS_UP, AXIS_DOWN };
enum { HAT_UP = FIRST_HAT, HAT_RIGHT, HAT_DOWN, HAT_LEFT };

/* Most pads that pass for joysticks have their shoulders at 5 and 6, Select at 9, Start at 10. */
const Bindings USUAL_BINDINGS = {{
    [ACTION_LEFT] = {{KEY_LEFT, KEY_A}, {BUTTON(LEFT)}, {AXIS_LEFT, HAT_LEFT}},
    [ACTION_RIGHT] = {{KEY_RIGHT, KEY_D}, {BUTTON(RIGHT)}, {AXIS_RIGHT, HAT_RIGHT}},
    [ACTION_UP] = {{KEY_UP, KEY_W}, {BUTTON(UP)}, {AXIS_UP, HAT_UP}},
    [ACTION_DOWN] = {{KEY_DOWN, KEY_S}, {BUTTON(DOWN)}, {AXIS_DOWN, HAT_DOWN}},
    [ACTION_FIRE] = {{KEY_SPACE, KEY_Z}, {BUTTON(A)}, {1}},
    [ACTION_TAKE] = {{KEY_E, KEY_X}, {BUTTON(B), BUTTON(X)}, {2}},
    [ACTION_REWIND] = {{KEY_R, KEY_BACKSPACE}, {BUTTON(LEFT_SHOULDER), LEFT_TRIGGER}, {3, 5}},
    [ACTION_FORWARD] = {{KEY_F}, {BUTTON(RIGHT_SHOULDER), RIGHT_TRIGGER}, {6}},
    [ACTION_MAP] = {{KEY_M}, {BUTTON(BACK)}, {4, 9}},
    [ACTION_LOOK] = {{KEY_TAB}, {BUTTON(Y)}},
    [ACTION_PAUSE] = {{KEY_P, KEY_PAUSE}},
    [ACTION_SCREENSHOT] = {{KEY_F8, KEY_F12}, {BUTTON(LEFT_STICK)}},
    [ACTION_GIF] = {{KEY_F9}, {BUTTON(RIGHT_STICK)}},
    [ACTION_FULL_SCREEN] = {{KEY_F11}},
    [ACTION_QUICK_SAVE] = {{KEY_F6}},
    [ACTION_QUICK_LOAD] = {{KEY_F7}},
    [ACTION_RETRY] = {{KEY_T}},
    [ACTION_HINT] = {{KEY_H}},
    [ACTION_OVERLAY] = {{KEY_F2}},
    [ACTION_RESTART] = {{KEY_F5}},
    [ACTION_ROOM_BEFORE] = {{KEY_PAGE_UP}},
    [ACTION_ROOM_AFTER] = {{KEY_PAGE_DOWN}},
    [MENU_LEFT] = {{KEY_LEFT, KEY_A}, {BUTTON(LEFT)}, {AXIS_LEFT, HAT_LEFT}},
    [MENU_RIGHT] = {{KEY_RIGHT, KEY_D}, {BUTTON(RIGHT)}, {AXIS_RIGHT, HAT_RIGHT}},
    [MENU_UP] = {{KEY_UP, KEY_W}, {BUTTON(UP)}, {AXIS_UP, HAT_UP}},
    [MENU_DOWN] = {{KEY_DOWN, KEY_S}, {BUTTON(DOWN)}, {AXIS_DOWN, HAT_DOWN}},
    [MENU_PAGE_UP] = {{KEY_PAGE_UP}},
    [MENU_PAGE_DOWN] = {{KEY_PAGE_DOWN}},
    [MENU_CHOOSE] = {{KEY_RETURN, KEY_SPACE}, {BUTTON(A)}, {1}},
    [MENU_BACK] = {{KEY_ESCAPE}, {BUTTON(B)}, {2}},
    [MENU_DELETE] = {{KEY_DELETE, KEY_BACKSPACE}, {BUTTON(X)}, {3}},
    [MENU_EXPORT] = {{KEY_C}, {BUTTON(RIGHT_SHOULDER)}, {6}},
    [MENU_OPEN] = {{KEY_ESCAPE}, {BUTTON(START)}, {10, LONG_HOLD}},
}};

const char *const ACTION_KEYS[BOUND_ACTIONS] = {
    "left",    "right",       "up",          "down",       "fire",  "take",
    "rewind",  "forward",     "map",         "look",       "pause", "screenshot",
    "gif",     "full-screen", "quick-save",  "quick-load", "retry", "hint",
    "overlay", "restart",     "room-before", "room-after",
};

const char *const ACTION_LABELS[BOUND_ACTIONS] = {
    "Left",       "Right",        "Up",          "Down",       "Jump, throw",    "Take, put down",
    "Rewind",     "Fast-forward", "Map",         "Next look",  "Pause",          "Screenshot",
    "Film a GIF", "Full screen",  "Quick save",  "Quick load", "Retry the room", "Hint",
    "Overlay",    "Restart",      "Room before", "Room after",
};

Actions actions_of(const Bindings *bindings, Device device, Code code)
{
    Actions actions = 0;
    for (Action action = 0; code && action < ACTIONS; action++)
        for (size_t i = 0; i < CODES_PER_ACTION; i++)
            if (bindings->codes[action][device][i] == code)
                actions |= JUST(action);
    return actions;
}

bool can_be_bound(Device device, Code code)
{
    return !has_action(actions_of(&USUAL_BINDINGS, device, code), MENU_OPEN) &&
           code_named(device, code_name(device, code)) == code;
}

static void unbind(Code codes[CODES_PER_ACTION], Code code, Code in_its_place)
{
    if (codes[1] == code)
        codes[1] = 0;
    if (codes[0] == code) {
        codes[0] = codes[1] ? codes[1] : in_its_place;
        codes[1] = 0;
    }
}

void rebind(Bindings *bindings, Action action, Device device, Code code)
{
    Code *own = bindings->codes[action][device];
    const Code former = own[0];
    if (former == code)
        return;
    bool swapped = false;
    for (Action other = 0; other < BOUND_ACTIONS; other++) {
        Code *codes = bindings->codes[other][device];
        unbind(codes, code, former);
        swapped |= other != action && codes[0] == former;
    }
    own[0] = code;
    if (!swapped)
        own[1] = former;
}

/* clang-format off */
static const char *const PAD_NAMES[PAD_CODES] = {
    "", "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder",
    "rightshoulder", "dpup", "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2",
    "paddle3", "paddle4", "touchpad", "lefttrigger", "righttrigger",
};
/* clang-format on */

/* The words for a joystick's parts, and room for what is spelt with them. */
typedef struct {
    const char *button, *axis, *hat, *ways[HAT_WAYS];
    char (*spelt)[NAME_SIZE];
} PartWords;

static const char *spell(const PartWords *words, Code code)
{
    char *text = words->spelt[code];
    if (code < FIRST_AXIS)
        (void)snprintf(text, NAME_SIZE, "%s%d", words->button, code);
    else if (code < FIRST_HAT)
        (void)snprintf(text, NAME_SIZE, "%s%d%c", words->axis, (code - FIRST_AXIS) / 2 + 1,
                       "-+"[(code - FIRST_AXIS) % 2]);
    else
        (void)snprintf(text, NAME_SIZE, "%s%d %s", words->hat, (code - FIRST_HAT) / HAT_WAYS + 1,
                       words->ways[(code - FIRST_HAT) % HAT_WAYS]);
    return text;
}

const char *code_name(Device device, Code code)
{
    static char names[JOYSTICK_CODES][NAME_SIZE];
    if (device == JOYSTICK)
        return spell(
            &(PartWords){"button ", "axis ", "hat ", {"up", "right", "down", "left"}, names}, code);
    return device == KEYBOARD ? key_name(code) : PAD_NAMES[code];
}

Code code_named(Device device, const char *name)
{
    static const Code ENDS[DEVICES] = {KEYS, PAD_CODES, LONG_HOLD};
    for (Code code = 1; *name && code < ENDS[device]; code++)
        if (same_name(code_name(device, code), name))
            return code;
    return 0;
}

const char *key_label(KeyPlace key, const char *(*in_layout)(KeyPlace key))
{
    static const char *const OWN_LABELS[] = {
        [KEY_LEFT] = SIGN_LEFT,        [KEY_RIGHT] = SIGN_RIGHT, [KEY_UP] = SIGN_UP,
        [KEY_DOWN] = SIGN_DOWN,        [KEY_RETURN] = "Enter",   [KEY_ESCAPE] = "Esc",
        [KEY_PAGE_UP] = "PgUp",        [KEY_PAGE_DOWN] = "PgDn", [KEY_TAB] = "Tab",
        [KEY_BACKSPACE] = "Backspace", [KEY_DELETE] = "Delete",
    };
    if (key < COUNT(OWN_LABELS) && OWN_LABELS[key])
        return OWN_LABELS[key];
    /* Keyboards for other alphabets have the Latin letters of QWERTY printed on them as well. */
    const char *label = in_layout(key);
    return label ? label : key_name(key);
}

const char *button_label(Code code, bool is_playstation)
{
    /* SDL gives a Nintendo pad's buttons by their letters, so only a PlayStation's differ. */
    static const char *const LABELS[PAD_CODES][2] = {
        [BUTTON(A)] = {"A", "Cross"},
        [BUTTON(B)] = {"B", "Circle"},
        [BUTTON(X)] = {"X", "Square"},
        [BUTTON(Y)] = {"Y", "Triangle"},
        [BUTTON(BACK)] = {"Back", "Share"},
        [BUTTON(START)] = {"Start", "Options"},
        [BUTTON(LEFT_STICK)] = {"LS", "L3"},
        [BUTTON(RIGHT_STICK)] = {"RS", "R3"},
        [BUTTON(LEFT_SHOULDER)] = {"LB", "L1"},
        [BUTTON(RIGHT_SHOULDER)] = {"RB", "R1"},
        [LEFT_TRIGGER] = {"LT", "L2"},
        [RIGHT_TRIGGER] = {"RT", "R2"},
        [BUTTON(LEFT)] = {SIGN_LEFT, SIGN_LEFT},
        [BUTTON(RIGHT)] = {SIGN_RIGHT, SIGN_RIGHT},
        [BUTTON(UP)] = {SIGN_UP, SIGN_UP},
        [BUTTON(DOWN)] = {SIGN_DOWN, SIGN_DOWN},
    };
    return LABELS[code][is_playstation] ? LABELS[code][is_playstation] : PAD_NAMES[code];
}

const char *joystick_label(Code code)
{
    static const char *const STICK[] = {SIGN_LEFT, SIGN_RIGHT, SIGN_UP, SIGN_DOWN};
    static char labels[JOYSTICK_CODES][NAME_SIZE];
    if (code == LONG_HOLD)
        return "Hold B1+B2";
    if (code >= AXIS_LEFT && code <= AXIS_DOWN)
        return STICK[code - AXIS_LEFT];
    return spell(
        &(PartWords){"B", "Axis ", "Hat ", {SIGN_UP, SIGN_RIGHT, SIGN_DOWN, SIGN_LEFT}, labels},
        code);
}
