/*
 * The hints of the game that is open. A Hinter thinks between frames, and the player goes from one
 * depth to the next: where to go, a ghost who shows how, and having it done.
 */
#pragma once

#include "play/demonstration.h"
#include "solve/hint.h"

typedef enum {
    HINTING_THINKS,
    HINTING_TELLS,
    HINTING_SHOWS,
    HINTING_DOES,
    HINTING_LOOKS_BACK, /* since no win was found from here */
    HINTING_OFFERS_PAST,
    HINTING_GIVES_UP,
} HintingStage;

/* Start with zeros. */
typedef struct {
    Hinter *hinter; /* NULL until it is wanted */
    const World *world;
    uint64_t world_id;
    bool learnt, cached;

    HintingStage stage;
    bool goes_on; /* the last room was done for the player, and one press does the next */
    Game asked;
    uint64_t thought_for;
    char cause[HINT_SENTENCE_SIZE]; /* of finding no win */
    Demonstration demonstration;

    /* Of the last hint, while the player follows it. */
    uint32_t route[MAX_HINT_ROUTE];
    size_t route_length;
    Extent mark;
    uint32_t marked_room;
    uint64_t mark_left;
} Hinting;
