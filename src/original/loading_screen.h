/*
 * The picture that a game shows while it loads. It is the player's own, as the rest of the copy is,
 * but no part of the World, so a copy has the same id with it or without.
 */
#pragma once

#include "original/copy.h"
#include "original/loading.h"

/* Gives a copy the screen that comes shortly before its game, if there is a sound one. */
void take_screen_from_tape(Copy *copy, const Tape *tape, Anchor anchor);

/* The same from the snapshot that the copy was made of, if the game had yet to run. */
void take_screen_from_snapshot(Copy *copy, const Image *snapshot);
