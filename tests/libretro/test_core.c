/* The core as a front end sees it. */
#include <stdlib.h>
#include <string.h>

#include "game/built_in.h"
#include "libretro/front_end.h"
#include "support/originals.h"
#include "support/program.h"
#include "support/skins.h"
#include "support/sound.h"
#include "support/test.h"
#include "support/zipped_world.h"

static Instant state;
static char original_path[PATH_SIZE];
static Copy *original;

static void assert_shows_title_of(const World *world)
{
    static DrawList draws;
    static uint32_t expected[SCREEN_PIXELS];
    Canvas canvas = {0};
    world->rules->title(world->data, 0, &(Output){.draws = &draws});
    canvas_draw(&canvas, &draws);
    paint_classic((Surface[]){screen_surface(expected, SCREEN_WIDTH, 1)}, &canvas, 0);
    run_frames(1, 0);
    assert_int_equal(front.width, SCREEN_WIDTH);
    assert_memory_equal(front.pixels, expected, sizeof expected);
}

TEST(without_content_it_plays_the_chosen_built_in_world)
{
    assert_true(front.runs_without_content);
    set_option("flipscreen_view", "classic");
    for (const BuiltIn *built_in = BUILT_IN_WORLDS; built_in->name; built_in++) {
        Error error;
        World *world = world_unpack(built_in->packed, built_in->size, &error);
        assert_contains(front.offered, built_in->name);
        set_option("flipscreen_world", built_in->name);
        assert_true(load_content(NULL));
        assert_shows_title_of(world);
        free(world);
    }
}

TEST(a_zipped_world_is_content_and_takes_no_other_worlds_state)
{
    const Bytes zip = zipped_world("derelict");
    put_file("world.zip", zip.data, zip.size);
    free(zip.data);
    open_at_title(NULL);
    save_state(&state);
    if (!load_content("world.zip"))
        fail_msg("%s", front.message);
    assert_false(load_state(&state));
    assert_contains(front.message, "another world than \"Derelict\"");
}

TEST(a_rooms_words_are_wrapped_at_the_foot_of_the_screen)
{
#define HALL "flipscreen: 1\nrules: aticatac\nbase: plain\nrooms:\n  hall:\n    colour: red\n"
    static const char *const WORLDS[] = {
        HALL,
        HALL "    says: Throw with {throw}, and take with {take}, whatever you may find here"};
    static uint32_t silent[SCREEN_PIXELS];
    set_option("flipscreen_view", "classic");
    for (size_t i = 0; i < COUNT(WORLDS); i++) {
        memcpy(silent, front.pixels, sizeof silent);
        put_file("world.yaml", WORLDS[i], strlen(WORLDS[i]));
        open_at_title("world.yaml");
        run_frames(1, PAD(START));
        run_frames(60, 0);
    }
    size_t first = 0;
    while (first < SCREEN_PIXELS && silent[first] == front.pixels[first])
        first++;
    assert_in_range(first / SCREEN_WIDTH, SCREEN_HEIGHT - 16, SCREEN_HEIGHT - 12);
}

TEST(a_world_has_its_own_skin_unless_the_option_is_off)
{
    put_text_file("own/world.yaml", "flipscreen: 1\nrules: alien8\nbase: plain\nrooms: {hall: {}}");
    put_backdrop_skin("own/skin", SKIN_PINK);
    open_in_play("own/world.yaml");
    assert_true(count_colour(front.pixels, front.width * front.height, SKIN_PINK) > 1000);
    set_option("flipscreen_skin", "off");
    run_frames(1, 0);
    assert_int_equal(count_colour(front.pixels, front.width * front.height, SKIN_PINK), 0);
}

TEST(a_copy_is_content)
{
    if (!original) {
        skip();
        return;
    }
    set_option("flipscreen_view", "classic");
    assert_true(load_content(original_path));
    assert_shows_title_of(original->world);
}

TEST(bad_content_is_refused_with_its_cause)
{
    put_file("notes.tap", "not a tape", 10);
    assert_false(load_content("notes.tap"));
    assert_contains(front.message, "notes.tap: ");
    assert_false(CORE_CALL(retro_serialize)(&state, sizeof state));
    assert_false(load_state(&state));
}

TEST(the_buttons_are_named_as_the_rules_have_them)
{
    assert_true(load_content("ship"));
    assert_contains(front.descriptors, "0=Jump\n");
    assert_true(load_content(NULL));
    assert_contains(front.descriptors, "0=Throw\n");
}

TEST(it_sounds_at_the_rate_that_it_states)
{
    struct retro_system_av_info info;
    open_at_title("ship");
    CORE_CALL(retro_get_system_av_info)(&info);
    size_t samples = 0;
    int32_t loudest = 0;
    for (size_t frame = 0; frame < 120; frame++) {
        run_frames(1, 0);
        samples += front.sample_count;
        loudest = larger(loudest, peak(front.samples, front.sample_count));
    }
    assert_int_equal(samples, (size_t)(120 * info.timing.sample_rate / info.timing.fps));
    assert_true(loudest > 1000);
}

TEST(the_view_and_its_size_change_during_play)
{
    open_in_play("ship");
    set_option("flipscreen_scale", "6x");
    run_frames(1, 0);
    assert_int_equal(front.width, 6 * SCREEN_WIDTH);
    set_option("flipscreen_scale", "huge");
    run_frames(1, 0);
    assert_int_equal(front.height, 3 * SCREEN_HEIGHT);
    set_option("flipscreen_view", "classic");
    run_frames(1, 0);
    assert_int_equal(front.width, SCREEN_WIDTH);
}

