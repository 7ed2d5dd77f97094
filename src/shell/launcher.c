/* The first screen: the chosen game and what can be done with it, over a row of them all. */

#include "shell/widgets.h"

enum { CARDS_IN_VIEW = 4, CARD_STRIDE = 77, CARDS_TOP = 139, COLUMN = 150, ROWS_TOP = 64 };

static const char OWN_TAPE[] = "Your own tape";

/* A saved game goes on in its own world, so a mistake in the folder need not stop it. */
bool launch(App *app, ListedGame *game, bool for_new_game)
{
    Error error;
    if (!listed_game_reload(game, &error)) {
        app_complain(app, error.text);
        if (for_new_game)
            return false;
    }
    const World *world = listed_game_world(game, &app->saves, &error);
    const StartOptions options = {.seed = app->plan->options.seed + app->now};
    if (!world || !playing_open(app, world, game->origin, &options, &error)) {
        app_complain(app, error.text);
        return false;
    }
    open_game_menu(app);
    return true;
}

static void paint_masthead(const Surface *page)
{
    paint_all(page, COLOUR_PAGE);
    page_plate(page, (Box){MARGIN + 4, 7, 13, 10}, COLOUR_RAISED);
    page_plate(page, (Box){MARGIN - 1, 10, 15, 12}, COLOUR_PAGE);
    page_plate(page, (Box){MARGIN, 11, 13, 10}, COLOUR_ACCENT);
    const int32_t left = MARGIN + 22 + text_width("Flipscreen") + MARGIN / 2;
    page_text(page, MARGIN + 22, 12, "Flipscreen", COLOUR_TEXT);
    char offer[sizeof(Phrase) + 32];
    (void)snprintf(offer, sizeof offer, "Own %s? Drop it here.",
                   list_titles(known_originals().list).text);
    const bool fits = text_width(offer) <= PAGE_RIGHT - left;
    page_line(page, (Box){left, 12, PAGE_RIGHT - left, LINE}, ALIGN_RIGHT,
              fits ? offer : "Own one of the originals? Drop its file here.", COLOUR_DIM);
}

/* In units of a 32nd of the box's width. */
static void paint_cassette(const Surface *page, Box at, uint32_t frame)
{
    static const struct {
        Box box;
        uint32_t colour;
    } PARTS[] = {
        {{4, 4, 24, 16}, COLOUR_RAISED}, {{6, 6, 20, 10}, COLOUR_DIM},
        {{6, 7, 20, 1}, COLOUR_ACCENT},  {{9, 10, 14, 4}, COLOUR_PAGE},
        {{10, 11, 2, 2}, COLOUR_TEXT},   {{20, 11, 2, 2}, COLOUR_TEXT},
        {{14, 11, 4, 2}, COLOUR_RAISED}, {{10, 18, 12, 2}, COLOUR_PAGE},
    };
    const int32_t unit = at.width / 32;
    page_plate(page, grown(at, 1), frame);
    page_box(page, at, COLOUR_PANEL);
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        const Box part = PARTS[i].box;
        page_plate(page,
                   (Box){at.x + part.x * unit, at.y + part.y * unit, part.width * unit,
                         part.height * unit},
                   PARTS[i].colour);
    }
}

static ListedGame *game_at(const App *app, int32_t place)
{
    return place < app->game_list.count ? app->game_list.games[place] : NULL;
}

static const char *title_of(const ListedGame *game)
{
    return game ? game->owner.title : OWN_TAPE;
}

static void paint_picture(App *app, const Surface *page, ListedGame *game, Box at, uint32_t frame)
{
    if (!page->pixels)
        return;
    const SaveEntry *latest = game ? latest_save(&app->saves, &game->owner, false) : NULL;
    const Preview *preview =
        latest ? preview_of(&app->previews, &app->saves.store, latest, game->source.world) : NULL;
    const Keyframe *sample = game && !preview ? listed_game_sample(game, &app->saves) : NULL;
    if (preview)
        paint_still(app, page, at, &preview->game, &preview->place.canvas, frame);
    else if (sample)
        paint_still(app, page, at, &sample->game, &sample->canvas, frame);
    else
        paint_cassette(page, at, frame);
}

/* A click on the chosen game's card takes its first row. */
static void click_card(App *app, int32_t place, Box at)
{
    MenuCursor *cursor = top_cursor(app);
    if (!cursor->pointer.clicked || !points_at(&cursor->pointer, at))
        return;
    cursor->pointer.on_target = place == app->chosen;
    cursor->row = 0;
    app->chosen = place;
}

