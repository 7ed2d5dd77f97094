/* Taking a game out of the library, or a world out of the player's own. Saves are not touched. */
#pragma once

#include "files/files.h"

/* Whether a path names something that lies directly in either folder. */
bool is_kept_game(const char *path);

typedef enum {
    SET_ASIDE, /* moves it, whole, to removed_folder() */
    ERASE,     /* for a browser, where nobody could reach that. A folder is downloaded first. */
} Removal;

bool removed_folder(char path[PATH_SIZE], Error *error);

/* `origin` is from describe_source(). `words` say what became of it, or why it stays. */
bool remove_kept_game(const char *origin, Removal how, Error *words);

/* Of every name and byte in a folder. 0 if some of it cannot be read. */
uint64_t contents_hash(const char *folder);

/* Erases a folder that still has this contents_hash(), and says whether it did. */
bool erase_if_unchanged(const char *folder, uint64_t hash);
