#include "sculpt/assembly.h"

/* Uses are counted as well as solids, or copies of copies of an empty model would never end. */
enum { PLACINGS_FOR_A_SOLID = 4 };

typedef struct {
    Reader *reader;
    const PoseRequest *request;
    PosedModel *posed;
    uint32_t depth, placings;
    size_t name_count;
    const char *part_names[MAX_SOLIDS + 1];
} Builder;

/* What a model hands down to its parts. */
typedef struct {
    Affine placed;
    const Material *material; /* NULL in one bit */
    uint32_t first;           /* of its solids */
} Parent;

static bool add_model(Builder *builder, const Node *name, Parent parent);

static void give_material(Solid *solid, const ModelPart *part, const Material *inherited,
                          const Material *black)
{
    if (!part->material && (solid->tone == TEXTURE_BLACK || solid->tone == TEXTURE_DARK))
        solid->material = black;
    else if (part->material || solid->effect != EFFECT_CUT)
        solid->material = inherited;
    solid->translucent = solid->material && solid->material->opacity < 100;
    solid->pattern.rounded = true;
}

static void add_solid(Builder *builder, const ModelPart *part, Parent parent)
{
    Assembly *figure = &builder->posed->figure;
    Solid *solid = &figure->solids[figure->count];
    const Affine placed = part->faces_screen ? affine_within(affine_move(parent.placed.origin),
                                                             builder->request->camera)
                                             : parent.placed;
    *solid = part->solid;
    solid->from_model = affine_inverse(affine_within(placed, part->form));
    solid->first_affected = parent.first;
    solid->piece = part->joined && figure->count ? solid[-1].piece : figure->count;
    if (builder->request->in_colour)
        give_material(solid, part, parent.material, builder->posed->black);
    figure->count++;
}

/* Copies are counted through the row first, then round the ring, then over to the other side. */
static Affine place_of_copy(const ModelPart *part, int32_t copy)
{
    const int32_t spoke = copy / part->repeat;
    Triple sides = {{1, 1, 1}};
    if (spoke >= part->ring)
        sides.on[part->pair] = -1;
    const Affine spread =
        affine_within(affine_turn(Z, 360.0 * spoke / part->ring), affine_scale(sides));
    const Affine moved = affine_move(along(part->stance.at, part->step, copy % part->repeat));
    return affine_within(affine_within(spread, moved),
                         affine_within(part->stance.turn, affine_scale(part->scale)));
}

static bool strike_pose(Builder *builder, ModelPart *part)
{
    if (!part->name)
        return true;
    if (builder->name_count < MAX_SOLIDS)
        builder->part_names[builder->name_count++] = part->name;
    Stance change = {0};
    if (!read_posed_stance(builder->reader, entry_of(builder->request->pose, part->name), &change))
        return false;
    part->stance = (Stance){along(part->stance.at, change.at, 1),
                            affine_within(change.turn, part->stance.turn),
                            change.hidden || part->stance.hidden};
    return true;
}

static bool add_part(Builder *builder, const Node *node, Parent parent)
{
    const bool in_colour = builder->request->in_colour;
    const uint32_t limit = in_colour ? MAX_SOLIDS : MAX_ONE_BIT_SOLIDS;
    ModelPart part;
    if (!read_model_part(builder->reader, node, &builder->posed->patterns, &part) ||
        !strike_pose(builder, &part))
        return false;
    if (!is_drawn(builder->reader, node, in_colour))
        return !builder->reader->findings->errors;
    Parent own = parent;
    if (in_colour && part.material)
        own.material = find_material(builder->reader, &builder->posed->materials, part.material);
    const int32_t copies = part.repeat * part.ring * (part.pair < 0 ? 1 : 2);
    for (int32_t copy = 0; copy < copies; copy++) {
        if (builder->posed->figure.count == limit ||
            ++builder->placings > PLACINGS_FOR_A_SOLID * limit)
            return complain(builder->reader, node->at,
                            "more than the limit of %u solids in a sprite; use fewer", limit);
        if (part.stance.hidden)
            break;
        own.placed = affine_within(parent.placed, place_of_copy(&part, copy));
        if (!part.use)
            add_solid(builder, &part, own);
        else if (!add_model(builder, part.use, own))
            return false;
    }
    return true;
}

static bool add_model(Builder *builder, const Node *name, Parent parent)
{
    Node *model = entry_named(builder->reader, "models", "model", name);
    if (!model)
        return false;
    if (builder->depth == MAX_MODEL_DEPTH)
        return complain(builder->reader, name->at,
                        "models are used more than %d deep here; does '%s' use itself?",
                        MAX_MODEL_DEPTH, name->text);
    parent.first = builder->posed->figure.count;
    const Node *part = items_of(&builder->reader->tree, model);
    builder->depth++;
    while (part && add_part(builder, part, parent))
        part = part->next;
    builder->depth--;
    return !part;
}

bool pose_model(Reader *reader, const PoseRequest *request, PosedModel *posed)
{
    Builder builder = {.reader = reader, .request = request, .posed = posed};
    Parent sprite = {.placed = request->facing};
    posed->figure.count = 0;
    posed->patterns.used = 0;
    if (request->in_colour) {
        posed->materials.count = 0;
        posed->materials.changes = request->materials;
        posed->black = find_black_material(reader, &posed->materials);
        sprite.material = find_material(reader, &posed->materials, request->material);
    }
    if (!add_model(&builder, request->model, sprite))
        return false;
    for (const Node *entry = entries_of(reader, request->pose); entry; entry = entry->next)
        read_name(reader, entry->key, names_of_words("part", builder.part_names));
    return !reader->findings->errors;
}
