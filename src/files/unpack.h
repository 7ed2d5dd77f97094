/* The files inside a zip or a gzip, unpacked in memory under a limit. Nothing touches the disk. */
#pragma once

#include "files/files.h"

enum { MAX_PACKED_FILES = 10000 };

/* Start with `{.limit = ...}`. Archives inside an archive share their parent's Allowance. */
typedef struct {
    size_t limit; /* on all that is unpacked, a whole number of MiB */
    size_t bytes, files;
} Allowance;

/* Counts `bytes` more as unpacked, and refuses once either limit has been passed. */
bool spend(Allowance *allowance, size_t bytes, Error *error);

/* Unpacks one gzip or zlib stream, and checks its checksum. Free what came out, even if false. */
bool inflate_bytes(const uint8_t *data, size_t size, Allowance *allowance, Bytes *bytes,
                   Error *error);

/* Whether the bytes begin as a zip or a gzip does. */
bool is_packed(const uint8_t *data, size_t size);

/* A file in an archive, for as long as it is being visited. */
typedef struct PackedFile PackedFile;

/*
 * `name` is the file's path in a zip, not to be trusted, or "" for what a gzip holds. Returning
 * false stops the walk.
 */
typedef bool PackedVisitor(void *context, const char *name, PackedFile *file, Error *error);

/* Visits each file and symbolic link in order. It skips folders and macOS's resource forks. */
bool walk_archive(const uint8_t *data, size_t size, Allowance *allowance, PackedVisitor *visit,
                  void *context, Error *error);

bool is_packed_link(const PackedFile *file);

/* Call it at most once for a file, and free the bytes. The walk can go on if this fails. */
bool unpack_file(PackedFile *file, Bytes *bytes, Error *error);
