#include "sculpt/part.h"

#include <math.h>
#include <string.h>

#include "sculpt/measures.h"

enum { MOST_COPIES = 64 };

typedef enum { BOX, BALL, CYLINDER, CONE, ROD, DECAL, CARD, USE, FORMS } Form;

#define BLOCK_FORMS (ONLY(BOX) | ONLY(BALL) | ONLY(CYLINDER) | ONLY(CONE))

static const Key form_keys[] = {OWN("box"),   OWN("ball"), OWN("cylinder"), OWN("cone"), OWN("rod"),
                                OWN("decal"), OWN("card"), OWN("use"),      END_OF_KEYS};
static const Key stance_keys[] = {
    OWN("at"), OWN("turn"), {"hidden", AS_FLAG, AT(Stance, hidden)}, END_OF_KEYS};
static const Key placing_keys[] = {OWN("name"),     OWN("scale"), OWN("repeat"),
                                   OWN("step"),     OWN("ring"),  OWN("pair"),
                                   OWN("material"), OWN("only"),  END_OF_KEYS};
static const Key surface_keys[] = {
    OWN("effect"),
    OWN("tone"),
    OWN("shade"),
    {"smooth", AS_FLAG, AT(ModelPart, solid.smooth)},
    {"joined", AS_FLAG, AT(ModelPart, joined)},
    END_OF_KEYS,
};
static const Key box_keys[] = {OWN("along"), OWN("top"), OWN("bevel"), END_OF_KEYS};
static const Key round_keys[] = {OWN("along"), OWN("top"), END_OF_KEYS};
static const Key rod_keys[] = {OWN("from"), OWN("to"), OWN("top"), END_OF_KEYS};
static const Key pattern_keys[] = {OWN("face"), OWN("depth"), OWN("pixel"), END_OF_KEYS};

/* The keys that each form has beyond those of every part. */
static const Key *const OWN_KEYS[FORMS][2] = {
    [BOX] = {surface_keys, box_keys},
    [BALL] = {surface_keys},
    [CYLINDER] = {surface_keys, round_keys},
    [CONE] = {surface_keys, round_keys},
    [ROD] = {surface_keys, rod_keys},
    [DECAL] = {pattern_keys},
    [CARD] = {pattern_keys},
};

static const char *const AXIS_NAMES[] = {"x", "y", "z", NULL};

static int32_t copies(Entries entries, const char *key)
{
    const Node *node = entry_of(entries.map, key);
    int32_t count = 1;
    if (node)
        read_number(entries.reader, node, 1, MOST_COPIES, &count);
    return count;
}

static void read_stance(Entries entries, Stance *stance)
{
    const Triple degrees = read_triple(entries, "turn");
    stance->at = read_triple(entries, "at");
    stance->turn = affine_move((Triple){0});
    for (Axis axis = X; axis < AXES; axis++)
        stance->turn = affine_within(affine_turn(axis, degrees.on[axis]), stance->turn);
    read_known_keys(entries.reader, entries.map, stance_keys, stance);
}

bool is_drawn(Reader *reader, const Node *map, bool in_colour)
{
    static const char *const DEPTHS[] = {"one-bit", "colour", NULL};
    return read_choice((Entries){reader, map}, "only", DEPTHS, in_colour) == in_colour;
}

bool read_posed_stance(Reader *reader, const Node *node, Stance *stance)
{
    check_keys(reader, node, (const Key *const[]){stance_keys, NULL});
    read_stance((Entries){reader, node}, stance);
    return !reader->findings->errors;
}

static Affine stretched(Affine placed, Triple size)
{
    return affine_within(placed, affine_scale(times(size, 0.5)));
}

static void read_surface(Entries entries, Form form, ModelPart *part)
{
    static const char *const EFFECTS[] = {"add", "cut", "paint", NULL};
    static const char *const TONE_NAMES[] = {"ink", "black", "dark", "checks", "bars", NULL};
    static const Texture TONES[] = {TEXTURE_INK, TEXTURE_BLACK, TEXTURE_DARK, TEXTURE_CHECKS,
                                    TEXTURE_BARS};
    Solid *solid = &part->solid;
    const Node *top = entry_of(entries.map, "top");
    const int32_t tone = read_choice(entries, "tone", TONE_NAMES, 0);
    solid->effect = (Effect)read_choice(entries, "effect", EFFECTS, EFFECT_ADD);
    solid->tone = TONES[tone];
    solid->shade = TONES[read_choice(entries, "shade", TONE_NAMES, tone)];
    solid->top = read_length(entries.reader, top, form == CONE ? 0 : 1);
    if (top && solid->top < 0)
        complain(entries.reader, top->at, "`top` is a share of the width; give 0 or more");
    solid->smooth = form == ROD;
    read_known_keys(entries.reader, entries.map, surface_keys, part);
}

static void read_block(Entries entries, Form form, ModelPart *part)
{
    const Triple size = read_sides(entries, form_keys[form].name, 1, false);
    const Triple bevel = read_sides(entries, "bevel", 0, true);
    const Affine upright[] = {affine_turn(Y, 90), affine_turn(X, 90), affine_turn(Z, 0)};
    static const Shape SHAPES[] = {SHAPE_BOX, SHAPE_BALL, SHAPE_CYLINDER, SHAPE_CYLINDER};
    part->solid.shape = SHAPES[form];
    for (Axis axis = X; axis < AXES; axis++)
        part->solid.bevel[axis] = 2 * bevel.on[axis] / size.on[axis];
    part->form = stretched(upright[read_choice(entries, "along", AXIS_NAMES, Z)], size);
}

