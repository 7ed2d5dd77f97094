#include "files/windows/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

const char STANDARD_OUTPUT[] = "/dev/stdout";

static const wchar_t LONG_PATH[] = L"\\\\?\\";
static const wchar_t LONG_NETWORK_PATH[] = L"\\\\?\\UNC\\";

static bool begins_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

static bool fits(DWORD length)
{
    if (length >= PATH_SIZE)
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
    return length && length < PATH_SIZE;
}

bool is_device(const WidePath *path)
{
    return begins_with(path->text, L"\\\\.\\");
}

/* After \\?\ Windows tidies nothing, so slashes, dots and the working folder are settled first. */
bool widen_path(WidePath *wide, const char *path)
{
    wchar_t given[PATH_SIZE];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, given, PATH_SIZE) ||
        !fits(GetFullPathNameW(given, PATH_SIZE, wide->text, NULL)))
        return false;
    if (is_device(wide) || begins_with(wide->text, LONG_PATH))
        return true;
    const bool on_network = begins_with(wide->text, L"\\\\");
    const wchar_t *prefix = on_network ? LONG_NETWORK_PATH : LONG_PATH;
    const wchar_t *rest = wide->text + (on_network ? 2 : 0);
    wmemmove(wide->text + wcslen(prefix), rest, wcslen(rest) + 1);
    wmemcpy(wide->text, prefix, wcslen(prefix));
    return true;
}

bool narrow_path(char path[PATH_SIZE], const wchar_t *wide)
{
    const bool on_network = begins_with(wide, LONG_NETWORK_PATH);
    if (on_network)
        wide += wcslen(LONG_NETWORK_PATH) - 2;
    else if (begins_with(wide, LONG_PATH))
        wide += wcslen(LONG_PATH);
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL))
        return false;
    if (on_network)
        path[0] = '\\';
    return true;
}

HANDLE open_to_look(const WidePath *path)
{
    return CreateFileW(path->text, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Some drives, such as those in memory, cannot say. Their paths stay as they are. */
bool follow_links(WidePath *path)
{
    HANDLE file = open_to_look(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    WidePath final;
    if (fits(GetFinalPathNameByHandleW(file, final.text, PATH_SIZE, 0)))
        *path = final;
    CloseHandle(file);
    return true;
}

uint64_t deadline_after(uint32_t milliseconds)
{
    return GetTickCount64() + milliseconds;
}

/* To replace a file that is open, or to open one that is being replaced, is "denied". */
bool wait_while_in_use(uint64_t deadline)
{
    const DWORD cause = GetLastError();
    if ((cause != ERROR_SHARING_VIOLATION && cause != ERROR_LOCK_VIOLATION &&
         cause != ERROR_ACCESS_DENIED) ||
        GetTickCount64() >= deadline)
        return false;
    Sleep(NAP_MILLISECONDS);
    return true;
}

/* The usual causes are in the program's own language, since the window's font has no other. */
static const char *usual_cause(DWORD cause)
{
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return strerror(ENOENT);
    case ERROR_ACCESS_DENIED:
        return "Permission denied, or another program has it open";
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return "Another program has it open";
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return strerror(ENOSPC);
    case ERROR_INVALID_NAME:
        return "Windows allows no such name";
    default:
        return NULL;
    }
}

bool refuse_file(const char *verb, const char *path, Error *error)
{
    const DWORD cause = GetLastError();
    if (usual_cause(cause))
        return refuse(error, "%s: cannot %s it: %s", path, verb, usual_cause(cause));
    wchar_t wide[256] = L"";
    char words[3 * COUNT(wide)] = "";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, cause, 0, wide, COUNT(wide), NULL);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, words, sizeof words, NULL, NULL);
    return refuse(error, "%s: cannot %s it: %s(error %lu)", path, verb, words, cause);
}
