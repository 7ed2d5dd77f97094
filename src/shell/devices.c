#include "shell/devices.h"

#include "shell/keyboard.h"

/* A stick lets go nearer the middle than it takes hold, so that it does not chatter. */
enum { STICK_HOLDS = 16000, STICK_LETS_GO = 12000 };

/* Longer than jumping and taking are held together in play. */
enum { LONG_HOLD_TSTATES = TSTATES_PER_SECOND };

static const Actions IN_MENUS = (1U << ACTIONS) - (1U << BOUND_ACTIONS);

static Device kind_of(const Pad *pad)
{
    return pad->joystick && !pad->controller ? JOYSTICK : PAD;
}

static Actions leaning(const Pad *pad)
{
    const int32_t ways = (pad->across < 0 ? INPUT_LEFT : 0) | (pad->across > 0 ? INPUT_RIGHT : 0) |
                         (pad->along < 0 ? INPUT_UP : 0) | (pad->along > 0 ? INPUT_DOWN : 0);
    return (Actions)(ways << ACTION_LEFT | ways << MENU_LEFT);
}

/* A joystick may be wired in any way, so what moves, fires and takes also works the menus. */
static Actions held_on(const Pad *pad, const Bindings *bindings)
{
    Actions held = leaning(pad);
    for (Code code = 1; pad->joystick && code < JOYSTICK_CODES; code++) {
        const Actions actions = pad->down[code] ? actions_of(bindings, kind_of(pad), code) : 0;
        held |= actions;
        if (kind_of(pad) == JOYSTICK && !(actions & IN_MENUS))
            held |= (actions & INPUT_BUTTONS) << MENU_LEFT;
    }
    return held;
}

/* Returns what has been added. */
static Actions gather_held(Devices *devices, const Bindings *bindings)
{
    const Actions before = devices->held;
    devices->held = 0;
    for (const Code *key = devices->keys; key < devices->keys + SDL_NUM_SCANCODES; key++)
        devices->held |=
            *key == ALT_ENTER ? 1U << ACTION_FULL_SCREEN : actions_of(bindings, KEYBOARD, *key);
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        devices->held |= held_on(pad, bindings);
    return devices->held & ~before;
}

/* With NULL, a free place. */
static Pad *place_of(Devices *devices, const SDL_Joystick *joystick)
{
    for (Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        if (pad->joystick == joystick)
            return pad;
    return NULL;
}

static Pad *pad_of(Devices *devices, SDL_JoystickID id)
{
    const SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    return joystick ? place_of(devices, joystick) : NULL;
}

static void close_pad(Pad *pad)
{
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    else if (pad->joystick)
        SDL_JoystickClose(pad->joystick);
    *pad = (Pad){0};
}

static void plug_in(Devices *devices, int index)
{
    Pad *pad = place_of(devices, NULL);
    if (!pad || pad_of(devices, SDL_JoystickGetDeviceInstanceID(index)))
        return;
    pad->controller = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    pad->joystick =
        pad->controller ? SDL_GameControllerGetJoystick(pad->controller) : SDL_JoystickOpen(index);
    /* A laptop's tilt sensor passes for a joystick without buttons. */
    if (kind_of(pad) == JOYSTICK && SDL_JoystickNumButtons(pad->joystick) < 1)
        close_pad(pad);
    if (!devices->pads[devices->last_pad].joystick)
        devices->last_pad = (size_t)(pad - devices->pads);
}

static void unplug(Devices *devices, Pad *pad)
{
    if (pad == &devices->pads[devices->last_pad])
        devices->in_use = KEYBOARD;
    close_pad(pad);
    for (size_t i = 0; i < MAX_PADS && !devices->pads[devices->last_pad].joystick; i++)
        devices->last_pad = i;
}

static int32_t lean(int32_t before, int16_t value)
{
    return SDL_abs(value) > (before == sign(value) ? STICK_LETS_GO : STICK_HOLDS) ? sign(value) : 0;
}

static void take_up(Devices *devices, const Pad *pad)
{
    devices->in_use = kind_of(pad);
    devices->last_pad = (size_t)(pad - devices->pads);
}

static void set_down(Devices *devices, Pad *pad, int32_t code, bool down)
{
    if (down && !pad->down[code]) {
        take_up(devices, pad);
        devices->struck = (Code)code;
    }
    pad->down[code] = down;
}

static void notice_pad_axis(Devices *devices, Pad *pad, uint8_t axis, int16_t value)
{
    const Actions before = leaning(pad);
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad->across = lean(pad->across, value);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->along = lean(pad->along, value);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ||
               axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const Code code = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? LEFT_TRIGGER : RIGHT_TRIGGER;
        set_down(devices, pad, code, lean(pad->down[code], value) > 0);
    }
    if (leaning(pad) & ~before)
        take_up(devices, pad);
}

static void notice_pad(Devices *devices, Pad *pad, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERAXISMOTION)
        notice_pad_axis(devices, pad, event->caxis.axis, event->caxis.value);
    else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
             event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
        set_down(devices, pad, event->cbutton.button + 1, event->cbutton.state == SDL_PRESSED);
}

