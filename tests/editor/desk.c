#include "editor/desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/program.h"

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

int leave_desk(void **fixture)
{
    if (desk.editor)
        desk_close();
    return leave_sandbox(fixture);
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

void desk_drag(Dot from, Dot to)
{
    desk_wait(30);
    desk_move((int32_t)from.x, (int32_t)from.y);
    desk_button(true);
    for (int32_t i = 1; i <= 8; i++)
        desk_move((int32_t)(from.x + (to.x - from.x) * (float)i / 8),
                  (int32_t)(from.y + (to.y - from.y) * (float)i / 8));
    desk_button(false);
}

void desk_click_at(Dot place)
{
    desk_drag(place, place);
}

void desk_find(const char *kind)
{
    desk_fill("Find", kind);
}

static char last_text[4096];

void desk_open_text(const char *yaml)
{
    Error error;
    assert_true(write_file_and_folders("w/world.yaml", yaml, strlen(yaml), &error));
    (void)snprintf(last_text, sizeof last_text, "%s", yaml);
    desk_open("w");
    desk.display = (Display){1280, 720, .density = 1};
    desk_wait(1);
}

static void read_text(void)
{
    const Bytes file = contents_of("w/world.yaml");
    (void)snprintf(last_text, sizeof last_text, "%s", (char *)file.data);
    free(file.data);
}

void assert_edit_made(const char *part, const char *by)
{
    char expected[2 * sizeof last_text];
    const char *at = strstr(last_text, part);
    assert_non_null(at);
    (void)snprintf(expected, sizeof expected, "%.*s%s%s", (int)(at - last_text), last_text, by,
                   at + strlen(part));
    read_text();
    assert_string_equal(last_text, expected);
}

void assert_text_has(const char *words)
{
    read_text();
    assert_contains(last_text, words);
}
