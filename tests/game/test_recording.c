#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/random_play.h"
#include "game/recording_text.h"
#include "game/replay.h"
#include "support/test.h"
#include "support/toy.h"

#define HEADER "flipscreen recording 1\nrules toy 3\nworld 00000000000000ab A toy\n"

static const char EXAMPLE[] = HEADER "seed 18446744073709551615\n"
                                     "hero bee\n"
                                     "carry red key, lamp\n"
                                     "assist endless-lives\n"
                                     "assist no-hunger\n"
                                     "\n"
                                     "2 -\n"
                                     "12 uf\n"
                                     "check 0123456789abcdef\n"
                                     "1 lrudftg\n"
                                     "end\n";

static Recording recording;
static World *world;
static Error error;

static int make_world(void **fixture)
{
    *fixture = world = toy_world(
        (ToyWorld){.about.title = "A toy", .step_time = TOY_HUM, .length = 999, .heroes = 3});
    return 0;
}

static int free_all(void **fixture)
{
    recording_free(&recording);
    free(*fixture);
    return 0;
}

static bool reads(const char *text)
{
    recording_free(&recording);
    return recording_read(&recording, text, strlen(text), &error);
}

static const char *written(void)
{
    static char text[1 << 16];
    const size_t size = recording_write(&recording, text, sizeof text - 1);
    assert_in_range(size, 1, sizeof text - 1);
    text[size] = '\0';
    return text;
}

static Game record_random_play(size_t steps)
{
    const StartOptions options = {.seed = 5, .hero = "cat", .assists = ASSIST_NO_CLOCK};
    RandomPlayer player = {.sequence = steps};
    Game game;
    assert_true(game_start(&game, world, &options, &error));
    recording_begin(&recording, world, &options);
    while (recording.steps < steps) {
        const Input input = random_input(&player);
        game_step(&game, input, NULL);
        assert_true(recording_step(&recording, input, &game, &error));
    }
    return game;
}

static bool replays(Game *game)
{
    Replay replay;
    bool matching = replay_start(&replay, &recording, world, game, &error);
    while (matching && !replay_is_over(&replay)) {
        game_step(game, replay_input(&replay, game), NULL);
        matching = replay_stepped(&replay, game, &error);
    }
    return matching;
}

TEST(the_text_gives_the_start_the_inputs_and_the_checksums)
{
    assert_true(reads(EXAMPLE));
    assert_string_equal(recording.title, "A toy");
    assert_int_equal(recording.world_id, 0xAB);
    assert_int_equal(recording.rules_version, 3);
    assert_int_equal(recording.options.seed, UINT64_MAX);
    assert_string_equal(recording.options.carry, "red key, lamp");
    assert_int_equal(recording.options.assists, ASSIST_ENDLESS_LIVES | ASSIST_NO_HUNGER);
    assert_int_equal(recording.steps, 15);
    assert_int_equal(recording.inputs[1], 0);
    assert_int_equal(recording.inputs[2], INPUT_UP | INPUT_FIRE);
    assert_int_equal(recording.inputs[14], INPUT_ALL);
    assert_int_equal(recording.checksums[0].steps, 14);
    assert_int_equal(recording.checksums[0].hash, 0x0123456789ABCDEFU);
    assert_string_equal(written(), EXAMPLE);
}

TEST(a_file_as_people_save_it_reads_the_same)
{
    assert_true(reads("\xEF\xBB\xBF"
                      "Flipscreen Recording 1 \r\n"
                      "RULES toy 3\r\n"
                      "# a comment\r\n"
                      "world\tAB A toy \t\r\n"
                      "Assist No-Hunger\r\n"
                      "  Carry red key, lamp\r\n"
                      "Seed 18446744073709551615\r\n"
                      "hero bee\r"
                      "assist endless-lives\r\n"
                      "2 -\r\n \r\n"
                      "5 F U\r\n"
                      "07 uf\r\n"
                      "CHECK 0123456789ABCDEF\r\n"
                      "1 GTFDURL\r\n"
                      "End"));
    assert_string_equal(written(), EXAMPLE);
}

