/* The `shapes` section, read and written. */
#include <math.h>

#include "games/aticatac/format/castle.h"

enum { PLAY_SIDE = 8 * ATIC_PLAY_CELLS, WALL_DEPTH = 27 };

/* The floor is written whole, and kept as halves. */
static const Key floor_keys[] = {
    {"width", AS_NUMBER, AT(AticShape, half_width),
     FROM(2 * ATIC_MIN_HALF_FLOOR, 2 * ATIC_MAX_HALF_FLOOR)},
    {"height", AS_NUMBER, AT(AticShape, half_height),
     FROM(2 * ATIC_MIN_HALF_FLOOR, 2 * ATIC_MAX_HALF_FLOOR)},
    END_OF_KEYS,
};

static const Key shape_keys[] = {
    {"floor", AS_TUPLE, true, .keys = floor_keys},
    {"floor-corners", AS_NUMBER, AT(AticShape, corner_count), FROM(3, ATIC_MAX_VERTICES)},
    {"stairs", AS_FLAG, AT(AticShape, stairs)},
    {"vertices", AS_TUPLE, COUNTED(AticShape, vertices, vertex_count), .keys = place_keys},
    OWN("edges"),
    END_OF_KEYS,
};

static void draw_nested_boxes(AticShape *shape)
{
    for (uint8_t corner = 0; corner < 8; corner++) {
        const int32_t out = corner < 4 ? WALL_DEPTH : 0;
        const int32_t x = larger(PLAY_SIDE / 2 - 9 - shape->half_width - out, 0);
        const int32_t y = larger(PLAY_SIDE / 2 - 9 - shape->half_height - out, 0);
        shape->vertices[shape->vertex_count++] =
            (AticPlace){(uint8_t)(corner & 2 ? PLAY_SIDE - 1 - x : x),
                        (uint8_t)((corner + 1) & 2 ? y : PLAY_SIDE - 1 - y)};
        shape->edges[shape->edge_count++] = (AticEdge){corner, (corner & 4) | ((corner + 1) & 3)};
        if (corner < 4)
            shape->edges[shape->edge_count++] = (AticEdge){corner, corner + 4};
    }
}

enum { UNIT = 256 };

/* Square to the side from a corner to the next, UNIT long, and outward if they go clockwise. */
static Vector normal_after(const AticShape *shape, size_t corner)
{
    const AticPlace from = shape->vertices[corner];
    const AticPlace to = shape->vertices[(corner + 1) % shape->corner_count];
    const int32_t length = larger(
        (int32_t)sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)), 1);
    return (Vector){(int16_t)((to.y - from.y) * UNIT / length),
                    (int16_t)((from.x - to.x) * UNIT / length), 0};
}

static uint8_t on_play_area(int32_t coordinate)
{
    return (uint8_t)larger(smaller(coordinate, PLAY_SIDE - 1), 0);
}

/* Each corner is joined to the next, and to the top of the walls, where their slopes meet. */
static void draw_walls_round_corners(AticShape *shape)
{
    const uint8_t count = shape->corner_count;
    int32_t turning = 0;
    for (size_t i = 0; i < count; i++) {
        const AticPlace next = shape->vertices[(i + 1) % count];
        turning += shape->vertices[i].x * next.y - shape->vertices[i].y * next.x;
    }
    for (uint8_t i = 0; i < count; i++) {
        const Vector before = normal_after(shape, (i + count - 1U) % count);
        const Vector after = normal_after(shape, i);
        const int32_t mitre =
            sign(turning | 1) *
            larger(UNIT + (before.x * after.x + before.y * after.y) / UNIT, UNIT / 2);
        const uint8_t next = (uint8_t)((i + 1) % count);
        shape->vertices[count + i] = (AticPlace){
            on_play_area(shape->vertices[i].x + (before.x + after.x) * WALL_DEPTH / mitre),
            on_play_area(shape->vertices[i].y + (before.y + after.y) * WALL_DEPTH / mitre)};
        shape->edges[shape->edge_count++] = (AticEdge){i, next};
        shape->edges[shape->edge_count++] = (AticEdge){i, count + i};
        shape->edges[shape->edge_count++] = (AticEdge){count + i, count + next};
    }
    shape->vertex_count = 2 * count;
}

