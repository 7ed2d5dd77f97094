/* Worlds made in the real window, from the launcher to a page, by mouse and keys alone. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/desktop.h"
#include "support/program.h"
#include "support/test.h"

#define FOLDER "data/flipscreen/my-worlds/my-world"
#define PAGE_BUTTON "1180 22"

static int start_desktop(void **fixture)
{
    const int failed = enter_sandbox(fixture);
    char home[PATH_SIZE];
    start_xvfb("-screen 0 1280x720x24");
    /* The system's graphics libraries keep memory that the leak checker would blame on us. */
    return failed || setenv("SDL_AUDIODRIVER", "dummy", true) ||
           setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", true) ||
           setenv("HOME", getcwd(home, sizeof home), true) ||
           setenv("ASAN_OPTIONS", "detect_leaks=0", true);
}

static int stop_desktop(void **fixture)
{
    stop_xvfb();
    return leave_sandbox(fixture);
}

static void follow_step(const char *verb, char *rest)
{
    char words[256];
    if (strcmp(verb, "expect") == 0) {
        await_words(FOLDER "/world.yaml", rest);
        return;
    }
    if (strcmp(verb, "drag") == 0) {
        char *to = strchr(strchr(rest, ' ') + 1, ' ');
        *to++ = '\0';
        (void)snprintf(words, sizeof words, "mousemove %s mousedown 1 mousemove %s mouseup 1", rest,
                       to);
    } else if (strcmp(verb, "type") == 0) {
        (void)snprintf(words, sizeof words, "type %s", strtok(rest, " "));
        for (const char *word; (word = strtok(NULL, " "));) {
            xdotool(words);
            xdotool("key space");
            (void)snprintf(words, sizeof words, "type %s", word);
        }
    } else {
        (void)snprintf(words, sizeof words,
                       strcmp(verb, "click") == 0 ? "mousemove %s click 1" : "key %s", rest);
    }
    xdotool(words);
}

static void follow_steps(const char *rules)
{
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "tests/editor/five_rooms/%s.steps", rules);
    const Bytes steps = contents_of(in_source_tree(path));
    for (char *rest = (char *)steps.data; *rest;) {
        char *line = strsep(&rest, "\n");
        const char *verb = strsep(&line, " ");
        if (*verb != '#')
            follow_step(verb, line);
    }
    free(steps.data);
}

static void make_five_rooms(const char *rules, const char *keys_to_choose)
{
    const bool makes_pages = !flipscreen("web -o whole.html")->code;
    const pid_t window = start_flipscreen("");
    char words[256];
    (void)snprintf(words, sizeof words,
                   "search --sync --all --onlyvisible --pid %d --name Flipscreen "
                   "windowmove 0 0 windowsize --sync 1280 720 windowfocus --sync sleep 1 "
                   "key Down Down Down Down Return %s",
                   window, keys_to_choose);
    xdotool(words);
    await_words(FOLDER "/world.yaml", rules);
    xdotool("sleep 0.5");
    follow_steps(rules);
    xdotool("mousemove " PAGE_BUTTON " click 1");
    if (makes_pages)
        await_words("my-world.html", "<title>Five rooms</title>");
    kill(window, SIGTERM);
    assert_int_equal(await_flipscreen(window)->code, 0);
    assert_contains(flipscreen("info " FOLDER)->out, "rooms: 5");
    assert_contains(flipscreen("check " FOLDER)->out, "0 errors, 0 warnings");
    assert_contains(flipscreen("solve " FOLDER)->out, "outcome: won");
}

TEST(a_ship)
{
    make_five_rooms("alien8", "Return");
}

TEST(a_castle)
{
    make_five_rooms("aticatac", "Down Return");
}

TEST(a_cauldron)
{
    make_five_rooms("knightlore", "Down Down Return");
}

#define ON_DESKTOP(test) cmocka_unit_test_setup_teardown(test, start_desktop, stop_desktop)

int main(void)
{
    const struct CMUnitTest tests[] = {ON_DESKTOP(a_ship), ON_DESKTOP(a_castle),
                                       ON_DESKTOP(a_cauldron)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
