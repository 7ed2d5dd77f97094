#include "shell/loader/game_list.h"

#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "library/editions.h"
#include "library/own_worlds.h"

/* By then the hero has appeared, and has had no time to come to harm. */
enum { SAMPLE_TSTATES = 11 * TSTATES_PER_SECOND / 2, LONGEST_OPENING = 2000 };

const World *listed_game_world(ListedGame *game, const Saves *saves, Error *error)
{
    if (!game->source.world)
        game->source.world = store_read_world(&saves->store, game->owner.world_id, error);
    return game->source.world;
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
}

bool listed_game_reload(ListedGame *game, Error *error)
{
    Source source;
    if (!game->owner.editable || !path_exists(game->origin))
        return true;
    if (!source_open(&source, game->origin, error))
        return false;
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
    for (int32_t place = 0; place < list->count; place++) {
        if (list->games[place]->owner.source == owner.source) {
            source_close(source);
            return place;
        }
    }
    const int32_t place = add_place(list, origin, &owner);
    if (place >= 0) {
        list->games[place]->source = *source;
    } else {
        refuse(error, "out of memory");
        source_close(source);
    }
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

static bool add_shelf(GameList *list, bool (*list_shelf)(Library *, Error *), Error *error)
{
    Library library;
    bool all = list_shelf(&library, error);
    for (size_t i = 0; i < library.count; i++) {
        char path[PATH_SIZE];
        Error trouble;
        if (!join_path(path, library.folder, library.files[i], &trouble) ||
            !add_by_name(list, path, &trouble))
            all = refuse(error, "%s", trouble.text);
    }
    return all;
}

static void add_from_save(GameList *list, const Saves *saves, const SaveLabel *label)
{
    char origin[SOURCE_SIZE];
    read_source(saves, label->source, origin);
    SaveOwner owner = {source_key(origin), label->world_id, .editable = is_whole_path(origin)};
    memcpy(owner.rules, label->rules, sizeof owner.rules);
    memcpy(owner.title, label->title, sizeof owner.title);
    add_place(list, origin, &owner);
}

bool game_list_fill(GameList *list, const Saves *saves, Error *error)
{
    bool all = list->filled || (add_built_in(list, error) && add_shelf(list, library_list, error));
    all &= list->filled || add_shelf(list, own_worlds_list, error);
    list->filled = true;
    for (size_t i = 0; i < saves->list.count; i++)
        if (game_list_find_owner(list, &saves->list.entries[i]) < 0)
            add_from_save(list, saves, &saves->list.entries[i].label);
    return all;
}

void game_list_free(GameList *list)
{
    while (list->count) {
        ListedGame *game = list->games[--list->count];
        empty_game(game);
        free(game->origin);
        free(game);
    }
    free(list->games);
}
