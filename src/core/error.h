/* Why something could not be done, in words for the user: the place, the cause and the remedy. */
#pragma once

#include "core/basics.h"

typedef struct {
    char text[1024];
} Error;

/* Sets the text, as one line, and returns false: a function can end with `return refuse(...)`. */
bool refuse(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a line to a text that may be empty. */
void error_add_line(Error *error, const Error *line);

/* Puts "place: " before the text that is there, and returns false. */
bool refuse_at(Error *error, const char *place);
