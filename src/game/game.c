#include "game/game.h"

#include <string.h>

bool game_start(Game *game, const World *world, const StartOptions *options, Error *error)
{
    memset(game, 0, sizeof *game);
    game->world = world;
    game->assists = options->assists;
    game->state.clock.seed = scramble(options->seed);
    return world->rules->start(world->data, &game->state, options, error);
}

Tstates game_step(Game *game, Input input, const Output *output)
{
    const World *world = game->world;
    if (game->assists & ASSIST_ALL)
        world->rules->assist(world->data, &game->state, game->assists & ASSIST_ALL);
    return world->rules->step(world->data, &game->state, input, output);
}

uint8_t switched_assists(uint8_t before, uint8_t wanted)
{
    const bool dropped = before & ASSIST_ALL & ~wanted;
    return (uint8_t)(wanted | (before & ASSIST_MARKS) | (dropped ? ASSIST_EARLIER : 0));
}

Status game_status(const Game *game)
{
    return game->world->rules->status(game->world->data, &game->state);
}

Progress game_quest(const Game *game)
{
    const Rules *rules = game->world->rules;
    return (rules->quest ? rules->quest : rules->progress)(game->world->data, &game->state);
}

HeroFacts game_hero(const Game *game)
{
    return game->world->rules->hero_facts(game->world->data, &game->state);
}

int hero_position(const HeroFacts *hero, double position[3])
{
    const int32_t hundredths = 100 * hero->at.z / larger(hero->unit.z, 1);
    position[0] = (double)hero->at.x / hero->unit.x;
    position[1] = (double)hero->at.y / hero->unit.y;
    position[2] = hundredths / 100.0;
    return hero->unit.z ? 3 : 2;
}

Progress game_progress(const Game *game)
{
    return game->world->rules->progress(game->world->data, &game->state);
}

uint64_t game_hash(const Game *game)
{
    return fields_hash(game->world->rules->state_fields, &game->state);
}

uint64_t game_key(const Game *game)
{
    return game->world->rules->key(game->world->data, &game->state);
}

size_t game_pack(const Game *game, uint8_t *bytes, size_t capacity)
{
    return fields_pack(game->world->rules->state_fields, &game->state, bytes, capacity);
}

bool game_unpack(Game *game, const uint8_t *bytes, size_t size, Error *error)
{
    const Rules *rules = game->world->rules;
    State state;
    memset(&state, 0, sizeof state);
    if (!fields_unpack(rules->state_fields, &state, bytes, size, error) ||
        !rules->check_state(game->world->data, &state, error))
        return false;
    game->state = state;
    return true;
}

const char *outcome_name(Outcome outcome)
{
    static const char *const NAMES[] = {"playing", "won", "lost"};
    return NAMES[outcome];
}
