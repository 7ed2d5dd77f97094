#include "original/traces.h"

#include "atlas/graph.h"
#include "atlas/hooks.h"
#include "core/bytes.h"
#include "core/tune.h"
#include "original/original.h"

enum {
    CHECKSUM_BITS = 44,
    BAND_ROWS = 6,
    BAND_STRIDE = 4,
    FEWEST_BAND_RUNS = 22,
    FEWEST_LETTER_DOTS = 12,
    FEWEST_THINGS = 4,
    FEWEST_TELLING_THINGS = 8,
    FEWEST_VERTICES = 20,
    PLAN_DOORS = 5, /* from a room to the furthest that its trace knows of */
    PHRASE_NOTES = 12,
    PHRASE_STRIDE = 4,
    FEWEST_PITCHES = 5,
    SYMMETRIES = 8,
};

static void leave(Tracer *tracer, TraceKind kind, uint64_t hash)
{
    tracer->take(tracer, kind, scramble(hash + kind) >> (64 - CHECKSUM_BITS));
}

/* The same whichever end it is read from. */
static uint64_t hash_either_way(const uint64_t *values, size_t count)
{
    uint64_t forward = 0;
    uint64_t backward = 0;
    for (size_t i = 0; i < count; i++) {
        forward = scramble(forward + values[i] + 1);
        backward = scramble(backward + values[count - 1 - i] + 1);
    }
    return forward < backward ? forward : backward;
}

static size_t count_different(const uint64_t *values, size_t count)
{
    size_t different = 0;
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        while (values[first] != values[i])
            first++;
        different += first == i;
    }
    return different;
}

/* A picture's rows, or if it is `turned` its columns. */
typedef struct {
    const uint8_t *bits;
    size_t columns, length, lines;
    bool turned;
} Scan;

/* The lengths of a line's runs, from its first ink to its last. Returns how many. */
static size_t find_runs(const Scan *scan, size_t line, uint64_t runs[SCREEN_WIDTH])
{
    size_t count = 0;
    for (size_t along = 0; along < scan->length; along++) {
        const size_t x = scan->turned ? line : along;
        const size_t y = scan->turned ? along : line;
        const bool ink = scan->bits[y * scan->columns + x / 8] >> (7 - x % 8) & 1;
        if (ink != count % 2)
            runs[count++] = 0;
        if (count)
            runs[count - 1]++;
    }
    return count - (count && count % 2 == 0);
}

/* Of some lines, whose runs have been hashed and counted. False if they are too plain. */
static bool trace_lines(Tracer *tracer, const uint64_t *lines, const size_t *run_counts,
                        size_t count)
{
    size_t runs = 0;
    for (size_t i = 0; i < count; i++)
        runs += run_counts[i];
    const bool telling = runs >= FEWEST_BAND_RUNS && count_different(lines, count) >= BAND_ROWS - 1;
    if (telling)
        leave(tracer, TRACE_PICTURE, hash_either_way(lines, count));
    return telling;
}

/* As a whole, since a small picture may have no band that tells; and band by band. */
static void trace_bands(Tracer *tracer, const Scan *scan)
{
    uint64_t lines[SCREEN_WIDTH] = {0};
    size_t run_counts[SCREEN_WIDTH] = {0};
    size_t count = 0;
    for (size_t line = 0; line < scan->lines; line++) {
        uint64_t runs[SCREEN_WIDTH];
        run_counts[count] = find_runs(scan, line, runs);
        lines[count] = hash_either_way(runs, run_counts[count]);
        count += run_counts[count] != 0;
    }
    trace_lines(tracer, lines, run_counts, count);
    for (size_t first = 0; first + BAND_ROWS <= count; first++)
        if (trace_lines(tracer, lines + first, run_counts + first, BAND_ROWS) && tracer->sparse)
            first += BAND_STRIDE - 1;
}

void trace_picture(Tracer *tracer, const Gallery *gallery, const Picture *picture)
{
    const uint8_t *bits = gallery_bits(gallery, picture);
    const size_t width = (size_t)8 * picture->columns;
    trace_bands(tracer, &(Scan){bits, picture->columns, width, picture->height, false});
    if (!tracer->sparse)
        trace_bands(tracer, &(Scan){bits, picture->columns, picture->height, width, true});
}

/* Moved as far as it goes towards one corner of its cell. */
static uint64_t cornered(uint64_t glyph)
{
    while (!(glyph & 0xFF))
        glyph >>= 8;
    while (!(glyph & in_each_byte(1)))
        glyph >>= 1;
    return glyph;
}

