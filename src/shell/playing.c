/* The open game's comings and goings, as the window shows them. */
#include <stdio.h>
#include <string.h>

#include "shell/parts.h"

enum { GOAL_SECONDS = 12, KEYS_SECONDS = 40, OFFER_SECONDS = 4 };

static bool or_complain(App *app, bool done, const Error *error)
{
    if (!done)
        app_complain(app, error->text);
    return done;
}

void playing_close(App *app)
{
    if (app->camera.film)
        end_film(app);
    open_game_free(app->playing.game);
    app->playing.game = NULL;
}

bool playing_open(App *app, const World *world, const char *source, const StartOptions *options,
                  Error *error)
{
    Game trial;
    if (!game_start(&trial, world, options, error))
        return false;
    playing_close(app);
    GameOnScreen *playing = &app->playing;
    *playing = (GameOnScreen){.owner = save_owner(source, world)};
    (void)snprintf(playing->source, sizeof playing->source, "%s", source);
    const GamePlan plan = {.store = app->plan->watched_path ? NULL : &app->saves.store,
                           .world = world,
                           .source = playing->source,
                           .options = *options,
                           .sample_rate = app->host->sample_rate,
                           .closing = app->plan->record_path ? record_game : NULL,
                           .host = app};
    playing->game = open_game_new(&plan, error);
    if (playing->game)
        shown_session(app)->preferences = settings_preferences(&app->settings);
    return playing->game != NULL;
}

static void greet_game(App *app)
{
    GameOnScreen *playing = &app->playing;
    playing->keys_end = app->now + seconds(KEYS_SECONDS);
    playing->goal_ends = playing->offer_ends = 0;
    close_screens(app);
}

void playing_show_title(App *app)
{
    Error error;
    or_complain(app, open_game_show_title(app->playing.game, &error), &error);
}

void playing_start(App *app)
{
    Error error;
    if (!or_complain(app, open_game_start(app->playing.game, &error), &error))
        return;
    greet_game(app);
    if (!app->plan->watched_path)
        app->playing.goal_ends = app->now + seconds(GOAL_SECONDS);
}

bool playing_watch(App *app, const Recording *recording, Error *error)
{
    OpenGame *game = app->playing.game;
    if (!(recording ? open_game_watch(game, recording, error) : open_game_watch_again(game, error)))
        return false;
    greet_game(app);
    return true;
}

void playing_take_over(App *app)
{
    Error error;
    or_complain(app, open_game_take_over(app->playing.game, &error), &error);
}

static void greet_loaded_game(App *app)
{
    const OpenGame *game = app->playing.game;
    greet_game(app);
    if (session_status(game->own).outcome != OUTCOME_PLAYING)
        open_ending(app);
    if (game->own->timeline.resumed && !game->own->timeline.steps)
        app_say(app, "This game goes on without its past, so rewind stops here.");
    else if (game->kept)
        app_say(app, "The world has changed since. This game goes on in it as it was.");
}

void playing_load(App *app, const SaveEntry *entry)
{
    Error error;
    if (or_complain(app, open_game_load(app->playing.game, entry->name, &error), &error))
        greet_loaded_game(app);
}

bool playing_import(App *app, const Bytes *save, Error *error)
{
    if (!open_game_import(app->playing.game, save->data, save->size, error))
        return false;
    greet_loaded_game(app);
    return true;
}

void playing_continue(App *app, bool at_mark)
{
    list_saves(app);
    const SaveEntry *latest = latest_save(&app->saves, &app->playing.owner, at_mark);
    if (latest)
        playing_load(app, latest);
    else
        app_say(app, "Nothing has been saved yet");
}

void playing_mark(App *app, const char *name)
{
    Error error;
    app->marking = or_complain(app, open_game_mark(app->playing.game, name, &error), &error);
}

void playing_run(App *app, uint64_t tstates)
{
    GameOnScreen *playing = &app->playing;
    const Session *session = shown_session(app);
    const Phase before = session->phase;
    Error error;
    or_complain(app, open_game_run(playing->game, tstates, &error), &error);
    const Status status = session_status(session);
    if (session->phase == PHASE_PLAYING && (status.dying || status.outcome == OUTCOME_LOST))
        playing->offer_ends = app->now + seconds(OFFER_SECONDS);
    if (session->phase == PHASE_TITLE && before != PHASE_TITLE && !app->plan->watched_path)
        open_ending(app);
    app->stale |= session->phase != before;
}
