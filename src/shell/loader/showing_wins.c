/* A game's win to watch: when it is asked for, and when the launcher is left alone. */
#include "library/known_win.h"
#include "shell/loader/loader.h"

enum { IDLE_SECONDS = 45 };

bool has_win_to_watch(ListedGame *game)
{
    if (game->win_sought_in != game->owner.world_id) {
        Recording win = {0};
        game->has_win = read_known_win(game->owner.world_id, game->origin, &win);
        game->win_sought_in = game->owner.world_id;
        recording_free(&win);
    }
    return game->has_win;
}

bool watch_win(App *app, ListedGame *game)
{
    Recording win = {0};
    Error error;
    if (!launch(app, game, true))
        return false;
    const bool watched = (read_known_win(game->owner.world_id, game->origin, &win) ||
                          refuse(&error, "The world has changed since its win.replay was made.")) &&
                         playing_watch(app, &win, &error);
    recording_free(&win);
    app->playing.shows_solution = watched;
    if (!watched)
        app_complain(app, error.text);
    return watched;
}

void end_idle_show(App *app)
{
    const int32_t chosen = app->chosen;
    open_launcher(app);
    app->chosen = chosen;
    app->stale = true;
}

/* The chosen game first, and then each of the others in turn. */
static void begin_idle_show(App *app)
{
    const GameList *list = &app->game_list;
    app->last_used = app->now;
    for (int32_t tried = 0; tried < list->count; tried++) {
        ListedGame *game = list->games[(app->chosen + app->idle_shows++) % list->count];
        if (!game->owner.editable && has_win_to_watch(game)) {
            app->playing.is_idle_show = watch_win(app, game);
            return;
        }
    }
}

void follow_idleness(App *app)
{
    const Session *session = shown_session(app);
    if (!session && app->depth == 1 && !app->devices.held &&
        app->now - app->last_used > seconds(IDLE_SECONDS))
        begin_idle_show(app);
    else if (session && app->playing.is_idle_show && session->phase == PHASE_PAUSED)
        end_idle_show(app);
}
