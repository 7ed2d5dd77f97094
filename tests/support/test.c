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
    (void)snprintf(whole, sizeof whole, "%s/%s", SOURCE_TREE, path);
    return whole;
}
