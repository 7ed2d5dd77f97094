#include "games/aticatac/solve/attempt.h"

#include <stdlib.h>

#include "games/aticatac/solve/meals.h"
#include "solve/memory.h"

enum { MOST_LEGS = 8000, MOST_PLANS = 12, ROUNDS_PER_CARE = 4, LEG_WORK = 50 };

Attempt *attempt_new(const CastleChart *chart, const Game *game, WorkCount *work, uint32_t round)
{
    Attempt *attempt = claim(1, sizeof *attempt);
    attempt->pilot = pilot_begin(game, work);
    attempt->pilot.care += round / ROUNDS_PER_CARE;
    attempt->survey.chart = chart;
    attempt->survey.work = work;
    attempt->round = round;
    return attempt;
}

void attempt_free(Attempt *attempt)
{
    if (!attempt)
        return;
    pilot_free(&attempt->pilot);
    planner_free(attempt->planner);
    free(attempt->legs);
    free(attempt);
}

void attempt_look(Attempt *attempt)
{
    survey_game(&attempt->survey, state_of(&attempt->pilot.game), &attempt->setbacks,
                attempt->round);
    attempt->found |= attempt->survey.now.held;
}

static void end_leg(Attempt *attempt)
{
    const CastlePilot *pilot = &attempt->pilot;
    GameLeg *leg = &attempt->leg;
    leg->next_room = state_of(&pilot->game)->room;
    leg->end = pilot->trail.count;
    leg->hash = game_hash(&pilot->game);
    pilot->work->units += LEG_WORK;
    APPEND(attempt->legs, attempt->leg_count, attempt->leg_capacity, *leg);
}

static void wait_for_control(Attempt *attempt)
{
    CastlePilot *pilot = &attempt->pilot;
    const AticState *state = state_of(&pilot->game);
    attempt->leg = (GameLeg){LEG_WAIT, .room = state->room};
    do {
        pilot_wait(pilot);
        if (state->room == attempt->leg.room)
            attempt->leg.mark = aim_extent(pilot->world, state, (RoomAim){AIM_NOTHING, 0});
    } while (state->outcome == OUTCOME_PLAYING && state->room == attempt->leg.room &&
             !pilot_has_control(pilot));
    end_leg(attempt);
}

static void begin_chore(Attempt *attempt, Packing packing, RoomAim then)
{
    attempt->chore = (Chore){.packing = packing, .then = then};
    attempt->busy = true;
}

static Packing packing_for(const Attempt *attempt, uint8_t take, uint8_t leave)
{
    const CastleChart *chart = attempt->survey.chart;
    const KeySet keys = (attempt->survey.now.held | just(take)) & ~just(leave);
    Packing packing = {.leave = leave == NO_KEY ? NO_ITEM : chart->key_items[leave]};
    for (uint32_t key = 0; key < chart->key_count; key++)
        if (keys & just(key))
            packing.keep[packing.keep_count++] = chart->key_items[key];
    return packing;
}

static void begin_passage(Attempt *attempt, uint16_t passage)
{
    const DoorSurvey *survey = &attempt->survey;
    const AticDoorEnd door = survey->chart->passages[passage].door;
    Packing packing = packing_for(attempt, NO_KEY, NO_KEY);
    packing.door = survey->tolls[passage].lock;
    attempt->leg.sort = LEG_DOOR;
    attempt->leg.fixture = door.fixture;
    attempt->leg.door = atic_fixture_kind(survey->state, atic_door_end(survey->chart->world, door));
    begin_chore(attempt, packing, (RoomAim){AIM_DOOR, door.fixture});
    /* With a frame in hand for each pixel, he need not tread on it again. */
    const AticState *state = survey->state;
    const uint8_t plate = survey->chart->passages[passage].plate;
    if (plate != NO_FIXTURE &&
        state->plates_left[plate] <=
            atic_pixels_between(state->hero.sprite.at,
                                atic_door_end(survey->chart->world, door)->at))
        attempt->chore.first = (RoomAim){AIM_TOUCH, plate};
    attempt->leg.plate = attempt->chore.first.sort == AIM_TOUCH
                             ? attempt->pilot.world->rooms[door.room].fixtures[plate].kind
                             : 0;
}

static AticKindId kind_of_key(const CastleChart *chart, uint8_t key)
{
    return key == NO_KEY ? 0 : chart->world->items[chart->key_items[key]].kind;
}

