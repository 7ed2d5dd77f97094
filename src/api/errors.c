#include <string.h>

#include "api/handles.h"

static _Thread_local Error error;

Error *last_error(void)
{
    return &error;
}

bool out_of_memory(void)
{
    return refuse(&error, "out of memory");
}

/* A NULL most often comes from an earlier failure, so that one's cause is passed on. */
void missing(const char *function, const char *what)
{
    static const char IS_NULL[] = "` is NULL";
    static const char AFTER[] = ", after: ";
    const Error earlier = error;
    const char *cause = earlier.text;
    const char *rest = strstr(cause, IS_NULL);
    if (rest) {
        rest += strlen(IS_NULL);
        cause = rest + strnlen(rest, strlen(AFTER));
    }
    refuse(&error, "%s: `%s%s%s%s", function, what, IS_NULL, *cause ? AFTER : "", cause);
}

const char *flip_error(void)
{
    return error.text;
}
