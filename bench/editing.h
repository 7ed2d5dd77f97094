/*
 * How long an edit takes to show at 1920 by 1080, by the clock: from the key that moves a thing,
 * through writing the files and loading them, to the last pixel.
 */
#pragma once

#include <string.h>

#include "editor/editor.h"
#include "folder/writer.h"
#include "scratch.h"

enum { ROOMS_TRIED = 40, MOVES = 4 };

/* A door moves only along its wall. */
static const char *const ARROWS[MOVES] = {"Right", "Down", "Left", "Up"};

static const Display FULL_HD = {.width = 1920, .height = 1080};

static Error error;

static const char *no_label(KeyPlace key)
{
    (void)key;
    return NULL;
}

/* Returns the milliseconds until what it did has been painted. */
static double strike(Editor *editor, const char *name, bool with_ctrl)
{
    KeyPlace key = 1;
    while (strcmp(key_name(key), name) != 0)
        key++;
    editor_notice(editor, &(Event){EVENT_KEY, with_ctrl, .key = KEY_LEFT_CTRL});
    const double began = milliseconds_now();
    editor_notice(editor, &(Event){EVENT_KEY, true, .key = key});
    editor_paint(editor, FULL_HD);
    return milliseconds_now() - began;
}

/* It leaves the folder as it was. */
static bool measure_edits(const char *folder)
{
    static const Host HOST = {.key_label = no_label};
    double edits[ROOMS_TRIED * MOVES];
    double rooms[ROOMS_TRIED];
    size_t count = 0;
    const double began = milliseconds_now();
    Editor *editor = editor_new(folder, &HOST, &error);
    if (!editor)
        return false;
    editor_paint(editor, FULL_HD);
    const double opening = milliseconds_now() - began;
    for (size_t room = 0; room < ROOMS_TRIED; room++) {
        rooms[room] = strike(editor, "]", false);
        strike(editor, "Tab", false);
        for (size_t move = 0; move < MOVES; move++) {
            const uint64_t revision = editor_view(editor)->revision;
            edits[count] = strike(editor, ARROWS[move], false);
            count += revision != editor_view(editor)->revision;
        }
    }
    for (size_t edit = 0; edit < count; edit++)
        strike(editor, "Z", true);
    sort_figures(edits, count);
    sort_figures(rooms, ROOMS_TRIED);
    if (count)
        printf("%s opens in %.0f ms, and another room in %.1f. Of %zu edits, half show within "
               "%.1f, and 95%% within %.1f.\n",
               path_name(folder), opening, rooms[ROOMS_TRIED / 2], count, edits[count / 2],
               edits[count * 95 / 100]);
    return editor_close(editor, &error) && (count || refuse(&error, "%s: no edit took", folder));
}

/* `write` gives all of a world.yaml but its first line. */
static bool measure_edits_of_new(const char *folder,
                                 void (*write)(Writer *writer, const char *folder))
{
    FileSet files = {0};
    Writer writer = {&files, .error = &error};
    next_file(&writer, WORLD_YAML);
    emit(&writer, "flipscreen: 1\n");
    write(&writer, folder);
    next_file(&writer, NULL);
    const bool made = !writer.failed && file_set_write(&files, folder, &error);
    file_set_free(&files);
    return made && measure_edits(folder);
}
