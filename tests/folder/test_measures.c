/* Measures the heroes by playing, and expects what docs/puzzles.md says of them. */
#include <stdio.h>
#include <stdlib.h>

#include "folder/writing.h"
#include "solve/solve.h"
#include "support/program.h"
#include "support/test.h"

/* Each has a room `a` to be filled in, and an item. */
static const struct {
    const char *yaml, *item;
} GAMES[] = {
    {SHIP "valves: cube\nmap: |\n z a y\nrooms:\n a: {%s}\n"
          " y: {things: [cube-socket 0 0]}\n z: {things: [valve 0 0, valve 1 0]}\n",
     "cube"},
    {BREW "wanted: [bell]\nmap: |\n z a y\nrooms:\n a: {%s}\n"
          " y: {things: [cauldron 0 0]}\n z: {things: [charm 0 0, charm 1 0]}\n",
     "bell"},
};

enum { LAYER_HEIGHT = 12, SETTLING_STEPS = 250 };

static Game game;

static void hold(Input input, uint32_t steps)
{
    while (steps--)
        game_step(&game, input, NULL);
}

static const World *world_with(size_t rules, const char *room)
{
    char yaml[512];
    (void)snprintf(yaml, sizeof yaml, GAMES[rules].yaml, room);
    return load_text(yaml);
}

static void begin(const World *world, const StartOptions *options)
{
    Error error;
    assert_true(game_start(&game, world, options, &error));
    hold(0, SETTLING_STEPS);
}

static void come_in(const World *world)
{
    begin(world, &(StartOptions){.room = "a", .from = "west"});
}

static Vector hero_at(void)
{
    return game_hero(&game).at;
}

