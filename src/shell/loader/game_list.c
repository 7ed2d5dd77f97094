#include "shell/loader/game_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "library/editions.h"
#include "library/own_worlds.h"
#include "library/removal.h"

/* By then the hero has appeared, and has had no time to come to harm. */
enum { SAMPLE_TSTATES = 11 * TSTATES_PER_SECOND / 2, LONGEST_OPENING = 2000 };

const World *listed_game_world(ListedGame *game, const Saves *saves, Error *error)
{
    if (!game->source.world && !game->saved_world)
        game->saved_world = store_read_world(&saves->store, game->owner.world_id, error);
    return game->source.world ? game->source.world : game->saved_world;
}

const Keyframe *listed_game_sample(ListedGame *game, const Saves *saves)
{
    if (game->sample)
        return game->sample;
    Error told_on_playing;
    const World *world = listed_game_world(game, saves, &told_on_playing);
    Keyframe *sample = world ? calloc(1, sizeof *sample) : NULL;
    if (!sample || !game_start(&sample->game, world, &(StartOptions){0}, &told_on_playing)) {
        free(sample);
        return NULL;
    }
    for (DrawList draws; sample->steps < LONGEST_OPENING && sample->time < SAMPLE_TSTATES;
         sample->steps++) {
        const Tstates duration = game_step(&sample->game, 0, &(Output){.draws = &draws});
        canvas_draw(&sample->canvas, &draws);
        sample->time += game_status(&sample->game).in_play ? duration : 0;
    }
    return game->sample = sample;
}

static void empty_game(ListedGame *game)
{
    source_close(&game->source);
    free(game->sample);
    game->sample = NULL;
    game->mistake.text[0] = '\0';
}

bool listed_game_reload(ListedGame *game, Error *error)
{
    Source source;
    if (!game->owner.editable || !path_exists(game->origin))
        return true;
    if (!source_open(&source, game->origin, error)) {
        game->mistake = *error;
        return false;
    }
    empty_game(game);
    game->source = source;
    game->owner = save_owner(game->origin, source.world);
    return true;
}

int32_t game_list_find(const GameList *list, uint64_t world_id)
{
    for (int32_t place = 0; place < list->count; place++)
        if (present_id(list->games[place]->owner.world_id) == present_id(world_id))
            return place;
    return -1;
}

int32_t game_list_find_source(const GameList *list, uint64_t source)
{
    for (int32_t place = 0; place < list->count; place++)
        if (list->games[place]->owner.source == source)
            return place;
    return -1;
}

int32_t game_list_find_owner(const GameList *list, const SaveEntry *entry)
{
    for (int32_t place = 0; place < list->count; place++)
        if (owns_save(&list->games[place]->owner, entry))
            return place;
    return -1;
}

/* Returns its place, or -1 without memory. */
static int32_t add_place(GameList *list, const char *origin, const SaveOwner *owner)
{
    ListedGame **grown = realloc(list->games, (size_t)(list->count + 1) * sizeof(ListedGame *));
    if (!grown)
        return -1;
    list->games = grown;
    ListedGame *game = calloc(1, sizeof *game);
    if (!game || !(game->origin = strdup(origin))) {
        free(game);
        return -1;
    }
    game->owner = *owner;
    list->games[list->count] = game;
    return list->count++;
}

int32_t game_list_add(GameList *list, Source *source, Error *error)
{
    char origin[SOURCE_SIZE];
    describe_source(source, origin);
    const SaveOwner owner = save_owner(origin, source->world);
    int32_t place = game_list_find_source(list, owner.source);
    if (place < 0 && (place = add_place(list, origin, &owner)) < 0)
        refuse(error, "out of memory");
    if (place < 0 || list->games[place]->source.world) {
        source_close(source);
        return place;
    }
    ListedGame *game = list->games[place];
    empty_game(game);
    game->source = *source;
    game->owner = owner;
    game->is_kept = source->copy || (owner.editable && is_kept_game(source->path));
    return place;
}

static bool add_by_name(GameList *list, const char *game, Error *error)
{
    Source all;
    if (!source_open_all(&all, game, error))
        return false;
    bool added = true;
    for (Source source; source_take_game(&all, &source);)
        added &= game_list_add(list, &source, error) >= 0;
    return added;
}

static bool add_built_in(GameList *list, Error *error)
{
    for (const BuiltIn *game = BUILT_IN_WORLDS; game->name; game++) {
        Source source;
        if (!source_read_built_in(&source, game->name, error) ||
            game_list_add(list, &source, error) < 0)
            return false;
    }
    return true;
}

static void take_from_label(SaveOwner *owner, const SaveLabel *label)
{
    owner->world_id = label->world_id;
    memcpy(owner->rules, label->rules, sizeof owner->rules);
    memcpy(owner->title, label->title, sizeof owner->title);
}

/* A folder that does not load goes by its latest save, or else by its name. */
static bool add_broken(GameList *list, const Saves *saves, const char *folder, const Error *mistake)
{
    char origin[PATH_SIZE];
    if (!is_folder(folder) || !disk_whole_path(folder, origin))
        return false;
    SaveOwner owner = {source_key(origin), .editable = true};
    (void)snprintf(owner.title, sizeof owner.title, "%.*s", (int32_t)sizeof owner.title - 1,
                   path_name(folder));
    const SaveEntry *latest = latest_save(saves, &owner, false);
    if (latest)
        take_from_label(&owner, &latest->label);
    int32_t place = game_list_find_source(list, owner.source);
    if (place < 0 && (place = add_place(list, origin, &owner)) < 0)
        return false;
    list->games[place]->is_kept = true;
    list->games[place]->mistake = *mistake;
    return true;
}

static bool add_shelf(GameList *list, const Saves *saves, bool are_own, Error *error)
{
    Library library;
    bool all = (are_own ? own_worlds_list : library_list)(&library, error);
    for (size_t i = 0; i < library.count; i++) {
        char path[PATH_SIZE];
        Error trouble;
        if (!join_path(path, library.folder, library.files[i], &trouble) ||
            !(add_by_name(list, path, &trouble) ||
              (are_own && add_broken(list, saves, path, &trouble))))
            all = refuse(error, "%s", trouble.text);
    }
    return all;
}

/* A game that is gone does not stay for the sake of deleted saves. */
static void add_from_save(GameList *list, const Saves *saves, const SaveEntry *entry)
{
    char origin[SOURCE_SIZE];
    read_source(saves, entry->label.source, origin);
    SaveOwner owner = {source_key(origin), .editable = is_whole_path(origin)};
    take_from_label(&owner, &entry->label);
    if (!entry->deleted_at || (owner.editable && path_exists(origin)))
        add_place(list, origin, &owner);
}

bool game_list_fill(GameList *list, const Saves *saves, Error *error)
{
    bool all = list->filled || (add_built_in(list, error) && add_shelf(list, saves, false, error));
    all &= list->filled || add_shelf(list, saves, true, error);
    list->filled = true;
    for (size_t i = 0; i < saves->list.count; i++)
        if (game_list_find_owner(list, &saves->list.entries[i]) < 0)
            add_from_save(list, saves, &saves->list.entries[i]);
    return all;
}

void game_list_drop(GameList *list, int32_t place)
{
    ListedGame *game = list->games[place];
    empty_game(game);
    free(game->saved_world);
    free(game->origin);
    free(game);
    list->count--;
    memmove(list->games + place, list->games + place + 1,
            (size_t)(list->count - place) * sizeof(ListedGame *));
}

void game_list_free(GameList *list)
{
    while (list->count)
        game_list_drop(list, list->count - 1);
    free(list->games);
}
