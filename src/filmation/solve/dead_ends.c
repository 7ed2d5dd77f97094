/*
 * Dead ends, found by walking into them. The hero tries every door that he can get to, in real
 * games: first from each start with empty hands, and then from along the wins. Where he cannot get
 * back, the solver has to win from there.
 */
#include <inttypes.h>
#include <stdlib.h>

#include "filmation/solve/all_cases.h"
#include "filmation/solve/search_jobs.h"
#include "solve/memory.h"

enum { MOST_ARRIVALS = 2048, CROSSING_ROUNDS = 2, LONGEST_FALL = 40, ROOMS_TOLD = 6 };

/* The first time that he came from one room into another, or jumped down from that door. */
typedef struct {
    Game game;
    uint64_t seed;
    int32_t parent; /* the arrival before, or -1 at a start or on the way to a win */
    bool fallen, lost;
    uint32_t onward_count;
    int32_t onward[EXITS + 1];
} Arrival;

typedef struct {
    Solver *solver;
    const IsoSolver *hooks;
    Visited numbers; /* of arrivals, counted from 1 */
    Arrival *list;
    size_t count, capacity, explored;
} Arrivals;

static uint32_t room_of(const Arrival *arrival)
{
    return game_status(&arrival->game).room;
}

/* Returns its number, or -1 past the limit. */
static int32_t arrive(Arrivals *arrivals, uint32_t from, const Arrival *arrival)
{
    const uint64_t key = key_with(key_with(from, room_of(arrival)), arrival->fallen);
    uint32_t *number = visited_at(&arrivals->numbers, key);
    if (!*number && arrivals->count < MOST_ARRIVALS) {
        APPEND(arrivals->list, arrivals->count, arrivals->capacity, *arrival);
        *number = (uint32_t)arrivals->count;
    }
    return (int32_t)*number - 1;
}

static void go_on(Arrivals *arrivals, size_t index, uint32_t from, const Game *game, bool fallen)
{
    const Arrival next = {*game, arrivals->list[index].seed, (int32_t)index, .fallen = fallen};
    const int32_t number = arrive(arrivals, from, &next);
    Arrival *arrival = &arrivals->list[index];
    if (number >= 0)
        arrival->onward[arrival->onward_count++] = number;
}

/* Walks straight on, and returns whether he then stands, alive, on something lower. */
static bool jumps_down(ObservedGame *game)
{
    const uint8_t room = room_in(game);
    const uint8_t height = legs_in(game)->at.z;
    for (int turn = 0; turn < LONGEST_FALL && height > space_in(game)->floor; turn++) {
        game_step(&game->raw, legs_in(game)->at.z < height ? 0 : INPUT_UP, NULL);
        if (room_in(game) != room || legs_in(game)->killed || game_status(&game->raw).dying)
            return false;
        if (legs_in(game)->at.z < height && legs_in(game)->stopped[Z])
            return true;
    }
    return false;
}

static void try_doors(Arrivals *arrivals, size_t index, const ObservedGame *game)
{
    RoomSearch searches[EXITS] = {0};
    for (uint32_t round = 0; round < CROSSING_ROUNDS; round++) {
        for (uint8_t door = 0; door < (uint8_t)EXITS; door++) {
            RoomSearch *search = &searches[door];
            const bool due = game->model->beyond[room_in(game)][door] >= 0 && !search->found;
            search->game = game;
            search->task = (Task){.room = room_in(game),
                                  .from = FROM_HERE,
                                  .to = door,
                                  .spent = NO_VARIETY,
                                  .hand = game->hand,
                                  .on_exit = ANY_SETTING};
            search->budget = due ? budget_after(round) : 0;
        }
        search_again(arrivals->solver, searches, COUNT(searches));
    }
    for (RoomSearch *search = searches; search < searches + COUNT(searches); search++) {
        ObservedGame after;
        if (search->found) {
            perform(search, &after, NULL);
            go_on(arrivals, index, room_in(game), &after.raw, false);
        }
        room_search_free(search);
    }
}

