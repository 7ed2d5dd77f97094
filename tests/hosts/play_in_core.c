/*
 * A libretro front end that plays a recording on the core's pad, and prints the hash of the state
 * that the core then saves. It is built for every target that has a core.
 * Usage: play_in_core CORE GAME RECORDING
 */
#include <inttypes.h>
#include <libretro.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <windows.h>
#undef TEXT
#undef near
#else
#include <dlfcn.h>
#endif

#include "files/recording_file.h"
#include "library/source.h"
#include "play/instant.h"

enum { LONGEST_STEP_IN_FRAMES = 3600, SAMPLE_RATE = 48000 };

static void *core;
static Input pad;
static bool steering_changed, shows_video, has_painted;

typedef void CoreFunction(void);

#ifdef _WIN32
#define load_core(path) LoadLibraryA(path)
#define function_named(name) (CoreFunction *)GetProcAddress(core, name)
#else
#define load_core(path) dlopen(path, RTLD_NOW)
#define function_named(name) (CoreFunction *)dlsym(core, name)
#endif
#define CORE(name) ((__typeof__(&(name)))function_named(#name))

static bool answer(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        struct retro_variable *option = data;
        option->value = pad & INPUT_DIRECT ? "grid" : "turn";
        return strcmp(option->key, "flipscreen_steering") == 0;
    }
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = steering_changed;
        steering_changed = false;
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = shows_video;
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        (void)fprintf(stderr, "%s\n", ((const struct retro_message *)data)->msg);
        return true;
    default:
        return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    }
}

static void take_frame(const void *data, unsigned width, unsigned height, size_t pitch)
{
    const uint32_t *pixels = data;
    for (size_t y = 0; shows_video && y < height; y++)
        for (size_t x = 0; x < width; x++)
            has_painted |= pixels[y * pitch / sizeof *pixels + x] != pixels[0];
}

static size_t take_sound(const int16_t *samples, size_t count)
{
    (void)samples;
    return count;
}

static void poll_pad(void)
{
}

static int16_t is_held(unsigned port, unsigned device, unsigned index, unsigned id)
{
    static const Input BUTTONS[16] = {
        [RETRO_DEVICE_ID_JOYPAD_LEFT] = INPUT_LEFT, [RETRO_DEVICE_ID_JOYPAD_RIGHT] = INPUT_RIGHT,
        [RETRO_DEVICE_ID_JOYPAD_UP] = INPUT_UP,     [RETRO_DEVICE_ID_JOYPAD_DOWN] = INPUT_DOWN,
        [RETRO_DEVICE_ID_JOYPAD_B] = INPUT_FIRE,    [RETRO_DEVICE_ID_JOYPAD_A] = INPUT_TAKE};
    return (int16_t)(!port && device == RETRO_DEVICE_JOYPAD && !index && pad & BUTTONS[id]);
}

static bool open_core(const char *path, const char *game, Error *error)
{
    core = load_core(path);
    if (!core)
        return refuse(error, "%s cannot be loaded", path);
    CORE(retro_set_environment)(answer);
    CORE(retro_set_video_refresh)(take_frame);
    CORE(retro_set_audio_sample_batch)(take_sound);
    CORE(retro_set_input_poll)(poll_pad);
    CORE(retro_set_input_state)(is_held);
    CORE(retro_init)();
    return CORE(retro_load_game)(&(struct retro_game_info){.path = game}) ||
           refuse(error, "the core refuses %s", game);
}

/* A core does not say when it takes a step, so `pacer` plays the same frames beside it. */
static bool play(Session *pacer, const Recording *recording, Error *error)
{
    struct retro_system_av_info info;
    CORE(retro_get_system_av_info)(&info);
    const uint64_t frame = (uint64_t)llround(TSTATES_PER_SECOND / info.timing.fps);
    void (*run)(void) = CORE(retro_run);
    bool begun = false;
    for (size_t frames = 0; pacer->timeline.steps < recording->steps; frames++) {
        const size_t steps = pacer->timeline.steps;
        const Status status = session_status(pacer);
        /* A press would cut the opening tune or the ending short. */
        begun |= status.in_play;
        const Input input =
            begun && status.outcome == OUTCOME_PLAYING ? recording->inputs[steps] : 0;
        steering_changed = (input ^ pad) & INPUT_DIRECT;
        pad = input;
        shows_video = status.in_play && !has_painted;
        pacer->preferences.steering = pad & INPUT_DIRECT ? STEERING_GRID : STEERING_TURN;
        session_hold(pacer, pad & INPUT_BUTTONS);
        if (!session_run(pacer, frame, error))
            return false;
        run();
        if (pacer->timeline.steps != steps)
            frames = 0;
        if (frames > LONGEST_STEP_IN_FRAMES)
            return refuse(error, "the game stands still at step %zu", steps);
    }
    return has_painted || refuse(error, "the core paints nothing");
}

/* The core draws its seed from the calendar, so it is handed the recording's start as a state. */
static bool play_from_start(Session *pacer, const Recording *recording, Error *error)
{
    static Instant state;
    if (!session_start(pacer, error))
        return false;
    session_freeze(pacer, 0, &state);
    if (!CORE(retro_unserialize)(&state, sizeof state))
        return refuse(error, "the core refuses the start");
    if (!play(pacer, recording, error))
        return false;
    if (!CORE(retro_serialize)(&state, sizeof state))
        return refuse(error, "the core saves no state");
    return session_thaw(pacer, &state, error);
}

int main(int count, char **words)
{
    static Source source;
    static Recording recording;
    Error error = {"usage: play_in_core CORE GAME RECORDING"};
    const bool ready = count == 4 && open_core(words[1], words[2], &error) &&
                       source_open(&source, words[2], &error) &&
                       read_recording(words[3], &recording, &error);
    Session *pacer =
        ready ? session_new(source.world, &recording.options, SAMPLE_RATE, &error) : NULL;
    const bool done = pacer && play_from_start(pacer, &recording, &error);
    if (done)
        (void)printf("%016" PRIx64 "\n", game_hash(&pacer->timeline.game));
    else
        (void)fprintf(stderr, "%s\n", error.text);
    session_free(pacer);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
