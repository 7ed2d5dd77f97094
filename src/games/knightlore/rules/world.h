/*
 * A world on Knight Lore's rules: a castle of isometric rooms, and a hero who is a werewolf by
 * night until the wizard's cauldron has had the charms that it wants.
 */
#pragma once

#include "filmation/rules/profile.h"
#include "filmation/rules/world.h"

enum { KL_SLOTS = 40, KL_FLOOR = 128, KNIGHT_WIDTH = 5 };
enum { MAX_WANTED = 32, FEWEST_DAYS = 2, MOST_DAYS = 99 };

/* The sun or the moon moves a pixel an hour. A change of form shows a new frame every few turns. */
enum { TURNS_AN_HOUR = 8, HOURS = 49 /* of a day, and of a night */ };
enum { CHANGING_VIEWS = 4, CHANGE_FRAMES = 8, TURNS_A_FRAME = 4 };

/* A charm that is put down this far above the cauldron's base, or higher, goes into it. */
enum { CAULDRON_HEIGHT = 24 };

/* In units a turn, unless a kind has its own. */
enum { KL_WALK = 2, BOUNCE_SPEED = 2, GHOST_SPEED = 3, SPELL_SPEED = 4 };

/* The variety of the hero's legs and top. */
enum { MAN, WEREWOLF };

/* What the summary's numbers are. The percentage has room for three digits. */
enum { DAYS_TAKEN, PERCENT_DONE, CHARMS_BREWED };

/* Where a behaviour changes a thing's kind, the comment names the IsoKind's link for that. */
typedef enum {
    KL_NOTHING = ISO_NOTHING,
    KL_SCENERY = ISO_SCENERY,
    KL_DOORWAY = ISO_DOORWAY,

    KL_LEGS,         /* variety; next, reverse, other_form; top */
    KL_TOP,          /* variety; other_form; glances */
    KL_CHANGING,     /* variety: its place in the world's `changing` */
    KL_APPEARING,    /* next, every other turn */
    KL_APPEARED,     /* becomes the hero again */
    KL_SPARKLE,      /* next, every turn */
    KL_LAST_SPARKLE, /* then gone; a loose thing is gone from its place too */

    KL_BLOCK,       /* scenery, until the spell is broken in its room */
    KL_PUSHABLE,    /* it stops when the pushing does */
    KL_SLIDING,     /* it slides on until it meets something */
    KL_LOOSE_BLOCK, /* it falls, but cannot be pushed */
    KL_SINKING,
    KL_COLLAPSING,  /* next: the sparkle that it breaks into */
    KL_SHUTTLE,     /* variety: the Axis */
    KL_GATE,        /* a portcullis at rest; next: the same, moving */
    KL_MOVING_GATE, /* next: at rest again */

    KL_HAZARD,
    KL_CEILING_DROP,
    KL_FIRE,             /* next */
    KL_RUNNING_FIRE,     /* next; variety: the Axis */
    KL_BOUNCING_BALL,    /* next */
    KL_HOPPING_BALL,     /* next */
    KL_GHOST,            /* next, reverse; unmirrored, it faces north or south */
    KL_PACING_GUARD,     /* reverse; the next slot is its legs */
    KL_PATROLLING_GUARD, /* the same */
    KL_GUARD_LEGS,       /* next, reverse */
    KL_SPELL,            /* next */

    KL_EXTRA_LIFE, /* next: taken */
    KL_TAKEN_LIFE,
    KL_CHARM,    /* variety; next: the same, offered; other_form: its sign */
    KL_OFFERING, /* variety */
    KL_CAULDRON,
    KL_BUBBLES,     /* next; other_form: the spell that they become for a werewolf */
    KL_SIGN,        /* of the charm that is wanted, for a turn in place of the first bubbles */
    KL_FINAL_SPARK, /* next, twice: its other frames */
    KL_BEHAVIOURS = ISO_BEHAVIOURS
} KnightBehaviour;

/* A window on the panel, six cells by four, across which the sun and the moon go. */
typedef struct {
    Pixel at;
    IsoKindId sun, moon; /* for their pictures and colours */
    Stamp frame[MAX_STAMPS];
} Sky;

typedef struct {
    /* Its items are the charms, and it need have no extra life. Its panel's clock is the day. */
    IsoWorld iso;
    uint8_t days;
    uint8_t wanted_count;
    uint8_t wanted[MAX_WANTED]; /* varieties of charm, in a ring */
    bool fixed_order;           /* else each game begins at another point of that ring */
    Spot cauldron;
    IsoKindId changing[CHANGING_VIEWS];
    IsoKindId bubbles, final_spark;
    Sky sky;
} KnightWorld;

extern const Field knightlore_world_fields[];
extern const IsoProfile knightlore_profile;

/* Sets `cauldron` to the first thing in the rooms that is one. False if there is none. */
bool kl_find_cauldron(KnightWorld *world);

/* The charms go round the places in turn, with an extra life after a round. Returns its length. */
enum { LONGEST_ROUND = MAX_VARIETIES + 1 };
uint32_t kl_round_of_deal(const IsoWorld *world, IsoKindId round[LONGEST_ROUND]);

bool kl_check_world(const void *world, Error *error);
