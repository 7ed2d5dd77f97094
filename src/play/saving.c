#include "play/saving.h"

#include <stdlib.h>

#include "play/course.h"
#include "view/holds.h"

void session_snapshot(const Session *session, Snapshot *snapshot)
{
    const Show *show = &session->show;
    snapshot_take(snapshot, &session->timeline.game, &show->canvas, session->timeline.time);
    canvas_draw_due(&snapshot->canvas, &show->draws, show->drawn, UINT32_MAX);
}

uint8_t *session_save(const Session *session, uint64_t saved_at, size_t *size)
{
    const Timeline *timeline = &session->timeline;
    Save *save = session->games ? calloc(1, sizeof *save) : NULL;
    if (!save)
        return NULL;
    save->saved_at = saved_at;
    save->recording = recording_until(&timeline->recording, timeline->steps);
    session_snapshot(session, &save->last);
    const Keyframe *first = timeline->keyframes;
    if (timeline->resumed)
        snapshot_take(&save->origin, &first->game, &first->canvas, first->time);
    uint8_t *bytes = save_write(save, size);
    free(save);
    return bytes;
}

static bool open_keyframe(Keyframe *keyframe, const Snapshot *snapshot, const World *world,
                          Error *error)
{
    keyframe->canvas = snapshot->canvas;
    keyframe->time = snapshot->time;
    return snapshot_open(snapshot, world, &keyframe->game, error);
}

bool session_resume(Session *session, const Snapshot *snapshot, Error *error)
{
    Keyframe first;
    Recording empty = {0};
    recording_begin(&empty, session->world, &(StartOptions){.assists = (uint8_t)snapshot->assists});
    return open_keyframe(&first, snapshot, session->world, error) &&
           course_begin(session, &first, &empty, error);
}

/* The version of the rules does not matter: a game that ends in the saved State was replayed. */
static bool replay_to(Session *session, const Save *save, const Game *last)
{
    const World *world = session->world;
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    Keyframe first = {0};
    Error why;
    const bool opened = save->origin.state_size
                            ? open_keyframe(&first, &save->origin, world, &why)
                            : game_start(&first.game, world, &save->recording.options, &why);
    if (!opened || !course_begin(session, &first, &save->recording, &why) ||
        !timeline_advance(timeline, save->recording.steps, &show->canvas, &show->draws, &why))
        return false;
    timeline->recording.rules_version = world->rules->version;
    course_cut(session);
    return game_hash(&timeline->game) == game_hash(last);
}

bool session_load(Session *session, const Save *save, Error *error)
{
    Game last;
    return snapshot_open(&save->last, session->world, &last, error) &&
           (replay_to(session, save, &last) || session_resume(session, &save->last, error));
}
