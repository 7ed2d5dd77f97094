/* What the shell needs of a host beside its events. Files come through files/disk.h. */
#pragma once

#include <time.h>

#include "play/store.h"
#include "shell/keys.h"

typedef struct {
    void *context;
    uint32_t sample_rate; /* 0 for silence */
    bool is_page;         /* it cannot quit or set its size, and has a chooser of files */
    bool less_flashing;   /* is wanted by the system, unless the settings say otherwise */

    /* For what the player should know but need not stop for. */
    void (*tell)(const char *text);

    /* What is printed on a key in the player's layout; NULL if that is not known, or not Latin. */
    const char *(*key_label)(KeyPlace key);

    /* False for a time that has no date. */
    bool (*local_time)(time_t seconds, struct tm *date);

    /* Called for every frame, to have what is due written; with `wait`, all of it, at once. */
    void (*write_saves)(void *context, Store *store, bool wait);
} Host;

/* What the shell is shown on. */
typedef struct {
    int32_t width, height; /* in pixels */
    float density;         /* its pixels to one of CSS, of which a finger needs 44 */
    bool touch;            /* fingers are likely; the shell follows what is then used */
    bool smooths;          /* it can stretch a picture evenly, so dots need not be whole pixels */
} Display;

/* What the shell asks of its host. */
typedef struct {
    const char *title; /* of the game, or NULL */
    bool in_game;      /* the mouse has no use */
    bool editing;      /* keys with Ctrl are wanted, and the mouse's right button and wheel */
    bool typing;       /* letters are wanted, and not only keys */
    bool full_screen;
    int32_t scale; /* 0 for the largest that fits */
    bool leaving;
    bool at_risk; /* a game or an edit is not saved, so ask before leaving */

    /* For a page. Each rises when it is wanted, within app_notice(), where a browser allows it. */
    uint32_t choosing_files, showing_credits;
} WindowRequest;
