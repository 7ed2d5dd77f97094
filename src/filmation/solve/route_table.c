#include "filmation/solve/route_table.h"

#include <stdlib.h>
#include <string.h>

#include "solve/memory.h"
#include "solve/queue.h"

/* To leave an item behind is a last resort, and so is to count on how things lie. */
enum { SPENDING_PRICE = 600, FAILURES_BEFORE_RESORT = 2, MOST_FAILURES_AFTER_SHIFT = 3 };

/* Of an item that he has not had in his hand yet, and of a delivery with the wrong one ready. */
enum { GATHERING_PRICE = 150, UNREADY_PRICE = 400 };

RouteTable *route_table_new(const ObservedGame *game)
{
    RouteTable *routes = claim(1, sizeof *routes);
    routes->game = game;
    find_places(game, routes->places);
    for (uint32_t room = 0; room < game->model->world->room_count; room++) {
        for (Facing door = WEST; door < FACINGS; door++) {
            const int32_t beyond = game->model->beyond[room][door];
            if (beyond >= 0)
                routes->can_enter[beyond][turned(door, 2)] = true;
        }
    }
    return routes;
}

void route_table_forget_prices(RouteTable *routes)
{
    routes->errand_count = routes->rooms_priced = 0;
    for (size_t from = 0; from < MAX_ENTRANCES; from++) {
        for (size_t items = 0; items < HAND_SIZES; items++) {
            free(routes->ways[from][items]);
            routes->ways[from][items] = NULL;
        }
    }
}

void route_table_free(RouteTable *routes)
{
    if (!routes)
        return;
    route_table_forget_prices(routes);
    free(routes->errands);
    free(routes);
}

typedef struct {
    RouteTable *routes;
    const TaskCosts *costs;
    bool hopeful;
    bool may_spend;
    uint32_t surcharge;
} Pricing;

static bool leads_on(const Pricing *pricing, const Task *task)
{
    return pricing->costs->model->beyond[task->room][task->to] >= 0;
}

static bool resists(const Pricing *pricing, const Task *task, uint32_t items)
{
    const TaskEstimate estimate = costs_estimate_with(pricing->costs, task, items);
    return !estimate.turns && estimate.failures >= FAILURES_BEFORE_RESORT;
}

/* A player's hand may hold what is of no use, and if it is full, this room may have no space. */
static bool may_free_hand(const Pricing *pricing, const Task *task, uint32_t items)
{
    const ObservedGame *game = pricing->routes->game;
    return task->from == FROM_HERE ||
           (items == CARRY_SLOTS && game->held == CARRY_SLOTS &&
            game->model->beyond[task->room][task->from] == room_in(game));
}

static uint32_t price_of(const Pricing *pricing, const PricedTask *errand, uint32_t from,
                         uint32_t items)
{
    Task task = errand->task;
    task.from = (uint8_t)from;
    if (from != FROM_HERE && !pricing->routes->can_enter[task.room][from])
        return PRICELESS;
    Task plain = task;
    plain.spent = NO_VARIETY;
    const bool spends = task.spent != NO_VARIETY && task.deed != DEED_SHIFT;
    if (spends && !may_free_hand(pricing, &task, items) && !resists(pricing, &plain, items))
        return PRICELESS;
    memset(plain.lying, 0, sizeof plain.lying);
    if (task.lying[0].kind && (task.deed == DEED_PASS || task.deed == DEED_DELIVER) &&
        !resists(pricing, &plain, items))
        return PRICELESS;
    const TaskEstimate estimate = costs_estimate_with(pricing->costs, &task, items);
    const bool worth_trying =
        (pricing->hopeful || from == FROM_HERE) &&
        !((errand->needs || errand->makes) && estimate.failures >= MOST_FAILURES_AFTER_SHIFT);
    if (estimate.price == PRICELESS || !(estimate.turns || worth_trying))
        return PRICELESS;
    return estimate.price + pricing->surcharge + (task.spent != NO_VARIETY ? SPENDING_PRICE : 0);
}

