/* What an edit did to a world's files, as splices that can be made either way. */
#pragma once

#include "folder/file_set.h"

/* `sides` are the bytes that stood at `at` before the change, and after. */
typedef struct {
    char *name;
    size_t at;
    Bytes sides[2];
    bool exists[2]; /* the file, likewise */
} FileChange;

/* Start with zeros. */
typedef struct {
    size_t count;
    FileChange *list;
} FileChanges;

/* Adds, replaces or with NULL bytes removes a file of the set, and notes what that changed. */
bool change_file(FileSet *files, FileChanges *changes, const char *name, const uint8_t *bytes,
                 size_t size, Error *error);

/* Takes them back, or makes them again. */
bool replay_changes(FileSet *files, const FileChanges *changes, bool back, Error *error);

/* Moves `later` to the end of `changes`. */
bool join_changes(FileChanges *changes, FileChanges *later, Error *error);

void file_changes_free(FileChanges *changes);
