/*
 * The one way in which the program reaches files. POSIX, Windows and the browser each implement it,
 * and the build links one. files.h and places.h add what is the same on all.
 *
 * A path is UTF-8, and a slash parts its names everywhere. An error begins with the path, as in
 * "PATH: cannot read it: CAUSE". Any function may be called from several threads at once.
 */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

enum { PATH_SIZE = 4096 };

typedef enum {
    DISK_NOTHING, /* or nothing that can be reached */
    DISK_FILE,
    DISK_FOLDER,
    DISK_OTHER, /* a pipe, a device, or a name such as /dev/stdout */
} DiskKind;

typedef struct {
    DiskKind kind;
    uint64_t size;
    uint64_t changed; /* a time in any unit, only to tell whether a file has changed */
} DiskEntry;

/* What is at a path. Follows links. */
DiskEntry disk_look(const char *path);

/* The first `most` bytes, or all if there are fewer, and then a zero. Empty after a failure. */
bool disk_read(const char *path, size_t most, Bytes *bytes, Error *error);

/* Returning false stops the listing, which is no failure. It may use the disk meanwhile. */
typedef bool DiskNameTaker(void *taker, const char *name);

/* The names in a folder, in any order, without "." and "..". One that is not there has none. */
bool disk_list(const char *folder, DiskNameTaker *take, void *taker, Error *error);

/* One folder, inside one that is there. It may be there already. */
bool disk_make_folder(const char *path, Error *error);

/* A file, to a name that is free. Outside a browser, a folder too. */
bool disk_move(const char *from, const char *to, Error *error);

/* A file or an empty folder, if it can. */
void disk_remove(const char *path);

/* The one spelling of a path that is there: from the top, and without links. */
bool disk_whole_path(const char *path, char whole[PATH_SIZE]);

/*
 * A file that is written piece by piece, and appears whole or not at all, even if the program is
 * killed. Any number may be written in one folder. DISK_OTHER gets the pieces as they come.
 *
 *     Draft *draft = draft_open(path, error);
 *     done = draft && draft_add(draft, data, size, error) && draft_finish(draft, error);
 *     draft_close(draft);
 */
typedef struct Draft Draft;

Draft *draft_open(const char *path, Error *error);

/* After one failure every later piece fails too, and so does draft_finish(). */
bool draft_add(Draft *draft, const void *data, size_t size, Error *error);

/* Stores the draft, and replaces the file in one move. */
bool draft_finish(Draft *draft, Error *error);

/* Drops what was not finished. Takes NULL too. */
void draft_close(Draft *draft);

/* Removes what killed programs have left in a folder of our own, where draft_open() would not. */
void disk_sweep(const char *folder);

/*
 * Keeps out every other holder of a folder's lock until disk_unlock() is given the result, or the
 * program ends. Waits a few seconds at most. -1 if it fails.
 */
int32_t disk_lock(const char *folder, Error *error);
void disk_unlock(int32_t lock);

/*
 * A browser stores what was written only later, and may fail to. This says why a path, or with NULL
 * any path, is not safe for that reason; or else NULL. The text lasts until the disk next changes.
 */
const Error *disk_trouble(const char *path);

/* Whether all that was written has been stored. */
bool disk_is_written(void);

typedef enum {
    DISK_DATA,     /* Flipscreen's own: games, saves and kept worlds */
    DISK_SETTINGS, /* Flipscreen's own */
    DISK_PICTURES, /* Flipscreen's own: screenshots and GIFs */
    DISK_DOWNLOADS,
    DISK_HOME,
    DISK_TEMPORARY,
} DiskPlace;

/* A folder's path, which need not be there yet. Refuses a place that this system lacks. */
bool disk_place(DiskPlace place, char path[PATH_SIZE], Error *error);

/* The time to date a save with, in milliseconds since 1970. */
uint64_t disk_now(void);

/* A number that no other program on this disk gets, to make its files' names from. */
uint64_t disk_seed(void);
