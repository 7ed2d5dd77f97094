#include "solve/look_back.h"

#include <stdlib.h>

#include "solve/memory.h"

enum { MOST_PLACES = 64, STEPS_PER_SLICE = 1000, PLACE_SECONDS = 10 };

/* A long past has too many places to keep. It is looked at coarsely, and then one gap of it. */
struct LookBack {
    Recording past;
    PastPlace now; /* of the replay */
    size_t end;    /* the step at which the replay stops */
    uint32_t room;
    uint64_t time_since_place;
    size_t places_met, spacing; /* one in so many is kept */

    PastPlace places[MOST_PLACES];
    size_t count;
    size_t low, high; /* the places from `low` to before `high` are in doubt */
    size_t stride;    /* back from `high`, until there is a win */
};

static void meet_place(LookBack *look)
{
    look->room = game_status(&look->now.game).room;
    look->time_since_place = 0;
    if (look->places_met++ % look->spacing)
        return;
    if (look->count == MOST_PLACES) {
        look->count /= 2;
        look->spacing *= 2;
        for (size_t i = 1; i < look->count; i++)
            look->places[i] = look->places[2 * i];
    }
    look->places[look->count++] = look->now;
    look->high = look->count;
}

static void begin_list(LookBack *look, size_t low)
{
    look->count = look->places_met = 0;
    look->spacing = look->stride = 1;
    look->low = low;
    meet_place(look);
}

LookBack *look_back_new(const Game *first, const Recording *past)
{
    LookBack *look = claim(1, sizeof *look);
    Error ignored;
    if (recording_copy(&look->past, past, &ignored))
        look->end = past->steps;
    look->now.game = *first;
    begin_list(look, 0);
    return look;
}

void look_back_free(LookBack *look)
{
    if (look)
        recording_free(&look->past);
    free(look);
}

bool look_back_replay(LookBack *look)
{
    Game *game = &look->now.game;
    const bool needed = look->now.steps < look->end;
    for (int i = 0; i < STEPS_PER_SLICE && look->now.steps < look->end; i++) {
        const bool new_game = game_status(game).finished;
        const Input input = recorded_input(&look->past, look->now.steps++, game);
        look->time_since_place += game_step(game, input, NULL);
        const Status status = game_status(game);
        if (new_game)
            begin_list(look, 0);
        else if (status.in_play && !status.dying &&
                 (status.room != look->room ||
                  look->time_since_place >= (uint64_t)PLACE_SECONDS * TSTATES_PER_SECOND))
            meet_place(look);
    }
    return needed;
}

static size_t next_place(const LookBack *look)
{
    const size_t half = (look->high - look->low + 1) / 2;
    return look->high - (look->stride < half ? look->stride : half);
}

const PastPlace *look_back_next(const LookBack *look)
{
    return look->low < look->high ? &look->places[next_place(look)] : NULL;
}

void look_back_note(LookBack *look, bool wins)
{
    const size_t asked = next_place(look);
    if (wins)
        look->low = asked + 1;
    else
        look->high = asked;
    look->stride = wins ? MOST_PLACES : 2 * look->stride;
    if (look->low < look->high || !look->low || look->spacing == 1)
        return;
    if (look->high < look->count)
        look->end = look->places[look->high].steps - 1;
    look->now = look->places[look->low - 1];
    begin_list(look, 1);
}
