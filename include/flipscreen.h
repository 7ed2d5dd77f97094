/*
 * flipscreen.h: the rules of Flipscreen's games, as a library. GPL-2.0-or-later.
 *
 *     FlipWorld *world = flip_open("belfry");
 *     FlipGame *game = flip_start(world, &(FlipOptions){.seed = 7, .keep_screen = true});
 *     if (!game)
 *         puts(flip_error());
 *     for (int step = 0; step < 500; step++)
 *         flip_step(game, FLIP_LEFT | FLIP_FIRE);
 *     flip_draw(game, FLIP_CLASSIC, 1, pixels, FLIP_WIDTH * FLIP_HEIGHT);
 *     flip_free(game);
 *     flip_close(world);
 *
 * Build with `pkg-config --cflags --libs flipscreen`, or link flipscreen::flipscreen in CMake.
 *
 * The same world, options and inputs always give the same game. One that keeps no screen, sound
 * or recording is a few kilobytes, and is stepped and copied without allocation or locks.
 *
 * A call that fails returns NULL, false or zeros, and flip_error() says why. NULL is refused
 * wherever something is needed, so a chain of calls may be checked once, at its end.
 *
 * Any threads may share a world. A game is for one thread at a time, or for many that only pass
 * it as const.
 */
#ifndef FLIPSCREEN_H
#define FLIPSCREEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct FlipWorld FlipWorld;
typedef struct FlipGame FlipGame;
typedef struct FlipHinter FlipHinter;

enum { FLIP_WIDTH = 256, FLIP_HEIGHT = 192, FLIP_MAX_SCALE = 16, FLIP_TICKS_PER_SECOND = 3500000 };

/* The controls held during a step. */
enum {
    FLIP_LEFT = 1,
    FLIP_RIGHT = 2,
    FLIP_UP = 4,
    FLIP_DOWN = 8,
    FLIP_FIRE = 16,     /* jump, or throw */
    FLIP_TAKE = 32,     /* pick up, or put down */
    FLIP_DIRECT = 64,   /* isometric games: go the way held; without it, left and right turn */
    FLIP_RECORDED = 128 /* alone: whatever the recording given to flip_replay() holds next */
};

enum { FLIP_ENDLESS_LIVES = 1, FLIP_NO_CLOCK = 2, FLIP_NO_HUNGER = 4 };

typedef enum { FLIP_CLASSIC, FLIP_ENHANCED, FLIP_CRT } FlipView;
typedef enum { FLIP_PLAYING, FLIP_WON, FLIP_LOST } FlipOutcome;

/* Its texts last as long as the world. */
typedef struct {
    const char *title, *author, *licence, *goal;
    const char *rules; /* as `flipscreen info` names them */
    uint64_t id;       /* the same for every form of the same world */
    uint32_t rooms, heroes;
} FlipAbout;

/* Zeros leave the start to the world, and keep nothing but the state. */
typedef struct {
    uint64_t seed;
    const char *hero, *room;
    const char *from;     /* the door to come in by */
    const char *carry;    /* names with commas between */
    uint32_t assists;     /* FLIP_ENDLESS_LIVES and its like */
    uint32_t sample_rate; /* from 1,000 to 192,000, for flip_sound() */
    bool keep_screen;     /* for flip_draw() */
    bool keep_recording;  /* for flip_recording() */
} FlipOptions;

typedef struct {
    FlipOutcome outcome;
    uint32_t room;
    uint64_t ticks;           /* played so far */
    uint32_t steps_to_replay; /* with FLIP_RECORDED */
    bool in_play;             /* in a room, not in a tune or an ending */
    bool dying;               /* a life is being lost */
    bool finished;            /* the ending is over, and another step starts a new game */
} FlipStatus;

/* As `flipscreen run --json` gives them. Its texts last as long as the world. */
typedef struct {
    double position[3];     /* a column, a row and a layer; or seen from above, x and y in pixels */
    uint32_t lives;         /* to spare */
    const char *carried[3]; /* NULL after the last */
} FlipHero;

typedef enum { FLIP_NO_ANSWER, FLIP_FOUND, FLIP_NO_WIN, FLIP_ALREADY_WON } FlipVerdict;

