/*
 * A cheapest-first search over errands. There are far too many situations to visit, so of those
 * that look alike only the cheapest is kept. Each style tells more of them apart than the last.
 *
 * A player may ask for a new plan in every room, and remembers none. So what draws a search on is
 * only ever read from the State, and never from an earlier plan.
 */
#include "games/aticatac/solve/errands.h"

#include <stdlib.h>
#include <string.h>

#include "solve/memory.h"
#include "solve/queue.h"
#include "solve/visited.h"

enum {
    TAKING_FRAMES = 30,
    LEAVING_FRAMES = 40,
    UNFOUND_KEY_FRAMES = 1000000,
    BLOCK_NODES = 512,
    MOST_BLOCKS = 256,
    TABLES = 16,
};

typedef struct {
    bool opens_doors; /* goes out of its way to unlock them, or to bring keys through them */
    bool exact;       /* minds which doors are unlocked and where every key lies */
    bool greedy;      /* prefers finding keys to saving time */
    bool narrow;      /* heeds only the locks on the way to the next of them */
    uint32_t budget;  /* in units of work */
} PlanStyle;

/* The last is for when there is no win, and only gathers keys. */
static const PlanStyle STYLES[] = {
    {.budget = 600000},
    {.opens_doors = true, .budget = 300000},
    {.opens_doors = true, .greedy = true, .narrow = true, .budget = 10000000},
    {.opens_doors = true, .greedy = true, .budget = 20000000},
    {.opens_doors = true, .exact = true, .budget = 2000000},
    {.opens_doors = true, .exact = true, .greedy = true, .budget = 20000000},
    {.greedy = true, .budget = 10000000},
};

static const PlanStyle *const GATHERING = &STYLES[COUNT(STYLES) - 1];

typedef struct {
    Situation situation;
    uint64_t likeness;
    uint32_t frames, parent;
    uint16_t depth;
    KeyErrand errand;
} ErrandNode;

struct ErrandPlanner {
    const DoorSurvey *survey;
    bool settles;
    KeySet within_limits;
    const PlanStyle *style;
    uint64_t deadline;
    ErrandNode *blocks[MOST_BLOCKS];
    uint32_t count, best;
    Queue queue;
    Visited cheapest[TABLES]; /* the node of each likeness. One table would outgrow a slice */

    uint32_t parent;
    Routes routes; /* from the parent */
    KeyErrand *options;
    size_t option_count, option_capacity;
    Routes scratch;
};

static ErrandNode *node_at(const ErrandPlanner *planner, uint32_t index)
{
    return &planner->blocks[index / BLOCK_NODES][index % BLOCK_NODES];
}

static uint32_t *cheapest_like(ErrandPlanner *planner, const ErrandNode *node)
{
    return visited_at(&planner->cheapest[node->likeness % TABLES], node->likeness);
}

static void forget_likenesses(ErrandPlanner *planner)
{
    for (size_t i = 0; i < TABLES; i++)
        visited_free(&planner->cheapest[i]);
}

/* A thief would take it, or a guard send it away. */
static bool is_unsafe_to_leave(const DoorSurvey *survey, uint8_t key, AreaId area)
{
    const AticWorld *world = survey->chart->world;
    const AticKindId kind = world->items[survey->chart->key_items[key]].kind;
    for (size_t i = 0; i < world->monster_count; i++) {
        const AticKind *monster = &world->kinds[world->monsters[i].kind];
        if (survey->state->creatures[world->crowd + i].room == survey->chart->room_of[area] &&
            ((monster->behaviour == ATIC_THIEF && world->kinds[kind].loot) ||
             (monster->behaviour == ATIC_GUARD && monster->bane == kind)))
            return true;
    }
    return false;
}

bool is_possible(const DoorSurvey *survey, const Routes *routes, KeyErrand errand)
{
    const Situation *now = &survey->now;
    return frames_to(routes, errand.area) != NO_WAY && !(just(errand.leave) & ~now->held) &&
           (errand.take == NO_KEY || now->lying[errand.take] == errand.area) &&
           (errand.passage == NOWHERE || can_pass(survey, now, errand.passage)) &&
           (!errand.thrown ||
            errand.was_on ==
                !!(now->thrown & switched_circuit(survey->chart, errand.thrown->fixture))) &&
           key_count((now->held | just(errand.take)) & ~just(errand.leave)) <= ATIC_POCKETS;
}

