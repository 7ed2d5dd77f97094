/* The hero, his two forms, and the days. The numbers expected are the original's. */
#include "game/random_play.h"
#include "knightlore/keep.h"

#define EMPTY KEEP("", "")

TEST(he_turns_at_once_and_then_waits_two_turns_to_turn_again)
{
    static const Facing WAYS[] = {NORTH, NORTH, NORTH, EAST, EAST, EAST, SOUTH};
    enter_keep(EMPTY);
    assert_int_equal(way_faced(keep.legs), WEST);
    for (size_t i = 0; i < COUNT(WAYS); i++) {
        hold(INPUT_RIGHT, 1);
        assert_int_equal(way_faced(keep.legs), WAYS[i]);
    }
}

TEST(steered_directly_he_turns_every_turn_and_then_walks_three_at_a_time)
{
    enter_keep(EMPTY);
    hold(INPUT_DIRECT | INPUT_RIGHT, 2);
    assert_int_equal(way_faced(keep.legs), EAST);
    assert_int_equal(keep.legs->at.x, MIDDLE);
    hold(INPUT_DIRECT | INPUT_RIGHT, 4);
    assert_int_equal(keep.legs->at.x, MIDDLE + 12);
}

static int height_of_jump(int turns_held)
{
    enter_keep(EMPTY);
    int highest = 0;
    for (int turn = 0; turn < 12; turn++) {
        hold(turn < turns_held ? INPUT_FIRE : 0, 1);
        highest = larger(highest, keep.legs->at.z - FLOOR_Z);
    }
    return highest;
}

TEST(a_held_jump_clears_two_blocks_and_a_tapped_one_only_one)
{
    assert_int_equal(height_of_jump(12), 7 + 6 + 5 + 4 + 3 + 2 + 1);
    assert_int_equal(height_of_jump(1), 7 + 5 + 3 + 1);
}

TEST(a_doorway_takes_him_three_strides_into_the_next_room)
{
    enter_keep(EMPTY);
    for (int turn = 0; turn < 40 && keep.quest->room == 0; turn++)
        hold(INPUT_DIRECT | INPUT_RIGHT, 1);
    assert_int_equal(keep.quest->room, 1);
    const uint8_t sill = keep.legs->at.x;
    hold(0, 6);
    /* The stride that took him out is added to the first. */
    assert_int_equal(keep.legs->at.x - sill, 3 + 3 * 3);
}

TEST(a_day_and_a_night_last_392_turns_each_and_he_changes_with_them)
{
    enter_keep(EMPTY);
    WAIT_UNTIL(keep.state->night);
    assert_int_equal(keep.state->iso.turns, 392);
    hold(INPUT_UP, 1 + 8 * 4);
    assert_true(is_in_form(WEREWOLF));
    assert_int_equal(keep.legs->at.x, MIDDLE);
    assert_int_equal(way_faced(keep.legs), WEST);
    assert_int_equal(keep.state->curse.day, 0);
    WAIT_UNTIL(is_in_form(MAN));
    assert_in_range(keep.state->iso.turns, 784, 784 + 33);
    assert_int_equal(keep.state->curse.day, 1);
}

TEST(he_finishes_a_jump_before_he_changes)
{
    enter_keep(EMPTY);
    WAIT_UNTIL(keep.state->iso.turns == 388);
    hold(INPUT_FIRE, 8);
    assert_true(keep.state->night && is_in_form(MAN));
    WAIT_UNTIL(behaviour_in_keep(keep.legs) == KL_CHANGING);
    assert_int_equal(keep.legs->at.z, FLOOR_Z);
    assert_int_equal(keep.top->kind, KIND_NONE);
}

TEST(killed_as_he_changes_he_comes_back_in_the_form_of_the_hour)
{
    enter_keep(EMPTY);
    const int8_t lives = keep.quest->lives;
    WAIT_UNTIL(behaviour_in_keep(keep.legs) == KL_CHANGING);
    keep.legs->killed = true;
    hold(0, 1);
    assert_true(game_status(&keep.game).dying);
    WAIT_UNTIL(behaviour_in_keep(keep.legs) == KL_LEGS);
    assert_true(is_in_form(WEREWOLF));
    assert_int_equal(keep.world->iso.kinds[keep.top->kind].variety, WEREWOLF);
    assert_int_equal(keep.quest->lives, lives - 1);
}

TEST(the_dawn_of_the_last_day_loses_the_game_and_another_can_begin)
{
    enter_keep("days: 2\n" EMPTY);
    WAIT_UNTIL(!game_status(&keep.game).in_play);
    assert_int_equal(keep.state->iso.turns, 2 * 784);
    assert_int_equal(game_status(&keep.game).outcome, OUTCOME_LOST);
    WAIT_UNTIL(game_status(&keep.game).finished);
    WAIT_UNTIL(is_in_form(MAN) && game_status(&keep.game).in_play);
    assert_int_equal(keep.state->curse.day, 0);
}

