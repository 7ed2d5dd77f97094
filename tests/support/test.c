#include "support/test.h"

#include <string.h>

void assert_error_says(const Error *error, const char *words)
{
    if (!strstr(error->text, words))
        fail_msg("expected \"%s\" in \"%s\"", words, error->text);
}
