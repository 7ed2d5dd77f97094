/* The slots of the open game, each with its picture. */
#include <stdio.h>
#include <time.h>

#include "app/fittings.h"

enum { COLUMNS = 3, DIVISOR = 4, CARD_WIDTH = 94, CARD_HEIGHT = 74, CARD_GAP = 7, CARD_DROP = 78 };

static const char *const SLOT_LABELS[SLOTS] = {"Autosave", "Earlier game", "Slot 1",
                                               "Slot 2",   "Slot 3",       "Slot 4"};

static Box card_box(int32_t number)
{
    return (Box){MARGIN + number % COLUMNS * (CARD_WIDTH + CARD_GAP),
                 BODY_TOP - 1 + number / COLUMNS * CARD_DROP, CARD_WIDTH, CARD_HEIGHT};
}

static void paint_card(App *app, const Surface *page, int32_t number, bool chosen, bool usable)
{
    const Slot *slot = &app->slots[number];
    const Box card = card_box(number);
    const Box picture =
        picture_box(card.x + (CARD_WIDTH - SCREEN_WIDTH / DIVISOR) / 2, card.y + 6, DIVISOR);
    page_plate(page, card, chosen ? COLOUR_ACCENT : COLOUR_PANEL);
    page_plate(page, grown(card, -1), COLOUR_PANEL);
    char time[NAME_SIZE] = "";
    if (slot->filled) {
        paint_still(app, page, picture, &slot->game, &slot->save.last.canvas, COLOUR_RAISED);
        name_time(time, slot->save.last.time);
    } else {
        page_plate(page, grown(picture, 1), COLOUR_PAGE);
        page_line(page, (Box){picture.x, picture.y + 20, picture.width, LINE}, ALIGN_MIDDLE,
                  *slot->trouble.text ? "Damaged" : "Empty",
                  *slot->trouble.text ? COLOUR_TROUBLE : COLOUR_DIM);
    }
    if (slot->filled && slot->game.assists)
        page_key(page, picture.x + picture.width - 5, picture.y, "+", COLOUR_ACCENT);
    Box line = {card.x + 5, card.y + CARD_HEIGHT - 13, CARD_WIDTH - 10, LINE};
    page_line(page, line, ALIGN_RIGHT, time, COLOUR_DIM);
    line.width -= text_width(time) + 2;
    page_line(page, line, *time ? ALIGN_LEFT : ALIGN_MIDDLE, SLOT_LABELS[number],
              usable ? COLOUR_TEXT : COLOUR_DIM);
}

static void describe_slot(const Surface *page, const Slot *slot)
{
    if (!slot->filled)
        return;
    const time_t saved = (time_t)(slot->save.saved_at / 1000);
    const struct tm *local = localtime(&saved);
    char date[NAME_SIZE] = "";
    char assists[2 * NAME_SIZE];
    char text[4 * NAME_SIZE];
    if (local)
        (void)strftime(date, sizeof date, "%Y-%m-%d, %H:%M", local);
    name_assists(assists, slot->game.assists);
    (void)snprintf(text, sizeof text, "%s%s%s", date, *assists ? "   + " : "", assists);
    page_line(page, (Box){0, BODY_BOTTOM - 7, PAGE_WIDTH, LINE}, ALIGN_MIDDLE, text, COLOUR_DIM);
}

/* Returns the slot at the cursor. */
static int32_t show_slots(App *app, const Surface *page, Press press, int32_t first)
{
    int32_t *number = &top_cursor(app)->row;
    Pointer *pointer = &top_cursor(app)->pointer;
    const int32_t down = (press == PRESS_DOWN) - (press == PRESS_UP);
    *number = first + moved_round(*number - first, sideways(press), SLOTS - first);
    *number = larger(moved_round(*number, down * COLUMNS, SLOTS), first);
    for (int32_t each = first; each < SLOTS; each++) {
        if (points_at(pointer, card_box(each))) {
            *number = each;
            pointer->on_target = true;
        }
    }
    for (int32_t each = 0; each < SLOTS; each++)
        paint_card(app, page, each, each == *number, each >= first);
    describe_slot(page, &app->slots[*number]);
    if (press == PRESS_BACK)
        pop_screen(app);
    return *number;
}

static void read_slots(App *app)
{
    char name[SAVES_NAME_SIZE];
    saves_name(app->sitting.home, name);
    for (size_t number = 0; number < SLOTS; number++) {
        Slot *slot = &app->slots[number];
        slot_open(slot, name, number, app->sitting.home);
        if (*slot->trouble.text)
            app_complain(app, slot->trouble.text);
    }
}

static void load_screen(App *app, const Surface *page, Press press)
{
    paint_frame(page, "Load", world_about(app->sitting.home)->title);
    const int32_t number = show_slots(app, page, press, 0);
    Slot *slot = &app->slots[number];
    paint_prompts(app, page, "",
                  PROMPTS({MENU_CHOOSE, 1, slot->filled ? "Load" : NULL}, {MENU_BACK, 1, "Back"}));
    if (press == PRESS_CHOOSE && slot->filled)
        sitting_load(app, slot, (size_t)number);
}

static void save_screen(App *app, const Surface *page, Press press)
{
    paint_frame(page, "Save", world_about(app->sitting.home)->title);
    const int32_t number = show_slots(app, page, press, FIRST_OWN_SLOT);
    paint_prompts(app, page, "",
                  PROMPTS({MENU_CHOOSE, 1, app->slots[number].filled ? "Save over it" : "Save"},
                          {MENU_BACK, 1, "Back"}));
    if (press == PRESS_CHOOSE) {
        sitting_save(app, (size_t)number);
        pop_screen(app);
    }
}

/* Saving begins at an empty slot or else the oldest, and loading at the newest. */
void open_saves(App *app, bool to_save)
{
    read_slots(app);
    push_screen(app, to_save ? save_screen : load_screen);
    int32_t best = to_save ? FIRST_OWN_SLOT : 0;
    for (int32_t number = best; number < SLOTS; number++) {
        const Slot *slots = app->slots;
        const uint64_t own = slots[number].filled ? slots[number].save.saved_at : 0;
        const uint64_t other = slots[best].filled ? slots[best].save.saved_at : 0;
        if (to_save ? own < other : own > other)
            best = number;
    }
    top_cursor(app)->row = best;
}
