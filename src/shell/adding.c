/* How games come to the launcher: dropped on the window, or found in a folder. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shell/widgets.h"

enum { LIST_HEIGHT = 8 * ROW_HEIGHT, WORDS_TOP = BODY_TOP + LIST_HEIGHT + 8 };

static const Box WIDE_LIST = {MARGIN, BODY_TOP, PAGE_RIGHT - MARGIN, LIST_HEIGHT};

/* As much as there is room for. */
static void append(Error *words, const char *more)
{
    const Error before = *words;
    refuse(words, "%s%s", before.text, more);
}

static void paint_words(const Surface *page, const char *words)
{
    const Box plate = {MARGIN, WORDS_TOP, PAGE_RIGHT - MARGIN, BODY_BOTTOM - WORDS_TOP};
    Error sentence = {""};
    append(&sentence, words);
    sentence.text[0] = (char)toupper((uint8_t)*words);
    page_plate(page, plate, COLOUR_PANEL);
    page_paragraph(page, grown(plate, -5), sentence.text, COLOUR_DIM);
}

static const char *last_part(const char *path)
{
    return *path_name(path) ? path_name(path) : path;
}

/* Takes the source to the list, and a copy to the library too. Returns its place, or -1. */
static int32_t add_game(App *app, Source *source, bool *known, Error *error)
{
    char name[2 * NAME_SIZE] = "";
    if (source->copy && !source_add_to_library(source, name, error)) {
        source_close(source);
        return -1;
    }
    *known = source->copy && !*name;
    return game_list_add(&app->game_list, source, error);
}

/* Adds every game in a file. Returns the place of the first that is new, else of any, or -1. */
static int32_t add_games(App *app, const char *path, FileVerdict *verdict)
{
    Source all;
    verdict->word = "Refused";
    if (!source_open_all(&all, path, &verdict->reason))
        return -1;
    const bool is_snapshot_or_tape = all.copy && !source_has_several(&all);
    Error words = {""};
    int32_t chosen = -1;
    bool any_new = false;
    for (Source game; source_take_game(&all, &game);) {
        bool known = false;
        const int32_t place = add_game(app, &game, &known, &verdict->reason);
        if (place < 0) {
            source_close(&all);
            return -1;
        }
        append(&words, chosen < 0 ? "" : " ");
        append(&words, app->game_list.games[place]->owner.title);
        append(&words, known ? " is already among your games." : " is now among your games.");
        chosen = any_new ? chosen : place;
        any_new |= !known;
    }
    if (is_snapshot_or_tape)
        append(&words, " A snapshot, like a tape, starts a new game: what was being played in it "
                       "is not kept.");
    *verdict = (FileVerdict){any_new ? "Added" : "Known", words};
    return chosen;
}

/* Opens the game with a recording's world, or else one with its title, unless that is open. */
static bool open_game_for(App *app, const Recording *recording, bool by_title, Error *error)
{
    const SaveOwner *open = app->playing.game ? &app->playing.owner : NULL;
    int32_t place = game_list_find(&app->game_list, recording->world_id);
    if (open && (open->world_id == recording->world_id ||
                 (by_title && place < 0 && same_name(open->title, recording->title))))
        return true;
    for (int32_t each = 0; by_title && place < 0 && each < app->game_list.count; each++)
        if (same_name(app->game_list.games[each]->owner.title, recording->title))
            place = each;
    if (place < 0)
        return refuse(error, "this is a game of \"%s\", which is not among your games",
                      recording->title);
    open_launcher(app);
    return launch(app, app->game_list.games[place], false) || refuse(error, "%s", app->notice.text);
}

/* A recording is watched, and a save is added to the player's own. */
static bool take_played_game(App *app, const Bytes *file, Error *error)
{
    Save save = {0};
    const bool taken =
        is_save(file->data, file->size)
            ? save_read(&save, file->data, file->size, error) &&
                  open_game_for(app, &save.recording, true, error) &&
                  playing_import(app, file, error)
            : recording_read(&save.recording, (const char *)file->data, file->size, error) &&
                  open_game_for(app, &save.recording, false, error) &&
                  playing_watch(app, &save.recording, error);
    save_free(&save);
    return taken;
}

