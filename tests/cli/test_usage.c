#include <string.h>

#include "support/program.h"
#include "support/test.h"

TEST(help_lists_the_commands_and_each_has_its_own)
{
    const Result *result = flipscreen("--help");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "Usage: flipscreen [GAME]");
    assert_contains(result->out, "verify COPY");
    assert_contains(flipscreen("run --help")->out, "--gif FILE");
    result = flipscreen("info -h");
    assert_contains(result->out, "Usage: flipscreen info GAME");
    assert_null(strstr(result->out, "--gif"));
}

TEST(the_version_is_printed)
{
    const Result *result = flipscreen("--version");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "flipscreen 0.");
}

TEST(bad_usage_names_the_cause_and_the_help)
{
    assert_refuses("run", "run needs GAME; see `flipscreen run --help`");
    assert_refuses("rnu game", "there is no command \"rnu\"");
    put_file("one.tap", "", 0);
    assert_refuses("one.tap two.tap", "give one game at a time");
    assert_refuses("--json info a", "the command comes first, as in `flipscreen info GAME`");
    assert_refuses("--seed 3 run a", "the command comes first");
    assert_refuses("info a b", "did not expect \"b\"");
    assert_refuses("info a --gif b", "there is no option --gif");
    assert_refuses("info a -x", "there is no option -x");
    assert_refuses("info a --json=yes", "--json takes no value");
    assert_refuses("run a --png", "--png needs a value");
    assert_refuses("run a --png=", "--png needs a value");
    assert_refuses("run a --steps -1", "--steps takes a whole number");
    assert_refuses("run a --steps 1e6", "not \"1e6\"");
    assert_refuses("run a --seed 18446744073709551616", "--seed takes a whole number");
    assert_refuses("run a --room 12345678901234567890123456789012", "at most 31 letters");
    assert_refuses("run a --replay b --seed 1", "a recording has its own start");
    assert_refuses("run a --replay b --random", "a recording has its own start");
}

TEST(a_game_that_cannot_be_read_is_named)
{
    put_file("letter.txt", "Dear Sir", 8);
    assert_refuses("info letter.txt", "letter.txt: ");
    put_file("rooms.yaml", "rooms:", 6);
    assert_refuses("check rooms.yaml", "rooms.yaml: a world is a folder with a world.yaml");
    assert_refuses("info ./missing.tap", "./missing.tap: cannot read it");
    assert_refuses("info missing", "missing: no such file, and no such game in the library");
}

TEST(options_for_a_game_need_one)
{
    assert_refuses("--watch", "these options need a GAME");
    assert_refuses("a --watch --replay b", "--watch takes no --replay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(help_lists_the_commands_and_each_has_its_own, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(the_version_is_printed, enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(bad_usage_names_the_cause_and_the_help, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_game_that_cannot_be_read_is_named, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(options_for_a_game_need_one, enter_sandbox, leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
