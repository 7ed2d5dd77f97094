/* Following the store as it writes, and what the player can do about a save that it cannot. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/places.h"
#include "shell/widgets.h"

static void save_open_game(App *app)
{
    Error error;
    if (app->playing.game && !open_game_save(app->playing.game, &error))
        app_complain(app, error.text);
}

void list_saves(App *app)
{
    save_open_game(app);
    saves_refresh(&app->saves);
    const Error *damage = &app->saves.list.trouble;
    if (*damage->text && strcmp(damage->text, app->damage_told.text) != 0)
        app_complain(app, damage->text);
    app->damage_told = *damage;
}

static void tell_of_writing(App *app)
{
    const Store *store = &app->saves.store;
    const Error *trouble = store_trouble(store);
    Error words;
    if (trouble && !app->unsaved) {
        refuse(&words,
               "The game was not saved. %s. It will be tried again, and the menu offers "
               "other places.",
               trouble->text);
        app_complain(app, words.text);
    } else if (!trouble && (app->unsaved || (app->marking && store_is_written(store)))) {
        app_say(app, "Saved");
    }
    app->unsaved = trouble != NULL;
    app->marking &= !trouble && !store_is_written(store);
}

void follow_saving(App *app, uint64_t tstates)
{
    store_run(&app->saves.store, tstates);
    app->host->write_saves(app->host->context, &app->saves.store, false);
    tell_of_writing(app);
}

void finish_writing(App *app)
{
    app->host->write_saves(app->host->context, &app->saves.store, true);
}

void finish_saving(App *app)
{
    save_open_game(app);
    finish_writing(app);
    tell_of_writing(app);
}

bool export_save(App *app, const SaveEntry *entry, const char *folder, Error *error)
{
    char name[STORED_NAME_SIZE];
    char path[PATH_SIZE];
    name_save(name, entry->label.title, entry->label.revision);
    Bytes save = {0};
    const bool copied = make_folder(folder, error) &&
                        join_path(path, folder, path_name(name), error) &&
                        store_read(&app->saves.store, entry->name, MAX_SAVE_BYTES, &save, error) &&
                        write_file(path, save.data, save.size, error);
    free(save.data);
    if (copied) {
        app_say(app, "Saved a copy as %s. Drop it on the window or a page to play on.", path);
        app->host->tell(app->notice.text);
    }
    return copied;
}

static bool copy_unsaved(App *app, const char *folder, Error *error)
{
    saves_refresh(&app->saves);
    const SaveList *list = &app->saves.list;
    for (size_t i = list->count; i--;)
        if (list->entries[i].unwritten && !export_save(app, &list->entries[i], folder, error))
            return false;
    app->copied_until = app->saves.store.order;
    return true;
}

void note_copy_of(App *app, const char *name)
{
    saves_refresh(&app->saves);
    const SaveList *list = &app->saves.list;
    bool failed = false;
    for (size_t i = 0; i < list->count; i++) {
        if (list->entries[i].unwritten && strcmp(list->entries[i].name, name) != 0)
            return;
        failed |= list->entries[i].unwritten;
    }
    if (failed)
        app->copied_until = app->saves.store.order;
}

bool is_at_risk(const App *app)
{
    return app->unsaved && app->copied_until != app->saves.store.order;
}

bool close_saving(App *app, Error *error)
{
    finish_saving(app);
    char folders[MAX_REFUGES][PATH_SIZE];
    const size_t count = find_refuges(folders);
    for (size_t i = 0; i < count && is_at_risk(app); i++)
        copy_unsaved(app, folders[i], error);
    return !app->unsaved || refuse(error, "the game was not saved %s: %s",
                                   is_at_risk(app) ? "anywhere" : "among your games",
                                   store_trouble(&app->saves.store)->text);
}

void unsaved_screen(App *app, ShellPage *page, Press press)
{
    Box rows = page->layout.body;
    rows.height = smaller(rows.height - 4 * LINE, (MAX_REFUGES + 2) * page->layout.row);
    const Error *trouble = store_trouble(&app->saves.store);
    paint_frame(page, trouble ? "Not saved" : "Saved", "");
    Menu menu = menu_begin_wide(page, press, top_cursor(app), rows, 0);
    const bool again = menu_item(&menu, "Try again", "", "");
    char folders[MAX_REFUGES][PATH_SIZE];
    const size_t count = find_refuges(folders);
    for (size_t i = 0; i < count; i++) {
        Error words;
        refuse(&words, "Save a copy in %s", folders[i]);
        if (menu_item(&menu, words.text, "", "") && !copy_unsaved(app, folders[i], &words))
            app_complain(app, words.text);
    }
    app->leaving |= !app->host->is_page && menu_item(&menu, "Quit", "", "");
    menu_end(&menu);
    page_paragraph(page, below(page->layout.body, bottom_of(rows) + LINE),
                   trouble ? trouble->text : "", COLOUR_TROUBLE);
    paint_prompts(app, page, PROMPTS(choose_prompt(page), BACK_PROMPT));
    if (again)
        finish_saving(app);
    if (press == PRESS_BACK || (again && !app->unsaved))
        pop_screen(app);
}

void ask_to_quit(App *app)
{
    finish_saving(app);
    if (is_at_risk(app))
        push_screen(app, unsaved_screen);
    else
        app->leaving = true;
}
