/* What a room says of a thing beyond its kind and cell: its circuit, its path, where it leads. */
#pragma once

#include "filmation/format/rooms.h"

/* Start with the first three, and zeros. */
typedef struct {
    Reader *reader;
    const KindTable *kinds;
    IsoWorld *world;
    size_t count;
    const Node *maps[MAX_DEVICES];
} DeviceReading;

extern const Key circuit_keys[], route_keys[];

/* A column, a row and perhaps a layer, in units. False, unreported, if it has more or fewer. */
bool read_offsets(Reader *reader, const Node *word, int32_t offsets[AXES]);

/* Makes a thing that has just been put in a room's `slot` a device, if it is one. */
void read_device(DeviceReading *devices, const RoomSettings *settings, IsoDevice device,
                 const RoomThing *thing);

/* Once every room is read: joins the teleporters, and reports circuits that cannot work. */
void join_devices(DeviceReading *devices);
