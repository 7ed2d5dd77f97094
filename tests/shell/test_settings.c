#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <SDL.h>

#include "shell/settings.h"
#include "support/program.h"
#include "support/test.h"

static const char PATH[] = "data/flipscreen/settings.yaml";

static Settings settings;
static Error error;

static void put_text(const char *text)
{
    assert_true(write_file_and_folders(PATH, text, strlen(text), &error));
}

static bool read_text(const char *text)
{
    put_text(text);
    return settings_read(&settings, false, &error);
}

static void assert_file_is(const char *path, const char *text)
{
    const Bytes file = contents_of(path);
    assert_string_equal((char *)file.data, text);
    free(file.data);
}

static bool change(Settings *window, ChoiceId id)
{
    settings_change(window, id, -1);
    return settings_write(window, &error);
}

static Code *keys_of(Action action)
{
    return settings.bindings.codes[action][KEYBOARD];
}

TEST(every_key_and_button_comes_back_from_the_file)
{
    static Settings again;
    assert_true(settings_read(&settings, false, &error));
    for (Device device = 0; device < DEVICES; device++) {
        const Code end = (Code[]){SDL_NUM_SCANCODES, PAD_CODES, JOYSTICK_CODES}[device];
        for (Code code = 1; code < end; code++) {
            /* Of a joystick's, only the two that open the menu cannot. */
            if (device == JOYSTICK)
                assert_int_equal(can_be_bound(device, code), code != 10 && code != LONG_HOLD);
            if (!can_be_bound(device, code))
                continue;
            rebind(&settings.bindings, code % BOUND_ACTIONS, device, code);
            settings_change(&settings, code % CHOICES, code % 3 ? 1 : -1);
            if (code % BOUND_ACTIONS)
                continue;
            assert_true(settings_write(&settings, &error));
            assert_true(settings_read(&again, false, &error));
            assert_memory_equal(&again.bindings, &settings.bindings, sizeof(Bindings));
            assert_memory_equal(again.values, settings.values, sizeof again.values);
        }
    }
}

TEST(a_file_as_people_save_it_is_read)
{
    assert_true(
        read_text("\xEF\xBB\xBF# mine\r\nLook: Classic  \r\nspeed: 150\r\nFull Screen: ON\r\n"
                  "keys:\r\n  fire: left shift"));
    assert_int_equal(settings_preferences(&settings).look, LOOK_CLASSIC);
    assert_int_equal(settings_preferences(&settings).speed, 150);
    assert_true(settings.values[CHOICE_FULL_SCREEN]);
    assert_int_equal(keys_of(ACTION_FIRE)[0], SDL_SCANCODE_LSHIFT);
    assert_true(read_text(""));
    assert_true(read_text("# nothing yet\n"));
}