/* Returns its frames. The routes are those from the situation. */
static uint32_t imagine(const DoorSurvey *survey, const Routes *routes, Situation *situation,
                        KeyErrand errand)
{
    uint32_t frames = routes->frames[errand.area];
    follow_route(survey, routes, situation, errand.area);
    if (errand.passage != NOWHERE) {
        frames += survey->tolls[errand.passage].frames;
        go_through(survey, situation, errand.passage);
    }
    if (errand.thrown) {
        frames += TAKING_FRAMES;
        situation->thrown ^= switched_circuit(survey->chart, errand.thrown->fixture);
    }
    if (errand.take != NO_KEY) {
        frames += TAKING_FRAMES;
        situation->lying[errand.take] = NOWHERE;
    }
    if (errand.leave != NO_KEY) {
        frames += LEAVING_FRAMES;
        if (!is_unsafe_to_leave(survey, errand.leave, situation->area))
            situation->lying[errand.leave] = situation->area;
    }
    situation->held = (situation->held | just(errand.take)) & ~just(errand.leave);
    situation->found |= situation->held;
    return frames;
}

static KeySet keys_on(const CastleChart *chart, const Situation *situation, const Routes *routes)
{
    KeySet keys = 0;
    for (uint32_t key = 0; key < chart->key_count; key++)
        if (frames_to(routes, situation->lying[key]) != NO_WAY)
            keys |= just(key);
    return keys;
}

/* How many areas he could reach with empty pockets, which grows as useful doors are unlocked. */
static uint32_t freedom(ErrandPlanner *planner, Situation situation)
{
    situation.held = 0;
    find_routes(planner->survey, &situation, &planner->scratch);
    uint32_t count = 0;
    for (size_t i = 0; i < planner->survey->chart->area_count; i++)
        count += planner->scratch.frames[i] != NO_WAY;
    return count;
}

static uint64_t likeness(ErrandPlanner *planner, const Situation *situation)
{
    uint64_t key = planner->style->opens_doors ? freedom(planner, *situation) : 0;
    key = key_with(key_with(key_with(key, situation->area), situation->held), situation->found);
    if (situation->thrown)
        key = key_with(key, situation->thrown);
    if (!planner->style->exact)
        return key;
    for (size_t i = 0; i < planner->survey->chart->key_count; i++)
        key = key_with(key, situation->lying[i]);
    for (size_t i = 0; i < sizeof situation->unlocked; i++)
        key = key_with(key, situation->unlocked[i]);
    return key;
}

/*
 * What draws a greedy search: a key that is yet to be found, and at last the way out. It is the
 * first such key and not the nearest, which could change from one room to the next and back.
 * Leaves the route to it in `scratch`. NOWHERE if the keys that are found lead to neither.
 */
static AreaId next_target(ErrandPlanner *planner, const Situation *situation)
{
    const CastleChart *chart = planner->survey->chart;
    Routes *routes = &planner->scratch;
    find_routes_by_force(planner->survey, situation, situation->found, routes);
    for (KeySet rest = planner->within_limits & ~situation->found; rest; rest &= rest - 1)
        if (frames_to(routes, situation->lying[__builtin_ctzll(rest)]) != NO_WAY)
            return situation->lying[__builtin_ctzll(rest)];
    return nearest_exit(chart, routes);
}

static uint32_t guess_to_go(ErrandPlanner *planner, const Situation *situation)
{
    if (!planner->style->greedy || is_exit(planner->survey->chart, situation->area))
        return 0;
    return frames_to(&planner->scratch, next_target(planner, situation)) +
           UNFOUND_KEY_FRAMES * (uint32_t)key_count(planner->within_limits & ~situation->found);
}

static void add_node(ErrandPlanner *planner, ErrandNode *node)
{
    node->likeness = likeness(planner, &node->situation);
    uint32_t *rival = cheapest_like(planner, node);
    planner->survey->work->units += 2;
    if (*rival && node_at(planner, *rival)->frames <= node->frames)
        return;
    *rival = ++planner->count;
    ErrandNode **block = &planner->blocks[*rival / BLOCK_NODES];
    if (!*block)
        *block = claim(BLOCK_NODES, sizeof *node);
    *node_at(planner, *rival) = *node;
    queue_push(&planner->queue, node->frames + guess_to_go(planner, &node->situation), *rival);
}

