/* The crowd, and the great monsters. */
#include <stdlib.h>

#include "aticatac/cottage.h"

/* One creature, just arrived, with the hero out of its reach in the wall. */
static AticCreature *hatch(const char *kind)
{
    cottage_build();
    cottage_crowd(kind, 1);
    cottage_start((StartOptions){.assists = ASSIST_NO_HUNGER});
    cottage.state->hero.sprite.at = (AticPlace){4, 30};
    AticCreature *creature = cottage.state->creatures;
    PLAY_UNTIL(creature->sprite.kind == cottage_kind(kind), 0, 200)
    return creature;
}

/* With the hero in the hall, and a cup, a key and a spoon in the porch. */
static AticCreature *unleash(const char *kind, AticRoomId room, StartOptions options)
{
    cottage_build();
    cottage_item("cup", PORCH, 60, 140);
    cottage_item("key", PORCH, 120, 140);
    cottage_item("spoon", PORCH, 120, 70);
    cottage.world->rooms[CELLAR].haunted = cottage.world->rooms[HALL].haunted = true;
    AticCreature *monster = cottage_monster(kind, room, 60, 70);
    cottage_start(options);
    return monster;
}

TEST(the_first_creature_sparkles_in_after_32_ticks_and_the_crowd_has_its_limit)
{
    cottage_build();
    cottage_crowd("drifter", 2);
    cottage_door("door", HALL, ATIC_EAST, LARDER);
    cottage_start((StartOptions){.room = "larder"});
    const AticCreature *crowd = cottage.state->creatures;
    cottage_frames(32, 0);
    assert_int_equal(crowd[0].sprite.kind, 0);
    cottage_frames(1, 0);
    assert_int_equal(crowd[0].sprite.kind, cottage_kind("sparkle"));
    PLAY_UNTIL(crowd[1].sprite.kind, 0, 300)
    cottage_frames(300, 0);
    assert_int_equal(crowd[2].sprite.kind, 0);
}

TEST(every_sort_of_creature_roams_the_floor_and_keeps_to_it)
{
    static const char *const KINDS[] = {"wanderer", "fidget",  "drifter", "darter",
                                        "hopper",   "swooper", "flier",   "glider"};
    for (size_t i = 0; i < COUNT(KINDS); i++) {
        const AticCreature *creature = hatch(KINDS[i]);
        int32_t travelled = 0;
        for (size_t frame = 0; frame < 1000; frame++) {
            const AticPlace was = creature->sprite.at;
            cottage_frames(1, 0);
            travelled += abs(creature->sprite.at.x - was.x) + abs(creature->sprite.at.y - was.y);
            assert_true(abs(creature->sprite.at.x - ATIC_CENTRE_X) < 56 + 8);
            assert_true(abs(creature->sprite.at.y - ATIC_CENTRE_Y) < 56 + 8);
        }
        assert_true(travelled > 500);
    }
}

TEST(a_glider_always_crosses_at_full_speed_and_faces_its_way)
{
    const AticCreature *glider = hatch("glider");
    cottage_passes(17, 0);
    for (size_t pass = 0; pass < 200; pass++) {
        const uint8_t x = glider->sprite.at.x;
        cottage_passes(1, 0);
        assert_int_equal(abs(glider->dx), 2);
        assert_true(x == glider->sprite.at.x ||
                    glider->sprite.frame / 2 == (glider->sprite.at.x > x));
    }
}

TEST(a_course_is_one_of_only_ten_headings)
{
    bool seen[5][5] = {0};
    uint32_t headings = 0;
    AticCreature *darter = hatch("darter");
    for (size_t course = 0; course < 300; course++) {
        darter->sprite.at = (AticPlace){ATIC_CENTRE_X, ATIC_CENTRE_Y};
        darter->course_left = 1;
        PLAY_UNTIL(darter->course_left > 1, 0, 5)
        headings += !seen[darter->dx + 2][darter->dy + 2];
        seen[darter->dx + 2][darter->dy + 2] = true;
    }
    assert_int_equal(headings, 10);
}

TEST(a_touch_costs_32_life_force_and_bursts_the_creature_for_155_points)
{
    const AticCreature *creature = hatch("drifter");
    cottage.game.assists = 0;
    cottage.state->hero.sprite.at = creature->sprite.at;
    PLAY_UNTIL(creature->sprite.kind == cottage_kind("burst"), 0, 4)
    assert_in_range(cottage.state->energy, ATIC_FULL_ENERGY - 34, ATIC_FULL_ENERGY - 32);
    assert_true(cottage_shows(25, 10, "000155"));
    cottage_passes(17, 0);
    assert_int_not_equal(creature->sprite.kind, cottage_kind("burst"));
}

TEST(a_weapon_and_the_creature_that_it_hits_are_both_spent)
{
    AticCreature *creature = hatch("wanderer");
    cottage.game.assists = 0;
    cottage.state->hero.sprite.at = (AticPlace){50, HOME_Y};
    creature->sprite.at = (AticPlace){80, HOME_Y};
    cottage_frames(1, INPUT_FIRE);
    PLAY_UNTIL(!cottage.state->weapon.sprite.kind, 0, 12)
    assert_int_equal(creature->sprite.kind, cottage_kind("burst"));
    assert_true(cottage.state->energy > ATIC_FULL_ENERGY - 5);
}

