/* Any bytes as a world, which is then played: a packed one, a zip, or a folder's files in a row. */
#include <stdlib.h>

#include "exercise.h"
#include "folder/folder.h"

static World *load(const uint8_t *data, size_t size)
{
    static Findings findings;
    Error error;
    if (world_is_packed(data, size))
        return world_unpack(data, size, &error);
    FileSet files = {0};
    if (!file_set_read_zip(&files, data, size, &error) || !files.count)
        split_files(data, data + size, &files);
    /* A mod's game is the starter of the rules that it names. */
    char name[PATH_SIZE];
    const Base *game = is_mod(&files, name) ? find_base(BUILT_IN_SOURCES, name, true) : NULL;
    files.game = game ? &game->files : NULL;
    findings.count = findings.errors = findings.warnings = 0;
    World *world = folder_load(&files, BUILT_IN_SOURCES, TO_CHECK, &findings);
    file_set_free(&files);
    return world;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World *world = load(data, size);
    if (world)
        play_at_random(world, world->id);
    free(world);
    return 0;
}
