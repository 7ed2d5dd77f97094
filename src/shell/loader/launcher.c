/* The first screen: the chosen game and what can be done with it, over a row of them all. */
#include <stdio.h>
#include <string.h>

#include "shell/loader/loader.h"
#include "shell/widgets.h"

enum { CARD_STRIDE = 77, CARD_HEIGHT = 62, HEADING_HEIGHT = 32, PICTURE_GAP = 9 };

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
    if (!world || !playing_open(app, world, source_loading_screen(&game->source), game->origin,
                                &options, &error)) {
        app_complain(app, error.text);
        return false;
    }
    open_game_menu(app);
    return true;
}

static void paint_masthead(ShellPage *page)
{
    const int32_t right = right_of(page->layout.body);
    paint_all(&page->surface, COLOUR_PAGE);
    page_plate(page, (Box){MARGIN + 4, 7, 13, 10}, COLOUR_RAISED);
    page_plate(page, (Box){MARGIN - 1, 10, 15, 12}, COLOUR_PAGE);
    page_plate(page, (Box){MARGIN, 11, 13, 10}, COLOUR_ACCENT);
    const int32_t left = MARGIN + 22 + text_width("Flipscreen") + MARGIN / 2;
    page_text(page, MARGIN + 22, 12, "Flipscreen", COLOUR_TEXT);
    char offer[sizeof(Phrase) + 32];
    (void)snprintf(offer, sizeof offer, "Own %s? Drop it here.",
                   list_titles(known_originals().list).text);
    const char *offers[] = {offer, "Own one of the originals? Drop its file here."};
    if (!page->layout.touch)
        page_line(page, (Box){left, 12, right - left, LINE}, ALIGN_RIGHT,
                  offers[text_width(offer) > right - left], COLOUR_DIM);
}

static void paint_blank(ShellPage *page, Box at, uint32_t frame)
{
    page_plate(page, grown(at, 1), frame);
    page_box(page, at, COLOUR_PANEL);
}

/* In units of a 32nd of the box's width. */
static void paint_cassette(ShellPage *page, Box at, uint32_t frame)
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
    paint_blank(page, at, frame);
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

/* A card has room only for a sign. The game's own folder goes without saying. */
static void paint_mistake(ShellPage *page, const ListedGame *game, Box at, uint32_t frame)
{
    const char *text = game->mistake.text;
    if (strncmp(text, game->origin, strlen(game->origin)) == 0)
        text += strlen(game->origin) + strspn(text + strlen(game->origin), "/\\: ");
    paint_blank(page, at, frame);
    if (at.height > CARD_HEIGHT)
        page_paragraph(page, grown(at, -4), text, COLOUR_TROUBLE);
    else
        page_line(page, below(at, at.y + (at.height - LINE) / 2), ALIGN_MIDDLE, "!",
                  COLOUR_TROUBLE);
}

