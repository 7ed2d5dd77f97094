#include "library/own_worlds.h"

#include <stdio.h>
#include <string.h>

#include "files/places.h"
#include "folder/folder.h"
#include "folder/hooks.h"
#include "folder/world_zip.h"
#include "game/catalogue.h"
#include "library/mods.h"
#include "play/store.h"

bool own_worlds_folder(char path[PATH_SIZE], Error *error)
{
    return data_path(path, "my-worlds", error); /* as in web/stored.js */
}

bool own_worlds_list(Library *worlds, Error *error)
{
    worlds->count = 0;
    return own_worlds_folder(worlds->folder, error) && library_list_folder(worlds, error);
}

/* A new world of that name would take over the saves of one that was removed. */
static bool has_been_saved_in(const char *all, const char *name)
{
    char path[PATH_SIZE];
    char note[STORED_NAME_SIZE];
    Error has_not;
    if ((!disk_whole_path(all, path) && !format_path(path, &has_not, "%s", all)) ||
        !join_path(path, path, name, &has_not))
        return false;
    name_source(note, source_key(path));
    return data_path(path, note, &has_not) && path_exists(path);
}

/* The first of "stem", "stem-2" and so on that is free. Returns its number, or 0. */
static uint32_t free_folder(char folder[PATH_SIZE], const char *stem, Error *error)
{
    char all[PATH_SIZE];
    if (!own_worlds_folder(all, error))
        return 0;
    for (uint32_t number = 1;; number++) {
        char name[2 * NAME_SIZE];
        (void)snprintf(name, sizeof name, number > 1 ? "%s-%u" : "%s", stem, number);
        if (!join_path(folder, all, name, error))
            return 0;
        if (!path_exists(folder) && !has_been_saved_in(all, name))
            return number;
    }
}

static void begin_world_yaml(Writer *writer, const char *title, uint32_t number)
{
    char numbered[sizeof MEMBER_(About, title)];
    (void)snprintf(numbered, sizeof numbered, number > 1 ? "%s %u" : "%s", title, number);
    next_file(writer, WORLD_YAML);
    emit(writer, "flipscreen: %d\ntitle: ", FOLDER_VERSION);
    put_quoted(writer, numbered, false);
}

static bool finish_folder(Writer *writer, const char *folder)
{
    next_file(writer, NULL);
    const bool done = !writer->failed && file_set_write(writer->files, folder, writer->error);
    file_set_free(writer->files);
    return done;
}

bool begin_own_world(const Rules *rules, char folder[PATH_SIZE], Error *error)
{
    const FormatHooks *format = format_hooks(rules);
    if (!format || !format->first_lines)
        return refuse_lacking(rules, "first world", error);
    const uint32_t number = free_folder(folder, "my-world", error);
    Writer writer = {&(FileSet){0}, .error = error};
    if (!number)
        return false;
    begin_world_yaml(&writer, "My world", number);
    emit(&writer, "\nrules: %s\nbase: plain\n%s", rules->name, format->first_lines);
    return finish_folder(&writer, folder);
}

bool begin_own_mod(const char *game, const char *title, char folder[PATH_SIZE], Error *error)
{
    const uint32_t number = free_folder(folder, "remix", error);
    char remix[sizeof MEMBER_(About, title)];
    const int32_t length = snprintf(remix, sizeof remix - sizeof " 1000", "%s remix", title);
    Writer writer = {&(FileSet){0}, .error = error};
    if (!number)
        return false;
    begin_world_yaml(&writer, (size_t)length < sizeof remix - sizeof " 1000" ? remix : "Remix",
                     number);
    emit(&writer, "\nmod-of: ");
    put_quoted(&writer, game, false);
    return finish_folder(&writer, folder);
}

static bool kept_files_path(char path[PATH_SIZE], const char *packed, Error *error)
{
    char name[PATH_SIZE];
    return format_path(name, error, "dropped/%s.zip", path_name(packed)) &&
           data_path(path, name, error);
}

bool keep_files_for(const char *path, const Source *source, Error *error)
{
    char zip[PATH_SIZE];
    char folder[PATH_SIZE];
    if (!kept_files_path(zip, path, error) || !data_path(folder, "dropped", error))
        return false;
    disk_remove(zip);
    return !source->files.count ||
           (make_folder(folder, error) &&
            write_world_zip(zip, "world", &source->files, source->path, error));
}

bool has_files_to_copy(const Source *source)
{
    char zip[PATH_SIZE];
    Error has_none;
    if (source->files.count)
        return !is_folder(source->path);
    return source->file.data && kept_files_path(zip, source->path, &has_none) && path_exists(zip);
}

static bool copy_read_files(FileSet *to, const FileSet *from, Error *error)
{
    bool going = true;
    for (const WorldFile *file = from->list; going && file < from->list + from->count; file++)
        going = !is_read(file) || file_set_add(to, file->name, file->data, file->size, error);
    return going;
}

/* A mod is not copied to where it would not find its game. */
bool begin_own_copy(const Source *source, char folder[PATH_SIZE], Error *error)
{
    const char *name = path_name(source->path) + strspn(path_name(source->path), ".");
    char stem[NAME_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int32_t)(path_ending(name) - name), name);
    char zip[PATH_SIZE];
    Source kept = {0};
    Source copy = {0};
    const bool made =
        (source->files.count ||
         (kept_files_path(zip, source->path, error) && source_read(&kept, zip, error))) &&
        copy_read_files(&copy.files, source->files.count ? &source->files : &kept.files, error) &&
        free_folder(folder, *stem ? stem : "world", error) &&
        format_path(copy.path, error, "%s", folder) && open_modded_game(&copy, error) &&
        file_set_write(&copy.files, folder, error);
    source_close(&kept);
    source_close(&copy);
    return made;
}
