#include "filmation/solve/archive.h"

#include <stdlib.h>

#include "filmation/solve/cell_keys.h"
#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"
#include "filmation/solve/state_store.h"
#include "solve/memory.h"
#include "solve/queue.h"
#include "solve/visited.h"

/* A deed may be done in a way that leaves no way out, so states before it keep a share. */
enum { BEFORE_DEED, AFTER_DEED, STAGES, SHARES = 4 };

/* These are in the terrain's units of length. */
enum {
    ITEM_IN_USE = 30,    /* each that is put down on the way to the deed */
    ITEM_TO_FETCH = 150, /* and each that is still down after it */
    HAND_UNSORTED = 100,
    CONTROL_TO_WORK = 200,
    BARE_PLATE = 80,
    DELIVERY_TO_COME = 100, /* each after the next */
    CLEARLY_NEARER = 8,
};

enum { TURNS_PER_LENGTH = 4, LEAST_PATIENCE = 4000 /* revisits */ };

/* A cell that is this much further from the goal gets half as many tries. */
static const uint32_t HALVING_DISTANCE[GROUPINGS] = {
    [BY_FOOTHOLD] = 300, [BY_PLACE] = 160, [BY_THING] = 160, [BY_PAIR] = 160, [BY_LAYOUT] = 120};

typedef struct {
    uint32_t state;
    uint32_t cost; /* of that state: a cheaper one takes its place */
    uint32_t rank; /* in the queue, where an entry with any other is out of date */
    uint16_t distance;
    uint16_t tries;
} ArchiveCell;

struct CellArchive {
    MovePlayer *player;
    StateStore store;
    TerrainCache terrains;
    Changeables changeables;
    uint64_t last_seen;

    ArchiveCell *cells;
    size_t cell_count, cell_capacity;
    Visited cell_numbers; /* counted from 1 */
    Queue queues[STAGES][GROUPINGS];
    uint32_t revisits, last_discovery;
    uint32_t deed_state, deed_distance;
};

/* The player's present state. */
typedef struct {
    bool done;
    uint32_t distance;
    uint32_t state; /* 0 until it is kept */
} ArchiveOffer;

/* Sixteen times the logarithm to base 2, near enough. */
static uint32_t log_of(uint32_t number)
{
    const uint32_t whole = 31 - (uint32_t)__builtin_clz(number);
    return whole * 16 + (number * 16 >> whole) - 16;
}

/* Among equals, the newest cell comes first. */
static void enqueue(CellArchive *archive, size_t stage, Grouping grouping, uint32_t number)
{
    ArchiveCell *cell = &archive->cells[number];
    cell->rank = cell->distance * 16U + log_of(cell->tries + 1U) * HALVING_DISTANCE[grouping];
    queue_push(&archive->queues[stage][grouping], cell->rank, ~number);
}

static void offer(CellArchive *archive, ArchiveOffer *candidate, Grouping grouping, uint64_t key,
                  uint32_t cost)
{
    uint32_t *number =
        visited_at(&archive->cell_numbers, key_with(key, grouping * STAGES + candidate->done));
    if (!*number) {
        APPEND(archive->cells, archive->cell_count, archive->cell_capacity,
               (ArchiveCell){.cost = UINT32_MAX, .distance = UINT16_MAX});
        *number = (uint32_t)archive->cell_count;
        archive->last_discovery = archive->revisits;
    }
    ArchiveCell *cell = &archive->cells[*number - 1];
    if (cost >= cell->cost)
        return;
    if (!candidate->state)
        candidate->state = state_store_keep(&archive->store, archive->player);
    const bool nearer = candidate->distance + CLEARLY_NEARER < cell->distance;
    cell->state = candidate->state;
    cell->cost = cost;
    cell->distance = (uint16_t)candidate->distance;
    if (nearer) {
        cell->tries = 0;
        enqueue(archive, candidate->done, grouping, *number - 1);
    }
}

static uint32_t guess_distance(CellArchive *archive, bool done)
{
    const ObservedGame *game = &archive->player->game;
    const TaskGoal *goal = archive->player->goal;
    const Ledge *next = NULL;
    const uint32_t distance = distance_to_go(archive_terrain(archive), game, &next);
    const int32_t made = deliveries_made(game, goal);
    const int32_t wanted =
        done ? (int32_t)items_in(goal->hand_out) : (int32_t)items_in(goal->task.hand) - made;
    return distance + size_of_set(plates_left_bare(game)) * BARE_PLATE +
           (uint32_t)(larger(wanted - game->held, 0) * (done ? ITEM_TO_FETCH : ITEM_IN_USE) +
                      larger(goal->task.count - made - 1, 0) * DELIVERY_TO_COME +
                      must_gather_first(game, goal) * ITEM_TO_FETCH +
                      (control_to_work(game, &goal->task) != NULL) * CONTROL_TO_WORK +
                      needs_sorting(game, goal) * HAND_UNSORTED);
}

