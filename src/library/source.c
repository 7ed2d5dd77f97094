#include "library/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "library/library.h"

static bool find_in_library(const char *name, char path[PATH_SIZE], Error *error)
{
    Library library;
    if (!library_list(&library, error))
        return false;
    const char *file = library_find(&library, name);
    if (file)
        return format_path(path, error, "%s/%s", library.folder, file);
    char names[512];
    library_names(&library, names, sizeof names);
    return refuse(error, "%s: no such file, and no such game in the library, which %s%s", name,
                  library.count ? "has " : "is empty; name your own tape or snapshot", names);
}

static bool load(Source *source, Error *error)
{
    const Bytes *file = &source->file;
    if (!read_file(source->path, COPY_LIMIT, &source->file, error))
        return false;
    if (world_is_packed(file->data, file->size)) {
        source->world = world_unpack(file->data, file->size, error);
    } else {
        source->copy = copy_read(file->data, file->size, error);
        source->world = source->copy ? source->copy->world : NULL;
    }
    if (!source->world)
        refuse_at(error, source->path);
    return source->world != NULL;
}

bool source_open(Source *source, const char *game, Error *error)
{
    *source = (Source){0};
    const bool is_path = strchr(game, '/') || access(game, F_OK) == 0;
    const bool found = is_path ? format_path(source->path, error, "%s", game)
                               : find_in_library(game, source->path, error);
    if (found && load(source, error))
        return true;
    source_close(source);
    return false;
}

void source_close(Source *source)
{
    if (source->copy)
        copy_free(source->copy);
    else
        free(source->world);
    free(source->file.data);
    *source = (Source){0};
}

static bool has_world(const Library *library, uint64_t id)
{
    bool found = false;
    for (size_t i = 0; i < library->count && !found; i++) {
        char path[PATH_SIZE];
        Source kept;
        Error ignored;
        if (format_path(path, &ignored, "%s/%s", library->folder, library->files[i]) &&
            source_open(&kept, path, &ignored)) {
            found = kept.world->id == id;
            source_close(&kept);
        }
    }
    return found;
}

bool source_add_to_library(const Source *source, char name[2 * NAME_SIZE], Error *error)
{
    const World *world = source->world;
    Library library;
    name[0] = '\0';
    if (!library_list(&library, error))
        return false;
    if (has_world(&library, world->id))
        return true;

    /* The plain name is for the game as it was published. */
    const char *rules = world->rules->name;
    if (copy_is_modified(source->copy) || library_find(&library, rules))
        (void)snprintf(name, 2 * NAME_SIZE, "%s-%08" PRIx64, rules, world->id >> 32);
    else
        (void)snprintf(name, 2 * NAME_SIZE, "%s", rules);
    const char *dot = strrchr(source->path, '.');
    char path[PATH_SIZE];
    return format_path(path, error, "%s/%s%s", library.folder, name,
                       dot && !strchr(dot, '/') ? dot : "") &&
           make_folder(library.folder, error) &&
           write_file(path, source->file.data, source->file.size, error);
}
