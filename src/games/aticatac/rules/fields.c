/* The tables of the World's and the State's fields. New rows go at the ends. */
#include "games/aticatac/rules/state.h"

enum { LAST_ROOM = ATIC_MAX_ROOMS - 1, LAST_PICTURE = MAX_PICTURES - 1 };

/* clang-format off */
static const Field place_fields[] = {NUMBER(AticPlace, x), NUMBER(AticPlace, y), END_OF_FIELDS};

static const Field kind_fields[] = {
    TEXT(AticKind, name),
    NUMBER_UP_TO(AticKind, behaviour, ATIC_BEHAVIOURS - 1),
    NUMBER_UP_TO(AticKind, frame_count, ATIC_MAX_FRAMES),
    NUMBER_UP_TO(AticKind, colour_count, 4),
    NUMBERS(AticKind, colours),
    NUMBERS_UP_TO(AticKind, frames, LAST_PICTURE),
    NUMBER(AticKind, strength),
    NUMBER(AticKind, points),
    NUMBER(AticKind, loot),
    NUMBER(AticKind, bane),
    NUMBER(AticKind, treasure),
    NUMBER(AticKind, next),
    NUMBER(AticKind, timed),
    NUMBERS(AticKind, keys),
    NUMBER(AticKind, hero),
    NUMBER(AticKind, reach_right),
    NUMBER(AticKind, reach_up),
    NUMBERS(AticKind, cells),
    NUMBER_UP_TO(AticKind, speed, ATIC_FASTEST),
    NUMBER(AticKind, range),
    NUMBER(AticKind, deadly),
    NUMBER(AticKind, seconds),
    END_OF_FIELDS,
};

static const Field edge_fields[] = {
    NUMBER_UP_TO(AticEdge, from, ATIC_MAX_VERTICES - 1),
    NUMBER_UP_TO(AticEdge, to, ATIC_MAX_VERTICES - 1),
    END_OF_FIELDS,
};

static const Field shape_fields[] = {
    TEXT(AticShape, name),
    NUMBER_UP_TO(AticShape, half_width, ATIC_MAX_HALF_FLOOR),
    NUMBER_UP_TO(AticShape, half_height, ATIC_MAX_HALF_FLOOR),
    NUMBER_UP_TO(AticShape, vertex_count, ATIC_MAX_VERTICES),
    NUMBER(AticShape, edge_count),
    GROUPS(AticShape, vertices, place_fields),
    GROUPS(AticShape, edges, edge_fields),
    NUMBER(AticShape, stairs),
    NUMBER_UP_TO(AticShape, corner_count, ATIC_MAX_VERTICES),
    END_OF_FIELDS,
};

static const Field box_fields[] = {
    NUMBER(AticBox, right),
    NUMBER(AticBox, down),
    NUMBER(AticBox, width),
    NUMBER(AticBox, height),
    END_OF_FIELDS,
};

static const Field fixture_fields[] = {
    NUMBER(AticFixture, kind),
    GROUP(AticFixture, at, place_fields),
    NUMBER_UP_TO(AticFixture, wall, ATIC_WEST),
    NUMBER(AticFixture, mirrored),
    NUMBER_UP_TO(AticFixture, blend, ATIC_INVERT),
    NUMBER(AticFixture, solid),
    GROUP(AticFixture, box, box_fields),
    NUMBER(AticFixture, arrival_right),
    NUMBER(AticFixture, arrival_up),
    NUMBER(AticFixture, is_door),
    NUMBER_UP_TO(AticFixture, end, 1),
    NUMBER_UP_TO(AticFixture, door, ATIC_MAX_DOORS - 1),
    NUMBER_UP_TO(AticFixture, circuit, ATIC_MAX_CIRCUITS),
    NUMBER(AticFixture, inverted),
    END_OF_FIELDS,
};

static const Field patrol_fields[] = {
    NUMBER(AticPatrol, kind),
    NUMBER_UP_TO(AticPatrol, length, ATIC_MAX_PATH),
    GROUPS(AticPatrol, path, place_fields),
    NUMBER(AticPatrol, phase),
    END_OF_FIELDS,
};

static const Field choices_fields[] = {
    NUMBER_UP_TO(AticChoices, count, ATIC_MAX_CHOICES),
    NUMBERS(AticChoices, kinds),
    END_OF_FIELDS,
};

static const Field room_fields[] = {
    TEXT(AticRoom, name),
    NUMBER(AticRoom, colour),
    NUMBER_UP_TO(AticRoom, shape, ATIC_MAX_SHAPES - 1),
    NUMBER(AticRoom, haunted),
    NUMBER(AticRoom, is_exit),
    NUMBER_UP_TO(AticRoom, fixture_count, ATIC_MAX_FIXTURES),
    GROUPS(AticRoom, fixtures, fixture_fields),
    NUMBER(AticRoom, has_own_crowd),
    NUMBER_UP_TO(AticRoom, crowd, ATIC_MAX_CROWD),
    GROUP(AticRoom, spawns, choices_fields),
    NUMBER_UP_TO(AticRoom, patrol_count, ATIC_MAX_PATROLS),
    GROUPS(AticRoom, patrols, patrol_fields),
    END_OF_FIELDS,
};

