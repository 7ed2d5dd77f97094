#include "solve/visited.h"

#include <stdlib.h>

#include "solve/memory.h"

enum { FIRST_CAPACITY = 1024 };

static struct Sighting *place_for(const Visited *visited, uint64_t key)
{
    const size_t mask = visited->capacity - 1;
    size_t at = (size_t)scramble(key) & mask;
    while (visited->entries[at].used && visited->entries[at].key != key)
        at = (at + 1) & mask;
    return &visited->entries[at];
}

static void enlarge(Visited *visited)
{
    const Visited old = *visited;
    visited->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    visited->entries = claim(visited->capacity, sizeof *visited->entries);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].used)
            *place_for(visited, old.entries[i].key) = old.entries[i];
    free(old.entries);
}

uint32_t *visited_at(Visited *visited, uint64_t key)
{
    if (visited->count >= visited->capacity / 4 * 3)
        enlarge(visited);
    struct Sighting *entry = place_for(visited, key);
    if (!entry->used) {
        *entry = (struct Sighting){.key = key, .used = true};
        visited->count++;
    }
    return &entry->value;
}

uint32_t visited_value(const Visited *visited, uint64_t key)
{
    return visited->count ? place_for(visited, key)->value : 0;
}

void visited_free(Visited *visited)
{
    free(visited->entries);
    *visited = (Visited){0};
}
