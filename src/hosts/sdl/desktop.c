#include "hosts/sdl/desktop.h"

#include <stdio.h>
#include <stdlib.h>

#include "files/process.h"
#include "hosts/sdl/events.h"
#include "hosts/sdl/host.h"
#include "hosts/sdl/speaker.h"

typedef struct {
    Host host;
    SaveWriter save_writer;
    App *app;
    Window window;
    bool uncovered; /* the window has to be shown again */
    Speaker speaker;
    uint64_t counted; /* SDL's counter when time last passed */
    double tstates;   /* the fraction of one that was left over */
} Desktop;

static Desktop *in_play; /* for close_at_exit() */

/* When the X server goes away, Xlib calls exit() from within whatever was asked of it. */
static void close_at_exit(void)
{
    Error error;
    if (in_play && !app_close(in_play->app, &error))
        in_play->host.tell(error.text);
}

/* SDL makes a quit of SIGINT and SIGTERM. A closed terminal and a log-off are ones too. */
static void guard_against_endings(void)
{
    catch_hang_up();
    (void)atexit(close_at_exit);
}

static double seconds_since(uint64_t count)
{
    return (double)(SDL_GetPerformanceCounter() - count) / (double)SDL_GetPerformanceFrequency();
}

static void take_events(Desktop *desktop)
{
    if (is_interrupted())
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    for (SDL_Event event; SDL_PollEvent(&event);) {
        Event translated;
        if (translate_event(&event, desktop->window.window, &translated))
            app_notice(desktop->app, &translated);
        desktop->uncovered |= event.type == SDL_WINDOWEVENT;
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
    }
}

static void let_time_pass(Desktop *desktop)
{
    const double passed = seconds_since(desktop->counted);
    desktop->counted = SDL_GetPerformanceCounter();
    desktop->tstates += passed * speaker_pace(&desktop->speaker) * TSTATES_PER_SECOND;
    const uint64_t whole = (uint64_t)desktop->tstates;
    desktop->tstates -= (double)whole;
    const Samples *samples = app_run(desktop->app, whole);
    speaker_follow(&desktop->speaker);
    if (samples)
        speaker_play(&desktop->speaker, samples);
}

/* Presenting waits for the display where it can. Where it did not, this does. */
static void await_frame(const Desktop *desktop)
{
    const double frame = 1.0 / window_rate(&desktop->window);
    const double left = frame - seconds_since(desktop->counted);
    if (left > frame / 3)
        SDL_Delay((uint32_t)(left * 1000));
}

static bool show_frame(Desktop *desktop, Error *error)
{
    Window *window = &desktop->window;
    window_grant(window, app_window_request(desktop->app));
    const Frame *frame = app_paint(desktop->app, window_display(window));
    if (frame && !window_take(window, frame, error))
        return false;
    if (frame || desktop->uncovered)
        window_present(window);
    desktop->uncovered = false;
    return true;
}

static bool play(Desktop *desktop, Error *error)
{
    if (!window_open(&desktop->window, app_window_request(desktop->app), error) ||
        !show_frame(desktop, error))
        return false;
    /* Looking for pads can be slow, so the picture came first. Without any there are the keys. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    desktop->counted = SDL_GetPerformanceCounter();
    while (!app_window_request(desktop->app).leaving) {
        take_events(desktop);
        let_time_pass(desktop);
        if (!show_frame(desktop, error))
            return false;
        await_frame(desktop);
    }
    return true;
}

bool desktop_play(const AppPlan *plan, void (*tell)(const char *text), Error *error)
{
    Desktop desktop = {0};
    guard_against_endings();
    if (!speaker_open(&desktop.speaker, USUAL_SAMPLE_RATE)) {
        char text[256];
        (void)snprintf(text, sizeof text, "playing without sound: %s", SDL_GetError());
        tell(text);
    }
    desktop.host = desktop_host(&desktop.save_writer, desktop.speaker.rate, tell);
    desktop.app = app_new(plan, &desktop.host, error);
    in_play = desktop.app ? &desktop : NULL;
    bool done = desktop.app && play(&desktop, error);
    in_play = NULL;
    speaker_close(&desktop.speaker);
    if (desktop.app)
        done = app_close(desktop.app, error) && done;
    window_close(&desktop.window);
    SDL_Quit();
    return done;
}
