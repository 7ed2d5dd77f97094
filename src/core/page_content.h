/*
 * A page or a panel as the pictures and letters that it is made of, for a view that gives each its
 * own colour. The rules that draw one on the classic screen fill this too, if their Output has it.
 *
 * Places are in pixels from the top left. Colours are those of cells. Every function takes NULL
 * for content that is not wanted, and leaves out what there is no room for.
 */
#pragma once

#include "core/draw.h"
#include "core/picture.h"

enum { MAX_PAGE_PICTURES = 640, MAX_PAGE_LETTERS = SCREEN_COLUMNS * SCREEN_ROWS, POCKETS = 3 };

/* In place of a colour, that of the cells beneath. */
enum { CELLS_COLOUR = 0 };

/* What a skin may give whole. */
typedef enum {
    PAGE_PANEL,
    PAGE_TITLE,
    PAGE_WON,
    PAGE_LOST,
    PAGE_SUMMARY,
    PAGE_WON_SCENE,
    PAGE_LOST_SCENE,
    PAGE_NAMES
} PageName;

typedef struct {
    int16_t x, y, width, height;
} PixelArea;

typedef struct {
    const Gallery *gallery;
    PictureId id;
    uint8_t kind; /* that shows it, or 0 */
    int16_t x, y;
    PixelArea window; /* unless it is empty, only what is within it shows */
    uint8_t flips;    /* FLIP_ bits, but for transposing */
    uint8_t colour;
    uint8_t pocket; /* that it is carried in, from 1 to POCKETS; or 0 */
    bool doubled;   /* in size */
    bool dimmed;
    bool blinked;    /* out, for the moment */
    bool background; /* a skin's picture of the whole stands in for it */
} PagePicture;

typedef struct {
    uint8_t rows[GLYPH_ROWS];
    int16_t x, y;
    uint8_t colour;
    bool doubled;
} PageLetter;

typedef struct {
    bool shown;
    PageName name;
    PageName second_name; /* for a skin that lacks the first */
    uint32_t picture_count, letter_count;
    uint32_t background_letters; /* so many of the first are background, as a picture may be */
    uint8_t cells[SCREEN_ROWS][SCREEN_COLUMNS];
    PagePicture pictures[MAX_PAGE_PICTURES]; /* the last is on top */
    PageLetter letters[MAX_PAGE_LETTERS];    /* over them all */
} PageContent;

/* Empties it, and has it shown. */
void content_begin(PageContent *content, PageName name);

void content_add_picture(PageContent *content, PagePicture picture);

/* It takes the place of a letter that is there. `letter` lacks only its rows. */
void content_add_letter(PageContent *content, PageLetter letter, const uint8_t rows[GLYPH_ROWS]);

/* Makes background of the letters so far. */
void content_end_background(PageContent *content);

/* Of every cell that an area touches. */
void content_colour(PageContent *content, PixelArea area, uint8_t colour);
