/* The open game's saved games, branches and marks, each with its picture. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "shell/widgets.h"

enum { ROWS_IN_VIEW = 3, CARD_HEIGHT = 54, CARD_STRIDE = 55, DIVISOR = 4, WORDS_AT = 75 };
enum { LEAP = 10 };

static Box card_box(int32_t place_in_view)
{
    return (Box){MARGIN, BODY_TOP - 1 + place_in_view * CARD_STRIDE, PAGE_RIGHT - MARGIN,
                 CARD_HEIGHT};
}

static Box delete_box(Box card)
{
    return (Box){card.x + card.width - 46, card.y + card.height - 17, 42, ROW_HEIGHT};
}

static bool is_being_played(const App *app, const SaveEntry *entry)
{
    const OpenGame *game = app->playing.game;
    return game->file && game->own->phase != PHASE_TITLE &&
           strcmp(save_file_name(game->file), entry->name) == 0;
}

/* "4:07", or "4:07 of 12:30" where the place is before the end. */
static void name_times(char text[3 * NAME_SIZE], const SaveLabel *label, const Preview *preview)
{
    char place[NAME_SIZE] = "";
    char length[NAME_SIZE];
    name_time(length, label->length);
    if (preview && preview->place.time < label->length)
        name_time(place, preview->place.time);
    (void)snprintf(text, 3 * NAME_SIZE, "%s%s%s", place, *place ? " of " : "", length);
}

static void describe_place(Error *words, const Preview *preview)
{
    const Game *game = &preview->game;
    const Progress progress = game_progress(game);
    refuse(words, "Room %s " SIGN_DOT " %u of %u %s",
           world_room_name(game->world, game_status(game).room), progress.done, progress.total,
           progress.things);
}

static const char *remark_on(const App *app, const SaveEntry *entry)
{
    const SaveLabel *label = &entry->label;
    if (entry->deleted_at)
        return "Deleted";
    if (entry->unwritten)
        return "Not saved";
    if (is_being_played(app, entry))
        return "Being played";
    if (label->outcome != OUTCOME_PLAYING)
        return label->outcome == OUTCOME_WON ? "Won" : "Lost";
    return label->world_id == app->playing.owner.world_id ? "" : "Before an edit";
}

static void describe_saving(Error *words, const App *app, const SaveEntry *entry)
{
    const time_t saved = (time_t)(entry->label.saved_at / 1000);
    const struct tm *local = localtime(&saved);
    char date[NAME_SIZE] = "";
    if (local)
        (void)strftime(date, sizeof date, "%Y-%m-%d, %H:%M", local);
    const char *remark = remark_on(app, entry);
    refuse(words, "%s%s%s", date, *remark ? " " SIGN_DOT " " : "", remark);
}

static void paint_card(App *app, const Surface *page, Box card, const SaveEntry *entry, bool chosen)
{
    const Preview *preview =
        preview_of(&app->previews, &app->saves.store, entry, app->playing.game->plan.world);
    const Box picture = picture_box(card.x + 3, card.y + 3, DIVISOR);
    page_plate(page, card, chosen ? COLOUR_ACCENT : COLOUR_PANEL);
    page_plate(page, grown(card, -1), entry->deleted_at ? COLOUR_PAGE : COLOUR_PANEL);
    if (preview && !entry->deleted_at)
        paint_still(app, page, picture, &preview->game, &preview->place.canvas, COLOUR_RAISED);

    char name[MARK_SIZE];
    char times[3 * NAME_SIZE];
    char assists[2 * NAME_SIZE] = "";
    Error words = {"It cannot be opened"};
    Box line = {card.x + WORDS_AT, card.y + 6, card.width - WORDS_AT - 6, LINE};
    name_saved_game(name, &entry->label);
    name_times(times, &entry->label, preview);
    page_line(page, line, ALIGN_RIGHT, times, COLOUR_TEXT);
    page_line(page, (Box){line.x, line.y, line.width - text_width(times) - 6, LINE}, ALIGN_LEFT,
              name, chosen ? COLOUR_ACCENT : COLOUR_TEXT);
    if (preview) {
        describe_place(&words, preview);
        name_assists(assists, preview->game.assists);
    }
    line.y += LINE + 2;
    page_line(page, line, ALIGN_LEFT, words.text, preview ? COLOUR_TEXT : COLOUR_TROUBLE);
    describe_saving(&words, app, entry);
    line.y += LINE + 1;
    page_line(page, line, ALIGN_LEFT, words.text,
              entry->deleted_at || entry->unwritten ? COLOUR_TROUBLE : COLOUR_DIM);
    line.y += LINE + 1;
    page_line(page, line, ALIGN_LEFT, assists, COLOUR_DIM);
    if (!chosen || is_being_played(app, entry))
        return;
    const Box button = delete_box(card);
    page_plate(page, button, COLOUR_RAISED);
    page_line(page, (Box){button.x, button.y + 3, button.width, LINE}, ALIGN_MIDDLE,
              entry->deleted_at ? "Undo" : "Delete", COLOUR_TEXT);
}

