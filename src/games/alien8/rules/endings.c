#include "games/alien8/rules/endings.h"

#include <string.h>

#include "filmation/rules/course.h"
#include "filmation/rules/pages.h"
#include "filmation/rules/rooms.h"
#include "filmation/rules/screen.h"

static bool has_seated_valve(const IsoWorld *world, const IsoState *state, uint32_t room)
{
    for (const Place *place = state->places; place < state->places + world->spot_count; place++)
        if (place->room == room && world->kinds[place->kind].behaviour == A8_SEATED_VALVE)
            return true;
    return false;
}

ChamberTally a8_tally_chambers(const IsoWorld *world, const IsoState *state)
{
    ChamberTally tally = {0};
    for (uint32_t room = 0; room < world->room_count; room++) {
        uint32_t crew = 0;
        bool chamber = false;
        for (uint32_t i = 0; i < world->rooms[room].count; i++) {
            const Prefab *prefab = &world->prefabs[world->rooms[room].placements[i].prefab];
            for (const Part *part = prefab->parts; part < prefab->parts + prefab->count; part++) {
                crew += world->kinds[part->kind].behaviour == A8_CREW;
                chamber |= world->kinds[part->kind].behaviour == A8_SOCKET;
            }
        }
        if (chamber && has_seated_valve(world, state, room)) {
            tally.activated++;
        } else if (chamber) {
            tally.unactivated++;
            tally.crew_lost += crew;
        }
    }
    return tally;
}

void a8_show_summary(Turn *turn)
{
    const Pixel *numbers = turn->world->looks.summary.numbers;
    const ChamberTally tally = a8_tally_chambers(turn->world, turn->state);
    iso_draft_summary(turn);
    iso_write_number(turn, numbers[CREW_LOST], tally.crew_lost, 3);
    iso_write_number(turn, numbers[CHAMBERS_ACTIVATED], tally.activated, 2);
    iso_write_number(turn, numbers[CHAMBERS_UNACTIVATED], tally.unactivated, 2);
    iso_show_summary(turn);
}

void a8_end_game(Turn *turn)
{
    iso_write_items_back(turn->profile, turn->world, turn->state);
    iso_end_game(turn);
}

static void cast_actors(IsoState *state, const EndScene *scene)
{
    Space *space = &state->space;
    memset(space->things, 0, sizeof space->things);
    memset(state->memories, 0, sizeof state->memories);
    state->hero = (Hero){0};
    for (uint32_t i = 0; i < scene->count; i++) {
        const Actor *actor = &scene->actors[i];
        space->things[i] = (Thing){.kind = actor->kind, .patch = {.x = actor->x, .y = actor->y}};
        state->memories[i].colour = actor->colour;
    }
    space->count = scene->count;
    space->to_draw = only(scene->count) - 1;
    space->to_wipe = 0;
}

void a8_draw_stage(Turn *turn)
{
    const EndScene *scene = a8_end_scene(turn);
    iso_clear_draft(turn);
    iso_show_page(turn);
    iso_colour_screen(turn, turn->world->looks.page_colour);
    iso_write(turn, &scene->caption, scene->caption.colour);
}

void a8_set_scene(Turn *turn)
{
    a8_draw_stage(turn);
    cast_actors(turn->state, a8_end_scene(turn));
    visit_of(turn)->first_turn = true;
    enter_phase(turn, ISO_SCENE);
}
