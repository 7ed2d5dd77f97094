/* What a guide has learnt, as bytes: the costs that outlast a question, and the kept plans. */
#include "core/bytes.h"
#include "filmation/solve/guide.h"

/* Raised when a Task, a move or a key comes to mean something else. */
enum { PACKING = 3, MOST_IN_A_LIST = UINT16_MAX };

static void put(Trail *bytes, uint64_t number, size_t size)
{
    uint8_t stored[sizeof number];
    store_low_first(stored, number, size);
    trail_add(bytes, stored, size);
}

static size_t put_count(Trail *bytes, size_t count)
{
    put(bytes, count < MOST_IN_A_LIST ? count : MOST_IN_A_LIST, 2);
    return count < MOST_IN_A_LIST ? count : MOST_IN_A_LIST;
}

static void put_table(Trail *bytes, const CostTable *table)
{
    const size_t count = put_count(bytes, table->count);
    for (size_t i = 0; i < count; i++) {
        const CostEntry *entry = &table->entries[i];
        trail_add(bytes, (const uint8_t *)&entry->task, sizeof entry->task);
        for (const BestScript *best = entry->with; best <= entry->with + CARRY_SLOTS; best++) {
            put_count(bytes, best->turns);
            put(bytes, 2U * best->failures + best->by_night, 1);
            put(bytes, best->undone, 1);
            trail_add(bytes, best->script.inputs, put_count(bytes, best->script.count));
        }
    }
}

void iso_guide_pack(const void *any_guide, Trail *bytes)
{
    const IsoGuide *guide = any_guide;
    put(bytes, PACKING << 8 | sizeof(Task), 2);
    put(bytes, guide->costs.situation, sizeof guide->costs.situation);
    for (CostLifetime lifetime = OF_WORLD; lifetime < OF_QUESTION; lifetime++)
        put_table(bytes, &guide->costs.tables[lifetime]);
    for (size_t i = put_count(bytes, guide->kept.count); i--;) {
        const KeptPlan *kept = &guide->kept.list[i];
        put_count(bytes, kept->cursor);
        trail_add(bytes, (const uint8_t *)kept->plan.tasks,
                  put_count(bytes, kept->plan.count) * sizeof(Task));
    }
}

typedef struct {
    const uint8_t *next;
    size_t left;
} PackedGuide;

/* NULL past the end, and from then on. */
static const uint8_t *get_bytes(PackedGuide *packed, size_t size)
{
    const uint8_t *bytes = size <= packed->left ? packed->next : NULL;
    packed->next = bytes ? bytes + size : NULL;
    packed->left = bytes ? packed->left - size : 0;
    return bytes;
}

static uint64_t get(PackedGuide *packed, size_t size)
{
    const uint8_t *bytes = get_bytes(packed, size);
    return bytes ? load_low_first(bytes, size) : 0;
}

static void get_table(PackedGuide *packed, TaskCosts *costs, CostLifetime lifetime)
{
    for (uint64_t count = get(packed, 2); count; count--) {
        const Task *task = (const Task *)get_bytes(packed, sizeof *task);
        if (!task)
            return;
        BestScript *with = costs_entry(costs, lifetime, task)->with;
        for (BestScript *best = with; best <= with + CARRY_SLOTS; best++) {
            best->turns = (uint32_t)get(packed, 2);
            const uint8_t marks = (uint8_t)get(packed, 1);
            best->failures = (uint8_t)smaller(marks / 2, costs->most_failures);
            best->by_night = marks % 2;
            best->undone = (uint8_t)get(packed, 1);
            const size_t moves = (size_t)get(packed, 2);
            const Move *script = get_bytes(packed, moves);
            trail_add(&best->script, script, script ? moves : 0);
        }
    }
}

/* What was learnt before takes the place of a study. */
void iso_guide_unpack(void *any_guide, const uint8_t *bytes, size_t size)
{
    IsoGuide *guide = any_guide;
    PackedGuide packed = {bytes, size};
    if (get(&packed, 2) != (PACKING << 8 | sizeof(Task)))
        return;
    iso_guide_prepare(guide);
    guide->studying = false;
    iso_guide_ask(guide, NULL);
    guide->costs.situation = get(&packed, sizeof guide->costs.situation);
    for (CostLifetime lifetime = OF_WORLD; lifetime < OF_QUESTION; lifetime++)
        get_table(&packed, &guide->costs, lifetime);
    for (uint64_t plans = get(&packed, 2); plans; plans--) {
        const size_t cursor = (size_t)get(&packed, 2);
        const size_t count = (size_t)get(&packed, 2);
        Task *tasks = (Task *)get_bytes(&packed, count * sizeof *tasks);
        if (!tasks || !count)
            return;
        keep_plan(&guide->kept, &(TaskPlan){.tasks = tasks, .count = count}, tasks->from);
        guide->kept.list->cursor = cursor;
    }
}
