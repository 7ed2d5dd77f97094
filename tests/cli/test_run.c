#include <inttypes.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "alien8/small_world.h"
#include "game/game.h"
#include "game/random_play.h"
#include "support/program.h"
#include "support/sound.h"
#include "support/test.h"
#include "view/pixels.h"

static World *world;

/* 500 steps of random play from seed 9, taken here without the program. */
#define PLAY "run small --random --seed 9 --steps 500"
static struct {
    Game game;
    Canvas canvas;
    uint64_t tstates;
} played;

static int play_here(void **fixture)
{
    static DrawList draws;
    Error error;
    *fixture = world = small_world();
    assert_true(game_start(&played.game, world, &(StartOptions){.seed = 9}, &error));
    RandomPlayer player = {.sequence = 9};
    for (size_t step = 0; step < 500; step++) {
        played.tstates +=
            game_step(&played.game, random_input(&player), &(Output){.draws = &draws});
        canvas_draw(&played.canvas, &draws);
    }
    return 0;
}

static int free_world(void **fixture)
{
    free(*fixture);
    return 0;
}

static int enter_with_world(void **fixture)
{
    const int failed = enter_sandbox(fixture);
    put_world("small", world);
    return failed;
}

static void assert_comes_to_what_was_played(const char *words)
{
    char expected[256];
    const uint64_t milliseconds = played.tstates / 3500;
    (void)snprintf(expected, sizeof expected,
                   "{\"steps\":500,\"game_seconds\":%g,\"outcome\":\"%s\","
                   "\"state_hash\":\"%016" PRIx64 "\",\"room\":",
                   (double)milliseconds / 1000, outcome_name(game_status(&played.game).outcome),
                   game_hash(&played.game));
    const Result *result = flipscreen(words);
    assert_string_equal(result->err, "");
    assert_memory_equal(result->out, expected, strlen(expected));
    assert_int_equal(result->code, 0);
}

TEST(info_gives_exactly_the_contracts_keys)
{
    char expected[256];
    (void)snprintf(expected, sizeof expected,
                   "{\"title\":\"%s\",\"rules\":\"alien8\",\"rooms\":%u,\"id\":\"%016" PRIx64
                   "\"}\n",
                   world_about(world)->title, world_room_count(world), world->id);
    assert_string_equal(flipscreen("info small --json")->out, expected);
    assert_contains(flipscreen("info small")->out, "\nrules: alien8\n");
}

TEST(a_game_in_the_library_opens_by_its_name_in_any_case)
{
    Error error;
    assert_true(make_folder("data/flipscreen/games", &error));
    put_world("data/flipscreen/games/my-world.bin", world);
    assert_contains(flipscreen("info MyWorld")->out, "games/my-world.bin\n");
    assert_refuses("info other", "the library, which has my-world");
}

TEST(no_view_or_output_changes_the_game)
{
    assert_comes_to_what_was_played(PLAY " --json");
    assert_comes_to_what_was_played(PLAY " --json --view classic");
    assert_comes_to_what_was_played(PLAY " --json --view enhanced --gif e.gif --wav e.wav");
    assert_comes_to_what_was_played(PLAY " --json --wav a.wav --gif a.gif --record a.replay");
}

TEST(a_replay_comes_to_the_same_game_and_the_same_recording)
{
    flipscreen(PLAY " --record first");
    assert_comes_to_what_was_played("run small --replay first --record second --json");
    assert_comes_to_what_was_played("run small --replay second --steps 9999 --json");
    assert_int_equal(await_command(start_command("cmp first second", "stdout", "stderr")), 0);
    assert_contains(flipscreen("run small --replay first --steps 7")->out, "steps: 7\n");
}

/* Records the game, and changes the character that follows `place`. */
static void record_with_a_change(const char *place)
{
    flipscreen(PLAY " --record changed");
    const Bytes file = contents_of("changed");
    char *digit = strstr((char *)file.data, place) + strlen(place);
    *digit = *digit == '0' ? '1' : '0';
    put_file("changed", file.data, file.size);
    free(file.data);
}

