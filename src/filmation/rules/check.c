#include "filmation/rules/check.h"

#include "filmation/rules/devices.h"

static bool check_pictures(const Gallery *gallery, Error *error)
{
    for (PictureId id = 1; id <= gallery->count; id++) {
        const Picture *picture = &gallery->pictures[id];
        if (!picture->masked || !picture->columns || picture->columns > MAX_SPRITE_COLUMNS)
            return refuse(error, "picture '%s' must have a mask and be 8 to %d pixels wide",
                          picture->name, 8 * MAX_SPRITE_COLUMNS);
    }
    return gallery_check(gallery, error);
}

bool iso_check_role(const IsoWorld *world, IsoKindId kind, uint8_t behaviour, const char *role,
                    Error *error)
{
    return world->kinds[kind].behaviour == behaviour ||
           refuse(error, "kind '%s' has the wrong behaviour for %s", world->kinds[kind].name, role);
}

static bool check_kinds(const IsoProfile *profile, const IsoWorld *world, Error *error)
{
    for (const IsoKind *kind = world->kinds; kind < world->kinds + MAX_KINDS; kind++)
        if (kind->behaviour >= profile->behaviour.count)
            return refuse(error, "kind '%s' has a behaviour that these rules lack", kind->name);
    const HeroKinds *hero = &world->hero;
    const uint8_t legs = profile->behaviour.legs;
    bool sound =
        iso_check_role(world, KIND_NONE, ISO_NOTHING, "an empty slot", error) &&
        iso_check_role(world, KIND_GONE, ISO_NOTHING, "an emptied slot", error) &&
        iso_check_role(world, hero->first_legs, legs, "the hero's legs", error) &&
        iso_check_role(world, hero->appearing, profile->behaviour.appearing, "appearing", error) &&
        iso_check_role(world, hero->dying, profile->behaviour.sparkle, "dying", error);
    for (size_t i = 0; sound && i < COUNT(hero->standing); i++)
        sound = iso_check_role(world, hero->standing[i], legs, "standing", error);
    for (size_t i = 0; sound && (i == 0 || i < iso_varieties(world)); i++)
        sound = iso_check_role(world, world->items[i], profile->behaviour.item, "an item", error);
    return sound;
}

static bool check_rooms(const IsoProfile *profile, const IsoWorld *world, Error *error)
{
    const uint32_t limit = profile->slots - (uint32_t)ROOM_SLOT;
    for (uint32_t room = 0; room < world->room_count; room++) {
        Part parts[MAX_ROOM_THINGS];
        const uint32_t count = iso_room_parts(world, room, parts);
        if (count > limit)
            return refuse(error, "room '%s' has %u things; the limit is %u",
                          world->rooms[room].name, count, limit);
    }
    for (size_t i = 0; i < START_ROOMS; i++)
        if (world->start_rooms[i] >= world->room_count)
            return refuse(error, "the game starts in a room that does not exist");
    return true;
}

static bool check_spots(const IsoProfile *profile, const IsoWorld *world, Error *error)
{
    for (const Spot *spot = world->spots; spot < world->spots + world->spot_count; spot++) {
        if (spot->room >= world->room_count)
            return refuse(error, "an item is dealt to a room that does not exist");
        if (spot->kind &&
            profile->conducts[world->kinds[spot->kind].behaviour].mark != MARK_PORTABLE)
            return refuse(error, "kind '%s' cannot lie loose", world->kinds[spot->kind].name);
    }
    return true;
}

static bool is_teleporter_of_its_room(const IsoWorld *world, const IsoDevice *device)
{
    const IsoDevices devices = iso_devices_in(world, device->room);
    return device->room < world->room_count && device >= devices.first && device < devices.end &&
           iso_behaviour_of(world, device) == ISO_TELEPORTER;
}

static bool has_sound_devices(const IsoWorld *world, uint32_t room)
{
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    const IsoDevices devices = iso_devices_in(world, room);
    for (const IsoDevice *device = devices.first; device < devices.end; device++) {
        const uint32_t part = device->slot - (uint32_t)ROOM_SLOT;
        const IsoDevice *destination = iso_destination_of(world, device);
        if (device->room != room || part >= count ||
            memcmp(&parts[part], &device->part, sizeof(Part)) != 0 ||
            (destination && !(is_teleporter_of_its_room(world, device) &&
                              is_teleporter_of_its_room(world, destination))) ||
            device != iso_device_at(world, room, part))
            return false;
    }
    return size_of_set(iso_circuits_in(world, room, ~(EnumSet)0)) <= ROOM_CIRCUITS &&
           iso_count_teleporters(world, room) <= ROOM_TELEPORTERS;
}

static bool check_devices(const IsoWorld *world, Error *error)
{
    uint32_t count = 0;
    for (const IsoRoom *room = world->rooms; room < world->rooms + MAX_GRID_ROOMS; room++) {
        if (room->device_count &&
            (room->first_device != count || count + room->device_count > MAX_DEVICES))
            return refuse(error, "the devices of room '%s' are out of order", room->name);
        count += room->device_count;
    }
    for (uint32_t room = 0; room < world->room_count; room++)
        if (!has_sound_devices(world, room))
            return refuse(error, "a device does not fit room '%s'", world->rooms[room].name);
    return true;
}

/* With this, the longest tune still fits in the time that a step can report. */
static bool check_scale(const IsoWorld *world, Error *error)
{
    for (size_t i = 0; i < PITCHES; i++) {
        const Pitch pitch = world->looks.scale[i];
        if (2U * pitch.half_wave * pitch.waves > TSTATES_PER_SECOND / 4)
            return refuse(error, "a beat of pitch %zu lasts more than a quarter of a second", i);
    }
    return true;
}

bool iso_check_world(const IsoProfile *profile, const IsoWorld *world, Error *error)
{
    return check_pictures(&world->looks.gallery, error) && check_kinds(profile, world, error) &&
           check_rooms(profile, world, error) && check_spots(profile, world, error) &&
           check_devices(world, error) && check_scale(world, error);
}

bool iso_check_state(const IsoProfile *profile, const IsoWorld *world, const IsoState *state,
                     Error *error)
{
    if (state->space.count > profile->slots)
        return refuse(error, "the room holds more things than these rules allow");
    bool rooms_exist = state->game.room < world->room_count &&
                       state->respawn.room < world->room_count &&
                       state->start.room < world->room_count;
    for (size_t i = 0; i < MAX_PLACES; i++)
        rooms_exist &= state->places[i].room < world->room_count;
    return rooms_exist || refuse(error, "the game is in a room that this world does not have");
}
