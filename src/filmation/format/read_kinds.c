/* The `kinds` section, read. */
#include "filmation/format/format.h"
#include "folder/says.h"

static const Key offset_keys[] = {
    {"right", AS_NUMBER, AT(Offset, x), FROM(-127, 127)},
    {"up", AS_NUMBER, AT(Offset, y), FROM(-127, 127)},
    END_OF_KEYS,
};

static const Key size_keys[] = {
    {"width", AS_NUMBER, AT(KindSpec, width), FROM(0, 128)},
    {"depth", AS_NUMBER, AT(KindSpec, depth), FROM(0, 128)},
    {"height", AS_NUMBER, AT(KindSpec, height), FROM(0, 127)},
    END_OF_KEYS,
};

static const Key with_at_keys[] = {
    {"east", AS_NUMBER, AT(KindSpec, with_at[X]), FROM(-CELL, CELL)},
    {"north", AS_NUMBER, AT(KindSpec, with_at[Y]), FROM(-CELL, CELL)},
    END_OF_KEYS,
};

const Key kind_spec_keys[] = {
    OWN("behaviour"),
    OWN("picture"),
    OWN("with"),
    OWN("says"),
    {"with-at", AS_TUPLE, .keys = with_at_keys},
    {"size", AS_TUPLE, .keys = size_keys},
    {"pushable", AS_FLAG, AT(KindSpec, pushable)},
    {"heavy", AS_FLAG, AT(KindSpec, heavy)},
    {"ghost", AS_FLAG, AT(KindSpec, ghost)},
    {"colour", AS_COLOUR, AT(KindSpec, colour)},
    {"offset", AS_TUPLE, AT(KindSpec, offset), .keys = offset_keys},
    {"mirrored-offset", AS_TUPLE, AT(KindSpec, mirrored_offset), .keys = offset_keys},
    END_OF_KEYS,
};

/*
 * A view's own key; else "STEM-view"; else "STEM", where the stem is `picture` or the kind's name.
 * The views in stages are of different things, so the stem does not stand in for them.
 */
static void read_view(Reader *reader, const Node *entry, KindSpec *spec, size_t view)
{
    const char *key = spec->behaviour->views[view];
    Node *own = key ? entry_of(entry, key) : NULL;
    Node *shared = entry_of(entry, "picture");
    Frames *frames = &spec->views[view];
    const char *stem = shared ? shared->text : spec->name;
    char name[2 * NAME_SIZE];
    name_view(stem, spec->behaviour, view, name);
    const bool has_own_picture = is_staged(spec->behaviour, view) || has_view(reader, name, stem);
    if (own || (shared && !has_own_picture))
        read_frames(reader, own ? own : shared, 0, frames);
    else
        find_frames(reader, has_own_picture || !has_pictures(reader, stem) ? name : stem,
                    shared ? shared->at : spec->at, 0, frames);
    frames->count = (uint8_t)larger(frames->count, 1);
}

static void read_spec(Reader *reader, const KindTable *kinds, const Node *entry, KindSpec *spec)
{
    const IsoFormat *format = kinds->format;
    const Names names =
        NAMES_FROM("behaviour", format->behaviours, sizeof(BehaviourSpec), format->behaviour_count);
    const Node *node = entry->type == NODE_MAP ? entry_of(entry, "behaviour") : entry;
    const int32_t index = is_blank(node) ? 0 : read_name(reader, node, names);
    *spec = (KindSpec){.behaviour = &format->behaviours[larger(index, 0)], .at = entry->key->at};
    read_own_name(reader, entry, spec->name);
    Key views[MAX_VIEWS + 1] = {0};
    for (size_t view = 0; view < view_count(spec->behaviour); view++) {
        views[view].name = spec->behaviour->views[view];
        if (index >= 0)
            read_view(reader, entry, spec, view);
    }
    give_usual_traits(kinds, spec);
    if (index >= 0)
        read_traits(reader, entry, spec);
    if (entry->type == NODE_MAP && index >= 0) {
        check_keys(reader, entry, (const Key *const[]){kind_spec_keys, trait_keys, views, NULL});
        read_known_keys(reader, entry, kind_spec_keys, spec);
        remark_on_key(reader, entry, "heavy", !format->profile->any_landing_counts,
                      "on rules where some things are too light to work a block");
        remark_on_key(reader, entry, "with-at", spec->behaviour->with, "for a thing of two parts");
    }
}

static void read_companion(Reader *reader, const KindTable *kinds, Node *node, KindSpec *spec)
{
    spec->with = usual_companion(kinds, spec);
    if (!node)
        return;
    if (!spec->with) {
        complain(reader, node->key->at,
                 "only a doorway or a thing of two parts takes `with`; remove it");
        return;
    }
    const uint8_t behaviour = kinds->world->kinds[spec->with].behaviour;
    char wants[2 * NAME_SIZE];
    (void)snprintf(wants, sizeof wants, "a %s", companion_behaviour(spec));
    const Key key = {"with", AS_KIND, true, AT(KindSpec, with), WANTS(wants, ONLY(behaviour))};
    read_key(reader, node, &key, spec);
}

