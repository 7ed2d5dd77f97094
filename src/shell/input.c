/* From a host's events to presses on the screen that shows, and to the game's controls. */
#include "shell/keyboard.h"
#include "shell/parts.h"

enum { REPEAT_DELAY = TSTATES_PER_SECOND * 2 / 5, REPEAT_GAP = TSTATES_PER_SECOND / 12 };

static const Actions MENU_DIRECTIONS =
    JUST(MENU_LEFT) | JUST(MENU_RIGHT) | JUST(MENU_UP) | JUST(MENU_DOWN);
static const Actions MAKERS_ACTIONS = JUST(BOUND_ACTIONS) - JUST(PLAYERS_ACTIONS);

/* Whichever key opens the map also closes it, and so does not delete. */
static Press press_of(Actions actions)
{
    static const struct {
        Action action;
        Press press;
    } PRESSES[] = {
        {MENU_LEFT, PRESS_LEFT},       {MENU_RIGHT, PRESS_RIGHT},
        {MENU_UP, PRESS_UP},           {MENU_DOWN, PRESS_DOWN},
        {MENU_PAGE_UP, PRESS_PAGE_UP}, {MENU_PAGE_DOWN, PRESS_PAGE_DOWN},
        {MENU_CHOOSE, PRESS_CHOOSE},   {MENU_BACK, PRESS_BACK},
        {MENU_OPEN, PRESS_BACK},       {ACTION_MAP, PRESS_BACK},
        {MENU_DELETE, PRESS_DELETE},   {MENU_EXPORT, PRESS_EXPORT},
    };
    for (size_t i = 0; i < COUNT(PRESSES); i++)
        if (has_action(actions, PRESSES[i].action))
            return PRESSES[i].press;
    return PRESS_NONE;
}

/* A list learns its length by being gone through, so that comes first. */
static void press_screen(App *app, Press press)
{
    go_through_screen(app, NULL, PRESS_NONE);
    go_through_screen(app, NULL, press);
    app->stale = true;
}

static void change_by_key(App *app, Actions pressed, Action action, ChoiceId choice)
{
    if (!has_action(pressed, action))
        return;
    settings_change(&app->settings, choice, 1);
    keep_settings(app);
}

void pass_on_controls(App *app, bool was_in_game)
{
    Session *session = shown_session(app);
    app->swallowed &= app->devices.held;
    if (app->depth || !was_in_game)
        app->swallowed = app->devices.held & ~(app->depth ? 0 : JUST(ACTION_REWIND));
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
    app->stale = true;
    if (!app->depth) {
        game_act(app, pressed);
    } else if (top_screen(app) == hint_screen) {
        hint_act(app, pressed);
    } else if (has_action(pressed, ACTION_REWIND) && can_rewind_from_menu(app)) {
        close_screens(app);
    } else if (press_of(pressed)) {
        app->notice_ends = 0;
        press_screen(app, press_of(pressed));
    }
}

static void follow_gesture(App *app, Gesture gesture)
{
    const TargetEffect *effect = &gesture.effect;
    if (app->rebinding) {
        app->rebinding = !effect->press && !effect->actions;
        app->stale |= !app->rebinding;
        return;
    }
    if (effect->is_row && top_cursor(app)->row != effect->value) {
        top_cursor(app)->row = effect->value;
        app->stale = true;
    }
    app->pick = (Pick){effect->value, gesture.across};
    if (effect->press && app->depth)
        app->notice_ends = 0;
    if (effect->press)
        press_screen(app, effect->press);
    else if (effect->actions)
        act(app, effect->actions);
}

static void notice_pointer(App *app, const Event *event)
{
    app->touching |= event->type == EVENT_FINGER;
    go_through_screen(app, NULL, PRESS_NONE);
    const Gesture gesture =
        pointers_notice(&app->pointers, &app->page, (uintptr_t)top_screen(app), app->now, event);
    app->devices.pointed = pointers_held(&app->pointers);
    follow_gesture(app, gesture);
}

/* A maker looks at the game from the editor, so there it goes on. */
static bool takes_player_away(const App *app, const Event *event)
{
    return (event->type == EVENT_FOCUS_LOST && !app->watched_path) ||
           devices_unplugs_one_in_use(&app->devices, event);
}

/* In a page's menus, Tab is the way to what else is on the page. */
static bool is_the_browsers(const App *app, const Event *event)
{
    return event->type == EVENT_KEY && event->key == KEY_TAB && event->down && app->host->is_page &&
           app->depth && !app->rebinding;
}

