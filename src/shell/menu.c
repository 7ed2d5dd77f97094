#include "shell/menu.h"

#include <stdio.h>

enum { PADDING = 5 };

static int32_t rows_in_view(const Menu *menu)
{
    return menu->box.height / ROW_HEIGHT;
}

Menu menu_begin(const Surface *page, Press press, MenuCursor *cursor, Box box)
{
    const Menu menu = {page, press, cursor, box, .help = ""};
    if (press == PRESS_UP || press == PRESS_DOWN)
        cursor->row = moved_round(cursor->row, press == PRESS_UP ? -1 : 1, cursor->rows);
    cursor->first =
        smaller(larger(cursor->first, cursor->row + 1 - rows_in_view(&menu)), cursor->row);
    return menu;
}

void menu_end(Menu *menu)
{
    MenuCursor *cursor = menu->cursor;
    const Box box = menu->box;
    cursor->rows = menu->rows;
    cursor->row = larger(smaller(cursor->row, menu->rows - 1), 0);
    if (menu->rows <= rows_in_view(menu))
        return;
    const int32_t height = rows_in_view(menu) * ROW_HEIGHT;
    Box bar = {box.x + box.width + 3, box.y, 2, height};
    page_box(menu->page, bar, COLOUR_PANEL);
    bar.y += height * cursor->first / menu->rows;
    bar.height = height * rows_in_view(menu) / menu->rows + 1;
    page_box(menu->page, bar, COLOUR_DIM);
}

bool menu_is_at_cursor(const Menu *menu)
{
    return menu->rows == menu->cursor->row;
}

Box menu_next_line(const Menu *menu)
{
    const int32_t place = menu->rows - menu->cursor->first;
    const bool in_view = place >= 0 && place < rows_in_view(menu);
    return (Box){menu->box.x + PADDING,
                 in_view ? menu->box.y + place * ROW_HEIGHT + 3 : -PAGE_HEIGHT,
                 menu->box.width - 2 * PADDING, LINE};
}

bool menu_item(Menu *menu, const char *label, const char *note, const char *help)
{
    Box line = menu_next_line(menu);
    const Box plate = {menu->box.x, line.y - 3, menu->box.width, ROW_HEIGHT};
    if (points_at(&menu->cursor->pointer, plate)) {
        menu->cursor->row = menu->rows;
        menu->cursor->pointer.on_target = true;
    }
    const bool at_cursor = menu_is_at_cursor(menu);
    menu->rows++;
    if (at_cursor) {
        menu->help = help;
        page_plate(menu->page, plate, COLOUR_ACCENT);
    }
    page_line(menu->page, line, ALIGN_RIGHT, note, at_cursor ? COLOUR_PAGE : COLOUR_DIM);
    line.width -= text_width(note) + PADDING;
    page_line(menu->page, line, ALIGN_LEFT, label, at_cursor ? COLOUR_PAGE : COLOUR_TEXT);
    return at_cursor && menu->press == PRESS_CHOOSE;
}

int32_t menu_choice(Menu *menu, const char *label, const char *value, const char *help)
{
    const bool at_cursor = menu_is_at_cursor(menu);
    char note[64];
    (void)snprintf(note, sizeof note, at_cursor ? SIGN_BACK " %s " SIGN_ON : "%s", value);
    const Pointer *pointer = &menu->cursor->pointer;
    const int32_t middle = menu->box.x + menu->box.width - PADDING - text_width(note) / 2;
    if (menu_item(menu, label, note, help))
        return pointer->present && pointer->x < middle ? -1 : 1;
    return at_cursor ? sideways(menu->press) : 0;
}
