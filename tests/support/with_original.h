/* For the main() of tests that need an original. Benchmarks, without cmocka, use originals.h. */
#pragma once

#include "support/originals.h"
#include "support/test.h"

/* The absolute path of a copy, which is left as it was if there is none. */
void find_original_path(const char *rules, char path[PATH_SIZE]);

/* Runs the tests with a copy in `*copy`, or skips them. Returns what main() should. */
int run_with_original(const char *rules, Copy **copy, const struct CMUnitTest *tests, size_t count);
