/* Moving along a session's timeline, with the show and the enhanced view in step. */
#include "play/stepping.h"

/* Rewinding doubles its speed this often, so that a slip is easy to find and an hour soon gone. */
enum { REWIND_DOUBLING = 2 * TSTATES_PER_SECOND, MOST_DOUBLINGS = 9 };

/* Rooms that race by would flash, so `less_flashing` shows five of them a second. */
enum { SHORTEST_GLIMPSE = TSTATES_PER_SECOND / 5 };

/* The play that any host takes and draws within a frame or two. */
enum { SEEKING_SLICE = 150 * TSTATES_PER_SECOND };

/* What seeking passes counts as met, if it is in view for so long. */
enum { STEPS_PER_GLANCE = 32 };

/* Long enough to do something else. */
enum { BEFORE_ENDING = 5 * TSTATES_PER_SECOND };

static uint32_t speed_of(const Session *session)
{
    if (session->wind != WIND_FORWARD)
        return session->preferences.speed;
    return session->preferences.less_flashing ? FASTEST_SPEED : FAST_FORWARD_SPEED;
}

bool stepping_begin(Session *session, const Keyframe *first, const Recording *recording,
                    Error *error)
{
    if (!timeline_begin(&session->timeline, first, recording, error))
        return false;
    session->phase = PHASE_PLAYING;
    session->watching = false;
    session->wind = WIND_NONE;
    session->seeking = false;
    session->quiet_frames = 0;
    session->games++;
    session->controls.pressed = 0;
    show_stop(&session->show);
    session->show.canvas = first->canvas;
    stepping_cut(session);
    return true;
}

void stepping_cut(Session *session)
{
    session->script_left = 0;
    const World *world = session->world;
    enhanced_cut(&session->enhanced, world->rules, world->data, &session->timeline.game.state);
}

static void meet(Timeline *timeline, const Scene *scene)
{
    for (uint32_t i = 0; i < scene->figure_count; i++)
        put_bit(timeline->met, scene->figures[i].kind, true);
}

bool stepping_next(Session *session, Error *error)
{
    const World *world = session->world;
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    const uint64_t began = timeline->time;
    Output output = show_output(show);
    if (session->wind != WIND_NONE)
        output.tones = NULL;
    const bool same = timeline_step(timeline, &show->canvas, &output, error);
    enhanced_follow(&session->enhanced, world->rules, world->data, &timeline->game.state);
    meet(timeline, &session->enhanced.scene);

    Tstates duration = session->step_took = (Tstates)(timeline->time - began);
    if (session->preferences.look == LOOK_ENHANCED)
        duration = enhanced_pace(&session->enhanced, duration, output.tones);
    show_begin_at(show, duration, speed_of(session));
    return same;
}

/*
 * The last few steps are taken in full, since smooth motion is drawn from where things were.
 * Returns the time at which the last began, and shows its start.
 */
static uint64_t move_place(Session *session, const Keyframe *from, size_t steps)
{
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    Error passed_before;
    session->seeking = false;
    session->quiet_frames = 0;
    show_stop(show);
    timeline_jump(timeline, from, &show->canvas);
    timeline_advance(timeline, steps > TRAIL_STEPS ? steps - TRAIL_STEPS : 0, &show->canvas,
                     &show->draws, &passed_before);
    stepping_cut(session);
    uint64_t began = timeline->time;
    while (timeline->steps < steps) {
        began = timeline->time;
        stepping_next(session, &passed_before);
    }
    beeper_hush(&show->beeper);
    return began;
}

void session_go_to(Session *session, size_t steps)
{
    move_place(session, timeline_keyframe_by(&session->timeline, steps), steps);
    show_stop(&session->show);
    if (session->phase == PHASE_TITLE)
        session->phase = PHASE_PAUSED;
}

void session_seek(Session *session, size_t steps)
{
    const size_t last = session->timeline.recording.steps;
    if (!last)
        return;
    session->sought = steps < last ? steps + !steps : last;
    session->seeking = true;
    if (session->phase == PHASE_TITLE)
        session->phase = PHASE_PAUSED;
}

