#include "library/own_worlds.h"

#include <stdio.h>

#include "files/places.h"
#include "folder/folder.h"
#include "folder/hooks.h"

static const char OWN_WORLDS[] = "my-worlds";

bool own_worlds_list(Library *worlds, Error *error)
{
    worlds->count = 0;
    return data_path(worlds->folder, OWN_WORLDS, error) && library_list_folder(worlds, error);
}

/* The first of "stem", "stem-2" and so on that is free. Returns its number, or 0. */
static uint32_t free_folder(char folder[PATH_SIZE], const char *stem, Error *error)
{
    char all[PATH_SIZE];
    if (!data_path(all, OWN_WORLDS, error))
        return 0;
    for (uint32_t number = 1;; number++) {
        char name[2 * NAME_SIZE];
        (void)snprintf(name, sizeof name, number > 1 ? "%s-%u" : "%s", stem, number);
        if (!join_path(folder, all, name, error))
            return 0;
        if (!path_exists(folder))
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
    const uint32_t number = free_folder(folder, "my-world", error);
    Writer writer = {&(FileSet){0}, .error = error};
    if (!number)
        return false;
    begin_world_yaml(&writer, "My world", number);
    emit(&writer, "\nrules: %s\nbase: plain\n%s", rules->name, format_hooks(rules)->first_lines);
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