TEST(a_mistake_is_refused_with_its_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"", "line 1: not a recording"},
        {"ZXTape!", "line 1: not a recording"},
        {"flipscreen recording 3\n", "line 1: the recording has format 3"},
        {"flipscreen recording 1\nrules toy\n", "line 2: expected the rules"},
        {"flipscreen recording 1\nrules t\xC2\x88y 3\n", "line 2: expected the rules"},
        {"flipscreen recording 1\nrules toy 3\nworld toy\n", "line 3: expected \"world\""},
        {HEADER "\r\n3 ux\n", "line 5: 'x' is not a control"},
        {HEADER "3\n", "line 4: expected a number of steps"},
        {HEADER "1,000 u\n", "line 4: expected a number of steps"},
        {HEADER "seed 18446744073709551616\n", "line 4: the seed"},
        {HEADER "room \033[2J\n", "line 4: there is a control character"},
        {HEADER "speed 3\n", "line 4: expected steps"},
        {HEADER "assist wings\n", "line 4: an assist is"},
        {HEADER "hero 12345678901234567890123456789012\n", "line 4: \"hero\" takes at most 31"},
        {HEADER "1 u\nseed 3\n", "line 5: start options must come before"},
        {HEADER "check soon\n", "line 4: expected \"check\""},
        {HEADER "end\n1 u\n", "line 5: nothing may follow"},
        {HEADER "20000000 u\n1 d\n", "line 5: a recording holds at most 20 million"},
        {HEADER "1 u\n18446744073709551615 d\n", "line 5: a recording holds at most 20 million"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_false(reads(CASES[i][0]));
        assert_error_says(&error, CASES[i][1]);
        assert_int_equal(recording.steps, 0);
    }
}

TEST(a_recording_cut_short_anywhere_is_refused)
{
    for (size_t size = 0; size < strlen(EXAMPLE) - 1; size++)
        assert_false(recording_read(&recording, EXAMPLE, size, &error));
}

TEST(a_line_break_in_a_title_stays_in_the_title)
{
    assert_true(reads(EXAMPLE));
    (void)snprintf(recording.title, sizeof recording.title, "One\n9 f");
    assert_true(reads(written()));
    assert_string_equal(recording.title, "One 9 f");
    assert_int_equal(recording.steps, 15);
}

TEST(play_written_and_read_again_comes_to_the_same_state)
{
    for (size_t steps = 0; steps <= 8000; steps += 1000) {
        Game played = record_random_play(steps);
        assert_true(reads(written()));
        assert_int_equal(recording.checksum_count, steps / 2000);
        Game replayed;
        assert_true(replays(&replayed));
        assert_int_equal(toy_state(&replayed)->trail, toy_state(&played)->trail);
        assert_int_equal(toy_state(&replayed)->hero, 2);
    }
}

TEST(a_changed_input_is_caught_at_the_next_checksum)
{
    Game game = record_random_play(7000);
    recording.inputs[2500] ^= INPUT_FIRE;
    assert_false(replays(&game));
    assert_error_says(&error, "between steps 2000 and 4000");
}

TEST(another_world_or_version_of_the_rules_is_named)
{
    Game game;
    assert_true(reads(EXAMPLE));
    assert_false(replays(&game));
    assert_error_says(&error, "another world, \"A toy\" (toy, id 00000000000000ab)");
    recording.world_id = world->id;
    recording.rules_version = 2;
    assert_false(replays(&game));
    assert_error_says(&error, "version 2 of the rules, and this release has version 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_text_gives_the_start_the_inputs_and_the_checksums,
                                        make_world, free_all),
        cmocka_unit_test_setup_teardown(a_file_as_people_save_it_reads_the_same, make_world,
                                        free_all),
        cmocka_unit_test_setup_teardown(a_mistake_is_refused_with_its_line_and_cause, make_world,
                                        free_all),
        cmocka_unit_test_setup_teardown(a_recording_cut_short_anywhere_is_refused, make_world,
                                        free_all),
        cmocka_unit_test_setup_teardown(a_line_break_in_a_title_stays_in_the_title, make_world,
                                        free_all),
        cmocka_unit_test_setup_teardown(play_written_and_read_again_comes_to_the_same_state,
                                        make_world, free_all),
        cmocka_unit_test_setup_teardown(a_changed_input_is_caught_at_the_next_checksum, make_world,
                                        free_all),
        cmocka_unit_test_setup_teardown(another_world_or_version_of_the_rules_is_named, make_world,
                                        free_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
