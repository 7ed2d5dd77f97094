/* States of play in one room that a player can go back to, and the moves that led to each. */
#pragma once

#include "filmation/solve/moves.h"

/* Each State is kept as the words in which it differs from the first: about a tenth of them. */
typedef struct {
    uint64_t first[STATE_CAPACITY / sizeof(uint64_t)];
    size_t words;      /* that a State takes */
    uint64_t **blocks; /* of changes. One array that grew would leave as much again in holes */
    size_t block_count, block_capacity;
    size_t change_count; /* through all the blocks */
    struct StoredState {
        Branch branch;
        uint32_t turns;
        uint32_t changes; /* where its own begin */
    } * list;
    size_t count, capacity;
    TrailTree tree;

    Branch branch; /* of the state last kept or restored */
    Trail since;   /* the caller adds each move that it plays */
} StateStore;

/* Fills zeros, with the player's present as state 0. */
void state_store_begin(StateStore *store, const MovePlayer *player);
void state_store_free(StateStore *store);

/* Returns the new state's number. */
uint32_t state_store_keep(StateStore *store, const MovePlayer *player);

void state_store_restore(StateStore *store, MovePlayer *player, uint32_t number);

/* Adds the moves that led to the present. */
void state_store_script(const StateStore *store, Trail *script);

size_t state_store_bytes(const StateStore *store);
