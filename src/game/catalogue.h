/*
 * The games that the engine has, as games/list.h names them.
 *
 * Each game's module.c fills six tables of hooks: the Module here, FormatHooks (folder/hooks.h),
 * an Original (original/original.h), AtlasHooks (atlas/hooks.h), SolverHooks (solve/hooks.h) and
 * HintHooks (solve/hint_hooks.h).
 * The file is compiled once for each table, into the library that uses it, so a front end links
 * only the tables that it needs. A table of zeros is one that the game lacks.
 */
#pragma once

#include "core/rules.h"

typedef struct {
    const Rules *rules;
    const char *summary; /* what its worlds are like, in half a line for a maker's help */
} Module;

#define GAME(name, title) extern const Module name##_module;
#include "games/list.h"

enum {
#define GAME(name, title) PLACE_OF_##name,
#include "games/list.h"
    GAME_COUNT
};

/* Each in the order of the list, and ended by NULL. */
extern const Module *const MODULES[GAME_COUNT + 1];
extern const char *const GAME_NAMES[GAME_COUNT + 1], *const GAME_TITLES[GAME_COUNT + 1];

/* NULL if there is none of that name. */
const Rules *rules_named(const char *name);

/* Says that a game lacks a table or a hook, such as its "solver", and returns false. */
bool refuse_lacking(const Rules *rules, const char *part, Error *error);
