/* Any bytes as a skin, which is then shown: a packed one, a zip, or a folder's files in a row. */
#include <stdlib.h>

#include "exercise.h"
#include "folder/skin_files.h"
#include "folder/skin_load.h"
#include "game/catalogue.h"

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
    FileSet files = {0};
    Error error;
    if (!unpack_skin_files(&files, data, size, &error) && !files.count &&
        !file_set_read_skin_zip(&files, data, size, &error) && !files.count)
        split_files(data, data + size, &files);
    for (size_t game = 0; game < GAME_COUNT; game++) {
        findings.count = findings.errors = findings.warnings = 0;
        Skin *skin = skin_load(&files, starter(game), TO_CHECK, &findings);
        if (skin && skin_share(skin))
            show_first_room(starter(game), skin, size);
        skin_free(skin);
    }
    file_set_free(&files);
    return 0;
}
