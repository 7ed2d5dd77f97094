/* The launcher's ways into the editor. */
#include <stdio.h>

#include "game/built_in.h"
#include "library/own_worlds.h"
#include "library/removal.h"
#include "shell/loader/loader.h"
#include "shell/widgets.h"

void drop_if_untouched(App *app, const char *folder)
{
    if (erase_if_unchanged(folder, app->begun_hash))
        app_say(app, "Nothing was changed, so the new world was not kept.");
    app->begun_hash = 0;
}

static void edit_new_folder(App *app, bool made, const char *folder, Error *error)
{
    app->begun_hash = made ? contents_hash(folder) : 0;
    if (made && app->plan->editor->open(app, folder, error))
        return;
    drop_if_untouched(app, folder);
    app_complain(app, error->text);
}

static void rules_screen(App *app, ShellPage *page, Press press)
{
    paint_frame(page, "Make a world", "");
    Menu menu = menu_begin(page, press, top_cursor(app), page->layout.list);
    const Rules *chosen = NULL;
    for (size_t i = 0; i < GAME_COUNT; i++) {
        char label[2 * NAME_SIZE];
        (void)snprintf(label, sizeof label, "Like %s", GAME_TITLES[i]);
        if (menu_item(&menu, label, "", MODULES[i]->summary))
            chosen = MODULES[i]->rules;
    }
    menu_end(&menu);
    page_paragraph(page, page->layout.side, menu.help, COLOUR_DIM);
    paint_prompts(app, page, PROMPTS(choose_prompt(page), BACK_PROMPT));
    char folder[PATH_SIZE];
    Error error;
    if (chosen)
        edit_new_folder(app, begin_own_world(chosen, folder, &error), folder, &error);
    else if (press == PRESS_BACK)
        pop_screen(app);
}

/* As `mod-of` would name it; or NULL, as for a packed world. */
static const char *name_for_mod(const ListedGame *game)
{
    const Source *source = &game->source;
    if (source->copy)
        return copy_is_modified(source->copy) ? NULL : source->world->rules->name;
    return source->world && !source->file.data && !source->files.count &&
                   built_in_named(source->path)
               ? source->path
               : NULL;
}

void list_making(App *app, Menu *menu, const ListedGame *game)
{
    if (!app->plan->editor)
        return;
    char folder[PATH_SIZE];
    Error error;
    if (game && game->owner.editable && is_folder(game->origin)) {
        if (menu_item(menu, "Edit this one", "", "") &&
            !app->plan->editor->open(app, game->origin, &error))
            app_complain(app, error.text);
    } else if (game && has_files_to_copy(&game->source)) {
        if (menu_item(menu, "Edit a copy", "", ""))
            edit_new_folder(app, begin_own_copy(&game->source, folder, &error), folder, &error);
    } else if (game && name_for_mod(game) && menu_item(menu, "Remix this one", "", "")) {
        edit_new_folder(app, begin_own_mod(name_for_mod(game), game->owner.title, folder, &error),
                        folder, &error);
    }
    if (!app->editor && menu_item(menu, "Make a world", "", ""))
        push_screen(app, rules_screen);
}

void open_launcher_at(App *app, const char *folder)
{
    FileVerdict verdict;
    char origin[PATH_SIZE];
    open_launcher(app);
    if (!disk_whole_path(folder, origin))
        return;
    const bool loads = add_games(app, folder, &verdict) >= 0;
    if (!loads) {
        app->game_list.filled = false;
        fill_game_list(app);
    }
    const int32_t place = game_list_find_source(&app->game_list, source_key(origin));
    app->chosen = place >= 0 ? place : app->chosen;
    if (place >= 0 ? !listed_game_reload(app->game_list.games[place], &verdict.reason) : !loads)
        app_complain(app, verdict.reason.text);
}
