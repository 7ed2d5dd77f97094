#include "folder/own_skin.h"

#include <stdlib.h>
#include <string.h>

#include "core/bytes.h"

/* Each file is its name with a zero after it, its size with the lowest byte first, and its bytes.
 */
enum { FILE_SIZE_BYTES = 4 };

static size_t packed_size(const WorldFile *file)
{
    return is_read(file) ? strlen(file->name) + 1 + FILE_SIZE_BYTES + file->size : 0;
}

World *with_own_skin(World *world, const FileSet *skin)
{
    size_t size = 0;
    for (size_t i = 0; i < skin->count; i++)
        size += packed_size(&skin->list[i]);
    world = world_make_room_for_skin(world, size);
    uint8_t *at = world ? (uint8_t *)world_skin_files(world) : NULL;
    for (const WorldFile *file = skin->list; at && file < skin->list + skin->count; file++) {
        if (!is_read(file))
            continue;
        const size_t name_size = strlen(file->name) + 1;
        memcpy(at, file->name, name_size);
        store_low_first(at + name_size, file->size, FILE_SIZE_BYTES);
        memcpy(at + name_size + FILE_SIZE_BYTES, file->data, file->size);
        at += packed_size(file);
    }
    return world;
}

bool read_own_skin(const World *world, FileSet *skin, Error *error)
{
    const uint8_t *at = world_skin_files(world);
    for (size_t left = world->skin_size; left;) {
        const size_t head = strnlen((const char *)at, left) + 1 + FILE_SIZE_BYTES;
        const size_t size =
            head > left ? 0 : (size_t)load_low_first(at + head - FILE_SIZE_BYTES, FILE_SIZE_BYTES);
        if (head > left || size > left - head)
            return refuse(error, "the world's skin is cut short");
        if (!file_set_add(skin, (const char *)at, at + head, size, error))
            return false;
        at += head + size;
        left -= head + size;
    }
    return true;
}
