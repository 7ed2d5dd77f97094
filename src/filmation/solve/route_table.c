#include "filmation/solve/route_table.h"

#include <stdlib.h>
#include <string.h>

#include "solve/memory.h"
#include "solve/queue.h"

/* To leave an item behind is a last resort, and so is to count on how things lie. */
enum {
    SPENDING_PRICE = 600,
    WEIGHING_PRICE = 100,
    FAILURES_BEFORE_RESORT = 2,
    MOST_FAILURES_AFTER_SHIFT = 3
};

/* Of an item that he has not had in his hand yet, and of a delivery with the wrong one ready. */
enum { GATHERING_PRICE = 150, UNREADY_PRICE = 400 };

enum { MOST_CONTROLS_A_VISIT = 3, MOST_WAYS_KEPT = 1024 };

RouteTable *route_table_new(const ObservedGame *game)
{
    RouteTable *routes = claim(1, sizeof *routes);
    routes->game = game;
    find_places(game, routes->places);
    routes->circuits = circuits_now(game, routes->places);
    for (uint32_t room = 0; room < game->model->world->room_count; room++) {
        for (uint32_t door = 0; door < EXITS; door++) {
            const int32_t beyond = game->model->beyond[room][door];
            if (beyond >= 0)
                routes->can_enter[beyond][game->model->arrivals[room][door]] = true;
        }
    }
    return routes;
}

static void forget_ways(RouteTable *routes)
{
    while (routes->way_count)
        free(routes->ways[--routes->way_count].steps);
    visited_free(&routes->way_numbers);
    routes->way_numbers = (Visited){0};
}

void route_table_forget_prices(RouteTable *routes)
{
    routes->errand_count = routes->rooms_priced = 0;
    forget_ways(routes);
}

