#include "games/aticatac/solve/meals.h"

#include "solve/queue.h"

enum {
    FRAMES_PER_ENERGY = 16,
    SPARE_ENERGY = 64, /* to finish with, in case of accidents */
    SLIGHT_HUNGER = 40,
    APPETITE = 3,         /* the frames of detour that each missing unit of life force is worth */
    FURTHEST_MEAL = 1200, /* frames */
    MOST_WEIGHED = 8,
};

static AreaId area_of_item(const DoorSurvey *survey, uint8_t item)
{
    const AticState *state = survey->state;
    survey->work->units++;
    return area_near(survey->chart, state->item_rooms[item], state->items[item].at);
}

/* The frames that a visit adds to an errand, or nearly NO_WAY if it strands him. */
static int32_t detour_to(const DoorSurvey *survey, const Routes *routes, AreaId area, AreaId goal)
{
    Situation fed = survey->now;
    Routes onward;
    follow_route(survey, routes, &fed, area);
    find_routes(survey, &fed, &onward);
    return (int32_t)(routes->frames[area] + onward.frames[goal] - routes->frames[goal]);
}

Meal choose_meal(const DoorSurvey *survey, const Routes *routes, KeyErrand errand,
                 const Setbacks *setbacks, uint32_t round)
{
    const AticWorld *world = survey->chart->world;
    const AticState *state = survey->state;
    const int32_t energy = state->energy;
    const int32_t worth = (ATIC_FULL_ENERGY - SLIGHT_HUNGER - energy) * (APPETITE + (int32_t)round);
    const int32_t frames_to_go = (int32_t)(routes->frames[errand.area] + errand.frames);
    Meal meal = {.area = NOWHERE};
    if (worth < 0 || (energy - SPARE_ENERGY) * FRAMES_PER_ENERGY > frames_to_go)
        return meal;
    Queue nearest = {0};
    for (uint8_t item = 0; item < world->item_count; item++) {
        if (world->kinds[state->items[item].kind].behaviour != ATIC_FOOD || setbacks->items[item] ||
            world->kinds[state->items[item].kind].deadly)
            continue;
        const uint32_t frames = frames_to(routes, area_of_item(survey, item));
        if (frames <= FURTHEST_MEAL)
            queue_push(&nearest, frames, item);
    }
    for (uint32_t i = 0; i < MOST_WEIGHED && nearest.count && meal.area == NOWHERE; i++) {
        const uint8_t item = (uint8_t)queue_pop(&nearest);
        const AreaId area = area_of_item(survey, item);
        const int32_t gain = world->kinds[state->items[item].kind].strength * FRAMES_PER_ENERGY;
        const int32_t detour = detour_to(survey, routes, area, errand.area);
        if (detour <= (energy < SPARE_ENERGY ? gain : smaller(worth, gain)))
            meal = (Meal){area, item, detour > 0};
    }
    queue_free(&nearest);
    return meal;
}
