#include <stdlib.h>
#include <string.h>

#include "play/saving.h"
#include "play/sessions.h"
#include "support/test.h"

static World *world;
static Session *played, *loaded;
static uint8_t *bytes;
static size_t size;
static Save save;
static Error error;

static int close_all(void **fixture)
{
    (void)fixture;
    session_free(played);
    session_free(loaded);
    recording_free(&save.recording);
    free(bytes);
    free(world);
    return 0;
}

static void save_and_read(const Session *session)
{
    free(bytes);
    recording_free(&save.recording);
    bytes = session_save(session, 1234, &size);
    assert_true(save_read(&save, bytes, size, &error));
}

static void play_and_save(size_t number)
{
    close_all(NULL);
    bytes = NULL;
    world = small_world_numbered(number);
    played = endless_session(world);
    loaded = endless_session(world);
    play_at_random(played, 9, 3000);
    save_and_read(played);
}

static uint64_t hash_of(const Session *session)
{
    return game_hash(&session->timeline.game);
}

TEST(a_loaded_game_has_its_state_its_screen_and_all_its_past)
{
    for (size_t number = 0; number < SMALL_WORLDS; number++) {
        play_and_save(number);
        assert_int_equal(save.saved_at, 1234);
        assert_true(session_load(loaded, &save, &error));
        assert_int_equal(hash_of(loaded), hash_of(played));
        assert_int_equal(loaded->timeline.game.assists, ASSIST_ALL);
        assert_follows_recording(loaded);
        session_go_back(loaded, 0);
        assert_int_equal(loaded->timeline.steps, 1);
        assert_follows_recording(loaded);
    }
}

TEST(a_save_in_the_middle_of_a_rewind_ends_there)
{
    play_and_save(1);
    session_go_back(played, played->timeline.time / 2);
    save_and_read(played);
    assert_true(session_load(loaded, &save, &error));
    assert_false(loaded->timeline.resumed);
    assert_int_equal(hash_of(loaded), hash_of(played));
}

/* To the loader, other inputs are the same as other rules: they do not lead to the State. */
TEST(a_save_that_no_longer_replays_goes_on_from_its_state_and_saves_again)
{
    play_and_save(1);
    memset(save.recording.inputs, 0, save.recording.steps);
    assert_true(session_load(loaded, &save, &error));
    assert_true(loaded->timeline.resumed);
    assert_int_equal(hash_of(loaded), hash_of(played));
    assert_memory_equal(&loaded->show.canvas, &played->show.canvas, sizeof(Canvas));

    play_at_random(loaded, 10, 500);
    save_and_read(loaded);
    assert_true(session_load(played, &save, &error));
    assert_int_equal(hash_of(played), hash_of(loaded));
    assert_int_equal(played->timeline.time, loaded->timeline.time);
    assert_true(played->timeline.steps > 400);
}

TEST(a_save_from_older_rules_that_still_replays_keeps_its_past)
{
    play_and_save(0);
    save.recording.rules_version--;
    assert_true(session_load(loaded, &save, &error));
    assert_int_equal(loaded->timeline.steps, played->timeline.steps);
    assert_int_equal(loaded->timeline.recording.rules_version, world->rules->version);
}

TEST(any_changed_or_missing_byte_is_noticed)
{
    static Save damaged;
    play_and_save(0);
    for (size_t at = 0; at < size; at += at < 32 ? 1 : 97) {
        assert_false(save_read(&damaged, bytes, at, &error));
        bytes[at] ^= 1;
        assert_false(save_read(&damaged, bytes, size, &error));
        bytes[at] ^= 1;
    }
}

TEST(a_save_of_another_world_or_with_an_unsafe_state_changes_nothing)
{
    play_and_save(0);
    const uint64_t before = hash_of(loaded);
    save.last.world_id++;
    assert_false(session_load(loaded, &save, &error));
    assert_error_says(&error, "another world");
    save.last.world_id--;
    memset(save.last.state, 0xFF, save.last.state_size);
    assert_false(session_load(loaded, &save, &error));
    assert_int_equal(hash_of(loaded), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_game_has_its_state_its_screen_and_all_its_past),
        cmocka_unit_test(a_save_in_the_middle_of_a_rewind_ends_there),
        cmocka_unit_test(a_save_that_no_longer_replays_goes_on_from_its_state_and_saves_again),
        cmocka_unit_test(a_save_from_older_rules_that_still_replays_keeps_its_past),
        cmocka_unit_test(any_changed_or_missing_byte_is_noticed),
        cmocka_unit_test(a_save_of_another_world_or_with_an_unsafe_state_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, close_all);
}
