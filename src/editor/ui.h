/*
 * The editor's controls. Like the shell's screens, the editor is gone through afresh for each event
 * and each painting. A control draws itself, notes a target, and returns whether it was used:
 *
 *     if (ui_button(ui, box, (ButtonWords){"Turn", "R", "Turns what is selected."}, false))
 *         ...
 *
 * Boxes are in the page's dots. Whatever uses the event takes it, so that nothing else does.
 */
#pragma once

#include "folder/names.h"
#include "shell/event.h"
#include "shell/page.h"

enum { UI_ROW = 13, UI_GAP = 3, ENTRY_SIZE = 512, MAX_OPTIONS = 600, KEYS_NAME_SIZE = 40 };

/* What has just happened. All is zeros while the editor is painted. */
typedef struct {
    bool pressed, released, right_clicked;
    bool twice;                  /* the press is the second of a double click */
    int32_t wheel;               /* 1 for down, and -1 for up */
    char keys[KEYS_NAME_SIZE];   /* as in "Ctrl+Shift+Z" or "PageUp", by the player's layout */
    const char *typed, *dropped; /* letters; a file's path */
} UiEvent;

/* The one text that is being typed, with a list to choose from if it has options. */
typedef struct {
    uint64_t owner; /* 0 if there is none */
    Box box;
    char text[ENTRY_SIZE];
    size_t cursor;
    bool untouched; /* all of it is selected, and every option shows */
    bool finished;  /* its owner is to take it */
    int32_t option_count, chosen, first_shown;
    char options[MAX_OPTIONS][NAME_SIZE];
} TextEntry;

typedef struct {
    ShellPage page;
    UiEvent event;
    Dot pointer, pressed_at; /* in the surface's pixels */
    bool held;               /* the left button, or a finger */
    bool dragging;           /* it has moved away since it was pressed; still so on its release */
    bool shift, ctrl;
    TextEntry entry;
    Error help; /* for the status line: set it when the pointer is over something */
} Ui;

/* Fills `event`, and follows the pointer. False if the editor has no use for it. */
bool ui_notice(Ui *ui, const Event *event, const char *(*label_of)(KeyPlace));

/* Before and after each pass. The first lets an open entry have the event; the last paints it. */
void ui_begin(Ui *ui, uint32_t *pixels);
void ui_end(Ui *ui);

bool ui_is_over(const Ui *ui, Box box);
bool ui_was_pressed_in(const Ui *ui, Box box);

/* The surface's pixels within a box. */
Surface ui_surface(const Ui *ui, Box box);

/* Takes the event if it is these keys, as UiEvent names them. */
bool ui_keys(Ui *ui, const char *keys);

/* Notes a target, gives the help while the pointer is on it, and takes a click. */
bool ui_clicked(Ui *ui, Box box, const char *label, const char *help);

/* `keys` and `help` may be NULL. */
typedef struct {
    const char *label, *keys, *help;
} ButtonWords;

bool ui_button(Ui *ui, Box box, ButtonWords words, bool lit);

/* The same, as wide as its label, taken from the left of a row. */
bool ui_button_in_row(Ui *ui, Box *row, ButtonWords words, bool lit);

/* True once another text has been typed, which is then in `ui->entry.text`. */
bool ui_text(Ui *ui, Box box, const char *label, const char *value, const char *help);

/* The same, chosen from a list that typing narrows. `none`, unless NULL, stands for no name. */
bool ui_choice(Ui *ui, Box box, const char *label, const char *value, Names options,
               const char *none, const char *help);

/* Has the ui_text() with this label, wherever it next is, begin typing. */
void ui_focus(Ui *ui, const char *label);
bool ui_is_typing_in(const Ui *ui, const char *label);

/* Whether what was typed is a part of a name, spelt as loosely as names may be. */
bool has_part(const char *name, const char *part);

/* How far a box's content is scrolled, which the wheel changes. Draws a bar, and returns it. */
int32_t ui_scroll(Ui *ui, Box box, int32_t content_height, int32_t *scrolled);

/* Each cuts a piece off a box, and returns it. */
Box take_top(Box *box, int32_t height);
Box take_bottom(Box *box, int32_t height);
Box take_left(Box *box, int32_t width);
Box take_right(Box *box, int32_t width);
