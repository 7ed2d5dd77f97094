#include "shell/bindings.h"

#include <stdio.h>

#include "shell/typeface.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) (SDL_CONTROLLER_BUTTON_##name + 1)

enum { AXIS_LEFT = FIRST_AXIS, AXIS_RIGHT, AXIS_UP, AXIS_DOWN };
enum { HAT_UP = FIRST_HAT, HAT_RIGHT, HAT_DOWN, HAT_LEFT };

/* Most pads that pass for joysticks have their shoulders at 5 and 6, Select at 9, Start at 10. */
const Bindings USUAL_BINDINGS = {{
    [ACTION_LEFT] = {{KEY(LEFT), KEY(A)}, {BUTTON(DPAD_LEFT)}, {AXIS_LEFT, HAT_LEFT}},
    [ACTION_RIGHT] = {{KEY(RIGHT), KEY(D)}, {BUTTON(DPAD_RIGHT)}, {AXIS_RIGHT, HAT_RIGHT}},
    [ACTION_UP] = {{KEY(UP), KEY(W)}, {BUTTON(DPAD_UP)}, {AXIS_UP, HAT_UP}},
    [ACTION_DOWN] = {{KEY(DOWN), KEY(S)}, {BUTTON(DPAD_DOWN)}, {AXIS_DOWN, HAT_DOWN}},
    [ACTION_FIRE] = {{KEY(SPACE), KEY(Z)}, {BUTTON(A)}, {1}},
    [ACTION_TAKE] = {{KEY(E), KEY(X)}, {BUTTON(B), BUTTON(X)}, {2}},
    [ACTION_REWIND] = {{KEY(R), KEY(BACKSPACE)}, {BUTTON(LEFTSHOULDER), LEFT_TRIGGER}, {3, 5}},
    [ACTION_FORWARD] = {{KEY(F)}, {BUTTON(RIGHTSHOULDER), RIGHT_TRIGGER}, {6}},
    [ACTION_MAP] = {{KEY(M)}, {BUTTON(BACK)}, {4, 9}},
    [ACTION_LOOK] = {{KEY(TAB)}, {BUTTON(Y)}},
    [ACTION_PAUSE] = {{KEY(P), KEY(PAUSE)}},
    [ACTION_SCREENSHOT] = {{KEY(F12)}, {BUTTON(LEFTSTICK)}},
    [ACTION_GIF] = {{KEY(F9)}, {BUTTON(RIGHTSTICK)}},
    [ACTION_FULL_SCREEN] = {{KEY(F11)}},
    [ACTION_QUICK_SAVE] = {{KEY(F6)}},
    [ACTION_QUICK_LOAD] = {{KEY(F7)}},
    [ACTION_OVERLAY] = {{KEY(F2)}},
    [ACTION_RESTART] = {{KEY(F5)}},
    [ACTION_ROOM_BEFORE] = {{KEY(PAGEUP)}},
    [ACTION_ROOM_AFTER] = {{KEY(PAGEDOWN)}},
    [MENU_LEFT] = {{KEY(LEFT), KEY(A)}, {BUTTON(DPAD_LEFT)}, {AXIS_LEFT, HAT_LEFT}},
    [MENU_RIGHT] = {{KEY(RIGHT), KEY(D)}, {BUTTON(DPAD_RIGHT)}, {AXIS_RIGHT, HAT_RIGHT}},
    [MENU_UP] = {{KEY(UP), KEY(W)}, {BUTTON(DPAD_UP)}, {AXIS_UP, HAT_UP}},
    [MENU_DOWN] = {{KEY(DOWN), KEY(S)}, {BUTTON(DPAD_DOWN)}, {AXIS_DOWN, HAT_DOWN}},
    [MENU_CHOOSE] = {{KEY(RETURN), KEY(SPACE)}, {BUTTON(A)}, {1}},
    [MENU_BACK] = {{KEY(ESCAPE)}, {BUTTON(B)}, {2}},
    [MENU_DELETE] = {{KEY(DELETE), KEY(BACKSPACE)}, {BUTTON(X)}, {3}},
    [MENU_OPEN] = {{KEY(ESCAPE)}, {BUTTON(START)}, {10, LONG_HOLD}},
}};

