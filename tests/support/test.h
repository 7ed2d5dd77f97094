/* cmocka with the headers that it needs first, and shorter ways to write a test program. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/error.h"

/* The exit code that ctest reports as skipped. */
enum { EXIT_SKIPPED = 77 };

#define TEST(name) static void name(__attribute__((unused)) void **fixture)

void assert_contains(const char *text, const char *part);

/* Fails the test unless the error's text contains `words`. */
void assert_error_says(const Error *error, const char *words);

/* A path in the source tree. Lasts until the next call. */
const char *in_source_tree(const char *path);
