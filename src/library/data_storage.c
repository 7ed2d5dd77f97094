#include "library/data_storage.h"

#include <stdio.h>
#include <string.h>

#include "files/places.h"

static bool whole_path(const DataStorage *data, const char *name, char path[PATH_SIZE],
                       Error *error)
{
    if (!*data->folder)
        return refuse(error, "%s", data->trouble.text);
    return join_path(path, data->folder, name, error);
}

typedef struct {
    const DataStorage *data;
    NameTaker *take_save, *take_folder; /* either may be NULL */
    void *taker;
    const char *folder;
    bool with_folders; /* version 0.1.0 kept each world's saves in a folder within */
    bool failed;
    Error *error;
} StorageWalk;

static bool walk_folder(StorageWalk walk, const char *folder, bool with_folders);

static bool walk_entry(void *context, const char *entry)
{
    StorageWalk *walk = context;
    char name[STORED_NAME_SIZE];
    char path[PATH_SIZE];
    Error ignored;
    if (*entry == '.' ||
        (size_t)snprintf(name, sizeof name, "%s/%s", walk->folder, entry) >= sizeof name ||
        !whole_path(walk->data, name, path, &ignored))
        return true;
    const DiskKind kind = disk_look(path).kind;
    if (kind == DISK_FOLDER && walk->with_folders)
        walk->failed |= !walk_folder(*walk, name, false);
    else if (kind == DISK_FILE && strstr(entry, ".save") && walk->take_save &&
             strcmp(path_ending(name), ".part") != 0)
        walk->take_save(walk->taker, name);
    return true;
}

static bool walk_folder(StorageWalk walk, const char *folder, bool with_folders)
{
    char path[PATH_SIZE];
    if (!whole_path(walk.data, folder, path, walk.error))
        return false;
    if (disk_look(path).kind == DISK_FILE)
        return true;
    if (walk.take_folder)
        walk.take_folder(walk.taker, path);
    walk.folder = folder;
    walk.with_folders = with_folders;
    return disk_list(path, walk_entry, &walk, walk.error) && !walk.failed;
}

static bool list(void *data, NameTaker *take, void *taker, Error *error)
{
    return walk_folder((StorageWalk){data, .take_save = take, .taker = taker, .error = error},
                       "saves", true);
}

static bool read_start(void *data, const char *name, size_t most, Bytes *bytes, Error *error)
{
    char path[PATH_SIZE];
    *bytes = (Bytes){0};
    return whole_path(data, name, path, error) && disk_read(path, most, bytes, error);
}

static bool write_whole(void *data, const char *name, const uint8_t *bytes, size_t size,
                        Error *error)
{
    char path[PATH_SIZE];
    return whole_path(data, name, path, error) && write_file_and_folders(path, bytes, size, error);
}

static bool rename_file(void *data, const char *from, const char *to, Error *error)
{
    char old[PATH_SIZE];
    char new[PATH_SIZE];
    if (!whole_path(data, from, old, error) || !whole_path(data, to, new, error))
        return false;
    if (path_exists(new))
        return refuse(error, "%s: another save has taken this name; move it", new);
    return disk_move(old, new, error);
}

static void remove_file(void *data, const char *name)
{
    char path[PATH_SIZE];
    Error ignored;
    if (whole_path(data, name, path, &ignored))
        disk_remove(path);
}

static int32_t lock(void *data, Error *error)
{
    char path[PATH_SIZE];
    return whole_path(data, "saves", path, error) && make_folder(path, error)
               ? disk_lock(path, error)
               : -1;
}

static void unlock(void *data, int32_t held)
{
    (void)data;
    disk_unlock(held);
}

static uint64_t now(void *data)
{
    (void)data;
    return disk_now();
}

static const Error *trouble(void *data, const char *name)
{
    char path[PATH_SIZE];
    Error ignored;
    if (!name)
        return disk_trouble(NULL);
    return whole_path(data, name, path, &ignored) ? disk_trouble(path) : NULL;
}

static bool is_written(void *data)
{
    (void)data;
    return disk_is_written();
}

void data_storage_open(DataStorage *data)
{
    if (!data_path(data->folder, "", &data->trouble))
        data->folder[0] = '\0';
    data->storage =
        (Storage){data,        data->folder, list,   read_start, write_whole, rename_file,
                  remove_file, lock,         unlock, now,        trouble,     is_written};
}

static void sweep_folder(void *taker, const char *path)
{
    (void)taker;
    disk_sweep(path);
}

void data_storage_sweep(const DataStorage *data)
{
    static const char *const FOLDERS[] = {"saves", "worlds", "games", "pictures"};
    Error ignored;
    for (size_t i = 0; i < COUNT(FOLDERS); i++)
        walk_folder((StorageWalk){data, .take_folder = sweep_folder, .error = &ignored}, FOLDERS[i],
                    i == 0);
}