static void read_edge_group(Reader *reader, Node *group, AticShape *shape)
{
    const Node *first = words_of(&reader->tree, group);
    int32_t from = 0;
    if (!first || !first->next)
        complain(reader, group->at, "expected a vertex and those that it is joined to: [0, 1, 3]");
    for (const Node *word = first; word; word = word->next) {
        int32_t vertex = 0;
        read_number(reader, word, 0, shape->vertex_count - 1, &vertex);
        if (word == first)
            from = vertex;
        else if (shape->edge_count == ATIC_MAX_EDGES)
            complain(reader, group->at, "more than the limit of %d edges", ATIC_MAX_EDGES);
        else
            shape->edges[shape->edge_count++] = (AticEdge){(uint8_t)from, (uint8_t)vertex};
    }
}

static void read_shape(Reader *reader, const Node *entry, AticShape *shape)
{
    read_own_name(reader, entry, shape->name);
    read_keys(reader, entry, shape_keys, shape);
    shape->half_width /= 2;
    shape->half_height /= 2;
    Node *edges = entry_of(entry, "edges");
    if (shape->corner_count > shape->vertex_count) {
        complain(
            reader, entry_of(entry, "floor-corners")->at,
            "this shape has only %d `vertices`; list the floor's corners there first, in order",
            shape->vertex_count);
        shape->corner_count = 0;
    }
    if (!entry_of(entry, "vertices"))
        draw_nested_boxes(shape);
    else if (!edges && shape->corner_count == shape->vertex_count &&
             2 * shape->corner_count <= ATIC_MAX_VERTICES)
        draw_walls_round_corners(shape);
    else if (!edges)
        complain(reader, entry->key->at, "`edges` is missing here; say which vertices are joined");
    for (Node *group = items_of(&reader->tree, edges); group; group = group->next)
        read_edge_group(reader, group, shape);
}

void read_shapes(Reader *reader, AticWorld *world)
{
    const Node *entry = entries_of(reader, entry_of(reader->top, "shapes"));
    if (!entry)
        complain(reader, reader->top->at, "a world needs `shapes`, or `base: plain`");
    for (; entry && world->shape_count < ATIC_MAX_SHAPES; entry = entry->next) {
        const uint8_t shape = world->shape_count++;
        read_shape(reader, entry, &world->shapes[shape]);
        atic_index_shape(world, shape);
        if (world->shapes[shape].corner_count &&
            !atic_is_floor(world, shape, world->index.shapes[shape].rising_place))
            complain(reader, entry->key->at,
                     "these corners leave no floor to stand on; list them in order round it, about "
                     "[%d, %d]",
                     PLAY_SIDE / 2, PLAY_SIDE / 2);
    }
    if (entry)
        complain(reader, entry->key->at, "more than the limit of %d shapes", ATIC_MAX_SHAPES);
}

static void write_edges(Writer *writer, const AticShape *shape)
{
    put_key(writer, "edges");
    emit(writer, " [");
    for (const AticEdge *edge = shape->edges; edge < shape->edges + shape->edge_count; edge++) {
        if (edge > shape->edges && edge[-1].from != edge->from) {
            emit(writer, "],");
            put_gap(writer);
        }
        if (edge == shape->edges || edge[-1].from != edge->from)
            emit(writer, "[%d", edge->from);
        emit(writer, ", %d", edge->to);
    }
    emit(writer, shape->edge_count ? "]]" : "]");
}

void write_shapes(Writer *writer, const AticWorld *world)
{
    begin_section(writer, "shapes");
    for (size_t i = 0; i < world->shape_count; i++) {
        AticShape shape = world->shapes[i];
        shape.half_width *= 2;
        shape.half_height *= 2;
        begin_section(writer, shape.name);
        write_keys(writer, shape_keys, &shape, NULL);
        write_edges(writer, &shape);
        end_section(writer);
    }
    end_section(writer);
}
