/* The browser's events as the shell's. */
#include <stdio.h>

#include "hosts/web/exports.h"
#include "hosts/web/page.h"

enum { LABEL_SIZE = 8, FULL_TILT = 32767, STANDARD_LEFT_TRIGGER = 6, STANDARD_RIGHT_TRIGGER = 7 };

static char key_labels[KEYS][LABEL_SIZE];

void host_label_key(KeyPlace key, const char *label)
{
    (void)snprintf(key_labels[key], LABEL_SIZE, "%s", label);
}

const char *page_key_label(KeyPlace key)
{
    return key < KEYS && *key_labels[key] ? key_labels[key] : NULL;
}

bool host_key(KeyPlace key, KeyPlace remapped, uint32_t modifiers, bool down, bool repeat)
{
    return page_notice(&(Event){EVENT_KEY, .key = key, .remapped = remapped, .modifiers = modifiers,
                                .down = down, .repeat = repeat});
}

void host_text(const char *text)
{
    page_notice(&(Event){EVENT_TEXT, .text = text});
}

void host_mouse(int32_t x, int32_t y, bool down)
{
    page_notice(&(Event){EVENT_MOUSE, .x = x, .y = y, .down = down});
}

void host_right_click(int32_t x, int32_t y)
{
    page_notice(&(Event){EVENT_RIGHT_CLICK, .x = x, .y = y});
}

void host_wheel(int32_t by)
{
    page_notice(&(Event){EVENT_WHEEL, .value = by});
}

void host_finger(int32_t id, int32_t x, int32_t y, bool down)
{
    page_notice(&(Event){EVENT_FINGER, .id = id, .x = x, .y = y, .down = down});
}

void host_finger_lost(int32_t id)
{
    page_notice(&(Event){EVENT_FINGER_LOST, .id = id});
}

void host_focus_lost(void)
{
    page_notice(&(Event){.type = EVENT_FOCUS_LOST});
}

void host_files_changed(void)
{
    page_notice(&(Event){.type = EVENT_FILES_CHANGED});
}

void host_left_full_screen(void)
{
    page_notice(&(Event){.type = EVENT_LEFT_FULL_SCREEN});
}

void host_pad_plugged(int32_t id, bool standard, bool playstation, int32_t buttons, int32_t axes)
{
    page_notice(&(Event){EVENT_PAD_PLUGGED, .id = id,
                         .pad = {standard, playstation, .buttons = buttons, .axes = axes}});
}

void host_pad_unplugged(int32_t id)
{
    page_notice(&(Event){EVENT_PAD_UNPLUGGED, .id = id});
}

void host_pad_axis(int32_t id, int32_t number, float value, float rest)
{
    page_notice(&(Event){EVENT_PAD_AXIS, .id = id, .part = number,
                         .value = (int32_t)(value * FULL_TILT),
                         .rest = (int32_t)(rest * FULL_TILT)});
}

void host_pad_button(int32_t id, bool standard, int32_t number, bool down)
{
    /* clang-format off */
    static const int32_t PARTS[] = {
        PAD_A, PAD_B, PAD_X, PAD_Y, PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER,
        PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER, PAD_BACK, PAD_START, PAD_LEFT_STICK, PAD_RIGHT_STICK,
        PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_GUIDE,
    };
    /* clang-format on */
    if (standard && (size_t)number >= COUNT(PARTS))
        return;
    const int32_t part = standard ? PARTS[number] : number;
    if (standard && (number == STANDARD_LEFT_TRIGGER || number == STANDARD_RIGHT_TRIGGER))
        host_pad_axis(id, part, down ? 1 : 0, 0);
    else
        page_notice(&(Event){EVENT_PAD_BUTTON, .id = id, .part = part, .down = down});
}
