/*
 * A list of rows, described afresh for each press and each painting: menu_begin(), a call for each
 * row, which draws it and tells whether it was chosen, and menu_end().
 */
#pragma once

#include "shell/page.h"

enum { ROW_HEIGHT = 13 };

typedef enum {
    PRESS_NONE,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_CHOOSE,
    PRESS_BACK,
    PRESS_DELETE,
} Press;

/* The mouse, in the page's dots, just while a screen is told of it. */
typedef struct {
    bool present, clicked;
    bool on_target; /* set by the screen: a click here chooses */
    int32_t x, y;
} Pointer;

static inline bool points_at(const Pointer *pointer, Box box)
{
    return pointer->present && pointer->x >= box.x && pointer->x < box.x + box.width &&
           pointer->y >= box.y && pointer->y < box.y + box.height;
}

/* What a list remembers. Start with zeros. */
typedef struct {
    int32_t row, rows;
    int32_t first; /* in view */
    Pointer pointer;
} MenuCursor;

typedef struct {
    const Surface *page;
    Press press;
    MenuCursor *cursor;
    Box box;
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

Menu menu_begin(const Surface *page, Press press, MenuCursor *cursor, Box box);
void menu_end(Menu *menu);

/* Whether the next row is at the cursor, and where its text goes: nowhere, if out of view. */
bool menu_is_at_cursor(const Menu *menu);
Box menu_next_line(const Menu *menu);

/* `note` stands on the right. It and `help` may be empty. */
bool menu_item(Menu *menu, const char *label, const char *note, const char *help);

/* A row with a value. Returns the way that it is to change: -1, 0 or 1. */
int32_t menu_choice(Menu *menu, const char *label, const char *value, const char *help);
