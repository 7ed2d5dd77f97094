#include "play/saving.h"

#include <stdlib.h>
#include <string.h>

#include "play/stepping.h"
#include "view/holds.h"

/* Five minutes replay within a frame, and two hours before anyone would notice. */
static const uint64_t NARROWEST_SAVED_GAP = 300ULL * TSTATES_PER_SECOND;
static const uint64_t LONGEST_CHECKED_GAP = 7200ULL * TSTATES_PER_SECOND;

void session_snapshot(const Session *session, Snapshot *snapshot)
{
    const Show *show = &session->show;
    snapshot_take(snapshot, &session->timeline.game, &show->canvas, session->timeline.time);
    canvas_draw_due(&snapshot->canvas, &show->draws, show->drawn, UINT32_MAX);
}

static void save_keyframe(SavedStep *saved, const Keyframe *keyframe)
{
    saved->steps = (uint32_t)keyframe->steps;
    snapshot_take(&saved->snapshot, &keyframe->game, &keyframe->canvas, keyframe->time);
}

/* Enough that rewinding from the place or the end replays no more than it has gone back. */
static size_t choose_keyframes(const Timeline *timeline, const Save *save, const Keyframe **chosen)
{
    const Keyframes *keyframes = &timeline->keyframes;
    const size_t steps = save->recording.steps;
    const size_t last = steps ? keyframes_until(keyframes, steps - 1) - 1 : 0;
    const Spread spread = {{save->place.snapshot.time, save->label.length}, NARROWEST_SAVED_GAP, 1};
    const Keyframe *before = keyframes->list[0];
    size_t count = 0;
    if (timeline->resumed)
        chosen[count++] = before;
    for (size_t i = 1; i <= last && count < MAX_SAVED_KEYFRAMES - 1; i++) {
        const uint64_t next = i < last ? keyframes->list[i + 1]->time : save->label.length;
        if (!spread_allows(&spread, before->time, next))
            before = chosen[count++] = keyframes->list[i];
    }
    if (save->place.steps < steps)
        chosen[count++] = &timeline->end;
    return count;
}

/* With the place filled in. The game ends there, or else where the timeline does. */
static bool save_rest(const Timeline *timeline, bool ends_here, Save *save)
{
    const Game *last = ends_here ? &timeline->game : timeline_last_game(timeline);
    const Recording whole = recording_until(
        &timeline->recording, ends_here ? timeline->steps : timeline->recording.steps);
    save->label.length = ends_here ? timeline->time : timeline_length(timeline);
    save->label.outcome = (uint8_t)game_status(last).outcome;
    const uint8_t assists = switched_assists(timeline_last_assists(timeline), timeline->assists);
    save->label.next_assists = assists == last->assists ? 0 : assists;
    memcpy(save->label.met, timeline->met, sizeof timeline->met);
    Error error;
    if (!recording_copy(&save->recording, &whole, &error) ||
        !recording_add_checksum(&save->recording, game_hash(last), &error))
        return false;
    save_describe(save);
    const Keyframe *chosen[MAX_SAVED_KEYFRAMES];
    const size_t count = choose_keyframes(timeline, save, chosen);
    save->keyframes = count ? malloc(count * sizeof *save->keyframes) : NULL;
    for (; save->keyframes && save->keyframe_count < count; save->keyframe_count++)
        save_keyframe(&save->keyframes[save->keyframe_count], chosen[save->keyframe_count]);
    return save->keyframe_count == count;
}

static void save_place(const Session *session, Save *save)
{
    save->place.steps = (uint32_t)session->timeline.steps;
    session_snapshot(session, &save->place.snapshot);
}

bool session_save_at_end(const Session *session, Save *save)
{
    const Timeline *timeline = &session->timeline;
    if (timeline_is_at_end(timeline) && session->phase != PHASE_TITLE)
        save_place(session, save);
    else
        save_keyframe(&save->place, &timeline->end);
    return save_rest(timeline, false, save);
}

