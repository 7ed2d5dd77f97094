/* The map of the rooms visited, a floor at a time. Pointing at a room gives its title. */
#include "atlas/room_title.h"
#include "shell/widgets.h"

/* All above the prompts. A finger's display is small, so its letters are larger. */
static Surface map_surface(const ShellPage *page)
{
    const PageLayout *layout = &page->layout;
    return (Surface){page->surface.pixels, page->surface.stride, layout->width * layout->scale,
                     layout->strip.y * layout->scale,
                     .scale = layout->touch ? layout->scale * 3 / 2 : layout->scale};
}

static uint32_t room_after(App *app, const ShellPage *page, Press press)
{
    const Game *game = &shown_session(app)->timeline.game;
    const Surface surface = map_surface(page);
    const float scale = (float)page->layout.scale;
    if (press == PRESS_PICK)
        return map_room_at(&app->map, game, app->map_room, &surface,
                           (Dot){(float)app->pointers.x * scale, (float)app->pointers.y * scale});
    if (press == PRESS_CHOOSE)
        return map_room_on_next_floor(&app->map, game, app->map_room);
    return map_room_towards(&app->map, game, app->map_room, sideways(press),
                            (press == PRESS_DOWN) - (press == PRESS_UP));
}

static void map_screen(App *app, ShellPage *page, Press press)
{
    const Game *game = &shown_session(app)->timeline.game;
    const Surface surface = game_surface(app, map_surface(page));
    app->map_room = room_after(app, page, press);
    if (is_painted(page)) {
        paint_all(&page->surface, 0);
        paint_player_map(&app->map, game, app->map_room, &surface);
    }
    char count[MAP_COUNT_SIZE];
    count_visited(&app->map, game, app->map.layout.lots[app->map_room].floor, count);
    note_words(page, room_title(game->world, app->map_room).text);
    note_words(page, count);
    add_target(page, (Box){0, 0, page->layout.width, page->layout.strip.y},
               room_title(game->world, app->map_room).text, (TargetEffect){.press = PRESS_PICK});
    const bool floors = map_room_on_next_floor(&app->map, game, app->map_room) != app->map_room;
    paint_prompts(app, page,
                  PROMPTS({MENU_LEFT, 4, "Room"}, {MENU_CHOOSE, 1, floors ? "Next floor" : NULL},
                          BACK_PROMPT));
    if (press == PRESS_BACK || (press == PRESS_CHOOSE && !floors))
        leave_screen(app);
}

bool ready_map(App *app, Error *error)
{
    const Session *session = shown_session(app);
    if (app->map.world_id != session->world->id && !map_open(&app->map, session->world, error))
        return false;
    app->map.route = app->hinting.route;
    app->map.route_length = session->watching ? 0 : app->hinting.route_length;
    return true;
}

void open_map(App *app)
{
    Error error;
    if (!ready_map(app, &error)) {
        app_complain(app, error.text);
        return;
    }
    app->map_room = session_status(shown_session(app)).room;
    open_over_game(app, map_screen);
}
