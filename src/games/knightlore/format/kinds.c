/* The behaviours that a maker can give a kind, and the links that the rules follow for each. */
#include "games/knightlore/format/format.h"

enum { BACK_VIEW, FRONT_VIEW };
enum { RESTING_VIEW, MOVING_VIEW };
enum { OFFERED_STAGE, WANTED_STAGE };
enum { STANDING_FRAME = 2, FEET_TOGETHER_FRAME = 4 };
enum { CRUMBLING_SOUND = 7, VANISHING_SOUND = 4, OFFERING_SOUND = 23 };

/* clang-format off */
const BehaviourSpec KL_BEHAVIOUR_SPECS[] = {
    {"scenery",          KL_SCENERY,          16, 16, 12, SILL},
    {"wall",             KL_SCENERY,           0,  0, 44},
    {"doorpost",         KL_SCENERY,          10,  6, 40, NEEDED},
    {"doorway",          KL_DOORWAY,          10,  6, 40, NEEDED},
    {"block",            KL_BLOCK,            16, 16, 12, SILL},
    {"pushable",         KL_PUSHABLE,         14, 14, 12, PUSHABLE},
    {"sliding",          KL_SLIDING,          14, 14, 12, PUSHABLE},
    {"loose-block",      KL_LOOSE_BLOCK,      16, 16, 12, PUSHABLE},
    {"sinking",          KL_SINKING,          16, 16, 12, .speed = 1},
    {"collapsing",       KL_COLLAPSING,       16, 16, 12},
    {"shuttle",          KL_SHUTTLE,          16, 16, 12, 0, {"east", "north"},
     .speed = 1, .range_unit = CELL},
    {"portcullis",       KL_GATE,              2, 24, 32, 0, {"picture", "moving"}},
    {"hazard",           KL_HAZARD,           12, 12, 12},
    {"ceiling-drop",     KL_CEILING_DROP,     12, 12, 12},
    {"fire",             KL_FIRE,             12, 12, 12, LOOPS},
    {"running-fire",     KL_RUNNING_FIRE,     12, 12, 12, LOOPS, {"east", "north"},
     .speed = KL_WALK, .range_unit = CELL},
    {"bouncing-ball",    KL_BOUNCING_BALL,    14, 14, 12, LOOPS,
     .speed = BOUNCE_SPEED, .range_unit = LAYER},
    {"hopping-ball",     KL_HOPPING_BALL,     14, 14, 12, LOOPS, .speed = KL_WALK},
    {"ghost",            KL_GHOST,            12, 12, 12, FACES | LOOPS, {"back", "front"},
     .speed = GHOST_SPEED},
    {"pacing-guard",     KL_PACING_GUARD,     12, 12, 24, FACES, {"back", "front"}, "guard-legs",
     .speed = KL_WALK, .range_unit = CELL},
    {"patrolling-guard", KL_PATROLLING_GUARD, 12, 12, 24, FACES, {"back", "front"}, "guard-legs",
     .speed = KL_WALK, .range_unit = CELL},
    {"guard-legs",       KL_GUARD_LEGS,       12, 12,  0, ONLY_SHOWN | FACES | LOOPS | GHOST,
     {"back", "front"}},
    {"spell",            KL_SPELL,            10, 10, 12, NEEDED | LOOPS,
     .speed = SPELL_SPEED, .range_unit = CELL},
    {"charm",            KL_CHARM,            10, 10, 12, ONLY_SHOWN | NEEDED | COLOURED},
    {"cauldron",         KL_CAULDRON,         20, 20, 24, NEEDED,
     .stages = {[OFFERED_STAGE] = {"offered", KL_OFFERING, ITEMS_PICTURE},
                [WANTED_STAGE]  = {"wanted", KL_SIGN, ITEMS_PICTURE}}},
    {"bubbles",          KL_BUBBLES,          10, 10, 12, SOLE_ROLE | LOOPS},
    {"final-spark",      KL_FINAL_SPARK,      16, 16, 12, SOLE_ROLE | LOOPS, .most_frames = 3},
    {"extra-life",       KL_EXTRA_LIFE,       10, 10, 12, SPARE_ROLE, .most_frames = 1},
    {"extra-life-taken", KL_TAKEN_LIFE,       10, 10, 12, SPARE_ROLE, .most_frames = 1},
    {"man-legs",         KL_LEGS,             10, 10, 12, SOLE_ROLE | FACES | LOOPS, {"back", "front"}},
    {"man-top",          KL_TOP,              10, 10, 12, SOLE_ROLE, {"back", "front"}},
    {"man-glance",       KL_TOP,              10, 10, 12, SPARE_ROLE, {"back", "front"},
     .most_frames = 2},
    {"wolf-legs",        KL_LEGS,             10, 10, 12, SOLE_ROLE | FACES | LOOPS, {"back", "front"}},
    {"wolf-top",         KL_TOP,              10, 10, 12, SOLE_ROLE, {"back", "front"}},
    {"wolf-glance",      KL_TOP,              10, 10, 12, SPARE_ROLE, {"back", "front"},
     .most_frames = 2},
    {"changing",         KL_CHANGING,         10, 10, 24, SOLE_ROLE,
     .fewest_frames = {CHANGING_VIEWS}, .most_frames = CHANGING_VIEWS},
    {"appearing",        KL_APPEARING,        10, 10, 12, SOLE_ROLE | RUNS, .last = KL_APPEARED},
    {"dying",            KL_SPARKLE,          10, 10, 12, SOLE_ROLE | RUNS, .last = KL_LAST_SPARKLE},
    {"crumbling",        KL_SPARKLE,          16, 16, 12, SPARE_ROLE | RUNS, .last = KL_LAST_SPARKLE},
    {"vanishing",        KL_LAST_SPARKLE,     10, 10, 12, SOLE_ROLE, .most_frames = 1},
    {"sun",              KL_SCENERY,           0,  0,  0, SOLE_ROLE | FLAT | COLOURED, .most_frames = 1},
    {"moon",             KL_SCENERY,           0,  0,  0, SOLE_ROLE | FLAT | COLOURED, .most_frames = 1},
    ISO_BEHAVIOUR_SPECS,
};
/* clang-format on */

