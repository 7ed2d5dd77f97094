/* Cuts the outline of a room seen from above into pieces of its floor and of its walls. */
#pragma once

#include "view/outline.h"
#include "view/surface.h"

enum { GROUND_SHADE = 3, WALL_SHADE = 5 };

/* A piece lies between two rays from the middle. Places are the scene's, less the middle's. */
typedef struct {
    Dot middle;
    Dot corners[4];
    Dot foot[2], top[2]; /* where the rays leave the floor, and then the room */
    bool is_floor;
    int32_t shade; /* of a wall, by the way that it faces */
} FacePiece;

typedef void FaceVisitor(const void *with, const FacePiece *piece);
void visit_faces(const Scene *scene, const Outline *outline, FaceVisitor *visit, const void *with);

/* The scene's point (0, 0) is at `corner`, and each of its pixels is `zoom` of the surface's. */
void place_piece(const FacePiece *piece, Dot corner, float zoom, Dot corners[4]);

/* Fills every piece with a shade of the room's hue. */
void paint_faces(const Surface *surface, const Scene *scene, const Outline *outline, Dot corner,
                 float zoom);
