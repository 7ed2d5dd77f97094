/*
 * The manual's list of things: each kind that the player has met, with its picture and a line about
 * it. A game words its lines from a kind's behaviour and traits, so every world has them.
 */
#pragma once

#include "game/game.h"
#include "view/surface.h"

enum { MAX_ENTRY_PARTS = 2, ENTRY_LINE_SIZE = 256 };

typedef struct {
    char title[NAME_SIZE];
    char line[ENTRY_LINE_SIZE];
    uint32_t part_count;
    Figure parts[MAX_ENTRY_PARTS]; /* the hindmost first, placed by `left` and `bottom` alone */
} ManualEntry;

/* It is large, so keep it off the stack. It points into the World. */
typedef struct {
    uint32_t count;
    ManualEntry entries[SCENE_KINDS]; /* the hero, what can be taken, what harms, and the rest */
    Scene scene;
} Manual;

/* Lists the kinds that have been `seen` in play, and those that stay in the visited rooms. */
void list_things_met(Manual *manual, const Game *game, const KindSet seen);

/* Paints an entry's picture in the middle of a surface, at its scale or as near as fits. */
void paint_entry(const Surface *surface, const ManualEntry *entry);

/* For the games: adds to an entry's line. */
void add_to_line(ManualEntry *entry, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For the games: "slow-chaser" is "Slow chaser". If `whole`, a frame's number or side goes. */
void title_entry(ManualEntry *entry, const char *kind_name, bool whole);
