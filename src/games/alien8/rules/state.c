#include "games/alien8/rules/state.h"

static const Field digit_fields[] = {
    NUMBER_UP_TO(Digit, value, 9),
    NUMBER_UP_TO(Digit, roll, ROLL_TURNS),
    END_OF_FIELDS,
};

/* Saves and hashes fix the order of these rows, in which shared fields and our own alternate. */
static const Field game_fields[] = {
    NUMBER(Alien8State, iso.game.lives),
    NUMBER(Alien8State, voyage.chambers),
    NUMBER(Alien8State, iso.game.won),
    NUMBER(Alien8State, iso.game.played),
    GROUPS(Alien8State, voyage.light_years, digit_fields),
    GROUPS(Alien8State, iso.game.carried, carried_fields),
    NUMBER(Alien8State, iso.game.take_held),
    NUMBER(Alien8State, iso.game.carried_changed),
    NUMBER(Alien8State, iso.game.room),
    GROUP(Alien8State, iso.game.visit, visit_fields),
    NUMBERS(Alien8State, iso.game.seen),
    NUMBER(Alien8State, voyage.blows),
    NUMBER(Alien8State, voyage.tool_busy),
    END_OF_FIELDS,
};

const Field alien8_state_fields[] = {
    GROUP(Alien8State, iso.clock, clock_fields),
    NUMBER_UP_TO(Alien8State, iso.phase, ISO_FINISHED),
    NUMBER(Alien8State, iso.progress),
    NUMBER(Alien8State, iso.seed),
    NUMBER(Alien8State, iso.random),
    NUMBER(Alien8State, iso.turns),
    SECTION(Alien8State, game_fields),
    GROUP(Alien8State, iso.hero, hero_fields),
    GROUP(Alien8State, iso.space, space_fields),
    GROUPS(Alien8State, iso.memories, memory_fields),
    GROUP(Alien8State, iso.respawn, respawn_fields),
    GROUPS(Alien8State, iso.places, place_fields),
    NUMBERS(Alien8State, lit),
    NUMBERS(Alien8State, iso.mirrored_pictures),
    NUMBERS(Alien8State, iso.inverted_pictures),
    GROUP(Alien8State, iso.start, chosen_start_fields),
    NUMBER(Alien8State, iso.circuits),
    END_OF_FIELDS,
};
