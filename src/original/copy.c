#include "original/copy.h"

#include <stdlib.h>
#include <string.h>

static bool find_on_tape(Copy *copy, const uint8_t *bytes, size_t size, Error *error)
{
    for (const Original *const *original = ORIGINALS; *original; original++) {
        memset(&copy->image, 0, sizeof copy->image);
        copy->original = *original;
        if ((*original)->load_from_tape(bytes, size, &copy->image) &&
            (*original)->recognise(&copy->image))
            return true;
    }
    return refuse(error, "no game that Flipscreen knows is in it");
}

static bool import(Copy *copy, Error *error)
{
    const Original *original = copy->original;
    copy->world = world_new(original->rules);
    if (!copy->world)
        return refuse(error, "out of memory");
    return original->restore(&copy->image, error) &&
           original->import(&copy->image, copy->world->data, error) &&
           world_seal(copy->world, error);
}

Copy *copy_read(const uint8_t *bytes, size_t size, Error *error)
{
    Copy *copy = calloc(1, sizeof *copy);
    if (!copy)
        refuse(error, "out of memory");
    else if (find_on_tape(copy, bytes, size, error) && import(copy, error))
        return copy;
    copy_free(copy);
    return NULL;
}

Copy *copy_open(const char *path, Error *error)
{
    Bytes file;
    if (!read_file(path, COPY_LIMIT, &file, error))
        return NULL;
    Copy *copy = copy_read(file.data, file.size, error);
    free(file.data);
    if (!copy)
        refuse_at(error, path);
    return copy;
}

void copy_free(Copy *copy)
{
    if (copy)
        free(copy->world);
    free(copy);
}
