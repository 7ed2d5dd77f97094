/* A look at an output's path before the work that leads to it. */
#pragma once

#include "core/error.h"

/* Refuses a path that cannot be written, or that leads to the same file as one of `taken`. */
bool check_output(const char *path, const char *const *taken, size_t count, Error *error);
