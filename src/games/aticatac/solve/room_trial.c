#include "games/aticatac/solve/room_trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/graph.h"
#include "games/aticatac/solve/routes.h"
#include "solve/memory.h"

static void add_words(char *text, size_t size, const char *first, const char *second)
{
    const size_t used = strlen(text);
    (void)snprintf(text + used, size - used, "%s%s", first, second);
}

static const AticKind *kind_of_door(const CastlePilot *pilot, AticDoorEnd door)
{
    const AticFixture *fixture = atic_door_end(pilot->world, door);
    return &pilot->world->kinds[atic_fixture_kind(state_of(&pilot->game), fixture)];
}

void name_castle_door(const CastlePilot *pilot, AticDoorEnd door, char name[GOAL_WORDS_SIZE])
{
    const AticWorld *world = pilot->world;
    const AticFixture *fixture = atic_door_end(world, door);
    const AticKind *kind = kind_of_door(pilot, door);
    name[0] = '\0';
    if (is_among(kind->behaviour, ATIC_TRAPDOORS))
        add_words(name, GOAL_WORDS_SIZE, "trapdoor", "");
    else if (kind->behaviour == ATIC_TELEPORTER)
        add_words(name, GOAL_WORDS_SIZE, "teleporter", "");
    else
        add_words(name, GOAL_WORDS_SIZE, WAY_NAMES[fixture->wall], " door");
    add_words(name, GOAL_WORDS_SIZE, " to ", world->rooms[atic_far_end(world, fixture).room].name);
    const char *joint = ", which needs ";
    for (size_t i = 0; i < keys_asked(kind); i++) {
        if (kind->keys[i]) {
            add_words(name, GOAL_WORDS_SIZE, joint, world->kinds[kind->keys[i]].name);
            joint = " and ";
        }
    }
    if (kind->behaviour == ATIC_SECRET_PASSAGE)
        add_words(name, GOAL_WORDS_SIZE, ", which is only for ", world->kinds[kind->hero].name);
    if (fixture->circuit)
        add_words(name, GOAL_WORDS_SIZE, ", which a switch or a plate works", "");
}

static void list_aims(CastleTrial *trial)
{
    const AticWorld *world = trial->start.world;
    const AticState *state = state_of(&trial->start.game);
    const AticRoom *room = &world->rooms[state->room];
    for (uint8_t i = 0; i < room->fixture_count; i++)
        if (is_way_out(world, &room->fixtures[i]))
            trial->aims[trial->count++] = (RoomAim){AIM_DOOR, i};
    for (uint8_t i = 0; i < world->item_count; i++) {
        const AticKind *kind = &world->kinds[state->items[i].kind];
        if (state->item_rooms[i] == state->room && !kind->deadly &&
            (kind->behaviour == ATIC_FOOD || kind->behaviour == ATIC_PORTABLE))
            trial->aims[trial->count++] =
                (RoomAim){kind->behaviour == ATIC_FOOD ? AIM_FOOD : AIM_TAKE, i};
    }
}

void *castle_trial_new(const Game *game)
{
    CastleTrial *trial = claim(1, sizeof *trial);
    trial->start = pilot_begin(game, &trial->work);
    const AticState *state = state_of(&trial->start.game);
    while (state->outcome == OUTCOME_PLAYING && !pilot_has_control(&trial->start))
        pilot_wait(&trial->start);
    if (state->outcome == OUTCOME_PLAYING)
        list_aims(trial);
    return trial;
}

void castle_trial_free(void *any_trial)
{
    CastleTrial *trial = any_trial;
    pilot_free(&trial->start);
    pilot_free(&trial->pilot);
    free(trial);
}

/* The keys are listed as the pockets are to hold them. */
static void find_aid(const CastlePilot *start, const AticKind *door, GoalAid *aid)
{
    const AticWorld *world = start->world;
    for (size_t i = 0; i < keys_asked(door); i++)
        if (door->keys[i])
            add_words(aid->carry, sizeof aid->carry, *aid->carry ? ", " : "",
                      world->kinds[door->keys[i]].name);
    if (is_for_another(world, state_of(&start->game), door))
        add_words(aid->hero, sizeof aid->hero, world->kinds[door->hero].name, "");
}

bool castle_describe_goal(const void *any_trial, size_t index, VerdictGoal *goal)
{
    const CastleTrial *trial = any_trial;
    if (index >= trial->count)
        return false;
    const AticWorld *world = trial->start.world;
    const AticState *state = state_of(&trial->start.game);
    const RoomAim aim = trial->aims[index];
    goal->identity = (uint32_t)aim.sort << 8 | aim.index;
    goal->place = aim_extent(world, state, aim);
    if (aim.sort == AIM_DOOR) {
        const AticDoorEnd door = {state->room, aim.index};
        name_castle_door(&trial->start, door, goal->name);
        find_aid(&trial->start, kind_of_door(&trial->start, door), goal->aids);
    } else {
        memcpy(goal->name, world->kinds[world->items[aim.index].kind].name, NAME_SIZE);
    }
    return true;
}

/* A switch or a plate of this room, for a door that is wired shut. */
static RoomAim opener_of(const AticWorld *world, const AticState *state, const AticFixture *door)
{
    const AticRoom *room = &world->rooms[state->room];
    for (uint8_t i = 0; i < room->fixture_count && !atic_is_live(door, state->thrown); i++)
        if (room->fixtures[i].circuit == door->circuit &&
            atic_is(world, room->fixtures[i].kind, ATIC_SWITCHES))
            return (RoomAim){AIM_TOUCH, i};
    return (RoomAim){AIM_NOTHING, 0};
}

void castle_begin_try(void *any_trial, size_t index, uint32_t round)
{
    CastleTrial *trial = any_trial;
    const AticWorld *world = trial->start.world;
    const AticState *state = state_of(&trial->start.game);
    const RoomAim aim = trial->aims[index];
    pilot_free(&trial->pilot);
    trial->pilot = pilot_begin(&trial->start.game, &trial->work);
    trial->pilot.care += round;
    trial->status = JOB_RUNNING;
    trial->chore = aim.sort == AIM_TAKE ? (Chore){.packing = {1, {aim.index}, NO_ITEM, NULL}}
                                        : (Chore){{.leave = NO_ITEM}, .then = aim};
    if (aim.sort != AIM_DOOR)
        return;
    const AticFixture *door = &world->rooms[state->room].fixtures[aim.index];
    trial->chore.packing.door = &world->kinds[atic_fixture_kind(state, door)];
    trial->chore.first = opener_of(world, state, door);
    if (is_for_another(world, state, trial->chore.packing.door))
        trial->status = JOB_FAILED;
}

GoalState castle_try_further(void *any_trial, GoalWay *way)
{
    CastleTrial *trial = any_trial;
    const uint64_t until = trial->work.units + SLICE_WORK;
    while (trial->status == JOB_RUNNING && trial->work.units < until)
        trial->status = chore_advance(&trial->chore, &trial->pilot);
    if (trial->status != JOB_DONE)
        return trial->status == JOB_RUNNING ? GOAL_LOOKING : GOAL_NOT_FOUND;
    way->first_move = trial->start.trail.count;
    trail_add(&way->inputs, trial->start.trail.inputs, trial->start.trail.count);
    trail_add(&way->inputs, trial->pilot.trail.inputs, trial->pilot.trail.count);
    return GOAL_REACHED;
}
