/* A beam search over errands. */
#include "filmation/solve/plan.h"

#include <stdlib.h>
#include <string.h>

#include "solve/memory.h"
#include "solve/queue.h"

enum {
    BEAM_WIDTH = 192,
    USUAL_JOURNEY = 200 /* turns from one errand to the next */,
    NODES_AT_ONCE = 4,
    MOST_SWITCHINGS = 64 /* visits that change a circuit, which could otherwise go on and on */
};

/* One more errand after a node. */
typedef struct {
    uint32_t node, errand;
    uint32_t price; /* of the whole game so far */
    int32_t credit; /* the same */
    uint8_t from, spent;
} PlanEdge;

typedef struct {
    PlanEdge edge;
    Entrance at;
    Hand hand;
    uint32_t deliveries;
    uint8_t wanted[MAX_VARIETIES]; /* by the deliveries that are left */
    uint8_t taken[MAX_PLACES / 8], delivered[MAX_DELIVERIES / 8];
    ShiftSet shifts;
    uint64_t done; /* a key for those three */
    PlannedCircuits circuits;
    uint32_t switchings;
} PlanNode;

struct BeamSearch {
    RouteTable *routes;
    const WorldModel *model;
    uint32_t to_win;
    /*
     * Nodes are ranked by their price less a credit for each errand done, which is about what
     * that errand must cost any plan. Without it they would all put off the dear ones.
     */
    uint32_t delivery_credits[MAX_DELIVERIES], item_credits[MAX_PLACES];
    PlanNode *nodes;
    size_t node_count, node_capacity;
    PlanEdge *edges;
    size_t edge_count, edge_capacity;
    Queue ranking;
    Visited prices; /* the least, plus 1, at which each situation has been a node */
    size_t best, next;
};

static uint32_t least_price(const PricedTask *errand)
{
    uint32_t least = PRICELESS;
    for (size_t from = 0; from < ENTRANCES; from++)
        for (size_t items = 0; items < HAND_SIZES; items++)
            least = errand->prices[from][items] < least ? errand->prices[from][items] : least;
    return least;
}

/* Only `needed` of the members are, so none earns more than the dearest of the cheapest so many. */
static void cap_credits(uint32_t *credits, const bool *members, size_t count, uint32_t needed)
{
    Queue cheapest = {0};
    for (size_t i = 0; i < count; i++)
        if (members[i] && credits[i] < PRICELESS)
            queue_push(&cheapest, credits[i], credits[i]);
    uint32_t cap = 0;
    for (; needed && cheapest.count; needed--)
        cap = queue_pop(&cheapest);
    for (size_t i = 0; i < count; i++)
        if (members[i])
            credits[i] = (credits[i] < cap ? credits[i] : cap) + USUAL_JOURNEY;
    queue_free(&cheapest);
}

static bool is_taking_back(const Task *task)
{
    return task->deed == DEED_TAKE && task->target >= LEFT_ON_PLATE;
}

static void set_credits(BeamSearch *beam, const PlanNode *first)
{
    const RouteTable *routes = beam->routes;
    bool deliveries[MAX_DELIVERIES] = {0};
    bool items[MAX_VARIETIES][MAX_PLACES] = {0};
    for (size_t i = 0; i < routes->errand_count; i++) {
        const PricedTask *errand = &routes->errands[i];
        const Task *task = &errand->task;
        if (errand->variety == NO_VARIETY || task->to == TO_NOWHERE || task->count > 1 ||
            task->from == FROM_HERE || is_taking_back(task))
            continue;
        const bool delivers = task->deed == DEED_DELIVER;
        bool *known = delivers ? &deliveries[task->target] : &items[errand->variety][task->target];
        uint32_t *credit =
            delivers ? &beam->delivery_credits[task->target] : &beam->item_credits[task->target];
        if (!*known || least_price(errand) < *credit)
            *credit = least_price(errand);
        *known = true;
    }
    cap_credits(beam->delivery_credits, deliveries, MAX_DELIVERIES,
                beam->to_win - first->deliveries);
    for (size_t variety = 0; variety < MAX_VARIETIES; variety++)
        cap_credits(beam->item_credits, items[variety], MAX_PLACES, first->wanted[variety]);
}

/* The items that so many deliveries take, from `first` on. */
static Hand items_for(const WorldModel *model, uint32_t first, uint32_t count)
{
    Hand hand = {0};
    for (uint32_t i = first; i < first + count && i < model->deliveries.count; i++)
        hand.of[model->deliveries.list[i].variety]++;
    return hand;
}

static bool is_room_clear(const BeamSearch *beam, const PlanNode *node, uint8_t room)
{
    const Place *places = beam->routes->places;
    for (uint32_t i = 0; i < beam->model->world->spot_count; i++)
        if (places[i].room == room && (beam->model->uses[places[i].kind] & USE_ITEM) &&
            !has_bit(node->taken, i))
            return false;
    return true;
}

