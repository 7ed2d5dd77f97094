/*
 * All that a player sees and does: the launcher, the game and the menus. It has no window, clock or
 * sound device of its own. A host does this for every frame of its display:
 *
 *     app_notice(app, &event);                     for each
 *     samples = app_run(app, tstates_passed);
 *     ... grant app_window_request(app) ...
 *     frame = app_paint(app, display);             and show it, unless it is NULL
 */
#pragma once

#include "game/recording.h"
#include "library/page_parts.h"
#include "shell/event.h"
#include "shell/frame.h"
#include "shell/host.h"
#include "view/beeper.h"

/* The launcher, and all else that reads games from files. A page of one world is spared it. */
typedef struct Loader Loader;
extern const Loader LOADER;

/* The editor, which stands on the shell and the loader. Likewise only the table leads to it. */
typedef struct EditorTable EditorTable;
extern const EditorTable EDITOR;

typedef struct {
    const Loader *loader;         /* may be NULL if there is a `world` */
    const World *world;           /* NULL for the launcher */
    const Canvas *loading_screen; /* of the world's copy; may be NULL */
    const char *source; /* of the world: from describe_source(), or "page " and its address */
    uint64_t offered;   /* the id of a world for the launcher to open at; or 0 */
    StartOptions options;
    bool chosen_start;         /* the options are the player's, so no save is offered first */
    const Recording *replay;   /* to watch first; may be NULL */
    const Recording *showcase; /* for the title's menu to offer; may be NULL */
    /* May be NULL. If it is taken, a game goes beside it, under the first free numbered name. */
    const char *record_path;
    const char *watched_path; /* the world's source, to load again at each change; or NULL */
    /* A skin for the `world`, or NULL. It joins the player's own, unless it is watched too. */
    const char *skin_path;
    Bytes skin; /* or else a packed one that came with the page, for app_new() to read */
    const bool *square_pixels;   /* unless NULL, in place of the setting */
    const EditorTable *editor;   /* may be NULL */
    const PageParts *page_parts; /* for that to write pages from */
    const char *edited_path;     /* a world's folder to open in it, with no `world`; or NULL */
} AppPlan;

typedef struct App App;

/* The plan and the host must outlive it. */
App *app_new(const AppPlan *plan, const Host *host, Error *error);

/* Saves the game and frees all. False if it, or a recording that was asked for, was not written. */
bool app_close(App *app, Error *error);

/* False for a key that means nothing here, and so is the browser's. */
bool app_notice(App *app, const Event *event);

/* Lets time pass, and returns its sound, or NULL outside a game. */
const Samples *app_run(App *app, uint64_t tstates);

WindowRequest app_window_request(const App *app);

/* NULL if the last frame still holds. A host may spoil its pixels: all are painted each time. */
const Frame *app_paint(App *app, Display display);

/* The game on the screen and the steps that it has taken; NULL in the launcher. */
const Game *app_game(const App *app, size_t *steps);
