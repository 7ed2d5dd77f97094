/* The Kinds tab: a kind's behaviour and numbers, and its box over its picture. */
#include <string.h>

#include "editor/kinds.h"
#include "filmation/editor/tabs.h"
#include "filmation/editor/written_world.h"
#include "filmation/rules/scene.h"

/* The picture stands still, with the middle of its foot at 0, 0. */
static const Box KIND_IN_VIEW = {-48, -78, 96, 96};
enum { WIDEST_BOX = 64, TALLEST_BOX = 96 };

typedef struct {
    WrittenWorld world;
    KindList list;
} IsoKindsTab;

static void list_kinds(IsoKindsTab *tab)
{
    const KindTable *kinds = tab->world.kinds;
    const Gallery *gallery = &tab->world.iso->looks.gallery;
    Scene *scene = &tab->world.editor->scene;
    tab->list.count = kinds->count;
    for (size_t i = 0; i < kinds->count; i++) {
        const KindSpec *spec = &kinds->specs[i];
        const IsoKindId row = spec->first[0] ? spec->first[0] : spec->first_staged[0];
        const uint8_t hue = iso_hue_of(kinds->format->profile, tab->world.iso, row, CYAN);
        scene->figure_count = 0;
        scene_add(scene, (Figure){.name = spec->name, .kind = row, .hue = hue, .steady_hue = hue},
                  gallery, &gallery->pictures[spec->views[0].ids[0]]);
        tab->list.entries[i] = (PaletteEntry){.help = spec->behaviour->name,
                                              .part_count = scene->figure_count,
                                              .parts = {scene->figures[0]}};
        memcpy(tab->list.entries[i].name, spec->name, NAME_SIZE);
    }
}

static void write_size(const FieldSet *set, const int32_t size[AXES])
{
    YamlText yaml = {""};
    yaml_add(&yaml, "[%d, %d, %d]", size[X], size[Y], size[Z]);
    document_set_yaml(set->editor->document, path_to(&set->map, "size").keys, yaml.text);
    name_edit(set->editor, false, "Size the box of %s", set->editor->kind_name);
}

static void show_size(const FieldSet *set, const KindSpec *spec)
{
    static const char *const LABELS[AXES] = {"Width", "Depth", "Height"};
    int32_t size[AXES] = {spec->width, spec->depth, spec->height};
    for (Axis axis = X; axis < AXES; axis++)
        if (form_number(set->form, LABELS[axis], &size[axis],
                        axis == Z ? (NumberRange){0, TALLEST_BOX, 1}
                                  : (NumberRange){0, WIDEST_BOX, 2},
                        "Of its box. A cell is 16 wide, and a layer 12 high."))
            write_size(set, size);
    if (spec->offset.x != NO_OFFSET &&
        form_button(set->form, (ButtonWords){"Centre its box", NULL, "At the foot of the picture."},
                    false)) {
        drop_field(set, "offset");
        name_edit(set->editor, false, "Centre the box of %s", spec->name);
    }
}

typedef struct {
    FieldWords words;
    bool applies;
} TraitRow;

enum { TRAIT_ROWS = 4 };

static void list_traits(const BehaviourSpec *behaviour, TraitRow rows[TRAIT_ROWS])
{
    rows[0] = (TraitRow){{"Speed", "speed", "In percent of the behaviour's own: 200, say."},
                         behaviour->speed};
    rows[1] = (TraitRow){{"Range", "range", "The cells that it goes, or the layers that it rises."},
                         behaviour->range_unit};
    rows[2] = (TraitRow){{"Pause", "pause", "The seconds that it waits at each stop."},
                         behaviour->id >= ISO_FLIER && behaviour->speed};
    rows[3] = (TraitRow){{"Seconds", "seconds", "For which it stays on, once nothing is on it."},
                         behaviour->id == ISO_PLATE};
}

