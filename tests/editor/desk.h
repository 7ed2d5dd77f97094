/* An Editor on a folder in a sandbox, with a mouse and a keyboard. */
#pragma once

#include "editor/parts.h"
#include "support/test.h"

typedef struct {
    Editor *editor;
    Host host;
    Display display;
    const Frame *frame; /* the last that was painted */
    int32_t x, y;       /* of the mouse */
    bool down;
} Desk;

extern Desk desk;

void desk_open(const char *folder);
void desk_close(void);

/* A test in a sandbox, after which the editor is closed. */
int leave_desk(void **fixture);
#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, enter_sandbox, leave_desk)

/* Lets frames pass at 60 a second, and paints the last. */
void desk_wait(size_t frames);

/* In the display's pixels. */
void desk_move(int32_t x, int32_t y);
void desk_button(bool down);
void desk_event(Event event);

/* The last frame's last target with this label, or NULL. */
const Target *desk_target(const char *label);
void desk_click(const char *label);

/* Strikes keys as UiEvent names them: "Ctrl+Z". */
void desk_keys(const char *keys);

/* Clicks a text or a choice, types, and presses Enter. */
void desk_fill(const char *label, const char *text);

/* Presses at one place, moves to another, and lets go. */
void desk_drag(Dot from, Dot to);
void desk_click_at(Dot place);

/* Takes up a kind from the palette. */
void desk_find(const char *kind);

/* Opens a world of one file, in the folder "w" and in 1280 by 720 pixels. */
void desk_open_text(const char *yaml);

/* That file must be as it was, but that one part has become another. */
void assert_edit_made(const char *part, const char *by);

/* That file must have these words. */
void assert_text_has(const char *words);

/* Whether the last frame has these words. */
bool desk_shows(const char *words);
