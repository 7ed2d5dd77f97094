/* The game library: a folder of the player's copies. A game's name is its file's, to the dot. */
#pragma once

#include "files/files.h"

enum { MAX_LIBRARY_GAMES = 256, FILE_NAME_SIZE = 256 };

typedef struct {
    char folder[PATH_SIZE];
    size_t count;
    char files[MAX_LIBRARY_GAMES][FILE_NAME_SIZE]; /* in the order of the alphabet */
} Library;

/* Lists the player's library, which is empty if its folder is not there yet. */
bool library_list(Library *library, Error *error);

/* The same for an empty Library that has been given another folder. */
bool library_list_folder(Library *library, Error *error);

/* Whatever their case, spaces and dashes. */
bool same_game_name(const char *a, const char *b);

/* The file of the game with this name, in that same sense; or NULL. */
const char *library_find(const Library *library, const char *name);

/* The games' names with commas between, cut short if need be. */
void library_names(const Library *library, char *text, size_t capacity);
