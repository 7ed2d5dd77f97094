#include "play/session.h"

#include <stdio.h>
#include <stdlib.h>

static const char *hero_name(const World *world, uint32_t hero)
{
    return world->rules->hero_name(world->data, hero);
}

static uint32_t hero_count(const World *world)
{
    uint32_t count = 0;
    while (hero_name(world, count))
        count++;
    return count;
}

const char *session_hero(const Session *session)
{
    return hero_name(session->world, session->hero);
}

/* Drops all that is being shown, leaving a black screen and silence. */
static void clear_show(Show *show)
{
    show_output(show);
    show_begin(show, 0);
    beeper_hush(&show->beeper);
    show->canvas = (Canvas){0};
}

static void draw_title(Session *session, bool with_tune)
{
    const World *world = session->world;
    Output output = show_output(&session->show);
    if (!with_tune)
        output.tones = NULL;
    show_begin(&session->show, world->rules->title(world->data, session->hero, &output));
}

void session_show_title(Session *session)
{
    session->phase = PHASE_TITLE;
    session->replay = (Replay){0};
    clear_show(&session->show);
    draw_title(session, true);
}

Session *session_new(const World *world, const StartOptions *options, uint32_t sample_rate,
                     Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session)
        refuse(error, "out of memory");
    if (!session || !game_start(&session->game, world, options, error)) {
        free(session);
        return NULL;
    }
    session->world = world;
    session->options = *options;
    session->direct = true;
    for (uint32_t hero = 0; hero_name(world, hero); hero++)
        if (same_name(hero_name(world, hero), options->hero))
            session->hero = hero;
    show_init(&session->show, sample_rate);
    session_show_title(session);
    return session;
}

void session_free(Session *session)
{
    if (session)
        recording_free(&session->recording);
    free(session);
}

static void begin_game(Session *session, const StartOptions *options)
{
    session->phase = PHASE_PLAYING;
    session->games++;
    session->controls.pressed = 0;
    recording_begin(&session->recording, session->world, options);
    clear_show(&session->show);
}

bool session_start(Session *session, Error *error)
{
    StartOptions *options = &session->options;
    if (session_hero(session))
        (void)snprintf(options->hero, sizeof options->hero, "%s", session_hero(session));
    if (!game_start(&session->game, session->world, options, error))
        return false;
    session->replay = (Replay){0};
    begin_game(session, options);
    options->seed++;
    return true;
}

bool session_watch(Session *session, const Recording *recording, Error *error)
{
    if (!replay_start(&session->replay, recording, session->world, &session->game, error))
        return false;
    begin_game(session, &recording->options);
    return true;
}

void session_toggle_pause(Session *session)
{
    if (session->phase == PHASE_TITLE)
        return;
    session->phase = session->phase == PHASE_PAUSED ? PHASE_PLAYING : PHASE_PAUSED;
    session->controls.pressed = 0;
    const Output output = show_output(&session->show);
    beeper_hush(&session->show.beeper);
    show_begin(&session->show, session->world->rules->pause(&output));
}

static void choose_hero(Session *session, Input pressed)
{
    const uint32_t count = hero_count(session->world);
    const bool next = pressed & (INPUT_RIGHT | INPUT_DOWN);
    if (!count || !(next || pressed & (INPUT_LEFT | INPUT_UP)))
        return;
    session->hero = (session->hero + (next ? 1 : count - 1)) % count;
    draw_title(session, false);
}

void session_hold(Session *session, Input held)
{
    const Input pressed = controls_hold(&session->controls, held & INPUT_BUTTONS);
    if (session->phase == PHASE_TITLE)
        choose_hero(session, pressed);
}

static bool take_step(Session *session, Input input, Error *error)
{
    const Output output = show_output(&session->show);
    show_begin(&session->show, game_step(&session->game, input, &output));
    return recording_step(&session->recording, input, &session->game, error);
}

/* What follows when a step's time is up. */
static bool go_on(Session *session, Error *error)
{
    Replay *replay = &session->replay;
    if (!replay_is_over(replay))
        return take_step(session, replay_input(replay), error) &&
               replay_stepped(replay, &session->game, error);
    if (game_status(&session->game).finished) {
        session_show_title(session);
    } else if (replay->recording) {
        *replay = (Replay){0};
        session_toggle_pause(session);
    } else {
        const Input steering = session->direct ? INPUT_DIRECT : 0;
        return take_step(session, controls_take(&session->controls) | steering, error);
    }
    return true;
}

bool session_run(Session *session, uint64_t tstates, Error *error)
{
    Show *show = &session->show;
    show->samples.count = 0;
    Tstates left = tstates < MAX_BEEPER_RUN ? (Tstates)tstates : MAX_BEEPER_RUN;
    while (session->phase == PHASE_PLAYING && left > show_time_left(show)) {
        left -= show_time_left(show);
        show_run(show, show_time_left(show));
        if (!go_on(session, error)) {
            session->replay = (Replay){0};
            session_toggle_pause(session);
            return false;
        }
    }
    show_run(show, left);
    return true;
}
