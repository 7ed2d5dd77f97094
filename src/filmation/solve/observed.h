/* A game, with what the solver has worked out of its World and its State. */
#pragma once

#include "filmation/rules/devices.h"
#include "filmation/solve/hooks.h"

enum { NO_VARIETY = MAX_VARIETIES };

/* A room's exits are its four doors, by their Facing, and then its teleporters. */
enum { EXITS = FACINGS + ROOM_TELEPORTERS };

typedef struct {
    CircuitSet all;
    CircuitSet switches, plates; /* that it sets */
    CircuitSet remote_plates;    /* those that work something in another room */
} RoomCircuits;

/* What stays the same through one game. */
typedef struct {
    const IsoSolver *hooks;
    const IsoWorld *world;
    uint16_t uses[MAX_KINDS];
    uint8_t exit_counts[MAX_GRID_ROOMS];
    Point doors[MAX_GRID_ROOMS][EXITS];      /* the middle of each sill or teleporter, or zeros */
    int16_t beyond[MAX_GRID_ROOMS][EXITS];   /* the other room through each, or -1 */
    uint8_t arrivals[MAX_GRID_ROOMS][EXITS]; /* and the exit of that room that he comes in by */
    const IsoDevice *devices[MAX_GRID_ROOMS][EXITS]; /* the door's gate, the teleporter, or NULL */
    RoomCircuits circuits[MAX_GRID_ROOMS];
    uint8_t attracted[MAX_GRID_ROOMS]; /* the variety that creeps to its receiver, or NO_VARIETY */
    Deliveries deliveries;
    bool in_order; /* they must be made so */
} WorldModel;

/* How many items of each variety. */
typedef struct {
    uint8_t of[MAX_VARIETIES];
} Hand;

/* Copying one is a struct copy. */
typedef struct {
    const WorldModel *model;
    Hand hand;
    uint8_t held; /* items, of all varieties */
    uint8_t delivered;
    Game raw;
} ObservedGame;

/* Returns the model of a game that is in play, for free(). `game` becomes that game, observed. */
WorldModel *observe_first(ObservedGame *game, const Game *raw, const IsoSolver *hooks);

/* The same for another game of that world, into a model that is a copy of the first. */
void observe_another(ObservedGame *game, const Game *raw, WorldModel *model);

/* Reads the State again, after any change to it. */
void observe(ObservedGame *game);

bool is_delivered(const ObservedGame *game, uint32_t delivery);

/* The first delivery that is still to be made in a room, or -1. */
int32_t next_delivery_in(const ObservedGame *game, uint32_t room);

/* Where each loose thing would lie if the hero left the room now. */
void find_places(const ObservedGame *game, Place places[MAX_PLACES]);

/* The exit that he came in by, or EXITS if he began in this room. */
uint8_t door_behind(const ObservedGame *game);

/* The exit of the room before by which he came, or EXITS. */
uint8_t exit_taken(const ObservedGame *game, uint32_t before);

/* "north door" or "teleporter". */
const char *exit_name(uint32_t exit);

/* As good as endless with the assist. */
uint32_t turns_left_in(const ObservedGame *game);

/* Whether an item that lay in a room would hold up a delivery. */
static inline bool must_stay_clear(const ObservedGame *game, uint32_t room)
{
    return game->model->hooks->receiver_needs_room && next_delivery_in(game, room) >= 0;
}

static inline const IsoSolver *hooks_of(const ObservedGame *game)
{
    return game->model->hooks;
}

static inline const IsoState *state_in(const ObservedGame *game)
{
    return (const IsoState *)&game->raw.state;
}

static inline const Space *space_in(const ObservedGame *game)
{
    return &state_in(game)->space;
}

static inline const Thing *legs_in(const ObservedGame *game)
{
    return &space_in(game)->things[LEGS_SLOT];
}

/* These three take a loose slot, counted from 0. */
static inline const Thing *loose_thing(const ObservedGame *game, uint32_t loose)
{
    return &space_in(game)->things[LOOSE_SLOT + loose];
}

/* Counted from 1, or 0 if the slot is empty. */
static inline uint8_t place_in_slot(const ObservedGame *game, uint32_t loose)
{
    return loose_thing(game, loose)->kind >= FIRST_FREE_KIND
               ? state_in(game)->memories[LOOSE_SLOT + loose].place
               : 0;
}

/* Whether it lay here when the hero came in, and has not been in his hand since. */
static inline bool is_untouched(const ObservedGame *game, uint32_t loose)
{
    const uint8_t place = place_in_slot(game, loose);
    return place && state_in(game)->places[place - 1].kind;
}

static inline uint8_t room_in(const ObservedGame *game)
{
    return state_in(game)->game.room;
}

static inline bool has_won(const ObservedGame *game)
{
    return state_in(game)->game.won;
}

static inline const IsoKind *kind_in(const ObservedGame *game, const Thing *thing)
{
    return &game->model->world->kinds[thing->kind];
}

/* Whether a thing has any of some USE_ bits. */
static inline bool has_use(const ObservedGame *game, const Thing *thing, uint32_t uses)
{
    return game->model->uses[thing->kind] & uses;
}

static inline bool has_door(const WorldModel *model, uint32_t room, uint32_t side)
{
    return model->doors[room][side].x;
}

/* NO_VARIETY unless it is an item. */
static inline uint8_t variety_of(const WorldModel *model, IsoKindId kind)
{
    return model->uses[kind] & USE_ITEM ? model->world->kinds[kind].variety : NO_VARIETY;
}

static inline const char *item_name(const WorldModel *model, uint32_t variety)
{
    return model->world->kinds[iso_item_of(model->world, variety)].name;
}

static inline uint32_t items_in(Hand hand)
{
    uint32_t count = 0;
    for (size_t variety = 0; variety < MAX_VARIETIES; variety++)
        count += hand.of[variety];
    return count;
}
