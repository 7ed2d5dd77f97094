#include "filmation/rules/state.h"

const Field memory_fields[] = {
    NUMBER_UP_TO(Memory, activity, TOUCHED),
    NUMBER(Memory, timer),
    NUMBER_UP_TO(Memory, place, MAX_PLACES),
    NUMBER(Memory, summit),
    NUMBER(Memory, pace),
    NUMBER(Memory, colour),
    NUMBER(Memory, just_put_down),
    NUMBER(Memory, has_landed),
    NUMBER_UP_TO(Memory, stretch, MAX_STOPS - 1),
    END_OF_FIELDS,
};

const Field hero_fields[] = {
    NUMBER(Hero, jumping),    NUMBER(Hero, strides_left), NUMBER(Hero, turning_right),
    NUMBER(Hero, turn_held),  NUMBERS(Hero, nudge),       NUMBERS(Hero, true_kind),
    NUMBER(Hero, turn_delay), NUMBER(Hero, glance_left),  END_OF_FIELDS,
};

const Field respawn_fields[] = {
    GROUPS(Respawn, halves, thing_fields),
    NUMBER_UP_TO(Respawn, to_draw, 3),
    NUMBER_UP_TO(Respawn, to_wipe, 3),
    GROUP(Respawn, hero, hero_fields),
    NUMBER(Respawn, room),
    END_OF_FIELDS,
};

const Field place_fields[] = {
    NUMBER(Place, kind),
    NUMBER(Place, room),
    GROUP(Place, at, point_fields),
    END_OF_FIELDS,
};

const Field carried_fields[] = {
    NUMBER(Carried, kind),
    NUMBER_UP_TO(Carried, place, MAX_PLACES),
    END_OF_FIELDS,
};

const Field visit_fields[] = {
    NUMBER(Visit, first_turn),     NUMBER(Visit, drops_wait),
    NUMBER(Visit, dropping),       NUMBER(Visit, leaping),
    NUMBER(Visit, remote_claimed), NUMBER_UP_TO(Visit, remote_order, ORDER_GO + FACINGS - 1),
    NUMBER(Visit, lift_top),       NUMBER(Visit, gate_moving),
    NUMBER(Visit, gate_falls),     END_OF_FIELDS,
};

static const Field game_fields[] = {
    NUMBER(IsoGame, lives),     NUMBER(IsoGame, won),
    NUMBER(IsoGame, played),    GROUPS(IsoGame, carried, carried_fields),
    NUMBER(IsoGame, take_held), NUMBER(IsoGame, carried_changed),
    NUMBER(IsoGame, room),      GROUP(IsoGame, visit, visit_fields),
    NUMBERS(IsoGame, seen),     END_OF_FIELDS,
};

const Field chosen_start_fields[] = {
    NUMBER(ChosenStart, in_room),  NUMBER(ChosenStart, room),
    NUMBER(ChosenStart, by_door),  NUMBER_UP_TO(ChosenStart, door, FACINGS - 1),
    NUMBERS(ChosenStart, carried), END_OF_FIELDS,
};

const Field iso_state_fields[] = {
    GROUP(IsoState, clock, clock_fields),
    NUMBER_UP_TO(IsoState, phase, ISO_FINISHED),
    NUMBER(IsoState, progress),
    NUMBER(IsoState, seed),
    NUMBER(IsoState, random),
    NUMBER(IsoState, turns),
    GROUP(IsoState, game, game_fields),
    GROUP(IsoState, hero, hero_fields),
    GROUP(IsoState, space, space_fields),
    GROUPS(IsoState, memories, memory_fields),
    GROUP(IsoState, respawn, respawn_fields),
    GROUPS(IsoState, places, place_fields),
    NUMBERS(IsoState, mirrored_pictures),
    NUMBERS(IsoState, inverted_pictures),
    GROUP(IsoState, start, chosen_start_fields),
    NUMBER(IsoState, circuits),
    END_OF_FIELDS,
};

uint32_t iso_rooms_seen(const IsoWorld *world, const IsoState *state)
{
    uint32_t seen = 0;
    for (uint32_t room = 0; room < world->room_count; room++)
        seen += has_bit(state->game.seen, room);
    return seen;
}
