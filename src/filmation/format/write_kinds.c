/* The `kinds` section, written: an imported world's rows are gathered into kinds by their names. */
#include <ctype.h>
#include <string.h>

#include "filmation/format/format.h"

/* Of the behaviours that begin with such a row, the last that the importer's name holds. */
static const BehaviourSpec *behaviour_of_row(const IsoFormat *format, const IsoKind *row)
{
    const BehaviourSpec *found = NULL;
    for (size_t i = 0; i < format->behaviour_count; i++) {
        const BehaviourSpec *one = &format->behaviours[i];
        if ((stage_count(one) ? one->stages[0].behaviour : one->id) == row->behaviour &&
            (!found || strstr(row->name, one->name)))
            found = one;
    }
    return found ? found : format->behaviours;
}

static void remove_frame_number(char *name)
{
    char *hyphen = strrchr(name, '-');
    if (hyphen && isdigit((uint8_t)hyphen[1]))
        *hyphen = '\0';
}

static bool is_in_view(const IsoKind *row, const KindSpec *spec, size_t view)
{
    char stem[NAME_SIZE];
    char wanted[2 * NAME_SIZE];
    remove_frame_number(memcpy(stem, row->name, NAME_SIZE));
    name_view(spec->name, spec->behaviour, view, wanted);
    return strcmp(stem, wanted) == 0;
}

/* A kind with stages is called after its behaviour. */
static void name_spec(KindSpec *spec, const IsoKind *row)
{
    (void)snprintf(spec->name, NAME_SIZE, "%s",
                   stage_count(spec->behaviour) ? spec->behaviour->name : row->name);
    remove_frame_number(spec->name);
    char *view_name = strrchr(spec->name, '-');
    if (spec->behaviour->views[0] && view_name &&
        same_word(view_name + 1, spec->behaviour->views[0]))
        *view_name = '\0';
}

/* Gathers the rows from `row` on that make one kind. Returns the row after them. */
static size_t gather_spec(KindTable *kinds, size_t row)
{
    const IsoKind *rows = kinds->world->kinds;
    KindSpec *spec = &kinds->specs[kinds->count];
    const BehaviourSpec *behaviour = spec->behaviour = behaviour_of_row(kinds->format, &rows[row]);
    const size_t first = row;
    name_spec(spec, &rows[row]);
    for (const ItemStage *stage = behaviour->stages;
         stage < behaviour->stages + stage_count(behaviour); stage++) {
        if (stage->view != ITEMS_PICTURE)
            spec->first[stage->view] = (IsoKindId)row;
        for (size_t i = 0; i < iso_varieties(kinds->world) && row < MAX_KINDS; i++, row++)
            if (stage->view != ITEMS_PICTURE)
                spec->views[stage->view].ids[spec->views[stage->view].count++] = rows[row].picture;
    }
    for (size_t view = 0; view < view_count(behaviour); view++) {
        Frames *frames = &spec->views[view];
        if (is_staged(behaviour, view))
            continue;
        spec->first[view] = (IsoKindId)row;
        while (row < MAX_KINDS && frames->count < MAX_FRAMES && is_in_view(&rows[row], spec, view))
            frames->ids[frames->count++] = rows[row++].picture;
    }
    const size_t end = row > first ? row : first + 1;
    memset(kinds->spec_of + first, (int)kinds->count++, end - first);
    return end;
}

