/* Pushing, riding, and every kind of block. */
#include "alien8/playing.h"

/* Begins with one thing in a corner of the room. */
static Thing *begin_beside(uint8_t kind, uint8_t z)
{
    const uint32_t slot = put(now.world, 0, kind, 88, 88, z);
    begin();
    return &now.things[slot];
}

static void stand_on(const Thing *thing)
{
    move_robot_to(thing->at.x, thing->at.y, thing->at.z + thing->size.z);
}

TEST(a_crate_goes_as_far_as_it_is_pushed_and_pushes_the_next)
{
    Thing *near = &now.things[put(now.world, 0, K_CRATE, 142, 128, FLOOR)];
    Thing *far = &now.things[put(now.world, 0, K_CRATE, 156, 128, FLOOR)];
    begin();
    play(INPUT_UP, 1);
    assert_int_equal(far->at.x, 159);
    play(INPUT_UP, 60);
    play(0, 5);
    assert_int_equal(far->at.x, 184);
    assert_int_equal(near->at.x, 170);
}

TEST(a_crate_falls_faster_and_faster)
{
    Thing *crate = &now.things[put(now.world, 0, K_CRATE, 88, 88, 160)];
    begin_with(&(StartOptions){0});
    play(0, 4);
    assert_int_equal(crate->at.z, 160 - 1 - 2 - 3 - 4);
    play(0, 20);
    assert_int_equal(crate->at.z, FLOOR);
}

TEST(what_stands_on_a_pushed_crate_rides_along)
{
    Thing *rider = &now.things[put(now.world, 0, K_CRATE, 150, 128, FLOOR + 12)];
    Thing *crate = &now.things[put(now.world, 0, K_CRATE, 142, 128, FLOOR)];
    begin();
    play(INPUT_UP, 6);
    assert_true(crate->at.x > 142);
    assert_int_equal(rider->at.x - crate->at.x, 8);
}

TEST(a_sinking_block_sinks_only_while_it_is_stood_on)
{
    Thing *block = begin_beside(K_SINKING, 100);
    play(0, 5);
    assert_int_equal(block->at.z, 100);
    stand_on(block);
    play(0, 5);
    assert_int_equal(block->at.z, 95);
    move_robot_to(128, 128, FLOOR);
    play(0, 5);
    assert_int_equal(block->at.z, 95);
}

TEST(a_collapsing_block_bears_a_valve_but_not_the_robot)
{
    Thing *block = begin_beside(K_COLLAPSING, FLOOR);
    lay_loose(0, K_VALVE, 88, 88, FLOOR + 12);
    play(0, 5);
    assert_int_equal(block->kind, K_COLLAPSING);
    now.things[LOOSE_SLOT].kind = KIND_NONE;
    stand_on(block);
    play(0, 10);
    assert_int_equal(block->kind, KIND_NONE);
    assert_int_equal(now.legs->at.z, FLOOR);
}

TEST(a_bobbing_block_goes_between_the_floor_and_where_it_began)
{
    Thing *block = begin_beside(K_BOBBING, 100);
    int lowest = 255;
    int highest = 0;
    for (int i = 0; i < 150; i++) {
        play(0, 1);
        lowest = smaller(lowest, block->at.z);
        highest = larger(highest, block->at.z);
    }
    assert_int_equal(lowest, FLOOR);
    assert_int_equal(highest, 102);
}

TEST(a_lift_waits_for_a_load_and_raises_it_48_units)
{
    Thing *lift = begin_beside(K_LIFT, FLOOR);
    play(0, 10);
    assert_int_equal(lift->at.z, FLOOR);
    stand_on(lift);
    int highest = 0;
    for (int i = 0; i < 80; i++) {
        play(0, 1);
        highest = larger(highest, now.legs->at.z);
    }
    assert_in_range(highest, FLOOR + 48 + 12, FLOOR + 48 + 20);
}

TEST(shuttles_in_neighbouring_slots_go_opposite_ways_over_sixteen_units)
{
    Thing *first = &now.things[put(now.world, 0, K_SHUTTLE_X, 88, 88, FLOOR)];
    Thing *second = &now.things[put(now.world, 0, K_SHUTTLE_Y, 168, 88, FLOOR)];
    begin();
    play(0, 32);
    uint32_t visited = 0;
    for (int i = 0; i < 32; i++) {
        play(0, 1);
        assert_int_equal(first->at.x + second->at.y, 88 + 103);
        visited |= 1U << (first->at.x - 88);
    }
    assert_int_equal(visited, 0xFFFF);
}

TEST(each_conveyor_carries_its_load_two_units_a_turn)
{
    for (int way = 0; way < FACINGS; way++)
        put(now.world, 0, K_CONVEYOR + way, 88 + 24 * way, 88, FLOOR);
    begin();
    for (int way = 0; way < FACINGS; way++) {
        const Thing *belt = &now.things[ROOM_SLOT + way];
        stand_on(belt);
        play(0, 3);
        const Axis axis = axis_of(way);
        assert_int_equal(now.legs->at.on[axis], belt->at.on[axis] + 6 * direction_of(way));
        assert_int_equal(now.tones.count, 1);
    }
}

TEST(buttons_drive_the_remote_robots_in_turn_and_the_pad_holds_them)
{
    const Thing *west = &now.things[put(now.world, 0, K_BUTTON_WEST, 88, 88, FLOOR)];
    const Thing *east = &now.things[put(now.world, 0, K_BUTTON_EAST, 112, 88, FLOOR)];
    const Thing *pad = &now.things[put(now.world, 0, K_PAD, 136, 88, FLOOR)];
    const Thing *first = &now.things[put(now.world, 0, K_REMOTE_ROBOT, 128, 152, FLOOR)];
    const Thing *second = &now.things[put(now.world, 0, K_REMOTE_ROBOT, 128, 176, FLOOR)];
    begin();
    stand_on(east);
    play(0, 5);
    stand_on(pad);
    play(0, 5);
    stand_on(west);
    play(0, 2);
    assert_int_equal(first->at.x, 128 + 10 - 4);
    assert_int_equal(second->at.x, 128);

    move_robot_to(128, 128, FLOOR);
    play(0, 2);
    stand_on(west);
    play(0, 3);
    assert_int_equal(first->at.x, 134);
    assert_int_equal(second->at.x, 128 - 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_crate_goes_as_far_as_it_is_pushed_and_pushes_the_next),
        PLAYED(a_crate_falls_faster_and_faster),
        PLAYED(what_stands_on_a_pushed_crate_rides_along),
        PLAYED(a_sinking_block_sinks_only_while_it_is_stood_on),
        PLAYED(a_collapsing_block_bears_a_valve_but_not_the_robot),
        PLAYED(a_bobbing_block_goes_between_the_floor_and_where_it_began),
        PLAYED(a_lift_waits_for_a_load_and_raises_it_48_units),
        PLAYED(shuttles_in_neighbouring_slots_go_opposite_ways_over_sixteen_units),
        PLAYED(each_conveyor_carries_its_load_two_units_a_turn),
        PLAYED(buttons_drive_the_remote_robots_in_turn_and_the_pad_holds_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
