#include "filmation/rules/world.h"

const char *const FACING_NAMES[FACINGS] = {"west", "north", "east", "south"};

const Field iso_kind_fields[] = {
    TEXT(IsoKind, name),
    NUMBER(IsoKind, behaviour),
    NUMBER_UP_TO(IsoKind, variety, MAX_VARIETIES - 1),
    NUMBER_UP_TO(IsoKind, picture, MAX_PICTURES - 1),
    GROUPS(IsoKind, offsets, offset_fields),
    NUMBER(IsoKind, next),
    NUMBER(IsoKind, reverse),
    NUMBER(IsoKind, top),
    NUMBER(IsoKind, faces_viewer),
    NUMBER(IsoKind, heavy),
    NUMBER(IsoKind, footfall),
    NUMBER_UP_TO(IsoKind, sound_length, 31),
    NUMBER(IsoKind, colour),
    NUMBER(IsoKind, other_form),
    NUMBERS(IsoKind, glances),
    NUMBER(IsoKind, at_rest),
    NUMBER_UP_TO(IsoKind, speed, TOP_SPEED),
    NUMBER(IsoKind, range),
    NUMBER(IsoKind, delay),
    NUMBER(IsoKind, deadly),
    NUMBER(IsoKind, off),
    END_OF_FIELDS,
};

static const Field part_fields[] = {
    NUMBER(Part, kind),     GROUP(Part, at, point_fields), GROUP(Part, size, point_fields),
    NUMBER(Part, mirrored), NUMBER(Part, pushable),        NUMBER(Part, ghost),
    END_OF_FIELDS,
};

const Field prefab_fields[] = {
    TEXT(Prefab, name),
    NUMBER_UP_TO(Prefab, count, MAX_PARTS),
    GROUPS(Prefab, parts, part_fields),
    END_OF_FIELDS,
};

static const Field placement_fields[] = {
    NUMBER_UP_TO(Placement, prefab, MAX_PREFABS - 1),
    GROUP(Placement, at, point_fields),
    END_OF_FIELDS,
};

const Field iso_room_fields[] = {
    TEXT(IsoRoom, name),
    NUMBER_UP_TO(IsoRoom, column, GRID_SIDE - 1),
    NUMBER_UP_TO(IsoRoom, row, GRID_SIDE - 1),
    NUMBERS(IsoRoom, half),
    NUMBER(IsoRoom, floor),
    NUMBER_UP_TO(IsoRoom, ink, WHITE),
    NUMBER(IsoRoom, drops_wait),
    NUMBER_UP_TO(IsoRoom, count, MAX_ROOM_THINGS),
    GROUPS(IsoRoom, placements, placement_fields),
    NUMBER(IsoRoom, high_hops),
    NUMBER(IsoRoom, first_device),
    NUMBER(IsoRoom, device_count),
    END_OF_FIELDS,
};

const Field spot_fields[] = {NUMBER(Spot, room), GROUP(Spot, at, point_fields), NUMBER(Spot, kind),
                             END_OF_FIELDS};

const Field circuit_fields[] = {TEXT(Circuit, name), END_OF_FIELDS};

const Field device_fields[] = {
    NUMBER(IsoDevice, room),
    NUMBER_UP_TO(IsoDevice, slot, MAX_THINGS - 1),
    GROUP(IsoDevice, part, part_fields),
    NUMBER(IsoDevice, circuits),
    NUMBER(IsoDevice, inverted),
    NUMBER(IsoDevice, destination),
    NUMBER_UP_TO(IsoDevice, stop_count, MAX_STOPS),
    GROUPS(IsoDevice, stops, point_fields),
    END_OF_FIELDS,
};

const Field hero_kinds_fields[] = {
    NUMBERS(HeroKinds, standing), NUMBERS(HeroKinds, turning), NUMBER(HeroKinds, first_legs),
    NUMBER(HeroKinds, appearing), NUMBER(HeroKinds, dying),    END_OF_FIELDS,
};

const Field iso_world_fields[] = {
    GROUP(IsoWorld, about, about_fields),
    NUMBER_UP_TO(IsoWorld, lives, MOST_LIVES),
    GROUPS(IsoWorld, kinds, iso_kind_fields),
    GROUP(IsoWorld, hero, hero_kinds_fields),
    NUMBERS(IsoWorld, items),
    NUMBER(IsoWorld, extra_life),
    NUMBER(IsoWorld, vanishing),
    GROUPS(IsoWorld, prefabs, prefab_fields),
    NUMBER_UP_TO(IsoWorld, room_count, MAX_GRID_ROOMS),
    GROUPS(IsoWorld, rooms, iso_room_fields),
    NUMBERS(IsoWorld, start_rooms),
    NUMBER_UP_TO(IsoWorld, spot_count, MAX_PLACES),
    GROUPS(IsoWorld, spots, spot_fields),
    GROUP(IsoWorld, looks, iso_looks_fields),
    GROUPS(IsoWorld, circuits, circuit_fields),
    GROUPS(IsoWorld, devices, device_fields),
    END_OF_FIELDS,
};

uint32_t iso_varieties(const IsoWorld *world)
{
    uint32_t count = 0;
    while (count < MAX_VARIETIES && world->items[count])
        count++;
    return count;
}

IsoKindId iso_item_of(const IsoWorld *world, uint32_t variety)
{
    const IsoKindId dealt = world->items[variety];
    if (dealt && world->kinds[dealt].variety == variety)
        return dealt;
    for (size_t id = FIRST_FREE_KIND; id < MAX_KINDS; id++)
        if (world->kinds[id].behaviour == world->kinds[world->items[0]].behaviour &&
            world->kinds[id].variety == variety)
            return (IsoKindId)id;
    return KIND_NONE;
}

bool iso_is_ever_laid(const IsoWorld *world, IsoKindId item)
{
    bool laid = memchr(world->items, item, sizeof world->items);
    for (size_t i = 0; i < world->spot_count; i++)
        laid |= world->spots[i].kind == item;
    return laid;
}

int32_t iso_neighbour(const IsoWorld *world, uint32_t room, Facing side)
{
    int32_t cell[2] = {world->rooms[room].column, world->rooms[room].row};
    cell[axis_of(side)] = (cell[axis_of(side)] + GRID_SIDE + direction_of(side)) % GRID_SIDE;
    for (int32_t other = 0; other < world->room_count; other++)
        if (world->rooms[other].column == cell[X] && world->rooms[other].row == cell[Y])
            return other;
    return -1;
}

uint32_t iso_room_parts(const IsoWorld *world, uint32_t room, Part parts[MAX_ROOM_THINGS])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->rooms[room].count; i++) {
        const Placement *placement = &world->rooms[room].placements[i];
        const Prefab *prefab = &world->prefabs[placement->prefab];
        for (uint32_t j = 0; j < prefab->count; j++, count++) {
            Part part = prefab->parts[j];
            for (Axis axis = X; axis < AXES; axis++)
                part.at.on[axis] = (uint8_t)(part.at.on[axis] + placement->at.on[axis]);
            if (count < MAX_ROOM_THINGS)
                parts[count] = part;
        }
    }
    return count;
}

bool iso_find_doorway(const IsoWorld *world, uint32_t room, Facing side, Part *post)
{
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    for (const Part *part = parts; part < parts + count; part++) {
        if (world->kinds[part->kind].behaviour == ISO_DOORWAY &&
            iso_doorway_side(part->at, part->mirrored) == side) {
            if (post)
                *post = *part;
            return true;
        }
    }
    return false;
}
