#include "shell/loader/loader.h"

static bool open_first(App *app, Error *error)
{
    if (app->watched_path)
        return live_reload_open(app, app->plan->world, &app->plan->options, error);
    open_launcher(app);
    if (app->plan->offered)
        app->chosen = larger(game_list_find(&app->game_list, app->plan->offered), 0);
    return true;
}

/* Another tab may have added worlds, or removed some. */
static void refresh(App *app)
{
    for (int32_t place = app->game_list.count; place--;) {
        const ListedGame *game = app->game_list.games[place];
        if (game->is_kept && game->owner.editable && !path_exists(game->origin)) {
            game_list_drop(&app->game_list, place);
            app->chosen -= app->chosen > place;
        }
    }
    app->game_list.filled = false;
    fill_game_list(app);
}

static void run(App *app)
{
    search_on(app);
    follow_win_search(app);
    follow_idleness(app);
    if (app->watched_path)
        live_reload_follow(app);
}

static void close_all(App *app)
{
    game_list_free(&app->game_list);
    found_free(&app->search.folders);
    found_free(&app->search.files);
    recording_free(&app->win_search.recording);
    source_close(&app->live_reload.source);
}

const Loader LOADER = {
    .open_first = open_first,
    .open_launcher = open_launcher,
    .refresh = refresh,
    .end_idle_show = end_idle_show,
    .take_game = take_game,
    .open_game_for = open_game_for,
    .act = live_reload_act,
    .run = run,
    .close = close_all,
    .unzip_skin = file_set_read_skin_zip,
    .world_for_skin = world_for_skin,
};
