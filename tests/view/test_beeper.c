#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/sound.h"
#include "support/test.h"
#include "view/beeper.h"

static Beeper beeper;
static int16_t heard[2 * MAX_SAMPLE_RATE];
static int16_t heard_right[COUNT(heard)];
static size_t heard_count;

static void begin(uint32_t rate)
{
    beeper_init(&beeper, rate);
    heard_count = 0;
}

static void play(Tone tone)
{
    static ToneList list = {.count = 1};
    list.tones[0] = tone;
    beeper_play(&beeper, &list);
}

static void listen(Tstates time, Tstates piece)
{
    static Samples samples;
    for (Tstates done = 0; done < time; done += piece) {
        samples.count = 0;
        beeper_run(&beeper, time - done < piece ? time - done : piece, &samples);
        memcpy(heard + heard_count, samples.left, samples.count * sizeof(int16_t));
        memcpy(heard_right + heard_count, samples.right, samples.count * sizeof(int16_t));
        heard_count += samples.count;
    }
}

TEST(a_second_is_the_rates_samples_however_it_is_cut_up)
{
    const uint32_t rates[] = {8000, 44100, 48000, MAX_SAMPLE_RATE};
    for (size_t i = 0; i < COUNT(rates); i++) {
        begin(rates[i]);
        listen(TSTATES_PER_SECOND, 997);
        listen(TSTATES_PER_SECOND, MAX_BEEPER_RUN);
        assert_int_equal(heard_count, 2 * rates[i]);
        assert_int_equal(peak(heard, heard_count), 0);
    }
}

TEST(a_tone_is_within_a_thousandth_of_its_pitch)
{
    begin(44100);
    play((Tone){.high = 1000, .low = 750, .cycles = 2000});
    listen(TSTATES_PER_SECOND, MAX_BEEPER_RUN);
    assert_true(strength_at(heard, heard_count, 2000.0 / 44100) > 5000);
    assert_true(strength_at(heard, heard_count, 2002.0 / 44100) < 100);
    assert_true(strength_at(heard, heard_count, 1998.0 / 44100) < 100);
}

TEST(overtones_above_half_the_rate_do_not_fold_back)
{
    const uint32_t rates[] = {44100, 48000};
    for (size_t i = 0; i < COUNT(rates); i++) {
        begin(rates[i]);
        play((Tone){.high = 350, .low = 350, .cycles = 5000});
        listen(TSTATES_PER_SECOND, MAX_BEEPER_RUN);
        const double pitch = 5000.0 / rates[i];
        const double note = strength_at(heard, heard_count, pitch);
        assert_true(fabs(strength_at(heard, heard_count, 3 * pitch) / note - 1.0 / 3) < 0.02);
        for (int overtone = 5; overtone < 30; overtone += 2)
            assert_true(strength_at(heard, heard_count, overtone * pitch) < note / 500);
    }
}

TEST(a_note_shared_among_steps_sounds_as_one)
{
    static int16_t whole[4800];
    begin(48000);
    play((Tone){.high = 300, .low = 400, .cycles = 500});
    listen(350000, MAX_BEEPER_RUN);
    memcpy(whole, heard, sizeof whole);

    begin(48000);
    for (size_t step = 0; step < 100; step++) {
        play((Tone){.high = 300, .low = 400, .cycles = 5});
        listen(3500, 31);
    }
    assert_memory_equal(heard, whole, sizeof whole);
}

TEST(a_tone_outlasts_its_step_until_another_begins)
{
    static const ToneList none;
    begin(48000);
    play((Tone){.high = 1750, .low = 1750, .cycles = 1000});
    listen(35000, 35000);
    beeper_play(&beeper, &none);
    listen(315000, 35000);
    play((Tone){.at = 350000, .high = 700, .low = 700, .cycles = 250});
    listen(1050000, 35000);
    assert_true(strength_at(heard, 9600, 1000.0 / 48000) > 5000);
    assert_true(strength_at(heard + 9600, 4800, 2500.0 / 48000) > 5000);
    assert_true(strength_at(heard + 9600, 9600, 1000.0 / 48000) < 100);
}

TEST(a_lopsided_wave_centres_on_zero_and_fades_to_it)
{
    begin(48000);
    play((Tone){.high = 3400, .low = 100, .cycles = 500});
    listen(TSTATES_PER_SECOND, MAX_BEEPER_RUN);
    assert_true(strength_at(heard + 4800, 14400, 0) < 10);
    assert_int_equal(peak(heard + 30000, 18000), 0);
}

TEST(hushing_ends_a_tone_that_has_far_to_go)
{
    begin(48000);
    play((Tone){.high = 2000, .low = 2000, .cycles = 9999});
    listen(41000, 1000);
    beeper_hush(&beeper);
    listen(700000, 1000);
    assert_true(peak(heard, 500) > 5000);
    assert_int_equal(peak(heard + 5000, 5000), 0);
}

TEST(the_soft_voice_has_a_triangles_overtones_at_any_pitch_and_ends_in_silence)
{
    for (uint32_t hertz = 250; hertz <= 1000; hertz *= 2) {
        const Tstates half = TSTATES_PER_SECOND / 2 / hertz;
        begin(48000);
        beeper.soft = true;
        play((Tone){.high = half, .low = half, .cycles = hertz / 2});
        listen(TSTATES_PER_SECOND, 5000);
        const double note = strength_at(heard, 24000, hertz / 48000.0);
        assert_true(note > 4500);
        assert_true(fabs(strength_at(heard, 24000, 3 * hertz / 48000.0) / note - 1.0 / 9) < 0.02);
        assert_memory_equal(heard, heard_right, heard_count * sizeof *heard);
        assert_int_equal(peak(heard + 40000, 8000), 0);
    }
}

TEST(a_soft_sound_crosses_from_left_to_right_without_a_click_and_the_beeper_stays_put)
{
    static const ToneList TONES = {
        2, {{0, 3500, 3500, 100}, {700000, 3500, 3500, 100}}, .pans = {-127, 127}};
    begin(48000);
    beeper.soft = true;
    beeper_play(&beeper, &TONES);
    listen(1400000, 5000);
    assert_true(peak(heard + 1000, 8000) > 3 * peak(heard_right + 1000, 8000));
    assert_true(peak(heard_right + 10600, 8000) > 3 * peak(heard + 10600, 8000));
    for (size_t i = 1; i < heard_count; i++)
        assert_true(abs(heard_right[i] - heard_right[i - 1]) < 1000);

    begin(48000);
    beeper_play(&beeper, &TONES);
    listen(1400000, 5000);
    assert_memory_equal(heard, heard_right, heard_count * sizeof *heard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_is_the_rates_samples_however_it_is_cut_up),
        cmocka_unit_test(a_tone_is_within_a_thousandth_of_its_pitch),
        cmocka_unit_test(overtones_above_half_the_rate_do_not_fold_back),
        cmocka_unit_test(a_note_shared_among_steps_sounds_as_one),
        cmocka_unit_test(a_tone_outlasts_its_step_until_another_begins),
        cmocka_unit_test(a_lopsided_wave_centres_on_zero_and_fades_to_it),
        cmocka_unit_test(hushing_ends_a_tone_that_has_far_to_go),
        cmocka_unit_test(the_soft_voice_has_a_triangles_overtones_at_any_pitch_and_ends_in_silence),
        cmocka_unit_test(
            a_soft_sound_crosses_from_left_to_right_without_a_click_and_the_beeper_stays_put),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
