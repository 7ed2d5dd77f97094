#include "filmation/rules/rooms.h"

#include <string.h>

#include "filmation/rules/devices.h"
#include "filmation/rules/screen.h"

enum { HERO_SLOTS = 3 /* as a ThingSet */ };

/* A coordinate at either end of its range says which wall the hero has gone through. */
static uint8_t beyond_wall(Facing way)
{
    return direction_of(way) > 0 ? UINT8_MAX : 0;
}

void iso_send_through_wall(const IsoProfile *profile, Thing *legs, Hero *hero, Facing way)
{
    legs->at.on[axis_of(way)] = beyond_wall(way);
    hero->strides_left = profile->doorway_strides;
}

void iso_save_respawn(Turn *turn, uint8_t room)
{
    IsoState *state = turn->state;
    Respawn *respawn = &state->respawn;
    respawn->room = room;
    respawn->hero = state->hero;
    respawn->to_draw = state->space.to_draw & HERO_SLOTS;
    respawn->to_wipe = state->space.to_wipe & HERO_SLOTS;
    for (uint32_t slot = LEGS_SLOT; slot <= TOP_SLOT; slot++) {
        respawn->halves[slot] = *thing_in(turn, slot);
        respawn->halves[slot].kind = turn->world->hero.appearing;
        respawn->hero.true_kind[slot] = thing_in(turn, slot)->kind;
    }
}

void iso_put_hero(IsoState *state, const Respawn *respawn)
{
    memcpy(state->space.things, respawn->halves, sizeof respawn->halves);
    state->hero = respawn->hero;
    state->space.to_draw = (state->space.to_draw & ~(ThingSet)HERO_SLOTS) | respawn->to_draw;
    state->space.to_wipe = (state->space.to_wipe & ~(ThingSet)HERO_SLOTS) | respawn->to_wipe;
}

void iso_new_life(Turn *turn)
{
    IsoState *state = turn->state;
    iso_put_hero(state, &state->respawn);
    state->game.lives = (int8_t)(state->game.lives - 1);
    if (state->game.lives < 0)
        turn->profile->end_game(turn);
    else
        iso_enter_room(turn, state->respawn.room);
}

void iso_write_items_back(const IsoProfile *profile, const IsoWorld *world, IsoState *state)
{
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++) {
        const Thing *thing = &state->space.things[slot];
        const uint8_t behaviour = world->kinds[thing->kind].behaviour;
        const uint8_t place = state->memories[slot].place;
        if (place && profile->conducts[behaviour].keeps_place)
            state->places[place - 1] = (Place){thing->kind, state->game.room, thing->at};
    }
}

void iso_empty_place(Turn *turn, const Thing *thing)
{
    const uint8_t place = memory_of(turn, thing)->place;
    if (place)
        turn->state->places[place - 1].kind = KIND_NONE;
}

void iso_make_loose(IsoState *state, Thing *thing, Carried what)
{
    thing->kind = what.kind;
    thing->size = (Point){{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}};
    thing->pushable = true;
    thing->ghost = false;
    state->memories[slot_of(&state->space, thing)].place = what.place;
}

static void build_room(Turn *turn)
{
    IsoState *state = turn->state;
    Space *space = &state->space;
    const IsoRoom *room = &turn->world->rooms[state->game.room];
    memset(&space->things[LOOSE_SLOT], 0, sizeof(Thing) * (MAX_THINGS - LOOSE_SLOT));
    memset(state->memories, 0, sizeof state->memories);
    memcpy(space->half, room->half, sizeof space->half);
    space->floor = room->floor;

    Part parts[MAX_ROOM_THINGS];
    const uint32_t count = iso_room_parts(turn->world, state->game.room, parts);
    for (uint32_t i = 0; i < count; i++) {
        const Part *part = &parts[i];
        space->things[ROOM_SLOT + i] = (Thing){.kind = part->kind,
                                               .at = part->at,
                                               .size = part->size,
                                               .mirrored = part->mirrored,
                                               .pushable = part->pushable,
                                               .ghost = part->ghost,
                                               .deadly = turn->world->kinds[part->kind].deadly};
    }
    space->count = (uint8_t)(ROOM_SLOT + count);
    space->to_draw = (space->to_draw & HERO_SLOTS) | (only(space->count) - only(ROOM_SLOT));
    space->to_wipe &= HERO_SLOTS;
    charge(&turn->step, costs_of(turn)->built_thing * count);
    charge(&turn->step, costs_of(turn)->room);
}

static void lay_out_loose_things(Turn *turn)
{
    IsoState *state = turn->state;
    uint32_t slot = LOOSE_SLOT;
    for (uint32_t i = 0; i < turn->world->spot_count && slot < ROOM_SLOT; i++) {
        const Place *place = &state->places[i];
        if (!place->kind || place->room != state->game.room)
            continue;
        iso_make_loose(turn->state, thing_in(turn, slot), (Carried){place->kind, (uint8_t)(i + 1)});
        thing_in(turn, slot)->at = place->at;
        state->space.to_draw |= only(slot++);
    }
}

/* The original looks no further than the first thing that is not a doorway. */
static void stand_on_sill(Turn *turn, Facing wall)
{
    for (uint32_t slot = ROOM_SLOT; slot < ROOM_SLOT + 2 * FACINGS; slot += 2) {
        const Thing *post = thing_in(turn, slot);
        if (kind_of(turn, post)->behaviour != ISO_DOORWAY)
            return;
        if (iso_doorway_side(post->at, post->mirrored) == wall) {
            thing_in(turn, LEGS_SLOT)->at.z = post->at.z;
            thing_in(turn, TOP_SLOT)->at.z = (uint8_t)(post->at.z + LEGS_HEIGHT);
            return;
        }
    }
}

static void bring_hero_in(Turn *turn, Facing wall)
{
    Space *space = &turn->state->space;
    Thing *legs = thing_in(turn, LEGS_SLOT);
    Thing *top = thing_in(turn, TOP_SLOT);
    const Axis axis = axis_of(wall);
    const int32_t from_centre = space->half[axis] + legs->size.on[axis] - 2;
    legs->at.on[axis] = (uint8_t)(ROOM_CENTRE + direction_of(wall) * from_centre);
    top->at.x = legs->at.x;
    top->at.y = legs->at.y;
    stand_on_sill(turn, wall);
    space->to_draw |= HERO_SLOTS;
}

void iso_enter_room(Turn *turn, uint8_t room)
{
    IsoGame *game = &turn->state->game;
    if (game->played)
        iso_write_items_back(turn->profile, turn->world, turn->state);
    game->room = room;
    game->visit = (Visit){.first_turn = true, .drops_wait = turn->world->rooms[room].drops_wait};
    put_bit(game->seen, room, true);
    build_room(turn);
    lay_out_loose_things(turn);
    iso_clear_draft(turn);
    for (Facing way = WEST; way < FACINGS; way++)
        if (thing_in(turn, LEGS_SLOT)->at.on[axis_of(way)] == beyond_wall(way))
            bring_hero_in(turn, turned(way, 2));
    iso_set_up_devices(turn);
}
