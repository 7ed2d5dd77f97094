#include "filmation/solve/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "filmation/solve/circuits.h"
#include "filmation/solve/hero.h"
#include "solve/visited.h"

enum {
    JUMP_PRICE = 8,
    MISS_PRICE = 40,   /* of a jump that cannot be made, before what it falls short by */
    HEIGHT_PRICE = 20, /* of each unit: a push can mend a gap, but height is hard to come by */
    SHUTTLE_SWING = 8,
    GRAIN = 4, /* things that have moved less than this may share a terrain */
};

/* How far a jump has gone by the time that it has come down `drop` from its peak. */
static int32_t jump_length(int32_t drop)
{
    int32_t turns = 0;
    while ((turns + 1) * (turns + 1) <= drop)
        turns++;
    return JUMP_TO_PEAK + STRIDE * (turns + 1);
}

static int32_t price_of_miss(int32_t too_high, int32_t too_wide)
{
    too_high = larger(too_high, 0);
    too_wide = larger(too_wide, 0);
    return too_high || too_wide ? MISS_PRICE + HEIGHT_PRICE * too_high + too_wide : 0;
}

static int32_t price_of_hop(const Ledge *from, const Ledge *to, int32_t floor, int32_t lift)
{
    const int32_t dx = abs(from->at[X] - to->at[X]);
    const int32_t dy = abs(from->at[Y] - to->at[Y]);
    const int32_t gap_x = dx - from->half[X] - to->half[X];
    const int32_t gap_y = dy - from->half[Y] - to->half[Y];
    const int32_t peak = JUMP_HEIGHT + lift;
    const int32_t by_floor = price_of_miss(to->low - floor - peak, 0);
    if (!by_floor)
        return dx + dy + JUMP_PRICE + (to->low > floor && from->high > floor ? JUMP_PRICE : 0);
    const int32_t too_high = to->low - from->high - peak;
    /* A jump runs along one axis, so on the other the ledges must already overlap. */
    const int32_t too_wide =
        larger(larger(gap_x, gap_y) - jump_length(-too_high), 0) + larger(smaller(gap_x, gap_y), 0);
    return dx + dy + JUMP_PRICE + smaller(by_floor, price_of_miss(too_high, too_wide));
}

static Ledge ledge_at(Point at, int32_t half_x, int32_t half_y, int32_t z)
{
    return (Ledge){{at.x, at.y}, {(int16_t)half_x, (int16_t)half_y}, (int16_t)z, (int16_t)z};
}

Ledge top_of_thing(const ObservedGame *game, const Thing *thing)
{
    const int32_t overhang = hero_width(game) - 1;
    return ledge_at(thing->at, thing->size.x + overhang, thing->size.y + overhang,
                    thing->at.z + thing->size.z);
}

static Ledge nearest_door(const ObservedGame *game, const TaskGoal *goal)
{
    const Point hero = legs_in(game)->at;
    Point best = {0};
    int32_t least = INT32_MAX;
    for (uint32_t side = 0; side < game->model->exit_counts[goal->task.room]; side++) {
        const Point door = game->model->doors[goal->task.room][side];
        const int32_t far =
            abs(door.x - hero.x) + abs(door.y - hero.y) + HEIGHT_PRICE * larger(door.z - hero.z, 0);
        if (goal->task.to == side ||
            (goal->task.to >= EXITS && game->model->beyond[goal->task.room][side] >= 0 &&
             far < least)) {
            best = door;
            least = far;
        }
    }
    return ledge_at(best, hero_width(game), hero_width(game), best.z);
}

/* A switch is touched from beside it, and the others are stood on. */
Ledge ledge_of_device(const ObservedGame *game, const IsoDevice *device)
{
    const Part *part = &device->part;
    if (iso_behaviour_of(game->model->world, device) == ISO_SWITCH)
        return ledge_at(part->at, part->size.x + hero_width(game), part->size.y + hero_width(game),
                        part->at.z);
    return ledge_at(part->at, part->size.x, part->size.y, part->at.z + part->size.z);
}

/* Any of them will do, so the nearest to the floor. */
static Point danger_in(const Space *space)
{
    Point lowest = {{ROOM_CENTRE, ROOM_CENTRE, UINT8_MAX}};
    for (const Thing *thing = space->things + ROOM_SLOT; thing < space->things + space->count;
         thing++)
        if (thing->kind && thing->deadly && thing->at.z < lowest.z)
            lowest = thing->at;
    return lowest;
}

static Point spot_to_shift_to(const Task *task, uint8_t floor)
{
    if (!task->reach)
        return task->aim;
    return task->spent == NO_VARIETY ? task->lying[0].at
                                     : (Point){{ROOM_CENTRE, ROOM_CENTRE, floor}};
}

