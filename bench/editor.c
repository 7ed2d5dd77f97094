/*
 * How long an edit takes to show at 1920 by 1080, by the clock: from the key that moves a thing,
 * through writing the files and loading them, to the last pixel. Folders that are named on the
 * command line are edited too, and left as they were.
 */
#include <string.h>

#include "editor/editor.h"
#include "folder/writer.h"
#include "game/built_in.h"
#include "scratch.h"

enum { ROOMS_TRIED = 40, MOVES = 4, SIDE = 16, THINGS = 30 };

static const Display FULL_HD = {.width = 1920, .height = 1080};

static Error error;

static void write_ship(Writer *writer)
{
    emit(writer, "rules: alien8\nbase: plain\nlegend: {b: block, c: crate}\nmap: |\n");
    for (int32_t room = 0; room < SIDE * SIDE; room++)
        emit(writer, "  r%03d%s", room, (room + 1) % SIDE ? "" : "\n");
    emit(writer, "rooms:\n");
    for (uint64_t room = 0; room < (uint64_t)SIDE * SIDE; room++) {
        emit(writer, "  r%03d:\n    layers: |\n", (int32_t)room);
        for (uint64_t cell = 0; cell < 64; cell++)
            emit(writer, "%s%c%s", cell % 8 ? "" : "      ",
                 (cell * 7 + room) % 64 < THINGS - 10 ? "bbbc"[scramble(room + cell) % 4] : '.',
                 cell % 8 == 7 ? "\n" : "");
    }
}

static void write_castle_of_255(Writer *writer)
{
    emit(writer, "rules: aticatac\nbase: plain\nrooms:\n");
    for (int32_t room = 0; room < SIDE * SIDE - 1; room++) {
        emit(writer, "  r%d:\n    furniture: [table 48 80, portrait south -32, rug 96 120]\n",
             room);
        if (room)
            emit(writer, "    doors: {%s: r%d}\n", room % SIDE ? "west" : "north",
                 room - (room % SIDE ? 1 : SIDE));
    }
}

static bool make_world(const char *folder, void (*write)(Writer *writer), const char *game)
{
    FileSet files = {0};
    Writer writer = {&files, .error = &error};
    next_file(&writer, WORLD_YAML);
    emit(&writer, "flipscreen: 1\n");
    if (write)
        write(&writer);
    else
        emit(&writer, "mod-of: %s\n", game);
    next_file(&writer, NULL);
    const bool made = !writer.failed && file_set_write(&files, folder, &error);
    file_set_free(&files);
    return made;
}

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

static bool measure(const char *folder)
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
            edits[count] = strike(editor, move % 2 ? "Left" : "Right", false);
            count += revision != editor_view(editor)->revision;
        }
    }
    for (size_t edit = 0; edit < count; edit++)
        strike(editor, "Z", true);
    sort_figures(edits, count);
    sort_figures(rooms, ROOMS_TRIED);
    if (count)
        printf("%-22s %8.0f %12.1f %8zu %8.1f %8.1f\n", path_name(folder), opening,
               rooms[ROOMS_TRIED / 2], count, edits[count / 2], edits[count * 95 / 100]);
    return editor_close(editor, &error) && (count || refuse(&error, "%s: no edit took", folder));
}

int main(int count, char **folders)
{
    printf("Milliseconds:\n%-22s %8s %12s %8s %8s %8s\n", "", "opening", "another room", "edits",
           "median", "95%");
    bool done = true;
    for (int i = 1; done && i < count; i++)
        done = measure(folders[i]);
    done = done && enter_scratch_folder() && make_world("ship-of-256", write_ship, NULL) &&
           measure("ship-of-256") && make_world("castle-of-255", write_castle_of_255, NULL) &&
           measure("castle-of-255");
    for (const BuiltIn *game = BUILT_IN_WORLDS; done && game->name; game++) {
        char folder[PATH_SIZE];
        done = format_path(folder, &error, "mod-of-%s", game->name) &&
               make_world(folder, NULL, game->name) && measure(folder);
    }
    return leave_scratch_folder(done, &error);
}
