#include "cli/outputs.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/files.h"

/* The path without links, for a file that need not be there yet. Its folder must be writable. */
static bool resolve(const char *path, char whole[PATH_SIZE], Error *error)
{
    if (realpath(path, whole))
        return true;
    char copy[PATH_SIZE];
    char folder[PATH_SIZE];
    if (!format_path(copy, error, "%s", path))
        return false;
    if (!realpath(dirname(copy), folder) || access(folder, W_OK) != 0)
        return refuse(error, "%s: cannot write it: %s", path, strerror(errno));
    const char *slash = strrchr(path, '/');
    return format_path(whole, error, "%s/%s", folder, slash ? slash + 1 : path);
}

bool check_output(const char *path, const char *const *taken, size_t count, Error *error)
{
    struct stat found;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode))
        return !S_ISDIR(found.st_mode) || refuse(error, "%s: is a folder; name a file", path);
    char whole[PATH_SIZE];
    if (!resolve(path, whole, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        char other[PATH_SIZE];
        Error ignored;
        if (resolve(taken[i], other, &ignored) && strcmp(whole, other) == 0)
            return refuse(error,
                          "%s: would overwrite %s, which this command also uses; choose "
                          "another name",
                          path, taken[i]);
    }
    return true;
}
