/* The hero, his weapon, his lives, and the frame around a game. */
#include "aticatac/cottage.h"

static AticHero *begin(StartOptions options)
{
    cottage_build();
    cottage_start(options);
    return &cottage.state->hero;
}

static int32_t coasting_distance(StartOptions options)
{
    const AticHero *hero = begin(options);
    cottage_frames(5, INPUT_LEFT);
    const int32_t let_go = hero->sprite.at.x;
    cottage_frames(40, 0);
    return let_go - hero->sprite.at.x;
}

TEST(he_walks_two_pixels_a_frame_and_faces_that_way)
{
    const AticHero *hero = begin((StartOptions){0});
    cottage_frames(10, INPUT_UP);
    assert_int_equal(hero->sprite.at.y, HOME_Y - 20);
    assert_int_equal(hero->sprite.frame / 4 * 4, ATIC_FACING_UP);
    assert_true(cottage_pixel(HOME_X, HOME_Y - 20));
    assert_false(cottage_pixel(HOME_X, HOME_Y));
}

/* He moves a pixel a frame for as long as 16 of his speed of 32 are left. */
TEST(each_hero_coasts_by_his_own_friction)
{
    assert_int_equal(coasting_distance((StartOptions){.hero = "cook"}), 0);
    assert_int_equal(coasting_distance((StartOptions){.hero = "Maid"}), 16 / 3);
    assert_int_equal(coasting_distance((StartOptions){.hero = "boy"}), 16 / 1);
}

TEST(he_slides_along_a_wall_into_the_corner)
{
    const AticHero *hero = begin((StartOptions){0});
    cottage_frames(60, INPUT_RIGHT | INPUT_DOWN);
    assert_int_equal(hero->sprite.at.x, ATIC_CENTRE_X + 54);
    assert_int_equal(hero->sprite.at.y, ATIC_CENTRE_Y + 54);
}

TEST(solid_furniture_stops_him)
{
    cottage_build();
    const AticFixture table = {
        cottage_kind("table"), {120, 110}, .solid = true, .box = {-4, 0, 20, 20}};
    atic_add_fixture(cottage.world, HALL, table, &(AticDoorEnd){0});
    cottage_start((StartOptions){0});
    cottage_frames(30, INPUT_RIGHT);
    assert_int_equal(cottage.state->hero.sprite.at.x, 114);
}

TEST(he_colours_his_cells_and_gives_them_back_to_the_room)
{
    begin((StartOptions){0});
    cottage_frames(2, 0);
    assert_int_equal(cottage_colour(HOME_X, HOME_Y), BRIGHT | WHITE);
    cottage_frames(12, INPUT_RIGHT);
    assert_int_equal(cottage_colour(HOME_X, HOME_Y), HALL_COLOUR);
}

TEST(a_weapon_goes_the_way_he_faces_bounces_and_is_gone_after_48_frames)
{
    begin((StartOptions){0});
    const AticWeapon *weapon = &cottage.state->weapon;
    cottage_frames(1, INPUT_FIRE);
    assert_int_equal(weapon->sprite.at.x, HOME_X + 4);
    PLAY_UNTIL(weapon->dx == -4, 0, 15)
    assert_int_equal(weapon->sprite.at.x, ATIC_CENTRE_X + 52);
    assert_int_equal(weapon->frames_left, 48 - 12);
    PLAY_UNTIL(!weapon->sprite.kind, 0, 40)
    assert_int_equal(weapon->frames_left, 0);
}

TEST(each_hero_has_his_own_weapon_and_its_sound)
{
    static const struct {
        StartOptions options;
        const char *weapon;
        uint32_t waves;
    } CASES[] = {{{.hero = "cook"}, "pan", 12},
                 {{.hero = "maid"}, "candle", 8},
                 {{.hero = "boy"}, "fork", 16}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        begin(CASES[i].options);
        cottage.waves = 0;
        cottage_frames(1, INPUT_FIRE);
        assert_int_equal(cottage.state->weapon.sprite.kind, cottage_kind(CASES[i].weapon));
        assert_int_equal(cottage.waves, CASES[i].waves);
    }
}

TEST(a_pointing_weapon_shows_its_direction)
{
    begin((StartOptions){.hero = "boy"});
    cottage_frames(1, INPUT_FIRE | INPUT_UP | INPUT_LEFT);
    assert_int_equal(cottage.state->weapon.sprite.frame, 3);
}

TEST(hunger_takes_about_one_life_force_in_sixteen_frames_and_wears_the_gauge_down)
{
    begin((StartOptions){0});
    assert_true(cottage_pixel(200, 92));
    cottage_frames(1600, 0);
    assert_in_range(ATIC_FULL_ENERGY - cottage.state->energy, 85, 115);
    assert_false(cottage_pixel(200, 92));
    assert_true(cottage_pixel(200, 119));
}

