#include "games/aticatac/solve/guide.h"

#include <stdlib.h>

#include "games/aticatac/solve/search.h"
#include "games/aticatac/solve/sentences.h"
#include "solve/memory.h"

typedef struct {
    CastleSearch *search;
    size_t first_leg; /* of the search's win, for the State that was asked about */
} CastleGuide;

void *castle_guide_new(const Game *game)
{
    CastleGuide *guide = claim(1, sizeof *guide);
    guide->search = search_new(game->world, false);
    return guide;
}

void castle_guide_free(void *guide)
{
    search_free(((CastleGuide *)guide)->search);
    free(guide);
}

/* The leg of the last win that begins at this very State, or 0. */
static size_t leg_from(const CastleSearch *search, const Game *game)
{
    const Attempt *win = search->best;
    if (!search->finished || win->end != ATTEMPT_WON ||
        (game->assists ^ search->start.assists) & ASSIST_ALL)
        return 0;
    const uint64_t hash = game_hash(game);
    for (size_t i = 1; i < win->leg_count; i++)
        if (win->legs[i - 1].hash == hash)
            return i;
    return 0;
}

void castle_guide_ask(void *any_guide, const Game *game)
{
    CastleGuide *guide = any_guide;
    search_stop(guide->search);
    if (!game)
        return;
    guide->first_leg = leg_from(guide->search, game);
    if (!guide->first_leg)
        search_begin(guide->search, game);
}

static void give_way(const Attempt *win, size_t first, Hint *hint)
{
    const GameLeg *legs = win->legs;
    const size_t goal = say_goal(win, first, hint);
    size_t last = first;
    while (last + 1 < win->leg_count && !leaves_room(&legs[last]))
        last++;
    const size_t begin = first ? legs[first - 1].end : 0;
    trail_add(&hint->inputs, win->pilot.trail.inputs + begin, legs[last].end - begin);
    hint->mark = legs[first + (legs[first].sort == LEG_WAIT && first < last)].mark;
    hint->route[hint->route_length++] = legs[first].room;
    for (size_t i = first; i < goal && hint->route_length < MAX_HINT_ROUTE; i++)
        if (legs[i].next_room != legs[i].room)
            hint->route[hint->route_length++] = legs[i].next_room;
}

bool castle_guide_work(void *any_guide, Hint *hint, uint64_t *steps)
{
    const CastleGuide *guide = any_guide;
    CastleSearch *search = guide->search;
    if (!hint || !search->finished) {
        const uint64_t before = search->work.steps;
        const bool more = search_slice(search);
        *steps += search->work.steps - before;
        return more || hint;
    }
    if (search->best->end == ATTEMPT_WON)
        give_way(search->best, guide->first_leg, hint);
    else
        say_why_not(search->best, hint);
    return false;
}
