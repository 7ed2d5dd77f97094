/*
 * All that the window shows and does: the launcher, the game and the menus. It has no window, clock
 * or sound device of its own; desktop.h gives it those.
 */
#pragma once

#include <SDL.h>

#include "game/recording.h"
#include "shell/page.h"
#include "view/beeper.h"

typedef struct {
    const World *world; /* NULL for the launcher */
    const char *source; /* of the world, from describe_source() */
    uint64_t offered;   /* the id of a world for the launcher to open at; or 0 */
    StartOptions options;
    bool chosen_start;       /* the options are the player's, so no save is offered first */
    const Recording *replay; /* to watch first; may be NULL */
    /* May be NULL. If it is taken, a game goes beside it, under the first free numbered name. */
    const char *record_path;
    const char *watched_path;       /* the world's source, to load again at each change; or NULL */
    void (*tell)(const char *text); /* for what the player should know but need not stop for */
} AppPlan;

/* What the App asks of its window. */
typedef struct {
    const char *title; /* of the game, or NULL */
    bool in_game;      /* the mouse has no use */
    bool typing;       /* letters are wanted, and not only keys */
    bool full_screen;
    int32_t scale; /* 0 for the largest that fits */
    bool leaving;
} WindowRequest;

typedef struct App App;

/* The plan must outlive it. With a `sample_rate` of 0 it is silent. */
App *app_new(const AppPlan *plan, uint32_t sample_rate, Error *error);

/* Saves the game and frees all. False if it, or a recording that was asked for, was not written. */
bool app_close(App *app, Error *error);

/* The places of mouse events must be in the page's dots. */
void app_notice(App *app, const SDL_Event *event);

/* Lets time pass, and returns its sound, or NULL outside a game. */
const Samples *app_run(App *app, uint64_t tstates);

WindowRequest app_window_request(const App *app);

/* Whether the picture may have changed since it was last painted. */
bool app_is_stale(const App *app);
void app_paint(App *app, const Surface *page);
