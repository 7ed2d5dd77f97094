/* The open game's comings and goings, as the window shows them. */
#include <stdio.h>
#include <string.h>

#include "shell/parts.h"

enum { KEYS_SECONDS = 40, OFFER_SECONDS = 4, ROOM_SECONDS = 3 };

/* The room is drawn by then, and the hero is still appearing. A second press of Start is over. */
enum { BEFORE_GOAL_WAITS = TSTATES_PER_SECOND / 2 };

static const uint32_t NO_ROOM = UINT32_MAX;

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
    end_race(app);
    close_hints(app);
    open_game_free(app->playing.game);
    app->playing.game = NULL;
    app->playing.is_idle_show = false;
}

bool playing_open(App *app, const World *world, const Canvas *loading_screen, const char *source,
                  const StartOptions *options, Error *error)
{
    Game trial;
    if (!game_start(&trial, world, options, error))
        return false;
    playing_close(app);
    GameOnScreen *playing = &app->playing;
    *playing = (GameOnScreen){.owner = save_owner(source, world), .best = best_time(world->id)};
    playing->earlier_best = earlier_best_time(world->id);
    (void)snprintf(playing->source, sizeof playing->source, "%s", source);
    const GamePlan plan = {.store = app->watched_path ? NULL : &app->saves.store,
                           .world = world,
                           .source = playing->source,
                           .options = *options,
                           .sample_rate = app->host->sample_rate,
                           .closing = app->plan->record_path ? record_game : NULL,
                           .host = app,
                           .loading_screen = loading_screen};
    playing->game = open_game_new(&plan, error);
    if (playing->game)
        shown_session(app)->preferences = settings_preferences(&app->settings);
    return playing->game != NULL;
}

static void greet_game(App *app)
{
    GameOnScreen *playing = &app->playing;
    playing->keys_left = seconds(KEYS_SECONDS);
    playing->offer_left = 0;
    playing->goal = GOAL_READ;
    playing->room = NO_ROOM;
    playing->shows_solution = false;
    forget_hint(app);
    if (!shown_session(app)->watching)
        end_race(app);
    /* What was said of another game is not true of this one. */
    if (!app->notice_is_trouble)
        app->notice_ends = 0;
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
    if (!app->watched_path && *world_about(shown_session(app)->world)->goal)
        app->playing.goal = GOAL_DUE;
    app->playing.goal_left = BEFORE_GOAL_WAITS;
}

bool playing_start_as(App *app, const Recording *recording, Error *error)
{
    if (!open_game_start_as(app->playing.game, recording, error))
        return false;
    greet_game(app);
    return true;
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
    if (!or_complain(app, open_game_take_over(app->playing.game, &error), &error))
        return;
    end_race(app);
    if (app->playing.shows_solution)
        session_mark_hinted(shown_session(app));
    app->playing.shows_solution = false;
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

static void count_down(uint64_t *left, uint64_t tstates)
{
    *left -= tstates < *left ? tstates : *left;
}

static void follow_goal(GameOnScreen *playing, Session *session, uint64_t tstates)
{
    const bool running = session->phase == PHASE_PLAYING;
    if (playing->goal == GOAL_WAITING && (running || session->wind != WIND_NONE))
        playing->goal = GOAL_READ;
    /* The first room's words wait for their turn. */
    if (playing->goal != GOAL_READ && !session->watching)
        session->speaking = (Speaking){0};
    if (playing->goal != GOAL_DUE || !running || session->watching ||
        !session_status(session).in_play)
        return;
    count_down(&playing->goal_left, tstates);
    if (!playing->goal_left && session->wind != WIND_BACK) {
        playing->goal = GOAL_WAITING;
        session->phase = PHASE_PAUSED;
    }
}

static void follow_messages(GameOnScreen *playing, const Session *session, uint64_t tstates)
{
    const Status status = session_status(session);
    if (session->phase == PHASE_PLAYING && !status.starting) {
        count_down(&playing->keys_left, tstates);
        count_down(&playing->offer_left, tstates);
        count_down(&playing->room_left, tstates);
    }
    /* What has been taken back needs no offer. */
    if (!timeline_is_at_end(&session->timeline) || session->phase == PHASE_TITLE)
        playing->offer_left = 0;
    else if (status.dying || status.outcome == OUTCOME_LOST)
        playing->offer_left = seconds(OFFER_SECONDS);
    if (status.in_play && status.room != playing->room) {
        playing->room = status.room;
        playing->room_left = seconds(ROOM_SECONDS);
    }
}

void playing_run(App *app, uint64_t tstates)
{
    GameOnScreen *playing = &app->playing;
    Session *session = shown_session(app);
    const Phase before = session->phase;
    const Outcome outcome = session_status(session).outcome;
    app->stale |= session->seeking;
    Error error;
    or_complain(app, open_game_run(playing->game, tstates, &error), &error);
    follow_goal(playing, session, tstates);
    follow_messages(playing, session, tstates);
    follow_race(app, outcome);
    run_hints(app, tstates);
    if (session->phase == PHASE_TITLE && before != PHASE_TITLE && !app->watched_path)
        open_ending(app);
    app->stale |= session->phase != before;
}
