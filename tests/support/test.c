#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "files/files.h"

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("expected \"%s\" in \"%s\"", part, text);
}

void assert_error_says(const Error *error, const char *words)
{
    assert_contains(error->text, words);
}

const char *in_source_tree(const char *path)
{
    static char whole[PATH_SIZE];
    const int root = (int)(sizeof __FILE__ - sizeof "tests/support/test.c");
    (void)snprintf(whole, sizeof whole, "%.*s%s", root, __FILE__, path);
    return whole;
}
