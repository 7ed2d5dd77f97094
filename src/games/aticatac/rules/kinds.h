/* The kinds of thing in a world for Atic Atac's rules, and what each behaviour does. */
#pragma once

#include "core/enum_set.h"
#include "core/picture.h"

enum {
    ATIC_MAX_FRAMES = 16,
    ATIC_POCKETS = 3,
    ATIC_SLOWEST = 10, /* in percent */
    ATIC_FASTEST = 300,
    ATIC_MAX_FIXTURE_CELLS = 8, /* each way, of eight pixels */
};

typedef uint8_t AticKindId; /* 0 is nothing */

/* Each comment gives the frames that the behaviour shows, and the traits that it reads. */
typedef enum {
    ATIC_NOTHING,

    ATIC_HERO, /* 16: four each facing left, right, up and down */

    /* Weapons. */
    ATIC_SPINNING_WEAPON,   /* 8, shown last to first */
    ATIC_FLICKERING_WEAPON, /* 4; two colours */
    ATIC_POINTING_WEAPON,   /* 8: down, down and right, right, and so on round */

    /* Items, which lie in rooms. */
    ATIC_PORTABLE,   /* 1; loot */
    ATIC_FOOD,       /* 1; strength */
    ATIC_MUSHROOM,   /* 1; four colours */
    ATIC_GRAVESTONE, /* 1; absent until a life is lost */

    /* Creatures, which appear in the hero's room and burst at a touch; strength and points. */
    ATIC_SPARKLE,  /* 4: a creature arriving */
    ATIC_BURST,    /* 4: a creature leaving */
    ATIC_WANDERER, /* 2: veers every 16 passes */
    ATIC_FIDGET,   /* 2: veers every 8 passes */
    ATIC_DRIFTER,  /* 2: keeps its course for 256 passes */
    ATIC_DARTER,   /* 2: keeps its course for 17 passes */
    ATIC_HOPPER,   /* 2: moves in hops */
    ATIC_SWOOPER,  /* 2: flies in arcs */
    ATIC_FLIER,    /* 4: two facing left, two right; keeps nearly level for 16 passes */
    ATIC_GLIDER,   /* 4: the same, but always fast, for 32 passes */

    /* Monsters, which last the whole game. Each has 4 frames, and strength. */
    ATIC_GUARD,   /* patrols while its treasure lies there, then hunts; goes for its bane */
    ATIC_VAMPIRE, /* hunts, flees a hero who has its bane, and moves among haunted rooms */
    ATIC_HUNTER,  /* hunts; dies, for its points, on touching a hero who has its bane */
    ATIC_THIEF,   /* stands still, but fetches any loot that is left in its room */

    /* Fixtures. Each has 1 frame and its cells; all but furniture have a reach. */
    ATIC_FURNITURE,
    ATIC_DOOR,           /* timed */
    ATIC_LOCKED_DOOR,    /* keys[0], in any pocket; becomes next for good */
    ATIC_GREAT_DOOR,     /* keys, each in its own pocket; 0 stands for anything */
    ATIC_SECRET_PASSAGE, /* hero */
    ATIC_OPEN_DOOR,      /* becomes next, a shut door, when the timer runs out */
    ATIC_SHUT_DOOR,      /* becomes next, an open door */
    ATIC_OPEN_TRAPDOOR,  /* becomes next, a shut trapdoor, by chance */
    ATIC_SHUT_TRAPDOOR,  /* becomes next, an open trapdoor, every 256 passes */

    /* The original has none of the rest. */
    ATIC_PATROLLER,  /* 4 frames; goes round a path, and ignores the weapon; strength */
    ATIC_SWITCH,     /* a fixture of 2 frames, off and on; each touch throws it over */
    ATIC_PLATE,      /* the same, but on while he stands on it, and for its seconds after */
    ATIC_TELEPORTER, /* a door in the floor; 2 frames if it is wired */

    ATIC_BEHAVIOURS
} AticBehaviour;

#define ATIC_HEROES ONLY(ATIC_HERO)
#define ATIC_WEAPONS                                                                               \
    (ONLY(ATIC_SPINNING_WEAPON) | ONLY(ATIC_FLICKERING_WEAPON) | ONLY(ATIC_POINTING_WEAPON))
