/* Pictures to choose from, in a grid that scrolls and that a search narrows. */
#pragma once

#include "editor/parts.h"

enum { MAX_PALETTE_PARTS = 2 };

typedef struct {
    char name[2 * NAME_SIZE];
    const char *group; /* a heading shows where this changes */
    const char *help;
    uint32_t part_count;
    Figure parts[MAX_PALETTE_PARTS]; /* the hindmost first, placed by `left` and `bottom` alone */
} PaletteEntry;

/* Cuts its box off the left of a tab's. */
Box take_palette(Box *box);

/* Returns the entry that was clicked, or the first that a search found; else NULL. */
const PaletteEntry *show_palette(Editor *editor, Box box, FormPlace *place,
                                 const PaletteEntry *entries, size_t count, const char *chosen);
