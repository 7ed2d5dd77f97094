#include "games/alien8/rules/scene.h"

#include "filmation/rules/scene.h"
#include "filmation/rules/screen.h"
#include "games/alien8/rules/light_years.h"
#include "games/alien8/rules/panel.h"

/* Fourteen turns a second: a little above the original's median. */
enum { STEADY_TURN = TSTATES_PER_SECOND / 14 };

/* The sign over a socket, at the moment when it shows the valve that is wanted. */
static IsoKindId wanted_by(const IsoWorld *world, const IsoKind *socket)
{
    for (uint32_t id = 0; id < MAX_KINDS; id++)
        if (world->kinds[id].behaviour == A8_WANTED_VALVE &&
            world->kinds[id].variety == socket->variety)
            return (IsoKindId)id;
    return KIND_NONE;
}

static void fit_out(const Alien8State *state, Scene *scene)
{
    scene->ground = GROUND_PLATES;
    scene->lit = has_bit(state->lit, scene->room);
    for (uint32_t i = 0; i < scene->figure_count; i++)
        scene->dark |= scene->figures[i].mark == MARK_GOAL && !scene->lit;
}

void a8_room_scene(const void *any_world, const void *any_state, uint32_t room, Scene *scene)
{
    const IsoWorld *world = any_world;
    const Alien8State *state = any_state;
    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(world, room, parts);
    for (uint32_t i = 1; i < count; i++) {
        const IsoKind *before = &world->kinds[parts[i - 1].kind];
        if (before->behaviour == A8_SOCKET)
            parts[i].kind = has_bit(state->lit, room) ? KIND_NONE : wanted_by(world, before);
    }
    iso_room_scene(&(SceneMaker){&alien8_profile, world, &state->iso, scene}, room,
                   world->rooms[room].ink, parts, count);
    fit_out(state, scene);
}

/* The rules draw their own panel, in a copy of the game whose clock is one roll behind. */
static void add_panel(const Alien8World *world, const Alien8State *state, Scene *scene)
{
    Alien8State copy = *state;
    Turn turn =
        iso_begin_turn(&alien8_profile, &world->iso, &copy.iso, &(Output){.draws = &scene->panel});
    for (size_t i = 0; i < LIGHT_YEAR_DIGITS; i++)
        copy.voyage.light_years[i].roll++;
    a8_draw_panel(&turn);
    a8_count_down(&turn);
    iso_show_draft(&turn);
}

void a8_scene(const void *any_world, const void *any_state, Scene *scene)
{
    const Alien8World *world = any_world;
    const Alien8State *state = any_state;
    if (!iso_scene(&(SceneMaker){&alien8_profile, &world->iso, &state->iso, scene},
                   world->iso.rooms[state->iso.game.room].ink, STEADY_TURN))
        return;
    fit_out(state, scene);
    add_panel(world, state, scene);
}
