#include "filmation/solve/room_search.h"

#include <stdlib.h>

#include "filmation/solve/rollout.h"
#include "filmation/solve/shorten.h"
#include "solve/memory.h"

enum {
    STEPS_PER_REPORT = 8192,
    SHUTTLE_ROUND = 32,       /* turns */
    SHORTENING_PER_TURN = 40, /* steps */
    BYTES_AT_ONCE = 1 << 30,
};

static size_t bytes_allowed(const RoomSearch *search)
{
    return (4 << 20) + 24 * (size_t)search->budget;
}

static bool try_hint(CellArchive *archive, const MovePlayer *player, const Trail *script,
                     size_t delay)
{
    archive_rewind(archive);
    for (size_t i = 0; i < delay + script->count; i++)
        archive_move(archive, i < delay ? MOVE_WAIT : script->inputs[i - delay]);
    return player->status == TASK_DONE;
}

/* Hints that fail still leave their states in the archive, for the search to mend them. */
static bool try_hints(CellArchive *archive, const MovePlayer *player, const ScriptHints *hints)
{
    for (size_t hint = 0; hint < hints->count; hint++)
        if (try_hint(archive, player, hints->scripts[hint], 0))
            return true;
    /* A wait at the door brings shuttles into step, and gives creatures other luck. */
    for (size_t delay = 1; delay < SHUTTLE_ROUND && hints->first_is_whole; delay++)
        if (try_hint(archive, player, hints->scripts[0], delay))
            return true;
    return false;
}

static void explore(Solver *solver, CellArchive *archive, const MovePlayer *player,
                    const RoomSearch *search)
{
    Rollout rollout = rollout_for(archive, player, search->seed);
    uint64_t reported = 0;
    while (player->status != TASK_DONE && player->steps < search->budget &&
           archive_bytes(archive) < bytes_allowed(search) && !archive_is_spent(archive)) {
        archive_revisit(archive);
        play_rollout(&rollout);
        if (player->steps - reported >= STEPS_PER_REPORT) {
            if (!keep_going(solver, player->steps - reported))
                return;
            reported = player->steps;
        }
    }
    keep_going(solver, player->steps - reported);
}

static void search_room(Solver *solver, RoomSearch *search)
{
    const TaskGoal goal = goal_for(&search->game, &search->task);
    MovePlayer player = {0};
    begin_moves(&player, &search->game, &goal);
    bool is_new = false;
    if (player.status == TASK_UNDER_WAY) {
        CellArchive *archive = archive_new(&player);
        is_new = !try_hints(archive, &player, &search->hints);
        explore(solver, archive, &player, search);
        if (player.status == TASK_DONE ||
            (search->task.deed != DEED_PASS && archive_revisit_deed(archive)))
            archive_script(archive, &search->script);
        search->ran_dry = archive_is_spent(archive);
        cell_archive_free(archive);
    }
    search->found = player.status == TASK_DONE;
    search->steps = player.steps;
    if (search->found && is_new) {
        const uint64_t budget = (uint64_t)SHORTENING_PER_TURN * player.turns;
        begin_moves(&player, &search->game, &goal);
        shorten(&player, &search->script, budget);
        keep_going(solver, player.steps - search->steps);
    }
    search->turns = player.turns;
}

typedef struct {
    Solver *solver;
    RoomSearch *searches;
} SearchBatch;

static void search_one(void *context, size_t index)
{
    const SearchBatch *batch = context;
    if (batch->searches[index].budget)
        search_room(batch->solver, &batch->searches[index]);
}

/* A batch is no more than memory allows, even with a core for each search. */
void search_rooms(Solver *solver, RoomSearch *searches, size_t count)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        for (size_t bytes = 0; end < count && bytes < BYTES_AT_ONCE; end++)
            bytes += bytes_allowed(&searches[end]);
        run_jobs(search_one, &(SearchBatch){solver, searches + first}, end - first);
    }
}

void search_again(Solver *solver, RoomSearch *searches, size_t count)
{
    Trail *halves = claim(count, sizeof *halves);
    for (size_t i = 0; i < count; i++) {
        RoomSearch *search = &searches[i];
        if (!search->budget)
            continue;
        halves[i] = search->script;
        search->script = (Trail){0};
        search->hints = (ScriptHints){.count = 1, .scripts = {&halves[i]}};
        search->seed = scramble(search->seed + 1);
    }
    search_rooms(solver, searches, count);
    for (size_t i = 0; i < count; i++) {
        searches[i].hints = (ScriptHints){0};
        trail_free(&halves[i]);
    }
    free(halves);
}

void perform(RoomSearch *search, Trail *inputs)
{
    const TaskGoal goal = goal_for(&search->game, &search->task);
    MovePlayer player = {.inputs = inputs};
    begin_moves(&player, &search->game, &goal);
    play_script(&player, search->script.inputs, search->script.count);
    search->game = player.game;
}
