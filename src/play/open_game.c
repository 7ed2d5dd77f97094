#include "play/open_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/edited_world.h"
#include "play/saving.h"

static const uint64_t MINUTE = 60ULL * TSTATES_PER_SECOND;

/* A file of many hours is megabytes long, so it is written less often. */
enum { SAVING_TSTATES = 3 * TSTATES_PER_SECOND, STEPS_PER_FURTHER_WAIT = 1000000 };

/* As `saved_steps`: what was saved is not the start of the game as it now is. */
static const size_t UNSAVED = SIZE_MAX;

static bool has_new_steps(const OpenGame *game)
{
    const Timeline *timeline = &game->own->timeline;
    return game->saved_steps != timeline->recording.steps && timeline_length(timeline);
}

static bool has_changed(const OpenGame *game)
{
    const Timeline *timeline = &game->own->timeline;
    const bool adjusted =
        game->saved_place != timeline->steps || game->saved_assists != timeline->assists;
    return game->plan.store && (has_new_steps(game) || (game->file && adjusted));
}

/* No part of a win is forgotten, however near its end. */
static void raise_kept_until(OpenGame *game)
{
    const Timeline *timeline = &game->own->timeline;
    const uint64_t length = timeline_length(timeline);
    const uint64_t slack =
        game_status(timeline_last_game(timeline)).outcome == OUTCOME_WON ? 0 : MINUTE;
    if (length > game->kept_until + slack)
        game->kept_until = length - slack;
}

static SaveFile *hold_file(const OpenGame *game, const char *name, uint64_t revision)
{
    return store_hold(game->plan.store, game->own->world, game->plan.source, name, revision);
}

typedef bool Saver(const Session *session, Save *save);

static bool put(OpenGame *game, SaveFile *file, Saver *saver, const char *mark, Error *error)
{
    Save *save = file ? calloc(1, sizeof *save) : NULL;
    if (!save || !saver(game->own, save)) {
        if (save)
            save_free(save);
        free(save);
        return refuse(error, "The game was not saved: out of memory");
    }
    raise_kept_until(game);
    save->label.kept_until = game->kept_until;
    save->label.branched_at = game->branched_at;
    (void)snprintf(save->label.mark, MARK_SIZE, "%s", mark);
    store_put(game->plan.store, file, save);
    return true;
}

static bool put_game(OpenGame *game, Saver *saver, Error *error)
{
    if (!game->file)
        game->file = hold_file(game, NULL, 0);
    game->since_saved = 0;
    if (!put(game, game->file, saver, "", error))
        return false;
    game->saved_steps = game->own->timeline.recording.steps;
    game->saved_place = game->own->timeline.steps;
    game->saved_assists = game->own->timeline.assists;
    return true;
}

bool open_game_save(OpenGame *game, Error *error)
{
    return !has_changed(game) || put_game(game, session_save, error);
}

/* The game comes last, so that it is the one played last. */
bool open_game_mark(OpenGame *game, const char *name, Error *error)
{
    SaveFile *file = hold_file(game, NULL, 0);
    const bool marked = put(game, file, session_save_until_here, name, error);
    store_release(game->plan.store, file);
    return marked && (!(game->file || has_new_steps(game)) || put_game(game, session_save, error));
}

/* From here on, steps that are added go to a new file. */
static void leave_file(OpenGame *game, uint64_t branched_at)
{
    store_release(game->plan.store, game->file);
    game->file = NULL;
    game->branched_at = branched_at;
    game->kept_until = 0;
    game->saved_steps = game->own->timeline.recording.steps;
    game->saved_place = game->own->timeline.steps;
    game->saved_assists = game->own->timeline.assists;
    game->since_saved = 0;
}

static void keep_future(void *owner)
{
    OpenGame *game = owner;
    const uint64_t place = game->own->timeline.time;
    Error without_memory;
    raise_kept_until(game);
    if (!game->file && !has_new_steps(game)) {
        leave_file(game, place);
    } else if (place < game->kept_until) {
        put_game(game, session_save_at_end, &without_memory);
        leave_file(game, place);
    }
    game->saved_steps = UNSAVED;
}

static Session *new_session(const OpenGame *game, const World *world, Error *error)
{
    const GamePlan *plan = &game->plan;
    const Session *own = game->own;
    StartOptions options = own && own->world == plan->world ? own->options : plan->options;
    if (world != plan->world)
        options = (StartOptions){.seed = options.seed};
    Session *session = session_new(world, &options, plan->sample_rate, error);
    if (session && own)
        session->preferences = open_game_session(game)->preferences;
    if (session)
        session->loading_screen = plan->loading_screen;
    return session;
}

static void tell_closing(const OpenGame *game, const Session *session)
{
    if (game->plan.closing && session->games)
        game->plan.closing(game->plan.host, session);
}

void open_game_stop_watching(OpenGame *game)
{
    if (!game->watched)
        return;
    if (!game->watching_own)
        tell_closing(game, game->watched);
    game->own->preferences = game->watched->preferences;
    session_free(game->watched);
    game->watched = NULL;
    free(game->watched_kept);
    game->watched_kept = NULL;
}

