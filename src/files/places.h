/* Where the user's own files go. Nothing is created. */
#pragma once

#include "files/files.h"

enum { MAX_REFUGES = 4 };

/* `name` inside Flipscreen's data folder, such as ~/.local/share/flipscreen. */
bool data_path(char path[PATH_SIZE], const char *name, Error *error);

/* `name` inside Flipscreen's settings folder, such as ~/.config/flipscreen. */
bool config_path(char path[PATH_SIZE], const char *name, Error *error);

/* The game library: the folder that holds the player's copies. */
bool library_path(char path[PATH_SIZE], Error *error);

/* The folder for screenshots and GIFs. */
bool pictures_path(char path[PATH_SIZE], Error *error);

/* The desktop's downloads folder, or else the home folder, or else the top. */
void downloads_folder(char path[PATH_SIZE]);

/* Folders for a save that the data folder will not take, each once. Returns their number. */
size_t find_refuges(char folders[MAX_REFUGES][PATH_SIZE]);
