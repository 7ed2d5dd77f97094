#include "hosts/libretro/host.h"

#include <stdio.h>
#include <string.h>

#include "core/utf8.h"
#include "game/built_in.h"

enum { MESSAGE_FRAMES = 300 };

/* A setting's value is its place among the choices, of which the first is the default. */
typedef struct retro_variable CoreOption;
static const CoreOption VIEW = {"flipscreen_view", "View; enhanced|classic|crt"};
static const CoreOption SOUND = {"flipscreen_sound", "Sound; auto|soft|beeper"};
static const CoreOption STEERING = {"flipscreen_steering",
                                    "Steering (isometric games); grid|screen|turn"};
static const CoreOption SCALE = {"flipscreen_scale",
                                 "Resolution, but for the classic view; 3x|4x|5x|6x|1x|2x"};
static const CoreOption SKIN = {"flipscreen_skin", "The world's skin; on|off"};
static const CoreOption PIXELS = {"flipscreen_pixels", "One-bit pictures' pixels; smoothed|square"};
/* In the order of their bits. */
static const CoreOption ASSISTS[] = {
    {"flipscreen_endless_lives", "Endless lives; off|on"},
    {"flipscreen_no_clock", "No clock (isometric games); off|on"},
    {"flipscreen_no_hunger", "No hunger (games seen from above); off|on"}};
static const char WORLD_KEY[] = "flipscreen_world";

_Static_assert(LOOK_ENHANCED == 0 && STEERING_GRID == 0 && STEERING_TURN == 2, "as listed above");

static const struct {
    unsigned id;
    uint32_t bit;
    const char *name; /* NULL for the one that the rules name */
} PAD[] = {
    {RETRO_DEVICE_ID_JOYPAD_LEFT, INPUT_LEFT, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, INPUT_RIGHT, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_UP, INPUT_UP, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, INPUT_DOWN, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_B, INPUT_FIRE, NULL},
    {RETRO_DEVICE_ID_JOYPAD_A, INPUT_TAKE, "Pick up, put down"},
    {RETRO_DEVICE_ID_JOYPAD_Y, INPUT_TAKE, "Pick up, put down"},
    {RETRO_DEVICE_ID_JOYPAD_START, BUTTON_START, "Start, pause"},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, BUTTON_SELECT, "End the game, while paused"},
};

void host_tell(const RetroHost *host, enum retro_log_level level, const char *text)
{
    Error message;
    refuse(&message, "%s", text);
    make_printable(message.text);
    struct retro_log_callback log = {0};
    if (host->environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &log) && log.log)
        log.log(level, "%s\n", message.text);
    host->environment(RETRO_ENVIRONMENT_SET_MESSAGE,
                      &(struct retro_message){message.text, MESSAGE_FRAMES});
}

void host_offer_options(const RetroHost *host)
{
    static char worlds[1024];
    (void)snprintf(worlds, sizeof worlds, "World to play without content (restart); ");
    for (const BuiltIn *world = BUILT_IN_WORLDS; world->name; world++) {
        const size_t length = strlen(worlds);
        (void)snprintf(worlds + length, sizeof worlds - length, "%s%s", world->name,
                       world[1].name ? "|" : "");
    }
    CoreOption options[] = {VIEW,   SOUND,      STEERING,   SCALE,      SKIN,
                            PIXELS, ASSISTS[0], ASSISTS[1], ASSISTS[2], {WORLD_KEY, worlds},
                            {0}};
    host->environment(RETRO_ENVIRONMENT_SET_VARIABLES, options);
}

static const char *value_of(const RetroHost *host, const char *key)
{
    CoreOption option = {key, NULL};
    return host->environment(RETRO_ENVIRONMENT_GET_VARIABLE, &option) && option.value ? option.value
                                                                                      : "";
}

static int32_t choice_of(const RetroHost *host, const CoreOption *option)
{
    const char *value = value_of(host, option->key);
    int32_t place = 0;
    for (const char *choice = strchr(option->value, ';') + 1; choice; place++) {
        const size_t length = strcspn(++choice, "|");
        if (length == strlen(value) && memcmp(choice, value, length) == 0)
            return place;
        choice = strchr(choice, '|');
    }
    return 0;
}

int32_t host_read_options(const RetroHost *host, Preferences *preferences)
{
    static const int32_t SCALES[LARGEST_SCALE] = {3, 4, 5, 6, 1, 2};
    preferences->look = (Look)choice_of(host, &VIEW);
    preferences->voice = (Voice)choice_of(host, &SOUND);
    preferences->steering = (Steering)choice_of(host, &STEERING);
    return preferences->look == LOOK_CLASSIC ? 1 : SCALES[choice_of(host, &SCALE)];
}

CoreLooks host_chosen_looks(const RetroHost *host)
{
    return (CoreLooks){choice_of(host, &SKIN), choice_of(host, &PIXELS)};
}

uint8_t host_chosen_assists(const RetroHost *host)
{
    uint8_t assists = 0;
    for (size_t bit = 0; bit < COUNT(ASSISTS); bit++)
        put_bit(&assists, bit, choice_of(host, &ASSISTS[bit]));
    return assists;
}

const char *host_chosen_world(const RetroHost *host)
{
    const BuiltIn *world = built_in_named(value_of(host, WORLD_KEY));
    return (world ? world : BUILT_IN_WORLDS)->name;
}

void host_describe_pad(const RetroHost *host, const Rules *rules)
{
    struct retro_input_descriptor buttons[COUNT(PAD) + 1] = {0};
    for (size_t i = 0; i < COUNT(PAD); i++)
        buttons[i] = (struct retro_input_descriptor){0, RETRO_DEVICE_JOYPAD, 0, PAD[i].id,
                                                     PAD[i].name ? PAD[i].name : rules->fire_name};
    host->environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, buttons);
}

uint32_t host_read_pad(const RetroHost *host)
{
    host->poll();
    uint32_t held = 0;
    for (size_t i = 0; i < COUNT(PAD); i++)
        if (host->input(0, RETRO_DEVICE_JOYPAD, 0, PAD[i].id))
            held |= PAD[i].bit;
    return held;
}

bool host_shows_video(const RetroHost *host)
{
    enum { VIDEO = 1 };
    int enabled = 0;
    return !host->environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &enabled) ||
           enabled & VIDEO;
}

void host_play(const RetroHost *host, const Samples *samples)
{
    static int16_t both[2 * MAX_SAMPLES];
    interleave_samples(samples, both);
    host->audio(both, samples->count);
}