TEST(a_mistake_is_named_and_the_file_is_not_written_over)
{
    static const char *const CASES[][2] = {
        {"volume: 20%\nspeed: 900\n", "settings.yaml:2:8: speed is a percentage from 50 to 200"},
        {"volume: 20%\nlook: shiny\n", "look is one of: enhanced, classic"},
        {"volume: 20%\nlok: classic\n", "there is no setting 'lok'"},
        {"volume: 20%\nkeys: {fire: [Spice]}\n", "expected up to two names"},
        {"volume: 20%\nversion: 2\n", "reads version 1"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_false(read_text(CASES[i][0]));
        assert_error_says(&error, CASES[i][1]);
        assert_int_equal(settings.values[CHOICE_VOLUME], 20);
        assert_int_equal(settings.values[CHOICE_SPEED], 100);
        assert_false(change(&settings, CHOICE_VOLUME));
        assert_file_is(PATH, CASES[i][0]);
    }
}

TEST(only_what_changed_is_written_into_the_file_as_it_now_is)
{
    assert_true(read_text("speed: 150\n"));
    put_text("\xEF\xBB\xBF# mine\r\nSpeed: 70 %\r\nLOOK: Enhanced # or not\r\nkeys: {fire: q}");
    assert_true(change(&settings, CHOICE_LOOK));
    rebind(&settings.bindings, ACTION_FORWARD, KEYBOARD, SDL_SCANCODE_COMMA);
    assert_true(settings_write(&settings, &error));
    assert_file_is(PATH, "\xEF\xBB\xBF# mine\r\nSpeed: 70 %\r\nLOOK: crt # or not\r\n"
                         "keys: {fire: q, forward: [',', F]}");
}

TEST(two_windows_keep_each_other_s_changes)
{
    static Settings other;
    assert_true(settings_read(&settings, false, &error) && settings_read(&other, false, &error));
    assert_true(change(&settings, CHOICE_LOOK) && change(&other, CHOICE_VOLUME));
    assert_true(change(&other, CHOICE_LOOK) && change(&other, CHOICE_LOOK));
    assert_true(change(&settings, CHOICE_SPEED));
    assert_file_is(PATH, "version: 1\nlook: classic\nvolume: 90%\nspeed: 90%\n");
}

TEST(a_file_is_left_while_it_has_a_mistake_and_written_once_it_is_mended)
{
    assert_true(read_text("speed: 150\n"));
    put_text("speed: [150\n");
    assert_false(change(&settings, CHOICE_LOOK));
    assert_error_says(&error, "settings.yaml:2:1");
    assert_file_is(PATH, "speed: [150\n");
    put_text("speed: 150\n");
    assert_true(change(&settings, CHOICE_VOLUME));
    assert_file_is(PATH, "speed: 150\nvolume: 90%\n");
}

TEST(a_linked_file_is_changed_where_it_lies)
{
    put_text("");
    put_file("dotfile", "look: enhanced\n", 15);
    assert_int_equal(unlink(PATH) || symlink("../../dotfile", PATH), 0);
    assert_true(settings_read(&settings, false, &error) && change(&settings, CHOICE_LOOK));
    assert_file_is("dotfile", "look: crt\n");
}

TEST(a_file_in_utf_16_is_read_and_changed)
{
    put_text("");
    put_file(PATH, "\xFF\xFE#\0\xE9\0\n\0s\0p\0e\0e\0d\0:\0 \0\x37\0\x30\0", 26);
    assert_true(settings_read(&settings, false, &error) && change(&settings, CHOICE_SPEED));
    assert_file_is(PATH, "#\u00E9\nspeed: 60%");

    /* Half of a pair of surrogates. */
    put_file(PATH, "\xFF\xFE#\0\x00\xDC\n\0", 8);
    assert_false(change(&settings, CHOICE_SPEED));
    assert_error_says(&error, "save the file as UTF-8");
}

TEST(putting_the_controls_back_undoes_all_that_the_file_has)
{
    assert_true(read_text(""));
    put_text("keys:\n  map:\n    - F6 # near\n    - N\npad:\n");
    settings_restore_bindings(&settings);
    assert_true(settings_write(&settings, &error));
    assert_file_is(PATH, "keys:\n  map:\n    - M # near\npad:\n");
}

TEST(a_file_that_has_a_use_for_f6_or_f7_keeps_it_alone)
{
    assert_true(read_text("keys:\n  fire: [Space, F6]\n"));
    assert_int_equal(actions_of(&settings.bindings, KEYBOARD, SDL_SCANCODE_F6), JUST(ACTION_FIRE));
    assert_int_equal(keys_of(ACTION_QUICK_LOAD)[0], SDL_SCANCODE_F7);
    assert_true(read_text("keys:\n  restart: F7\n"));
    assert_int_equal(keys_of(ACTION_QUICK_SAVE)[0], SDL_SCANCODE_F6);
    assert_int_equal(keys_of(ACTION_QUICK_LOAD)[0], 0);
}

static size_t comments_in(const char *text)
{
    size_t count = 0;
    for (; (text = strstr(text, "# kept")); text++)
        count++;
    return count;
}

TEST(any_changes_to_a_file_of_any_shape_come_back_and_keep_its_comments)
{
    static const char *const SHAPES[] = {
        "# kept",
        "{ # kept\n look: classic, keys: {fire: [q, # kept\n  n], take: , map}, pad: {}, }",
        "\xEF\xBB\xBF  keys: # kept \u00E9\r\n     fire:\r\n     - q # kept\r\n     # kept\r\n"
        "     - n\r\n     take: # kept\r\n  pad: # kept\r\n  'Speed' : \"70\"",
        "---\njoystick:\n  left:\n    [ button 7, # kept\n    ]\nlook: >-\n  classic\n# "
        "kept\n...\n",
    };
    static Settings again;
    uint64_t chance = 1;
    for (size_t round = 0; round < 40; round++) {
        const char *shape = SHAPES[round % COUNT(SHAPES)];
        assert_true(read_text(shape));
        for (size_t i = 0; i < 12; i++) {
            const Device device = (Device)(next_random(&chance) % DEVICES);
            const Code code = (Code)(1 + next_random(&chance) % (device == PAD ? 20 : 57));
            if (can_be_bound(device, code))
                rebind(&settings.bindings, (Action)(next_random(&chance) % 9), device, code);
            if (next_random(&chance) % 8 == 0)
                settings_restore_bindings(&settings);
            if (!change(&settings, (ChoiceId)(next_random(&chance) % CHOICES)))
                fail_msg("%s", error.text);
            assert_true(settings_read(&again, false, &error));
            assert_memory_equal(&again, &settings, sizeof again);
        }
        const Bytes file = contents_of(PATH);
        assert_int_equal(comments_in((char *)file.data), comments_in(shape));
        free(file.data);
    }
}

TEST(a_key_taken_from_another_action_leaves_that_with_one)
{
    settings.bindings = USUAL_BINDINGS;
    rebind(&settings.bindings, ACTION_FIRE, KEYBOARD, SDL_SCANCODE_E);
    assert_int_equal(keys_of(ACTION_FIRE)[0], SDL_SCANCODE_E);
    assert_int_equal(keys_of(ACTION_TAKE)[0], SDL_SCANCODE_X);
    rebind(&settings.bindings, ACTION_FIRE, KEYBOARD, SDL_SCANCODE_M);
    assert_int_equal(keys_of(ACTION_MAP)[0], SDL_SCANCODE_E);
    assert_int_equal(keys_of(ACTION_FIRE)[1], SDL_SCANCODE_SPACE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_key_and_button_comes_back_from_the_file,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_file_as_people_save_it_is_read, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_mistake_is_named_and_the_file_is_not_written_over,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(only_what_changed_is_written_into_the_file_as_it_now_is,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(two_windows_keep_each_other_s_changes, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(
            a_file_is_left_while_it_has_a_mistake_and_written_once_it_is_mended, enter_sandbox,
            leave_sandbox),
        cmocka_unit_test_setup_teardown(a_linked_file_is_changed_where_it_lies, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_file_in_utf_16_is_read_and_changed, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(putting_the_controls_back_undoes_all_that_the_file_has,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_file_that_has_a_use_for_f6_or_f7_keeps_it_alone,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(
            any_changes_to_a_file_of_any_shape_come_back_and_keep_its_comments, enter_sandbox,
            leave_sandbox),
        cmocka_unit_test_setup_teardown(a_key_taken_from_another_action_leaves_that_with_one,
                                        enter_sandbox, leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
