/*
 * The edited world as the format understands it: every kind that a room can name, spare ones too,
 * and each room's place and doors. A tab keeps one, and calls follow_document() in each pass.
 */
#pragma once

#include "editor/room_fields.h"
#include "editor/yaml_values.h"
#include "filmation/format/rooms.h"

/* The circuits that a thing or a door is on. */
typedef struct {
    Circuit circuits[ROOM_CIRCUITS]; /* some are empty */
    bool inverted;
} CircuitNames;

typedef struct {
    uint8_t side, layer;
    int8_t was; /* its place among the room's doors as they are written, or -1 */
    CircuitNames wiring;
    char gate[NAME_SIZE]; /* the kind, if it names one */
} EditedDoor;

typedef struct {
    char name[NAME_SIZE]; /* empty once it is deleted */
    int32_t column, row;
    size_t door_count;
    EditedDoor doors[FACINGS];
} MappedRoom;

/* Rooms have the world's numbers, and new ones follow. */
typedef struct {
    size_t count;
    MappedRoom rooms[MAX_GRID_ROOMS];
    int32_t shift[2]; /* that brings every column and row on to the grid */
} EditedMap;

/* Start with zeros. */
typedef struct {
    Editor *editor;
    const IsoWorld *loaded; /* the document's */
    KindTable *kinds;       /* NULL without memory */
    IsoWorld *iso;          /* that those belong to; its rooms are scratch for pictures */
    EditedMap map, next_map;

    uint64_t revision, kinds_key;
    World *copy;
    Reader reader;
    Findings findings;
    size_t node_count, text_size; /* of its tree, before any room was read again */
} WrittenWorld;

/* True if there is a new revision. */
bool follow_document(WrittenWorld *world, Editor *editor);
void forget_written_world(WrittenWorld *world);

CircuitNames wiring_of(WrittenWorld *world, const Node *map);

static inline Names circuits_of(const CircuitNames *wiring)
{
    return NAMES_IN("circuit", wiring->circuits, ROOM_CIRCUITS);
}

/* False if it has no room for another. */
bool set_circuit(CircuitNames *wiring, const char *circuit, bool on);
