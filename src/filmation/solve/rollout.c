#include "filmation/solve/rollout.h"

#include <stdlib.h>
#include <string.h>

#include "filmation/rules/collision.h"
#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"

enum {
    LONGEST_STALL = 5,
    LONGEST_SHOVE = 200,
    LONGEST_WAIT = 48,
    LONGEST_RIDE = 400,
    LONGEST_CREEP = 140 /* turns */,
    ACROSS_ROOM = 48 /* strides */
};

/* One of the things with any of these uses whose top is above a height, or NULL. */
static const Thing *any_thing(Rollout *rollout, uint32_t uses, int32_t above)
{
    const Thing *chosen = NULL;
    int32_t seen = 0;
    for (uint32_t slot = LOOSE_SLOT; slot < rollout->space->count; slot++) {
        const Thing *thing = &rollout->space->things[slot];
        if (has_use(rollout->game, thing, uses) && thing->at.z + thing->size.z > above &&
            one_in(rollout, ++seen))
            chosen = thing;
    }
    return chosen;
}

static void advance(Rollout *rollout)
{
    const Ledge *next = NULL;
    distance_to_go(archive_terrain(rollout->archive), rollout->game, &next);
    make_for(rollout, *next);
}

static void climb(Rollout *rollout)
{
    const Terrain *terrain = archive_terrain(rollout->archive);
    for (int tries = 0; tries < 4; tries++) {
        const Ledge ledge = terrain->ledges[roll(rollout, terrain->count)];
        if (ledge.low <= rollout->legs->at.z + JUMP_HEIGHT + terrain->lift) {
            make_for(rollout, ledge);
            return;
        }
    }
}

static void wander(Rollout *rollout)
{
    if (!one_in(rollout, 3))
        turn_to(rollout, (Facing)roll(rollout, FACINGS));
    const bool careful = !one_in(rollout, 3);
    if (!walk(rollout, roll_low(rollout, ACROSS_ROOM / 2), careful) || one_in(rollout, 2))
        leap(rollout, 0, 0);
}

static void jump_on(Rollout *rollout)
{
    static const int32_t TWISTS[] = {0, 0, JUMP_LEFT, JUMP_RIGHT};
    walk(rollout, roll_low(rollout, 4), true);
    leap(rollout, 0, TWISTS[roll(rollout, COUNT(TWISTS))]);
}

static void shuffle(Rollout *rollout)
{
    turn_to(rollout, (Facing)roll(rollout, FACINGS));
    const bool careful = one_in(rollout, 2);
    walk(rollout, 1 + roll_low(rollout, 6), careful);
}

static void linger(Rollout *rollout)
{
    for (int32_t turns = roll_low(rollout, LONGEST_WAIT); turns >= 0 && is_going(rollout); turns--)
        make_move(rollout, MOVE_WAIT);
}

static void drive(Rollout *rollout)
{
    const Thing *button = any_thing(rollout, USE_BUTTON, 0);
    if (!button)
        return;
    const Ledge top = top_of_thing(rollout->game, button);
    if (rollout->legs->at.z != top.low) {
        make_for(rollout, top);
        land(rollout);
    }
    if (rollout->legs->at.z != top.low)
        return;
    const Axis first = one_in(rollout, 2) ? X : Y;
    go_to(rollout, first, top.at[first]);
    go_to(rollout, other_axis(first), top.at[other_axis(first)]);
    linger(rollout);
}

