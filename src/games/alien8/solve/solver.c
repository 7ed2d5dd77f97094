#include "games/alien8/solve/solver.h"

#include "games/alien8/rules/state.h"

static const uint16_t USES[A8_BEHAVIOURS] = {
    [A8_SCENERY] = USE_LEDGE,
    [A8_CREW] = USE_LEDGE,
    [A8_PUSHABLE] = USE_LEDGE | USE_MOVES | USE_PUSHABLE,
    [A8_SINKING] = USE_LEDGE | USE_MOVES | USE_GIVES_WAY,
    [A8_COLLAPSING] = USE_LEDGE | USE_PERISHES | USE_GIVES_WAY,
    [A8_BOBBING] = USE_MOVES | USE_BOBS,
    [A8_LIFT] = USE_MOVES | USE_LIFTS,
    [A8_SHUTTLE] = USE_MOVES | USE_SHUTTLES,
    [A8_CONVEYOR] = USE_LEDGE | USE_GIVES_WAY,
    [A8_FRAGILE] = USE_PERISHES,
    [A8_REMOTE_ROBOT] = USE_LEDGE | USE_MOVES,
    [A8_REMOTE_BUTTON] = USE_LEDGE | USE_BUTTON,
    [A8_REMOTE_PAD] = USE_LEDGE,
    [A8_VALVE] = USE_LEDGE | USE_PUSHABLE | USE_ITEM,
    [A8_SEATED_VALVE] = USE_LEDGE,
    [A8_SOCKET] = USE_LEDGE | USE_RECEIVER,
    ISO_USES,
};

static const Alien8State *ship_state(const Game *game)
{
    return (const Alien8State *)&game->state;
}

/* Only a room's first socket counts. */
static void list_sockets(const Game *game, Deliveries *deliveries)
{
    const Alien8World *ship = (const Alien8World *)game->world->data;
    for (uint32_t room = 0; room < ship->iso.room_count; room++) {
        Part parts[MAX_ROOM_THINGS];
        const uint32_t count = iso_room_parts(&ship->iso, room, parts);
        for (uint32_t i = 0; i < count; i++) {
            const IsoKind *kind = &ship->iso.kinds[parts[i].kind];
            if (kind->behaviour == A8_SOCKET) {
                deliveries->list[deliveries->count++] = (Delivery){(uint8_t)room, kind->variety};
                break;
            }
        }
    }
    deliveries->to_win = ship->chambers_to_win;
}

static uint8_t chambers_lit(const Game *game)
{
    return ship_state(game)->voyage.chambers;
}

static bool is_lit(const Game *game, uint32_t room)
{
    return has_bit(ship_state(game)->lit, room);
}

static uint32_t turns_left(const Game *game)
{
    uint32_t light_years = 0;
    for (size_t i = 0; i < LIGHT_YEAR_DIGITS; i++)
        light_years = light_years * 10 + ship_state(game)->voyage.light_years[i].value;
    return light_years * ROLL_TURNS;
}

const IsoSolver alien8_iso_solver = {
    .profile = &alien8_profile,
    .uses = USES,
    .item_noun = "valve",
    .receiver_noun = "socket",
    .deliveries_noun = "chambers",
    .turns_to_turn = 3,
    .lift_travel = LIFT_TRAVEL,
    .receiver_attracts = true,
    .list_deliveries = list_sockets,
    .delivered = chambers_lit,
    .is_served = is_lit,
    .turns_left = turns_left,
};

void *new_alien8_learning(const Game *game)
{
    return iso_guide_new(game, &alien8_iso_solver, true);
}

void *new_alien8_guide(const Game *game)
{
    return iso_guide_new(game, &alien8_iso_solver, false);
}

void *new_alien8_trial(const Game *game)
{
    return room_trial_new(game, &alien8_iso_solver, 0);
}
