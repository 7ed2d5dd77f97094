#include "solve/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void *or_give_up(void *memory)
{
    if (!memory) {
        (void)fputs("flipscreen: the solver is out of memory; it needs up to 128 MB\n", stderr);
        _Exit(2);
    }
    return memory;
}

void *claim(size_t count, size_t element_size)
{
    return or_give_up(calloc(count ? count : 1, element_size));
}

void *grown(void *array, size_t *capacity, size_t count, size_t element_size)
{
    if (array && count <= *capacity)
        return array;
    *capacity = count + count / 2 + 16;
    return or_give_up(realloc(array, *capacity * element_size));
}
