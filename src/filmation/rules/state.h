/*
 * What changes in every isometric game. A game's own State begins with an IsoState. A field that
 * none of a game's behaviours uses stays zero.
 */
#pragma once

#include "filmation/rules/world.h"

typedef enum {
    ISO_SWITCHED_ON,
    ISO_START_TUNE,
    ISO_PLAYING,
    ISO_ARRIVAL_TUNE, /* this and the next only after a win */
    ISO_ARRIVAL_WAIT,
    ISO_SUMMARY_SHOWN, /* until no key is held */
    ISO_SUMMARY_TUNE,
    ISO_SUMMARY_WAIT,
    ISO_SCENE, /* this and the next only where a game ends with a scene */
    ISO_SCENE_TUNE,
    ISO_FINISHED,
} IsoPhase;

/* What a thing is in the middle of. */
typedef enum {
    IDLE,
    RISING,
    FALLING,
    AWAITING_ORDERS,
    DRIVEN,
    STRIKING,
    WITHDRAWING,
    TOUCHED
} Activity;

/* What the thing in a slot remembers from turn to turn. */
typedef struct {
    uint8_t activity;
    uint8_t timer;
    uint8_t place;  /* of a loose thing, counted from 1 */
    uint8_t summit; /* of a leap */
    int8_t pace;    /* a pacer's last stride */
    uint8_t colour; /* of an actor */
    bool just_put_down;
    bool has_landed;
    uint8_t stretch; /* of its beat, that a thing on patrol is on */
} Memory;

typedef struct {
    bool jumping;
    uint8_t strides_left; /* that he takes by himself after a doorway */
    bool turning_right;
    bool turn_held;         /* the view half way round shows for another turn */
    int8_t nudge[2];        /* towards the middle of a doorway, on his next stride */
    IsoKindId true_kind[2]; /* of legs and top, while they appear */
    uint8_t turn_delay;     /* before he can turn again */
    uint8_t glance_left;    /* turns for which the top keeps looking round */
} Hero;

/* The hero as he last came through a doorway, half way through that turn. */
typedef struct {
    Thing halves[2];
    uint8_t to_draw, to_wipe; /* ThingSets of the two */
    Hero hero;
    uint8_t room;
} Respawn;

/* An item or an extra life, in whichever room it lies. While it is carried, its kind is 0. */
typedef struct {
    IsoKindId kind;
    uint8_t room;
    Point at;
} Place;

typedef struct {
    IsoKindId kind;
    uint8_t place; /* counted from 1 */
} Carried;

enum { NO_ORDER, ORDER_STAND, ORDER_GO /* plus a Facing */ };

/* What the things of one room share. */
typedef struct {
    bool first_turn;
    bool drops_wait;
    bool dropping; /* one thing falls from the ceiling at a time */
    bool leaping;  /* and one leaps */
    bool remote_claimed;
    uint8_t remote_order;
    uint8_t lift_top; /* where all that rises and falls turns back */
    bool gate_moving; /* one at a time */
    uint8_t gate_falls;
} Visit;

/* What starts afresh with each game. */
typedef struct {
    int8_t lives;
    bool won;
    bool played;                  /* a turn, so that there are items to write back */
    Carried carried[CARRY_SLOTS]; /* the newest first */
    bool take_held;
    bool carried_changed;
    uint8_t room;
    Visit visit;
    uint8_t seen[MAX_GRID_ROOMS / 8]; /* last, as a search's key leaves it out */
} IsoGame;

/* A start that the options asked for. */
typedef struct {
    bool in_room;
    uint8_t room;
    bool by_door;
    uint8_t door; /* a Facing */
    IsoKindId carried[CARRY_SLOTS];
} ChosenStart;

typedef struct {
    Clock clock;
    uint8_t phase;     /* an IsoPhase */
    uint16_t progress; /* notes of the phase's tune, or slices of its wait */
    uint8_t seed;
    uint8_t random;
    uint16_t turns;

    IsoGame game;
    Hero hero;
    Space space;
    Memory memories[MAX_THINGS];
    Respawn respawn;
    Place places[MAX_PLACES];

    /* The originals turn their pictures over in place, and that takes time. */
    uint8_t mirrored_pictures[MAX_PICTURES / 8], inverted_pictures[MAX_PICTURES / 8];
    ChosenStart start;
    CircuitSet circuits; /* that are on */
} IsoState;

extern const Field iso_state_fields[], memory_fields[], hero_fields[], respawn_fields[],
    place_fields[], carried_fields[], visit_fields[], chosen_start_fields[];

static inline bool iso_in_scene(const IsoState *state)
{
    return state->phase >= ISO_SCENE;
}

uint32_t iso_rooms_seen(const IsoWorld *world, const IsoState *state);
