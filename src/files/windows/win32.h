/* What the files of the Windows disk share: paths as Windows takes them, and its errors. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "files/files.h"

/* So that what we have open keeps nobody from reading, writing or replacing it. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Scanners, indexers and backup programs hold a file for a moment. They are waited for in naps. */
enum { NAP_MILLISECONDS = 5 };

/* Windows has no name for it, so it has the one that it has elsewhere. */
extern const char STANDARD_OUTPUT[];

/* UTF-16, from the top, and after the \\?\ that lifts the limit of 260 letters. */
typedef struct {
    wchar_t text[PATH_SIZE + 8];
} WidePath;

/* Like the others here, it leaves the cause of a failure for GetLastError(). */
bool widen_path(WidePath *wide, const char *path);

/* To UTF-8, without any \\?\. */
bool narrow_path(char path[PATH_SIZE], const wchar_t *wide);

/* Such as NUL, CON or a named pipe. */
bool is_device(const WidePath *path);

/* Opens a file or a folder that is there, only to ask about it. */
HANDLE open_to_look(const WidePath *path);

/* To where a path that is there leads, in the letter case that the disk has. */
bool follow_links(WidePath *path);

/* Naps and returns true if the last call found a file in use, and `deadline` has yet to come. */
bool wait_while_in_use(uint64_t deadline);
uint64_t deadline_after(uint32_t milliseconds);

/* Says "PATH: cannot VERB it" with the cause in GetLastError(), and returns false. */
bool refuse_file(const char *verb, const char *path, Error *error);
