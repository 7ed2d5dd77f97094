/* The lockstep catches each kind of difference, shown on a game of our own: see tiny_original.h. */
#include <string.h>

#include "original/tiny_original.h"
#include "original/verifying.h"
#include "support/test.h"

enum { STEPS = 40 };

/* Instructions that tests put into the program. */
enum { NOP = 0x00, LD_A = 0x3A, STORE_A = 0x32 };

static TinyOriginal *tiny;
static void (*sound_follow)(Lockstep *lockstep, const State *before, Input input);
static void (*misdeed)(Lockstep *lockstep);

static int set_up(void **fixture)
{
    (void)fixture;
    tiny = tiny_original();
    return 0;
}

#define POKE(address, ...)                                                                         \
    memcpy(tiny->copy.image.memory + (address), (uint8_t[]){__VA_ARGS__},                          \
           sizeof((uint8_t[]){__VA_ARGS__}))
#define WORD(address) (address) % 256, (address) / 256

static VerifyReport run(void)
{
    return verified(&tiny->copy, (VerifyPlan){.steps = STEPS});
}

static void assert_caught(const char *words)
{
    const VerifyReport report = run();
    assert_int_not_equal(report.mismatches, 0);
    assert_error_says(&report.first_mismatch, words);
}

static void follow_and_misbehave(Lockstep *lockstep, const State *before, Input input)
{
    sound_follow(lockstep, before, input);
    misdeed(lockstep);
}

static void after_each_step(void (*action)(Lockstep *lockstep))
{
    sound_follow = tiny->twin.follow;
    tiny->twin.follow = follow_and_misbehave;
    misdeed = action;
}

TEST(a_sound_twin_matches_and_the_menu_is_not_counted_as_covered)
{
    const VerifyReport report = run();
    assert_string_equal(report.first_mismatch.text, "");
    assert_int_equal(report.steps, STEPS);
    /* The listing has 44 instructions. */
    assert_int_equal(report.instructions_in_menu, 2);
    assert_int_equal(report.instructions_covered, 42);
}

TEST(a_changed_rule_is_named_by_its_step_room_and_field)
{
    POKE(TINY_ADD_POINT + 1, 2);
    assert_caught("step 1, room cell: score: we have");
}

TEST(a_changed_pixel_or_colour_is_caught)
{
    POKE(TINY_LOAD_PIXELS + 1, 0x80);
    assert_caught("pixels[0]: we have 0, the original has 128 at $4000");
    tiny = tiny_original();
    POKE(TINY_SPARE, STORE_A, WORD(0x5801));
    assert_caught("colours[1]");
}

TEST(a_write_that_is_neither_compared_nor_listed_is_caught)
{
    POKE(TINY_SPARE, STORE_A, WORD(TINY_UNUSED));
    assert_caught("writes to $9005, which nothing accounts for");
}

TEST(scratch_that_is_read_before_it_is_written_is_caught)
{
    POKE(TINY_WRITE_SCRATCH, LD_A);
    POKE(TINY_SPARE, STORE_A, WORD(TINY_SCRATCH));
    assert_caught("step 1, room cell: the original reads the scratch byte $9002 at $8016");
}

static void read_scratch_from_now_on(Lockstep *lockstep)
{
    lockstep->machine->memory[TINY_WRITE_SCRATCH] = LD_A;
}

TEST(scratch_that_an_earlier_step_wrote_may_not_be_read_either)
{
    after_each_step(read_scratch_from_now_on);
    assert_caught("step 2, room cell: the original reads the scratch byte $9002");
}

TEST(a_read_below_the_stack_pointer_is_caught)
{
    POKE(TINY_SPARE, LD_A, WORD(0x91FE));
    assert_caught("reads the scratch byte $91FE");
}

TEST(a_constant_that_changes_is_caught)
{
    POKE(TINY_LOAD_CONSTANT, 0x7E, NOP); /* ld a,(hl): the place */
    assert_caught("changes $9003, which is listed as constant");
}

TEST(an_ignored_byte_that_matters_is_caught_though_it_holds_zero)
{
    POKE(TINY_WRITE_SCRATCH + 3, LD_A, WORD(TINY_IGNORED));
    const Input still[STEPS] = {0};
    const VerifyReport report =
        verified(&tiny->copy,
                 (VerifyPlan){.recording = &(Recording){.inputs = (Input *)still}, .steps = STEPS});
    assert_error_says(&report.first_mismatch, "step 2, room cell: place");
}

TEST(a_read_of_chance_that_only_one_side_makes_is_caught)
{
    static const ChanceRead TWO[] = {{TINY_READ_CHANCE, FROM_REFRESH}, {TINY_SPARE, FROM_REFRESH}};
    tiny->twin.chance_reads = TWO;
    tiny->twin.chance_read_count = 2;
    assert_caught("chance: the original reads a value at $802E that we did not");
    tiny->twin.chance_read_count = 0;
    POKE(TINY_TEST_ODDS + 1, 0);
    tiny->world->odds = 0;
    assert_caught("chance: we read 1 values, the original reads 0");
}

TEST(a_read_of_the_rom_is_caught)
{
    POKE(TINY_SPARE, LD_A, WORD(0x1234));
    assert_caught("reads the ROM");
}

TEST(a_missing_wave_is_caught)
{
    POKE(TINY_SECOND_WAVE, NOP, NOP, NOP);
    assert_caught("sound: we have 3 waves, the original has 2");
}

TEST(a_pitch_that_is_two_in_a_hundred_off_is_caught)
{
    POKE(TINY_FIRST_PITCH + 1, 102);
    assert_caught("sound: a wave lasts 2658 T-states, in the original 2710");
}

