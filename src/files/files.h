/* Whole files and their paths, on any disk.h. Errors begin with the path. */
#pragma once

#include "files/disk.h"

enum { MIB = 1 << 20 };

/*
 * Refuses more than `limit` bytes, a whole number of MiB. Pipes are read to their end. A zero
 * follows the bytes, so that text can be used as it is.
 */
bool read_file(const char *path, size_t limit, Bytes *bytes, Error *error);

/* Replaces the file in one move, so that a failure or a crash leaves the old one. */
bool write_file(const char *path, const void *data, size_t size, Error *error);

/* Makes a folder and the folders above it, where they are missing. */
bool make_folder(const char *path, Error *error);

/* write_file(), after making the folders of a path that has some. */
bool write_file_and_folders(const char *path, const void *data, size_t size, Error *error);

/* Both follow links. */
bool path_exists(const char *path);
bool is_folder(const char *path);

/* Whether writing to the path would replace a file that has something in it. */
bool would_overwrite(const char *path);

/* A slash, and on Windows a backslash too. */
bool is_separator(char letter);

/* The length of what names the top folder: "/", and on Windows "C:\" or "\\server\share\". */
size_t root_length(const char *path);

/* Spells a path as a zip or a world does, with slashes on every system. */
void use_slashes(char *path);

/* Whether it begins at the top, and so means the same from any folder. */
bool is_whole_path(const char *path);

/* What follows the last separator, or else the whole. */
const char *path_name(const char *path);

/* That name's last dot and what follows it, or else the empty text at the path's end. */
const char *path_ending(const char *path);

/* Formats a path, and refuses one that is too long. */
bool format_path(char path[PATH_SIZE], Error *error, const char *format, ...) PRINTF_LIKE(3, 4);

/* `name` in `folder`, with the separators that this system shows. Either may be `path` itself. */
bool join_path(char path[PATH_SIZE], const char *folder, const char *name, Error *error);

/*
 * Cuts a path to that of the folder above; false if there is none. On Windows the drives are
 * in a folder whose path is empty.
 */
bool go_to_parent(char path[PATH_SIZE]);

/* "game.replay" becomes "game-2.replay", or the first after that which is not taken. */
bool numbered_path(char path[PATH_SIZE], const char *first, Error *error);
