/* Recordings and saves in a world that has been edited since they were made. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/edited_world.h"
#include "library/source.h"
#include "play/saving.h"
#include "play/sessions.h"
#include "support/program.h"
#include "support/test.h"

#define RECORD " --random --seed 5 --steps 4500 --record game.replay --json"

static void run_sed(const char *script, const char *file)
{
    char words[256];
    (void)snprintf(words, sizeof words, "sed -i -E %s %s", script, file);
    assert_int_equal(await_command(start_command(words, "stdout", "stderr")), 0);
}

static void start_world(const char *rules)
{
    char words[64];
    (void)snprintf(words, sizeof words, "new %s mine", rules);
    assert_int_equal(flipscreen(words)->code, 0);
}

/* Each of another length than it had, which an isometric game's first step takes time to print. */
static void change_the_credits(void)
{
    static const char PALETTE[] = "palette: {green: 40c080}\n";
    run_sed("s/^(author|title|goal):.*/\\1:\\x20Zed/", "mine/world.yaml");
    put_file("mine/colours.yaml", PALETTE, strlen(PALETTE));
}

TEST(a_recording_ends_in_the_same_state_after_new_credits_and_colours)
{
    for (const char *const *rules = GAME_NAMES; *rules; rules++) {
        start_world(*rules);
        const Result before = *flipscreen("run mine" RECORD);
        change_the_credits();
        const Result *after = flipscreen("run mine --replay game.replay --record again --json");
        assert_string_equal(after->out, before.out);
        assert_contains(after->err, "game.replay: the world has been edited since");
        assert_string_equal(flipscreen("run mine --replay again --json")->out, before.out);
        assert_int_equal(rename("mine", *rules), 0);
    }
}

TEST(a_win_is_still_one_when_its_last_words_are_longer)
{
    start_world("aticatac");
    assert_int_equal(flipscreen("solve mine -o win.replay")->code, 0);
    const Result before = *flipscreen("info mine --json");
    run_sed("s/^(\\x20+won:).*\\[.*/\\1\\x20[A,B]/", "mine/screens.yaml");
    assert_string_not_equal(flipscreen("info mine --json")->out, before.out);
    assert_contains(flipscreen("run mine --replay win.replay")->out, "outcome: won");
}

TEST(an_edit_that_changes_the_game_is_named_as_the_cause)
{
    start_world("alien8");
    flipscreen("run mine" RECORD);
    run_sed("s/^lives:.*/lives:\\x2042/", "mine/world.yaml");
    assert_refuses("run mine --replay game.replay", "or before an edit");
    assert_refuses("run mine --replay game.replay", "differs between steps 0 and 2000");
}

TEST(a_recording_without_a_last_check_is_not_taken_on_trust)
{
    start_world("aticatac");
    flipscreen("run mine" RECORD);
    run_sed("/^check/d", "game.replay");
    change_the_credits();
    assert_refuses("run mine --replay game.replay", "no \"check\" line shows");
}

TEST(a_save_keeps_its_state_and_its_past_after_new_credits)
{
    static Save save;
    Source source;
    Error error;
    start_world("alien8");
    assert_true(source_open(&source, "mine", &error));
    Session *played = endless_session(source.world);
    assert_true(session_start(played, &error));
    for (int second = 0; second < 30; second++)
        assert_true(session_run(played, TSTATES_PER_SECOND, &error));
    assert_true(session_save(played, &save));
    const uint64_t hash = game_hash(&played->timeline.game);
    const size_t steps = played->timeline.steps;
    session_free(played);
    source_close(&source);

    change_the_credits();
    assert_true(source_open(&source, "mine", &error));
    World *world = carry_save_over(&save, source.world, &error);
    assert_string_equal(world_about(world)->author, "Zed");
    Session *loaded = endless_session(world);
    assert_true(session_load(loaded, &save, &error));
    assert_int_equal(loaded->timeline.steps, steps);
    assert_int_equal(game_hash(&loaded->timeline.game), hash);
    session_free(loaded);
    free(world);
    save_free(&save);
    source_close(&source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_recording_ends_in_the_same_state_after_new_credits_and_colours),
        IN_SANDBOX(a_win_is_still_one_when_its_last_words_are_longer),
        IN_SANDBOX(an_edit_that_changes_the_game_is_named_as_the_cause),
        IN_SANDBOX(a_recording_without_a_last_check_is_not_taken_on_trust),
        IN_SANDBOX(a_save_keeps_its_state_and_its_past_after_new_credits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
