#include "games/knightlore/rules/scene.h"

#include "filmation/rules/scene.h"
#include "games/knightlore/rules/sky.h"

/* Fourteen turns a second: a little above the original's median. */
enum { STEADY_TURN = TSTATES_PER_SECOND / 14 };

void kl_room_scene(const void *any_world, const void *state, uint32_t room, Scene *scene)
{
    const IsoWorld *world = any_world;
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    iso_room_scene(&(SceneMaker){&knightlore_profile, world, state, scene}, room,
                   world->rooms[room].ink, parts, count);
}

void kl_scene(const void *any_world, const void *state, Scene *scene)
{
    const IsoWorld *world = any_world;
    KnightState copy = *(const KnightState *)state;
    const bool playing = copy.iso.phase == ISO_PLAYING;
    Turn turn = iso_begin_turn(&knightlore_profile, world, &copy.iso,
                               &(Output){.content = playing ? &scene->panel : &scene->page});
    if (!playing) {
        scene_begin(scene, SETTING_PAGE, 0, "", BLACK);
        iso_draw_page_again(&turn);
        return;
    }
    iso_scene(&(SceneMaker){&knightlore_profile, world, &copy.iso, scene},
              world->rooms[copy.iso.game.room].ink, STEADY_TURN);
    scene->flashes = copy.curse.brewed;
    content_begin(&scene->panel, PAGE_PANEL);
    kl_draw_panel(&turn);
}
