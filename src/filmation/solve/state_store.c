#include "filmation/solve/state_store.h"

#include <stdlib.h>
#include <string.h>

#include "solve/memory.h"

enum { BLOCK_WORDS = 8192 };

static uint64_t *changes_at(const StateStore *store, size_t number)
{
    return store->blocks[number / BLOCK_WORDS] + number % BLOCK_WORDS;
}

/* A state's changes begin with a bit for each word. */
static size_t mask_count(const StateStore *store)
{
    return (store->words + 63) / 64;
}

void state_store_begin(StateStore *store, const MovePlayer *player)
{
    store->words =
        (player->game.raw.world->rules->state_size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    memcpy(store->first, player->game.raw.state.bytes, sizeof store->first);
    state_store_keep(store, player);
}

void state_store_free(StateStore *store)
{
    for (size_t i = 0; i < store->block_count; i++)
        free(store->blocks[i]);
    free(store->blocks);
    free(store->list);
    tree_free(&store->tree);
    trail_free(&store->since);
}

static void add_changes(StateStore *store, const uint8_t *bytes)
{
    const size_t words = store->words;
    uint64_t *masks = changes_at(store, store->change_count);
    uint64_t *next = masks + mask_count(store);
    for (size_t mask = 0; mask < mask_count(store); mask++) {
        uint64_t bits = 0;
        for (size_t i = mask * 64; i < words && i < mask * 64 + 64; i++) {
            memcpy(next, bytes + i * sizeof *next, sizeof *next);
            const bool differs = *next != store->first[i];
            bits |= (uint64_t)differs << i % 64;
            next += differs;
        }
        masks[mask] = bits;
    }
    store->change_count += (size_t)(next - masks);
}

uint32_t state_store_keep(StateStore *store, const MovePlayer *player)
{
    store->branch = tree_grow(&store->tree, store->branch, store->since.inputs, store->since.count);
    store->since.count = 0;
    if (store->change_count + mask_count(store) + store->words > store->block_count * BLOCK_WORDS) {
        store->change_count = store->block_count * BLOCK_WORDS;
        APPEND(store->blocks, store->block_count, store->block_capacity,
               claim(BLOCK_WORDS, sizeof(uint64_t)));
    }
    APPEND(store->list, store->count, store->capacity,
           (struct StoredState){store->branch, player->turns, (uint32_t)store->change_count});
    add_changes(store, player->game.raw.state.bytes);
    return (uint32_t)store->count - 1;
}

void state_store_restore(StateStore *store, MovePlayer *player, uint32_t number)
{
    const struct StoredState *stored = &store->list[number];
    const uint64_t *masks = changes_at(store, stored->changes);
    const uint64_t *next = masks + mask_count(store);
    uint8_t *bytes = player->game.raw.state.bytes;
    memcpy(bytes, store->first, store->words * sizeof *store->first);
    for (size_t mask = 0; mask < mask_count(store); mask++)
        for (uint64_t bits = masks[mask]; bits; bits &= bits - 1, next++)
            memcpy(bytes + (mask * 64 + first_in(bits)) * sizeof *next, next, sizeof *next);
    observe(&player->game);
    player->turns = stored->turns;
    player->status = TASK_UNDER_WAY;
    store->branch = stored->branch;
    store->since.count = 0;
}

void state_store_script(const StateStore *store, Trail *script)
{
    tree_follow(&store->tree, store->branch, script);
    trail_add(script, store->since.inputs, store->since.count);
}

size_t state_store_bytes(const StateStore *store)
{
    return store->change_count * sizeof(uint64_t) + store->tree.stems.count +
           store->count * (sizeof *store->list + sizeof *store->tree.forks);
}
