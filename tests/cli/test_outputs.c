/* Where the commands' files and results go. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/originals.h"
#include "support/program.h"
#include "support/test.h"

#define PLAY "run belfry --random --steps 300"

/* The way out is a walk to the right. */
#define CASTLE                                                                                     \
    "flipscreen: 1\nrules: aticatac\nbase: plain\ncrowd: 0\n"                                      \
    "kinds: {bar: {picture: table, solid: yes}}\n"                                                 \
    "rooms:\n  z: {exit: yes}\n  a: {doors: {east: b}}\n  b:\n    doors: {east: z}\n"
#define BARRIER "    furniture: [{kind: bar, at: [56, 111], box: [0, 80, 16, 180]}]\n"

/* In the script, $F is the program, and $WIN a recording that wins Derelict. */
static void assert_shell(const char *script)
{
    put_file("script", script, strlen(script));
    if (await_command(start_command("bash -e -o pipefail script", "said", "told")) != 0)
        fail_msg("%s\n%s%s", script, contents_of("said").data, contents_of("told").data);
}

static void put_castle(const char *yaml)
{
    Error error;
    assert_true(write_file_and_folders("castle/world.yaml", yaml, strlen(yaml), &error));
}

static int enter_with_castle(void **fixture)
{
    const int failed = enter_sandbox(fixture);
    put_castle(CASTLE "start: a\n");
    return failed;
}

TEST(stdout_gets_the_same_bytes_as_a_file_and_nothing_else)
{
    static const char *const COMMANDS[] = {
        PLAY " --png",
        PLAY " --gif",
        PLAY " --json --wav",
        PLAY " --record",
        PLAY " --view enhanced --wav",
        "solve castle -o",
        "map castle -o",
        "sculpt models.yaml -o",
        "web castle -o",
    };
    assert_shell("printf 'sculpt: 1\\nmodels: {dot: [ball: 8]}\\nsprites: {dot: }' >models.yaml");
    for (size_t i = 0; i < COUNT(COMMANDS); i++) {
        if (strstr(COMMANDS[i], "web") && strstr(flipscreen("web castle -o page")->err, "install"))
            continue;
        assert_int_equal(setenv("WORDS", COMMANDS[i], true), 0);
        assert_shell("\"$F\" $WORDS file; test -s file\n"
                     "\"$F\" $WORDS /dev/stdout | cmp - file\n"
                     "\"$F\" $WORDS /dev/stdout >new; cmp new file\n"
                     "\"$F\" $WORDS /dev/fd/1 >>new; cat file file | cmp - new\n"
                     "{ echo a; \"$F\" $WORDS /dev/stdout; echo z; } >new\n"
                     "{ echo a; cat file; echo z; } | cmp - new");
    }
}

TEST(the_results_move_to_stderr_only_when_an_output_takes_stdout)
{
    assert_contains(flipscreen(PLAY " --json --record /dev/stdout")->err, "{\"steps\":300,");
    assert_shell("\"$F\" " PLAY " --png /dev/null --gif /dev/null 2>err >/dev/null; test ! -s err");
}

TEST(stdout_is_refused_where_it_would_spoil_another_file)
{
    assert_refuses(PLAY " --gif /dev/stdout --wav /dev/fd/1", "would overwrite /dev/stdout");
    assert_shell("\"$F\" " PLAY " --record game; cp game before\n"
                 "\"$F\" run belfry --replay game --record /dev/stdout >>game && exit 1\n"
                 "cmp game before\n"
                 "\"$F\" " PLAY " --gif /dev/stdout --wav /dev/stdout | cat && exit 1; true");
}

static long peak_kilobytes(const char *words)
{
    struct rusage usage;
    int status = 0;
    assert_true(wait4(start_flipscreen(words), &status, 0, &usage) > 0);
    assert_int_equal(status, 0);
    return usage.ru_maxrss;
}

TEST(more_sound_takes_no_more_memory)
{
    const long brief = peak_kilobytes("run belfry --random --steps 100 --wav /dev/null");
    /* Ten minutes are 52 MB. */
    assert_true(peak_kilobytes("run belfry --random --steps 30000 --wav /dev/null") < brief + 4000);
}

TEST(more_sound_than_the_format_holds_is_refused_before_any_is_written)
{
    assert_refuses("run derelict --steps 99999999999 --wav /dev/stdout", "at most 4 GiB");
}

TEST(a_run_that_is_killed_or_runs_out_of_room_leaves_the_old_files)
{
    assert_shell(
        "mkdir out; echo old | tee out/a.wav >out/a.gif\n"
        "\"$F\" run belfry --random --steps 99999 --wav out/a.wav --gif /dev/stdout |"
        "    head -c 9000 >/dev/null && exit 1\n"
        "trap '' XFSZ; ulimit -f 16\n"
        "for kind in wav gif; do\n"
        "    \"$F\" run belfry --random --steps 999999 --$kind out/a.$kind 2>err && exit 1\n"
        "    grep \"a.$kind: cannot write it: File too large\" err\n"
        "done\n"
        "test \"$(cat out/* | xargs) $(ls -A out | wc -l)\" = 'old old 2'");
}

/* Writes "longer": a recording, and then so many steps with nothing held. */
#define IDLE_AFTER(recording, steps) "sed 's/^end/" #steps " -\\nend/' " recording " >longer"

