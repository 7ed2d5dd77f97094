/*
 * Any bytes as a skin: a packed one, a zip, or a folder's files in a row. A byte before them picks
 * the world that it is fitted to and shown in.
 */
#include <stdlib.h>

#include "exercise.h"
#include "folder/skin_files.h"
#include "folder/skin_load.h"
#include "game/catalogue.h"

/* Painting takes far longer than loading. */
enum { LOADS_PER_PICTURE = 8 };

/* The starters: small worlds, and one for each set of rules. */
static const World *starter(size_t game)
{
    static World *worlds[GAME_COUNT];
    if (!worlds[game])
        worlds[game] =
            folder_load_or_refuse(&find_base(BUILT_IN_SOURCES, GAME_NAMES[game], true)->files,
                                  BUILT_IN_SOURCES, "", &(Error){0});
    return worlds[game];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Findings findings;
    if (!size--)
        return 0;
    const World *world = starter(*data++ % GAME_COUNT);
    FileSet files = {0};
    Error error;
    if (!unpack_skin_files(&files, data, size, &error) && !files.count &&
        !file_set_read_skin_zip(&files, data, size, &error) && !files.count)
        split_files(data, data + size, &files);
    findings.count = findings.errors = findings.warnings = 0;
    Skin *skin = skin_load(&files, world, TO_CHECK, &findings);
    if (skin && skin_share(skin) && skin->fingerprint % LOADS_PER_PICTURE == 0)
        show_first_room(world, skin, size);
    skin_free(skin);
    file_set_free(&files);
    return 0;
}
