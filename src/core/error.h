/* Why something could not be done, in words for the user: the place, the cause and the remedy. */
#pragma once

#include "core/basics.h"

typedef struct {
    char text[1024];
} Error;

/* Sets the text and returns false, so that a function can end with `return refuse(...)`. */
bool refuse(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts "place: " before the text that is there, and returns false. */
bool refuse_at(Error *error, const char *place);
