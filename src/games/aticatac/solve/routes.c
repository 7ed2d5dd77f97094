#include "games/aticatac/solve/routes.h"

#include "solve/queue.h"
#include "solve/visited.h"

enum {
    CROSSING_FRAMES = 75,
    TIMED_DOOR_FRAMES = 150, /* for each timed door of the room, since they take turns */
    TRAPDOOR_FRAMES = 250,
    MONSTER_FRAMES = 30,
    THIEF_FRAMES = 600, /* he may stand in the way, and life force is time */
    MISSING_KEY_FRAMES = 20000,
    SETBACK_FRAMES = 2000,
    MOST_SETBACKS = 2,
    WHIM_FRAMES = 30,
};

bool is_for_another(const AticWorld *world, const AticState *state, const AticKind *door)
{
    return door->behaviour == ATIC_SECRET_PASSAGE &&
           door->hero != world->heroes[state->opening.hero].kind;
}

static uint32_t timed_doors_in(const AticWorld *world, const AticState *state, const AticRoom *room)
{
    uint32_t count = 0;
    for (size_t i = 0; i < room->fixture_count; i++) {
        const AticKind *kind = &world->kinds[atic_fixture_kind(state, &room->fixtures[i])];
        count += is_among(kind->behaviour, ATIC_TIMED_DOORS) && !room->fixtures[i].circuit;
    }
    return count;
}

static uint32_t delay_at(const AticWorld *world, const AticState *state, AticRoomId room,
                         const AticKind *door)
{
    if (is_among(door->behaviour, ATIC_TIMED_DOORS))
        return TIMED_DOOR_FRAMES * timed_doors_in(world, state, &world->rooms[room]);
    return is_among(door->behaviour, ATIC_TRAPDOORS) ? TRAPDOOR_FRAMES : 0;
}

static uint32_t danger_in(const AticWorld *world, const AticState *state, AticRoomId room)
{
    uint32_t frames = world->rooms[room].patrol_count ? MONSTER_FRAMES : 0;
    for (size_t i = 0; i < world->monster_count; i++) {
        const AticCreature *monster = &state->creatures[world->crowd + i];
        const uint8_t behaviour = world->kinds[monster->sprite.kind].behaviour;
        if (monster->room == room && is_among(behaviour, ATIC_MONSTERS) &&
            behaviour != ATIC_VAMPIRE)
            frames += behaviour == ATIC_THIEF ? THIEF_FRAMES : MONSTER_FRAMES;
    }
    return frames;
}

static Situation situation_of(const CastleChart *chart, const AticState *state,
                              const Setbacks *setbacks)
{
    Situation now = {.area = area_near(chart, state->room, state->hero.sprite.at),
                     .thrown = state->thrown};
    for (uint32_t key = 0; key < chart->key_count; key++) {
        const uint8_t item = chart->key_items[key];
        now.lying[key] = state->items[item].kind && !setbacks->items[item]
                             ? area_near(chart, state->item_rooms[item], state->items[item].at)
                             : NOWHERE;
        for (size_t i = 0; i < ATIC_POCKETS; i++)
            if (state->pockets[i].kind && state->pockets[i].item == item)
                now.held |= just(key);
    }
    now.found = now.held;
    return now;
}

void survey_game(DoorSurvey *survey, const AticState *state, const Setbacks *setbacks,
                 uint64_t whim)
{
    const CastleChart *chart = survey->chart;
    const AticWorld *world = chart->world;
    survey->work->units += chart->passage_count / 4U + 1;
    survey->state = state;
    survey->now = situation_of(chart, state, setbacks);
    for (size_t i = 0; i < chart->switch_count; i++) {
        const AticDoorEnd end = chart->switches[i].fixture;
        survey->shunned[i] = setbacks->doors[end.room][end.fixture] >= MOST_SETBACKS;
    }
    for (size_t i = 0; i < chart->passage_count; i++) {
        const AticDoorEnd end = chart->passages[i].door;
        const AticFixture *door = atic_door_end(world, end);
        const AticKind *kind = &world->kinds[atic_fixture_kind(state, door)];
        const uint32_t failures = setbacks->doors[end.room][end.fixture];
        uint32_t frames = CROSSING_FRAMES +
                          (door->circuit ? 0 : delay_at(world, state, end.room, kind)) +
                          (chart->passages[i].plate == NO_FIXTURE ? 0 : CROSSING_FRAMES) +
                          danger_in(world, state, end.room) + failures * SETBACK_FRAMES +
                          (whim ? (uint32_t)(key_with(whim, i) % WHIM_FRAMES) : 0);
        if (failures >= MOST_SETBACKS || is_for_another(world, state, kind))
            frames = NO_WAY;
        survey->tolls[i] = (struct Toll){frames, keys_asked(kind) ? kind : NULL, door->door,
                                         switched_circuit(chart, end) ? door : NULL};
    }
}