static bool has_a_use(const App *app, const Event *event)
{
    if (event->type != EVENT_KEY || event->key >= KEYS || app->rebinding)
        return true;
    const Code code = app->devices.keys[event->key];
    return code == ALT_ENTER ||
           actions_of(&app->settings.bindings, KEYBOARD, code) & ~MAKERS_ACTIONS;
}

static void notice_other(App *app, const Event *event)
{
    switch (event->type) {
    case EVENT_MOUSE:
    case EVENT_FINGER:
    case EVENT_FINGER_LOST:
        notice_pointer(app, event);
        break;
    case EVENT_RIGHT_CLICK:
    case EVENT_WHEEL: {
        const Press turn = event->value > 0 ? PRESS_DOWN : PRESS_UP;
        if (app->depth && !app->rebinding)
            press_screen(app, event->type == EVENT_WHEEL ? turn : PRESS_BACK);
        break;
    }
    case EVENT_DROP:
        take_dropped_file(app, event->text);
        break;
    case EVENT_FOCUS_LOST:
        app->pointers = (Pointers){0};
        app->devices.pointed = 0;
        if (app->host->is_page)
            finish_saving(app);
        break;
    case EVENT_FILES_CHANGED:
        if (!shown_session(app))
            app->plan->loader->refresh(app);
        else if (app->depth && !app->watched_path)
            list_saves(app);
        break;
    case EVENT_LEFT_FULL_SCREEN:
        app->settings.values[CHOICE_FULL_SCREEN] = false;
        keep_settings(app);
        break;
    case EVENT_QUIT:
        app->leaving = true;
        break;
    default:
        break;
    }
}

static bool is_use(const Event *event)
{
    return event->down || event->type == EVENT_WHEEL || event->type == EVENT_RIGHT_CLICK ||
           event->type == EVENT_DROP;
}

/* What ends the idle launcher's show does nothing else, but for a file that is dropped. */
static bool ends_idle_show(App *app, const Event *event)
{
    if (!app->playing.is_idle_show)
        return false;
    const Actions pressed = devices_notice(&app->devices, &app->settings.bindings, event);
    if (pressed || is_use(event))
        app->plan->loader->end_idle_show(app);
    if (event->type == EVENT_FINGER || event->type == EVENT_MOUSE)
        pointers_ignore(&app->pointers, event);
    app->repeat_at = UINT64_MAX;
    return event->type != EVENT_DROP && event->type != EVENT_QUIT;
}

bool app_notice(App *app, const Event *event)
{
    if (is_editing(app) && event->type != EVENT_QUIT)
        return app->plan->editor->notice(app, event);
    if (is_the_browsers(app, event))
        return false;
    if (ends_idle_show(app, event))
        return true;
    const bool in_game = !app->depth || top_screen(app) == hint_screen;
    if (in_game && takes_player_away(app, event))
        game_pause(app, true);
    notice_other(app, event);
    const Actions before = app->devices.held;
    const Actions pressed = devices_notice(&app->devices, &app->settings.bindings, event);
    const bool used = has_a_use(app, event);
    const bool typed = type_mark_name(app, event);
    const bool is_motion = event->type == EVENT_MOUSE || event->type == EVENT_PAD_AXIS;
    app->stale |= !is_motion || app->devices.struck || app->devices.held != before;
    /* A phone's own keyboard sends keys too. */
    if (pressed & ~app->devices.pointed && !typed && !app->rebinding && !is_naming_mark(app))
        app->touching = false;
    if (pressed || is_use(event) || event->type == EVENT_MOUSE)
        app->last_used = app->now;
    if (app->rebinding && app->devices.struck)
        finish_rebinding(app);
    else if ((pressed || (app->devices.struck && !app->depth)) && !app->rebinding && !typed)
        act(app, pressed);
    pass_on_controls(app, in_game);
    return used && !(typed && event->key != KEY_BACKSPACE);
}

void follow_held_controls(App *app, uint64_t tstates)
{
    const Press press = press_of(app->devices.held & MENU_DIRECTIONS);
    if (!app->rebinding && press && app->now >= app->repeat_at) {
        app->repeat_at = app->now + REPEAT_GAP;
        if (app->depth)
            press_screen(app, press);
        else
            seek_by_keys(app, app->devices.held & ~app->swallowed);
    }
    const Actions held_long = devices_wait(&app->devices, &app->settings.bindings, tstates);
    if (held_long && !app->depth)
        act(app, held_long);
}
