/* While the game has the window: its keys, and the prompts around it. */
#include <stdio.h>

#include "shell/touch_controls.h"
#include "shell/widgets.h"

enum { GOAL_SECONDS_ONCE_MOVING = 2, FURTHER_KEYS_SECONDS = 12 };

void game_pause(App *app, bool paused)
{
    Session *session = shown_session(app);
    if (paused != (session->phase == PHASE_PAUSED))
        session_toggle_pause(session);
}

static void report_picture(App *app, bool written, const char *path, const Error *error)
{
    if (!written) {
        app_complain(app, error->text);
        return;
    }
    app_say(app, "Wrote %s", path);
    app->host->tell(app->notice.text);
}

void end_film(App *app)
{
    char path[PATH_SIZE];
    Error error;
    report_picture(app, camera_end_film(&app->camera, path, &error), path, &error);
}

static void use_camera(App *app, Actions pressed)
{
    Session *session = shown_session(app);
    char path[PATH_SIZE];
    Error error;
    if (has_action(pressed, ACTION_SCREENSHOT))
        report_picture(app, camera_shoot(&app->camera, app->host, session, path, &error), path,
                       &error);
    if (!has_action(pressed, ACTION_GIF))
        return;
    if (app->camera.film)
        end_film(app);
    else if (!camera_begin_film(&app->camera, app->host, session, &error))
        app_complain(app, error.text);
}

static void act_in_watching(App *app, Actions pressed)
{
    const Session *session = shown_session(app);
    if (has_action(pressed, MENU_CHOOSE)) {
        playing_take_over(app);
        game_pause(app, true);
        app->swallowed = app->devices.held;
        app_say(app, "The game is yours");
    } else if (pressed & INPUT_BUTTONS && timeline_is_at_end(&session->timeline)) {
        playing_take_over(app);
        game_pause(app, false);
    }
}

static void act_in_play(App *app, Actions pressed)
{
    GameOnScreen *playing = &app->playing;
    Session *session = shown_session(app);
    if (has_action(pressed, ACTION_MAP)) {
        open_map(app);
    } else if (has_action(pressed, ACTION_PAUSE)) {
        session_toggle_pause(session);
    } else if (session->watching) {
        act_in_watching(app, pressed);
    } else if (has_action(pressed, ACTION_QUICK_SAVE) && !app->plan->watched_path) {
        playing_mark(app, "Quick save");
    } else if (has_action(pressed, MENU_CHOOSE) || pressed & INPUT_BUTTONS) {
        game_pause(app, false);
        const uint64_t soon = app->now + seconds(GOAL_SECONDS_ONCE_MOVING);
        if (soon < playing->goal_ends && session_status(session).in_play)
            playing->goal_ends = soon;
    }
}

void game_act(App *app, Actions pressed)
{
    use_camera(app, pressed);
    if (app->plan->watched_path)
        app->plan->loader->act(app, pressed);
    if (has_action(pressed, MENU_OPEN)) {
        open_game_menu(app);
    } else if (has_action(pressed, ACTION_QUICK_LOAD) && !app->plan->watched_path) {
        playing_continue(app, true);
    } else if (shown_session(app)->phase != PHASE_TITLE) {
        act_in_play(app, pressed);
    } else if (has_action(pressed, MENU_CHOOSE) || has_action(pressed, ACTION_FIRE)) {
        playing_start(app);
        app->swallowed = app->devices.held;
    }
}

/* Where the game stands among the steps that are known. */
static void paint_progress(ShellPage *page, const Timeline *timeline)
{
    Box bar = {page->layout.game.x, page->layout.game_strip.y - 2, SCREEN_WIDTH, 1};
    page_box(page, bar, COLOUR_RAISED);
    if (timeline->recording.steps)
        bar.width = (int32_t)(SCREEN_WIDTH * timeline->steps / timeline->recording.steps);
    page_box(page, bar, COLOUR_ACCENT);
}

/* A finger's buttons keep their places, whatever goes on. */
static void prompt_in_play(App *app, ShellPage *page, const char *lead, const Prompt *prompts,
                           size_t count)
{
    const Session *session = shown_session(app);
    const char *pause = session->phase == PHASE_PAUSED ? "Play on" : "Pause";
    if (!page->layout.touch)
        paint_game_prompts(app, page, lead, prompts, count);
    else
        paint_game_prompts(app, page, lead,
                           PROMPTS({ACTION_REWIND, 1, "Rewind"}, {ACTION_FORWARD, 1, "Forward"},
                                   {MENU_OPEN, 1, "Menu"},
                                   session->watching ? (Prompt){MENU_CHOOSE, 1, "Take over"}
                                                     : (Prompt){ACTION_MAP, 1, "Map"},
                                   {ACTION_PAUSE, 1, pause}));
}

static void prompt_winding(App *app, ShellPage *page, const Session *session)
{
    char time[NAME_SIZE];
    char lead[2 * NAME_SIZE];
    name_time(time, session->timeline.time);
    (void)snprintf(lead, sizeof lead, "%s  %s",
                   session->wind == WIND_BACK ? SIGN_BACK SIGN_BACK : SIGN_ON SIGN_ON, time);
    if (!timeline_is_at_end(&session->timeline))
        paint_progress(page, &session->timeline);
    prompt_in_play(app, page, lead, NULL, 0);
}

