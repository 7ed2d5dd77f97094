#include "filmation/solve/search_jobs.h"

#include <stdlib.h>

#include "solve/memory.h"

/* A search that may take more than its share has the memory to itself. */
enum { BYTES_PER_THREAD = (32 << 20) / MOST_THREADS, STEPS_PER_REPORT = 8192 };

typedef struct {
    Solver *solver;
    RoomSearch *searches;
} SearchJobs;

static void search_to_end(Solver *solver, RoomSearch *search)
{
    for (bool going = solver->stopped == SOLVE_DONE; going && !search->over;) {
        uint64_t steps = 0;
        while (!search->over && steps < STEPS_PER_REPORT)
            steps += room_search_further(search);
        going = keep_going(solver, steps);
    }
}

static void search_if_small(void *context, size_t index)
{
    const SearchJobs *jobs = context;
    if (room_search_bytes(&jobs->searches[index]) <= BYTES_PER_THREAD)
        search_to_end(jobs->solver, &jobs->searches[index]);
}

void search_rooms(Solver *solver, RoomSearch *searches, size_t count)
{
    run_jobs(search_if_small, &(SearchJobs){solver, searches}, count);
    for (size_t i = 0; i < count; i++)
        search_to_end(solver, &searches[i]);
}

void search_again(Solver *solver, RoomSearch *searches, size_t count)
{
    Trail *halves = claim(count, sizeof *halves);
    for (size_t i = 0; i < count; i++) {
        RoomSearch *search = &searches[i];
        search->over = !search->budget;
        if (!search->over)
            room_search_anew(search, &halves[i]);
    }
    search_rooms(solver, searches, count);
    for (size_t i = 0; i < count; i++) {
        searches[i].known = (KnownScripts){0};
        trail_free(&halves[i]);
    }
    free(halves);
}
