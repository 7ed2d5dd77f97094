/* The launcher's way to take a game off it. */
#include "library/removal.h"
#include "shell/loader/loader.h"
#include "shell/widgets.h"

static void explain(const App *app, const ListedGame *game, Error *words)
{
    const char *fate = "will be moved to the folder \"removed\", beside your library.";
    if (app->host->is_page)
        fate = is_folder(game->origin)
                   ? "will be downloaded as a zip, and deleted from this browser. Keep the zip: it "
                     "will be the only copy."
                   : "will be deleted from this browser. To have it back, open its file again.";
    refuse(words, "\"%s\" %s%s", game->owner.title, fate,
           latest_save(&app->saves, &game->owner, false)
               ? " Its saved games stay, and so does its card until you delete them."
               : "");
}

static void remove_game(App *app, int32_t place)
{
    Error words;
    if (!remove_kept_game(app->game_list.games[place]->origin,
                          app->host->is_page ? ERASE : SET_ASIDE, &words)) {
        app_complain(app, words.text);
        return;
    }
    game_list_drop(&app->game_list, place);
    open_launcher(app);
    app->chosen = larger(place - 1, 0);
    app_say(app, "%s", words.text);
    app->host->tell(words.text);
}

/* Another tab may change the list meanwhile, so the game is known by its source. */
static void removing_screen(App *app, ShellPage *page, Press press)
{
    const int32_t place = game_list_find_source(&app->game_list, app->removing);
    const bool removable = place >= 0 && app->game_list.games[place]->is_kept;
    Box rows = page->layout.body;
    rows.height = 2 * page->layout.row;
    Error words = {"It has been removed already."};
    if (removable)
        explain(app, app->game_list.games[place], &words);
    paint_frame(page, "Remove this game?", "");
    Menu menu = menu_begin_wide(page, press, top_cursor(app), rows, 0);
    const bool keep = menu_item(&menu, removable ? "Keep it" : "Go back", "", "");
    const bool agreed = removable && menu_item(&menu, "Remove it", "", "");
    menu_end(&menu);
    page_paragraph(page, below(page->layout.body, bottom_of(rows) + LINE), words.text, COLOUR_TEXT);
    paint_prompts(app, page, PROMPTS(choose_prompt(page), BACK_PROMPT));
    if (agreed)
        remove_game(app, place);
    else if (keep || press == PRESS_BACK)
        pop_screen(app);
}

void list_removing(App *app, Menu *menu, const ListedGame *game)
{
    if (!game || !game->is_kept || !menu_item(menu, "Remove this one", "", ""))
        return;
    app->removing = game->owner.source;
    push_screen(app, removing_screen);
}
