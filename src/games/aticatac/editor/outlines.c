#include "games/aticatac/editor/outlines.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LAST_PIXEL = 8 * ATIC_PLAY_CELLS - 1, LONGEST_LINE = 80 };

AticPlace mirrored_place(AticPlace at, uint32_t mirroring)
{
    return (AticPlace){mirroring & ACROSS ? (uint8_t)(LAST_PIXEL - at.x) : at.x,
                       mirroring & UP_AND_DOWN ? (uint8_t)(LAST_PIXEL - at.y) : at.y};
}

int32_t vertex_near(const AticShape *shape, Dot place, float distance)
{
    int32_t nearest = NO_VERTEX;
    for (int32_t i = 0; i < shape->vertex_count; i++) {
        const float away =
            hypotf((float)shape->vertices[i].x - place.x, (float)shape->vertices[i].y - place.y);
        if (away <= distance) {
            distance = away;
            nearest = i;
        }
    }
    return nearest;
}

/* NO_VERTEX if it has none under that mirroring, or that is not among the mirrors. */
static int32_t twin_of(const AticShape *shape, int32_t vertex, uint32_t mirroring, uint32_t mirrors)
{
    if (vertex == NO_VERTEX || !mirroring)
        return vertex;
    const AticPlace at = mirrored_place(shape->vertices[vertex], mirroring);
    return mirroring & ~mirrors ? NO_VERTEX : vertex_near(shape, (Dot){at.x, at.y}, 1);
}

static int32_t edge_between(const AticShape *shape, int32_t a, int32_t b)
{
    for (int32_t i = 0; i < shape->edge_count; i++)
        if ((shape->edges[i].from == a && shape->edges[i].to == b) ||
            (shape->edges[i].from == b && shape->edges[i].to == a))
            return i;
    return -1;
}

static void set_edge(AticShape *shape, int32_t from, int32_t to, bool joined)
{
    const int32_t edge = edge_between(shape, from, to);
    if (from == NO_VERTEX || to == NO_VERTEX || from == to)
        return;
    if (joined && edge < 0 && shape->edge_count < ATIC_MAX_EDGES)
        shape->edges[shape->edge_count++] = (AticEdge){(uint8_t)from, (uint8_t)to};
    else if (!joined && edge >= 0)
        memmove(&shape->edges[edge], &shape->edges[edge + 1],
                (size_t)(--shape->edge_count - edge) * sizeof(AticEdge));
}

void toggle_edge(AticShape *shape, int32_t from, int32_t to, uint32_t mirrors)
{
    const bool joins = edge_between(shape, from, to) < 0;
    for (uint32_t i = 0; i < MIRRORINGS; i++)
        set_edge(shape, twin_of(shape, from, i, mirrors), twin_of(shape, to, i, mirrors), joins);
}

int32_t add_vertex(AticShape *shape, AticPlace at, int32_t joined_to, uint32_t mirrors)
{
    const int32_t vertex = shape->vertex_count;
    for (uint32_t i = 0; i < MIRRORINGS && shape->vertex_count < ATIC_MAX_VERTICES; i++) {
        const AticPlace twin = mirrored_place(at, i);
        if (!i || (!(i & ~mirrors) && vertex_near(shape, (Dot){twin.x, twin.y}, 1) == NO_VERTEX))
            shape->vertices[shape->vertex_count++] = twin;
    }
    if (vertex == shape->vertex_count)
        return NO_VERTEX;
    toggle_edge(shape, joined_to, vertex, mirrors);
    return vertex;
}

void move_vertex(AticShape *shape, int32_t vertex, AticPlace to, uint32_t mirrors)
{
    const AticShape before = *shape;
    for (uint32_t i = MIRRORINGS; i--;)
        if (twin_of(&before, vertex, i, mirrors) != NO_VERTEX)
            shape->vertices[twin_of(&before, vertex, i, mirrors)] = mirrored_place(to, i);
}

