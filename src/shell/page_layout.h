/*
 * Where things go on the page, which is all that the shell paints. Places are in dots, which are as
 * large as the game's pixels.
 *
 * For keys, pads and a mouse the page has one size, but for side bars. For fingers it fills the
 * display, with the controls beside the game or, if the display is upright, below it.
 */
#pragma once

#include "shell/frame.h"
#include "shell/host.h"

/* A fifth of 1080 lines, with a strip for prompts below the game's screen. */
enum { PAGE_WIDTH = 320, PAGE_HEIGHT = 216 };
enum { MARGIN = 12, BODY_TOP = 32, LINE = 10 };

/* In pixels of CSS. */
enum { FINGER_SIZE = 44 };

typedef struct {
    int32_t width, height;
    int32_t scale; /* the pixels that a dot is painted with */
    Box place;     /* on the display, in its pixels */
    bool touch, upright;
    int32_t row; /* the height of a menu's row, and the least of anything that is touched */

    Box body;       /* of a menu: below its heading, and above its prompts */
    Box list, side; /* most menus part that into a list, and a picture with some words */
    Box strip;      /* a menu's prompts */

    Box game, game_strip; /* the Spectrum's screen, and the line below it */
    Box wings[2];         /* for touch, the room that is left for each thumb */
    Box bars[2]; /* otherwise, on a wide display, for the map and the pockets; or else empty */
} PageLayout;

PageLayout page_layout(Display display, bool side_bars);

/* The scale to paint at, for a dot of so many of the display's pixels. */
int32_t painting_scale(int32_t dot);

static inline Box grown(Box box, int32_t by)
{
    return (Box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

static inline int32_t right_of(Box box)
{
    return box.x + box.width;
}

static inline int32_t bottom_of(Box box)
{
    return box.y + box.height;
}

/* What is left of a box below a line. */
static inline Box below(Box box, int32_t y)
{
    return (Box){box.x, y, box.width, bottom_of(box) - y};
}

static inline bool is_within(Box box, int32_t x, int32_t y)
{
    return x >= box.x && x < right_of(box) && y >= box.y && y < bottom_of(box);
}
