/*
 * The game that a player has open, kept safe in a Store. A host shows and steers
 * open_game_session(), but lets time pass, and changes from game to game, only through these.
 *
 * The game saves itself every few seconds and whenever it stops. Its file holds all of it and the
 * player's place. Playing on from an earlier place forgets what followed only if that is within a
 * minute of the furthest that the game has been. Otherwise it branches: the file stays with the
 * steps that it has, and play goes on in a new one. Whatever fails here changes nothing.
 */
#pragma once

#include "play/session.h"
#include "play/store.h"

typedef struct {
    Store *store;       /* NULL if nothing is to be saved */
    const World *world; /* where a new game starts; it must outlast the OpenGame */
    const char *source; /* says where that comes from, in the same words after any edit */
    StartOptions options;
    uint32_t sample_rate;
    /* Unless NULL, is given `host` and each game that is about to be closed. */
    void (*closing)(void *host, const Session *session);
    void *host;
    const Canvas *loading_screen; /* as for a Session */
} GamePlan;

typedef struct {
    GamePlan plan;
    Session *own;
    World *kept; /* an earlier form of the world, while `own` goes on in it */
    Session *watched;
    World *watched_kept; /* likewise, for a recording that is watched */
    bool watching_own;

    SaveFile *file; /* NULL until the game has steps that are in no other */
    uint64_t branched_at, kept_until;
    size_t saved_steps, saved_place;
    uint8_t saved_assists;
    uint64_t since_saved;
} OpenGame;

/* Opens at the title screen, or refuses the options. */
OpenGame *open_game_new(const GamePlan *plan, Error *error);

/* Saves the game first. */
void open_game_free(OpenGame *game);

static inline Session *open_game_session(const OpenGame *game)
{
    return game->watched ? game->watched : game->own;
}

/* session_run(), and saves when that is due. */
bool open_game_run(OpenGame *game, uint64_t tstates, Error *error);

/* Puts the game in the store now, if it has changed. */
bool open_game_save(OpenGame *game, Error *error);

/* Puts the game as far as the place in a file of its own, which is never written again. */
bool open_game_mark(OpenGame *game, const char *name, Error *error);

bool open_game_show_title(OpenGame *game, Error *error);
bool open_game_start(OpenGame *game, Error *error);

/* Starts a game as a recording began, in the form of the world that it was made in. */
bool open_game_start_as(OpenGame *game, const Recording *recording, Error *error);

/* Opens a stored save, paused. A mark within the open game only moves the place there. */
bool open_game_load(OpenGame *game, const char *name, Error *error);

/* The same for the bytes of a save, which is added to the store unless it is there. */
bool open_game_import(OpenGame *game, const uint8_t *bytes, size_t size, Error *error);

/* Each sets the player's game aside, as it is, until one of the next two. */
bool open_game_watch(OpenGame *game, const Recording *recording, Error *error);
bool open_game_watch_again(OpenGame *game, Error *error);

void open_game_stop_watching(OpenGame *game);

/* What has been watched so far becomes a game of the player's, beside the one set aside. */
bool open_game_take_over(OpenGame *game, Error *error);
