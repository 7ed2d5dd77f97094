/*
 * What a host gives a Store: named bytes that outlast it, and a calendar. Names have slashes, as in
 * "saves/belfry-5d0c1e77a2b4.save". Each function is passed `context`, may be called from two
 * threads at once, and names the file in its errors.
 */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

enum { STORED_NAME_SIZE = 560 };

typedef void NameTaker(void *taker, const char *name);

typedef struct {
    void *context;
    const char *folder; /* what to put before a name, in a message */

    /* Tells `take` of every name that may be a save's, wherever a release has kept them. */
    bool (*list)(void *context, NameTaker *take, void *taker, Error *error);
    /* The first `most` bytes, or all if there are fewer. */
    bool (*read)(void *context, const char *name, size_t most, Bytes *bytes, Error *error);
    /* Whole or not at all, even if the host is killed. */
    bool (*write)(void *context, const char *name, const uint8_t *bytes, size_t size, Error *error);
    /* Refuses a name that is taken. NULL in a host where the player deletes nothing. */
    bool (*rename)(void *context, const char *from, const char *to, Error *error);
    void (*remove)(void *context, const char *name);

    /* Keeps out all other holders until unlock() is given the result. -1 if it fails. */
    int32_t (*lock)(void *context, Error *error);
    void (*unlock)(void *context, int32_t lock);

    /* In milliseconds since 1970. */
    uint64_t (*now)(void *context);

    /*
     * In a browser a writing arrives only later, and can fail then. These say why one of this name,
     * or with NULL of any, has failed, or else NULL; and whether all have come. Both may be NULL.
     */
    const Error *(*trouble)(void *context, const char *name);
    bool (*is_written)(void *context);
} Storage;
