#include "files/system.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "files/posix/posix.h"

bool is_standard_output(const char *path)
{
    return leads_to(path, STDOUT_FILENO) && !is_null_device(path);
}

bool is_null_device(const char *path)
{
    return same_file(path, "/dev/null");
}

/* The path without links, for a file that need not be there yet. */
static bool resolve(const char *path, char whole[PATH_SIZE])
{
    if (disk_whole_path(path, whole))
        return true;
    char copy[PATH_SIZE];
    char folder[PATH_SIZE];
    Error ignored;
    return format_path(copy, &ignored, "%s", path) && follow_links(copy) &&
           format_path(whole, &ignored, "%.*s.", (int)(path_name(copy) - copy), copy) &&
           disk_whole_path(whole, folder) && join_path(whole, folder, path_name(copy), &ignored);
}

bool same_file(const char *path, const char *other)
{
    struct stat found[2];
    if (stat(path, &found[0]) == 0 && stat(other, &found[1]) == 0)
        return found[0].st_dev == found[1].st_dev && found[0].st_ino == found[1].st_ino;
    char whole[2][PATH_SIZE];
    return resolve(path, whole[0]) && resolve(other, whole[1]) && strcmp(whole[0], whole[1]) == 0;
}

/* A file is replaced by way of its folder, which alone would not respect a read-only one. */
bool check_writable(const char *path, Error *error)
{
    char whole[PATH_SIZE];
    return (resolve(path, whole) && (access(whole, W_OK) == 0 || errno == ENOENT) &&
            access(dirname(whole), W_OK) == 0) ||
           refuse_file("write", path, error);
}
