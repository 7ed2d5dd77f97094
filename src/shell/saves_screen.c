/* The open game's saved games, branches and marks, each with its picture. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/room_title.h"
#include "files/places.h"
#include "shell/widgets.h"

enum { CARD_HEIGHT = 54, DIVISOR = 4, WORDS_AT = 75, BUTTON_WIDTH = 46, LEAP = 10 };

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
    refuse(words, "%s " SIGN_DOT " %u of %u %s",
           room_title(game->world, game_status(game).room).text, progress.done, progress.total,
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
    struct tm local;
    char date[NAME_SIZE] = "";
    if (app->host->local_time((time_t)(entry->label.saved_at / 1000), &local))
        (void)strftime(date, sizeof date, "%Y-%m-%d, %H:%M", &local);
    const char *remark = remark_on(app, entry);
    refuse(words, "%s%s%s", date, *remark ? " " SIGN_DOT " " : "", remark);
}

static void paint_card(App *app, ShellPage *page, Box card, const SaveEntry *entry, bool chosen)
{
    const Preview *preview =
        preview_of(&app->previews, &app->saves.store, entry, app->playing.game->plan.world);
    const Box picture = picture_box(card.x + 3, card.y + 2, DIVISOR);
    page_plate(page, card, chosen ? COLOUR_ACCENT : COLOUR_PANEL);
    page_plate(page, grown(card, -1), entry->deleted_at ? COLOUR_PAGE : COLOUR_PANEL);
    if (preview && !entry->deleted_at)
        paint_still(app, page, picture, &preview->game, &preview->place.canvas, COLOUR_RAISED);

    char name[MARK_SIZE];
    char times[3 * NAME_SIZE];
    char assists[2 * NAME_SIZE] = "";
    Error words = {"It cannot be opened"};
    Box line = {card.x + WORDS_AT, card.y + 5, card.width - WORDS_AT - 6, LINE};
    name_saved_game(name, &entry->label);
    name_times(times, &entry->label, preview);
    page_line(page, line, ALIGN_RIGHT, times, COLOUR_TEXT);
    page_line(page, (Box){line.x, line.y, line.width - text_width(times) - 6, LINE}, ALIGN_LEFT,
              name, chosen ? COLOUR_ACCENT : COLOUR_TEXT);
    if (preview) {
        describe_place(&words, preview);
        name_assists(assists, switched_assists(entry->label.next_assists & ASSIST_MARKS,
                                               preview->game.assists));
    }
    line.y += LINE + 2;
    page_line(page, line, ALIGN_LEFT, words.text, preview ? COLOUR_TEXT : COLOUR_TROUBLE);
    describe_saving(&words, app, entry);
    line.y += LINE + 1;
    page_line(page, line, ALIGN_LEFT, words.text,
              entry->deleted_at || entry->unwritten ? COLOUR_TROUBLE : COLOUR_DIM);
    line.y += LINE + 1;
    page_line(page, line, ALIGN_LEFT, assists, COLOUR_DIM);
}

/* The row stays where it is, so a second press takes back the first and hits no other game. */
static void delete_or_undo(App *app, SaveEntry *entry)
{
    Error error;
    if (is_being_played(app, entry))
        return;
    finish_writing(app);
    if (!store_set_deleted(&app->saves.store, entry, !entry->deleted_at, &error))
        app_complain(app, error.text);
}

static void export_to_downloads(App *app, const SaveEntry *entry)
{
    char folder[PATH_SIZE];
    Error error;
    downloads_folder(folder);
    if (export_save(app, entry, folder, &error))
        note_copy_of(app, entry->name);
    else
        app_complain(app, error.text);
}

/* What can be done with the chosen game; NULL for what cannot. */
typedef struct {
    const char *playing, *deleting, *exporting;
} SaveDeeds;

