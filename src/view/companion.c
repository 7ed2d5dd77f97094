#include "view/companion.h"

#include "view/room.h"

static bool shares_room(const Scene *scene, const Companion *other)
{
    const Scene *others = &other->view->scene;
    return others->setting == scene->setting && others->room == scene->room;
}

/* A ghost who is just where the player is would only hide him. */
static bool would_hide_hero(const Scene *scene, const Figure *ghost)
{
    for (const Figure *own = scene->figures; own < scene->figures + scene->figure_count; own++)
        if (own->role == ROLE_HERO && own->at.x == ghost->at.x && own->at.y == ghost->at.y &&
            own->at.z == ghost->at.z)
            return true;
    return false;
}

void make_ghostly(Figure *figure)
{
    figure->ghostly = true;
    figure->hue = figure->steady_hue = SKY;
    figure->cells = NULL;
}

/* The guest is no hero there, so that only the room's own gets an outline when he is hidden. */
static void add_guest(const Enhanced *view, Scene *scene, Locus *positions, const Companion *other)
{
    const Scene *others = &other->view->scene;
    for (uint32_t i = 0; i < others->figure_count && scene->figure_count < MAX_FIGURES; i++) {
        if (others->figures[i].role != ROLE_HERO ||
            (other->is_the_ghost && would_hide_hero(&view->scene, &others->figures[i])))
            continue;
        Figure *guest = &scene->figures[scene->figure_count];
        positions[scene->figure_count++] = enhanced_position(other->view, i, other->progress);
        *guest = others->figures[i];
        guest->role = ROLE_CREATURE;
        if (other->is_the_ghost)
            make_ghostly(guest);
    }
}

void paint_with_companion(const Enhanced *view, const Moment *moment, const Companion *other,
                          const Surface *surface)
{
    Scene scene = view->scene;
    Locus positions[MAX_FIGURES];
    for (uint32_t i = 0; i < scene.figure_count; i++) {
        positions[i] = enhanced_position(view, i, moment->progress);
        if (!other->is_the_ghost && scene.figures[i].role == ROLE_HERO)
            make_ghostly(&scene.figures[i]);
    }
    if (shares_room(&scene, other))
        add_guest(view, &scene, positions, other);
    enhanced_paint_as(view, moment, &scene, positions, surface);
}

void paint_companion_alone(const Enhanced *view, const Companion *other, const Surface *surface)
{
    Scene scene;
    Locus positions[MAX_FIGURES];
    if (!shares_room(&view->scene, other))
        return;
    scene_begin(&scene, view->scene.setting, view->scene.room, "", view->scene.hue);
    add_guest(view, &scene, positions, other);
    paint_room_figures(surface, &(RoomShot){&scene, positions, .less_flashing = true});
}
