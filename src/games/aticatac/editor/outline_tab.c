/* The shape of the room, drawn with the very pixels that the classic screen gives its lines. */
#include <stdio.h>
#include <string.h>

#include "games/aticatac/editor/outlines.h"
#include "games/aticatac/editor/tabs.h"
#include "view/canvas.h"
#include "view/hues.h"

enum { PLAY_SIDE = 8 * ATIC_PLAY_CELLS, GRIP = 4, HERO_SIDE = 16 };

typedef struct {
    FormPlace form_place;
    bool mirrors[2];
    uint8_t shape;
    int32_t chosen; /* one more than the selected vertex, or 0 */
    bool grabbed;
    Canvas canvas;
} OutlineTab;

static void copy_shape(Editor *editor, const AticShape *shape)
{
    AticShape copy = *shape;
    YamlText yaml = {0};
    free_name(NAMES_IN("shape", edited_castle(editor)->shapes, edited_castle(editor)->shape_count),
              editor->room_name, copy.name);
    yaml_add(&yaml, "floor: [%d, %d]\n%s", 2 * shape->half_width, 2 * shape->half_height,
             shape->stairs ? "stairs: yes\n" : "");
    document_set_yaml(editor->document, YAML_PATH("shapes", copy.name), yaml.text);
    write_outline(editor, shape, &copy);
    document_set(editor->document, YAML_PATH("rooms", editor->room_name, "shape"), copy.name);
    name_edit(editor, false, "Copy the shape %s", shape->name);
}

static void show_floor_size(Editor *editor, EditorForm *form, const AticShape *shape)
{
    const NumberRange range = {2 * ATIC_MIN_HALF_FLOOR, 2 * ATIC_MAX_HALF_FLOOR, 16};
    int32_t width = 2 * shape->half_width;
    int32_t height = 2 * shape->half_height;
    const bool wider =
        form_number(form, "Width", &width, range, "Of the floor that the hero walks on.");
    if (form_number(form, "Height", &height, range, "Of the floor that the hero walks on.") ||
        wider) {
        YamlText yaml = {0};
        yaml_add(&yaml, "[%d, %d]", width, height);
        document_set_yaml(editor->document, YAML_PATH("shapes", shape->name, "floor"), yaml.text);
        name_edit(editor, false, "Size the floor");
    }
}

static void show_form(Editor *editor, OutlineTab *tab, Box box, AticShape *shape)
{
    const AticWorld *world = edited_castle(editor);
    EditorForm form = form_begin(&editor->ui, box, &tab->form_place);
    const FieldSet set = {editor, &form, kept_path(YAML_PATH("shapes", shape->name)), NULL};
    uint32_t rooms = 0;
    for (size_t i = 0; i < world->room_count; i++)
        rooms += world->rooms[i].shape == tab->shape;
    char heading[2 * NAME_SIZE];
    (void)snprintf(heading, sizeof heading, "%s, in %u room%s", shape->name, rooms,
                   rooms == 1 ? "" : "s");
    form_heading(&form, heading);
    if (form_button(&form,
                    (ButtonWords){"Copy for this room", NULL,
                                  "Then a change leaves the other rooms alone."},
                    false))
        copy_shape(editor, shape);
    show_floor_size(editor, &form, shape);
    field_text(
        &set,
        (FieldWords){
            "Corners", "floor-corners",
            "So many of the first vertices go round the floor. Without, it is the rectangle."});
    field_flag(&set, (FieldWords){"Stairs", "stairs", "The map takes it to join two floors."},
               shape->stairs);
    form_heading(&form, "Mirror");
    form_flag(&form, "Left and right", &tab->mirrors[0],
              "Whatever is done on one side is done on the other.");
    form_flag(&form, "Top and bottom", &tab->mirrors[1],
              "Whatever is done on one side is done on the other.");
    const bool flips =
        form_button(&form, (ButtonWords){"Flip it over", "R", "From left to right."}, false);
    for (size_t i = 0; flips && i < shape->vertex_count; i++)
        shape->vertices[i] = mirrored_place(shape->vertices[i], ACROSS);
    form_end(&form);
}

static AticPlace place_at(Dot dot)
{
    return (AticPlace){(uint8_t)larger(smaller((int32_t)dot.x, PLAY_SIDE - 1), 0),
                       (uint8_t)larger(smaller((int32_t)dot.y, PLAY_SIDE - 1), 0)};
}

static void work_by_keys(Ui *ui, OutlineTab *tab, AticShape *shape, uint32_t mirrors)
{
    const int32_t chosen = tab->chosen - 1;
    const AticPlace at = shape->vertices[chosen];
    const Dot to = {(float)(at.x + ui_keys(ui, "Right") - ui_keys(ui, "Left")),
                    (float)(at.y + ui_keys(ui, "Down") - ui_keys(ui, "Up"))};
    if (to.x != (float)at.x || to.y != (float)at.y)
        move_vertex(shape, chosen, place_at(to), mirrors);
    const bool deletes = ui_keys(ui, "Delete") || ui_keys(ui, "Backspace");
    if (deletes)
        remove_vertex(shape, chosen, mirrors);
    if (deletes || ui_keys(ui, "Escape"))
        tab->chosen = 0;
}

