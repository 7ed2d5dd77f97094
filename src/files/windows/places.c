/* The places in the user's profile. */
#include "files/windows/win32.h"

#include <shlobj.h>

static bool known_folder(char path[PATH_SIZE], const KNOWNFOLDERID *folder, Error *error)
{
    wchar_t *wide = NULL;
    const bool found = SHGetKnownFolderPath(folder, KF_FLAG_DONT_VERIFY, NULL, &wide) == S_OK &&
                       narrow_path(path, wide);
    CoTaskMemFree(wide);
    return found || refuse(error, "Windows knows no such folder for this user");
}

static bool named_folder(char path[PATH_SIZE], const char *variable, Error *error)
{
    wchar_t name[32];
    wchar_t wide[PATH_SIZE];
    MultiByteToWideChar(CP_UTF8, 0, variable, -1, name, COUNT(name));
    const DWORD length = GetEnvironmentVariableW(name, wide, PATH_SIZE);
    return (length && length < PATH_SIZE && narrow_path(path, wide) && is_whole_path(path)) ||
           refuse(error, "there is no folder for your files; set %s to one", variable);
}

bool disk_place(DiskPlace place, char path[PATH_SIZE], Error *error)
{
    switch (place) {
    case DISK_DATA:
    case DISK_SETTINGS:
        return named_folder(path, "APPDATA", error) && join_path(path, path, "Flipscreen", error);
    case DISK_PICTURES:
        return known_folder(path, &FOLDERID_Pictures, error) &&
               join_path(path, path, "Flipscreen", error);
    case DISK_DOWNLOADS:
        return known_folder(path, &FOLDERID_Downloads, error);
    case DISK_HOME:
        return known_folder(path, &FOLDERID_Profile, error);
    default:
        return named_folder(path, "TEMP", error);
    }
}
