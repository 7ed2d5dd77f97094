/* The behaviours that a maker can give a kind, and the links that the rules follow for each. */
#include "games/alien8/format/format.h"

enum { BACK_VIEW, FRONT_VIEW, TURNING_VIEW };
enum { SEATED_STAGE, WANTED_STAGE, SPARKLE_STAGE, SOCKET_STAGE };
enum { SEATING_SOUND = 27 };

/* clang-format off */
const BehaviourSpec A8_BEHAVIOUR_SPECS[] = {
    {"scenery",       A8_SCENERY,       16, 16, 12, SILL},
    {"wall",          A8_SCENERY,        0,  0, 48},
    {"doorpost",      A8_SCENERY,       12,  6, 48, NEEDED},
    {"doorway",       A8_DOORWAY,       12,  6, 48, NEEDED},
    {"crew",          A8_CREW,          16, 16, 24},
    {"pushable",      A8_PUSHABLE,      14, 14, 12, PUSHABLE | HEAVY},
    {"sinking",       A8_SINKING,       16, 16, 12, HEAVY, .speed = 1},
    {"collapsing",    A8_COLLAPSING,    16, 16, 12, HEAVY},
    {"bobbing",       A8_BOBBING,       16, 16, 12, PUSHABLE | HEAVY,
     .speed = LIFT_SPEED, .range_unit = LAYER},
    {"lift",          A8_LIFT,          16, 16, 12, PUSHABLE | HEAVY,
     .speed = LIFT_SPEED, .range_unit = LAYER},
    {"shuttle",       A8_SHUTTLE,       16, 16, 12, 0, {"east", "north"},
     .speed = 1, .range_unit = CELL},
    {"conveyor",      A8_CONVEYOR,      16, 16, 12, 0, {"north", "east", "south", "west"},
     .speed = BELT_SPEED},
    {"hazard",        A8_HAZARD,        16, 16, 12},
    {"fragile",       A8_FRAGILE,       14, 14, 12, PUSHABLE},
    {"ceiling-drop",  A8_CEILING_DROP,  16, 16, 12, PUSHABLE},
    {"leaper",        A8_LEAPER,        16, 16, 12, .speed = LEAP_SPEED, .range_unit = LAYER},
    {"pacer",         A8_PACER,         14, 14, 12, AIMED | FACES, {"back", "front"}, "lower-half",
     .speed = WALKER_SPEED, .range_unit = CELL},
    {"wanderer",      A8_WANDERER,      14, 14, 12, AIMED | FACES, {"back", "front"}, "lower-half",
     .speed = WALKER_SPEED},
    {"lower-half",    A8_LOWER_HALF,    14, 14, 12, ONLY_SHOWN},
    {"mouse",         A8_MOUSE,         14, 14, 12, AIMED | FACES | LOOPS, {"back", "front"},
     .speed = MOUSE_SPEED},
    {"slow-chaser",   A8_SLOW_CHASER,   12, 12, 12, LOOPS,
     .speed = SLOW_CHASE, .range_unit = CELL},
    {"spark-chaser",  A8_SPARK_CHASER,  16, 16, 12, LOOPS,
     .speed = SPARK_CHASE, .range_unit = CELL},
    {"remote-robot",  A8_REMOTE_ROBOT,  14, 14, 12, LOOPS, .speed = REMOTE_SPEED},
    {"remote-button", A8_REMOTE_BUTTON, 16, 16, 12, AIMED | FACES, {"back", "front"}},
    {"remote-pad",    A8_REMOTE_PAD,    16, 16, 12},
    {"valve",         A8_VALVE,         10, 10, 12, ONLY_SHOWN | NEEDED | COLOURED},
    {"socket",        A8_SOCKET,        16, 16, 12, NEEDED, {"sparkle", "picture"},
     .stages = {[SEATED_STAGE]  = {"seated", A8_SEATED_VALVE, ITEMS_PICTURE},
                [WANTED_STAGE]  = {"wanted", A8_WANTED_VALVE, ITEMS_PICTURE},
                [SPARKLE_STAGE] = {"sparkle", A8_SOCKET_SPARKLE, 0},
                [SOCKET_STAGE]  = {NULL, A8_SOCKET, 1}}},
    {"extra-life",    A8_EXTRA_LIFE,    10, 10, 12, SOLE_ROLE},
    {"legs",          A8_LEGS,          14, 14, 12, SOLE_ROLE | LOOPS | HEAVY,
     {"back", "front", "turning"}, .fewest_frames[TURNING_VIEW] = FACINGS},
    {"top",           A8_TOP,           14, 14, 12, SOLE_ROLE | HEAVY,
     {"back", "front", "turning"}, .fewest_frames[TURNING_VIEW] = FACINGS},
    {"appearing",     A8_APPEARING,     14, 14, 12, SOLE_ROLE | RUNS, .last = A8_APPEARED},
    {"dying",         A8_SPARKLE,       14, 14, 12, SOLE_ROLE | RUNS, .last = A8_LAST_SPARKLE},
    {"vanishing",     A8_SPARKLE,       14, 14, 12, SPARE_ROLE | RUNS,
     .last = A8_LAST_SPARKLE},
    {"prop",          A8_PROP,           0,  0,  0, ONLY_SHOWN | FLAT},
    {"sparks",        A8_SPARKS,         0,  0,  0, ONLY_SHOWN | FLAT | COLOURED},
    {"side-tool",     A8_SIDE_TOOL,      0,  0,  0, ONLY_SHOWN | FLAT},
    {"drop-tool",     A8_DROP_TOOL,      0,  0,  0, ONLY_SHOWN | FLAT},
    {"bather",        A8_BATHER,         0,  0,  0, ONLY_SHOWN | FLAT},
    {"bather-top",    A8_BATHER_TOP,     0,  0,  0, ONLY_SHOWN | FLAT},
    ISO_BEHAVIOUR_SPECS,
};
/* clang-format on */

