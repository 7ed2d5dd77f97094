#include "library/hint_cache.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "files/places.h"
#include "solve/visited.h"

enum { SEAL_SIZE = 8, LARGEST_CACHE = 16 * MIB };

static bool find_cache(char path[PATH_SIZE], const World *world, Error *error)
{
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "hints/%016" PRIx64, world->id);
    return data_path(path, name, error);
}

/* A file ends with this, which also tells the work of another release. */
static uint64_t seal_of(const uint8_t *bytes, size_t size, const World *world)
{
    uint64_t seal = key_with(world->id, world->rules->version);
    for (const char *letter = FLIPSCREEN_VERSION; *letter; letter++)
        seal = key_with(seal, (uint8_t)*letter);
    for (size_t i = 0; i < size; i++)
        seal = key_with(seal, bytes[i]);
    return seal;
}

void read_hint_cache(Hinter *hinter, const World *world)
{
    char path[PATH_SIZE];
    Bytes file = {0};
    Error ignored;
    if (find_cache(path, world, &ignored) && read_file(path, LARGEST_CACHE, &file, &ignored) &&
        file.size >= SEAL_SIZE) {
        const size_t size = file.size - SEAL_SIZE;
        if (load_low_first(file.data + size, SEAL_SIZE) == seal_of(file.data, size, world))
            hinter_unpack(hinter, file.data, size);
    }
    free(file.data);
}

void write_hint_cache(const Hinter *hinter, const World *world)
{
    char path[PATH_SIZE];
    Trail bytes = {0};
    Error ignored;
    hinter_pack(hinter, &bytes);
    if (bytes.count && find_cache(path, world, &ignored)) {
        uint8_t seal[SEAL_SIZE];
        store_low_first(seal, seal_of(bytes.inputs, bytes.count, world), SEAL_SIZE);
        trail_add(&bytes, seal, SEAL_SIZE);
        write_file_and_folders(path, bytes.inputs, bytes.count, &ignored);
    }
    trail_free(&bytes);
}
