/* What POSIX or Windows says of a path before a command writes to it. A browser is never asked. */
#pragma once

#include "files/files.h"

/* Whether what is written to the path would mix with what is printed on stdout. */
bool is_standard_output(const char *path);

/* Whether what is written to the path is thrown away. */
bool is_null_device(const char *path);

/* Whether two paths lead to one file, which need not be there yet. */
bool same_file(const char *path, const char *other);

/* Refuses a path where no file can be made, or whose file is read-only. */
bool check_writable(const char *path, Error *error);
