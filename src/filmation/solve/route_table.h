/*
 * The world as a plan sees it: entrances, the cheapest ways between them, and errands, which are
 * the tasks that do more than cross a bare room.
 */
#pragma once

#include "filmation/solve/circuits.h"
#include "filmation/solve/shifts.h"

/* A room and the way that the hero came into it. */
typedef uint16_t Entrance;
enum { HAND_SIZES = CARRY_SLOTS + 1 };

static inline Entrance entrance(uint32_t room, uint32_t from)
{
    return (Entrance)(room * ENTRANCES + from);
}

/* A task by whichever door, or else from here. Its places are counted from 1. */
typedef struct {
    Task task;       /* without `hand`; `spent` says only whether an item is */
    uint8_t variety; /* taken, or delivered first */
    uint8_t gathered[LOOSE_SLOTS];
    uint8_t present[LOOSE_SLOTS], absent; /* places that must not have been taken, and must */
    ShiftSet needs, bars, makes;
    uint32_t prices[ENTRANCES][HAND_SIZES];
} PricedTask;

/* From one entrance to all, with one size of hand. */
typedef struct {
    uint32_t price;
    Entrance before;
    uint8_t exit; /* of the room before */
} RouteStep;

typedef struct {
    RouteStep *steps; /* by the entrance to reach */
} RouteTree;

/* Across a room, by the entrance, the exit and the size of the hand. */
typedef uint32_t Crossings[EXITS][EXITS][HAND_SIZES];

typedef struct {
    const ObservedGame *game;
    Place places[MAX_PLACES]; /* as he would leave them now */
    Shifts shifts;
    bool can_enter[MAX_GRID_ROOMS][EXITS];
    PlannedCircuits circuits; /* as they are now */

    uint32_t rooms_priced;
    Crossings *crossings[MAX_GRID_ROOMS]; /* for each setting of the room's circuits */
    uint32_t sorting_price;               /* of taking an item after one that is wanted later */
    PricedTask *errands;
    size_t errand_count, errand_capacity;
    RouteTree *ways; /* worked out when first wanted */
    size_t way_count, way_capacity;
    Visited way_numbers; /* counted from 1 */
} RouteTable;

/* `game` is in play, and outlasts the table. */
RouteTable *route_table_new(const ObservedGame *game);
void route_table_free(RouteTable *routes);

void route_table_forget_prices(RouteTable *routes);

/*
 * Takes the prices of one more room from the costs, and returns whether any is left. Unless
 * `hopeful`, what is not yet solved is PRICELESS.
 */
bool route_table_price_room(RouteTable *routes, const TaskCosts *costs, bool hopeful);

/* Indexed by the entrance to reach, by crossings that change no circuit. Valid to the next call. */
const RouteStep *routes_from(RouteTable *routes, Entrance from, uint32_t items,
                             const PlannedCircuits *circuits);

static inline Entrance entrance_beyond(const RouteTable *routes, uint32_t room, uint32_t exit)
{
    const WorldModel *model = routes->game->model;
    return entrance((uint32_t)model->beyond[room][exit], model->arrivals[room][exit]);
}
