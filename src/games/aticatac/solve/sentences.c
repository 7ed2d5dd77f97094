#include "games/aticatac/solve/sentences.h"

#include <stdio.h>
#include <string.h>

#include "atlas/room_title.h"
#include "solve/hint_hooks.h"

enum { LITTLE_ENERGY = ATIC_FULL_ENERGY / 4 };

/* An attempt, as it is told to a player who stands at the start of one of its legs. */
typedef struct {
    const Attempt *attempt;
    const AticKind *kinds;
    AticRoomId here;
    int32_t named; /* the last room that was, or -1 */
    char text[HINT_SENTENCE_SIZE];
} Teller;

static void add(Teller *teller, const char *first, const char *second)
{
    const size_t used = strlen(teller->text);
    (void)snprintf(teller->text + used, sizeof teller->text - used, "%s%s", first, second);
}

static void add_kind(Teller *teller, const char *before, AticKindId kind)
{
    char words[NAME_SIZE];
    name_in_words(words, teller->kinds[kind].name);
    add(teller, before, words);
}

/* What follows a comma in a title, such as a floor, goes in brackets inside a sentence. */
static void add_room(Teller *teller, const char *before, AticRoomId room)
{
    if (room == teller->named)
        return;
    teller->named = room;
    if (room == teller->here) {
        add(teller, before, "this room");
        return;
    }
    RoomTitle title = room_title(teller->attempt->pilot.game.world, room);
    char *comma = strstr(title.text, ", ");
    if (comma)
        *comma = 0;
    add(teller, before, title.text);
    if (comma) {
        add(teller, " (", comma + 2);
        add(teller, ")", "");
    }
}

static void add_door(Teller *teller, const char *before, const GameLeg *leg)
{
    add_kind(teller, before, leg->door);
    add_room(teller, " in ", leg->room);
}

static size_t keys_of(const Teller *teller, const GameLeg *leg)
{
    return keys_asked(&teller->kinds[leg->door]);
}

/* Where a key is used is told with where it is found. */
static void tell_keys(Teller *teller, const GameLeg *leg, const GameLeg *last)
{
    const GameLeg *use = leg;
    while (use <= last && !memchr(teller->kinds[use->door].keys, leg->take, keys_of(teller, use)))
        use++;
    if (!leg->take) {
        add_kind(teller, "Put down the ", leg->leave);
        add_room(teller, " in ", leg->room);
        return;
    }
    if (leg->leave)
        add_kind(teller, "Swap the ", leg->leave);
    add_kind(teller, leg->leave ? " for the " : "Take the ", leg->take);
    add_room(teller, leg->leave ? " in " : " from ", leg->room);
    if (use <= last)
        add_door(teller, leg->leave ? ", and take that to the " : " to the ", use);
}

static void tell_lock(Teller *teller, const GameLeg *leg)
{
    const AticKind *door = &teller->kinds[leg->door];
    AticKindId keys[ATIC_POCKETS];
    size_t count = 0;
    for (size_t i = 0; i < keys_asked(door); i++)
        if (door->keys[i])
            keys[count++] = door->keys[i];
    for (size_t i = 0; i < count; i++)
        add_kind(teller, !i ? "Take the " : i + 1 < count ? ", the " : " and the ", keys[i]);
    add_door(teller, count ? " to the " : "Go through the ", leg);
    if (count > 1)
        add(teller, ", with your pockets in that order", "");
}

static const AticFixture *fixture_of(const Teller *teller, const GameLeg *leg)
{
    return &teller->attempt->pilot.world->rooms[leg->room].fixtures[leg->fixture];
}

/* What it opens is told with it. */
static void tell_switch(Teller *teller, const GameLeg *leg, const GameLeg *last)
{
    const AticFixture *thrown = fixture_of(teller, leg);
    const GameLeg *use = leg;
    while (use <= last &&
           (use->sort != LEG_DOOR || fixture_of(teller, use)->circuit != thrown->circuit))
        use++;
    add_kind(teller, "Touch the ", thrown->kind);
    add_room(teller, " in ", leg->room);
    if (use > last)
        return;
    add(teller, ", to open a way", "");
    add_room(teller, " from ", use->room);
}

/* What a player who looks at the door might not guess. */
static void tell_way_on(Teller *teller, const GameLeg *leg)
{
    const uint8_t behaviour = teller->kinds[leg->door].behaviour;
    if (leg->plate)
        add_kind(teller, ". To leave this room, run for the way that opens when you step on the ",
                 leg->plate);
    else if (behaviour == ATIC_TELEPORTER)
        add_kind(teller, ". To leave this room, step on to the ", leg->door);
    else if (leg->sort == LEG_DOOR && fixture_of(teller, leg)->circuit)
        return;
    else if (behaviour == ATIC_SECRET_PASSAGE)
        add_kind(teller, ". To leave this room, slip through the ", leg->door);
    else if (behaviour == ATIC_SHUT_DOOR)
        add(teller, ". To leave this room, wait for the door to open", "");
    else if (behaviour == ATIC_SHUT_TRAPDOOR)
        add(teller, ". To leave this room, wait for the trapdoor to open", "");
}

