/* The real program under Xvfb, with xdotool at the keys and the screen read from Xvfb's file. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "alien8/small_world.h"
#include "files/recording_file.h"
#include "hosts/sdl/events.h"
#include "hosts/sdl/window.h"
#include "library/stored_games.h"
#include "shell/bindings.h"
#include "shell/page.h"
#include "support/desktop.h"
#include "support/program.h"
#include "support/sound.h"
#include "support/test.h"
#include "view/pixels.h"

enum { DESKTOP_WIDTH = 800, DESKTOP_HEIGHT = 600 };

/* Where the game's screen is on the desktop. */
typedef struct {
    size_t left, top, scale;
} ScreenPlace;

/* A page of 320 by 216 in the middle of the desktop, with the screen 32 across and 7 down. */
static const ScreenPlace AT_FIRST = {(800 - 640) / 2 + 64, (600 - 432) / 2 + 14, 2};

static const char SETTINGS[] = "data/flipscreen/settings.yaml";

static World *world;
static Canvas title;
static DrawList draws;

static void put_settings(const char *text)
{
    Error error;
    assert_true(write_file_and_folders(SETTINGS, text, strlen(text), &error));
}

static int start_desktop(void **fixture)
{
    const int failed = enter_sandbox(fixture);
    world = small_world();
    put_world("small", world);
    put_settings("look: classic\n");
    title = (Canvas){0};
    world->rules->title(world->data, 0, &(Output){.draws = &draws});
    canvas_draw(&title, &draws);

    /* The server would draw the pointer into the file. */
    start_xvfb("-screen 0 800x600x24 -fbdir . -nocursor");
    /* SDL drops a click that it reads together with the focus, as it may on a busy machine. */
    setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", true);
    /* The system's graphics libraries keep memory that the leak checker would blame on us. */
    return failed || setenv("SDL_AUDIODRIVER", "disk", true) ||
           setenv("SDL_DISKAUDIOFILE", "sound", true) ||
           setenv("ASAN_OPTIONS", "detect_leaks=0", true);
}

static int stop_desktop(void **fixture)
{
    stop_xvfb();
    free(world);
    return leave_sandbox(fixture);
}

static bool shows_at(const uint32_t *desktop, const Canvas *canvas, uint64_t now, ScreenPlace at)
{
    static uint32_t expected[SCREEN_PIXELS];
    paint_classic((Surface[]){screen_surface(expected, SCREEN_WIDTH, 1)}, canvas, now);
    /* The room's title may lie over the first row of cells. */
    for (size_t y = 8 * at.scale; y < SCREEN_HEIGHT * at.scale; y++)
        for (size_t x = 0; x < SCREEN_WIDTH * at.scale; x++)
            if ((desktop[(at.top + y) * DESKTOP_WIDTH + at.left + x] & 0xFFFFFF) !=
                expected[y / at.scale * SCREEN_WIDTH + x / at.scale])
                return false;
    return true;
}

/* An XWD file: a header that begins with its size, twelve bytes for each colour, the pixels. */
static bool desktop_shows(const Canvas *canvas, ScreenPlace at)
{
    static uint32_t desktop[DESKTOP_WIDTH * DESKTOP_HEIGHT];
    const Bytes file = contents_of("Xvfb_screen0");
    const uint32_t *header = (const uint32_t *)file.data;
    memcpy(desktop, file.data + ntohl(header[0]) + 12 * ntohl(header[19]), sizeof desktop);
    free(file.data);
    return shows_at(desktop, canvas, 0, at) || shows_at(desktop, canvas, FLASH_TSTATES, at);
}

static void await_screen(const Canvas *canvas, ScreenPlace at, bool in_view)
{
    for (size_t naps = 0; desktop_shows(canvas, at) != in_view; naps++) {
        if (naps == PATIENCE)
            fail_msg("the screen never %s", in_view ? "appeared" : "changed");
        usleep(NAP);
    }
}

static pid_t open_at_title(const char *words)
{
    const pid_t game = start_flipscreen(words);
    await_screen(&title, AT_FIRST, true);
    return game;
}

static const Result *quit_by_menu(pid_t game)
{
    xdotool("key Escape Up Return");
    const Result *result = await_flipscreen(game);
    assert_int_equal(result->code, 0);
    return result;
}

static void start_and_play(const char *keys)
{
    xdotool("key Return");
    await_screen(&title, AT_FIRST, false);
    xdotool(keys);
}

static size_t steps_with(const char *path, Input wanted, Input among)
{
    Recording recording = {0};
    Error error;
    assert_true(read_recording(path, &recording, &error));
    size_t count = 0;
    for (size_t step = 0; step < recording.steps; step++)
        count += (recording.inputs[step] & among) == wanted;
    recording_free(&recording);
    return count;
}

