/*
 * All that the solver for the isometric games is told of a game, beyond what their rules share. The
 * hero carries items, and wins by making deliveries: so many items to receivers, each of which
 * wants one variety at a time. A game gives an IsoSolver to guide.h and whole_game.h.
 */
#pragma once

#include "filmation/rules/profile.h"
#include "game/game.h"

/* What things of a behaviour are good for. These only aim the search's guesses. */
enum {
    USE_ITEM = 1 << 0,     /* it can be carried */
    USE_OFFERED = 1 << 1,  /* an item on its way into the receiver */
    USE_RECEIVER = 1 << 2, /* an item is put down from the height of its top */
    USE_LEDGE = 1 << 3,    /* to stand on */
    USE_PUSHABLE = 1 << 4,
    USE_MOVES = 1 << 5,     /* where it is makes a difference */
    USE_PERISHES = 1 << 6,  /* and for these, whether it is still there */
    USE_GIVES_WAY = 1 << 7, /* no place to stay */
    USE_BUTTON = 1 << 8,    /* works something while it is stood on */
    USE_BOBS = 1 << 9,      /* between its place and the floor */
    USE_LIFTS = 1 << 10,
    USE_SHUTTLES = 1 << 11, /* along the Axis that is its variety */
    USE_TRAVELS = 1 << 12,  /* along its device's path */
    USE_PLATFORM = USE_BOBS | USE_LIFTS | USE_SHUTTLES | USE_TRAVELS,
};

/* For a game's table of uses. */
#define ISO_USES [ISO_PLATFORM] = USE_MOVES | USE_TRAVELS, [ISO_SWITCH] = USE_LEDGE

enum { MAX_DELIVERIES = 256 };

typedef struct {
    uint8_t room, variety;
} Delivery;

typedef struct {
    Delivery list[MAX_DELIVERIES];
    uint32_t count, to_win;
} Deliveries;

typedef struct {
    const IsoProfile *profile;
    const uint16_t *uses;                                    /* USE_ bits, by behaviour */
    const char *item_noun, *receiver_noun, *deliveries_noun; /* for findings and hints */
    int32_t turns_to_turn, lift_travel;
    bool receiver_attracts;   /* an item of its variety creeps to it, and so is no use as a step */
    bool receiver_needs_room; /* it takes nothing while an item lies in its room */

    /* Fills zeros, from a game that is in play. */
    void (*list_deliveries)(const Game *game, Deliveries *deliveries);
    uint8_t (*delivered)(const Game *game);
    uint32_t (*turns_left)(const Game *game);

    /*
     * With this, each receiver wants one item, and they are served in any order. If it is NULL the
     * list is kept to, from the oldest item in the hand.
     */
    bool (*is_served)(const Game *game, uint32_t room);

    /* Whether the next step will ignore the controls, in the middle of any move. May be NULL. */
    bool (*is_frozen)(const Game *game);

    /*
     * If this is a bad time to spend so many turns in the room that the hero has just entered,
     * how much later he should have come; else 0. `by_night` says that he needs the night for it.
     * NULL, like the next, where one time is as good as another.
     */
    uint32_t (*turns_too_early)(const Game *game, uint32_t turns, bool by_night);

    /* Moves a game that is set up for practice from its first day to the night. */
    void (*bring_night)(Game *game);
    bool (*is_night)(const Game *game);
} IsoSolver;
