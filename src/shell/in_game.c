/* While the game has the window: its keys, and what is written over it. */
#include "atlas/room_title.h"
#include "shell/touch_controls.h"
#include "shell/widgets.h"

void game_pause(App *app, bool paused)
{
    Session *session = shown_session(app);
    if (paused != (session->phase == PHASE_PAUSED))
        session_toggle_pause(session);
}

void open_over_game(App *app, Screen *screen)
{
    if (!app->depth)
        app->playing.was_running = shown_session(app)->phase == PHASE_PLAYING;
    game_pause(app, true);
    push_screen(app, screen);
}

void leave_screen(App *app)
{
    pop_screen(app);
    if (!app->depth && app->playing.was_running)
        game_pause(app, false);
}

void retry_room(App *app)
{
    session_retry_room(shown_session(app));
    close_screens(app);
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
        report_picture(app,
                       camera_shoot(&app->camera, app->host, session,
                                    game_surface(app, (Surface){0}), path, &error),
                       path, &error);
    if (!has_action(pressed, ACTION_GIF))
        return;
    if (app->camera.film)
        end_film(app);
    else if (!camera_begin_film(&app->camera, app->host, session, &error))
        app_complain(app, error.text);
}

static void act_in_watching(App *app, Actions pressed)
{
    Session *session = shown_session(app);
    const bool over = timeline_is_at_end(&session->timeline);
    if (has_action(pressed, ACTION_PAUSE)) {
        if (over)
            session_go_to(session, 0);
        game_pause(app, !over && session->phase == PHASE_PLAYING);
    } else if (has_action(pressed, MENU_LEFT) || has_action(pressed, MENU_RIGHT)) {
        seek_by_keys(app, pressed);
    } else if (has_action(pressed, MENU_CHOOSE)) {
        playing_take_over(app);
        game_pause(app, true);
        app->swallowed = app->devices.held;
        app_say(app, "The game is yours");
    } else if (pressed & INPUT_BUTTONS && over) {
        playing_take_over(app);
        game_pause(app, false);
    }
}

/* The press that only ends a wait is not the hero's: he would jump, or drop what he carries. */
static void go_on(App *app, Actions pressed)
{
    Session *session = shown_session(app);
    if (has_action(pressed, MENU_CHOOSE) && session_can_skip(session)) {
        session_skip(session);
        app->swallowed = app->devices.held;
    } else if (app->playing.goal == GOAL_WAITING && session->phase == PHASE_PAUSED) {
        session->phase = PHASE_PLAYING;
        app->swallowed = app->devices.held & (INPUT_FIRE | INPUT_TAKE);
    } else {
        game_pause(app, false);
    }
}

static void act_in_play(App *app, Actions pressed)
{
    Session *session = shown_session(app);
    if (has_action(pressed, ACTION_MAP))
        open_map(app);
    else if (session->watching)
        act_in_watching(app, pressed);
    else if (has_action(pressed, ACTION_PAUSE))
        session_toggle_pause(session);
    else if (has_action(pressed, ACTION_HINT) && can_hint(session))
        ask_for_hint(app);
    else if (has_action(pressed, ACTION_RETRY) && !session_status(session).starting)
        retry_room(app);
    else if (has_action(pressed, ACTION_QUICK_SAVE) && !app->watched_path)
        playing_mark(app, "Quick save");
    else if (has_action(pressed, MENU_CHOOSE) || pressed & INPUT_BUTTONS)
        go_on(app, pressed);
}

void game_act(App *app, Actions pressed)
{
    /* Whatever stops a hint that plays does nothing else, unless it takes the controls. */
    if (shown_session(app)->script_left) {
        game_pause(app, true);
        pressed &= INPUT_BUTTONS;
    }
    use_camera(app, pressed);
    if (app->watched_path)
        app->plan->loader->act(app, pressed);
    if (has_action(pressed, MENU_OPEN) && app->editor) {
        app->plan->editor->end_play(app);
    } else if (has_action(pressed, MENU_OPEN)) {
        open_game_menu(app);
    } else if (has_action(pressed, ACTION_QUICK_LOAD) && !app->watched_path) {
        playing_continue(app, true);
    } else if (shown_session(app)->phase != PHASE_TITLE) {
        act_in_play(app, pressed);
    } else if (has_action(pressed, MENU_CHOOSE) || has_action(pressed, ACTION_FIRE)) {
        playing_start(app);
        app->swallowed = app->devices.held;
    }
}

static void offer_heroes(ShellPage *page, const World *world)
{
    const Box game = page->layout.game;
    for (uint32_t hero = 0; world->rules->hero_cells && world_hero_name(world, hero); hero++) {
        const Cells cells = world->rules->hero_cells(world->data, hero);
        add_target(page,
                   (Box){game.x + 8 * cells.column, game.y + 8 * cells.row, 8 * cells.columns,
                         8 * cells.rows},
                   world_hero_name(world, hero),
                   (TargetEffect){.value = (int32_t)hero, .press = PRESS_PICK});
    }
}

static void take_pick(App *app, Session *session)
{
    if (session->phase != PHASE_TITLE)
        seek_along(session, app->pick.across);
    else
        session_choose_hero(session, app->pick.value - (int32_t)session->hero);
}

/* In a corner, where no room has anything. */
static void name_room(ShellPage *page, const Session *session)
{
    const RoomTitle title = room_title(session->world, session_status(session).room);
    const Box game = page->layout.game;
    const Box line = {game.x + 3, game.y - 4, smaller(text_width(title.text), game.width - 6),
                      LETTER_ROWS};
    page_plate(page, (Box){game.x, line.y - 2, line.width + 6, LETTER_ROWS + 3}, COLOUR_PANEL);
    page_line(page, line, ALIGN_LEFT, title.text, COLOUR_TEXT);
}

void game_screen(App *app, ShellPage *page, Press press)
{
    const GameOnScreen *playing = &app->playing;
    Session *session = shown_session(app);
    const bool racing = playing->race && !session->watching && session->phase != PHASE_TITLE;
    if (press == PRESS_PICK)
        take_pick(app, session);
    const Surface surface = game_surface(app, page->surface);
    if (is_painted(page))
        session_paint_with(session, racing ? race_ghost(playing->race) : NULL, &surface);
    if (playing->is_idle_show) {
        paint_game_prompts(app, page, "A recorded win. Press anything for the games.", NULL, 0);
        return;
    }
    paint_side_bars(app, page);
    paint_hint_mark(app, page);
    if (session->script_left)
        add_target(page, page->layout.game, "Stop", (TargetEffect){.actions = JUST(ACTION_PAUSE)});
    if (session->phase == PHASE_TITLE)
        offer_heroes(page, session->world);
    else if (page->layout.touch && !session->watching)
        paint_touch_controls(page, session, app->devices.held);
    prompt_in_game(app, page);
    const bool in_room = session->phase != PHASE_TITLE && session_status(session).in_play;
    if (in_room && playing->goal != GOAL_READ && !session->watching)
        paint_banner(page, world_about(session->world)->goal, COLOUR_TEXT);
    else if (*app->live_reload.mistake.text && app->now >= app->notice_ends)
        paint_banner(page, app->live_reload.mistake.text, COLOUR_TROUBLE);
    else if (in_room && !paint_speech(app, page, session) &&
             (playing->room_left || session->phase == PHASE_PAUSED))
        name_room(page, session);
}
