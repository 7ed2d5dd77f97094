#include "app/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "files/places.h"
#include "game/built_in.h"
#include "library/finder.h"

/* By then the hero has appeared, and has had no time to come to harm. */
enum { SAMPLE_TSTATES = 11 * TSTATES_PER_SECOND / 2, LONGEST_OPENING = 2000 };

static bool take_sample(Keyframe *sample, const World *world, Error *error)
{
    DrawList draws;
    if (!game_start(&sample->game, world, &(StartOptions){0}, error))
        return false;
    for (size_t step = 0; step < LONGEST_OPENING && sample->time < SAMPLE_TSTATES; step++) {
        const Tstates duration = game_step(&sample->game, 0, &(Output){.draws = &draws});
        canvas_draw(&sample->canvas, &draws);
        sample->time += game_status(&sample->game).in_play ? duration : 0;
    }
    return true;
}

int32_t shelf_find(const Shelf *shelf, uint64_t world_id)
{
    for (int32_t place = 0; place < shelf->count; place++)
        if (shelf->games[place]->source.world->id == world_id)
            return place;
    return -1;
}

static void find_latest(Shelved *game)
{
    game->latest_number = slot_open_latest(&game->latest, game->saves, game->source.world);
}

int32_t shelf_add(Shelf *shelf, Source *source, Error *error)
{
    const int32_t place = shelf_find(shelf, source->world->id);
    Shelved *game = place < 0 && shelf->count < MAX_SHELVED ? calloc(1, sizeof *game) : NULL;
    if (!game)
        refuse(error, "%s: the launcher has no room for more games", source->path);
    if (!game || !take_sample(&game->sample, source->world, error)) {
        free(game);
        source_close(source);
        return place;
    }
    game->source = *source;
    saves_name(source->world, game->saves);
    find_latest(game);
    shelf->games[shelf->count] = game;
    return shelf->count++;
}

static bool shelve(Shelf *shelf, const char *game, Error *error)
{
    Source source;
    return source_open(&source, game, error) && shelf_add(shelf, &source, error) >= 0;
}

static bool shelve_built_in(Shelf *shelf, Error *error)
{
    for (const BuiltIn *game = BUILT_IN_WORLDS; game->name; game++) {
        Source source = {.world = world_unpack(game->packed, game->size, error)};
        if (!source.world || shelf_add(shelf, &source, error) < 0)
            return false;
    }
    return true;
}

static bool shelve_library(Shelf *shelf, Error *error)
{
    Library library;
    bool all = library_list(&library, error);
    for (size_t i = 0; i < library.count; i++) {
        char path[PATH_SIZE];
        Error trouble;
        if (!format_path(path, &trouble, "%s/%s", library.folder, library.files[i]) ||
            !shelve(shelf, path, &trouble))
            all = refuse(error, "%s", trouble.text);
    }
    return all;
}

static void shelve_from_save(Shelf *shelf, const char *name)
{
    for (int32_t place = 0; place < shelf->count; place++)
        if (strcmp(shelf->games[place]->saves, name) == 0)
            return;
    Slot slot = {0};
    slot_open_latest(&slot, name, NULL);
    Error ignored;
    if (slot.filled)
        shelf_add(shelf, &(Source){.world = slot.kept}, &ignored);
    slot.kept = NULL;
    slot_close(&slot);
}

static void shelve_saved(Shelf *shelf)
{
    char folder[PATH_SIZE];
    Error without_saves;
    Found found = {0};
    if (data_path(folder, "saves", &without_saves))
        find_folders(&found, folder);
    for (size_t i = 0; i < found.count; i++)
        shelve_from_save(shelf, path_name(found.paths[i]));
    found_free(&found);
}

bool shelf_stock(Shelf *shelf, Error *error)
{
    for (int32_t place = 0; place < shelf->count; place++)
        find_latest(shelf->games[place]);
    bool all = shelf->stocked || (shelve_built_in(shelf, error) && shelve_library(shelf, error));
    shelve_saved(shelf);
    for (int32_t place = 0; place < shelf->count && !shelf->stocked; place++)
        if (*shelf->games[place]->latest.trouble.text)
            all = refuse(error, "%s", shelf->games[place]->latest.trouble.text);
    shelf->stocked = true;
    return all;
}

void shelf_free(Shelf *shelf)
{
    while (shelf->count) {
        Shelved *game = shelf->games[--shelf->count];
        slot_close(&game->latest);
        source_close(&game->source);
        free(game);
    }
}
