#include "filmation/solve/all_cases.h"

#include "filmation/rules/collision.h"
#include "filmation/rules/state.h"
#include "solve/visited.h"

static const IsoWorld *world_of(const Game *game)
{
    return (const IsoWorld *)game->world->data;
}

static const IsoState *iso_state_of(const Game *game)
{
    return (const IsoState *)&game->state;
}

/* Only a list that has to be kept to can differ from game to game. */
static Deliveries order_of(const IsoGuide *guide, const Game *game)
{
    const IsoSolver *hooks = guide->hooks;
    Deliveries deliveries = {0};
    if (!hooks->is_served)
        hooks->list_deliveries(game, &deliveries);
    return deliveries;
}

uint64_t iso_case_key(const void *guide, const Game *game)
{
    const IsoState *state = iso_state_of(game);
    const Deliveries order = order_of(guide, game);
    uint64_t key = state->game.room;
    for (uint32_t place = 0; place < world_of(game)->spot_count; place++)
        key = key_with(key, state->places[place].kind);
    for (uint32_t i = 0; i < order.count; i++)
        key = key_with(key, order.list[i].variety);
    return key;
}

void iso_name_case(const void *guide, const Game *game, CaseName *name)
{
    const IsoWorld *world = world_of(game);
    const IsoState *state = iso_state_of(game);
    const Deliveries order = order_of(guide, game);
    case_name_add(name, "the start in %s", world->rooms[state->game.room].name);
    if (order.count)
        case_name_add(name, ", the %s wanted first",
                      world->kinds[iso_item_of(world, order.list->variety)].name);
    bool first = true;
    for (uint32_t i = 0; i < world->spot_count; i++) {
        const Place *place = &state->places[i];
        if (world->spots[i].kind || (!first && place->kind != world->extra_life))
            continue;
        case_name_add(name, ", the %s dealt%s to %s", world->kinds[place->kind].name,
                      first ? " first" : "", world->rooms[place->room].name);
        first = false;
    }
}

static bool has_moved(const IsoWorld *world, const IsoState *state, uint32_t slot)
{
    Part parts[MAX_ROOM_THINGS];
    iso_room_parts(world, state->game.room, parts);
    const Point at = state->space.things[slot].at;
    return at.x != parts[slot - ROOM_SLOT].at.x || at.y != parts[slot - ROOM_SLOT].at.y;
}

/* A switch or a plate is used once its circuit has been on. */
static void note_controls(const IsoWorld *world, const IsoState *state, Puzzles *puzzles)
{
    const IsoDevices devices = iso_devices_in(world, state->game.room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        if (!iso_is_control(world, device))
            continue;
        put_bit(puzzles->offered[device->room], device->part.kind, true);
        if (state->circuits & device->circuits)
            put_bit(puzzles->used[device->room], device->part.kind, true);
    }
}

/* Any other thing is used once he stands on it; or, if pushable, once it is off its place. */
void iso_note_puzzles(const void *guide, const Game *game, Puzzles *puzzles)
{
    const IsoSolver *hooks = ((const IsoGuide *)guide)->hooks;
    const IsoWorld *world = world_of(game);
    const IsoState *state = iso_state_of(game);
    const Thing *legs = &state->space.things[LEGS_SLOT];
    note_controls(world, state, puzzles);
    for (uint32_t slot = ROOM_SLOT; slot < state->space.count && !state->game.won; slot++) {
        const Thing *thing = &state->space.things[slot];
        const uint32_t uses = hooks->uses[world->kinds[thing->kind].behaviour];
        if (!(uses & (USE_PUSHABLE | USE_BUTTON | USE_PLATFORM)) ||
            has_bit(puzzles->used[state->game.room], thing->kind))
            continue;
        put_bit(puzzles->offered[state->game.room], thing->kind, true);
        if (boxes_overlap(legs, (Motion){.z = -1}, thing) ||
            (uses & USE_PUSHABLE && has_moved(world, state, slot)))
            put_bit(puzzles->used[state->game.room], thing->kind, true);
    }
}
