#include "library/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/check.h"
#include "files/unpack.h"
#include "folder/skin_files.h"
#include "folder/skin_load.h"
#include "game/built_in.h"
#include "library/library.h"
#include "library/members.h"
#include "library/mods.h"
#include "original/snapshot.h"

static bool find_in_library(const char *name, char path[PATH_SIZE], Error *error)
{
    Library library;
    Error cause;
    if (!library_list(&library, &cause))
        return refuse(error, "%s: no such file, and the library cannot be searched: %s", name,
                      cause.text);
    const char *file = library_find(&library, name);
    if (file)
        return join_path(path, library.folder, file, error);
    char names[512];
    library_names(&library, names, sizeof names);
    return refuse(error, "%s: no such file, and no such game in the library, which %s%s", name,
                  library.count ? "has " : "is empty; name your own tape or snapshot", names);
}

static bool read_copies(Source *source, const uint8_t *bytes, size_t size, const char *game,
                        Error *error)
{
    const Original *named[] = {game ? original_named(game) : NULL, NULL};
    source->copy = copy_read_among(named[0] ? named : known_originals().list, bytes, size, error);
    source->world = source->copy ? source->copy->world : NULL;
    if (source->copy && game && !named[0])
        return refuse_member(source->copy, game, error);
    return source->copy != NULL;
}

/* These fill `files` for a folder or its zip, and otherwise `world`. `game` may be NULL. */
static bool read_bytes(Source *source, const uint8_t *bytes, size_t size, const char *game,
                       Error *error)
{
    const bool is_zipped_world = has_member(bytes, size, WORLD_YAML);
    if (!is_zipped_world && !world_is_packed(bytes, size))
        return read_copies(source, bytes, size, game, error);
    if (game)
        return refuse_member(NULL, game, error);
    if (is_zipped_world)
        return file_set_read_zip(&source->files, bytes, size, error) &&
               (source->files.count || read_copies(source, bytes, size, NULL, error));
    source->world = world_unpack(bytes, size, error);
    return source->world != NULL;
}

static void forget_file(Source *source)
{
    free(source->file.data);
    source->file = (Bytes){0};
    source->picked = true;
}

/* `member` may be NULL. */
static bool read_path(Source *source, const char *member, Error *error)
{
    if (same_name(path_name(source->path), WORLD_YAML) && path_exists(source->path))
        step_up_to_folder(source->path);
    if (is_folder(source->path) && member)
        return refuse(error, "%s: is a folder, and # picks only from a file", source->path);
    if (is_folder(source->path))
        return file_set_read_folder(&source->files, source->path, error);
    if (is_yaml(source->path) && path_exists(source->path))
        return refuse(error, "%s: a world is a folder with a %s in it; name the folder",
                      source->path, WORLD_YAML);
    if (!read_file(source->path, WORLD_LIMIT, &source->file, error))
        return false;
    const char *game = member;
    const bool done = open_members(&source->file, &game, error) &&
                      read_bytes(source, source->file.data, source->file.size, game, error);
    if (member)
        forget_file(source);
    return done || refuse_at(error, source->path);
}

static bool is_in_library(const char *name)
{
    Library library;
    Error ignored;
    return library_list(&library, &ignored) && library_find(&library, name);
}

/* Cuts FILE#MEMBER after the longest FILE that there is, and returns MEMBER; or NULL. */
static char *cut_off_member(char *game)
{
    if (!strchr(game, '#'))
        return NULL;
    for (char *end = strchr(game, '\0'); end > game; end--) {
        const char cut = *end;
        if (cut && cut != '#')
            continue;
        *end = '\0';
        if (path_exists(game) || (path_name(game) == game && is_in_library(game)))
            return cut && end[1] ? end + 1 : NULL;
        *end = cut;
    }
    return NULL;
}

bool source_read_built_in(Source *source, const char *name, Error *error)
{
    const BuiltIn *built_in = built_in_named(name);
    *source = (Source){.world = world_unpack(built_in->packed, built_in->size, error)};
    return source->world && format_path(source->path, error, "%s", built_in->name);
}

static bool find_and_read(Source *source, const char *name, Error *error)
{
    *source = (Source){0};
    char game[PATH_SIZE];
    if (!format_path(game, error, "%s", name))
        return false;
    char *member = cut_off_member(game);
    if (member)
        use_slashes(member);
    const bool is_path = path_name(game) != game || path_exists(game);
    if (!is_path && !member && built_in_named(game))
        return source_read_built_in(source, game, error);
    return (is_path ? format_path(source->path, error, "%s", game)
                    : find_in_library(game, source->path, error)) &&
           read_path(source, member, error);
}

bool source_has_several(const Source *all)
{
    return all->copy && all->copy->next;
}

static bool has_one_game(const Source *source, Error *error)
{
    return !source_has_several(source) || refuse_member(source->copy, NULL, error);
}

bool source_read(Source *source, const char *game, Error *error)
{
    const bool read = find_and_read(source, game, error) &&
                      (has_one_game(source, error) || refuse_at(error, game));
    if (!read)
        source_close(source);
    return read;
}

static bool finish_opening(Source *source, bool found, Error *error)
{
    if (found && source_load(source, error))
        return true;
    source_close(source);
    return false;
}

bool source_open(Source *source, const char *game, Error *error)
{
    return finish_opening(source, source_read(source, game, error), error);
}

