#include "files/system.h"

#include <string.h>
#include <wchar.h>

#include "files/windows/win32.h"

static bool is_device_named(const char *path, const wchar_t *name)
{
    WidePath wide;
    return widen_path(&wide, path) && _wcsicmp(wide.text, name) == 0;
}

bool is_standard_output(const char *path)
{
    return strcmp(path, STANDARD_OUTPUT) == 0 || is_device_named(path, L"\\\\.\\CON");
}

bool is_null_device(const char *path)
{
    return is_device_named(path, L"\\\\.\\NUL");
}

static bool identify(const WidePath *path, BY_HANDLE_FILE_INFORMATION *found)
{
    HANDLE file = is_device(path) ? INVALID_HANDLE_VALUE : open_to_look(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const bool told = GetFileInformationByHandle(file, found);
    CloseHandle(file);
    /* Some network drives number every file 0. */
    return told && (found->nFileIndexHigh || found->nFileIndexLow);
}

bool same_file(const char *path, const char *other)
{
    WidePath wide[2];
    BY_HANDLE_FILE_INFORMATION found[2];
    if (!widen_path(&wide[0], path) || !widen_path(&wide[1], other))
        return false;
    if (identify(&wide[0], &found[0]) && identify(&wide[1], &found[1]))
        return found[0].dwVolumeSerialNumber == found[1].dwVolumeSerialNumber &&
               found[0].nFileIndexHigh == found[1].nFileIndexHigh &&
               found[0].nFileIndexLow == found[1].nFileIndexLow;
    return CompareStringOrdinal(wide[0].text, -1, wide[1].text, -1, true) == CSTR_EQUAL;
}

/* Only trying tells what a folder's access lists allow. */
bool check_writable(const char *path, Error *error)
{
    WidePath wide;
    if (!widen_path(&wide, path))
        return refuse_file("write", path, error);
    const DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES && GetLastError() != ERROR_FILE_NOT_FOUND)
        return refuse_file("write", path, error);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_READONLY)
        return refuse(error, "%s: cannot write it: It is read-only", path);
    Draft *trial = draft_open(path, error);
    const bool opened = trial != NULL;
    draft_close(trial);
    return opened;
}