static SaveDeeds deeds_for(const App *app, const SaveEntry *entry)
{
    if (!entry)
        return (SaveDeeds){0};
    if (entry->deleted_at)
        return (SaveDeeds){.deleting = "Undo"};
    return (SaveDeeds){"Play", is_being_played(app, entry) ? NULL : "Delete",
                       app->host->is_page ? "Download" : "Export"};
}

/* On its way down to the prompts, the mouse would choose another card. */
static void paint_card_buttons(ShellPage *page, Box card, SaveDeeds deeds)
{
    const int32_t height = page->layout.row;
    Box box = {right_of(card) - BUTTON_WIDTH - 4, bottom_of(card) - height - 3, BUTTON_WIDTH,
               height};
    if (deeds.deleting)
        page_button(page, box, deeds.deleting, false, (TargetEffect){.press = PRESS_DELETE});
    box.x -= BUTTON_WIDTH + 3;
    if (deeds.exporting)
        page_button(page, box, deeds.exporting, false, (TargetEffect){.press = PRESS_EXPORT});
}

/* A finger's first tap on a card only chooses it. */
static void list_card(App *app, Menu *menu, const SaveEntry *entry)
{
    ShellPage *page = menu->page;
    Box card = menu_next_box(menu);
    const bool chosen = menu_is_at_cursor(menu);
    char name[MARK_SIZE] = "";
    card.height--;
    if (card.width)
        name_saved_game(name, &entry->label);
    if (card.width && is_painted(page))
        paint_card(app, page, card, entry, chosen);
    menu_add_row(menu, name, chosen || !page->layout.touch ? PRESS_CHOOSE : PRESS_NONE);
    if (card.width && chosen && !page->layout.touch)
        paint_card_buttons(page, card, deeds_for(app, entry));
}

static void saves_screen(App *app, ShellPage *page, Press press)
{
    SaveEntry *entries = app->saves_shown.entries;
    const int32_t count = (int32_t)app->saves_shown.count;
    MenuCursor *cursor = top_cursor(app);
    cursor->row = larger(smaller(cursor->row + LEAP * sideways(press), count - 1), 0);
    Menu menu = menu_begin_wide(page, press, cursor, page->layout.body, CARD_HEIGHT);
    SaveEntry *chosen = count ? &entries[cursor->row] : NULL;
    char note[NAME_SIZE];
    (void)snprintf(note, sizeof note, "%d of %d", cursor->row + 1, count);
    paint_frame(page, "Saved games", count ? note : "");
    if (!count)
        page_paragraph(page, page->layout.body, "A game saves itself as you play.", COLOUR_DIM);
    for (int32_t row = 0; row < count; row++)
        list_card(app, &menu, &entries[row]);
    menu_end(&menu);

    const SaveDeeds deeds = deeds_for(app, chosen);
    paint_prompts(app, page,
                  PROMPTS({MENU_CHOOSE, 1, deeds.playing}, {MENU_DELETE, 1, deeds.deleting},
                          {MENU_EXPORT, 1, deeds.exporting}, BACK_PROMPT,
                          {MENU_LEFT, 2, count > LEAP ? unless_touch(page, "Leap") : NULL}));
    if (press == PRESS_BACK) {
        pop_screen(app);
        list_saves(app);
    } else if (chosen && (press == PRESS_DELETE || (press == PRESS_CHOOSE && !deeds.playing))) {
        delete_or_undo(app, chosen);
    } else if (chosen && press == PRESS_CHOOSE) {
        playing_load(app, chosen);
    } else if (deeds.exporting && press == PRESS_EXPORT) {
        export_to_downloads(app, chosen);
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
        if (owns_save(&app->playing.owner, &all->entries[i]) ||
            is_namesake_save(&app->playing.owner, &all->entries[i]))
            save_list_add(shown, &all->entries[i]);
    if (shown->count)
        qsort(shown->entries, shown->count, sizeof *shown->entries, deleted_last);
    push_screen(app, saves_screen);
}
