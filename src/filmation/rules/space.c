#include "filmation/rules/space.h"

const Field point_fields[] = {NUMBER(Point, x), NUMBER(Point, y), NUMBER(Point, z), END_OF_FIELDS};

const Field offset_fields[] = {NUMBER(Offset, x), NUMBER(Offset, y), END_OF_FIELDS};

static const Field motion_fields[] = {NUMBER(Motion, x), NUMBER(Motion, y), NUMBER(Motion, z),
                                      END_OF_FIELDS};

static const Field patch_fields[] = {
    NUMBER(Patch, x),      NUMBER(Patch, y), NUMBER(Patch, columns),
    NUMBER(Patch, height), END_OF_FIELDS,
};

const Field thing_fields[] = {
    NUMBER(Thing, kind),
    GROUP(Thing, at, point_fields),
    GROUP(Thing, size, point_fields),
    GROUP(Thing, step, motion_fields),
    NUMBERS(Thing, stopped),
    NUMBER(Thing, ghost),
    NUMBER(Thing, pushable),
    NUMBER(Thing, in_doorway),
    NUMBER(Thing, mirrored),
    NUMBER(Thing, deadly),
    NUMBER(Thing, killed),
    NUMBER(Thing, stood_on),
    GROUP(Thing, offset, offset_fields),
    GROUP(Thing, patch, patch_fields),
    GROUP(Thing, last_patch, patch_fields),
    NUMBER(Thing, crushing),
    NUMBER(Thing, off),
    END_OF_FIELDS,
};

const Field space_fields[] = {
    GROUPS(Space, things, thing_fields),
    NUMBER_UP_TO(Space, to_draw, (1ULL << MAX_THINGS) - 1),
    NUMBER_UP_TO(Space, to_wipe, (1ULL << MAX_THINGS) - 1),
    NUMBER_UP_TO(Space, count, MAX_THINGS),
    NUMBERS(Space, half),
    NUMBER(Space, floor),
    END_OF_FIELDS,
};
