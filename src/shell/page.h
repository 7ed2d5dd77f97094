/*
 * The window's whole picture, and what the menus draw on it. Places are in dots, which are as large
 * as the game's pixels.
 */
#pragma once

#include "shell/typeface.h"
#include "view/surface.h"

/* A fifth of 1080 lines, with a strip for prompts below the game's screen. */
enum { PAGE_WIDTH = 320, PAGE_HEIGHT = 216, GAME_LEFT = 32, GAME_TOP = 7, STRIP_TOP = 202 };
enum { MARGIN = 12, PAGE_RIGHT = PAGE_WIDTH - MARGIN, BODY_TOP = 32, BODY_BOTTOM = 196, LINE = 10 };

enum {
    COLOUR_PAGE = 0x11131C,
    COLOUR_PANEL = 0x1C2030,
    COLOUR_RAISED = 0x323850,
    COLOUR_DIM = 0x9298B0,
    COLOUR_TEXT = 0xECEAE2,
    COLOUR_ACCENT = 0xF6C945,
    COLOUR_TROUBLE = 0xFF8A78,
};

typedef struct {
    int32_t x, y, width, height;
} Box;

static inline Box grown(Box box, int32_t by)
{
    return (Box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

static inline Surface page_surface(uint32_t *pixels, int32_t scale)
{
    const int32_t width = PAGE_WIDTH * scale;
    return (Surface){
        pixels,           (size_t)width, width, PAGE_HEIGHT * scale, scale, GAME_LEFT * scale,
        GAME_TOP * scale, {{0}}};
}

/* For measuring, and for acting on a press: nothing is drawn on it. */
extern const Surface NOWHERE;

void page_box(const Surface *page, Box box, uint32_t colour);

/* With its corners taken off. */
void page_plate(const Surface *page, Box box, uint32_t colour);

int32_t text_width(const char *text);

/* `y` is the top of the capitals. Returns where the text ends. */
int32_t page_text(const Surface *page, int32_t x, int32_t y, const char *text, uint32_t colour);

/* One line within the box's width, cut short with dots if need be. */
typedef enum { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT } Align;
void page_line(const Surface *page, Box box, Align align, const char *text, uint32_t colour);

/* Twice the size, if that fits the box's width. */
void page_heading(const Surface *page, Box box, const char *text, uint32_t colour);

/* As many lines as fit the box. Returns the height of the whole. */
int32_t page_paragraph(const Surface *page, Box box, const char *text, uint32_t colour);

/* A key's name on a cap, around a text at `y`. Returns where it ends. */
int32_t page_key(const Surface *page, int32_t x, int32_t y, const char *name, uint32_t colour);

/* The game's screen from a surface of the same scale, `divisor` times smaller. */
void page_picture(const Surface *page, int32_t x, int32_t y, const Surface *screen,
                  int32_t divisor);
