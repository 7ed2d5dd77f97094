#include "shell/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shell/widgets.h"

enum { REPEAT_DELAY = TSTATES_PER_SECOND * 2 / 5, REPEAT_GAP = TSTATES_PER_SECOND / 12 };
enum { LETTERS_READ_PER_SECOND = 20 };

static const Actions MENU_DIRECTIONS =
    1U << MENU_LEFT | 1U << MENU_RIGHT | 1U << MENU_UP | 1U << MENU_DOWN;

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
        app->plan->tell(text);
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
    if (!plan->world) {
        open_launcher(app);
        if (plan->offered)
            app->chosen = larger(game_list_find(&app->game_list, plan->offered), 0);
        return true;
    }
    if (plan->watched_path)
        return live_reload_open(app, error);
    if (!playing_open(app, plan->world, plan->source, &plan->options, error))
        return false;
    open_game_menu(app);
    if (plan->replay)
        return playing_watch(app, plan->replay, error);
    if (plan->chosen_start || !latest_save(&app->saves, &app->playing.owner, false))
        close_screens(app);
    return true;
}

App *app_new(const AppPlan *plan, uint32_t sample_rate, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        refuse(error, "out of memory");
        return NULL;
    }
    app->plan = plan;
    app->sample_rate = sample_rate;
    app->stale = true;
    saves_open(&app->saves);
    data_storage_sweep(&app->saves.data);
    app->save_writer.store = &app->saves.store;
    Error trouble;
    if (!settings_read(&app->settings, &trouble))
        app_complain(app, trouble.text);
    if (open_first(app, error))
        return app;
    app_close(app, &trouble);
    return NULL;
}

bool app_close(App *app, Error *error)
{
    playing_close(app);
    const bool written = close_saving(app, error) &&
                         (!*app->unrecorded.text || refuse(error, "%s", app->unrecorded.text));
    previews_free(&app->previews);
    save_list_free(&app->saves_shown);
    saves_close(&app->saves);
    game_list_free(&app->game_list);
    found_free(&app->search.folders);
    found_free(&app->search.files);
    source_close(&app->live_reload.source);
    devices_close(&app->devices);
    free(app->scratch);
    free(app);
    return written;
}

/* Whichever key opens the map also closes it, and so does not delete. */
static Press press_of(Actions actions)
{
    static const struct {
        Action action;
        Press press;
    } PRESSES[] = {{MENU_LEFT, PRESS_LEFT}, {MENU_RIGHT, PRESS_RIGHT},   {MENU_UP, PRESS_UP},
                   {MENU_DOWN, PRESS_DOWN}, {MENU_CHOOSE, PRESS_CHOOSE}, {MENU_BACK, PRESS_BACK}};
    for (size_t i = 0; i < COUNT(PRESSES); i++)
        if (has_action(actions, PRESSES[i].action))
            return PRESSES[i].press;
    if (has_action(actions, MENU_OPEN) || has_action(actions, ACTION_MAP))
        return PRESS_BACK;
    return has_action(actions, MENU_DELETE) ? PRESS_DELETE : PRESS_NONE;
}

/* A list learns its length by being gone through, so that comes first. */
static void press_screen(App *app, Press press)
{
    Screen *screen = app->layers[app->depth - 1].screen;
    screen(app, &NOWHERE, PRESS_NONE);
    screen(app, &NOWHERE, press);
    app->stale = true;
}

static void point(App *app, int32_t x, int32_t y, bool clicked)
{
    Layer *layer = &app->layers[app->depth - 1];
    Pointer *pointer = &layer->cursor.pointer;
    const int32_t row = layer->cursor.row;
    *pointer = (Pointer){true, clicked, .x = x, .y = y};
    layer->screen(app, &NOWHERE, PRESS_NONE);
    pointer->clicked = false;
    app->stale |= clicked || layer->cursor.row != row;
    if (clicked && pointer->on_target)
        press_screen(app, PRESS_CHOOSE);
    *pointer = (Pointer){0};
}

/* A window that opens under a mouse at rest is told of a motion of no length. */
static void notice_mouse(App *app, const SDL_Event *event)
{
    const bool clicked = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel))
        point(app, event->motion.x, event->motion.y, false);
    else if (clicked && event->button.button == SDL_BUTTON_LEFT)
        point(app, event->button.x, event->button.y, true);
    else if (clicked && event->button.button == SDL_BUTTON_RIGHT)
        press_screen(app, PRESS_BACK);
    else if (event->type == SDL_MOUSEWHEEL && event->wheel.y)
        press_screen(app, event->wheel.y > 0 ? PRESS_UP : PRESS_DOWN);
}

static void change_by_key(App *app, Actions pressed, Action action, ChoiceId choice)
{
    if (!has_action(pressed, action))
        return;
    settings_change(&app->settings, choice, 1);
    keep_settings(app);
}

