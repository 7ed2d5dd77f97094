/* A world as a zip, which file_set_read_zip() reads. */
#pragma once

#include "folder/file_set.h"

/*
 * The zip has one folder, called `name`. In it are the files that are read, and the notes and
 * recordings that lie in `folder`, which need not be there.
 */
bool write_world_zip(const char *path, const char *name, const FileSet *files, const char *folder,
                     Error *error);
