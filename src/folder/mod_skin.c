#include "folder/mod_skin.h"

#include <stdlib.h>
#include <string.h>

#include "folder/cuts.h"
#include "folder/folder.h"
#include "folder/skin_files.h"

static const char GAMES_FOLDER[] = "_game/", REDRAWN[] = "_redrawn.yaml";

static bool is_same_picture(const Gallery *one, const Picture *a, const Gallery *other,
                            const Picture *b)
{
    return a->columns == b->columns && a->height == b->height &&
           memcmp(gallery_bits(one, a), gallery_bits(other, b),
                  (size_t)a->columns * a->height * (a->masked ? 2 : 1)) == 0;
}

/* Their names, each with a zero after it. */
static bool list_redrawn(FileSet *files, const World *mod, const World *game, Error *error)
{
    const Gallery *own = mod->rules->gallery(mod->data);
    const Gallery *games = game->rules->gallery(game->data);
    char names[MAX_PICTURES * NAME_SIZE];
    size_t size = 0;
    for (const Picture *one = own->pictures + 1; one <= own->pictures + own->count; one++) {
        const int32_t id = find_name(picture_names(games), one->name);
        if (id < 0 || is_same_picture(own, one, games, &games->pictures[id]))
            continue;
        memcpy(names + size, one->name, strlen(one->name) + 1);
        size += strlen(one->name) + 1;
    }
    return file_set_add(files, REDRAWN, names, size, error);
}

World *with_games_skin(World *mod, const World *game, Error *error)
{
    if (!game->skin_size)
        return mod;
    FileSet all = {0};
    FileSet games = {0};
    Bytes packed = {0};
    bool going = unpack_skin_files(&all, world_packed_skin(mod), mod->skin_size, error) &&
                 unpack_skin_files(&games, world_packed_skin(game), game->skin_size, error) &&
                 list_redrawn(&all, mod, game, error);
    for (size_t i = 0; going && i < games.count; i++) {
        char name[PATH_SIZE];
        going = format_path(name, error, "%s%s", GAMES_FOLDER, games.list[i].name) &&
                file_set_add(&all, name, games.list[i].data, games.list[i].size, error);
    }
    going = going && pack_skin_files(&all, 0, &packed, error);
    World *world = going ? world_with_skin(mod, packed.data, packed.size) : NULL;
    if (!going)
        free(mod);
    else if (!world)
        refuse(error, "out of memory");
    free(packed.data);
    file_set_free(&games);
    file_set_free(&all);
    return world;
}

/* The game's colours for a picture would hide what the mod has drawn. */
static void drop_redrawn(Skin *skin, const WorldFile *list, const World *world)
{
    const Names names = picture_names(world->rules->gallery(world->data));
    const char *end = (const char *)list->data + list->size;
    for (const char *name = (const char *)list->data; name < end && !end[-1];
         name += strlen(name) + 1) {
        const int32_t id = find_name(names, name);
        for (size_t i = 0; i < skin->picture_count; i++) {
            if (skin->pictures[i].picture != id)
                continue;
            raster_free(&skin->pictures[i].image.frames);
            skin->pictures[i--] = skin->pictures[--skin->picture_count];
        }
    }
}

static Skin *load_layer(const FileSet *files, const World *world, LayerLoader *load, size_t depth,
                        Error *trouble)
{
    WorldFile *lists =
        files->count && depth <= MAX_MOD_DEPTH ? calloc(2 * files->count, sizeof *lists) : NULL;
    if (!lists)
        return NULL;
    FileSet own = {.list = lists};
    FileSet games = {.list = lists + files->count};
    const WorldFile *redrawn = file_set_find(files, REDRAWN);
    for (const WorldFile *file = files->list; file < files->list + files->count; file++) {
        if (strncmp(file->name, GAMES_FOLDER, strlen(GAMES_FOLDER)) == 0)
            games.list[games.count++] =
                (WorldFile){file->name + strlen(GAMES_FOLDER), file->data, file->size};
        else if (file != redrawn)
            own.list[own.count++] = *file;
    }
    Skin *under = load_layer(&games, world, load, depth + 1, trouble);
    for (Skin *skin = under; skin && redrawn; skin = (Skin *)skin->under)
        drop_redrawn(skin, redrawn, world);
    Skin *over = load(&own, world, depth > 0, trouble);
    free(lists);
    if (over)
        over->under = under;
    return over ? over : under;
}

Skin *load_skin_layers(const FileSet *files, const World *world, LayerLoader *load, Error *trouble)
{
    return load_layer(files, world, load, 0, trouble);
}