static void consider(ErrandPlanner *planner, KeyErrand errand)
{
    ErrandNode node = *node_at(planner, planner->parent);
    node.frames += imagine(planner->survey, &planner->routes, &node.situation, errand);
    node.parent = planner->parent;
    node.errand = errand;
    if (++node.depth <= MAX_ERRANDS)
        add_node(planner, &node);
}

static void add_option(ErrandPlanner *planner, AreaId area, uint16_t passage, uint8_t take,
                       uint8_t leave)
{
    if (frames_to(&planner->routes, area) != NO_WAY)
        APPEND(planner->options, planner->option_count, planner->option_capacity,
               (KeyErrand){.area = area, .passage = passage, .take = take, .leave = leave});
}

static void add_leaving_each(ErrandPlanner *planner, AreaId area, uint8_t take, KeySet held)
{
    for (; held; held &= held - 1)
        add_option(planner, area, NOWHERE, take, (uint8_t)__builtin_ctzll(held));
}

/* The passages whose locks are worth a thought. */
static void mark_the_way(ErrandPlanner *planner, const Situation *situation, bool *on_the_way)
{
    const CastleChart *chart = planner->survey->chart;
    const Routes *routes = &planner->scratch;
    const AreaId target = planner->style->narrow ? next_target(planner, situation) : NOWHERE;
    memset(on_the_way, !planner->style->narrow, chart->passage_count);
    for (AreaId at = target; at != NOWHERE && at != situation->area;
         at = chart->passages[routes->last_passage[at]].from)
        on_the_way[routes->last_passage[at]] = true;
}

/* Those that would open some door. */
static void add_switches(ErrandPlanner *planner, const Situation *situation)
{
    const CastleChart *chart = planner->survey->chart;
    AticCircuits useful = 0;
    for (uint16_t i = 0; chart->switch_count && i < chart->passage_count; i++)
        if (is_switched_shut(planner->survey, situation, i))
            useful |= switched_circuit(chart, chart->passages[i].door);
    for (const AreaSwitch *one = chart->switches; one < chart->switches + chart->switch_count;
         one++) {
        const AticCircuits circuit = switched_circuit(chart, one->fixture);
        if (useful & circuit && frames_to(&planner->routes, one->area) != NO_WAY &&
            !planner->survey->shunned[one - chart->switches])
            APPEND(planner->options, planner->option_count, planner->option_capacity,
                   (KeyErrand){one->area, NOWHERE, NO_KEY, NO_KEY, 0, one,
                               situation->thrown & circuit});
    }
}

static void list_options(ErrandPlanner *planner)
{
    const DoorSurvey *survey = planner->survey;
    const CastleChart *chart = survey->chart;
    const Situation *situation = &node_at(planner, planner->parent)->situation;
    const bool opens_doors = planner->style->opens_doors;
    KeySet useful = planner->style->greedy ? planner->within_limits & ~situation->found : 0;
    bool by_great_door = false;
    bool on_the_way[MAX_PASSAGES];
    mark_the_way(planner, situation, on_the_way);
    find_routes(survey, situation, &planner->routes);
    survey->work->units += chart->passage_count / 32U;
    for (uint16_t i = 0; i < chart->passage_count; i++) {
        const AreaPassage *passage = &chart->passages[i];
        const struct Toll *toll = &survey->tolls[i];
        const bool locked =
            toll->lock && on_the_way[i] && !has_bit(situation->unlocked, toll->door);
        for (size_t key = 0; locked && key < keys_asked(toll->lock); key++)
            useful |= chart->keys_of_kind[toll->lock->keys[key]];
        by_great_door |= toll->lock && toll->lock->behaviour == ATIC_GREAT_DOOR &&
                         passage->to == situation->area;
        if (((locked && opens_doors) || is_exit(chart, passage->to)) &&
            can_pass(survey, situation, i))
            add_option(planner, passage->from, i, NO_KEY, NO_KEY);
    }
    for (; useful; useful &= useful - 1) {
        const uint8_t key = (uint8_t)__builtin_ctzll(useful);
        if (key_count(situation->held) < ATIC_POCKETS)
            add_option(planner, situation->lying[key], NOWHERE, key, NO_KEY);
        else
            add_leaving_each(planner, situation->lying[key], key, situation->held);
    }
    add_switches(planner, situation);
    if (opens_doors && by_great_door)
        add_leaving_each(planner, situation->area, NO_KEY, situation->held);
}