static const Field door_end_fields[] = {
    NUMBER_UP_TO(AticDoorEnd, room, LAST_ROOM),
    NUMBER_UP_TO(AticDoorEnd, fixture, ATIC_MAX_FIXTURES - 1),
    END_OF_FIELDS,
};

static const Field door_fields[] = {GROUPS(AticDoor, ends, door_end_fields), END_OF_FIELDS};

static const Field hiding_fields[] = {
    NUMBER_UP_TO(AticHiding, count, ATIC_MAX_CHOICES),
    NUMBER_UP_TO(AticHiding, die, ATIC_DICE - 1),
    NUMBERS(AticHiding, rooms),
    END_OF_FIELDS,
};

static const Field item_plan_fields[] = {
    NUMBER(AticItemPlan, kind),
    GROUP(AticItemPlan, hiding, hiding_fields),
    GROUP(AticItemPlan, at, place_fields),
    NUMBER(AticItemPlan, colour),
    NUMBER(AticItemPlan, phase),
    END_OF_FIELDS,
};

static const Field monster_plan_fields[] = {
    NUMBER(AticMonsterPlan, kind),
    GROUP(AticMonsterPlan, hiding, hiding_fields),
    GROUP(AticMonsterPlan, at, place_fields),
    GROUPS(AticMonsterPlan, patrol, place_fields),
    NUMBER(AticMonsterPlan, cache),
    END_OF_FIELDS,
};

static const Field hero_plan_fields[] = {
    NUMBER(AticHeroPlan, kind),
    NUMBER(AticHeroPlan, weapon),
    NUMBER_UP_TO(AticHeroPlan, throw_sound, ATIC_CLANG),
    NUMBER_UP_TO(AticHeroPlan, friction, 32),
    END_OF_FIELDS,
};

static const Field panel_fields[] = {
    NUMBER_UP_TO(AticPanel, picture, LAST_PICTURE),
    NUMBER_UP_TO(AticPanel, full_gauge, LAST_PICTURE),
    NUMBER_UP_TO(AticPanel, empty_gauge, LAST_PICTURE),
    NUMBERS(AticPanel, cells),
    END_OF_FIELDS,
};

static const Field words_fields[] = {
    TEXT(AticWords, lost),
    TEXTS(AticWords, won),
    TEXT(AticWords, time),
    TEXT(AticWords, score),
    TEXT(AticWords, explored),
    NUMBERS_UP_TO(AticWords, accents, LAST_ACCENT),
    END_OF_FIELDS,
};

const Field atic_world_fields[] = {
    GROUP(AticWorld, about, about_fields),
    NUMBER(AticWorld, room_count),
    NUMBER_UP_TO(AticWorld, shape_count, ATIC_MAX_SHAPES),
    NUMBER(AticWorld, item_count),
    NUMBER_UP_TO(AticWorld, monster_count, ATIC_MAX_MONSTERS),
    NUMBER_UP_TO(AticWorld, hero_count, ATIC_MAX_HEROES),
    NUMBER(AticWorld, kind_count),
    NUMBER_UP_TO(AticWorld, door_count, ATIC_MAX_DOORS),
    NUMBER(AticWorld, start_room),
    NUMBER(AticWorld, spare_lives),
    NUMBER_UP_TO(AticWorld, crowd, ATIC_MAX_CROWD),
    NUMBER_UP_TO(AticWorld, timed_percent, 100),
    NUMBER(AticWorld, fall_shape),
    NUMBER(AticWorld, sparkle),
    NUMBER(AticWorld, burst),
    GROUP(AticWorld, spawns, choices_fields),
    GROUP(AticWorld, regrowth, choices_fields),
    GROUPS(AticWorld, heroes, hero_plan_fields),
    GROUPS(AticWorld, monsters, monster_plan_fields),
    GROUPS(AticWorld, items, item_plan_fields),
    GROUPS(AticWorld, doors, door_fields),
    GROUPS(AticWorld, rooms, room_fields),
    GROUPS(AticWorld, shapes, shape_fields),
    GROUPS(AticWorld, kinds, kind_fields),
    GROUP(AticWorld, words, words_fields),
    GROUP(AticWorld, panel, panel_fields),
    NUMBER_UP_TO(AticWorld, title_picture, LAST_PICTURE),
    NUMBERS(AticWorld, meal),
    GROUP(AticWorld, title_tune, tune_fields),
    GROUP(AticWorld, won_tune, tune_fields),
    GROUP(AticWorld, lost_tune, tune_fields),
    GROUP(AticWorld, font, font_fields),
    GROUP(AticWorld, gallery, gallery_fields),
    END_OF_FIELDS,
};

static const Field sprite_fields[] = {
    NUMBER(AticSprite, kind),
    NUMBER_UP_TO(AticSprite, frame, ATIC_MAX_FRAMES - 1),
    GROUP(AticSprite, at, place_fields),
    NUMBER(AticSprite, colour),
    END_OF_FIELDS,
};