static Ledge target_of(const ObservedGame *game, const TaskGoal *goal)
{
    const Task *task = &goal->task;
    const Space *space = space_in(game);
    const IsoDevice *control = control_to_work(game, task);
    if (control)
        return ledge_of_device(game, control);
    if (task->deed == DEED_DELIVER && !is_deed_done(game, goal) && !must_gather_first(game, goal))
        return top_of_thing(game, &space->things[goal->receiver_slot]);
    if (task->to == TO_DEATH || (task->deed == DEED_SHIFT && !is_deed_done(game, goal))) {
        const Point at =
            task->to == TO_DEATH ? danger_in(space) : spot_to_shift_to(task, space->floor);
        return ledge_at(at, LOOSE_WIDTH, LOOSE_WIDTH, at.z);
    }
    const Thing *item = item_to_fetch(game, goal);
    const int32_t reach = LOOSE_WIDTH + hero_width(game) + ARMS_REACH - 1;
    return item ? ledge_at(item->at, reach, reach, item->at.z) : nearest_door(game, goal);
}

static bool is_covered(const ObservedGame *game, const Thing *thing)
{
    const Space *space = space_in(game);
    for (const Thing *other = space->things + LOOSE_SLOT; other < space->things + space->count;
         other++) {
        const int32_t above = other->at.z - thing->at.z - thing->size.z;
        if (above >= 0 && above < HERO_HEIGHT && other->kind && !other->ghost &&
            abs(other->at.x - thing->at.x) < GRAIN && abs(other->at.y - thing->at.y) < GRAIN &&
            !has_use(game, other, USE_PLATFORM))
            return true;
    }
    return false;
}

/* From where it is to all the stops of its path. */
static Ledge span_of_path(Ledge ledge, const Thing *platform, const IsoDevice *device)
{
    int32_t low[AXES];
    int32_t high[AXES];
    for (Axis axis = X; axis < AXES; axis++) {
        low[axis] = high[axis] = platform->at.on[axis];
        for (size_t i = 0; device && i < device->stop_count; i++) {
            low[axis] = smaller(low[axis], device->stops[i].on[axis]);
            high[axis] = larger(high[axis], device->stops[i].on[axis]);
        }
    }
    for (Axis axis = X; axis <= Y; axis++) {
        ledge.at[axis] = (int16_t)((low[axis] + high[axis]) / 2);
        ledge.half[axis] = (int16_t)(ledge.half[axis] + (high[axis] - low[axis]) / 2);
    }
    ledge.low = (int16_t)(low[Z] + platform->size.z);
    ledge.high = (int16_t)(high[Z] + platform->size.z);
    return ledge;
}

/* A platform counts as being everywhere on its round at once. */
static Ledge sweep_of(const ObservedGame *game, const Space *first, uint32_t slot, uint32_t uses)
{
    const Thing *thing = &first->things[slot];
    const uint8_t range = kind_in(game, thing)->range;
    const Axis along = kind_in(game, thing)->variety ? Y : X;
    Ledge ledge = top_of_thing(game, thing);
    if (uses & USE_TRAVELS)
        return span_of_path(ledge, thing,
                            iso_device_at(game->model->world, room_in(game), slot - ROOM_SLOT));
    if (uses & USE_BOBS)
        ledge.low = (int16_t)(space_in(game)->floor + thing->size.z);
    if (uses & USE_SHUTTLES)
        ledge.half[along] = (int16_t)(ledge.half[along] + (range ? range : SHUTTLE_SWING));
    else
        ledge.high = (int16_t)(ledge.high +
                               (range || uses & USE_BOBS ? range : hooks_of(game)->lift_travel));
    return ledge;
}

static void list_ledges(Terrain *terrain, const TerrainCache *cache, const ObservedGame *game)
{
    const Space *space = space_in(game);
    for (uint32_t slot = LOOSE_SLOT; slot < space->count; slot++) {
        const Thing *thing = &space->things[slot];
        const uint32_t uses = game->model->uses[thing->kind];
        const bool indoors = abs(thing->at.x - ROOM_CENTRE) < space->half[X] &&
                             abs(thing->at.y - ROOM_CENTRE) < space->half[Y];
        if ((uses & USE_PLATFORM) && !thing->off)
            terrain->ledges[terrain->count++] = sweep_of(game, &cache->first, slot, uses);
        else if ((uses & (USE_LEDGE | USE_PLATFORM)) && indoors && thing->size.x && thing->size.y &&
                 !thing->ghost && !is_covered(game, thing))
            terrain->ledges[terrain->count++] = top_of_thing(game, thing);
    }
}

