#include "games/aticatac/solve/distance_field.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"
#include "games/aticatac/atlas/chart.h"
#include "solve/memory.h"
#include "solve/queue.h"
#include "solve/visited.h"

/* The ground holds how many times the usual effort a cell takes, or 0 for a wall. */
enum { RISKY = 12, STRAIGHT = 2, DIAGONAL = 3, BERTH = 4 };

/* A goal cell is 1, or more if a thing is barely in reach or one dropped would overlap another. */
enum { BARELY = 40, CLUTTERED = 100, EASY_REACH = TOUCHING - 3 };

static void raise_to(Plot plot, uint8_t value, uint8_t cells[FLOOR_CELLS])
{
    for (int32_t i = 0; i < plot_size(plot); i++)
        if (cells[plot_cell(plot, i)])
            cells[plot_cell(plot, i)] = value;
}

static bool lies_here(const AticWorld *world, const AticState *state, size_t item,
                      AticBehaviour behaviour)
{
    return state->item_rooms[item] == state->room &&
           world->kinds[state->items[item].kind].behaviour == behaviour;
}

static Plot reach_of(const AticWorld *world, const AticState *state, size_t fixture)
{
    const AticFixture *door = &world->rooms[state->room].fixtures[fixture];
    return plot_of_reach_as(world, (AticDoorEnd){state->room, (uint8_t)fixture},
                            atic_fixture_kind(state, door));
}

static bool is_at_a_fixture(RoomAim aim)
{
    return is_among(aim.sort, ONLY(AIM_DOOR) | ONLY(AIM_TOUCH) | ONLY(AIM_STEP_OFF));
}

static bool is_best_not_touched(const AticWorld *world, const AticFixture *fixture)
{
    return is_way_out(world, fixture) || atic_is(world, fixture->kind, ATIC_SWITCHES);
}

/* He keeps a little way from what would kill him, as a person would. */
static void mark_deadly_things(const AticWorld *world, const AticState *state, uint8_t *ground)
{
    const AticRoom *room = &world->rooms[state->room];
    for (const AticFixture *one = room->fixtures; one < room->fixtures + room->fixture_count; one++)
        if (world->kinds[one->kind].deadly)
            raise_to(plot_grown(atic_touch_plot(world, state->room, one, one->kind), BERTH), RISKY,
                     ground);
    for (size_t i = 0; i < world->item_count; i++) {
        if (state->item_rooms[i] != state->room || !world->kinds[state->items[i].kind].deadly)
            continue;
        raise_to(plot_around(state->items[i].at, TOUCHING + BERTH), RISKY, ground);
        plot_fill(plot_around(state->items[i].at, TOUCHING), 0, ground);
    }
}

static void mark_risks(const AticWorld *world, const AticState *state, RoomAim aim, uint8_t *ground)
{
    const AticRoom *room = &world->rooms[state->room];
    for (size_t i = 0; i < room->fixture_count; i++)
        if (is_best_not_touched(world, &room->fixtures[i]) &&
            (!is_at_a_fixture(aim) || aim.index != i))
            raise_to(reach_of(world, state, i), RISKY, ground);
    for (size_t i = 0; i < world->item_count; i++)
        if (lies_here(world, state, i, ATIC_MUSHROOM))
            raise_to(plot_around(state->items[i].at, TOUCHING), RISKY, ground);
    for (size_t i = 0; i < world->monster_count; i++) {
        const AticCreature *monster = &state->creatures[world->crowd + i];
        if (monster->room == state->room &&
            world->kinds[monster->sprite.kind].behaviour == ATIC_THIEF)
            raise_to(plot_around(monster->sprite.at, TOUCHING), RISKY, ground);
    }
}

/* Of the things that the hero touches, his hands choose the first in the world's order. */
static void mark_goal(const AticWorld *world, const AticState *state, RoomAim aim, uint8_t *goal)
{
    if (aim.sort == AIM_STEP_OFF) {
        plot_fill(plot_of_room(world, state->room), 1, goal);
        plot_fill(reach_of(world, state, aim.index), 0, goal);
    } else if (is_at_a_fixture(aim)) {
        plot_fill(reach_of(world, state, aim.index), 1, goal);
    } else if (aim.sort == AIM_SHUFFLE) {
        plot_fill(plot_of_room(world, state->room), 1, goal);
    } else {
        plot_fill(plot_around(state->items[aim.index].at, TOUCHING), BARELY, goal);
        plot_fill(plot_around(state->items[aim.index].at, EASY_REACH), 1, goal);
    }
    if (is_at_a_fixture(aim) || aim.sort == AIM_FOOD)
        return;
    for (size_t i = 0; i < world->item_count; i++) {
        const bool shuffling = aim.sort == AIM_SHUFFLE;
        if (lies_here(world, state, i, ATIC_PORTABLE) && (shuffling || i != aim.index))
            raise_to(plot_around(state->items[i].at, TOUCHING),
                     shuffling || i < aim.index ? 0 : CLUTTERED, goal);
    }
}

