/*
 * `flipscreen run GAME --random`, timed from outside, beside libz80ex running the original under
 * the same random player. Each side's speed is the game time that it gets through in a second of
 * CPU time, so a short step, such as a note of a tune, counts for no more than it lasts.
 */
#include <inttypes.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/random_play.h"
#include "original/lockstep.h"
#include "timing.h"

/* The sides take turns, so that a busy spell on the machine falls on all of them. */
enum { ROUNDS = 5, ORIGINAL_GAMES_PER_ROUND = 4, ORIGINAL_SECONDS = 60, LONGEST_OPENING = 10000 };
enum { OUR_TURNS = 2000000, OUR_FRAMES = 8000000 };

extern char **environ;

typedef struct {
    double game_seconds, cpu_seconds;
} Tally;

/* Getting from the tape to the first room is not timed. */
static bool time_original(const Copy *copy, uint64_t seed, Tally *tally, Error *error)
{
    const VerifyPlan plan = {.options = {.seed = seed}, .steps = LONGEST_OPENING};
    Lockstep *lockstep = lockstep_new(copy, &plan, error);
    if (!lockstep)
        return false;
    while (lockstep_going(lockstep) && !game_status(&lockstep->game).in_play)
        lockstep_step(lockstep, 0);
    Machine *machine = lockstep_going(lockstep) ? lockstep_set_free(lockstep) : NULL;
    if (machine) {
        RandomPlayer player = {.sequence = seed};
        const uint64_t began = machine_time(machine);
        tally->cpu_seconds -= cpu_seconds();
        while (machine_time(machine) - began < (uint64_t)ORIGINAL_SECONDS * TSTATES_PER_SECOND)
            lockstep->twin->run_freely(machine, random_input(&player));
        tally->cpu_seconds += cpu_seconds();
        tally->game_seconds += (double)(machine_time(machine) - began) / TSTATES_PER_SECOND;
    }
    const bool done = machine || refuse(error, "cannot start the original. %s",
                                        lockstep->report.first_mismatch.text);
    machine_free(machine);
    lockstep_free(lockstep);
    return done;
}

static double cpu_seconds_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Runs a program to its end. `printed` must be zeros, and more than it prints. */
static bool run_program(const char *const *words, char *printed, size_t capacity)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t process = 0;
    int status = posix_spawn(&process, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    const bool done = status == 0 && waitpid(process, &status, 0) == process && status == 0 &&
                      read(ends[0], printed, capacity - 1) > 0;
    close(ends[0]);
    return done;
}

/* The whole process is timed, with its start and its reading of the tape. */
static bool time_ours(const Rules *rules, uint64_t seed, bool drawing, Tally *tally, Error *error)
{
    static const char KEY[] = "\"game_seconds\":";
    char steps[24];
    char seed_text[24];
    char printed[512] = "";
    (void)snprintf(steps, sizeof steps, "%d", rules->turns ? OUR_TURNS : OUR_FRAMES);
    (void)snprintf(seed_text, sizeof seed_text, "%" PRIu64, seed);
    char path[PATH_SIZE];
    copy_free(find_original_file(rules->name, path));
    const char *const words[] = {FLIPSCREEN_PROGRAM,
                                 "run",
                                 path,
                                 "--random",
                                 "--json",
                                 "--steps",
                                 steps,
                                 "--seed",
                                 seed_text,
                                 drawing ? "--view=classic" : NULL,
                                 NULL};
    tally->cpu_seconds -= cpu_seconds_of_children();
    const char *result = run_program(words, printed, sizeof printed) ? strstr(printed, KEY) : NULL;
    if (!result)
        return refuse(error, "`%s run %s` failed", FLIPSCREEN_PROGRAM, path);
    tally->cpu_seconds += cpu_seconds_of_children();
    tally->game_seconds += strtod(result + strlen(KEY), NULL);
    return true;
}

static void print_row(const char *name, Tally tally, Tally baseline)
{
    const double speed = tally.game_seconds / tally.cpu_seconds;
    printf("  %-28s %8.0f times a Spectrum %8.1f x\n", name, speed,
           speed / (baseline.game_seconds / baseline.cpu_seconds));
}

static bool measure(const Copy *copy, Error *error)
{
    Tally original = {0};
    Tally plain = {0};
    Tally drawn = {0};
    uint64_t seed = 0; /* never used twice */
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t game = 0; game < ORIGINAL_GAMES_PER_ROUND; game++)
            if (!time_original(copy, seed++, &original, error))
                return false;
        if (!time_ours(copy->world->rules, seed++, false, &plain, error) ||
            !time_ours(copy->world->rules, seed++, true, &drawn, error))
            return false;
    }
    printf("%s, played at random\n", copy->original->title);
    print_row("the original on libz80ex", original, original);
    print_row("run --random", plain, original);
    print_row("run --random --view classic", drawn, original);
    return true;
}

int main(void)
{
    return measure_each_original(measure);
}
