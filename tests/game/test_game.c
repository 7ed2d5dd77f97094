#include <stdlib.h>

#include "support/test.h"
#include "support/toy.h"

static Error error;

static int make_world(void **fixture)
{
    *fixture = toy_world((ToyWorld){.step_time = TOY_HUM, .length = 50});
    return 0;
}

static int free_world(void **fixture)
{
    free(*fixture);
    return 0;
}

static Game game_after(const World *world, size_t steps)
{
    Game game;
    assert_true(game_start(&game, world, &(StartOptions){.seed = 3}, &error));
    for (size_t step = 0; step < steps; step++)
        game_step(&game, (Input)step, NULL);
    return game;
}

TEST(a_packed_state_goes_on_as_the_game_that_it_came_from)
{
    Game first = game_after(*fixture, 10);
    Game second = game_after(*fixture, 0);
    uint8_t bytes[256];
    assert_true(game_unpack(&second, bytes, game_pack(&first, bytes, sizeof bytes), &error));
    game_step(&first, INPUT_UP, NULL);
    game_step(&second, INPUT_UP, NULL);
    assert_int_equal(toy_state(&second)->steps, 11);
    assert_int_equal(game_hash(&second), game_hash(&first));
}

TEST(a_state_that_is_refused_leaves_the_game_as_it_was)
{
    Game game = game_after(*fixture, 10);
    Game unsound = game;
    toy_state(&unsound)->steps = 51;
    uint8_t bytes[256];
    const size_t size = game_pack(&unsound, bytes, sizeof bytes);
    for (size_t cut = 0; cut <= size; cut++)
        assert_false(game_unpack(&game, bytes, cut, &error));
    assert_error_says(&error, "past its end");
    assert_int_equal(toy_state(&game)->steps, 10);
}

TEST(the_seed_and_the_assists_each_change_the_game)
{
    const StartOptions options[] = {{0}, {.seed = 1}, {.assists = ASSIST_NO_CLOCK}};
    uint64_t hashes[COUNT(options)];
    for (size_t i = 0; i < COUNT(options); i++) {
        Game game;
        assert_true(game_start(&game, *fixture, &options[i], &error));
        game_step(&game, 0, NULL);
        hashes[i] = game_hash(&game);
    }
    assert_int_not_equal(hashes[1], hashes[0]);
    assert_int_not_equal(hashes[2], hashes[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_state_goes_on_as_the_game_that_it_came_from),
        cmocka_unit_test(a_state_that_is_refused_leaves_the_game_as_it_was),
        cmocka_unit_test(the_seed_and_the_assists_each_change_the_game),
    };
    return cmocka_run_group_tests(tests, make_world, free_world);
}