static void prompt_title(App *app, ShellPage *page, const Session *session)
{
    const bool ended = session->games && session_status(session).finished;
    paint_game_prompts(app, page, "",
                       PROMPTS({MENU_CHOOSE, 1, "Start"}, {ACTION_LEFT, 2, session_hero(session)},
                               {ACTION_REWIND, 1, ended ? "Rewind" : NULL},
                               {MENU_OPEN, 1, "Options"}));
}

static void prompt_maker(App *app, ShellPage *page, const Session *session)
{
    const World *world = session->world;
    prompt_in_play(app, page, world_room_name(world, session_status(session).room),
                   PROMPTS({ACTION_OVERLAY, 1, "Overlay"}, {ACTION_RESTART, 1, "Restart"},
                           {ACTION_ROOM_BEFORE, 2, "Room"}));
}

static void prompt_watching(App *app, ShellPage *page, const Session *session)
{
    const bool over = timeline_is_at_end(&session->timeline);
    const bool paused = session->phase == PHASE_PAUSED && !over;
    const char *state = paused ? "Paused" : "Watching";
    paint_progress(page, &session->timeline);
    prompt_in_play(app, page, over ? "The end" : state,
                   PROMPTS({MENU_CHOOSE, 1, "Take over"},
                           {ACTION_PAUSE, 1, paused ? "Go on" : NULL}, {ACTION_REWIND, 1, "Back"},
                           {ACTION_FORWARD, 1, over || paused ? NULL : "Faster"},
                           {MENU_OPEN, 1, "Menu"}));
}

static void prompt_paused(App *app, ShellPage *page, const Session *session)
{
    const bool rewound = !timeline_is_at_end(&session->timeline);
    if (rewound)
        paint_progress(page, &session->timeline);
    prompt_in_play(app, page, rewound ? "" : "Paused",
                   PROMPTS({ACTION_LEFT, 4, "Play on"}, {ACTION_REWIND, 1, "Rewind"},
                           {ACTION_FORWARD, 1, rewound ? "Forward" : NULL},
                           {MENU_OPEN, 1, "Menu"}));
}

static void prompt(App *app, ShellPage *page)
{
    const GameOnScreen *playing = &app->playing;
    const Session *session = shown_session(app);
    if (session->phase == PHASE_TITLE) {
        prompt_title(app, page, session);
    } else if (session->wind != WIND_NONE) {
        prompt_winding(app, page, session);
    } else if (session->watching) {
        prompt_watching(app, page, session);
    } else if (app->unsaved) {
        prompt_in_play(app, page,
                       session->phase == PHASE_PAUSED ? "Paused, and not saved" : "Not saved",
                       PROMPTS({MENU_OPEN, 1, "Menu"}));
    } else if (session->phase == PHASE_PAUSED) {
        prompt_paused(app, page, session);
    } else if (app->camera.film) {
        prompt_in_play(app, page, "Filming", PROMPTS({ACTION_GIF, 1, "Stop"}));
    } else if (app->plan->watched_path) {
        prompt_maker(app, page, session);
    } else if (app->now < playing->offer_ends) {
        prompt_in_play(app, page, "Take it back?", PROMPTS({ACTION_REWIND, 1, "Hold to rewind"}));
    } else if (app->now + seconds(FURTHER_KEYS_SECONDS) < playing->keys_end) {
        prompt_in_play(
            app, page, "",
            PROMPTS({ACTION_LEFT, 4, "Move"}, {ACTION_FIRE, 1, session->world->rules->fire_name},
                    {ACTION_TAKE, 1, "Take"}, {ACTION_MAP, 1, "Map"}, {MENU_OPEN, 1, "Menu"}));
    } else if (app->now < playing->keys_end) {
        prompt_in_play(app, page, "",
                       PROMPTS({ACTION_REWIND, 1, "Rewind"}, {ACTION_FORWARD, 1, "Faster"},
                               {ACTION_LOOK, 1, "Other look"}, {MENU_OPEN, 1, "Menu"}));
    } else {
        prompt_in_play(app, page, "", NULL, 0);
    }
}

void game_screen(App *app, ShellPage *page, Press press)
{
    (void)press;
    Session *session = shown_session(app);
    const char *goal = world_about(session->world)->goal;
    if (is_painted(page))
        session_paint(session, &page->surface);
    if (page->layout.touch && session->phase != PHASE_TITLE && !session->watching)
        paint_touch_controls(page, session, app->devices.held);
    prompt(app, page);
    if (app->now < app->notice_ends)
        return;
    if (*app->live_reload.mistake.text)
        paint_banner(page, app->live_reload.mistake.text, COLOUR_TROUBLE);
    else if (app->now < app->playing.goal_ends && *goal && session->phase == PHASE_PLAYING)
        paint_banner(page, goal, COLOUR_TEXT);
}
