/* How games come to the launcher. */
#include <stdio.h>
#include <string.h>

#include "library/mods.h"
#include "shell/loader/loader.h"

/* As much as there is room for. */
static void append(Error *words, const char *more)
{
    const Error before = *words;
    refuse(words, "%s%s", before.text, more);
}

/* Takes the source to the list, and a copy to the library too. Returns its place, or -1. */
static int32_t add_game(App *app, Source *source, bool *known, Error *error)
{
    char name[2 * NAME_SIZE] = "";
    if (source->copy && !source_add_to_library(source, name, error)) {
        source_close(source);
        return -1;
    }
    *known = source->copy && !*name;
    return game_list_add(&app->game_list, source, error);
}

int32_t add_games(App *app, const char *path, FileVerdict *verdict)
{
    Source all;
    verdict->word = "Refused";
    if (!source_open_all(&all, path, &verdict->reason))
        return -1;
    const bool is_snapshot_or_tape = all.copy && !source_has_several(&all);
    Error words = {""};
    int32_t chosen = -1;
    int32_t games = 0;
    bool any_new = false;
    for (Source game; source_take_game(&all, &game); games++) {
        bool known = false;
        const int32_t place = add_game(app, &game, &known, &verdict->reason);
        if (place < 0) {
            source_close(&all);
            return -1;
        }
        append(&words, chosen < 0 ? "" : " ");
        append(&words, app->game_list.games[place]->owner.title);
        append(&words, known ? " is already among your games." : " is now among your games.");
        chosen = any_new ? chosen : place;
        any_new |= !known;
    }
    if (is_snapshot_or_tape)
        append(&words, " A snapshot, like a tape, starts a new game: what was being played in it "
                       "is not kept.");
    *verdict = (FileVerdict){any_new ? "Added" : "Known", words, games};
    return chosen;
}

bool open_game_for(App *app, const Recording *recording, Error *error)
{
    if (!app->game_list.filled)
        fill_game_list(app);
    int32_t place = game_list_find(&app->game_list, recording->world_id);
    if (place < 0 && is_edit_of_open_game(app, recording))
        return true;
    for (int32_t each = 0; place < 0 && each < app->game_list.count; each++)
        if (same_name(app->game_list.games[each]->owner.title, recording->title))
            place = each;
    if (place < 0)
        return refuse(error, "this is a game of \"%s\", which is not among your games",
                      recording->title);
    open_launcher(app);
    return launch(app, app->game_list.games[place], false) || refuse(error, "%s", app->notice.text);
}

/* The launcher offers the player's own tape, and the mod goes on when its game has come. */
static void await_modded_game(App *app, const char *path, const char *request)
{
    (void)snprintf(app->waiting_mod, sizeof app->waiting_mod, "%s", path);
    open_launcher(app);
    app->chosen = app->game_list.count;
    app_complain(app, request);
}

bool take_waiting_mod(App *app)
{
    char path[PATH_SIZE];
    Error error;
    memcpy(path, app->waiting_mod, sizeof path);
    if (!*path || !path_exists(path) || lacks_modded_game(path))
        return false;
    app->waiting_mod[0] = '\0';
    if (!take_game(app, path, &error))
        app_complain(app, error.text);
    return true;
}

/* A file of one game opens it. One of several leaves the choice to the launcher. */
bool take_game(App *app, const char *path, Error *error)
{
    FileVerdict verdict;
    if (!app->game_list.filled)
        fill_game_list(app);
    const int32_t place = add_games(app, path, &verdict);
    if (place < 0 && !lacks_modded_game(path))
        return refuse(error, "%s", verdict.reason.text);
    if (place < 0)
        await_modded_game(app, path, verdict.reason.text);
    if (place < 0 || take_waiting_mod(app))
        return true;
    open_launcher(app);
    app->chosen = place;
    if (verdict.games == 1 && !launch(app, app->game_list.games[place], true))
        return true;
    if (verdict.games == 1 && !latest_save(&app->saves, &app->playing.owner, false))
        close_screens(app);
    app_say(app, "%s", verdict.reason.text);
    return true;
}

/* The game that is open or chosen, unless the skin has pictures only for others. */
const World *world_for_skin(App *app, const FileSet *skin)
{
    GameList *list = &app->game_list;
    Error told_on_adding;
    if (!list->filled)
        fill_game_list(app);
    const World *best = app->playing.game ? app->playing.game->plan.world : NULL;
    if (!best && app->chosen < list->count)
        best = listed_game_world(list->games[app->chosen], &app->saves, &told_on_adding);
    int32_t most = best ? skin_fit(skin, best, &told_on_adding) : 0;
    const bool is_for_open_game = app->playing.game && most >= SHARE_OF_PICTURE;
    for (int32_t place = 0; place < list->count && !is_for_open_game; place++) {
        const World *world = listed_game_world(list->games[place], &app->saves, &told_on_adding);
        const int32_t fit = world ? skin_fit(skin, world, &told_on_adding) : 0;
        if (world && (!best || fit > most)) {
            best = world;
            most = fit;
            app->chosen = app->playing.game ? app->chosen : place;
        }
    }
    return best;
}
