/* The menus over an open game: before it starts, in a pause, and after its end. */
#include <stdio.h>

#include "shell/widgets.h"

static const char *const ASSIST_HELP[ASSISTS] = {
    "A death costs no life. The game is marked for good as assisted.",
    "The clock is wound back, and stays so. The game is marked for good as assisted.",
    "Only harm drains your strength. The game is marked for good as assisted.",
};

static const char RETRY_HELP[] = "Goes back to where you came in, with all as it was then.";

static const char *goal_of(const App *app)
{
    return world_about(shown_session(app)->world)->goal;
}

/* The rows that both menus end with, and the rest of the page. */
static void end_game_menu(App *app, Menu *menu)
{
    const bool making = app->watched_path != NULL;
    const bool manual =
        menu_item(menu, "Manual", "", "The goal, your controls, and all that you have met.");
    const bool controls = menu_item(menu, "Controls", "", "");
    const bool settings = menu_item(menu, "Settings", "", "");
    const bool launcher = app->plan->loader && !making && menu_item(menu, "All games", "", "");
    list_opening(app, menu);
    list_leaving(app, menu);
    menu_end(menu);
    paint_side(app, menu->page, *menu->help ? menu->help : goal_of(app));
    paint_prompts(app, menu->page,
                  PROMPTS(choose_prompt(menu->page),
                          {ACTION_REWIND, 1, can_rewind_from_menu(app) ? "Rewind" : NULL},
                          BACK_PROMPT));
    if (manual)
        open_manual(app);
    if (controls || settings)
        push_screen(app, controls ? controls_screen : settings_screen);
    if (launcher)
        app->plan->loader->open_launcher(app);
}

static void list_saved_games(App *app, Menu *menu)
{
    if (!app->watched_path &&
        menu_item(menu, "Saved games", "", "Every game, branch and save of this world."))
        open_saves(app);
    if (app->unsaved && menu_item(menu, "Save elsewhere", "", "The game could not be saved."))
        push_screen(app, unsaved_screen);
}

static const SaveEntry *game_to_continue(const App *app)
{
    return app->watched_path ? NULL : latest_save(&app->saves, &app->playing.owner, false);
}

static void list_assists(Session *session, Menu *menu)
{
    for (uint32_t bit = 0; bit < ASSISTS; bit++) {
        const uint8_t assists = session_assists(session);
        if (has_bit(&session->world->rules->assists, bit) &&
            menu_choice(menu, ASSIST_LABELS[bit], has_bit(&assists, bit) ? "on" : "off",
                        ASSIST_HELP[bit]))
            session_switch_assists(session, (uint8_t)(assists ^ 1U << bit));
    }
}

static void list_start_options(Session *session, Menu *menu)
{
    if (session_hero(session)) {
        const int32_t by = menu_choice(menu, "Hero", session_hero(session), "");
        if (by)
            session_choose_hero(session, by);
    }
    list_assists(session, menu);
}

static void assists_screen(App *app, ShellPage *page, Press press)
{
    paint_frame(page, "Assists", "");
    Menu menu = menu_begin(page, press, top_cursor(app), page->layout.list);
    list_assists(shown_session(app), &menu);
    menu_end(&menu);
    paint_side(app, page, menu.help);
    paint_prompts(app, page, PROMPTS({MENU_CHOOSE, 1, unless_touch(page, "Switch")}, BACK_PROMPT));
    if (press == PRESS_BACK)
        pop_screen(app);
}

/* Choosing a row may put another screen's cursor in this one's place. */
static Menu begin_game_menu(App *app, ShellPage *page, Press press, MenuCursor *spare)
{
    *spare = *top_cursor(app);
    return menu_begin(page, press, press == PRESS_CHOOSE ? spare : top_cursor(app),
                      page->layout.list);
}

static void list_racing(App *app, Menu *menu)
{
    char time[NAME_SIZE];
    name_time(time, app->playing.best);
    if (app->playing.best &&
        menu_item(menu, "Race my best", time,
                  "A new game beside the ghost of your quickest win without help."))
        race_best(app, app->playing.owner.world_id);
    const BestTime earlier = app->playing.earlier_best;
    name_time(time, earlier.time);
    if (earlier.time && menu_item(menu, "Race my old best", time,
                                  "The same in this world as it was before it was revised."))
        race_best(app, earlier.world_id);
}

static void title_screen(App *app, ShellPage *page, Press press)
{
    const SaveEntry *latest = game_to_continue(app);
    char time[NAME_SIZE] = "";
    if (latest)
        name_place(app, time, latest, app->playing.game->plan.world);
    paint_frame(page, world_about(shown_session(app)->world)->title, "");
    MenuCursor spare;
    Menu menu = begin_game_menu(app, page, press, &spare);
    if (latest && menu_item(&menu, "Continue", time, ""))
        playing_continue(app, false);
    if (menu_item(&menu, "Start a new game", "", latest ? "Your other games are kept." : ""))
        playing_start(app);
    list_start_options(shown_session(app), &menu);
    list_racing(app, &menu);
    Error error;
    if (app->plan->showcase && menu_item(&menu, "Watch", "", "A game that its maker recorded.") &&
        !playing_watch(app, app->plan->showcase, &error))
        app_complain(app, error.text);
    list_saved_games(app, &menu);
    if (press == PRESS_BACK)
        pop_screen(app);
    end_game_menu(app, &menu);
}