static void show_cards(App *app, const Surface *page)
{
    const int32_t count = app->game_list.count + 1;
    const int32_t first = larger(smaller(app->chosen - 2, count - CARDS_IN_VIEW), 0);
    for (int32_t place = first; place < smaller(count, first + CARDS_IN_VIEW); place++) {
        const bool chosen = place == app->chosen;
        const Box at = picture_box(MARGIN + 1 + (place - first) * CARD_STRIDE, CARDS_TOP, 4);
        click_card(app, place, at);
        paint_picture(app, page, game_at(app, place), at, chosen ? COLOUR_ACCENT : COLOUR_RAISED);
        page_line(page, (Box){at.x - 5, at.y + at.height + 4, at.width + 10, LINE}, ALIGN_MIDDLE,
                  title_of(game_at(app, place)), chosen ? COLOUR_ACCENT : COLOUR_DIM);
    }
    if (first)
        page_text(page, 5, CARDS_TOP + 20, SIGN_BACK, COLOUR_DIM);
    if (first + CARDS_IN_VIEW < count)
        page_text(page, PAGE_WIDTH - 7, CARDS_TOP + 20, SIGN_ON, COLOUR_DIM);
}

static void list_game(App *app, Menu *menu, ListedGame *game)
{
    char time[NAME_SIZE] = "";
    const SaveEntry *latest = latest_save(&app->saves, &game->owner, false);
    const bool saved = latest != NULL;
    if (saved)
        name_place(app, time, latest, game->source.world);
    const bool at_once = menu_item(menu, saved ? "Continue" : "Play", time, "");
    const bool afresh = menu_item(menu, saved ? "New game" : "Start options", "", "");
    const bool load = saved && menu_item(menu, "Saved games", "", "");
    if (!(at_once || afresh || load) || !launch(app, game, afresh || !saved))
        return;
    if (load)
        open_saves(app);
    else if (afresh)
        offer_new_game(app);
    else if (saved)
        playing_continue(app, false);
    else
        playing_start(app);
}

static void launcher_screen(App *app, const Surface *page, Press press)
{
    MenuCursor *cursor = top_cursor(app);
    if (sideways(press)) {
        app->chosen = moved_round(app->chosen, sideways(press), app->game_list.count + 1);
        cursor->row = 0;
    }
    ListedGame *game = game_at(app, app->chosen);
    Box column = {COLUMN + 5, BODY_TOP, PAGE_RIGHT - COLUMN - 5, 4 * LINE};
    Box rows = {COLUMN, ROWS_TOP, PAGE_RIGHT - COLUMN, 5 * ROW_HEIGHT};
    paint_masthead(page);
    paint_picture(app, page, game, picture_box(MARGIN + 1, BODY_TOP, 2), COLOUR_RAISED);
    show_cards(app, page);
    page_heading(page, column, title_of(game), COLOUR_TEXT);
    column.y += 20;
    if (game) {
        Error told_on_playing;
        const World *world = listed_game_world(game, &app->saves, &told_on_playing);
        page_line(page, column, ALIGN_LEFT, world ? world_about(world)->author : "", COLOUR_DIM);
    } else {
        char help[sizeof(Phrase) + 80];
        (void)snprintf(help, sizeof help,
                       "Drop a tape or snapshot of %s on this window, or have it found.",
                       list_titles(known_originals().list).text);
        page_paragraph(page, column, help, COLOUR_DIM);
        rows.y += 2 * ROW_HEIGHT;
    }
    paint_prompts(
        app, page, "",
        PROMPTS({MENU_LEFT, 2, app->game_list.count ? "Game" : NULL}, {MENU_CHOOSE, 1, "Choose"}));

    Menu menu = menu_begin(page, press, cursor, rows);
    if (game)
        list_game(app, &menu, game);
    else if (menu_item(&menu, "Find my games", "", ""))
        open_finder(app);
    if (shown_session(app))
        return;
    if (menu_item(&menu, "Settings", "", ""))
        push_screen(app, settings_screen);
    if (menu_item(&menu, "Quit", "", ""))
        ask_to_quit(app);
    menu_end(&menu);
    if (press == PRESS_BACK)
        cursor->row = cursor->rows - 1;
}

/* The game that was played last is the one most likely to be wanted. */
static int32_t last_played(const App *app)
{
    const SaveList *list = &app->saves.list;
    for (size_t i = 0; i < list->count; i++)
        if (!list->entries[i].deleted_at)
            return larger(game_list_find_owner(&app->game_list, &list->entries[i]), 0);
    return 0;
}

void fill_game_list(App *app)
{
    Error error;
    list_saves(app);
    if (!game_list_fill(&app->game_list, &app->saves, &error))
        app_complain(app, error.text);
}

void open_launcher(App *app)
{
    const uint64_t left = app->playing.game ? app->playing.owner.source : 0;
    playing_close(app);
    finish_saving(app);
    fill_game_list(app);
    app->chosen = last_played(app);
    for (int32_t place = 0; left && place < app->game_list.count; place++)
        if (app->game_list.games[place]->owner.source == left)
            app->chosen = place;
    close_screens(app);
    push_screen(app, launcher_screen);
}
