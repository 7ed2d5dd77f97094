/* One HTML file that plays in a browser, and needs nothing else. */
#pragma once

#include "core/bytes.h"
#include "game/recording.h"
#include "library/page_parts.h"

/* With only `parts`, it is the whole player. A page of one world needs only `world` too. */
typedef struct {
    const PageParts *parts;
    const World *world;
    Bytes skin; /* packed, to lie over the world's own */
    StartOptions options;
    bool keeps_seed;         /* otherwise the time of day is the seed */
    const Recording *replay; /* for visitors to watch */
} PagePlan;

/* Gives the page's size in bytes. A program built without the module says what to install. */
bool write_page(const char *path, const PagePlan *plan, size_t *size, Error *error);
