/* Things to carry, food and mushrooms. */
#include "aticatac/cottage.h"

static void assert_pocket(size_t pocket, const char *kind)
{
    assert_int_equal(cottage.state->pockets[pocket].kind, kind ? cottage_kind(kind) : 0);
}

TEST(one_press_takes_one_thing_and_shows_it_on_the_panel)
{
    cottage_build();
    const AticItem *cup = cottage_item("cup", HALL, HOME_X + 11, HOME_Y);
    const AticItem *jug = cottage_item("jug", HALL, HOME_X, HOME_Y);
    cottage_start((StartOptions){0});
    cottage_passes(20, INPUT_TAKE);
    assert_pocket(0, "cup");
    assert_pocket(1, NULL);
    assert_true(!cup->kind && jug->kind);
    assert_true(cottage_pixel(200, 44));
    assert_int_equal(cottage_colour(200, 44), ITEM_COLOUR);
}

TEST(a_thing_twelve_pixels_away_is_out_of_reach)
{
    cottage_build();
    cottage_item("cup", HALL, HOME_X, HOME_Y - 12);
    cottage_start((StartOptions){0});
    cottage_take();
    assert_pocket(0, NULL);
}

TEST(a_fourth_thing_pushes_the_oldest_out)
{
    cottage_build();
    cottage_item("key", LOFT, 50, 50);
    cottage_item("cup", LOFT, 50, 50);
    const AticItem *jug = cottage_item("jug", LOFT, 50, 50);
    cottage_item("spoon", HALL, HOME_X, HOME_Y);
    cottage_start((StartOptions){.carry = "key, cup, jug"});
    cottage_take();
    assert_pocket(0, "spoon");
    assert_pocket(2, "cup");
    assert_int_equal(jug->kind, cottage_kind("jug"));
    assert_int_equal(jug->at.x, HOME_X);
    assert_int_equal(cottage.state->item_rooms[2], HALL);
}

TEST(with_nothing_in_reach_three_presses_put_a_thing_down)
{
    cottage_build();
    const AticItem *key = cottage_item("key", LOFT, 50, 50);
    cottage_start((StartOptions){.carry = "key"});
    cottage_take();
    cottage_take();
    assert_pocket(2, "key");
    cottage_take();
    assert_pocket(2, NULL);
    assert_int_equal(key->kind, cottage_kind("key"));
}

TEST(food_gives_64_life_force_but_never_more_than_full)
{
    cottage_build();
    const AticItem *first = cottage_item("bread", HALL, HOME_X - 20, HOME_Y);
    const AticItem *second = cottage_item("bread", HALL, HOME_X - 50, HOME_Y);
    cottage_start((StartOptions){0});
    cottage.state->energy = 150;
    PLAY_UNTIL(!first->kind, INPUT_LEFT, 20)
    assert_in_range(cottage.state->energy, 212, 214);
    assert_int_equal(cottage.state->jingle, ATIC_MEAL_JINGLE);
    PLAY_UNTIL(!second->kind, INPUT_LEFT, 30)
    assert_in_range(cottage.state->energy, ATIC_FULL_ENERGY - 1, ATIC_FULL_ENERGY);
}

TEST(eaten_food_grows_back_out_of_sight_but_for_the_first)
{
    cottage_build();
    AticItem *foods[] = {cottage_item("bread", LARDER, 50, 60),
                         cottage_item("bread", LARDER, 70, 60),
                         cottage_item("bread", HALL, 50, 60)};
    cottage_start((StartOptions){.assists = ASSIST_NO_HUNGER});
    for (size_t i = 0; i < COUNT(foods); i++)
        foods[i]->kind = 0;
    PLAY_UNTIL(foods[1]->kind, 0, 1000)
    assert_int_equal(cottage.state->passes, 512);
    cottage_passes(3 * 512, 0);
    assert_true(!foods[0]->kind && !foods[2]->kind);
}

TEST(a_mushroom_drains_one_a_pass_and_dies_with_its_victim)
{
    cottage_build();
    const AticItem *toadstool = cottage_item("toadstool", HALL, HOME_X - 20, HOME_Y);
    cottage_start((StartOptions){0});
    cottage_frames(10, INPUT_LEFT);
    const int32_t energy = cottage.state->energy;
    cottage_passes(32, 0);
    assert_in_range(energy - cottage.state->energy, 32, 40);
    cottage.state->energy = 2;
    cottage.state->passes = 1; /* so that hunger does not get there first */
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_SINKING, 0, 10)
    assert_int_equal(toadstool->kind, 0);
}

TEST(things_that_share_a_die_are_hidden_in_step_and_all_places_come_up)
{
    uint32_t seen = 0;
    cottage_build();
    for (size_t i = 0; i < 3; i++) {
        cottage_item("key", HALL, 50, 60);
        cottage.world->items[i].hiding = (AticHiding){2, i == 2, {LARDER, CELLAR}};
    }
    for (uint64_t seed = 0; seed < 24; seed++) {
        cottage_open((StartOptions){.seed = seed});
        const AticRoomId *rooms = cottage.state->item_rooms;
        assert_int_equal(rooms[0], rooms[1]);
        seen |= 1U << (2 * (rooms[0] - LARDER) + rooms[2] - LARDER);
    }
    assert_int_equal(seen, 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_takes_one_thing_and_shows_it_on_the_panel),
        cmocka_unit_test(a_thing_twelve_pixels_away_is_out_of_reach),
        cmocka_unit_test(a_fourth_thing_pushes_the_oldest_out),
        cmocka_unit_test(with_nothing_in_reach_three_presses_put_a_thing_down),
        cmocka_unit_test(food_gives_64_life_force_but_never_more_than_full),
        cmocka_unit_test(eaten_food_grows_back_out_of_sight_but_for_the_first),
        cmocka_unit_test(a_mushroom_drains_one_a_pass_and_dies_with_its_victim),
        cmocka_unit_test(things_that_share_a_die_are_hidden_in_step_and_all_places_come_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
