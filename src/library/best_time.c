#include "library/best_time.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/places.h"
#include "files/recording_file.h"
#include "game/recording_text.h"
#include "library/editions.h"
#include "play/race.h"

static const char FOLDER[] = "best";

static void name_best(char name[2 * NAME_SIZE], uint64_t world_id, uint64_t time)
{
    (void)snprintf(name, 2 * NAME_SIZE, "%016" PRIx64 "-%" PRIu64 ".replay", world_id, time);
}

static bool path_of_best(char path[PATH_SIZE], uint64_t world_id, uint64_t time, Error *error)
{
    char name[2 * NAME_SIZE];
    name_best(name, world_id, time);
    return data_path(path, FOLDER, error) && join_path(path, path, name, error);
}

typedef struct {
    uint64_t world_id;
    bool earlier; /* whether its earlier editions are meant */
    BestTime best;
} BestSearch;

static bool take_name(void *taker, const char *name)
{
    BestSearch *search = taker;
    char *dash = NULL;
    const uint64_t id = strtoull(name, &dash, 16);
    const uint64_t time = *dash ? strtoull(dash + 1, NULL, 10) : 0;
    const bool meant = search->earlier
                           ? id != search->world_id && present_id(id) == search->world_id
                           : id == search->world_id;
    char ours[2 * NAME_SIZE];
    name_best(ours, id, time);
    if (meant && time && strcmp(name, ours) == 0 &&
        (!search->best.time || time < search->best.time))
        search->best = (BestTime){id, time};
    return true;
}

static BestTime find_best(BestSearch search)
{
    char folder[PATH_SIZE];
    Error as_if_empty;
    if (data_path(folder, FOLDER, &as_if_empty))
        disk_list(folder, take_name, &search, &as_if_empty);
    return search.best;
}

uint64_t best_time(uint64_t world_id)
{
    return find_best((BestSearch){.world_id = world_id}).time;
}

BestTime earlier_best_time(uint64_t present)
{
    return find_best((BestSearch){.world_id = present, .earlier = true});
}

bool read_best(uint64_t world_id, Recording *recording, Error *error)
{
    char path[PATH_SIZE];
    return path_of_best(path, world_id, best_time(world_id), error) &&
           read_recording(path, recording, error);
}

static bool write_best(const Recording *win, uint64_t time, Error *error)
{
    char path[PATH_SIZE];
    const size_t size = recording_write(win, NULL, 0);
    char *text = malloc(size);
    const bool written =
        (text || refuse(error, "out of memory")) &&
        path_of_best(path, win->world_id, time, error) &&
        write_file_and_folders(path, text, recording_write(win, text, size), error);
    free(text);
    return written;
}

bool keep_if_best(const Recording *recording, const World *world, uint64_t *time, Error *error)
{
    const StartOptions *options = &recording->options;
    const uint64_t before = best_time(world->id);
    size_t steps = 0;
    if (recording_assists(recording) || *options->room || *options->from || *options->carry ||
        !time_win(recording, world, time, &steps) || (before && before <= *time)) {
        *time = 0;
        return true;
    }
    const Recording win = recording_until(recording, steps);
    return write_best(&win, *time, error);
}
