#include "filmation/atlas/ways.h"

#include <stdlib.h>

#include "filmation/rules/devices.h"

enum { MOST_TRIES = 4000, NEVER = 1 << 24 };

/* In units a turn: a stride with a doorway's nudge, and with whatever may carry or shove him. */
enum { WALKING_PACE = STRIDE + 1, CARRIED_PACE = WALKING_PACE + TOP_SPEED, TAKING_DISTANCE = 32 };

static void lead(Foothold *foothold, uint32_t room, uint32_t to)
{
    if (foothold->onward_count < MAX_ONWARD)
        foothold->onward[foothold->onward_count++] = foothold_in(room, to);
}

static void add_foothold(IsoWays *ways, const RoomReach *reach, uint32_t index)
{
    const IsoWorld *world = ways->world;
    const uint32_t room = reach->room.index;
    Foothold *foothold = &ways->footholds[foothold_in(room, index)];
    foothold->aims = reach_from(reach, index, &ways->clearance);
    foothold->at = index == IN_MIDDLE ? (Point){{ROOM_CENTRE, ROOM_CENTRE, 0}}
                                      : reach_point_of(reach, index % FACINGS);
    for (Facing door = WEST; door < FACINGS; door++) {
        const int32_t beyond = iso_neighbour(world, room, door);
        if (has_bit(foothold->aims.bits, door) && beyond >= 0)
            lead(foothold, (uint32_t)beyond, turned(door, 2));
    }
    if (index < BELOW_DOOR && reach_has_foothold(reach, BELOW_DOOR + index))
        lead(foothold, room, BELOW_DOOR + index);
    const IsoDevices devices = iso_devices_in(world, room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (device->destination)
            lead(foothold, iso_destination_of(world, device)->room, IN_MIDDLE);
}

static void look_ahead(IsoWays *ways, FootholdId from)
{
    FootholdId waiting[MAX_FOOTHOLDS];
    waiting[0] = from;
    put_bit(ways->ahead[from].bits, from, true);
    for (size_t count = 1; count;) {
        const Foothold *foothold = &ways->footholds[waiting[--count]];
        for (size_t i = 0; i < foothold->onward_count; i++) {
            if (!leads_to(ways, from, foothold->onward[i]))
                waiting[count++] = foothold->onward[i];
            put_bit(ways->ahead[from].bits, foothold->onward[i], true);
        }
    }
}

IsoWays *ways_new(const IsoChecks *checks, const IsoWorld *world, const Inspection *inspection)
{
    IsoWays *ways = calloc(1, sizeof *ways);
    if (!ways)
        return NULL;
    ways->checks = checks;
    ways->world = world;
    ways->inspection = inspection;
    ways->count = foothold_in(world->room_count, 0);
    for (uint32_t room = 0; room < world->room_count; room++) {
        RoomReach reach;
        reach_open(&reach, checks, world, inspection, room);
        ways->rooms[room].restless = reach.restless;
        if (reach.parts[AIM_RECEIVER] != NO_PART) {
            ways->rooms[room].wanted =
                kind_at(&reach.room, (uint32_t)reach.parts[AIM_RECEIVER])->variety;
            ways->rooms[room].receiver = reach_point_of(&reach, AIM_RECEIVER);
        }
        for (uint32_t foothold = 0; foothold < FOOTHOLDS; foothold++)
            if (reach_has_foothold(&reach, foothold))
                add_foothold(ways, &reach, foothold);
    }
    for (FootholdId from = 0; from < ways->count; from++)
        look_ahead(ways, from);
    return ways;
}

/* Returns whether there is a receiver. */
static bool add_to_haul(const IsoWays *ways, uint32_t foothold, Haul *haul)
{
    const AimSet *aims = &ways->footholds[foothold].aims;
    for (uint32_t place = 0; place < ways->world->spot_count; place++)
        haul->places[place] |= has_bit(aims->bits, AIM_PLACE + place);
    haul->receivers[foothold / FOOTHOLDS] |= has_bit(aims->bits, AIM_RECEIVER);
    return has_bit(aims->bits, AIM_RECEIVER);
}

Haul ways_haul(const IsoWays *ways, FootholdId from)
{
    Haul haul = {0};
    for (uint32_t foothold = 0; foothold < ways->count; foothold++)
        if (leads_to(ways, from, foothold))
            add_to_haul(ways, foothold, &haul);
    return haul;
}

bool ways_lay_deal(const IsoWays *ways, uint32_t deal, IsoKindId laid[MAX_PLACES])
{
    const IsoWorld *world = ways->world;
    IsoKindId round[LONGEST_DEAL_ROUND];
    const uint32_t count = ways->checks->round_of_deal(world, deal, round);
    for (uint32_t place = 0, dealt = 0; count && place < world->spot_count; place++)
        laid[place] = world->spots[place].kind ? world->spots[place].kind : round[dealt++ % count];
    return count;
}

int32_t ways_find_deal(const IsoWays *ways, const Haul *haul, bool won)
{
    const IsoWorld *world = ways->world;
    int32_t receivers[MAX_VARIETIES] = {0};
    for (uint32_t room = 0; room < world->room_count; room++)
        receivers[ways->rooms[room].wanted] += haul->receivers[room];
    IsoKindId laid[MAX_PLACES];
    for (uint32_t deal = 0; ways_lay_deal(ways, deal, laid); deal++) {
        int32_t items[MAX_VARIETIES] = {0};
        for (uint32_t place = 0; place < world->spot_count; place++) {
            const IsoKind *kind = &world->kinds[laid[place]];
            if (kind->behaviour == ways->checks->profile->behaviour.item)
                items[kind->variety] += haul->places[place];
        }
        if (ways->checks->suffice(world, items, receivers) == won)
            return (int32_t)deal;
    }
    return -1;
}

/* He takes all that he can come back from, and then tries each way on. An item is of use only if a
 * receiver comes with it or after it. */
static bool might_win_with(IsoWays *ways, FootholdId from, Haul haul)
{
    if (++ways->tries > MOST_TRIES)
        return true;
    bool delivers = false;
    for (uint32_t at = 0; at < ways->count; at++)
        if (leads_to(ways, from, at) && leads_to(ways, at, from))
            delivers |= add_to_haul(ways, at, &haul);
    if (delivers && ways_find_deal(ways, &haul, false) < 0)
        return true;
    for (uint32_t at = 0; at < ways->count; at++) {
        const Foothold *foothold = &ways->footholds[at];
        if (!leads_to(ways, from, at) || !leads_to(ways, at, from))
            continue;
        for (size_t i = 0; i < foothold->onward_count; i++)
            if (!leads_to(ways, foothold->onward[i], from) &&
                might_win_with(ways, foothold->onward[i], haul))
                return true;
    }
    return false;
}

bool ways_might_win(IsoWays *ways, FootholdId from)
{
    return might_win_with(ways, from, (Haul){0});
}

/* The turns to each foothold, before and after he has passed an item. */
typedef uint32_t Journeys[MAX_FOOTHOLDS][2];

static uint32_t time_between(const IsoWays *ways, uint32_t room, Point from, Point to,
                             int32_t slack)
{
    const int32_t distance = larger(abs(from.x - to.x) + abs(from.y - to.y) - slack, 0);
    if (ways->world->rooms[room].device_count) /* it may have a teleporter */
        return 0;
    return (uint32_t)distance / (ways->rooms[room].restless ? CARRIED_PACE : WALKING_PACE);
}

/* From a foothold to a point of its room, by way of an item; NEVER if it has none. */
static uint32_t time_by_item(const IsoWays *ways, FootholdId from, Point to)
{
    const Foothold *foothold = &ways->footholds[from];
    const uint32_t room = from / FOOTHOLDS;
    int32_t least = NEVER;
    for (uint32_t place = 0; place < ways->world->spot_count; place++) {
        const Point item = ways->world->spots[place].at;
        if (has_bit(foothold->aims.bits, AIM_PLACE + place))
            least = smaller(
                least, (int32_t)(time_between(ways, room, foothold->at, item, TAKING_DISTANCE) +
                                 time_between(ways, room, item, to, TAKING_DISTANCE)));
    }
    return (uint32_t)least;
}

static bool shorten(uint32_t *turns, uint32_t other)
{
    const bool shorter = other < *turns;
    *turns = shorter ? other : *turns;
    return shorter;
}

static bool travel_on(const IsoWays *ways, FootholdId from, Journeys journeys)
{
    const Foothold *foothold = &ways->footholds[from];
    const uint32_t room = from / FOOTHOLDS;
    bool shortened = false;
    for (size_t i = 0; i < foothold->onward_count; i++) {
        const FootholdId to = foothold->onward[i];
        const uint32_t door = to % FOOTHOLDS;
        const Point exit = door < BELOW_DOOR
                               ? ways->footholds[foothold_in(room, turned(door, 2))].at
                               : foothold->at;
        const uint32_t crossing = time_between(ways, room, foothold->at, exit, 0);
        const uint32_t fetching = time_by_item(ways, from, exit);
        for (size_t laden = 0; laden < 2; laden++)
            shortened |= shorten(&journeys[to][laden], journeys[from][laden] + crossing);
        shortened |= shorten(&journeys[to][true], journeys[from][false] + fetching);
    }
    return shortened;
}

/* An item that lies in the receiver's own room may get there by itself. */
static uint32_t time_to_deliver(const IsoWays *ways, FootholdId from, const uint32_t journey[2])
{
    const uint32_t room = from / FOOTHOLDS;
    const Point at = ways->footholds[from].at;
    if (time_by_item(ways, from, at) < NEVER)
        return journey[false];
    return journey[true] + time_between(ways, room, at, ways->rooms[room].receiver, 0);
}

static int compare_turns(const void *a, const void *b)
{
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

uint32_t ways_fewest_turns(const IsoWays *ways, FootholdId from, uint32_t receivers)
{
    Journeys journeys;
    for (size_t at = 0; at < ways->count; at++)
        journeys[at][false] = journeys[at][true] = NEVER;
    journeys[from][false] = 0;
    for (bool shortened = true; shortened;) {
        shortened = false;
        for (FootholdId at = 0; at < ways->count; at++)
            shortened |= journeys[at][false] < NEVER && travel_on(ways, at, journeys);
    }
    uint32_t turns[MAX_GRID_ROOMS];
    for (size_t room = 0; room < MAX_GRID_ROOMS; room++)
        turns[room] = NEVER;
    for (FootholdId at = 0; at < ways->count; at++)
        if (has_bit(ways->footholds[at].aims.bits, AIM_RECEIVER))
            shorten(&turns[at / FOOTHOLDS], time_to_deliver(ways, at, journeys[at]));
    qsort(turns, MAX_GRID_ROOMS, sizeof *turns, compare_turns);
    return receivers && turns[receivers - 1] < NEVER ? turns[receivers - 1] : 0;
}
