/* The places of the XDG Base Directory Specification. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/files.h"

static bool xdg_path(char path[PATH_SIZE], const char *variable, const char *under_home,
                     const char *name, Error *error)
{
    /* The specification has an empty or relative value ignored. */
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return format_path(path, error, "%s/%s", base, name);
    const char *home = getenv("HOME");
    if (home && home[0])
        return format_path(path, error, "%s/%s/%s", home, under_home, name);
    return refuse(error, "there is no folder for your files; set HOME or %s", variable);
}

/* user-dirs.dirs has lines such as XDG_DOWNLOAD_DIR="$HOME/Downloads", or with a whole path. */
static bool named_downloads_folder(char path[PATH_SIZE], const char *home)
{
    Error error;
    if (!xdg_path(path, "XDG_CONFIG_HOME", ".config", "user-dirs.dirs", &error))
        return false;
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    char value[1024];
    bool named = false;
    for (char line[PATH_SIZE]; !named && fgets(line, sizeof line, file);)
        named = sscanf(line, " XDG_DOWNLOAD_DIR=\"%1023[^\"]", value) == 1;
    (void)fclose(file);
    const size_t skipped = named && strncmp(value, "$HOME", 5) == 0 ? 5 : 0;
    return named && format_path(path, &error, "%s%s", skipped ? home : "", value + skipped);
}

bool disk_place(DiskPlace place, char path[PATH_SIZE], Error *error)
{
    const char *home = getenv("HOME");
    const char *temporary = getenv("TMPDIR");
    if (!home || !is_folder(home))
        home = "/";
    switch (place) {
    case DISK_DATA:
        return xdg_path(path, "XDG_DATA_HOME", ".local/share", "flipscreen", error);
    case DISK_SETTINGS:
        return xdg_path(path, "XDG_CONFIG_HOME", ".config", "flipscreen", error);
    case DISK_PICTURES:
        return xdg_path(path, "XDG_DATA_HOME", ".local/share", "flipscreen/pictures", error);
    case DISK_DOWNLOADS:
        return (named_downloads_folder(path, home) && is_folder(path)) ||
               join_path(path, home, "Downloads", error);
    case DISK_HOME:
        return home == getenv("HOME") ? format_path(path, error, "%s", home)
                                      : refuse(error, "there is no home folder; set HOME");
    default:
        return format_path(path, error, "%s", temporary ? temporary : P_tmpdir);
    }
}
