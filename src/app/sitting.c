/* The open game's comings and goings: starting, loading, saving and recording. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/parts.h"
#include "files/recording_file.h"
#include "play/saving.h"

enum { GOAL_SECONDS = 12, KEYS_SECONDS = 40, OFFER_SECONDS = 4 };

static const uint32_t NO_ROOM = UINT32_MAX;

static bool write_game(App *app, Error *error)
{
    Timeline *timeline = &app->sitting.session->timeline;
    const char *first = app->plan->record_path;
    char later[PATH_SIZE];
    if (timeline->resumed)
        return refuse(error, "%s: a game from older rules cannot be recorded", first);
    if (app->recordings && !numbered_path(later, first, error))
        return false;
    const char *path = app->recordings ? later : first;
    timeline_cut(timeline);
    if (!write_recording(path, &timeline->recording, &timeline->game, error))
        return false;
    app->recordings++;
    char text[PATH_SIZE + 32];
    (void)snprintf(text, sizeof text, "recorded the game in %s", path);
    app->plan->tell(text);
    return true;
}

/* Call before the session's game is replaced. Until then, a rewind could still change it. */
static void record_game(App *app)
{
    if (app->sitting.unrecorded && app->plan->record_path && !write_game(app, &app->unwritten))
        app_complain(app, app->unwritten.text);
    app->sitting.unrecorded = false;
}

static bool finish_saving(App *app)
{
    Error error;
    if (scribe_finish(&app->scribe, &error))
        return true;
    app_complain(app, error.text);
    return false;
}

static uint64_t milliseconds_now(void)
{
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static bool begin_saving(App *app, size_t number)
{
    Sitting *sitting = &app->sitting;
    finish_saving(app);
    Errand errand = {sitting->session->world, number,
                     .sets_aside = number == SLOT_AUTO && !sitting->owns_autosave};
    errand.bytes = session_save(sitting->session, milliseconds_now(), &errand.size);
    if (errand.bytes)
        scribe_begin(&app->scribe, errand);
    else
        app_complain(app, "The game was not saved: out of memory");
    return errand.bytes != NULL;
}

void sitting_save(App *app, size_t number)
{
    if (begin_saving(app, number) && finish_saving(app))
        app_say(app, "Saved");
}

static bool is_worth_saving(const App *app)
{
    const Session *session = app->sitting.session;
    return session && session->phase != PHASE_TITLE && !session->watching &&
           !app->plan->watched_path && session->timeline.steps &&
           session_status(session).outcome == OUTCOME_PLAYING;
}

static void begin_autosave(App *app)
{
    Sitting *sitting = &app->sitting;
    sitting->owns_autosave |= begin_saving(app, SLOT_AUTO);
    sitting->saved_room = session_status(sitting->session).room;
}

void sitting_autosave(App *app)
{
    const Sitting *sitting = &app->sitting;
    if (is_worth_saving(app) && sitting->saved_room != NO_ROOM)
        begin_autosave(app);
    finish_saving(app);
}

void sitting_follow(App *app)
{
    Sitting *sitting = &app->sitting;
    const Session *session = sitting->session;
    const Status status = session_status(session);
    if (session->phase == PHASE_PLAYING && (status.dying || status.outcome == OUTCOME_LOST))
        sitting->offer_ends = app->now + seconds(OFFER_SECONDS);
    if (scribe_is_busy(&app->scribe))
        return;
    finish_saving(app);
    if (!is_worth_saving(app) || !status.in_play || session->wind == WIND_BACK)
        return;
    if (sitting->saved_room == NO_ROOM)
        sitting->saved_room = status.room;
    else if (sitting->saved_room != status.room)
        begin_autosave(app);
}

static void drop_session(App *app)
{
    Sitting *sitting = &app->sitting;
    if (app->camera.film)
        end_film(app);
    finish_saving(app);
    record_game(app);
    session_free(sitting->session);
    free(sitting->kept);
    *sitting = (Sitting){.home = sitting->home};
}

void sitting_close(App *app)
{
    sitting_autosave(app);
    drop_session(app);
}

static Session *new_session(const App *app, const World *world, const StartOptions *options,
                            Error *error)
{
    Session *session = session_new(world, options, app->sample_rate, error);
    if (session)
        session->preferences = settings_preferences(&app->settings);
    return session;
}

bool sitting_open(App *app, const World *world, const StartOptions *options, Error *error)
{
    Session *session = new_session(app, world, options, error);
    if (!session)
        return false;
    sitting_close(app);
    app->sitting = (Sitting){.home = world, .session = session};
    return true;
}

static void greet_game(App *app)
{
    Sitting *sitting = &app->sitting;
    sitting->unrecorded = true;
    sitting->owns_autosave = false;
    sitting->saved_room = NO_ROOM;
    sitting->keys_end = app->now + seconds(KEYS_SECONDS);
    sitting->goal_ends = sitting->offer_ends = 0;
    close_screens(app);
}

void sitting_show_title(App *app)
{
    Sitting *sitting = &app->sitting;
    const StartOptions options = {.seed = sitting->session->options.seed};
    Error error;
    if (sitting->kept && sitting_open(app, sitting->home, &options, &error))
        return;
    sitting_autosave(app);
    session_show_title(sitting->session);
}

void sitting_start(App *app)
{
    if (app->sitting.kept)
        sitting_show_title(app);
    record_game(app);
    Error error;
    if (!session_start(app->sitting.session, &error)) {
        app_complain(app, error.text);
        return;
    }
    greet_game(app);
    if (!app->plan->watched_path)
        app->sitting.goal_ends = app->now + seconds(GOAL_SECONDS);
}

bool sitting_watch(App *app, const Recording *recording, Error *error)
{
    record_game(app);
    if (!session_watch(app->sitting.session, recording, error))
        return false;
    greet_game(app);
    return true;
}

void sitting_load(App *app, Slot *slot, size_t number)
{
    Sitting *sitting = &app->sitting;
    const StartOptions options = {.seed = sitting->session->options.seed};
    Error error;
    Session *session = new_session(app, slot->game.world, &options, &error);
    if (!session || !session_load(session, &slot->save, &error)) {
        session_free(session);
        app_complain(app, error.text);
        return;
    }
    drop_session(app);
    session->phase = PHASE_PAUSED;
    sitting->session = session;
    sitting->kept = slot->kept;
    slot->kept = NULL;
    greet_game(app);
    sitting->owns_autosave = number == SLOT_AUTO;
    if (session->timeline.resumed && !slot->save.origin.state_size)
        app_say(app, "The rules have changed since this save, so rewind stops here.");
    else if (sitting->kept)
        app_say(app, "The world has changed since. This game goes on in it as it was.");
    slot_close(slot);
}