static void work_by_pointer(Ui *ui, OutlineTab *tab, const RoomWindow *window, AticShape *shape,
                            uint32_t mirrors)
{
    const int32_t chosen = tab->chosen - 1;
    const int32_t near = vertex_near(shape, window->pointer, GRIP);
    if (near == NO_VERTEX)
        refuse(&ui->help, "A click adds a vertex%s.",
               tab->chosen ? ", joined to the selected one. Escape selects none" : "");
    else
        refuse(&ui->help,
               "Vertex %d: drag it, Shift and click to join it to the selected one or part them, "
               "or right click to delete.",
               near);
    if (ui->event.right_clicked && near != NO_VERTEX) {
        remove_vertex(shape, near, mirrors);
        tab->chosen = 0;
    } else if (ui->event.pressed && near == NO_VERTEX) {
        tab->chosen = 1 + add_vertex(shape, place_at(window->pointer), chosen, mirrors);
    } else if (ui->event.pressed) {
        if (ui->shift)
            toggle_edge(shape, chosen, near, mirrors);
        tab->chosen = 1 + near;
        tab->grabbed = !ui->shift;
    }
}

static void paint_outline(OutlineTab *tab, const Surface *surface, const AticShape *shape,
                          uint8_t hue)
{
    const int32_t scale = surface->scale;
    const int32_t width = 2 * shape->half_width + HERO_SIDE;
    const int32_t height = 2 * shape->half_height + HERO_SIDE;
    paint_box(surface, surface->left, surface->top, PLAY_SIDE * scale, PLAY_SIDE * scale, 0);
    paint_box(surface, surface->left + (PLAY_SIDE - width) / 2 * scale,
              surface->top + (PLAY_SIDE - height) / 2 * scale, width * scale, height * scale,
              COLOUR_PANEL);
    memset(&tab->canvas, 0, sizeof tab->canvas);
    for (const AticEdge *edge = shape->edges; edge < shape->edges + shape->edge_count; edge++) {
        const AticPlace from = shape->vertices[edge->from];
        const AticPlace to = shape->vertices[edge->to];
        canvas_draw_op(&tab->canvas,
                       &(DrawOp){DRAW_LINE, .x = from.x, .y = from.y, .to = {to.x, to.y}});
    }
    for (int32_t i = 0; i < PLAY_SIDE * PLAY_SIDE; i++)
        if (tab->canvas.pixels[canvas_row(i / PLAY_SIDE) + (size_t)(i % PLAY_SIDE / 8)] &
            0x80 >> i % 8)
            paint_box(surface, surface->left + i % PLAY_SIDE * scale,
                      surface->top + i / PLAY_SIDE * scale, scale, scale,
                      shade_of(hue, SHADE_PLAIN));
    for (int32_t i = 0; i < shape->vertex_count; i++) {
        const Dot at =
            dot_at(surface, (float)shape->vertices[i].x + 0.5F, (float)shape->vertices[i].y + 0.5F);
        const bool chosen = i == tab->chosen - 1;
        paint_line(surface, at, at, (float)(scale * (chosen ? GRIP + 1 : GRIP - 1)),
                   chosen ? COLOUR_ACCENT : COLOUR_TEXT);
    }
}

static void show_outline(Editor *editor, void *state, Box box)
{
    OutlineTab *tab = state;
    Ui *ui = &editor->ui;
    const AticRoom *room = &edited_castle(editor)->rooms[editor->room];
    const AticShape *before = &edited_castle(editor)->shapes[room->shape];
    AticShape shape = *before;
    if (tab->shape != room->shape || tab->chosen > shape.vertex_count)
        tab->chosen = 0;
    tab->shape = room->shape;
    tab->grabbed &= tab->chosen && (ui->held || ui->event.released);
    show_form(editor, tab, take_right(&box, FORM_WIDTH), &shape);
    const RoomWindow window = room_window(editor, box, (Box){0, 0, PLAY_SIDE, PLAY_SIDE});
    const uint32_t mirrors = (tab->mirrors[0] ? ACROSS : 0U) | (tab->mirrors[1] ? UP_AND_DOWN : 0U);
    const bool drags = tab->grabbed && ui->dragging;
    if (drags)
        move_vertex(&shape, tab->chosen - 1, place_at(window.pointer), mirrors);
    else if (tab->chosen)
        work_by_keys(ui, tab, &shape, mirrors);
    if (!drags && window.hovered &&
        is_within((Box){0, 0, PLAY_SIDE, PLAY_SIDE}, (int32_t)window.pointer.x,
                  (int32_t)window.pointer.y))
        work_by_pointer(ui, tab, &window, &shape, mirrors);
    if ((!drags || ui->event.released) && memcmp(&shape, before, sizeof shape) != 0) {
        write_outline(editor, before, &shape);
        name_edit(editor, false, "Draw %s", shape.name);
    }
    if (is_painted(&ui->page))
        paint_outline(tab, &window.surface, &shape, room->colour & INK);
}

const EditorTab castle_outline_tab = {"Outline", "Draws the shape of the room.", sizeof(OutlineTab),
                                      show_outline, NULL};