static void read_rod(Entries entries, ModelPart *part)
{
    const Triple from = read_triple(entries, "from");
    const Triple way = along(read_triple(entries, "to"), from, -1);
    Triple size = read_sides(entries, "rod", 1, false);
    size.z = sqrt(dot(way, way));
    if (size.z == 0)
        complain(entries.reader, entries.map->at, "give this rod a `from` and a `to` that differ");
    const Affine pointed =
        affine_within(affine_turn(Z, atan2(way.y, way.x) * 180 / M_PI),
                      affine_turn(Y, atan2(hypot(way.x, way.y), way.z) * 180 / M_PI));
    part->solid.shape = SHAPE_CYLINDER;
    part->form = stretched(affine_within(affine_move(along(from, way, 0.5)), pointed), size);
}

static bool read_pattern_row(Reader *reader, const Node *row, size_t width, PatternStore *store)
{
    static const char LETTERS[] = {
        [TEXTURE_NONE] = '.', [TEXTURE_INK] = 'X', [TEXTURE_BLACK] = '-', '\0'};
    if (!width || strlen(row->text) != width || strspn(row->text, LETTERS) != width)
        return complain(reader, row->at,
                        "expected a row as long as the first, of X for ink, - for black and . "
                        "for neither");
    if (store->used + width >= PATTERN_STORE)
        return complain(reader, row->at, "more than the limit of %d pixels of patterns in a sprite",
                        PATTERN_STORE - 1);
    for (size_t x = 0; x < width; x++)
        store->tones[store->used++] = (uint8_t)(strchr(LETTERS, row->text[x]) - LETTERS);
    return true;
}

static void read_pattern(Entries entries, Form form, PatternStore *store, ModelPart *part)
{
    static const char *const FACES[] = {"south", "east", "north", "west", "top", "screen", NULL};
    enum { TOP = 4, SCREEN };
    Node *rows = entry_of(entries.map, form_keys[form].name);
    const Node *row = words_of(&entries.reader->tree, rows);
    Pattern pattern = {.width = row ? (uint16_t)strlen(row->text) : 0,
                       .tones = store->tones + store->used};
    if (!row)
        complain(entries.reader, rows->at, "a pattern is missing here; write its rows");
    for (; row && read_pattern_row(entries.reader, row, pattern.width, store); row = row->next)
        pattern.height++;

    const int32_t face = read_choice(entries, "face", FACES, 0);
    const Affine facing = face == TOP ? affine_turn(X, -90) : affine_turn(Z, 90 * face);
    const double depth = read_sides(entries, "depth", form == DECAL ? 2 : 0.1, false).x;
    const double pixel = read_sides(entries, "pixel", 1, false).x;
    part->faces_screen = face == SCREEN;
    part->solid = (Solid){.top = 1,
                          .effect = form == DECAL ? EFFECT_PAINT : EFFECT_ADD,
                          .pattern = pattern,
                          .smooth = true};
    part->form = stretched(part->faces_screen ? affine_move((Triple){0}) : facing,
                           (Triple){{pattern.width * pixel, depth, pattern.height * pixel}});
}

/* FORMS unless the part has exactly one. */
static Form form_of(const Node *node)
{
    Form found = FORMS;
    size_t count = 0;
    for (Form form = BOX; form < FORMS; form++) {
        if (entry_of(node, form_keys[form].name)) {
            found = form;
            count++;
        }
    }
    return count == 1 ? found : FORMS;
}

bool read_model_part(Reader *reader, const Node *node, PatternStore *store, ModelPart *part)
{
    const Form form = form_of(node);
    if (form == FORMS)
        return complain(reader, node->at,
                        "a part is one of box, ball, cylinder, cone, rod, decal, card and use; "
                        "give it just one of those keys");
    check_keys(reader, node,
               (const Key *const[]){form_keys, stance_keys, placing_keys, OWN_KEYS[form][0],
                                    OWN_KEYS[form][1], NULL});
    const Entries entries = {reader, node};
    const Node *name = entry_of(node, "name");
    *part = (ModelPart){.name = name ? name->text : NULL,
                        .use = entry_of(node, "use"),
                        .material = entry_of(node, "material"),
                        .scale = read_sides(entries, "scale", 1, false),
                        .repeat = copies(entries, "repeat"),
                        .ring = copies(entries, "ring"),
                        .step = read_triple(entries, "step"),
                        .pair = read_choice(entries, "pair", AXIS_NAMES, -1)};
    read_stance(entries, &part->stance);
    if (is_among(form, BLOCK_FORMS | ONLY(ROD)))
        read_surface(entries, form, part);
    if (is_among(form, BLOCK_FORMS))
        read_block(entries, form, part);
    else if (form == ROD)
        read_rod(entries, part);
    else if (form != USE)
        read_pattern(entries, form, store, part);
    return !reader->findings->errors;
}
