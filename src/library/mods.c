#include "library/mods.h"

#include <stdlib.h>
#include <string.h>

#include "folder/mod_skin.h"
#include "game/built_in.h"
#include "library/library.h"
#include "library/members.h"

/* The mods whose games are being opened, the innermost first. */
typedef struct ModChain {
    const char *path;
    const struct ModChain *above;
} ModChain;

static bool read_copy(Source *game, const Library *library, const char *file,
                      const Original *original)
{
    char path[PATH_SIZE];
    Error of_another_game;
    return format_path(path, &of_another_game, "%s/%s#%s", library->folder, file,
                       original->rules->name) &&
           source_read(game, path, &of_another_game);
}

/* Only the game as it was published will do, since a mod's changes are counted from that. */
static bool read_original(Source *game, const Original *original, Error *error)
{
    Library library;
    if (!library_list(&library, error))
        return false;
    const char *likeliest = library_find(&library, original->rules->name);
    const char *modified = NULL;
    for (size_t tried = !likeliest; tried <= library.count; tried++) {
        const char *file = tried ? library.files[tried - 1] : likeliest;
        if (!read_copy(game, &library, file, original))
            continue;
        if (!copy_is_modified(game->copy))
            return true;
        modified = file;
        source_close(game);
    }
    if (modified)
        return refuse(error,
                      "this mod needs %s as it was published, and %s in your library is a modified "
                      "game. Drop or open a tape or a snapshot of the real one",
                      original->title, modified);
    return refuse(error,
                  "this mod needs your own copy of %s. Drop or open its tape or a snapshot, which "
                  "then stays in your library",
                  original->title);
}

/* From the mod's folder, for which its zip stands too. */
static bool path_from_mod(char path[PATH_SIZE], const char *mod, const char *name, Error *error)
{
    if (is_whole_path(name))
        return format_path(path, error, "%s", name);
    if (!disk_whole_path(mod, path) && !format_path(path, error, "%s", mod))
        return false;
    for (; name[0] == '.' && name[1] == '.' && (!name[2] || is_separator(name[2]));
         name += name[2] ? 3 : 2)
        go_to_parent(path);
    return *path ? join_path(path, path, name, error) : format_path(path, error, "%s", name);
}

/* A pipe is not read, since nobody has been asked to fill it. */
static bool is_there(const char *path)
{
    const DiskKind kind = disk_look(path).kind;
    return kind == DISK_FILE || kind == DISK_FOLDER;
}

/* A plain name is that of a folder or a zip beside the mod, or else of a game in the library. */
static bool read_world_named(Source *game, const char *mod, const char *name, Error *error)
{
    char place[PATH_SIZE];
    char path[PATH_SIZE];
    char zip[PATH_SIZE];
    const bool is_plain = !strpbrk(name, "/\\") && *name != '.';
    if (!format_path(place, error, "%s%s", is_plain ? "../" : "", name))
        return false;
    use_slashes(place);
    if (!path_from_mod(path, mod, place, error) || !format_path(zip, error, "%s.zip", path))
        return false;
    if (is_there(path) || is_there(zip))
        return source_read(game, is_there(path) ? path : zip, error);
    Library library;
    const char *file =
        library_list(&library, error) ? library_find(&library, path_name(place)) : NULL;
    if (file && !same_name(path_ending(file), ".world"))
        return join_path(path, library.folder, file, error) && source_read(game, path, error);
    return refuse(
        error,
        "this is a mod of '%s', which is no original or built-in world, and is not at %s. "
        "Put its folder or its zip there, or drop the two together",
        name, path);
}

static bool read_game(Source *game, const char *mod, const char *name, Error *error)
{
    const BuiltIn *built_in = built_in_named(name);
    if (built_in)
        return source_read_built_in(game, built_in->name, error);
    if (original_named(name))
        return read_original(game, original_named(name), error);
    return read_world_named(game, mod, name, error);
}

static bool is_same_place(const char *one, const char *other)
{
    char a[PATH_SIZE];
    char b[PATH_SIZE];
    return disk_whole_path(one, a) && disk_whole_path(other, b) ? strcmp(a, b) == 0
                                                                : strcmp(one, other) == 0;
}

static bool check_chain(const char *game, const ModChain *chain, Error *error)
{
    size_t depth = 0;
    for (; chain; chain = chain->above, depth++)
        if (is_same_place(game, chain->path))
            return refuse(error,
                          "`mod-of` leads round in a circle, back to %s; a mod needs a game "
                          "at the end of it",
                          chain->path);
    return depth <= MAX_MOD_DEPTH ||
           refuse(error, "more than the limit of %d mods, one on another", MAX_MOD_DEPTH);
}

bool source_give_files(Source *game, Error *error)
{
    const Base *built_in = find_base(BUILT_IN_SOURCES, game->path, false);
    if (game->copy)
        return folder_extract(game->world, &game->files, error);
    if (game->files.count && game->world->skin_size)
        file_set_drop_skin(&game->files);
    if (game->files.count)
        return true;
    if (game->file.data || !built_in)
        return refuse(error, "%s: a packed world has no files for a mod to change; name its folder",
                      game->path);
    bool going = true;
    for (size_t i = 0; going && i < built_in->files.count; i++) {
        const WorldFile *file = &built_in->files.list[i];
        going = file_set_add(&game->files, file->name, file->data, file->size, error);
    }
    return going;
}

static bool load_in_chain(Source *source, const ModChain *above, Error *error);

static bool open_game(Source *game, const ModChain *chain, const char *name, Error *error)
{
    *game = (Source){0};
    if (!read_game(game, chain->path, name, error) ||
        (game->files.count && !check_chain(game->path, chain, error)))
        return refuse_at(error, chain->path);
    return load_in_chain(game, chain, error) && source_give_files(game, error);
}

static bool open_in_chain(Source *mod, const ModChain *above, Error *error)
{
    char name[PATH_SIZE];
    if (!is_mod(&mod->files, name))
        return true;
    if (mod->game)
        source_close(mod->game);
    else if (!(mod->game = malloc(sizeof *mod->game)))
        return refuse(error, "out of memory");
    mod->files.game = &mod->game->files;
    return open_game(mod->game, &(ModChain){mod->path, above}, name, error);
}

static bool load_in_chain(Source *source, const ModChain *above, Error *error)
{
    if (source->world)
        return true;
    if (!open_in_chain(source, above, error))
        return false;
    source->world = folder_load_or_refuse(&source->files, BUILT_IN_SOURCES, source->path, error);
    if (source->world && source->game)
        source->world = with_games_skin(source->world, source->game->world, error);
    return source->world != NULL;
}

bool open_modded_game(Source *source, Error *error)
{
    return open_in_chain(source, NULL, error);
}

bool source_load(Source *source, Error *error)
{
    return load_in_chain(source, NULL, error);
}

bool open_game_to_mod(Source *game, const char *mod, const char *name, Error *error)
{
    const bool opened = open_game(game, &(ModChain){mod, NULL}, name, error);
    if (!opened)
        source_close(game);
    return opened;
}

bool lacks_modded_game(const char *path)
{
    Source mod;
    Error told_on_opening;
    const bool lacks =
        source_read(&mod, path, &told_on_opening) && !open_modded_game(&mod, &told_on_opening);
    source_close(&mod);
    return lacks;
}

uint64_t modded_games_fingerprint(const Source *source)
{
    uint64_t fingerprint = 0;
    for (const Source *game = source->game; game; game = game->game)
        fingerprint += is_whole_path(game->path) ? folder_fingerprint(game->path) : 0;
    return fingerprint;
}
