#include "filmation/rules/turn.h"

#include "filmation/rules/devices.h"

enum { PACE_UNITS = 6 };

/* What is done for every thing before its behaviour. Returns whether it has one to run. */
static inline bool begin_update(const IsoProfile *profile, const IsoKindIndex *kinds, Thing *thing,
                                Step *step)
{
    const IsoKindIndex *kind = &kinds[thing->kind];
    if (!kind->is_something)
        return false;
    /* A thing that changes its kind in this update is drawn once with its old offset. */
    thing->offset = kind->offsets[thing->mirrored];
    charge(step, profile->costs.thing);
    return kind->acts && !thing->off;
}

/* An actor has no place in a room, only its patch of the screen. */
static inline Sequel act(Turn *turn, Thing *thing)
{
    if (turn->step.output.tones)
        place_sound(&turn->step, iso_in_scene(turn->state)
                                     ? thing->patch.x + 4 * thing->patch.columns - SCREEN_WIDTH / 2
                                     : thing->at.x + thing->at.y - 2 * ROOM_CENTRE);
    return turn->profile->conducts[kind_of(turn, thing)->behaviour].act(turn, thing);
}

Sequel iso_update(Turn *turn, Thing *thing)
{
    const bool acts = begin_update(turn->profile, turn->world->index, thing, &turn->step);
    return acts ? act(turn, thing) : GO_ON;
}

/* Once after each slot, empty or not. */
static inline uint8_t stir_by_work_done(const IsoProfile *profile, Step *step)
{
    charge(step, profile->costs.slot);
    return chance(step);
}

static Sequel update_each(Turn *turn)
{
    const IsoProfile *profile = turn->profile;
    const IsoKindIndex *kinds = turn->world->index;
    IsoState *state = turn->state;
    const uint32_t used = state->space.count;
    /* Most things only stand there, so these two stay in registers until one acts. */
    Step step = turn->step;
    uint8_t random = state->random;
#pragma GCC unroll 2
    for (Thing *thing = state->space.things; thing < state->space.things + used; thing++) {
        thing->last_patch = thing->patch;
        if (begin_update(profile, kinds, thing, &step)) {
            turn->step.clock.now = step.clock.now;
            state->random = random;
            if (act(turn, thing) == ABANDONED)
                return ABANDONED;
            step.clock.now = turn->step.clock.now;
            random = state->random;
        }
        random += stir_by_work_done(profile, &step);
    }
#pragma GCC unroll 4
    for (uint32_t slot = used; slot < profile->slots; slot++)
        random += stir_by_work_done(profile, &step);
    turn->step.clock.now = step.clock.now;
    state->random = random;
    return GO_ON;
}

static void count_turn(Turn *turn)
{
    IsoState *state = turn->state;
    state->turns++;
    const uint8_t addressed_byte = chance(&turn->step);
    state->random = (uint8_t)(state->random + addressed_byte + state->turns + (state->turns >> 8));
    state->game.played = true;
    charge(&turn->step, costs_of(turn)->turn);
}

Sequel iso_update_things(Turn *turn)
{
    Patchwork patchwork;
    if (!turn->step.output.rough)
        survey_patches(&turn->state->space, &patchwork);
    turn->patchwork = &patchwork;
    Sequel sequel = update_each(turn);
    if (sequel == GO_ON && turn->world->rooms[turn->state->game.room].device_count)
        sequel = iso_work_devices(turn);
    turn->patchwork = NULL;
    place_sound(&turn->step, 0);
    if (sequel == GO_ON)
        count_turn(turn);
    return sequel;
}

void iso_pad(Turn *turn, uint32_t draw_work)
{
    if (draw_work < PACE_UNITS)
        charge(&turn->step, (PACE_UNITS - draw_work) * costs_of(turn)->pace_unit);
}
