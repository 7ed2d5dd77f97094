#include "app/speaker.h"
#include "support/test.h"

enum { TEN_MILLISECONDS = SPEAKER_RATE / 100 };

static Speaker speaker;

/* The device is paused, so that it takes nothing and the test needs no clock. */
static int open_paused(void **fixture)
{
    (void)fixture;
    speaker = (Speaker){0};
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_true(speaker_open(&speaker));
    SDL_PauseAudioDevice(speaker.device, 1);
    return 0;
}

static int close_all(void **fixture)
{
    (void)fixture;
    speaker_close(&speaker);
    SDL_Quit();
    return 0;
}

/* Returns the milliseconds of sound that are then waiting. */
static size_t play(uint32_t count)
{
    static Samples samples;
    samples.count = count;
    speaker_play(&speaker, &samples);
    return SDL_GetQueuedAudioSize(speaker.device) / 2 / (SPEAKER_RATE / 1000);
}

static double pace_with_waiting(size_t milliseconds)
{
    static const int16_t SILENCE[SPEAKER_RATE];
    SDL_ClearQueuedAudio(speaker.device);
    SDL_QueueAudio(speaker.device, SILENCE, milliseconds * (SPEAKER_RATE / 1000) * 2);
    for (size_t i = 0; i < 1000; i++)
        play(0);
    return speaker_pace(&speaker);
}

TEST(a_dry_device_gets_one_cushion_of_silence)
{
    assert_int_equal(play(TEN_MILLISECONDS), 50);
    assert_int_equal(play(TEN_MILLISECONDS), 60);
}

TEST(a_device_that_stalls_never_lags_by_a_quarter_of_a_second)
{
    for (size_t i = 0; i < 100; i++)
        assert_in_range(play(TEN_MILLISECONDS), 50, 250);
}

TEST(time_hurries_a_little_for_a_hungry_device_and_dawdles_for_a_full_one)
{
    assert_float_equal(pace_with_waiting(10), 1.005, 1e-5);
    assert_float_equal(pace_with_waiting(40), 1, 1e-5);
    assert_float_equal(pace_with_waiting(150), 0.995, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dry_device_gets_one_cushion_of_silence, open_paused,
                                        close_all),
        cmocka_unit_test_setup_teardown(a_device_that_stalls_never_lags_by_a_quarter_of_a_second,
                                        open_paused, close_all),
        cmocka_unit_test_setup_teardown(
            time_hurries_a_little_for_a_hungry_device_and_dawdles_for_a_full_one, open_paused,
            close_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
