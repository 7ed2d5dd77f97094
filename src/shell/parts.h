/* The inside of an App, for the files that make it up. */
#pragma once

#include "atlas/map.h"
#include "folder/skin_cache.h"
#include "library/best_time.h"
#include "library/finder.h"
#include "library/kept_skins.h"
#include "play/captions.h"
#include "play/open_game.h"
#include "play/race.h"
#include "shell/app.h"
#include "shell/camera.h"
#include "shell/devices.h"
#include "shell/hinting.h"
#include "shell/loader/game_list.h"
#include "shell/menu.h"
#include "shell/pointers.h"
#include "shell/previews.h"
#include "shell/settings.h"

static inline uint64_t seconds(uint64_t count)
{
    return count * TSTATES_PER_SECOND;
}

/* Draws itself, and acts on the press. With a press, the page has no pixels. */
typedef void Screen(App *app, ShellPage *page, Press press);

typedef struct {
    Screen *screen;
    MenuCursor cursor;
} Layer;

enum { MAX_LAYERS = 6 };

/* Of the target that a PRESS_PICK comes from. */
typedef struct {
    int32_t value;
    float across; /* from 0 to 1, if it is dragged */
} Pick;

/* A new game shows its goal as the hero appears, and then waits for it to be read. */
typedef enum { GOAL_READ, GOAL_DUE, GOAL_WAITING } GoalStage;

typedef struct {
    OpenGame *game; /* NULL in the launcher */
    char source[SOURCE_SIZE];
    SaveOwner owner;

    Race *race;    /* NULL unless this game is one */
    uint64_t best; /* the world's time, or 0 */
    BestTime earlier_best;
    bool shows_solution; /* what is watched is a win that came with the world */
    bool is_idle_show;   /* and nobody asked for it */

    bool was_running; /* when the screens over it were opened */

    GoalStage goal;
    uint32_t room; /* that the hero was last seen in */
    /* How long each message has yet to show. They wait while the game does. */
    uint64_t goal_left, keys_left, offer_left, room_left;
} GameOnScreen;

typedef struct {
    Source source; /* the last good world, once there has been a change */
    StartOptions options;
    uint64_t fingerprint, next_look;
    bool has_room; /* the game has been in one since it was loaded */
    uint32_t room;
    Error mistake;
    bool overlay;
} LiveReload;

typedef struct {
    const char *word;
    Error reason;
    int32_t games;
} FileVerdict;

typedef struct {
    char folder[PATH_SIZE];
    Found folders, files;
    size_t tried;
    FileVerdict verdicts[MAX_FOUND];
} FolderSearch;

/* A win that is put together from hints, for a world that comes with none. */
typedef struct {
    Game game;
    Recording recording;
} WinSearch;

typedef struct {
    KeptSkins kept;
    FileSet given;                                /* shown with the world's own, but not kept */
    char given_for[sizeof MEMBER_(About, title)]; /* the game with this title; if empty, any */
    Error help;
    SkinCache cache;
} Skins;

/* Only the table leads to shell/loader/, so a program that does not name it is linked without. */
struct Loader {
    bool (*open_first)(App *app, Error *error); /* the launcher, or the world that is watched */
    void (*open_launcher)(App *app);
    void (*refresh)(App *app);
    void (*end_idle_show)(App *app);
    bool (*take_game)(App *app, const char *path, Error *error);
    /* Opens the game with a recording's world, or else one with its title. */
    bool (*open_game_for)(App *app, const Recording *recording, Error *error);
    void (*act)(App *app, Actions pressed); /* while a world is watched */
    void (*run)(App *app);
    void (*close)(App *app);
    SkinUnzipper *unzip_skin;
    /* The game that a dropped skin is for. */
    const World *(*world_for_skin)(App *app, const FileSet *skin);
};

/* While `is_editing()`, the editor has the events and the window. */
struct EditorTable {
    bool (*open)(App *app, const char *folder, Error *error);
    bool (*close)(App *app, Error *error);
    bool (*notice)(App *app, const Event *event);
    void (*run)(App *app, uint64_t tstates);
    const Frame *(*paint)(App *app, Display display);
    void (*amend_request)(const App *app, WindowRequest *request);
    void (*end_play)(App *app); /* of the world that is edited */
};

