/* When to turn aside for food, and for which. */
#pragma once

#include "games/aticatac/solve/errands.h"

typedef struct {
    AreaId area; /* NOWHERE if he need not eat */
    uint8_t item;
    bool is_detour;
} Meal;

/*
 * The nearest food that is worth its detour from an errand: the hungrier he is, the further he
 * goes, and further still in each round. Every step towards it only makes it a better choice.
 */
Meal choose_meal(const DoorSurvey *survey, const Routes *routes, KeyErrand errand,
                 const Setbacks *setbacks, uint32_t round);