TEST(keys_play_a_game_that_is_heard_and_recorded)
{
    const pid_t game = open_at_title("small --record game.replay");
    start_and_play("key w sleep 0.3 key --delay 0 space sleep 1 keydown w sleep 1 keyup w");
    /* "New game" in the pause menu. */
    xdotool("key Escape Up Up Up Up Up Up Return");
    start_and_play("key e sleep 0.3 key e sleep 1");
    quit_by_menu(game);

    assert_true(steps_with("game.replay", INPUT_FIRE | INPUT_DIRECT, INPUT_ALL) > 0);
    assert_true(steps_with("game.replay", INPUT_UP, INPUT_BUTTONS) > 0);
    assert_int_equal(steps_with("game.replay", INPUT_TAKE, INPUT_TAKE), 0);
    assert_true(steps_with("game-2.replay", INPUT_TAKE, INPUT_BUTTONS) > 0);
    assert_int_equal(flipscreen("run small --replay game.replay")->code, 0);

    const Bytes sound = contents_of("sound");
    assert_true(peak((const int16_t *)sound.data, sound.size / 2) > 5000);
    free(sound.data);
}

TEST(a_window_of_any_size_has_even_pixels)
{
    const pid_t game = open_at_title("small");
    xdotool("search --name Flipscreen windowmove 0 0 windowsize 560 420");
    await_screen(&title, (ScreenPlace){(560 - 320) / 2 + 32, (420 - 216) / 2 + 7, 1}, true);
    xdotool("search --name Flipscreen windowsize 790 590");
    await_screen(&title, (ScreenPlace){(790 - 640) / 2 + 64, (590 - 432) / 2 + 14, 2}, true);
    quit_by_menu(game);
}

TEST(at_no_size_is_the_grain_coarser_than_a_quarter_of_a_dot)
{
    for (int32_t dot = 1; dot <= 64; dot++)
        assert_in_range(painting_scale(dot), smaller(dot, 4), smaller(dot, 7));
}

TEST(without_a_sound_device_the_game_still_plays_and_is_saved)
{
    setenv("SDL_AUDIODRIVER", "none", true);
    const pid_t game = open_at_title("small --room b");
    start_and_play("sleep 1");
    assert_contains(quit_by_menu(game)->err, "playing without sound");
    assert_true(latest_place() > 0);
}

TEST(the_mouse_works_the_menus)
{
    const pid_t game = open_at_title("small");
    /* The options' seventh row is "Settings", whose sixth is the volume. */
    xdotool("key Escape mousemove 140 317 click 1 mousemove 310 291 click 1 click 1 click 3");
    await_words(SETTINGS, "volume: 80%");
    xdotool("mousemove 140 369 click 1");
    assert_int_equal(await_flipscreen(game)->code, 0);
}

/* In a process of its own, since the desktop's libraries keep memory to the end. */
static bool is_labelled(Code key, const char *label)
{
    const pid_t process = fork();
    assert_true(process >= 0);
    Error error;
    if (!process)
        _exit(!display_open(&error) || strcmp(key_label(key, label_in_layout), label) != 0);
    return await_command(process) == 0;
}

TEST(prompts_name_the_keys_of_the_layout_in_use)
{
    static const struct {
        const char *layout, *up, *beside_l;
    } LAYOUTS[] = {{"us", "W", ";"}, {"fr", "Z", "M"}, {"de", "W", "\u00F6"}, {"ru", "W", ";"}};
    for (size_t i = 0; i < COUNT(LAYOUTS); i++) {
        char command[32];
        (void)snprintf(command, sizeof command, "setxkbmap %s", LAYOUTS[i].layout);
        assert_int_equal(await_command(start_command(command, "stdout", "stderr")), 0);
        assert_true(is_labelled(SDL_SCANCODE_W, LAYOUTS[i].up));
        assert_true(is_labelled(SDL_SCANCODE_SEMICOLON, LAYOUTS[i].beside_l));
    }
}

/* xdotool presses whichever key now has the name. */
TEST(whatever_key_is_made_into_esc_opens_the_menu)
{
    static const char *const COMMANDS[] = {"setxkbmap -option caps:swapescape",
                                           "setxkbmap de -option caps:swapescape"};
    for (size_t i = 0; i < COUNT(COMMANDS); i++) {
        assert_int_equal(await_command(start_command(COMMANDS[i], "stdout", "stderr")), 0);
        const pid_t game = open_at_title("small --room b");
        xdotool("key Escape");
        await_screen(&title, AT_FIRST, false);
        xdotool("key Up Return");
        assert_int_equal(await_flipscreen(game)->code, 0);
    }
}

