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
            model->arrivals[room][side] = (uint8_t)turned(side, 2);
            model->devices[room][side] = iso_gate_in(model->world, room, side);
        }
    }
}

static uint8_t exit_of(const IsoWorld *world, const IsoDevice *teleporter)
{
    uint32_t exit = FACINGS;
    for (const IsoDevice *device = iso_devices_in(world, teleporter->room).first;
         device < teleporter; device++)
        exit += iso_behaviour_of(world, device) == ISO_TELEPORTER;
    return (uint8_t)exit;
}

static void find_teleporters(WorldModel *model, uint32_t room)
{
    const IsoDevices devices = iso_devices_in(model->world, room);
    model->exit_counts[room] = (uint8_t)(FACINGS + iso_count_teleporters(model->world, room));
    for (uint32_t exit = FACINGS; exit < EXITS; exit++)
        model->beyond[room][exit] = -1;
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        if (iso_behaviour_of(model->world, device) != ISO_TELEPORTER)
            continue;
        const IsoDevice *destination = iso_destination_of(model->world, device);
        const uint8_t exit = exit_of(model->world, device);
        model->doors[room][exit] = device->part.at;
        model->devices[room][exit] = device;
        if (destination && destination->room != room) {
            model->beyond[room][exit] = destination->room;
            model->arrivals[room][exit] = exit_of(model->world, destination);
        }
    }
}

static RoomCircuits circuits_of(const IsoWorld *world, uint32_t room)
{
    RoomCircuits circuits = {.all = iso_circuits_in(world, room, ~(EnumSet)0),
                             .switches = iso_circuits_in(world, room, ONLY(ISO_SWITCH)),
                             .plates = iso_circuits_in(world, room, ONLY(ISO_PLATE))};
    for (uint32_t other = 0; other < world->room_count && circuits.plates; other++)
        if (other != room)
            circuits.remote_plates |= circuits.plates & iso_circuits_in(world, other, ~(EnumSet)0);
    return circuits;
}

WorldModel *observe_first(ObservedGame *game, const Game *raw, const IsoSolver *hooks)
{
    WorldModel *model = claim(1, sizeof *model);
    model->hooks = hooks;
    model->world = (const IsoWorld *)raw->world->data;
    model->in_order = !hooks->is_served;
    for (size_t id = 0; id < MAX_KINDS; id++) {
        const IsoKind *kind = &model->world->kinds[id];
        model->uses[id] = hooks->uses[kind->behaviour] &
                          (kind->deadly ? USE_MOVES | USE_PERISHES | USE_RECEIVER : UINT16_MAX);
    }
    for (uint32_t room = 0; room < model->world->room_count; room++) {
        find_doors(model, room);
        find_teleporters(model, room);
        model->circuits[room] = circuits_of(model->world, room);
    }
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
uint8_t door_behind(const ObservedGame *game)
{
    const Point at = state_in(game)->respawn.halves[LEGS_SLOT].at;
    const Point *doors = game->model->doors[room_in(game)];
    uint8_t door = WEST;
    while (door < FACINGS && at.on[axis_of(door)] != (direction_of(door) > 0 ? 0 : UINT8_MAX))
        door++;
    while (door >= FACINGS && door < EXITS && memcmp(at.on, doors[door].on, AXES) != 0)
        door++;
    return door;
}

uint8_t exit_taken(const ObservedGame *game, uint32_t before)
{
    const WorldModel *model = game->model;
    const uint8_t door = door_behind(game);
    uint8_t exit = 0;
    while (exit < EXITS &&
           (model->beyond[before][exit] != room_in(game) || model->arrivals[before][exit] != door))
        exit++;
    return exit;
}

const char *exit_name(uint32_t exit)
{
    static const char *const NAMES[EXITS] = {
        "west door",  "north door",        "east door",        "south door",
        "teleporter", "second teleporter", "third teleporter", "fourth teleporter"};
    return NAMES[exit];
}

uint32_t turns_left_in(const ObservedGame *game)
{
    return game->raw.assists & ASSIST_NO_CLOCK ? INT32_MAX : hooks_of(game)->turns_left(&game->raw);
}