bool source_open_bytes(Source *source, const uint8_t *bytes, size_t size, Error *error)
{
    *source = (Source){.path = "zip"};
    return finish_opening(
        source, read_bytes(source, bytes, size, NULL, error) && has_one_game(source, error), error);
}

bool source_open_all(Source *all, const char *game, Error *error)
{
    return finish_opening(all, find_and_read(all, game, error), error);
}

bool source_take_game(Source *all, Source *game)
{
    if (!source_has_several(all)) {
        *game = *all;
        *all = (Source){0};
        return game->world != NULL;
    }
    forget_file(all);
    *game = *all;
    all->copy = game->copy->next;
    all->world = all->copy->world;
    game->copy->next = NULL;
    return true;
}

static void check_packed(const World *world, Findings *findings)
{
    FileSet skin = {0};
    Error error;
    check_design(world, NULL, findings);
    if (!unpack_skin_files(&skin, world_packed_skin(world), world->skin_size, &error))
        report(findings, AN_ERROR, (Position){0}, "%s", error.text);
    else if (skin.count)
        skin_check(&skin, world, NULL, findings);
    file_set_free(&skin);
}

/* A mod's maker is not troubled with the warnings that its game has anyway. */
static void drop_games_warnings(const Source *game, Findings *findings)
{
    Findings *known = calloc(1, sizeof *known);
    if (known)
        free(folder_load(&game->files, BUILT_IN_SOURCES, TO_CHECK, known));
    size_t kept = 0;
    for (const Remark *one = findings->list; one < findings->list + findings->count; one++) {
        bool is_known = false;
        for (size_t i = 0; known && one->severity == A_WARNING && i < known->count; i++)
            is_known |= *one->file == '(' && strcmp(known->list[i].text, one->text) == 0;
        findings->warnings -= is_known;
        if (!is_known)
            findings->list[kept++] = *one;
    }
    findings->count = kept;
    free(known);
}

/* The world of its files, for free(). */
static World *check_files(const Source *source, Findings *findings)
{
    World *world = folder_load(&source->files, BUILT_IN_SOURCES, TO_CHECK, findings);
    if (source->game && findings->warnings)
        drop_games_warnings(source->game, findings);
    return world;
}

void source_find_mistakes(const Source *source, Findings *findings)
{
    if (source->files.count)
        free(check_files(source, findings));
    else
        check_packed(source->world, findings);
}

bool source_check(const char *game, const char *skin, Findings *findings, Error *error)
{
    Source source;
    const bool found = source_read(&source, game, error) && open_modded_game(&source, error);
    if (found && source.files.count)
        source.world = check_files(&source, findings);
    else if (found)
        check_packed(source.world, findings);
    FileSet added = {0};
    const bool read =
        found && (!skin || read_skin_files(&added, skin, file_set_read_skin_zip, error));
    if (read && skin && source.world)
        skin_check(&added, source.world, skin, findings);
    file_set_free(&added);
    source_close(&source);
    return read;
}

void source_close(Source *source)
{
    if (source->copy)
        copy_free(source->copy);
    else
        free(source->world);
    free(source->file.data);
    file_set_free(&source->files);
    if (source->game)
        source_close(source->game);
    free(source->game);
    *source = (Source){0};
}

bool source_needs(const Source *source, size_t file)
{
    const FileSet *files = &source->files;
    if (is_yaml(files->list[file].name) || is_in_skin_folder(files->list[file].name))
        return true;
    FileSet others = {.list = calloc(files->count, sizeof(WorldFile)), .game = files->game};
    for (size_t i = 0; others.list && i < files->count; i++)
        if (i != file)
            others.list[others.count++] = files->list[i];
    Error ignored;
    World *without = folder_load_or_refuse(&others, BUILT_IN_SOURCES, "", &ignored);
    const bool needed = !without || without->id != source->world->id;
    free(without);
    free(others.list);
    return needed;
}

static bool has_copy(const Library *library, uint64_t id)
{
    bool found = false;
    for (size_t i = 0; i < library->count && !found; i++) {
        char path[PATH_SIZE];
        Source kept;
        Error ignored;
        if (join_path(path, library->folder, library->files[i], &ignored) &&
            source_read(&kept, path, &ignored)) {
            found = kept.copy && kept.world->id == id;
            source_close(&kept);
        }
    }
    return found;
}

static bool write_copy(const Source *source, const char *path, Error *error)
{
    if (!source->picked)
        return write_file_and_folders(path, source->file.data, source->file.size, error);
    Bytes z80 = {0};
    const bool done = snapshot_write(&source->copy->image, &z80, error) &&
                      write_file_and_folders(path, z80.data, z80.size, error);
    free(z80.data);
    return done;
}

bool source_add_to_library(const Source *source, char name[2 * NAME_SIZE], Error *error)
{
    const World *world = source->world;
    Library library;
    name[0] = '\0';
    if (!library_list(&library, error))
        return false;
    if (has_copy(&library, world->id))
        return true;

    /* The plain name is for the game as it was published. */
    const char *rules = world->rules->name;
    if (copy_is_modified(source->copy) || library_find(&library, rules))
        (void)snprintf(name, 2 * NAME_SIZE, "%s-%08" PRIx64, rules, world->id >> 32);
    else
        (void)snprintf(name, 2 * NAME_SIZE, "%s", rules);
    const char *ending = source->picked ? ".z80" : path_ending(source->path);
    char path[PATH_SIZE];
    return format_path(path, error, "%s%s", name, ending) &&
           join_path(path, library.folder, path, error) && write_copy(source, path, error);
}