const char *const ACTION_KEYS[BOUND_ACTIONS] = {
    "left",       "right",      "up",      "down",    "fire",        "take",       "rewind",
    "forward",    "map",        "look",    "pause",   "screenshot",  "gif",        "full-screen",
    "quick-save", "quick-load", "overlay", "restart", "room-before", "room-after",
};

const char *const ACTION_LABELS[BOUND_ACTIONS] = {
    "Left",           "Right",      "Up",           "Down",        "Jump, throw",
    "Take, put down", "Rewind",     "Fast-forward", "Map",         "Other look",
    "Pause",          "Screenshot", "Film a GIF",   "Full screen", "Quick save",
    "Quick load",     "Overlay",    "Restart",      "Room before", "Room after",
};

Actions actions_of(const Bindings *bindings, Device device, Code code)
{
    Actions actions = 0;
    for (Action action = 0; code && action < ACTIONS; action++)
        for (size_t i = 0; i < CODES_PER_ACTION; i++)
            if (bindings->codes[action][device][i] == code)
                actions |= 1U << action;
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

static SDL_GameControllerAxis axis_of(Code trigger)
{
    return trigger == LEFT_TRIGGER ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                   : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
}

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
    if (device == KEYBOARD)
        return SDL_GetScancodeName((SDL_Scancode)code);
    return code >= LEFT_TRIGGER
               ? SDL_GameControllerGetStringForAxis(axis_of(code))
               : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(code - 1));
}

Code code_named(Device device, const char *name)
{
    static const Code ENDS[DEVICES] = {SDL_NUM_SCANCODES, PAD_CODES, LONG_HOLD};
    for (Code code = 1; *name && code < ENDS[device]; code++)
        if (same_name(code_name(device, code), name))
            return code;
    return 0;
}

const char *key_label(Code code)
{
    static const char *const OWN_LABELS[] = {
        [KEY(LEFT)] = SIGN_LEFT,        [KEY(RIGHT)] = SIGN_RIGHT, [KEY(UP)] = SIGN_UP,
        [KEY(DOWN)] = SIGN_DOWN,        [KEY(RETURN)] = "Enter",   [KEY(ESCAPE)] = "Esc",
        [KEY(PAGEUP)] = "PgUp",         [KEY(PAGEDOWN)] = "PgDn",  [KEY(TAB)] = "Tab",
        [KEY(BACKSPACE)] = "Backspace", [KEY(DELETE)] = "Delete",
    };
    if (code < COUNT(OWN_LABELS) && OWN_LABELS[code])
        return OWN_LABELS[code];
    /* Keyboards for other alphabets have the Latin letters of QWERTY printed on them as well. */
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)code);
    return key > 0 && key <= 0xFF ? SDL_GetKeyName(key) : code_name(KEYBOARD, code);
}

const char *button_label(Code code, SDL_GameControllerType type)
{
    /* SDL gives a Nintendo pad's buttons by their letters, so only a PlayStation's differ. */
    static const char *const LABELS[PAD_CODES][2] = {
        [BUTTON(A)] = {"A", "Cross"},
        [BUTTON(B)] = {"B", "Circle"},
        [BUTTON(X)] = {"X", "Square"},
        [BUTTON(Y)] = {"Y", "Triangle"},
        [BUTTON(BACK)] = {"Back", "Share"},
        [BUTTON(START)] = {"Start", "Options"},
        [BUTTON(LEFTSTICK)] = {"LS", "L3"},
        [BUTTON(RIGHTSTICK)] = {"RS", "R3"},
        [BUTTON(LEFTSHOULDER)] = {"LB", "L1"},
        [BUTTON(RIGHTSHOULDER)] = {"RB", "R1"},
        [LEFT_TRIGGER] = {"LT", "L2"},
        [RIGHT_TRIGGER] = {"RT", "R2"},
        [BUTTON(DPAD_LEFT)] = {SIGN_LEFT, SIGN_LEFT},
        [BUTTON(DPAD_RIGHT)] = {SIGN_RIGHT, SIGN_RIGHT},
        [BUTTON(DPAD_UP)] = {SIGN_UP, SIGN_UP},
        [BUTTON(DPAD_DOWN)] = {SIGN_DOWN, SIGN_DOWN},
    };
    const bool playstation = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                             type == SDL_CONTROLLER_TYPE_PS5;
    return LABELS[code][playstation] ? LABELS[code][playstation] : code_name(PAD, code);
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
