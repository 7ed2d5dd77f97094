/* A second hero in the room, from another game in the same world: one of the two is a ghost. */
#pragma once

#include "view/enhanced.h"

typedef struct {
    const Enhanced *view;
    float progress;    /* through its own last step */
    bool is_the_ghost; /* or else the room's own hero is */
} Companion;

/* enhanced_paint(), with the other's hero too if he is in this room. */
void paint_with_companion(const Enhanced *view, const Moment *moment, const Companion *other,
                          const Surface *surface);

/* Only that hero, over a picture of the room that is there already. */
void paint_companion_alone(const Enhanced *view, const Companion *other, const Surface *surface);

/* Pale and see-through, as every ghost of the hero is. */
void make_ghostly(Figure *figure);