/* The row stays where it is, so a second press takes back the first and hits no other game. */
static void delete_or_undo(App *app, SaveEntry *entry)
{
    Error error;
    if (is_being_played(app, entry))
        return;
    save_writer_finish(&app->save_writer);
    if (!store_set_deleted(&app->saves.store, entry, !entry->deleted_at, &error))
        app_complain(app, error.text);
}

/* True if the mouse has clicked the chosen card's button. */
static bool move_cursor(MenuCursor *cursor, Press press, int32_t count)
{
    const int32_t before = cursor->row;
    cursor->row = moved_round(cursor->row, (press == PRESS_DOWN) - (press == PRESS_UP), count);
    cursor->row = larger(smaller(cursor->row + LEAP * sideways(press), count - 1), 0);
    cursor->first = smaller(larger(cursor->first, cursor->row + 1 - ROWS_IN_VIEW), cursor->row);
    Pointer *pointer = &cursor->pointer;
    for (int32_t row = cursor->first; row < smaller(count, cursor->first + ROWS_IN_VIEW); row++) {
        const Box card = card_box(row - cursor->first);
        if (!points_at(pointer, card))
            continue;
        cursor->row = row;
        pointer->on_target = row != before || !points_at(pointer, delete_box(card));
        return pointer->clicked && !pointer->on_target;
    }
    return false;
}

static void saves_screen(App *app, const Surface *page, Press press)
{
    SaveEntry *entries = app->saves_shown.entries;
    const int32_t count = (int32_t)app->saves_shown.count;
    MenuCursor *cursor = top_cursor(app);
    const bool clicked_delete = move_cursor(cursor, press, count);
    SaveEntry *chosen = count ? &entries[cursor->row] : NULL;
    char note[NAME_SIZE];
    (void)snprintf(note, sizeof note, "%d of %d", cursor->row + 1, count);
    paint_frame(page, "Saved games", count ? note : "");
    if (!count)
        page_paragraph(page, SIDE_BOX, "A game saves itself as you play.", COLOUR_DIM);
    const int32_t end = page->pixels ? smaller(count, cursor->first + ROWS_IN_VIEW) : 0;
    for (int32_t row = cursor->first; row < end; row++)
        paint_card(app, page, card_box(row - cursor->first), &entries[row], row == cursor->row);

    const bool deleted = chosen && chosen->deleted_at;
    const char *deleting = deleted ? "Undo" : "Delete";
    paint_prompts(
        app, page, "",
        PROMPTS({MENU_CHOOSE, 1, chosen && !deleted ? "Play" : NULL},
                {MENU_DELETE, 1, chosen && !is_being_played(app, chosen) ? deleting : NULL},
                {MENU_LEFT, 2, count > LEAP ? "Leap" : NULL}, {MENU_BACK, 1, "Back"}));
    if (press == PRESS_BACK) {
        pop_screen(app);
        list_saves(app);
    } else if (chosen &&
               (press == PRESS_DELETE || clicked_delete || (press == PRESS_CHOOSE && deleted))) {
        delete_or_undo(app, chosen);
    } else if (chosen && press == PRESS_CHOOSE) {
        playing_load(app, chosen);
    }
}

static int deleted_last(const void *one, const void *other)
{
    const SaveEntry *a = one;
    const SaveEntry *b = other;
    if (a->deleted_at != b->deleted_at)
        return a->deleted_at && (!b->deleted_at || a->deleted_at < b->deleted_at) ? 1 : -1;
    return (a->label.order < b->label.order) - (a->label.order > b->label.order);
}

void open_saves(App *app)
{
    const SaveList *all = &app->saves.list;
    SaveList *shown = &app->saves_shown;
    list_saves(app);
    shown->count = 0;
    for (size_t i = 0; i < all->count; i++)
        if (owns_save(&app->playing.owner, &all->entries[i]))
            save_list_add(shown, &all->entries[i]);
    if (shown->count)
        qsort(shown->entries, shown->count, sizeof *shown->entries, deleted_last);
    push_screen(app, saves_screen);
}