#define ATIC_ITEMS                                                                                 \
    (ONLY(ATIC_PORTABLE) | ONLY(ATIC_FOOD) | ONLY(ATIC_MUSHROOM) | ONLY(ATIC_GRAVESTONE))
#define ATIC_SIDELONG (ONLY(ATIC_FLIER) | ONLY(ATIC_GLIDER)) /* they face left or right */
#define ATIC_SPAWNED                                                                               \
    (ONLY(ATIC_WANDERER) | ONLY(ATIC_FIDGET) | ONLY(ATIC_DRIFTER) | ONLY(ATIC_DARTER) |            \
     ONLY(ATIC_HOPPER) | ONLY(ATIC_SWOOPER) | ATIC_SIDELONG)
#define ATIC_CREATURES (ATIC_SPAWNED | ONLY(ATIC_SPARKLE) | ONLY(ATIC_BURST))
#define ATIC_MONSTERS (ONLY(ATIC_GUARD) | ONLY(ATIC_VAMPIRE) | ONLY(ATIC_HUNTER) | ONLY(ATIC_THIEF))
#define ATIC_TIMED_DOORS (ONLY(ATIC_OPEN_DOOR) | ONLY(ATIC_SHUT_DOOR))
#define ATIC_WALL_DOORS                                                                            \
    (ONLY(ATIC_DOOR) | ONLY(ATIC_LOCKED_DOOR) | ONLY(ATIC_GREAT_DOOR) |                            \
     ONLY(ATIC_SECRET_PASSAGE) | ATIC_TIMED_DOORS)
#define ATIC_TRAPDOORS (ONLY(ATIC_OPEN_TRAPDOOR) | ONLY(ATIC_SHUT_TRAPDOOR))
#define ATIC_SHUT_DOORS (ONLY(ATIC_SHUT_DOOR) | ONLY(ATIC_SHUT_TRAPDOOR))
#define ATIC_SWITCHES (ONLY(ATIC_SWITCH) | ONLY(ATIC_PLATE))
#define ATIC_CONTROLS (ATIC_SWITCHES | ONLY(ATIC_TELEPORTER))   /* a touch works them */
#define ATIC_FURNISHINGS (ONLY(ATIC_FURNITURE) | ATIC_SWITCHES) /* they lead nowhere */
#define ATIC_FIXTURES (ONLY(ATIC_FURNITURE) | ATIC_WALL_DOORS | ATIC_TRAPDOORS | ATIC_CONTROLS)

/* Frames and colours repeat where a behaviour wants more than a kind has. */
typedef struct {
    char name[NAME_SIZE];
    uint8_t behaviour; /* an AticBehaviour */
    uint8_t frame_count, colour_count;
    uint8_t colours[4]; /* an item has a colour of its own instead */
    PictureId frames[ATIC_MAX_FRAMES];

    uint8_t strength; /* the life force that it takes or gives, out of ATIC_FULL_ENERGY */
    uint16_t points;
    bool loot;
    AticKindId bane, treasure;

    AticKindId next;
    AticKindId timed; /* the shut door that this door may be from the start of a game */
    AticKindId keys[ATIC_POCKETS]; /* the last one picked up comes first */
    AticKindId hero;
    /* It takes in a hero who is less than this far right of its place, and above it. The reach
     * across the wall is halved. */
    uint8_t reach_right, reach_up;
    /* The picture's colours, in rows of as many cells as it has columns, from the top.
     * CELL_BACKGROUND is the room's colour, and CELL_KEPT leaves a cell as it is. */
    uint8_t cells[ATIC_MAX_FIXTURE_CELLS * ATIC_MAX_FIXTURE_CELLS];

    uint16_t speed;  /* in percent of its behaviour's; 0 is 100 */
    uint8_t range;   /* in pixels, that a weapon flies or that others stray; 0 is the usual */
    bool deadly;     /* its touch costs a life */
    uint8_t seconds; /* for which a plate stays down */
} AticKind;

static inline bool atic_is_harmful(const AticKind *kind)
{
    return kind->deadly || kind->strength;
}

static inline uint32_t atic_speed(const AticKind *kind)
{
    return kind->speed ? kind->speed : 100;
}
