#include "editor/desk.h"

#include <string.h>

Desk desk;

static const char *no_label(KeyPlace key)
{
    (void)key;
    return NULL;
}

void desk_open(const char *folder)
{
    Error error;
    desk = (Desk){.host = {.key_label = no_label}, .display = {1920, 1080, .density = 1}};
    desk.editor = editor_new(folder, &desk.host, &error);
    if (!desk.editor)
        fail_msg("%s", error.text);
    desk_wait(1);
}

void desk_close(void)
{
    Error error;
    assert_true(editor_close(desk.editor, &error));
    desk.editor = NULL;
}

void desk_wait(size_t frames)
{
    while (frames--)
        editor_run(desk.editor, TSTATES_PER_SECOND / 60);
    const Frame *frame = editor_paint(desk.editor, desk.display);
    desk.frame = frame ? frame : desk.frame;
}

void desk_event(Event event)
{
    editor_notice(desk.editor, &event);
    desk_wait(1);
}

void desk_move(int32_t x, int32_t y)
{
    desk.x = x;
    desk.y = y;
    desk_button(desk.down);
}

void desk_button(bool down)
{
    desk.down = down;
    desk_event((Event){EVENT_MOUSE, down, .x = desk.x, .y = desk.y});
}

const Target *desk_target(const char *label)
{
    for (size_t i = desk.frame->target_count; i--;)
        if (strcmp(desk.frame->targets[i].label, label) == 0)
            return &desk.frame->targets[i];
    return NULL;
}

void desk_click(const char *label)
{
    const Target *target = desk_target(label);
    if (!target) {
        fail_msg("nothing is called \"%s\" among:\n%s", label, desk.frame->words);
        return;
    }
    const int32_t scale = desk.frame->surface.scale;
    desk_move((2 * target->box.x + target->box.width) * scale / 2,
              (2 * target->box.y + target->box.height) * scale / 2);
    desk_button(true);
    desk_button(false);
}

static void set_key(KeyPlace key, bool down)
{
    editor_notice(desk.editor, &(Event){EVENT_KEY, down, .key = key});
}

void desk_keys(const char *keys)
{
    const char *name = strrchr(keys, '+') ? strrchr(keys, '+') + 1 : keys;
    KeyPlace key = 1;
    while (key < KEYS && strcmp(key_name(key), name) != 0)
        key++;
    assert_true(key < KEYS);
    for (int down = 1; down >= 0; down--) {
        if (strstr(keys, "Ctrl+"))
            set_key(KEY_LEFT_CTRL, down);
        if (strstr(keys, "Shift+"))
            set_key(KEY_LEFT_SHIFT, down);
        set_key(key, down);
    }
    desk_wait(1);
}

void desk_fill(const char *label, const char *text)
{
    desk_click(label);
    desk_event((Event){EVENT_TEXT, .text = text});
    desk_keys("Return");
}

bool desk_shows(const char *words)
{
    return strstr(desk.frame->words, words);
}