struct App {
    const AppPlan *plan;
    const Host *host;
    uint64_t now;
    Settings settings;
    bool stale, leaving, rebinding, notice_is_trouble;

    Actions swallowed; /* by a menu, and not let go since */
    Devices devices;
    uint64_t repeat_at;
    Pointers pointers;
    Pick pick;
    bool touching;
    uint32_t choosing_files, showing_credits;

    Display display;
    ShellPage page;
    uint32_t *pixels;

    Layer layers[MAX_LAYERS];
    size_t depth; /* 0 while the game has the window */
    Error notice;
    uint64_t notice_ends;

    GameOnScreen playing;
    Error unrecorded; /* why a game was not written for --record */

    Saves saves;
    SaveList saves_shown; /* whose rows stay in their places while the list is open */
    Previews previews;
    bool marking, unsaved; /* a mark is on its way to the disk; something has failed to get there */
    uint64_t copied_until; /* the store's order when what had failed was copied elsewhere */
    Error damage_told;
    char mark_name[MARK_SIZE];

    Hinting hinting;
    const char *watched_path; /* the plan's, or the editor's while its world is played */
    LiveReload live_reload;
    struct Editor *editor;       /* NULL unless one is open */
    char waiting_mod[PATH_SIZE]; /* one that was dropped without its game; or empty */
    Camera camera;
    Skins skins;

    int32_t chosen;      /* in the list; one past its end is the place for a new game */
    int32_t cards_shown; /* how many of those in view have their pictures yet */
    uint64_t removing;   /* the source of the game that is asked about */
    uint64_t begun_hash; /* of the folder that was made for the open editor; or 0 */
    uint64_t last_used;
    int32_t idle_shows;
    uint32_t map_room; /* the one that is chosen */
    GameList game_list;
    FolderSearch search;
    WinSearch win_search;
    Map map;
    Manual manual;

    Enhanced menu_view; /* for the pictures in menus */
    uint32_t *scratch;
    int32_t scratch_scale;
};