TEST(the_geometry_that_it_states_is_that_of_its_frames)
{
    struct retro_system_av_info info;
    set_option("flipscreen_scale", "4x");
    open_at_title("ship");
    CORE_CALL(retro_get_system_av_info)(&info);
    assert_int_equal(info.geometry.base_width, 1024);
    assert_int_equal(info.geometry.base_height, 768);
    set_option("flipscreen_scale", "6x");
    run_frames(1, 0);
    assert_int_equal(front.geometry.base_width, 1536);
    assert_int_equal(front.geometry.base_height, info.geometry.max_height);
    set_option("flipscreen_view", "classic");
    run_frames(1, 0);
    assert_int_equal(front.geometry.base_width, 256);
    assert_int_equal(front.geometry.base_height, 192);
}

TEST(it_says_that_its_states_depend_on_byte_order)
{
    assert_true(load_content("ship"));
    assert_int_equal(front.quirks, RETRO_SERIALIZATION_QUIRK_ENDIAN_DEPENDENT);
}

TEST(hidden_frames_are_not_painted_and_change_nothing_that_follows)
{
    static uint32_t last_shown[SCREEN_PIXELS];
    for (int castle = 0; castle < 2; castle++) {
        open_in_play(castle ? NULL : "ship");
        save_state(&state);
        run_frames(60, PAD(LEFT));
        const uint64_t expected = run_frames(20, PAD(UP));

        assert_true(load_state(&state));
        memcpy(last_shown, front.pixels, sizeof last_shown);
        front.hides_video = true;
        run_frames(60, PAD(LEFT));
        assert_memory_equal(front.pixels, last_shown, sizeof last_shown);
        front.hides_video = false;
        assert_int_equal(run_frames(20, PAD(UP)), expected);
    }
}

static Input last_input_with(uint32_t pad)
{
    run_frames(30, pad);
    save_state(&state);
    return state.inputs[state.steps - 1];
}

TEST(the_pad_reaches_the_rules_through_the_chosen_steering)
{
    open_in_play("ship");
    assert_int_equal(last_input_with(PAD(LEFT) | PAD(B)), INPUT_LEFT | INPUT_FIRE | INPUT_DIRECT);
    set_option("flipscreen_steering", "screen");
    assert_int_equal(last_input_with(PAD(DOWN) | PAD(RIGHT)), INPUT_RIGHT | INPUT_DIRECT);
    set_option("flipscreen_steering", "turn");
    assert_int_equal(last_input_with(PAD(UP) | PAD(A)), INPUT_UP | INPUT_TAKE);
}

static Phase phase_after(uint32_t pad)
{
    run_frames(3, pad);
    run_frames(1, 0);
    save_state(&state);
    return (Phase)state.phase;
}

TEST(start_starts_and_pauses_and_select_ends_only_a_paused_game)
{
    open_at_title(NULL);
    assert_int_equal(phase_after(PAD(START)), PHASE_PLAYING);
    assert_int_equal(phase_after(PAD(SELECT)), PHASE_PLAYING);
    assert_int_equal(phase_after(PAD(START)), PHASE_PAUSED);
    assert_int_equal(phase_after(PAD(SELECT)), PHASE_TITLE);
    assert_int_equal(phase_after(PAD(B)), PHASE_PLAYING);
    CORE_CALL(retro_reset)();
    assert_int_equal(phase_after(0), PHASE_TITLE);
}

TEST(an_assist_is_switched_in_mid_game_and_its_mark_is_in_the_state)
{
    static Instant state;
    open_in_play("ship");
    set_option("flipscreen_no_clock", "on");
    run_frames(30, 0);
    save_state(&state);
    assert_int_equal(state.before.assists, ASSIST_NO_CLOCK);
    set_option("flipscreen_no_clock", "off");
    run_frames(30, 0);
    save_state(&state);
    assert_int_equal(state.before.assists, ASSIST_EARLIER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_CORE(without_content_it_plays_the_chosen_built_in_world),
        WITH_CORE(a_zipped_world_is_content_and_takes_no_other_worlds_state),
        WITH_CORE(a_rooms_words_are_wrapped_at_the_foot_of_the_screen),
        WITH_CORE(a_world_has_its_own_skin_unless_the_option_is_off),
        WITH_CORE(a_copy_is_content),
        WITH_CORE(bad_content_is_refused_with_its_cause),
        WITH_CORE(the_buttons_are_named_as_the_rules_have_them),
        WITH_CORE(it_sounds_at_the_rate_that_it_states),
        WITH_CORE(the_view_and_its_size_change_during_play),
        WITH_CORE(the_geometry_that_it_states_is_that_of_its_frames),
        WITH_CORE(it_says_that_its_states_depend_on_byte_order),
        WITH_CORE(hidden_frames_are_not_painted_and_change_nothing_that_follows),
        WITH_CORE(the_pad_reaches_the_rules_through_the_chosen_steering),
        WITH_CORE(start_starts_and_pauses_and_select_ends_only_a_paused_game),
        WITH_CORE(an_assist_is_switched_in_mid_game_and_its_mark_is_in_the_state),
    };
    original = find_original_file("alien8", original_path);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    copy_free(original);
    return failures;
}
