#include "play/session.h"

#include <stdio.h>
#include <stdlib.h>

#include "play/stepping.h"
#include "play/title.h"
#include "view/crt.h"
#include "view/overlay.h"

/* In frames: longer than the gaps between a busy player's presses. */
enum { QUIET_AFTER_LOSS = 30, QUIET_AFTER_WIN = 100 };

/* In steps. A modified game's ending may have no end. */
enum { LONGEST_INTERLUDE = 20000 };

static const Preferences USUAL_PREFERENCES = {.speed = 100, .volume = FULL_VOLUME};

const char *session_hero(const Session *session)
{
    return world_hero_name(session->world, session->hero);
}

static void draw_title(Session *session, bool with_tune)
{
    const World *world = session->world;
    Output output = show_output(&session->show);
    if (!with_tune)
        output.tones = NULL;
    show_begin(&session->show, world->rules->title(world->data, session->hero, &output));
    enhanced_show_title(&session->enhanced, world->rules, world->data, session->hero);
}

void session_show_title(Session *session)
{
    session->phase = PHASE_TITLE;
    session->wind = WIND_NONE;
    session->seeking = false;
    show_stop(&session->show);
    timeline_keep_end(&session->timeline, &session->show.canvas);
    session->show.canvas = (Canvas){0};
    draw_title(session, true);
}

void session_choose_start(Session *session, const StartOptions *options)
{
    session->options = *options;
    session->hero = 0;
    for (uint32_t hero = 0; world_hero_name(session->world, hero); hero++)
        if (same_name(world_hero_name(session->world, hero), options->hero))
            session->hero = hero;
}

Session *session_new(const World *world, const StartOptions *options, uint32_t sample_rate,
                     Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session)
        refuse(error, "out of memory");
    if (!session || !game_start(&session->timeline.game, world, options, error)) {
        free(session);
        return NULL;
    }
    session->world = world;
    session->preferences = USUAL_PREFERENCES;
    session_choose_start(session, options);
    show_init(&session->show, sample_rate);
    session_show_title(session);
    return session;
}

void session_free(Session *session)
{
    if (session)
        timeline_free(&session->timeline);
    free(session);
}

bool session_start(Session *session, Error *error)
{
    StartOptions *options = &session->options;
    if (session_hero(session))
        (void)snprintf(options->hero, sizeof options->hero, "%s", session_hero(session));
    Keyframe first = {0};
    Recording empty = {0};
    recording_begin(&empty, session->world, options);
    if (!game_start(&first.game, session->world, options, error) ||
        !stepping_begin(session, &first, &empty, error))
        return false;
    options->seed++;
    return true;
}

bool session_watch(Session *session, const Recording *recording, Error *error)
{
    Keyframe first = {0};
    Replay replay;
    if (!replay_start(&replay, recording, session->world, &first.game, error) ||
        !stepping_begin(session, &first, recording, error))
        return false;
    session->watching = true;
    return true;
}

bool session_watch_other(Session *session, const Session *other, Error *error)
{
    const Timeline *timeline = &other->timeline;
    if (!stepping_begin(session, timeline->keyframes.list[0], &timeline->recording, error))
        return false;
    timeline_share_keyframes(&session->timeline, timeline);
    session->watching = true;
    return true;
}

void session_take_over(Session *session)
{
    Timeline *timeline = &session->timeline;
    if (session->seeking)
        session_go_to(session, timeline->steps);
    session->watching = false;
    timeline->assists = switched_assists(timeline->assists, timeline->game.assists);
    timeline_cut(timeline);
}

uint8_t session_assists(const Session *session)
{
    const Timeline *timeline = &session->timeline;
    if (session->phase == PHASE_TITLE)
        return session->options.assists;
    return session->watching ? timeline->game.assists
                             : switched_assists(timeline_last_assists(timeline), timeline->assists);
}

void session_switch_assists(Session *session, uint8_t assists)
{
    Timeline *timeline = &session->timeline;
    if (session->phase == PHASE_TITLE)
        session->options.assists = assists & ASSIST_ALL;
    else
        timeline->assists = (assists & ASSIST_ALL) | (timeline->assists & ASSIST_MARKS);
}

void session_mark_hinted(Session *session)
{
    session->timeline.assists |= ASSIST_HINTED;
}