static bool can_deliver(const BeamSearch *beam, const PlanNode *node, const Task *task)
{
    const bool in_turn = beam->model->in_order ? task->target == node->deliveries
                                               : !has_bit(node->delivered, task->target);
    if (!in_turn || (task->to == TO_NOWHERE) != (node->deliveries + task->count == beam->to_win))
        return false;
    const Hand needed = items_for(beam->model, task->target, task->count);
    for (size_t variety = 0; variety < MAX_VARIETIES; variety++)
        if (node->hand.of[variety] < needed.of[variety])
            return false;
    return !must_stay_clear(beam->routes->game, task->room) ||
           is_room_clear(beam, node, task->room);
}

static bool can_take(const PlanNode *node, const PricedTask *errand)
{
    const Task *task = &errand->task;
    return is_taking_back(task)
               ? node->circuits.left[task->target - LEFT_ON_PLATE] == errand->variety + 1
               : !has_bit(node->taken, task->target);
}

/* Whether the errand is for the circuits as they are, and can leave them as it means to. */
static bool suits_circuits(const BeamSearch *beam, const PlanNode *node, const Task *task)
{
    if (!beam->model->circuits[task->room].all)
        return true;
    if (task->from != FROM_HERE &&
        task->on_entry != entry_setting(beam->model, task->room, &node->circuits))
        return false;
    PlannedCircuits after = node->circuits;
    if (task->deed == DEED_TAKE)
        lift_item(beam->model, &after, task->lying[0]);
    return follow_task(beam->model, &after, task) &&
           (node->switchings < MOST_SWITCHINGS || after.on == node->circuits.on);
}

static bool is_open(const BeamSearch *beam, const PlanNode *node, const PricedTask *errand)
{
    const Task *task = &errand->task;
    if ((errand->needs & ~node->shifts) || (errand->bars & node->shifts) ||
        !suits_circuits(beam, node, task))
        return false;
    if (task->deed == DEED_DELIVER
            ? !node->hand.of[errand->variety] || !can_deliver(beam, node, task)
            : task->deed == DEED_TAKE && !can_take(node, errand))
        return false;
    for (size_t i = 0; i < LOOSE_SLOTS; i++)
        if (errand->present[i] && has_bit(node->taken, errand->present[i] - 1U))
            return false;
    return !errand->absent || has_bit(node->taken, errand->absent - 1U);
}

/* Where deliveries are made in order, an item that is wanted much later only fills a hand. */
static bool is_wanted(const BeamSearch *beam, const PlanNode *node, uint8_t variety)
{
    const uint8_t wanted = beam->model->in_order
                               ? items_for(beam->model, node->deliveries, CARRY_SLOTS).of[variety]
                               : node->wanted[variety];
    return node->hand.of[variety] < wanted;
}

/* Whether the errand takes an item that is wanted before one that is already in the hand. */
static bool unsorts_hand(const BeamSearch *beam, const PlanNode *node, const PricedTask *errand)
{
    if (errand->task.deed != DEED_TAKE || !beam->model->in_order)
        return false;
    Hand rest = node->hand;
    for (uint32_t i = node->deliveries; i < beam->model->deliveries.count; i++) {
        const uint8_t variety = beam->model->deliveries.list[i].variety;
        if (rest.of[variety])
            rest.of[variety]--;
        else if (variety == errand->variety)
            return items_in(rest);
    }
    return false;
}

static uint32_t credit_for_item(const BeamSearch *beam, const PlanNode *node, uint32_t place)
{
    const Place item = beam->routes->places[place];
    return is_wanted(beam, node, variety_of(beam->model, item.kind)) ||
                   must_stay_clear(beam->routes->game, item.room)
               ? beam->item_credits[place]
               : 0;
}

static void take_item(const BeamSearch *beam, PlanNode *node, uint32_t place)
{
    node->hand.of[variety_of(beam->model, beam->routes->places[place].kind)]++;
    put_bit(node->taken, place, true);
    lift_item(beam->model, &node->circuits, beam->routes->places[place]);
    node->done ^= key_with(DEED_TAKE, place);
}

/* The node as it is once the errand's items are gathered. */
static PlanNode with_gathered(const BeamSearch *beam, PlanNode node, const PricedTask *errand)
{
    for (size_t i = 0; i < LOOSE_SLOTS; i++) {
        if (errand->gathered[i]) {
            node.edge.credit += (int32_t)credit_for_item(beam, &node, errand->gathered[i] - 1U);
            take_item(beam, &node, errand->gathered[i] - 1U);
        }
    }
    return node;
}