/* Goes round a thing, if need be, to the coordinate `behind` it. */
static void get_behind(Rollout *rollout, const Thing *thing, Facing way, int32_t behind)
{
    const Axis along = axis_of(way);
    const Axis across = other_axis(along);
    const Point *at = &rollout->legs->at;
    const int32_t clear = thing->size.on[across] + hero_width(rollout->game);
    if ((behind - at->on[along]) * direction_of(way) < 0) {
        const int32_t aside = at->on[across] - thing->at.on[across];
        if (abs(aside) < clear)
            go_to(rollout, across, thing->at.on[across] + (aside > 0 ? clear + 1 : -clear - 1));
        go_to(rollout, along, behind);
    }
    if (abs(at->on[across] - thing->at.on[across]) > roll(rollout, clear))
        go_to(rollout, across, thing->at.on[across] + roll(rollout, clear) - clear / 2);
    turn_to(rollout, way);
    walk(rollout, (behind - at->on[along]) * direction_of(way) / STRIDE, false);
}

/* Pushes a thing until it has gone so far, or will not. A jump pushes what is higher up. */
static void shove(Rollout *rollout, const Thing *thing, Facing way, int32_t distance)
{
    const Axis along = axis_of(way);
    const int32_t from = thing->at.on[along];
    const int32_t rise = thing->at.z - rollout->legs->at.z;
    const bool jump = rise >= HERO_HEIGHT || one_in(rollout, rise > 0 ? 2 : 8);
    const int32_t gap =
        thing->size.on[along] + hero_width(rollout->game) + 1 + (jump ? roll(rollout, 20) : 0);
    const int32_t behind = from - direction_of(way) * gap;
    if (abs(behind - ROOM_CENTRE) + hero_width(rollout->game) > rollout->space->half[along] + 1)
        return;
    get_behind(rollout, thing, way, behind);
    if (jump)
        leap(rollout, rise - LEGS_HEIGHT, 0);
    /* Each thing of a stack takes a turn of its own to push. */
    for (int32_t gone = 0, idle = 0, turns = 0; gone < distance && idle < LONGEST_STALL &&
                                                turns < LONGEST_SHOVE && walk(rollout, 1, false);
         turns++) {
        const int32_t before = gone;
        gone = (thing->at.on[along] - from) * direction_of(way);
        idle = gone > before ? 0 : idle + 1;
    }
    land(rollout);
}

static const Thing *something_to_push(Rollout *rollout)
{
    return any_thing(rollout, USE_PUSHABLE, rollout->legs->at.z);
}

static void push(Rollout *rollout)
{
    const Thing *thing = something_to_push(rollout);
    const Facing way = (Facing)roll(rollout, FACINGS);
    if (thing)
        shove(rollout, thing, way, 1 + roll_low(rollout, STRIDE * ACROSS_ROOM));
    else
        wander(rollout);
}

/* Along one axis and then the other. */
static void haul_to(Rollout *rollout, const Thing *thing, Ledge to)
{
    Axis axis = one_in(rollout, 2) ? X : Y;
    for (int leg = 0; leg < 2; leg++, axis = other_axis(axis)) {
        const int32_t offset = to.at[axis] - thing->at.on[axis];
        const int32_t distance = abs(offset) - roll(rollout, to.half[axis]);
        if (distance > 0)
            shove(rollout, thing, way_along(axis, offset), distance);
    }
}

/* Brings a thing to the goal or to some ledge. */
static void haul(Rollout *rollout)
{
    const Thing *thing = something_to_push(rollout);
    if (!thing)
        return;
    const Terrain *terrain = archive_terrain(rollout->archive);
    haul_to(rollout, thing,
            terrain->ledges[one_in(rollout, 2) ? 0 : roll(rollout, terrain->count)]);
}

static bool is_item_in_reach(const Rollout *rollout)
{
    Thing arms = *rollout->legs;
    arms.size.x += ARMS_REACH;
    arms.size.y += ARMS_REACH;
    arms.size.z = HERO_HEIGHT + ARMS_REACH;
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++) {
        const Thing *thing = &rollout->space->things[slot];
        if (has_use(rollout->game, thing, USE_ITEM) &&
            boxes_overlap(&arms, (Motion){.z = -ARMS_REACH}, thing))
            return true;
    }
    return false;
}