void remove_vertex(AticShape *shape, int32_t vertex, uint32_t mirrors)
{
    const AticShape before = *shape;
    bool goes[ATIC_MAX_VERTICES] = {0};
    uint8_t numbers[ATIC_MAX_VERTICES] = {0};
    for (uint32_t i = 0; i < MIRRORINGS; i++)
        if (twin_of(&before, vertex, i, mirrors) != NO_VERTEX)
            goes[twin_of(&before, vertex, i, mirrors)] = true;
    shape->vertex_count = shape->edge_count = shape->corner_count = 0;
    for (size_t i = 0; i < before.vertex_count; i++) {
        if (goes[i])
            continue;
        if (i < before.corner_count)
            shape->corner_count++;
        numbers[i] = shape->vertex_count;
        shape->vertices[shape->vertex_count++] = before.vertices[i];
    }
    for (const AticEdge *edge = before.edges; edge < before.edges + before.edge_count; edge++)
        if (!goes[edge->from] && !goes[edge->to])
            shape->edges[shape->edge_count++] = (AticEdge){numbers[edge->from], numbers[edge->to]};
}

/* A list of lists of numbers, on as many lines as it needs unless it must keep to one. */
typedef struct {
    char text[16 * ATIC_MAX_EDGES];
    size_t length, line_start;
    bool wraps;
} NumberLists;

static void add_number(NumberLists *lists, bool begins_list, int32_t number)
{
    const bool breaks = lists->wraps && lists->length - lists->line_start > LONGEST_LINE;
    const char *gap = breaks ? "],\n [" : "], [";
    if (begins_list && breaks)
        lists->line_start = lists->length;
    if (!lists->length || !begins_list)
        gap = lists->length ? ", " : "[[";
    lists->length += (size_t)snprintf(lists->text + lists->length,
                                      sizeof lists->text - lists->length, "%s%d", gap, number);
}

static void write_lists(Editor *editor, const AticShape *shape, const char *key, NumberLists *lists)
{
    (void)snprintf(lists->text + lists->length, sizeof lists->text - lists->length,
                   lists->length ? "]]" : "[]");
    document_set_yaml(editor->document, YAML_PATH("shapes", shape->name, key), lists->text);
    *lists = (NumberLists){.wraps = lists->wraps};
}

static void write_moves(Editor *editor, const AticShape *before, const AticShape *shape)
{
    for (size_t i = 0; i < shape->vertex_count; i++) {
        YamlText yaml = {0};
        yaml_add(&yaml, "[%d, %d]", shape->vertices[i].x, shape->vertices[i].y);
        if (memcmp(&shape->vertices[i], &before->vertices[i], sizeof(AticPlace)) != 0)
            document_set_yaml(editor->document,
                              YAML_PATH("shapes", shape->name, "vertices", item_key(i).text),
                              yaml.text);
    }
}

void write_outline(Editor *editor, const AticShape *before, const AticShape *shape)
{
    const Node *entry = document_node(editor->document, YAML_PATH("shapes", shape->name));
    const bool is_written =
        entry_of(entry, "edges") && entry_of(entry, "vertices")->type == NODE_LIST;
    NumberLists lists = {.wraps = !entry || (!entry->is_flow && !is_inherited(entry))};
    if (is_written && before->vertex_count == shape->vertex_count) {
        write_moves(editor, before, shape);
    } else {
        for (size_t i = 0; i < shape->vertex_count; i++) {
            add_number(&lists, true, shape->vertices[i].x);
            add_number(&lists, false, shape->vertices[i].y);
        }
        write_lists(editor, shape, "vertices", &lists);
    }
    if (!is_written || before->edge_count != shape->edge_count ||
        memcmp(before->edges, shape->edges, shape->edge_count * sizeof(AticEdge)) != 0) {
        for (size_t i = 0; i < shape->edge_count; i++) {
            if (!i || shape->edges[i - 1].from != shape->edges[i].from)
                add_number(&lists, true, shape->edges[i].from);
            add_number(&lists, false, shape->edges[i].to);
        }
        write_lists(editor, shape, "edges", &lists);
    }
    if (shape->corner_count != (entry ? before->corner_count : 0))
        set_or_remove(editor->document, YAML_PATH("shapes", shape->name, "floor-corners"),
                      shape->corner_count < 3 ? "" : item_key(shape->corner_count).text);
}
