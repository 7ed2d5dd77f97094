#include "filmation/solve/room_trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "filmation/solve/advice.h"
#include "solve/memory.h"

/* A door's identity is its exit. */
enum { THE_RECEIVER = EXITS, FIRST_PLACE };

static RoomTarget *add_target(RoomTrial *trial, const char *name, uint32_t identity, Extent place)
{
    RoomTarget *target = &trial->targets[trial->target_count];
    *target = (RoomTarget){name, identity, place, NO_VARIETY,
                           .ways = &trial->searches[trial->target_count++ * MOST_WAYS]};
    return target;
}

static void add_way(RoomTrial *trial, RoomTarget *target, Task task)
{
    target->ways[target->way_count++] =
        (RoomSearch){.game = &trial->opening, .task = task, .seed = next_random(&trial->dice)};
}

/* Adds the task, and the same with leave to part with an item. */
static void add_ways(RoomTrial *trial, RoomTarget *target, Task task, uint8_t kept_variety)
{
    add_way(trial, target, task);
    for (task.spent = 0; task.spent < MAX_VARIETIES; task.spent++) {
        if (task.hand.of[task.spent] && task.spent != kept_variety) {
            add_way(trial, target, task);
            return;
        }
    }
}

static Task taking(const ObservedGame *game, Task task, uint32_t slot)
{
    task.deed = DEED_TAKE;
    task.target = (uint8_t)(state_in(game)->memories[slot].place - 1);
    return task;
}

static void add_door(RoomTrial *trial, Task task)
{
    RoomTarget *target = add_target(trial, exit_name(task.to), task.to,
                                    extent_of_exit(&trial->opening, task.room, task.to));
    add_ways(trial, target, task, NO_VARIETY);
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++)
        if (has_use(&trial->opening, &space_in(&trial->opening)->things[slot], USE_ITEM) &&
            items_in(task.hand) < CARRY_SLOTS)
            add_way(trial, target, taking(&trial->opening, task, slot));
}

static void list_targets(RoomTrial *trial)
{
    const ObservedGame *game = &trial->opening;
    Task task = {.room = room_in(game),
                 .from = FROM_HERE,
                 .spent = NO_VARIETY,
                 .hand = game->hand,
                 .on_exit = ANY_SETTING};
    for (task.to = WEST; task.to < EXITS; task.to++)
        if (task.to < FACINGS ? has_door(game->model, task.room, task.to)
                              : game->model->beyond[task.room][task.to] >= 0)
            add_door(trial, task);
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++) {
        const Thing *thing = &space_in(game)->things[slot];
        const IsoKind *kind = kind_in(game, thing);
        const bool carried_off =
            has_use(game, thing, USE_ITEM) && items_in(task.hand) < CARRY_SLOTS;
        task.to = carried_off ? TO_ANY_DOOR : TO_NOWHERE;
        const uint8_t place = state_in(game)->memories[slot].place;
        if (kind->behaviour != ISO_NOTHING && place)
            add_ways(trial,
                     add_target(trial, kind->name, FIRST_PLACE + place,
                                extent_of(game, thing->at, thing->size)),
                     taking(game, task, slot), kind->variety);
    }
    const int32_t next = next_delivery_in(game, task.room);
    if (next < 0)
        return;
    const Thing *receiver = &space_in(game)->things[goal_for(game, &task).receiver_slot];
    RoomTarget *target = add_target(trial, hooks_of(game)->receiver_noun, THE_RECEIVER,
                                    extent_of(game, receiver->at, receiver->size));
    target->wants = game->model->deliveries.list[next].variety;
    task.deed = DEED_DELIVER;
    task.target = (uint8_t)next;
    task.count = 1;
    task.to = TO_ANY_DOOR;
    if (task.hand.of[target->wants])
        add_ways(trial, target, task, target->wants);
}

RoomTrial *room_trial_new(const Game *start, const IsoSolver *hooks, uint64_t seed)
{
    RoomTrial *trial = claim(1, sizeof *trial);
    Game game = *start;
    while (!game_status(&game).in_play && !game_status(&game).finished) {
        game_step(&game, 0, NULL);
        trail_add(&trial->wait, &(Input){0}, 1);
    }
    trial->model = observe_first(&trial->opening, &game, hooks);
    trial->dice = seed;
    list_targets(trial);
    return trial;
}

