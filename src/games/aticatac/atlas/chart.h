/*
 * What never changes about a world: its areas, the passages between them, and its keys. An area is
 * a stretch of floor, which is a whole room unless furniture cuts the room in parts.
 */
#pragma once

#include "games/aticatac/atlas/floor.h"

enum {
    AREAS_PER_ROOM = 16,
    MAX_AREAS = ATIC_MAX_ROOMS * AREAS_PER_ROOM,
    MAX_PASSAGES = 4096,
    MAX_KEYS = 64,
    NOWHERE = UINT16_MAX, /* no area, or no passage */
    NO_KEY = UINT8_MAX,
    NO_FIXTURE = UINT8_MAX,
    MAX_SWITCHES = 256,
};

typedef uint16_t AreaId;
typedef uint64_t KeySet;

/* Even one that the world does not have. */
#define ANY_KEY (~(KeySet)0)

/* One direction of a door, from one area that it can be walked to from. */
typedef struct {
    AreaId from, to;
    AticDoorEnd door;
    uint8_t plate; /* the fixture that has to be trodden on first, or NO_FIXTURE */
} AreaPassage;

/* A switch, and one area that it can be touched from. */
typedef struct {
    AreaId area;
    AticDoorEnd fixture;
} AreaSwitch;

typedef struct {
    const AticWorld *world;
    uint16_t area_count, passage_count;
    uint16_t rooms_flooded, areas_joined; /* so far */
    AticRoomId room_of[MAX_AREAS];
    AreaId first_area[ATIC_MAX_ROOMS];
    uint16_t first_passage[MAX_AREAS + 1]; /* an area's passages end at the next one's first */
    AreaPassage passages[MAX_PASSAGES];

    /* A key is any item that some door asks for. */
    uint8_t key_count;
    uint8_t key_items[MAX_KEYS];
    KeySet keys_of_kind[ATIC_MAX_KINDS + 1];

    AticCircuits plated; /* those that plates work. The rest stay as their switches leave them */
    uint16_t switch_count;
    AreaSwitch switches[MAX_SWITCHES];

    Flood flood;
    uint8_t labels[][FLOOR_CELLS]; /* for each cell of each room, its area counted from 1 */
} CastleChart;

/* Begins a chart in chart_size() bytes of zeros. */
size_t chart_size(const AticWorld *world);
void chart_begin(CastleChart *chart, const AticWorld *world);

/* Does a little, and returns about how many steps' work that was. It is ready once that is 0. */
uint32_t chart_advance(CastleChart *chart);

/* The area that a hero can step into from a place, or NOWHERE if he is stuck there. */
AreaId area_entered(const CastleChart *chart, AticRoomId room, AticPlace at);

uint32_t areas_in(const CastleChart *chart, AticRoomId room);

static inline AreaId area_risen_in(const CastleChart *chart, AticRoomId room)
{
    return area_entered(chart, room, atic_rising_place(chart->world, room));
}

/* A bit for each of a room's areas, from its first, that some of a plot lies in. */
uint16_t areas_meeting(const CastleChart *chart, AticRoomId room, Plot plot);

/* A bit for each of a door's keys. Their order does not matter, since he can shuffle them. */
uint32_t keys_not_held(const CastleChart *chart, const AticKind *door, KeySet held);

/* The area that comes nearest to a place, within touching distance, or NOWHERE. */
AreaId area_near(const CastleChart *chart, AticRoomId room, AticPlace at);

static inline KeySet just(uint32_t key)
{
    return key == NO_KEY ? 0 : (KeySet)1 << key;
}

static inline int32_t key_count(KeySet keys)
{
    return __builtin_popcountll(keys);
}

static inline bool is_way_out(const AticWorld *world, const AticFixture *fixture)
{
    return fixture->is_door && world->kinds[fixture->kind].behaviour != ATIC_FURNITURE;
}

static inline bool is_way_in(const AticWorld *world, const AticFixture *fixture)
{
    return fixture->is_door &&
           is_way_out(world, atic_door_end(world, atic_far_end(world, fixture)));
}

/* The circuit whose switches open and shut a door, or that a switch works; or none. */
static inline AticCircuits switched_circuit(const CastleChart *chart, AticDoorEnd end)
{
    return atic_circuit_of(atic_door_end(chart->world, end)) & ~chart->plated;
}

static inline bool is_exit(const CastleChart *chart, AreaId area)
{
    return chart->world->rooms[chart->room_of[area]].is_exit;
}

/* How many of a door's `keys` it reads. */
static inline size_t keys_asked(const AticKind *door)
{
    return door->behaviour == ATIC_GREAT_DOOR ? ATIC_POCKETS : door->behaviour == ATIC_LOCKED_DOOR;
}