TEST(the_last_wave_before_a_rest_is_compared)
{
    POKE(TINY_LAST_PITCH + 1, 52);
    assert_caught("step 1, room cell: sound: the first half of a wave lasts 664");
}

TEST(a_longer_rest_is_caught)
{
    POKE(TINY_REST + 1, 130);
    assert_caught("sound: a wave and its rest lasts 3967 T-states, in the original 4357");
}

TEST(a_rest_filled_with_work_is_compared_from_one_step_to_the_next)
{
    tiny->world->extra = 10000;
    assert_caught("step 2, room cell: sound: a rest filled with work");
}

TEST(a_speaker_left_out_is_caught)
{
    POKE(TINY_BUSY_REST - 3, 0xD3, 0xFE, NOP); /* out (254),a in place of the last wave */
    POKE(TINY_LAST_PITCH, 0x3E, 0x10);
    assert_caught("sound: the original leaves the speaker pushed out");
}

TEST(a_border_that_is_not_black_is_caught)
{
    POKE(TINY_PUSH_SPEAKER + 1, 0x12);
    assert_caught("border: we have 0, the original sends 2 at $804E");
}

TEST(an_original_that_hangs_is_reported)
{
    POKE(TINY_SPARE, 0xE3, 0x18, 0xFD); /* ex (sp),hl for ever, which passes time quickly */
    assert_caught("the original does not finish the step");
}

TEST(staging_within_a_step_cannot_hide_a_difference)
{
    POKE(TINY_ADD_POINT + 1, 2);
    after_each_step(lockstep_stage);
    assert_caught("staging within a step");
}

static void force_everything(Lockstep *lockstep)
{
    lockstep_force_part(lockstep, lockstep->twin->map);
}

static void force_register(Lockstep *lockstep)
{
    lockstep_force_register(lockstep, regBC, 0);
}

TEST(nothing_can_be_forced_or_excused_that_is_not_listed)
{
    after_each_step(force_everything);
    assert_caught("the forced byte at $9000 is not among the exemptions");
    misdeed = force_register;
    assert_caught("the forced register at $8049");
    misdeed = lockstep_excuse_rom_read;
    assert_caught("the read of the ROM at $8049");
    misdeed = lockstep_begin_menu;
    assert_caught("the start of the menu at $8049");
}

static void map_place(Lockstep *lockstep)
{
    const TinyState *state = (const TinyState *)&lockstep->game.state;
    lockstep_match(lockstep, TINY_PLACE, state->place, &state->place);
}

static void force_place(Lockstep *lockstep)
{
    lockstep_force_part(lockstep, map_place);
}

TEST(forcing_a_part_leaves_the_rest_of_the_step_compared)
{
    after_each_step(force_place);
    assert_int_equal(run().mismatches, 0);
    POKE(TINY_ADD_POINT + 1, 2);
    assert_caught("step 1, room cell: score");
}

static void tour_with_a_scene(Lockstep *lockstep)
{
    lockstep_step(lockstep, 0);
    ((TinyState *)&lockstep->game.state)->place = 99;
    lockstep_stage(lockstep);
    assert_int_equal(lockstep->machine->memory[TINY_PLACE], 99);
    lockstep_step(lockstep, INPUT_RIGHT);
}

TEST(staging_between_steps_changes_both_sides)
{
    tiny->twin.tour = tour_with_a_scene;
    const VerifyReport report = run();
    assert_string_equal(report.first_mismatch.text, "");
    assert_int_equal(report.steps, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_sound_twin_matches_and_the_menu_is_not_counted_as_covered, set_up),
        cmocka_unit_test_setup(a_changed_rule_is_named_by_its_step_room_and_field, set_up),
        cmocka_unit_test_setup(a_changed_pixel_or_colour_is_caught, set_up),
        cmocka_unit_test_setup(a_write_that_is_neither_compared_nor_listed_is_caught, set_up),
        cmocka_unit_test_setup(scratch_that_is_read_before_it_is_written_is_caught, set_up),
        cmocka_unit_test_setup(scratch_that_an_earlier_step_wrote_may_not_be_read_either, set_up),
        cmocka_unit_test_setup(a_read_below_the_stack_pointer_is_caught, set_up),
        cmocka_unit_test_setup(a_constant_that_changes_is_caught, set_up),
        cmocka_unit_test_setup(an_ignored_byte_that_matters_is_caught_though_it_holds_zero, set_up),
        cmocka_unit_test_setup(a_read_of_chance_that_only_one_side_makes_is_caught, set_up),
        cmocka_unit_test_setup(a_read_of_the_rom_is_caught, set_up),
        cmocka_unit_test_setup(a_missing_wave_is_caught, set_up),
        cmocka_unit_test_setup(a_pitch_that_is_two_in_a_hundred_off_is_caught, set_up),
        cmocka_unit_test_setup(the_last_wave_before_a_rest_is_compared, set_up),
        cmocka_unit_test_setup(a_longer_rest_is_caught, set_up),
        cmocka_unit_test_setup(a_rest_filled_with_work_is_compared_from_one_step_to_the_next,
                               set_up),
        cmocka_unit_test_setup(a_speaker_left_out_is_caught, set_up),
        cmocka_unit_test_setup(a_border_that_is_not_black_is_caught, set_up),
        cmocka_unit_test_setup(an_original_that_hangs_is_reported, set_up),
        cmocka_unit_test_setup(staging_within_a_step_cannot_hide_a_difference, set_up),
        cmocka_unit_test_setup(nothing_can_be_forced_or_excused_that_is_not_listed, set_up),
        cmocka_unit_test_setup(forcing_a_part_leaves_the_rest_of_the_step_compared, set_up),
        cmocka_unit_test_setup(staging_between_steps_changes_both_sides, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
