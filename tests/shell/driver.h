/* An App in a sandbox, with a keyboard, a virtual pad, and a clock that the test winds. */
#pragma once

#include "hosts/sdl/host.h"
#include "shell/loader/loader.h"
#include "support/test.h"

typedef struct {
    AppPlan plan;
    SaveWriter writer;
    Host host;
    Display display;
    App *app;
    const Frame *frame; /* the last that was painted */
    World *world;       /* a small ship titled "Small", which is in the library as "small" */
    SDL_Joystick *pad;
    bool by_pad;     /* go() uses the pad */
    char told[4096]; /* the terminal */
} Driver;

extern Driver driver;

int set_up_driver(void **fixture);
int tear_down_driver(void **fixture);
#define WITH_DRIVER(test) cmocka_unit_test_setup_teardown(test, set_up_driver, tear_down_driver)

/* Runs the tests twice, the second time with `driver.by_pad`. Returns how many failed. */
int run_by_keyboard_and_pad(const struct CMUnitTest *tests, size_t count);

/* Opens the App with `driver.plan`, after closing any that is open. */
void open_app(void);
void close_app(void);

static inline Session *open_session(void)
{
    return shown_session(driver.app);
}

/* Lets frames pass at 60 a second, and paints the last. */
void pass(size_t frames);

void notice(Event event);
void set_key(SDL_Scancode key, bool down);
void strike(SDL_Scancode key);
void set_button(SDL_GameControllerButton button, bool down);
void push(SDL_GameControllerButton button);
void drop_file(const char *path);

/* Works the menus: l, r, u and d move, "." chooses, "<" goes back, and "m" opens the menu. */
void go(const char *presses);

/* Moves down to the row with this label, and chooses it. */
void choose(const char *label);

/* From the title: starts a game, and dismisses its goal once it waits. */
void begin_game(void);

/* The last frame's target with this label, or NULL. */
const Target *target_named(const char *label);

/* Clicks a target of the editor. */
void click_on(const char *label);

/* Puts a finger on a target, or lifts it there, at shares of its width and height. */
void set_finger(int32_t finger, const char *label, float across, float down, bool on);

/* Taps a target, through "More" if it is not in view, and lets the time of a double tap pass. */
void tap(const char *label);

/* Whether the page shows this text anywhere, in any one colour. */
bool shows(const char *text);
