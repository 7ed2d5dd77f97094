#include "cli/outputs.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/files.h"

/* The path without links, for a file that need not be there yet. */
static bool resolve(const char *path, char whole[PATH_SIZE])
{
    if (realpath(path, whole))
        return true;
    char copy[PATH_SIZE];
    char folder[PATH_SIZE];
    Error ignored;
    return format_path(copy, &ignored, "%s", path) && realpath(dirname(copy), folder) &&
           format_path(whole, &ignored, "%s/%s", folder, path_name(path));
}

static bool leads_to(const char *path, const char *whole)
{
    char other[PATH_SIZE];
    return resolve(path, other) && strcmp(whole, other) == 0;
}

/* A file is replaced by way of its folder, which alone would not respect a read-only one. */
static bool is_writable(const char *whole)
{
    char copy[PATH_SIZE];
    memcpy(copy, whole, strlen(whole) + 1);
    return (access(whole, W_OK) == 0 || errno == ENOENT) && access(dirname(copy), W_OK) == 0;
}

static bool refuse_overwriting(const char *path, const char *input, Error *error)
{
    return refuse(error,
                  "%s: would overwrite %s, which this command also uses; choose another name", path,
                  input);
}

bool check_output(const char *path, const char *const *taken, size_t count, const Source *source,
                  Error *error)
{
    struct stat found;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode))
        return !S_ISDIR(found.st_mode) || refuse(error, "%s: is a folder; name a file", path);
    char whole[PATH_SIZE];
    if (!resolve(path, whole) || !is_writable(whole))
        return refuse(error, "%s: cannot write it: %s", path, strerror(errno));
    for (size_t i = 0; i < count; i++)
        if (leads_to(taken[i], whole))
            return refuse_overwriting(path, taken[i], error);
    for (size_t i = 0; source && i < source->files.count; i++) {
        char member[PATH_SIZE];
        if (format_path(member, error, "%s/%s", source->path, source->files.list[i].name) &&
            leads_to(member, whole) && source_needs(source, i))
            return refuse_overwriting(path, member, error);
    }
    return true;
}
