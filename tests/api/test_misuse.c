/* Whatever a caller gets wrong is refused with its cause, and changes nothing. */
#include <flipscreen.h>
#include <stdlib.h>
#include <string.h>

#include "game/save.h"
#include "support/program.h"
#include "support/test.h"
#include "view/pixels.h"

#define REFUSED(call, cause)                                                                       \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_contains(flip_error(), cause);                                                      \
    } while (0)

static FlipWorld *ship, *abbey;
static FlipGame *bare, *whole;
static uint8_t bytes[MIB];
static uint32_t pixels[SCREEN_PIXELS];

static int set_up(void **fixture)
{
    ship = flip_open("derelict");
    abbey = flip_open("belfry");
    bare = flip_start(ship, NULL);
    whole = flip_start(
        ship, &(FlipOptions){.keep_screen = true, .keep_recording = true, .sample_rate = 8000});
    for (size_t step = 0; step < 100; step++) {
        flip_step(bare, FLIP_UP);
        flip_step(whole, FLIP_LEFT);
    }
    return enter_sandbox(fixture) || !bare || !whole || !abbey;
}

static int tear_down(void **fixture)
{
    flip_close(ship);
    flip_close(abbey);
    flip_free(bare);
    flip_free(whole);
    return leave_sandbox(fixture);
}

TEST(every_function_refuses_null_by_name)
{
    size_t count = 1;
    REFUSED(flip_open(NULL), "flip_open: `name` is NULL");
    REFUSED(flip_open_bytes(NULL, 9), "flip_open_bytes: `bytes`");
    REFUSED(flip_about(NULL).title, "flip_about: `world`");
    REFUSED(flip_room_name(NULL, 0), "flip_room_name: `world`");
    REFUSED(flip_hero_name(NULL, 0), "flip_hero_name: `world`");
    REFUSED(flip_start(NULL, NULL), "flip_start: `world`");
    REFUSED(flip_step(NULL, 0), "flip_step: `game`");
    REFUSED(flip_status(NULL).in_play, "flip_status: `game`");
    REFUSED(flip_hero(NULL).lives, "flip_hero: `game`");
    REFUSED(flip_hash(NULL), "flip_hash: `game`");
    REFUSED(flip_key(NULL), "flip_key: `game`");
    REFUSED(flip_copy(NULL, bare), "flip_copy: `to`");
    REFUSED(flip_copy(bare, NULL), "flip_copy: `from`");
    REFUSED(flip_save(NULL, bytes, 9), "flip_save: `game`");
    REFUSED(flip_save(bare, NULL, MIB), "flip_save: `bytes`");
    REFUSED(flip_load(NULL, bytes, 9), "flip_load: `game`");
    REFUSED(flip_load(bare, NULL, 9), "flip_load: `bytes`");
    REFUSED(flip_draw(NULL, FLIP_CLASSIC, 1, pixels, SCREEN_PIXELS), "flip_draw: `game`");
    REFUSED(flip_draw(whole, FLIP_CLASSIC, 1, NULL, SCREEN_PIXELS), "flip_draw: `pixels`");
    REFUSED(flip_sound(whole, NULL), "flip_sound: `count`");
    REFUSED(flip_sound(NULL, &count), "flip_sound: `game`");
    assert_int_equal(count, 0);
    REFUSED(flip_recording(NULL, NULL, 0), "flip_recording: `game`");
    REFUSED(flip_recording(whole, NULL, MIB), "flip_recording: `text`");
    REFUSED(flip_replay(NULL, "", 0), "flip_replay: `game`");
    REFUSED(flip_replay(bare, NULL, 0), "flip_replay: `text`");
    flip_free(NULL);
    flip_close(NULL);
}

TEST(the_first_cause_outlasts_a_chain_of_calls)
{
    FlipGame *game = flip_start(flip_open("nowhere"), NULL);
    for (size_t step = 0; step < 1000; step++)
        flip_step(game, 0);
    REFUSED(flip_hash(game), "flip_hash: `game` is NULL, after: nowhere: no such file");
}

TEST(bad_worlds_and_options_are_refused)
{
    REFUSED(flip_open_bytes("FLIPWLD", 7), "not a packed world");
    assert_null(flip_open_bytes("", 0));
    assert_null(flip_open_bytes("PK\3\4 and no more", 16));
    REFUSED(flip_start(ship, &(FlipOptions){.room = "no-room"}), "no-room");
    REFUSED(flip_start(abbey, &(FlipOptions){.hero = "nobody"}), "nobody");
    REFUSED(flip_start(ship, &(FlipOptions){.from = "a name that is longer than any name may be"}),
            "`from` takes at most 31");
    REFUSED(flip_start(ship, &(FlipOptions){.assists = 256}), "`assists`");
    REFUSED(flip_start(ship, &(FlipOptions){.sample_rate = 999}), "from 1000 to 192000");
    REFUSED(flip_start(ship, &(FlipOptions){.sample_rate = 192001}), "from 1000 to 192000");
}

