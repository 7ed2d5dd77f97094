/* Runs the real program in a folder of its own, with its own library and no display. */
#pragma once

#include <sys/types.h>

#include "files/files.h"
#include "game/world.h"

typedef struct {
    int code; /* -1 if a signal ended it */
    char out[8192], err[8192];
} Result;

/* A test's setup and teardown. The folder is the current one, and its library is in "data". */
int enter_sandbox(void **fixture);
int leave_sandbox(void **fixture);
#define IN_SANDBOX(test) cmocka_unit_test_setup_teardown(test, enter_sandbox, leave_sandbox)

/* Starts a command, given as words with spaces between, with its output going to two files. */
pid_t start_command(const char *words, const char *out, const char *err);

/* The exit code, or -1 after a signal. */
int await_command(pid_t process);

/* The words are the program's arguments. A Result lasts until the next. */
pid_t start_flipscreen(const char *words);
const Result *await_flipscreen(pid_t process);
const Result *flipscreen(const char *words);

/* Fails the test unless the program exits with 2, prints no result, and says `cause`. */
void assert_refuses(const char *words, const char *cause);

/* For free(). */
Bytes contents_of(const char *path);
void put_file(const char *path, const void *bytes, size_t size);
void put_world(const char *path, const World *world);
