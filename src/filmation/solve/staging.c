#include "filmation/solve/staging.h"

#include <string.h>

#include "filmation/rules/rooms.h"
#include "filmation/rules/start.h"
#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"

WorldModel *begin_blank_game(ObservedGame *blank, const World *world, const IsoSolver *hooks)
{
    Game game;
    Error ignored;
    game_start(&game, world, &(StartOptions){.assists = ASSIST_NO_CLOCK}, &ignored);
    while (!game_status(&game).in_play && !game_status(&game).finished)
        game_step(&game, 0, NULL);
    return observe_first(blank, &game, hooks);
}

static void stand_in_door(Turn *turn, uint8_t room, Facing door, Point sill)
{
    IsoState *state = turn->state;
    const Facing way = turned(door, 2);
    const Axis across = other_axis(axis_of(way));
    iso_respawn_at_door(turn->profile, turn->world, &state->respawn, room, door);
    state->hero = state->respawn.hero;
    for (uint32_t slot = LEGS_SLOT; slot <= TOP_SLOT; slot++) {
        Thing *half = thing_in(turn, slot);
        *half = state->respawn.halves[slot];
        half->kind = state->hero.true_kind[slot];
        if (sill.on[across])
            half->at.on[across] = sill.on[across];
    }
    /* A doorway abandons the turn, so its stride is still to be taken. */
    head(thing_in(turn, LEGS_SLOT), way, STRIDE);
}

static void stand_on_teleporter(Turn *turn, const IsoDevice *teleporter)
{
    IsoState *state = turn->state;
    iso_respawn_on(turn->profile, turn->world, &state->respawn, teleporter,
                   turn->world->hero.standing[1]);
    iso_put_hero(state, &state->respawn);
}

/* Each plate that the task finds held down gets an item, unless one of its own lies there. */
static void weigh_plates_down(const WorldModel *model, const Task *task, IsoKindId item,
                              Place places[MAX_PLACES])
{
    const CircuitSet held =
        circuits_of_bits(model, task->room, task->on_entry) & model->circuits[task->room].plates;
    for (Place *place = places; place < places + LOOSE_SLOTS; place++) {
        const IsoDevice *plate = control_of(model, task->room, held & ~plates_held(model, places));
        if (plate && !place->kind)
            *place = (Place){item, task->room, top_of_plate(plate)};
    }
}

/* Of those that there are, the one least like what is to be delivered or taken. */
static uint8_t spare_variety(const WorldModel *model, const Task *task)
{
    uint8_t best = 0;
    int32_t least = INT32_MAX;
    for (uint32_t variety = 0; variety < MAX_VARIETIES; variety++) {
        const IsoKindId item = iso_item_of(model->world, variety);
        const int32_t likeness = 2 * (model->attracted[task->room] == variety) +
                                 (task->lying[0].kind == item) + task->hand.of[variety];
        if (item && likeness < least) {
            least = likeness;
            best = (uint8_t)variety;
        }
    }
    return best;
}

static void fill_hand(const WorldModel *model, Task *task, uint32_t items)
{
    task->hand = (Hand){0};
    for (uint32_t i = 0; i < task->count; i++)
        task->hand.of[model->deliveries.list[task->target + i].variety]++;
    const uint8_t spare = spare_variety(model, task);
    task->hand.of[spare] += (uint8_t)(items - task->count);
    if (task->spent != NO_VARIETY)
        task->spent = spare;
}

Task stage_entry(ObservedGame *game, Task task, uint32_t items, bool by_night)
{
    const WorldModel *model = game->model;
    IsoState *state = (IsoState *)&game->raw.state;
    Turn turn = iso_begin_turn(model->hooks->profile, model->world, state, NULL);
    if (task.from < FACINGS)
        stand_in_door(&turn, task.room, task.from, model->doors[task.room][task.from]);
    else
        stand_on_teleporter(&turn, model->devices[task.room][task.from]);
    if (by_night)
        model->hooks->bring_night(&game->raw);
    if (task.deed == DEED_TAKE || model->in_order)
        task.target = 0;
    fill_hand(model, &task, items);
    sort_hand(model, task.hand, 0, state->game.carried);
    for (uint32_t slot = 0; slot < items; slot++)
        state->game.carried[slot].place = (uint8_t)(LOOSE_SLOTS + 1 + slot);
    memset(state->places, 0, sizeof state->places);
    memcpy(state->places, task.lying, sizeof task.lying);
    weigh_plates_down(model, &task, iso_item_of(model->world, spare_variety(model, &task)),
                      state->places);
    state->circuits = circuits_of_bits(model, task.room, task.on_entry);
    state->game.played = false;
    iso_enter_room(&turn, task.room);
    observe(game);
    return task;
}
