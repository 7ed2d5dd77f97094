/* What the importer and the lockstep know of one original game. */
#pragma once

#include "core/rules.h"
#include "original/image.h"

typedef struct Twin Twin;

typedef struct {
    const char *title;
    const Rules *rules;
    uint64_t world_id; /* of the game as it was published */

    /* Looks for the game anywhere in bytes from a tape, and loads it into an Image of zeros. */
    bool (*load_from_tape)(const uint8_t *bytes, size_t size, Image *image);
    /* Whether the game is in this memory, cheat pokes or not. */
    bool (*recognise)(const Image *image);
    /* Lets a snapshot finish what it was doing, then undoes all that play changed in the game. */
    bool (*restore)(Image *image, Error *error);
    /* Fills a World's data, all zeros, from a restored Image, trusting nothing in it. */
    bool (*import)(const Image *image, void *world, Error *error);

    const Twin *twin; /* see lockstep.h */
} Original;

/* Ended by NULL. */
extern const Original *const ORIGINALS[];