/* app.c */
void app_say(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Also tells the terminal. */
void app_complain(App *app, const char *text);
void push_screen(App *app, Screen *screen);
void pop_screen(App *app);
void close_screens(App *app);
void keep_settings(App *app);
/* The game itself, if no menu is open. */
Screen *top_screen(const App *app);
/* Runs that, and leaves its targets in `page`. */
void go_through_screen(App *app, uint32_t *pixels, Press press);

/* input.c */
void follow_held_controls(App *app, uint64_t tstates);
/* The game is told what is held, but for what a menu took and has not been let go. */
void pass_on_controls(App *app, bool was_in_game);

/* dropping.c */
bool is_edit_of_open_game(const App *app, const Recording *recording);
void take_dropped_file(App *app, const char *path);

static inline MenuCursor *top_cursor(App *app)
{
    return &app->layers[app->depth - 1].cursor;
}

static inline bool is_editing(const App *app)
{
    return app->editor && !app->playing.game;
}

/* NULL in the launcher. */
static inline Session *shown_session(const App *app)
{
    return app->playing.game ? open_game_session(app->playing.game) : NULL;
}

/* playing.c. Those that fail say why, and leave the game that was open. */
bool playing_open(App *app, const World *world, const Canvas *loading_screen, const char *source,
                  const StartOptions *options, Error *error);
void playing_close(App *app);
void playing_run(App *app, uint64_t tstates);
void playing_show_title(App *app);
void playing_start(App *app);
/* With NULL, the player's own game again. */
bool playing_start_as(App *app, const Recording *recording, Error *error);
bool playing_watch(App *app, const Recording *recording, Error *error);
void playing_take_over(App *app);
void playing_load(App *app, const SaveEntry *entry);
/* Loads what was played last, or else the latest mark. */
void playing_continue(App *app, bool at_mark);
bool playing_import(App *app, const Bytes *save, Error *error);
void playing_mark(App *app, const char *name);

/* skins.c. A surface gets the palette, the skin and the pixels in which a world is to be shown. */
Surface surface_for(App *app, const World *world, Surface plain);
Surface game_surface(App *app, Surface plain);
/* Takes the plan's, as it now is. */
void open_skins(App *app);
void close_skins(App *app);
bool read_skin(const App *app, FileSet *files, const char *path, Error *error);
/* Its skin_share() of a world. */
int32_t skin_fit(const FileSet *files, const World *world, Error *trouble);
/* Keeps a skin and picks it for a world, unless nothing of it fits. It may take the files. */
bool add_skin(App *app, FileSet *files, const char *path, const World *world, Error *error);
/* The open game's rows of the settings. */
void list_skins(App *app, Menu *menu);

/* recorder.c, as a GamePlan's `closing`. */
void record_game(void *host, const Session *session);

/* unsaved.c */
void list_saves(App *app);
void follow_saving(App *app, uint64_t tstates);
/* Both wait for the disk; the second saves the open game first. */
void finish_writing(App *app);
void finish_saving(App *app);
/* The same for the last time. What cannot be written is copied elsewhere, and it is false. */
bool close_saving(App *app, Error *error);
/* Whether leaving would lose something. */
bool is_at_risk(const App *app);
/* Writes a copy of a save in a folder, and says so. */
bool export_save(App *app, const SaveEntry *entry, const char *folder, Error *error);
/* If that save is the only one that has failed, nothing is at risk any more. */
void note_copy_of(App *app, const char *name);
/* Leaves, unless something would be lost. */
void ask_to_quit(App *app);

/* in_game.c */
void game_act(App *app, Actions pressed);
void game_pause(App *app, bool paused);
/* A screen over the game pauses it, and leaving the last one finds it as it was. */
void open_over_game(App *app, Screen *screen);
void leave_screen(App *app);
void retry_room(App *app);
void end_film(App *app);

/* hinting.c */
/* NULL if the game's rules have none. It lasts until another world is asked for. */
Hinter *hinter_for(App *app, const Game *game);
/* Until there is an answer, or the frame has no more time to spare. */
const Hint *think_this_frame(Hinter *hinter);
bool can_hint(const Session *session);
void ask_for_hint(App *app);
void deepen_hint(App *app);
void leave_hint(App *app);
void run_hints(App *app, uint64_t tstates);
/* For another game; and for another world, or none. */
void forget_hint(App *app);
void close_hints(App *app);

/* hint_screen.c */
void hint_act(App *app, Actions pressed);
void paint_hint_mark(App *app, ShellPage *page);

/* racing.c. To start is to start a new game. */
void start_race(App *app, const Recording *recording);
void race_best(App *app, uint64_t world_id);
void end_race(App *app);
/* After time has passed, with the outcome as it was before. */
void follow_race(App *app, Outcome before);

/* game_prompts.c */
void prompt_in_game(App *app, ShellPage *page);

/* speech_banner.c. Returns whether it has taken the top of the page. */
bool paint_speech(const App *app, ShellPage *page, const Session *session);

/* side_bars.c */
void paint_side_bars(App *app, ShellPage *page);

/* map_screen.c. Has `map` show the open game; false if that has none. */
bool ready_map(App *app, Error *error);

/* seek_bar.c */
void paint_seek_bar(ShellPage *page, const Session *session);
/* To a share of the way along, from 0 to 1; and in a replay, by the directions that are held. */
void seek_along(Session *session, float share);
void seek_by_keys(App *app, Actions directions);

/* The screens. */
void open_game_menu(App *app);
bool can_rewind_from_menu(const App *app);
void open_map(App *app);
void open_manual(App *app);
void offer_new_game(App *app);
void open_ending(App *app);
void open_saves(App *app);
void open_marking(App *app);
Screen game_screen, hint_screen, settings_screen, controls_screen, unsaved_screen;
bool is_naming_mark(const App *app);
/* True if the event is a key that was typed into a name, and so is no press. */
bool type_mark_name(App *app, const Event *event);
/* Takes the key or button that was struck while `rebinding`. */
void finish_rebinding(App *app);
