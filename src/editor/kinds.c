#include "editor/kinds.h"

#include <stdio.h>
#include <string.h>

#include "editor/yaml_values.h"
#include "view/hues.h"

enum { HANDLE_REACH = 5 };

size_t choose_kind(Editor *editor, Box *box, KindList *list)
{
    const PaletteEntry *picked = show_palette(editor, take_palette(box), &list->palette_place,
                                              list->entries, list->count, editor->kind_name);
    const int32_t chosen = larger(find_name(NAMES_IN("kind", list->entries, list->count),
                                            picked ? picked->name : editor->kind_name),
                                  0);
    if (!*editor->edit_label)
        (void)snprintf(editor->kind_name, NAME_SIZE, "%.31s", list->entries[chosen].name);
    return (size_t)chosen;
}

FieldSet fields_of_kind(Editor *editor, EditorForm *form)
{
    const bool is_spare = !document_node(editor->document, YAML_PATH("kinds", editor->kind_name));
    return (FieldSet){editor, form,
                      kept_path(YAML_PATH(is_spare ? "spare-kinds" : "kinds", editor->kind_name)),
                      NULL};
}

typedef struct {
    size_t count;
    struct {
        char name[NAME_SIZE];
    } list[MAX_OPTIONS];
} PictureNames;

static void add_picture_name(PictureNames *names, const char *name, size_t length)
{
    if (names->count == MAX_OPTIONS || length >= NAME_SIZE)
        return;
    char *added = names->list[names->count].name;
    memcpy(added, name, length);
    added[length] = '\0';
    names->count += find_name(NAMES_IN("picture", names->list, names->count), added) < 0;
}

/* Those that are in use, with their series, and the files that are not cut up. */
static void show_picture_choice(const FieldSet *set)
{
    const DocumentView *view = set->editor->view;
    const Gallery *gallery = view->world->rules->gallery(view->world->data);
    PictureNames names = {0};
    for (const WorldFile *file = view->files->list; file < view->files->list + view->files->count;
         file++)
        if (is_png(file->name) && !is_in_skin_folder(file->name) &&
            !entry_of(entry_of(view->top, "pictures"), file->name))
            add_picture_name(&names, path_name(file->name),
                             (size_t)(path_ending(file->name) - path_name(file->name)));
    for (size_t id = 1; id <= gallery->count; id++) {
        char series[NAME_SIZE];
        series_name(gallery->pictures[id].name, series, sizeof series);
        add_picture_name(&names, series, strlen(series));
        add_picture_name(&names, gallery->pictures[id].name, strlen(gallery->pictures[id].name));
    }
    field_choice(set, (FieldWords){"Picture", "picture", "Drop a PNG on the window to add one."},
                 NAMES_IN("picture", names.list, names.count), "(its name)");
}

int32_t begin_kind_form(const FieldSet *set, Names behaviours, const char *behaviour)
{
    Editor *editor = set->editor;
    int32_t given = -1;
    form_heading(set->form, editor->kind_name);
    if (form_choice(set->form, "Behaviour", behaviour, behaviours, NULL, "What it does.")) {
        given = find_name(behaviours, editor->ui.entry.text);
        document_set(editor->document, path_to(&set->map, "behaviour").keys, editor->ui.entry.text);
        name_edit(editor, false, "Change what %s does", editor->kind_name);
    }
    show_picture_choice(set);
    return given;
}

static void copy_kind(const FieldSet *set)
{
    Editor *editor = set->editor;
    const Node *entry = document_node(editor->document, path_to(&set->map, NULL).keys);
    char name[NAME_SIZE];
    if (!take_new_name(editor, entry_of(editor->view->top, "kinds"), name))
        return;
    document_add_copy(editor->document, YAML_PATH("kinds", name), entry);
    if (!entry_of(entry, "picture"))
        document_set(editor->document, YAML_PATH("kinds", name, "picture"), editor->kind_name);
    name_edit(editor, false, "Copy %s", editor->kind_name);
    memcpy(editor->kind_name, name, NAME_SIZE);
}

void end_kind_form(const FieldSet *set)
{
    Editor *editor = set->editor;
    field_says(set, "Shows as the hero comes near any of them.");
    set->form->used += UI_GAP;
    if (form_text(set->form, "Copy as", "", "Type a name, to make a new kind like this one."))
        copy_kind(set);
    if (form_button(set->form, (ButtonWords){"Delete this kind", NULL, "Once no room has one."},
                    false)) {
        document_remove(editor->document, path_to(&set->map, NULL).keys);
        name_edit(editor, false, "Delete %s", editor->kind_name);
    }
}

void drop_field(const FieldSet *set, const char *key)
{
    set_or_remove(set->editor->document, path_to(&set->map, key).keys, "");
}

void paint_kind(const RoomWindow *window, const Figure *figure, Dot at)
{
    const Dot corner = dot_at(&window->surface, at.x, at.y - (float)figure_height(figure));
    paint_all(&window->surface, COLOUR_PAGE);
    paint_figure(&window->surface, figure, pixel_from(corner.x), pixel_from(corner.y),
                 &(Appearance){.shading = {.hue = figure->hue, .shade = SHADE_PLAIN}});
}

bool is_handle_dragged(Editor *editor, const RoomWindow *window, Dot at, FieldWords words)
{
    Ui *ui = &editor->ui;
    const Dot pixel = dot_at(&window->surface, at.x, at.y);
    const int32_t dot = ui->page.layout.scale;
    const Box box = grown((Box){window->box.x + pixel_from(pixel.x) / dot,
                                window->box.y + pixel_from(pixel.y) / dot, 0, 0},
                          HANDLE_REACH);
    add_target(&ui->page, box, words.label, (TargetEffect){0});
    if (ui_is_over(ui, box))
        refuse(&ui->help, "%s", words.help);
    return ui->dragging && ui_was_pressed_in(ui, box);
}

void paint_handle(const RoomWindow *window, Dot at)
{
    const Dot pixel = dot_at(&window->surface, at.x, at.y);
    const float size = 2.0F * (float)window->surface.scale;
    paint_line(&window->surface, pixel, pixel, size + 4, COLOUR_PAGE);
    paint_line(&window->surface, pixel, pixel, size, COLOUR_ACCENT);
}
