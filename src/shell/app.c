#include "shell/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shell/widgets.h"

enum { LETTERS_READ_PER_SECOND = 20 };

void app_say(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(app->notice.text, sizeof app->notice.text, format, arguments);
    va_end(arguments);
    app->notice_ends = app->now + seconds(2 + strlen(app->notice.text) / LETTERS_READ_PER_SECOND);
    app->notice_is_trouble = false;
    app->stale = true;
}

void app_complain(App *app, const char *text)
{
    if (app->now >= app->notice_ends || strcmp(app->notice.text, text) != 0)
        app->host->tell(text);
    app_say(app, "%s", text);
    app->notice_is_trouble = true;
}

void push_screen(App *app, Screen *screen)
{
    app->layers[app->depth++] = (Layer){.screen = screen};
}

void pop_screen(App *app)
{
    app->depth--;
}

void close_screens(App *app)
{
    app->depth = 0;
    app->rebinding = false;
}

void keep_settings(App *app)
{
    Error error;
    if (!settings_write(&app->settings, &error))
        app_complain(app, error.text);
}

static bool open_first(App *app, Error *error)
{
    const AppPlan *plan = app->plan;
    app->watched_path = plan->watched_path;
    if (plan->edited_path)
        return plan->editor->open(app, plan->edited_path, error);
    if (!plan->world || plan->watched_path)
        return plan->loader->open_first(app, error);
    if (!playing_open(app, plan->world, plan->loading_screen, plan->source, &plan->options, error))
        return false;
    open_game_menu(app);
    if (plan->replay)
        return playing_watch(app, plan->replay, error);
    if (plan->chosen_start || !latest_save(&app->saves, &app->playing.owner, false))
        close_screens(app);
    return true;
}

App *app_new(const AppPlan *plan, const Host *host, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        refuse(error, "out of memory");
        return NULL;
    }
    app->plan = plan;
    app->host = host;
    app->page.layout = page_layout((Display){.width = PAGE_WIDTH, .height = PAGE_HEIGHT}, false);
    app->stale = true;
    saves_open(&app->saves);
    data_storage_sweep(&app->saves.data);
    Error trouble;
    if (!settings_read(&app->settings, host->less_flashing, &trouble))
        app_complain(app, trouble.text);
    if (plan->square_pixels)
        settings_override(&app->settings, CHOICE_PIXELS, *plan->square_pixels);
    if (open_first(app, error)) {
        open_skins(app);
        return app;
    }
    app_close(app, &trouble);
    return NULL;
}

bool app_close(App *app, Error *error)
{
    playing_close(app);
    const bool edited = !app->editor || app->plan->editor->close(app, error);
    Error unsaved;
    const bool written = close_saving(app, edited ? error : &unsaved) && edited &&
                         (!*app->unrecorded.text || refuse(error, "%s", app->unrecorded.text));
    previews_free(&app->previews);
    close_skins(app);
    save_list_free(&app->saves_shown);
    saves_close(&app->saves);
    if (app->plan->loader)
        app->plan->loader->close(app);
    free(app->pixels);
    free(app->scratch);
    free(app);
    return written;
}

const Samples *app_run(App *app, uint64_t tstates)
{
    app->stale |= app->now < app->notice_ends && app->now + tstates >= app->notice_ends;
    app->now += tstates;
    if (is_editing(app)) {
        app->plan->editor->run(app, tstates);
        return NULL;
    }
    follow_held_controls(app, tstates);
    if (app->plan->loader)
        app->plan->loader->run(app);
    Session *session = shown_session(app);
    if (session) {
        pass_on_controls(app, true);
        app->stale |= !app->depth && (session->phase != PHASE_PAUSED || session->wind != WIND_NONE);
        playing_run(app, tstates);
    }
    if (app->camera.film && !app->depth &&
        !camera_film(&app->camera, session, game_surface(app, (Surface){0}), tstates))
        end_film(app);
    follow_saving(app, tstates);
    return session && !app->playing.is_idle_show ? &session->show.samples : NULL;
}

WindowRequest app_window_request(const App *app)
{
    const Session *session = shown_session(app);
    WindowRequest request = {.title = session ? world_about(session->world)->title : NULL,
                             .in_game = session && !app->depth && session->phase == PHASE_PLAYING &&
                                        !session->watching,
                             .typing = is_naming_mark(app),
                             .full_screen = app->settings.values[CHOICE_FULL_SCREEN],
                             .scale = (int32_t)app->settings.values[CHOICE_WINDOW],
                             .leaving = app->leaving,
                             .at_risk = is_at_risk(app),
                             .choosing_files = app->choosing_files,
                             .showing_credits = app->showing_credits};
    if (app->editor)
        app->plan->editor->amend_request(app, &request);
    return request;
}

const Game *app_game(const App *app, size_t *steps)
{
    const Session *session = shown_session(app);
    *steps = session ? session->timeline.steps : 0;
    return session ? &session->timeline.game : NULL;
}

Screen *top_screen(const App *app)
{
    return app->depth ? app->layers[app->depth - 1].screen : game_screen;
}

void go_through_screen(App *app, uint32_t *pixels, Press press)
{
    page_begin(&app->page, pixels);
    top_screen(app)(app, &app->page, press);
}

static bool same_display(Display a, Display b)
{
    return a.width == b.width && a.height == b.height && a.density == b.density &&
           a.touch == b.touch && a.smooths == b.smooths;
}

/* The layout does not change under a finger. */
static void fit_display(App *app, Display display)
{
    app->touching |= display.touch && !app->pixels;
    display.touch = pointers_are_down(&app->pointers) ? app->display.touch : app->touching;
    const PageLayout layout = page_layout(display, app->settings.values[CHOICE_SIDE_BARS]);
    if (app->pixels && same_display(display, app->display) &&
        layout.width == app->page.layout.width)
        return;
    app->display = display;
    app->page.layout = layout;
    free(app->pixels);
    app->pixels = malloc(sizeof(uint32_t) * (size_t)(layout.width * layout.scale) *
                         (size_t)(layout.height * layout.scale));
    app->stale = true;
}

const Frame *app_paint(App *app, Display display)
{
    ShellPage *page = &app->page;
    if (is_editing(app))
        return app->plan->editor->paint(app, display);
    fit_display(app, display);
    if (!app->stale)
        return NULL;
    app->stale = false;
    if (app->depth)
        go_through_screen(app, NULL, PRESS_NONE);
    go_through_screen(app, app->pixels, PRESS_NONE);
    if (app->now < app->notice_ends)
        paint_banner(page, app->notice.text, app->notice_is_trouble ? COLOUR_TROUBLE : COLOUR_TEXT);
    page->frame.surface = page->surface;
    page->frame.place = page->layout.place;
    return &page->frame;
}
