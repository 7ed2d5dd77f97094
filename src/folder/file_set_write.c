/* Writing a world's files as a folder: all of them, or none. */
#include <stdlib.h>
#include <string.h>

#include "folder/file_set.h"

/* The files and folders that have been made so far, the latest first. */
typedef struct Made {
    struct Made *earlier;
    char path[];
} Made;

/* A file, or with NULL a folder. What was there already is not ours to remove. */
static bool make(Made **made, const char *path, const WorldFile *file, Error *error)
{
    const bool fresh = !path_exists(path);
    Made *latest = malloc(sizeof *latest + strlen(path) + 1);
    if (!latest)
        return refuse(error, "out of memory");
    const bool done =
        file ? write_file(path, file->data, file->size, error) : make_folder(path, error);
    if (!done || !fresh) {
        free(latest);
        return done;
    }
    latest->earlier = *made;
    memcpy(latest->path, path, strlen(path) + 1);
    *made = latest;
    return true;
}

/* Those before each separator of the path. */
static bool make_folders(Made **made, char *path, Error *error)
{
    bool going = true;
    for (char *end = path + root_length(path); going && *end; end++) {
        const char separator = *end;
        *end = '\0';
        going = !is_separator(separator) || make(made, path, NULL, error);
        *end = separator;
    }
    return going;
}

static bool note_any(void *any, const char *name)
{
    (void)name;
    *(bool *)any = true;
    return false;
}

static bool expect_empty(const char *folder, Error *error)
{
    bool any = false;
    return disk_list(folder, note_any, &any, error) &&
           (!any ||
            refuse(error, "%s: this folder has files in it; name a new or an empty one", folder));
}

/* The folder is made before it is looked into, since "new/../old" leads nowhere until then. */
static bool write_all(Made **made, const FileSet *files, const char *folder, Error *error)
{
    char path[PATH_SIZE];
    bool going = join_path(path, folder, "", error) && make_folders(made, path, error) &&
                 expect_empty(folder, error);
    for (const WorldFile *file = files->list; going && file < files->list + files->count; file++)
        going = join_path(path, folder, file->name, error) && make_folders(made, path, error) &&
                make(made, path, file, error);
    return going;
}

bool file_set_write(const FileSet *files, const char *folder, Error *error)
{
    if (!*folder)
        return refuse(error, "the folder's name is empty");
    Made *made = NULL;
    const bool done = write_all(&made, files, folder, error);
    for (Made *earlier = NULL; made; made = earlier) {
        earlier = made->earlier;
        if (!done)
            disk_remove(made->path);
        free(made);
    }
    return done;
}