bool stepping_seek(Session *session, Error *error)
{
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    const Keyframe *from = timeline_keyframe_by(timeline, session->sought);
    show_stop(show);
    if (timeline->steps > session->sought || timeline->steps < from->steps)
        timeline_jump(timeline, from, &show->canvas);
    const uint64_t limit = timeline->time + SEEKING_SLICE;
    bool same = true;
    while (same && timeline->steps < session->sought && timeline->time < limit) {
        same = timeline_advance(timeline, timeline->steps + 1, &show->canvas, &show->draws, error);
        if (timeline->steps % STEPS_PER_GLANCE == 0) {
            stepping_cut(session);
            meet(timeline, &session->enhanced.scene);
        }
    }
    session->seeking = same && timeline->steps < session->sought;
    stepping_cut(session);
    return same;
}

/* The steps of a stretch after which the hero last came into a room; 0 if he did not. */
static size_t last_entry(const Timeline *timeline, const Keyframe *from, size_t until)
{
    Game game = from->game;
    Status before = game_status(&game);
    size_t entry = 0;
    for (size_t step = from->steps; step < until; step++) {
        game_step(&game, recorded_input(&timeline->recording, step, &game), NULL);
        const Status after = game_status(&game);
        if (after.in_play && (!before.in_play || after.room != before.room))
            entry = step + 1;
        before = after;
    }
    return entry;
}

void session_retry_room(Session *session)
{
    const Timeline *timeline = &session->timeline;
    size_t entry = 0;
    for (size_t until = timeline->steps; until && !entry;) {
        const Keyframe *from = timeline_keyframe_by(timeline, until - 1);
        entry = last_entry(timeline, from, until);
        until = from->steps;
    }
    /* A room is drawn in the step after the one that enters it. */
    session_go_to(session, entry < timeline->steps ? entry + 1 : entry);
    session->phase = PHASE_PAUSED;
}

void session_go_back(Session *session, uint64_t time)
{
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    if (!timeline->steps)
        return;
    const size_t steps = timeline_steps_by(timeline, time);
    const Keyframe *from =
        timeline_keyframe_by(timeline, steps > TRAIL_STEPS ? steps - TRAIL_STEPS : 0);
    const uint64_t began = move_place(session, from, steps);
    if (time > began && began < timeline->time) {
        const uint64_t until = time < timeline->time ? time : timeline->time;
        show_skip(show, (Tstates)(show->duration * (until - began) / (timeline->time - began)));
    }
}

static void go_back_by(Session *session, uint64_t time)
{
    const Timeline *timeline = &session->timeline;
    const size_t steps =
        timeline_steps_by(timeline, timeline->time > time ? timeline->time - time : 0);
    session_go_to(session, steps < timeline->steps ? steps : timeline->steps - 1);
}

static bool is_ending(Status status)
{
    return status.outcome != OUTCOME_PLAYING || status.dying;
}

void session_go_before_ending(Session *session)
{
    while (session->timeline.steps > 1 && is_ending(session_status(session)))
        go_back_by(session, TSTATES_PER_SECOND / 2);
    if (session->timeline.steps > 1)
        go_back_by(session, BEFORE_ENDING);
    session->phase = PHASE_PAUSED;
}

void stepping_rewind(Session *session, Tstates time)
{
    const uint64_t doublings = session->wound / REWIND_DOUBLING;
    const uint64_t back = (uint64_t)time * 3 / 2
                          << (doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS);
    const bool glimpse = session->wound % SHORTEST_GLIMPSE + time >= SHORTEST_GLIMPSE;
    session->wound += time;
    session->winding_at -= back < session->winding_at ? back : session->winding_at;
    if (!session->preferences.less_flashing || !doublings || glimpse)
        session_go_back(session, session->winding_at);
}

void session_wind(Session *session, Wind wind)
{
    const bool on_title = session->phase == PHASE_TITLE;
    if (wind == session->wind || (on_title && wind == WIND_FORWARD))
        return;
    if (on_title && wind == WIND_BACK) {
        if (!session->games || !session_status(session).finished)
            return;
        session_go_to(session, session->timeline.steps);
        session->phase = PHASE_PLAYING;
    }
    if (session->seeking)
        session_go_to(session, session->timeline.steps);
    session->wind = wind;
    session->wound = 0;
    session->winding_at = session->timeline.time;
    session->controls.pressed = 0;
    beeper_hush(&session->show.beeper);
}
