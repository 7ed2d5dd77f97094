#include "shell/menu.h"

#include <stdio.h>

enum { PADDING = 5, NARROWEST_COLUMN = 118 };

static int32_t rows_down(const Menu *menu)
{
    const int32_t most = larger(menu->box.height / menu->row_height, 1);
    const int32_t even = (menu->cursor->rows + menu->columns - 1) / menu->columns;
    return menu->columns > 1 ? smaller(most, even) : most;
}

static int32_t rows_in_view(const Menu *menu)
{
    return larger(rows_down(menu) * menu->columns, 1);
}

/* By touch, the page after the last is the first. */
static int32_t row_a_page_on(const Menu *menu, int32_t by)
{
    const MenuCursor *cursor = menu->cursor;
    const int32_t size = rows_in_view(menu);
    if (menu->page->layout.touch)
        return size * moved_round(cursor->row / size, by, (cursor->rows + size - 1) / size);
    return larger(smaller(cursor->row + by * size, cursor->rows - 1), 0);
}

static Menu follow_cursor(Menu menu)
{
    MenuCursor *cursor = menu.cursor;
    const Press press = menu.press;
    const int32_t size = rows_in_view(&menu);
    if (press == PRESS_UP || press == PRESS_DOWN)
        cursor->row = moved_round(cursor->row, press == PRESS_UP ? -1 : 1, cursor->rows);
    if (press == PRESS_PAGE_UP || press == PRESS_PAGE_DOWN)
        cursor->row = row_a_page_on(&menu, press == PRESS_PAGE_UP ? -1 : 1);
    cursor->first = menu.page->layout.touch
                        ? cursor->row / size * size
                        : smaller(larger(cursor->first, cursor->row + 1 - size), cursor->row);
    return menu;
}

Menu menu_begin_wide(ShellPage *page, Press press, MenuCursor *cursor, Box box, int32_t row_height)
{
    return follow_cursor(
        (Menu){page, press, cursor, box, larger(row_height, page->layout.row), 1, .help = ""});
}

Menu menu_begin(ShellPage *page, Press press, MenuCursor *cursor, Box box)
{
    Menu menu = {page, press, cursor, box, page->layout.row, 1, .help = ""};
    while (page->layout.touch && rows_in_view(&menu) < cursor->rows &&
           (menu.columns + 1) * NARROWEST_COLUMN <= box.width)
        menu.columns++;
    return follow_cursor(menu);
}

void menu_end(Menu *menu)
{
    MenuCursor *cursor = menu->cursor;
    const Box box = menu->box;
    cursor->rows = menu->rows;
    cursor->row = larger(smaller(cursor->row, menu->rows - 1), 0);
    if (menu->rows <= rows_in_view(menu))
        return;
    menu->page->has_more = true;
    const int32_t height = rows_down(menu) * menu->row_height;
    Box bar = {right_of(box) + 3, box.y, 2, height};
    page_box(menu->page, bar, COLOUR_PANEL);
    bar.y += height * cursor->first / menu->rows;
    bar.height = height * smaller(rows_in_view(menu), menu->rows - cursor->first) / menu->rows + 1;
    page_box(menu->page, bar, COLOUR_DIM);
}

bool menu_is_at_cursor(const Menu *menu)
{
    return menu->rows == menu->cursor->row;
}

Box menu_next_box(const Menu *menu)
{
    const int32_t place = menu->rows - menu->cursor->first;
    const int32_t width = menu->box.width / menu->columns;
    if (place < 0 || place >= rows_in_view(menu))
        return (Box){0};
    return (Box){menu->box.x + place / rows_down(menu) * width,
                 menu->box.y + place % rows_down(menu) * menu->row_height, width, menu->row_height};
}

void menu_add_row(Menu *menu, const char *label, Press press)
{
    const Box box = menu_next_box(menu);
    Frame *frame = &menu->page->frame;
    if (box.width) {
        add_target(menu->page, box, label, (TargetEffect){true, menu->rows, .press = press});
        frame->targets[frame->target_count - 1].chosen = menu_is_at_cursor(menu);
    }
    menu->rows++;
}

static void paint_row_of(ShellPage *page, Box box, const char *label, const char *note,
                         bool at_cursor)
{
    Box line = middle_line(grown(box, -PADDING));
    if (at_cursor || page->layout.touch)
        page_plate(page, grown(box, page->layout.touch ? -1 : 0),
                   at_cursor ? COLOUR_ACCENT : COLOUR_PANEL);
    page_line(page, (Box){line.x, line.y, line.width - text_width(note) - PADDING, LINE},
              ALIGN_LEFT, label, at_cursor ? COLOUR_PAGE : COLOUR_TEXT);
    page_line(page, line, ALIGN_RIGHT, note, at_cursor ? COLOUR_PAGE : COLOUR_DIM);
}

bool menu_item(Menu *menu, const char *label, const char *note, const char *help)
{
    const Box box = menu_next_box(menu);
    const bool at_cursor = menu_is_at_cursor(menu);
    if (at_cursor)
        menu->help = help;
    if (box.width)
        paint_row_of(menu->page, box, label, note, at_cursor);
    menu_add_row(menu, label, PRESS_CHOOSE);
    return at_cursor && menu->press == PRESS_CHOOSE;
}

/* The row goes on to the next value, but for the place around its left arrow. */
int32_t menu_choice(Menu *menu, const char *label, const char *value, const char *help)
{
    const PageLayout *layout = &menu->page->layout;
    const bool at_cursor = menu_is_at_cursor(menu);
    const TargetEffect back = {true, menu->rows, .press = PRESS_LEFT};
    const Box row = menu_next_box(menu);
    char text[TARGET_LABEL_SIZE];
    (void)snprintf(text, sizeof text, at_cursor || layout->touch ? SIGN_BACK " %s " SIGN_ON : "%s",
                   value);
    const int32_t middle = right_of(row) - PADDING - text_width(text) / 2;
    const int32_t width = larger(layout->row, text_width(text) / 2 + PADDING);
    const bool chosen = menu_item(menu, label, text, help);
    (void)snprintf(text, sizeof text, SIGN_BACK " %s", label);
    if (row.width)
        add_target(menu->page, (Box){middle - width, row.y, width, row.height}, text, back);
    return chosen + (at_cursor ? sideways(menu->press) : 0);
}
