/* Any bytes as a tape, a snapshot or an archive of them. */
#include "original/copy.h"

#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Copy *copy = copy_read(data, size, &error);
    if (copy && copy_is_modified(copy))
        play_at_random(copy->world, copy->world->id);
    copy_free(copy);
    return 0;
}
