#include "app/desktop.h"

#include <stdio.h>

#include "app/speaker.h"

typedef struct {
    App *app;
    Window window;
    Speaker speaker;
    uint64_t counted; /* SDL's counter when time last passed */
    double tstates;   /* the fraction of one that was left over */
} Desktop;

static double seconds_since(uint64_t count)
{
    return (double)(SDL_GetPerformanceCounter() - count) / (double)SDL_GetPerformanceFrequency();
}

static void take_events(Desktop *desktop)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_MOUSEMOTION)
            window_to_dots(&desktop->window, &event.motion.x, &event.motion.y);
        if (event.type == SDL_MOUSEBUTTONDOWN)
            window_to_dots(&desktop->window, &event.button.x, &event.button.y);
        app_notice(desktop->app, &event);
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
    window_grant(window, app_wishes(desktop->app));
    if (!app_is_stale(desktop->app))
        return true;
    if (!window_fit(window, error))
        return false;
    app_paint(desktop->app, &window->page);
    window_present(window);
    return true;
}

static bool play(Desktop *desktop, Error *error)
{
    if (!window_open(&desktop->window, app_wishes(desktop->app), error) ||
        !show_frame(desktop, error))
        return false;
    /* Looking for pads can be slow, so the picture came first. Without any there are the keys. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    desktop->counted = SDL_GetPerformanceCounter();
    while (!app_wishes(desktop->app).leaving) {
        take_events(desktop);
        let_time_pass(desktop);
        if (!show_frame(desktop, error))
            return false;
        await_frame(desktop);
    }
    return true;
}

bool desktop_play(const AppPlan *plan, Error *error)
{
    Desktop desktop = {0};
    if (!speaker_open(&desktop.speaker, USUAL_SAMPLE_RATE)) {
        char text[256];
        (void)snprintf(text, sizeof text, "playing without sound: %s", SDL_GetError());
        plan->tell(text);
    }
    desktop.app = app_new(plan, desktop.speaker.rate, error);
    bool done = desktop.app && play(&desktop, error);
    speaker_close(&desktop.speaker);
    if (desktop.app)
        done = app_close(desktop.app, error) && done;
    window_close(&desktop.window);
    SDL_Quit();
    return done;
}
