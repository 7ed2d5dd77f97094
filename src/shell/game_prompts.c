/* What the player is told to press while the game has the window, for as long as it is true. */
#include <stdio.h>

#include "shell/widgets.h"

/* The last of the time for which the keys show. */
enum { FURTHER_KEYS_SECONDS = 12 };

/* Winding forward does nothing in a pause with nothing ahead. */
static bool can_go_forward(const Session *session)
{
    return session->phase == PHASE_PLAYING || !timeline_is_at_end(&session->timeline);
}

static Prompt pause_prompt(const App *app, const Session *session)
{
    if (session->watching && timeline_is_at_end(&session->timeline))
        return (Prompt){ACTION_PAUSE, 1, "Again"};
    if (session->phase != PHASE_PAUSED)
        return (Prompt){ACTION_PAUSE, 1, "Pause"};
    if (app->playing.goal == GOAL_WAITING && !session->watching)
        return (Prompt){MENU_CHOOSE, 1, "Begin"};
    return (Prompt){ACTION_PAUSE, 1, session->watching ? "Go on" : "Play on"};
}

/* A finger's buttons keep their places, whatever goes on. */
static void offer(App *app, ShellPage *page, const char *lead, const Prompt *prompts, size_t count)
{
    if (!page->layout.touch) {
        paint_game_prompts(app, page, lead, prompts, count);
        return;
    }
    const Session *session = shown_session(app);
    Prompt forward = {ACTION_FORWARD, 1, "Forward"};
    if (!can_go_forward(session))
        forward =
            session->watching ? (Prompt){ACTION_MAP, 1, "Map"} : (Prompt){ACTION_RETRY, 1, "Retry"};
    Prompt other = {ACTION_MAP, 1, "Map"};
    if (session->watching || session_can_skip(session))
        other = (Prompt){MENU_CHOOSE, 1, session->watching ? "Take over" : "Skip"};
    paint_game_prompts(app, page, lead,
                       PROMPTS({ACTION_REWIND, 1, "Rewind"}, forward,
                               {ACTION_HINT, 1, session->watching ? NULL : "Hint"},
                               {MENU_OPEN, 1, "Menu"}, other, pause_prompt(app, session)));
}

typedef struct {
    char text[2 * NAME_SIZE];
} Lead;

static Lead with_time(const char *words, const Session *session)
{
    Lead lead;
    char time[NAME_SIZE];
    name_time(time, session->timeline.time);
    (void)snprintf(lead.text, sizeof lead.text, "%s%s%s", words, *words ? " " : "", time);
    return lead;
}

static void prompt_winding(App *app, ShellPage *page, const Session *session)
{
    if (!timeline_is_at_end(&session->timeline))
        paint_seek_bar(page, session);
    offer(
        app, page,
        with_time(session->wind == WIND_BACK ? SIGN_BACK SIGN_BACK : SIGN_ON SIGN_ON, session).text,
        NULL, 0);
}

/* A finger takes a hero by his picture. */
static void prompt_title(App *app, ShellPage *page, const Session *session)
{
    const bool ended = session->games && session_status(session).finished;
    const bool choice = world_hero_count(session->world) > 1;
    paint_game_prompts(app, page, choice && page->layout.touch ? "Tap a hero" : "",
                       PROMPTS({MENU_CHOOSE, 1, "Start"},
                               {ACTION_LEFT, 2, choice ? unless_touch(page, "Hero") : NULL},
                               {ACTION_REWIND, 1, ended ? "Rewind" : NULL},
                               {MENU_OPEN, 1, "Options"}));
}

static void prompt_maker(App *app, ShellPage *page, const Session *session)
{
    offer(app, page, world_room_name(session->world, session_status(session).room),
          PROMPTS({ACTION_OVERLAY, 1, "Overlay"}, {ACTION_RESTART, 1, "Restart"},
                  {ACTION_ROOM_BEFORE, 2, "Room"}, {MENU_OPEN, 1, app->editor ? "Edit" : NULL}));
}

