#include "filmation/rules/course.h"

#include "filmation/rules/pages.h"
#include "filmation/rules/sounds.h"
#include "filmation/rules/title.h"

/* Plays the next note of a tune. Returns false if there is none. */
static bool play_on(Turn *turn, TuneId id)
{
    const Tune *tune = &turn->world->looks.tunes[id];
    if (turn->state->progress >= tune->count) {
        charge(&turn->step, KEY_POLL);
        return false;
    }
    iso_play_note(turn, tune->notes[turn->state->progress++]);
    return true;
}

static bool is_any_key_held(const Turn *turn)
{
    return turn->input & INPUT_BUTTONS;
}

/* Returns false once a key is held or the wait is over. */
static bool wait_on(Turn *turn)
{
    if (is_any_key_held(turn))
        return false;
    charge(&turn->step, POLLS_PER_SLICE * TIMED_KEY_POLL);
    return ++turn->state->progress < SLICES_PER_WAIT;
}

static void run_phase(Turn *turn)
{
    const IsoProfile *profile = turn->profile;
    switch ((IsoPhase)turn->state->phase) {
    case ISO_SWITCHED_ON:
    case ISO_FINISHED:
        profile->new_game(turn);
        break;
    case ISO_START_TUNE:
        if (!play_on(turn, TUNE_START))
            profile->begin_play(turn);
        break;
    case ISO_PLAYING:
    case ISO_SCENE:
        profile->play_turn(turn);
        break;
    case ISO_ARRIVAL_TUNE:
        if (!play_on(turn, TUNE_ARRIVAL))
            enter_phase(turn, ISO_ARRIVAL_WAIT);
        break;
    case ISO_ARRIVAL_WAIT:
        if (!wait_on(turn))
            profile->show_summary(turn);
        break;
    case ISO_SUMMARY_SHOWN:
        charge(&turn->step, is_any_key_held(turn) ? POLLS_PER_SLICE * KEY_POLL : KEY_POLL);
        if (!is_any_key_held(turn))
            enter_phase(turn, ISO_SUMMARY_TUNE);
        break;
    case ISO_SUMMARY_TUNE:
        charge(&turn->step, KEY_POLL);
        if (is_any_key_held(turn) || !play_on(turn, TUNE_SUMMARY))
            enter_phase(turn, ISO_SUMMARY_WAIT);
        break;
    case ISO_SUMMARY_WAIT:
        if (!wait_on(turn))
            profile->after_summary(turn);
        break;
    case ISO_SCENE_TUNE:
        if (!play_on(turn, TUNE_WON))
            enter_phase(turn, ISO_FINISHED);
        break;
    }
}

void iso_index_world(const IsoProfile *profile, void *any_world)
{
    IsoWorld *world = any_world;
    for (size_t id = 0; id < MAX_KINDS; id++) {
        const IsoKind *kind = &world->kinds[id];
        world->index[id] = (IsoKindIndex){.offsets = {kind->offsets[0], kind->offsets[1]},
                                          .is_something = kind->behaviour != ISO_NOTHING,
                                          .acts = profile->conducts[kind->behaviour].act != NULL};
    }
}

Tstates iso_step(const IsoProfile *profile, const void *world, void *state, Input input,
                 const Output *output)
{
    Turn turn = iso_begin_turn(profile, world, state, output);
    turn.input = input;
    run_phase(&turn);
    return step_end(&turn.step, &turn.state->clock);
}

Status iso_status(const IsoProfile *profile, const void *world, const void *any_state)
{
    static const Input WAYS[FACINGS] = {INPUT_LEFT, INPUT_UP, INPUT_RIGHT, INPUT_DOWN};
    const IsoState *state = any_state;
    const Thing *legs = &state->space.things[LEGS_SLOT];
    const IsoKind *kind = &((const IsoWorld *)world)->kinds[legs->kind];
    const Outcome ending = state->game.won ? OUTCOME_WON : OUTCOME_LOST;
    const bool in_play = state->phase == ISO_PLAYING;
    return (Status){.outcome = state->phase > ISO_PLAYING ? ending : OUTCOME_PLAYING,
                    .in_play = in_play,
                    .starting = state->phase < ISO_PLAYING,
                    .finished = state->phase == ISO_FINISHED,
                    .room = state->game.room,
                    .dying = in_play && kind->behaviour == profile->behaviour.sparkle,
                    .facing = WAYS[(kind->faces_viewer ? EAST : WEST) + legs->mirrored]};
}

