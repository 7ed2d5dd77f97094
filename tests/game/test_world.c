#include <stdlib.h>
#include <string.h>

#include "alien8/small_world.h"
#include "game/game.h"
#include "game/random_play.h"
#include "support/test.h"

static uint8_t packed[1 << 20];
static size_t packed_size;
static Error error;

static int pack_small_world(void **fixture)
{
    *fixture = small_world();
    packed_size = world_pack(*fixture, packed, sizeof packed);
    return 0;
}

static int free_world(void **fixture)
{
    free(*fixture);
    return 0;
}

TEST(a_packed_world_comes_back_with_its_id_and_plays_the_same)
{
    const World *worlds[] = {*fixture, world_unpack(packed, packed_size, &error)};
    assert_non_null(worlds[1]);
    assert_int_equal(worlds[1]->id, worlds[0]->id);
    assert_int_equal(world_pack(worlds[1], NULL, 0), packed_size);
    Game games[2];
    for (size_t i = 0; i < 2; i++) {
        RandomPlayer player = {0};
        assert_true(game_start(&games[i], worlds[i], &(StartOptions){0}, &error));
        for (size_t step = 0; step < 2000; step++)
            game_step(&games[i], random_input(&player), NULL);
    }
    assert_int_equal(game_hash(&games[1]), game_hash(&games[0]));
    free((World *)worlds[1]);
}

TEST(another_title_is_another_id)
{
    World *world = world_unpack(packed, packed_size, &error);
    About about = *world_about(world);
    about.title[0] ^= 1;
    memcpy(world->data, &about, sizeof about);
    assert_true(world_seal(world, &error));
    assert_int_not_equal(world->id, ((World *)*fixture)->id);
    free(world);
}

TEST(a_world_that_is_cut_short_is_refused)
{
    for (size_t size = 0; size < packed_size; size += 1 + size / 16)
        assert_null(world_unpack(packed, size, &error));
    assert_null(world_unpack(packed, packed_size - 1, &error));
    assert_error_says(&error, "damaged");
}

TEST(a_later_format_asks_for_an_upgrade)
{
    packed[strlen("FLIPWLD")] += 2;
    assert_null(world_unpack(packed, packed_size, &error));
    packed[strlen("FLIPWLD")] -= 2;
    assert_error_says(&error, "upgrade");
}

TEST(the_state_survives_packing_at_every_step)
{
    Game game;
    Game restored;
    RandomPlayer player = {.sequence = 1};
    assert_true(game_start(&game, *fixture, &(StartOptions){0}, &error));
    restored = game;
    for (size_t step = 0; step < 2000; step++) {
        uint8_t bytes[2 * STATE_CAPACITY];
        assert_true(game_unpack(&restored, bytes, game_pack(&game, bytes, sizeof bytes), &error));
        const Input input = random_input(&player);
        assert_int_equal(game_step(&restored, input, NULL), game_step(&game, input, NULL));
        assert_int_equal(game_hash(&restored), game_hash(&game));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_world_comes_back_with_its_id_and_plays_the_same),
        cmocka_unit_test(another_title_is_another_id),
        cmocka_unit_test(a_world_that_is_cut_short_is_refused),
        cmocka_unit_test(a_later_format_asks_for_an_upgrade),
        cmocka_unit_test(the_state_survives_packing_at_every_step),
    };
    return cmocka_run_group_tests(tests, pack_small_world, free_world);
}
