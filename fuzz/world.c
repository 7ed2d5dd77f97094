/* Any bytes as a world, which is then played: a packed one, a zip, or a folder's files in a row. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "folder/folder.h"

/* Each file follows this mark and a line with its name. */
static const char MARK[] = "\n\f\f";
enum { MARK_SIZE = sizeof MARK - 1 };

static const uint8_t *find_mark(const uint8_t *at, const uint8_t *end)
{
    for (; end - at >= MARK_SIZE; at++)
        if (at[1] == '\f' && memcmp(at, MARK, MARK_SIZE) == 0)
            return at;
    return end;
}

static void split_files(const uint8_t *data, const uint8_t *end, FileSet *files)
{
    Error error;
    for (const uint8_t *mark = find_mark(data, end); mark < end;) {
        const uint8_t *name = mark + MARK_SIZE;
        mark = find_mark(name, end);
        const uint8_t *line_end = memchr(name, '\n', (size_t)(mark - name));
        if (!line_end)
            continue;
        char path[64];
        (void)snprintf(path, sizeof path, "%.*s", (int32_t)(line_end - name), (const char *)name);
        file_set_add(files, path, line_end + 1, (size_t)(mark - line_end - 1), &error);
    }
}

static World *load(const uint8_t *data, size_t size)
{
    static Findings findings;
    Error error;
    if (world_is_packed(data, size))
        return world_unpack(data, size, &error);
    FileSet files = {0};
    if (!file_set_read_zip(&files, data, size, &error) || !files.count)
        split_files(data, data + size, &files);
    findings.count = findings.errors = findings.warnings = 0;
    World *world = folder_load(&files, BUILT_IN_SOURCES, TO_CHECK, &findings);
    file_set_free(&files);
    return world;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World *world = load(data, size);
    if (world)
        play_at_random(world, world->id);
    free(world);
    return 0;
}
