#include "games/alien8/rules/scene.h"

#include "filmation/rules/pages.h"
#include "filmation/rules/scene.h"
#include "filmation/rules/screen.h"
#include "games/alien8/rules/endings.h"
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

/* The rules draw their own, in a copy of the game. The clock's digits do not roll. */
static void add_panel(Turn *turn)
{
    uint32_t light_years = 0;
    for (size_t i = 0; i < LIGHT_YEAR_DIGITS; i++)
        light_years = 10 * light_years + voyage_of(turn)->light_years[i].value;
    content_begin(turn->step.output.content, PAGE_PANEL);
    a8_draw_panel(turn);
    iso_write_number(turn, turn->world->looks.panel.clock, light_years, LIGHT_YEAR_DIGITS);
}

static void add_actor(Turn *turn, const Thing *actor)
{
    const IsoKind *kind = kind_of(turn, actor);
    const uint8_t colour = memory_of(turn, actor)->colour;
    const bool bathes = kind->behaviour == A8_BATHER || kind->behaviour == A8_BATHER_TOP;
    const bool blinked = kind->behaviour == A8_SPARKS && !colour;
    const uint8_t height = turn->world->looks.gallery.pictures[kind->picture].height;
    iso_add_picture(turn,
                    (PagePicture){.id = kind->picture,
                                  .kind = actor->kind,
                                  .x = actor->patch.x,
                                  .y = top_of(actor->patch.y, height),
                                  .colour = blinked ? kind->colour : colour | (bathes ? BRIGHT : 0),
                                  .dimmed = bathes && !(colour & BRIGHT),
                                  .blinked = blinked});
}

static void add_end_scene(Turn *turn)
{
    const Space *space = &turn->state->space;
    content_begin(turn->step.output.content,
                  turn->state->game.won ? PAGE_WON_SCENE : PAGE_LOST_SCENE);
    a8_draw_stage(turn);
    for (const Thing *actor = space->things; actor < space->things + space->count; actor++)
        add_actor(turn, actor);
}

void a8_scene(const void *any_world, const void *any_state, Scene *scene)
{
    const Alien8World *world = any_world;
    Alien8State copy = *(const Alien8State *)any_state;
    IsoState *state = &copy.iso;
    Turn turn =
        iso_begin_turn(&alien8_profile, &world->iso, state, &(Output){.content = &scene->panel});
    /* The step in which the last chamber flashes ends on a page. */
    const bool just_won = state->phase == ISO_ARRIVAL_TUNE && !state->progress;
    if (state->phase == ISO_PLAYING || just_won) {
        iso_scene(&(SceneMaker){&alien8_profile, &world->iso, state, scene},
                  world->iso.rooms[state->game.room].ink, STEADY_TURN);
        fit_out(&copy, scene);
        scene->leaves_room = just_won;
        add_panel(&turn);
    } else {
        scene_begin(scene, SETTING_PAGE, 0, "", BLACK);
    }
    turn.step.output.content = &scene->page;
    if (iso_in_scene(state))
        add_end_scene(&turn);
    else if (state->phase != ISO_PLAYING)
        iso_draw_page_again(&turn);
}
