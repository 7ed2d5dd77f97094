#include "games/knightlore/solve/solver.h"

#include "games/knightlore/rules/state.h"

enum {
    DAYLIGHT = HOURS * TURNS_AN_HOUR, /* turns, and a night is as long */
    CHANGE = (CHANGE_FRAMES + 1) * TURNS_A_FRAME,
};

static const uint16_t USES[KL_BEHAVIOURS] = {
    [KL_SCENERY] = USE_LEDGE,
    [KL_BLOCK] = USE_LEDGE,
    [KL_PUSHABLE] = USE_LEDGE | USE_MOVES | USE_PUSHABLE,
    [KL_SLIDING] = USE_LEDGE | USE_MOVES | USE_PUSHABLE,
    [KL_LOOSE_BLOCK] = USE_LEDGE | USE_MOVES,
    [KL_SINKING] = USE_LEDGE | USE_MOVES | USE_GIVES_WAY,
    [KL_COLLAPSING] = USE_LEDGE | USE_PERISHES | USE_GIVES_WAY,
    [KL_SHUTTLE] = USE_MOVES | USE_SHUTTLES,
    [KL_GATE] = USE_MOVES,
    [KL_MOVING_GATE] = USE_MOVES,
    [KL_CHARM] = USE_LEDGE | USE_PUSHABLE | USE_ITEM,
    [KL_OFFERING] = USE_OFFERED,
    [KL_CAULDRON] = USE_LEDGE | USE_RECEIVER,
    ISO_USES,
};

static const KnightWorld *knight_world(const Game *game)
{
    return (const KnightWorld *)game->world->data;
}

static const KnightState *knight_state(const Game *game)
{
    return (const KnightState *)&game->state;
}

static void list_wanted(const Game *game, Deliveries *deliveries)
{
    const KnightWorld *world = knight_world(game);
    for (uint32_t i = 0; i < world->wanted_count; i++)
        deliveries->list[i] =
            (Delivery){world->cauldron.room, kl_wanted(world, knight_state(game), i)};
    deliveries->count = deliveries->to_win = world->wanted_count;
}

static uint8_t charms_brewed(const Game *game)
{
    return knight_state(game)->curse.brewed;
}

static bool is_night(const Game *game)
{
    return knight_state(game)->night;
}

static void bring_night(Game *game)
{
    KnightState *state = (KnightState *)&game->state;
    state->night = true;
    for (uint32_t slot = LEGS_SLOT; slot <= TOP_SLOT; slot++) {
        const IsoKind *kinds = knight_world(game)->iso.kinds;
        IsoKindId *form = &state->iso.space.things[slot].kind;
        if (kinds[*form].behaviour == KL_APPEARING)
            form = &state->iso.hero.true_kind[slot];
        *form = kinds[*form].other_form;
    }
}

/* Until dusk, or by night until dawn. */
static uint32_t turns_to_change(const KnightState *state)
{
    return (uint32_t)(DAYLIGHT - state->hour * TURNS_AN_HOUR - state->iso.turns % TURNS_AN_HOUR);
}

static uint32_t turns_left(const Game *game)
{
    const KnightState *state = knight_state(game);
    const uint32_t days = (uint32_t)(knight_world(game)->days - state->curse.day - 1);
    return (2 * days + !state->night) * DAYLIGHT + turns_to_change(state);
}

static bool is_frozen(const Game *game)
{
    const KnightState *state = knight_state(game);
    const Hero *hero = &state->iso.hero;
    return state->curse.offering || state->curse.former_legs ||
           (state->curse.change_due && !hero->jumping && !hero->strides_left);
}

/* A change of form holds him still wherever he is, and the cauldron goes for a werewolf. */
static uint32_t turns_too_early(const Game *game, uint32_t turns, bool by_night)
{
    const KnightState *state = knight_state(game);
    const uint32_t until = turns_to_change(state);
    if (by_night && !state->night)
        return until + CHANGE;
    if (state->iso.game.room == knight_world(game)->cauldron.room) {
        if (state->night)
            return until + CHANGE;
        if (until < turns + CHANGE)
            return until + DAYLIGHT + CHANGE;
    }
    if (state->curse.change_due)
        return CHANGE;
    return until < turns ? until + CHANGE : 0;
}

const IsoSolver knightlore_iso_solver = {
    .profile = &knightlore_profile,
    .uses = USES,
    .item_noun = "charm",
    .receiver_noun = "cauldron",
    .deliveries_noun = "charms",
    .turns_to_turn = 1,
    .receiver_needs_room = true,
    .list_deliveries = list_wanted,
    .delivered = charms_brewed,
    .turns_left = turns_left,
    .is_frozen = is_frozen,
    .turns_too_early = turns_too_early,
    .bring_night = bring_night,
    .is_night = is_night,
};

void *new_knightlore_learning(const Game *game)
{
    return iso_guide_new(game, &knightlore_iso_solver, true);
}

void *new_knightlore_guide(const Game *game)
{
    return iso_guide_new(game, &knightlore_iso_solver, false);
}

void *new_knightlore_trial(const Game *game)
{
    return room_trial_new(game, &knightlore_iso_solver, 0);
}
