/*
 * What a step does to the classic screen, as a list of operations for view/canvas.h to carry out.
 * Places are in pixels from the top left. Whatever falls outside the screen is left out.
 */
#pragma once

#include "core/basics.h"

enum { SCREEN_WIDTH = 256, SCREEN_HEIGHT = 192, SCREEN_COLUMNS = 32, SCREEN_ROWS = 24 };

/* A block of the screen's cells, which are eight pixels square. */
typedef struct {
    int32_t column, row, columns, rows;
} Cells;

/* A cell's colours: an ink, a paper shifted by PAPER_SHIFT, and the two flags. */
enum { BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE };
enum { INK = 7, PAPER_SHIFT = 3, BRIGHT = 0x40, FLASH = 0x80 };

/* 0xRRGGBB for the bright form of each ink. Where it has 0, a view uses its own colour. */
typedef struct {
    uint32_t inks[INK + 1];
} Palette;

typedef enum {
    /* On the draft, a hidden page where a picture is put together. */
    DRAFT_WIPE,   /* clears the area */
    DRAFT_SPRITE, /* a masked picture, up to MAX_SPRITE_COLUMNS wide; `value` holds FLIP_ bits */
    DRAFT_GLYPH,  /* replaces eight pixels square with `rows` */
    DRAFT_SHOW,   /* copies the area to the screen */

    /* On the screen. */
    DRAW_CLEAR,    /* clears the area's pixels */
    DRAW_COLOUR,   /* gives `value` to every cell that the area touches */
    DRAW_TINT,     /* the same, but cells that have the colour `spared` keep it */
    DRAW_NEXT_INK, /* moves every cell on to the next ink */
    DRAW_HOLD,     /* what is drawn so far stays in view until `until` */
    DRAW_SPRITE,   /* inverts the screen under a picture two columns wide */
    DRAW_STAMP,    /* a picture on whole columns; `value` holds FLIP_ and STAMP_ bits */
    DRAW_LINE,     /* to `to` */
    DRAW_CELLS,    /* `height` rows of colours from `bits`; `value` holds FLIP_ bits */
    DRAW_TRAIL,    /* `value` up to 6 columns wide, and `colour` behind a move the way of `to` */
    DRAW_FLASH,    /* gives a row of cells the FLASH bit of `value` */
    DRAW_RIPPLE,   /* moves the colours of a square's rings outward, with `value` in the middle */
    DRAW_TYPES
} DrawType;

/* Transposing comes last, and turns rows into columns. `columns` and `height` are from before. */
enum { FLIP_MIRRORED = 1, FLIP_UPSIDE_DOWN = 2, FLIP_TRANSPOSED = 4, MAX_SPRITE_COLUMNS = 7 };
enum { STAMP_COVER = 0, STAMP_OVERLAY = 8, STAMP_INVERT = 16 };

/* Among the colours of DRAW_CELLS: leaves the cell alone, or gives it the operation's `colour`. */
enum { CELL_KEPT = 0, CELL_BACKGROUND = 0xFF };

typedef struct {
    uint8_t type; /* a DrawType */
    uint8_t value;
    uint8_t columns; /* the width, in units of eight pixels */
    uint8_t height;
    int16_t x, y;
    uint8_t colour;
    union {
        const uint8_t *bits; /* in the World */
        uint8_t rows[8];     /* of a glyph */
        uint8_t spared;
        uint32_t until; /* T-states from the start of the step */
        struct {
            int16_t x, y;
        } to;
    };
} DrawOp;

/* More than any step of a world within its limits can make. */
enum { MAX_DRAW_OPS = 4096 };

typedef struct {
    uint32_t count;
    DrawOp ops[MAX_DRAW_OPS];
} DrawList;
