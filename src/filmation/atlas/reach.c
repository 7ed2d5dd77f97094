#include "filmation/atlas/reach.h"

#include "filmation/rules/behaviours.h"
#include "filmation/rules/devices.h"

enum { ANY_HEIGHT = 256, DOOR_OPENING = 6, DOOR_SILL = 4, ENTRY_DEPTH = 2 };

static const Point ITEM_SIZE = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}};

static Point hero_size(const RoomReach *reach)
{
    Point size = reach->checks->profile->hero_sizes[LEGS_SLOT];
    size.z = LEGS_HEIGHT + TOP_HEIGHT;
    return size;
}

static const Conduct *conduct_of(const RoomReach *reach, uint32_t part)
{
    return &reach->checks->profile->conducts[kind_at(&reach->room, part)->behaviour];
}

static bool is_deadly(const RoomReach *reach, uint32_t part)
{
    return conduct_of(reach, part)->act == iso_hazard || kind_at(&reach->room, part)->deadly;
}

static void weigh_part(RoomReach *reach, uint32_t index)
{
    const CheckedRoom *room = &reach->room;
    const Part *part = &room->parts[index];
    const Conduct *conduct = conduct_of(reach, index);
    const bool is_door = kind_at(room, index)->behaviour == ISO_DOORWAY;
    const uint32_t aim = is_door ? iso_doorway_side(part->at, part->mirrored) : AIM_RECEIVER;
    if ((is_door || conduct->mark == MARK_GOAL) && reach->parts[aim] == NO_PART) {
        reach->parts[aim] = (int32_t)index;
        put_bit(reach->aims.bits, aim, true);
    }
    reach->harmful |= is_deadly(reach, index);
    if (part->ghost || part->kind == KIND_NONE || is_door || conduct->role == ROLE_SPARKLE)
        return;
    const bool is_still = !conduct->act || conduct->act == iso_hazard || conduct->mark == MARK_GOAL;
    if (conduct->role == ROLE_MOVABLE)
        reach->lift += part->size.z;
    else if (!is_still || iso_device_at(room->world, room->index, index))
        reach->restless = reach->harmful = true;
    else if (iso_is_on_floor(room, index))
        reach->solids |= only(index);
}

void reach_open(RoomReach *reach, const IsoChecks *checks, const IsoWorld *world,
                const Inspection *inspection, uint32_t room)
{
    *reach = (RoomReach){.checks = checks};
    iso_open_room(world, inspection, room, &reach->room);
    for (size_t aim = 0; aim < AIM_PLACE; aim++)
        reach->parts[aim] = NO_PART;
    for (uint32_t part = 0; part < reach->room.count; part++)
        weigh_part(reach, part);
    bool bare = !reach->solids && !reach->lift;
    for (uint32_t place = 0; place < world->spot_count; place++) {
        put_bit(reach->aims.bits, AIM_PLACE + place, world->spots[place].room == room);
        bare &= world->spots[place].room != room;
    }
    /* An item gets on to another only from something else: a press takes the one underfoot. */
    reach->lift +=
        reach->restless ? ANY_HEIGHT : HIGHEST_JUMP + (bare ? 1 : LOOSE_SLOTS) * LOOSE_HEIGHT;
}

static Point after_falling(const RoomReach *reach, Point at, Point size)
{
    int32_t rest = reach->room.world->rooms[reach->room.index].floor;
    Zone column = zone_around(at, 1, 1);
    column.low[Z] = 0;
    for (ThingSet solids = reach->solids; solids; solids &= solids - 1) {
        const Zone barred = zone_barred_by(&reach->room.parts[first_in(solids)], size);
        if (zones_meet(column, barred))
            rest = larger(rest, smaller(barred.end[Z], at.z));
    }
    at.z = (uint8_t)rest;
    return at;
}

