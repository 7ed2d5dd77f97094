#include "games/aticatac/solve/search.h"

#include <stdlib.h>

#include "solve/memory.h"

enum { ROUNDS = 12, ROUNDS_REMEMBERED = 4, MOST_REPLAYS = 3, HINT_WORK = 50000000 };

CastleSearch *search_new(const World *world, bool settles)
{
    CastleSearch *search = claim(1, sizeof *search);
    const AticWorld *castle = (const AticWorld *)world->data;
    search->chart = claim(1, chart_size(castle));
    chart_begin(search->chart, castle);
    search->settles = settles;
    return search;
}

void search_free(CastleSearch *search)
{
    attempt_free(search->current);
    attempt_free(search->best);
    free(search->chart);
    free(search->fields);
    free(search);
}

static Attempt *next_attempt(CastleSearch *search)
{
    Attempt *attempt = attempt_new(search->chart, &search->start, &search->work, search->round);
    attempt->settles = search->settles;
    attempt->pilot.fields = search->fields;
    attempt->pilot.hasty = search->fields && !search->round;
    return attempt;
}

void search_begin(CastleSearch *search, const Game *game)
{
    attempt_free(search->current);
    attempt_free(search->best);
    search->start = *game;
    search->round = search->replays = 0;
    search->finished = false;
    search->spent = 0;
    search->best = NULL;
    search->current = next_attempt(search);
}

static bool is_better(const Attempt *later, const Attempt *earlier)
{
    if (!earlier || later->end == ATTEMPT_WON || earlier->end == ATTEMPT_WON)
        return !earlier || later->end == ATTEMPT_WON;
    if (key_count(later->found) != key_count(earlier->found))
        return key_count(later->found) > key_count(earlier->found);
    return later->pilot.trail.count > earlier->pilot.trail.count;
}

void search_stop(CastleSearch *search)
{
    Attempt *attempt = search->current;
    const bool better = attempt && is_better(attempt, search->best);
    attempt_free(better ? search->best : attempt);
    if (better)
        search->best = attempt;
    search->current = NULL;
}

/*
 * A win that walked up to a door and failed there is played again, knowing better. Otherwise a
 * hint would send the player to that door, and the next one would send him back.
 */
static void end_attempt(CastleSearch *search)
{
    const Attempt *ended = search->current;
    const bool won = ended->end == ATTEMPT_WON;
    const bool had_won = search->replays > 0;
    const bool hopeless = !search->round && !ended->had_plan && ended->end == ATTEMPT_NO_PLAN;
    const bool out_of_time = !search->settles && search->spent > HINT_WORK;
    Attempt *next = NULL;
    if (won ? ended->has_failed && search->replays < MOST_REPLAYS
            : !had_won && !hopeless && !out_of_time && search->round + 1 < ROUNDS) {
        search->round += !won;
        search->replays += won;
        next = next_attempt(search);
        if (won || search->round % ROUNDS_REMEMBERED)
            next->setbacks = ended->setbacks;
    }
    search_stop(search);
    search->current = next;
    search->finished = !next;
}

bool search_slice(CastleSearch *search)
{
    const uint64_t until = search->work.units + SLICE_WORK;
    while (search->work.units < until) {
        const uint32_t charted = chart_advance(search->chart);
        search->work.units += charted;
        if (charted)
            continue;
        if (!search->current)
            return false;
        const uint64_t before = search->work.units;
        if (search->current->end == ATTEMPT_RUNNING)
            attempt_advance(search->current);
        else
            end_attempt(search);
        search->spent += search->work.units - before;
    }
    return true;
}
