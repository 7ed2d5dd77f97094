/* What the hero cannot get to, and why; drops that he cannot afford; and too short a clock. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "filmation/atlas/ways.h"

typedef struct {
    char text[sizeof MEMBER_(Remark, text)];
} Clause;

typedef struct {
    IsoWays *ways;
    Findings *findings;
    FootholdId start;
    bool lost;   /* in some deal, even if he could climb back up every drop */
    Clause deal; /* says which, unless it is all of them */
} WayCheck;

static bool gets_to(const WayCheck *check, const RoomReach *reach, uint32_t aim)
{
    for (uint32_t foothold = 0; foothold < FOOTHOLDS; foothold++) {
        if (!leads_to(check->ways, check->start, foothold_in(reach->room.index, foothold)) ||
            !reach_has_foothold(reach, foothold))
            continue;
        const AimSet aims = reach_from(reach, foothold, &check->ways->clearance);
        if (has_bit(aims.bits, aim))
            return true;
    }
    return false;
}

static int32_t distance_to(const Part *part, Point at)
{
    return abs(part->at.x - at.x) + abs(part->at.y - at.y) + abs(part->at.z - at.z);
}

/* Takes things away, the nearest first, and returns the one that clears the way; or NO_PART. */
static int32_t part_before(const WayCheck *check, RoomReach reach, uint32_t aim)
{
    const Point at = reach_point_of(&reach, aim);
    const Part *parts = reach.room.parts;
    for (ThingSet rest = reach.solids; rest;) {
        uint32_t nearest = first_in(rest);
        for (ThingSet other = rest; other; other &= other - 1)
            if (distance_to(&parts[first_in(other)], at) < distance_to(&parts[nearest], at))
                nearest = first_in(other);
        rest &= ~only(nearest);
        if (aim == AIM_RECEIVER && (int32_t)nearest == reach.parts[aim])
            continue;
        reach.solids &= ~only(nearest);
        if (gets_to(check, &reach, aim))
            return (int32_t)nearest;
    }
    return NO_PART;
}

static Clause obstacle_before(const WayCheck *check, RoomReach reach, uint32_t aim)
{
    const CheckedRoom *room = &reach.room;
    const Point at = reach_point_of(&reach, aim);
    Clause clause;
    const int32_t height = at.z - room->world->rooms[room->index].floor;
    RoomReach flying = reach;
    flying.lift = UINT8_MAX;
    const bool high = height > reach.lift && gets_to(check, &flying, aim);
    const int32_t part =
        high ? NO_PART : part_before(check, height > reach.lift ? flying : reach, aim);
    if (part == NO_PART) {
        (void)snprintf(clause.text, sizeof clause.text,
                       "it is too high, %d units up; lower it, or add something to climb on",
                       height);
        return clause;
    }
    const Point size = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}};
    const bool covers = aim == AIM_RECEIVER &&
                        zones_meet(zone_around(at, 1, 1), zone_barred_by(&room->parts[part], size));
    (void)snprintf(clause.text, sizeof clause.text, "'%s' %s; move that",
                   kind_at(room, (uint32_t)part)->name, covers ? "covers it" : "is in the way");
    return clause;
}

static void report_aim(const WayCheck *check, const RoomReach *reach, uint32_t aim)
{
    const IsoChecks *checks = reach->checks;
    const CheckedRoom *room = &reach->room;
    Clause what;
    if (aim < AIM_RECEIVER)
        (void)snprintf(what.text, sizeof what.text, "the %s door", FACING_NAMES[aim]);
    else
        (void)snprintf(what.text, sizeof what.text, "%s %s", aim == AIM_RECEIVER ? "the" : "a",
                       aim == AIM_RECEIVER ? checks->receiver : checks->item);
    report(check->findings, check->lost ? AN_ERROR : AN_OBSTACLE,
           aim < AIM_PLACE ? room->origins[reach->parts[aim]]
                           : room->inspection->origins->loose[aim - AIM_PLACE],
           "%s%s cannot get to %s in room '%s', as %s", check->deal.text, checks->hero, what.text,
           room->name, obstacle_before(check, *reach, aim).text);
}

