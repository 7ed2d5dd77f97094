/* The Kinds tab: a kind's behaviour and numbers, and a door's reach over its picture. */
#include <string.h>

#include "editor/kinds.h"
#include "games/aticatac/editor/tabs.h"
#include "games/aticatac/editor/things.h"

static const Box KIND_IN_VIEW = {-48, -48, 96, 96};
enum { FARTHEST_REACH = 64 };

static const struct {
    FieldWords words;
    size_t offset, size;
    NumberRange range;
} NUMBERS[] = {
    {{"Strength", "strength", "The life force that it takes or gives, of 240."},
     AT(AticKind, strength),
     {0, UINT8_MAX, 4}},
    {{"Points", "points", "For destroying it."}, AT(AticKind, points), {0, UINT16_MAX, 50}},
    {{"Seconds", "seconds", "For which it stays on, once the hero has left it."},
     AT(AticKind, seconds),
     {1, 60, 1}},
};

static const FieldWords TEXTS[] = {
    {"Speed", "speed", "From 10 to 300 percent of its behaviour's."},
    {"Range", "range", "The pixels that it flies, or keeps within."},
};

/* Keys that name another kind. */
static const struct {
    FieldWords words;
    EnumSet names;
    bool needed;
} LINKS[] = {
    {{"Key", "key", "What opens it. A great door may have a list, in the files."},
     ONLY(ATIC_PORTABLE),
     true},
    {{"Hero", "hero", "Who can go through."}, ATIC_HEROES, true},
    {{"Bane", "bane", "What wards it off."}, ONLY(ATIC_PORTABLE), false},
    {{"Treasure", "treasure", "What it guards."}, ONLY(ATIC_PORTABLE), false},
    {{"Becomes", "becomes", "What it is once it has opened or shut."}, ATIC_FIXTURES, false},
};

static void list_kinds(Editor *editor, KindList *list)
{
    const AticWorld *world = edited_castle(editor);
    Scene *scene = editor_room_scene(editor);
    list->count = world->kind_count;
    for (size_t i = 0; i < list->count; i++) {
        const AticKind *kind = &world->kinds[i + 1];
        scene->figure_count = 0;
        add_castle_figure(editor, scene, (AticKindId)(i + 1), (CastleSpot){0});
        list->entries[i] = (PaletteEntry){.help = CASTLE_BEHAVIOUR_NAMES[kind->behaviour],
                                          .part_count = scene->figure_count,
                                          .parts = {scene->figures[0]}};
        memcpy(list->entries[i].name, kind->name, NAME_SIZE);
    }
}

static void fit_to_behaviour(const FieldSet *set, AticBehaviour behaviour)
{
    Document *document = set->editor->document;
    const Node *entry = document_node(document, path_to(&set->map, NULL).keys);
    for (const Node *key = entry->type == NODE_MAP ? entry->first : NULL; key; key = key->next)
        if (!castle_key_applies(key->key->text, behaviour) || same_word(key->key->text, "becomes"))
            drop_field(set, key->key->text);
    for (size_t i = 0; i < COUNT(LINKS); i++) {
        NameList list;
        if (LINKS[i].needed && castle_key_applies(LINKS[i].words.key, behaviour) &&
            !entry_of(entry, LINKS[i].words.key) &&
            kinds_that_are(edited_castle(set->editor), LINKS[i].names, &list).count)
            document_set(document, path_to(&set->map, LINKS[i].words.key).keys, list.names[0]);
    }
}

