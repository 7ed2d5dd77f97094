#include "support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

static char sandbox[PATH_SIZE];

int enter_sandbox(void **fixture)
{
    (void)fixture;
    char data[PATH_SIZE];
    Error error;
    assert_true(format_path(sandbox, &error, "%s/flipscreen-XXXXXX", P_tmpdir));
    assert_non_null(mkdtemp(sandbox));
    assert_true(format_path(data, &error, "%s/data", sandbox));
    return chdir(sandbox) || setenv("XDG_CONFIG_HOME", data, true) ||
           setenv("XDG_DATA_HOME", data, true) || setenv("XDG_RUNTIME_DIR", sandbox, true) ||
           unsetenv("DISPLAY") || unsetenv("WAYLAND_DISPLAY") || unsetenv("SDL_VIDEODRIVER");
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int leave_sandbox(void **fixture)
{
    (void)fixture;
    return chdir("/") || nftw(sandbox, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* With a `program`, all the words are its arguments. */
static pid_t start(const char *program, const char *words, const char *out, const char *err)
{
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process)
        return process;
    /* A test that fails leaves nothing running. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(creat(out, 0666), STDOUT_FILENO);
    dup2(creat(err, 0666), STDERR_FILENO);
    char *list[64] = {(char *)program};
    size_t count = program ? 1 : 0;
    char text[2 * PATH_SIZE];
    (void)snprintf(text, sizeof text, "%s", words);
    for (char *word = strtok(text, " "); word && count < COUNT(list) - 1; word = strtok(NULL, " "))
        list[count++] = word;
    if (count)
        execvp(list[0], list);
    _exit(127);
}

pid_t start_command(const char *words, const char *out, const char *err)
{
    return start(NULL, words, out, err);
}

int await_command(pid_t process)
{
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

pid_t start_flipscreen(const char *words)
{
    return start(FLIPSCREEN_PROGRAM, words, "stdout", "stderr");
}

static void read_text(const char *path, char *text, size_t capacity)
{
    const Bytes file = contents_of(path);
    (void)snprintf(text, capacity, "%s", (const char *)file.data);
    free(file.data);
}

const Result *await_flipscreen(pid_t process)
{
    static Result result;
    result.code = await_command(process);
    read_text("stdout", result.out, sizeof result.out);
    read_text("stderr", result.err, sizeof result.err);
    return &result;
}

const Result *flipscreen(const char *words)
{
    return await_flipscreen(start_flipscreen(words));
}

void assert_refuses(const char *words, const char *cause)
{
    const Result *result = flipscreen(words);
    assert_contains(result->err, cause);
    assert_int_equal(result->code, 2);
    assert_string_equal(result->out, "");
}

Bytes contents_of(const char *path)
{
    Bytes file;
    Error error;
    if (!read_file(path, 64 * MIB, &file, &error))
        fail_msg("%s", error.text);
    return file;
}

void put_file(const char *path, const void *bytes, size_t size)
{
    Error error;
    if (!write_file(path, bytes, size, &error))
        fail_msg("%s", error.text);
}

void put_world(const char *path, const World *world)
{
    static uint8_t bytes[MIB];
    put_file(path, bytes, world_pack(world, bytes, sizeof bytes));
}
