/*
 * What a screen draws on, and notes its targets in. A screen is gone through afresh for each
 * painting and for each press, and then the page has no pixels.
 */
#pragma once

#include "shell/bindings.h"
#include "shell/page_layout.h"
#include "shell/typeface.h"

enum {
    COLOUR_PAGE = 0x11131C,
    COLOUR_PANEL = 0x1C2030,
    COLOUR_RAISED = 0x323850,
    COLOUR_DIM = 0x9298B0,
    COLOUR_TEXT = 0xECEAE2,
    COLOUR_ACCENT = 0xF6C945,
    COLOUR_TROUBLE = 0xFF8A78,
};

typedef enum {
    PRESS_NONE,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CHOOSE,
    PRESS_BACK,
    PRESS_DELETE,
    PRESS_EXPORT,
    PRESS_PICK, /* of a target that only its screen knows the use of */
} Press;

/* What a click or a touch on a target does. */
typedef struct {
    bool is_row; /* the cursor goes to row `value` first */
    int32_t value;
    Press press;
    bool drags;             /* the press comes on landing, and again with every move */
    Actions actions;        /* as if by their keys: held if they steer or wind, and else tapped */
    bool is_stick, slanted; /* directions are held, by where in it the finger is */
} TargetEffect;

typedef struct {
    Surface surface;
    PageLayout layout;
    Frame frame;
    TargetEffect effects[MAX_TARGETS]; /* one for each of the frame's targets */
    size_t words_length;
    bool has_more; /* a list goes on out of view */
} ShellPage;

/* Forgets what was noted. `pixels` is NULL, or else as many as the layout asks for. */
void page_begin(ShellPage *page, uint32_t *pixels);

static inline bool is_painted(const ShellPage *page)
{
    return page->surface.pixels != NULL;
}

/* Where two overlap, the later counts. */
void add_target(ShellPage *page, Box box, const char *label, TargetEffect effect);

/* For those who cannot see what is painted by other means than these. */
void note_words(ShellPage *page, const char *text);

void page_box(const ShellPage *page, Box box, uint32_t colour);

/* With its corners taken off. */
void page_plate(const ShellPage *page, Box box, uint32_t colour);

int32_t text_width(const char *text);

/* `y` is the top of the capitals. Returns where the text ends. */
int32_t page_text(ShellPage *page, int32_t x, int32_t y, const char *text, uint32_t colour);

/* One line within the box's width, cut short with dots if need be. */
typedef enum { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT } Align;
void page_line(ShellPage *page, Box box, Align align, const char *text, uint32_t colour);

/* The box of a line that stands halfway down another. */
Box middle_line(Box box);

/* Twice the size, if that fits the box's width. */
void page_heading(ShellPage *page, Box box, const char *text, uint32_t colour);

/* As many lines as fit the box. */
void page_paragraph(ShellPage *page, Box box, const char *text, uint32_t colour);
int32_t paragraph_height(int32_t width, const char *text);

/* A key's name on a cap, around a text at `y`. Returns where it ends. */
int32_t page_key(ShellPage *page, int32_t x, int32_t y, const char *name, uint32_t colour);
int32_t key_width(const char *name);

/* A target that shows as a plate with its label. */
void page_button(ShellPage *page, Box box, const char *label, bool lit, TargetEffect effect);

/* The game's screen from a surface of the same scale, `divisor` times smaller. */
void page_picture(const ShellPage *page, int32_t x, int32_t y, const Surface *screen,
                  int32_t divisor);
