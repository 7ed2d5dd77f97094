/* Signs and speeches, from a maker's text to the page. */
#include <stdlib.h>
#include <string.h>

#include "folder/writing.h"
#include "shell/driver.h"
#include "support/test.h"

enum { SECOND = 60 };

#define HALL CASTLE "crowd: 0\nrooms:\n  out: {exit: yes}\n  hall:\n    doors: {south: out}\n"
#define IN_HALL "start: hall\ngoal: Leave\n"
#define DECK SHIP "goal: Leave\nvalves: cube\nrooms:\n  deck:\n"

static bool says(const char *words)
{
    return strstr(driver.frame->words, words) != NULL;
}

/* By way of the packed form, in which a page and a save hold a world. */
static void begin_in(const char *yaml)
{
    const World *world = load_text(yaml);
    const size_t size = world_pack(world, NULL, 0);
    uint8_t *packed = malloc(size);
    Error error;
    world_pack(world, packed, size);
    close_app();
    free(driver.world);
    driver.plan.world = driver.world = world_unpack(packed, size, &error);
    driver.plan.source = "small";
    free(packed);
    open_app();
    begin_game();
    pass(2);
}

static void hold(SDL_Scancode key, size_t frames)
{
    set_key(key, true);
    pass(frames);
    set_key(key, false);
}

TEST(a_room_says_its_lines_in_turn_and_then_no_more)
{
    begin_in(HALL "    says: [\"Who goes there, at such an hour?\", Go away]\n" IN_HALL);
    assert_true(says("Who goes there, at such an hour?\u00A0>"));
    pass(4 * SECOND);
    assert_true(says("Go away\n"));
    pass(3 * SECOND);
    assert_false(says("Go away") || says("Who goes"));
}

TEST(words_follow_a_hero_who_runs_on_until_he_can_have_read_them)
{
    begin_in(HALL "    says: Beware of the ogre, who fears nothing but the gem that lies in the "
                  "cellar below\n  porch: {doors: {west: hall}}\n" IN_HALL);
    set_key(SDL_SCANCODE_RIGHT, true);
    pass(5 * (size_t)SECOND);
    assert_true(says("Porch") && says("Beware"));
}

TEST(a_placed_thing_speaks_in_place_of_its_kind_and_only_while_the_hero_is_near)
{
    begin_in(HALL "    furniture:\n"
                  "      - {kind: plaque, wall: west, says: Mine}\n"
                  "      - plaque east\n"
                  "    order: [2, 1]\n" IN_HALL
                  "kinds: {plaque: {picture: portrait, says: Any}}\n");
    assert_false(says("Mine") || says("Any"));
    hold(SDL_SCANCODE_LEFT, 6 * SECOND);
    assert_true(says("Mine"));
    hold(SDL_SCANCODE_RIGHT, 2 * SECOND);
    assert_true(says("Any"));
    hold(SDL_SCANCODE_LEFT, SECOND / 2);
    pass(4 * SECOND);
    assert_false(says("Mine") || says("Any"));
}

TEST(a_sign_in_an_isometric_room_names_the_controls_in_hand)
{
    begin_in(DECK "    things:\n"
                  "      - {kind: block, at: [0, 0], says: Far}\n"
                  "      - {kind: block, at: [5, 3.5], says: \"{move}; {Jump}\"}\n");
    assert_true(says("[← → ↑ ↓]; [Space]"));
    driver.app->settings.values[CHOICE_STEERING] = STEERING_TURN;
    open_session()->preferences.steering = STEERING_TURN;
    rebind(&driver.app->settings.bindings, ACTION_FIRE, KEYBOARD, SDL_SCANCODE_J);
    pass(2);
    assert_true(says("[← →] (turn) and [↑] (walk); [J]"));
    push(SDL_CONTROLLER_BUTTON_A);
    assert_true(says("(walk); [A]"));
    driver.app->touching = true;
    pass(2);
    assert_true(says("the stick; [Jump]"));
}

TEST(every_frame_of_an_isometric_kind_has_its_words)
{
    begin_in(DECK "    things: [ferry-north 5 3.5]\n"
                  "kinds: {ferry: {behaviour: shuttle, picture: block, says: All aboard}}\n");
    assert_true(says("All aboard"));
}

TEST(a_line_that_names_a_control_that_the_player_lacks_is_left_out)
{
    const ControlNames names = {.of[CONTROL_TAKE] = "A"};
    assert_string_equal(fill_in_controls("{take} {it} {take", &names).text, "A {it} {take");
    assert_string_equal(fill_in_controls("{take} the {map}", &names).text, "");
}

TEST(words_are_outside_the_id)
{
    const uint64_t id = load_text(HALL "    items: [apple]\n")->id;
    assert_int_equal(load_text(HALL "    says: Hush\n    items: [{kind: apple, says: Eat}]\n")->id,
                     id);
}

TEST(check_names_what_is_wrong_with_words)
{
#define TEN "0123456789"
    assert_contains(findings_in(HALL "    says: \"Press {jmup}\"\n"),
                    ":9:11: error: '{jmup}' names no control; between braces, write move, jump");
    assert_contains(findings_in(HALL "    says: {jump}\n"), "put quotes round");
    assert_contains(findings_in(HALL "    says: [a, b, c, d, e]\n"), "at most 4 lines");
    assert_contains(
        findings_in(HALL "    says: " TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "\n"),
        "these words are 130 bytes long, and a line holds 127");
}

#define DRIVEN(test) cmocka_unit_test_setup_teardown(test, set_up_driver, tear_down_driver)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVEN(a_room_says_its_lines_in_turn_and_then_no_more),
        DRIVEN(words_follow_a_hero_who_runs_on_until_he_can_have_read_them),
        DRIVEN(a_placed_thing_speaks_in_place_of_its_kind_and_only_while_the_hero_is_near),
        DRIVEN(a_sign_in_an_isometric_room_names_the_controls_in_hand),
        DRIVEN(every_frame_of_an_isometric_kind_has_its_words),
        cmocka_unit_test(a_line_that_names_a_control_that_the_player_lacks_is_left_out),
        cmocka_unit_test(words_are_outside_the_id),
        cmocka_unit_test(check_names_what_is_wrong_with_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
