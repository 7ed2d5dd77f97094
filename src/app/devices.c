#include "app/devices.h"

typedef struct {
    int code;
    Actions actions;
} Binding;

/* By place, so that W, A, S and D lie together on every layout. */
static const Binding KEYS[] = {
    {SDL_SCANCODE_LEFT, INPUT_LEFT},
    {SDL_SCANCODE_A, INPUT_LEFT},
    {SDL_SCANCODE_RIGHT, INPUT_RIGHT},
    {SDL_SCANCODE_D, INPUT_RIGHT},
    {SDL_SCANCODE_UP, INPUT_UP},
    {SDL_SCANCODE_W, INPUT_UP},
    {SDL_SCANCODE_DOWN, INPUT_DOWN},
    {SDL_SCANCODE_S, INPUT_DOWN},
    {SDL_SCANCODE_SPACE, INPUT_FIRE},
    {SDL_SCANCODE_Z, INPUT_FIRE},
    {SDL_SCANCODE_E, INPUT_TAKE},
    {SDL_SCANCODE_X, INPUT_TAKE},
    {SDL_SCANCODE_RETURN, ACTION_START},
    {SDL_SCANCODE_KP_ENTER, ACTION_START},
    {SDL_SCANCODE_P, ACTION_PAUSE},
    {SDL_SCANCODE_ESCAPE, ACTION_BACK},
    {SDL_SCANCODE_Q, ACTION_END_GAME},
    {SDL_SCANCODE_TAB, ACTION_STEERING},
    {SDL_SCANCODE_F11, ACTION_FULL_SCREEN},
};

static const Binding BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, INPUT_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, INPUT_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, INPUT_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, INPUT_DOWN},
    {SDL_CONTROLLER_BUTTON_A, INPUT_FIRE},
    {SDL_CONTROLLER_BUTTON_B, INPUT_TAKE},
    {SDL_CONTROLLER_BUTTON_X, INPUT_TAKE},
    {SDL_CONTROLLER_BUTTON_Y, ACTION_STEERING},
    {SDL_CONTROLLER_BUTTON_START, ACTION_START | ACTION_PAUSE},
    {SDL_CONTROLLER_BUTTON_BACK, ACTION_END_GAME},
};

/* A stick lets go nearer the middle than it takes hold, so that it does not chatter. */
enum { STICK_HOLDS = 16000, STICK_LETS_GO = 12000 };

static Actions bound(const Binding *bindings, size_t count, const bool *down)
{
    Actions actions = 0;
    for (size_t i = 0; i < count; i++)
        if (down[bindings[i].code])
            actions |= bindings[i].actions;
    return actions;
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

static Actions lean(Actions before, int16_t value, Actions negative, Actions positive)
{
    const Actions side = value < 0 ? negative : positive;
    return SDL_abs(value) > (before == side ? STICK_LETS_GO : STICK_HOLDS) ? side : 0;
}

static void notice_pad(Devices *devices, SDL_JoystickID id, const SDL_Event *event)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    Pad *pad = controller ? pad_of(devices, controller) : NULL;
    if (!pad)
        return;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(pad);
    else if (event->type != SDL_CONTROLLERAXISMOTION)
        pad->buttons[event->cbutton.button] = event->cbutton.state == SDL_PRESSED;
    else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX)
        pad->across = lean(pad->across, event->caxis.value, INPUT_LEFT, INPUT_RIGHT);
    else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY)
        pad->along = lean(pad->along, event->caxis.value, INPUT_UP, INPUT_DOWN);
}

static void notice(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* Alt and Tab, and their like, are meant for the desktop. */
        devices->keys[event->key.keysym.scancode] =
            event->type == SDL_KEYDOWN && !(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI));
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(devices, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        notice_pad(devices, event->cdevice.which, event);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            notice_pad(devices, event->cbutton.which, event);
        break;
    case SDL_CONTROLLERAXISMOTION:
        notice_pad(devices, event->caxis.which, event);
        break;
    default:
        break;
    }
}

Actions devices_notice(Devices *devices, const SDL_Event *event)
{
    const Actions before = devices->held;
    notice(devices, event);
    devices->held = bound(KEYS, COUNT(KEYS), devices->keys);
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        devices->held |= bound(BUTTONS, COUNT(BUTTONS), pad->buttons) | pad->across | pad->along;
    return devices->held & ~before;
}

void devices_close(Devices *devices)
{
    for (size_t i = 0; i < MAX_PADS; i++)
        unplug(&devices->pads[i]);
}