TEST(a_starved_hero_sinks_leaves_a_gravestone_and_rises_again)
{
    cottage_build();
    const AticItem *grave = cottage_item("grave", HALL, 0, 0);
    cottage_start((StartOptions){0});
    assert_int_equal(grave->kind, 0);
    cottage_frames(10, INPUT_LEFT);
    cottage.state->energy = 1;
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_SINKING, 0, 40)
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_RISING, 0, 40)
    assert_int_equal(grave->kind, cottage_kind("grave"));
    assert_int_equal(grave->at.x, HOME_X - 20);
    assert_int_equal(cottage.state->spare_lives, 1);
    assert_int_equal(cottage.state->energy, ATIC_FULL_ENERGY);
    cottage_frames(5, 0);
    assert_true(cottage_colour(200, 80) & FLASH);
    assert_true(cottage_pixel(200, 141) && !cottage_pixel(216, 141));
}

TEST(the_last_death_ends_the_game_and_a_step_after_the_ending_starts_another)
{
    cottage_build();
    cottage.world->lost_tune = (Tune){1, {{38, 8}}}; /* a second of the A of 440 Hz */
    cottage_start((StartOptions){0});
    cottage.state->spare_lives = 0;
    cottage.state->energy = 1;
    cottage.state->score = 1234;
    PLAY_UNTIL(game_status(&cottage.game).outcome == OUTCOME_LOST, 0, 40)
    assert_true(cottage_shows(8, 6, "ALAS") && cottage_shows(8, 10, "WON     001234"));
    cottage.waves = 0;
    cottage_frames(450, 0);
    assert_in_range(cottage.waves, 435, 440);
    assert_false(game_status(&cottage.game).finished);
    PLAY_UNTIL(game_status(&cottage.game).finished, 0, 50)
    cottage_frames(1, 0);
    assert_true(game_status(&cottage.game).in_play);
    assert_int_equal(cottage.state->score, 0);
}

TEST(the_clock_counts_seconds_of_fifty_frames)
{
    begin((StartOptions){0});
    cottage.state->seconds = 3599;
    cottage.state->frames = 0;
    cottage_frames(49, 0);
    assert_int_equal(cottage.state->seconds, 3599);
    cottage_frames(1, 0);
    assert_true(cottage_shows(25, 8, "100 00"));
}

TEST(a_sound_that_outlasts_its_tick_makes_idle_steps_that_the_clock_misses)
{
    cottage_build();
    cottage_open((StartOptions){0});
    PLAY_UNTIL(cottage.state->hero.wait == 96, 0, 60)
    const uint8_t frames = cottage.state->frames;
    cottage_frames(3, 0); /* the ready beep takes 4.7 */
    assert_int_equal(cottage.draws.count, 0);
    assert_int_equal(cottage.state->frames, frames);
}

TEST(assists_give_back_lives_and_what_hunger_takes)
{
    begin((StartOptions){.assists = ASSIST_NO_HUNGER});
    cottage.state->energy = 100; /* a wound is not healed */
    cottage_frames(500, 0);
    assert_in_range(cottage.state->energy, 99, 100);
    begin((StartOptions){.assists = ASSIST_ENDLESS_LIVES});
    for (size_t death = 0; death < 6; death++) {
        cottage.state->energy = 1;
        cottage_frames(300, 0);
        assert_true(game_status(&cottage.game).in_play);
    }
}

TEST(the_title_screen_names_the_heroes_and_lights_the_chosen_one)
{
    cottage_build();
    cottage.world->about = (About){.title = "The Cottage in the Wood"};
    aticatac_rules.title(cottage.world, 1, &(Output){.draws = &cottage.draws});
    canvas_draw(&cottage.canvas, &cottage.draws);
    assert_true(cottage_shows(4, 1, "THE COTTAGE IN THE WOOD"));
    assert_true(cottage_shows(6, 23, "COOK") && cottage_shows(14, 23, "MAID"));
    assert_true(cottage_pixel(64, 170) && cottage_pixel(128, 170));
    assert_int_equal(cottage_colour(64, 170), BRIGHT | BLUE);
    assert_int_not_equal(cottage_colour(128, 170), BRIGHT | BLUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_walks_two_pixels_a_frame_and_faces_that_way),
        cmocka_unit_test(each_hero_coasts_by_his_own_friction),
        cmocka_unit_test(he_slides_along_a_wall_into_the_corner),
        cmocka_unit_test(solid_furniture_stops_him),
        cmocka_unit_test(he_colours_his_cells_and_gives_them_back_to_the_room),
        cmocka_unit_test(a_weapon_goes_the_way_he_faces_bounces_and_is_gone_after_48_frames),
        cmocka_unit_test(each_hero_has_his_own_weapon_and_its_sound),
        cmocka_unit_test(a_pointing_weapon_shows_its_direction),
        cmocka_unit_test(
            hunger_takes_about_one_life_force_in_sixteen_frames_and_wears_the_gauge_down),
        cmocka_unit_test(a_starved_hero_sinks_leaves_a_gravestone_and_rises_again),
        cmocka_unit_test(the_last_death_ends_the_game_and_a_step_after_the_ending_starts_another),
        cmocka_unit_test(the_clock_counts_seconds_of_fifty_frames),
        cmocka_unit_test(a_sound_that_outlasts_its_tick_makes_idle_steps_that_the_clock_misses),
        cmocka_unit_test(assists_give_back_lives_and_what_hunger_takes),
        cmocka_unit_test(the_title_screen_names_the_heroes_and_lights_the_chosen_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
