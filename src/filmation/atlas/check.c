#include "filmation/atlas/atlas.h"
#include "filmation/rules/collision.h"

static bool has_link(const Graph *graph, uint32_t from, LinkWay way)
{
    for (size_t i = graph->first[from]; i < graph->first[from + 1]; i++)
        if (graph->links[i].way == way)
            return true;
    return false;
}

static void check_door(const CheckedRoom *room, uint32_t part)
{
    const Facing side = iso_doorway_side(room->parts[part].at, room->parts[part].mirrored);
    const int32_t beyond = iso_neighbour(room->world, room->index, side);
    Findings *findings = room->inspection->findings;
    if (beyond < 0)
        report(findings, AN_ERROR, room->origins[part],
               "the %s door of '%s' leads nowhere; put a room there on the map, or remove the door",
               FACING_NAMES[side], room->name);
    else if (!has_link(&room->inspection->graph, (uint32_t)beyond, (LinkWay)turned(side, 1)))
        report(findings, AN_ERROR, room->origins[part],
               "the %s door of '%s' has no partner; give '%s' a door to the %s", FACING_NAMES[side],
               room->name, room->world->rooms[beyond].name, FACING_NAMES[turned(side, 2)]);
}

/* A lower half drops into place under its walker on the first turn. */
static Thing box_of(const IsoChecks *checks, const CheckedRoom *room, uint32_t part)
{
    Thing box = {.at = room->parts[part].at, .size = room->parts[part].size};
    if (checks->profile->conducts[kind_at(room, part)->behaviour].hangs)
        box.at.z -= box.size.z;
    return box;
}

bool iso_is_on_floor(const CheckedRoom *room, uint32_t part)
{
    const Point at = room->parts[part].at;
    const uint8_t *half = room->world->rooms[room->index].half;
    return at.x > ROOM_CENTRE - half[X] && at.x < ROOM_CENTRE + half[X] &&
           at.y > ROOM_CENTRE - half[Y] && at.y < ROOM_CENTRE + half[Y];
}

/* The first of the room's first `count` parts that shares space with a box, or -1. */
static int32_t first_in_the_way(const IsoChecks *checks, const CheckedRoom *room, const Thing *box,
                                uint32_t count)
{
    for (uint32_t part = 0; part < count; part++) {
        const Thing other = box_of(checks, room, part);
        if (!room->parts[part].ghost && iso_is_on_floor(room, part) &&
            boxes_overlap(box, (Motion){0}, &other))
            return (int32_t)part;
    }
    return -1;
}

static void check_overlap(const IsoChecks *checks, const CheckedRoom *room, uint32_t part)
{
    const Thing box = box_of(checks, room, part);
    const int32_t other = first_in_the_way(checks, room, &box, part);
    if (other >= 0 && !room->parts[part].ghost && iso_is_on_floor(room, part))
        report(room->inspection->findings, A_WARNING, room->origins[part],
               "'%s' overlaps '%s' in room '%s'; move one of them", kind_at(room, part)->name,
               kind_at(room, (uint32_t)other)->name, room->name);
}

static void check_spots(const IsoChecks *checks, const CheckedRoom *room)
{
    const Inspection *inspection = room->inspection;
    for (uint32_t i = 0, here = 0; i < room->world->spot_count; i++) {
        const Spot *spot = &room->world->spots[i];
        if (spot->room != room->index)
            continue;
        const Thing box = {.at = spot->at, .size = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}}};
        const int32_t other = first_in_the_way(checks, room, &box, room->count);
        if (other >= 0)
            report(inspection->findings, AN_ERROR, inspection->origins->loose[i],
                   "a %s in room '%s' lies inside '%s', which destroys it; move one of them",
                   checks->item, room->name, kind_at(room, (uint32_t)other)->name);
        if (++here == LOOSE_SLOTS + 1)
            report(inspection->findings, A_WARNING, inspection->origins->loose[i],
                   "room '%s' shows only %d %ss at a time; move this one to another room",
                   room->name, LOOSE_SLOTS, checks->item);
    }
}

static void check_start(const IsoChecks *checks, const CheckedRoom *room)
{
    Thing hero = {.at = {{ROOM_CENTRE, ROOM_CENTRE, room->world->rooms[room->index].floor}},
                  .size = checks->profile->hero_sizes[LEGS_SLOT]};
    hero.size.z = LEGS_HEIGHT + TOP_HEIGHT;
    const int32_t other = first_in_the_way(checks, room, &hero, room->count);
    for (size_t i = 0; other >= 0 && i < START_ROOMS; i++)
        if (room->world->start_rooms[i] == room->index)
            report(room->inspection->findings, AN_ERROR, room->origins[other],
                   "%s starts in the middle of '%s', where '%s' is in the way; move that",
                   checks->hero, room->name, kind_at(room, (uint32_t)other)->name);
}

void iso_count_items(const IsoWorld *world, const Inspection *inspection, const IsoKindId *round,
                     uint32_t count, uint32_t first, int32_t items[MAX_VARIETIES])
{
    for (const Spot *spot = world->spots; spot < world->spots + world->spot_count; spot++) {
        const IsoKind *kind = &world->kinds[spot->kind ? spot->kind : round[first++ % count]];
        if (kind->behaviour == world->kinds[world->items[0]].behaviour)
            items[kind->variety] += inspection->reached[spot->room];
    }
}

uint32_t iso_count_dealt(const IsoWorld *world)
{
    uint32_t count = 0;
    for (size_t i = 0; i < world->spot_count; i++)
        count += !world->spots[i].kind;
    return count;
}

void iso_open_room(const IsoWorld *world, const Inspection *inspection, uint32_t index,
                   CheckedRoom *room)
{
    *room = (CheckedRoom){.world = world,
                          .inspection = inspection,
                          .index = index,
                          .name = world->rooms[index].name,
                          .origins = inspection->origins->contents[index]};
    room->count =
        (uint32_t)smaller((int32_t)iso_room_parts(world, index, room->parts), MAX_ROOM_THINGS);
}

void iso_check_room(const IsoChecks *checks, const CheckedRoom *room)
{
    for (uint32_t part = 0; part < room->count; part++) {
        if (kind_at(room, part)->behaviour == ISO_DOORWAY)
            check_door(room, part);
        check_overlap(checks, room, part);
    }
    check_spots(checks, room);
    check_start(checks, room);
    iso_check_devices(checks, room);
}