void take_dropped_file(App *app, const char *path)
{
    FileVerdict verdict;
    if (app->plan->watched_path)
        return;
    if (!app->game_list.filled)
        fill_game_list(app);
    if (same_name(path_ending(path), ".replay") || same_name(path_ending(path), ".save")) {
        Bytes file;
        Error error;
        if (!read_file(path, MAX_SAVE_BYTES, &file, &error) ||
            !(take_played_game(app, &file, &error) || refuse_at(&error, path)))
            app_complain(app, error.text);
        free(file.data);
        return;
    }
    const int32_t place = add_games(app, path, &verdict);
    if (place < 0) {
        app_complain(app, verdict.reason.text);
        return;
    }
    open_launcher(app);
    app->chosen = place;
    app_say(app, "%s", verdict.reason.text);
}

/* One file a frame, so that the window stays alive in a folder of large archives. */
void search_on(App *app)
{
    FolderSearch *search = &app->search;
    if (search->tried == search->files.count)
        return;
    const size_t next = search->tried++;
    const int32_t place = add_games(app, search->files.paths[next], &search->verdicts[next]);
    if (place >= 0)
        app->chosen = place;
    app->stale = true;
}

/* A reason begins with the file's path, which the list has shown. */
static const char *reason_for(const FolderSearch *search, size_t file)
{
    const char *path = search->files.paths[file];
    const char *reason = search->verdicts[file].reason.text;
    if (strncmp(reason, path, strlen(path)) != 0)
        return reason;
    return reason + strlen(path) + strspn(reason + strlen(path), ": ");
}

static void results_screen(App *app, const Surface *page, Press press)
{
    FolderSearch *search = &app->search;
    char note[2 * NAME_SIZE];
    (void)snprintf(note, sizeof note, "%zu of %zu%s files tried", search->tried,
                   search->files.count, search->files.cut_short ? " or more" : "");
    paint_frame(page, "Find my games", note);
    Menu menu = menu_begin(page, press, top_cursor(app), WIDE_LIST);
    for (size_t file = 0; file < search->tried; file++)
        menu_item(&menu, last_part(search->files.paths[file]), search->verdicts[file].word,
                  reason_for(search, file));
    menu_end(&menu);
    paint_words(page, search->files.count ? menu.help
                                          : "There is no TAP, TZX, PZX, CSW, Z80, SNA, SZX, zip or "
                                            "gzip file here, nor in the folders within.");
    paint_prompts(app, page, "",
                  PROMPTS({MENU_CHOOSE, 1, "Done"}, {MENU_BACK, 1, "Another folder"}));
    if (press == PRESS_BACK || press == PRESS_CHOOSE) {
        found_free(&search->files);
        search->tried = 0;
        app->depth = press == PRESS_BACK ? app->depth - 1 : 1;
        app->layers[0].cursor.row = 0;
    }
}

static void enter_folder(App *app, const char *path, int32_t length)
{
    FolderSearch *search = &app->search;
    memmove(search->folder, path, (size_t)length);
    search->folder[length] = '\0';
    find_folders(&search->folders, search->folder);
    *top_cursor(app) = (MenuCursor){0};
}

static void folders_screen(App *app, const Surface *page, Press press)
{
    FolderSearch *search = &app->search;
    paint_frame(page, "Find my games", "");
    paint_words(page, search->folder);
    paint_prompts(app, page, "", PROMPTS({MENU_CHOOSE, 1, "Choose"}, {MENU_BACK, 1, "Back"}));
    char here[FILE_NAME_SIZE + NAME_SIZE];
    (void)snprintf(here, sizeof here, "Search %.255s", last_part(search->folder));
    const char *slash = strrchr(search->folder, '/');
    const char *next = NULL;
    Menu menu = menu_begin(page, press, top_cursor(app), WIDE_LIST);
    const bool searches = menu_item(&menu, here, "and the folders within", "");
    const bool up = slash && search->folder[1] && menu_item(&menu, SIGN_UP " Up", "", "");
    for (size_t i = 0; i < search->folders.count; i++)
        if (menu_item(&menu, last_part(search->folders.paths[i]), SIGN_ON, ""))
            next = search->folders.paths[i];
    menu_end(&menu);
    if (searches) {
        find_copies(&search->files, search->folder);
        search->tried = 0;
        push_screen(app, results_screen);
    } else if (up) {
        enter_folder(app, search->folder, larger((int32_t)(slash - search->folder), 1));
    } else if (next) {
        enter_folder(app, next, (int32_t)strlen(next));
    } else if (press == PRESS_BACK) {
        pop_screen(app);
    }
}

void open_finder(App *app)
{
    char folder[PATH_SIZE];
    downloads_folder(folder);
    push_screen(app, folders_screen);
    enter_folder(app, folder, (int32_t)strlen(folder));
}
