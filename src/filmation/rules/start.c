#include "filmation/rules/start.h"

#include <stdio.h>
#include <string.h>

#include "core/phrase.h"
#include "filmation/rules/devices.h"
#include "filmation/rules/rooms.h"
#include "filmation/rules/title.h"

static bool choose_room(const IsoWorld *world, const char *name, ChosenStart *start, Error *error)
{
    for (uint32_t room = 0; room < world->room_count; room++) {
        if (same_name(world->rooms[room].name, name)) {
            start->in_room = true;
            start->room = (uint8_t)room;
            return true;
        }
    }
    return refuse(error, "there is no room '%s'; rooms have names such as '%s'", name,
                  world->rooms[world->start_rooms[0]].name);
}

/* Without a name, any door will do: the middle of a room is seldom free. */
static bool choose_door(const IsoWorld *world, const char *name, ChosenStart *start, Error *error)
{
    char doors[NAME_SIZE] = "";
    size_t length = 0;
    for (Facing side = WEST; side < FACINGS; side++) {
        if (!iso_find_doorway(world, start->room, side, NULL))
            continue;
        if (!*name || same_name(FACING_NAMES[side], name)) {
            start->by_door = true;
            start->door = (uint8_t)side;
            return true;
        }
        length += (size_t)snprintf(doors + length, sizeof doors - length, "%s%s",
                                   length ? ", " : "", FACING_NAMES[side]);
    }
    return !*name || refuse(error, "room '%s' has no door '%s'; its doors are: %s",
                            world->rooms[start->room].name, name, length ? doors : "none");
}

static IsoKindId item_named(const IsoWorld *world, const char *name, Error *error)
{
    const char *names[MAX_VARIETIES + 1] = {0};
    for (uint32_t variety = 0, count = 0; variety < MAX_VARIETIES; variety++) {
        const IsoKindId item = iso_item_of(world, variety);
        if (!item || !iso_is_ever_laid(world, item))
            continue;
        if (same_name(world->kinds[item].name, name))
            return item;
        names[count++] = world->kinds[item].name;
    }
    refuse(error, "'%s' cannot be carried; choose from %s", name, join_words(names, " and ").text);
    return KIND_NONE;
}

static bool choose_items(const IsoWorld *world, const char *list, ChosenStart *start, Error *error)
{
    char name[NAME_SIZE];
    for (size_t count = 0; next_name(&list, name); count++) {
        const IsoKindId item = item_named(world, name, error);
        if (!item)
            return false;
        if (count == CARRY_SLOTS || count == world->spot_count)
            return refuse(error, "the hero can carry at most %zu things here", count);
        start->carried[count] = item;
    }
    return true;
}

bool iso_choose_start(const void *world, void *state, const StartOptions *options, Error *error)
{
    ChosenStart *start = &((IsoState *)state)->start;
    if (*options->hero)
        return refuse(error, "this game has no choice of hero");
    if (*options->from && !*options->room)
        return refuse(error, "a door to come in by needs a room as well");
    return (!*options->room || (choose_room(world, options->room, start, error) &&
                                choose_door(world, options->from, start, error))) &&
           choose_items(world, options->carry, start, error);
}

void iso_new_game(Turn *turn)
{
    IsoState *state = turn->state;
    /* The original's seed also counts how long the player lingers in its menu. */
    state->seed = (uint8_t)(state->seed + state->turns + chance(&turn->step) % 4);
    state->game = (IsoGame){.lives = (int8_t)turn->world->lives};
    state->hero = (Hero){0};
    state->circuits = 0;
    memset(&state->space, 0, sizeof state->space);
    memset(state->memories, 0, sizeof state->memories);

    Respawn *respawn = &state->respawn;
    memset(respawn->halves[LEGS_SLOT].stopped, false, sizeof respawn->halves[LEGS_SLOT].stopped);
    respawn->hero.jumping = false;
    respawn->hero.strides_left = 0;

    iso_show_title(turn);
    enter_phase(turn, ISO_START_TUNE);
    if (state->start.in_room || state->start.carried[0])
        turn->profile->begin_play(turn);
}

