#include "files/places.h"

#include <stdio.h>
#include <string.h>

bool data_path(char path[PATH_SIZE], const char *name, Error *error)
{
    return disk_place(DISK_DATA, path, error) && join_path(path, path, name, error);
}

bool config_path(char path[PATH_SIZE], const char *name, Error *error)
{
    return disk_place(DISK_SETTINGS, path, error) && join_path(path, path, name, error);
}

bool library_path(char path[PATH_SIZE], Error *error)
{
    return data_path(path, "games", error);
}

bool pictures_path(char path[PATH_SIZE], Error *error)
{
    return disk_place(DISK_PICTURES, path, error);
}

static bool find_place(DiskPlace place, char path[PATH_SIZE])
{
    Error missing;
    return disk_place(place, path, &missing) && is_folder(path);
}

void downloads_folder(char path[PATH_SIZE])
{
    if (!find_place(DISK_DOWNLOADS, path) && !find_place(DISK_HOME, path))
        (void)snprintf(path, PATH_SIZE, "/");
}

static size_t add_refuge(char folders[MAX_REFUGES][PATH_SIZE], size_t count, const char *path)
{
    bool fresh = disk_whole_path(path, folders[count]);
    for (size_t earlier = 0; earlier < count; earlier++)
        fresh = fresh && strcmp(folders[earlier], folders[count]) != 0;
    return count + fresh;
}

size_t find_refuges(char folders[MAX_REFUGES][PATH_SIZE])
{
    char path[PATH_SIZE];
    size_t count = 0;
    if (find_place(DISK_HOME, path))
        count = add_refuge(folders, count, path);
    if (find_place(DISK_DOWNLOADS, path))
        count = add_refuge(folders, count, path);
    count = add_refuge(folders, count, ".");
    return find_place(DISK_TEMPORARY, path) ? add_refuge(folders, count, path) : count;
}
