/* What each tape format plays its blocks and pulses into, to fill a Tape. */
#pragma once

#include "original/pulses.h"
#include "original/tape.h"

typedef struct {
    Tape *tape;
    Allowance *allowance;
    Error *error;
    bool failed; /* once set, with the error, nothing more is taken */
    Ear *ear;    /* from the first pulse on */
    size_t heard_size;
} Deck;

void deck_block(Deck *deck, Reader data, bool standard);
void deck_pulses(Deck *deck, uint32_t count, uint32_t length);

/* Ends the block that is being heard, if there is one. */
void deck_silence(Deck *deck);

/* Plays a file of whichever format it is. False if the file is cut short. */
bool deck_play(Deck *deck, Reader file);