size_t say_goal(const Attempt *win, size_t first, Hint *hint)
{
    const GameLeg *leg = &win->legs[first];
    const GameLeg *last = &win->legs[win->leg_count - 1];
    Teller teller = {win, win->pilot.world->kinds, leg->room, -1, ""};
    while (leg < last && leg->sort == LEG_WAIT)
        leg++;
    const GameLeg *goal = leg;
    const bool hungry = leg->hungry || leg->sort == LEG_MEAL;
    while (goal < last && goal->sort != LEG_KEYS && goal->sort != LEG_SWITCH &&
           (hungry ? goal->sort != LEG_MEAL : !keys_of(&teller, goal)))
        goal++;
    if (goal->sort == LEG_MEAL)
        add_room(&teller, "Eat first: there is food in ", goal->room);
    else if (goal->sort == LEG_KEYS)
        tell_keys(&teller, goal, last);
    else if (goal->sort == LEG_SWITCH)
        tell_switch(&teller, goal, last);
    else if (keys_of(&teller, goal))
        tell_lock(&teller, goal);
    else if (goal->sort == LEG_DOOR)
        add_room(&teller, "Make for the way out, from ", goal->room);
    else
        add(&teller, "You are at the way out", "");
    if (leg->room == teller.here)
        tell_way_on(&teller, leg);
    hint_say(hint, HINT_FOUND, "%s", teller.text);
    return (size_t)(goal - win->legs);
}

static void tell_where_key_is(Teller *teller, AticKindId kind, KeySet found)
{
    const CastleChart *chart = teller->attempt->survey.chart;
    const AticState *state = teller->attempt->survey.state;
    for (uint32_t key = 0; key < chart->key_count; key++) {
        const uint8_t item = chart->key_items[key];
        if (state->items[item].kind == kind && !(found & just(key))) {
            add(teller, ", which lies out of reach", "");
            add_room(teller, " in ", state->item_rooms[item]);
            return;
        }
    }
    add(teller, ", which is gone", "");
}

/* The first door on the way out that all the keys within reach do not open. */
static void tell_what_bars(Teller *teller, const DoorSurvey *survey)
{
    const CastleChart *chart = survey->chart;
    Situation limit;
    Routes routes;
    find_limits(survey, &limit, &routes);
    find_routes_by_force(survey, &limit, ANY_KEY, &routes);
    const AreaId way_out = nearest_exit(chart, &routes);
    if (way_out == NOWHERE) {
        add_room(teller, "the way out cannot be reached from ", survey->state->room);
        return;
    }
    uint16_t bar = NOWHERE;
    for (uint16_t i = routes.last_passage[way_out]; i != NOWHERE;
         i = routes.last_passage[chart->passages[i].from])
        if (key_lacking(survey, &limit, i) || is_switched_shut(survey, &limit, i))
            bar = i;
    if (bar == NOWHERE) {
        add(teller, "the keys can be reached, but not brought to their doors", "");
        return;
    }
    const AticKindId key = key_lacking(survey, &limit, bar);
    if (!key) {
        add_room(teller, "a way out of ", chart->passages[bar].door.room);
        add(teller, " needs a switch that is out of reach", "");
        return;
    }
    add_kind(teller, "the ", (AticKindId)(survey->tolls[bar].lock - teller->kinds));
    add_room(teller, " in ", chart->passages[bar].door.room);
    add_kind(teller, " needs the ", key);
    tell_where_key_is(teller, key, limit.found);
}

void say_why_not(Attempt *attempt, Hint *hint)
{
    const AticState *state = state_of(&attempt->pilot.game);
    const AticRoomId here = attempt->leg_count ? attempt->legs[0].room : state->room;
    Teller teller = {attempt, attempt->pilot.world->kinds, here, -1, ""};
    attempt_look(attempt);
    if (attempt->end == ATTEMPT_DIED && state->energy < LITTLE_ENERGY)
        add_room(&teller, "no food is near enough, and the last life runs out in ", state->room);
    else if (attempt->end == ATTEMPT_DIED)
        add_room(&teller, "the last life is lost on the way through ", state->room);
    else
        tell_what_bars(&teller, &attempt->survey);
    hint_say(hint, HINT_NO_WIN, "No win was found: %s", teller.text);
}
