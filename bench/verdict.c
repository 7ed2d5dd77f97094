/*
 * How long a room's verdict takes: bench_verdict [GAME]... Without a GAME it takes every built-in
 * world. Each room is entered as the editor's Play enters it. A verdict is whole once no goal is
 * still looked for; the editor's time is that of its frames, at 60 a second.
 */
#include "solve/verdict.h"
#include "editor/verdict_marks.h"
#include "game/built_in.h"
#include "library/source.h"
#include "timing.h"

typedef struct {
    double seconds[MAX_GRAPH_ROOMS], frames[MAX_GRAPH_ROOMS];
    double longest_slice, longest_work;
    size_t goals[GOAL_REACHED + 1], found_later;
} VerdictFigures;

static void measure_room(const World *world, uint32_t room, VerdictFigures *figures)
{
    StartOptions start = {0};
    (void)snprintf(start.room, sizeof start.room, "%s", world_room_name(world, room));
    Error error;
    const double began = cpu_seconds();
    RoomVerdict *verdict = verdict_new(world, &start, &error);
    if (!verdict) {
        printf("  %s\n", error.text);
        return;
    }
    double before = began;
    size_t not_found = 0;
    bool whole = false;
    for (size_t slices = 0, more = 1; more; slices++) {
        more = verdict_work(verdict);
        const double now = cpu_seconds();
        if (now - before > figures->longest_slice)
            figures->longest_slice = now - before;
        before = now;
        if (whole || verdict_count(verdict, GOAL_LOOKING))
            continue;
        const size_t frames = slices / VERDICT_SLICES + 1;
        whole = true;
        figures->seconds[room] = now - began;
        figures->frames[room] = (double)frames;
        not_found = verdict_count(verdict, GOAL_NOT_FOUND);
    }
    for (GoalState state = GOAL_LOOKING; state <= GOAL_REACHED; state++)
        figures->goals[state] += verdict_count(verdict, state);
    figures->found_later += not_found - verdict_count(verdict, GOAL_NOT_FOUND);
    if (before - began > figures->longest_work)
        figures->longest_work = before - began;
    verdict_free(verdict);
}

static void print_spread(const char *what, double *figures, size_t count, double seconds_each)
{
    sort_figures(figures, count);
    printf("  %s: median %.3f s, 95th percentile %.3f s, most %.3f s\n", what,
           figures[count / 2] * seconds_each, figures[(95 * count + 99) / 100 - 1] * seconds_each,
           figures[count - 1] * seconds_each);
}

static void measure(const char *name)
{
    Source source = {0};
    Error error;
    if (!source_open(&source, name, &error)) {
        printf("%s\n", error.text);
        return;
    }
    const uint32_t count = world_room_count(source.world);
    printf("%s, %u rooms\n", name, count);
    VerdictFigures figures = {0};
    for (uint32_t room = 0; room < count; room++)
        measure_room(source.world, room, &figures);
    print_spread("of the CPU", figures.seconds, count, 1);
    print_spread("in the editor", figures.frames, count, 1.0 / 60);
    printf("  the longest slice: %.1f ms\n", 1000 * figures.longest_slice);
    printf("  goals: %zu reached, %zu with an aid, %zu with no way out, %zu not found\n",
           figures.goals[GOAL_REACHED], figures.goals[GOAL_AIDED], figures.goals[GOAL_STRANDS],
           figures.goals[GOAL_NOT_FOUND]);
    printf("  found only by looking on: %zu; that ends after %.1f s of the CPU at most\n",
           figures.found_later, figures.longest_work);
    source_close(&source);
}

int main(int count, char **words)
{
    for (int i = 1; i < count; i++)
        measure(words[i]);
    for (const BuiltIn *world = BUILT_IN_WORLDS; count == 1 && world->name; world++)
        measure(world->name);
    return EXIT_SUCCESS;
}
