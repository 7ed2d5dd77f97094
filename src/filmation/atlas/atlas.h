/* The graph, the checks and the map of an isometric world, for a game's AtlasHooks. */
#pragma once

#include "atlas/hooks.h"
#include "filmation/rules/devices.h"

/* Each `world` is a game's own, which begins with an IsoWorld. */
uint8_t iso_start_room(const void *world, uint32_t index);
void iso_link_room(const void *world, uint8_t room, Graph *graph);
void iso_lay_out(const void *world, const Graph *graph, Layout *layout);
uint8_t iso_lock(const IsoProfile *profile, const IsoWorld *world, const IsoState *state,
                 const Passage *passage);

/* What must have power for a Link's `door` to lead on: a gate, the teleporter itself, or NULL. */
const IsoDevice *iso_device_across(const IsoWorld *world, uint32_t room, uint32_t door);

/* For a game's lines of the manual, by behaviour. */
#define ISO_LINES                                                                                  \
    [ISO_FLIER] = "Flies to and fro, and never comes after you.",                                  \
    [ISO_PATROLLER] = "Keeps to its round.",                                                       \
    [ISO_PLATFORM] = "Follows a path, and carries what stands on it.",                             \
    [ISO_SWITCH] = ("Touch it to switch something on, here or in another room. Step back and "     \
                    "touch it again for off."),                                                    \
    [ISO_PLATE] = ("Works something while you stand on it, or leave anything on it. It stays as "  \
                   "you left it until you come back."),                                            \
    [ISO_GATE] = "Bars the way until a switch or a plate opens it.",                               \
    [ISO_TELEPORTER] = "Step on it to appear on another. Some only receive."

/*
 * Begins the entry of a kind from a game's `lines`, and adds what its maker has made of it. False
 * if there is nothing to say.
 */
bool iso_describe(const IsoProfile *profile, const IsoWorld *world, const char *const *lines,
                  IsoKindId id, ManualEntry *entry);

/* Whether a room is placed with a thing of this behaviour. */
bool iso_room_has(const IsoWorld *world, uint32_t room, uint8_t behaviour);

static inline bool iso_is_narrow(const IsoRoom *room)
{
    return room->half[X] != room->half[Y];
}

/* A room that is being checked, with its things in slot order. */
typedef struct {
    const IsoWorld *world;
    const Inspection *inspection;
    uint32_t index;
    const char *name;
    const Position *origins; /* of its parts */
    uint32_t count;
    Part parts[MAX_ROOM_THINGS];
} CheckedRoom;

void iso_open_room(const IsoWorld *world, const Inspection *inspection, uint32_t index,
                   CheckedRoom *room);

static inline const IsoKind *kind_at(const CheckedRoom *room, uint32_t part)
{
    return &room->world->kinds[room->parts[part].kind];
}

/* Walls, doorposts and sills stand outside the floor, where they may touch as they like. */
bool iso_is_on_floor(const CheckedRoom *room, uint32_t part);

enum { LONGEST_DEAL_ROUND = 16 };

typedef struct {
    const IsoProfile *profile;
    const char *hero, *item, *receiver; /* what findings call them, such as "the knight" */

    /* An item put down so far above the receiver's base goes in. With 0, it must lie on top. */
    int32_t offering_height;

    /* What a deal gives the places, round and round. Returns how many, or 0 past the last. */
    uint32_t (*round_of_deal)(const IsoWorld *world, uint32_t deal,
                              IsoKindId round[LONGEST_DEAL_ROUND]);

    /* Whether so many items and receivers of each variety make a win. */
    bool (*suffice)(const IsoWorld *world, const int32_t items[MAX_VARIETIES],
                    const int32_t receivers[MAX_VARIETIES]);
} IsoChecks;

/* Reports doors without partners, things that overlap, and things in the way at the start. */
void iso_check_room(const IsoChecks *checks, const CheckedRoom *room);

/* Reports paths that are blocked, and plates and teleporters that are covered. */
void iso_check_devices(const IsoChecks *checks, const CheckedRoom *room);

/* Reports gates and teleporters whose switch or plate cannot be worked from this side. */
void iso_check_circuits(const IsoProfile *profile, const IsoWorld *world,
                        const Inspection *inspection);

/* A game lasts so many turns, as the world's `key` has it, and needs so many receivers. */
typedef struct {
    const char *key;
    uint32_t turns, receivers;
} IsoClock;

/*
 * Reports what the hero cannot get to, one-way drops that spoil the game, and too short a clock. It
 * does nothing once there is an error, from which others would only follow.
 */
void iso_check_ways(const IsoChecks *checks, const IsoWorld *world, const Inspection *inspection,
                    IsoClock clock);

/* Adds up the items within reach by variety, when a round of `count` is dealt from `first` on. */
void iso_count_items(const IsoWorld *world, const Inspection *inspection, const IsoKindId *round,
                     uint32_t count, uint32_t first, int32_t items[MAX_VARIETIES]);

/* How many places are left to the deal. */
uint32_t iso_count_dealt(const IsoWorld *world);