static int32_t credit_for(const BeamSearch *beam, const PlanNode *node, const PricedTask *errand)
{
    const Task *task = &errand->task;
    uint32_t credit = 0;
    for (uint32_t i = 0; i < task->count; i++)
        credit += beam->delivery_credits[task->target + i];
    if (task->deed == DEED_TAKE && !is_taking_back(task))
        credit = credit_for_item(beam, node, task->target);
    return (int32_t)credit;
}

/* What is to be delivered may not be left behind, nor the like of what is taken. */
static bool can_spend(const BeamSearch *beam, const PlanNode *node, const PricedTask *errand,
                      uint8_t variety)
{
    const Task *task = &errand->task;
    return node->hand.of[variety] && variety != errand->variety &&
           !items_for(beam->model, task->target, task->count).of[variety];
}

static void add_edge(BeamSearch *beam, PlanEdge edge)
{
    queue_push(&beam->ranking, (uint32_t)((int32_t)edge.price - edge.credit + PRICELESS),
               (uint32_t)beam->edge_count);
    APPEND(beam->edges, beam->edge_count, beam->edge_capacity, edge);
}

static void add_edges_for(BeamSearch *beam, const PlanNode *node, const RouteStep *ways,
                          PlanEdge edge)
{
    const PricedTask *errand = &beam->routes->errands[edge.errand];
    if (!is_open(beam, node, errand))
        return;
    const uint32_t held = items_in(node->hand);
    const bool attracted = errand->task.count && beam->model->hooks->receiver_attracts;
    const uint32_t items = attracted ? held + 1 - node->hand.of[errand->variety] : held;
    const bool from_here = errand->task.from == FROM_HERE;
    const uint32_t end = from_here ? ENTRANCES : beam->model->exit_counts[errand->task.room];
    for (uint32_t from = from_here ? FROM_HERE : 0; from < end; from++) {
        const uint32_t price = node->edge.price + ways[entrance(errand->task.room, from)].price +
                               errand->prices[from][items];
        if (price < edge.price) {
            edge.price = price;
            edge.from = (uint8_t)from;
        }
    }
    if (edge.price == PRICELESS)
        return;
    edge.credit = node->edge.credit + credit_for(beam, node, errand);
    if (unsorts_hand(beam, node, errand))
        edge.price += beam->routes->sorting_price;
    if (errand->task.spent == NO_VARIETY)
        add_edge(beam, edge);
    else
        for (edge.spent = 0; edge.spent < MAX_VARIETIES; edge.spent++)
            if (can_spend(beam, node, errand, edge.spent))
                add_edge(beam, edge);
}

/* The first node has the errands from here, and the rest have the others. */
static void add_edges(BeamSearch *beam, uint32_t number)
{
    const PlanNode *node = &beam->nodes[number];
    const RouteStep *ways =
        routes_from(beam->routes, node->at, items_in(node->hand), &node->circuits);
    for (uint32_t i = 0; i < beam->routes->errand_count; i++) {
        const PricedTask *errand = &beam->routes->errands[i];
        const PlanEdge edge = {
            .node = number, .errand = i, .price = PRICELESS, .spent = NO_VARIETY};
        if (errand->task.from != FROM_HERE && number) {
            add_edges_for(beam, node, ways, edge);
        } else if (errand->task.from == FROM_HERE && !number) {
            const PlanNode laden = with_gathered(beam, *node, errand);
            add_edges_for(beam, &laden, ways, edge);
        }
    }
}

static PlanNode node_after(const BeamSearch *beam, PlanEdge edge)
{
    const PricedTask *errand = &beam->routes->errands[edge.errand];
    const Task *task = &errand->task;
    PlanNode node = with_gathered(beam, beam->nodes[edge.node], errand);
    node.edge = edge;
    node.at = task->to < EXITS ? entrance_beyond(beam->routes, task->room, task->to)
                               : entrance(task->room, edge.from);
    if (edge.spent != NO_VARIETY)
        node.hand.of[edge.spent]--;
    if (is_taking_back(task)) {
        node.hand.of[errand->variety]++;
        lift_item(beam->model, &node.circuits, task->lying[0]);
    } else if (task->deed == DEED_TAKE) {
        take_item(beam, &node, task->target);
    }
    Task done = *task;
    done.spent = edge.spent;
    follow_task(beam->model, &node.circuits, &done);
    node.switchings += node.circuits.on != beam->nodes[edge.node].circuits.on;
    node.shifts |= errand->makes;
    node.done ^= errand->makes ? key_with(DEED_SHIFT, errand->makes) : 0;
    for (uint32_t i = task->target; i < task->target + task->count; i++) {
        const uint8_t variety = beam->model->deliveries.list[i].variety;
        node.hand.of[variety]--;
        node.wanted[variety]--;
        node.deliveries++;
        put_bit(node.delivered, i, true);
        node.done ^= key_with(DEED_DELIVER, i);
    }
    return node;
}

