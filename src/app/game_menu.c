/* The menus over an open game: before it starts, in a pause, and the map. */
#include <stdio.h>

#include "app/fittings.h"

static const char *const ASSIST_HELP[ASSISTS] = {
    "A death costs no life. Saves and recordings are marked.",
    "Time never runs out. Saves and recordings are marked.",
    "Only harm drains your strength. Saves and recordings are marked.",
};

static const char *goal_of(const App *app)
{
    return world_about(app->sitting.session->world)->goal;
}

/* The rows that both menus end with, and the rest of the page. */
static void end_game_menu(App *app, Menu *menu)
{
    const bool making = app->plan->watched_path != NULL;
    const bool controls = menu_item(menu, "Controls", "", "");
    const bool settings = menu_item(menu, "Settings", "", "");
    const bool launcher = !making && menu_item(menu, "All games", "", "");
    app->leaving |= menu_item(menu, "Quit", "", "");
    menu_end(menu);
    paint_side(app, menu->page, *menu->help ? menu->help : goal_of(app));
    paint_prompts(app, menu->page, "", PROMPTS({MENU_CHOOSE, 1, "Choose"}, {MENU_BACK, 1, "Back"}));
    if (controls || settings)
        push_screen(app, controls ? controls_screen : settings_screen);
    if (launcher)
        open_launcher(app);
}

static void list_start_options(Session *session, Menu *menu)
{
    if (session_hero(session)) {
        const int32_t by = menu_choice(menu, "Hero", session_hero(session), "");
        if (by)
            session_choose_hero(session, by);
    }
    for (uint32_t bit = 0; bit < ASSISTS; bit++) {
        uint8_t *assists = &session->options.assists;
        if (has_bit(&session->world->rules->assists, bit) &&
            menu_choice(menu, ASSIST_LABELS[bit], has_bit(assists, bit) ? "on" : "off",
                        ASSIST_HELP[bit]))
            put_bit(assists, bit, !has_bit(assists, bit));
    }
}

static void title_screen(App *app, const Surface *page, Press press)
{
    char time[NAME_SIZE];
    name_time(time, app->latest.save.last.time);
    paint_frame(page, world_about(app->sitting.session->world)->title, "");
    Menu menu = menu_begin(page, press, top_cursor(app), LIST_BOX);
    if (app->latest.filled && menu_item(&menu, "Continue", time, ""))
        sitting_load(app, &app->latest, app->latest_number);
    if (menu_item(&menu, "Start a new game", "", ""))
        sitting_start(app);
    list_start_options(app->sitting.session, &menu);
    if (!app->plan->watched_path && menu_item(&menu, "Load", "", ""))
        open_saves(app, false);
    if (press == PRESS_BACK)
        pop_screen(app);
    end_game_menu(app, &menu);
}

static void play_on(App *app)
{
    close_screens(app);
    game_pause(app, false);
}

static void list_saving(App *app, Menu *menu)
{
    if (menu_item(menu, "Save", "",
                  "The game also saves itself in each new room, and on quitting."))
        open_saves(app, true);
    if (menu_item(menu, "Load", "", ""))
        open_saves(app, false);
    if (menu_item(menu, "Watch it again", "",
                  "Plays this game from its first step. You can take over at any point.")) {
        sitting_autosave(app);
        session_watch_again(app->sitting.session);
        close_screens(app);
    }
    if (menu_item(menu, "New game", "", "")) {
        sitting_show_title(app);
        open_game_menu(app);
        top_cursor(app)->row = app->latest.filled;
    }
}

static void pause_screen(App *app, const Surface *page, Press press)
{
    Session *session = app->sitting.session;
    char time[NAME_SIZE];
    char assists[2 * NAME_SIZE];
    char note[4 * NAME_SIZE];
    name_time(time, session->timeline.time);
    name_assists(assists, session->timeline.game.assists);
    (void)snprintf(note, sizeof note, "%s%s%s", assists, *assists ? " " SIGN_DOT " " : "", time);
    paint_frame(page, world_about(session->world)->title, note);

    /* Choosing a row may put another cursor in this one's place. */
    Cursor cursor = *top_cursor(app);
    Menu menu =
        menu_begin(page, press, press == PRESS_CHOOSE ? &cursor : top_cursor(app), LIST_BOX);
    if (menu_item(&menu, session->watching ? "Watch on" : "Play on", "", "") || press == PRESS_BACK)
        play_on(app);
    if (session->watching && menu_item(&menu, "Take over", "", "")) {
        session_take_over(session);
        close_screens(app);
    }
    if (menu_item(&menu, "Map", "", ""))
        open_map(app);
    if (!app->plan->watched_path)
        list_saving(app, &menu);
    end_game_menu(app, &menu);
}

void open_game_menu(App *app)
{
    const Sitting *sitting = &app->sitting;
    close_screens(app);
    if (sitting->session->phase != PHASE_TITLE) {
        game_pause(app, true);
        push_screen(app, pause_screen);
        return;
    }
    char name[SAVES_NAME_SIZE];
    saves_name(sitting->home, name);
    if (!app->plan->watched_path)
        app->latest_number = slot_open_latest(&app->latest, name, sitting->home);
    if (*app->latest.trouble.text)
        app_complain(app, app->latest.trouble.text);
    push_screen(app, title_screen);
}

static void map_screen(App *app, const Surface *page, Press press)
{
    const Game *game = &app->sitting.session->timeline.game;
    if (press == PRESS_UP || press == PRESS_DOWN)
        app->floor = map_next_floor(&app->map, game, app->floor, press == PRESS_UP ? 1 : -1);
    if (page->pixels)
        paint_player_map(&app->map, game, app->floor, page);
    const bool floors = map_next_floor(&app->map, game, app->floor, 1) !=
                        map_next_floor(&app->map, game, app->floor, -1);
    paint_prompts(app, page, "",
                  PROMPTS({MENU_UP, 2, floors ? "Floor" : NULL}, {MENU_BACK, 1, "Back"}));
    if (press != PRESS_BACK && press != PRESS_CHOOSE)
        return;
    pop_screen(app);
    if (!app->depth)
        game_pause(app, false);
}

void open_map(App *app)
{
    const Session *session = app->sitting.session;
    game_pause(app, true);
    map_open(&app->map, session->world);
    app->floor = map_current_floor(&app->map, &session->timeline.game);
    push_screen(app, map_screen);
}
