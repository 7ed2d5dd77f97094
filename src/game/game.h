/* A game in progress under any rule set. Copying one is a struct copy; the World is shared. */
#pragma once

#include "game/catalogue.h"
#include "game/world.h"

typedef struct {
    const World *world;
    uint8_t assists; /* ASSIST_ bits: those that are on, and the marks */
    State state;
} Game;

bool game_start(Game *game, const World *world, const StartOptions *options, Error *error);

/* Runs one step and returns its authentic duration. `output` may be NULL. */
Tstates game_step(Game *game, Input input, const Output *output);

/* The ASSIST_ bits of a game that had `before` and is switched to `wanted`: no mark is lost. */
uint8_t switched_assists(uint8_t before, uint8_t wanted);

static inline void game_switch_assists(Game *game, uint8_t wanted)
{
    game->assists = switched_assists(game->assists, wanted);
}

/* Whether the game has never had an assist or a hint. */
static inline bool game_is_unaided(const Game *game)
{
    return !game->assists;
}

Status game_status(const Game *game);
HeroFacts game_hero(const Game *game);
Progress game_progress(const Game *game);
Progress game_quest(const Game *game);
uint64_t game_hash(const Game *game);

/* Unlike the hash, the same for two ways to one place, and as quick as a step. Never stored. */
uint64_t game_key(const Game *game);

/* Writes up to `capacity` bytes of the State and returns the size of the whole. */
size_t game_pack(const Game *game, uint8_t *bytes, size_t capacity);

/* Replaces the State with a packed one, if that is safe to step in this game's world. */
bool game_unpack(Game *game, const uint8_t *bytes, size_t size, Error *error);

/* A layer is given to two decimal places. Returns how many of the numbers count. */
int hero_position(const HeroFacts *hero, double position[3]);

/* "playing", "won" or "lost". */
const char *outcome_name(Outcome outcome);
