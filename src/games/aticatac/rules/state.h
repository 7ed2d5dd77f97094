/*
 * A game under Atic Atac's rules.
 *
 * Two loops share the machine. The tick, once a frame, moves the hero and his weapon. The pass goes
 * round everything else as fast as time allows: items, the hero's hands, creatures, monsters and
 * fixtures. A step is one frame, so it usually stops in the middle of a pass.
 */
#pragma once

#include "games/aticatac/rules/outline.h"

enum { ATIC_FULL_ENERGY = 240, ATIC_MAX_CREATURES = ATIC_MAX_CROWD + ATIC_MAX_MONSTERS };

/* What everything that can move or be moved has. */
typedef struct {
    AticKindId kind; /* 0 if it is not there */
    uint8_t frame;
    AticPlace at;
    uint8_t colour;
} AticSprite;

typedef enum { ATIC_RISING, ATIC_WALKING, ATIC_SINKING } AticPosture;

/* The bits of a hero's frame that say which way he faces. */
enum { ATIC_FACING_LEFT = 0, ATIC_FACING_RIGHT = 4, ATIC_FACING_UP = 8, ATIC_FACING_DOWN = 12 };

typedef struct {
    AticSprite sprite;
    uint8_t posture;      /* an AticPosture */
    uint8_t top_row;      /* shown while he rises or sinks, from the bottom; 255 before the first */
    int8_t dx, dy;        /* in sixteenths of a pixel a frame */
    uint8_t forced_steps; /* left of walking in from a door, during which no door takes him */
    uint8_t walls_passed; /* not 0 in a doorway */
    uint8_t strides;
    uint8_t wait; /* frames for which the score flashes before he rises */
} AticHero;

typedef struct {
    AticSprite sprite;
    AticRoomId room;
    int8_t dx, dy;
    uint8_t frames_left;
    bool has_hit;
} AticWeapon;

/* The bits of a heading. */
enum { ATIC_RIGHTWARD = 1, ATIC_DOWNWARD = 2, ATIC_STEEP = 4 };

/* A creature or a monster. */
typedef struct {
    AticSprite sprite;
    AticRoomId room;
    AticKindId becomes; /* once it has finished sparkling */
    uint8_t heading;
    union {
        int8_t dx;
        uint8_t arc_heading; /* a swooper's */
    };
    union {
        int8_t dy;
        uint8_t arc_step; /* a swooper's */
    };
    uint8_t age;
    int8_t hop;
    uint8_t course_left; /* passes until it picks a new course */
    uint8_t show_left;   /* passes of sparkling or bursting */
    uint8_t patience;    /* passes for which it outlasts the hero's leaving; 0 is 256 */
    uint8_t leg;         /* of a guard's patrol */
    bool angry;          /* a guard that has lost its treasure */
} AticCreature;

/* Its room is in AticState.item_rooms. A carried or eaten item has no kind. */
typedef struct {
    AticKindId kind;
    AticPlace at;
    uint8_t colour;
    uint8_t phase; /* of a mushroom's colours */
} AticItem;

typedef struct {
    AticKindId kind; /* 0 if it is empty */
    uint8_t item;
    uint8_t colour;
} AticPocket;

typedef struct {
    AticKindId kinds[2];
    /* A lock or a secret passage sets this only while the hero is in its room. */
    bool barred;
} AticDoorState;

/* The sounds that go on for several frames. */
typedef enum { ATIC_QUIET, ATIC_TOUCH_JINGLE, ATIC_ENTRY_JINGLE, ATIC_MEAL_JINGLE } AticJingle;

/* How each game begins: the StartOptions, resolved. */
typedef struct {
    uint8_t hero;
    AticRoomId room;
    bool by_door;
    uint8_t fixture; /* of the room, if he comes in by a door */
    uint8_t carry_count;
    uint8_t carry[ATIC_POCKETS]; /* items, in the order of the pockets */
} AticOpening;

