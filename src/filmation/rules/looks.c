#include "filmation/rules/looks.h"

const Field pixel_fields[] = {NUMBER(Pixel, x), NUMBER(Pixel, y), END_OF_FIELDS};

const Field stamp_fields[] = {
    NUMBER_UP_TO(Stamp, picture, MAX_PICTURES - 1),
    GROUP(Stamp, at, pixel_fields),
    NUMBER(Stamp, mirrored),
    NUMBER(Stamp, upside_down),
    NUMBER_UP_TO(Stamp, repeats, 127),
    NUMBER(Stamp, across),
    NUMBER(Stamp, down),
    END_OF_FIELDS,
};

static const Field swatch_fields[] = {
    GROUP(Swatch, at, pixel_fields),
    NUMBER_UP_TO(Swatch, columns, SCREEN_COLUMNS),
    NUMBER_UP_TO(Swatch, rows, SCREEN_ROWS),
    NUMBER(Swatch, colour),
    NUMBER(Swatch, contrasting),
    END_OF_FIELDS,
};

const Field caption_fields[] = {
    TEXT(Caption, text),     GROUP(Caption, at, pixel_fields),
    NUMBER(Caption, colour), NUMBERS_UP_TO(Caption, accents, LAST_ACCENT),
    END_OF_FIELDS,
};

static const Field page_fields[] = {
    GROUPS(Page, stamps, stamp_fields),
    GROUPS(Page, swatches, swatch_fields),
    GROUPS(Page, captions, caption_fields),
    END_OF_FIELDS,
};

static const Field panel_fields[] = {
    GROUP(IsoPanel, page, page_fields),     GROUP(IsoPanel, lives, pixel_fields),
    GROUP(IsoPanel, score, pixel_fields),   GROUP(IsoPanel, clock, pixel_fields),
    GROUP(IsoPanel, carried, pixel_fields), END_OF_FIELDS,
};

static const Field summary_fields[] = {
    GROUP(Summary, page, page_fields),
    GROUP(Summary, numbers[0], pixel_fields),
    GROUP(Summary, numbers[1], pixel_fields),
    GROUP(Summary, numbers[2], pixel_fields),
    GROUPS(Summary, lost_ratings, caption_fields),
    GROUPS(Summary, won_ratings, caption_fields),
    END_OF_FIELDS,
};

static const Field pitch_fields[] = {NUMBER(Pitch, half_wave), NUMBER_UP_TO(Pitch, waves, 1023),
                                     END_OF_FIELDS};

const Field iso_looks_fields[] = {
    GROUP(IsoLooks, gallery, gallery_fields), GROUP(IsoLooks, font, font_fields),
    GROUPS(IsoLooks, border, stamp_fields),   NUMBER(IsoLooks, page_colour),
    GROUP(IsoLooks, title, page_fields),      GROUP(IsoLooks, arrival, page_fields),
    GROUP(IsoLooks, summary, summary_fields), GROUP(IsoLooks, panel, panel_fields),
    GROUPS(IsoLooks, scale, pitch_fields),    GROUPS(IsoLooks, tunes, tune_fields),
    NUMBER(IsoLooks, title_padding),          END_OF_FIELDS,
};