/* Waits for as long as a loose thing is on the move. */
static void watch_items(Rollout *rollout)
{
    const Thing *loose = &rollout->space->things[LOOSE_SLOT];
    for (int turn = 0; turn < LONGEST_CREEP && is_going(rollout); turn++) {
        const Point before[LOOSE_SLOTS] = {loose[0].at, loose[1].at};
        make_move(rollout, MOVE_WAIT);
        const Point after[LOOSE_SLOTS] = {loose[0].at, loose[1].at};
        if (memcmp(before, after, sizeof before) == 0)
            return;
    }
}

static bool holds_due_item(const Rollout *rollout)
{
    const TaskGoal *goal = rollout->player->goal;
    return goal->task.deed == DEED_DELIVER && !is_deed_done(rollout->game, goal) &&
           rollout->game->hand.of[due_variety(rollout->game, goal)];
}

static bool is_above_receiver(const Rollout *rollout)
{
    const Thing *receiver = &rollout->space->things[rollout->player->goal->receiver_slot];
    return rollout->legs->at.z >= receiver->at.z + receiver->size.z;
}

static void use_hands(Rollout *rollout)
{
    if (is_item_in_reach(rollout)) {
        make_move(rollout, MOVE_TAKE);
        if (one_in(rollout, 2))
            leap(rollout, 0, 0);
    } else if (holds_due_item(rollout) && (is_above_receiver(rollout) || one_in(rollout, 3))) {
        make_move(rollout, MOVE_DROP_DUE);
        if (!one_in(rollout, 3))
            watch_items(rollout);
    } else if (holds_item(rollout)) {
        make_move(rollout, MOVE_DROP_SPARE);
    }
}

static bool has_use_for_hands(const Rollout *rollout)
{
    return (holds_due_item(rollout) && is_above_receiver(rollout)) ||
           (is_item_in_reach(rollout) && item_to_fetch(rollout->game, rollout->player->goal));
}

/* Lands with an item ready, and is on it and away before the ground gives. */
static void spring(Rollout *rollout)
{
    const Thing *ground = any_thing(rollout, USE_GIVES_WAY, 0);
    if (!ground || !holds_item(rollout) ||
        ground->at.z + ground->size.z > rollout->legs->at.z + JUMP_HEIGHT)
        return;
    if (!is_item_in_reach(rollout))
        make_move(rollout, MOVE_READY);
    make_for(rollout, top_of_thing(rollout->game, ground));
    if (rollout->legs->at.z == rollout->space->floor)
        return;
    make_move(rollout, one_in(rollout, 2) ? MOVE_TAKE : MOVE_PRESS);
    make_move(rollout, MOVE_JUMP | JUMP_POWER);
}

/* Puts the two oldest items down out of reach of each other, and takes them up in either order. */
static void sort_items(Rollout *rollout)
{
    const int32_t strides = strides_for(LOOSE_WIDTH + hero_width(rollout->game) + ARMS_REACH) + 1;
    const Facing way = (Facing)roll(rollout, FACINGS);
    make_move(rollout, MOVE_DROP_SPARE);
    turn_to(rollout, way);
    walk(rollout, strides, false);
    land(rollout);
    make_move(rollout, MOVE_DROP_SPARE);
    const bool second_first = one_in(rollout, 2);
    for (int32_t taken = 0; taken < 2; taken++) {
        if (taken || !second_first) {
            turn_to(rollout, turned(facing_in(rollout->game), 2));
            walk(rollout, strides, false);
            land(rollout);
        }
        make_move(rollout, MOVE_TAKE);
        land(rollout);
    }
}

static void weigh_down(Rollout *rollout, const IsoDevice *plate)
{
    const Ledge top = ledge_of_device(rollout->game, plate);
    const Thing *thing = something_to_push(rollout);
    if (thing && !one_in(rollout, holds_item(rollout) ? 2 : 4)) {
        haul_to(rollout, thing, top);
        return;
    }
    make_for(rollout, top);
    land(rollout);
    if (holds_item(rollout) && iso_is_on_top(&plate->part, rollout->legs->at, 0) &&
        !one_in(rollout, 4))
        make_move(rollout, MOVE_DROP_SPARE);
}

