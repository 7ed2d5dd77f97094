/*
 * What an original's work takes, in T-states: a least-squares fit to the lockstep. These are
 * rules. Chance follows from the clock, so a change to a game's costs changes every recording.
 */
#pragma once

#include "core/step.h"

enum { ISO_GLYPH_COST = 800 };

typedef struct {
    Tstates turn;
    Tstates slot;  /* visiting a slot, empty or not */
    Tstates thing; /* and more for one in use */
    Tstates doorway;
    Tstates pace_unit; /* a quiet turn's padding, for each thing short of six */

    Tstates move;
    Tstates search_slot;  /* each slot passed in looking for an obstacle */
    Tstates search_thing; /* and more for each that is in use */
    Tstates meeting;
    Tstates marking;       /* finding what a changed thing overlaps on the screen */
    Tstates marking_thing; /* and more for each thing not yet marked */
    Tstates comparison;
    Tstates sort_pass; /* for each listed thing, whenever the sort starts from the top */

    Tstates sprite, sprite_row;
    Tstates aligned_byte, shifted_byte, mirrored_byte, inverted_byte;
    Tstates wipe, wipe_row, wipe_byte;
    Tstates glyph;
    Tstates carried;
    Tstates cleared_byte;
    Tstates whole_screen;
    Tstates room, built_thing;
    Tstates ink_cycle, ink_pause; /* before and after the sound of each flash */
    Tstates summary;
} IsoCosts;

/* These are exact, and the same in each original. */
enum { KEY_POLL = 76, TIMED_KEY_POLL = 95 };
