/* Doors of every sort, and the ways to start a game beside one. */
#include "aticatac/cottage.h"

/* Whether walking east for a while takes him out of the hall. */
static bool gets_through(StartOptions options)
{
    cottage_start(options);
    cottage_frames(50, INPUT_RIGHT);
    return cottage.state->room != HALL;
}

TEST(a_door_on_any_wall_leads_out_and_walks_him_into_the_next_room)
{
    static const Input WAYS[] = {INPUT_UP, INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT};
    static const AticPlace ENDS[] = {{88, 149}, {44, 105}, {88, 53}, {140, 105}};
    for (size_t wall = 0; wall < 4; wall++) {
        cottage_build();
        cottage_door("door", HALL, (AticWall)wall, LARDER);
        cottage_start((StartOptions){0});
        PLAY_UNTIL(cottage.state->room == LARDER, WAYS[wall], 60)
        assert_int_equal(cottage_colour(0, 0), HALL_COLOUR + LARDER);
        PLAY_UNTIL(!cottage.state->hero.forced_steps, 0, 60)
        assert_memory_equal(&cottage.state->hero.sprite.at, &ENDS[wall], sizeof(AticPlace));
    }
}

TEST(a_locked_door_bars_him_without_its_key_and_with_it_opens_for_good)
{
    cottage_build();
    const AticDoorState *door = cottage_door("locked", HALL, ATIC_EAST, LARDER);
    cottage_item("key", LOFT, 50, 60);
    assert_false(gets_through((StartOptions){0}));
    assert_int_equal(cottage.state->hero.sprite.at.x, ATIC_CENTRE_X + 54);
    assert_true(gets_through((StartOptions){.carry = "key"}));
    assert_int_equal(door->kinds[0], cottage_kind("door"));
    assert_int_equal(door->kinds[1], cottage_kind("door"));
}

TEST(a_great_door_wants_its_keys_in_order_and_the_way_out_wins)
{
    cottage_build();
    cottage_door("gate", HALL, ATIC_EAST, GARDEN);
    cottage_item("cup", LOFT, 50, 60);
    cottage_item("jug", LOFT, 50, 60);
    assert_false(gets_through((StartOptions){.carry = "jug,cup"}));
    assert_true(gets_through((StartOptions){.carry = "cup,jug"}));
    assert_int_equal(game_status(&cottage.game).outcome, OUTCOME_WON);
    assert_true(cottage_shows(8, 4, "HOORAY") && cottage_shows(8, 6, "OUT"));
}

TEST(a_secret_passage_takes_only_its_own_hero)
{
    cottage_build();
    cottage_door("hatch", HALL, ATIC_EAST, LARDER);
    assert_false(gets_through((StartOptions){.hero = "cook"}));
    assert_true(gets_through((StartOptions){.hero = "maid"}));
}

TEST(a_timed_door_swings_every_190_passes_with_a_creak)
{
    cottage_build();
    const AticDoorState *door = cottage_door("shut", HALL, ATIC_EAST, LARDER);
    cottage_start((StartOptions){0});
    PLAY_UNTIL(!door->barred, 0, 400)
    PLAY_UNTIL(door->barred, 0, 400)
    const uint16_t shut_at = cottage.state->passes;
    assert_int_equal(door->kinds[1], cottage_kind("shut"));
    PLAY_UNTIL(!door->barred, INPUT_RIGHT, 400)
    assert_int_equal(cottage.state->room, HALL);
    assert_int_equal(cottage.state->passes - shut_at, 190);
    assert_true(cottage.tones.count > 100);
    PLAY_UNTIL(cottage.state->room == LARDER, INPUT_RIGHT, 20)
}

TEST(a_timed_door_does_not_shut_on_him)
{
    cottage_build();
    const AticDoorState *door = cottage_door("open", HALL, ATIC_EAST, LARDER);
    cottage_start((StartOptions){0});
    PLAY_UNTIL(!door->barred, 0, 400)
    PLAY_UNTIL(cottage.state->hero.walls_passed, INPUT_RIGHT, 40)
    for (size_t pass = 0; pass < 300; pass++) {
        cottage_passes(1, INPUT_FIRE);
        assert_false(door->barred || cottage.state->weapon.sprite.kind);
    }
}

TEST(the_share_of_plain_doors_that_are_timed_is_the_worlds)
{
    uint32_t timed = 0;
    cottage_build();
    cottage.world->timed_percent = 30;
    for (size_t i = 0; i < 20; i++)
        cottage_door("door", LOFT, ATIC_EAST, LARDER);
    for (uint64_t seed = 0; seed < 50; seed++) {
        cottage_open((StartOptions){.seed = seed});
        for (size_t i = 0; i < 20; i++)
            timed += cottage.state->doors[i].barred;
    }
    assert_in_range(timed, 240, 360);
}