/* Those that work within the room. */
static void list_teleporters(Terrain *terrain, const ObservedGame *game)
{
    const IsoWorld *world = game->model->world;
    const IsoDevice *const *pads = game->model->devices[room_in(game)] + FACINGS;
    const uint8_t count = game->model->exit_counts[room_in(game)] - FACINGS;
    const uint8_t first = terrain->count;
    memset(terrain->sends_to, 0, sizeof terrain->sends_to);
    for (uint8_t i = 0; i < count && terrain->count < MAX_THINGS; i++)
        terrain->ledges[terrain->count++] = ledge_of_device(game, pads[i]);
    for (uint8_t from = first; from < terrain->count; from++)
        for (uint8_t to = first; to < terrain->count; to++)
            if (iso_destination_of(world, pads[from - first]) == pads[to - first] &&
                iso_is_powered(pads[from - first], state_in(game)->circuits))
                terrain->sends_to[from] = to;
}

static void measure(Terrain *terrain, int32_t floor)
{
    for (uint32_t i = 0; i < terrain->count; i++)
        terrain->to_go[i] = i ? UINT16_MAX : 0;
    for (ThingSet open = only(terrain->count) - 1; open;) {
        uint32_t nearest = first_in(open);
        for (ThingSet rest = open; rest; rest &= rest - 1)
            if (terrain->to_go[first_in(rest)] < terrain->to_go[nearest])
                nearest = first_in(rest);
        open &= ~only(nearest);
        for (ThingSet rest = open; rest; rest &= rest - 1) {
            const uint32_t i = first_in(rest);
            const int32_t price = nearest && terrain->sends_to[i] == nearest
                                      ? JUMP_PRICE
                                      : price_of_hop(&terrain->ledges[i], &terrain->ledges[nearest],
                                                     floor, terrain->lift);
            terrain->to_go[i] =
                (uint16_t)smaller(terrain->to_go[i], terrain->to_go[nearest] + price);
        }
    }
}

static uint64_t key_of_terrain(const ObservedGame *game, const Ledge *target, uint8_t lift)
{
    const Space *space = space_in(game);
    uint64_t key = key_with(lift, (uint64_t)(target->at[X] / GRAIN << 16 |
                                             target->at[Y] / GRAIN << 8 | target->low / GRAIN));
    for (uint32_t slot = LOOSE_SLOT; slot < space->count; slot++) {
        const Thing *thing = &space->things[slot];
        if (has_use(game, thing, USE_LEDGE))
            key = key * 0x100000001B3U +
                  (slot << 24 | (uint32_t)(thing->at.x / GRAIN << 16 | thing->at.y / GRAIN << 8 |
                                           thing->at.z / GRAIN));
    }
    return scramble(key + state_in(game)->circuits);
}

const Terrain *terrain_of(TerrainCache *cache, const ObservedGame *game, const TaskGoal *goal)
{
    const Ledge target = target_of(game, goal);
    const uint8_t lift = game->held ? LOOSE_HEIGHT : 0;
    const uint64_t key = key_of_terrain(game, &target, lift);
    Terrain *terrain = &cache->kept[key % TERRAINS_KEPT];
    if (terrain->key != key || !terrain->count) {
        terrain->key = key;
        terrain->lift = lift;
        terrain->count = 1;
        terrain->ledges[0] = target;
        list_ledges(terrain, cache, game);
        list_teleporters(terrain, game);
        measure(terrain, space_in(game)->floor);
    }
    return terrain;
}

uint32_t distance_to_go(const Terrain *terrain, const ObservedGame *game, const Ledge **next)
{
    const Point at = legs_in(game)->at;
    const Ledge hero = ledge_at(at, 0, 0, at.z);
    int32_t least = INT32_MAX;
    int32_t least_onward = INT32_MAX;
    *next = terrain->ledges;
    for (uint32_t i = 0; i < terrain->count; i++) {
        const Ledge *ledge = &terrain->ledges[i];
        if (terrain->to_go[i] >= least_onward)
            continue;
        const bool on_it = at.z >= ledge->low && at.z <= ledge->high &&
                           abs(at.x - ledge->at[X]) <= ledge->half[X] &&
                           abs(at.y - ledge->at[Y]) <= ledge->half[Y];
        const int32_t total =
            terrain->to_go[i] + price_of_hop(&hero, ledge, space_in(game)->floor, terrain->lift);
        least = smaller(least, total);
        if (total < least_onward && !on_it) {
            least_onward = total;
            *next = ledge;
        }
    }
    return (uint32_t)least;
}