/* An item carried from the start is one of the deal: of its own kind if there is one. */
static void hand_over(Turn *turn, IsoKindId item, Carried *slot)
{
    Place *places = turn->state->places;
    Place *chosen = NULL;
    for (Place *place = places; place < places + turn->world->spot_count; place++)
        if (place->kind == item || (place->kind && !chosen))
            chosen = place;
    if (item && chosen) {
        chosen->kind = KIND_NONE;
        *slot = (Carried){item, (uint8_t)(chosen - places + 1)};
    }
}

/* The rest of the two halves stays as the last game left it. */
static void stand_in_middle(const IsoProfile *profile, const IsoWorld *world, Respawn *respawn,
                            uint8_t room, IsoKindId legs)
{
    for (uint32_t slot = LEGS_SLOT; slot <= TOP_SLOT; slot++) {
        Thing *half = &respawn->halves[slot];
        const uint8_t z = (uint8_t)(world->rooms[room].floor + slot * LEGS_HEIGHT);
        half->kind = world->hero.appearing;
        half->at = (Point){{ROOM_CENTRE, ROOM_CENTRE, z}};
        half->size = profile->hero_sizes[slot];
        half->pushable = true;
        half->ghost = slot == TOP_SLOT && profile->top_is_ghost;
        half->in_doorway = half->mirrored = false;
    }
    respawn->to_draw = (uint8_t)(only(LEGS_SLOT) | only(TOP_SLOT));
    respawn->to_wipe = 0;
    respawn->hero.true_kind[LEGS_SLOT] = legs;
    respawn->hero.true_kind[TOP_SLOT] = world->kinds[legs].top;
    respawn->room = room;
}

void iso_respawn_at_door(const IsoProfile *profile, const IsoWorld *world, Respawn *respawn,
                         uint8_t room, Facing door)
{
    const Facing way = turned(door, 2);
    Part post = {.at.z = world->rooms[room].floor};
    iso_find_doorway(world, room, door, &post);
    *respawn = (Respawn){0};
    stand_in_middle(profile, world, respawn, room, world->hero.standing[way >= EAST]);
    for (uint32_t slot = LEGS_SLOT; slot <= TOP_SLOT; slot++) {
        respawn->halves[slot].mirrored = axis_of(way) == Y;
        respawn->halves[slot].at.z = (uint8_t)(post.at.z + slot * LEGS_HEIGHT);
    }
    iso_send_through_wall(profile, &respawn->halves[LEGS_SLOT], &respawn->hero, way);
}

void iso_respawn_on(const IsoProfile *profile, const IsoWorld *world, Respawn *respawn,
                    const IsoDevice *teleporter, IsoKindId legs)
{
    *respawn = (Respawn){0};
    stand_in_middle(profile, world, respawn, teleporter->room, legs);
    respawn->halves[LEGS_SLOT].at = respawn->halves[TOP_SLOT].at = teleporter->part.at;
    respawn->halves[TOP_SLOT].at.z += LEGS_HEIGHT;
}

void iso_deal(Turn *turn, const IsoKindId *round, uint32_t count, uint32_t first)
{
    for (uint32_t i = 0; i < turn->world->spot_count; i++) {
        const Spot *spot = &turn->world->spots[i];
        turn->state->places[i] =
            (Place){spot->kind ? spot->kind : round[first++ % count], spot->room, spot->at};
    }
}

void iso_begin_play(Turn *turn)
{
    const IsoWorld *world = turn->world;
    IsoState *state = turn->state;
    const ChosenStart *start = &state->start;
    const uint8_t room =
        start->in_room ? start->room : world->start_rooms[state->seed % START_ROOMS];
    if (start->by_door)
        iso_respawn_at_door(turn->profile, world, &state->respawn, room, start->door);
    else
        stand_in_middle(turn->profile, world, &state->respawn, room, world->hero.first_legs);
    for (size_t i = 0; i < CARRY_SLOTS; i++)
        hand_over(turn, start->carried[i], &state->game.carried[CARRY_SLOTS - 1 - i]);
    state->circuits = iso_first_circuits(turn->profile, world, state->places);
    enter_phase(turn, ISO_PLAYING);
}
