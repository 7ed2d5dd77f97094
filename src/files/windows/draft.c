/*
 * A draft has a random name beside its file. On a fixed drive it is marked to be deleted until it
 * is finished, so a killed program leaves nothing; some network drives refuse writes to a marked
 * file. What a kill leaves there, or a power cut anywhere, is for disk_sweep().
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "files/windows/win32.h"

enum { REPLACE_WAIT_MILLISECONDS = 2000, BUFFER_SIZE = 1 << 16 };

/* FileRenameInfoEx and its flags, of Windows 10. */
enum { RENAME_WITH_FLAGS = 22, REPLACE_IF_THERE = 1, EVEN_IF_OPEN = 2 };

/* FILE_RENAME_INFO, with room for the name. */
typedef struct {
    DWORD flags;
    HANDLE folder;
    DWORD size;
    WidePath target;
} Renaming;

_Static_assert(offsetof(Renaming, target) == offsetof(FILE_RENAME_INFO, FileName), "the same");

static const char DRAFT_START[] = ".flipscreen-";

struct Draft {
    HANDLE file;
    bool pending; /* to replace its file; or else the pieces go straight out, or it has */
    bool marked;
    DWORD failure; /* the first */
    char path[PATH_SIZE];
    Renaming renaming;
    size_t waiting;
    uint8_t buffer[BUFFER_SIZE];
};

static bool mark_to_delete(HANDLE file, bool marked)
{
    FILE_DISPOSITION_INFO disposition = {marked};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

static bool is_on_fixed_drive(const WidePath *path)
{
    WidePath root;
    return GetVolumePathNameW(path->text, root.text, COUNT(root.text)) &&
           GetDriveTypeW(root.text) == DRIVE_FIXED;
}

static HANDLE create_beside(const WidePath *target)
{
    char path[PATH_SIZE];
    char own[PATH_SIZE + 64];
    WidePath name;
    if (!narrow_path(path, target->text))
        return INVALID_HANDLE_VALUE;
    (void)snprintf(own, sizeof own, "%.*s%s%016" PRIx64 ".part", (int)(path_name(path) - path),
                   path, DRAFT_START, disk_seed());
    return widen_path(&name, own) ? CreateFileW(name.text, GENERIC_WRITE | DELETE, FILE_SHARE_READ,
                                                NULL, CREATE_NEW, 0, NULL)
                                  : INVALID_HANDLE_VALUE;
}

static HANDLE open_file(Draft *draft)
{
    WidePath *target = &draft->renaming.target;
    HANDLE file = INVALID_HANDLE_VALUE;
    if (strcmp(draft->path, STANDARD_OUTPUT) == 0)
        return DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_OUTPUT_HANDLE),
                               GetCurrentProcess(), &file, 0, false, DUPLICATE_SAME_ACCESS)
                   ? file
                   : INVALID_HANDLE_VALUE;
    if (!widen_path(target, draft->path))
        return INVALID_HANDLE_VALUE;
    if (is_device(target))
        return CreateFileW(target->text, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    follow_links(target);
    draft->pending = true;
    file = create_beside(target);
    if (file != INVALID_HANDLE_VALUE)
        draft->marked = is_on_fixed_drive(target) && mark_to_delete(file, true);
    return file;
}

/* Notes whether a call succeeded, and refuses if it or an earlier one did not. */
static bool check(Draft *draft, bool succeeded, Error *error)
{
    if (!succeeded && !draft->failure)
        draft->failure = GetLastError();
    SetLastError(draft->failure);
    return (succeeded && !draft->failure) || refuse_file("write", draft->path, error);
}

Draft *draft_open(const char *path, Error *error)
{
    Draft *draft = calloc(1, sizeof *draft);
    if (!draft) {
        refuse(error, "%s: out of memory", path);
        return NULL;
    }
    if (format_path(draft->path, error, "%s", path)) {
        draft->file = open_file(draft);
        if (check(draft, draft->file != INVALID_HANDLE_VALUE, error))
            return draft;
    }
    free(draft);
    return NULL;
}

static bool write_buffer(Draft *draft)
{
    DWORD written = 0;
    const size_t size = draft->waiting;
    draft->waiting = 0;
    return !size || WriteFile(draft->file, draft->buffer, (DWORD)size, &written, NULL);
}

bool draft_add(Draft *draft, const void *data, size_t size, Error *error)
{
    bool going = !draft->failure;
    for (size_t done = 0; going && done < size;) {
        const size_t room = BUFFER_SIZE - draft->waiting;
        const size_t piece = size - done < room ? size - done : room;
        memcpy(draft->buffer + draft->waiting, (const uint8_t *)data + done, piece);
        draft->waiting += piece;
        done += piece;
        going = draft->waiting < BUFFER_SIZE || write_buffer(draft);
    }
    return check(draft, going, error);
}

/* Only NTFS, since Windows 10, can replace a file that is being read. Elsewhere we wait. */
static bool rename_draft(Draft *draft)
{
    Renaming *renaming = &draft->renaming;
    renaming->size = (DWORD)(wcslen(renaming->target.text) * sizeof(wchar_t));
    renaming->flags = REPLACE_IF_THERE | EVEN_IF_OPEN;
    if (SetFileInformationByHandle(draft->file, (FILE_INFO_BY_HANDLE_CLASS)RENAME_WITH_FLAGS,
                                   renaming, sizeof *renaming))
        return true;
    renaming->flags = REPLACE_IF_THERE;
    return SetFileInformationByHandle(draft->file, FileRenameInfo, renaming, sizeof *renaming);
}

/* A save that was copied from a disc is read-only, and must still be saved over. */
static void allow_replacing(const WidePath *target)
{
    const DWORD attributes = GetFileAttributesW(target->text);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_READONLY)
        SetFileAttributesW(target->text, attributes & ~(DWORD)FILE_ATTRIBUTE_READONLY);
}

static bool replace_target(Draft *draft)
{
    if (!FlushFileBuffers(draft->file))
        return false;
    allow_replacing(&draft->renaming.target);
    for (const uint64_t deadline = deadline_after(REPLACE_WAIT_MILLISECONDS);;) {
        if ((!draft->marked || mark_to_delete(draft->file, false)) && rename_draft(draft))
            break;
        const DWORD cause = GetLastError();
        draft->marked = draft->marked && mark_to_delete(draft->file, true);
        SetLastError(cause);
        if (!wait_while_in_use(deadline))
            return false;
    }
    draft->pending = false;
    /* So that the new name outlasts a power cut. */
    FlushFileBuffers(draft->file);
    return true;
}

bool draft_finish(Draft *draft, Error *error)
{
    return check(draft, write_buffer(draft), error) &&
           check(draft, !draft->pending || replace_target(draft), error);
}

void draft_close(Draft *draft)
{
    if (!draft)
        return;
    if (draft->pending)
        mark_to_delete(draft->file, true);
    CloseHandle(draft->file);
    free(draft);
}

/* One that is being written cannot be removed. */
static bool remove_if_draft(void *folder, const char *name)
{
    char path[PATH_SIZE];
    Error ignored;
    if (strncmp(name, DRAFT_START, strlen(DRAFT_START)) == 0 &&
        strcmp(path_ending(name), ".part") == 0 && join_path(path, folder, name, &ignored))
        disk_remove(path);
    return true;
}

void disk_sweep(const char *folder)
{
    Error ignored;
    disk_list(folder, remove_if_draft, (void *)folder, &ignored);
}
