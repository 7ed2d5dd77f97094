#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "files/windows/win32.h"

/* Another window holds the lock for one writing. One that was stopped meanwhile never lets go. */
enum { READ_WAIT_MILLISECONDS = 200, MOVE_WAIT_MILLISECONDS = 1000, LOCK_WAIT_MILLISECONDS = 4000 };

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static bool get_attributes(const WidePath *path, WIN32_FILE_ATTRIBUTE_DATA *found)
{
    return GetFileAttributesExW(path->text, GetFileExInfoStandard, found);
}

DiskEntry disk_look(const char *path)
{
    WidePath wide;
    WIN32_FILE_ATTRIBUTE_DATA found;
    if (!widen_path(&wide, path))
        return (DiskEntry){.kind = DISK_NOTHING};
    if (is_device(&wide) || strcmp(path, STANDARD_OUTPUT) == 0)
        return (DiskEntry){.kind = DISK_OTHER};
    if (!get_attributes(&wide, &found) || (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                                           !(follow_links(&wide) && get_attributes(&wide, &found))))
        return (DiskEntry){.kind = DISK_NOTHING};
    const FILETIME written = found.ftLastWriteTime;
    return (DiskEntry){.kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER
                                                                                 : DISK_FILE,
                       .size = joined(found.nFileSizeHigh, found.nFileSizeLow),
                       .changed = joined(written.dwHighDateTime, written.dwLowDateTime)};
}

static HANDLE open_to_read(const char *path)
{
    WidePath wide;
    if (!widen_path(&wide, path))
        return INVALID_HANDLE_VALUE;
    for (const uint64_t deadline = deadline_after(READ_WAIT_MILLISECONDS);;) {
        HANDLE file = CreateFileW(wide.text, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
        if (file != INVALID_HANDLE_VALUE || !wait_while_in_use(deadline))
            return file;
    }
}

/* A pipe has no size to ask for, so the room grows. It ends by breaking. */
static bool read_handle(HANDLE file, size_t most, Bytes *bytes)
{
    size_t room = 1 << 15;
    DWORD got = 0;
    do {
        if (!bytes->data || bytes->size == room) {
            room = room < most / 2 ? room * 2 : most;
            uint8_t *grown = realloc(bytes->data, room + 1);
            if (!grown) {
                SetLastError(ERROR_OUTOFMEMORY);
                return false;
            }
            bytes->data = grown;
        }
        if (!ReadFile(file, bytes->data + bytes->size, (DWORD)(room - bytes->size), &got, NULL) &&
            GetLastError() != ERROR_BROKEN_PIPE)
            return false;
        bytes->size += got;
    } while (got && bytes->size < most);
    bytes->data[bytes->size] = 0;
    return true;
}

bool disk_read(const char *path, size_t most, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    if (is_folder(path))
        return refuse(error, "%s: cannot read it: Is a directory", path);
    HANDLE file = open_to_read(path);
    if (file == INVALID_HANDLE_VALUE)
        return refuse_file("read", path, error);
    const bool done = read_handle(file, most, bytes) || refuse_file("read", path, error);
    CloseHandle(file);
    if (!done) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return done;
}

static void list_drives(DiskNameTaker *take, void *taker)
{
    char name[] = "A:\\";
    for (DWORD drives = GetLogicalDrives(); drives; drives >>= 1, name[0]++)
        if (drives & 1 && !take(taker, name))
            return;
}

/* Hidden folders, such as AppData, and the system's own files are as names with a dot elsewhere. */
static bool is_listed(const WIN32_FIND_DATAW *entry)
{
    const DWORD attributes = entry->dwFileAttributes;
    return wcscmp(entry->cFileName, L".") != 0 && wcscmp(entry->cFileName, L"..") != 0 &&
           !(attributes & FILE_ATTRIBUTE_HIDDEN &&
             attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_SYSTEM));
}