static void add_errand(const Pricing *pricing, PricedTask errand)
{
    RouteTable *routes = pricing->routes;
    const Task *task = &errand.task;
    const uint32_t needed = (uint32_t)task->count + (task->spent != NO_VARIETY);
    bool possible = false;
    for (uint32_t from = 0; from < ENTRANCES; from++) {
        const bool enters =
            errand.makes ? from == task->from : (from == FROM_HERE) == (task->from == FROM_HERE);
        for (uint32_t items = 0; items < HAND_SIZES; items++) {
            const bool fits =
                enters && items >= needed && (task->deed != DEED_TAKE || items < CARRY_SLOTS);
            errand.prices[from][items] = fits ? price_of(pricing, &errand, from, items) : PRICELESS;
            possible |= errand.prices[from][items] != PRICELESS;
        }
    }
    if (possible)
        APPEND(routes->errands, routes->errand_count, routes->errand_capacity, errand);
}

static void add_errands(const Pricing *pricing, PricedTask errand)
{
    Task *task = &errand.task;
    const bool is_crossing =
        task->deed == DEED_PASS && task->from != FROM_HERE && !task->lying[0].kind;
    task->spent = NO_VARIETY;
    task->to = TO_NOWHERE;
    if (task->deed == DEED_DELIVER)
        add_errand(pricing, errand);
    for (task->to = WEST; task->to < FACINGS; task->to++) {
        if (!leads_on(pricing, task))
            continue;
        task->spent = NO_VARIETY;
        if (!is_crossing)
            add_errand(pricing, errand);
        task->spent = 0;
        if (pricing->may_spend)
            add_errand(pricing, errand);
    }
}

static void price_crossings(const Pricing *pricing, uint8_t room)
{
    RouteTable *routes = pricing->routes;
    PricedTask crossing = {.task = {.room = room, .spent = NO_VARIETY}};
    Task *task = &crossing.task;
    for (uint32_t from = 0; from < ENTRANCES; from++)
        for (task->to = WEST; task->to < FACINGS; task->to++)
            for (uint32_t items = 0; items < HAND_SIZES; items++)
                routes->crossings[entrance(room, from)][task->to][items] =
                    from != FROM_HERE && leads_on(pricing, task)
                        ? price_of(pricing, &crossing, from, items)
                        : PRICELESS;
}

/* Deliveries that follow each other in one room can be made in one visit. */
static void add_deliveries(const Pricing *pricing, PricedTask errand)
{
    const ObservedGame *game = pricing->routes->game;
    const Deliveries *deliveries = &game->model->deliveries;
    const uint32_t most = game->model->in_order ? CARRY_SLOTS : 1;
    Task *task = &errand.task;
    task->deed = DEED_DELIVER;
    for (uint32_t first = 0; first < deliveries->count; first++) {
        task->target = (uint8_t)first;
        task->count = 0;
        errand.variety = deliveries->list[first].variety;
        while (task->count < most && first + task->count < deliveries->count &&
               deliveries->list[first + task->count].room == task->room &&
               !is_delivered(game, first)) {
            task->count++;
            Pricing priced = *pricing;
            priced.surcharge +=
                task->from == FROM_HERE && !is_hand_ready(game, task) ? UNREADY_PRICE : 0;
            add_errands(&priced, errand);
        }
    }
}

/* `beside` is the other loose thing, if it is still there. */
static void add_taking(const Pricing *pricing, PricedTask errand, uint8_t place, Place item,
                       Place beside)
{
    errand.variety = variety_of(pricing->costs->model, item.kind);
    errand.task.deed = DEED_TAKE;
    errand.task.target = (uint8_t)(place - 1);
    errand.task.lying[0] = item;
    errand.task.lying[1] = beside;
    if (place && errand.variety != NO_VARIETY)
        add_errands(pricing, errand);
}

/* The errands that depend on how a room's things lie. */
static void add_errands_among(const Pricing *pricing, PricedTask errand, const LooseThings *things)
{
    for (size_t i = 0; i < LOOSE_SLOTS; i++) {
        errand.absent = things->places[!i];
        if (errand.absent)
            add_taking(pricing, errand, things->places[i], things->lying[i], (Place){0});
    }
    errand.absent = 0;
    memcpy(errand.present, things->places, sizeof errand.present);
    for (size_t i = 0; i < LOOSE_SLOTS; i++)
        add_taking(pricing, errand, things->places[i], things->lying[i], things->lying[!i]);
    memcpy(errand.task.lying, things->lying, sizeof things->lying);
    if (things->lying[0].kind) {
        add_errands(pricing, errand);
        add_deliveries(pricing, errand);
    }
}

