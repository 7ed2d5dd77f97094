/* What the files behind LOADER share. */
#pragma once

#include "shell/parts.h"

/* launcher.c */
void open_launcher(App *app);
void fill_game_list(App *app);
/* Opens a game of the list at its title, in its world as it now is. */
bool launch(App *app, ListedGame *game, bool for_new_game);

/* adding.c. Adds every game in a file, and returns the place of the first that is new, else of any,
 * or -1. */
int32_t add_games(App *app, const char *path, FileVerdict *verdict);
bool take_game(App *app, const char *path, Error *error);
/* Opens the mod that was dropped before its game, if that is there now. */
bool take_waiting_mod(App *app);
const World *world_for_skin(App *app, const FileSet *skin);
bool open_game_for(App *app, const Recording *recording, Error *error);

/* showing_wins.c */
void watch_win(App *app, ListedGame *game);
void follow_win_search(App *app);
void follow_idleness(App *app);
void end_idle_show(App *app);

/* finding.c */
void open_finder(App *app);
/* Tries one more of the files that were found. */
void search_on(App *app);

/* live_reload.c */
/* With NULL for the world, it is the one at `watched_path`, and starts as near as it can. */
bool live_reload_open(App *app, const World *world, const StartOptions *options, Error *error);
void live_reload_act(App *app, Actions pressed);
void live_reload_follow(App *app);

/* making.c */
void list_making(App *app, Menu *menu, const ListedGame *game);
/* At the world in a folder, as it now is. */
void open_launcher_at(App *app, const char *folder);
/* Once its editor has closed: a world that was only just begun goes, unless it has been changed. */
void drop_if_untouched(App *app, const char *folder);

/* removing.c */
void list_removing(App *app, Menu *menu, const ListedGame *game);
