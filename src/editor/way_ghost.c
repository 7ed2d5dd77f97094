#include "editor/way_ghost.h"

#include <stdlib.h>

#include "play/demonstration.h"
#include "view/companion.h"
#include "view/room.h"

/* A longer wait between frames is not made up for. It is less than his rest at the end. */
enum { LONGEST_FRAME = TSTATES_PER_SECOND / 10 };

struct WayGhost {
    Trail inputs;
    Demonstration demonstration;
    Scene scene; /* as it is painted */
};

WayGhost *way_ghost_new(const GoalWay *way)
{
    WayGhost *ghost = calloc(1, sizeof *ghost);
    if (!ghost)
        return NULL;
    Game game = way->start;
    size_t first = 0;
    while (first < way->first_move)
        game_step(&game, way->inputs.inputs[first++], NULL);
    trail_add(&ghost->inputs, way->inputs.inputs + first, way->inputs.count - first);
    demonstration_begin(&ghost->demonstration, &game, ghost->inputs.inputs, ghost->inputs.count);
    return ghost;
}

void way_ghost_free(WayGhost *ghost)
{
    if (ghost)
        trail_free(&ghost->inputs);
    free(ghost);
}

bool way_ghost_run(WayGhost *ghost, uint64_t tstates)
{
    const size_t played = ghost->demonstration.played;
    demonstration_run(&ghost->demonstration, &(Preferences){.speed = 100},
                      tstates < LONGEST_FRAME ? (Tstates)tstates : LONGEST_FRAME);
    return ghost->inputs.count && ghost->demonstration.played >= played;
}

/* As a hero, he would make the room slide from under its marks. */
void paint_way_ghost(WayGhost *ghost, const Surface *surface)
{
    Scene *scene = &ghost->scene;
    const Demonstration *shown = &ghost->demonstration;
    const float progress = shown->stepping ? (float)shown->elapsed / (float)shown->duration : 1;
    Locus positions[MAX_FIGURES];
    *scene = shown->view.scene;
    scene->dark = false;
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        Figure *figure = &scene->figures[i];
        positions[i] = enhanced_position(&shown->view, i, progress);
        if (figure->role == ROLE_HERO) {
            figure->role = ROLE_CREATURE;
            make_ghostly(figure);
        }
    }
    paint_room(surface, &(RoomShot){scene, positions, .less_flashing = true});
}
