/* A Storage in memory, which many Stores may share, and whose writes can be made to fail. */
#pragma once

#include "play/storage.h"

enum { MAX_STORED_FILES = 256 };

typedef struct {
    char name[STORED_NAME_SIZE];
    Bytes bytes;
} StoredFile;

typedef struct {
    StoredFile files[MAX_STORED_FILES];
    size_t count;
    uint64_t now;

    /* So many more changes are made; the next `failures` then fail. */
    size_t changes_left, failures;
    bool failures_land; /* the file is written all the same, as when only its folder's sync fails */
    /* Unless NULL, is told of each save that has been stored. */
    void (*landed)(const Bytes *save);

    /* As in a browser: writings have yet to arrive; that of this name, unless NULL, has failed. */
    bool on_the_way;
    const char *lost;
} MemoryStorage;

Storage memory_storage(MemoryStorage *memory);
void memory_clear(MemoryStorage *memory);

static inline bool is_stored_save(const StoredFile *file)
{
    return file->name[1] == 'a';
}
