#include "play/instant.h"

#include <stdlib.h>
#include <string.h>

#include "play/saving.h"
#include "play/stepping.h"

_Static_assert(TRAIL_STEPS <= sizeof MEMBER_(Instant, inputs), "a trail's steps are all kept");

/* "FLIPNOW" and a version. In another order of bytes it is another number. */
static const uint64_t FORMAT = 0x02574F4E50494C46U;
static const uint64_t FORMAT_WITHOUT_VOICE = 0x01574F4E50494C46U;

/* Seven months of sound, and twice what a sample holds: far inside what a Beeper can count. */
static const uint64_t LATEST = 1ULL << 46;
enum { LOUDEST = 65536 * LEVEL_ONE };

static size_t size_in_format(uint64_t format)
{
    return format == FORMAT_WITHOUT_VOICE ? offsetof(Instant, voice) : sizeof(Instant);
}

bool instant_read(Instant *instant, const void *bytes, size_t size)
{
    memset(instant, 0, sizeof *instant);
    if (size < offsetof(Instant, seed))
        return false;
    memcpy(instant, bytes, offsetof(Instant, seed));
    const size_t needed = size_in_format(instant->format);
    return size >= needed && memcpy(instant, bytes, needed);
}

uint64_t instant_checksum(const Instant *instant)
{
    uint64_t sum = 0;
    for (size_t at = sizeof sum; at + sizeof sum <= size_in_format(instant->format);
         at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)instant + at, sizeof word);
        sum += scramble(word + at * FORMAT_WITHOUT_VOICE);
    }
    return sum;
}

static void freeze_sound(const Beeper *beeper, Instant *instant)
{
    BeeperState *beeper_state = &instant->beeper_state;
    instant->voice = beeper->voice;
    beeper_state->now = beeper->now;
    beeper_state->pushed = beeper->pushed;
    beeper_state->level = beeper->level;
    memcpy(beeper_state->changes, beeper->changes, sizeof beeper_state->changes);
    if (beeper->sounding.cycles) {
        beeper_state->sounding = beeper->sounding;
        beeper_state->next_edge = (uint32_t)(beeper->next_edge - beeper->now);
    }
    for (uint32_t i = beeper->next_tone; i < beeper->waiting.count; i++) {
        Tone tone = beeper->waiting.tones[i];
        tone.at = (Tstates)(beeper->waiting_since + tone.at - beeper->now);
        instant->pans[beeper_state->count] = beeper->waiting.pans[i];
        beeper_state->waiting[beeper_state->count++] = tone;
    }
}

static uint64_t samples_by(const Beeper *beeper, uint64_t time)
{
    return time * beeper->rate / TSTATES_PER_SECOND;
}

static void thaw_sound(Beeper *beeper, const Instant *instant)
{
    const BeeperState *beeper_state = &instant->beeper_state;
    beeper->voice = instant->voice;
    memcpy(beeper->waiting.pans, instant->pans, sizeof instant->pans);
    beeper->now = beeper->waiting_since = beeper_state->now;
    beeper->sampled = samples_by(beeper, beeper_state->now);
    beeper->pushed = beeper_state->pushed;
    beeper->level = beeper_state->level;
    memcpy(beeper->changes, beeper_state->changes, sizeof beeper->changes);
    beeper->sounding = beeper_state->sounding;
    beeper->next_edge =
        beeper_state->sounding.cycles ? beeper_state->now + beeper_state->next_edge : UINT64_MAX;
    beeper->next_tone = 0;
    beeper->waiting.count = beeper_state->count;
    memcpy(beeper->waiting.tones, beeper_state->waiting, beeper_state->count * sizeof(Tone));
}

/* Whether time will move on with every wave, and the level stay in range. */
static bool can_ring(const BeeperState *beeper_state, const Beeper *beeper)
{
    if (beeper_state->now > LATEST || beeper_state->count > MAX_TONES ||
        (beeper_state->sounding.cycles && !beeper_state->sounding.high))
        return false;
    for (uint32_t i = 1; i < beeper_state->count; i++)
        if (beeper_state->waiting[i].at < beeper_state->waiting[i - 1].at)
            return false;
    const uint64_t first = samples_by(beeper, beeper_state->now);
    int64_t level = beeper_state->level;
    for (size_t tap = 0; tap < BEEPER_TAPS && llabs(level) < LOUDEST; tap++)
        level += (int64_t)beeper_state->changes[(first + tap) % BEEPER_TAPS] * LEVEL_ONE;
    return llabs(level) < LOUDEST;
}

