#include "shell/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hosts/sdl/events.h"
#include "play/sessions.h"
#include "support/program.h"
#include "support/test.h"

Driver driver;
static bool by_pad;

static void tell(const char *text)
{
    const size_t length = strlen(driver.told);
    (void)snprintf(driver.told + length, sizeof driver.told - length, "%s\n", text);
}

int set_up_driver(void **fixture)
{
    Error error;
    const int failed = enter_sandbox(fixture);
    driver = (Driver){.plan = {&LOADER, .editor = &EDITOR, .source = "small"},
                      .display = {PAGE_WIDTH, PAGE_HEIGHT, .density = 1},
                      .world = small_world_numbered(0),
                      .by_pad = by_pad};
    driver.host = desktop_host(&driver.writer, 0, tell);
    describe_world(driver.world, "Small", "Light the ship.");
    assert_true(make_folder("data/flipscreen/games", &error));
    put_world("data/flipscreen/games/small", driver.world);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return failed || SDL_Init(SDL_INIT_GAMECONTROLLER);
}

int tear_down_driver(void **fixture)
{
    close_app();
    free(driver.world);
    SDL_Quit();
    return leave_sandbox(fixture);
}

int run_by_keyboard_and_pad(const struct CMUnitTest *tests, size_t count)
{
    const int failures = _cmocka_run_group_tests("keyboard", tests, count, NULL, NULL);
    by_pad = true;
    return failures + _cmocka_run_group_tests("pad", tests, count, NULL, NULL);
}

static void take_events(void)
{
    Event translated;
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (translate_event(&event, NULL, &translated))
            notice(translated);
}

void notice(Event event)
{
    app_notice(driver.app, &event);
}

void open_app(void)
{
    Error error;
    close_app();
    driver.app = app_new(&driver.plan, &driver.host, &error);
    assert_non_null(driver.app);
    driver.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    /* A trigger at rest is at the low end of its axis. */
    SDL_JoystickSetVirtualAxis(driver.pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(driver.pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    pass(1);
}

void close_app(void)
{
    Error error;
    if (!driver.app)
        return;
    assert_true(app_close(driver.app, &error));
    driver.app = NULL;
    SDL_JoystickClose(driver.pad);
    if (SDL_NumJoysticks() && SDL_JoystickIsVirtual(SDL_NumJoysticks() - 1))
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
}

void pass(size_t frames)
{
    take_events();
    while (frames--)
        app_run(driver.app, FRAME);
    const Frame *frame = app_paint(driver.app, driver.display);
    driver.frame = frame ? frame : driver.frame;
}

void set_key(SDL_Scancode key, bool down)
{
    notice((Event){EVENT_KEY, down, .key = key});
}

void strike(SDL_Scancode key)
{
    set_key(key, true);
    set_key(key, false);
    pass(1);
}

void set_button(SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(driver.pad, button, down);
    take_events();
}

void push(SDL_GameControllerButton button)
{
    set_button(button, true);
    set_button(button, false);
    pass(1);
}

void drop_file(const char *path)
{
    notice((Event){EVENT_DROP, .text = path});
    pass(1);
}

void go(const char *presses)
{
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,
        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE};
    static const SDL_GameControllerButton BUTTONS[] = {
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
        SDL_CONTROLLER_BUTTON_START};
    for (; *presses; presses++) {
        const size_t press = strcspn("lrud.<m", (char[]){*presses, 0});
        if (press < COUNT(KEYS) && driver.by_pad)
            push(BUTTONS[press]);
        else if (press < COUNT(KEYS))
            strike(KEYS[press]);
    }
}

const Target *target_named(const char *label)
{
    for (size_t i = 0; i < driver.frame->target_count; i++)
        if (strcmp(driver.frame->targets[i].label, label) == 0)
            return &driver.frame->targets[i];
    return NULL;
}

void choose(const char *label)
{
    for (size_t rows = 0; !target_named(label) || !target_named(label)->chosen; rows++) {
        if (rows == 30)
            fail_msg("there is no \"%s\" in:\n%s", label, driver.frame->words);
        go("d");
    }
    go(".");
}

void click_on(const char *label)
{
    const Target *target = target_named(label);
    assert_non_null(target);
    const int32_t scale = driver.frame->surface.scale;
    for (int down = 1; down >= 0; down--)
        notice((Event){EVENT_MOUSE, down, .x = (target->box.x + 2) * scale,
                       .y = (target->box.y + 2) * scale});
    pass(1);
}

void begin_game(void)
{
    const bool touch = driver.app->page.layout.touch;
    (touch ? tap : go)(touch ? "Start" : ".");
    for (size_t frames = 0; open_session()->phase != PHASE_PAUSED; frames++) {
        assert_true(frames < 600);
        app_run(driver.app, FRAME);
    }
    pass(1);
    (touch ? tap : go)(touch ? "Begin" : ".");
}

void set_finger(int32_t finger, const char *label, float across, float down, bool on)
{
    const Target *target = target_named(label);
    if (!target)
        fail_msg("there is no \"%s\" in:\n%s", label, driver.frame->words);
    const Box box = target ? target->box : (Box){0};
    const Box place = driver.frame->place;
    const float dot = (float)place.width / (float)driver.app->page.layout.width;
    notice((Event){EVENT_FINGER, on, .id = finger,
                   .x = place.x + (int32_t)(((float)box.x + across * (float)box.width) * dot),
                   .y = place.y + (int32_t)(((float)box.y + down * (float)box.height) * dot)});
}

void tap(const char *label)
{
    for (size_t pages = 0; pages < 20 && !target_named(label) && target_named("More"); pages++)
        tap("More");
    set_finger(0, label, 0.1F, 0.5F, true);
    set_finger(0, label, 0.1F, 0.5F, false);
    pass(31);
}

static uint32_t sample[LETTER_ROWS][PAGE_WIDTH];

static bool shows_at(int32_t left, int32_t top, int32_t width)
{
    const Surface *page = &driver.frame->surface;
    uint32_t colours[2] = {SEE_THROUGH, SEE_THROUGH};
    for (int32_t y = 0; y < LETTER_ROWS; y++) {
        for (int32_t x = 0; x < width; x++) {
            const uint32_t pixel =
                surface_row(page, (top + y) * page->scale)[(left + x) * page->scale];
            uint32_t *colour = &colours[sample[y][x]];
            if (*colour == SEE_THROUGH)
                *colour = pixel;
            if (*colour != pixel)
                return false;
        }
    }
    return colours[0] != colours[1];
}

bool shows(const char *text)
{
    static ShellPage page = {.layout = {PAGE_WIDTH, LETTER_ROWS, .scale = 1}};
    const PageLayout *layout = &driver.app->page.layout;
    page_begin(&page, &sample[0][0]);
    paint_all(&page.surface, 0);
    const int32_t width = page_text(&page, 0, 0, text, 1);
    for (int32_t top = 0; top <= layout->height - LETTER_ROWS; top++)
        for (int32_t left = 0; left <= layout->width - width; left++)
            if (shows_at(left, top, width))
                return true;
    return false;
}
