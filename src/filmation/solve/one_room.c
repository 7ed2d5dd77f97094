#include "filmation/solve/one_room.h"

#include <stdlib.h>

#include "filmation/solve/search_jobs.h"
#include "solve/memory.h"

enum { ROUNDS = 5, ROUNDS_BEFORE_OTHER_WAYS = 2 };
enum { MOST_TARGETS = EXITS + LOOSE_SLOTS + 1, MOST_WAYS = 2 + LOOSE_SLOTS };

/* A door, a loose thing or the receiver. The first way to it is the plainest. */
typedef struct {
    const char *name;
    size_t way_count;
    RoomSearch *ways;
} RoomTarget;

typedef struct {
    const ObservedGame *opening;
    uint64_t dice;
    size_t target_count;
    RoomTarget targets[MOST_TARGETS];
    RoomSearch searches[MOST_TARGETS * MOST_WAYS];
} RoomTrial;

static RoomTarget *add_target(RoomTrial *trial, const char *name)
{
    RoomTarget *target = &trial->targets[trial->target_count];
    *target = (RoomTarget){name, 0, &trial->searches[trial->target_count++ * MOST_WAYS]};
    return target;
}

static void add_way(RoomTrial *trial, RoomTarget *target, Task task)
{
    target->ways[target->way_count++] =
        (RoomSearch){.game = trial->opening, .task = task, .seed = next_random(&trial->dice)};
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
    RoomTarget *target = add_target(trial, exit_name(task.to));
    add_ways(trial, target, task, NO_VARIETY);
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++)
        if (has_use(trial->opening, &space_in(trial->opening)->things[slot], USE_ITEM) &&
            items_in(task.hand) < CARRY_SLOTS)
            add_way(trial, target, taking(trial->opening, task, slot));
}

static void list_targets(RoomTrial *trial)
{
    const ObservedGame *game = trial->opening;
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
        if (kind->behaviour != ISO_NOTHING && state_in(game)->memories[slot].place)
            add_ways(trial, add_target(trial, kind->name), taking(game, task, slot), kind->variety);
    }
    const int32_t next = next_delivery_in(game, task.room);
    if (next < 0)
        return;
    const uint8_t due = game->model->deliveries.list[next].variety;
    task.deed = DEED_DELIVER;
    task.target = (uint8_t)next;
    task.count = 1;
    task.to = TO_ANY_DOOR;
    if (task.hand.of[due])
        add_ways(trial, add_target(trial, hooks_of(game)->receiver_noun), task, due);
}

/* The first that was found, else one that at least did the deed, else NULL. */
static RoomSearch *best_way(const RoomTarget *target)
{
    for (size_t way = 0; way < target->way_count; way++)
        if (target->ways[way].found)
            return &target->ways[way];
    return target->ways->script.count ? target->ways : NULL;
}

static bool is_met(const RoomTarget *target)
{
    return best_way(target) && best_way(target)->found;
}

/* Returns how many targets are still to be met. */
static size_t allot_budgets(RoomTrial *trial, uint32_t round)
{
    size_t open = 0;
    for (RoomTarget *target = trial->targets; target < trial->targets + trial->target_count;
         target++) {
        open += !is_met(target);
        for (size_t way = 0; way < target->way_count; way++) {
            const bool due = !is_met(target) && (!way || round >= ROUNDS_BEFORE_OTHER_WAYS);
            target->ways[way].budget = due ? budget_after(round) : 0;
        }
    }
    return open;
}

static void report_target(Solver *solver, const RoomTarget *target, const char *room,
                          const char *item)
{
    const RoomSearch *way = best_way(target);
    if (way && way->task.spent != NO_VARIETY)
        add_finding(solver, true, "room %s: the %s, leaving a %s behind", room, target->name, item);
    else if (way && way->task.deed != target->ways->task.deed)
        add_finding(solver, true, "room %s: the %s, with the room's own %s", room, target->name,
                    item);
    else
        add_finding(solver, way, "room %s: the %s", room, target->name);
    if (way && !way->found)
        add_finding(solver, false, "room %s: a way out after the %s", room, target->name);
}

static void report(Solver *solver, const RoomTrial *trial)
{
    const ObservedGame *game = trial->opening;
    const char *name = game->model->world->rooms[room_in(game)].name;
    RoomSearch *shown = NULL;
    for (const RoomTarget *target = trial->targets; target < trial->targets + trial->target_count;
         target++) {
        report_target(solver, target, name, hooks_of(game)->item_noun);
        shown = best_way(target) ? best_way(target) : shown;
    }
    const int32_t next = next_delivery_in(game, room_in(game));
    const uint8_t due = next < 0 ? NO_VARIETY : game->model->deliveries.list[next].variety;
    if (due != NO_VARIETY && !game->hand.of[due])
        add_finding(solver, false, "room %s: the %s, which is tried only with --carry %s", name,
                    hooks_of(game)->receiver_noun, item_name(game->model, due));
    if (shown)
        perform(shown, &(ObservedGame){0}, &solver->best);
}

bool try_one_room(Solver *solver, const ObservedGame *opening)
{
    RoomTrial *trial = claim(1, sizeof *trial);
    trial->opening = opening;
    trial->dice = solver->request->start.seed;
    list_targets(trial);
    size_t open = allot_budgets(trial, 0);
    for (uint32_t round = 1; round <= ROUNDS && open && keep_going(solver, 0); round++) {
        set_progress(solver, "round %u of %d: %zu to reach", round, ROUNDS, open);
        search_again(solver, trial->searches, COUNT(trial->searches));
        open = allot_budgets(trial, round);
    }
    report(solver, trial);
    for (size_t i = 0; i < COUNT(trial->searches); i++)
        room_search_free(&trial->searches[i]);
    free(trial);
    return !open;
}
