#include "support/with_original.h"

#include <stdlib.h>

void find_original_path(const char *rules, char path[PATH_SIZE])
{
    char found[PATH_SIZE];
    Copy *copy = find_original_file(rules, found);
    if (copy)
        assert_non_null(realpath(found, path));
    copy_free(copy);
}

int run_with_original(const char *rules, Copy **copy, const struct CMUnitTest *tests, size_t count)
{
    *copy = find_original(rules);
    if (!*copy)
        return EXIT_SKIPPED;
    const int failures = _cmocka_run_group_tests(rules, tests, count, NULL, NULL);
    copy_free(*copy);
    return failures;
}
