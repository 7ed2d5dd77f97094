/*
 * The disk in a browser: the script's map from paths to bytes, which it stores behind our backs. A
 * folder is there if a file is in it. What is written to the downloads is handed to the browser.
 */
#include "files/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/files.h"
#include "hosts/web/imports.h"

static const char DOWNLOADS[] = "/Downloads";

struct Draft {
    char path[PATH_SIZE];
    Bytes bytes;
    size_t capacity;
    bool failed;
};

DiskEntry disk_look(const char *path)
{
    const double size = browser_file_size(path);
    if (size == SIZE_OF_FOLDER || strcmp(path, DOWNLOADS) == 0)
        return (DiskEntry){.kind = DISK_FOLDER};
    if (size == SIZE_OF_NOTHING)
        return (DiskEntry){.kind = DISK_NOTHING};
    return (DiskEntry){DISK_FILE, (uint64_t)size, browser_file_version(path)};
}

static bool refuse_to(const char *verb, const char *path, const char *cause, Error *error)
{
    return refuse(error, "%s: cannot %s it: %s", path, verb, cause);
}

bool disk_read(const char *path, size_t most, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    const DiskEntry entry = disk_look(path);
    if (entry.kind != DISK_FILE)
        return refuse_to("read", path, "there is no such file", error);
    const size_t size = entry.size < most ? (size_t)entry.size : most;
    uint8_t *data = size < SIZE_MAX ? malloc(size + 1) : NULL;
    if (!data)
        return refuse_to("read", path, "out of memory", error);
    if (!browser_read(path, data, size)) {
        free(data);
        return refuse_to("read", path,
                         "it is empty or closed to the page, or too much came at once", error);
    }
    data[size] = 0;
    *bytes = (Bytes){data, size};
    return true;
}

bool disk_list(const char *folder, DiskNameTaker *take, void *taker, Error *error)
{
    char *names = browser_list(folder);
    if (!names)
        return refuse_to("read", folder, "out of memory", error);
    const char *name = names;
    while (*name && take(taker, name))
        name += strlen(name) + 1;
    free(names);
    return true;
}

bool disk_make_folder(const char *path, Error *error)
{
    (void)path, (void)error;
    return true;
}

bool disk_move(const char *from, const char *to, Error *error)
{
    if (disk_look(from).kind != DISK_FILE)
        return refuse_to("move", from, "there is no such file", error);
    if (path_exists(to))
        return refuse_to("move", from, "its new name is taken", error);
    browser_move(from, to);
    return true;
}

void disk_remove(const char *path)
{
    browser_remove(path);
}

bool disk_whole_path(const char *path, char whole[PATH_SIZE])
{
    Error too_long;
    return is_whole_path(path) && path_exists(path) && format_path(whole, &too_long, "%s", path);
}

Draft *draft_open(const char *path, Error *error)
{
    Draft *draft = calloc(1, sizeof *draft);
    if (draft)
        (void)snprintf(draft->path, sizeof draft->path, "%s", path);
    else
        refuse_to("write", path, "out of memory", error);
    return draft;
}

bool draft_add(Draft *draft, const void *data, size_t size, Error *error)
{
    Bytes *bytes = &draft->bytes;
    if (!draft->failed && size > draft->capacity - bytes->size) {
        draft->capacity = 2 * bytes->size + size;
        uint8_t *grown = realloc(bytes->data, draft->capacity);
        draft->failed = !grown;
        bytes->data = grown ? grown : bytes->data;
    }
    if (draft->failed)
        return refuse_to("write", draft->path, "out of memory", error);
    if (size)
        memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    return true;
}

bool draft_finish(Draft *draft, Error *error)
{
    if (draft->failed)
        return refuse_to("write", draft->path, "out of memory", error);
    if (strncmp(draft->path, DOWNLOADS, strlen(DOWNLOADS)) == 0)
        browser_download(path_name(draft->path), draft->bytes.data, draft->bytes.size);
    else
        browser_write(draft->path, draft->bytes.data, draft->bytes.size);
    return true;
}

void draft_close(Draft *draft)
{
    if (draft)
        free(draft->bytes.data);
    free(draft);
}

void disk_sweep(const char *folder)
{
    (void)folder;
}

/* Tabs need no lock, since none can overwrite what another has stored: see web/stored.js. */
int32_t disk_lock(const char *folder, Error *error)
{
    (void)folder, (void)error;
    return 0;
}

void disk_unlock(int32_t lock)
{
    (void)lock;
}

const Error *disk_trouble(const char *path)
{
    static const Error WORDS[] = {
        [STORAGE_FULL] = {"This browser's storage is full"},
        [STORAGE_REFUSED] = {"This browser's storage is closed to the page"},
    };
    const StorageTrouble trouble = browser_trouble(path);
    return trouble ? &WORDS[trouble] : NULL;
}

bool disk_is_written(void)
{
    return browser_has_stored_all();
}

bool disk_place(DiskPlace place, char path[PATH_SIZE], Error *error)
{
    static const char *const FOLDERS[] = {[DISK_DATA] = "/data",
                                          [DISK_SETTINGS] = "/settings",
                                          [DISK_PICTURES] = DOWNLOADS,
                                          [DISK_DOWNLOADS] = DOWNLOADS};
    if (place >= COUNT(FOLDERS))
        return refuse(error, "a page has no such folder");
    return format_path(path, error, "%s", FOLDERS[place]);
}

uint64_t disk_now(void)
{
    return (uint64_t)browser_now();
}

uint64_t disk_seed(void)
{
    return browser_random();
}
