/* A look at an output's path before the work that leads to it. */
#pragma once

#include "library/source.h"

/*
 * Refuses a path that cannot be written, that leads to the same file as one of `taken`, or to one
 * that the world in `source` is made from. `source` may be NULL.
 */
bool check_output(const char *path, const char *const *taken, size_t count, const Source *source,
                  Error *error);

/* file_set_write(), which Ctrl+C cannot leave half done. */
bool write_world_folder(const FileSet *files, const char *folder, Error *error);

/* Says that the output at `path` is also an input. */
bool refuse_overwriting(const char *path, const char *input, Error *error);
