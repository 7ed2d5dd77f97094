/* Changes to a shape's vertices and edges, and writing them. */
#pragma once

#include "games/aticatac/editor/things.h"

/* What a vertex is mirrored in: bits for left and right, and for top and bottom. */
enum { ACROSS = 1, UP_AND_DOWN = 2, MIRRORINGS = 4, NO_VERTEX = -1 };

AticPlace mirrored_place(AticPlace at, uint32_t mirroring);

/* The nearest within a distance, or NO_VERTEX. */
int32_t vertex_near(const AticShape *shape, Dot place, float distance);

/* Each does the same to the vertices' twins under `mirrors`. */
int32_t add_vertex(AticShape *shape, AticPlace at, int32_t joined_to, uint32_t mirrors);
void move_vertex(AticShape *shape, int32_t vertex, AticPlace to, uint32_t mirrors);
void toggle_edge(AticShape *shape, int32_t from, int32_t to, uint32_t mirrors);
void remove_vertex(AticShape *shape, int32_t vertex, uint32_t mirrors);

/* Gives the document what differs from the world's shape of that name, which may be new. */
void write_outline(Editor *editor, const AticShape *before, const AticShape *shape);
