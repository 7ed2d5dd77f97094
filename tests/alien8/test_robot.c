/* Steering, walking, jumping, doorways and dying. */
#include "alien8/playing.h"

static int highest_of_jump(Input held)
{
    int highest = 0;
    play(INPUT_FIRE, 1);
    for (int i = 0; i < 30 && now.state->iso.hero.jumping; i++) {
        highest = larger(highest, now.legs->at.z - FLOOR);
        play(held, 1);
    }
    return highest;
}

static void join_two_rooms(uint8_t far_sill)
{
    add_room(now.world, 1, 0);
    add_doorway(now.world, 0, EAST, FLOOR);
    add_doorway(now.world, 1, WEST, far_sill);
}

static void walk_into_next_room(void)
{
    for (int i = 0; i < 40 && now.state->iso.game.room == 0; i++)
        play(INPUT_UP, 1);
    assert_int_equal(now.state->iso.game.room, 1);
}

TEST(the_robot_walks_three_units_a_turn_with_its_top_on_its_legs)
{
    begin();
    play(INPUT_UP, 4);
    assert_memory_equal(&now.legs->at, ((uint8_t[]){140, 128, FLOOR}), 3);
    assert_memory_equal(&now.things[TOP_SLOT].at, ((uint8_t[]){140, 128, FLOOR + 12}), 3);
}

TEST(every_other_stride_is_heard_and_the_legs_close_in_silence)
{
    begin();
    play(INPUT_UP, 1);
    assert_int_equal(now.tones.count, 0);
    play(INPUT_UP, 1);
    assert_int_equal(now.tones.count, 1);
    play(INPUT_UP, 1);
    play(0, 1);
    assert_int_equal(now.tones.count, 0);
    assert_int_equal(now.legs->kind, K_LEGS_FRONT);
}

TEST(a_quarter_turn_takes_three_turns_and_the_robot_does_not_walk_meanwhile)
{
    begin();
    play(INPUT_RIGHT | INPUT_UP, 2);
    assert_int_equal(now.legs->kind, K_TURNING + EAST);
    play(INPUT_UP, 1);
    assert_int_equal(facing_of_thing(now.legs), SOUTH);
    assert_int_equal(now.legs->at.x + now.legs->at.y, 256);
    play(INPUT_LEFT, 6);
    assert_int_equal(facing_of_thing(now.legs), NORTH);
}

TEST(steered_directly_the_robot_turns_to_the_way_held_and_then_walks)
{
    static const Input KEYS[FACINGS] = {INPUT_LEFT, INPUT_UP, INPUT_RIGHT, INPUT_DOWN};
    begin();
    for (Facing from = WEST; from < FACINGS; from++) {
        for (Facing to = WEST; to < FACINGS; to++) {
            move_robot_to(128, 128, FLOOR);
            turn_robot_to(from);
            const int quarters = from == to ? 0 : (from + to) % 2 ? 1 : 2;
            play(KEYS[to] | INPUT_DIRECT, 3 * quarters + 1);
            assert_int_equal(now.legs->at.on[axis_of(to)], 128 + 3 * direction_of(to));
        }
    }
}

TEST(a_held_jump_rises_28_units_and_a_tapped_one_16)
{
    begin();
    assert_int_equal(highest_of_jump(0), 7 + 5 + 3 + 1);
    move_robot_to(80, 128, FLOOR);
    assert_int_equal(highest_of_jump(INPUT_FIRE), 7 + 6 + 5 + 4 + 3 + 2 + 1);
}

TEST(a_jump_goes_forward_and_cannot_be_steered)
{
    begin();
    play(INPUT_FIRE, 1);
    play(INPUT_LEFT, 4);
    assert_int_equal(now.legs->at.x, 128 + 5 * 3);
    assert_int_equal(facing_of_thing(now.legs), EAST);
}

TEST(a_jump_begun_with_a_turn_first_goes_west)
{
    begin();
    play(INPUT_FIRE | INPUT_RIGHT, 1);
    assert_int_equal(now.legs->at.x, 125);
}

TEST(a_falling_robot_cannot_jump)
{
    begin();
    move_robot_to(128, 128, 140);
    play(0, 1);
    play(INPUT_FIRE, 1);
    assert_false(now.state->iso.hero.jumping);
    assert_int_equal(now.legs->at.z, 140 - 2 - 4);
}

TEST(walls_and_blocks_stop_the_robot)
{
    put(now.world, 0, K_BLOCK, 128, 100, FLOOR);
    begin();
    play(INPUT_UP, 30);
    assert_int_equal(now.legs->at.x, 128 + 64 - 7 - 1);
    move_robot_to(128, 128, FLOOR);
    turn_robot_to(SOUTH);
    play(INPUT_UP, 30);
    assert_int_equal(now.legs->at.y, 100 + 8 + 7);
}