PRINTF_LIKE(1, 2) static void assert_page_says(const char *format, ...)
{
    char row[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(row, sizeof row, format, arguments);
    va_end(arguments);
    const Bytes page = contents_of(in_source_tree("docs/puzzles.md"));
    assert_contains((const char *)page.data, row);
    free(page.data);
}

TEST(his_size_and_his_stride_are_as_the_manual_says)
{
    int widths[2];
    int heights[2];
    int strides[2];
    for (size_t rules = 0; rules < 2; rules++) {
        come_in(world_with(rules, ""));
        const int from = hero_at().x;
        hold(INPUT_UP, 10);
        strides[rules] = (hero_at().x - from) / 10;
        come_in(world_with(rules, "things: [block 4 3.5]"));
        hold(INPUT_UP, 30);
        widths[rules] = 2 * (4 * 16 - 8 - hero_at().x);
        come_in(world_with(rules, "things: [block 0 3.5 3, block 1 3.5 3]"));
        hold(INPUT_UP, 2);
        hold(INPUT_FIRE, 2);
        heights[rules] = 3 * LAYER_HEIGHT - hero_at().z;
    }
    assert_page_says("in units | %d by %d | %d by %d |", widths[0], heights[0], widths[1],
                     heights[1]);
    assert_page_says("walked in a turn | %d | %d |", strides[0], strides[1]);
}

/* Its height, and its length. */
static Vector jump(size_t rules, Input in_the_air)
{
    come_in(world_with(rules, ""));
    hold(INPUT_UP, 4);
    Vector leap = {.x = (int16_t)-hero_at().x};
    for (hold(INPUT_FIRE, 1); hero_at().z; hold(in_the_air, 1))
        leap.z = (int16_t)larger(leap.z, hero_at().z);
    leap.x = (int16_t)(leap.x + hero_at().x);
    return leap;
}

TEST(a_jump_is_as_high_and_as_long_as_the_manual_says)
{
    const Vector held[] = {jump(0, INPUT_FIRE), jump(1, INPUT_FIRE)};
    const Vector tapped[] = {jump(0, 0), jump(1, 0)};
    assert_page_says("in units | %d and %d | %d and %d |", held[0].z, held[0].x, held[1].z,
                     held[1].x);
    assert_page_says("tapped | %d and %d | %d and %d |", tapped[0].z, tapped[0].x, tapped[1].z,
                     tapped[1].x);
}

/* No higher than a jump from on top of the item, if any; and the solver has to get that high. */
static int layers_climbed(size_t rules, int items)
{
    const int layers = items + jump(rules, INPUT_FIRE).z / LAYER_HEIGHT;
    char room[64];
    (void)snprintf(room, sizeof room, "doors: [west, east %d]", layers);
    SolveRequest request = {.start = {.room = "a", .from = "west"}, .room_only = true};
    if (items)
        (void)snprintf(request.start.carry, sizeof request.start.carry, "%s", GAMES[rules].item);
    Solution solution = {0};
    Error error;
    assert_true(solve(world_with(rules, room), &request, &solution, &error));
    assert_int_equal(solution.end, SOLVE_DONE);
    solution_free(&solution);
    return layers;
}

TEST(he_climbs_as_many_layers_as_the_manual_says)
{
    static const char *const ROWS[] = {"with empty hands", "to stand on"};
    for (int items = 0; items < 2; items++)
        assert_page_says("%s | %d | %d |", ROWS[items], layers_climbed(0, items),
                         layers_climbed(1, items));
}

/* Where his last stride ends matters, so both blocks can be shifted by some units. */
static bool clears_gap(size_t rules, int cells, int shift)
{
    char room[96];
    (void)snprintf(room, sizeof room, "doors: [west 1], things: [block %g 3.5, block %g 3.5]",
                   shift / 16.0, 1 + cells + shift / 16.0);
    come_in(world_with(rules, room));
    const Game before = game;
    for (uint32_t run_up = 0; run_up < 10; run_up++) {
        game = before;
        hold(INPUT_UP, run_up);
        const bool on_block = hero_at().z > 0;
        hold(INPUT_FIRE, 8);
        hold(0, 20);
        if (on_block && hero_at().z == LAYER_HEIGHT && hero_at().x > 16 * cells)
            return true;
    }
    return false;
}

static int widest_gap(size_t rules)
{
    int cells = 6;
    while (cells && !clears_gap(rules, cells, 0) && !clears_gap(rules, cells, 1) &&
           !clears_gap(rules, cells, 2))
        cells--;
    return cells;
}

TEST(the_widest_gap_is_as_the_manual_says)
{
    assert_page_says("in cells | %d | %d |", widest_gap(0), widest_gap(1));
}

static int count_carried(void)
{
    int count = 0;
    while (count < MOST_CARRIED && game_hero(&game).carried[count])
        count++;
    return count;
}

/* Until something is put down again, which lifts him. */
static int presses_to_put_down(size_t rules)
{
    come_in(world_with(rules, rules ? "things: [bell 2 3.5]" : "things: [cube 2 3.5]"));
    hold(INPUT_UP, 8);
    hold(INPUT_TAKE, 1);
    assert_int_equal(count_carried(), 1);
    int presses = 0;
    for (; count_carried(); presses++) {
        hold(0, 4);
        hold(INPUT_TAKE, 1);
    }
    return presses;
}

TEST(an_item_moves_through_as_many_slots_as_the_manual_says_he_carries)
{
    assert_page_says("Items carried | %d | %d |", presses_to_put_down(0), presses_to_put_down(1));
}

static void begin_in_castle(const char *items)
{
    char yaml[256];
    (void)snprintf(yaml, sizeof yaml, CASTLE "crowd: 0\nrooms: {a: {items: [%s]}}", items);
    begin(load_text(yaml), &(StartOptions){0});
}

static void press_take(void)
{
    hold(INPUT_TAKE, 10);
    hold(0, 10);
}

TEST(a_castles_hero_moves_as_the_manual_says)
{
    begin_in_castle("");
    const Vector from = hero_at();
    hold(INPUT_RIGHT | INPUT_DOWN, 10);
    const Vector to = hero_at();
    assert_int_equal(to.x - from.x, to.y - from.y);
    assert_page_says("at once | %d |", (to.x - from.x) / 10);
    hold(0, 50);
    assert_page_says("`friction` | %d |", hero_at().x - to.x);

    begin_in_castle("");
    int frames = 0;
    for (; !game_status(&game).dying; frames++)
        hold(0, 1);
    assert_page_says("in a bare room | about %d |", (frames / 50 + 5) / 10 * 10);
}

TEST(a_castles_hero_takes_and_carries_as_the_manual_says)
{
    int reach = 20;
    do {
        char item[32];
        reach--;
        (void)snprintf(item, sizeof item, "gem %d %d", 96 + reach, 104 - reach);
        begin_in_castle(item);
        press_take();
    } while (reach && !count_carried());
    assert_page_says("each way | %d |", reach);

    int presses = 0;
    for (hold(INPUT_LEFT, 20); count_carried(); presses++)
        press_take();
    assert_page_says("Things carried | %d |", presses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(his_size_and_his_stride_are_as_the_manual_says),
        cmocka_unit_test(a_jump_is_as_high_and_as_long_as_the_manual_says),
        cmocka_unit_test(he_climbs_as_many_layers_as_the_manual_says),
        cmocka_unit_test(the_widest_gap_is_as_the_manual_says),
        cmocka_unit_test(an_item_moves_through_as_many_slots_as_the_manual_says_he_carries),
        cmocka_unit_test(a_castles_hero_moves_as_the_manual_says),
        cmocka_unit_test(a_castles_hero_takes_and_carries_as_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
