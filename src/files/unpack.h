/* The files inside a zip or a gzip, unpacked in memory under a limit. Nothing touches the disk. */
#pragma once

#include "files/files.h"

enum { MAX_PACKED_FILES = 10000 };

/* Start with `{.limit = ...}`. Archives inside an archive share their parent's Allowance. */
typedef struct {
    size_t limit; /* on all that is unpacked, a whole number of MiB */
    size_t bytes, files;
} Allowance;

/* Counts `bytes` more as unpacked, and refuses once that passes the limit. */
bool spend(Allowance *allowance, size_t bytes, Error *error);

/* Unpacks one gzip or zlib stream, and checks its checksum. */
bool inflate_bytes(const uint8_t *data, size_t size, Allowance *allowance, Bytes *bytes,
                   Error *error);

/*
 * Takes one file. `name` is its path in a zip, not to be trusted, or "" for what a gzip holds.
 * `bytes` is freed after the call, unless the visitor keeps it and sets `bytes->data` to NULL.
 * Returning false stops the unpacking.
 */
typedef bool Visitor(void *context, const char *name, Bytes *bytes, Error *error);

/* Whether the bytes begin as a zip or a gzip does. */
bool is_packed(const uint8_t *data, size_t size);

/* Visits each regular file in order. Folders, links and macOS's resource forks are passed over. */
bool unpack(const uint8_t *data, size_t size, Allowance *allowance, Visitor *visit, void *context,
            Error *error);