HeroFacts iso_hero_facts(const void *world, const void *any_state)
{
    const IsoState *state = any_state;
    const Space *space = &state->space;
    const Point at = space->things[LEGS_SLOT].at;
    HeroFacts facts = {.at = {(int16_t)(at.x - ROOM_CENTRE + space->half[X] - CELL / 2),
                              (int16_t)(at.y - ROOM_CENTRE + space->half[Y] - CELL / 2),
                              (int16_t)(at.z - space->floor)},
                       .unit = {CELL, CELL, LAYER},
                       .lives = (uint8_t)larger(state->game.lives, 0)};
    for (size_t slot = CARRY_SLOTS, count = 0; slot--;)
        if (state->game.carried[slot].kind)
            facts.carried[count++] = iso_kind_name(world, state->game.carried[slot].kind);
    return facts;
}

Tstates iso_title(const IsoProfile *profile, const void *world, const Output *output)
{
    IsoState state = {0};
    Turn turn = iso_begin_turn(profile, world, &state, output);
    iso_show_title(&turn);
    turn.step.began = turn.step.clock.now;
    while (play_on(&turn, TUNE_TITLE)) {
    }
    return elapsed(&turn.step);
}

Tstates iso_pause(const Output *output)
{
    Step step = step_begin(&(Clock){0}, output);
    iso_sound_pause(&step);
    return elapsed(&step);
}

uint32_t iso_room_count(const void *world)
{
    return ((const IsoWorld *)world)->room_count;
}

const Gallery *iso_gallery(const void *world)
{
    return &((const IsoWorld *)world)->looks.gallery;
}

const char *iso_kind_name(const void *world, uint8_t kind)
{
    return ((const IsoWorld *)world)->kinds[kind].name;
}

const char *iso_room_name(const void *world, uint32_t room)
{
    return ((const IsoWorld *)world)->rooms[room].name;
}

const char *iso_hero_name(const void *world, uint32_t hero)
{
    (void)world, (void)hero;
    return NULL;
}

bool iso_has_visited(const void *state, uint32_t room)
{
    return has_bit(((const IsoState *)state)->game.seen, room);
}

bool iso_assist(const void *world, void *any_state, uint8_t assists)
{
    IsoState *state = any_state;
    if (state->phase == ISO_PLAYING && (assists & ASSIST_ENDLESS_LIVES))
        state->game.lives = (int8_t)larger(state->game.lives, ((const IsoWorld *)world)->lives);
    return state->phase == ISO_PLAYING;
}

void iso_end_game(Turn *turn)
{
    if (!turn->state->game.won) {
        turn->profile->show_summary(turn);
        return;
    }
    iso_draft_page(turn, &turn->world->looks.arrival);
    iso_show_page(turn);
    enter_phase(turn, ISO_ARRIVAL_TUNE);
}

void iso_draft_summary(Turn *turn)
{
    const Summary *summary = &turn->world->looks.summary;
    const int32_t seen = (int32_t)iso_rooms_seen(turn->world, turn->state);
    const int32_t share = larger(seen - 1, 0) * RATINGS / larger(turn->world->room_count, 1);
    const Caption *rating =
        turn->state->game.won ? &summary->won_ratings[share] : &summary->lost_ratings[share];
    iso_draft_page(turn, &summary->page);
    iso_write(turn, rating, rating->colour);
}

void iso_show_summary(Turn *turn)
{
    charge(&turn->step, costs_of(turn)->summary);
    iso_show_page(turn);
    enter_phase(turn, ISO_SUMMARY_SHOWN);
}
