/* What reading a folder and reading a zip have in common: which files are taken, and the limits. */
#pragma once

#include "folder/file_set.h"

/* Start with `files`, and for a skin by itself, `is_skin`. */
typedef struct {
    FileSet *files;
    bool is_skin;
    size_t unread, skin_files;
    uint64_t bytes, skin_bytes;
    bool skin_is_past_limit;
} FileIntake;

/* Begins the name of a file that is in a zip, but outside the world's folder. */
extern const char BESIDE[];

/* Whether it, or a folder on the way to it, begins with a dot or an underscore. */
bool is_set_aside(const char *name);

/*
 * Counts a YAML or PNG file against the limits. A world's own skin that passes them does not keep
 * the world from loading: its first file too many is listed, and none is `wanted` from then on.
 */
bool admit_file(FileIntake *intake, const char *name, uint64_t size, bool *wanted, Error *error);

/* Lists a file that is not read, unless it is meant for people or there are very many. */
bool add_unread(FileIntake *intake, const char *name, bool is_file, Error *error);

void sort_files(FileSet *files);
