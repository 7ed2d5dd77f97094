/* The pictures, words and tunes of an isometric world. Places are from the top left. */
#pragma once

#include <string.h>

#include "core/letters.h"
#include "core/picture.h"
#include "core/tune.h"

enum { MAX_STAMPS = 16, MAX_SWATCHES = 16, MAX_CAPTIONS = 16, RATINGS = 4, CARRY_SLOTS = 3 };

typedef struct {
    uint8_t x, y;
} Pixel;

/* A picture, drawn once and then `repeats` times more, each moved on by `across` and `down`. */
typedef struct {
    PictureId picture;
    Pixel at;
    bool mirrored, upside_down;
    uint8_t repeats;
    int8_t across, down;
} Stamp;

/* A block of cells in one colour. */
typedef struct {
    Pixel at;
    uint8_t columns, rows;
    uint8_t colour;
    bool contrasting; /* with the room, in place of `colour` */
} Swatch;

typedef struct {
    char text[SCREEN_COLUMNS + 1];
    Pixel at;
    uint8_t colour;
    uint8_t accents[SCREEN_COLUMNS]; /* an Accent for each character */
} Caption;

static inline void centre_caption(Caption *caption)
{
    caption->at.x = (uint8_t)((SCREEN_COLUMNS - strlen(caption->text)) / 2 * 8);
}

/* Entries that are left as zeros draw nothing. */
typedef struct {
    Stamp stamps[MAX_STAMPS];
    Swatch swatches[MAX_SWATCHES];
    Caption captions[MAX_CAPTIONS];
} Page;

typedef struct {
    Page page;                 /* its captions take the colour that contrasts with the room */
    Pixel lives, score, clock; /* each game says what it shows at the last two */
    Pixel carried;             /* the first of three boxes, 24 pixels square */
} IsoPanel;

typedef struct {
    Page page;
    Pixel numbers[3];                                    /* each game says what they count */
    Caption lost_ratings[RATINGS], won_ratings[RATINGS]; /* by the share of the rooms seen */
} Summary;

/* A pitch of the world's own scale. Left as zeros, it is the equal-tempered one. */
typedef struct {
    uint16_t half_wave; /* in T-states */
    uint16_t waves;     /* in one beat */
} Pitch;

typedef enum { TUNE_TITLE, TUNE_START, TUNE_ARRIVAL, TUNE_SUMMARY, TUNE_WON, TUNES } TuneId;

typedef struct {
    Gallery gallery;
    Font font;
    Stamp border[MAX_STAMPS]; /* round every page and the scene after a game */
    uint8_t page_colour;
    Page title, arrival;
    Summary summary;
    IsoPanel panel;
    Pitch scale[PITCHES];
    Tune tunes[TUNES];
    int8_t title_padding; /* see Rules.pad_title */
} IsoLooks;

extern const Field pixel_fields[], stamp_fields[], caption_fields[], iso_looks_fields[];