void route_table_free(RouteTable *routes)
{
    if (!routes)
        return;
    route_table_forget_prices(routes);
    for (size_t room = 0; room < MAX_GRID_ROOMS; room++)
        free(routes->crossings[room]);
    free(routes->ways);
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

/* It is then part of a route, not an errand. A plate for another room may rise as he comes. */
static bool is_crossing(const WorldModel *model, const Task *task)
{
    return task->deed == DEED_PASS && task->from != FROM_HERE && !task->lying[0].kind &&
           task->on_exit == unchanged_setting(model, task) &&
           !model->circuits[task->room].remote_plates;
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
    const WorldModel *model = pricing->costs->model;
    const RoomCircuits *circuits = &model->circuits[task.room];
    const CircuitSet pressed = circuits_worked(model, &task) & circuits->plates;
    plain.on_exit &=
        (CircuitBits)~bits_of_circuits(model, task.room, pressed & ~circuits->remote_plates);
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
    return estimate.price + pricing->surcharge +
           (task.spent == NO_VARIETY ? 0
            : pressed                ? WEIGHING_PRICE
                                     : SPENDING_PRICE);
}

static void add_errand(const Pricing *pricing, PricedTask errand)
{
    RouteTable *routes = pricing->routes;
    const Task *task = &errand.task;
    const uint32_t needed = (uint32_t)task->count + (task->spent != NO_VARIETY);
    bool possible = false;
    if (!is_setting_possible(pricing->costs->model, task))
        return;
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

static bool has_way_out(const WorldModel *model, uint32_t room)
{
    for (uint32_t exit = 0; exit < EXITS; exit++)
        if (model->beyond[room][exit] >= 0)
            return true;
    return false;
}

/* Where a teleporter leads in and nothing out, he takes an item and stays to deliver it. */
static void add_errands(const Pricing *pricing, PricedTask errand)
{
    Task *task = &errand.task;
    task->spent = NO_VARIETY;
    task->to = TO_NOWHERE;
    if (task->deed == DEED_DELIVER || (task->deed == DEED_TAKE && task->from != FROM_HERE &&
                                       !has_way_out(pricing->costs->model, task->room)))
        add_errand(pricing, errand);
    for (task->to = 0; task->to < EXITS; task->to++) {
        if (!leads_on(pricing, task))
            continue;
        task->spent = NO_VARIETY;
        if (!is_crossing(pricing->costs->model, task))
            add_errand(pricing, errand);
        task->spent = 0;
        if (pricing->may_spend)
            add_errand(pricing, errand);
    }
}

static void price_crossings(const Pricing *pricing, PricedTask crossing)
{
    const WorldModel *model = pricing->costs->model;
    Task *task = &crossing.task;
    const uint8_t exits = model->exit_counts[task->room];
    Crossings *prices = &pricing->routes->crossings[task->room][task->on_entry];
    task->spent = NO_VARIETY;
    task->on_exit = unchanged_setting(model, task);
    for (task->to = 0; task->to < exits; task->to++) {
        const bool open =
            leads_on(pricing, task) && is_crossing(model, task) && is_setting_possible(model, task);
        for (uint32_t from = 0; from < exits; from++)
            for (uint32_t items = 0; items < HAND_SIZES; items++)
                (*prices)[from][task->to][items] =
                    open ? price_of(pricing, &crossing, from, items) : PRICELESS;
    }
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
        if (shift->task.on_entry != errand.task.on_entry ||
            shift->task.on_exit != errand.task.on_exit)
            continue;
        PricedTask making = {
            .task = shift->task, .variety = NO_VARIETY, .bars = all, .makes = errand.needs};
        memcpy(making.present, things->places, sizeof making.present);
        for (making.task.to = WEST; making.task.to < EXITS; making.task.to++)
            if (leads_on(pricing, &making.task))
                add_errand(pricing, making);
    }
    return all;
}

static void add_errands_from_here(Pricing pricing, PricedTask errand, uint8_t gathers)
{
    const ObservedGame *game = pricing.routes->game;
    errand.task.from = FROM_HERE;
    errand.task.gathers = gathers;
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

/* What an earlier task of the plan may have left on a plate, whichever item that is. */
static void add_takings_back(const Pricing *pricing, PricedTask errand)
{
    const WorldModel *model = pricing->costs->model;
    const uint8_t room = errand.task.room;
    const CircuitSet held =
        circuits_of_bits(model, room, errand.task.on_entry) & model->circuits[room].plates;
    for (CircuitSet rest = held; rest; rest &= rest - 1) {
        const Point at = top_of_plate(control_of(model, room, (CircuitSet)1 << first_in(rest)));
        for (uint32_t variety = 0; variety < MAX_VARIETIES; variety++)
            add_taking(pricing, errand, (uint8_t)(LEFT_ON_PLATE + first_in(rest) + 1),
                       (Place){iso_item_of(model->world, variety), room, at}, (Place){0});
    }
}

/* Those with one setting of the circuits on entry, and one on leaving. */
static void add_errands_of_room(const Pricing *pricing, PricedTask errand)
{
    const RouteTable *routes = pricing->routes;
    const uint8_t room = errand.task.room;
    const LooseThings things = loose_things_in(routes->places, room);
    const bool is_here =
        room == room_in(routes->game) &&
        errand.task.on_entry == entry_setting(pricing->costs->model, room, &routes->circuits);
    for (uint8_t gathers = 0; is_here && gathers < 1 << LOOSE_SLOTS; gathers++)
        add_errands_from_here(*pricing, errand, gathers);
    add_errands(pricing, errand);
    add_deliveries(pricing, errand);
    add_takings_back(pricing, errand);
    errand.bars = add_shifts(pricing, errand, &things);
    add_errands_among(pricing, errand, &things);
}

bool route_table_price_room(RouteTable *routes, const TaskCosts *costs, bool hopeful)
{
    const uint8_t room = (uint8_t)routes->rooms_priced++;
    const RoomCircuits *circuits = &costs->model->circuits[room];
    const uint32_t settings = 1U << size_of_set(circuits->all);
    const CircuitBits controls =
        bits_of_circuits(costs->model, room, circuits->switches | circuits->plates);
    const Pricing pricing = {routes, costs, hopeful, !must_stay_clear(routes->game, room), 0};
    PricedTask errand = {.task.room = room, .variety = NO_VARIETY};
    Task *task = &errand.task;
    routes->sorting_price = costs_sorting_price(costs);
    if (!routes->crossings[room])
        routes->crossings[room] = claim(settings, sizeof(Crossings));
    for (task->on_entry = 0; task->on_entry < settings; task->on_entry++) {
        price_crossings(&pricing, errand);
        for (task->on_exit = 0; task->on_exit < settings; task->on_exit++)
            if (!(task->on_exit & ~controls) &&
                size_of_set(circuits_worked(costs->model, task)) <= MOST_CONTROLS_A_VISIT)
                add_errands_of_room(&pricing, errand);
    }
    return routes->rooms_priced < costs->model->world->room_count;
}

static RouteStep *find_ways(const RouteTable *routes, Entrance from, uint32_t items,
                            const PlannedCircuits *circuits)
{
    const WorldModel *model = routes->game->model;
    const size_t count = (size_t)model->world->room_count * ENTRANCES;
    RouteStep *ways = claim(count, sizeof *ways);
    for (size_t i = 0; i < count; i++)
        ways[i].price = i == from ? 0 : PRICELESS;
    Queue queue = {0};
    if (from % ENTRANCES != FROM_HERE)
        queue_push(&queue, 0, from);
    while (queue.count) {
        const Entrance here = (Entrance)queue_pop(&queue);
        const uint32_t room = here / ENTRANCES;
        Crossings *crossings = &routes->crossings[room][entry_setting(model, room, circuits)];
        for (uint8_t exit = 0; exit < model->exit_counts[room]; exit++) {
            const uint32_t price = ways[here].price + (*crossings)[here % ENTRANCES][exit][items];
            if (price >= PRICELESS)
                continue;
            const Entrance next = entrance_beyond(routes, room, exit);
            if (price < ways[next].price) {
                ways[next] = (RouteStep){price, here, exit};
                queue_push(&queue, price, next);
            }
        }
    }
    queue_free(&queue);
    return ways;
}

const RouteStep *routes_from(RouteTable *routes, Entrance from, uint32_t items,
                             const PlannedCircuits *circuits)
{
    if (routes->way_count == MOST_WAYS_KEPT)
        forget_ways(routes);
    const uint64_t key = key_with((uint64_t)circuits->on << 32 | circuits->held,
                                  from * (uint32_t)HAND_SIZES + items);
    uint32_t *number = visited_at(&routes->way_numbers, key);
    if (!*number) {
        APPEND(routes->ways, routes->way_count, routes->way_capacity,
               (RouteTree){find_ways(routes, from, items, circuits)});
        *number = (uint32_t)routes->way_count;
    }
    return routes->ways[*number - 1].steps;
}