typedef enum {
    ATIC_BETWEEN_GAMES, /* the next step starts one */
    ATIC_PLAYING,
    ATIC_FALLING,
    ATIC_ENDING
} AticPhase;

typedef struct {
    Clock clock;
    uint64_t frame_end;    /* when the last step's frame ended; work done may be past it */
    uint8_t frames_missed; /* still to come that the game will not count, as a tick ran into them */
    uint8_t frames;        /* counted since the last whole second */
    uint8_t ticked_frames; /* what `frames` was after the last tick */
    uint8_t phase;         /* an AticPhase */
    uint8_t outcome;       /* an Outcome */
    AticOpening opening;

    uint16_t passes;
    Tstates padding_left; /* before the first turn of the pass */
    uint16_t turn;        /* within the pass: the items, then the hands, then the creatures */
    uint8_t luck;         /* stirred after each pass; open trapdoors shut when it is 0 */

    AticRoomId room;
    AticHero hero;
    AticWeapon weapon;
    uint8_t energy, energy_shown;
    bool hunger_bit; /* in the last frame, for the assist to make good */
    uint8_t spare_lives;
    uint32_t score;
    uint16_t seconds;
    AticPocket pockets[ATIC_POCKETS];
    bool take_held;      /* as it was at the end of the last pass */
    bool take_used;      /* this press has done its work */
    bool took_this_pass; /* and did it by picking something up */

    uint8_t jingle; /* an AticJingle */
    uint8_t jingle_left;
    AticPlace last_moved_from; /* by anything; it decides where colour is wiped */

    AticRoomId spawn_room;
    uint8_t spawn_wait;
    uint8_t creatures_seen; /* in the hero's room, so far in this pass */
    uint8_t door_wait;      /* shared by all timed doors */
    uint8_t regrowing;      /* the item whose turn it last was to grow back */
    uint8_t fall_left;      /* frames */
    AticDoorEnd landing;    /* of the fall */
    uint16_t ending_left;   /* frames */
    uint8_t notes_played;   /* of the ending's tune */

    uint8_t visited[(ATIC_MAX_ROOMS + 7) / 8]; /* a bit for each room */
    /* The world's crowd, then its monsters. */
    AticCreature creatures[ATIC_MAX_CREATURES];
    /* Apart from the items, so that those of one room can be found at once. */
    AticRoomId item_rooms[ATIC_MAX_ITEMS];
    AticItem items[ATIC_MAX_ITEMS];
    AticDoorState doors[ATIC_MAX_DOORS];

    AticCircuits thrown;   /* on by their switches */
    AticCircuits circuits; /* on as the doors show it, which waits for a hero in a doorway */
    /* In the hero's room, by fixture. */
    uint32_t touching;
    uint16_t plates_left[ATIC_MAX_FIXTURES]; /* frames */
    uint32_t patrol_frames;
} AticState;

_Static_assert(sizeof(AticState) <= sizeof(State), "a Game must have room for it");

extern const Field atic_state_fields[];

bool atic_check_state(const AticWorld *world, const AticState *state, Error *error);

static inline bool atic_has_visited(const AticState *state, AticRoomId room)
{
    return has_bit(state->visited, room);
}

static inline AticKindId atic_fixture_kind(const AticState *state, const AticFixture *fixture)
{
    return fixture->is_door ? state->doors[fixture->door].kinds[fixture->end] : fixture->kind;
}

static inline uint8_t atic_fixture_frame(const AticWorld *world, const AticState *state,
                                         const AticFixture *fixture)
{
    return fixture->circuit && atic_is(world, fixture->kind, ATIC_CONTROLS) &&
           atic_is_live(fixture, state->circuits);
}

static inline bool atic_is_carrying(const AticState *state, AticKindId kind)
{
    for (size_t i = 0; i < ATIC_POCKETS; i++)
        if (kind && state->pockets[i].kind == kind)
            return true;
    return false;
}
