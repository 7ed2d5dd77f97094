/*
 * Prints src/original/published_traces.c, from the tester's own copies of the originals. Run it
 * after a change to an importer or to what a trace is.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "original/recognition.h"
#include "support/originals.h"

enum { MOST_TRACES = 1 << 14, IN_LINE = 5 };

typedef struct {
    Tracer tracer;
    size_t count;
    uint64_t checksums[MOST_TRACES];
} TraceList;

/* Keeps them in order, and each once. */
static void add_trace(Tracer *tracer, TraceKind kind, uint64_t checksum)
{
    TraceList *list = (TraceList *)tracer;
    (void)kind;
    size_t place = 0;
    while (place < list->count && list->checksums[place] < checksum)
        place++;
    if (list->count == MOST_TRACES || (place < list->count && list->checksums[place] == checksum))
        return;
    for (size_t i = list->count++; i > place; i--)
        list->checksums[i] = list->checksums[i - 1];
    list->checksums[place] = checksum;
}

int main(void)
{
    static TraceList list = {.tracer = {add_trace, .sparse = true}};
    const Originals originals = known_originals();
    printf("/* Written by list_traces. */\n#include \"original/recognition.h\"\n\n"
           "/* clang-format off */\nconst PublishedTraces PUBLISHED_TRACES[] = {\n");
    for (const Original *const *original = originals.list; *original; original++) {
        Copy *copy = find_original((*original)->rules->name);
        if (!copy)
            return EXIT_FAILURE;
        list.count = 0;
        trace_world(&list.tracer, copy->world);
        printf("    {0x%016" PRIX64 "U, (const uint64_t[]){", copy->world->id);
        for (size_t i = 0; i < list.count; i++)
            printf("%s%14" PRIu64 ",", i % IN_LINE ? " " : "\n        ", list.checksums[i]);
        printf("\n    }, %zu},\n", list.count);
        copy_free(copy);
    }
    printf("    {0},\n};\n/* clang-format on */\n");
    return EXIT_SUCCESS;
}
