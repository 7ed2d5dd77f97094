/*
 * A list of rows, described afresh for each press and each painting: menu_begin(), a call for each
 * row, which draws it and tells whether it was chosen, and menu_end().
 *
 * Keys scroll a long list. For touch its rows are taller, so it goes into columns, and then pages.
 */
#pragma once

#include "shell/page.h"

/* What a list remembers. Start with zeros. */
typedef struct {
    int32_t row, rows;
    int32_t first; /* in view */
} MenuCursor;

typedef struct {
    ShellPage *page;
    Press press;
    MenuCursor *cursor;
    Box box;
    int32_t row_height, columns;
    int32_t rows;     /* so far */
    const char *help; /* of the row at the cursor */
} Menu;

/* -1 for left, 1 for right, else 0. */
static inline int32_t sideways(Press press)
{
    return (press == PRESS_RIGHT) - (press == PRESS_LEFT);
}

/* A place among `count`, moved on by -1, 0 or 1 and round at the ends. */
static inline int32_t moved_round(int32_t place, int32_t by, int32_t count)
{
    return count ? (place + by + count) % count : 0;
}

Menu menu_begin(ShellPage *page, Press press, MenuCursor *cursor, Box box);

/* The same for rows that need the box's whole width, and at least this height. */
Menu menu_begin_wide(ShellPage *page, Press press, MenuCursor *cursor, Box box, int32_t row_height);

void menu_end(Menu *menu);

/* Whether the next row is at the cursor, and its box: one without a width, if it is out of view. */
bool menu_is_at_cursor(const Menu *menu);
Box menu_next_box(const Menu *menu);

/* A row that the caller draws. A click or a tap on it gives `press`. */
void menu_add_row(Menu *menu, const char *label, Press press);

/* `note` stands on the right. It and `help` may be empty. */
bool menu_item(Menu *menu, const char *label, const char *note, const char *help);

/* A row with a value. Returns the way that it is to change: -1, 0 or 1. */
int32_t menu_choice(Menu *menu, const char *label, const char *value, const char *help);