/* What it points to lasts until its hinter is asked again, or freed. */
typedef struct {
    FlipVerdict verdict;   /* FLIP_NO_WIN is a finding, and no proof */
    const char *goal;      /* the next one, in a sentence for players; or why no win was found */
    const uint32_t *route; /* the rooms from this one to the goal's */
    size_t rooms;
    const uint8_t *inputs; /* for flip_step(): from that very state to the next room, or the win */
    size_t steps;
} FlipHint;

/* The library's release, as in "1.2.3". */
const char *flip_version(void);
/* Why this thread's latest failure happened. */
const char *flip_error(void);

/* The name of a built-in world, from 0; NULL past the last. */
const char *flip_built_in(uint32_t index);
/*
 * Opens a built-in world or library game by name, or a folder, zip, tape or snapshot by path.
 * FILE#MEMBER picks one of several games in a file.
 */
FlipWorld *flip_open(const char *name);
/* Opens the contents of such a file, which need not outlast the call. */
FlipWorld *flip_open_bytes(const void *bytes, size_t size);
/* Lets go of a world, or of NULL. It lasts until its games are freed too. */
void flip_close(FlipWorld *world);
/* Describes a world. */
FlipAbout flip_about(const FlipWorld *world);
/* The name of a room, from 0; NULL past the last. */
const char *flip_room_name(const FlipWorld *world, uint32_t room);
/* The name of a hero, from 0; NULL past the last, and where there is no choice. */
const char *flip_hero_name(const FlipWorld *world, uint32_t hero);

/* Starts a game. `options` may be NULL. */
FlipGame *flip_start(FlipWorld *world, const FlipOptions *options);
/* Frees a game, or NULL. */
void flip_free(FlipGame *game);
/* Takes one step, a turn or a frame as the rules have it, and returns its length in ticks. */
uint32_t flip_step(FlipGame *game, uint32_t input);
/* How the game stands. */
FlipStatus flip_status(const FlipGame *game);
/* Where the hero is while the game is in play, and what he has. */
FlipHero flip_hero(const FlipGame *game);
/* The state's hash, as `flipscreen run` prints it. */
uint64_t flip_hash(const FlipGame *game);
/* A search's key: as quick as a step, and without the clock, so two ways to one place meet. */
uint64_t flip_key(const FlipGame *game);

/* Makes `to` the same as a game of the same world, which must keep all that `to` keeps. */
bool flip_copy(FlipGame *to, const FlipGame *from);
/* Returns the size of a save, and writes it if it fits. Ask with NULL and 0. */
size_t flip_save(const FlipGame *game, void *bytes, size_t capacity);
/* Like flip_copy(), from a save. Any bytes are safe, and a refusal changes nothing. */
bool flip_load(FlipGame *game, const void *bytes, size_t size);

/* Paints FLIP_WIDTH by FLIP_HEIGHT, times `scale`, as 0xRRGGBB. `capacity` counts pixels. */
bool flip_draw(FlipGame *game, FlipView view, uint32_t scale, uint32_t *pixels, size_t capacity);
/* The last step's sound, in one channel. It lasts until the game next changes. */
const int16_t *flip_sound(const FlipGame *game, size_t *count);

/* Returns the size of the game so far as text, with its terminator, and writes it if it fits. */
size_t flip_recording(const FlipGame *game, char *text, size_t capacity);
/* Starts the game afresh as a recording or a save does, for steps with FLIP_RECORDED to play. */
bool flip_replay(FlipGame *game, const char *text, size_t size);

/* Makes a hinter, which keeps what it learns of a world. It is for one thread at a time. */
FlipHinter *flip_hinter(FlipWorld *world);
/* Frees a hinter, or NULL. */
void flip_free_hinter(FlipHinter *hinter);
/* Asks about a game as it now is, in place of any earlier question. It does no thinking. */
bool flip_ask(FlipHinter *hinter, const FlipGame *game);
/* Thinks for up to so many slices of about a millisecond, or with 0 until it has the answer. */
FlipHint flip_hint(FlipHinter *hinter, uint32_t slices);
/* Plays the game on to a win, if it finds one in time; 0 sets no limit. Else it changes nothing. */
bool flip_solve(FlipGame *game, uint32_t seconds);

#ifdef __cplusplus
}
#endif

#endif
