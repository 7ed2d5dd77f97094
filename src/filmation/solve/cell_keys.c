#include "filmation/solve/cell_keys.h"

#include "filmation/solve/hero.h"
#include "solve/visited.h"

enum { CLOSE = 24 };

/* The size of a cell. */
typedef struct {
    int32_t across, up;
} CellSize;

static const CellSize ON_LEDGE = {4, 4}, ON_FLOOR = {6, 4}, PLACE = {8, 6}, THING = {8, 6},
                      THING_IN_LAYOUT = {8, 12}, HERO_IN_LAYOUT = {16, 12};

static uint64_t cell_of(Point at, CellSize size)
{
    const int32_t x = (at.x + size.across / 2) / size.across;
    const int32_t y = (at.y + size.across / 2) / size.across;
    return (uint32_t)(x << 16 | y << 8 | (at.z + 2) / size.up);
}

static uint64_t level_of(Point at)
{
    return at.z / LEGS_HEIGHT;
}

Changeables changeables_in(const ObservedGame *game)
{
    const Space *space = space_in(game);
    Changeables changeables = {.movable = only(ROOM_SLOT) - only(LOOSE_SLOT)};
    for (uint32_t slot = ROOM_SLOT; slot < space->count; slot++) {
        if (has_use(game, &space->things[slot], USE_PERISHES))
            changeables.perishable |= only(slot);
        else if (has_use(game, &space->things[slot], USE_MOVES))
            changeables.movable |= only(slot);
    }
    return changeables;
}

/* Items differ only in whether they are the one to deliver, whichever slot they take. */
static uint64_t identity(const ObservedGame *game, const TaskGoal *goal, uint32_t slot)
{
    const Thing *thing = &space_in(game)->things[slot];
    return slot < ROOM_SLOT ? kind_in(game, thing)->variety == due_variety(game, goal) : slot;
}

static void add_pair(CellKeys *keys, const ObservedGame *game, const TaskGoal *goal, uint32_t a,
                     uint32_t b)
{
    const Point first = space_in(game)->things[a].at;
    Point second = space_in(game)->things[b].at;
    second.x = (uint8_t)(second.x - first.x + CLOSE);
    second.y = (uint8_t)(second.y - first.y + CLOSE);
    if (second.x > 2 * CLOSE || second.y > 2 * CLOSE || keys->pair_count == MAX_THINGS)
        return;
    const uint64_t who = identity(game, goal, a) << 8 | identity(game, goal, b);
    const uint64_t levels = level_of(first) << 8 | level_of(legs_in(game)->at);
    keys->pairs[keys->pair_count++] = who << 40 | levels << 24 | cell_of(second, THING_IN_LAYOUT);
}

void find_cell_keys(CellKeys *keys, const ObservedGame *game, const TaskGoal *goal,
                    Changeables changeables)
{
    const Space *space = space_in(game);
    const Point hero = legs_in(game)->at;
    const uint32_t progress = (uint32_t)needs_sorting(game, goal) << 4 |
                              (uint32_t)deliveries_made(game, goal) % 4 << 2 | game->held;
    uint64_t layout = progress;
    ThingSet present = 0;
    keys->thing_count = keys->pair_count = 0;
    for (ThingSet rest = changeables.movable; rest; rest &= rest - 1) {
        const uint32_t slot = first_in(rest);
        const Thing *thing = &space->things[slot];
        if (kind_in(game, thing)->behaviour == ISO_NOTHING)
            continue;
        for (ThingSet others = present; others; others &= others - 1)
            add_pair(keys, game, goal, first_in(others), slot);
        present |= only(slot);
        const uint64_t who = identity(game, goal, slot) << 24;
        keys->things[keys->thing_count++] = (who | cell_of(thing->at, THING)) << 8 | level_of(hero);
        layout += scramble(who | cell_of(thing->at, THING_IN_LAYOUT));
    }
    ThingSet whole = 0;
    for (ThingSet rest = changeables.perishable; rest; rest &= rest - 1)
        if (has_use(game, &space->things[first_in(rest)], USE_PERISHES))
            whole |= only(first_in(rest));

    /* On the floor there is time to turn. */
    const uint64_t foothold = hero.z > space->floor ? cell_of(hero, ON_LEDGE) << 2 | facing_in(game)
                                                    : cell_of(hero, ON_FLOOR) << 2;
    const uint64_t circuits = state_in(game)->circuits * 0x9E3779B97F4A7C15U;
    keys->foothold = (foothold << 8 | progress) + circuits;
    keys->place = (cell_of(hero, PLACE) << 8 | progress) + circuits;
    keys->layout = key_with(key_with(layout + circuits, whole), cell_of(hero, HERO_IN_LAYOUT));
}
