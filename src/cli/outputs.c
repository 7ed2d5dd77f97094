#include "cli/outputs.h"

#include "files/process.h"
#include "files/system.h"

bool refuse_overwriting(const char *path, const char *input, Error *error)
{
    return refuse(error,
                  "%s: would overwrite %s, which this command also uses; choose another name", path,
                  input);
}

bool check_output(const char *path, const char *const *taken, size_t count, const Source *source,
                  Error *error)
{
    if (is_folder(path))
        return refuse(error, "%s: is a folder; name a file", path);
    if (is_null_device(path))
        return true;
    if (disk_look(path).kind != DISK_OTHER && !check_writable(path, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (same_file(path, taken[i]))
            return refuse_overwriting(path, taken[i], error);
    for (size_t i = 0; source && i < source->files.count; i++) {
        char member[PATH_SIZE];
        if (format_path(member, error, "%s/%s", source->path, source->files.list[i].name) &&
            same_file(path, member) && source_needs(source, i))
            return refuse_overwriting(path, member, error);
    }
    return true;
}

bool write_world_folder(const FileSet *files, const char *folder, Error *error)
{
    defer_interruptions(true);
    const bool done = file_set_write(files, folder, error);
    defer_interruptions(false);
    return done;
}
