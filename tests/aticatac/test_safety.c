/* What holds for any world and any play: purity, saving, and that checked data cannot crash. */
#include <string.h>

#include "aticatac/cottage.h"
#include "game/random_play.h"

static void play_at_random(uint64_t seed, uint32_t frames)
{
    RandomPlayer player = {.sequence = seed};
    while (frames--)
        cottage_frames(1, random_input(&player));
}

static void assert_refused(const char *words)
{
    Error error;
    assert_false(world_seal(cottage.sealed, &error));
    assert_error_says(&error, words);
    cottage_build();
}

TEST(drawing_and_sound_never_change_the_game_and_every_state_can_be_saved)
{
    static uint8_t packed[2 * sizeof(State)];
    cottage_build();
    cottage_furnish();
    cottage_open((StartOptions){.seed = 5});
    Game silent = cottage.game;
    RandomPlayer player = {.sequence = 5};
    uint32_t phases = 0;
    for (size_t frame = 0; frame < 20000; frame++) {
        const Input input = random_input(&player);
        cottage_frames(1, input);
        assert_int_equal(game_step(&silent, input, NULL), TSTATES_PER_FRAME);
        phases |= 1U << cottage.state->phase;
        if (frame % 50 == 0) {
            Error error;
            assert_true(
                game_unpack(&silent, packed, game_pack(&silent, packed, sizeof packed), &error));
            assert_int_equal(game_hash(&silent), game_hash(&cottage.game));
        }
    }
    assert_int_equal(phases, 15);
}

TEST(a_world_at_every_limit_plays)
{
    cottage_build();
    cottage_furnish();
    AticWorld *world = cottage.world;
    world->room_count = ATIC_MAX_ROOMS;
    world->crowd = ATIC_MAX_CROWD;
    for (uint32_t i = 0; world->door_count < ATIC_MAX_DOORS; i++)
        cottage_door("door", (AticRoomId)(ATIC_MAX_ROOMS - 1 - i / 2), (AticWall)(i % 2),
                     (AticRoomId)(ATIC_MAX_ROOMS - 2 - i / 2));
    while (world->item_count < ATIC_MAX_ITEMS)
        cottage_item("spoon", HALL, world->item_count, world->item_count);
    while (world->monster_count < ATIC_MAX_MONSTERS)
        cottage_monster("guard", HALL, 50, 60);
    cottage_open((StartOptions){.assists = ASSIST_ALL});
    play_at_random(1, 3000);
    assert_true(cottage.state->passes > 100);
}

/* Changes a few bytes among those in use, which are mostly those near one that is not zero. */
static void damage(uint8_t *bytes, size_t size, uint64_t *sequence)
{
    for (size_t left = 3; left;) {
        const uint64_t dice = next_random(sequence);
        const size_t at = (size_t)(dice >> 32) % (size - 4);
        if (!bytes[at])
            continue;
        bytes[at + dice % 4] = (uint8_t)(dice & 4 ? dice >> 8 : dice >> 8 & 7);
        left--;
    }
}

TEST(a_damaged_world_is_refused_or_plays)
{
    uint64_t sequence = 1;
    uint32_t played = 0;
    for (uint64_t trial = 0; trial < 300; trial++) {
        cottage_build();
        cottage_furnish();
        for (size_t id = 1; id <= cottage.world->kind_count; id++)
            memset(cottage.world->kinds[id].cells, 0, sizeof cottage.world->kinds[id].cells);
        damage((uint8_t *)cottage.world, offsetof(AticWorld, font), &sequence);
        Error error;
        if (!world_seal(cottage.sealed, &error))
            continue;
        assert_true(
            game_start(&cottage.game, cottage.sealed, &(StartOptions){.seed = trial}, &error));
        aticatac_rules.title(cottage.world, 0, &(Output){.draws = &cottage.draws});
        canvas_draw(&cottage.canvas, &cottage.draws);
        play_at_random(trial, 800);
        played++;
    }
    assert_in_range(played, 30, 270);
}

TEST(a_damaged_state_is_refused_or_plays)
{
    uint64_t sequence = 2;
    uint32_t played = 0;
    cottage_build();
    cottage_furnish();
    cottage_start((StartOptions){0});
    for (uint64_t trial = 0; trial < 1500; trial++) {
        play_at_random(trial, 7);
        const Game kept = cottage.game;
        damage((uint8_t *)cottage.state, sizeof(AticState), &sequence);
        Error error;
        if (fields_check(atic_state_fields, cottage.state, &error) &&
            atic_check_state(cottage.world, cottage.state, &error)) {
            play_at_random(trial, 200);
            played++;
        }
        cottage.game = kept;
    }
    assert_in_range(played, 150, 1350);
}

TEST(a_mistake_in_a_world_is_named)
{
    cottage_build();
    cottage.world->shapes[0].half_width = 8;
    assert_refused("shape 'bare'");
    const AticFixture lone =
        doorway_in_wall(cottage_kind("door"), cottage.world->shapes, ATIC_EAST, 0);
    atic_add_fixture(cottage.world, LOFT, lone, &(AticDoorEnd){0});
    assert_refused("room 'loft': the door 'door' leads nowhere");
    cottage_item("hunter", HALL, 50, 60);
    assert_refused("'hunter' cannot lie in a room");
    cottage_crowd("bread", 1);
    assert_refused("'bread' is not a creature");
    cottage.world->kinds[cottage_kind("cup")].frames[0] = cottage.world->panel.full_gauge;
    assert_refused("kind 'cup': its pictures must be 16 pixels wide");
    cottage.world->kinds[cottage_kind("locked")].next = 0;
    assert_refused("kind 'locked' must name what it becomes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_and_sound_never_change_the_game_and_every_state_can_be_saved),
        cmocka_unit_test(a_world_at_every_limit_plays),
        cmocka_unit_test(a_damaged_world_is_refused_or_plays),
        cmocka_unit_test(a_damaged_state_is_refused_or_plays),
        cmocka_unit_test(a_mistake_in_a_world_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
