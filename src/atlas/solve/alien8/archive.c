#include "atlas/solve/alien8/archive.h"

#include <stdlib.h>

#include "atlas/solve/alien8/moments.h"
#include "atlas/solve/alien8/physique.h"
#include "atlas/solve/alien8/views.h"
#include "atlas/solve/memory.h"
#include "atlas/solve/queue.h"
#include "atlas/solve/visited.h"

/* A deed may be done in a way that leaves no way out, so moments before it keep a share. */
enum { BEFORE_DEED, AFTER_DEED, STAGES, SHARES = 4 };

/* These are in the terrain's units of length. */
enum {
    VALVE_IN_USE = 30,    /* each that is put down on the way to the deed */
    VALVE_TO_FETCH = 150, /* and each that is still down after it */
    CLEARLY_NEARER = 8,
};

enum { TURNS_PER_LENGTH = 4, LEAST_PATIENCE = 4000 /* revisits */ };

/* A cell that is this much further from the goal gets half as many tries. */
static const uint32_t HALVING_DISTANCE[VIEWS] = {[VIEW_FOOTHOLDS] = 300,
                                                 [VIEW_PLACES] = 160,
                                                 [VIEW_THINGS] = 160,
                                                 [VIEW_PAIRS] = 160,
                                                 [VIEW_LAYOUTS] = 120};

typedef struct {
    uint32_t moment;
    uint32_t cost; /* of that moment: a cheaper one takes its place */
    uint32_t rank; /* in the queue, where an entry with any other is out of date */
    uint16_t distance;
    uint16_t tries;
} Cell;

struct Archive {
    Pilot *pilot;
    Moments moments;
    Surveyor surveyor;
    Changeables changeables;
    uint64_t last_seen;

    Cell *cells;
    size_t cell_count, cell_capacity;
    Visited cell_numbers; /* counted from 1 */
    Queue queues[STAGES][VIEWS];
    uint32_t revisits, last_discovery;
    uint32_t deed_moment, deed_distance;
};

/* The pilot's present moment. */
typedef struct {
    bool done;
    uint32_t distance;
    uint32_t moment; /* 0 until it is kept */
} Candidate;

/* Sixteen times the logarithm to base 2, near enough. */
static uint32_t log_of(uint32_t number)
{
    const uint32_t whole = 31 - (uint32_t)__builtin_clz(number);
    return whole * 16 + (number * 16 >> whole) - 16;
}

/* Among equals, the newest cell comes first. */
static void enqueue(Archive *archive, size_t stage, View view, uint32_t number)
{
    Cell *cell = &archive->cells[number];
    cell->rank = cell->distance * 16U + log_of(cell->tries + 1U) * HALVING_DISTANCE[view];
    queue_push(&archive->queues[stage][view], cell->rank, ~number);
}

static void offer(Archive *archive, Candidate *candidate, View view, uint64_t key, uint32_t cost)
{
    uint32_t *number =
        visited_at(&archive->cell_numbers, key_with(key, view * STAGES + candidate->done));
    if (!*number) {
        APPEND(archive->cells, archive->cell_count, archive->cell_capacity,
               (Cell){.cost = UINT32_MAX, .distance = UINT16_MAX});
        *number = (uint32_t)archive->cell_count;
        archive->last_discovery = archive->revisits;
    }
    Cell *cell = &archive->cells[*number - 1];
    if (cost >= cell->cost)
        return;
    if (!candidate->moment)
        candidate->moment = moments_keep(&archive->moments, archive->pilot);
    const bool nearer = candidate->distance + CLEARLY_NEARER < cell->distance;
    cell->moment = candidate->moment;
    cell->cost = cost;
    cell->distance = (uint16_t)candidate->distance;
    if (nearer) {
        cell->tries = 0;
        enqueue(archive, candidate->done, view, *number - 1);
    }
}

static uint32_t guess_distance(Archive *archive, bool done)
{
    const Game *game = &archive->pilot->game;
    const Goal *goal = archive->pilot->goal;
    const Ledge *next = NULL;
    const uint32_t distance = distance_to_go(archive_terrain(archive), game, &next);
    const int32_t held = (int32_t)valves_in(hand_of(game));
    const int32_t wanted = (int32_t)valves_in(done ? goal->hand_out : goal->task.hand);
    return distance + (uint32_t)larger(wanted - held, 0) * (done ? VALVE_TO_FETCH : VALVE_IN_USE);
}

