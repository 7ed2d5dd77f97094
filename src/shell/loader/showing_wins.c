/* A game's win to watch: when it is asked for, and when the launcher is left alone. */
#include "library/known_win.h"
#include "shell/loader/loader.h"
#include "shell/widgets.h"

enum { IDLE_SECONDS = 45, LONGEST_ENDING_STEPS = 20000 };

static bool watch(App *app, const Recording *win)
{
    Error error;
    app->playing.shows_solution = playing_watch(app, win, &error);
    if (!app->playing.shows_solution)
        app_complain(app, error.text);
    return app->playing.shows_solution;
}

static void searching_screen(App *app, ShellPage *page, Press press)
{
    const Game *game = &app->win_search.game;
    const Progress quest = game_quest(game);
    Error words;
    refuse(&words,
           "This world comes with no recorded win, so the solver is playing it.\n\n%u of %u %s so "
           "far.",
           quest.done, quest.total, quest.things);
    paint_frame(page, "Looking for a win", "");
    page_paragraph(page, page->layout.body, words.text, COLOUR_DIM);
    paint_prompts(app, page, PROMPTS(BACK_PROMPT));
    if (press == PRESS_BACK)
        open_launcher(app);
}

static void begin_search(App *app)
{
    WinSearch *search = &app->win_search;
    const Session *session = shown_session(app);
    search->game = session->timeline.game;
    recording_begin(&search->recording, session->world, &session->options);
    Hinter *hinter = hinter_for(app, &search->game);
    Error error;
    if (!hinter) {
        refuse_lacking(session->world->rules, "hints", &error);
        app_complain(app, error.text);
        return;
    }
    hinter_ask(hinter, &search->game);
    push_screen(app, searching_screen);
}

static bool play_inputs(WinSearch *search, const Trail *inputs, Error *error)
{
    bool going = true;
    for (size_t i = 0; going && i < inputs->count; i++) {
        game_step(&search->game, inputs->inputs[i], NULL);
        going = recording_step(&search->recording, inputs->inputs[i], &search->game, error);
    }
    return going;
}

/* One room a frame, at most. */
void follow_win_search(App *app)
{
    WinSearch *search = &app->win_search;
    const Hint *hint =
        top_screen(app) == searching_screen ? think_this_frame(app->hinting.hinter) : NULL;
    Error error;
    if (!hint)
        return;
    app->stale = true;
    if (hint->verdict == HINT_WON) {
        for (size_t step = 0; step < LONGEST_ENDING_STEPS && !game_status(&search->game).finished;
             step++)
            play_inputs(search, &(Trail){&(Input){0}, .count = 1}, &error);
        watch(app, &search->recording);
    } else if (hint->verdict == HINT_FOUND
                   ? play_inputs(search, &hint->inputs, &error)
                   : refuse(&error,
                            "No win was found, which does not prove that there is none. %s.",
                            hint->sentence)) {
        hinter_ask(app->hinting.hinter, &search->game);
    } else {
        open_launcher(app);
        app_complain(app, error.text);
    }
}

void watch_win(App *app, ListedGame *game)
{
    Recording win = {0};
    if (!launch(app, game, true))
        return;
    if (read_known_win(game->owner.world_id, &win) ||
        read_folders_win(shown_session(app)->world, game->origin, &win))
        watch(app, &win);
    else
        begin_search(app);
    recording_free(&win);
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
    for (int32_t tried = 0; tried < list->count && !shown_session(app); tried++) {
        ListedGame *game = list->games[(app->chosen + app->idle_shows++) % list->count];
        Recording win = {0};
        if (read_known_win(game->owner.world_id, &win) && launch(app, game, false))
            app->playing.is_idle_show = watch(app, &win);
        recording_free(&win);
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
