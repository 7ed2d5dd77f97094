/* Where the user's own files go, by the XDG Base Directory Specification. Nothing is created. */
#pragma once

#include "files/files.h"

/* `name` inside Flipscreen's data folder, by default ~/.local/share/flipscreen. */
bool data_path(char path[PATH_SIZE], const char *name, Error *error);

/* `name` inside Flipscreen's settings folder, by default ~/.config/flipscreen. */
bool config_path(char path[PATH_SIZE], const char *name, Error *error);

/* `name` among the settings of the desktop itself, by default in ~/.config. */
bool desktop_config_path(char path[PATH_SIZE], const char *name, Error *error);

/* The game library: the folder that holds the player's copies. */
bool library_path(char path[PATH_SIZE], Error *error);
