#include "filmation/solve/room_search.h"

#include <stdlib.h>

#include "filmation/solve/rollout.h"
#include "filmation/solve/shorten.h"
#include "filmation/solve/staging.h"
#include "solve/memory.h"

enum {
    STEPS_PER_SLICE = 600,
    SHUTTLE_ROUND = 32,       /* turns */
    SHORTENING_PER_TURN = 40, /* steps */
    RIVALS = 9,               /* ways that a careful search looks for after the first */
    STEPS_PER_RIVAL = 4000,
    CARE_BUDGET = 40000, /* steps, after which there are no more */
    MOST_BYTES = 48 << 20,
};

/* It looks for a way while it has an archive, and then shortens it. */
struct SearchWork {
    ObservedGame start;
    TaskGoal goal;
    MovePlayer player;
    CellArchive *archive;
    Rollout rollout;
    Shortener *shortener;
    Trail script;
    size_t scripts_tried;
    uint64_t last_step; /* of this way's budget */
    uint32_t ways;      /* that it has looked for */
    uint32_t effort;    /* of the best */
};

size_t room_search_bytes(const RoomSearch *search)
{
    const uint64_t bytes = (4 << 20) + 24 * search->budget;
    return bytes < MOST_BYTES ? (size_t)bytes : MOST_BYTES;
}

static TaskGoal set_up(const RoomSearch *search, ObservedGame *game)
{
    *game = *search->game;
    const Task task = search->staged
                          ? stage_entry(game, search->task, search->items, search->by_night)
                          : search->task;
    return goal_for(game, &task);
}

static void free_work(RoomSearch *search)
{
    SearchWork *work = search->work;
    if (!work)
        return;
    if (work->archive)
        cell_archive_free(work->archive);
    shortener_free(work->shortener);
    trail_free(&work->script);
    free(work);
    search->work = NULL;
}

static void begin_way(RoomSearch *search, uint64_t budget)
{
    SearchWork *work = search->work;
    MovePlayer *player = &work->player;
    work->last_step = player->steps + budget;
    player->judging = false;
    begin_moves(player, &work->start, &work->goal);
    search->over = player->status != TASK_UNDER_WAY;
    if (search->over) {
        search->found = player->status == TASK_DONE;
        search->deadly = !search->found;
        search->turns = player->turns;
        return;
    }
    work->archive = archive_new(player);
    work->rollout = rollout_for(work->archive, player, scramble(search->seed + work->ways++));
    work->rollout.plain = work->ways > 1 && work->ways % 3;
}

static void end_way(RoomSearch *search)
{
    search->over = true;
    if (search->found && search->careful && search->work->ways <= RIVALS &&
        search->work->player.steps < CARE_BUDGET)
        begin_way(search, STEPS_PER_RIVAL);
}

/*
 * Scripts that fail still leave their states in the archive, for the search to mend them. A wait at
 * the door brings shuttles into step, and gives creatures other luck. False if none is left.
 */
static bool try_known_script(SearchWork *work, const KnownScripts *known)
{
    const size_t number = work->scripts_tried;
    if (work->ways > 1 || number >= known->count + known->whole * (SHUTTLE_ROUND - 1))
        return false;
    const size_t delay = number < known->count ? 0 : (number - known->count) / known->whole + 1;
    const Trail *script = known->scripts[delay ? (number - known->count) % known->whole : number];
    archive_rewind(work->archive);
    for (size_t i = 0; i < delay + script->count; i++)
        archive_move(work->archive, i < delay ? MOVE_WAIT : script->inputs[i - delay]);
    work->scripts_tried++;
    return true;
}

/* `player` is at the end of the way's script. */
static void keep_if_best(RoomSearch *search)
{
    SearchWork *work = search->work;
    if (search->found && work->player.effort >= work->effort)
        return;
    const Trail worse = search->script;
    search->script = work->script;
    work->script = worse;
    search->found = true;
    search->turns = work->player.turns;
    work->effort = work->player.effort;
}

static void stop_looking(RoomSearch *search, bool is_new)
{
    SearchWork *work = search->work;
    MovePlayer *player = &work->player;
    const bool found = player->status == TASK_DONE;
    work->script.count = 0;
    if (!search->found)
        search->steps_to_find = player->steps;
    if (found)
        archive_script(work->archive, &work->script);
    else if (!search->found && search->task.deed != DEED_PASS &&
             archive_revisit_deed(work->archive))
        archive_script(work->archive, &search->script);
    search->ran_dry = archive_is_spent(work->archive);
    cell_archive_free(work->archive);
    work->archive = NULL;
    if (found && (is_new || search->careful)) {
        const uint64_t budget = (uint64_t)SHORTENING_PER_TURN * player->turns;
        player->judging = true;
        begin_moves(player, &work->start, &work->goal);
        work->shortener = shortener_new(player, &work->script, budget, search->careful);
        return;
    }
    if (found)
        keep_if_best(search);
    end_way(search);
}

static void look(RoomSearch *search)
{
    SearchWork *work = search->work;
    const MovePlayer *player = &work->player;
    if (try_known_script(work, &search->known)) {
        if (player->status == TASK_DONE)
            stop_looking(search, false);
        return;
    }
    archive_revisit(work->archive);
    play_rollout(&work->rollout);
    if (player->status == TASK_DONE || player->steps >= work->last_step ||
        archive_bytes(work->archive) >= room_search_bytes(search) ||
        archive_is_spent(work->archive))
        stop_looking(search, true);
}

static void shorten(RoomSearch *search)
{
    SearchWork *work = search->work;
    if (shorten_further(work->shortener))
        return;
    shortener_free(work->shortener);
    work->shortener = NULL;
    keep_if_best(search);
    end_way(search);
}

uint64_t room_search_further(RoomSearch *search)
{
    const uint64_t before = search->steps;
    search->over |= !search->budget;
    if (search->over)
        return 0;
    if (!search->work) {
        SearchWork *work = search->work = claim(1, sizeof *search->work);
        work->goal = set_up(search, &work->start);
        work->player.rough = search->staged;
        begin_way(search, search->budget);
    }
    /* A rollout may take no step, but is still work. */
    for (uint64_t rounds = 0; !search->over && search->steps + rounds < before + STEPS_PER_SLICE;
         rounds++) {
        (search->work->archive ? look : shorten)(search);
        search->steps = search->work->player.steps;
    }
    if (search->over)
        free_work(search);
    return search->steps - before;
}

void room_search_anew(RoomSearch *search, Trail *half)
{
    *half = search->script;
    search->script = (Trail){0};
    search->known = (KnownScripts){.count = 1, .scripts = {half}};
    search->seed = scramble(search->seed + 1);
    search->steps = 0;
    search->over = false;
}

void room_search_free(RoomSearch *search)
{
    free_work(search);
    trail_free(&search->script);
}

bool batch_further(SearchBatch *batch, uint64_t *steps)
{
    while (batch->next < batch->count && batch->list[batch->next].over)
        batch->next++;
    if (batch->next < batch->count)
        *steps += room_search_further(&batch->list[batch->next]);
    return batch->next < batch->count;
}

void batch_clear(SearchBatch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        room_search_free(&batch->list[i]);
    free(batch->list);
    *batch = (SearchBatch){0};
}

void perform(const RoomSearch *search, ObservedGame *after, Trail *inputs)
{
    const TaskGoal goal = set_up(search, after);
    MovePlayer player = {.inputs = inputs, .rough = search->staged};
    begin_moves(&player, after, &goal);
    play_script(&player, search->script.inputs, search->script.count);
    *after = player.game;
}