static void consider(CellArchive *archive)
{
    const MovePlayer *player = archive->player;
    CellKeys keys;
    find_cell_keys(&keys, &player->game, player->goal, archive->changeables);
    ArchiveOffer candidate = {.done = is_deed_done(&player->game, player->goal)};
    const uint64_t seen = (keys.layout ^ keys.foothold) + candidate.done;
    if (seen == archive->last_seen)
        return;
    archive->last_seen = seen;

    candidate.distance = guess_distance(archive, candidate.done);
    const uint32_t cost = candidate.distance * TURNS_PER_LENGTH + player->turns;
    /* The quickest way to a foothold has disturbed the least, whatever the terrain thinks. */
    offer(archive, &candidate, BY_FOOTHOLD, keys.foothold, player->turns);
    offer(archive, &candidate, BY_PLACE, keys.place, cost);
    offer(archive, &candidate, BY_LAYOUT, keys.layout, cost);
    for (size_t i = 0; i < keys.thing_count; i++)
        offer(archive, &candidate, BY_THING, keys.things[i], cost);
    for (size_t i = 0; i < keys.pair_count; i++)
        offer(archive, &candidate, BY_PAIR, keys.pairs[i], cost);
    if (candidate.done && candidate.state &&
        (!archive->deed_state || candidate.distance < archive->deed_distance)) {
        archive->deed_state = candidate.state;
        archive->deed_distance = candidate.distance;
    }
}

CellArchive *archive_new(MovePlayer *player)
{
    CellArchive *archive = claim(1, sizeof *archive);
    archive->player = player;
    archive->terrains.first = *space_in(&player->game);
    archive->changeables = changeables_in(&player->game);
    state_store_begin(&archive->store, player);
    consider(archive);
    return archive;
}

void cell_archive_free(CellArchive *archive)
{
    state_store_free(&archive->store);
    free(archive->cells);
    visited_free(&archive->cell_numbers);
    for (size_t stage = 0; stage < STAGES; stage++)
        for (Grouping grouping = 0; grouping < GROUPINGS; grouping++)
            queue_free(&archive->queues[stage][grouping]);
    free(archive);
}

void archive_move(CellArchive *archive, Move move)
{
    MovePlayer *player = archive->player;
    if (player->status != TASK_UNDER_WAY)
        return;
    play_move(player, move);
    trail_add(&archive->store.since, &move, 1);
    if (player->status == TASK_UNDER_WAY && is_standing(&player->game))
        consider(archive);
}

static void go_back(CellArchive *archive, uint32_t state)
{
    state_store_restore(&archive->store, archive->player, state);
    archive->last_seen = 0;
}

void archive_rewind(CellArchive *archive)
{
    go_back(archive, 0);
}

/* Each cell has an entry that is up to date. */
static uint32_t take_next_cell(const CellArchive *archive, Queue *queue)
{
    for (;;) {
        const uint32_t rank = queue_least_cost(queue);
        const uint32_t number = ~queue_pop(queue);
        if (rank == archive->cells[number].rank)
            return number;
    }
}

void archive_revisit(CellArchive *archive)
{
    const uint64_t dice = scramble(++archive->revisits);
    Grouping grouping = (Grouping)(dice % GROUPINGS);
    size_t stage = dice / GROUPINGS % SHARES ? AFTER_DEED : BEFORE_DEED;
    if (!archive->queues[stage][BY_FOOTHOLD].count)
        stage = stage == AFTER_DEED ? BEFORE_DEED : AFTER_DEED;
    if (!archive->queues[stage][grouping].count)
        grouping = BY_FOOTHOLD;
    const uint32_t number = take_next_cell(archive, &archive->queues[stage][grouping]);
    ArchiveCell *cell = &archive->cells[number];
    if (cell->tries < UINT16_MAX)
        cell->tries++;
    enqueue(archive, stage, grouping, number);
    go_back(archive, cell->state);
}

bool archive_revisit_deed(CellArchive *archive)
{
    go_back(archive, archive->deed_state);
    return archive->deed_state;
}

void archive_script(const CellArchive *archive, Trail *script)
{
    state_store_script(&archive->store, script);
}

bool archive_is_spent(const CellArchive *archive)
{
    return archive->revisits > 2 * archive->last_discovery + LEAST_PATIENCE;
}

size_t archive_bytes(const CellArchive *archive)
{
    return sizeof *archive + state_store_bytes(&archive->store) +
           archive->cell_count * (sizeof(ArchiveCell) + 2 * sizeof *archive->queues[0][0].heap) +
           archive->cell_numbers.capacity * sizeof *archive->cell_numbers.entries;
}

const Terrain *archive_terrain(CellArchive *archive)
{
    return terrain_of(&archive->terrains, &archive->player->game, archive->player->goal);
}