void find_limits(const DoorSurvey *survey, Situation *situation, Routes *routes)
{
    *situation = survey->now;
    AticCircuits reached = 0;
    do {
        situation->held = situation->found;
        situation->at_will = reached;
        find_routes(survey, situation, routes);
        situation->found |= keys_on(survey->chart, situation, routes);
        for (const AreaSwitch *one = survey->chart->switches;
             one < survey->chart->switches + survey->chart->switch_count; one++)
            reached |= frames_to(routes, one->area) == NO_WAY
                           ? 0
                           : switched_circuit(survey->chart, one->fixture);
    } while (situation->held != situation->found || situation->at_will != reached);
}

/* A key that is not where the world puts it has been found before. */
static KeySet keys_moved(const DoorSurvey *survey)
{
    const CastleChart *chart = survey->chart;
    KeySet keys = 0;
    for (uint32_t key = 0; key < chart->key_count; key++) {
        const AticPlace first = chart->world->items[chart->key_items[key]].at;
        const AticPlace now = survey->state->items[chart->key_items[key]].at;
        if (first.x != now.x || first.y != now.y)
            keys |= just(key);
    }
    return keys;
}

/* Node 0 is none. */
static void begin_style(ErrandPlanner *planner, const PlanStyle *style)
{
    planner->style = style;
    planner->deadline = planner->survey->work->units + style->budget;
    planner->queue.count = planner->option_count = planner->count = 0;
    planner->best = 1;
    forget_likenesses(planner);
    ErrandNode root = {.situation = planner->survey->now};
    if (style->greedy && style != GATHERING)
        root.situation.found |= keys_moved(planner->survey) & planner->within_limits;
    add_node(planner, &root);
}

ErrandPlanner *planner_new(const DoorSurvey *survey, bool settles)
{
    ErrandPlanner *planner = claim(1, sizeof *planner);
    Situation limit;
    find_limits(survey, &limit, &planner->routes);
    planner->survey = survey;
    planner->settles = settles;
    planner->within_limits = limit.found;
    const bool hopeful = nearest_exit(survey->chart, &planner->routes) != NOWHERE;
    begin_style(planner, hopeful ? STYLES : GATHERING);
    return planner;
}

void planner_free(ErrandPlanner *planner)
{
    if (!planner)
        return;
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        free(planner->blocks[i]);
    queue_free(&planner->queue);
    forget_likenesses(planner);
    free(planner->options);
    free(planner);
}

static JobStatus write_agenda(const ErrandPlanner *planner, Agenda *agenda)
{
    const ErrandNode *last = node_at(planner, planner->best);
    const AreaId area = last->situation.area;
    agenda->wins = area != NOWHERE && is_exit(planner->survey->chart, area);
    agenda->count = 0;
    for (const ErrandNode *node = last; node->parent; node = node_at(planner, node->parent)) {
        agenda->errands[agenda->count] = node->errand;
        agenda->errands[agenda->count++].frames = last->frames - node->frames;
    }
    return JOB_DONE;
}

JobStatus planner_advance(ErrandPlanner *planner, Agenda *agenda)
{
    const bool gathering = planner->style == GATHERING;
    const KeySet most_found = node_at(planner, planner->best)->situation.found;
    const bool spent = planner->count + 1 == MOST_BLOCKS * BLOCK_NODES ||
                       planner->survey->work->units > planner->deadline ||
                       (!planner->option_count && !planner->queue.count);
    if (gathering && (spent || !planner->settles || most_found == planner->within_limits))
        return write_agenda(planner, agenda);
    if (spent) {
        begin_style(planner, planner->style + 1);
    } else if (planner->option_count) {
        consider(planner, planner->options[--planner->option_count]);
    } else {
        planner->parent = queue_pop(&planner->queue);
        planner->survey->work->units += 2;
        const ErrandNode *node = node_at(planner, planner->parent);
        if (*cheapest_like(planner, node) != planner->parent)
            return JOB_RUNNING;
        const bool wins = is_exit(planner->survey->chart, node->situation.area);
        if (wins || key_count(node->situation.found) > key_count(most_found))
            planner->best = planner->parent;
        if (wins)
            return write_agenda(planner, agenda);
        list_options(planner);
    }
    return JOB_RUNNING;
}
