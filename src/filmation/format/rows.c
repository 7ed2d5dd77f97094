/* From a maker's kinds to the rules' rows: a row for each frame, and the links between them. */
#include <string.h>

#include "filmation/format/format.h"

enum { LONGEST_SOUND = 31, DYING_SOUND = 15 };

typedef struct {
    Reader *reader;
    KindTable *kinds;
    IsoWorld *world;
    IsoKind surplus; /* stands in for the rows past the limit */
} RowMaker;

static void set_offsets(IsoKind *row, const KindSpec *spec, const Gallery *gallery)
{
    const Picture *picture = &gallery->pictures[row->picture];
    row->offsets[0] = spec->offset.x == NO_OFFSET ? usual_offset(spec, picture) : spec->offset;
    row->offsets[1] = spec->mirrored_offset.x == NO_OFFSET ? mirror_offset(row->offsets[0], picture)
                                                           : spec->mirrored_offset;
}

static IsoKind *add_row(RowMaker *maker, const KindSpec *spec, const char *name, PictureId picture)
{
    const size_t index = maker->kinds->row_count++;
    if (index >= MAX_KINDS)
        return &maker->surplus;
    if (strlen(name) >= NAME_SIZE)
        complain(maker->reader, spec->at, "'%s' is longer than %d letters; shorten '%s'", name,
                 NAME_SIZE - 1, spec->name);
    else if (find_name(maker->reader->lexicon.kinds, name) >= 0 ||
             same_word(name, maker->kinds->format->item))
        complain(maker->reader, spec->at, "the name '%s' is taken; rename '%s'", name, spec->name);
    IsoKind *row = &maker->world->kinds[index];
    *row = (IsoKind){.behaviour = spec->behaviour->id,
                     .picture = picture,
                     .heavy = spec->heavy,
                     .speed = spec->speed,
                     .range = spec->range,
                     .delay = spec->delay,
                     .deadly = spec->deadly,
                     .colour = spec->colour};
    (void)snprintf(row->name, sizeof row->name, "%.31s", name);
    set_offsets(row, spec, &maker->world->looks.gallery);
    maker->kinds->spec_of[index] = (uint8_t)(spec - maker->kinds->specs);
    return row;
}

static void add_view(RowMaker *maker, KindSpec *spec, size_t view)
{
    Frames *frames = &spec->views[view];
    const int32_t fewest =
        larger(spec->behaviour->fewest_frames[view], spec->behaviour->traits & RUNS ? 2 : 1);
    for (; frames->count < fewest; frames->count++)
        frames->ids[frames->count] = frames->ids[larger(frames->count - 1, 0)];
    char stem[2 * NAME_SIZE];
    name_view(spec->name, spec->behaviour, view, stem);
    spec->first[view] = (IsoKindId)maker->kinds->row_count;
    for (int32_t frame = 0; frame < frames->count; frame++) {
        char name[3 * NAME_SIZE];
        (void)snprintf(name, sizeof name, frames->count > 1 ? "%s-%d" : "%s", stem, frame + 1);
        add_row(maker, spec, name, frames->ids[frame]);
    }
}

static void add_stage(RowMaker *maker, KindSpec *spec, size_t index)
{
    const ItemStage *stage = &spec->behaviour->stages[index];
    spec->first_staged[index] = (IsoKindId)maker->kinds->row_count;
    for (size_t i = 0; i < maker->kinds->item_count; i++) {
        const KindSpec *item = maker->kinds->items[i];
        const Frames *frames =
            stage->view == ITEMS_PICTURE ? item->views : &spec->views[stage->view];
        char name[3 * NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.31s-%.31s", item->name,
                       stage->suffix ? stage->suffix : spec->name);
        IsoKind *row = add_row(maker, spec, name, frames->ids[i % frames->count]);
        row->behaviour = stage->behaviour;
        row->variety = (uint8_t)i;
        row->deadly &= !stage->suffix;
        if (stage->suffix)
            set_offsets(row, item, &maker->world->looks.gallery);
    }
}

/* It comes after the kind's other rows, each of which is linked to it. */
static void add_off_row(RowMaker *maker, const KindSpec *spec)
{
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s-off", spec->name);
    const size_t index = maker->kinds->row_count;
    IsoKind *row = add_row(maker, spec, name, spec->off);
    row->behaviour = ISO_OFF;
    row->next = spec->first[0];
    row->deadly = false;
    for (size_t own = spec->first[0]; own < index && index < MAX_KINDS; own++)
        maker->world->kinds[own].off = (IsoKindId)index;
}

static bool add_rows_of(RowMaker *maker, KindSpec *spec)
{
    for (size_t stage = 0; stage < stage_count(spec->behaviour); stage++)
        add_stage(maker, spec, stage);
    for (size_t view = 0; view < view_count(spec->behaviour); view++)
        if (!is_staged(spec->behaviour, view))
            add_view(maker, spec, view);
    if (spec->off)
        add_off_row(maker, spec);
    return maker->kinds->row_count <= MAX_KINDS ||
           complain(maker->reader, spec->at, "with '%s', the kinds pass their limit of %d frames",
                    spec->name, MAX_KINDS - FIRST_FREE_KIND);
}

