/*
 * Whether a hero can get out of a castle, going by its doors and keys alone. It gives him the
 * benefit of every doubt, so a no is certain and a yes is not.
 */
#pragma once

#include "games/aticatac/atlas/chart.h"

enum { MAX_QUEST_WAYS = MAX_PASSAGES + MAX_AREAS, QUEST_MEMORY = 4096 };

typedef struct {
    uint8_t bits[MAX_AREAS / 8];
} AreaSet;

/* A passage of the chart; or, past those, a new life that begins in another area of the room. */
typedef struct {
    AreaId ends[2];   /* from, and to */
    uint16_t next[2]; /* the next way with the same end, counted from 1 */
} QuestWay;

/* Where the hero stands, and the keys that he has come by. */
typedef struct {
    KeySet keys;
    AreaId area;
} Standing;

typedef struct {
    size_t count;
    Standing list[QUEST_MEMORY];
} Standings;

typedef struct {
    const CastleChart *chart;
    AreaId start;
    uint16_t way_count, first_way[MAX_AREAS][2];
    QuestWay ways[MAX_QUEST_WAYS];
    AreaId waiting[MAX_AREAS];
    uint64_t work; /* once this passes a limit, every answer is yes */

    /* Of one game. */
    AticKindId hero;
    AticRoomId key_rooms[MAX_KEYS];
    uint16_t key_areas[MAX_KEYS]; /* a bit for each area of that room that the key is taken from */
    uint32_t pockets;
    Standings lost, walked;
} Quest;

/* Takes a Quest of zeros, and a whole chart. It is of no use if its start is then NOWHERE. */
void quest_begin(Quest *quest, const CastleChart *chart);

/* How many faces of a die hide the keys differently. */
uint32_t quest_faces(const Quest *quest, uint8_t die);

/* False once it has worked for too long to try another game. */
bool quest_set_game(Quest *quest, AticKindId hero, const uint8_t dice[ATIC_DICE], uint32_t pockets);

/* A kind of key that a passage asks for, and that these keys have too few of; or 0. */
AticKindId quest_lacking(const Quest *quest, uint16_t passage, KeySet keys);

/* A switch counts as a key that needs no pocket. This is the one that it gives, or a door needs. */
KeySet quest_switch_key(const Quest *quest, AticDoorEnd end);

AreaSet quest_reach(Quest *quest, Standing from);
KeySet quest_keys_in(const Quest *quest, const AreaSet *areas);
bool quest_has_exit(const Quest *quest, const AreaSet *areas);

/* Takes every key that he can bring back. Returns the areas that he can come back from. */
AreaSet quest_gather(Quest *quest, Standing *standing);

bool quest_can_win(Quest *quest, Standing from);

/* In a winnable game, calls back for passages that he can take too soon, with these keys. */
typedef void DeadEndFound(void *context, uint16_t passage, KeySet keys);
void quest_find_dead_ends(Quest *quest, DeadEndFound *found, void *context);