/* Returns those of the room. Only one of them is made. */
static ShiftSet add_shifts(const Pricing *pricing, PricedTask errand, const LooseThings *things)
{
    const Shifts *shifts = &pricing->routes->shifts;
    ShiftSet all = 0;
    for (uint32_t i = 0; i < shifts->count; i++)
        all |= (ShiftSet)(shifts->list[i].task.room == errand.task.room) << i;
    for (ShiftSet rest = all; rest; rest &= rest - 1) {
        const Shift *shift = &shifts->list[first_in(rest)];
        errand.needs = (ShiftSet)only(first_in(rest));
        add_errands_among(pricing, errand, &shift->after);
        PricedTask making = {
            .task = shift->task, .variety = NO_VARIETY, .bars = all, .makes = errand.needs};
        memcpy(making.present, things->places, sizeof making.present);
        for (making.task.to = WEST; making.task.to < FACINGS; making.task.to++)
            if (leads_on(pricing, &making.task))
                add_errand(pricing, making);
    }
    return all;
}

static void add_errands_from_here(Pricing pricing, uint8_t gathers)
{
    const ObservedGame *game = pricing.routes->game;
    PricedTask errand = {.task = {.room = room_in(game), .from = FROM_HERE, .gathers = gathers},
                         .variety = NO_VARIETY};
    Place lying[LOOSE_SLOTS] = {0};
    for (uint32_t i = 0; i < LOOSE_SLOTS; i++) {
        const uint8_t place = place_in_slot(game, i);
        if (!(gathers >> i & 1)) {
            lying[i] = place ? pricing.routes->places[place - 1] : (Place){0};
            continue;
        }
        if (!place || !has_use(game, loose_thing(game, i), USE_ITEM))
            return;
        errand.gathered[i] = place;
        pricing.surcharge += is_untouched(game, i) ? GATHERING_PRICE : 0;
    }
    if (game->held + size_of_set(gathers) > CARRY_SLOTS)
        return;
    add_deliveries(&pricing, errand);
    for (uint32_t i = 0; i < LOOSE_SLOTS; i++)
        if (is_untouched(game, i))
            add_taking(&pricing, errand, place_in_slot(game, i), lying[i], lying[!i]);
    if (!pricing.surcharge)
        add_errands(&pricing, errand);
}

bool route_table_price_room(RouteTable *routes, const TaskCosts *costs, bool hopeful)
{
    const uint8_t room = (uint8_t)routes->rooms_priced++;
    const Pricing pricing = {routes, costs, hopeful, !must_stay_clear(routes->game, room), 0};
    const LooseThings things = loose_things_in(routes->places, room);
    PricedTask errand = {.task.room = room, .variety = NO_VARIETY};
    routes->sorting_price = costs_sorting_price(costs);
    price_crossings(&pricing, room);
    add_errands(&pricing, errand);
    add_deliveries(&pricing, errand);
    errand.bars = add_shifts(&pricing, errand, &things);
    add_errands_among(&pricing, errand, &things);
    for (uint8_t gathers = 0; room == room_in(routes->game) && gathers < 1 << LOOSE_SLOTS;
         gathers++)
        add_errands_from_here(pricing, gathers);
    return routes->rooms_priced < costs->model->world->room_count;
}

static RouteStep *find_ways(const RouteTable *routes, Entrance from, uint32_t items)
{
    const size_t count = (size_t)routes->game->model->world->room_count * ENTRANCES;
    RouteStep *ways = claim(count, sizeof *ways);
    for (size_t i = 0; i < count; i++)
        ways[i].price = i == from ? 0 : PRICELESS;
    Queue queue = {0};
    queue_push(&queue, 0, from);
    while (queue.count) {
        const Entrance here = (Entrance)queue_pop(&queue);
        for (Facing door = WEST; door < FACINGS; door++) {
            const uint32_t price = ways[here].price + routes->crossings[here][door][items];
            if (price >= PRICELESS)
                continue;
            const Entrance next = entrance_beyond(routes, here / ENTRANCES, door);
            if (price < ways[next].price) {
                ways[next] = (RouteStep){price, here};
                queue_push(&queue, price, next);
            }
        }
    }
    queue_free(&queue);
    return ways;
}

const RouteStep *routes_from(RouteTable *routes, Entrance from, uint32_t items)
{
    if (!routes->ways[from][items])
        routes->ways[from][items] = find_ways(routes, from, items);
    return routes->ways[from][items];
}
