#include "app/devices.h"

/* A stick lets go nearer the middle than it takes hold, so that it does not chatter. */
enum { STICK_HOLDS = 16000, STICK_LETS_GO = 12000 };

static Actions bound(const Bindings *bindings, Device device, const bool *down)
{
    Actions actions = 0;
    for (Action action = 0; action < ACTIONS; action++)
        for (size_t i = 0; i < CODES_PER_ACTION; i++)
            if (bindings->codes[action][device][i] && down[bindings->codes[action][device][i]])
                actions |= 1U << action;
    return actions;
}

static Actions leaning(const Pad *pad)
{
    const int32_t ways = (pad->across < 0 ? INPUT_LEFT : 0) | (pad->across > 0 ? INPUT_RIGHT : 0) |
                         (pad->along < 0 ? INPUT_UP : 0) | (pad->along > 0 ? INPUT_DOWN : 0);
    return (Actions)(ways << ACTION_LEFT | ways << MENU_LEFT);
}

/* With NULL, a free place. */
static Pad *pad_of(Devices *devices, const SDL_GameController *controller)
{
    for (Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        if (pad->controller == controller)
            return pad;
    return NULL;
}

static void plug_in(Devices *devices, int index)
{
    Pad *pad = pad_of(devices, NULL);
    if (pad && !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)))
        pad->controller = SDL_GameControllerOpen(index);
}

static void unplug(Pad *pad)
{
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
}

static int32_t lean(int32_t before, int16_t value)
{
    return SDL_abs(value) > (before == sign(value) ? STICK_LETS_GO : STICK_HOLDS) ? sign(value) : 0;
}

static void set_down(Devices *devices, Device device, bool *codes, Code code, bool down)
{
    if (down && !codes[code]) {
        devices->in_use = device;
        devices->struck = code;
    }
    codes[code] = down;
}

static void notice_axis(Devices *devices, Pad *pad, uint8_t axis, int16_t value)
{
    const Actions before = leaning(pad);
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad->across = lean(pad->across, value);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->along = lean(pad->along, value);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ||
               axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const Code code = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? LEFT_TRIGGER : RIGHT_TRIGGER;
        set_down(devices, PAD, pad->down, code, lean(pad->down[code], value) > 0);
    }
    if (leaning(pad) & ~before)
        devices->in_use = PAD;
}

static void notice_pad(Devices *devices, SDL_JoystickID id, const SDL_Event *event)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    Pad *pad = controller ? pad_of(devices, controller) : NULL;
    if (!pad)
        return;
    devices->pad_type = SDL_GameControllerGetType(pad->controller);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(pad);
        devices->in_use = KEYBOARD;
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        notice_axis(devices, pad, event->caxis.axis, event->caxis.value);
    } else if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
        set_down(devices, PAD, pad->down, event->cbutton.button + 1,
                 event->cbutton.state == SDL_PRESSED);
    }
}

/* Alt and Tab, and their like, are meant for the desktop. */
static void notice_key(Devices *devices, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode key = event->keysym.scancode;
    set_down(devices, KEYBOARD, devices->keys,
             (Code)(key == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : key),
             event->type == SDL_KEYDOWN && !(event->keysym.mod & (KMOD_ALT | KMOD_GUI)));
}

static void notice(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        notice_key(devices, &event->key);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(devices, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        notice_pad(devices, event->cdevice.which, event);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        notice_pad(devices, event->cbutton.which, event);
        break;
    case SDL_CONTROLLERAXISMOTION:
        notice_pad(devices, event->caxis.which, event);
        break;
    default:
        break;
    }
}

Actions devices_notice(Devices *devices, const Bindings *bindings, const SDL_Event *event)
{
    const Actions before = devices->held;
    devices->struck = 0;
    notice(devices, event);
    devices->held = bound(bindings, KEYBOARD, devices->keys);
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        devices->held |= bound(bindings, PAD, pad->down) | leaning(pad);
    return devices->held & ~before;
}

const char *devices_label(const Devices *devices, Device device, Code code)
{
    return device == KEYBOARD ? key_label(code) : button_label(code, devices->pad_type);
}

void devices_close(Devices *devices)
{
    for (size_t i = 0; i < MAX_PADS; i++)
        unplug(&devices->pads[i]);
}
