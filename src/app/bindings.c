#include "app/bindings.h"

#include "app/typeface.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) (SDL_CONTROLLER_BUTTON_##name + 1)

const Bindings USUAL_BINDINGS = {{
    [ACTION_LEFT] = {{KEY(LEFT), KEY(A)}, {BUTTON(DPAD_LEFT)}},
    [ACTION_RIGHT] = {{KEY(RIGHT), KEY(D)}, {BUTTON(DPAD_RIGHT)}},
    [ACTION_UP] = {{KEY(UP), KEY(W)}, {BUTTON(DPAD_UP)}},
    [ACTION_DOWN] = {{KEY(DOWN), KEY(S)}, {BUTTON(DPAD_DOWN)}},
    [ACTION_FIRE] = {{KEY(SPACE), KEY(Z)}, {BUTTON(A)}},
    [ACTION_TAKE] = {{KEY(E), KEY(X)}, {BUTTON(B), BUTTON(X)}},
    [ACTION_REWIND] = {{KEY(R), KEY(BACKSPACE)}, {BUTTON(LEFTSHOULDER), LEFT_TRIGGER}},
    [ACTION_FORWARD] = {{KEY(F)}, {BUTTON(RIGHTSHOULDER), RIGHT_TRIGGER}},
    [ACTION_MAP] = {{KEY(M)}, {BUTTON(BACK)}},
    [ACTION_LOOK] = {{KEY(TAB)}, {BUTTON(Y)}},
    [ACTION_PAUSE] = {{KEY(P), KEY(PAUSE)}},
    [ACTION_SCREENSHOT] = {{KEY(F12)}, {BUTTON(LEFTSTICK)}},
    [ACTION_GIF] = {{KEY(F9)}, {BUTTON(RIGHTSTICK)}},
    [ACTION_FULL_SCREEN] = {{KEY(F11)}},
    [ACTION_OVERLAY] = {{KEY(F2)}},
    [ACTION_RESTART] = {{KEY(F5)}},
    [ACTION_ROOM_BEFORE] = {{KEY(PAGEUP)}},
    [ACTION_ROOM_AFTER] = {{KEY(PAGEDOWN)}},
    [MENU_LEFT] = {{KEY(LEFT), KEY(A)}, {BUTTON(DPAD_LEFT)}},
    [MENU_RIGHT] = {{KEY(RIGHT), KEY(D)}, {BUTTON(DPAD_RIGHT)}},
    [MENU_UP] = {{KEY(UP), KEY(W)}, {BUTTON(DPAD_UP)}},
    [MENU_DOWN] = {{KEY(DOWN), KEY(S)}, {BUTTON(DPAD_DOWN)}},
    [MENU_CHOOSE] = {{KEY(RETURN), KEY(SPACE)}, {BUTTON(A)}},
    [MENU_BACK] = {{KEY(ESCAPE)}, {BUTTON(B)}},
    [MENU_OPEN] = {{KEY(ESCAPE)}, {BUTTON(START)}},
}};

const char *const ACTION_KEYS[BOUND_ACTIONS] = {
    "left",   "right",       "up",      "down",    "fire",        "take",
    "rewind", "forward",     "map",     "look",    "pause",       "screenshot",
    "gif",    "full-screen", "overlay", "restart", "room-before", "room-after",
};

const char *const ACTION_LABELS[BOUND_ACTIONS] = {
    "Left",       "Right",        "Up",      "Down",       "Jump, throw", "Take, put down",
    "Rewind",     "Fast-forward", "Map",     "Other look", "Pause",       "Screenshot",
    "Film a GIF", "Full screen",  "Overlay", "Restart",    "Room before", "Room after",
};

bool can_be_bound(Device device, Code code)
{
    return code != USUAL_BINDINGS.codes[MENU_OPEN][device][0] &&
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

const char *code_name(Device device, Code code)
{
    if (device == KEYBOARD)
        return SDL_GetScancodeName((SDL_Scancode)code);
    return code >= LEFT_TRIGGER
               ? SDL_GameControllerGetStringForAxis(axis_of(code))
               : SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(code - 1));
}

Code code_named(Device device, const char *name)
{
    const Code end = device == KEYBOARD ? SDL_NUM_SCANCODES : PAD_CODES;
    for (Code code = 1; *name && code < end; code++)
        if (same_name(code_name(device, code), name))
            return code;
    return 0;
}

const char *key_label(Code code)
{
    static const char *const OWN_LABELS[] = {
        [KEY(LEFT)] = SIGN_LEFT, [KEY(RIGHT)] = SIGN_RIGHT, [KEY(UP)] = SIGN_UP,
        [KEY(DOWN)] = SIGN_DOWN, [KEY(RETURN)] = "Enter",   [KEY(ESCAPE)] = "Esc",
        [KEY(PAGEUP)] = "PgUp",  [KEY(PAGEDOWN)] = "PgDn",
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
