#include "folder/folder_edit.h"

#include <stdlib.h>
#include <string.h>

#include "files/unpack.h"
#include "files/zip_file.h"
#include "folder/file_intake.h"

/* A zip, with the files that differ as they were and as they are to be, in these two folders. */
const char EDIT_JOURNAL[] = ".unfinished-edit.zip";
static const char *const SIDE_FOLDERS[] = {"before", "after"};

typedef struct {
    FileSet sides[2];
} Journal;

/* One of the two may be NULL. */
typedef struct {
    const char *name;
    const WorldFile *sides[2];
} EditedFile;

/* Gives each file that differs in turn. `place` starts at 0. */
static bool next_edited(const FileSet *before, const FileSet *after, size_t *place,
                        EditedFile *edited)
{
    while (*place < after->count + before->count) {
        const size_t at = (*place)++;
        const bool stays = at < after->count;
        const char *name = (stays ? after->list[at] : before->list[at - after->count]).name;
        *edited = (EditedFile){name, {file_called(before, name), file_called(after, name)}};
        if ((stays || !edited->sides[1]) && !is_same_file(edited->sides[0], edited->sides[1]))
            return true;
    }
    return false;
}

static bool write_edited(const char *folder, const EditedFile *edited, Error *error)
{
    const WorldFile *file = edited->sides[1];
    char path[PATH_SIZE];
    if (!join_path(path, folder, edited->name, error))
        return false;
    if (file)
        return write_file_and_folders(path, file->data, file->size, error);
    disk_remove(path);
    return !path_exists(path) || refuse(error, "%s: cannot remove it", path);
}

static bool remove_journal(const char *folder, Error *error)
{
    return write_edited(folder, &(EditedFile){.name = EDIT_JOURNAL}, error);
}

static bool write_journal(const char *folder, const FileSet *before, const FileSet *after,
                          Error *error)
{
    char path[PATH_SIZE];
    ZipFile *zip = join_path(path, folder, EDIT_JOURNAL, error) ? zip_open(path, error) : NULL;
    bool going = zip;
    EditedFile edited;
    for (size_t place = 0; going && next_edited(before, after, &place, &edited);)
        for (size_t side = 0; going && side < COUNT(edited.sides); side++)
            going =
                !edited.sides[side] || zip_add(zip, SIDE_FOLDERS[side], edited.name,
                                               edited.sides[side]->data, edited.sides[side]->size);
    going = going && zip_finish(zip);
    zip_close(zip);
    return going;
}

/* A stranger's folder may come with a journal, whose names must not lead out of it. */
static bool is_worlds_own(const char *name)
{
    return (is_yaml(name) || is_png(name)) && !is_set_aside(name) && *name != '/' &&
           !strchr(name, '\\');
}

static bool take_member(void *context, const char *path, PackedFile *file, Error *error)
{
    Journal *journal = context;
    const char *slash = strchr(path, '/');
    if (!slash || !is_worlds_own(slash + 1))
        return refuse(error, "%s is no file of the world's", path);
    const bool is_after = strncmp(path, SIDE_FOLDERS[1], (size_t)(slash - path)) == 0;
    Bytes bytes;
    const bool taken =
        unpack_file(file, &bytes, error) &&
        file_set_add(&journal->sides[is_after], slash + 1, bytes.data, bytes.size, error);
    free(bytes.data);
    return taken;
}

static bool read_journal(Journal *journal, const char *folder, Error *error)
{
    char path[PATH_SIZE];
    Bytes zip = {0};
    Allowance allowance = {.limit = 2 * (size_t)WORLD_LIMIT};
    const bool read = join_path(path, folder, EDIT_JOURNAL, error) &&
                      read_file(path, allowance.limit, &zip, error) &&
                      (walk_archive(zip.data, zip.size, &allowance, take_member, journal, error) ||
                       refuse_at(error, path));
    free(zip.data);
    return read;
}

static bool is_as_before(const char *folder, const EditedFile *edited)
{
    char path[PATH_SIZE];
    Bytes bytes = {0};
    Error is_not_there;
    const bool read = join_path(path, folder, edited->name, &is_not_there) &&
                      disk_look(path).kind == DISK_FILE &&
                      read_file(path, WORLD_LIMIT, &bytes, &is_not_there);
    const WorldFile found = {edited->name, bytes.data, bytes.size};
    const bool same = is_same_file(read ? &found : NULL, edited->sides[0]);
    free(bytes.data);
    return same;
}

/* Makes what is left of the edit in `files`, or if that is NULL on the disk. */
static bool follow_journal(FileSet *files, const char *folder, Error *error)
{
    Journal journal = {0};
    EditedFile edited;
    /* It goes if another program has just finished the edit. */
    bool going = read_journal(&journal, folder, error) || !has_unfinished_edit(folder);
    for (size_t place = 0;
         going && next_edited(&journal.sides[0], &journal.sides[1], &place, &edited);) {
        const WorldFile after = edited.sides[1] ? *edited.sides[1] : (WorldFile){0};
        if (is_as_before(folder, &edited))
            going = files ? file_set_put(files, edited.name, after.data, after.size, error)
                          : write_edited(folder, &edited, error);
    }
    file_set_free(&journal.sides[0]);
    file_set_free(&journal.sides[1]);
    return going;
}

bool has_unfinished_edit(const char *folder)
{
    char path[PATH_SIZE];
    Error too_long;
    return join_path(path, folder, EDIT_JOURNAL, &too_long) && disk_look(path).kind == DISK_FILE;
}

bool lay_on_unfinished_edit(FileSet *files, const char *folder, Error *error)
{
    return !has_unfinished_edit(folder) || follow_journal(files, folder, error);
}

static bool finish_folder_edit(const char *folder, Error *error)
{
    return !has_unfinished_edit(folder) ||
           (follow_journal(NULL, folder, error) && remove_journal(folder, error));
}

bool write_folder_edit(const char *folder, const FileSet *before, const FileSet *after,
                       Error *error)
{
    EditedFile edited;
    size_t count = 0;
    for (size_t place = 0; next_edited(before, after, &place, &edited);)
        count++;
    const bool needs_journal = count > 1;
    bool going = finish_folder_edit(folder, error) &&
                 (!needs_journal || write_journal(folder, before, after, error));
    for (size_t place = 0; going && next_edited(before, after, &place, &edited);)
        going = write_edited(folder, &edited, error);
    return going && (!needs_journal || remove_journal(folder, error));
}
