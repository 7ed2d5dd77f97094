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

/* Whether the last frame has these words. */
bool desk_shows(const char *words);