/* The behaviours that make up the hero, by his form. */
static const struct {
    const char *legs, *top, *glance;
} FORMS[] = {
    [MAN] = {"man-legs", "man-top", "man-glance"},
    [WEREWOLF] = {"wolf-legs", "wolf-top", "wolf-glance"},
};

static uint8_t form_of(const KindSpec *spec)
{
    return behaves_as(spec, FORMS[MAN].legs) || behaves_as(spec, FORMS[MAN].top) ||
                   behaves_as(spec, FORMS[MAN].glance)
               ? MAN
               : WEREWOLF;
}

/* The same frame of the same view, of the first kind with another behaviour. */
static IsoKindId matching_row(const KindTable *kinds, const char *behaviour, RowPlace place)
{
    return row_of(first_kind(kinds, behaviour), place.view, place.frame);
}

static void link_legs(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row)
{
    const IsoKindId self = row_of(spec, place.view, place.frame);
    row->variety = form_of(spec);
    row->other_form = matching_row(kinds, FORMS[!row->variety].legs, place);
    row->top = matching_row(kinds, FORMS[row->variety].top, place);
    row->footfall = place.frame % 2 == 0;
    row->at_rest = self == row_of(spec, place.view, STANDING_FRAME) ||
                   self == row_of(spec, place.view, FEET_TOGETHER_FRAME);
}

static void link_top(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row)
{
    const uint8_t form = row->variety = form_of(spec);
    const KindSpec *glance = first_kind(kinds, FORMS[form].glance);
    const bool both_glance = spec == glance && first_kind(kinds, FORMS[!form].glance);
    row->other_form =
        matching_row(kinds, both_glance ? FORMS[!form].glance : FORMS[!form].top, place);
    for (size_t way = 0; glance && way < COUNT(row->glances); way++)
        row->glances[way] = row_of(glance, place.view, way);
}