TEST(a_replay_that_differs_exits_with_one_and_writes_nothing)
{
    record_with_a_change("seed ");
    const Result *result = flipscreen("run small --replay changed --png a.png");
    assert_int_equal(result->code, 1);
    assert_contains(result->err, "changed: the game differs from the recorded one");
    assert_int_not_equal(access("a.png", F_OK), 0);
}

TEST(a_recording_of_another_world_or_with_a_mistake_is_refused)
{
    record_with_a_change("\nworld ");
    assert_refuses("run derelict --replay changed", "changed: recorded in another world");
    record_with_a_change("\nrule");
    assert_refuses("run small --replay changed", "changed: line 2: ");
}

TEST(the_png_is_the_last_screen)
{
    static uint32_t expected[SCREEN_PIXELS];
    static uint8_t rgb[SCREEN_PIXELS][3];
    flipscreen(PLAY " --png a.png");
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "a.png"));
    assert_int_equal(image.width, 256);
    assert_int_equal(image.height, 192);
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    paint_classic((Surface[]){screen_surface(expected, SCREEN_WIDTH, 1)}, &played.canvas,
                  played.tstates);
    size_t lit = 0;
    for (size_t i = 0; i < SCREEN_PIXELS; i++) {
        assert_int_equal(rgb[i][0] << 16 | rgb[i][1] << 8 | rgb[i][2], expected[i]);
        lit += expected[i] != 0;
    }
    assert_true(lit > 100);
}

TEST(the_wav_is_soft_and_in_stereo_for_the_enhanced_view_or_when_asked)
{
    static const struct {
        const char *options;
        uint8_t channels;
    } CASES[] = {{"--view crt", 1},
                 {"--sound soft", 2},
                 {"--view enhanced", 2},
                 {"--view enhanced --sound Beeper", 1}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char command[100];
        (void)snprintf(command, sizeof command, "run small --steps 9 --wav a.wav %s",
                       CASES[i].options);
        assert_int_equal(flipscreen(command)->code, 0);
        const Bytes file = contents_of("a.wav");
        assert_int_equal(file.data[22], CASES[i].channels);
        assert_memory_equal(file.data + 28, &(uint32_t){88200U * CASES[i].channels}, 4);
        assert_memory_equal(file.data + 40, &(uint32_t){(uint32_t)file.size - 44}, 4);
        free(file.data);
    }
    assert_refuses("run small --sound loud", "use --sound soft or --sound beeper");
}

TEST(the_wav_lasts_as_long_as_the_game)
{
    flipscreen(PLAY " --wav a.wav");
    const Bytes file = contents_of("a.wav");
    const uint32_t samples = played.tstates * 44100 / 3500000;
    assert_int_equal(file.size, 44 + 2 * samples);
    assert_memory_equal(file.data, "RIFF", 4);
    assert_memory_equal(file.data + 4, &(uint32_t){36 + 2 * samples}, 4);
    assert_memory_equal(file.data + 8,
                        "WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0data", 32);
    assert_memory_equal(file.data + 40, &(uint32_t){2 * samples}, 4);
    assert_in_range(peak((const int16_t *)(file.data + 44), samples), 5000, 20000);
    free(file.data);
}

/* The sum of the frames' delays, by the blocks of GIF89a. */
static uint64_t gif_hundredths(const uint8_t *gif, size_t *frames)
{
    uint64_t hundredths = 0;
    for (const uint8_t *at = gif + 13 + 3 * (2 << (gif[10] & 7)); *at != ';'; at++) {
        if (at[0] == '!' && at[1] == 0xF9)
            hundredths += at[4] | at[5] << 8;
        *frames += *at == ',';
        for (at += *at == ',' ? 11 : 2; *at;)
            at += *at + 1;
    }
    return hundredths;
}

