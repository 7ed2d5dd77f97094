/*
 * A sitting with one world: the title screen, a game, and the title again when that has ended.
 *
 * A front end reports the controls with session_hold(), tells session_run() how much time has
 * passed, and then presents `show.canvas` and `show.samples`. Each step lasts as long as it did on
 * the Spectrum, however time is cut up.
 */
#pragma once

#include "game/replay.h"
#include "play/controls.h"
#include "play/show.h"

typedef enum { PHASE_TITLE, PHASE_PLAYING, PHASE_PAUSED } Phase;

typedef struct {
    const World *world;
    StartOptions options; /* for the next game */
    uint32_t hero;
    bool direct; /* the way of steering; a front end may change it at any time */

    Phase phase;
    uint32_t games; /* started so far */
    Game game;
    Recording recording; /* of the latest game, until the next starts */
    Replay replay;
    Controls controls;
    Show show;
} Session;

/* Opens at the title screen, or refuses the options. With a `sample_rate` of 0 it is silent. */
Session *session_new(const World *world, const StartOptions *options, uint32_t sample_rate,
                     Error *error);
void session_free(Session *session);

/* Starts a new game with the chosen hero. Each has the seed after the last one's. */
bool session_start(Session *session, Error *error);

/* Plays a recording, which must outlive the session, then pauses for the player to take over. */
bool session_watch(Session *session, const Recording *recording, Error *error);

/* Leaves the game for the title screen. */
void session_show_title(Session *session);

/* Pauses a game, or goes on with it. */
void session_toggle_pause(Session *session);

/* Call at every change, with all the buttons that are down. On the title, they choose the hero. */
void session_hold(Session *session, Input held);

/* The chosen hero's name, or NULL where there is no choice. */
const char *session_hero(const Session *session);

/*
 * Lets time pass, and replaces `show.samples` with its sound. More than MAX_BEEPER_RUN is a stall,
 * which is not made up for. False, and paused, if a recording differs or can grow no longer.
 */
bool session_run(Session *session, uint64_t tstates, Error *error);
