/* Tells by its content whether a world holds anything of an original's (original/traces.h). */
#pragma once

#include "core/phrase.h"
#include "original/original.h"
#include "original/traces.h"

/* The traces of a game as it was published, in rising order. */
typedef struct {
    uint64_t world_id; /* 0 ends the list */
    const uint64_t *checksums;
    size_t count;
} PublishedTraces;

/* In published_traces.c, which the program list_traces writes. */
extern const PublishedTraces PUBLISHED_TRACES[];

typedef struct {
    const Original *original; /* the one that it has most of; NULL if none */
    Phrase what;              /* as in "pictures, font and tunes" */
} Recognition;

Recognition recognise_world(const World *world);
Recognition recognise_picture(const Gallery *gallery, const Picture *picture);