static void paint_picture(App *app, ShellPage *page, ListedGame *game, Box at, uint32_t frame)
{
    if (!is_painted(page))
        return;
    if (game && *game->mistake.text) {
        paint_mistake(page, game, at, frame);
        return;
    }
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

/* The chosen game's large picture has no width where there is no room for it. */
typedef struct {
    Box picture, column, cards;
} LauncherBoxes;

/* A finger's rows are tall, so the cards go on top and the rows take all that is left. */
static LauncherBoxes place_parts(const PageLayout *layout)
{
    const Box body = layout->body;
    LauncherBoxes boxes = {picture_box(body.x + 1, body.y, 2), body, body};
    boxes.cards.height = CARD_HEIGHT;
    if (layout->touch) {
        boxes.column = below(body, body.y + CARD_HEIGHT + 4);
        boxes.picture.y = boxes.column.y + 2;
        boxes.picture.x = (layout->width - boxes.picture.width) / 2;
        if (boxes.column.height < boxes.picture.height + HEADING_HEIGHT + 6 * layout->row)
            boxes.picture.width = 0;
        else
            boxes.column = below(body, bottom_of(boxes.picture) + PICTURE_GAP);
        return boxes;
    }
    boxes.cards.y = bottom_of(boxes.picture) + PICTURE_GAP + 2;
    boxes.column.x = right_of(boxes.picture) + PICTURE_GAP;
    boxes.column.width = right_of(body) - boxes.column.x;
    boxes.column.y -= 4;
    boxes.column.height = boxes.cards.y - boxes.column.y - 1;
    return boxes;
}

/* A click on the chosen game's card takes its first row. */
static void show_cards(App *app, ShellPage *page, Box cards)
{
    const int32_t count = app->game_list.count + 1;
    const int32_t room_for = (cards.width + MARGIN) / CARD_STRIDE;
    const int32_t in_view = page->layout.touch ? smaller(room_for, count) : room_for;
    const int32_t first = larger(smaller(app->chosen - in_view / 2, count - in_view), 0);
    const int32_t left = cards.x + (cards.width + MARGIN - in_view * CARD_STRIDE) / 2 + 1;
    for (int32_t place = first; place < smaller(count, first + in_view); place++) {
        const bool chosen = place == app->chosen;
        const char *title = title_of(game_at(app, place));
        const Box at = picture_box(left + (place - first) * CARD_STRIDE, cards.y, 4);
        const uint32_t frame = chosen ? COLOUR_ACCENT : COLOUR_RAISED;
        if (place - first < app->cards_shown)
            paint_picture(app, page, game_at(app, place), at, frame);
        else
            paint_blank(page, at, frame);
        page_line(page, (Box){at.x - 5, bottom_of(at) + 4, at.width + 10, LINE}, ALIGN_MIDDLE,
                  title, chosen ? COLOUR_ACCENT : COLOUR_DIM);
        add_target(page, (Box){at.x, at.y, at.width, cards.height}, title,
                   (TargetEffect){.value = place, .press = PRESS_PICK});
    }
    /* A picture may have a skin to load, so the first frames add one each. */
    if (is_painted(page) && app->cards_shown < in_view) {
        app->cards_shown++;
        app->stale = true;
    }
    if (first)
        page_text(page, cards.x - 7, cards.y + 20, SIGN_BACK, COLOUR_DIM);
    if (first + in_view < count)
        page_text(page, right_of(cards) + 5, cards.y + 20, SIGN_ON, COLOUR_DIM);
}

static void list_game(App *app, Menu *menu, ListedGame *game)
{
    char time[NAME_SIZE] = "";
    const SaveEntry *latest = latest_save(&app->saves, &game->owner, false);
    const bool saved = latest != NULL;
    if (*game->mistake.text && !saved) {
        Error error;
        if (menu_item(menu, "Try again", "", "") && !listed_game_reload(game, &error))
            app_complain(app, error.text);
        return;
    }
    if (saved)
        name_place(app, time, latest, game->source.world);
    const bool at_once = menu_item(menu, saved ? "Continue" : "Play", time, "");
    const bool afresh = menu_item(menu, saved ? "New game" : "Start options", "", "");
    const bool load = saved && menu_item(menu, "Saved games", "", "");
    if (menu_item(menu, "Watch a win", "", ""))
        watch_win(app, game);
    if (!(at_once || afresh || load) || !launch(app, game, afresh || !saved))
        return;
    if (load)
        open_saves(app);
    else if (saved && at_once)
        playing_continue(app, false);
    else if (saved || at_once)
        offer_new_game(app);
}

/* Returns what is left of the column. */
static Box introduce(App *app, ShellPage *page, ListedGame *game, Box column)
{
    /* Where rows are short of room, the chosen card's title does for a heading. */
    const bool headed = column.height >= HEADING_HEIGHT + 3 * page->layout.row;
    Box words = {column.x + 5, column.y + (headed ? 20 : 0), column.width - 5, 4 * LINE};
    if (headed)
        page_heading(page, (Box){words.x, column.y, words.width, 0}, title_of(game), COLOUR_TEXT);
    if (game) {
        Error told_on_playing;
        const World *world = listed_game_world(game, &app->saves, &told_on_playing);
        if (*game->mistake.text)
            page_line(page, words, ALIGN_LEFT, "Its files do not load", COLOUR_TROUBLE);
        else
            page_line(page, words, ALIGN_LEFT, world ? world_about(world)->author : "", COLOUR_DIM);
        return below(column, words.y + LINE + 2);
    }
    char help[sizeof(Phrase) + 80];
    (void)snprintf(help, sizeof help,
                   app->host->is_page
                       ? "Open or drop a tape or snapshot of %s. It stays in this browser."
                       : "Drop a tape or snapshot of %s on this window, or have it found.",
                   list_titles(known_originals().list).text);
    page_paragraph(page, words, help, COLOUR_DIM);
    return below(column, words.y + smaller(paragraph_height(words.width, help), words.height) + 2);
}

static Press choose_game(App *app, Press press)
{
    const int32_t before = app->chosen;
    if (!sideways(press) && press != PRESS_PICK)
        return press;
    app->chosen = press == PRESS_PICK
                      ? app->pick.value
                      : moved_round(before, sideways(press), app->game_list.count + 1);
    top_cursor(app)->row = 0;
    return press == PRESS_PICK && app->chosen == before ? PRESS_CHOOSE : PRESS_NONE;
}

static void launcher_screen(App *app, ShellPage *page, Press press)
{
    MenuCursor *cursor = top_cursor(app);
    press = choose_game(app, press);
    ListedGame *game = game_at(app, app->chosen);
    const LauncherBoxes boxes = place_parts(&page->layout);
    paint_masthead(page);
    if (boxes.picture.width)
        paint_picture(app, page, game, boxes.picture, COLOUR_RAISED);
    show_cards(app, page, boxes.cards);

    Menu menu = menu_begin(page, press, cursor, introduce(app, page, game, boxes.column));
    if (game)
        list_game(app, &menu, game);
    else if (!app->host->is_page && menu_item(&menu, "Find my games", "", ""))
        open_finder(app);
    if (!shown_session(app))
        list_making(app, &menu, game);
    if (shown_session(app) || app->editor)
        return;
    list_removing(app, &menu, game);
    list_opening(app, &menu);
    if (menu_item(&menu, "Settings", "", ""))
        push_screen(app, settings_screen);
    list_leaving(app, &menu);
    menu_end(&menu);
    paint_prompts(
        app, page,
        PROMPTS({MENU_LEFT, 2, app->game_list.count ? "Game" : NULL}, choose_prompt(page)));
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
    for (int32_t place = 0; place < app->game_list.count; place++)
        if (*app->game_list.games[place]->mistake.text)
            listed_game_reload(app->game_list.games[place], &(Error){""});
    app->last_used = app->now;
    app->chosen = last_played(app);
    if (left && game_list_find_source(&app->game_list, left) >= 0)
        app->chosen = game_list_find_source(&app->game_list, left);
    close_screens(app);
    push_screen(app, launcher_screen);
}
