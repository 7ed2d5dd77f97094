/*
 * What each piece of work costs on a 48K Spectrum, in T-states, with the delays of memory
 * contention averaged in. These are rules: they decide how fast creatures move.
 */
#pragma once

enum {
    COST_INTERRUPT = 950,

    /* The tick. */
    COST_TICK = 1300,
    COST_WALK = 3000,
    COST_WALK_PER_FIXTURE = 800,
    COST_RISE = 500,
    COST_WEAPON = 550,

    /* The pass. */
    COST_TURN = 245, /* of anything, even an item in another room */
    COST_ITEM = 600,
    COST_HANDS = 330,
    COST_EMPTY_SLOT = 5250, /* a delay that stands in for a creature that is not there */
    COST_ABSENT_CREATURE = 400,
    COST_CREATURE = 1250,
    COST_MONSTER = 1500,
    COST_FIXTURE = 1500,
    COST_FIXTURE_CELL = 95,
    COST_PASS = 700,

    /* Drawing. */
    COST_SPRITE = 550,
    COST_SPRITE_ROW = 290,
    COST_SPRITE_SHIFT = 15,
    COST_PAINT = 720,
    COST_PAINT_ROW = 190,
    COST_STAMP = 750,
    COST_STAMP_BYTE = 80,
    COST_STAMP_MIRRORED_BYTE = 350,
    COST_STAMP_TURNED_BYTE = 1080,
    COST_GLYPH = 600,
    COST_CLEAR_BYTE = 33,
    COST_LINE = 1500,
    COST_LINE_PIXEL = 440,
    COST_SURVEY = 24000, /* of every item and creature, on entering a room */
    COST_RIPPLE = 19000,
    COST_NEW_GAME = 500000,
};