static void show_traits(const FieldSet *set, const AticKind *kind)
{
    NameList list;
    for (size_t i = 0; i < COUNT(NUMBERS); i++) {
        const uint8_t *at = (const uint8_t *)kind + NUMBERS[i].offset;
        if (castle_key_applies(NUMBERS[i].words.key, kind->behaviour))
            field_number(set, NUMBERS[i].words, NUMBERS[i].size == 1 ? *at : *(const uint16_t *)at,
                         NUMBERS[i].range);
    }
    for (size_t i = 0; i < COUNT(TEXTS); i++)
        if (castle_key_applies(TEXTS[i].key, kind->behaviour))
            field_text(set, TEXTS[i]);
    for (size_t i = 0; i < COUNT(LINKS); i++)
        if (castle_key_applies(LINKS[i].words.key, kind->behaviour))
            field_choice(set, LINKS[i].words,
                         kinds_that_are(edited_castle(set->editor), LINKS[i].names, &list),
                         LINKS[i].needed ? NULL : "(as usual)");
    if (castle_key_applies("deadly", kind->behaviour))
        field_flag(set, (FieldWords){"Deadly", "deadly", "Its touch costs a life."}, kind->deadly);
    if (kind->behaviour == ATIC_PORTABLE)
        field_flag(set, (FieldWords){"Loot", "loot", "A thief wants it."}, kind->loot);
    if (kind->behaviour == ATIC_FURNITURE)
        field_flag(set, (FieldWords){"Solid", "solid", "The hero walks round it."}, false);
}

/* The box is where the hero's lower left corner opens it, as it stands in the north wall. */
static void drag_reach(const FieldSet *set, const RoomWindow *window, const AticKind *kind,
                       Dot foot)
{
    const int32_t across = is_among(kind->behaviour, ATIC_WALL_DOORS) ? 2 : 1;
    int32_t right = kind->reach_right;
    int32_t up = kind->reach_up;
    if (is_handle_dragged(set->editor, window,
                          (Dot){foot.x + (float)right, foot.y - (float)up / (float)across},
                          (FieldWords){"Reach handle", NULL,
                                       "It takes the hero in once his lower left corner is within "
                                       "this box. Drag it."})) {
        right = larger(smaller(pixel_from(window->pointer.x - foot.x), FARTHEST_REACH), 2);
        up = larger(smaller(pixel_from(foot.y - window->pointer.y), FARTHEST_REACH), 2) * across;
        YamlText yaml = {""};
        yaml_add(&yaml, "[%d, %d]", right, up);
        if (set->editor->ui.event.released) {
            document_set_yaml(set->editor->document, path_to(&set->map, "reach").keys, yaml.text);
            name_edit(set->editor, false, "Change the reach of %s", kind->name);
        }
    }
    const Dot corner = {foot.x + (float)right, foot.y - (float)up / (float)across};
    paint_frame_in(window, foot, corner, COLOUR_ACCENT);
    paint_handle(window, corner);
}

static void show_kinds_tab(Editor *editor, void *state, Box box)
{
    KindList *list = state;
    list_kinds(editor, list);
    const size_t chosen = choose_kind(editor, &box, list);
    const AticKind *kind = &edited_castle(editor)->kinds[chosen + 1];
    const Figure *figure = &list->entries[chosen].parts[0];
    EditorForm form = form_begin(&editor->ui, take_right(&box, FORM_WIDTH), &list->form_place);
    const FieldSet set = fields_of_kind(editor, &form);
    const int32_t given = begin_kind_form(
        &set, NAMES_FROM("behaviour", CASTLE_BEHAVIOUR_NAMES, sizeof(char *), ATIC_BEHAVIOURS),
        CASTLE_BEHAVIOUR_NAMES[kind->behaviour]);
    if (given >= 0)
        fit_to_behaviour(&set, (AticBehaviour)given);
    field_colour(&set, (FieldWords){"Colour", "colour", NULL});
    show_traits(&set, kind);
    end_kind_form(&set);
    form_end(&form);
    if (!list->entries[chosen].part_count)
        return;
    const RoomWindow window = room_window(editor, box, KIND_IN_VIEW);
    const Dot foot = {(float)-figure_width(figure) / 2, (float)figure_height(figure) / 2};
    paint_kind(&window, figure, foot);
    if (castle_key_applies("reach", kind->behaviour))
        drag_reach(&set, &window, kind, foot);
}

const EditorTab castle_kinds_tab = {"Kinds", "What each kind of thing does.", sizeof(KindList),
                                    show_kinds_tab, NULL};