static void consider(Archive *archive)
{
    const Pilot *pilot = archive->pilot;
    Glimpse glimpse;
    take_glimpse(&glimpse, &pilot->game, pilot->goal, archive->changeables);
    Candidate candidate = {.done = is_deed_done(&pilot->game, pilot->goal)};
    const uint64_t seen = (glimpse.layout ^ glimpse.foothold) + candidate.done;
    if (seen == archive->last_seen)
        return;
    archive->last_seen = seen;

    candidate.distance = guess_distance(archive, candidate.done);
    const uint32_t cost = candidate.distance * TURNS_PER_LENGTH + pilot->turns;
    /* The quickest way to a foothold has disturbed the least, whatever the terrain thinks. */
    offer(archive, &candidate, VIEW_FOOTHOLDS, glimpse.foothold, pilot->turns);
    offer(archive, &candidate, VIEW_PLACES, glimpse.place, cost);
    offer(archive, &candidate, VIEW_LAYOUTS, glimpse.layout, cost);
    for (size_t i = 0; i < glimpse.thing_count; i++)
        offer(archive, &candidate, VIEW_THINGS, glimpse.things[i], cost);
    for (size_t i = 0; i < glimpse.pair_count; i++)
        offer(archive, &candidate, VIEW_PAIRS, glimpse.pairs[i], cost);
    if (candidate.done && candidate.moment &&
        (!archive->deed_moment || candidate.distance < archive->deed_distance)) {
        archive->deed_moment = candidate.moment;
        archive->deed_distance = candidate.distance;
    }
}

Archive *archive_new(Pilot *pilot)
{
    Archive *archive = claim(1, sizeof *archive);
    archive->pilot = pilot;
    archive->surveyor.first = state_in(&pilot->game)->space;
    archive->changeables = changeables_in(&pilot->game);
    moments_begin(&archive->moments, pilot);
    consider(archive);
    return archive;
}

void archive_free(Archive *archive)
{
    moments_free(&archive->moments);
    free(archive->cells);
    visited_free(&archive->cell_numbers);
    for (size_t stage = 0; stage < STAGES; stage++)
        for (View view = 0; view < VIEWS; view++)
            queue_free(&archive->queues[stage][view]);
    free(archive);
}

void archive_move(Archive *archive, Move move)
{
    Pilot *pilot = archive->pilot;
    if (pilot->verdict != UNDER_WAY)
        return;
    pilot_move(pilot, move);
    trail_add(&archive->moments.since, &move, 1);
    if (pilot->verdict == UNDER_WAY && is_standing(&pilot->game))
        consider(archive);
}

static void go_back(Archive *archive, uint32_t moment)
{
    moments_restore(&archive->moments, archive->pilot, moment);
    archive->last_seen = 0;
}

void archive_rewind(Archive *archive)
{
    go_back(archive, 0);
}

/* Each cell has an entry that is up to date. */
static uint32_t take_next_cell(const Archive *archive, Queue *queue)
{
    for (;;) {
        const uint32_t rank = queue_least_cost(queue);
        const uint32_t number = ~queue_pop(queue);
        if (rank == archive->cells[number].rank)
            return number;
    }
}

void archive_revisit(Archive *archive)
{
    const uint64_t dice = scramble(++archive->revisits);
    View view = (View)(dice % VIEWS);
    size_t stage = dice / VIEWS % SHARES ? AFTER_DEED : BEFORE_DEED;
    if (!archive->queues[stage][VIEW_FOOTHOLDS].count)
        stage = stage == AFTER_DEED ? BEFORE_DEED : AFTER_DEED;
    if (!archive->queues[stage][view].count)
        view = VIEW_FOOTHOLDS;
    const uint32_t number = take_next_cell(archive, &archive->queues[stage][view]);
    Cell *cell = &archive->cells[number];
    if (cell->tries < UINT16_MAX)
        cell->tries++;
    enqueue(archive, stage, view, number);
    go_back(archive, cell->moment);
}

bool archive_revisit_deed(Archive *archive)
{
    go_back(archive, archive->deed_moment);
    return archive->deed_moment;
}

void archive_script(const Archive *archive, Trail *script)
{
    moments_script(&archive->moments, script);
}

bool archive_is_spent(const Archive *archive)
{
    return archive->revisits > 2 * archive->last_discovery + LEAST_PATIENCE;
}

size_t archive_bytes(const Archive *archive)
{
    return sizeof *archive + moments_bytes(&archive->moments) +
           archive->cell_count * (sizeof(Cell) + 2 * sizeof *archive->queues[0][0].heap) +
           archive->cell_numbers.capacity * sizeof *archive->cell_numbers.entries;
}

const Terrain *archive_terrain(Archive *archive)
{
    return survey(&archive->surveyor, &archive->pilot->game, archive->pilot->goal);
}
