/* What the importer and the lockstep know of one original game. Its module.c fills this table. */
#pragma once

#include "core/rules.h"
#include "original/image.h"
#include "original/landmarks.h"

typedef struct Twin Twin;
typedef struct Tracer Tracer;

typedef struct {
    const char *title;
    const Rules *rules;
    uint64_t world_id; /* of the game as it was published */

    Fingerprint fingerprint;             /* by which it is known, cheat pokes or not */
    uint16_t first_address, end_address; /* what it needs from a tape, around every landmark */
    uint16_t entry;                      /* where it begins to run */
    uint8_t scrambled_by;                /* the bits by which a tape may have it shifted */

    /* Lets a snapshot finish what it was doing, then undoes all that play changed in the game. */
    bool (*restore)(Image *image, Error *error);
    /* Fills a World's data, all zeros, from a restored Image, trusting nothing in it. */
    bool (*import)(const Image *image, void *world, Error *error);

    /* Hands the rooms of any world on its rules to original/traces.h. May be NULL. */
    void (*trace_rooms)(Tracer *tracer, const void *world);

    const Twin *twin; /* see lockstep.h */
} Original;

#define GAME(name, title) extern const Original name##_original;
#include "games/list.h"

enum { MAX_ORIGINALS = 15 };

typedef struct {
    const Original *list[MAX_ORIGINALS + 1]; /* ended by NULL */
} Originals;

/* Those of the games that have an importer, in the order of games/list.h. */
Originals known_originals(void);
