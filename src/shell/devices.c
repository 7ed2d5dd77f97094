#include "shell/devices.h"

#include <stdlib.h>
#include <string.h>

#include "shell/keyboard.h"

/* A stick lets go nearer the middle than it takes hold, so that it does not chatter. */
enum { STICK_HOLDS = 16000, STICK_LETS_GO = 12000 };

/* Longer than jumping and taking are held together in play. */
enum { LONG_HOLD_TSTATES = TSTATES_PER_SECOND };

static const Actions IN_MENUS = JUST(ACTIONS) - JUST(BOUND_ACTIONS);

static Device kind_of(const Pad *pad)
{
    return pad->plugged && !pad->kind.is_pad ? JOYSTICK : PAD;
}

static Actions leaning(const Pad *pad)
{
    const int32_t ways = (pad->across < 0 ? INPUT_LEFT : 0) | (pad->across > 0 ? INPUT_RIGHT : 0) |
                         (pad->along < 0 ? INPUT_UP : 0) | (pad->along > 0 ? INPUT_DOWN : 0);
    return (Actions)ways << ACTION_LEFT | (Actions)ways << MENU_LEFT;
}

static Actions in_menus(Actions actions)
{
    return (actions & (INPUT_LEFT | INPUT_RIGHT | INPUT_UP | INPUT_DOWN)) << MENU_LEFT |
           (actions & (INPUT_FIRE | INPUT_TAKE)) >> ACTION_FIRE << MENU_CHOOSE;
}

/* A joystick may be wired in any way, so what moves, fires and takes also works the menus. */
static Actions held_on(const Pad *pad, const Bindings *bindings)
{
    Actions held = leaning(pad);
    for (Code code = 1; pad->plugged && code < JOYSTICK_CODES; code++) {
        const Actions actions = pad->down[code] ? actions_of(bindings, kind_of(pad), code) : 0;
        held |= actions;
        if (kind_of(pad) == JOYSTICK && !(actions & IN_MENUS))
            held |= in_menus(actions);
    }
    return held;
}

/* Returns what has been added. */
static Actions gather_held(Devices *devices, const Bindings *bindings)
{
    const Actions before = devices->held;
    devices->held = devices->pointed;
    for (const Code *key = devices->keys; key < devices->keys + KEYS; key++)
        devices->held |=
            *key == ALT_ENTER ? JUST(ACTION_FULL_SCREEN) : actions_of(bindings, KEYBOARD, *key);
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        devices->held |= held_on(pad, bindings);
    return devices->held & ~before;
}

