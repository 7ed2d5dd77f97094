/* What the files of the POSIX disk share. */
#pragma once

#include <sys/stat.h>

#include "files/files.h"

/* Says "PATH: cannot VERB it" with the cause in errno, and returns false. */
bool refuse_file(const char *verb, const char *path, Error *error);

/* Whether the path names the file that is open as this descriptor. */
bool leads_to(const char *path, int file);

/* The descriptor that a path, found to be `named`, stands for; or -1. */
int inherited_file(const char *path, const struct stat *named);

/* To the name that a draft would replace, which need not be there yet. Sets errno on failure. */
bool follow_links(char path[PATH_SIZE]);
