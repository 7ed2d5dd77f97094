#include "filmation/format/format.h"

size_t view_count(const BehaviourSpec *behaviour)
{
    size_t count = 1;
    while (count < MAX_VIEWS && behaviour->views[count])
        count++;
    return count;
}

size_t stage_count(const BehaviourSpec *behaviour)
{
    size_t count = 0;
    while (count < MAX_STAGES && behaviour->stages[count].behaviour)
        count++;
    return count;
}

bool is_staged(const BehaviourSpec *behaviour, size_t view)
{
    for (size_t stage = 0; stage < stage_count(behaviour); stage++)
        if (behaviour->stages[stage].view == (int32_t)view)
            return true;
    return false;
}

void name_view(const char *name, const BehaviourSpec *behaviour, size_t view,
               char text[2 * NAME_SIZE])
{
    const char *suffix = behaviour->views[view];
    const bool suffixed = suffix && !same_word(suffix, "picture");
    (void)snprintf(text, 2 * NAME_SIZE, suffixed ? "%.32s-%s" : "%.32s", name, suffix);
}

void give_usual_traits(const KindTable *kinds, KindSpec *spec)
{
    const BehaviourSpec *behaviour = spec->behaviour;
    const Picture *picture = &kinds->world->looks.gallery.pictures[spec->views[0].ids[0]];
    spec->width = behaves_as(spec, "wall") ? (uint8_t)(8 * picture->columns) : behaviour->width;
    spec->depth = behaviour->depth;
    spec->height = behaviour->height;
    spec->pushable = behaviour->traits & PUSHABLE;
    spec->heavy = behaviour->traits & HEAVY;
    spec->ghost = behaviour->traits & GHOST;
    spec->deadly = behaviour->traits & DEADLY;
    spec->colour = behaviour->traits & COLOURED ? BRIGHT | YELLOW : BLACK;
    spec->offset = spec->mirrored_offset = (Offset){NO_OFFSET, NO_OFFSET};
}

/* The picture is centred, and its lowest row is the one below the box's nearest corner. */
Offset usual_offset(const KindSpec *spec, const Picture *picture)
{
    if (spec->behaviour->traits & FLAT)
        return (Offset){0, 0};
    return (Offset){(int8_t)(-4 * picture->columns),
                    (int8_t)(-(spec->width + spec->depth) / 4 - 1)};
}

Offset mirror_offset(Offset offset, const Picture *picture)
{
    return offset.x || offset.y ? (Offset){(int8_t)(-8 * picture->columns - offset.x), offset.y}
                                : offset;
}

const KindSpec *first_kind(const KindTable *kinds, const char *behaviour)
{
    for (size_t i = 0; behaviour && i < kinds->count; i++)
        if (behaves_as(&kinds->specs[i], behaviour))
            return &kinds->specs[i];
    return NULL;
}

/* A doorway's other post is placed by itself, and any other companion with its thing. */
const char *companion_behaviour(const KindSpec *spec)
{
    return behaves_as(spec, "doorway") ? "doorpost" : spec->behaviour->with;
}

IsoKindId usual_companion(const KindTable *kinds, const KindSpec *spec)
{
    const KindSpec *companion = first_kind(kinds, companion_behaviour(spec));
    return companion ? companion->first[0] : KIND_NONE;
}

static void add_placeable(KindTable *kinds, const char *name, const char *suffix, IsoKindId row,
                          bool mirrored)
{
    Placeable *placeable = &kinds->placeables[kinds->placeable_count++];
    *placeable = (Placeable){.kind = row, .mirrored = mirrored};
    (void)snprintf(placeable->name, sizeof placeable->name, "%.31s%s%s", name, *suffix ? "-" : "",
                   suffix);
}

static void add_both_ways(KindTable *kinds, const char *name, IsoKindId row)
{
    add_placeable(kinds, name, "", row, false);
    add_placeable(kinds, name, "mirrored", row, true);
}

