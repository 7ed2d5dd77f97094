/*
 * Changes several files of a world's folder as one. The whole edit is first written to a hidden
 * journal there. If a crash leaves that behind, the folder is read as if the edit were finished,
 * but for any file that has been changed since.
 */
#pragma once

#include "folder/file_set.h"

/* The journal's name. */
extern const char EDIT_JOURNAL[];

/* It wants the folder's lock held. `before` is the folder as it was last read. */
bool write_folder_edit(const char *folder, const FileSet *before, const FileSet *after,
                       Error *error);

bool has_unfinished_edit(const char *folder);

/* For file_set_read_folder(). It writes nothing. */
bool lay_on_unfinished_edit(FileSet *files, const char *folder, Error *error);
