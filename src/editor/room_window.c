/* The room that is edited, painted as the game paints it. */
#include "editor/verdict_marks.h"

Surface editor_surface(Editor *editor, Box box)
{
    Surface surface = in_palette(ui_surface(&editor->ui, box), world_palette(editor_world(editor)));
    surface.skin = editor->view->skin;
    surface.cache = &editor->cache;
    return surface;
}

static Dot on_screen(const RoomWindow *window, int32_t dot, Dot pixel)
{
    const Surface *surface = &window->surface;
    return (Dot){(pixel.x - (float)(window->box.x * dot + surface->left)) / (float)surface->scale,
                 (pixel.y - (float)(window->box.y * dot + surface->top)) / (float)surface->scale};
}

RoomWindow room_window(Editor *editor, Box box, Box shown)
{
    const Ui *ui = &editor->ui;
    const int32_t dot = ui->page.layout.scale;
    RoomWindow window = {box, editor_surface(editor, box), .hovered = ui_is_over(ui, box),
                         .pressed_in = ui_was_pressed_in(ui, box)};
    const int32_t scale =
        larger(smaller(box.width * dot / shown.width, box.height * dot / shown.height), 1);
    window.surface.scale = scale;
    window.surface.left = (box.width * dot - shown.width * scale) / 2 - shown.x * scale;
    window.surface.top = (box.height * dot - shown.height * scale) / 2 - shown.y * scale;
    window.pointer = on_screen(&window, dot, ui->pointer);
    window.pressed_at = on_screen(&window, dot, ui->pressed_at);
    return window;
}

void paint_frame_in(const RoomWindow *window, Dot from, Dot to, uint32_t colour)
{
    const Surface *surface = &window->surface;
    from = dot_at(surface, from.x, from.y);
    to = dot_at(surface, to.x, to.y);
    paint_loop(surface, (const Dot[]){from, {to.x, from.y}, to, {from.x, to.y}}, 4,
               (float)larger(surface->scale, 3) / 3, colour);
}

Scene *editor_room_scene(Editor *editor)
{
    const World *world = editor_world(editor);
    world->rules->room_scene(world->data, &editor->game.state, editor->room, &editor->scene);
    return &editor->scene;
}

void paint_room_window(Editor *editor, const RoomWindow *window, const Scene *scene)
{
    if (!is_painted(&editor->ui.page) || paint_ghost_room(editor, window))
        return;
    Locus positions[MAX_FIGURES];
    for (uint32_t i = 0; i < scene->figure_count; i++)
        positions[i] = position_of(scene->figures[i].at);
    paint_room(&window->surface, &(RoomShot){scene, positions, .less_flashing = true});
}