/* Keeps the best edges as nodes, with a share of the beam for each size of hand. */
static void narrow(BeamSearch *beam)
{
    uint32_t kept[HAND_SIZES] = {0};
    for (uint32_t i = 0; i < 8 * BEAM_WIDTH && beam->ranking.count; i++) {
        const PlanNode node = node_after(beam, beam->edges[queue_pop(&beam->ranking)]);
        const PlanNode *best = &beam->nodes[beam->best];
        uint64_t key = node.at;
        for (size_t variety = 0; variety < MAX_VARIETIES; variety++)
            key = key * HAND_SIZES + node.hand.of[variety];
        key = key_with_circuits(key, &node.circuits);
        if ((best->deliveries == beam->to_win && node.edge.price >= best->edge.price) ||
            kept[items_in(node.hand)] == BEAM_WIDTH / 2)
            continue;
        uint32_t *least = visited_at(&beam->prices, key_with(node.done, key));
        if (*least && *least <= node.edge.price + 1)
            continue;
        *least = node.edge.price + 1;
        if (node.deliveries > best->deliveries ||
            (node.deliveries == best->deliveries && node.edge.price < best->edge.price))
            beam->best = beam->node_count;
        kept[items_in(node.hand)]++;
        APPEND(beam->nodes, beam->node_count, beam->node_capacity, node);
    }
    beam->ranking.count = beam->edge_count = 0;
}

static void add_crossings(TaskPlan *plan, const BeamSearch *beam, const PlanNode *from, Entrance to)
{
    if (to == from->at)
        return;
    const RouteStep step =
        routes_from(beam->routes, from->at, items_in(from->hand), &from->circuits)[to];
    Task task = {.room = (uint8_t)(step.before / ENTRANCES),
                 .from = (uint8_t)(step.before % ENTRANCES),
                 .to = step.exit,
                 .spent = NO_VARIETY,
                 .hand = from->hand};
    task.on_entry = entry_setting(beam->model, task.room, &from->circuits);
    task.on_exit = unchanged_setting(beam->model, &task);
    add_crossings(plan, beam, from, step.before);
    APPEND(plan->tasks, plan->count, plan->capacity, task);
}

static void add_tasks(TaskPlan *plan, const BeamSearch *beam, size_t number)
{
    if (!number)
        return;
    const PlanEdge *edge = &beam->nodes[number].edge;
    const PlanNode *before = &beam->nodes[edge->node];
    Task task = beam->routes->errands[edge->errand].task;
    task.from = edge->from;
    task.spent = edge->spent;
    task.hand = with_gathered(beam, *before, &beam->routes->errands[edge->errand]).hand;
    add_tasks(plan, beam, edge->node);
    add_crossings(plan, beam, before, entrance(task.room, task.from));
    APPEND(plan->tasks, plan->count, plan->capacity, task);
}

static PlanNode first_node(const RouteTable *routes)
{
    const ObservedGame *game = routes->game;
    PlanNode node = {.at = entrance(room_in(game), FROM_HERE),
                     .hand = game->hand,
                     .deliveries = game->delivered,
                     .circuits = routes->circuits};
    for (uint32_t i = 0; i < game->model->deliveries.count; i++) {
        put_bit(node.delivered, i, is_delivered(game, i));
        if (!is_delivered(game, i))
            node.wanted[game->model->deliveries.list[i].variety]++;
    }
    return node;
}

BeamSearch *beam_new(RouteTable *routes)
{
    BeamSearch *beam = claim(1, sizeof *beam);
    beam->routes = routes;
    beam->model = routes->game->model;
    beam->to_win = beam->model->deliveries.to_win;
    const PlanNode first = first_node(routes);
    set_credits(beam, &first);
    APPEND(beam->nodes, beam->node_count, beam->node_capacity, first);
    return beam;
}

void beam_free(BeamSearch *beam)
{
    if (!beam)
        return;
    free(beam->nodes);
    free(beam->edges);
    queue_free(&beam->ranking);
    visited_free(&beam->prices);
    free(beam);
}

bool beam_further(BeamSearch *beam)
{
    if (beam->next == beam->node_count) {
        narrow(beam);
        return beam->next < beam->node_count;
    }
    for (int i = 0; i < NODES_AT_ONCE && beam->next < beam->node_count; i++, beam->next++)
        if (beam->nodes[beam->next].deliveries < beam->to_win)
            add_edges(beam, (uint32_t)beam->next);
    return true;
}

TaskPlan beam_plan(const BeamSearch *beam)
{
    TaskPlan plan = {.deliveries = beam->nodes[beam->best].deliveries};
    add_tasks(&plan, beam, beam->best);
    return plan;
}
