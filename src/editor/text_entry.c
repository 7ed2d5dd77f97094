/* Typing a text, or choosing a name from a list. Enter or a click elsewhere keeps it. */
#include "editor/text_entry.h"

#include <stdio.h>
#include <string.h>

#include "core/key.h"
#include "folder/tree.h"

enum { OPTIONS_IN_VIEW = 14, OPTION_ROW = UI_ROW - 2, LEAST_LIST_WIDTH = 100, TEXT_MARGIN = 3 };

static uint64_t owner_named(const char *label)
{
    SearchKey key = EMPTY_KEY;
    key_add_bytes(&key, label, strlen(label));
    return key_value(&key) | 1;
}

bool has_part(const char *name, const char *part)
{
    do {
        size_t same = 0;
        while (part[same] && plain_letter(name[same]) == plain_letter(part[same]))
            same++;
        if (!part[same])
            return true;
    } while (*name++);
    return false;
}

/* The options that what is typed leaves. */
static int32_t list_matches(const TextEntry *entry, const char *matches[MAX_OPTIONS])
{
    int32_t count = 0;
    for (int32_t i = 0; i < entry->option_count; i++)
        if (entry->untouched || has_part(entry->options[i], entry->text))
            matches[count++] = entry->options[i];
    return count;
}

/* Below the text, or above it where the page ends. */
static Box list_box(const Ui *ui, int32_t matches)
{
    const Box box = ui->entry.box;
    const PageLayout *layout = &ui->page.layout;
    const int32_t width = larger(box.width, LEAST_LIST_WIDTH);
    const int32_t height = smaller(matches, OPTIONS_IN_VIEW) * OPTION_ROW;
    return (Box){smaller(box.x, layout->width - width),
                 bottom_of(box) + height <= layout->height ? bottom_of(box)
                                                           : larger(box.y - height, 0),
                 width, height};
}

static size_t letter_from(const TextEntry *entry, size_t place, int32_t way)
{
    if (way < 0 ? !place : !entry->text[place])
        return place;
    do
        place = way < 0 ? place - 1 : place + 1;
    while (place && ((uint8_t)entry->text[place] & 0xC0) == 0x80);
    return place;
}

static void replace_part(TextEntry *entry, size_t from, size_t to, const char *with)
{
    const size_t length = strlen(entry->text);
    const size_t added = strlen(with);
    from = entry->untouched ? 0 : from;
    to = entry->untouched ? length : to;
    if (length - (to - from) + added >= ENTRY_SIZE)
        return;
    memmove(entry->text + from + added, entry->text + to, length - to + 1);
    memcpy(entry->text + from, with, added);
    entry->cursor = from + added;
    entry->untouched = false;
    entry->chosen = entry->first_shown = 0;
    for (int32_t i = 0, place = 0; i < entry->option_count; i++) {
        entry->chosen = same_word(entry->options[i], entry->text) ? place : entry->chosen;
        place += has_part(entry->options[i], entry->text);
    }
}

static void edit_text(Ui *ui)
{
    TextEntry *entry = &ui->entry;
    const size_t before = letter_from(entry, entry->cursor, -1);
    const size_t after = letter_from(entry, entry->cursor, 1);
    const struct {
        const char *keys;
        size_t place;
    } moves[] = {{"Left", before}, {"Right", after}, {"Home", 0}, {"End", strlen(entry->text)}};
    for (size_t i = 0; i < COUNT(moves); i++) {
        if (ui_keys(ui, moves[i].keys)) {
            entry->cursor = moves[i].place;
            entry->untouched = false;
        }
    }
    entry->untouched |= ui_keys(ui, "Ctrl+A");
    if (ui_keys(ui, "Backspace") || ui_keys(ui, "Shift+Backspace"))
        replace_part(entry, before, entry->cursor, "");
    else if (ui_keys(ui, "Delete"))
        replace_part(entry, entry->cursor, after, "");
    else if (ui->event.typed)
        replace_part(entry, entry->cursor, entry->cursor, ui->event.typed);
}

/* True if one was clicked. */
static bool move_in_list(Ui *ui, int32_t count)
{
    TextEntry *entry = &ui->entry;
    const Box list = list_box(ui, count);
    const int32_t by = ui_keys(ui, "Down") - ui_keys(ui, "Up");
    entry->chosen = larger(smaller(entry->chosen + by, count - 1), 0);
    if (by || ui->event.typed)
        entry->first_shown =
            smaller(larger(entry->first_shown, entry->chosen + 1 - OPTIONS_IN_VIEW), entry->chosen);
    entry->first_shown =
        larger(smaller(entry->first_shown + 3 * ui->event.wheel, count - OPTIONS_IN_VIEW), 0);
    if (!ui->event.pressed || !ui_is_over(ui, list))
        return false;
    entry->chosen =
        entry->first_shown + ((int32_t)ui->pointer.y / ui->page.layout.scale - list.y) / OPTION_ROW;
    return true;
}

void run_text_entry(Ui *ui)
{
    TextEntry *entry = &ui->entry;
    if (!entry->owner || !entry->box.width)
        return;
    edit_text(ui);
    const char *matches[MAX_OPTIONS];
    const int32_t count = list_matches(entry, matches);
    const bool accepted = move_in_list(ui, count) || ui_keys(ui, "Return") || ui_keys(ui, "Tab");
    const bool left = ui->event.pressed && !accepted && !ui_is_over(ui, entry->box);
    if (accepted && count)
        (void)snprintf(entry->text, sizeof entry->text, "%s", matches[entry->chosen]);
    entry->finished = entry->option_count ? accepted && count : accepted || left;
    entry->untouched &= !ui->event.pressed || entry->option_count;
    if (ui_keys(ui, "Escape") || (left && !entry->finished))
        entry->owner = 0;
    /* A click that ends typing may go on to press a button, but not one under a list. */
    if (ui->event.pressed && (entry->option_count || !left))
        ui->pressed_at = (Dot){-1, -1};
    ui->event = (UiEvent){0};
}