/* The game is told what is held, but for what a menu took and has not been let go. */
static void pass_on_controls(App *app, bool was_in_game)
{
    Session *session = shown_session(app);
    app->swallowed &= app->devices.held;
    if (app->depth || !was_in_game)
        app->swallowed = app->devices.held;
    if (!session)
        return;
    const Actions held = app->devices.held & ~app->swallowed;
    const Wind forward = has_action(held, ACTION_FORWARD) ? WIND_FORWARD : WIND_NONE;
    session->preferences = settings_preferences(&app->settings);
    session->preferences.overlay = app->live_reload.overlay;
    session_hold(session, (Input)held);
    session_wind(session, has_action(held, ACTION_REWIND) ? WIND_BACK : forward);
}

static void act(App *app, Actions pressed)
{
    if (pressed & MENU_DIRECTIONS)
        app->repeat_at = app->now + REPEAT_DELAY;
    if (!app->depth || !press_of(pressed)) {
        change_by_key(app, pressed, ACTION_FULL_SCREEN, CHOICE_FULL_SCREEN);
        change_by_key(app, pressed, ACTION_LOOK, CHOICE_LOOK);
    }
    if (!app->depth) {
        game_act(app, pressed);
    } else if (press_of(pressed)) {
        app->notice_ends = 0;
        press_screen(app, press_of(pressed));
    }
}

/* A maker looks at the game from the editor, so there it goes on. */
static bool takes_player_away(const App *app, const SDL_Event *event)
{
    return (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
            !app->plan->watched_path) ||
           devices_unplugs_one_in_use(&app->devices, event);
}

void app_notice(App *app, const SDL_Event *event)
{
    const bool in_game = !app->depth;
    if (in_game && takes_player_away(app, event))
        game_pause(app, true);
    const Actions before = app->devices.held;
    const Actions pressed = devices_notice(&app->devices, &app->settings.bindings, event);
    app->leaving |= event->type == SDL_QUIT;
    app->stale |= event->type == SDL_WINDOWEVENT || event->type == SDL_DROPFILE ||
                  event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED ||
                  app->devices.struck || app->devices.held != before;
    const bool typed = type_mark_name(app, event);
    if (event->type == SDL_DROPFILE)
        take_dropped_file(app, event->drop.file);
    else if (app->rebinding && app->devices.struck)
        finish_rebinding(app);
    else if (pressed && !app->rebinding && !typed)
        act(app, pressed);
    else if (app->depth && !app->rebinding)
        notice_mouse(app, event);
    pass_on_controls(app, in_game);
}

static void repeat_presses(App *app)
{
    const Press press = press_of(app->devices.held & MENU_DIRECTIONS);
    if (!app->depth || app->rebinding || !press || app->now < app->repeat_at)
        return;
    app->repeat_at = app->now + REPEAT_GAP;
    press_screen(app, press);
}

const Samples *app_run(App *app, uint64_t tstates)
{
    app->stale |= app->now < app->notice_ends && app->now + tstates >= app->notice_ends;
    app->now += tstates;
    repeat_presses(app);
    const Actions held_long = devices_wait(&app->devices, &app->settings.bindings, tstates);
    if (held_long && !app->depth) {
        act(app, held_long);
        app->stale = true;
    }
    search_on(app);
    if (app->plan->watched_path)
        live_reload_follow(app);
    Session *session = shown_session(app);
    if (session) {
        pass_on_controls(app, true);
        app->stale |= !app->depth && (session->phase != PHASE_PAUSED || session->wind != WIND_NONE);
        playing_run(app, tstates);
    }
    if (app->camera.film && !app->depth && !camera_film(&app->camera, session, tstates))
        end_film(app);
    follow_saving(app, tstates);
    return session ? &session->show.samples : NULL;
}

WindowRequest app_window_request(const App *app)
{
    const Session *session = shown_session(app);
    return (WindowRequest){.title = session ? world_about(session->world)->title : NULL,
                           .in_game = !app->depth,
                           .typing = is_naming_mark(app),
                           .full_screen = app->settings.values[CHOICE_FULL_SCREEN],
                           .scale = (int32_t)app->settings.values[CHOICE_WINDOW],
                           .leaving = app->leaving};
}

bool app_is_stale(const App *app)
{
    return app->stale;
}

void app_paint(App *app, const Surface *page)
{
    if (app->depth)
        app->layers[app->depth - 1].screen(app, page, PRESS_NONE);
    else
        game_paint(app, page);
    if (app->now < app->notice_ends)
        paint_banner(page, app->notice.text, app->notice_is_trouble ? COLOUR_TROUBLE : COLOUR_TEXT);
    app->stale = false;
}
