#include "library/known_win.h"

#include "files/files.h"
#include "files/recording_file.h"
#include "game/built_in.h"
#include "game/edited_world.h"

static bool keep_if_of(uint64_t world_id, bool read, Recording *win)
{
    if (read && win->world_id == world_id)
        return true;
    recording_free(win);
    return false;
}

static bool find_among(const BuiltIn *list, uint64_t world_id, Recording *win)
{
    Error has_none;
    for (; list->name; list++)
        if (keep_if_of(world_id,
                       recording_read(win, (const char *)list->win, list->win_size, &has_none),
                       win))
            return true;
    return false;
}

bool read_known_win(uint64_t world_id, Recording *win)
{
    return find_among(BUILT_IN_WORLDS, world_id, win) || find_among(ORIGINAL_WINS, world_id, win);
}

bool read_folders_win(const World *world, const char *origin, Recording *win)
{
    char path[PATH_SIZE];
    Error has_none;
    const bool read = is_whole_path(origin) && join_path(path, origin, "win.replay", &has_none) &&
                      read_recording(path, win, &has_none);
    return (read && win->world_id != world->id && can_be_carried_over(win, world)) ||
           keep_if_of(world->id, read, win);
}
