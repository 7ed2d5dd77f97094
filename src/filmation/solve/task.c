#include "filmation/solve/task.h"

#include <string.h>

#include "core/bytes.h"
#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"
#include "solve/visited.h"

enum { NEAR_A_DOOR = 12 };

static uint64_t key_of_point(Point at)
{
    return (uint32_t)(at.x << 16 | at.y << 8 | at.z);
}

uint64_t task_key(const WorldModel *model, const Task *task)
{
    const uint8_t facts[] = {task->room,  task->from,    task->to,    task->deed,
                             task->count, task->gathers, task->reach, task->spent != NO_VARIETY};
    uint64_t key =
        load_low_first(facts, sizeof facts) + (key_of_point(task->aim) * 0x9E3779B97F4A7C15U);
    for (const Place *place = task->lying; place < task->lying + LOOSE_SLOTS; place++) {
        const uint8_t variety = variety_of(model, place->kind);
        const uint32_t sort =
            variety == NO_VARIETY ? 0 : 1U + (variety == model->attracted[task->room]);
        if (place->kind)
            key = key_with(key, key_of_point(place->at) << 2 | sort);
    }
    return task->on_entry || task->on_exit
               ? key_with(key, (uint32_t)(task->on_entry << 8 | task->on_exit))
               : key;
}

static uint32_t items_about(const ObservedGame *game)
{
    uint32_t count = game->held;
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++)
        count += has_use(game, &space_in(game)->things[slot], USE_ITEM | USE_OFFERED);
    return count;
}

static bool is_leaving(const ObservedGame *game, const Task *task)
{
    const Point door = game->model->doors[task->room][facing_in(game)];
    return task->from == FROM_HERE && task->to == facing_in(game) &&
           distance_between(legs_in(game)->at, door) <=
               (is_jumping(game) ? 2 * JUMP_TO_PEAK : NEAR_A_DOOR);
}

/* A plan cannot know which place's item it will have left on a plate. */
static uint8_t real_target(const ObservedGame *game, const Task *task)
{
    if (task->deed != DEED_TAKE || task->target < LEFT_ON_PLATE)
        return task->target;
    uint8_t place = 1;
    for (uint32_t i = 0; i < LOOSE_SLOTS; i++)
        if (place_in_slot(game, i) &&
            iso_plates_under(game->model->world, task->room, loose_thing(game, i)->at) >>
                    (task->target - LEFT_ON_PLATE) % MAX_CIRCUITS &
                1)
            place = place_in_slot(game, i);
    return place - 1;
}

TaskGoal goal_for(const ObservedGame *game, const Task *task)
{
    const Space *space = space_in(game);
    TaskGoal goal = {.task = *task,
                     .hand_out = game->hand,
                     .delivered = game->delivered,
                     .items = (uint8_t)items_about(game),
                     .leaving = is_leaving(game, task)};
    goal.task.target = real_target(game, task);
    for (uint8_t slot = space->count; slot-- > ROOM_SLOT;)
        if (has_use(game, &space->things[slot], USE_RECEIVER))
            goal.receiver_slot = slot;
    for (uint32_t i = 0; i < LOOSE_SLOTS; i++) {
        const uint8_t place = place_in_slot(game, i);
        const Thing *thing = loose_thing(game, i);
        if (!has_use(game, thing, USE_ITEM))
            continue;
        if ((task->deed == DEED_TAKE && place == goal.task.target + 1) || (task->gathers >> i & 1))
            goal.hand_out.of[kind_in(game, thing)->variety]++;
        else if (task->deed != DEED_SHIFT)
            goal.bystanders[i] = place;
        goal.bystander_heights[i] = thing->at.z;
    }
    for (uint32_t i = 0; i < task->count; i++)
        goal.hand_out.of[game->model->deliveries.list[task->target + i].variety]--;
    if (task->spent != NO_VARIETY)
        goal.hand_out.of[task->spent]--;
    return goal;
}

bool is_shifted(const WorldModel *model, const Task *task, Place place)
{
    if (variety_of(model, place.kind) == NO_VARIETY || place.room != task->room)
        return false;
    if (!task->reach)
        return is_same_spot(place.at, task->aim);
    for (const Place *was = task->lying; was < task->lying + LOOSE_SLOTS; was++)
        if (was->kind && distance_between(place.at, was->at) < task->reach &&
            place.at.z + LOOSE_HEIGHT > was->at.z)
            return false;
    return distance_between(place.at, model->doors[task->room][task->from]) >= task->reach;
}

static bool has_shifted(const ObservedGame *game, const Task *task)
{
    const bool inside = room_in(game) == task->room;
    for (uint32_t i = 0; i < (inside ? LOOSE_SLOTS : MAX_PLACES); i++) {
        const Thing *thing = loose_thing(game, i % LOOSE_SLOTS);
        if (inside ? thing->stopped[Z] &&
                         is_shifted(game->model, task, (Place){thing->kind, task->room, thing->at})
                   : is_shifted(game->model, task, state_in(game)->places[i]))
            return true;
    }
    return false;
}

bool is_deed_done(const ObservedGame *game, const TaskGoal *goal)
{
    if (goal->task.deed == DEED_SHIFT)
        return has_shifted(game, &goal->task);
    /* A place stays empty until the hero leaves, even if its item is put down again. */
    if (goal->task.deed == DEED_TAKE)
        return !state_in(game)->places[goal->task.target].kind;
    return deliveries_made(game, goal) >= goal->task.count;
}

