#include "filmation/solve/kept_plans.h"

#include <string.h>

#include "filmation/solve/hero.h"
#include "solve/memory.h"

static void bring_to_front(KeptPlans *kept, size_t number)
{
    const KeptPlan chosen = kept->list[number];
    memmove(kept->list + 1, kept->list, number * sizeof chosen);
    kept->list[0] = chosen;
}

static TaskPlan copy_from(const TaskPlan *plan, size_t first)
{
    const size_t count = plan->count - first;
    Task *tasks = memcpy(claim(count, sizeof *tasks), plan->tasks + first, count * sizeof *tasks);
    return (TaskPlan){tasks, count, count, plan->deliveries};
}

void keep_plan(KeptPlans *kept, const TaskPlan *plan, uint8_t door)
{
    if (kept->count == MAX_KEPT_PLANS)
        free(kept->list[--kept->count].plan.tasks);
    kept->list[kept->count] = (KeptPlan){copy_from(plan, 0), 0};
    kept->list[kept->count].plan.tasks->from = door;
    bring_to_front(kept, kept->count++);
}

void forget_latest_plan(KeptPlans *kept)
{
    free(kept->list->plan.tasks);
    memmove(kept->list, kept->list + 1, --kept->count * sizeof *kept->list);
}

/* The game as tasks would leave it. They may come from a file, so nothing in them is trusted. */
typedef struct {
    const ObservedGame *game;
    Place places[MAX_PLACES];
    Hand hand;
    uint32_t deliveries;
    PlannedCircuits circuits;
    uint8_t served[MAX_DELIVERIES / 8], shifted[MAX_GRID_ROOMS / 8];
} Rehearsal;

static bool take(Rehearsal *r, uint32_t place, uint8_t room)
{
    const uint8_t variety =
        place < MAX_PLACES ? variety_of(r->game->model, r->places[place].kind) : NO_VARIETY;
    if (variety == NO_VARIETY || r->places[place].room != room || items_in(r->hand) == CARRY_SLOTS)
        return false;
    r->places[place].kind = KIND_NONE;
    r->hand.of[variety]++;
    lift_item(r->game->model, &r->circuits, r->places[place]);
    return true;
}

/* It has a place by now if it was left before these tasks began. */
static bool take_back(Rehearsal *r, const Task *task)
{
    const uint32_t circuit = (task->target - (uint32_t)LEFT_ON_PLATE) % MAX_CIRCUITS;
    const uint8_t left = r->circuits.left[circuit];
    if (left && items_in(r->hand) < CARRY_SLOTS) {
        r->hand.of[left - 1]++;
        lift_item(r->game->model, &r->circuits, task->lying[0]);
        return true;
    }
    for (uint32_t place = 0; place < MAX_PLACES; place++)
        if (iso_plates_under(r->game->model->world, task->room, r->places[place].at) >> circuit &
                1 &&
            take(r, place, task->room))
            return true;
    return false;
}

static bool take_target(Rehearsal *r, const Task *task)
{
    if (task->target >= LEFT_ON_PLATE)
        return take_back(r, task);
    return take(r, task->target, task->room) &&
           (has_bit(r->shifted, task->room) || task->from == FROM_HERE ||
            is_same_spot(r->places[task->target].at, task->lying[0].at));
}

static bool part_with(Rehearsal *r, uint8_t variety)
{
    return variety < MAX_VARIETIES && r->hand.of[variety] && (r->hand.of[variety]--, true);
}

static bool deliver(Rehearsal *r, uint32_t number, uint8_t room)
{
    const WorldModel *model = r->game->model;
    const LooseThings things = loose_things_in(r->places, room);
    if (number >= model->deliveries.count || model->deliveries.list[number].room != room ||
        is_delivered(r->game, number) || has_bit(r->served, number) ||
        (model->in_order && number != r->deliveries) ||
        (model->hooks->receiver_needs_room &&
         variety_of(model, things.lying[0].kind) != NO_VARIETY))
        return false;
    put_bit(r->served, number, true);
    r->deliveries++;
    return part_with(r, model->deliveries.list[number].variety);
}