TEST(a_bad_step_or_recording_leaves_the_game_as_it_was)
{
    const uint64_t before = flip_hash(whole);
    FlipGame *other = flip_start(abbey, &(FlipOptions){.keep_recording = true});
    char text[1024];
    const size_t size = flip_recording(other, text, sizeof text);
    REFUSED(flip_step(whole, FLIP_RECORDED | FLIP_UP), "not a set of controls");
    REFUSED(flip_step(whole, FLIP_RECORDED), "no step to replay");
    REFUSED(flip_replay(whole, text, size), "recorded in another world");
    REFUSED(flip_replay(whole, "hello", 5), "not a recording");
    REFUSED(flip_copy(whole, other), "different worlds");
    REFUSED(flip_load(whole, bytes, flip_save(other, bytes, sizeof bytes)), "another world");
    assert_true(flip_copy(whole, whole));
    assert_int_equal(flip_hash(whole), before);
    flip_free(other);
}

TEST(what_a_game_does_not_keep_cannot_be_had_from_it)
{
    size_t count = 0;
    REFUSED(flip_draw(bare, FLIP_CLASSIC, 1, pixels, SCREEN_PIXELS), "keep_screen");
    REFUSED(flip_sound(bare, &count), "sample_rate");
    REFUSED(flip_recording(bare, NULL, 0), "keep_recording");
    REFUSED(flip_copy(whole, bare), "lacks the screen");
    const size_t size = flip_save(bare, bytes, sizeof bytes);
    REFUSED(flip_load(whole, bytes, size), "has no screen");
    FlipGame *recorder = flip_start(ship, &(FlipOptions){.keep_recording = true});
    REFUSED(flip_load(recorder, bytes, size), "has no recording");
    flip_free(recorder);
}

TEST(nothing_is_written_where_there_is_too_little_room)
{
    REFUSED(flip_draw(whole, FLIP_CLASSIC, 2, pixels, SCREEN_PIXELS), "196608 pixels");
    REFUSED(flip_draw(whole, FLIP_CLASSIC, 0, pixels, SCREEN_PIXELS), "from 1 to 16");
    REFUSED(flip_draw(whole, FLIP_CLASSIC, 1U << 31, pixels, SCREEN_PIXELS), "from 1 to 16");
    REFUSED(flip_draw(whole, (FlipView)3, 1, pixels, SCREEN_PIXELS), "a view is");
    bytes[0] = 0;
    const size_t save = flip_save(whole, NULL, 0);
    const size_t text = flip_recording(whole, NULL, 0);
    assert_int_equal(flip_save(whole, bytes, save - 1), save);
    assert_int_equal(flip_recording(whole, (char *)bytes, text - 1), text);
    assert_int_equal(bytes[0], 0);
    flip_recording(whole, (char *)bytes, text);
    assert_int_equal(strlen((char *)bytes), text - 1);
}

TEST(a_save_that_is_cut_short_or_changed_is_refused)
{
    const size_t size = flip_save(whole, bytes, sizeof bytes);
    const uint64_t before = flip_hash(bare);
    for (size_t at = 0; at < size; at += 1 + at / 50) {
        assert_false(flip_load(bare, bytes, at));
        bytes[at] ^= 4;
        assert_false(flip_load(bare, bytes, size));
        bytes[at] ^= 4;
    }
    assert_int_equal(flip_hash(bare), before);
    assert_true(flip_load(bare, bytes, size));
}

TEST(a_changed_state_with_a_true_checksum_is_refused_or_safe_to_play)
{
    static Save save;
    Error error;
    FlipGame *shown = flip_start(ship, &(FlipOptions){.keep_screen = true});
    assert_true(save_read(&save, bytes, flip_save(whole, bytes, sizeof bytes), &error));
    uint64_t sequence = 1;
    size_t refused = 0;
    for (size_t trial = 0; trial < 300; trial++) {
        uint8_t *byte =
            &save.place.snapshot.state[next_random(&sequence) % save.place.snapshot.state_size];
        const uint8_t was = *byte;
        *byte = (uint8_t)next_random(&sequence);
        size_t size = 0;
        uint8_t *changed = save_write(&save, &size);
        *byte = was;
        refused += !flip_load(shown, changed, size);
        free(changed);
        assert_true(flip_draw(shown, FLIP_ENHANCED, 1, pixels, SCREEN_PIXELS));
        for (size_t step = 0; step < 10; step++)
            assert_true(flip_step(shown, FLIP_UP));
    }
    assert_in_range(refused, 1, 299);
    save_free(&save);
    flip_free(shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_function_refuses_null_by_name),
        cmocka_unit_test(the_first_cause_outlasts_a_chain_of_calls),
        cmocka_unit_test(bad_worlds_and_options_are_refused),
        cmocka_unit_test(a_bad_step_or_recording_leaves_the_game_as_it_was),
        cmocka_unit_test(what_a_game_does_not_keep_cannot_be_had_from_it),
        cmocka_unit_test(nothing_is_written_where_there_is_too_little_room),
        cmocka_unit_test(a_save_that_is_cut_short_or_changed_is_refused),
        cmocka_unit_test(a_changed_state_with_a_true_checksum_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
