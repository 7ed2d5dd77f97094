/* The device is paused, and the test takes its samples for it, by a clock of its own. */
#include <sys/stat.h>
#include <unistd.h>

#include "hosts/sdl/speaker.h"
#include "support/desktop.h"
#include "support/program.h"
#include "support/sound.h"
#include "support/test.h"

static Speaker speaker;

static void open_paused(uint32_t rate)
{
    speaker_close(&speaker);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_true(speaker_open(&speaker, rate));
    assert_int_equal(speaker.rate, rate);
    SDL_PauseAudioDevice(speaker.device, 1);
}

static int close_all(void **fixture)
{
    (void)fixture;
    speaker_close(&speaker);
    SDL_Quit();
    return 0;
}

static uint32_t waiting(void)
{
    return SDL_GetQueuedAudioSize(speaker.device) / 4;
}

/* Returns the milliseconds of sound that are then waiting. */
static size_t play(uint32_t count)
{
    static Samples samples;
    samples.count = count;
    speaker_play(&speaker, &samples);
    return waiting() * 1000 / speaker.rate;
}

static void drain(uint32_t count)
{
    static const int16_t SILENCE[2 * MAX_SAMPLE_RATE];
    assert_true(waiting() > count);
    const uint32_t left = waiting() - count;
    SDL_ClearQueuedAudio(speaker.device);
    SDL_QueueAudio(speaker.device, SILENCE, left * 4);
}

TEST(a_dry_device_gets_a_cushion_of_silence_that_is_thicker_each_time)
{
    open_paused(48000);
    assert_int_equal(play(480), 50);
    assert_int_equal(play(480), 60);
    SDL_ClearQueuedAudio(speaker.device);
    assert_int_equal(play(480), 70);
}

TEST(a_device_that_stalls_never_lags_by_a_quarter_of_a_second)
{
    open_paused(48000);
    for (size_t i = 0; i < 100; i++)
        assert_in_range(play(480), 50, 250);
}

/* Unmended, the difference would be 360 milliseconds or more. Frames come up to 4 late. */
static void play_two_minutes(uint32_t rate, uint32_t display, double device_clock)
{
    open_paused(rate);
    uint64_t chance = display;
    double now = 0;
    double owed = 0;
    uint32_t taken = 0;
    play(0);
    for (uint32_t frame = 1; frame <= 120 * display; frame++) {
        const double late = (double)(next_random(&chance) % 1000) / 1000 * 0.004;
        const double passed = (double)frame / display + late - now;
        now += passed;
        for (; taken < (uint32_t)(now * 100 * device_clock); taken++)
            drain(rate / 100);
        owed += passed * speaker_pace(&speaker) * rate;
        assert_in_range(play((uint32_t)owed), 1, 120);
        owed -= (uint32_t)owed;
    }
}

TEST(a_device_with_a_clock_of_its_own_neither_runs_dry_nor_falls_behind)
{
    const uint32_t displays[] = {30, 60, 144, 240};
    for (size_t i = 0; i < COUNT(displays); i++) {
        play_two_minutes(44100, displays[i], i % 2 ? 1.003 : 0.99);
        play_two_minutes(48000, displays[i], i % 2 ? 0.99 : 1.003);
    }
}

/* SDL's disk driver stands in for a device: one that is there while its file can be written. */
static bool open_on_disk(const char *path)
{
    speaker_close(&speaker);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    return speaker_open(&speaker, 48000);
}

static void play_until_heard(const char *path)
{
    static Samples samples = {.count = 960, .right = {12345}};
    for (size_t naps = 0; naps < PATIENCE; naps++) {
        speaker_follow(&speaker);
        speaker_play(&speaker, &samples);
        usleep(NAP);
        const Bytes sound = access(path, F_OK) == 0 ? contents_of(path) : (Bytes){0};
        const bool heard = peak((const int16_t *)sound.data, sound.size / 2) == 12345;
        free(sound.data);
        if (heard)
            return;
    }
    fail_msg("nothing came to %s", path);
}

TEST(a_device_that_appears_later_is_taken_up)
{
    assert_false(open_on_disk("later/sound"));
    assert_int_equal(speaker.rate, 48000);
    speaker_follow(&speaker);
    assert_int_equal(mkdir("later", 0777), 0);
    play_until_heard("later/sound");
}

TEST(when_a_device_fails_the_sound_goes_to_the_next)
{
    assert_int_equal(symlink("/dev/full", "default"), 0);
    assert_true(open_on_disk("default"));
    assert_int_equal(unlink("default"), 0);
    play_until_heard("default");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dry_device_gets_a_cushion_of_silence_that_is_thicker_each_time),
        cmocka_unit_test(a_device_that_stalls_never_lags_by_a_quarter_of_a_second),
        cmocka_unit_test(a_device_with_a_clock_of_its_own_neither_runs_dry_nor_falls_behind),
        cmocka_unit_test_setup_teardown(a_device_that_appears_later_is_taken_up, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(when_a_device_fails_the_sound_goes_to_the_next,
                                        enter_sandbox, leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, close_all);
}
