/* Edits in any folders that the command line names, and in a mod of each built-in world. */
#include "editing.h"
#include "game/built_in.h"

static const char MOD[] = "mod-of-";

static void write_mod(Writer *writer, const char *folder)
{
    emit(writer, "mod-of: %s\n", folder + strlen(MOD));
}

int main(int count, char **folders)
{
    bool done = true;
    for (int i = 1; done && i < count; i++)
        done = measure_edits(folders[i]);
    done = enter_scratch_folder() && done;
    for (const BuiltIn *game = BUILT_IN_WORLDS; done && game->name; game++) {
        char folder[PATH_SIZE];
        done = format_path(folder, &error, "%s%s", MOD, game->name) &&
               measure_edits_of_new(folder, write_mod);
    }
    return leave_scratch_folder(done, &error);
}
