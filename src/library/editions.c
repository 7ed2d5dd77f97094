#include "library/editions.h"

#include <stdlib.h>

#include "folder/folder.h"
#include "game/built_in.h"

static const Base *edition_with(uint64_t id)
{
    for (const Base *base = BUILT_IN_SOURCES; base->name; base++)
        if (!base->is_starter && base->id == id)
            return base;
    return NULL;
}

uint64_t present_id(uint64_t id)
{
    const Base *edition = edition_with(id);
    return edition ? find_base(BUILT_IN_SOURCES, edition->name, false)->id : id;
}

World *edition_open(uint64_t id)
{
    const Base *edition = edition_with(id);
    Error without_memory;
    if (!edition)
        return NULL;
    const BuiltIn *built_in = built_in_named(edition->name);
    World *present = world_unpack(built_in->packed, built_in->size, &without_memory);
    if (!edition->is_earlier)
        return present;
    World *earlier = world_borrow_skin(
        folder_load_or_refuse(&edition->files, BUILT_IN_SOURCES, "", &without_memory), present);
    free(present);
    return earlier;
}