/* It keeps its look, though the pictures of its views may have gone by other keys and names. */
static void fit_to_behaviour(const FieldSet *set, const IsoWorld *world, const KindSpec *spec,
                             const BehaviourSpec *behaviour)
{
    TraitRow rows[TRAIT_ROWS];
    list_traits(behaviour, rows);
    for (size_t i = 0; i < TRAIT_ROWS; i++)
        if (!rows[i].applies)
            drop_field(set, rows[i].words.key);
    drop_field(set, "with");
    drop_field(set, "with-at");
    if (memcmp(behaviour->views, spec->behaviour->views, sizeof behaviour->views) == 0 ||
        !spec->behaviour->views[0])
        return;
    for (size_t view = 0; view < view_count(spec->behaviour); view++)
        if (!same_word(spec->behaviour->views[view], "picture"))
            drop_field(set, spec->behaviour->views[view]);
    document_set(set->editor->document, path_to(&set->map, "picture").keys,
                 world->looks.gallery.pictures[spec->views[0].ids[0]].name);
}

static void show_kind_form(const IsoKindsTab *tab, const FieldSet *set, const KindSpec *spec)
{
    const IsoFormat *format = tab->world.kinds->format;
    const int32_t given = begin_kind_form(
        set,
        NAMES_FROM("behaviour", format->behaviours, sizeof(BehaviourSpec), format->behaviour_count),
        spec->behaviour->name);
    if (given >= 0)
        fit_to_behaviour(set, tab->world.iso, spec, &format->behaviours[given]);
    field_colour(set, (FieldWords){"Colour", "colour", "In the enhanced view, and in the panel."});
    TraitRow rows[TRAIT_ROWS];
    list_traits(spec->behaviour, rows);
    for (size_t i = 0; i < TRAIT_ROWS; i++)
        if (rows[i].applies)
            field_text(set, rows[i].words);
    if (!(spec->behaviour->traits & FLAT))
        show_size(set, spec);
    if (!(spec->behaviour->traits & ONLY_SHOWN)) {
        field_flag(set, (FieldWords){"Pushable", "pushable", NULL}, spec->pushable);
        field_flag(set, (FieldWords){"Deadly", "deadly", "It kills, whatever its behaviour."},
                   spec->deadly);
        field_flag(set, (FieldWords){"Ghost", "ghost", "Nothing collides with it."}, spec->ghost);
    }
    end_kind_form(set);
}

static Offset offset_of(const KindSpec *spec, const Picture *picture)
{
    return spec->offset.x == NO_OFFSET ? usual_offset(spec, picture) : spec->offset;
}

/* `along` is in halves of the box, from the middle of its base. */
static Dot dot_on_box(const KindSpec *spec, const Picture *picture, Vector along)
{
    const Offset offset = offset_of(spec, picture);
    const float x = (float)(along.x * spec->width) / 2;
    const float y = (float)(along.y * spec->depth) / 2;
    return (Dot){(float)(-4 * picture->columns - offset.x) + x + y,
                 (float)(offset.y - along.z * spec->height) + (x - y) / 2};
}

static const struct {
    Vector at;
    FieldWords words;
} HANDLES[AXES] = {{{1, 0, 0}, {"Width handle", NULL, "Drag it to widen the box."}},
                   {{0, -1, 0}, {"Depth handle", NULL, "Drag it to deepen the box."}},
                   {{0, 0, 1}, {"Height handle", NULL, "Drag it to raise the top of the box."}}};

static int8_t moved_offset(int8_t offset, float by)
{
    return (int8_t)larger(smaller(offset + pixel_from(by), INT8_MAX), -INT8_MAX);
}

