/* The keys by which a kind departs from its behaviour: speed, range, waits, danger, off look. */
#include "filmation/format/format.h"

enum { SLOWEST = 25, FASTEST = 100 * TOP_SPEED /* percent */, FARTHEST = 8 /* cells or layers */ };
enum {
    TURNS_A_SECOND = 14,
    LONGEST_DELAY = UINT8_MAX / TURNS_A_SECOND,
    PLATFORM_PAUSE = TURNS_A_SECOND
};

const Key trait_keys[] = {OWN("speed"),   OWN("range"), OWN("pause"),
                          OWN("seconds"), OWN("off"),   {"deadly", AS_FLAG, AT(KindSpec, deadly)},
                          END_OF_KEYS};

/* The key's value, unless it is not there or does not apply. */
static const Node *value_if(Reader *reader, const Node *entry, const char *key, bool applies,
                            const char *when)
{
    remark_on_key(reader, entry, key, applies, when);
    return applies ? entry_of(entry, key) : NULL;
}

static void read_speed(Reader *reader, const Node *node, KindSpec *spec)
{
    const int32_t usual = spec->behaviour->speed;
    int32_t percent = 100;
    if (!node || !read_number(reader, node, 0, INT16_MAX, &percent))
        return;
    if (percent < SLOWEST || percent > FASTEST) {
        complain(reader, node->at,
                 "`speed` is in percent of the behaviour's own, from %d to %d; write 200 for twice "
                 "as fast",
                 SLOWEST, FASTEST);
        return;
    }
    const int32_t speed = larger(1, smaller((usual * percent + 50) / 100, TOP_SPEED));
    spec->speed = (uint8_t)(speed == usual ? 0 : speed);
    if (!spec->speed && percent != 100)
        remark(reader, A_WARNING, node->at,
               "this changes nothing, since things move by whole units, and a %s by %d a turn; "
               "make it a multiple of %d",
               spec->behaviour->name, usual, 100 / usual);
}

/* In units or turns. Leaves `value` as it is without a node. */
static void read_amount(Reader *reader, const Node *node, int32_t scale, int32_t lowest,
                        int32_t highest, uint8_t *value)
{
    int32_t amount = 0;
    if (!node || !read_measure(reader, node, scale, highest, &amount))
        return;
    if (amount < lowest)
        complain(reader, node->at, "`%s` must be %s; raise it, or remove it", node->key->text,
                 lowest ? "above 0" : "0 or more");
    *value = (uint8_t)amount;
}

/* A device's is found by its name. Other kinds may use that name for another picture. */
static void read_off(Reader *reader, const Node *entry, KindSpec *spec)
{
    const Node *own =
        value_if(reader, entry, "off", !(spec->behaviour->traits & (ONLY_SHOWN | NEEDED)),
                 "for what can be on a circuit");
    const Node *stem = entry_of(entry, "picture");
    char name[2 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%.32s-off", stem ? stem->text : spec->name);
    Frames frames = {0};
    if (own)
        spec->off = read_picture(reader, own);
    else if (spec->behaviour->id >= ISO_FLIER && has_pictures(reader, name) &&
             find_frames(reader, name, spec->at, 0, &frames))
        spec->off = frames.ids[0];
}

void read_traits(Reader *reader, const Node *entry, KindSpec *spec)
{
    const BehaviourSpec *behaviour = spec->behaviour;
    const bool has_path = behaviour->id >= ISO_FLIER && behaviour->speed;
    read_speed(reader,
               value_if(reader, entry, "speed", behaviour->speed,
                        "for what moves by itself at a steady pace"),
               spec);
    if (spec->speed && behaves_as(spec, "shuttle"))
        spec->range = CELL;
    read_amount(reader,
                value_if(reader, entry, "range", behaviour->range_unit,
                         "for what goes to and fro, rises or chases"),
                behaviour->range_unit, 1, FARTHEST, &spec->range);
    spec->delay = behaviour->id == ISO_PLATFORM ? PLATFORM_PAUSE : 0;
    read_amount(reader, value_if(reader, entry, "pause", has_path, "for what follows a path"),
                TURNS_A_SECOND, 0, LONGEST_DELAY, &spec->delay);
    read_amount(reader,
                value_if(reader, entry, "seconds", behaviour->id == ISO_PLATE, "for a plate"),
                TURNS_A_SECOND, 0, LONGEST_DELAY, &spec->delay);
    read_off(reader, entry, spec);
    if (entry->type == NODE_MAP)
        read_known_keys(reader, entry, trait_keys, spec);
    spec->deadly &= !(behaviour->traits & ONLY_SHOWN);
    remark_on_key(reader, entry, "deadly", spec->deadly || behaviour->traits & DEADLY,
                  "to make a room's thing kill, or a flier or a patroller harmless");
}