TEST(a_doorway_leads_to_the_next_room_without_counting_the_turn)
{
    join_two_rooms(FLOOR);
    begin();
    uint16_t turns = 0;
    for (int i = 0; i < 40 && now.state->iso.game.room == 0; i++) {
        turns = now.state->iso.turns;
        play(INPUT_UP, 1);
    }
    assert_int_equal(now.state->iso.game.room, 1);
    assert_int_equal(now.state->iso.turns, turns);
    assert_int_equal(now.legs->at.x, 128 - 64 - 7 + 2);
}

TEST(the_robot_takes_four_strides_by_itself_after_a_doorway)
{
    join_two_rooms(FLOOR);
    begin();
    walk_into_next_room();
    const int arrived = now.legs->at.x;
    play(INPUT_LEFT | INPUT_FIRE, 4);
    play(0, 4);
    /* The stride that left the last room was never taken, and is added to the first. */
    assert_int_equal(now.legs->at.x, arrived + 3 + 4 * 3);
}

TEST(a_doorway_steers_the_robot_to_its_middle)
{
    join_two_rooms(FLOOR);
    begin();
    move_robot_to(170, 120, FLOOR);
    walk_into_next_room();
    assert_in_range(now.legs->at.y, 125, 128);
}

TEST(the_robot_arrives_at_the_height_of_the_doorway)
{
    join_two_rooms(FLOOR + 48);
    begin();
    walk_into_next_room();
    assert_int_equal(now.legs->at.z, FLOOR + 48);
}

TEST(a_doorway_with_no_room_beyond_leads_nowhere)
{
    add_doorway(now.world, 0, EAST, FLOOR);
    begin();
    play(INPUT_UP, 60);
    assert_int_equal(now.state->iso.game.room, 0);
    assert_true(game_status(&now.game).in_play);
}

TEST(a_dead_robot_comes_back_at_the_doorway_that_it_came_in_by)
{
    join_two_rooms(FLOOR);
    put(now.world, 1, K_SPIKES, 128, 128, FLOOR);
    begin();
    walk_into_next_room();
    const int arrived = now.legs->at.x;
    for (int i = 0; i < 40 && now.legs->kind != K_APPEARING; i++)
        play(INPUT_UP, 1);
    assert_int_equal(now.state->iso.game.lives, SMALL_LIVES - 2);
    assert_int_equal(now.state->iso.game.room, 1);
    assert_int_equal(now.legs->at.x, arrived);
}

TEST(nothing_harms_the_robot_while_it_appears)
{
    begin_with(&(StartOptions){0});
    now.legs->killed = now.things[TOP_SLOT].killed = true;
    wait_for_robot();
    play(0, 5);
    assert_int_equal(now.legs->kind, K_LEGS_FRONT);
}

TEST(a_killed_top_takes_the_legs_with_it)
{
    begin();
    now.things[TOP_SLOT].killed = true;
    play(0, 2);
    assert_int_equal(now.legs->kind, K_SPARKLE);
}

TEST(a_jump_is_heard_from_the_side_of_the_screen_that_the_robot_is_on)
{
    for (int across = -60; across <= 60; across += 60) {
        begin();
        move_robot_to(128 + across / 2, 128 + across / 2, FLOOR);
        play(INPUT_FIRE, 1);
        assert_true(now.tones.count > 0);
        assert_int_equal(now.tones.pans[0], across);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_robot_walks_three_units_a_turn_with_its_top_on_its_legs),
        PLAYED(every_other_stride_is_heard_and_the_legs_close_in_silence),
        PLAYED(a_quarter_turn_takes_three_turns_and_the_robot_does_not_walk_meanwhile),
        PLAYED(steered_directly_the_robot_turns_to_the_way_held_and_then_walks),
        PLAYED(a_held_jump_rises_28_units_and_a_tapped_one_16),
        PLAYED(a_jump_goes_forward_and_cannot_be_steered),
        PLAYED(a_jump_begun_with_a_turn_first_goes_west),
        PLAYED(a_falling_robot_cannot_jump),
        PLAYED(walls_and_blocks_stop_the_robot),
        PLAYED(a_doorway_leads_to_the_next_room_without_counting_the_turn),
        PLAYED(the_robot_takes_four_strides_by_itself_after_a_doorway),
        PLAYED(a_doorway_steers_the_robot_to_its_middle),
        PLAYED(the_robot_arrives_at_the_height_of_the_doorway),
        PLAYED(a_doorway_with_no_room_beyond_leads_nowhere),
        PLAYED(a_dead_robot_comes_back_at_the_doorway_that_it_came_in_by),
        PLAYED(nothing_harms_the_robot_while_it_appears),
        PLAYED(a_killed_top_takes_the_legs_with_it),
        PLAYED(a_jump_is_heard_from_the_side_of_the_screen_that_the_robot_is_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
