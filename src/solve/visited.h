/* The situations that a search has met, by their keys, each with a number. Zeros are empty. */
#pragma once

#include "core/basics.h"

typedef struct {
    struct Sighting {
        uint64_t key;
        uint32_t value;
        bool used;
    } * entries;
    size_t count, capacity;
} Visited;

/* Folds one more fact into a key. */
static inline uint64_t key_with(uint64_t key, uint64_t fact)
{
    return scramble((key + 1) * 0x9E3779B97F4A7C15U + fact);
}

/* The key's number, which is 0 at first. The pointer lasts until the next call. */
uint32_t *visited_at(Visited *visited, uint64_t key);

/* The same number, without adding the key. */
uint32_t visited_value(const Visited *visited, uint64_t key);

/* Counts a visit, and says whether it is the first. */
static inline bool first_visit(Visited *visited, uint64_t key)
{
    return (*visited_at(visited, key))++ == 0;
}

void visited_free(Visited *visited);