/* From the first prefab that it leads, and a doorway's other post from the first room with one. */
static void take_placed_traits(const KindTable *kinds, KindSpec *spec)
{
    const IsoWorld *world = kinds->world;
    const Prefab *prefab = world->prefabs;
    const Prefab *end = world->prefabs + MAX_PREFABS;
    while (prefab < end && !(prefab->count && spec_of(kinds, prefab->parts[0].kind) == spec))
        prefab++;
    if (prefab == end)
        return;
    const Part *part = prefab->parts;
    spec->width = (uint8_t)(2 * part->size.on[part->mirrored]);
    spec->depth = (uint8_t)(2 * part->size.on[!part->mirrored]);
    spec->height = part->size.z;
    spec->pushable = part->pushable;
    spec->ghost = part->ghost;
    if (spec->behaviour->with) {
        spec->with = part[1].kind;
        spec->with_at[X] = (int8_t)part[1].at.x;
        spec->with_at[Y] = (int8_t)part[1].at.y;
    } else if (behaves_as(spec, "doorway") && prefab + 1 < end) {
        spec->with = prefab[1].parts[0].kind; /* prefabs are kept in the order of first use */
    }
}

static bool same_offset(Offset a, Offset b)
{
    return a.x == b.x && a.y == b.y;
}

/* A row that shows an item has the item's offsets. */
static bool has_own_offsets(const BehaviourSpec *behaviour, size_t view)
{
    for (size_t stage = 0; stage < stage_count(behaviour); stage++)
        if (behaviour->stages[stage].view == (int32_t)view)
            return !behaviour->stages[stage].suffix;
    return true;
}

static void take_row_traits(const IsoWorld *world, KindSpec *spec, size_t view)
{
    for (size_t frame = 0; frame < spec->views[view].count; frame++) {
        const IsoKind *row = &world->kinds[row_of(spec, view, frame)];
        const Picture *picture = &world->looks.gallery.pictures[row->picture];
        if (!same_offset(row->offsets[0], usual_offset(spec, picture)))
            spec->offset = row->offsets[0];
        if (!same_offset(row->offsets[1], mirror_offset(row->offsets[0], picture)))
            spec->mirrored_offset = row->offsets[1];
        spec->heavy = row->heavy;
        spec->colour = row->colour;
    }
}

static void write_views(Writer *writer, const KindSpec *spec)
{
    const size_t count = view_count(spec->behaviour);
    bool alike = true;
    for (size_t view = 1; view < count; view++)
        alike = alike && spec->views[view].count == spec->views[0].count &&
                memcmp(spec->views[view].ids, spec->views[0].ids, sizeof spec->views[0].ids) == 0;
    for (size_t view = 0; view < (alike ? 1 : count); view++) {
        const Frames *frames = &spec->views[view];
        char name[2 * NAME_SIZE];
        name_view(spec->name, spec->behaviour, view, name);
        if (!are_frames_of(writer, name, frames->ids, frames->count))
            write_frames(writer, alike ? "picture" : spec->behaviour->views[view], frames->ids,
                         frames->count);
    }
}

static void write_spec(Writer *writer, const KindTable *kinds, KindSpec *spec)
{
    static const Key WITH = {"with", AS_KIND, AT(KindSpec, with)};
    give_usual_traits(kinds, spec);
    spec->with = usual_companion(kinds, spec);
    const KindSpec usual = *spec;
    take_placed_traits(kinds, spec);
    for (size_t view = 0; view < view_count(spec->behaviour); view++)
        if (has_own_offsets(spec->behaviour, view))
            take_row_traits(kinds->world, spec, view);
    put_key(writer, spec->name);
    begin_braces(writer);
    put_key(writer, "behaviour");
    emit(writer, " %s", spec->behaviour->name);
    write_views(writer, spec);
    write_key(writer, &WITH, spec, &usual);
    write_keys(writer, kind_spec_keys, spec, &usual);
    end_braces(writer);
}

void write_iso_kinds(Writer *writer, KindTable *kinds)
{
    for (size_t row = FIRST_FREE_KIND; row < MAX_KINDS && *kinds->world->kinds[row].name;)
        row = gather_spec(kinds, row);
    begin_section(writer, "kinds");
    for (KindSpec *spec = kinds->specs; spec < kinds->specs + kinds->count; spec++)
        write_spec(writer, kinds, spec);
    end_section(writer);
    list_placeables(kinds, 0);
}
