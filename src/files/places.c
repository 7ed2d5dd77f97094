#include "files/places.h"

#include <stdlib.h>

static bool xdg_path(char path[PATH_SIZE], const char *variable, const char *under_home,
                     const char *owner, const char *name, Error *error)
{
    /* The specification has an empty or relative value ignored. */
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return format_path(path, error, "%s/%s%s", base, owner, name);
    const char *home = getenv("HOME");
    if (home && home[0])
        return format_path(path, error, "%s/%s/%s%s", home, under_home, owner, name);
    return refuse(error, "there is no folder for your files; set HOME or %s", variable);
}

bool data_path(char path[PATH_SIZE], const char *name, Error *error)
{
    return xdg_path(path, "XDG_DATA_HOME", ".local/share", "flipscreen/", name, error);
}

bool config_path(char path[PATH_SIZE], const char *name, Error *error)
{
    return xdg_path(path, "XDG_CONFIG_HOME", ".config", "flipscreen/", name, error);
}

bool desktop_config_path(char path[PATH_SIZE], const char *name, Error *error)
{
    return xdg_path(path, "XDG_CONFIG_HOME", ".config", "", name, error);
}

bool library_path(char path[PATH_SIZE], Error *error)
{
    return data_path(path, "games", error);
}
