/* The rule sets that the engine has. */
#pragma once

#include "core/rules.h"

/* NULL if there is none of that name. */
const Rules *rules_named(const char *name);