void sort_hand(const WorldModel *model, Hand hand, uint32_t next, Carried carried[CARRY_SLOTS])
{
    memset(carried, 0, CARRY_SLOTS * sizeof *carried);
    uint32_t slot = items_in(hand);
    for (; model->in_order && next < model->deliveries.count; next++) {
        const uint8_t variety = model->deliveries.list[next].variety;
        if (hand.of[variety]) {
            hand.of[variety]--;
            carried[--slot].kind = iso_item_of(model->world, variety);
        }
    }
    for (uint32_t variety = MAX_VARIETIES; variety--;)
        for (; hand.of[variety]; hand.of[variety]--)
            carried[--slot].kind = iso_item_of(model->world, variety);
}

bool is_unsorted(const ObservedGame *game)
{
    const Carried *carried = state_in(game)->game.carried;
    Carried sorted[CARRY_SLOTS];
    sort_hand(game->model, game->hand, game->delivered, sorted);
    for (size_t slot = 0, next = 0; slot < CARRY_SLOTS; slot++)
        if (carried[slot].kind && carried[slot].kind != sorted[next++].kind)
            return true;
    return false;
}

bool is_hand_ready(const ObservedGame *game, const Task *task)
{
    const WorldModel *model = game->model;
    const Carried *carried = state_in(game)->game.carried;
    uint32_t made = 0;
    for (size_t slot = CARRY_SLOTS; model->in_order && slot-- && made < task->count;) {
        const uint8_t variety = model->deliveries.list[task->target + made].variety;
        if (carried[slot].kind && carried[slot].kind != iso_item_of(model->world, variety))
            return false;
        made += carried[slot].kind != KIND_NONE;
    }
    return true;
}

/* What he gathers for a delivery is wanted until it is made. */
static bool is_short_of(const ObservedGame *game, const TaskGoal *goal, uint8_t variety)
{
    const Task *task = &goal->task;
    uint32_t wanted = goal->hand_out.of[variety];
    for (int32_t i = deliveries_made(game, goal); task->gathers && i < task->count; i++)
        wanted += game->model->deliveries.list[task->target + i].variety == variety;
    return game->hand.of[variety] < wanted;
}

const Thing *item_to_fetch(const ObservedGame *game, const TaskGoal *goal)
{
    const Thing *found = NULL;
    for (uint32_t i = 0; i < LOOSE_SLOTS; i++) {
        const Thing *thing = loose_thing(game, i);
        const uint8_t place = place_in_slot(game, i);
        const bool untouched = is_untouched(game, i);
        if (untouched && goal->task.deed == DEED_TAKE && place == goal->task.target + 1)
            return thing;
        if ((!untouched || (goal->task.gathers >> i & 1)) && has_use(game, thing, USE_ITEM) &&
            is_short_of(game, goal, kind_in(game, thing)->variety) &&
            !(found && place == goal->bystanders[i]))
            found = thing;
    }
    return found;
}

bool must_gather_first(const ObservedGame *game, const TaskGoal *goal)
{
    return goal->task.gathers && deliveries_made(game, goal) < goal->task.count &&
           (hooks_of(game)->receiver_needs_room || !game->hand.of[due_variety(game, goal)]) &&
           item_to_fetch(game, goal);
}

/* One may be borrowed as a step, but not left up high, where a later visit would not expect it. */
static bool are_bystanders_in_place(const ObservedGame *game, const TaskGoal *goal)
{
    for (size_t i = 0; i < LOOSE_SLOTS; i++) {
        if (!goal->bystanders[i])
            continue;
        const Place *place = &state_in(game)->places[goal->bystanders[i] - 1];
        if (!place->kind || place->at.z > goal->bystander_heights[i] + LOOSE_HEIGHT)
            return false;
    }
    return true;
}

/* Every visit ends as the next is staged to begin: at a walk, through the door's very middle. */
static bool has_left_neatly(const ObservedGame *game, const TaskGoal *goal)
{
    const Thing *legs = legs_in(game);
    const Facing way = facing_in(game);
    const Axis across = other_axis(axis_of(way));
    const bool neat = !is_jumping(game) && !legs->step.on[across] && !legs->step.z &&
                      legs->at.on[across] == game->model->doors[goal->task.room][way].on[across];
    const WorldModel *model = game->model;
    const Task *task = &goal->task;
    const uint8_t door = door_behind(game);
    const bool as_planned =
        task->to == TO_ANY_DOOR ||
        (task->to < EXITS && model->beyond[task->room][task->to] == room_in(game) &&
         model->arrivals[task->room][task->to] == door);
    return as_planned && (neat || goal->leaving || door >= FACINGS) && is_left_as_set(game, task) &&
           memcmp(&game->hand, &goal->hand_out, sizeof(Hand)) == 0 &&
           are_bystanders_in_place(game, goal) && !needs_sorting(game, goal);
}

TaskStatus task_status(const ObservedGame *game, const TaskGoal *goal)
{
    const Thing *things = space_in(game)->things;
    if (has_won(game))
        return TASK_DONE;
    if (state_in(game)->phase != ISO_PLAYING)
        return TASK_FAILED;
    if (things[LEGS_SLOT].killed || things[TOP_SLOT].killed)
        return goal->task.to == TO_DEATH ? TASK_DONE : TASK_FAILED;
    if (room_in(game) != goal->task.room)
        return is_deed_done(game, goal) && has_left_neatly(game, goal) ? TASK_DONE : TASK_FAILED;
    if ((int32_t)items_about(game) + deliveries_made(game, goal) < goal->items)
        return TASK_FAILED;
    return goal->task.to == TO_NOWHERE && is_deed_done(game, goal) ? TASK_DONE : TASK_UNDER_WAY;
}
