#include "original/recognition.h"

#include <stdlib.h>

enum { MOST_NEEDED = 12 };

/* How many different traces of a kind are more than chance. */
static const struct {
    size_t needed;
    const char *name;
} EVIDENCE[TRACE_KINDS] = {
    [TRACE_PICTURE] = {1, "pictures"},   [TRACE_LETTER] = {6, "font"},
    [TRACE_ROOM] = {1, "rooms"},         [TRACE_PLAIN_ROOM] = {5, "rooms"},
    [TRACE_PLAN] = {MOST_NEEDED, "map"}, [TRACE_SHAPE] = {1, "shapes"},
    [TRACE_TUNE] = {1, "tunes"},
};

typedef struct {
    Tracer tracer;
    const PublishedTraces *published;
    size_t counts[TRACE_KINDS];
    uint64_t found[TRACE_KINDS][MOST_NEEDED];
} TraceTally;

static int compare_checksums(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

static void look_up(Tracer *tracer, TraceKind kind, uint64_t checksum)
{
    TraceTally *tally = (TraceTally *)tracer;
    size_t *count = &tally->counts[kind];
    bool is_new = *count < MOST_NEEDED;
    for (size_t i = 0; i < *count; i++)
        is_new &= tally->found[kind][i] != checksum;
    if (is_new && bsearch(&checksum, tally->published->checksums, tally->published->count,
                          sizeof checksum, compare_checksums))
        tally->found[kind][(*count)++] = checksum;
}

/* Returns how much there is, or 0 if nothing is more than chance. */
static size_t sum_up(const TraceTally *tally, Phrase *what)
{
    const char *names[TRACE_KINDS + 1] = {0};
    size_t count = 0;
    size_t sum = 0;
    for (size_t kind = 0; kind < TRACE_KINDS; kind++) {
        if (tally->counts[kind] < EVIDENCE[kind].needed)
            continue;
        sum += tally->counts[kind];
        if (!count || !same_name(names[count - 1], EVIDENCE[kind].name))
            names[count++] = EVIDENCE[kind].name;
    }
    *what = join_words(names, " and ");
    return sum;
}

static const Original *original_with(uint64_t world_id)
{
    const Originals originals = known_originals();
    const Original *const *original = originals.list;
    while (*original && (*original)->world_id != world_id)
        original++;
    return *original;
}

/* Of the world or, if that is NULL, of the picture. */
static Recognition recognise(const World *world, const Gallery *gallery, const Picture *picture)
{
    Recognition best = {0};
    size_t most = 0;
    for (const PublishedTraces *published = PUBLISHED_TRACES; published->world_id; published++) {
        TraceTally tally = {{.take = look_up}, .published = published};
        if (world)
            trace_world(&tally.tracer, world);
        else
            trace_picture(&tally.tracer, gallery, picture);
        Phrase what;
        const size_t sum = sum_up(&tally, &what);
        if (sum > most) {
            most = sum;
            best = (Recognition){original_with(published->world_id), what};
        }
    }
    return best;
}

Recognition recognise_world(const World *world)
{
    return recognise(world, NULL, NULL);
}

Recognition recognise_picture(const Gallery *gallery, const Picture *picture)
{
    return recognise(NULL, gallery, picture);
}
