#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "folder/mod_files.h"
#include "folder/skin_files.h"
#include "folder/skin_load.h"
#include "library/mods.h"
#include "library/sharing.h"
#include "original/recognition.h"

/* A path from the top, for something that need not be there yet. */
static bool whole_path_of(const char *path, char whole[PATH_SIZE], Error *error)
{
    char above[PATH_SIZE];
    char name[PATH_SIZE];
    if (disk_whole_path(*path ? path : ".", whole))
        return true;
    if (!format_path(above, error, "%s", path) || !go_to_parent(above))
        return refuse(error, "%s: no such folder", path);
    const char *last = path + strlen(above);
    while (is_separator(*last))
        last++;
    return format_path(name, error, "%.*s", (int)strcspn(last, "/\\"), last) &&
           whole_path_of(above, whole, error) && join_path(whole, whole, name, error);
}

/* The way from the mod's folder to its game's, so that the two can be moved together. */
static bool name_from(const char *folder, const char *game, char name[PATH_SIZE], Error *error)
{
    char above[PATH_SIZE];
    char target[PATH_SIZE];
    if (!whole_path_of(folder, above, error) || !whole_path_of(game, target, error))
        return false;
    size_t length = 0;
    do {
        if (!go_to_parent(above) || !*above || length + 3 >= PATH_SIZE)
            return format_path(name, error, "%s", target);
        length += (size_t)snprintf(name + length, PATH_SIZE - length, "../");
    } while (strncmp(target, above, strlen(above)) != 0 ||
             !(is_separator(target[strlen(above)]) || strlen(above) == root_length(above)));
    const char *rest = target + strlen(above);
    (void)snprintf(name + length, PATH_SIZE - length, "%s", rest + is_separator(*rest));
    use_slashes(name);
    return true;
}

/* As the mod's `mod-of` is to say it. */
static bool name_game(const Arguments *arguments, const Source *edited, char name[PATH_SIZE],
                      Error *error)
{
    const char *of = arguments->of;
    if (!of && !recognise_world(edited->world).original)
        return refuse(
            error,
            "%s has nothing of an original in it; say with --of which game it was copied from",
            edited->path);
    if (!of)
        return format_path(name, error, "%s", edited->world->rules->name);
    Source game;
    if (!source_open(&game, of, error))
        return false;
    const bool is_published = game.copy && !copy_is_modified(game.copy);
    const bool named =
        is_published || (!game.copy && !game.file.data && !game.files.count)
            ? format_path(name, error, "%s", is_published ? game.world->rules->name : game.path)
            : name_from(arguments->operands[1], game.path, name, error);
    source_close(&game);
    return named;
}

/* It goes along whole, unless it is the game's own or gives nothing. */
static bool add_skin(FileSet *mod, const Source *edited, const World *game, Error *error)
{
    const World *world = edited->world;
    Error told_by_check;
    Skin *skin = skin_for_world(world, NULL, &told_by_check);
    const bool wanted =
        skin && skin_share(skin) &&
        (world->skin_size != game->skin_size ||
         memcmp(world_packed_skin(world), world_packed_skin(game), game->skin_size) != 0);
    skin_free(skin);
    FileSet files = {0};
    bool going =
        !wanted || unpack_skin_files(&files, world_packed_skin(world), world->skin_size, error);
    for (size_t i = 0; going && i < files.count; i++) {
        char name[PATH_SIZE];
        going = *files.list[i].name == '_' ||
                (format_path(name, error, "%s%s", SKIN_FOLDER, files.list[i].name) &&
                 file_set_add(mod, name, files.list[i].data, files.list[i].size, error));
    }
    file_set_free(&files);
    return going;
}

/* A moved or mirrored picture goes into a mod whole, and so does what another game gave. */
static void tell_of_originals(const FileSet *mod, const World *edited, const World *game)
{
    const Gallery *gallery = edited->rules->gallery(edited->data);
    for (size_t id = 1; id <= gallery->count; id++) {
        const Original *original = original_in_mods_picture(mod, gallery, id);
        if (original)
            tell(
                "%s.png holds part of a picture of %s, so do not pass the mod on until it is drawn "
                "anew",
                gallery->pictures[id].name, original->title);
    }
    const Recognition found = recognise_world(edited);
    if (found.original && !recognise_world(game).original)
        tell("the mod holds data of %s (%s), so it is for your own use: do not pass it on",
             found.original->title, found.what.text);
}

static bool write_mod(const Source *edited, const Source *game, const char *name,
                      const char *folder, Error *error)
{
    if (edited->world->rules != game->world->rules)
        return refuse(error, "%s has other rules than %s, so it is no mod of it", edited->path,
                      name);
    const ModPlan plan = {name, &game->files, &edited->files, edited->world->id};
    FileSet mod = {0};
    const bool done =
        (make_mod(&plan, BUILT_IN_SOURCES, &mod, error) || refuse_at(error, edited->path)) &&
        add_skin(&mod, edited, game->world, error) && write_world_folder(&mod, folder, error);
    size_t size = 0;
    for (size_t i = 0; i < mod.count; i++)
        size += mod.list[i].size;
    if (done)
        say("Wrote %s, a mod of %s: %zu file%s, %zu bytes.", folder,
            world_about(game->world)->title, mod.count, mod.count == 1 ? "" : "s", size);
    if (done)
        tell_of_originals(&mod, edited->world, game->world);
    file_set_free(&mod);
    return done;
}

static ExitCode run(const Arguments *arguments, Error *error)
{
    Source edited;
    Source game = {0};
    char name[PATH_SIZE];
    char folder[PATH_SIZE];
    const bool done = source_open(&edited, arguments->operands[0], error) &&
                      source_give_files(&edited, error) &&
                      name_game(arguments, &edited, name, error) &&
                      whole_path_of(arguments->operands[1], folder, error) &&
                      open_game_to_mod(&game, folder, name, error) &&
                      write_mod(&edited, &game, name, arguments->operands[1], error);
    source_close(&game);
    source_close(&edited);
    return done ? EXIT_DONE : EXIT_REFUSED;
}

const Command mod_command = {
    .name = "mod",
    .operands = "EDITED DIR",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "Write your changes to a game as a mod",
    .details =
        "EDITED is a folder from `extract` that you have changed, or with --of, a changed copy\n"
        "of any game. The mod holds only what differs, and loads as the very same world for\n"
        "whoever has the game. DIR must be new or empty.",
    .options = WITH(OF),
    .run = run,
};
