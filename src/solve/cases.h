/*
 * The cases of a world: every start, deal, hiding place and hero that a player may get, each once.
 * They are found by starting games, so each comes with the options that give it.
 */
#pragma once

#include "game/game.h"

/* What sets a case apart, in words such as "from hall, with a cube dealt first". */
typedef struct {
    char text[256];
} CaseName;

void case_name_add(CaseName *name, const char *format, ...) PRINTF_LIKE(2, 3);

typedef struct {
    uint64_t seed;
    const char *hero; /* NULL where there is no choice */
    CaseName name;
} GameCase;

/* Zeros are empty, and `list` is for free(). */
typedef struct {
    GameCase *list;
    size_t count, capacity;
} GameCases;

/* For a game that has a solver. An empty `hero` stands for each of them. */
bool list_cases(const World *world, const char *hero, GameCases *cases, Error *error);

StartOptions options_of_case(const GameCase *which);
