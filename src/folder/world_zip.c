#include "folder/world_zip.h"

#include <stdlib.h>

#include "core/rules.h"
#include "files/zip_file.h"
#include "folder/file_intake.h"

/* One folder that is looked into for notes. */
typedef struct {
    ZipFile *zip;
    const char *folder, *name; /* on the disk, and in the zip */
    uint32_t depth;
    bool going;
    Error *error;
} NoteSearch;

static bool is_note(const char *name)
{
    static const char *const ENDINGS[] = {".md", ".txt", ".replay"};
    static const char *const NAMES[] = {"README", "LICENSE", "LICENCE", "COPYING"};
    bool found = false;
    for (size_t i = 0; i < COUNT(ENDINGS); i++)
        found |= same_name(path_ending(name), ENDINGS[i]);
    for (size_t i = 0; i < COUNT(NAMES); i++)
        found |= same_name(name, NAMES[i]);
    return found;
}

static bool add_notes(NoteSearch search);

static bool add_if_note(const NoteSearch *search, const char *name)
{
    char path[PATH_SIZE];
    char inner[PATH_SIZE];
    if (!join_path(path, search->folder, name, search->error))
        return false;
    if (is_folder(path) && search->depth < MAX_FOLDER_DEPTH)
        return format_path(inner, search->error, "%s/%s", search->name, name) &&
               add_notes(
                   (NoteSearch){search->zip, path, inner, search->depth + 1, true, search->error});
    if (!is_note(name) || disk_look(path).kind != DISK_FILE)
        return true;
    Bytes note;
    const bool added = read_file(path, WORLD_LIMIT, &note, search->error) &&
                       zip_add(search->zip, search->name, name, note.data, note.size);
    free(note.data);
    return added;
}

static bool take_name(void *context, const char *name)
{
    NoteSearch *search = context;
    search->going = is_set_aside(name) || add_if_note(search, name);
    return search->going;
}

static bool add_notes(NoteSearch search)
{
    return disk_list(search.folder, take_name, &search, search.error) && search.going;
}

bool write_world_zip(const char *path, const char *name, const FileSet *files, const char *folder,
                     Error *error)
{
    ZipFile *zip = zip_open(path, error);
    bool going = zip;
    for (size_t i = 0; going && i < files->count; i++) {
        const WorldFile *file = &files->list[i];
        going = !is_read(file) || zip_add(zip, name, file->name, file->data, file->size);
    }
    going = going &&
            (!is_folder(folder) || add_notes((NoteSearch){zip, folder, name, 0, true, error})) &&
            zip_finish(zip);
    zip_close(zip);
    return going;
}
