/* The rule sets that the engine has. */
#pragma once

#include "core/rules.h"

/* Room for the State of any of them. */
typedef union {
    Clock clock; /* with which each begins */
} State;

/* NULL if there is none of that name. */
const Rules *rules_named(const char *name);
