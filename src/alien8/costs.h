/* What the original's own work takes, in T-states. As with iso/costs.h, these are rules. */
#pragma once

enum {
    COST_SLOT = 380,  /* visiting a slot, empty or not */
    COST_THING = 100, /* and more for one in use */
    COST_TURN = 10000,
    COST_ROBOT = 2000,
    COST_DOORWAY = 600,
    COST_SOCKET_SEARCH = 2000,

    COST_SPRITE = 900,
    COST_SPRITE_ROW = 80,
    COST_ALIGNED_BYTE = 46,
    COST_SHIFTED_BYTE = 100,
    COST_MIRRORED_BYTE = 157,
    COST_INVERTED_BYTE = 122,
    COST_WIPE = 1500,
    COST_WIPE_ROW = 170,
    COST_WIPE_BYTE = 34,
    COST_GLYPH = 800,
    COST_SUMMARY = 150000,
    COST_CLOCK = 6000,
    COST_CARRIED = 22000,
    COST_TINT = 1200,
    COST_CLEARED_BYTE = 39,
    COST_WHOLE_SCREEN = 147000,
    COST_ROOM = 60000,
    COST_BUILT_THING = 1500,
    COST_INK_CYCLE = 70000, /* with the pause after it */
};

/* These are exact. */
enum { PACE_UNIT = 19986, KEY_POLL = 76, TIMED_KEY_POLL = 95, REST_BEAT = 446270 };