static void prompt_watching(App *app, ShellPage *page, const Session *session)
{
    const char *state = session->phase == PHASE_PAUSED ? "Paused" : "Watching";
    paint_seek_bar(page, session);
    offer(app, page,
          with_time(timeline_is_at_end(&session->timeline) ? "The end" : state, session).text,
          PROMPTS({MENU_LEFT, 2, "Seek"}, pause_prompt(app, session), {MENU_CHOOSE, 1, "Take over"},
                  {MENU_OPEN, 1, "Menu"}));
}

static void prompt_paused(App *app, ShellPage *page, const Session *session)
{
    const bool rewound = !timeline_is_at_end(&session->timeline);
    paint_seek_bar(page, session);
    offer(app, page, rewound ? with_time("", session).text : "Paused",
          PROMPTS({ACTION_LEFT, 4, "Play on"}, {ACTION_REWIND, 1, "Rewind"},
                  {ACTION_FORWARD, 1, rewound ? "Forward" : NULL},
                  {ACTION_HINT, 1, !rewound && can_hint(session) ? "Hint" : NULL},
                  {MENU_OPEN, 1, "Menu"}));
}

static void prompt_keys(App *app, ShellPage *page, const Session *session)
{
    const Rules *rules = session->world->rules;
    const bool turning = rules->turns && session->preferences.steering == STEERING_TURN;
    if (app->playing.keys_left > seconds(FURTHER_KEYS_SECONDS))
        offer(app, page, "",
              PROMPTS({ACTION_LEFT, turning ? 3 : 4, turning ? "Turn, walk" : "Move"},
                      {ACTION_FIRE, 1, rules->fire_name}, {ACTION_TAKE, 1, "Take"},
                      {ACTION_MAP, 1, "Map"}, {MENU_OPEN, 1, "Menu"}));
    else
        offer(app, page, "",
              PROMPTS({ACTION_REWIND, 1, "Rewind"}, {ACTION_FORWARD, 1, "Faster"},
                      {ACTION_HINT, 1, "Hint"}, {ACTION_LOOK, 1, "Next look"},
                      {MENU_OPEN, 1, "Menu"}));
}

static void prompt_running(App *app, ShellPage *page, const Session *session)
{
    const GameOnScreen *playing = &app->playing;
    const Status status = session_status(session);
    const Prompt skip = {MENU_CHOOSE, 1, session_can_skip(session) ? "Skip" : NULL};
    if (session->script_left)
        offer(app, page,
              page->layout.touch ? "A hint is playing. Tap to stop it."
                                 : "A hint is playing. Any key stops it.",
              NULL, 0);
    else if (app->camera.film)
        offer(app, page, "Filming", PROMPTS({ACTION_GIF, 1, "Stop"}));
    else if (app->watched_path)
        prompt_maker(app, page, session);
    else if (playing->offer_left && status.outcome != OUTCOME_WON)
        offer(app, page, "Take it back?",
              PROMPTS({ACTION_REWIND, 1, "Hold to rewind"}, {ACTION_RETRY, 1, "Retry"}, skip));
    else if (status.starting || status.outcome != OUTCOME_PLAYING)
        offer(app, page, "", PROMPTS(skip));
    else if (playing->keys_left && playing->goal == GOAL_READ)
        prompt_keys(app, page, session);
    else
        offer(app, page, "", NULL, 0);
}

void prompt_in_game(App *app, ShellPage *page)
{
    const Session *session = shown_session(app);
    const bool paused = session->phase == PHASE_PAUSED;
    if (session->phase == PHASE_TITLE)
        prompt_title(app, page, session);
    else if (session->wind == WIND_BACK ||
             (session->wind == WIND_FORWARD && can_go_forward(session)))
        prompt_winding(app, page, session);
    else if (session->watching)
        prompt_watching(app, page, session);
    else if (app->unsaved)
        offer(app, page, paused ? "Paused, and not saved" : "Not saved",
              PROMPTS({MENU_OPEN, 1, "Menu"}));
    else if (paused && app->playing.goal == GOAL_WAITING)
        offer(app, page, "",
              PROMPTS(pause_prompt(app, session), {MENU_OPEN, 1, "Menu and manual"}));
    else if (paused)
        prompt_paused(app, page, session);
    else
        prompt_running(app, page, session);
}