void session_toggle_pause(Session *session)
{
    if (session->phase == PHASE_TITLE)
        return;
    session->phase = session->phase == PHASE_PAUSED ? PHASE_PLAYING : PHASE_PAUSED;
    session->quiet_frames = 0;
    session->controls.pressed = 0;
    session->script_left = 0;
    Show *show = &session->show;
    session->world->rules->pause(&(Output){.tones = &show->tones});
    beeper_hush(&show->beeper);
    beeper_play(&show->beeper, &show->tones);
}

void session_choose_hero(Session *session, int32_t by)
{
    const uint32_t count = world_hero_count(session->world);
    if (session->phase != PHASE_TITLE || !count)
        return;
    session->hero = (uint32_t)((int32_t)(session->hero + count) + by) % count;
    draw_title(session, false);
}

static bool is_interlude(Status status)
{
    return status.starting || status.outcome != OUTCOME_PLAYING;
}

static Input players_input(Session *session)
{
    const Status status = session_status(session);
    const Input taken = controls_take(&session->controls);
    const Input held = is_interlude(status) ? 0 : taken;
    return session->world->rules->turns
               ? steered(held, session->preferences.steering, status.facing)
               : held;
}

void session_play_script(Session *session, const Input *inputs, size_t count)
{
    session->script = inputs;
    session->script_left = count;
    session->phase = PHASE_PLAYING;
}

/* A win goes on to its ending. */
static bool play_scripted_step(Session *session, Error *error)
{
    session->script_left--;
    const bool played = timeline_add(&session->timeline, *session->script++, error) &&
                        stepping_next(session, error);
    if (!session->script_left && session_status(session).outcome == OUTCOME_PLAYING) {
        session->phase = PHASE_PAUSED;
        show_stop(&session->show);
    }
    return played;
}

uint64_t session_time(const Session *session)
{
    const uint64_t to_come =
        (uint64_t)((float)session->step_took * (1 - show_fraction(&session->show)));
    return session->timeline.time > to_come ? session->timeline.time - to_come : 0;
}

static bool play_step(Session *session, Error *error)
{
    return timeline_add(&session->timeline, players_input(session), error) &&
           stepping_next(session, error);
}

bool session_can_skip(const Session *session)
{
    const Status status = session_status(session);
    if (session->phase != PHASE_PLAYING || session->watching || session->wind != WIND_NONE)
        return false;
    const uint8_t wait = status.outcome == OUTCOME_WON ? QUIET_AFTER_WIN : QUIET_AFTER_LOSS;
    return status.starting || (status.outcome != OUTCOME_PLAYING && session->quiet_frames >= wait);
}

/* A step that is refused here is refused again in session_run(), which says why. */
void session_skip(Session *session)
{
    if (!session_can_skip(session))
        return;
    Error told_later;
    Status status = session_status(session);
    for (size_t step = 0; step < LONGEST_INTERLUDE && is_interlude(status) && !status.finished &&
                          play_step(session, &told_later);
         step++)
        status = session_status(session);
    show_stop(&session->show);
}

void session_hold(Session *session, Input held)
{
    const Input pressed = controls_hold(&session->controls, held & INPUT_BUTTONS);
    if (pressed)
        session_skip(session);
    if (session->controls.held)
        session->quiet_frames = 0;
    if (pressed & (INPUT_RIGHT | INPUT_DOWN))
        session_choose_hero(session, 1);
    else if (pressed & (INPUT_LEFT | INPUT_UP))
        session_choose_hero(session, -1);
}

/* Call when a step's time is up. */
static void count_quiet(Session *session)
{
    const uint32_t frames = (session->show.duration + TSTATES_PER_FRAME / 2) / TSTATES_PER_FRAME;
    const bool quiet = session_status(session).outcome != OUTCOME_PLAYING &&
                       !session->controls.held && !session->controls.pressed;
    session->quiet_frames =
        (uint8_t)(quiet ? smaller((int32_t)(session->quiet_frames + frames), UINT8_MAX) : 0);
}

/* Whether the next step is one that the timeline has already. */
static bool is_replaying(const Session *session)
{
    return !timeline_is_at_end(&session->timeline) &&
           (session->watching || session->wind == WIND_FORWARD);
}

static bool is_running(const Session *session)
{
    return session->phase == PHASE_PLAYING ||
           (session->phase == PHASE_PAUSED && session->wind == WIND_FORWARD &&
            is_replaying(session));
}