/* Without a kind that crumbles, a block breaks into the end of `dying`. */
static IsoKindId first_crumbling(const KindTable *kinds)
{
    const KindSpec *crumbling = first_kind(kinds, "crumbling");
    const KindSpec *dying = first_kind(kinds, "dying");
    return crumbling ? crumbling->first[0] : row_of(dying, 0, dying->views[0].count - 2U);
}

static IsoKindId taken_life(const KindTable *kinds)
{
    const KindSpec *taken = first_kind(kinds, "extra-life-taken");
    return (taken ? taken : first_kind(kinds, "vanishing"))->first[0];
}

void kl_link_row(const KindTable *kinds, const KindSpec *spec, RowPlace place, IsoKind *row)
{
    switch (place.stage ? place.stage->behaviour : spec->behaviour->id) {
    case KL_LEGS:
        link_legs(kinds, spec, place, row);
        break;
    case KL_TOP:
        link_top(kinds, spec, place, row);
        break;
    case KL_CHANGING:
        row->variety = place.frame % CHANGING_VIEWS;
        break;
    case KL_SPARKLE:
        if (behaves_as(spec, "crumbling"))
            row->sound_length = (uint8_t)larger(CRUMBLING_SOUND - (int32_t)place.frame, 1);
        break;
    case KL_LAST_SPARKLE:
        row->sound_length = VANISHING_SOUND;
        break;
    case KL_COLLAPSING:
        row->next = first_crumbling(kinds);
        break;
    case KL_SHUTTLE:
    case KL_RUNNING_FIRE:
        row->variety = (uint8_t)place.view;
        break;
    case KL_GATE:
        row->behaviour = place.view == MOVING_VIEW ? KL_MOVING_GATE : KL_GATE;
        row->next =
            row_of(spec, place.view == MOVING_VIEW ? RESTING_VIEW : MOVING_VIEW, place.frame);
        break;
    case KL_GUARD_LEGS:
        row->footfall = place.frame % 2 == 0;
        break;
    case KL_EXTRA_LIFE:
        row->next = taken_life(kinds);
        break;
    case KL_OFFERING:
        row->sound_length = (uint8_t)(OFFERING_SOUND - row->variety);
        break;
    case KL_BUBBLES:
        row->other_form = matching_row(kinds, "spell", place);
        break;
    default:
        break;
    }
}

void kl_cast_roles(const KindTable *kinds, IsoWorld *iso)
{
    KnightWorld *world = (KnightWorld *)iso;
    const KindSpec *legs = first_kind(kinds, FORMS[MAN].legs);
    const KindSpec *cauldron = first_kind(kinds, "cauldron");
    iso->hero.standing[0] = iso->hero.first_legs = row_of(legs, BACK_VIEW, STANDING_FRAME);
    iso->hero.standing[1] = row_of(legs, FRONT_VIEW, STANDING_FRAME);
    for (size_t i = 0; i < kinds->item_count; i++) {
        iso->kinds[iso->items[i]].next = staged_row(kinds, cauldron, OFFERED_STAGE, i);
        iso->kinds[iso->items[i]].other_form = staged_row(kinds, cauldron, WANTED_STAGE, i);
    }
    for (size_t i = 0; i < CHANGING_VIEWS; i++)
        world->changing[i] = row_of(first_kind(kinds, "changing"), 0, i);
    world->bubbles = first_kind(kinds, "bubbles")->first[0];
    world->final_spark = first_kind(kinds, "final-spark")->first[0];
    world->sky.sun = first_kind(kinds, "sun")->first[0];
    world->sky.moon = first_kind(kinds, "moon")->first[0];
}

/* A guard's legs are as wide as the guard. */
void kl_finish_prefab(const KindTable *kinds, Prefab *prefab)
{
    (void)kinds;
    for (Axis axis = X; axis <= Y && prefab->count > 1; axis++)
        prefab->parts[1].size.on[axis] = prefab->parts[0].size.on[axis];
}
