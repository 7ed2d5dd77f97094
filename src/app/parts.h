/* The inside of an App, for the files that make it up. */
#pragma once

#include "app/app.h"
#include "app/camera.h"
#include "app/devices.h"
#include "app/menu.h"
#include "app/scribe.h"
#include "app/settings.h"
#include "app/shelf.h"
#include "atlas/map.h"
#include "library/finder.h"
#include "play/session.h"

static inline uint64_t seconds(uint64_t count)
{
    return count * TSTATES_PER_SECOND;
}

/* Draws itself, and acts on the press. It is given either a page to draw on or a press. */
typedef void Screen(App *app, const Surface *page, Press press);

typedef struct {
    Screen *screen;
    Cursor cursor;
} Layer;

enum { MAX_LAYERS = 4 };

/* The game that is open. */
typedef struct {
    const World *home; /* where a new game starts */
    World *kept;       /* an older form of it, while a save from there is being played */
    Session *session;  /* NULL in the launcher */

    bool unrecorded; /* the session's game has yet to be written for --record */
    bool owns_autosave;
    uint32_t saved_room;

    /* Until when the first minute's help shows. */
    uint64_t goal_ends, keys_end, offer_ends;
} Sitting;

typedef struct {
    Source source; /* the last good world, once there has been a change */
    uint64_t fingerprint, next_look;
    bool has_room; /* the game has been in one since it was loaded */
    uint32_t room;
    Error mistake;
    bool overlay;
} Workshop;

typedef struct {
    const char *word;
    Error reason;
} Verdict;

typedef struct {
    char folder[PATH_SIZE];
    Found folders, files;
    size_t tried;
    Verdict verdicts[MAX_FOUND];
} Search;

struct App {
    const AppPlan *plan;
    uint64_t now;
    uint32_t sample_rate;
    Settings settings;
    bool stale, leaving, rebinding, notice_is_trouble;

    Actions swallowed; /* by a menu, and not let go since */
    Devices devices;
    uint64_t repeat_at;

    Layer layers[MAX_LAYERS];
    size_t depth; /* 0 while the game has the window */
    Error notice;
    uint64_t notice_ends;

    Sitting sitting;
    size_t recordings; /* written so far */
    Error unwritten;   /* why one was not */
    Scribe scribe;
    Workshop workshop;
    Camera camera;

    int32_t chosen; /* on the shelf; one past its end is the place for a new game */
    uint32_t floor; /* of the map */
    Shelf shelf;
    Slot slots[SLOTS];
    Slot latest;
    size_t latest_number;
    Search search;
    Map map;

    Enhanced easel; /* for the pictures in menus */
    uint32_t *scratch;
    int32_t scratch_scale;
};

/* app.c */
void app_say(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Also tells the terminal. */
void app_complain(App *app, const char *text);
void push_screen(App *app, Screen *screen);
void pop_screen(App *app);
void close_screens(App *app);
void keep_settings(App *app);

static inline Cursor *top_cursor(App *app)
{
    return &app->layers[app->depth - 1].cursor;
}

/* sitting.c. Those that fail say why, and leave the game that was open. */
bool sitting_open(App *app, const World *world, const StartOptions *options, Error *error);
void sitting_close(App *app);
void sitting_start(App *app);
bool sitting_watch(App *app, const Recording *recording, Error *error);
void sitting_show_title(App *app);
void sitting_save(App *app, size_t number);
void sitting_autosave(App *app);
void sitting_load(App *app, Slot *slot, size_t number);
/* Call after time has passed. */
void sitting_follow(App *app);

/* in_game.c */
void game_act(App *app, Actions pressed);
void game_pause(App *app, bool paused);
void game_paint(App *app, const Surface *page);
void end_film(App *app);

/* workshop.c */
bool workshop_open(App *app, Error *error);
void workshop_act(App *app, Actions pressed);
void workshop_follow(App *app);

/* The screens. */
void open_launcher(App *app);
void open_game_menu(App *app);
void open_map(App *app);
void open_saves(App *app, bool to_save);
void open_finder(App *app);
Screen settings_screen, controls_screen;
/* Takes the key or button that was struck while `rebinding`. */
void finish_rebinding(App *app);
/* Tries one more of the files that were found. */
void search_on(App *app);
void take_dropped_file(App *app, const char *path);
