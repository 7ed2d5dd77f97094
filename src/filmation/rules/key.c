#include "filmation/rules/key.h"

#define THING_END sizeof(Thing)

/* Adds the part of a Thing between two offsets. Where its picture lies is before its kind. */
static inline void add_part(SearchKey *key, const Thing *thing, size_t first, size_t end)
{
    key_add_bytes(key, (const uint8_t *)thing + first, end - first);
}

static bool is_turning(const IsoProfile *profile, const IsoWorld *world, IsoKindId legs)
{
    return world->kinds[legs].behaviour != profile->behaviour.legs;
}

/* The top's kind follows from the legs', but for looking round, which is by chance. */
static inline void add_hero(SearchKey *key, const IsoWorld *world, const Thing halves[2],
                            const Hero *hero, bool turning)
{
    const Thing *top = &halves[TOP_SLOT];
    add_part(key, &halves[LEGS_SLOT], offsetof(Thing, kind), THING_END);
    add_part(key, top, offsetof(Thing, at), THING_END);
    KEY_ADD_EACH(key, world->kinds[top->kind].behaviour, hero->jumping, hero->strides_left,
                 turning && hero->turning_right, hero->turn_held, (uint8_t)hero->nudge[X],
                 (uint8_t)hero->nudge[Y], hero->true_kind[LEGS_SLOT], hero->turn_delay);
}

SearchKey iso_key(const IsoProfile *profile, const IsoWorld *world, const IsoState *state)
{
    const Space *space = &state->space;
    const Respawn *respawn = &state->respawn;
    SearchKey key = EMPTY_KEY;
    key_add(&key, (uint64_t)state->circuits << 16 | state->progress);
    KEY_ADD_EACH(&key, state->phase, respawn->room, space->count, space->half[X], space->half[Y],
                 space->floor);
    key_add_bytes(&key, &state->game, offsetof(IsoGame, seen));
    KEY_ADD_BYTES(&key, state->start);
    add_hero(&key, world, space->things, &state->hero,
             is_turning(profile, world, space->things[LEGS_SLOT].kind));
    add_hero(&key, world, respawn->halves, &respawn->hero,
             is_turning(profile, world, respawn->hero.true_kind[LEGS_SLOT]));
    for (uint32_t slot = LOOSE_SLOT; slot < space->count; slot++) {
        const Thing *thing = &space->things[slot];
        /* What only stands there still keeps the marks of all that has touched it. */
        if (thing->pushable || world->index[thing->kind].acts ||
            world->kinds[thing->kind].behaviour == ISO_PLATFORM)
            add_part(&key, thing, offsetof(Thing, kind), THING_END);
        else
            add_part(&key, thing, offsetof(Thing, kind), offsetof(Thing, step));
    }
    key_add_bytes(&key, state->memories, space->count * sizeof(Memory));
    key_add_bytes(&key, state->places, world->spot_count * sizeof(Place));
    return key;
}
