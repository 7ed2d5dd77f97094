/* For a benchmark that writes files, and so goes by the clock. */
#pragma once

#include <ftw.h>
#include <unistd.h>

#include "timing.h"

static char scratch_folder[] = P_tmpdir "/flipscreen-bench-XXXXXX";

static inline double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* It becomes the present folder, and has the data and the settings. */
static inline bool enter_scratch_folder(void)
{
    return mkdtemp(scratch_folder) && !setenv("XDG_DATA_HOME", scratch_folder, true) &&
           !setenv("XDG_CONFIG_HOME", scratch_folder, true) && !chdir(scratch_folder);
}

static inline int remove_entry(const char *path, const struct stat *about, int type,
                               struct FTW *walk)
{
    (void)about, (void)type, (void)walk;
    return remove(path);
}

/* Returns the program's exit code. */
static inline int leave_scratch_folder(bool done, const Error *error)
{
    if (!done)
        (void)fprintf(stderr, "%s\n", error->text);
    return nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) || !done ? EXIT_FAILURE
                                                                                : EXIT_SUCCESS;
}
