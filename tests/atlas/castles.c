#include "atlas/castles.h"

#include <stdio.h>
#include <string.h>

#include "solve/visited.h"

static AticKind *add_kind_like(const char *model, const char *name)
{
    AticWorld *world = cottage.world;
    const AticKind original = world->kinds[cottage_kind(model)];
    AticKind *kind = &world->kinds[++world->kind_count];
    *kind = original;
    (void)snprintf(kind->name, sizeof kind->name, "%s", name);
    return kind;
}

void add_lock(const char *lock, const char *key)
{
    add_kind_like("key", key);
    add_kind_like("locked", lock)->keys[0] = cottage_kind(key);
}

void build_with_three_pieces(void)
{
    cottage_build();
    cottage.world->kinds[cottage_kind("gate")].keys[2] = cottage_kind("spoon");
}

static uint32_t pick(Maze *maze, uint32_t choices)
{
    return (uint32_t)(next_random(&maze->random) % choices);
}

static void hide(Maze *maze, const char *kind)
{
    const uint8_t cell = maze->cells[pick(maze, maze->count)];
    const uint8_t x = (uint8_t)(45 + pick(maze, 85));
    cottage_item(kind, COTTAGE_ROOMS + cell, x, (uint8_t)(60 + pick(maze, 85)));
}

static void grow(Maze *maze, const char *door)
{
    const int32_t side = (int32_t)maze->side;
    for (;;) {
        const uint8_t from = maze->cells[pick(maze, maze->count)];
        const AticWall wall = (AticWall)pick(maze, 4);
        const int32_t x = from % side + (wall == ATIC_EAST) - (wall == ATIC_WEST);
        const int32_t y = from / side + (wall == ATIC_SOUTH) - (wall == ATIC_NORTH);
        const uint8_t to = (uint8_t)(y * side + x);
        if (smaller(x, y) >= 0 && larger(x, y) < side && !memchr(maze->cells, to, maze->count)) {
            cottage_door(door, COTTAGE_ROOMS + from, wall, COTTAGE_ROOMS + to);
            maze->cells[maze->count++] = to;
            return;
        }
    }
}

void build_maze(Maze maze)
{
    build_with_three_pieces();
    AticWorld *world = cottage.world;
    const uint32_t rooms = maze.side * maze.side;
    for (uint32_t i = 0; i < rooms; i++)
        (void)snprintf(world->rooms[world->room_count++].name, NAME_SIZE, "cell_%u", i);
    world->start_room = COTTAGE_ROOMS;
    world->timed_percent = 20;
    maze.count = 1;
    for (uint32_t stage = 1; stage <= maze.stages; stage++) {
        char lock[NAME_SIZE];
        char key[NAME_SIZE];
        (void)snprintf(lock, sizeof lock, "lock_%u", stage);
        (void)snprintf(key, sizeof key, "key_%u", stage);
        add_lock(lock, key);
        hide(&maze, key);
        while (maze.count < rooms * stage / maze.stages)
            grow(&maze, pick(&maze, 3) ? "door" : lock);
    }
    cottage_door("gate", COTTAGE_ROOMS, ATIC_WEST, GARDEN);
    hide(&maze, "cup");
    hide(&maze, "jug");
    hide(&maze, "spoon");
    for (uint32_t i = 0; i < rooms * 2 / 3; i++)
        hide(&maze, i % 5 ? "bread" : "toadstool");
    cottage_crowd("swooper", 3);
    cottage_crowd("hopper", 3);
}

const Hint *fresh_hint(void)
{
    static Hinter *hinter;
    hinter_free(hinter);
    hinter = hinter_new(&cottage.game);
    hinter_ask(hinter, &cottage.game);
    while (!hinter_answer(hinter))
        hinter_work(hinter);
    return hinter_answer(hinter);
}

void play_hint(const Hint *hint, size_t most)
{
    assert_int_equal(hint->verdict, HINT_FOUND);
    assert_true(hint->inputs.count > 0);
    for (size_t i = 0; i < hint->inputs.count && i < most; i++)
        game_step(&cottage.game, hint->inputs.inputs[i], NULL);
}

static uint64_t situation(void)
{
    const AticState *state = cottage.state;
    uint64_t key = key_with(key_with(state->room, state->outcome), state->thrown);
    for (size_t i = 0; i < cottage.world->item_count; i++)
        key = key_with(key, state->items[i].kind ? 1U + state->item_rooms[i] : 0);
    for (size_t i = 0; i < cottage.world->door_count; i++)
        key =
            key_with(key, atic_is(cottage.world, state->doors[i].kinds[0], ONLY(ATIC_LOCKED_DOOR)));
    return key;
}

void assert_hints_win(void)
{
    Visited seen = {0};
    while (cottage.state->outcome != OUTCOME_WON) {
        play_hint(fresh_hint(), SIZE_MAX);
        assert_true(first_visit(&seen, situation()));
    }
    visited_free(&seen);
}