void room_trial_free(void *any_trial)
{
    RoomTrial *trial = any_trial;
    for (size_t i = 0; i < COUNT(trial->searches); i++)
        room_search_free(&trial->searches[i]);
    trail_free(&trial->wait);
    trail_free(&trial->half);
    free(trial->model);
    free(trial);
}

RoomSearch *best_way(const RoomTarget *target)
{
    for (size_t way = 0; way < target->way_count; way++)
        if (target->ways[way].found)
            return &target->ways[way];
    return target->ways->script.count ? target->ways : NULL;
}

void say_how(const RoomTarget *target, const RoomSearch *way, char how[GOAL_WORDS_SIZE])
{
    how[0] = '\0';
    if (way && way->task.spent != NO_VARIETY)
        (void)snprintf(how, GOAL_WORDS_SIZE, ", leaving a %s behind",
                       hooks_of(way->game)->item_noun);
    else if (way && way->task.deed != target->ways->task.deed)
        (void)snprintf(how, GOAL_WORDS_SIZE, ", with the room's own %s",
                       hooks_of(way->game)->item_noun);
}

/* An item to stand on. A start takes the last of its kind, so that had best lie elsewhere. */
static uint8_t variety_to_bring(const ObservedGame *game)
{
    const WorldModel *model = game->model;
    bool seen[MAX_VARIETIES + 1] = {[NO_VARIETY] = true};
    for (uint32_t i = model->world->spot_count; i--;) {
        const Place *place = &state_in(game)->places[i];
        const uint8_t variety = variety_of(model, place->kind);
        if (!seen[variety] && place->room != room_in(game) &&
            variety != model->attracted[room_in(game)])
            return variety;
        seen[variety] = true;
    }
    return NO_VARIETY;
}

bool iso_describe_goal(const void *any_trial, size_t index, VerdictGoal *goal)
{
    const RoomTrial *trial = any_trial;
    if (index >= trial->target_count)
        return false;
    const RoomTarget *target = &trial->targets[index];
    const uint8_t spare = variety_to_bring(&trial->opening);
    const uint8_t brought = target->wants == NO_VARIETY ? spare : target->wants;
    const bool has_gate = target->identity < FACINGS &&
                          trial->model->devices[room_in(&trial->opening)][target->identity];
    goal->identity = target->identity;
    goal->place = target->place;
    (void)snprintf(goal->name, sizeof goal->name, "%s%s", target->name,
                   has_gate ? ", which has a gate" : "");
    if (brought == NO_VARIETY)
        return true;
    const char *item = item_name(trial->model, brought);
    (void)snprintf(goal->aids[0].carry, sizeof goal->aids[0].carry, "%s", item);
    (void)snprintf(goal->aids[1].carry, sizeof goal->aids[1].carry, "%s, %s", item,
                   item_name(trial->model, spare == NO_VARIETY ? brought : spare));
    return true;
}

static void take_up_way(RoomTrial *trial, size_t way)
{
    trial->way = way;
    trail_free(&trial->half);
    if (way < trial->tried->way_count)
        room_search_anew(&trial->tried->ways[way], &trial->half);
}

void iso_begin_try(void *any_trial, size_t index, uint32_t round)
{
    RoomTrial *trial = any_trial;
    trial->tried = &trial->targets[index];
    for (size_t way = 0; way < trial->tried->way_count; way++)
        trial->tried->ways[way].budget = budget_after(round) / 3;
    take_up_way(trial, 0);
}

GoalState iso_try_further(void *any_trial, GoalWay *way)
{
    RoomTrial *trial = any_trial;
    const RoomTarget *target = trial->tried;
    if (trial->way < target->way_count) {
        RoomSearch *search = &target->ways[trial->way];
        room_search_further(search);
        if (search->over)
            take_up_way(trial, search->found ? target->way_count : trial->way + 1);
        return GOAL_LOOKING;
    }
    const RoomSearch *best = best_way(target);
    if (!best)
        return GOAL_NOT_FOUND;
    trail_add(&way->inputs, trial->wait.inputs, trial->wait.count);
    way->first_move = trial->wait.count;
    perform(best, &(ObservedGame){0}, &way->inputs);
    say_how(target, best, way->how);
    return best->found ? GOAL_REACHED : GOAL_STRANDS;
}