static uint32_t keys_lacking(const DoorSurvey *survey, const Situation *situation, KeySet held,
                             uint16_t passage)
{
    const struct Toll *toll = &survey->tolls[passage];
    if (!toll->lock || has_bit(situation->unlocked, toll->door))
        return 0;
    return keys_not_held(survey->chart, toll->lock, held);
}

AticKindId key_lacking(const DoorSurvey *survey, const Situation *situation, uint16_t passage)
{
    const uint32_t lacking = keys_lacking(survey, situation, situation->held, passage);
    return lacking ? survey->tolls[passage].lock->keys[__builtin_ctz(lacking)] : 0;
}

bool is_switched_shut(const DoorSurvey *survey, const Situation *situation, uint16_t passage)
{
    const AticFixture *door = survey->tolls[passage].wired;
    return door && !(situation->at_will & atic_circuit_of(door)) &&
           !atic_is_live(door, situation->thrown);
}

bool can_pass(const DoorSurvey *survey, const Situation *situation, uint16_t passage)
{
    return survey->tolls[passage].frames != NO_WAY &&
           !is_switched_shut(survey, situation, passage) &&
           !keys_lacking(survey, situation, situation->held, passage);
}

void find_routes_by_force(const DoorSurvey *survey, const Situation *from, KeySet to_fetch,
                          Routes *routes)
{
    const CastleChart *chart = survey->chart;
    for (size_t i = 0; i < chart->area_count; i++)
        routes->frames[i] = NO_WAY;
    if (from->area == NOWHERE)
        return;
    routes->frames[from->area] = 0;
    routes->last_passage[from->area] = NOWHERE;
    uint32_t tried = chart->area_count / 8U;
    Queue queue = {0};
    queue_push(&queue, 0, from->area);
    while (queue.count) {
        const uint32_t area = queue_pop(&queue);
        for (uint16_t i = chart->first_passage[area]; i < chart->first_passage[area + 1]; i++) {
            tried++;
            const AreaId to = chart->passages[i].to;
            const uint32_t lacking = keys_lacking(survey, from, from->held, i);
            uint32_t frames = routes->frames[area] + survey->tolls[i].frames;
            if (is_switched_shut(survey, from, i))
                frames += to_fetch ? MISSING_KEY_FRAMES : NO_WAY;
            if (lacking &&
                (!to_fetch || (to_fetch != ANY_KEY && keys_lacking(survey, from, to_fetch, i))))
                continue;
            if (lacking)
                frames += MISSING_KEY_FRAMES * (uint32_t)key_count(lacking);
            if (frames < routes->frames[to]) {
                routes->frames[to] = frames;
                routes->last_passage[to] = i;
                queue_push(&queue, frames, to);
            }
        }
    }
    survey->work->units += tried / 8 + 1;
    queue_free(&queue);
}

void find_routes(const DoorSurvey *survey, const Situation *from, Routes *routes)
{
    find_routes_by_force(survey, from, 0, routes);
}

AreaId nearest_exit(const CastleChart *chart, const Routes *routes)
{
    AreaId nearest = NOWHERE;
    for (AreaId area = 0; area < chart->area_count; area++)
        if (is_exit(chart, area) && routes->frames[area] < frames_to(routes, nearest))
            nearest = area;
    return nearest;
}

void go_through(const DoorSurvey *survey, Situation *situation, uint16_t passage)
{
    const struct Toll *toll = &survey->tolls[passage];
    if (toll->lock && toll->lock->behaviour == ATIC_LOCKED_DOOR)
        put_bit(situation->unlocked, toll->door, true);
    situation->area = survey->chart->passages[passage].to;
}

void follow_route(const DoorSurvey *survey, const Routes *routes, Situation *situation, AreaId to)
{
    for (uint16_t i = routes->last_passage[to]; i != NOWHERE;
         i = routes->last_passage[survey->chart->passages[i].from])
        go_through(survey, situation, i);
    situation->area = to;
}

uint16_t first_passage_to(const CastleChart *chart, const Routes *routes, AreaId to)
{
    uint16_t first = NOWHERE;
    for (; routes->last_passage[to] != NOWHERE; to = chart->passages[first].from)
        first = routes->last_passage[to];
    return first;
}
