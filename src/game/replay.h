/*
 * Plays a Recording again. After replay_start(), and until replay_is_over(): step the game with
 * replay_input(), then call replay_stepped(). A Replay of zeros is over.
 */
#pragma once

#include "game/recording.h"

typedef struct {
    const Recording *recording;
    size_t steps;
    size_t checksums; /* that have matched */
} Replay;

/* Starts the recorded game. Refuses another world, or another version of the rules. */
bool replay_start(Replay *replay, const Recording *recording, const World *world, Game *game,
                  Error *error);

/* For a game that has taken the first `steps` steps already. */
static inline Replay replay_from(const Recording *recording, size_t steps)
{
    return (Replay){recording, steps, recording_until(recording, steps).checksum_count};
}

static inline bool replay_is_over(const Replay *replay)
{
    return !replay->recording || replay->steps == replay->recording->steps;
}

/* For the game's next step, whose assists it switches as the recording says. */
static inline Input replay_input(const Replay *replay, Game *game)
{
    return recorded_input(replay->recording, replay->steps, game);
}

/* False if the game has come to a checksum and differs from it. */
bool replay_stepped(Replay *replay, const Game *game, Error *error);