static Pad *pad_of(Devices *devices, int32_t id)
{
    for (Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        if (pad->plugged && pad->id == id)
            return pad;
    return NULL;
}

/* A laptop's tilt sensor passes for a joystick without buttons. */
static void plug_in(Devices *devices, const Event *event)
{
    size_t place = 0;
    while (place < MAX_PADS && devices->pads[place].plugged)
        place++;
    if (place == MAX_PADS || pad_of(devices, event->id) ||
        (!event->pad.is_pad && event->pad.buttons < 1))
        return;
    if (!devices->pads[devices->last_pad].plugged)
        devices->last_pad = place;
    devices->pads[place] = (Pad){.plugged = true, .id = event->id, .kind = event->pad};
}

static void unplug(Devices *devices, Pad *pad)
{
    if (pad == &devices->pads[devices->last_pad])
        devices->in_use = KEYBOARD;
    *pad = (Pad){0};
    for (size_t i = 0; i < MAX_PADS && !devices->pads[devices->last_pad].plugged; i++)
        devices->last_pad = i;
}

static int32_t lean(int32_t before, int32_t value)
{
    return abs(value) > (before == sign(value) ? STICK_LETS_GO : STICK_HOLDS) ? sign(value) : 0;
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

static void notice_pad_axis(Devices *devices, Pad *pad, const Event *event)
{
    const Actions before = leaning(pad);
    if (event->part == PAD_ACROSS) {
        pad->across = lean(pad->across, event->value);
    } else if (event->part == PAD_ALONG) {
        pad->along = lean(pad->along, event->value);
    } else if (event->part == PAD_LEFT_TRIGGER || event->part == PAD_RIGHT_TRIGGER) {
        const Code code = event->part == PAD_LEFT_TRIGGER ? LEFT_TRIGGER : RIGHT_TRIGGER;
        set_down(devices, pad, code, lean(pad->down[code], event->value) > 0);
    }
    if (leaning(pad) & ~before)
        take_up(devices, pad);
}

/* Past the stick's own two, an axis may be a trigger or a pedal, which rests at one end. */
static void notice_joystick_axis(Devices *devices, Pad *pad, const Event *event)
{
    const int32_t lower = FIRST_AXIS + 2 * event->part;
    const int32_t way = lean(pad->down[lower + 1] - pad->down[lower], event->value);
    const bool moved = way != (event->part < 2 ? 0 : lean(0, event->rest));
    set_down(devices, pad, lower, moved && way < 0);
    set_down(devices, pad, lower + 1, moved && way > 0);
}

static void notice_pad(Devices *devices, Pad *pad, const Event *event)
{
    const bool is_pad = pad->kind.is_pad;
    if (event->type == EVENT_PAD_UNPLUGGED)
        unplug(devices, pad);
    else if (event->type == EVENT_PAD_BUTTON && event->part < (is_pad ? PAD_BUTTONS : MAX_BUTTONS))
        set_down(devices, pad, event->part + 1, event->down);
    else if (event->type == EVENT_PAD_AXIS && event->part < MAX_AXES)
        (is_pad ? notice_pad_axis : notice_joystick_axis)(devices, pad, event);
    else if (event->type == EVENT_PAD_HAT && event->part < MAX_HATS && !is_pad)
        for (int32_t way = 0; way < HAT_WAYS; way++)
            set_down(devices, pad, FIRST_HAT + HAT_WAYS * event->part + way,
                     event->value >> way & 1);
}

/* A key stays what it went down as, whatever is pressed or let go while it is held. */
static void notice_key(Devices *devices, const Bindings *bindings, const Event *event)
{
    Code *key = &devices->keys[event->key];
    if (!event->down) {
        *key = 0;
    } else if (!event->repeat && !*key) {
        *key = key_meant(bindings, event);
        devices->struck = *key;
        if (*key)
            devices->in_use = KEYBOARD;
    }
}

/* No key is heard to come up once the focus has gone. */
static void notice(Devices *devices, const Bindings *bindings, const Event *event)
{
    Pad *pad = pad_of(devices, event->id);
    if (event->type == EVENT_KEY && event->key < KEYS)
        notice_key(devices, bindings, event);
    else if (event->type == EVENT_FOCUS_LOST)
        memset(devices->keys, 0, sizeof devices->keys);
    else if (event->type == EVENT_PAD_PLUGGED)
        plug_in(devices, event);
    else if (pad)
        notice_pad(devices, pad, event);
}

Actions devices_notice(Devices *devices, const Bindings *bindings, const Event *event)
{
    devices->struck = 0;
    notice(devices, bindings, event);
    return gather_held(devices, bindings);
}

Actions devices_wait(Devices *devices, const Bindings *bindings, uint64_t tstates)
{
    const Actions both = JUST(MENU_CHOOSE) | JUST(MENU_BACK);
    for (Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++) {
        const Actions held = held_on(pad, bindings) & IN_MENUS & ~(JUST(MENU_OPEN));
        pad->both_held = kind_of(pad) == JOYSTICK && held == both ? pad->both_held + tstates : 0;
        pad->down[LONG_HOLD] = pad->both_held >= LONG_HOLD_TSTATES;
    }
    return gather_held(devices, bindings) & JUST(MENU_OPEN);
}

bool devices_unplugs_one_in_use(const Devices *devices, const Event *event)
{
    return event->type == EVENT_PAD_UNPLUGGED && devices->in_use != KEYBOARD &&
           event->id == devices->pads[devices->last_pad].id;
}

Device devices_pad_kind(const Devices *devices)
{
    return kind_of(&devices->pads[devices->last_pad]);
}

static bool joystick_has(const PadKind *joystick, Code code)
{
    if (code < FIRST_AXIS)
        return code <= joystick->buttons;
    if (code < FIRST_HAT)
        return (code - FIRST_AXIS) / 2 < joystick->axes;
    if (code < LONG_HOLD)
        return (code - FIRST_HAT) / HAT_WAYS < joystick->hats;
    return joystick->buttons >= 2;
}

Code devices_code_for(const Devices *devices, const Bindings *bindings, Action action)
{
    const Code *codes = bindings->codes[action][devices->in_use];
    for (size_t i = 0; i < CODES_PER_ACTION; i++)
        if (devices->in_use != JOYSTICK ||
            joystick_has(&devices->pads[devices->last_pad].kind, codes[i]))
            return codes[i];
    return 0;
}

const char *devices_button_label(const Devices *devices, Device device, Code code)
{
    return device == PAD ? button_label(code, devices->pads[devices->last_pad].kind.is_playstation)
                         : joystick_label(code);
}
