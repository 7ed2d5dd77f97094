#include "app/app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/devices.h"
#include "app/speaker.h"
#include "app/window.h"
#include "files/files.h"
#include "files/recording_file.h"

enum { NOTICE_TSTATES = 3 * TSTATES_PER_SECOND, NAP_MILLISECONDS = 4 };

typedef struct {
    const AppPlan *plan;
    Session *session;
    Window window;
    Speaker speaker;
    Devices devices;
    Frame frame;

    uint64_t counted;  /* SDL's counter when time last passed */
    double tstates;    /* the fraction of one that was left over */
    uint32_t recorded; /* games written so far */
    const char *notice;
    uint64_t notice_ends;
    bool leaving;
} App;

static void post_notice(App *app, const char *text)
{
    app->notice = text;
    app->notice_ends = app->session->show.now + NOTICE_TSTATES;
}

/* "game.replay" becomes "game-2.replay", or the first after that which is not taken. */
static bool numbered_path(char path[PATH_SIZE], const char *first, Error *error)
{
    const char *dot = strrchr(first, '.');
    const char *ending = dot && !strchr(dot, '/') ? dot : strchr(first, '\0');
    for (uint32_t number = 2;; number++) {
        if (!format_path(path, error, "%.*s-%u%s", (int)(ending - first), first, number, ending))
            return false;
        if (access(path, F_OK) != 0)
            return true;
    }
}

/* Writes the latest game, if that is wanted and has not been done. */
static bool record_game(App *app, Error *error)
{
    Session *session = app->session;
    const char *first = app->plan->record_path;
    if (!first || app->recorded == session->games)
        return true;
    char later[PATH_SIZE];
    if (app->recorded && !numbered_path(later, first, error))
        return false;
    const char *path = app->recorded ? later : first;
    if (!write_recording(path, &session->timeline.recording, &session->timeline.game, error))
        return false;
    app->recorded = session->games;
    char text[PATH_SIZE + 32];
    (void)snprintf(text, sizeof text, "recorded the game in %s", path);
    app->plan->tell(text);
    return true;
}

static void switch_steering(App *app)
{
    Session *session = app->session;
    const bool direct = session->preferences.steering == STEERING_TURN;
    session->preferences.steering = direct ? STEERING_GRID : STEERING_TURN;
    post_notice(app, direct ? "Steering: each arrow is a way to go"
                            : "Steering: left and right turn, up walks");
}

static bool act(App *app, Actions pressed, Error *error)
{
    Session *session = app->session;
    if (pressed & ACTION_FULL_SCREEN)
        window_toggle_full_screen(&app->window);
    if (pressed & ACTION_STEERING && has_two_steerings(session->world))
        switch_steering(app);
    if (session->phase == PHASE_TITLE) {
        app->leaving |= (pressed & ACTION_BACK) != 0;
        if (pressed & (ACTION_START | INPUT_FIRE))
            return record_game(app, error) && session_start(session, error);
    } else if (pressed & (ACTION_PAUSE | ACTION_BACK) ||
               (session->phase == PHASE_PAUSED && pressed & ACTION_START)) {
        app->notice = NULL;
        session_toggle_pause(session);
    } else if (session->phase == PHASE_PAUSED && pressed & ACTION_END_GAME) {
        session_show_title(session);
    }
    return true;
}

static bool take_events(App *app, Error *error)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app->leaving |= event.type == SDL_QUIT;
        window_notice(&app->window, &event);
        const Actions pressed = devices_notice(&app->devices, &event);
        session_hold(app->session, (Input)app->devices.held);
        if (!act(app, pressed, error))
            return false;
    }
    return true;
}

static void let_time_pass(App *app)
{
    const uint64_t count = SDL_GetPerformanceCounter();
    const double seconds = (double)(count - app->counted) / (double)SDL_GetPerformanceFrequency();
    app->counted = count;
    app->tstates += seconds * speaker_pace(&app->speaker) * TSTATES_PER_SECOND;
    const uint64_t whole = (uint64_t)app->tstates;
    app->tstates -= (double)whole;

    Error trouble;
    if (!session_run(app->session, whole, &trouble)) {
        app->plan->tell(trouble.text);
        post_notice(app, "The recording has stopped: see the terminal");
    }
    speaker_play(&app->speaker, &app->session->show.samples);
}

static bool play(App *app, Error *error)
{
    const Session *session = app->session;
    app->counted = SDL_GetPerformanceCounter();
    while (!app->leaving) {
        if (!take_events(app, error))
            return false;
        let_time_pass(app);
        frame_draw(&app->frame, session, session->show.now < app->notice_ends ? app->notice : NULL);
        window_show(&app->window, &app->frame);
        if (session->phase == PHASE_TITLE && !record_game(app, error))
            return false;
        SDL_WaitEventTimeout(NULL, NAP_MILLISECONDS);
    }
    session_take_over(app->session);
    return record_game(app, error);
}

static bool open_all(App *app, Error *error)
{
    const AppPlan *plan = app->plan;
    app->session = session_new(plan->world, &plan->options, SPEAKER_RATE, error);
    if (!app->session || (plan->replay && !session_watch(app->session, plan->replay, error)))
        return false;
    char text[256];
    (void)snprintf(text, sizeof text, "%s - Flipscreen", world_about(plan->world)->title);
    if (!window_open(&app->window, text, error))
        return false;
    if (!speaker_open(&app->speaker)) {
        (void)snprintf(text, sizeof text, "playing without sound: %s", SDL_GetError());
        plan->tell(text);
    }
    /* If this fails there are no pads, and there is still the keyboard. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return true;
}

bool app_play(const AppPlan *plan, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        return refuse(error, "out of memory");
    app->plan = plan;
    const bool done = open_all(app, error) && play(app, error);
    devices_close(&app->devices);
    speaker_close(&app->speaker);
    window_close(&app->window);
    SDL_Quit();
    session_free(app->session);
    free(app);
    return done;
}