Point reach_point_of(const RoomReach *reach, uint32_t aim)
{
    const CheckedRoom *room = &reach->room;
    if (aim >= AIM_PLACE)
        return after_falling(reach, room->world->spots[aim - AIM_PLACE].at, ITEM_SIZE);
    const Part *part = &room->parts[reach->parts[aim]];
    if (aim == AIM_RECEIVER)
        return (Point){{part->at.x, part->at.y, (uint8_t)(part->at.z + part->size.z)}};
    const Axis axis = axis_of(aim);
    const int32_t leeway = room->world->rooms[room->index].half[axis] - hero_size(reach).on[axis];
    Point inside = iso_doorway_middle(part->at, part->mirrored);
    inside.on[axis] = (uint8_t)(ROOM_CENTRE + direction_of(aim) * leeway);
    return inside;
}

static Zone inside_door(const RoomReach *reach, Facing door)
{
    const Point inside = reach_point_of(reach, door);
    const Axis axis = axis_of(door);
    Zone zone = zone_around(inside, DOOR_OPENING, DOOR_SILL);
    zone.low[axis] = inside.on[axis];
    zone.end[axis] = inside.on[axis] + 1;
    return zone;
}

bool reach_has_foothold(const RoomReach *reach, uint32_t foothold)
{
    const uint32_t door = foothold % FACINGS;
    if (foothold == IN_MIDDLE || reach->parts[door] == NO_PART)
        return foothold == IN_MIDDLE;
    const Point inside = reach_point_of(reach, door);
    return foothold < BELOW_DOOR ||
           (!reach->harmful && after_falling(reach, inside, hero_size(reach)).z < inside.z);
}

/* What he first meets in the strides that he takes by himself, so far aside from the middle. */
static int32_t first_met(const RoomReach *reach, Facing door, int32_t aside)
{
    const Axis axis = axis_of(door);
    const Point size = hero_size(reach);
    const int32_t last = ENTRY_DEPTH + reach->checks->profile->doorway_strides * STRIDE;
    const Point inside = reach_point_of(reach, door);
    Point at = inside;
    at.on[!axis] = (uint8_t)(at.on[!axis] + aside);
    for (int32_t depth = ENTRY_DEPTH; depth <= last; depth++) {
        at.on[axis] = (uint8_t)(inside.on[axis] + direction_of(door) * (2 * size.on[axis] - depth));
        for (ThingSet solids = reach->solids; solids; solids &= solids - 1)
            if (zones_meet(zone_around(at, 1, 1),
                           zone_barred_by(&reach->room.parts[first_in(solids)], size)))
                return (int32_t)first_in(solids);
    }
    return NO_PART;
}

int32_t reach_killer_in(const RoomReach *reach, Facing door)
{
    for (int32_t aside = 1 - DOOR_OPENING; aside < DOOR_OPENING; aside++) {
        const int32_t part = first_met(reach, door, aside);
        if (part == NO_PART || !is_deadly(reach, (uint32_t)part))
            return NO_PART;
    }
    return first_met(reach, door, 0);
}

static bool has_teleporter(const RoomReach *reach)
{
    const IsoWorld *world = reach->room.world;
    const IsoDevices devices = iso_devices_in(world, reach->room.index);
    for (const IsoDevice *device = devices.first; device < devices.end; device++)
        if (iso_behaviour_of(world, device) == ISO_TELEPORTER)
            return true;
    return false;
}

/* Returns how high his feet can get. */
static int32_t walk_about(const RoomReach *reach, Zone from, Clearance *clearance, AimSet *aims)
{
    int32_t footing = from.end[Z] - 1;
    for (int32_t before = -1; footing > before;) {
        clearance_begin(clearance, &reach->room, reach->solids, hero_size(reach));
        clearance_spread(clearance, from, footing, reach->lift, true);
        before = footing = clearance->footing;
        for (Facing door = WEST; door < FACINGS; door++) {
            if (reach->parts[door] == NO_PART ||
                !clearance_meets(clearance, inside_door(reach, door), before + reach->lift))
                continue;
            put_bit(aims->bits, door, true);
            footing = larger(footing, reach_point_of(reach, door).z);
        }
    }
    return footing + reach->lift;
}

