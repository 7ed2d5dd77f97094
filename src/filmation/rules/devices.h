/*
 * What a maker can add to the originals' rules: circuits, paths and teleporters.
 *
 * A switch flips its circuit, and a plate holds its own on. Any other thing on a circuit is off
 * while the circuit is, and a gate while it is on. What is off stands still if it would move, and
 * is otherwise out of the way. A plate stays as the hero left it until he comes back to its room.
 */
#pragma once

#include "filmation/rules/turn.h"

Behave iso_flier;

/* For a game's table of Conducts. */
#define ISO_CONDUCTS                                                                               \
    [ISO_FLIER] = {iso_flier, ROLE_CREATURE, .hue = SKY},                                          \
    [ISO_PATROLLER] = {.role = ROLE_CREATURE, .hue = SKY},                                         \
    [ISO_PLATFORM] = {.role = ROLE_MACHINE, .hue = BLUE},                                          \
    [ISO_SWITCH] = {.role = ROLE_MACHINE, .hue = GREEN},                                           \
    [ISO_PLATE] = {.role = ROLE_MACHINE, .hue = GREEN},                                            \
    [ISO_GATE] = {.role = ROLE_MACHINE, .hue = SKY},                                               \
    [ISO_TELEPORTER] = {.role = ROLE_MACHINE, .hue = PINK},                                        \
    [ISO_OFF] = {.role = ROLE_MACHINE, .hue = SKY}

#define ISO_CONTROLS (ONLY(ISO_SWITCH) | ONLY(ISO_PLATE))
#define ISO_FOLLOWERS (ONLY(ISO_FLIER) | ONLY(ISO_PATROLLER) | ONLY(ISO_PLATFORM)) /* of paths */

typedef struct {
    const IsoDevice *first, *end;
} IsoDevices;

static inline IsoDevices iso_devices_in(const IsoWorld *world, uint32_t room)
{
    const IsoDevice *first = world->devices + world->rooms[room].first_device;
    return (IsoDevices){first, first + world->rooms[room].device_count};
}

static inline uint8_t iso_behaviour_of(const IsoWorld *world, const IsoDevice *device)
{
    return world->kinds[device->part.kind].behaviour;
}

/* Whether it sets its circuit, and does not obey it. */
static inline bool iso_is_control(const IsoWorld *world, const IsoDevice *device)
{
    return is_among(iso_behaviour_of(world, device), ISO_CONTROLS);
}

/* NULL unless it is a teleporter that leads somewhere. */
static inline const IsoDevice *iso_destination_of(const IsoWorld *world, const IsoDevice *device)
{
    return device->destination ? &world->devices[device->destination - 1] : NULL;
}

/* Whether the circuits are as it needs them. */
static inline bool iso_is_powered(const IsoDevice *device, CircuitSet on)
{
    return ((on & device->circuits) == device->circuits) != device->inverted;
}

/* Of one of a room's parts, or NULL. */
const IsoDevice *iso_device_at(const IsoWorld *world, uint32_t room, uint32_t part);

/* The gate in the doorway of one wall, or NULL. */
const IsoDevice *iso_gate_in(const IsoWorld *world, uint32_t room, Facing side);

uint32_t iso_count_teleporters(const IsoWorld *world, uint32_t room);

/* The circuits of a room's devices that have one of these behaviours. */
CircuitSet iso_circuits_in(const IsoWorld *world, uint32_t room, EnumSet behaviours);

/* The circuits of the plates that a thing at this point would press. */
CircuitSet iso_plates_under(const IsoWorld *world, uint32_t room, Point at);

/* Only such a thing weighs a plate down, or keeps a gate from shutting. */
bool iso_can_move(const IsoProfile *profile, const IsoKind *kind, bool pushable);

/* Those of the plates that something lies on as a game begins. */
CircuitSet iso_first_circuits(const IsoProfile *profile, const IsoWorld *world,
                              const Place *places);

bool iso_is_off(const IsoWorld *world, const IsoDevice *device, CircuitSet on);

/* 0 if nothing of it shows then. */
IsoKindId iso_kind_when_off(const IsoProfile *profile, const IsoWorld *world,
                            const IsoDevice *device);

/* Once a room is set out, with the hero in it. */
void iso_set_up_devices(Turn *turn);

/* After the things' turns. A teleporter abandons the turn. */
Sequel iso_work_devices(Turn *turn);