static void add_names(KindTable *kinds, const KindSpec *spec)
{
    const BehaviourSpec *behaviour = spec->behaviour;
    if (behaviour->traits & AIMED) {
        for (Facing way = WEST; way < FACINGS; way++)
            add_placeable(kinds, spec->name, FACING_NAMES[way],
                          spec->first[way == EAST || way == SOUTH], axis_of(way) == Y);
        add_placeable(kinds, spec->name, "", spec->first[0], false);
    } else if (behaviour->traits & FACES) {
        add_both_ways(kinds, spec->name, spec->first[0]);
    } else if (behaviour->traits & LOOPS) {
        for (size_t view = 0; view < view_count(behaviour); view++) {
            char name[2 * NAME_SIZE];
            name_view(spec->name, behaviour, view, name);
            add_both_ways(kinds, name, spec->first[view]);
        }
    } else {
        for (size_t row = FIRST_FREE_KIND; row < MAX_KINDS; row++)
            if (kinds->world->kinds[row].behaviour == behaviour->id &&
                spec_of(kinds, (IsoKindId)row) == spec)
                add_both_ways(kinds, kinds->world->kinds[row].name, (IsoKindId)row);
    }
}

/* A thing that loops may start at any frame. */
static void add_later_frames(KindTable *kinds, const KindSpec *spec)
{
    for (size_t view = 0; view < view_count(spec->behaviour); view++) {
        for (size_t frame = 1; frame < spec->views[view].count; frame++) {
            const IsoKindId row = row_of(spec, view, frame);
            add_both_ways(kinds, kinds->world->kinds[row].name, row);
        }
    }
}

bool is_loose(const KindTable *kinds, IsoKindId row)
{
    return kinds->format->profile->conducts[kinds->world->kinds[row].behaviour].mark ==
           MARK_PORTABLE;
}

void list_placeables(KindTable *kinds, size_t first)
{
    const KindSpec *end = kinds->specs + kinds->count;
    if (!first)
        add_placeable(kinds, kinds->format->item, "", KIND_NONE, false);
    for (const KindSpec *spec = kinds->specs + first; spec < end; spec++) {
        if (!(spec->behaviour->traits & ONLY_SHOWN))
            add_names(kinds, spec);
        else if (is_loose(kinds, spec->first[0]))
            add_placeable(kinds, spec->name, "", spec->first[0], false);
    }
    for (const KindSpec *spec = kinds->specs + first; spec < end; spec++)
        if ((spec->behaviour->traits & (ONLY_SHOWN | LOOPS)) == LOOPS)
            add_later_frames(kinds, spec);
}

Part part_of(const KindTable *kinds, IsoKindId row, bool mirrored)
{
    const KindSpec *spec = spec_of(kinds, row);
    const uint8_t across[] = {spec->width / 2, spec->depth / 2};
    return (Part){.kind = row,
                  .size = {{across[mirrored], across[!mirrored], spec->height}},
                  .mirrored = mirrored,
                  .pushable = spec->pushable,
                  .ghost = spec->ghost};
}

Prefab prefab_of(const KindTable *kinds, IsoKindId row, bool mirrored)
{
    const KindSpec *spec = spec_of(kinds, row);
    Prefab prefab = {.count = 1, .parts = {part_of(kinds, row, mirrored)}};
    if (spec->behaviour->with) {
        Part *companion = &prefab.parts[prefab.count++];
        *companion = part_of(kinds, spec->with, mirrored);
        companion->at = (Point){{(uint8_t)spec->with_at[X], (uint8_t)spec->with_at[Y], 0}};
    }
    kinds->format->finish_prefab(kinds, &prefab);
    return prefab;
}

uint8_t height_of_lead(const KindTable *kinds, IsoKindId row)
{
    const KindSpec *spec = spec_of(kinds, row);
    const uint8_t companion = kinds->world->kinds[spec->with].behaviour;
    return row && spec->behaviour->with && kinds->format->profile->conducts[companion].hangs
               ? HALF_HEIGHT
               : 0;
}
