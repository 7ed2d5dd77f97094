#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_at(Error *error, const char *place)
{
    const Error cause = *error;
    return refuse(error, "%s: %s", place, cause.text);
}
