/* Sockets that do not work, and too few sockets or valves. */
#include "games/alien8/atlas/check.h"

#include "games/alien8/rules/state.h"

static uint32_t round_of_deal(const IsoWorld *world, uint32_t deal,
                              IsoKindId round[LONGEST_DEAL_ROUND])
{
    a8_round_of_deal(world, deal, deal / VALVE_VARIETIES, round);
    return deal < VALVE_VARIETIES * LIFE_EVERY ? LIFE_EVERY : 0;
}

static int32_t chambers_filled(const int32_t *valves, const int32_t *sockets)
{
    int32_t chambers = 0;
    for (size_t variety = 0; variety < VALVE_VARIETIES; variety++)
        chambers += smaller(valves[variety], sockets[variety]);
    return chambers;
}

static bool suffice(const IsoWorld *world, const int32_t valves[MAX_VARIETIES],
                    const int32_t sockets[MAX_VARIETIES])
{
    return chambers_filled(valves, sockets) >= ((const Alien8World *)world)->chambers_to_win;
}

static const IsoChecks CHECKS = {
    &alien8_profile,   "the robot", "valve", "socket", .round_of_deal = round_of_deal,
    .suffice = suffice};

/* Returns the variety of the socket that counts, or -1. */
static int32_t check_sockets(const CheckedRoom *room)
{
    int32_t wanted = -1;
    for (uint32_t part = 0; part < room->count; part++) {
        const IsoKind *kind = kind_at(room, part);
        if (kind->behaviour == A8_SOCKET && wanted >= 0)
            report(room->inspection->findings, A_WARNING, room->origins[part],
                   "only the first socket of '%s' works; give this one a room of its own",
                   room->name);
        else if (kind->behaviour == A8_SOCKET)
            wanted = kind->variety;
    }
    return wanted;
}

static int32_t chambers_in_deal(const Alien8World *ship, const Inspection *inspection,
                                const int32_t sockets[VALVE_VARIETIES], uint32_t deal)
{
    int32_t valves[MAX_VARIETIES] = {0};
    IsoKindId round[LIFE_EVERY];
    round_of_deal(&ship->iso, deal, round);
    iso_count_items(&ship->iso, inspection, round, LIFE_EVERY, 0, valves);
    return chambers_filled(valves, sockets);
}

/* Of the valves that more places cannot bring. Returns whether there was one. */
static bool report_undealt(const IsoWorld *world, const Inspection *inspection,
                           const int32_t sockets[VALVE_VARIETIES])
{
    int32_t placed[MAX_VARIETIES] = {0};
    bool found = false;
    iso_count_items(world, inspection, &(IsoKindId){KIND_NONE}, 1, 0, placed);
    for (uint32_t variety = 0; variety < VALVE_VARIETIES; variety++) {
        const IsoKindId valve = iso_item_of(world, variety);
        const char *name = world->kinds[valve].name;
        const bool listed = memchr(world->items, valve, VALVE_VARIETIES);
        if (placed[variety] >= sockets[variety] ||
            (listed && (iso_count_dealt(world) || !world->spot_count)))
            continue;
        found = true;
        report(inspection->findings, AN_ERROR, inspection->origins->world,
               "too few valves: no %s is dealt, %d %s placed within reach, and %d %s one; %sput "
               "one in a room, as in `things: [%s 0 0]`",
               name, placed[variety], placed[variety] == 1 ? "is" : "are", sockets[variety],
               sockets[variety] == 1 ? "socket wants" : "sockets want",
               listed ? "" : "add it to `valves`, or ", name);
    }
    return found;
}

static void check_deals(const Alien8World *ship, const Inspection *inspection,
                        const int32_t sockets[VALVE_VARIETIES])
{
    int32_t chambers = 0;
    for (size_t variety = 0; variety < VALVE_VARIETIES; variety++)
        chambers += sockets[variety];
    int32_t worst = chambers;
    for (uint32_t deal = 0; deal < VALVE_VARIETIES * LIFE_EVERY; deal++)
        worst = smaller(worst, chambers_in_deal(ship, inspection, sockets, deal));
    if (chambers < ship->chambers_to_win)
        report(inspection->findings, AN_ERROR, inspection->origins->world,
               "too few sockets: %d must be filled to win, and the robot can reach %d; add sockets",
               ship->chambers_to_win, chambers);
    else if (worst < ship->chambers_to_win && !report_undealt(&ship->iso, inspection, sockets))
        report(inspection->findings, AN_ERROR, inspection->origins->world,
               "too few valves: the worst deal fills %d of the %d sockets needed, since the shapes "
               "go round in turn and one valve in %d is an extra life; add valves",
               worst, ship->chambers_to_win, LIFE_EVERY);
}

void a8_check_design(const void *world, const Inspection *inspection)
{
    const Alien8World *ship = world;
    int32_t sockets[VALVE_VARIETIES] = {0};
    for (uint32_t index = 0; index < ship->iso.room_count; index++) {
        CheckedRoom room;
        iso_open_room(&ship->iso, inspection, index, &room);
        iso_check_room(&CHECKS, &room);
        const int32_t wanted = check_sockets(&room);
        if (wanted >= 0)
            sockets[wanted] += inspection->reached[index];
    }
    check_deals(ship, inspection, sockets);
    iso_check_circuits(&alien8_profile, &ship->iso, inspection);
    iso_check_ways(
        &CHECKS, &ship->iso, inspection,
        (IsoClock){"light-years", ship->light_years * (uint32_t)ROLL_TURNS, ship->chambers_to_win});
}