static void explore(Arrivals *arrivals)
{
    for (; arrivals->explored < arrivals->count && keep_going(arrivals->solver, 0);
         arrivals->explored++) {
        const size_t index = arrivals->explored;
        ObservedGame game;
        WorldModel *model = observe_first(&game, &arrivals->list[index].game, arrivals->hooks);
        set_progress(arrivals->solver, "looking for dead ends in room %s",
                     model->world->rooms[room_in(&game)].name);
        try_doors(arrivals, index, &game);
        if (!arrivals->list[index].fallen && jumps_down(&game))
            go_on(arrivals, index, (uint32_t)index, &game.raw, true);
        free(model);
    }
}

static void follow_win(Arrivals *arrivals, const Recording *win, bool to_its_end)
{
    Arrival arrival = {.seed = win->options.seed, .parent = -1};
    Error ignored;
    game_start(&arrival.game, arrivals->solver->start.world, &win->options, &ignored);
    uint32_t room = MAX_GRID_ROOMS;
    for (size_t step = 0; step < win->steps && (to_its_end || room == MAX_GRID_ROOMS); step++) {
        game_step(&arrival.game, recorded_input(win, step, &arrival.game), NULL);
        if (game_status(&arrival.game).in_play && room_of(&arrival) != room) {
            arrive(arrivals, room, &arrival);
            room = room_of(&arrival);
        }
    }
}

static void mark_onward(const Arrivals *arrivals, int32_t index, bool reached[MOST_ARRIVALS])
{
    if (reached[index])
        return;
    reached[index] = true;
    for (size_t i = 0; i < arrivals->list[index].onward_count; i++)
        mark_onward(arrivals, arrivals->list[index].onward[i], reached);
}

/* Whether he could go somewhere from the arrival before that he cannot from this one. */
static bool burns_bridges(const Arrivals *arrivals, int32_t index)
{
    bool reached[MOST_ARRIVALS] = {0};
    mark_onward(arrivals, index, reached);
    const Arrival *before = &arrivals->list[arrivals->list[index].parent];
    for (size_t i = 0; i < before->onward_count; i++)
        if (!reached[before->onward[i]] && !arrivals->list[before->onward[i]].fallen)
            return true;
    return !arrivals->list[index].onward_count;
}

static void name_route(const Arrivals *arrivals, const Arrival *last, int32_t rooms,
                       CaseName *route)
{
    if (last->parent >= 0 && rooms > 1)
        name_route(arrivals, &arrivals->list[last->parent], rooms - !last->fallen, route);
    if (!last->fallen)
        case_name_add(route, "%s'%s'", *route->text ? " to " : "",
                      world_room_name(last->game.world, room_of(last)));
}

static void judge_arrival(Arrivals *arrivals, int32_t index)
{
    Arrival *arrival = &arrivals->list[index];
    arrival->lost = arrival->parent >= 0 && arrivals->list[arrival->parent].lost;
    if (arrival->parent < 0 || arrival->lost || !burns_bridges(arrivals, index))
        return;
    arrival->lost = !iso_finds_win(arrivals->solver, &arrival->game);
    if (!arrival->lost || !keep_going(arrivals->solver, 0))
        return;
    CaseName route = {0};
    name_route(arrivals, arrival, ROOMS_TOLD, &route);
    add_finding(arrivals->solver, false,
                "room '%s': with --seed %" PRIu64 ", no win is found once the hero goes from %s%s",
                world_room_name(arrival->game.world, room_of(arrival)), arrival->seed, route.text,
                arrival->fallen ? " and jumps down from the door" : "");
}

void iso_find_dead_ends(Solver *solver, const Recording *wins, size_t count)
{
    Arrivals arrivals = {.solver = solver, .hooks = ((const IsoGuide *)solver->learning)->hooks};
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < count; i++)
            follow_win(&arrivals, &wins[i], pass);
        explore(&arrivals);
    }
    for (size_t i = 0; i < arrivals.count && keep_going(solver, 0); i++)
        judge_arrival(&arrivals, (int32_t)i);
    free(arrivals.list);
    visited_free(&arrivals.numbers);
}