/* Returns whether he can come in and live. */
static bool check_way_in(const WayCheck *check, const RoomReach *reach, uint32_t foothold)
{
    const CheckedRoom *room = &reach->room;
    const bool by_door = foothold < BELOW_DOOR;
    if (!leads_to(check->ways, check->start, foothold_in(room->index, foothold)) ||
        !reach_has_foothold(reach, foothold))
        return false;
    const int32_t killer = by_door ? reach_killer_in(reach, foothold) : NO_PART;
    if (killer != NO_PART)
        report(check->findings, check->lost ? AN_ERROR : A_DEAD_END, room->origins[killer],
               "'%s' kills %s as he comes in by the %s door of '%s', life after life; move it a "
               "cell further from the door",
               kind_at(room, (uint32_t)killer)->name, reach->checks->hero, FACING_NAMES[foothold],
               room->name);
    return killer == NO_PART;
}

/* A door that he only comes in by is a drop, and no fault. */
static void check_aims(const WayCheck *check, uint32_t room)
{
    const IsoWays *ways = check->ways;
    RoomReach reach;
    reach_open(&reach, ways->checks, ways->world, ways->inspection, room);
    AimSet missed = reach.aims;
    bool entered = false;
    for (uint32_t foothold = 0; foothold < FOOTHOLDS; foothold++) {
        const bool lives = check_way_in(check, &reach, foothold);
        entered |= lives;
        for (size_t i = 0; i < sizeof missed.bits && lives; i++)
            missed.bits[i] &= (uint8_t)~ways->footholds[foothold_in(room, foothold)].aims.bits[i];
        if (foothold < BELOW_DOOR && leads_to(ways, check->start, foothold_in(room, foothold)))
            put_bit(missed.bits, foothold, false);
    }
    for (uint32_t aim = 0; aim < AIMS && entered; aim++)
        if (has_bit(missed.bits, aim))
            report_aim(check, &reach, aim);
}

static Clause way_into(const IsoWays *ways, uint32_t from, uint32_t to)
{
    const char *before = ways->world->rooms[from / FOOTHOLDS].name;
    const char *room = ways->world->rooms[to / FOOTHOLDS].name;
    const uint32_t foothold = to % FOOTHOLDS;
    Clause way;
    if (foothold == IN_MIDDLE)
        (void)snprintf(way.text, sizeof way.text, "teleports from '%s' to '%s'", before, room);
    else if (foothold >= BELOW_DOOR)
        (void)snprintf(way.text, sizeof way.text, "drops from the %s door of '%s'",
                       FACING_NAMES[foothold - BELOW_DOOR], room);
    else
        (void)snprintf(way.text, sizeof way.text, "goes %s from '%s' into '%s'",
                       FACING_NAMES[turned(foothold, 2)], before, room);
    return way;
}

static void report_drop(const WayCheck *check, Severity severity, uint32_t from, FootholdId to)
{
    const IsoWays *ways = check->ways;
    const IsoChecks *checks = ways->checks;
    report(check->findings, severity, ways->inspection->origins->rooms[to / FOOTHOLDS],
           severity == AN_ERROR
               ? "once %s %s he cannot get back, and no one route gets to enough %ss and then to "
                 "the %s; add a way back"
               : "a dead end: once %s %s he cannot get back, and he needs a %s or a %s that is "
                 "behind him; add a way back",
           checks->hero, way_into(ways, from, to).text, checks->item, checks->receiver);
}

/* Whether nothing is lost by going on, as when he leaves the spot where a game begins. */
static bool is_as_good(const IsoWays *ways, FootholdId to, FootholdId from)
{
    const Haul hauls[] = {ways_haul(ways, to), ways_haul(ways, from)};
    return memcmp(&hauls[0], &hauls[1], sizeof(Haul)) == 0;
}