static void freeze_game(const Timeline *timeline, Instant *instant)
{
    /* The steps that are taken again all have the same assists. */
    const Recording recording = recording_until(&timeline->recording, timeline->steps);
    size_t first = timeline->steps < TRAIL_STEPS ? 0 : timeline->steps - TRAIL_STEPS;
    if (recording.switch_count && recording.switches[recording.switch_count - 1].steps > first)
        first = recording.switches[recording.switch_count - 1].steps;
    instant->steps = (uint8_t)(timeline->steps - first);
    Keyframe past = *timeline_keyframe_by(timeline, first);
    for (DrawList draws; past.steps < first; past.steps++) {
        past.time += game_step(&past.game, recorded_input(&recording, past.steps, &past.game),
                               &(Output){.draws = &draws});
        canvas_draw(&past.canvas, &draws);
    }
    past.game.assists = timeline->game.assists;
    snapshot_take(&instant->before, &past.game, &past.canvas, past.time);
    memcpy(instant->inputs, recording.inputs + first, instant->steps);
}

void session_freeze(const Session *session, uint32_t buttons, Instant *instant)
{
    const Show *show = &session->show;
    memset(instant, 0, sizeof *instant);
    instant->format = FORMAT;
    instant->seed = session->options.seed;
    instant->clock = session->clock;
    instant->now = show->now;
    instant->phase = session->phase;
    instant->hero = session->hero;
    instant->elapsed = show->elapsed;
    instant->duration = show->duration;
    instant->buttons = buttons;
    instant->controls = session->controls;
    instant->quiet_frames = session->quiet_frames;
    instant->speaking = session->speaking;
    instant->before.world_id = session->world->id;
    if (session->phase != PHASE_TITLE)
        freeze_game(&session->timeline, instant);
    freeze_sound(&show->beeper, instant);
    instant->checksum = instant_checksum(instant);
}

static bool is_in_range(const Instant *instant, const Session *session)
{
    const World *world = session->world;
    const Controls *controls = &instant->controls;
    Input inputs = 0;
    for (size_t i = 0; i < COUNT(instant->inputs); i++)
        inputs |= instant->inputs[i];
    return instant->phase < PHASES && instant->steps <= TRAIL_STEPS && inputs <= INPUT_ALL &&
           (controls->held | controls->pressed | controls->given) <= INPUT_BUTTONS &&
           (!instant->hero || world_hero_name(world, instant->hero)) &&
           instant->elapsed <= instant->duration && voice_is_in_range(&instant->voice) &&
           speaking_is_in_range(&instant->speaking, world) &&
           can_ring(&instant->beeper_state, &session->show.beeper);
}

static bool thaw_game(Session *session, const Instant *instant, Error *error)
{
    bool going = session_resume(session, &instant->before, error);
    for (size_t i = 0; going && i < instant->steps; i++)
        going = timeline_add(&session->timeline, instant->inputs[i], error) &&
                stepping_next(session, error);
    return going;
}

bool session_thaw(Session *session, const Instant *instant, Error *error)
{
    if (instant->format != FORMAT && instant->format != FORMAT_WITHOUT_VOICE)
        return refuse(error, "not a state that this release of Flipscreen saved");
    if (instant->checksum != instant_checksum(instant))
        return refuse(error, "the state is damaged");
    if (instant->before.world_id != session->world->id)
        return refuse(error, "saved in another world than \"%s\"",
                      world_about(session->world)->title);
    if (!is_in_range(instant, session))
        return refuse(error, "the state is damaged");
    if (instant->phase != PHASE_TITLE && !thaw_game(session, instant, error))
        return false;
    session->hero = instant->hero;
    if (instant->phase == PHASE_TITLE)
        session_show_title(session);
    session->phase = (Phase)instant->phase;
    session->speaking = instant->speaking;
    session->options.seed = instant->seed;
    session->clock = instant->clock;
    session->controls = instant->controls;
    session->quiet_frames = instant->quiet_frames;
    Show *show = &session->show;
    show->now = instant->now;
    show->duration = instant->duration;
    show_skip(show, instant->elapsed);
    thaw_sound(&show->beeper, instant);
    return true;
}