static void link_legs(const KindTable *kinds, RowPlace place, IsoKind *row)
{
    static const Facing TURNING_VIEWS[] = {WEST, EAST, NORTH, SOUTH};
    row->top = row_of(first_kind(kinds, "top"), place.view, place.frame);
    row->faces_viewer = place.view == FRONT_VIEW;
    row->footfall = place.view != TURNING_VIEW && place.frame % 2 == 0;
    if (place.view == TURNING_VIEW) {
        row->behaviour = A8_TURNING_LEGS;
        row->variety = (uint8_t)TURNING_VIEWS[place.frame % FACINGS];
        row->next = KIND_NONE;
    }
}

void a8_link_row(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row)
{
    const KindSpec *dying = first_kind(kinds, "dying");
    switch (row->behaviour) {
    case A8_LEGS:
        link_legs(kinds, place, row);
        break;
    case A8_SHUTTLE:
        row->variety = (uint8_t)place.view;
        break;
    case A8_CONVEYOR:
        row->variety = (uint8_t)turned(NORTH, (int32_t)place.view);
        break;
    case A8_FRAGILE:
        row->next = row_of(dying, 0, dying->views[0].count - 2U);
        break;
    case A8_SEATED_VALVE:
        row->sound_length = (uint8_t)(SEATING_SOUND - row->variety);
        break;
    case A8_SOCKET_SPARKLE:
        row->next = staged_row(kinds, spec, SPARKLE_STAGE, row->variety + 1U);
        row->reverse = staged_row(kinds, spec, WANTED_STAGE, row->variety);
        break;
    case A8_WANTED_VALVE:
    case A8_SOCKET:
        row->next = staged_row(kinds, spec, SPARKLE_STAGE, row->variety);
        break;
    default:
        break;
    }
}

void a8_cast_roles(const KindTable *kinds, IsoWorld *world)
{
    const KindSpec *legs = first_kind(kinds, "legs");
    world->hero.standing[0] = row_of(legs, BACK_VIEW, 1);
    world->hero.standing[1] = row_of(legs, FRONT_VIEW, 1);
    world->hero.first_legs = row_of(legs, FRONT_VIEW, 2);
    for (size_t i = 0; i < FACINGS; i++) {
        const IsoKindId row = row_of(legs, TURNING_VIEW, i);
        world->hero.turning[world->kinds[row].variety] = row;
    }
    for (size_t i = 0; i < kinds->item_count; i++)
        world->kinds[world->items[i]].next =
            staged_row(kinds, first_kind(kinds, "socket"), SEATED_STAGE, i);
}

/* A socket's sparkle takes the slot after it. */
void a8_finish_prefab(const KindTable *kinds, Prefab *prefab)
{
    const Part *lead = prefab->parts;
    const IsoKind *row = &kinds->world->kinds[lead->kind];
    if (row->behaviour != A8_SOCKET)
        return;
    prefab->parts[prefab->count] = part_of(kinds, row->next, lead->mirrored);
    prefab->parts[prefab->count++].ghost = true;
}
