/* The core in real RetroArch under Xvfb, with xdotool at the keys. Nothing here uses a network. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "libretro/front_end.h"
#include "support/desktop.h"
#include "support/picture_file.h"
#include "support/program.h"
#include "support/test.h"
#include "support/zipped_world.h"

/* clang-format off */
static const char SETTINGS[] =
    "network_cmd_enable = false\n"
    "network_remote_enable = false\n"
    "network_on_demand_thumbnails = false\n"
    "netplay_public_announce = false\n"
    "netplay_nat_traversal = false\n"
    "cheevos_enable = false\n"
    "discord_allow = false\n"
    "ai_service_enable = false\n"
    "gamemode_enable = false\n"
    "suspend_screensaver_enable = false\n"
    "audio_driver = \"null\"\n"
    "audio_enable = false\n"
    "input_joypad_driver = \"null\"\n"
    "midi_driver = \"null\"\n"
    "libretro_directory = \"~/\"\n"
    "libretro_info_path = \"~/\"\n"
    "menu_driver = \"rgui\"\n"
    "video_driver = \"sdl2\"\n"
    "input_driver = \"sdl2\"\n"
    "video_scale = 1\n"
    "video_gpu_screenshot = false\n"
    "vrr_runloop_enable = true\n"
    "pause_nonactive = false\n"
    "quit_press_twice = false\n"
    "rewind_enable = true\n"
    "savestate_file_compression = false\n"
    "savestate_directory = \"~/\"\n"
    "global_core_options = true\n"
    "core_options_path = \"~/options\"\n";
/* clang-format on */

static const char OPTIONS[] = "flipscreen_scale = \"1x\"\nflipscreen_world = \"belfry\"\n";

static Instant state;

/* For free(). */
static Bytes await_file(const char *path, size_t least)
{
    for (size_t naps = 0; naps < PATIENCE; naps++) {
        Bytes file;
        Error error;
        if (read_file(path, MIB, &file, &error) && file.size >= least)
            return file;
        free(file.data);
        usleep(NAP);
    }
    fail_msg("%s never came", path);
    abort();
}

static int start_desktop(void **fixture)
{
    const int failed = open_core(fixture);
    put_file("settings", SETTINGS, strlen(SETTINGS));
    put_file("options", OPTIONS, strlen(OPTIONS));
    const Bytes zip = zipped_world("derelict");
    put_file("ship.zip", zip.data, zip.size);
    free(zip.data);
    start_xvfb("-screen 0 320x240x24");
    char home[PATH_SIZE];
    return failed || !getcwd(home, sizeof home) || setenv("HOME", home, true) ||
           setenv("XDG_CONFIG_HOME", home, true) ||
           setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true) ||
           setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", true);
}

static int stop_desktop(void **fixture)
{
    stop_xvfb();
    return close_core(fixture);
}

static pid_t start_retroarch(const char *words)
{
    char command[2 * PATH_SIZE];
    /* RetroArch allows save states only to a core whose description it finds. */
    assert_int_equal(symlink(CORE, "flipscreen_libretro.so"), 0);
    assert_int_equal(symlink(CORE_INFO, "flipscreen_libretro.info"), 0);
    (void)snprintf(command, sizeof command,
                   "retroarch --verbose -c settings -L ./flipscreen_libretro.so %s", words);
    return start_command(command, "out", "log");
}

static void assert_shows_the_same_after_30_frames(const char *words)
{
    char all[256];
    (void)snprintf(all, sizeof all,
                   "--max-frames=30 --max-frames-ss --max-frames-ss-path=shot.png %s", words);
    assert_int_equal(await_command(start_retroarch(all)), 0);
    run_frames(30, 0);
    assert_true(png_shows("shot.png", front.pixels, front.width, front.height));
}

TEST(it_shows_a_built_in_world_without_content)
{
    assert_true(load_content(NULL));
    assert_shows_the_same_after_30_frames("");
}

TEST(it_goes_on_from_a_state_that_another_front_end_saved)
{
    open_in_play("ship.zip");
    run_frames(20, PAD(UP) | PAD(B));
    save_state(&state);
    put_file("ship.state1.entry", &state, sizeof state);
    assert_shows_the_same_after_30_frames("--entryslot=1 ship.zip");
}

/* Presses F2 until it is noticed. RetroArch puts a header of 16 bytes before a core's state. */
static const Instant *state_now(void)
{
    (void)remove("ship.state");
    for (size_t tries = 0; tries < 100 && access("ship.state", F_OK) != 0; tries++)
        xdotool("keydown F2 sleep 0.1 keyup F2 sleep 0.2");
    const Bytes file = await_file("ship.state", 16 + sizeof state);
    memcpy(&state, file.data + 16, sizeof state);
    free(file.data);
    assert_true(load_state(&state));
    return &state;
}

/* Holds a key for a while, again and again, until the state shows what it should do. */
#define HOLD_UNTIL(key, condition)                                                                 \
    for (size_t tries = 0; !(condition); tries++) {                                                \
        assert_true(tries < 20);                                                                   \
        xdotool("keydown " key " sleep 0.3 keyup " key);                                           \
    }

TEST(its_keys_start_a_game_and_its_rewind_goes_back_to_the_title)
{
    assert_true(load_content("ship"));
    const pid_t retroarch = start_retroarch("ship.zip");
    assert_int_equal(state_now()->phase, PHASE_TITLE);
    HOLD_UNTIL("z", state_now()->phase == PHASE_PLAYING)
    xdotool("keydown r");
    HOLD_UNTIL("Left", state_now()->phase == PHASE_TITLE)
    xdotool("keyup r keydown Escape");
    assert_int_equal(await_command(retroarch), 0);
}

#define ON_DESKTOP(test) cmocka_unit_test_setup_teardown(test, start_desktop, stop_desktop)

int main(void)
{
#ifdef __SANITIZE_ADDRESS__
    puts("RetroArch cannot load a core that needs the sanitizers");
    return EXIT_SKIPPED;
#endif
    const struct CMUnitTest tests[] = {
        ON_DESKTOP(it_shows_a_built_in_world_without_content),
        ON_DESKTOP(it_goes_on_from_a_state_that_another_front_end_saved),
        ON_DESKTOP(its_keys_start_a_game_and_its_rewind_goes_back_to_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
