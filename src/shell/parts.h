/* The inside of an App, for the files that make it up. */
#pragma once

#include "atlas/map.h"
#include "library/finder.h"
#include "play/captions.h"
#include "play/open_game.h"
#include "shell/app.h"
#include "shell/camera.h"
#include "shell/devices.h"
#include "shell/game_list.h"
#include "shell/menu.h"
#include "shell/previews.h"
#include "shell/save_writer.h"
#include "shell/settings.h"

static inline uint64_t seconds(uint64_t count)
{
    return count * TSTATES_PER_SECOND;
}

/* Draws itself, and acts on the press. It is given either a page to draw on or a press. */
typedef void Screen(App *app, const Surface *page, Press press);

typedef struct {
    Screen *screen;
    MenuCursor cursor;
} Layer;

enum { MAX_LAYERS = 4 };

typedef struct {
    OpenGame *game; /* NULL in the launcher */
    char source[SOURCE_SIZE];
    SaveOwner owner;

    /* Until when the first minute's help shows. */
    uint64_t goal_ends, keys_end, offer_ends;
} GameOnScreen;

typedef struct {
    Source source; /* the last good world, once there has been a change */
    uint64_t fingerprint, next_look;
    bool has_room; /* the game has been in one since it was loaded */
    uint32_t room;
    Error mistake;
    bool overlay;
} LiveReload;

typedef struct {
    const char *word;
    Error reason;
} FileVerdict;

typedef struct {
    char folder[PATH_SIZE];
    Found folders, files;
    size_t tried;
    FileVerdict verdicts[MAX_FOUND];
} FolderSearch;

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

    GameOnScreen playing;
    Error unrecorded; /* why a game was not written for --record */

    Saves saves;
    SaveList saves_shown; /* whose rows stay in their places while the list is open */
    SaveWriter save_writer;
    Previews previews;
    bool marking, unsaved; /* a mark is on its way to the disk; something has failed to get there */
    uint64_t copied_until; /* the store's order when what had failed was copied elsewhere */
    Error damage_told;
    char mark_name[MARK_SIZE];

    LiveReload live_reload;
    Camera camera;

    int32_t chosen; /* in the list; one past its end is the place for a new game */
    uint32_t floor; /* of the map */
    GameList game_list;
    FolderSearch search;
    Map map;

    Enhanced menu_view; /* for the pictures in menus */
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

static inline MenuCursor *top_cursor(App *app)
{
    return &app->layers[app->depth - 1].cursor;
}

/* NULL in the launcher. */
static inline Session *shown_session(const App *app)
{
    return app->playing.game ? open_game_session(app->playing.game) : NULL;
}

/* playing.c. Those that fail say why, and leave the game that was open. */
bool playing_open(App *app, const World *world, const char *source, const StartOptions *options,
                  Error *error);
void playing_close(App *app);
void playing_run(App *app, uint64_t tstates);
void playing_show_title(App *app);
void playing_start(App *app);
/* With NULL, the player's own game again. */
bool playing_watch(App *app, const Recording *recording, Error *error);
void playing_take_over(App *app);
void playing_load(App *app, const SaveEntry *entry);
/* Loads what was played last, or else the latest mark. */
void playing_continue(App *app, bool at_mark);
bool playing_import(App *app, const Bytes *save, Error *error);
void playing_mark(App *app, const char *name);

/* recorder.c, as a GamePlan's `closing`. */
void record_game(void *host, const Session *session);

/* unsaved.c */
void list_saves(App *app);
void follow_saving(App *app, uint64_t tstates);
/* Waits for the disk. */
void finish_saving(App *app);
/* The same for the last time. What cannot be written is copied elsewhere, and it is false. */
bool close_saving(App *app, Error *error);
/* Leaves, unless something would be lost. */
void ask_to_quit(App *app);

/* in_game.c */
void game_act(App *app, Actions pressed);
void game_pause(App *app, bool paused);
void game_paint(App *app, const Surface *page);
void end_film(App *app);

/* live_reload.c */
bool live_reload_open(App *app, Error *error);
void live_reload_act(App *app, Actions pressed);
void live_reload_follow(App *app);

/* The screens. */
void open_launcher(App *app);
void open_game_menu(App *app);
void open_map(App *app);
void offer_new_game(App *app);
void open_ending(App *app);
void open_saves(App *app);
void open_marking(App *app);
void open_finder(App *app);
Screen settings_screen, controls_screen, unsaved_screen;
bool is_naming_mark(const App *app);
/* True if the event is a key that was typed into a name, and so is no press. */
bool type_mark_name(App *app, const SDL_Event *event);
void fill_game_list(App *app);
/* Opens a game of the list at its title, in its world as it now is. */
bool launch(App *app, ListedGame *game, bool for_new_game);
/* Takes the key or button that was struck while `rebinding`. */
void finish_rebinding(App *app);
/* Tries one more of the files that were found. */
void search_on(App *app);
void take_dropped_file(App *app, const char *path);