static void trace_font(Tracer *tracer, const Font *font)
{
    for (size_t i = 0; i < GLYPHS; i++) {
        const uint64_t glyph = load_word(font->rows + i * GLYPH_ROWS);
        if (__builtin_popcountll(glyph) < FEWEST_LETTER_DOTS)
            continue;
        const uint64_t both[] = {cornered(glyph), cornered(mirror_bytes(glyph))};
        leave(tracer, TRACE_LETTER, hash_either_way(both, COUNT(both)));
    }
}

static void trace_tune(Tracer *tracer, const Tune *tune)
{
    uint64_t pitches[MAX_NOTES];
    size_t count = 0;
    for (size_t i = 0; i < tune->count; i++)
        if (tune->notes[i].pitch)
            pitches[count++] = tune->notes[i].pitch;
    for (size_t first = 0; first + PHRASE_NOTES <= count; first++) {
        uint64_t hash = 0;
        for (size_t i = 1; i < PHRASE_NOTES; i++)
            hash = scramble(hash + PITCHES + pitches[first + i] - pitches[first]);
        if (count_different(pitches + first, PHRASE_NOTES) < FEWEST_PITCHES)
            continue;
        leave(tracer, TRACE_TUNE, hash);
        first += tracer->sparse ? PHRASE_STRIDE - 1 : 0;
    }
}

/* Wherever a rule set keeps its pictures, its font and its tunes. */
static void trace_fields(Tracer *tracer, const Field *table, const void *value)
{
    const Gallery *gallery = value;
    if (table == font_fields)
        trace_font(tracer, value);
    if (table == tune_fields)
        trace_tune(tracer, value);
    for (size_t id = 1; table == gallery_fields && id <= gallery->count; id++)
        trace_picture(tracer, gallery, &gallery->pictures[id]);
    for (const Field *field = table; field->name; field++)
        for (size_t i = 0; field->group && (i == 0 || i < field->count); i++)
            trace_fields(tracer, field->group,
                         (const uint8_t *)value + field->offset + i * field->size);
}

/* The least of the hashes of all its turnings and mirror images, and how many of those differ. */
static uint64_t hash_points(const TracePoint *points, size_t count, size_t *forms)
{
    uint64_t hashes[SYMMETRIES] = {0};
    uint64_t least = UINT64_MAX;
    for (size_t way = 0; way < SYMMETRIES; way++) {
        for (const TracePoint *point = points; point < points + count; point++) {
            const int32_t x = (way & 4 ? point->y : point->x) * (way & 1 ? -1 : 1);
            const int32_t y = (way & 4 ? point->x : point->y) * (way & 2 ? -1 : 1);
            hashes[way] += scramble((uint64_t)(uint16_t)x << 32 | (uint64_t)(uint16_t)y << 16 |
                                    (uint16_t)point->z);
        }
        least = hashes[way] < least ? hashes[way] : least;
    }
    *forms = count_different(hashes, SYMMETRIES);
    return least;
}

void trace_room(Tracer *tracer, const TracePoint *things, size_t count)
{
    size_t forms = 0;
    const uint64_t hash = hash_points(things, count, &forms);
    if (count >= FEWEST_THINGS)
        leave(tracer,
              count * forms >= (size_t)FEWEST_TELLING_THINGS * SYMMETRIES ? TRACE_ROOM
                                                                          : TRACE_PLAIN_ROOM,
              hash);
}

void trace_shape(Tracer *tracer, const TracePoint *vertices, size_t count)
{
    size_t forms = 0;
    if (count >= FEWEST_VERTICES)
        leave(tracer, TRACE_SHAPE, hash_points(vertices, count, &forms));
}

/* Each round, a room takes in what its neighbours know, and so learns of rooms a door further. */
static void trace_plan(Tracer *tracer, const Graph *graph)
{
    uint64_t known[PLAN_DOORS + 1][MAX_GRAPH_ROOMS] = {0};
    for (size_t round = 1; round <= PLAN_DOORS; round++)
        for (const Link *link = graph->links; link < graph->links + graph->link_count; link++)
            known[round][link->from] += scramble(known[round - 1][link->to] + round);
    for (size_t room = 0; room < graph->room_count; room++)
        if (graph->first[room + 1] - graph->first[room] > 2)
            leave(tracer, TRACE_PLAN, known[PLAN_DOORS][room]);
}

void trace_world(Tracer *tracer, const World *world)
{
    trace_fields(tracer, world->rules->world_fields, world->data);
    const Originals originals = known_originals();
    for (const Original *const *original = originals.list; *original; original++)
        if ((*original)->rules == world->rules && (*original)->trace_rooms)
            (*original)->trace_rooms(tracer, world->data);
    Graph graph;
    if (atlas_hooks(world->rules)) {
        graph_of(world, &graph);
        trace_plan(tracer, &graph);
    }
}
