/* The map of the rooms visited, a floor at a time. */
#include "shell/widgets.h"

static void map_screen(App *app, ShellPage *page, Press press)
{
    const Game *game = &shown_session(app)->timeline.game;
    if (press == PRESS_UP || press == PRESS_DOWN)
        app->floor = map_room_on_next_floor(&app->map, game, app->floor);
    if (is_painted(page))
        paint_player_map(&app->map, game, app->floor, &page->surface);
    const bool floors = map_room_on_next_floor(&app->map, game, app->floor) != app->floor;
    paint_prompts(app, page, PROMPTS({MENU_UP, 2, floors ? "Floor" : NULL}, BACK_PROMPT));
    if (press != PRESS_BACK && press != PRESS_CHOOSE)
        return;
    pop_screen(app);
    if (!app->depth)
        game_pause(app, false);
}

void open_map(App *app)
{
    const Session *session = shown_session(app);
    Error error;
    if (!map_open(&app->map, session->world, &error)) {
        app_complain(app, error.text);
        return;
    }
    game_pause(app, true);
    app->floor = session_status(session).room;
    push_screen(app, map_screen);
}
