/* Cauldrons that do not work, and too few charms. */
#include "games/knightlore/atlas/check.h"

#include "games/knightlore/rules/world.h"

static uint32_t round_of_deal(const IsoWorld *world, uint32_t deal,
                              IsoKindId round[LONGEST_DEAL_ROUND])
{
    IsoKindId first[LONGEST_ROUND];
    const uint32_t count = kl_round_of_deal(world, first);
    for (uint32_t i = 0; i < count; i++)
        round[i] = first[(deal + i) % count];
    return deal < count ? count : 0;
}

static bool suffice(const IsoWorld *iso, const int32_t charms[MAX_VARIETIES],
                    const int32_t cauldrons[MAX_VARIETIES])
{
    const KnightWorld *world = (const KnightWorld *)iso;
    int32_t wanted[MAX_VARIETIES] = {0};
    for (const uint8_t *variety = world->wanted; variety < world->wanted + world->wanted_count;
         variety++)
        if (++wanted[*variety] > charms[*variety])
            return false;
    return cauldrons[0];
}

static const IsoChecks CHECKS = {&knightlore_profile, "the hero",    "charm", "cauldron",
                                 CAULDRON_HEIGHT,     round_of_deal, suffice};

/* The top of the highest thing on the floor. */
static int32_t highest_top(const CheckedRoom *room)
{
    int32_t top = room->world->rooms[room->index].floor;
    for (uint32_t part = 0; part < room->count; part++)
        if (!room->parts[part].ghost && iso_is_on_floor(room, part))
            top = larger(top, room->parts[part].at.z + room->parts[part].size.z);
    return top;
}

/* `found` counts the cauldrons so far. */
static void check_cauldrons(const CheckedRoom *room, uint32_t *found)
{
    Findings *findings = room->inspection->findings;
    for (uint32_t part = 0; part < room->count; part++) {
        if (kind_at(room, part)->behaviour != KL_CAULDRON)
            continue;
        if ((*found)++)
            report(findings, A_WARNING, room->origins[part],
                   "only the world's first cauldron works; remove this one from '%s'", room->name);
        else if (highest_top(room) < room->parts[part].at.z + CAULDRON_HEIGHT)
            report(findings, AN_ERROR, room->origins[part],
                   "a charm goes in only from %d above the cauldron's base, and nothing in '%s' is "
                   "so high; add blocks to stand on",
                   CAULDRON_HEIGHT, room->name);
    }
}

/* How many of a charm the worst deal has in reach, as a deal may begin anywhere in its round. */
static int32_t fewest_laid(const IsoWorld *world, const Inspection *inspection, uint32_t variety)
{
    IsoKindId round[LONGEST_ROUND];
    const uint32_t count = kl_round_of_deal(world, round);
    int32_t fewest = MAX_PLACES;
    for (uint32_t first = 0; first < count; first++) {
        int32_t charms[MAX_VARIETIES] = {0};
        iso_count_items(world, inspection, round, count, first, charms);
        fewest = smaller(fewest, charms[variety]);
    }
    return fewest;
}

static void check_deals(const KnightWorld *world, const Inspection *inspection)
{
    const IsoWorld *iso = &world->iso;
    int32_t lack[MAX_VARIETIES] = {0};
    int32_t wanted[MAX_VARIETIES] = {0};
    uint32_t most = 0; /* the variety that is shortest */
    for (size_t i = 0; i < world->wanted_count; i++) {
        const uint8_t variety = world->wanted[i];
        lack[variety] = ++wanted[variety] - fewest_laid(iso, inspection, variety);
        most = lack[variety] > lack[most] ? variety : most;
    }
    const IsoKindId charm = iso_item_of(iso, most);
    const int32_t round = (int32_t)kl_round_of_deal(iso, (IsoKindId[LONGEST_ROUND]){0});
    const int32_t laid = wanted[most] - lack[most];
    if (lack[most] <= 0)
        return;
    if (iso_count_dealt(iso) == iso->spot_count)
        report(inspection->findings, AN_ERROR, inspection->origins->world,
               "too few charms: the cauldron wants %d of '%s', and the worst deal has %d within "
               "reach, since the charms%s go round in turn; bring the `charm` places up to %d",
               wanted[most], iso->kinds[charm].name, laid,
               iso->extra_life ? " and an extra life" : "", wanted[most] * round);
    else
        report(inspection->findings, AN_ERROR, inspection->origins->world,
               "too few charms: the cauldron wants %d of '%s', and a game may have only %d within "
               "reach; put more in the rooms, as in `things: [%s 0 0]`",
               wanted[most], iso->kinds[charm].name, laid, iso->kinds[charm].name);
}

void kl_check_design(const void *any_world, const Inspection *inspection)
{
    const KnightWorld *world = any_world;
    uint32_t cauldrons = 0;
    for (uint32_t index = 0; index < world->iso.room_count; index++) {
        CheckedRoom room;
        iso_open_room(&world->iso, inspection, index, &room);
        iso_check_room(&CHECKS, &room);
        check_cauldrons(&room, &cauldrons);
    }
    check_deals(world, inspection);
    iso_check_circuits(&knightlore_profile, &world->iso, inspection);
    iso_check_ways(&CHECKS, &world->iso, inspection,
                   (IsoClock){"days", world->days * 2U * HOURS * TURNS_AN_HOUR, 1});
}