static bool can_deliver(const RoomReach *reach, Clearance *items, int32_t feet)
{
    const Part *receiver = &reach->room.parts[reach->parts[AIM_RECEIVER]];
    if (reach->checks->offering_height)
        return feet >= receiver->at.z + reach->checks->offering_height;
    int32_t ceiling = feet + TOP_HEIGHT;
    for (uint32_t aim = AIM_PLACE; aim < AIMS; aim++) {
        if (!has_bit(reach->aims.bits, aim))
            continue;
        const Point at = reach->room.world->spots[aim - AIM_PLACE].at;
        clearance_spread(items, zone_around(at, 1, 1), at.z, 0, false);
        ceiling = larger(ceiling, at.z);
    }
    return clearance_meets(items, zone_around(reach_point_of(reach, AIM_RECEIVER), 1, 1), ceiling);
}

/* An item gets where he cannot, on his head or pushed ahead of him, and may knock another down. */
static void handle_items(const RoomReach *reach, Zone from, int32_t feet, Clearance *clearance,
                         AimSet *aims)
{
    const bool has_receiver = reach->parts[AIM_RECEIVER] != NO_PART;
    const bool creeps = has_receiver && !reach->checks->offering_height;
    /* What lies in the room takes up one of its two loose slots. */
    const int32_t with_one_helper = feet - LOOSE_HEIGHT + TOP_HEIGHT;
    clearance_begin(clearance, &reach->room, reach->solids, ITEM_SIZE);
    clearance_spread(clearance, from, feet, TOP_HEIGHT, false);
    for (uint32_t aim = AIM_PLACE; aim < AIMS; aim++) {
        if (!has_bit(reach->aims.bits, aim))
            continue;
        const Zone near = zone_around(reach_point_of(reach, aim), 2 * LOOSE_WIDTH + ARMS_REACH,
                                      LOOSE_HEIGHT + ARMS_REACH);
        put_bit(aims->bits, aim, creeps || clearance_meets(clearance, near, with_one_helper));
    }
    put_bit(aims->bits, AIM_RECEIVER, has_receiver && can_deliver(reach, clearance, feet));
}

/* Whether he can land nowhere in the room and still get back to a door. */
static bool is_sheer(const RoomReach *reach, Facing door)
{
    int32_t top = reach->room.world->rooms[reach->room.index].floor;
    for (ThingSet solids = reach->solids; solids; solids &= solids - 1) {
        const Part *part = &reach->room.parts[first_in(solids)];
        top = larger(top, part->at.z + part->size.z);
    }
    for (Facing other = WEST; other < FACINGS; other++)
        if (other != door && reach->parts[other] != NO_PART)
            top = larger(top, reach_point_of(reach, other).z);
    return reach_has_foothold(reach, BELOW_DOOR + door) &&
           top + reach->lift <= reach_point_of(reach, door).z - DOOR_SILL;
}

AimSet reach_from(const RoomReach *reach, uint32_t foothold, Clearance *clearance)
{
    const Facing door = foothold % FACINGS;
    const uint8_t floor = reach->room.world->rooms[reach->room.index].floor;
    AimSet aims = {0};
    if (has_teleporter(reach))
        return reach->aims;
    Zone from = zone_around((Point){{ROOM_CENTRE, ROOM_CENTRE, floor}}, 1, 1);
    if (foothold < BELOW_DOOR) {
        if (reach_killer_in(reach, door) != NO_PART)
            return aims;
        put_bit(aims.bits, door, true);
        if (is_sheer(reach, door))
            return aims;
        from = inside_door(reach, door);
        from.end[Z] = reach_point_of(reach, door).z + 1;
    } else if (foothold < IN_MIDDLE) {
        from =
            zone_around(after_falling(reach, reach_point_of(reach, door), hero_size(reach)), 1, 1);
    }
    handle_items(reach, from, walk_about(reach, from, clearance, &aims), clearance, &aims);
    return aims;
}