/* Returns the kind as a drag would leave it. */
static KindSpec drag_box(const FieldSet *set, const RoomWindow *window, KindSpec spec,
                         const Picture *picture)
{
    Ui *ui = &set->editor->ui;
    const Dot by = {window->pointer.x - window->pressed_at.x,
                    window->pointer.y - window->pressed_at.y};
    const int32_t growth[AXES] = {2 * pixel_from(by.x), -2 * pixel_from(by.x), -pixel_from(by.y)};
    int32_t size[AXES] = {spec.width, spec.depth, spec.height};
    bool sized = false;
    if (window->hovered)
        refuse(&ui->help, "The box is what it collides with. Drag it over the picture.");
    for (Axis axis = X; axis < AXES; axis++) {
        if (!is_handle_dragged(set->editor, window, dot_on_box(&spec, picture, HANDLES[axis].at),
                               HANDLES[axis].words) ||
            sized)
            continue;
        size[axis] =
            larger(smaller(size[axis] + growth[axis], axis == Z ? TALLEST_BOX : WIDEST_BOX), 0);
        sized = true;
    }
    spec.width = (uint8_t)size[X];
    spec.depth = (uint8_t)size[Y];
    spec.height = (uint8_t)size[Z];
    if (sized && ui->event.released)
        write_size(set, size);
    if (sized || !ui->dragging || !window->pressed_in)
        return spec;
    const Offset offset = offset_of(&spec, picture);
    spec.offset = (Offset){moved_offset(offset.x, -by.x), moved_offset(offset.y, by.y)};
    if (ui->event.released) {
        YamlText yaml = {""};
        yaml_add(&yaml, "[%d, %d]", spec.offset.x, spec.offset.y);
        document_set_yaml(set->editor->document, path_to(&set->map, "offset").keys, yaml.text);
        name_edit(set->editor, false, "Move the box of %s", spec.name);
    }
    return spec;
}

/* The three edges that meet at the far corner of its base are faint. */
static void paint_kind_box(const RoomWindow *window, const KindSpec *spec, const Picture *picture)
{
    enum { CORNERS = 8, HIDDEN = 2 };
    Dot corners[CORNERS];
    for (int32_t i = 0; i < CORNERS; i++) {
        const Dot dot =
            dot_on_box(spec, picture, (Vector){i & 1 ? 1 : -1, i & 2 ? 1 : -1, (int16_t)(i / 4)});
        corners[i] = dot_at(&window->surface, dot.x, dot.y);
    }
    for (int32_t from = 0; from < CORNERS; from++)
        for (int32_t bit = 1; bit < CORNERS; bit *= 2)
            if (!(from & bit))
                paint_line(&window->surface, corners[from], corners[from | bit],
                           (float)window->surface.scale / 3,
                           (from == HIDDEN || (from | bit) == HIDDEN ? FAINT : 0) | COLOUR_ACCENT);
    for (Axis axis = X; axis < AXES; axis++)
        paint_handle(window, dot_on_box(spec, picture, HANDLES[axis].at));
}

static void show_kinds_tab(Editor *editor, void *state, Box box)
{
    IsoKindsTab *tab = state;
    if (follow_document(&tab->world, editor) && tab->world.kinds)
        list_kinds(tab);
    if (!tab->world.kinds)
        return;
    const size_t chosen = choose_kind(editor, &box, &tab->list);
    const KindSpec *spec = &tab->world.kinds->specs[chosen];
    const Figure *figure = &tab->list.entries[chosen].parts[0];
    EditorForm form = form_begin(&editor->ui, take_right(&box, FORM_WIDTH), &tab->list.form_place);
    const FieldSet set = fields_of_kind(editor, &form);
    show_kind_form(tab, &set, spec);
    form_end(&form);
    if (!tab->list.entries[chosen].part_count)
        return;
    const RoomWindow window = room_window(editor, box, KIND_IN_VIEW);
    paint_kind(&window, figure, (Dot){(float)(-4 * figure->picture->columns), 0});
    if (spec->behaviour->traits & FLAT)
        return;
    const KindSpec dragged = drag_box(&set, &window, *spec, figure->picture);
    paint_kind_box(&window, &dragged, figure->picture);
}

static void forget_kinds_tab(void *state)
{
    forget_written_world(&((IsoKindsTab *)state)->world);
}

const EditorTab iso_kinds_tab = {"Kinds", "What each kind of thing does, and its box.",
                                 sizeof(IsoKindsTab), show_kinds_tab, forget_kinds_tab};