TEST(an_open_trapdoor_drops_him_for_128_frames_to_a_place_with_no_way_back)
{
    cottage_build();
    const AticDoorState *trap = cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_start((StartOptions){.assists = ASSIST_NO_HUNGER});
    PLAY_UNTIL(trap->kinds[0] == cottage_kind("pit"), 0, 600)
    PLAY_UNTIL(cottage.state->phase == ATIC_FALLING, INPUT_RIGHT, 20)
    cottage_frames(128, 0);
    assert_false(game_status(&cottage.game).in_play);
    uint32_t lit_rings = 0;
    for (int32_t ring = 0; ring < 8; ring++)
        lit_rings += cottage_colour(8 * ring, 96) != BLACK;
    assert_int_equal(lit_rings, 1);
    PLAY_UNTIL(cottage.state->room == CELLAR, 0, 6)
    assert_int_equal(cottage.state->hero.sprite.at.x, 60);
    cottage_frames(100, INPUT_UP);
    assert_int_equal(cottage.state->room, CELLAR);
}

TEST(a_trapdoor_shuts_by_luck_and_opens_on_every_256th_pass)
{
    cottage_build();
    const AticDoorState *trap = cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_start((StartOptions){.assists = ASSIST_NO_HUNGER});
    PLAY_UNTIL(trap->kinds[0] == cottage_kind("lid"), 0, 10000)
    PLAY_UNTIL(trap->kinds[0] == cottage_kind("pit"), 0, 600)
    assert_int_equal(cottage.state->passes % 256, 1);
}

TEST(a_game_can_start_at_a_door_named_by_its_wall_or_its_far_room)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_open((StartOptions){.room = "Larder", .from = "hall"});
    assert_int_equal(cottage.state->hero.sprite.at.x, 16);
    cottage_open((StartOptions){.from = "EAST"});
    assert_int_equal(cottage.state->hero.sprite.at.x, 168);
    assert_int_equal(cottage.state->hero.posture, ATIC_WALKING);
}

TEST(a_locked_or_shut_door_that_he_starts_by_does_not_hold_him)
{
    for (size_t locked = 0; locked < 2; locked++) {
        cottage_build();
        cottage_door(locked ? "locked" : "shut", HALL, ATIC_EAST, LARDER);
        cottage_open((StartOptions){.from = "east"});
        cottage_frames(60, INPUT_LEFT);
        assert_in_range(cottage.state->hero.sprite.at.x, 32, 120);
    }
}

TEST(start_options_that_the_world_cannot_meet_are_refused_by_name)
{
    static const struct {
        StartOptions options;
        const char *words;
    } CASES[] = {
        {{.hero = "king"}, "no hero 'king'"},
        {{.room = "attic"}, "no room 'attic'"},
        {{.from = "west"}, "no door 'west'"},
        {{.carry = "bread"}, "'bread' that can be carried"},
        {{.carry = "cup,cup"}, "too few of 'cup'"},
        {{.carry = "key,key,key,cup"}, "more than 3"},
    };
    cottage_build();
    for (size_t i = 0; i < 4; i++)
        cottage_item(i ? "key" : "cup", LOFT, 50, 60);
    cottage_open((StartOptions){0});
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Error error;
        assert_false(game_start(&cottage.game, cottage.sealed, &CASES[i].options, &error));
        assert_error_says(&error, CASES[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_on_any_wall_leads_out_and_walks_him_into_the_next_room),
        cmocka_unit_test(a_locked_door_bars_him_without_its_key_and_with_it_opens_for_good),
        cmocka_unit_test(a_great_door_wants_its_keys_in_order_and_the_way_out_wins),
        cmocka_unit_test(a_secret_passage_takes_only_its_own_hero),
        cmocka_unit_test(a_timed_door_swings_every_190_passes_with_a_creak),
        cmocka_unit_test(a_timed_door_does_not_shut_on_him),
        cmocka_unit_test(the_share_of_plain_doors_that_are_timed_is_the_worlds),
        cmocka_unit_test(an_open_trapdoor_drops_him_for_128_frames_to_a_place_with_no_way_back),
        cmocka_unit_test(a_trapdoor_shuts_by_luck_and_opens_on_every_256th_pass),
        cmocka_unit_test(a_game_can_start_at_a_door_named_by_its_wall_or_its_far_room),
        cmocka_unit_test(a_locked_or_shut_door_that_he_starts_by_does_not_hold_him),
        cmocka_unit_test(start_options_that_the_world_cannot_meet_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