TEST(without_a_clock_night_still_falls_but_the_days_never_run_out)
{
    enter_keep_with("days: 2\n" EMPTY, &(StartOptions){.assists = ASSIST_NO_CLOCK});
    hold(0, 4 * 784 + 450);
    assert_true(game_status(&keep.game).in_play && is_in_form(WEREWOLF));
}

#define CROWDED                                                                                    \
    KEEP("charm 5 5, pushable 1 1, sliding 2 6, loose-block 6 2 1, sinking 5 1 1, "                \
         "collapsing 1 5, shuttle-east 6 6, portcullis 0.5 3.5, ceiling-drop 7 0 3",               \
         "charm 1 6, block 2 2, ghost 7 7, spell 0 0, fire 0 7, running-fire-east 4 0, "           \
         "bouncing-ball 7 1, hopping-ball 6 5, pacing-guard 4 6, patrolling-guard 2 1")

TEST(wanting_pixels_and_sound_changes_nothing_and_a_packed_state_is_whole)
{
    enter_keep_with(CROWDED, &(StartOptions){.room = "b", .carry = "cup"});
    Game quiet = keep.game;
    RandomPlayer player = {.sequence = 3};
    for (int turn = 0; turn < 2000; turn++) {
        static uint8_t bytes[2 * STATE_CAPACITY];
        const Input input = random_input(&player);
        hold(input, 1);
        game_step(&quiet, input, NULL);
        assert_true(
            game_unpack(&quiet, bytes, game_pack(&quiet, bytes, sizeof bytes), &(Error){0}));
        assert_int_equal(game_hash(&quiet), game_hash(&keep.game));
    }
}

static void spoil(uint8_t *bytes, size_t size, uint64_t *dice, bool (*is_sound)(void))
{
    uint8_t *byte = bytes + next_random(dice) % size;
    const uint8_t kept = *byte;
    *byte = next_random(dice) % (next_random(dice) % 2 ? 256 : KL_BEHAVIOURS);
    if (!is_sound())
        *byte = kept;
}

static bool is_state_sound(void)
{
    return fields_check(knightlore_state_fields, keep.state, &(Error){0}) &&
           knightlore_rules.check_state(keep.world, keep.state, &(Error){0});
}

static bool is_world_sound(void)
{
    return fields_check(knightlore_world_fields, keep.world, &(Error){0}) &&
           knightlore_rules.check_world(keep.world, &(Error){0});
}

/* Any value that a field's range allows must be safe, for a world or a save can hold it. */
TEST(no_world_or_state_that_passes_its_checks_crashes_the_rules)
{
    static Scene scene;
    uint64_t dice = 1;
    for (int round = 0; round < 40; round++) {
        enter_keep_with(CROWDED, &(StartOptions){.room = {(char)('a' + round % 2)}});
        KnightWorld *world = (KnightWorld *)keep.world;
        for (int i = 0; i < 30; i++) {
            spoil((uint8_t *)&world->iso.kinds[next_random(&dice) % 128], offsetof(IsoKind, name),
                  &dice, is_world_sound);
            spoil(&world->days, offsetof(KnightWorld, sky.frame[1]) - offsetof(KnightWorld, days),
                  &dice, is_world_sound);
        }
        knightlore_rules.index_world(world);
        RandomPlayer player = {.sequence = dice};
        for (int i = 0; i < 300; i++) {
            spoil(keep.game.state.bytes, sizeof(KnightState), &dice, is_state_sound);
            spoil(&keep.state->curse.day, sizeof(KnightState) - offsetof(KnightState, curse), &dice,
                  is_state_sound);
            hold(random_input(&player), 1);
            knightlore_rules.scene(world, keep.state, &scene);
            assert_in_range(keep.draws.count, 0, MAX_DRAW_OPS - 1);
            assert_true(is_state_sound());
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_turns_at_once_and_then_waits_two_turns_to_turn_again),
        cmocka_unit_test(steered_directly_he_turns_every_turn_and_then_walks_three_at_a_time),
        cmocka_unit_test(a_held_jump_clears_two_blocks_and_a_tapped_one_only_one),
        cmocka_unit_test(a_doorway_takes_him_three_strides_into_the_next_room),
        cmocka_unit_test(a_day_and_a_night_last_392_turns_each_and_he_changes_with_them),
        cmocka_unit_test(he_finishes_a_jump_before_he_changes),
        cmocka_unit_test(killed_as_he_changes_he_comes_back_in_the_form_of_the_hour),
        cmocka_unit_test(the_dawn_of_the_last_day_loses_the_game_and_another_can_begin),
        cmocka_unit_test(without_a_clock_night_still_falls_but_the_days_never_run_out),
        cmocka_unit_test(wanting_pixels_and_sound_changes_nothing_and_a_packed_state_is_whole),
        cmocka_unit_test(no_world_or_state_that_passes_its_checks_crashes_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