static void remark_on_spec(Reader *reader, const KindTable *kinds, const KindSpec *spec)
{
    const BehaviourSpec *behaviour = spec->behaviour;
    const KindSpec *first = first_kind(kinds, behaviour->name);
    if (first != spec && behaviour->traits & ONE_COUNTS)
        remark(reader, A_WARNING, spec->at,
               "'%s' is not used, since only the first kind with the behaviour '%s' is; call it "
               "'%s' to replace that",
               spec->name, behaviour->name, first->name);
    const int32_t frames = larger(spec->views[0].count, spec->views[1].count);
    if ((behaviour->traits & (FACES | LOOPS)) == FACES && frames > 1)
        remark(reader, A_WARNING, spec->at,
               "'%s' shows only the first frame of each view, as every %s does; remove the others",
               spec->name, behaviour->name);
    else if (behaviour->most_frames && frames > behaviour->most_frames)
        remark(reader, A_WARNING, spec->at,
               "'%s' has %d frames, and shows no more than %d; remove the others", spec->name,
               frames, behaviour->most_frames);
    if (spec->width % 2 || spec->depth % 2)
        remark(reader, A_WARNING, spec->at,
               "the width and depth of '%s' are rounded down to even numbers; make them even",
               spec->name);
}

static Speech speaker_of(const KindTable *kinds, const KindSpec *spec)
{
    Speech speaker = {0};
    for (size_t row = FIRST_FREE_KIND; row < MAX_KINDS; row++)
        put_bit(speaker.kinds, row,
                *kinds->world->kinds[row].name && spec_of(kinds, (IsoKindId)row) == spec);
    return speaker;
}

static void finish_spec(Reader *reader, const KindTable *kinds, const Node *entry, KindSpec *spec)
{
    read_companion(reader, kinds, entry_of(entry, "with"), spec);
    remark_on_spec(reader, kinds, spec);
    read_says(reader, entry, speaker_of(kinds, spec));
}

/* One of the world's `kinds` that has its name stands in its place. */
static void take_spare_kind(Reader *reader, KindTable *kinds, IsoWorld *world, const Node *entry)
{
    if (find_name(NAMES_IN("kind", kinds->specs, kinds->count), entry->key->text) >= 0 ||
        kinds->count == MAX_KINDS)
        return;
    KindSpec *spec = &kinds->specs[kinds->count];
    read_spec(reader, kinds, entry, spec);
    if (spec->behaviour->traits & (ONLY_SHOWN | NEEDED) || spec->behaviour->with) {
        complain(reader, spec->at, "a %s cannot be spare; move '%s' to `kinds`",
                 spec->behaviour->name, spec->name);
        return;
    }
    kinds->count++;
    if (!add_rows(reader, kinds, world))
        return;
    finish_spec(reader, kinds, entry, spec);
    list_placeables(kinds, kinds->count - 1);
}

static const Node *first_spare_kind(const Reader *reader)
{
    const Node *section = entry_of(reader->top, "spare-kinds");
    return section && section->type == NODE_MAP ? section->first : NULL;
}

const Node *spare_kind_for(const Reader *reader, const char *name)
{
    const Node *found = NULL;
    for (const Node *entry = first_spare_kind(reader); entry; entry = entry->next) {
        const char *rest = after_name(name, entry->key->text);
        if (rest && (!*rest || plain_letter(*rest) == plain_letter('-')) &&
            (!found || strlen(entry->key->text) > strlen(found->key->text)))
            found = entry;
    }
    return found;
}

Names placeable_names(const KindTable *kinds)
{
    return NAMES_IN("kind", kinds->placeables, kinds->placeable_count);
}

void take_spare_kinds(Reader *reader, KindTable *kinds, IsoWorld *world)
{
    for (const Node *spare = first_spare_kind(reader); spare; spare = spare->next)
        take_spare_kind(reader, kinds, world, spare);
}

/* A name that is still unknown may be a slip for any spare kind. */
const Placeable *read_placeable(Reader *reader, KindTable *kinds, IsoWorld *world, const Node *name)
{
    const int32_t known = find_name(placeable_names(kinds), name->text);
    if (known >= 0)
        return &kinds->placeables[known];
    const Node *spare = spare_kind_for(reader, name->text);
    if (spare)
        take_spare_kind(reader, kinds, world, spare);
    if (find_name(placeable_names(kinds), name->text) < 0)
        take_spare_kinds(reader, kinds, world);
    const int32_t index = read_name(reader, name, placeable_names(kinds));
    return index < 0 ? NULL : &kinds->placeables[index];
}

bool read_iso_kinds(Reader *reader, KindTable *kinds, IsoWorld *world)
{
    const Node *first = entries_of(reader, entry_of(reader->top, "kinds"));
    for (const Node *entry = first; entry; entry = entry->next) {
        if (kinds->count == MAX_KINDS)
            return complain(reader, entry->key->at, "more than the limit of %d kinds", MAX_KINDS);
        read_spec(reader, kinds, entry, &kinds->specs[kinds->count++]);
    }
    if (!make_rows(reader, kinds, world))
        return false;
    KindSpec *spec = kinds->specs;
    for (const Node *entry = first; entry; entry = entry->next, spec++)
        finish_spec(reader, kinds, entry, spec);
    list_placeables(kinds, 0);
    for (const Node *entry = entries_of(reader, entry_of(reader->top, "spare-kinds")); entry;
         entry = entry->next)
        if (!is_inherited(entry))
            take_spare_kind(reader, kinds, world, entry);
    return true;
}
