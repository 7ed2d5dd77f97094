/*
 * Playing in one world: the title screen, a game, and the title again when that has ended.
 * It is all that a front end needs; play/open_game.h adds saving:
 *
 *     session_hold(session, buttons);                 at every change
 *     session_run(session, tstates_passed, &error);   for every frame of the display
 *     session_paint(session, &surface);
 *     ... and play session->show.samples.
 *
 * Steps last the same however time is cut up. Nothing here changes what a step does.
 */
#pragma once

#include "play/preferences.h"
#include "play/show.h"
#include "play/speaking.h"
#include "play/timeline.h"
#include "view/companion.h"
#include "view/flash_limiter.h"

typedef enum { PHASE_TITLE, PHASE_PLAYING, PHASE_PAUSED, PHASES } Phase;

typedef enum { WIND_NONE, WIND_BACK, WIND_FORWARD } Wind;

typedef struct {
    const World *world;
    StartOptions options; /* for the next game; a front end may change the assists */
    uint32_t hero;
    Preferences preferences;
    const Canvas *loading_screen; /* the title's picture, if the player's copy has one */

    Phase phase;
    bool watching;     /* the recording has the controls */
    uint32_t games;    /* started, watched or loaded so far */
    Timeline timeline; /* of the latest game, until the next starts */
    Controls controls;
    const Input *script; /* what is left of the inputs that stand in for the player's */
    size_t script_left;
    Show show;

    Wind wind;
    uint64_t wound;      /* how long it has been held */
    uint64_t winding_at; /* the time in the game that rewinding has come to */

    bool seeking;
    size_t sought;        /* the steps that will then have been taken */
    uint8_t quiet_frames; /* of an ending, since a button was last down */

    Tstates step_took; /* by the rules, whatever the pace that it is shown at */
    uint64_t clock;    /* the viewer's own time, which no pause stops */
    Enhanced enhanced;
    Speaking speaking;
    FlashLimiter flash_limiter;
} Session;

/* Opens at the title screen, or refuses the options. With a `sample_rate` of 0 it is silent. */
Session *session_new(const World *world, const StartOptions *options, uint32_t sample_rate,
                     Error *error);
void session_free(Session *session);

/* For the next game, with the hero that they name. */
void session_choose_start(Session *session, const StartOptions *options);

/* Starts a new game with the chosen hero. Each has the seed after the last one's. */
bool session_start(Session *session, Error *error);

/* Plays a copy of a recording, and pauses at its end. */
bool session_watch(Session *session, const Recording *recording, Error *error);

/* The same for the game of another session in this world. */
bool session_watch_other(Session *session, const Session *other, Error *error);

/* Gives the player the controls, and drops the rest of the recording. */
void session_take_over(Session *session);

/* Leaves the game for the title screen. */
void session_show_title(Session *session);

/*
 * Plays on with these inputs, which must outlast that, as if the player gave them, and then pauses.
 * A pause or a move of the place ends it sooner.
 */
void session_play_script(Session *session, const Input *inputs, size_t count);

/* Pauses a game, or goes on with it. */
void session_toggle_pause(Session *session);

/*
 * Call at every change, with all the buttons that are down. On the title, they choose the hero.
 * The start's tune and the ending are given none, and a press skips them if it can.
 */
void session_hold(Session *session, Input held);

/* An ending can be skipped only once no button has been down for a while, and a win for longer. */
bool session_can_skip(const Session *session);

/* If it can, takes at once the steps that waiting would have taken. */
void session_skip(Session *session);

/* The ASSIST_ bits of the next step, with the marks that the game has earned. */
uint8_t session_assists(const Session *session);

/* From the next step that is played on; or on the title, for the next game. */
void session_switch_assists(Session *session, uint8_t assists);

/* Marks the game for good as one that a hint has helped. */
void session_mark_hinted(Session *session);

/*
 * Call at every change. Rewinding gathers speed while it is held, and reaches the first step, even
 * from a pause or from the title after an ending. Winding forward goes through what was rewound,
 * even from a pause, and pauses at its end. Where nothing was, it hurries the game.
 */
void session_wind(Session *session, Wind wind);

/* Goes back at once to a time on `timeline`, or to its first step. */
void session_go_back(Session *session, uint64_t time);

/* Goes at once to when so many of the timeline's steps had been taken. */
void session_go_to(Session *session, size_t steps);

/*
 * The same in slices, however far it is: session_run() goes on with it while `seeking`. It stops
 * where a recording differs.
 */
void session_seek(Session *session, size_t steps);

/* Where the game stands, or will when it has been sought. */
static inline size_t session_place(const Session *session)
{
    return session->seeking ? session->sought : session->timeline.steps;
}

/* Goes back to where the hero came into the room that he is in, or was in last, and pauses. */
void session_retry_room(Session *session);

/* From an ending, goes back to a few seconds before it was sealed, and pauses. */
void session_go_before_ending(Session *session);

/* On the title, moves the choice of hero on or back by so many, and round at the ends. */
void session_choose_hero(Session *session, int32_t by);

/* The chosen hero's name, or NULL where there is no choice. */
const char *session_hero(const Session *session);

/* The game's time as far as it has been shown, which is within its last step. */
uint64_t session_time(const Session *session);

/* Of the latest game. */
static inline Status session_status(const Session *session)
{
    return game_status(&session->timeline.game);
}

/*
 * Lets time pass, and replaces `show.samples` with its sound. More than MAX_BEEPER_RUN is a stall,
 * which is not made up for. False, and paused, if a recording differs or can grow no longer.
 */
bool session_run(Session *session, uint64_t tstates, Error *error);

/* Paints every pixel of the surface, in the preferred look. */
void session_paint(Session *session, const Surface *plain);

/* The same with a ghost, unless that is NULL. */
void session_paint_with(Session *session, const Companion *ghost, const Surface *plain);
