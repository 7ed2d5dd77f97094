/* "Find my games": the player's folders, and what came of each file in one. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "files/places.h"
#include "shell/loader/loader.h"
#include "shell/widgets.h"

enum { WORDS_HEIGHT = 52 };

static Menu begin_list(App *app, ShellPage *page, Press press)
{
    Box list = page->layout.body;
    list.height -= WORDS_HEIGHT + 8;
    return menu_begin_wide(page, press, top_cursor(app), list, 0);
}

static void paint_words(ShellPage *page, const char *words)
{
    const Box plate = below(page->layout.body, bottom_of(page->layout.body) - WORDS_HEIGHT);
    Error sentence;
    refuse(&sentence, "%s", words);
    sentence.text[0] = (char)toupper((uint8_t)*words);
    page_plate(page, plate, COLOUR_PANEL);
    page_paragraph(page, grown(plate, -5), sentence.text, COLOUR_DIM);
}

/* The folder without a path is the one that Windows has its drives in. */
static const char *last_part(const char *path)
{
    if (!*path)
        return "This PC";
    return *path_name(path) ? path_name(path) : path;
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

static void results_screen(App *app, ShellPage *page, Press press)
{
    FolderSearch *search = &app->search;
    char note[2 * NAME_SIZE];
    (void)snprintf(note, sizeof note, "%zu of %zu%s files tried", search->tried,
                   search->files.count, search->files.cut_short ? " or more" : "");
    paint_frame(page, "Find my games", note);
    Menu menu = begin_list(app, page, press);
    for (size_t file = 0; file < search->tried; file++)
        menu_item(&menu, last_part(search->files.paths[file]), search->verdicts[file].word,
                  reason_for(search, file));
    menu_end(&menu);
    paint_words(page, search->files.count ? menu.help
                                          : "There is no TAP, TZX, PZX, CSW, Z80, SNA, SZX, zip or "
                                            "gzip file here, nor in the folders within.");
    paint_prompts(app, page, PROMPTS({MENU_CHOOSE, 1, "Done"}, {MENU_BACK, 1, "Another folder"}));
    if (press == PRESS_BACK || press == PRESS_CHOOSE) {
        found_free(&search->files);
        search->tried = 0;
        app->depth = press == PRESS_BACK ? app->depth - 1 : 1;
        app->layers[0].cursor.row = 0;
        if (press == PRESS_CHOOSE)
            take_waiting_mod(app);
    }
}

static void enter_folder(App *app, const char *path)
{
    FolderSearch *search = &app->search;
    (void)snprintf(search->folder, PATH_SIZE, "%s", path);
    find_folders(&search->folders, search->folder);
    *top_cursor(app) = (MenuCursor){0};
}

static void folders_screen(App *app, ShellPage *page, Press press)
{
    FolderSearch *search = &app->search;
    paint_frame(page, "Find my games", "");
    paint_words(page, *search->folder ? search->folder : "Choose a drive.");
    char here[FILE_NAME_SIZE + NAME_SIZE];
    (void)snprintf(here, sizeof here, "Search %.255s", last_part(search->folder));
    char parent[PATH_SIZE];
    memcpy(parent, search->folder, PATH_SIZE);
    const char *next = NULL;
    Menu menu = begin_list(app, page, press);
    const bool searches = menu_item(&menu, here, "and the folders within", "");
    const bool up = go_to_parent(parent) && menu_item(&menu, SIGN_UP " Up", "", "");
    for (size_t i = 0; i < search->folders.count; i++)
        if (menu_item(&menu, last_part(search->folders.paths[i]), SIGN_ON, ""))
            next = search->folders.paths[i];
    menu_end(&menu);
    paint_prompts(app, page, PROMPTS(choose_prompt(page), BACK_PROMPT));
    if (searches) {
        find_copies(&search->files, search->folder);
        search->tried = 0;
        push_screen(app, results_screen);
    } else if (up) {
        enter_folder(app, parent);
    } else if (next) {
        enter_folder(app, next);
    } else if (press == PRESS_BACK) {
        pop_screen(app);
    }
}

void open_finder(App *app)
{
    char folder[PATH_SIZE];
    downloads_folder(folder);
    push_screen(app, folders_screen);
    enter_folder(app, folder);
}
