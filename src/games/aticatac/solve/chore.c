#include "games/aticatac/solve/chore.h"

#include <string.h>

#include "games/aticatac/atlas/chart.h"

/* Three presses empty the pockets, and three fill them in any order. */
enum { MOST_PRESSES = 2 * ATIC_POCKETS, MOST_CHOICES = 8, MOST_TRIES = 100 };

enum { PACKING_WORK = 20 };

typedef struct {
    uint8_t items[ATIC_POCKETS];
} Pockets;

typedef struct {
    const AticWorld *world;
    const Packing *packing;
    uint8_t count;
    uint8_t choices[MOST_CHOICES]; /* what a press may take, which includes NO_ITEM */
} Puzzle;

static bool holds(const Pockets *pockets, uint8_t item)
{
    return item != NO_ITEM && memchr(pockets->items, item, ATIC_POCKETS);
}

static bool opens_door(const AticWorld *world, const Pockets *pockets, const AticKind *door)
{
    const bool in_order = door->behaviour == ATIC_GREAT_DOOR;
    size_t fitting = 0;
    for (size_t i = 0; i < ATIC_POCKETS; i++) {
        const AticKindId key = door->keys[in_order ? i : 0];
        const uint8_t item = pockets->items[i];
        fitting += !key || (item != NO_ITEM && world->items[item].kind == key);
    }
    return fitting >= keys_asked(door);
}

static bool is_packed(const Puzzle *puzzle, const Pockets *pockets)
{
    const Packing *packing = puzzle->packing;
    for (size_t i = 0; i < packing->keep_count; i++)
        if (!holds(pockets, packing->keep[i]))
            return false;
    return !holds(pockets, packing->leave) &&
           (!packing->door || opens_door(puzzle->world, pockets, packing->door));
}

static bool is_wanted(const Packing *packing, uint8_t item, AticKindId kind)
{
    return memchr(packing->keep, item, packing->keep_count) ||
           (packing->door && memchr(packing->door->keys, kind, keys_asked(packing->door)));
}

/* Whether so many presses can do it, and if so what the first of them takes. */
static bool can_pack(const Puzzle *puzzle, Pockets pockets, uint32_t presses, uint8_t *first)
{
    if (!presses)
        return is_packed(puzzle, &pockets);
    for (size_t i = 0; i < puzzle->count; i++) {
        const uint8_t item = puzzle->choices[i];
        const Pockets next = {{item, pockets.items[0], pockets.items[1]}};
        if (!holds(&pockets, item) && can_pack(puzzle, next, presses - 1, first)) {
            *first = item;
            return true;
        }
    }
    return false;
}

/* Returns how many presses are needed, or more than MOST_PRESSES if none will do. */
static uint32_t plan_presses(const CastlePilot *pilot, const Packing *packing, uint8_t *first)
{
    const AticWorld *world = pilot->world;
    const AticState *state = state_of(&pilot->game);
    Puzzle puzzle = {world, packing, 1, {NO_ITEM}};
    Pockets pockets;
    for (size_t i = 0; i < ATIC_POCKETS; i++)
        pockets.items[i] = state->pockets[i].kind ? state->pockets[i].item : NO_ITEM;
    for (uint8_t item = 0; item < world->item_count && puzzle.count < MOST_CHOICES; item++) {
        const bool lies_here = state->items[item].kind && state->item_rooms[item] == state->room;
        if ((lies_here || holds(&pockets, item)) &&
            is_wanted(packing, item, world->items[item].kind))
            puzzle.choices[puzzle.count++] = item;
    }
    uint32_t presses = 0;
    while (presses <= MOST_PRESSES && !can_pack(&puzzle, pockets, presses, first))
        presses++;
    return presses;
}

/* Whatever lies on top of an item has to be taken first. NO_ITEM if nothing does. */
static uint8_t cover_of(const CastlePilot *pilot, uint8_t item)
{
    const AticState *state = state_of(&pilot->game);
    const Plot near = plot_around(state->items[item].at, TOUCHING);
    for (uint8_t other = 0; other < item; other++) {
        const AticItem *cover = &state->items[other];
        if (pilot->world->kinds[cover->kind].behaviour == ATIC_PORTABLE &&
            state->item_rooms[other] == state->room &&
            (uint8_t)(cover->at.x - near.left) < near.width &&
            (uint8_t)(cover->at.y - near.top) < near.height)
            return other;
    }
    return NO_ITEM;
}

static JobStatus take_up(Chore *chore, CastlePilot *pilot, RoomAim aim)
{
    chore->tries++;
    chore->latest = aim;
    pilot_aim(pilot, aim);
    return JOB_RUNNING;
}

/* He takes from the top of the heap only when nothing would fall on it from his last pocket. */
static RoomAim dig_for(const CastlePilot *pilot, uint8_t item)
{
    if (state_of(&pilot->game)->pockets[ATIC_POCKETS - 1].kind)
        return (RoomAim){AIM_SHUFFLE, 0};
    while (cover_of(pilot, item) != NO_ITEM)
        item = cover_of(pilot, item);
    return (RoomAim){AIM_TAKE, item};
}

/* A switch or a teleporter that he is at already has to be left and come back to. */
static RoomAim next_aim(Chore *chore, const CastlePilot *pilot)
{
    const AticState *state = state_of(&pilot->game);
    const RoomAim aim = chore->first.sort == AIM_NOTHING ? chore->then : chore->first;
    if (aim.sort != AIM_FOOD && state->touching >> aim.index & 1 &&
        !atic_is(pilot->world, pilot->world->rooms[state->room].fixtures[aim.index].kind,
                 ONLY(ATIC_PLATE)))
        return (RoomAim){AIM_STEP_OFF, aim.index};
    chore->first.sort = AIM_NOTHING;
    return aim;
}

static JobStatus take_up_next(Chore *chore, CastlePilot *pilot)
{
    uint8_t item = NO_ITEM;
    const uint32_t presses = plan_presses(pilot, &chore->packing, &item);
    pilot->work->units += (uint64_t)PACKING_WORK << presses;
    pilot->failure = PILOT_STUCK;
    if (presses > MOST_PRESSES || chore->tries >= MOST_TRIES)
        return JOB_FAILED;
    chore->digging = chore->digging && cover_of(pilot, chore->buried) != NO_ITEM;
    if (chore->digging)
        return take_up(chore, pilot, dig_for(pilot, chore->buried));
    if (presses)
        return take_up(chore, pilot, (RoomAim){item == NO_ITEM ? AIM_SHUFFLE : AIM_TAKE, item});
    return chore->then.sort == AIM_NOTHING ? JOB_DONE
                                           : take_up(chore, pilot, next_aim(chore, pilot));
}

JobStatus chore_advance(Chore *chore, CastlePilot *pilot)
{
    if (!pilot->beam)
        return take_up_next(chore, pilot);
    const JobStatus status = pilot_advance(pilot);
    if (status == JOB_DONE && chore->latest.sort != chore->then.sort)
        return JOB_RUNNING;
    if (status != JOB_FAILED || chore->latest.sort != AIM_TAKE || chore->digging ||
        cover_of(pilot, chore->latest.index) == NO_ITEM)
        return status;
    chore->digging = true;
    chore->buried = chore->latest.index;
    return JOB_RUNNING;
}