static void link_run(const KindSpec *spec, IsoKind *row, int32_t frame)
{
    const int32_t first = behaves_as(spec, "dying") ? DYING_SOUND : LONGEST_SOUND;
    row->sound_length =
        (uint8_t)(behaves_as(spec, "appearing") ? smaller(4 * frame + 3, LONGEST_SOUND)
                                                : larger(first - frame, 1));
    if (frame + 1 < spec->views[0].count)
        row->next = row_of(spec, 0, (size_t)frame + 1);
    else
        row->behaviour = spec->behaviour->last;
}

static void link_view(const RowMaker *maker, const KindSpec *spec, size_t view)
{
    const uint16_t traits = spec->behaviour->traits;
    for (size_t frame = 0; frame < spec->views[view].count; frame++) {
        IsoKind *row = &maker->world->kinds[row_of(spec, view, frame)];
        if (traits & LOOPS)
            row->next = row_of(spec, view, frame + 1);
        if (traits & RUNS)
            link_run(spec, row, (int32_t)frame);
        if (traits & FACES) {
            row->faces_viewer = view;
            row->reverse = row_of(spec, !view, frame);
        }
        maker->kinds->format->link_row(maker->kinds, spec, (RowPlace){NULL, view, frame}, row);
    }
}

static void link_rows(const RowMaker *maker, const KindSpec *spec)
{
    const KindTable *kinds = maker->kinds;
    for (size_t stage = 0; stage < stage_count(spec->behaviour); stage++)
        for (size_t i = 0; i < kinds->item_count; i++)
            kinds->format->link_row(kinds, spec, (RowPlace){&spec->behaviour->stages[stage], 0, i},
                                    &maker->world->kinds[spec->first_staged[stage] + i]);
    for (size_t view = 0; view < view_count(spec->behaviour); view++)
        if (!is_staged(spec->behaviour, view))
            link_view(maker, spec, view);
}

static void cast_roles(const KindTable *kinds, IsoWorld *world)
{
    const KindSpec *vanishing = first_kind(kinds, "vanishing");
    const KindSpec *extra_life = first_kind(kinds, "extra-life");
    world->hero.appearing = first_kind(kinds, "appearing")->first[0];
    world->hero.dying = first_kind(kinds, "dying")->first[0];
    world->vanishing = vanishing ? vanishing->first[0] : world->hero.dying;
    world->extra_life = extra_life ? extra_life->first[0] : KIND_NONE;
    for (size_t i = 0; i < kinds->item_count; i++) {
        world->items[i] = kinds->items[i]->first[0];
        world->kinds[world->items[i]].variety = (uint8_t)i;
    }
    kinds->format->cast_roles(kinds, world);
}

static bool gather_cast(Reader *reader, KindTable *kinds)
{
    const IsoFormat *format = kinds->format;
    bool whole = true;
    for (size_t i = 0; i < format->behaviour_count; i++)
        if (format->behaviours[i].traits & NEEDED && !first_kind(kinds, format->behaviours[i].name))
            whole = complain(reader, heading_of(entry_of(reader->top, "kinds")),
                             "no kind has the behaviour '%s'; add one, or a base",
                             format->behaviours[i].name);
    for (const KindSpec *spec = kinds->specs; spec < kinds->specs + kinds->count; spec++) {
        if (spec->behaviour->with && !first_kind(kinds, spec->behaviour->with))
            whole = complain(reader, spec->at, "'%s' needs a kind with the behaviour '%s'",
                             spec->name, spec->behaviour->with);
        const KindSpec *first = first_kind(kinds, spec->behaviour->name);
        if (stage_count(spec->behaviour) && first != spec)
            whole = complain(
                reader, spec->at,
                "a world has one kind with the behaviour '%s'; call this one '%s' to replace that",
                spec->behaviour->name, first->name);
        if (!behaves_as(spec, format->item))
            continue;
        if (kinds->item_count == format->most_items || spec->views[0].count > 1)
            whole = complain(reader, spec->at, "a world has up to %d %ss, each with one picture",
                             format->most_items, format->item);
        else
            kinds->items[kinds->item_count++] = spec;
    }
    return whole;
}

bool make_rows(Reader *reader, KindTable *kinds, IsoWorld *world)
{
    RowMaker maker = {.reader = reader, .kinds = kinds, .world = world};
    kinds->row_count = FIRST_FREE_KIND;
    KindSpec *end = kinds->specs + kinds->count;
    if (!gather_cast(reader, kinds))
        return false;
    (void)snprintf(world->kinds[KIND_NONE].name, NAME_SIZE, "nothing");
    (void)snprintf(world->kinds[KIND_GONE].name, NAME_SIZE, "gone");
    for (KindSpec *spec = kinds->specs; spec < end; spec++)
        if (!add_rows_of(&maker, spec))
            return false;
    for (const KindSpec *spec = kinds->specs; spec < end; spec++)
        link_rows(&maker, spec);
    cast_roles(kinds, world);
    return true;
}

bool add_rows(Reader *reader, KindTable *kinds, IsoWorld *world)
{
    RowMaker maker = {.reader = reader, .kinds = kinds, .world = world};
    KindSpec *spec = &kinds->specs[kinds->count - 1];
    if (!add_rows_of(&maker, spec))
        return false;
    link_rows(&maker, spec);
    return true;
}