static const Field hero_fields[] = {
    GROUP(AticHero, sprite, sprite_fields),
    NUMBER_UP_TO(AticHero, posture, ATIC_SINKING),
    NUMBER(AticHero, top_row),
    NUMBER(AticHero, dx),
    NUMBER(AticHero, dy),
    NUMBER(AticHero, forced_steps),
    NUMBER(AticHero, walls_passed),
    NUMBER(AticHero, strides),
    NUMBER(AticHero, wait),
    END_OF_FIELDS,
};

static const Field weapon_fields[] = {
    GROUP(AticWeapon, sprite, sprite_fields),
    NUMBER(AticWeapon, room),
    NUMBER(AticWeapon, dx),
    NUMBER(AticWeapon, dy),
    NUMBER(AticWeapon, frames_left),
    NUMBER(AticWeapon, has_hit),
    END_OF_FIELDS,
};

static const Field creature_fields[] = {
    GROUP(AticCreature, sprite, sprite_fields),
    NUMBER(AticCreature, room),
    NUMBER(AticCreature, becomes),
    NUMBER(AticCreature, heading),
    NUMBER(AticCreature, dx),
    NUMBER(AticCreature, dy),
    NUMBER(AticCreature, age),
    NUMBER(AticCreature, hop),
    NUMBER(AticCreature, course_left),
    NUMBER(AticCreature, show_left),
    NUMBER(AticCreature, patience),
    NUMBER_UP_TO(AticCreature, leg, 2),
    NUMBER(AticCreature, angry),
    END_OF_FIELDS,
};

static const Field item_fields[] = {
    NUMBER(AticItem, kind),
    GROUP(AticItem, at, place_fields),
    NUMBER(AticItem, colour),
    NUMBER(AticItem, phase),
    END_OF_FIELDS,
};

static const Field pocket_fields[] = {
    NUMBER(AticPocket, kind),
    NUMBER_UP_TO(AticPocket, item, ATIC_MAX_ITEMS - 1),
    NUMBER(AticPocket, colour),
    END_OF_FIELDS,
};

static const Field door_state_fields[] = {
    NUMBERS(AticDoorState, kinds),
    NUMBER(AticDoorState, barred),
    END_OF_FIELDS,
};

static const Field opening_fields[] = {
    NUMBER(AticOpening, hero),
    NUMBER(AticOpening, room),
    NUMBER(AticOpening, by_door),
    NUMBER(AticOpening, fixture),
    NUMBER_UP_TO(AticOpening, carry_count, ATIC_POCKETS),
    NUMBERS(AticOpening, carry),
    END_OF_FIELDS,
};

const Field atic_state_fields[] = {
    GROUP(AticState, clock, clock_fields),
    NUMBER(AticState, frame_end),
    NUMBER(AticState, frames_missed),
    NUMBER(AticState, frames),
    NUMBER(AticState, ticked_frames),
    NUMBER_UP_TO(AticState, phase, ATIC_ENDING),
    NUMBER_UP_TO(AticState, outcome, OUTCOME_LOST),
    GROUP(AticState, opening, opening_fields),
    NUMBER(AticState, passes),
    NUMBER(AticState, padding_left),
    NUMBER(AticState, turn),
    NUMBER(AticState, luck),
    NUMBER(AticState, room),
    GROUP(AticState, hero, hero_fields),
    GROUP(AticState, weapon, weapon_fields),
    NUMBER(AticState, energy),
    NUMBER(AticState, energy_shown),
    NUMBER(AticState, hunger_bit),
    NUMBER(AticState, spare_lives),
    NUMBER(AticState, score),
    NUMBER(AticState, seconds),
    GROUPS(AticState, pockets, pocket_fields),
    NUMBER(AticState, take_held),
    NUMBER(AticState, take_used),
    NUMBER(AticState, took_this_pass),
    NUMBER_UP_TO(AticState, jingle, ATIC_MEAL_JINGLE),
    NUMBER(AticState, jingle_left),
    GROUP(AticState, last_moved_from, place_fields),
    NUMBER(AticState, spawn_room),
    NUMBER(AticState, spawn_wait),
    NUMBER(AticState, creatures_seen),
    NUMBER(AticState, door_wait),
    NUMBER(AticState, regrowing),
    NUMBER(AticState, fall_left),
    GROUP(AticState, landing, door_end_fields),
    NUMBER(AticState, ending_left),
    NUMBER(AticState, notes_played),
    NUMBERS(AticState, visited),
    GROUPS(AticState, creatures, creature_fields),
    NUMBERS(AticState, item_rooms),
    GROUPS(AticState, items, item_fields),
    GROUPS(AticState, doors, door_state_fields),
    NUMBER(AticState, thrown),
    NUMBER(AticState, circuits),
    NUMBER(AticState, touching),
    NUMBERS(AticState, plates_left),
    NUMBER(AticState, patrol_frames),
    END_OF_FIELDS,
};
/* clang-format on */
