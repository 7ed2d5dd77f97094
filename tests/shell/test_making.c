#include <string.h>

#include "editor/editor.h"
#include "shell/driver.h"
#include "support/test.h"

static const World *edited_world(void)
{
    assert_true(is_editing(driver.app));
    return editor_view(driver.app->editor)->world;
}

static void click(const char *label)
{
    const Target *target = target_named(label);
    assert_non_null(target);
    const int32_t scale = driver.frame->surface.scale;
    for (int down = 1; down >= 0; down--)
        notice((Event){EVENT_MOUSE, down, .x = (target->box.x + 2) * scale,
                       .y = (target->box.y + 2) * scale});
    pass(1);
}

TEST(a_new_world_of_each_rule_set_is_edited_played_and_found_again_in_the_launcher)
{
    const char *const titles[] = {"My world", "My world 2", "My world 3"};
    driver.display = (Display){960, 648, .density = 1};
    for (size_t i = 0; i < GAME_COUNT; i++) {
        char row[64];
        (void)snprintf(row, sizeof row, "Like %s", GAME_TITLES[i]);
        open_app();
        choose("Make a world");
        choose(row);
        pass(1);
        assert_ptr_equal(edited_world()->rules, MODULES[i]->rules);
        strike(SDL_SCANCODE_P);
        pass(10);
        assert_int_equal(open_session()->phase, PHASE_PLAYING);
        strike(SDL_SCANCODE_ESCAPE);
        pass(1);
        click("Leave");
        assert_string_equal(driver.app->game_list.games[driver.app->chosen]->owner.title,
                            titles[i]);
    }
    open_app();
    assert_int_equal(driver.app->saves.list.count, 0);
    go("ll");
    choose("Edit this one");
    assert_string_equal(world_about(edited_world())->title, "My world 3");
}

TEST(a_remix_is_a_mod_of_the_chosen_game)
{
    open_app();
    choose("Remix this one");
    assert_string_equal(world_about(edited_world())->title, "Belfry remix");
    assert_true(world_room_count(edited_world()) > 100);
    assert_int_equal(editor_view(driver.app->editor)->files->count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_new_world_of_each_rule_set_is_edited_played_and_found_again_in_the_launcher,
            set_up_driver, tear_down_driver),
        cmocka_unit_test_setup_teardown(a_remix_is_a_mod_of_the_chosen_game, set_up_driver,
                                        tear_down_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
