/* The launcher's games: those built in, the library's, and any that only a save remembers. */
#pragma once

#include "library/library.h"
#include "library/saves.h"
#include "play/keyframes.h"

typedef struct {
    Source source;      /* without a world if only a save remembers it, or it has never loaded */
    World *saved_world; /* in place of that, once it is wanted */
    char *origin;       /* from describe_source() */
    SaveOwner owner;    /* with its title */
    Keyframe *sample;   /* NULL until it is wanted */
    bool is_kept;       /* in the library or among the player's own worlds, and so can be removed */
    Error mistake;      /* why its files did not load when they were last read; or empty */
} ListedGame;

/* Start with zeros. A game stays on it until it is dropped. */
typedef struct {
    bool filled;
    int32_t count;
    ListedGame **games;
} GameList;

/* Finds the games, the first time, and those of new saves. False, but filled, if one is bad. */
bool game_list_fill(GameList *list, const Saves *saves, Error *error);
void game_list_free(GameList *list);

/* The place of the first game with this world or another edition of it, or -1. */
int32_t game_list_find(const GameList *list, uint64_t world_id);

/* The place of the game with this `owner.source`, or -1. */
int32_t game_list_find_source(const GameList *list, uint64_t source);

/* Its world must not be in use. If it has saves, the next filling brings it back for them. */
void game_list_drop(GameList *list, int32_t place);

/* The place of the game that a save goes with, or -1. */
int32_t game_list_find_owner(const GameList *list, const SaveEntry *entry);

/* Takes an open source, or closes it if it is there already. Returns its place, or -1. */
int32_t game_list_add(GameList *list, Source *source, Error *error);

/* The game's world as it was last read or saved in, or NULL. */
const World *listed_game_world(ListedGame *game, const Saves *saves, Error *error);

/* Reads a game again if it may have been edited. Its former world must not be in use. */
bool listed_game_reload(ListedGame *game, Error *error);

/* A moment near the start of a game, for its picture; or NULL. */
const Keyframe *listed_game_sample(ListedGame *game, const Saves *saves);
