#include "filmation/rules/turn.h"

enum { PACE_UNITS = 6 };

/* What is done for every thing before its behaviour, which is returned. NULL if it has none. */
static inline Behave *begin_update(const IsoProfile *profile, const IsoKind *kinds, Thing *thing,
                                   Step *step)
{
    const IsoKind *kind = &kinds[thing->kind];
    const uint8_t behaviour = kind->behaviour;
    if (behaviour == ISO_NOTHING)
        return NULL;
    /* A thing that changes its kind in this update is drawn once with its old offset. */
    thing->offset = kind->offsets[thing->mirrored];
    charge(step, profile->costs.thing);
    return profile->conducts[behaviour].act;
}

Sequel iso_update(Turn *turn, Thing *thing)
{
    Behave *const act = begin_update(turn->profile, turn->world->kinds, thing, &turn->step);
    return act ? act(turn, thing) : GO_ON;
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
    const IsoKind *kinds = turn->world->kinds;
    IsoState *state = turn->state;
    const uint32_t used = state->space.count;
    /* Most things only stand there, so these two stay in registers until one acts. */
    Step step = turn->step;
    uint8_t random = state->random;
    for (Thing *thing = state->space.things; thing < state->space.things + used; thing++) {
        thing->last_patch = thing->patch;
        Behave *const act = begin_update(profile, kinds, thing, &step);
        if (act) {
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
    const Sequel sequel = update_each(turn);
    turn->patchwork = NULL;
    if (sequel == GO_ON)
        count_turn(turn);
    return sequel;
}

void iso_pad(Turn *turn, uint32_t draw_work)
{
    if (draw_work < PACE_UNITS)
        charge(&turn->step, (PACE_UNITS - draw_work) * costs_of(turn)->pace_unit);
}