bool session_save(const Session *session, Save *save)
{
    if (timeline_is_at_end(&session->timeline))
        return session_save_at_end(session, save);
    save_place(session, save);
    return save_rest(&session->timeline, false, save);
}

bool session_save_until_here(const Session *session, Save *save)
{
    save_place(session, save);
    return save_rest(&session->timeline, true, save);
}

static bool open_keyframe(Keyframe *keyframe, const Snapshot *snapshot, size_t steps,
                          const World *world, Error *error)
{
    keyframe->canvas = snapshot->canvas;
    keyframe->time = snapshot->time;
    keyframe->steps = steps;
    return snapshot_open(snapshot, world, &keyframe->game, error);
}

bool session_resume(Session *session, const Snapshot *snapshot, Error *error)
{
    Keyframe first;
    Recording empty = {0};
    recording_begin(&empty, session->world, &(StartOptions){.assists = (uint8_t)snapshot->assists});
    return open_keyframe(&first, snapshot, 0, session->world, error) &&
           stepping_begin(session, &first, &empty, error);
}

static bool begin_at_first_step(Session *session, const Save *save)
{
    Keyframe first = {0};
    Error why;
    const bool opened =
        save_is_resumed(save)
            ? open_keyframe(&first, &save->keyframes[0].snapshot, 0, session->world, &why)
            : game_start(&first.game, session->world, &save->recording.options, &why);
    return opened && stepping_begin(session, &first, &save->recording, &why);
}

static bool add_saved_keyframes(Timeline *timeline, const Save *save)
{
    for (size_t i = save_is_resumed(save); i < save->keyframe_count; i++) {
        const SavedStep *saved = &save->keyframes[i];
        Keyframe keyframe;
        Error why;
        if (!open_keyframe(&keyframe, &saved->snapshot, saved->steps, timeline->game.world, &why))
            return false;
        if (keyframe.steps == timeline->recording.steps)
            timeline->end = keyframe;
        else
            keyframes_add(&timeline->keyframes, &keyframe);
    }
    return true;
}

static bool replay_until(Session *session, size_t steps)
{
    Timeline *timeline = &session->timeline;
    Show *show = &session->show;
    Error why;
    timeline_jump(timeline, timeline_keyframe_by(timeline, steps), &show->canvas);
    return timeline_advance(timeline, steps, &show->canvas, &show->draws, &why);
}

/*
 * The last stretch before the place is replayed, to see that it leads there. Under another version
 * of the rules that stretch is the whole game.
 */
static bool reach_place(Session *session, const Save *save, const Keyframe *place)
{
    Timeline *timeline = &session->timeline;
    const uint32_t version = session->world->rules->version;
    const bool same_rules = save->recording.rules_version == version;
    if (!begin_at_first_step(session, save) || (same_rules && !add_saved_keyframes(timeline, save)))
        return false;
    timeline->recording.rules_version = version;
    const size_t end = timeline->recording.steps;
    if (place->steps < end && timeline->end.steps != end && !replay_until(session, end))
        return false;
    if (same_rules &&
        place->time - timeline_keyframe_by(timeline, place->steps)->time > LONGEST_CHECKED_GAP)
        keyframes_add(&timeline->keyframes, place);
    const bool replayed = replay_until(session, place->steps);
    stepping_cut(session);
    return replayed && game_hash(&timeline->game) == game_hash(&place->game);
}

bool session_load(Session *session, const Save *save, Error *error)
{
    const Snapshot *snapshot = &save->place.snapshot;
    Keyframe place;
    if (!open_keyframe(&place, snapshot, save->place.steps, session->world, error) ||
        !(reach_place(session, save, &place) || session_resume(session, snapshot, error)))
        return false;
    Timeline *timeline = &session->timeline;
    if (save->label.next_assists)
        timeline->assists = save->label.next_assists;
    memcpy(timeline->met, save->label.met, sizeof timeline->met);
    return true;
}
