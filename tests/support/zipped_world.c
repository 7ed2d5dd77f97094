#include "support/zipped_world.h"

#include "folder/folder.h"
#include "support/buffer.h"

Bytes zipped_world(const char *name)
{
    static Member members[MAX_WORLD_FILES + 1];
    const FileSet *files = &find_base(BUILT_IN_SOURCES, name, false)->files;
    for (size_t i = 0; i < files->count; i++) {
        const WorldFile *file = &files->list[i];
        members[i] = (Member){file->name, {(uint8_t *)file->data, file->size}};
    }
    members[files->count] = (Member){0};
    return zipped(members);
}