static void wait_for_stop(Rollout *rollout, const IsoDevice *platform)
{
    const uint8_t *stretch = &state_in(rollout->game)->memories[platform->slot].stretch;
    const uint8_t before = *stretch;
    for (int turn = 0; turn < LONGEST_RIDE && is_going(rollout) && *stretch == before; turn++)
        make_move(rollout, MOVE_WAIT);
}

/* Boards it at a stop, and stays on until one of the next. */
static void ride(Rollout *rollout, const IsoDevice *platform)
{
    const Thing *thing = &rollout->space->things[platform->slot];
    const Motion down = {.z = -1};
    if (!boxes_overlap(rollout->legs, down, thing)) {
        for (int32_t stops = roll(rollout, platform->stop_count + 1); stops > 0 && !thing->off;
             stops--)
            wait_for_stop(rollout, platform);
        make_for(rollout, top_of_thing(rollout->game, thing));
        land(rollout);
    }
    for (int32_t stops = 1 + roll(rollout, platform->stop_count);
         stops > 0 && !thing->off && boxes_overlap(rollout->legs, down, thing); stops--)
        wait_for_stop(rollout, platform);
}

/* The control that is due, or else any device that he can do something with. */
static const IsoDevice *some_device(Rollout *rollout)
{
    const IsoWorld *world = rollout->game->model->world;
    const IsoDevices devices = iso_devices_in(world, room_in(rollout->game));
    const IsoDevice *chosen = control_to_work(rollout->game, &rollout->player->goal->task);
    int32_t seen = chosen ? 2 : 0;
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const IsoDevice *destination = iso_destination_of(world, device);
        const bool rides = iso_behaviour_of(world, device) == ISO_PLATFORM && device->stop_count;
        if ((iso_is_control(world, device) || rides ||
             (destination && destination->room == device->room)) &&
            one_in(rollout, ++seen))
            chosen = device;
    }
    return chosen;
}

static void use_device(Rollout *rollout, const IsoDevice *device)
{
    const uint8_t behaviour = iso_behaviour_of(rollout->game->model->world, device);
    if (behaviour == ISO_PLATE)
        weigh_down(rollout, device);
    else if (behaviour == ISO_PLATFORM)
        ride(rollout, device);
    else
        make_for(rollout, ledge_of_device(rollout->game, device));
}

/* A tactic that does not suit the room takes no turns. */
static const struct {
    void (*follow)(Rollout *rollout);
    int32_t odds;
} TACTICS[] = {{advance, 3}, {climb, 2}, {wander, 2}, {jump_on, 2},   {shuffle, 2}, {linger, 1},
               {drive, 3},   {push, 3},  {spring, 1}, {use_hands, 1}, {haul, 4}};

static void follow_a_tactic(Rollout *rollout)
{
    int32_t total = 0;
    for (size_t i = 0; i < COUNT(TACTICS); i++)
        total += TACTICS[i].odds;
    size_t tactic = 0;
    for (int32_t dice = roll(rollout, total); dice >= TACTICS[tactic].odds; tactic++)
        dice -= TACTICS[tactic].odds;
    TACTICS[tactic].follow(rollout);
}

void play_rollout(Rollout *rollout)
{
    for (int32_t tactics = 2 + roll(rollout, 2); tactics > 0 && is_going(rollout); tactics--) {
        const IsoDevice *device = some_device(rollout);
        if (has_use_for_hands(rollout) && one_in(rollout, 2))
            use_hands(rollout);
        else if (needs_sorting(rollout->game, rollout->player->goal) && one_in(rollout, 2))
            sort_items(rollout);
        else if (device && one_in(rollout, 3))
            use_device(rollout, device);
        else
            follow_a_tactic(rollout);
        land(rollout);
    }
}