static void spread(DistanceField *field, const uint8_t *ground, Queue *queue)
{
    static const int32_t NEIGHBOURS[] = {-1,
                                         1,
                                         -FLOOR_SIDE,
                                         FLOOR_SIDE,
                                         -FLOOR_SIDE - 1,
                                         -FLOOR_SIDE + 1,
                                         FLOOR_SIDE - 1,
                                         FLOOR_SIDE + 1};
    while (queue->count) {
        const FloorCell cell = (FloorCell)queue_pop(queue);
        for (size_t i = 0; i < COUNT(NEIGHBOURS); i++) {
            const FloorCell next = (FloorCell)(cell + NEIGHBOURS[i]);
            const int32_t height =
                field->heights[cell] + (i < 4 ? STRAIGHT : DIAGONAL) * ground[next];
            if (ground[next] && height < field->heights[next]) {
                field->heights[next] = (uint16_t)height;
                queue_push(queue, (uint32_t)height, next);
            }
        }
    }
}

static void measure(DistanceField *field, const uint8_t *ground)
{
    memset(field->heights, UINT8_MAX, sizeof field->heights);
    Queue queue = {0};
    for (uint32_t cell = 0; cell < FLOOR_CELLS; cell++) {
        if (field->goal[cell] && ground[cell]) {
            field->heights[cell] = (uint16_t)(field->goal[cell] * ground[cell] - 1);
            queue_push(&queue, field->heights[cell], cell);
        }
    }
    field->has_goal = queue.count;
    spread(field, ground, &queue);
    queue_free(&queue);
}

/* Most of both is zeros, which count only by the places of the rest. */
static uint64_t key_of(const uint8_t *goal, const uint8_t *ground)
{
    uint64_t key = 1;
    for (size_t cell = 0; cell < FLOOR_CELLS; cell += sizeof key)
        if (load_word(ground + cell))
            key += key_with(key_with(cell, load_word(ground + cell)), load_word(goal + cell));
    return key;
}

/* A field without a goal is quick to make, so it is not kept. */
static void recall_or_measure(DistanceField *field, const uint8_t *ground, FieldCache *cache)
{
    const uint64_t key = key_of(field->goal, ground);
    size_t slot = 0;
    for (size_t i = 0; i < CACHED_FIELDS && cache->keys[slot] != key; i++)
        if (cache->keys[i] == key || cache->last_used[i] < cache->last_used[slot])
            slot = i;
    field->has_goal = cache->keys[slot] == key;
    if (field->has_goal) {
        memcpy(field->heights, cache->heights[slot], sizeof field->heights);
    } else {
        measure(field, ground);
        memcpy(cache->heights[slot], field->heights, sizeof field->heights);
    }
    cache->keys[slot] = field->has_goal ? key : 0;
    cache->last_used[slot] = ++cache->uses;
}

DistanceField *distance_field_new(const AticWorld *world, const AticState *state, RoomAim aim,
                                  FieldCache *cache)
{
    DistanceField *field = claim(1, sizeof *field);
    uint8_t *ground = claim(FLOOR_CELLS, 1);
    lay_floor(world, state->room, 0, ground);
    mark_risks(world, state, aim, ground);
    mark_deadly_things(world, state, ground);
    mark_goal(world, state, aim, field->goal);
    if (cache)
        recall_or_measure(field, ground, cache);
    else
        measure(field, ground);
    free(ground);
    return field;
}

Extent aim_extent(const AticWorld *world, const AticState *state, RoomAim aim)
{
    AticSprite sprite = state->hero.sprite;
    bool sideways = false;
    if (is_at_a_fixture(aim)) {
        const AticFixture *door = &world->rooms[state->room].fixtures[aim.index];
        sprite = (AticSprite){.kind = atic_fixture_kind(state, door),
                              .at = {(uint8_t)(door->at.x / 8 * 8), door->at.y}};
        sideways = atic_is_side_wall(door->wall);
    } else if (aim.sort == AIM_FOOD || aim.sort == AIM_TAKE) {
        sprite = (AticSprite){state->items[aim.index].kind, .at = state->items[aim.index].at};
    }
    const Picture *picture = atic_picture(world, sprite.kind, sprite.frame);
    const int32_t width = sideways ? picture->height : picture->columns * 8;
    const int32_t height = sideways ? picture->columns * 8 : picture->height;
    return (Extent){{sprite.at.x, (int16_t)(sprite.at.y + 1 - height), 0},
                    {(int16_t)(sprite.at.x + width), (int16_t)(sprite.at.y + 1), 0}};
}
