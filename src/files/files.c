#include "files/files.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
static const char SEPARATOR = '\\';
#else
static const char SEPARATOR = '/';
#endif

bool read_file(const char *path, size_t limit, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    if (disk_look(path).size <= limit) {
        if (!disk_read(path, limit + 1, bytes, error))
            return false;
        if (bytes->size <= limit)
            return true;
    }
    free(bytes->data);
    *bytes = (Bytes){0};
    return refuse(error, "%s: larger than the limit of %zu MiB; is it the right file?", path,
                  limit / MIB);
}

bool write_file(const char *path, const void *data, size_t size, Error *error)
{
    Draft *draft = draft_open(path, error);
    const bool done = draft && draft_add(draft, data, size, error) && draft_finish(draft, error);
    draft_close(draft);
    return done;
}

bool make_folder(const char *path, Error *error)
{
    char partial[PATH_SIZE];
    if (!format_path(partial, error, "%s/", path))
        return false;
    for (char *end = partial + root_length(partial); *end; end++) {
        const char separator = *end;
        if (!is_separator(separator))
            continue;
        *end = '\0';
        const DiskKind kind = disk_look(partial).kind;
        if (kind != DISK_NOTHING && kind != DISK_FOLDER)
            return refuse(error, "%s: a file is in the way of this folder; move it", partial);
        if (kind == DISK_NOTHING && !disk_make_folder(partial, error))
            return false;
        *end = separator;
    }
    return true;
}

bool write_file_and_folders(const char *path, const void *data, size_t size, Error *error)
{
    char folder[PATH_SIZE];
    return format_path(folder, error, "%.*s", (int)(path_name(path) - path), path) &&
           make_folder(folder, error) && write_file(path, data, size, error);
}

bool path_exists(const char *path)
{
    return disk_look(path).kind != DISK_NOTHING;
}

bool is_folder(const char *path)
{
    return disk_look(path).kind == DISK_FOLDER;
}

bool would_overwrite(const char *path)
{
    const DiskEntry found = disk_look(path);
    return found.kind == DISK_FILE && found.size;
}

bool is_separator(char letter)
{
    return letter == '/' || letter == SEPARATOR;
}

void use_slashes(char *path)
{
    for (; *path; path++)
        if (is_separator(*path))
            *path = '/';
}

size_t root_length(const char *path)
{
#ifdef _WIN32
    if (*path && path[1] == ':')
        return is_separator(path[2]) ? 3 : 2;
    if (is_separator(*path) && is_separator(path[1])) {
        size_t length = 2;
        for (size_t separators = 0; path[length] && separators < 2; length++)
            separators += is_separator(path[length]);
        return length;
    }
#endif
    return is_separator(*path);
}

bool is_whole_path(const char *path)
{
    const size_t root = root_length(path);
    return root && path[root - 1] != ':';
}

const char *path_name(const char *path)
{
    const char *top = path + root_length(path);
    const char *name = strchr(top, '\0');
    while (name > top && !is_separator(name[-1]))
        name--;
    return name;
}

const char *path_ending(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : strchr(path, '\0');
}

bool format_path(char path[PATH_SIZE], Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path, PATH_SIZE, format, arguments);
    va_end(arguments);
    return (length >= 0 && length < PATH_SIZE) ||
           refuse(error, "%.60s...: the path is longer than %d bytes", path, PATH_SIZE - 1);
}

bool join_path(char path[PATH_SIZE], const char *folder, const char *name, Error *error)
{
    char joined[PATH_SIZE];
    const bool parted = !*folder || is_separator(folder[strlen(folder) - 1]);
    if (!format_path(joined, error, "%s%s%s", folder, parted ? "" : "/", name))
        return false;
    for (char *slash = strchr(joined, '/'); slash; slash = strchr(slash + 1, '/'))
        *slash = SEPARATOR;
    memcpy(path, joined, strlen(joined) + 1);
    return true;
}

bool go_to_parent(char path[PATH_SIZE])
{
    const size_t root = root_length(path);
    size_t length = strlen(path);
    while (length > root && is_separator(path[length - 1]))
        length--;
    if (length == root) {
        const bool below_drives = root && SEPARATOR != '/';
        path[below_drives ? 0 : root] = '\0';
        return below_drives;
    }
    path[length] = '\0';
    length = (size_t)(path_name(path) - path);
    path[length > root ? length - 1 : root] = '\0';
    return true;
}

bool numbered_path(char path[PATH_SIZE], const char *first, Error *error)
{
    const char *ending = path_ending(first);
    for (uint32_t number = 2;; number++) {
        if (!format_path(path, error, "%.*s-%u%s", (int)(ending - first), first, number, ending))
            return false;
        if (!path_exists(path))
            return true;
    }
}
