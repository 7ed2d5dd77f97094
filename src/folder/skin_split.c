/*
 * Tells a world's files from those of its skin.
 *
 * The first release took every file in a world's folder for the world's own, so a world may have
 * pictures or rooms in a folder that happens to be called skin/. It must keep them, and its id.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder/skin_files.h"
#include "folder/skin_images.h"

/* Sets that only point into the whole. */
typedef struct {
    FileSet world, skin;
} FileSplit;

/* Whether skin.yaml has the key `skin`, which no world's file could have; or cannot be read. */
static bool is_declared(const FileSet *files, Findings *ignored)
{
    const WorldFile *yaml = find_skin_yaml(files, SKIN_FOLDER);
    Tree tree = {0};
    const Node *top = yaml && tree_open(&tree, ignored) ? tree_parse(&tree, yaml) : NULL;
    const bool declared = yaml && (!top || entry_of(top, "skin"));
    tree_close(&tree);
    return declared;
}

/* The world's picture of a file's name, or -1. */
static int32_t picture_for(const WorldFile *file, const World *world)
{
    const char *name = path_name(file->name);
    char stem[NAME_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)(path_ending(name) - name), name);
    return find_name(picture_names(world->rules->gallery(world->data)), stem);
}

/* Whether it is 2 to 4 times the size of that picture. */
static bool is_enlargement(const WorldFile *file, const World *world)
{
    const Gallery *gallery = world->rules->gallery(world->data);
    const int32_t id = picture_for(file, world);
    if (id < 0 || !is_in_skin_folder(file->name) || !is_read(file))
        return false;
    uint32_t width = 0;
    uint32_t height = 0;
    peek_png_size(file->data, file->size, &width, &height);
    return density_for(gallery, &gallery->pictures[id], (int32_t)width, (int32_t)height) > 1;
}

/* Whether the world would be another without what is in skin/, apart from enlargements. */
static bool needs_skin_folder(const FileSet *files, const FileSplit *split, const Base *bases)
{
    Findings *ignored = calloc(1, sizeof *ignored);
    FileSet rest = {.list = calloc(files->count, sizeof(WorldFile))};
    bool needed = false;
    if (ignored && rest.list && !is_declared(files, ignored)) {
        World *without = load_bare_world(&split->world, bases, TO_PLAY, NULL, ignored);
        for (size_t i = 0; i < files->count; i++)
            if (!without || !is_enlargement(&files->list[i], without))
                rest.list[rest.count++] = files->list[i];
        *ignored = (Findings){0};
        World *with = load_bare_world(&rest, bases, TO_PLAY, NULL, ignored);
        needed = with && (!without || with->id != without->id);
        free(with);
        free(without);
    }
    free(rest.list);
    free(ignored);
    return needed;
}

static void split_files(const FileSet *files, FileSplit *split)
{
    for (size_t i = 0; i < files->count; i++) {
        WorldFile file = files->list[i];
        FileSet *set = is_in_skin_folder(file.name) ? &split->skin : &split->world;
        file.name += set == &split->skin ? strlen(SKIN_FOLDER) : 0;
        set->list[set->count++] = file;
    }
}

/* The files of its skin, and those pictures in their drawn colours that the skin lacks. */
static World *with_own_skin(World *world, const FileSet *files, const FileSet *drawn)
{
    FileSet both = {.list = calloc(files->count + drawn->count + 1, sizeof(WorldFile))};
    Skin *skin = drawn->count ? skin_without_pixels(files, world) : NULL;
    for (size_t i = 0; both.list && i < files->count; i++)
        both.list[both.count++] = files->list[i];
    for (size_t i = 0; both.list && i < drawn->count; i++)
        if (!skin_picture(skin, (PictureId)picture_for(&drawn->list[i], world), ANY,
                          (Whereabouts){.room = MAX_SKIN_ROOMS}))
            both.list[both.count++] = drawn->list[i];
    skin_free(skin);
    Bytes packed = {0};
    if (both.list && pack_skin_files(&both, 0, &packed, &(Error){0})) {
        world = world_with_skin(world, packed.data, packed.size);
    } else {
        free(world);
        world = NULL;
    }
    free(packed.data);
    free(both.list);
    return world;
}

static World *load_with_skin(const FileSplit *split, const Base *bases, Purpose purpose,
                             Findings *findings)
{
    FileSet drawn = {0};
    World *world = load_bare_world(&split->world, bases, purpose, &drawn, findings);
    if (world && purpose == TO_CHECK && split->skin.count)
        skin_check(&split->skin, world, NULL, findings);
    if (world && !(world = with_own_skin(world, &split->skin, &drawn)))
        report(findings, AN_ERROR, (Position){0}, "out of memory");
    file_set_free(&drawn);
    return world;
}

World *folder_load(const FileSet *files, const Base *bases, Purpose purpose, Findings *findings)
{
    WorldFile *lists = calloc(2 * files->count + 1, sizeof *lists);
    if (!lists) {
        report(findings, AN_ERROR, (Position){0}, "out of memory");
        return NULL;
    }
    FileSplit split = {{.list = lists, .game = files->game}, {.list = lists + files->count}};
    split_files(files, &split);
    if (split.skin.count && !files->game && needs_skin_folder(files, &split, bases)) {
        if (purpose == TO_CHECK)
            report(findings, A_WARNING, (Position){0},
                   "%s is not taken for a skin, since the world needs files in it; rename the "
                   "folder, or if it is a skin, give it a %s that says `skin: %d`",
                   SKIN_FOLDER, SKIN_YAML, SKIN_VERSION);
        split = (FileSplit){.world = *files};
    }
    World *world = load_with_skin(&split, bases, purpose, findings);
    free(lists);
    return world;
}
