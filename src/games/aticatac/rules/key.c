/* A search's key. docs/library.md lists what is left out. */
#include "core/key.h"

#include "games/aticatac/rules/play.h"

/* Hunger takes life force a unit at a time, and so is a clock too. */
enum { ENERGY_BAND = 8 };

/* Of his frame, only the way that he faces. */
static void add_hero(SearchKey *key, const AticHero *hero)
{
    KEY_ADD_EACH(key, hero->sprite.kind, hero->sprite.frame / 4, hero->sprite.at.x,
                 hero->sprite.at.y, hero->posture);
    KEY_ADD_EACH(key, hero->top_row, (uint8_t)hero->dx, (uint8_t)hero->dy, hero->forced_steps,
                 hero->walls_passed, hero->wait);
}

static void add_weapon(SearchKey *key, const AticWeapon *weapon)
{
    key_add(key, weapon->sprite.kind);
    if (weapon->sprite.kind)
        KEY_ADD_EACH(key, weapon->sprite.at.x, weapon->sprite.at.y, weapon->room,
                     (uint8_t)weapon->dx, (uint8_t)weapon->dy, weapon->frames_left,
                     weapon->has_hit);
}

/* Out of the hero's sight they move with time alone, and the crowd soon goes. */
static void add_creatures(SearchKey *key, const AticWorld *world, const AticState *state)
{
    for (uint32_t slot = 0; slot < (uint32_t)world->crowd + world->monster_count; slot++) {
        const AticCreature *creature = &state->creatures[slot];
        if (creature->sprite.kind && creature->room == state->room)
            KEY_ADD_BYTES(key, *creature);
        else if (slot >= world->crowd)
            KEY_ADD_EACH(key, creature->sprite.kind, creature->angry);
    }
}

/* Without their colours, which a mushroom changes with time. The rest of two fits one word. */
static void add_items(SearchKey *key, const AticWorld *world, const AticState *state)
{
    static const AticItem KEPT[2] = {{.kind = 0xFF, .at = {0xFF, 0xFF}},
                                     {.kind = 0xFF, .at = {0xFF, 0xFF}}};
    const uint8_t *items = (const uint8_t *)state->items;
#pragma GCC unroll 4
    for (size_t pair = 0; pair < world->item_count / 2U; pair++)
        key_add(key, load_word(items + pair * sizeof KEPT) & load_word((const uint8_t *)KEPT));
    if (world->item_count % 2)
        key_add_bytes(key, &state->items[world->item_count - 1], offsetof(AticItem, colour));
    key_add_bytes(key, state->item_rooms, world->item_count);
}

/* Where patrols do no harm, how far they have gone is only time. */
static void add_additions(SearchKey *key, const AticWorld *world, const AticState *state)
{
    const AticRoom *room = &world->rooms[state->room];
    bool harmful = false;
    for (size_t i = 0; i < room->patrol_count; i++)
        harmful |= atic_is_harmful(&world->kinds[room->patrols[i].kind]);
    key_add(key, (uint64_t)state->thrown << 32 | state->circuits);
    key_add(key, (uint64_t)state->touching << 32 | (harmful ? state->patrol_frames : 0));
    KEY_ADD_BYTES(key, state->plates_left);
}

uint64_t atic_key(const AticWorld *world, const AticState *state)
{
    SearchKey key = EMPTY_KEY;
    key_add(&key, state->ending_left);
    KEY_ADD_EACH(&key, state->phase, state->outcome, state->room,
                 (uint8_t)((state->energy + ENERGY_BAND - 1) / ENERGY_BAND), state->spare_lives,
                 state->take_held, state->take_used, state->took_this_pass);
    KEY_ADD_EACH(&key, state->fall_left, state->notes_played);
    if (state->fall_left)
        KEY_ADD_BYTES(&key, state->landing);
    KEY_ADD_BYTES(&key, state->opening);
    KEY_ADD_BYTES(&key, state->pockets);
    add_hero(&key, &state->hero);
    add_weapon(&key, &state->weapon);
    add_creatures(&key, world, state);
    add_items(&key, world, state);
    key_add_bytes(&key, state->doors, world->door_count * sizeof(AticDoorState));
    if (world->index.has_additions)
        add_additions(&key, world, state);
    return key_value(&key);
}