/* The last game has been saved. `kept` is the new session's world, unless it is the plan's. */
static void replace_own(OpenGame *game, Session *session, World *kept)
{
    open_game_stop_watching(game);
    if (game->own) {
        tell_closing(game, game->own);
        if (game->own->world == game->plan.world)
            game->plan.options = game->own->options;
    }
    session_free(game->own);
    if (game->kept != kept)
        free(game->kept);
    game->own = session;
    game->kept = kept;
    if (game->plan.store)
        session->timeline.before_cut = keep_future;
    session->timeline.owner = game;
    leave_file(game, 0);
}

OpenGame *open_game_new(const GamePlan *plan, Error *error)
{
    OpenGame *game = calloc(1, sizeof *game);
    if (!game) {
        refuse(error, "out of memory");
        return NULL;
    }
    game->plan = *plan;
    Session *session = new_session(game, plan->world, error);
    if (!session) {
        free(game);
        return NULL;
    }
    replace_own(game, session, NULL);
    return game;
}

void open_game_free(OpenGame *game)
{
    if (!game)
        return;
    Error without_memory;
    open_game_save(game, &without_memory);
    tell_closing(game, game->own);
    open_game_stop_watching(game);
    store_release(game->plan.store, game->file);
    session_free(game->own);
    free(game->kept);
    free(game);
}

bool open_game_run(OpenGame *game, uint64_t tstates, Error *error)
{
    Session *session = open_game_session(game);
    const bool going = session_run(session, tstates, error);
    game->since_saved += tstates;
    const uint64_t waits = 1 + session->timeline.recording.steps / STEPS_PER_FURTHER_WAIT;
    const bool stopped = session->phase != PHASE_PLAYING && session->wind == WIND_NONE;
    const bool due = stopped || game->since_saved >= waits * SAVING_TSTATES;
    return (!due || open_game_save(game, error)) && going;
}

bool open_game_show_title(OpenGame *game, Error *error)
{
    if (!open_game_save(game, error))
        return false;
    if (!game->kept) {
        open_game_stop_watching(game);
        session_show_title(game->own);
        return true;
    }
    Session *session = new_session(game, game->plan.world, error);
    if (session)
        replace_own(game, session, NULL);
    return session != NULL;
}

bool open_game_start(OpenGame *game, Error *error)
{
    const Session *shown = open_game_session(game);
    Session *session =
        open_game_save(game, error) ? new_session(game, game->plan.world, error) : NULL;
    if (session && shown->world == session->world) {
        session->hero = shown->hero;
        session->controls.held = shown->controls.held;
    }
    if (!session || !session_start(session, error)) {
        session_free(session);
        return false;
    }
    replace_own(game, session, NULL);
    return true;
}

/* The earlier form of the plan's world that a game was played in, if it is still to be had. */
static World *earlier_form(const OpenGame *game, const Recording *recording)
{
    Error not_kept;
    const GamePlan *plan = &game->plan;
    World *earlier =
        plan->store ? store_read_world(plan->store, recording->world_id, &not_kept) : NULL;
    return world_borrow_skin(earlier, plan->world);
}

/* The start is for this one game, and the assists stay the player's. */
bool open_game_start_as(OpenGame *game, const Recording *recording, Error *error)
{
    const World *world = open_game_session(game)->world;
    World *kept = NULL;
    if (recording->world_id == game->plan.world->id)
        world = game->plan.world;
    else
        world = kept =
            recording->world_id == world->id ? world_copy(world) : earlier_form(game, recording);
    if (!world)
        return refuse(error, "the world that it was recorded in is missing");
    Session *session = open_game_save(game, error) ? new_session(game, world, error) : NULL;
    const StartOptions usual = session ? session->options : (StartOptions){0};
    StartOptions start = recording->options;
    start.assists = usual.assists;
    if (session)
        session_choose_start(session, &start);
    if (!session || !session_start(session, error)) {
        session_free(session);
        free(kept);
        return false;
    }
    session->options = usual;
    replace_own(game, session, kept);
    return true;
}

/* The world to play in: `kept`, which is freed if it is the plan's own after all; or NULL. */
static const World *unless_planned(const OpenGame *game, World **kept)
{
    if (!*kept || (*kept)->id != game->plan.world->id)
        return *kept;
    free(*kept);
    *kept = NULL;
    return game->plan.world;
}

static bool load(OpenGame *game, Save *save, Error *error)
{
    const World *world = game->plan.world;
    World *kept = NULL;
    if (save->label.world_id != world->id) {
        kept = earlier_form(game, &save->recording);
        kept = kept ? kept : carry_save_over(save, world, error);
        world = unless_planned(game, &kept);
    }
    Session *session = world ? new_session(game, world, error) : NULL;
    if (!session || !session_load(session, save, error)) {
        session_free(session);
        free(kept);
        return false;
    }
    session->phase = PHASE_PAUSED;
    replace_own(game, session, kept);
    game->branched_at = session->timeline.time;
    return true;
}

