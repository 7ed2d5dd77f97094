/* A file that is dropped or picked: a recording is watched, and a save or a skin is kept. */
#include <stdlib.h>

#include "game/edited_world.h"
#include "library/editions.h"
#include "shell/parts.h"

/* One of its title may be, and is left to say why it cannot be played. */
bool is_edit_of_open_game(const App *app, const Recording *recording)
{
    if (!app->playing.game)
        return false;
    const World *world = app->playing.game->plan.world;
    return same_name(world_about(world)->title, recording->title) ||
           can_be_carried_over(recording, world);
}

static bool open_game_for(App *app, const Recording *recording, Error *error)
{
    const SaveOwner *open = app->playing.game ? &app->playing.owner : NULL;
    if (open && present_id(open->world_id) == present_id(recording->world_id))
        return true;
    if (app->plan->loader)
        return app->plan->loader->open_game_for(app, recording, error);
    return is_edit_of_open_game(app, recording) ||
           refuse(error, "this is a game of \"%s\", in another world than this page's",
                  recording->title);
}

static bool take_played_game(App *app, const Bytes *file, Error *error)
{
    Save save = {0};
    const bool taken =
        is_save(file->data, file->size)
            ? save_read(&save, file->data, file->size, error) &&
                  open_game_for(app, &save.recording, error) && playing_import(app, file, error)
            : recording_read(&save.recording, (const char *)file->data, file->size, error) &&
                  open_game_for(app, &save.recording, error) &&
                  playing_watch(app, &save.recording, error);
    save_free(&save);
    return taken;
}

/* A phone may add an ending of its own to a download, so a save is known by its bytes too. */
static bool is_played_game(const char *path)
{
    Bytes head = {0};
    Error told_on_reading;
    const bool is = same_name(path_ending(path), ".replay") ||
                    same_name(path_ending(path), ".save") ||
                    (disk_look(path).kind == DISK_FILE &&
                     disk_read(path, SAVE_LABEL_BYTES, &head, &told_on_reading) &&
                     is_save(head.data, head.size));
    free(head.data);
    return is;
}

static bool take_game_or_skin(App *app, const char *path, Error *error)
{
    const Loader *loader = app->plan->loader;
    if (loader && loader->take_game(app, path, error))
        return true;
    if (!loader)
        refuse(error,
               "%s: it is not a save or a recording, and this page plays only %s. If it is a "
               "skin's zip, unpack it first",
               path, app->playing.owner.title);
    FileSet files = {0};
    Error trouble;
    bool added = read_skin(app, &files, path, &trouble);
    const World *world = added && loader ? loader->world_for_skin(app, &files) : NULL;
    added = added &&
            add_skin(app, &files, path, loader ? world : app->playing.game->plan.world, &trouble);
    /* Pictures alone may be only the inlay of a tape that could not be read. */
    if (!added && has_skin_files(&files) && find_skin_yaml(&files, ""))
        *error = trouble;
    else if (!added && has_skin_files(&files))
        error_add_line(error, &trouble);
    file_set_free(&files);
    return added;
}

void take_dropped_file(App *app, const char *path)
{
    Bytes file = {0};
    Error error;
    if (app->watched_path)
        return;
    bool taken = false;
    if (is_played_game(path))
        taken = read_file(path, MAX_SAVE_BYTES, &file, &error) &&
                (take_played_game(app, &file, &error) || refuse_at(&error, path));
    else
        taken = take_game_or_skin(app, path, &error);
    if (!taken)
        app_complain(app, error.text);
    free(file.data);
}
