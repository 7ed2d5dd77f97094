#include "sculpt/material.h"

#include "sculpt/measures.h"

#define PERCENT(key)                                                                               \
    {                                                                                              \
#key, AS_NUMBER, AT(Material, key), FROM(0, 100)                                           \
    }

static const Material PLAIN = {.colour = 0xB0B4BC,
                               .gloss = 20,
                               .opacity = 100,
                               .round = 0.6,
                               .marking = {.size = {{4, 4, 4}}, .period = 64}};
static const Material USUAL_BLACK = {.colour = 0x181A22, .gloss = 30, .opacity = 100, .round = 0.6};

static const char *const MARKING_NAMES[] = {"none",    "grain",  "speckle", "clouds",
                                            "stripes", "checks", "bricks",  "tiles",
                                            "cobbles", "fade",   NULL};

static const Key material_keys[] = {
    {"colour", AS_RGB, AT(Material, colour)},
    {"second", AS_RGB, AT(Material, second)},
    PERCENT(gloss),
    PERCENT(metal),
    PERCENT(glow),
    PERCENT(opacity),
    PERCENT(bump),
    {"pattern", AS_WORD, AT(Material, marking.type), .words = MARKING_NAMES},
    {"period", AS_NUMBER, AT(Material, marking.period), FROM(1, 1000)},
    OWN("size"),
    OWN("round"),
    END_OF_KEYS,
};

static void read_material(Reader *reader, const Node *map, Material *material)
{
    read_keys(reader, map, material_keys, material);
    material->round = read_length(reader, entry_of(map, "round"), material->round);
    if (entry_of(map, "size"))
        material->marking.size = read_sides((Entries){reader, map}, "size", 1, true);
}

/* A sprite's change is another material's name, or keys that go over those of the file. */
static void read_named_material(Reader *reader, const Node *change, const Node *name,
                                Material *material)
{
    const bool adds_keys = change && change->type == NODE_MAP;
    read_material(reader,
                  adds_keys ? entry_of(entry_of(reader->top, "materials"), name->text)
                            : entry_named(reader, "materials", "material", change ? change : name),
                  material);
    if (adds_keys)
        read_material(reader, change, material);
}

static bool is_same_source(const Node *a, const Node *b)
{
    return a == b || (a->type == NODE_TEXT && b->type == NODE_TEXT && same_word(a->text, b->text));
}

const Material *find_material(Reader *reader, MaterialStore *store, const Node *node)
{
    if (!node)
        return &PLAIN;
    for (size_t i = 0; i < store->count; i++)
        if (is_same_source(store->sources[i], node))
            return &store->materials[i];
    if (store->count == MAX_MATERIALS) {
        complain(reader, node->at, "more than the limit of %d materials in a sprite",
                 MAX_MATERIALS);
        return NULL;
    }
    Material *material = &store->materials[store->count];
    store->sources[store->count++] = node;
    *material = PLAIN;
    if (node->type == NODE_TEXT)
        read_named_material(reader, entry_of(store->changes, node->text), node, material);
    else
        read_material(reader, node, material);
    return reader->findings->errors ? NULL : material;
}

const Material *find_black_material(Reader *reader, MaterialStore *store)
{
    const Node *entry = entry_of(store->changes, "black");
    if (!entry)
        entry = entry_of(entry_of(reader->top, "materials"), "black");
    return entry ? find_material(reader, store, entry->key) : &USUAL_BLACK;
}