static bool rehearse(Rehearsal *r, const Task *task)
{
    if (memcmp(&r->hand, &task->hand, sizeof r->hand) != 0 || task->deed > DEED_SHIFT ||
        task->reach || (task->deed == DEED_DELIVER) != (task->count != 0))
        return false;
    if (task->deed == DEED_SHIFT)
        put_bit(r->shifted, task->room, true);
    if (task->deed == DEED_TAKE && !take_target(r, task))
        return false;
    for (uint32_t i = 0; i < task->count; i++)
        if (!deliver(r, task->target + i, task->room))
            return false;
    return (task->spent == NO_VARIETY || part_with(r, task->spent)) &&
           is_setting_possible(r->game->model, task) &&
           follow_task(r->game->model, &r->circuits, task);
}

static bool leads_to(const WorldModel *model, const Task *task, const Task *next)
{
    return task->to < EXITS && model->beyond[task->room][task->to] == next->room &&
           next->from == model->arrivals[task->room][task->to] && !next->gathers;
}

/* Gives `first` its hand, and the setting that it finds. */
static bool still_wins(const RouteTable *routes, const TaskCosts *costs, Task *first,
                       const Task *rest, size_t count)
{
    const ObservedGame *game = routes->game;
    Rehearsal r = {.game = game,
                   .hand = game->hand,
                   .deliveries = game->delivered,
                   .circuits = routes->circuits};
    memcpy(r.places, routes->places, sizeof r.places);
    bool can_begin = first->deed != DEED_TAKE;
    for (uint32_t i = 0; i < LOOSE_SLOTS; i++) {
        if ((first->gathers >> i & 1) && !take(&r, place_in_slot(game, i) - 1U, first->room))
            return false;
        can_begin |= is_untouched(game, i) && place_in_slot(game, i) == first->target + 1;
    }
    first->hand = r.hand;
    first->on_entry = entry_setting(game->model, first->room, &routes->circuits);
    if (!can_begin || !rehearse(&r, first))
        return false;
    const Task *last = first;
    for (const Task *task = rest; task < rest + count; last = task++)
        if (!leads_to(game->model, last, task) ||
            task->on_entry != entry_setting(game->model, task->room, &r.circuits) ||
            !rehearse(&r, task) || !costs_estimate(costs, task).turns)
            return false;
    return last->to == TO_NOWHERE && r.deliveries == game->model->deliveries.to_win;
}

/* He may have done some of the task already, and have put items down on the way. */
static bool resume_at(const TaskPlan *plan, size_t at, const RouteTable *routes,
                      const TaskCosts *costs, TaskPlan *rest)
{
    const Task *task = &plan->tasks[at];
    const uint32_t deeds =
        task->deed == DEED_DELIVER ? (uint32_t)smaller(task->count, CARRY_SLOTS) : 1;
    for (uint32_t way = 0; way < (deeds + 1) * 2 << LOOSE_SLOTS; way++) {
        const uint8_t done = (uint8_t)(way / 2 >> LOOSE_SLOTS);
        Task first = done < deeds ? *task
                                  : (Task){.room = task->room,
                                           .to = task->to,
                                           .spent = task->spent,
                                           .on_exit = task->on_exit};
        first.from = FROM_HERE;
        first.gathers = (uint8_t)(way % (1 << LOOSE_SLOTS));
        if (way >> LOOSE_SLOTS & 1)
            first.spent = NO_VARIETY;
        if (first.deed == DEED_DELIVER) {
            first.target += done;
            first.count -= done;
        }
        if (still_wins(routes, costs, &first, task + 1, plan->count - at - 1)) {
            *rest = copy_from(plan, at);
            rest->tasks[0] = first;
            rest->deliveries = costs->model->deliveries.to_win;
            return true;
        }
    }
    return false;
}

bool recall_plan(KeptPlans *kept, const RouteTable *routes, const TaskCosts *costs, TaskPlan *rest)
{
    for (size_t number = 0; number < kept->count; number++) {
        KeptPlan *one = &kept->list[number];
        for (size_t i = 0; i < one->plan.count; i++) {
            const size_t at = (one->cursor + i) % one->plan.count;
            const Task *task = &one->plan.tasks[at];
            if (task->room == room_in(routes->game) && task->from == costs->door &&
                resume_at(&one->plan, at, routes, costs, rest)) {
                one->cursor = at;
                bring_to_front(kept, number);
                return true;
            }
        }
    }
    return false;
}