TEST(the_gif_lasts_as_long_as_the_game)
{
    flipscreen(PLAY " --gif a.gif");
    const Bytes file = contents_of("a.gif");
    assert_memory_equal(file.data, "GIF89a\0\1\xC0\0", 10);
    size_t frames = 0;
    assert_int_equal(gif_hundredths(file.data, &frames), played.tstates / 70000 * 2);
    assert_true(frames > 50);
    free(file.data);
}

TEST(no_steps_still_give_whole_files)
{
    assert_int_equal(flipscreen("run small --steps 0 --gif g --wav w --png p --record r")->code, 0);
    assert_contains(flipscreen("run small --replay r")->out, "steps: 0\n");
}

TEST(an_output_never_overwrites_an_input_or_another_output)
{
    flipscreen(PLAY " --record kept");
    assert_int_equal(symlink("small", "link"), 0);
    assert_refuses("run small --png ./small", "./small: would overwrite small");
    assert_refuses("run small --gif link", "link: would overwrite small");
    assert_refuses("run small --replay kept --record kept", "would overwrite kept");
    assert_refuses("run small --png new --wav ./new", "would overwrite new");
    assert_refuses("small --record small", "would overwrite small");
    assert_comes_to_what_was_played("run small --replay kept --json");
}

TEST(what_cannot_be_done_is_refused_before_the_work)
{
    assert_refuses("run small --steps 99999999999 --png no/a.png", "no/a.png: cannot write it");
    assert_refuses("run small --steps 99999999999 --png .", "is a folder");
    assert_refuses("run small --steps 20000001 --record a", "at most 20 million steps");
    assert_refuses("run small --view sepia", "no view \"sepia\"");
    assert_refuses("run small --room nowhere", "nowhere");
    assert_refuses("verify small", "no original code");
}

TEST(playing_without_a_display_says_so)
{
    assert_refuses("small", "there is no display");
}

TEST(what_is_read_only_is_refused_before_the_work)
{
    if (geteuid() == 0)
        skip();
    Error error;
    assert_true(make_folder("locked", &error));
    put_file("locked/a.png", "keep", 4);
    put_file("b.png", "keep", 4);
    assert_int_equal(chmod("locked", 0555) | chmod("b.png", 0444), 0);
    assert_refuses("run small --steps 99999999999 --png locked/a.png", "Permission denied");
    assert_refuses("run small --steps 99999999999 --png b.png", "Permission denied");
    assert_int_equal(chmod("locked", 0755), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(info_gives_exactly_the_contracts_keys, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_game_in_the_library_opens_by_its_name_in_any_case,
                                        enter_with_world, leave_sandbox),
        cmocka_unit_test_setup_teardown(no_view_or_output_changes_the_game, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_replay_comes_to_the_same_game_and_the_same_recording,
                                        enter_with_world, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_replay_that_differs_exits_with_one_and_writes_nothing,
                                        enter_with_world, leave_sandbox),
        cmocka_unit_test_setup_teardown(a_recording_of_another_world_or_with_a_mistake_is_refused,
                                        enter_with_world, leave_sandbox),
        cmocka_unit_test_setup_teardown(the_png_is_the_last_screen, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(the_wav_lasts_as_long_as_the_game, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(
            the_wav_is_soft_and_in_stereo_for_the_enhanced_view_or_when_asked, enter_with_world,
            leave_sandbox),
        cmocka_unit_test_setup_teardown(the_gif_lasts_as_long_as_the_game, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(no_steps_still_give_whole_files, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(an_output_never_overwrites_an_input_or_another_output,
                                        enter_with_world, leave_sandbox),
        cmocka_unit_test_setup_teardown(what_cannot_be_done_is_refused_before_the_work,
                                        enter_with_world, leave_sandbox),
        cmocka_unit_test_setup_teardown(playing_without_a_display_says_so, enter_with_world,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(what_is_read_only_is_refused_before_the_work,
                                        enter_with_world, leave_sandbox),
    };
    return cmocka_run_group_tests(tests, play_here, free_world);
}
