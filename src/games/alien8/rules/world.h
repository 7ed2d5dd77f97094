/* A world on Alien 8's rules: a ship of isometric rooms, with valves to carry to its sockets. */
#pragma once

#include "filmation/rules/profile.h"
#include "filmation/rules/world.h"

enum { VALVE_VARIETIES = 4, LIFE_EVERY = 16 /* one place in so many is dealt an extra life */ };
enum { ROBOT_WIDTH = 7, LIFT_TRAVEL = 48, LEAP_HEIGHT = 48 };

/* In units a turn, unless a kind has its own. */
enum { LIFT_SPEED = 2, BELT_SPEED = 2, LEAP_SPEED = 2, REMOTE_SPEED = 2 };
enum { WALKER_SPEED = 2, MOUSE_SPEED = 2, SLOW_CHASE = 1, SPARK_CHASE = 4 };

/* What the summary's numbers are. */
enum { CHAMBERS_ACTIVATED, CHAMBERS_UNACTIVATED, CREW_LOST };

/* Where a behaviour changes a thing's kind, the comment names the IsoKind's link for that. */
typedef enum {
    A8_NOTHING = ISO_NOTHING,
    A8_SCENERY = ISO_SCENERY,
    A8_DOORWAY = ISO_DOORWAY,
    A8_CREW, /* scenery, counted as lost if its chamber stays dark */

    A8_LEGS,         /* next: the following frame of the walk */
    A8_TURNING_LEGS, /* variety: the Facing that this view lies clockwise from */
    A8_TOP,          /* shows the `top` of the legs' kind */
    A8_APPEARING,    /* next, every other turn */
    A8_APPEARED,     /* becomes the robot again */
    A8_SPARKLE,      /* next, every turn */
    A8_LAST_SPARKLE, /* then gone; a loose thing is gone from its place too */

    A8_PUSHABLE,
    A8_SINKING,
    A8_COLLAPSING,
    A8_BOBBING,
    A8_LIFT,
    A8_SHUTTLE,  /* variety: the Axis */
    A8_CONVEYOR, /* variety: the Facing */

    A8_HAZARD,
    A8_FRAGILE, /* next: the sparkle that it breaks into */
    A8_CEILING_DROP,
    A8_LEAPER,
    A8_PACER,    /* reverse; the next slot is its lower half */
    A8_WANDERER, /* the same */
    A8_LOWER_HALF,
    A8_MOUSE,        /* next, reverse */
    A8_SLOW_CHASER,  /* next */
    A8_SPARK_CHASER, /* next */

    A8_REMOTE_ROBOT,  /* next, while it is driven */
    A8_REMOTE_BUTTON, /* drives the way that it faces */
    A8_REMOTE_PAD,    /* holds the driven robot still */

    A8_EXTRA_LIFE,
    A8_VALVE,          /* variety; next: the valve seated */
    A8_SEATED_VALVE,   /* variety */
    A8_SOCKET,         /* variety; next: its sparkle, which lives in the next slot */
    A8_SOCKET_SPARKLE, /* next; on reaching the socket's variety, reverse: the wanted valve */
    A8_WANTED_VALVE,   /* next: the sparkle again */

    A8_PROP, /* this and the rest are for the scene after a game */
    A8_SPARKS,
    A8_SIDE_TOOL,
    A8_DROP_TOOL,
    A8_BATHER,
    A8_BATHER_TOP,
    A8_BEHAVIOURS = ISO_BEHAVIOURS
} Alien8Behaviour;

/* A piece of the scene after a game, at a place on the screen counted from its lower left. */
typedef struct {
    IsoKindId kind;
    uint8_t x, y;
    uint8_t colour;
} Actor;

enum { MAX_ACTORS = 16 };

typedef struct {
    Caption caption;
    uint8_t front_colour; /* no actor paints over cells of this colour */
    uint8_t count;
    Actor actors[MAX_ACTORS];
} EndScene;

typedef struct {
    IsoWorld iso; /* its items are the valves; its panel scores chambers, and counts light years */
    uint16_t light_years;
    uint8_t chambers_to_win;
    EndScene lost_scene, won_scene;
} Alien8World;

extern const Field alien8_world_fields[];
extern const IsoProfile alien8_profile;

/* The four valves go round in turn from the `first`, and an extra life takes the place `life`. */
void a8_round_of_deal(const IsoWorld *world, uint32_t first, uint32_t life,
                      IsoKindId round[LIFE_EVERY]);

bool a8_check_world(const void *world, Error *error);