TEST(alt_fires_when_it_is_a_control_and_with_enter_asks_for_full_screen)
{
    put_settings("look: classic\nkeys: {fire: Left Alt}\n");
    const pid_t game = open_at_title("small --record game.replay");
    start_and_play("keydown Alt_L keydown w key Tab sleep 1 keyup w keyup Alt_L key Escape");
    /* Had Enter chosen "Play on", the keys that follow would not quit. */
    xdotool("key alt+Return key Up Return");
    await_words(SETTINGS, "look: classic\nkeys: {fire: Left Alt}\nfull-screen: on\n");
    assert_int_equal(await_flipscreen(game)->code, 0);
    assert_true(steps_with("game.replay", INPUT_FIRE | INPUT_UP, INPUT_BUTTONS) > 0);
}

TEST(a_signal_closes_the_window_as_a_quit_does_even_when_nobody_reads_the_terminal)
{
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
    assert_int_equal(mkfifo("stderr", 0600), 0);
    for (size_t i = 0; i < COUNT(SIGNALS); i++) {
        const int terminal = open("stderr", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        /* The test itself may have been started with some of them ignored. */
        (void)signal(SIGNALS[i], SIG_DFL);
        const pid_t game = open_at_title("small --record game.replay");
        close(terminal);
        /* A screenshot is told to the terminal. */
        start_and_play("key F12 keydown w sleep 1 keyup w");
        kill(game, SIGNALS[i]);
        assert_int_equal(await_command(game), 0);
        assert_true(steps_with("game.replay", INPUT_UP, INPUT_BUTTONS) > 0);
        assert_int_equal(unlink("game.replay"), 0);
    }
}

TEST(under_nohup_a_closed_terminal_does_not_end_the_game)
{
    (void)signal(SIGHUP, SIG_IGN);
    const pid_t game = open_at_title("small --record game.replay");
    (void)signal(SIGHUP, SIG_DFL);
    kill(game, SIGHUP);
    start_and_play("keydown w sleep 1 keyup w");
    quit_by_menu(game);
    assert_true(steps_with("game.replay", INPUT_UP, INPUT_BUTTONS) > 0);
}

TEST(the_game_is_kept_when_the_display_goes_away)
{
    const pid_t game = open_at_title("small --record game.replay");
    start_and_play("keydown w sleep 1 keyup w");
    stop_xvfb();
    assert_int_equal(await_flipscreen(game)->code, 1);
    assert_true(steps_with("game.replay", INPUT_UP, INPUT_BUTTONS) > 0);
}

TEST(a_recording_is_watched_to_its_end_and_closing_the_window_keeps_it)
{
    Game game;
    Error error;
    static Canvas last;
    char words[64];
    size_t steps = 0;
    assert_true(game_start(&game, world, &(StartOptions){0}, &error));
    for (size_t in_play = 0; in_play < 5; steps++) {
        game_step(&game, 0, &(Output){.draws = &draws});
        canvas_draw(&last, &draws);
        in_play += game_status(&game).in_play;
    }
    (void)snprintf(words, sizeof words, "run small --steps %zu --record first", steps);
    flipscreen(words);

    const pid_t player = start_flipscreen("small --replay first --record second");
    await_screen(&last, AT_FIRST, true);
    xdotool("sleep 0.5");
    kill(player, SIGTERM);
    assert_int_equal(await_flipscreen(player)->code, 0);
    assert_int_equal(await_command(start_command("cmp first second", "stdout", "stderr")), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(keys_play_a_game_that_is_heard_and_recorded, start_desktop,
                                        stop_desktop),
        cmocka_unit_test_setup_teardown(a_window_of_any_size_has_even_pixels, start_desktop,
                                        stop_desktop),
        cmocka_unit_test_setup_teardown(without_a_sound_device_the_game_still_plays_and_is_saved,
                                        start_desktop, stop_desktop),
        cmocka_unit_test_setup_teardown(the_mouse_works_the_menus, start_desktop, stop_desktop),
        cmocka_unit_test_setup_teardown(prompts_name_the_keys_of_the_layout_in_use, start_desktop,
                                        stop_desktop),
        cmocka_unit_test_setup_teardown(
            a_recording_is_watched_to_its_end_and_closing_the_window_keeps_it, start_desktop,
            stop_desktop),
        cmocka_unit_test(at_no_size_is_the_grain_coarser_than_a_quarter_of_a_dot),
        cmocka_unit_test_setup_teardown(whatever_key_is_made_into_esc_opens_the_menu, start_desktop,
                                        stop_desktop),
        cmocka_unit_test_setup_teardown(
            alt_fires_when_it_is_a_control_and_with_enter_asks_for_full_screen, start_desktop,
            stop_desktop),
        cmocka_unit_test_setup_teardown(
            a_signal_closes_the_window_as_a_quit_does_even_when_nobody_reads_the_terminal,
            start_desktop, stop_desktop),
        cmocka_unit_test_setup_teardown(under_nohup_a_closed_terminal_does_not_end_the_game,
                                        start_desktop, stop_desktop),
        cmocka_unit_test_setup_teardown(the_game_is_kept_when_the_display_goes_away, start_desktop,
                                        stop_desktop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