static void paint_options(Ui *ui)
{
    const TextEntry *entry = &ui->entry;
    const char *matches[MAX_OPTIONS];
    const int32_t count = list_matches(entry, matches);
    Box list = list_box(ui, count);
    if (count)
        page_box(&ui->page, grown(list, 1), COLOUR_DIM);
    for (int32_t i = entry->first_shown; i < count && list.height; i++) {
        const Box row = take_top(&list, OPTION_ROW);
        const bool chosen = i == entry->chosen;
        const uint32_t plain = ui_is_over(ui, row) ? COLOUR_RAISED : COLOUR_PANEL;
        page_box(&ui->page, row, chosen ? COLOUR_ACCENT : plain);
        page_line(&ui->page, middle_line(grown(row, -TEXT_MARGIN)), ALIGN_LEFT, matches[i],
                  chosen ? COLOUR_PAGE : COLOUR_TEXT);
        add_target(&ui->page, row, matches[i], (TargetEffect){0});
    }
}

static void paint_typing(Ui *ui)
{
    const TextEntry *entry = &ui->entry;
    const Box line = middle_line(grown(entry->box, -TEXT_MARGIN));
    char before[ENTRY_SIZE];
    (void)snprintf(before, sizeof before, "%.*s", (int32_t)entry->cursor, entry->text);
    size_t first = 0;
    while (first < entry->cursor && text_width(before + first) > line.width - 2 * TEXT_MARGIN)
        first = letter_from(entry, first, 1);
    const int32_t width = text_width(before + first);
    page_plate(&ui->page, entry->box, COLOUR_ACCENT);
    page_box(&ui->page, grown(entry->box, -1), COLOUR_PAGE);
    if (entry->untouched)
        page_box(&ui->page, (Box){line.x - 1, line.y - 1, width + 2, LINE - 1}, COLOUR_RAISED);
    page_line(&ui->page, line, ALIGN_LEFT, entry->text + first, COLOUR_TEXT);
    page_box(&ui->page, (Box){line.x + width, line.y - 1, 1, LINE - 1}, COLOUR_ACCENT);
}

void finish_text_entry(Ui *ui)
{
    TextEntry *entry = &ui->entry;
    /* Its control has gone from the page. */
    if (entry->finished)
        entry->owner = entry->finished = false;
    if (entry->owner && entry->box.width) {
        paint_typing(ui);
        paint_options(ui);
    }
}

bool ui_is_typing_in(const Ui *ui, const char *label)
{
    return ui->entry.owner == owner_named(label) && ui->entry.box.width;
}

void ui_focus(Ui *ui, const char *label)
{
    ui->entry.owner = owner_named(label);
    ui->entry.box = (Box){0};
    ui->entry.finished = false;
}

typedef enum { ENTRY_IDLE, ENTRY_OPENED, ENTRY_CHANGED } EntryNews;

static EntryNews show_entry(Ui *ui, Box box, const char *label, const char *value, const char *help)
{
    TextEntry *entry = &ui->entry;
    const uint64_t owner = owner_named(label);
    page_plate(&ui->page, box, ui_is_over(ui, box) ? COLOUR_DIM : COLOUR_RAISED);
    page_box(&ui->page, grown(box, -1), COLOUR_PAGE);
    page_line(&ui->page, middle_line(grown(box, -TEXT_MARGIN)), ALIGN_LEFT, value, COLOUR_TEXT);
    if (entry->owner == owner && entry->finished) {
        entry->owner = entry->finished = false;
        return strcmp(entry->text, value) != 0 ? ENTRY_CHANGED : ENTRY_IDLE;
    }
    if (!ui_clicked(ui, box, label, help) && (entry->owner != owner || entry->box.width))
        return ENTRY_IDLE;
    entry->owner = owner;
    entry->box = box;
    (void)snprintf(entry->text, sizeof entry->text, "%s", value);
    entry->cursor = strlen(entry->text);
    entry->untouched = true;
    entry->option_count = entry->chosen = entry->first_shown = 0;
    return ENTRY_OPENED;
}

bool ui_text(Ui *ui, Box box, const char *label, const char *value, const char *help)
{
    return show_entry(ui, box, label, value, help) == ENTRY_CHANGED;
}

static void add_option(TextEntry *entry, const char *name)
{
    if (!name || !*name || entry->option_count == MAX_OPTIONS)
        return;
    if (same_word(name, entry->text)) {
        entry->chosen = entry->option_count;
        entry->first_shown = larger(entry->chosen - OPTIONS_IN_VIEW / 2, 0);
    }
    (void)snprintf(entry->options[entry->option_count++], NAME_SIZE, "%s", name);
}

bool ui_choice(Ui *ui, Box box, const char *label, const char *value, Names options,
               const char *none, const char *help)
{
    const EntryNews news = show_entry(ui, box, label, *value || !none ? value : none, help);
    page_box(&ui->page, (Box){right_of(box) - 9, box.y + 1, 8, box.height - 2}, COLOUR_RAISED);
    page_text(&ui->page, right_of(box) - 7, middle_line(box).y, SIGN_DOWN, COLOUR_DIM);
    if (news == ENTRY_OPENED) {
        add_option(&ui->entry, none);
        for (size_t i = 0; i < options.count; i++)
            add_option(&ui->entry, name_at(options, i));
    }
    if (news == ENTRY_CHANGED && none && strcmp(ui->entry.text, none) == 0)
        ui->entry.text[0] = '\0';
    return news == ENTRY_CHANGED;
}