/* What follows when a step's time is up. */
static bool go_on(Session *session, Error *error)
{
    Timeline *timeline = &session->timeline;
    count_quiet(session);
    if (is_replaying(session)) {
        session->controls.pressed = 0;
        const bool same = stepping_next(session, error);
        /* A key that is still held must not hurry the game on beyond what was played. */
        if (!session->watching && timeline_is_at_end(timeline))
            session->phase = PHASE_PAUSED;
        return same;
    }
    if (session->watching)
        session_toggle_pause(session);
    else if (session_status(session).finished)
        session_show_title(session);
    else
        return (session->script_left ? play_scripted_step : play_step)(session, error);
    return true;
}

/* What follows a step that went wrong is no game. */
static bool stop_short(Session *session)
{
    timeline_cut(&session->timeline);
    session->timeline.recording.checksum_count = session->timeline.checksums;
    session->phase = PHASE_PAUSED;
    return false;
}

/* Takes from `left` the time that has been played. */
static bool play(Session *session, Tstates *left, Error *error)
{
    Show *show = &session->show;
    while (is_running(session) && *left > show_time_left(show)) {
        *left -= show_time_left(show);
        show_run(show, show_time_left(show));
        if (!go_on(session, error))
            return stop_short(session);
    }
    return true;
}

/* The square is nearer to how loud it seems. */
static void set_volume(Samples *samples, uint32_t volume)
{
    const int32_t share = (int32_t)(volume * volume);
    for (uint32_t i = 0; i < samples->count; i++) {
        samples->left[i] = (int16_t)(samples->left[i] * share / (FULL_VOLUME * FULL_VOLUME));
        samples->right[i] = (int16_t)(samples->right[i] * share / (FULL_VOLUME * FULL_VOLUME));
    }
}

bool session_run(Session *session, uint64_t tstates, Error *error)
{
    Show *show = &session->show;
    show->samples.count = 0;
    show->beeper.soft = is_soft(session->preferences.voice, session->preferences.look);
    Tstates left = tstates < MAX_BEEPER_RUN ? (Tstates)tstates : MAX_BEEPER_RUN;
    session->clock += left;
    bool going = true;
    const bool moving_place = session->seeking || session->wind == WIND_BACK;
    if (session->seeking)
        going = stepping_seek(session, error) || stop_short(session);
    else if (session->wind == WIND_BACK)
        stepping_rewind(session, left);
    else
        going = play(session, &left, error);
    if (moving_place || (session->phase == PHASE_PAUSED && !is_running(session)))
        show_wait(show, left);
    else
        show_run(show, left);
    set_volume(&show->samples, session->preferences.volume);
    speaking_follow(&session->speaking, session->world, &session->enhanced.scene,
                    session->timeline.time);
    return going;
}

void session_paint(Session *session, const Surface *plain)
{
    session_paint_with(session, NULL, plain);
}

void session_paint_with(Session *session, const Companion *ghost, const Surface *plain)
{
    const Surface surface = in_palette(*plain, world_palette(session->world));
    const Show *show = &session->show;
    const Preferences *preferences = &session->preferences;
    const bool starting = session->phase != PHASE_TITLE && session_status(session).starting;
    const bool pictured = session->loading_screen && (starting || session->phase == PHASE_TITLE);
    Canvas picture;
    if (pictured)
        compose_title(&picture, session->loading_screen,
                      preferences->look == LOOK_ENHANCED ? &(Canvas){0} : &show->canvas,
                      session->world);
    const Canvas *page = pictured ? &picture : &show->canvas;
    const Moment moment = {
        .page = preferences->less_flashing
                    ? limit_flashing(&session->flash_limiter, page, session->clock)
                    : page,
        .now = show->now,
        .progress = show_fraction(show),
        .less_flashing = preferences->less_flashing,
        .pictured = pictured,
    };
    if (preferences->look != LOOK_ENHANCED) {
        (preferences->look == LOOK_CRT ? paint_crt : paint_classic)(&surface, moment.page,
                                                                    moment.now);
        if (ghost)
            paint_companion_alone(&session->enhanced, ghost, &surface);
    } else if (ghost) {
        paint_with_companion(&session->enhanced, &moment, ghost, &surface);
    } else {
        enhanced_paint(&session->enhanced, &moment, &surface);
        if (preferences->overlay)
            paint_overlay(&session->enhanced, moment.progress, &surface);
    }
    if (starting)
        paint_starting(&surface);
}
