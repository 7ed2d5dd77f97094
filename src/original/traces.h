/*
 * A trace is a checksum of a small piece of a world, such as a few rows of a picture or the things
 * of a room. It does not change when the piece is renamed, moved, mirrored or transposed in pitch,
 * and pieces so plain that anyone might make them leave none. recognition.h compares a world's
 * traces with those of the originals, which are all that the program holds of them.
 */
#pragma once

#include "game/world.h"

typedef enum {
    TRACE_PICTURE,
    TRACE_LETTER,
    TRACE_ROOM,
    TRACE_PLAIN_ROOM, /* one that is small or symmetrical */
    TRACE_PLAN,       /* how the rooms round one are joined */
    TRACE_SHAPE,
    TRACE_TUNE,
    TRACE_KINDS
} TraceKind;

typedef struct Tracer {
    void (*take)(struct Tracer *tracer, TraceKind kind, uint64_t checksum);
    bool sparse; /* pieces are not to overlap much: for the list that others are looked up in */
} Tracer;

void trace_world(Tracer *tracer, const World *world);
void trace_picture(Tracer *tracer, const Gallery *gallery, const Picture *picture);

/* From the middle of a room. */
typedef struct {
    int32_t x, y, z;
} TracePoint;

/* For a game's hook: the things of a room, in any order. */
void trace_room(Tracer *tracer, const TracePoint *things, size_t count);

/* Likewise, the vertices of an outline. */
void trace_shape(Tracer *tracer, const TracePoint *vertices, size_t count);