static HANDLE find_first(const char *folder, WIN32_FIND_DATAW *entry)
{
    WidePath wide;
    if (!widen_path(&wide, folder))
        return INVALID_HANDLE_VALUE;
    wchar_t *end = wcschr(wide.text, L'\0');
    if (end[-1] != L'\\')
        *end++ = L'\\';
    wmemcpy(end, L"*", 2);
    return FindFirstFileExW(wide.text, FindExInfoBasic, entry, FindExSearchNameMatch, NULL, 0);
}

bool disk_list(const char *folder, DiskNameTaker *take, void *taker, Error *error)
{
    if (!*folder) {
        list_drives(take, taker);
        return true;
    }
    WIN32_FIND_DATAW entry;
    HANDLE listing = find_first(folder, &entry);
    if (listing == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND ||
               refuse_file("read", folder, error);
    for (bool going = true; going; going = going && FindNextFileW(listing, &entry)) {
        char name[PATH_SIZE];
        going = !is_listed(&entry) || !narrow_path(name, entry.cFileName) || take(taker, name);
    }
    FindClose(listing);
    return true;
}

bool disk_make_folder(const char *path, Error *error)
{
    WidePath wide;
    if (widen_path(&wide, path) && CreateDirectoryW(wide.text, NULL))
        return true;
    refuse_file("make", path, error);
    return is_folder(path);
}

bool disk_move(const char *from, const char *to, Error *error)
{
    WidePath old;
    WidePath new;
    if (!widen_path(&old, from) || !widen_path(&new, to))
        return refuse_file("move", from, error);
    const uint64_t deadline = deadline_after(MOVE_WAIT_MILLISECONDS);
    while (!MoveFileExW(old.text, new.text, MOVEFILE_WRITE_THROUGH))
        if (!wait_while_in_use(deadline))
            return refuse_file("move", from, error);
    return true;
}

void disk_remove(const char *path)
{
    WidePath wide;
    if (widen_path(&wide, path) && !DeleteFileW(wide.text))
        RemoveDirectoryW(wide.text);
}

bool disk_whole_path(const char *path, char whole[PATH_SIZE])
{
    WidePath wide;
    return widen_path(&wide, path) && !is_device(&wide) && follow_links(&wide) &&
           narrow_path(whole, wide.text);
}

/* A folder cannot be locked, so a file in it is. A file system without locks is used without. */
int32_t disk_lock(const char *folder, Error *error)
{
    char path[PATH_SIZE];
    WidePath wide;
    if (!join_path(path, folder, ".lock", error))
        return -1;
    HANDLE file = widen_path(&wide, path)
                      ? CreateFileW(wide.text, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, NULL)
                      : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) {
        refuse_file("open", path, error);
        return -1;
    }
    const uint64_t deadline = deadline_after(LOCK_WAIT_MILLISECONDS);
    do {
        if (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                       &(OVERLAPPED){0}) ||
            GetLastError() != ERROR_LOCK_VIOLATION)
            return HandleToLong(file); /* a handle has only 32 bits that count */
    } while (wait_while_in_use(deadline));
    CloseHandle(file);
    refuse(error, "%s: another program keeps it locked", folder);
    return -1;
}

/* Closing alone gives up a lock only when Windows gets round to it. */
void disk_unlock(int32_t lock)
{
    HANDLE file = LongToHandle(lock); /* NOLINT(performance-no-int-to-ptr) */
    UnlockFile(file, 0, 0, 1, 0);
    CloseHandle(file);
}

const Error *disk_trouble(const char *path)
{
    (void)path;
    return NULL;
}

bool disk_is_written(void)
{
    return true;
}

uint64_t disk_now(void)
{
    static const uint64_t MILLISECONDS_FROM_1601_TO_1970 = 11644473600000;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return joined(now.dwHighDateTime, now.dwLowDateTime) / 10000 - MILLISECONDS_FROM_1601_TO_1970;
}

uint64_t disk_seed(void)
{
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    return scramble(scramble(disk_now()) + (uint64_t)ticks.QuadPart) + GetCurrentThreadId();
}
