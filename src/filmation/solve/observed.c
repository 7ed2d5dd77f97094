#include "filmation/solve/observed.h"

#include <string.h>

#include "filmation/rules/rooms.h"
#include "solve/memory.h"

static void find_doors(WorldModel *model, uint32_t room)
{
    for (Facing side = WEST; side < FACINGS; side++) {
        Part post;
        model->beyond[room][side] = -1;
        if (iso_find_doorway(model->world, room, side, &post)) {
            model->doors[room][side] = iso_doorway_middle(post.at, post.mirrored);
            model->beyond[room][side] = (int16_t)iso_neighbour(model->world, room, side);
        }
    }
}

WorldModel *observe_first(ObservedGame *game, const Game *raw, const IsoSolver *hooks)
{
    WorldModel *model = claim(1, sizeof *model);
    model->hooks = hooks;
    model->world = (const IsoWorld *)raw->world->data;
    model->in_order = !hooks->is_served;
    for (size_t kind = 0; kind < MAX_KINDS; kind++)
        model->uses[kind] = hooks->uses[model->world->kinds[kind].behaviour];
    for (uint32_t room = 0; room < model->world->room_count; room++)
        find_doors(model, room);
    observe_another(game, raw, model);
    memset(model->attracted, NO_VARIETY, sizeof model->attracted);
    for (uint32_t i = 0; i < model->deliveries.count && hooks->receiver_attracts; i++)
        model->attracted[model->deliveries.list[i].room] = model->deliveries.list[i].variety;
    return model;
}

void observe_another(ObservedGame *game, const Game *raw, WorldModel *model)
{
    model->deliveries = (Deliveries){0};
    model->hooks->list_deliveries(raw, &model->deliveries);
    *game = (ObservedGame){.model = model, .raw = *raw};
    observe(game);
}

void observe(ObservedGame *game)
{
    const Carried *carried = state_in(game)->game.carried;
    game->delivered = hooks_of(game)->delivered(&game->raw);
    game->hand = (Hand){0};
    game->held = 0;
    for (size_t slot = 0; slot < CARRY_SLOTS; slot++) {
        if (carried[slot].kind) {
            game->hand.of[game->model->world->kinds[carried[slot].kind].variety]++;
            game->held++;
        }
    }
}

bool is_delivered(const ObservedGame *game, uint32_t delivery)
{
    if (game->model->in_order)
        return delivery < game->delivered;
    return hooks_of(game)->is_served(&game->raw, game->model->deliveries.list[delivery].room);
}

int32_t next_delivery_in(const ObservedGame *game, uint32_t room)
{
    const Deliveries *deliveries = &game->model->deliveries;
    for (uint32_t i = 0; i < deliveries->count; i++)
        if (deliveries->list[i].room == room && !is_delivered(game, i))
            return (int32_t)i;
    return -1;
}

void find_places(const ObservedGame *game, Place places[MAX_PLACES])
{
    IsoState state = *state_in(game);
    iso_write_items_back(hooks_of(game)->profile, game->model->world, &state);
    memcpy(places, state.places, sizeof state.places);
}

/* He would come back to life as he came through the wall, at one end of a coordinate's range. */
Facing door_behind(const ObservedGame *game)
{
    const Point at = state_in(game)->respawn.halves[LEGS_SLOT].at;
    Facing door = WEST;
    while (door < FACINGS && at.on[axis_of(door)] != (direction_of(door) > 0 ? 0 : UINT8_MAX))
        door++;
    return door;
}

uint32_t turns_left_in(const ObservedGame *game)
{
    return game->raw.assists & ASSIST_NO_CLOCK ? INT32_MAX : hooks_of(game)->turns_left(&game->raw);
}
