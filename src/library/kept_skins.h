/* The skins that a player has added. Each is packed as NAME.skin in the data folder's "skins". */
#pragma once

#include "folder/skin_files.h"

enum { MAX_KEPT_SKINS = 100, SKIN_NAME_SIZE = 48 };

/* No skin has these names: they stand for the world's own alone, and for none at all. */
extern const char OWN_SKIN[], NO_SKIN[];

typedef struct {
    size_t count;
    char names[MAX_KEPT_SKINS][SKIN_NAME_SIZE]; /* in the order of the alphabet */
} KeptSkins;

void list_kept_skins(KeptSkins *kept);

/*
 * Names it after the path that it came from. It takes the place only of one that came from there
 * for the same game; another of its name makes it NAME-2.
 */
bool keep_skin(const FileSet *skin, const char *from, const char *game, char name[SKIN_NAME_SIZE],
               Error *error);

/* Into an empty set. */
bool read_kept_skin(FileSet *skin, const char *name, Error *error);
void remove_kept_skin(const char *name);

/* Any words as a name that a file and a setting can have: "My Game!" is "my-game". */
void name_plainly(char name[SKIN_NAME_SIZE], const char *words);
