/* The launcher's ways into the editor. */
#include <stdio.h>

#include "game/built_in.h"
#include "library/own_worlds.h"
#include "shell/loader/loader.h"
#include "shell/widgets.h"

static void edit_folder(App *app, bool made, const char *folder, Error *error)
{
    if (!made || !app->plan->editor->open(app, folder, error))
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
        edit_folder(app, begin_own_world(chosen, folder, &error), folder, &error);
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
        if (menu_item(menu, "Edit this one", "", ""))
            edit_folder(app, true, game->origin, &error);
    } else if (game && has_files_to_copy(&game->source)) {
        if (menu_item(menu, "Edit a copy", "", ""))
            edit_folder(app, begin_own_copy(&game->source, folder, &error), folder, &error);
    } else if (game && name_for_mod(game) && menu_item(menu, "Remix this one", "", "")) {
        edit_folder(app, begin_own_mod(name_for_mod(game), game->owner.title, folder, &error),
                    folder, &error);
    }
    if (!app->editor && menu_item(menu, "Make a world", "", ""))
        push_screen(app, rules_screen);
}

void open_launcher_at(App *app, const char *folder)
{
    FileVerdict verdict;
    open_launcher(app);
    const int32_t place = add_games(app, folder, &verdict);
    if (place >= 0 && listed_game_reload(app->game_list.games[place], &verdict.reason))
        app->chosen = place;
    else
        app_complain(app, verdict.reason.text);
}
