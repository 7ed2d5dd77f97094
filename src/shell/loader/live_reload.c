/* --watch: a maker's world is loaded again whenever it is saved. */
#include <stdio.h>

#include "folder/file_set.h"
#include "library/mods.h"
#include "shell/loader/loader.h"

enum { LOOKS_PER_SECOND = 5 };

/* An edit may have removed the door, the room or the hero that was asked for. */
static bool start_in(App *app, const World *world, const char *room, Error *error)
{
    StartOptions asked = app->live_reload.options;
    if (!same_name(room, asked.room))
        asked.from[0] = '\0';
    (void)snprintf(asked.room, sizeof asked.room, "%s", room);
    StartOptions plain = {.seed = asked.seed};
    (void)snprintf(plain.room, sizeof plain.room, "%s", room);
    if (!playing_open(app, world, NULL, "", &asked, error) &&
        !playing_open(app, world, NULL, "", &plain, error) &&
        !playing_open(app, world, NULL, "", &(StartOptions){.seed = asked.seed}, error))
        return false;
    playing_start(app);
    return true;
}

static uint64_t watched_fingerprint(const App *app)
{
    const AppPlan *plan = app->plan;
    return folder_fingerprint(app->watched_path) +
           modded_games_fingerprint(&app->live_reload.source) +
           (plan->skin_path ? folder_fingerprint(plan->skin_path) : 0);
}

bool live_reload_open(App *app, const World *world, const StartOptions *options, Error *error)
{
    LiveReload *live_reload = &app->live_reload;
    source_close(&live_reload->source);
    *live_reload = (LiveReload){.options = *options};
    /* Even with a world at hand, this tells where a mod's games are. */
    if (!source_open(&live_reload->source, app->watched_path, error))
        return false;
    live_reload->fingerprint = watched_fingerprint(app);
    if (!world)
        return start_in(app, live_reload->source.world, options->room, error);
    if (!playing_open(app, world, NULL, "", options, error))
        return false;
    playing_start(app);
    return true;
}

static void go_to_room(App *app, int32_t by)
{
    LiveReload *live_reload = &app->live_reload;
    const World *world = app->playing.game->plan.world;
    const int32_t count = (int32_t)world_room_count(world);
    live_reload->room = (uint32_t)moved_round((int32_t)live_reload->room, by, count);
    Error error;
    if (!start_in(app, world, world_room_name(world, live_reload->room), &error))
        app_complain(app, error.text);
}

void live_reload_act(App *app, Actions pressed)
{
    if (has_action(pressed, ACTION_OVERLAY)) {
        app->live_reload.overlay = !app->live_reload.overlay;
        app->settings.values[CHOICE_LOOK] = LOOK_ENHANCED;
    }
    const int32_t by =
        has_action(pressed, ACTION_ROOM_AFTER) - has_action(pressed, ACTION_ROOM_BEFORE);
    if (by || has_action(pressed, ACTION_RESTART))
        go_to_room(app, by);
}

static void load_again(App *app)
{
    LiveReload *live_reload = &app->live_reload;
    const char *room = live_reload->has_room
                           ? world_room_name(app->playing.game->plan.world, live_reload->room)
                           : live_reload->options.room;
    Source source;
    Error error;
    if (source_open(&source, app->watched_path, &error) &&
        start_in(app, source.world, room, &error)) {
        source_close(&live_reload->source);
        live_reload->source = source;
        live_reload->has_room = false;
        live_reload->mistake.text[0] = '\0';
        app_say(app, "Reloaded");
        open_skins(app);
        return;
    }
    source_close(&source);
    live_reload->mistake = error;
    app->host->tell(error.text);
    app->notice_ends = 0;
    app->stale = true;
}

void live_reload_follow(App *app)
{
    LiveReload *live_reload = &app->live_reload;
    const Status status = session_status(shown_session(app));
    if (status.in_play) {
        live_reload->room = status.room;
        live_reload->has_room = true;
    }
    if (shown_session(app)->phase == PHASE_TITLE && !app->depth && live_reload->has_room)
        go_to_room(app, 0);
    if (app->now < live_reload->next_look)
        return;
    live_reload->next_look = app->now + TSTATES_PER_SECOND / LOOKS_PER_SECOND;
    const uint64_t fingerprint = watched_fingerprint(app);
    if (fingerprint != live_reload->fingerprint)
        load_again(app);
    live_reload->fingerprint = fingerprint;
}