/* Past the stick's own two, an axis may be a trigger or a pedal, which rests at one end. */
static void notice_joystick_axis(Devices *devices, Pad *pad, uint8_t axis, int16_t value)
{
    int16_t rest = 0;
    if (axis >= 2)
        SDL_JoystickGetAxisInitialState(pad->joystick, axis, &rest);
    const int32_t lower = FIRST_AXIS + 2 * axis;
    const int32_t way = lean(pad->down[lower + 1] - pad->down[lower], value);
    const bool moved = way != lean(0, rest);
    set_down(devices, pad, lower, moved && way < 0);
    set_down(devices, pad, lower + 1, moved && way > 0);
}

static void notice_joystick(Devices *devices, Pad *pad, const SDL_Event *event)
{
    if (event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP)
        set_down(devices, pad, event->jbutton.button + 1, event->jbutton.state == SDL_PRESSED);
    else if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis < MAX_AXES)
        notice_joystick_axis(devices, pad, event->jaxis.axis, event->jaxis.value);
    else if (event->type == SDL_JOYHATMOTION && event->jhat.hat < MAX_HATS)
        for (int32_t way = 0; way < HAT_WAYS; way++)
            set_down(devices, pad, FIRST_HAT + HAT_WAYS * event->jhat.hat + way,
                     event->jhat.value >> way & 1);
}

/* A key stays what it went down as, whatever is pressed or let go while it is held. */
static void notice_key(Devices *devices, const Bindings *bindings, const SDL_KeyboardEvent *event)
{
    Code *key = &devices->keys[event->keysym.scancode];
    if (event->type == SDL_KEYUP) {
        *key = 0;
    } else if (!event->repeat && !*key) {
        *key = key_meant(bindings, event->keysym);
        devices->struck = *key;
        if (*key)
            devices->in_use = KEYBOARD;
    }
}

static void notice(Devices *devices, const Bindings *bindings, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        notice_key(devices, bindings, &event->key);
    } else if (event->type == SDL_JOYDEVICEADDED) {
        plug_in(devices, event->jdevice.which);
    } else if (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP) {
        /* All of these events begin alike. A pad sends those of a joystick as well as its own. */
        Pad *pad = pad_of(devices, event->jdevice.which);
        if (pad && event->type == SDL_JOYDEVICEREMOVED)
            unplug(devices, pad);
        else if (pad)
            (pad->controller ? notice_pad : notice_joystick)(devices, pad, event);
    }
}

Actions devices_notice(Devices *devices, const Bindings *bindings, const SDL_Event *event)
{
    devices->struck = 0;
    notice(devices, bindings, event);
    return gather_held(devices, bindings);
}

Actions devices_wait(Devices *devices, const Bindings *bindings, uint64_t tstates)
{
    const Actions both = 1U << MENU_CHOOSE | 1U << MENU_BACK;
    for (Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        const Actions held = held_on(pad, bindings) & IN_MENUS & ~(1U << MENU_OPEN);
        pad->both_held = kind_of(pad) == JOYSTICK && held == both ? pad->both_held + tstates : 0;
        pad->down[LONG_HOLD] = pad->both_held >= LONG_HOLD_TSTATES;
    }
    return gather_held(devices, bindings) & 1U << MENU_OPEN;
}

bool devices_unplugs_one_in_use(const Devices *devices, const SDL_Event *event)
{
    return event->type == SDL_JOYDEVICEREMOVED && devices->in_use != KEYBOARD &&
           event->jdevice.which ==
               SDL_JoystickInstanceID(devices->pads[devices->last_pad].joystick);
}

Device devices_pad_kind(const Devices *devices)
{
    return kind_of(&devices->pads[devices->last_pad]);
}

static bool joystick_has(SDL_Joystick *joystick, Code code)
{
    if (code < FIRST_AXIS)
        return code <= SDL_JoystickNumButtons(joystick);
    if (code < FIRST_HAT)
        return (code - FIRST_AXIS) / 2 < SDL_JoystickNumAxes(joystick);
    if (code < LONG_HOLD)
        return (code - FIRST_HAT) / HAT_WAYS < SDL_JoystickNumHats(joystick);
    return SDL_JoystickNumButtons(joystick) >= 2;
}

Code devices_code_for(const Devices *devices, const Bindings *bindings, Action action)
{
    const Code *codes = bindings->codes[action][devices->in_use];
    for (size_t i = 0; i < CODES_PER_ACTION; i++)
        if (devices->in_use != JOYSTICK ||
            joystick_has(devices->pads[devices->last_pad].joystick, codes[i]))
            return codes[i];
    return 0;
}

const char *devices_label(const Devices *devices, Device device, Code code)
{
    if (device != PAD)
        return device == KEYBOARD ? key_label(code) : joystick_label(code);
    SDL_GameController *pad = devices->pads[devices->last_pad].controller;
    return button_label(code, pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN);
}

void devices_close(Devices *devices)
{
    for (size_t i = 0; i < MAX_PADS; i++)
        close_pad(&devices->pads[i]);
}