TEST(creatures_burst_when_the_hero_dies)
{
    const AticCreature *creature = hatch("swooper");
    cottage.game.assists = 0;
    cottage.state->energy = 1;
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_SINKING, 0, 40)
    cottage_passes(2, 0);
    assert_int_equal(creature->sprite.kind, cottage_kind("burst"));
}

TEST(a_creature_left_behind_waits_256_passes)
{
    AticCreature *creature = hatch("drifter");
    cottage_passes(2, 0);
    creature->room = LOFT;
    cottage_passes(250, 0);
    assert_int_equal(creature->sprite.kind, cottage_kind("drifter"));
    cottage_passes(8, 0);
    assert_int_not_equal(creature->sprite.kind, cottage_kind("drifter"));
}

TEST(a_hunter_backs_away_from_a_rising_hero_then_hunts_him_to_death)
{
    const AticCreature *hunter = unleash("hunter", HALL, (StartOptions){0});
    assert_true(hunter->sprite.at.x < 60 && hunter->sprite.at.y < 70);
    PLAY_UNTIL(cottage.state->energy < 230, INPUT_FIRE, 200)
    cottage.state->energy = 100;
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_SINKING, INPUT_FIRE, 60)
    assert_int_equal(hunter->sprite.kind, cottage_kind("hunter"));
}

TEST(a_hunter_dies_of_touching_its_bane)
{
    const AticCreature *hunter = unleash("hunter", HALL, (StartOptions){.carry = "cup"});
    PLAY_UNTIL(!hunter->sprite.kind, 0, 200)
    assert_int_equal(cottage.state->score, 1155);
}

TEST(a_touch_that_leaves_exactly_no_life_force_is_survived_and_wraps_round)
{
    AticCreature *hunter = unleash("hunter", HALL, (StartOptions){0});
    cottage.state->passes = 1;
    cottage.state->energy = 8;
    hunter->sprite.at = cottage.state->hero.sprite.at;
    PLAY_UNTIL(cottage.state->energy == 0, 0, 4)
    hunter->room = LOFT;
    PLAY_UNTIL(cottage.state->energy == 255, 0, 40)
}

TEST(a_vampire_keeps_away_from_its_bane)
{
    const AticCreature *vampire = unleash("vampire", HALL, (StartOptions){.carry = "cup"});
    cottage_passes(100, 0);
    assert_true(vampire->sprite.at.x < 45);
    vampire = unleash("vampire", HALL, (StartOptions){0});
    cottage_passes(60, 0);
    assert_true(vampire->sprite.at.x > 80);
}

TEST(a_vampire_moves_only_to_a_haunted_room_without_the_hero)
{
    const AticCreature *vampire = unleash("vampire", LOFT, (StartOptions){.assists = ASSIST_ALL});
    PLAY_UNTIL(vampire->room != LOFT, 0, 100000)
    assert_int_equal(vampire->room, CELLAR);
}

TEST(a_guard_sends_its_bane_away_then_patrols_by_its_treasure)
{
    const AticCreature *guard = unleash("guard", PORCH, (StartOptions){0});
    PLAY_UNTIL(cottage.state->item_rooms[0] == LOFT, 0, 300)
    for (size_t round = 0; round < 2; round++) {
        PLAY_UNTIL(guard->sprite.at.x == 50 && guard->sprite.at.y == 60, 0, 200)
        PLAY_UNTIL(guard->sprite.at.x == 70 && guard->sprite.at.y == 60, 0, 50)
    }
    assert_false(guard->angry);
}

TEST(a_guard_without_its_treasure_hunts)
{
    const AticCreature *guard = unleash("guard", HALL, (StartOptions){0});
    assert_true(guard->angry);
    PLAY_UNTIL(cottage.state->energy < 200, 0, 200)
}

TEST(a_thief_takes_loot_and_nothing_else_and_then_stands_still)
{
    const AticCreature *thief = unleash("thief", PORCH, (StartOptions){0});
    PLAY_UNTIL(!cottage.state->items[2].kind, 0, 200)
    cottage_passes(100, 0);
    assert_int_equal(thief->sprite.at.x, 120);
    assert_true(cottage.state->items[0].kind && cottage.state->items[1].kind);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_creature_sparkles_in_after_32_ticks_and_the_crowd_has_its_limit),
        cmocka_unit_test(every_sort_of_creature_roams_the_floor_and_keeps_to_it),
        cmocka_unit_test(a_glider_always_crosses_at_full_speed_and_faces_its_way),
        cmocka_unit_test(a_course_is_one_of_only_ten_headings),
        cmocka_unit_test(a_touch_costs_32_life_force_and_bursts_the_creature_for_155_points),
        cmocka_unit_test(a_weapon_and_the_creature_that_it_hits_are_both_spent),
        cmocka_unit_test(creatures_burst_when_the_hero_dies),
        cmocka_unit_test(a_creature_left_behind_waits_256_passes),
        cmocka_unit_test(a_hunter_backs_away_from_a_rising_hero_then_hunts_him_to_death),
        cmocka_unit_test(a_hunter_dies_of_touching_its_bane),
        cmocka_unit_test(a_touch_that_leaves_exactly_no_life_force_is_survived_and_wraps_round),
        cmocka_unit_test(a_vampire_keeps_away_from_its_bane),
        cmocka_unit_test(a_vampire_moves_only_to_a_haunted_room_without_the_hero),
        cmocka_unit_test(a_guard_sends_its_bane_away_then_patrols_by_its_treasure),
        cmocka_unit_test(a_guard_without_its_treasure_hunts),
        cmocka_unit_test(a_thief_takes_loot_and_nothing_else_and_then_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
