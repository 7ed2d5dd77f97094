#include "play/memory_storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static StoredFile *find(MemoryStorage *memory, const char *name)
{
    for (size_t i = 0; i < memory->count; i++)
        if (strcmp(memory->files[i].name, name) == 0)
            return &memory->files[i];
    return NULL;
}

static Bytes copy_of(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = malloc(size + 1);
    assert_non_null(copy);
    return (Bytes){memcpy(copy, bytes, size), size};
}

static bool fails(MemoryStorage *memory)
{
    const bool failing = !memory->changes_left && memory->failures;
    memory->changes_left -= memory->changes_left > 0;
    memory->failures -= failing;
    return failing;
}

static bool list(void *context, NameTaker *take, void *taker, Error *error)
{
    (void)error;
    const MemoryStorage *memory = context;
    for (size_t i = 0; i < memory->count; i++)
        if (is_stored_save(&memory->files[i]))
            take(taker, memory->files[i].name);
    return true;
}

static bool read_start(void *memory, const char *name, size_t most, Bytes *bytes, Error *error)
{
    const StoredFile *file = find(memory, name);
    if (file)
        *bytes = copy_of(file->bytes.data, file->bytes.size < most ? file->bytes.size : most);
    return file || refuse(error, "%s: no such file", name);
}

static bool write_whole(void *context, const char *name, const uint8_t *bytes, size_t size,
                        Error *error)
{
    MemoryStorage *memory = context;
    const bool failed = fails(memory);
    if (!failed || memory->failures_land) {
        StoredFile *file = find(memory, name);
        assert_true(file || memory->count < MAX_STORED_FILES);
        if (file)
            free(file->bytes.data);
        else
            file = &memory->files[memory->count++];
        (void)snprintf(file->name, sizeof file->name, "%s", name);
        file->bytes = copy_of(bytes, size);
        if (memory->landed && is_stored_save(file))
            memory->landed(&file->bytes);
    }
    return !failed || refuse(error, "%s: the disk is full", name);
}

static bool rename_file(void *memory, const char *from, const char *to, Error *error)
{
    StoredFile *file = find(memory, from);
    if (!file || find(memory, to) || fails(memory))
        return refuse(error, "%s: cannot move it", from);
    (void)snprintf(file->name, sizeof file->name, "%s", to);
    return true;
}

static void remove_file(void *context, const char *name)
{
    MemoryStorage *memory = context;
    StoredFile *file = find(memory, name);
    if (!file || fails(memory))
        return;
    free(file->bytes.data);
    *file = memory->files[--memory->count];
}

static int32_t lock(void *memory, Error *error)
{
    (void)memory, (void)error;
    return 0;
}

static void unlock(void *memory, int32_t held)
{
    (void)memory, (void)held;
}

static uint64_t now(void *memory)
{
    return ++((MemoryStorage *)memory)->now;
}

static const Error *trouble(void *context, const char *name)
{
    static const Error LOST = {"the database is full"};
    const MemoryStorage *memory = context;
    return memory->lost && (!name || strcmp(name, memory->lost) == 0) ? &LOST : NULL;
}

static bool is_written(void *context)
{
    const MemoryStorage *memory = context;
    return !memory->on_the_way && !memory->lost;
}

Storage memory_storage(MemoryStorage *memory)
{
    return (Storage){memory,      "",   list,   read_start, write_whole, rename_file,
                     remove_file, lock, unlock, now,        trouble,     is_written};
}

void memory_clear(MemoryStorage *memory)
{
    while (memory->count)
        free(memory->files[--memory->count].bytes.data);
    memory->changes_left = memory->failures = 0;
}
