/* The face that each game's rules show to the rest of the engine. */
#pragma once

#include "core/fields.h"
#include "core/scene.h"
#include "core/step.h"

/* The controls held during one step. */
typedef uint8_t Input;
enum {
    INPUT_LEFT = 1,
    INPUT_RIGHT = 2,
    INPUT_UP = 4,
    INPUT_DOWN = 8,
    INPUT_FIRE = 16, /* jump, or throw */
    INPUT_TAKE = 32, /* pick up, or put down */
    INPUT_BUTTONS = 63,
    INPUT_DIRECT = 64, /* a hero who turns goes the way held; else left and right turn him */
    INPUT_ALL = 127,
};

/* Every World begins with this. */
typedef struct {
    char title[64];
    char author[128];
    char licence[128];
    char goal[512];
    Palette palette;
} About;

enum { ASSIST_ENDLESS_LIVES = 1, ASSIST_NO_CLOCK = 2, ASSIST_NO_HUNGER = 4, ASSIST_ALL = 7 };

/* Marks among a game's assists. They change no step, and a game that has one keeps it. */
enum {
    ASSIST_HINTED = 8,
    ASSIST_EARLIER = 16, /* an assist has been switched off */
    ASSIST_MARKS = ASSIST_HINTED | ASSIST_EARLIER,
};

/* An empty text leaves the choice to the world. */
typedef struct {
    uint64_t seed;
    char hero[NAME_SIZE];
    char room[NAME_SIZE];
    char from[NAME_SIZE];      /* the door to come in by */
    char carry[4 * NAME_SIZE]; /* names with commas between */
    uint8_t assists;
} StartOptions;

enum { STATE_CAPACITY = 4096 };

/* Room for the State of any rule set, whose own type stays out of every other folder's way. */
typedef union {
    Clock clock; /* with which each begins */
    uint8_t bytes[STATE_CAPACITY];
} State;

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    Outcome outcome;
    bool in_play;  /* in a room, not in a tune or an end screen */
    bool finished; /* the ending has been shown, and another step would start a new game */
    uint32_t room; /* below the room count */
    bool dying;    /* a life is being lost */
    Input facing;  /* the direction that leads straight on, if the hero has to turn */
    bool starting; /* the first room has yet to show */
    uint8_t hero;  /* who is played, where there is a choice */
} Status;

enum { MOST_CARRIED = 3 };

/* The hero, in the terms that a maker writes a world in. */
typedef struct {
    Vector at;
    Vector unit; /* how much of `at` is a column, a row and a layer; no layer if seen from above */
    uint8_t lives;                     /* to spare */
    const char *carried[MOST_CARRIED]; /* as StartOptions would list them; NULL after the last */
} HeroFacts;

/* How far a game has come, as in "3 of 24 rooms". */
typedef struct {
    uint32_t done, total;
    const char *things;
} Progress;

typedef struct {
    const char *name;
    uint32_t version; /* raised when a recording would no longer play the same */
    size_t world_size, state_size;
    const Field *world_fields, *state_fields;
    const char *fire_name; /* what INPUT_FIRE does, in a word for the player */
    bool turns;            /* the hero turns to face his way, so INPUT_DIRECT matters */
    uint8_t assists;       /* the ASSIST_ bits that make a difference */

    /* After fields_check(), these refuse whatever else could crash or hang a step. */
    bool (*check_world)(const void *world, Error *error);
    bool (*check_state)(const void *world, const void *state, Error *error);

    /* Fills a checked World's tables that follow from its fields. NULL if it has none. */
    void (*index_world)(void *world);

    /* For game/edited_world.h: what printing a letter costs, and, unless no game begins with the
     * title page, a way to make that take as long as so many letters more. */
    Tstates letter_time;
    void (*pad_title)(void *world, int8_t letters);

    uint32_t (*room_count)(const void *world);
    const char *(*room_name)(const void *world, uint32_t room);
    /* NULL past the last hero, and so for hero 0 where there is no choice. */
    const char *(*hero_name)(const void *world, uint32_t hero);

    /* For skins. A kind that is not in use has an empty name. NULL where rooms have no shapes. */
    const Gallery *(*gallery)(const void *world);
    const char *(*kind_name)(const void *world, uint8_t kind);
    const char *(*room_shape)(const void *world, uint32_t room);

    /* Fills a State that holds only its Clock. Refuses a name that the world does not have. */
    bool (*start)(const void *world, void *state, const StartOptions *options, Error *error);
    Tstates (*step)(const void *world, void *state, Input input, const Output *output);
    /* Tops up what the ASSIST_ bits say never runs out. Called before each step. */
    void (*assist)(const void *world, void *state, uint8_t assists);
    Status (*status)(const void *world, const void *state);
    HeroFacts (*hero_facts)(const void *world, const void *state);
    Progress (*progress)(const void *world, const void *state);
    /* The same in what a win needs, if that is not what `progress` counts; else NULL. */
    Progress (*quest)(const void *world, const void *state);
    /* For searches: a hash of all but time, chance and the way taken. See core/key.h. */
    uint64_t (*key)(const void *world, const void *state);
    void (*scene)(const void *world, const void *state, Scene *scene);

    /* For maps: whether the hero has been in a room, and any room without him or the panel. */
    bool (*has_visited)(const void *state, uint32_t room);
    void (*room_scene)(const void *world, const void *state, uint32_t room, Scene *scene);

    /* Outside any game: the title screen with its tune, and the sound of pausing. */
    Tstates (*title)(const void *world, uint32_t hero, const Output *output);
    Tstates (*pause)(const Output *output);
    /* Where the title shows a hero and his name. NULL where there is no choice. */
    Cells (*hero_cells)(const void *world, uint32_t hero);
} Rules;

extern const Field about_fields[], clock_fields[];

/* Whether two names are the same, in any letter case. */
bool same_name(const char *a, const char *b);

/* Copies the next name of a list with commas between, moving `list` on. False at its end. */
bool next_name(const char **list, char name[NAME_SIZE]);