TEST(run_reports_a_win_that_later_steps_go_past)
{
    assert_shell("\"$F\" solve castle -o win; " IDLE_AFTER("win", 90000));
    assert_contains(flipscreen("run castle --replay longer --json")->out, "\"outcome\":\"won\"");
    assert_contains(flipscreen("run castle --replay longer")->out, "won\nwon at step: ");
    assert_contains(flipscreen("run castle --replay longer --steps 9")->out, "outcome: playing");
    assert_shell(IDLE_AFTER("\"$WIN\"", 9000));
    assert_contains(flipscreen("run derelict --replay longer")->out, "won\nwon at step: ");
}

TEST(verify_reports_a_win_that_later_steps_go_past)
{
    if (!getenv("COPY"))
        skip();
    assert_shell(IDLE_AFTER("\"$COPY_WIN\"",
                            2000) "\n\"$F\" verify \"$COPY\" --replay longer >results\n"
                                  "grep 'outcome: won' results; grep 'won at step' results");
}

TEST(a_failed_solve_keeps_the_win_and_says_where_its_attempt_went)
{
    assert_shell("\"$F\" solve castle -o win.replay; cp win.replay before");
    put_castle(CASTLE BARRIER "start: a\n");
    const Result *result = flipscreen("solve castle -o win.replay");
    assert_int_equal(result->code, 1);
    assert_contains(result->err, "the best attempt is in win-2.replay");
    assert_shell("cmp win.replay before; \"$F\" run castle --replay win-2.replay");
}

TEST(an_attempt_replaces_only_a_file_of_which_nothing_is_lost)
{
    put_castle(CASTLE BARRIER "start: a\n");
    put_file("try", "", 0);
    for (int round = 0; round < 2; round++)
        assert_contains(flipscreen("solve castle -o try")->err, "the best attempt is in try\n");
    flipscreen("run castle --random --record played");
    assert_contains(flipscreen("solve castle -o played")->err, "is in played-2\n");
    put_file("notes", "mine", 4);
    assert_contains(flipscreen("solve castle -o notes")->err, "is in notes-2\n");
}

TEST(an_interrupted_solve_keeps_the_win)
{
    /* The signal is sent once the program has a handler for it. */
    /* The search takes a tenth of a second, so on a busy machine it may win before the signal. */
    assert_shell("for try in $(seq 50); do\n"
                 "  cp \"$WIN\" win; \"$F\" solve derelict -o win 2>err &\n"
                 "  while kill -0 $! && ! grep -q 'SigCgt.*4..2$' /proc/$!/status; do\n"
                 "    sleep 0.01\n"
                 "  done\n"
                 "  kill $! || true; wait $! || break\n"
                 "done\n"
                 "grep interrupted err; grep win-2 err; cmp win \"$WIN\"");
}

TEST(a_solved_room_replaces_another_but_no_whole_game_and_a_win_replaces_anything)
{
    assert_shell("\"$F\" solve castle -o win; cp win before\n"
                 "\"$F\" solve castle --room a -o win 2>err; cmp win before; grep win-2 err\n"
                 "\"$F\" solve castle --room a --seed 5 -o win-2; grep 'seed 5' win-2\n"
                 "\"$F\" solve castle -o win-2; cmp win-2 before\n"
                 "\"$F\" solve castle --seed 6 -o win; grep 'seed 6' win");
}

static void export_path(const char *variable, const char *path)
{
    char whole[PATH_SIZE];
    assert_non_null(realpath(path, whole));
    assert_int_equal(setenv(variable, whole, true), 0);
}

#define WITH_CASTLE(test) cmocka_unit_test_setup_teardown(test, enter_with_castle, leave_sandbox)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_CASTLE(stdout_gets_the_same_bytes_as_a_file_and_nothing_else),
        WITH_CASTLE(the_results_move_to_stderr_only_when_an_output_takes_stdout),
        WITH_CASTLE(stdout_is_refused_where_it_would_spoil_another_file),
        WITH_CASTLE(more_sound_takes_no_more_memory),
        WITH_CASTLE(more_sound_than_the_format_holds_is_refused_before_any_is_written),
        WITH_CASTLE(a_run_that_is_killed_or_runs_out_of_room_leaves_the_old_files),
        WITH_CASTLE(run_reports_a_win_that_later_steps_go_past),
        WITH_CASTLE(verify_reports_a_win_that_later_steps_go_past),
        WITH_CASTLE(a_failed_solve_keeps_the_win_and_says_where_its_attempt_went),
        WITH_CASTLE(an_attempt_replaces_only_a_file_of_which_nothing_is_lost),
        WITH_CASTLE(an_interrupted_solve_keeps_the_win),
        WITH_CASTLE(a_solved_room_replaces_another_but_no_whole_game_and_a_win_replaces_anything),
    };
    char path[PATH_SIZE];
    Copy *copy = find_original_file("aticatac", path);
    if (copy)
        export_path("COPY", path);
    copy_free(copy);
    export_path("COPY_WIN", in_source_tree("src/games/aticatac/win.replay"));
    export_path("WIN", in_source_tree("worlds/derelict/win.replay"));
    export_path("F", FLIPSCREEN_PROGRAM);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
