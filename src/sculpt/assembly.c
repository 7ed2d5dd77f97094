#include "sculpt/assembly.h"

/* Uses are counted as well as solids, or copies of copies of an empty model would never end. */
enum { MAX_PLACINGS = 4 * MAX_SOLIDS };

typedef struct {
    Reader *reader;
    const Node *pose;
    PosedModel *posed;
    uint32_t depth, placings;
    size_t name_count;
    const char *part_names[MAX_SOLIDS + 1];
} Builder;

static bool add_model(Builder *builder, const Node *name, Affine placed);

static void add_solid(Assembly *figure, const ModelPart *part, Affine placed, uint32_t first)
{
    Solid *solid = &figure->solids[figure->count];
    *solid = part->solid;
    solid->from_model = affine_inverse(
        affine_within(part->faces_screen ? affine_move(placed.origin) : placed, part->form));
    solid->first_affected = first;
    solid->piece = part->joined && figure->count ? solid[-1].piece : figure->count;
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
    if (!read_posed_stance(builder->reader, entry_of(builder->pose, part->name), &change))
        return false;
    part->stance = (Stance){along(part->stance.at, change.at, 1),
                            affine_within(change.turn, part->stance.turn),
                            change.hidden || part->stance.hidden};
    return true;
}

static bool add_part(Builder *builder, const Node *node, Affine placed, uint32_t first)
{
    Assembly *figure = &builder->posed->figure;
    ModelPart part;
    if (!read_model_part(builder->reader, node, &builder->posed->patterns, &part) ||
        !strike_pose(builder, &part))
        return false;
    const int32_t copies = part.repeat * part.ring * (part.pair < 0 ? 1 : 2);
    for (int32_t copy = 0; copy < copies; copy++) {
        if (figure->count == MAX_SOLIDS || ++builder->placings > MAX_PLACINGS)
            return complain(builder->reader, node->at,
                            "more than the limit of %d solids in a sprite; use fewer", MAX_SOLIDS);
        if (part.stance.hidden)
            break;
        const Affine here = affine_within(placed, place_of_copy(&part, copy));
        if (!part.use)
            add_solid(figure, &part, here, first);
        else if (!add_model(builder, part.use, here))
            return false;
    }
    return true;
}

static bool add_model(Builder *builder, const Node *name, Affine placed)
{
    Node *model = entry_named(builder->reader, "models", "model", name);
    if (!model)
        return false;
    if (builder->depth == MAX_MODEL_DEPTH)
        return complain(builder->reader, name->at,
                        "models are used more than %d deep here; does '%s' use itself?",
                        MAX_MODEL_DEPTH, name->text);
    const uint32_t first = builder->posed->figure.count;
    const Node *part = items_of(&builder->reader->tree, model);
    builder->depth++;
    while (part && add_part(builder, part, placed, first))
        part = part->next;
    builder->depth--;
    return !part;
}

bool pose_model(Reader *reader, const Node *name, const Node *pose, Affine placed,
                PosedModel *posed)
{
    Builder builder = {.reader = reader, .pose = pose, .posed = posed};
    posed->figure.count = 0;
    posed->patterns.used = 0;
    if (!add_model(&builder, name, placed))
        return false;
    for (const Node *entry = entries_of(reader, pose); entry; entry = entry->next)
        read_name(reader, entry->key, names_of_words("part", builder.part_names));
    return !reader->findings->errors;
}
