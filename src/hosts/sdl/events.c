#include "hosts/sdl/events.h"

_Static_assert((int)KEYS == (int)SDL_NUM_SCANCODES &&
                   (int)PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                   (int)PAD_RIGHT_TRIGGER == (int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
               "keys and the parts of pads have SDL's numbers");

const char *label_in_layout(KeyPlace key)
{
    const SDL_Keycode meaning = SDL_GetKeyFromScancode((SDL_Scancode)key);
    return meaning > 0 && meaning <= 0xFF ? SDL_GetKeyName(meaning) : NULL;
}

/* What a key is on this keyboard, if that is no letter or sign; else 0. */
static KeyPlace named_key(SDL_Keycode key)
{
    switch (key) {
    case SDLK_ESCAPE:
        return KEY_ESCAPE;
    case SDLK_RETURN:
        return KEY_RETURN;
    case SDLK_TAB:
        return KEY_TAB;
    case SDLK_BACKSPACE:
        return KEY_BACKSPACE;
    case SDLK_DELETE:
        return KEY_DELETE;
    default:
        return key & SDLK_SCANCODE_MASK ? (KeyPlace)(key & (KEYS - 1)) : 0;
    }
}

static Event key_event(const SDL_KeyboardEvent *from)
{
    const uint32_t held = from->keysym.mod;
    return (Event){EVENT_KEY,
                   .down = from->type == SDL_KEYDOWN,
                   .repeat = from->repeat,
                   .key = (KeyPlace)from->keysym.scancode,
                   .remapped = named_key(from->keysym.sym),
                   .modifiers = (held & KMOD_LALT ? LEFT_ALT_HELD : 0U) |
                                (held & KMOD_RALT ? RIGHT_ALT_HELD : 0U) |
                                (held & KMOD_LGUI ? LEFT_SUPER_HELD : 0U) |
                                (held & KMOD_RGUI ? RIGHT_SUPER_HELD : 0U)};
}

static bool plug_in(int index, Event *event)
{
    SDL_GameController *pad = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    SDL_Joystick *joystick = pad ? SDL_GameControllerGetJoystick(pad) : SDL_JoystickOpen(index);
    if (!joystick)
        return false;
    const SDL_GameControllerType type =
        pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN;
    *event = (Event){EVENT_PAD_PLUGGED, .id = SDL_JoystickInstanceID(joystick),
                     .pad = {pad != NULL,
                             type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                                 type == SDL_CONTROLLER_TYPE_PS5,
                             SDL_JoystickNumButtons(joystick), SDL_JoystickNumAxes(joystick),
                             SDL_JoystickNumHats(joystick)}};
    return true;
}

/* All of these events begin alike. A pad sends those of a joystick as well as its own. */
static bool translate_pad(const SDL_Event *from, Event *event)
{
    const SDL_JoystickID id = from->jdevice.which;
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    int16_t rest = 0;
    switch (from->type) {
    case SDL_JOYDEVICEREMOVED:
        if (pad)
            SDL_GameControllerClose(pad);
        else if (joystick)
            SDL_JoystickClose(joystick);
        *event = (Event){EVENT_PAD_UNPLUGGED, .id = id};
        return true;
    case SDL_CONTROLLERAXISMOTION:
        *event =
            (Event){EVENT_PAD_AXIS, .id = id, .part = from->caxis.axis, .value = from->caxis.value};
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *event =
            (Event){EVENT_PAD_BUTTON, from->cbutton.state, .id = id, .part = from->cbutton.button};
        return true;
    case SDL_JOYAXISMOTION:
        SDL_JoystickGetAxisInitialState(joystick, from->jaxis.axis, &rest);
        *event =
            (Event){EVENT_PAD_AXIS, .id = id, .part = from->jaxis.axis, from->jaxis.value, rest};
        return !pad;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        *event =
            (Event){EVENT_PAD_BUTTON, from->jbutton.state, .id = id, .part = from->jbutton.button};
        return !pad;
    case SDL_JOYHATMOTION:
        *event = (Event){EVENT_PAD_HAT, .id = id, .part = from->jhat.hat, from->jhat.value};
        return !pad;
    default:
        return false;
    }
}

/* From shares of the window's width and height. */
static Event pointer_event(SDL_Window *window, EventType type, float across, float down)
{
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(SDL_GetRenderer(window), &size.x, &size.y);
    return (Event){type, .x = (int32_t)(across * (float)size.x),
                   .y = (int32_t)(down * (float)size.y)};
}

/* On a dense display, the mouse counts in larger units than the pixels. */
static Event mouse_event(SDL_Window *window, int32_t x, int32_t y, bool down)
{
    SDL_Point units = {1, 1};
    SDL_GetWindowSize(window, &units.x, &units.y);
    Event event = pointer_event(window, EVENT_MOUSE, ((float)x + 0.5F) / (float)units.x,
                                ((float)y + 0.5F) / (float)units.y);
    event.down = down;
    return event;
}

/*
 * SDL makes up mouse events for a finger. A window that opens under a mouse at rest is told of a
 * motion of no length.
 */
static bool translate_pointer(const SDL_Event *from, SDL_Window *window, Event *event)
{
    const SDL_MouseButtonEvent *button = &from->button;
    switch (from->type) {
    case SDL_MOUSEMOTION:
        *event = mouse_event(window, from->motion.x, from->motion.y,
                             from->motion.state & SDL_BUTTON_LMASK);
        return from->motion.which != SDL_TOUCH_MOUSEID && (from->motion.xrel || from->motion.yrel);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = mouse_event(window, button->x, button->y, button->state);
        if (button->button == SDL_BUTTON_RIGHT)
            event->type = EVENT_RIGHT_CLICK;
        return button->which != SDL_TOUCH_MOUSEID &&
               (button->button == SDL_BUTTON_LEFT ||
                (button->button == SDL_BUTTON_RIGHT && button->state));
    case SDL_MOUSEWHEEL:
        *event = (Event){EVENT_WHEEL, .value = -sign(from->wheel.y)};
        return from->wheel.y;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        *event = pointer_event(window, EVENT_FINGER, from->tfinger.x, from->tfinger.y);
        event->id = (int32_t)from->tfinger.fingerId;
        event->down = from->type != SDL_FINGERUP;
        return SDL_GetTouchDeviceType(from->tfinger.touchId) == SDL_TOUCH_DEVICE_DIRECT;
    default:
        return false;
    }
}

bool translate_event(const SDL_Event *from, SDL_Window *window, Event *event)
{
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *event = key_event(&from->key);
        return true;
    case SDL_TEXTINPUT:
        *event = (Event){EVENT_TEXT, .text = from->text.text};
        return true;
    case SDL_DROPFILE:
        *event = (Event){EVENT_DROP, .text = from->drop.file};
        return true;
    case SDL_QUIT:
        *event = (Event){.type = EVENT_QUIT};
        return true;
    case SDL_WINDOWEVENT:
        *event = (Event){.type = EVENT_FOCUS_LOST};
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_JOYDEVICEADDED:
        return plug_in(from->jdevice.which, event);
    default:
        if (from->type >= SDL_JOYAXISMOTION && from->type <= SDL_CONTROLLERBUTTONUP)
            return translate_pad(from, event);
        return translate_pointer(from, window, event);
    }
}