static bool is_within(const Save *mark, const Session *session)
{
    const Timeline *timeline = &session->timeline;
    return session->games && !timeline->resumed && !save_is_resumed(mark) &&
           recording_begins_with(&timeline->recording, &mark->recording);
}

/* A mark, a file of version 0.1.0 and one that the rules no longer replay all stay as they are. */
static bool go_on_with(OpenGame *game, const char *name, Save *save, Error *error)
{
    const SaveLabel *label = &save->label;
    if (*label->mark && game->file && is_within(save, game->own)) {
        open_game_stop_watching(game);
        session_go_to(game->own, save->place.steps);
        game->own->phase = PHASE_PAUSED;
        return true;
    }
    if (!load(game, save, error))
        return false;
    if (*label->mark || game->own->timeline.recording.steps != label->steps)
        return true;
    game->branched_at = label->branched_at;
    game->kept_until = label->kept_until;
    if (label->revision)
        game->file = hold_file(game, name, label->revision);
    return true;
}

bool open_game_load(OpenGame *game, const char *name, Error *error)
{
    Save save;
    if (!open_game_save(game, error) || !store_read_save(game->plan.store, name, &save, error))
        return false;
    const bool loaded = go_on_with(game, name, &save, error);
    save_free(&save);
    return loaded;
}

static bool is_same_save(const Store *store, const SaveEntry *entry, const Save *save)
{
    const SaveLabel *label = &entry->label;
    if (entry->deleted_at || label->steps != save->label.steps ||
        label->length != save->label.length || *label->mark)
        return false;
    Save stored;
    Error ignored;
    const bool same = store_read_save(store, entry->name, &stored, &ignored) &&
                      stored.place.steps == save->place.steps && !save_is_resumed(&stored) &&
                      !save_is_resumed(save) &&
                      recording_begins_with(&stored.recording, &save->recording);
    save_free(&stored);
    return same;
}

static bool add_to_store(OpenGame *game, Save *save, Error *error)
{
    SaveList list = {0};
    store_list(game->plan.store, &list);
    size_t place = 0;
    while (place < list.count &&
           !(list.entries[place].label.source == source_key(game->plan.source) &&
             is_same_save(game->plan.store, &list.entries[place], save)))
        place++;
    const bool opened = place < list.count ? open_game_load(game, list.entries[place].name, error)
                                           : load(game, save, error);
    if (opened && place == list.count)
        game->branched_at = save->label.branched_at;
    save_list_free(&list);
    return opened && put_game(game, session_save, error);
}

bool open_game_import(OpenGame *game, const uint8_t *bytes, size_t size, Error *error)
{
    Save save;
    if (!open_game_save(game, error) || !save_read(&save, bytes, size, error))
        return false;
    const bool added = add_to_store(game, &save, error);
    save_free(&save);
    return added;
}

/* In `kept`, which it takes, or else in the plan's world. A NULL recording means the player's. */
static bool watch(OpenGame *game, const Recording *recording, World *kept, Error *error)
{
    Session *own = game->own;
    const World *world = kept ? kept : game->plan.world;
    Session *session = open_game_save(game, error)
                           ? new_session(game, recording ? world : own->world, error)
                           : NULL;
    if (!session || !(recording ? session_watch(session, recording, error)
                                : session_watch_other(session, own, error))) {
        session_free(session);
        free(kept);
        return false;
    }
    open_game_stop_watching(game);
    game->watched_kept = kept;
    session_wind(own, WIND_NONE);
    if (own->phase == PHASE_PLAYING)
        own->phase = PHASE_PAUSED;
    game->watched = session;
    game->watching_own = !recording;
    return true;
}

bool open_game_watch(OpenGame *game, const Recording *recording, Error *error)
{
    if (recording->world_id == game->plan.world->id)
        return watch(game, recording, NULL, error);
    World *kept = earlier_form(game, recording);
    if (kept)
        return watch(game, recording, kept, error);
    Recording carried = {0};
    if (recording_copy(&carried, recording, error))
        kept = carry_recording_over(&carried, game->plan.world, error);
    const bool watching = unless_planned(game, &kept) && watch(game, &carried, kept, error);
    recording_free(&carried);
    return watching;
}

bool open_game_watch_again(OpenGame *game, Error *error)
{
    return game->own->games ? watch(game, NULL, NULL, error)
                            : refuse(error, "there is no game to watch");
}

/* The start of the player's own game is stored already, so it gets a file only when it goes on. */
bool open_game_take_over(OpenGame *game, Error *error)
{
    Session *session = game->watched;
    if (!session)
        return true;
    if (game->watching_own && timeline_is_at_end(&session->timeline)) {
        open_game_stop_watching(game);
        session_go_to(game->own, game->own->timeline.recording.steps);
        return true;
    }
    World *kept = session->world == game->kept ? game->kept : game->watched_kept;
    game->watched = NULL;
    game->watched_kept = NULL;
    session_take_over(session);
    replace_own(game, session, kept);
    if (game->watching_own)
        game->branched_at = session->timeline.time;
    else
        game->saved_steps = UNSAVED;
    return open_game_save(game, error);
}