/* Looks at each way on from all that he can come back from. A door that kills has been told of. */
static void check_drops(const WayCheck *check, FootholdId from, Severity severity,
                        FootholdSet *seen)
{
    IsoWays *ways = check->ways;
    for (uint32_t at = 0; at < ways->count; at++) {
        const Foothold *foothold = &ways->footholds[at];
        if (!leads_to(ways, from, at) || !leads_to(ways, at, from))
            continue;
        for (const FootholdId *to = foothold->onward;
             to < foothold->onward + foothold->onward_count; to++) {
            const bool kills = *to % FOOTHOLDS < BELOW_DOOR && !ways->footholds[*to].onward_count;
            if (kills || leads_to(ways, *to, from) || has_bit(seen->bits, *to))
                continue;
            put_bit(seen->bits, *to, true);
            if (is_as_good(ways, *to, from) || ways_might_win(ways, *to))
                check_drops(check, *to, severity, seen);
            else
                report_drop(check, severity, at, *to);
        }
    }
}

static void check_clock(const WayCheck *check, IsoClock clock)
{
    const IsoWays *ways = check->ways;
    const uint32_t turns = ways_fewest_turns(ways, check->start, clock.receivers);
    if (turns > clock.turns)
        report(check->findings, AN_ERROR, ways->inspection->origins->world,
               "the clock is too short: it allows %u turns, and the walk from '%s' to a %s and on "
               "to the %s takes over %u; raise `%s`",
               clock.turns, ways->world->rooms[check->start / FOOTHOLDS].name, ways->checks->item,
               ways->checks->receiver, turns, clock.key);
}

/* By an extra life that it deals to a place within reach, or else by the first such place. */
static Clause name_deal(const IsoWays *ways, const Haul *haul, uint32_t deal)
{
    const IsoWorld *world = ways->world;
    IsoKindId laid[MAX_PLACES];
    Clause name = {""};
    ways_lay_deal(ways, deal, laid);
    for (uint32_t place = 0; place < world->spot_count; place++)
        if (haul->places[place] && !world->spots[place].kind &&
            (!*name.text || laid[place] == world->extra_life))
            (void)snprintf(
                name.text, sizeof name.text, "a deal that puts '%s' in room '%s' cannot be won: ",
                world->kinds[laid[place]].name, world->rooms[world->spots[place].room].name);
    return name;
}

static void check_from(IsoWays *ways, FootholdId start, IsoClock clock)
{
    const Haul haul = ways_haul(ways, start);
    const int32_t lost_deal = ways_find_deal(ways, &haul, false);
    WayCheck check = {ways, ways->inspection->findings, start, .lost = lost_deal >= 0};
    if (check.lost && ways_find_deal(ways, &haul, true) >= 0)
        check.deal = name_deal(ways, &haul, (uint32_t)lost_deal);
    for (uint32_t room = 0; room < ways->world->room_count; room++)
        check_aims(&check, room);
    if (check.lost)
        return;
    ways->tries = 0;
    check_drops(&check, start, ways_might_win(ways, start) ? A_DEAD_END : AN_ERROR,
                &(FootholdSet){0});
    check_clock(&check, clock);
}

void iso_check_ways(const IsoChecks *checks, const IsoWorld *world, const Inspection *inspection,
                    IsoClock clock)
{
    if (inspection->findings->errors)
        return;
    IsoWays *ways = ways_new(checks, world, inspection);
    if (!ways)
        report(inspection->findings, AN_ERROR, (Position){0}, "out of memory");
    for (size_t i = 0; ways && i < inspection->graph.start_count; i++)
        check_from(ways, foothold_in(inspection->graph.starts[i], IN_MIDDLE), clock);
    free(ways);
}
