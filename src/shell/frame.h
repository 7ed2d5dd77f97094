/* One picture of the shell, and what stands in it. Places are in dots, the game's own pixels. */
#pragma once

#include "view/surface.h"

typedef struct {
    int32_t x, y, width, height;
} Box;

enum { MAX_TARGETS = 192, TARGET_LABEL_SIZE = 96, FRAME_WORDS_SIZE = 4096 };

/* Something to click or touch. */
typedef struct {
    Box box;
    char label[TARGET_LABEL_SIZE];
    bool chosen; /* by the cursor */
} Target;

typedef struct {
    Surface surface; /* `scale` pixels to a dot; without any, if memory has run out */
    Box place;       /* to stretch it to, in the Display's pixels; all round is like its first */

    /* For those who cannot see it. */
    char words[FRAME_WORDS_SIZE]; /* all that is written, a line for each piece */
    size_t target_count;
    Target targets[MAX_TARGETS];
} Frame;
