#include "game/catalogue.h"

static const Rules *const CATALOGUE[] = {NULL};

const Rules *rules_named(const char *name)
{
    for (const Rules *const *rules = CATALOGUE; *rules; rules++)
        if (same_name((*rules)->name, name))
            return *rules;
    return NULL;
}