void offer_new_game(App *app)
{
    playing_show_title(app);
    close_screens(app);
}

static void play_on(App *app)
{
    close_screens(app);
    game_pause(app, false);
}

static void list_watching_again(App *app, Menu *menu)
{
    Error error;
    if (menu_item(menu, "Watch it again", "",
                  "Plays this game from its first step, and leaves it as it is. You can take over "
                  "at any point.") &&
        !playing_watch(app, NULL, &error))
        app_complain(app, error.text);
}

static void list_in_watching(App *app, Menu *menu)
{
    OpenGame *game = app->playing.game;
    const bool has_game = game->own->phase != PHASE_TITLE;
    if (!timeline_is_at_end(&game->watched->timeline) && menu_item(menu, "Watch on", "", ""))
        play_on(app);
    if (menu_item(menu, has_game ? "Back to my game" : "Stop watching", "", "")) {
        open_game_stop_watching(game);
        close_screens(app);
        if (!has_game)
            open_game_menu(app);
    }
    if (menu_item(menu, "Take over", "", "Plays on from here, as another game.")) {
        playing_take_over(app);
        close_screens(app);
    }
    if (menu_item(menu, "Map", "", ""))
        open_map(app);
    const Session *watched = game->watched; /* NULL if a row above has been chosen */
    if (watched && !watched->timeline.resumed &&
        menu_item(menu, "Race its ghost", "", "Starts a new game as this one started."))
        start_race(app, &watched->timeline.recording);
    list_saved_games(app, menu);
}

static void list_in_play(App *app, Menu *menu)
{
    Session *session = shown_session(app);
    const Timeline *timeline = &session->timeline;
    char length[NAME_SIZE];
    name_time(length, timeline_length(timeline));
    if (menu_item(menu, "Play on", "", ""))
        play_on(app);
    if (!timeline_is_at_end(timeline) &&
        menu_item(menu, "Go to the furthest", length, "Takes back the rewinding.")) {
        session_go_to(session, timeline->recording.steps);
        close_screens(app);
    }
    if (!session_status(session).starting && menu_item(menu, "Retry this room", "", RETRY_HELP))
        retry_room(app);
    if (can_hint(session) &&
        menu_item(menu, "Hint", "",
                  "Where to go next, and then how. The game is marked for good as helped."))
        ask_for_hint(app);
    if (menu_item(menu, "Map", "", ""))
        open_map(app);
    if (menu_item(menu, "Assists", session_assists(session) & ASSIST_ALL ? "on" : "",
                  "Endless lives and the like, from here on."))
        push_screen(app, assists_screen);
    if (app->watched_path)
        return;
    if (menu_item(menu, "Save", "",
                  "Marks this place, to come back to. The game also saves itself as you play."))
        open_marking(app);
    list_saved_games(app, menu);
    list_watching_again(app, menu);
}

static void paint_game_frame(const App *app, ShellPage *page, const char *heading)
{
    const Session *session = shown_session(app);
    const uint8_t assists =
        session->phase == PHASE_TITLE ? session->timeline.game.assists : session_assists(session);
    char time[NAME_SIZE];
    char note[4 * NAME_SIZE];
    name_time(time, session->timeline.time);
    (void)snprintf(note, sizeof note, "%s%s%s",
                   assists & ~ASSIST_HINTED ? "Assisted " SIGN_DOT " " : "",
                   assists & ASSIST_HINTED ? "Hints " SIGN_DOT " " : "", time);
    paint_frame(page, heading, note);
}

static void pause_screen(App *app, ShellPage *page, Press press)
{
    paint_game_frame(app, page, world_about(shown_session(app)->world)->title);
    MenuCursor spare;
    Menu menu = begin_game_menu(app, page, press, &spare);
    if (shown_session(app)->watching)
        list_in_watching(app, &menu);
    else
        list_in_play(app, &menu);
    if (!app->watched_path && menu_item(&menu, "New game", "", "This one is kept."))
        offer_new_game(app);
    if (press == PRESS_BACK)
        leave_screen(app);
    end_game_menu(app, &menu);
}

static void ending_screen(App *app, ShellPage *page, Press press)
{
    Session *session = shown_session(app);
    const bool lost = session_status(session).outcome == OUTCOME_LOST;
    paint_game_frame(app, page, lost ? "Game over" : "You have won");
    MenuCursor spare;
    Menu menu = begin_game_menu(app, page, press, &spare);
    if (lost && menu_item(&menu, "Go back", "",
                          "To a few seconds before the end. From there you can rewind further.")) {
        session_go_before_ending(session);
        close_screens(app);
    }
    if (lost && menu_item(&menu, "Retry this room", "", RETRY_HELP))
        retry_room(app);
    if (menu_item(&menu, "New game", "", "This one is kept."))
        offer_new_game(app);
    list_racing(app, &menu);
    list_saved_games(app, &menu);
    list_watching_again(app, &menu);
    if (press == PRESS_BACK)
        close_screens(app);
    end_game_menu(app, &menu);
}

bool can_rewind_from_menu(const App *app)
{
    return top_screen(app) == pause_screen || top_screen(app) == ending_screen;
}

void open_ending(App *app)
{
    close_screens(app);
    push_screen(app, ending_screen);
}

void open_game_menu(App *app)
{
    close_screens(app);
    if (shown_session(app)->phase != PHASE_TITLE) {
        open_over_game(app, pause_screen);
        return;
    }
    list_saves(app);
    push_screen(app, title_screen);
}