static void begin_leg(Attempt *attempt, const Routes *routes, KeyErrand errand)
{
    const DoorSurvey *survey = &attempt->survey;
    const CastleChart *chart = survey->chart;
    const Meal meal = choose_meal(survey, routes, errand, &attempt->setbacks, attempt->round);
    const AreaId area = meal.area == NOWHERE ? errand.area : meal.area;
    attempt->leg = (GameLeg){.room = survey->state->room, .hungry = meal.is_detour};
    attempt->meal = meal.area == NOWHERE ? NO_ITEM : meal.item;
    attempt->ends_errand = area == survey->now.area && meal.area == NOWHERE;
    if (area != survey->now.area) {
        begin_passage(attempt, first_passage_to(chart, routes, area));
    } else if (meal.area != NOWHERE) {
        attempt->leg.sort = LEG_MEAL;
        begin_chore(attempt, (Packing){.leave = NO_ITEM}, (RoomAim){AIM_FOOD, meal.item});
    } else if (errand.passage != NOWHERE) {
        begin_passage(attempt, errand.passage);
    } else if (errand.thrown) {
        attempt->leg.sort = LEG_SWITCH;
        attempt->leg.fixture = errand.thrown->fixture.fixture;
        begin_chore(attempt, (Packing){.leave = NO_ITEM},
                    (RoomAim){AIM_TOUCH, attempt->leg.fixture});
    } else {
        attempt->leg.sort = LEG_KEYS;
        attempt->leg.take = kind_of_key(chart, errand.take);
        attempt->leg.leave = kind_of_key(chart, errand.leave);
        begin_chore(attempt, packing_for(attempt, errand.take, errand.leave), (RoomAim){0});
    }
}

/* A death says little: it only makes the next attempt look for other food, or shy of the door. */
static void note_setback(Attempt *attempt)
{
    const RoomAim aim = attempt->chore.then;
    const bool died = attempt->pilot.failure == PILOT_DIED;
    Setbacks *setbacks = &attempt->setbacks;
    attempt->has_failed = true;
    if (aim.sort == AIM_FOOD || (died && attempt->meal != NO_ITEM)) {
        setbacks->items[attempt->meal] = true;
    } else if (aim.sort == AIM_DOOR || aim.sort == AIM_TOUCH) {
        uint8_t *failures = &setbacks->doors[attempt->leg.room][aim.index];
        *failures = died ? 1 : *failures + 1;
        attempt->agenda.count = aim.sort == AIM_TOUCH ? 0 : attempt->agenda.count;
    } else if (!died) {
        const uint8_t key = attempt->agenda.errands[attempt->agenda.count - 1].take;
        if (key != NO_KEY)
            setbacks->items[attempt->survey.chart->key_items[key]] = true;
        attempt->agenda.count = 0;
    }
    if (died)
        attempt->end = ATTEMPT_DIED;
}

/* If a door walks him straight into another, such as a trapdoor, the first is at fault. */
static void note_diversion(Attempt *attempt)
{
    const GameLeg *last = attempt->leg_count ? &attempt->legs[attempt->leg_count - 1] : NULL;
    if (last && last->sort == LEG_DOOR) {
        attempt->setbacks.doors[last->room][last->fixture]++;
        attempt->has_failed = true;
    }
    wait_for_control(attempt);
}

static void advance_chore(Attempt *attempt)
{
    CastlePilot *pilot = &attempt->pilot;
    const bool beginning = !attempt->chore.tries;
    const JobStatus status = chore_advance(&attempt->chore, pilot);
    if (beginning)
        attempt->leg.mark = aim_extent(pilot->world, state_of(&pilot->game), attempt->chore.latest);
    attempt->busy = status == JOB_RUNNING;
    if (status == JOB_DONE) {
        attempt->agenda.count -= attempt->ends_errand;
        end_leg(attempt);
    } else if (status == JOB_FAILED && pilot->failure == PILOT_DIVERTED) {
        note_diversion(attempt);
    } else if (status == JOB_FAILED) {
        note_setback(attempt);
    }
}

static void choose_leg(Attempt *attempt)
{
    const DoorSurvey *survey = &attempt->survey;
    const Agenda *agenda = &attempt->agenda;
    Routes routes;
    attempt_look(attempt);
    find_routes(survey, &survey->now, &routes);
    if (agenda->count && is_possible(survey, &routes, agenda->errands[agenda->count - 1]))
        begin_leg(attempt, &routes, agenda->errands[agenda->count - 1]);
    else if (attempt->plans++ < MOST_PLANS && survey->now.area != NOWHERE)
        attempt->planner = planner_new(survey, attempt->settles);
    else
        attempt->end = ATTEMPT_NO_PLAN;
}

static void advance_plan(Attempt *attempt)
{
    if (planner_advance(attempt->planner, &attempt->agenda) == JOB_RUNNING)
        return;
    planner_free(attempt->planner);
    attempt->planner = NULL;
    attempt->had_plan |= attempt->agenda.wins;
    if (!attempt->agenda.wins)
        attempt->plans = MOST_PLANS;
}

void attempt_advance(Attempt *attempt)
{
    const Outcome outcome = state_of(&attempt->pilot.game)->outcome;
    if (attempt->busy)
        advance_chore(attempt);
    else if (attempt->planner)
        advance_plan(attempt);
    else if (outcome != OUTCOME_PLAYING)
        attempt->end = outcome == OUTCOME_WON ? ATTEMPT_WON : ATTEMPT_DIED;
    else if (attempt->leg_count >= MOST_LEGS)
        attempt->end = ATTEMPT_NO_PLAN;
    else if (!pilot_has_control(&attempt->pilot))
        wait_for_control(attempt);
    else
        choose_leg(attempt);
}
