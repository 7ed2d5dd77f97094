#include "games/aticatac/atlas/quest.h"

/* Work is counted in ways and standings looked at. This much takes about a third of a second. */
enum { MOST_WORK = 50000000, DIE_FACES = 32 };

typedef enum { ONWARD, BACKWARD } Bearing;

static void add_way(Quest *quest, AreaId from, AreaId to)
{
    quest->ways[quest->way_count++] =
        (QuestWay){{from, to}, {quest->first_way[from][ONWARD], quest->first_way[to][BACKWARD]}};
    quest->first_way[from][ONWARD] = quest->first_way[to][BACKWARD] = quest->way_count;
}

void quest_begin(Quest *quest, const CastleChart *chart)
{
    quest->chart = chart;
    quest->start = area_risen_in(chart, chart->world->start_room);
    for (size_t i = 0; i < chart->passage_count; i++)
        add_way(quest, chart->passages[i].from, chart->passages[i].to);
    for (AreaId area = 0; area < chart->area_count && chart->world->spare_lives; area++) {
        const AreaId risen = area_risen_in(chart, chart->room_of[area]);
        if (risen != NOWHERE && risen != area)
            add_way(quest, area, risen);
    }
}

static const AticItemPlan *plan_of_key(const CastleChart *chart, uint32_t key)
{
    return &chart->world->items[chart->key_items[key]];
}

static bool repeats_after(const CastleChart *chart, uint8_t die, uint32_t faces)
{
    for (uint32_t key = 0; key < chart->key_count; key++) {
        const AticHiding *hiding = &plan_of_key(chart, key)->hiding;
        if (hiding->die == die && hiding->count && faces % hiding->count)
            return false;
    }
    return true;
}

uint32_t quest_faces(const Quest *quest, uint8_t die)
{
    uint32_t faces = 1;
    while (faces < DIE_FACES && !repeats_after(quest->chart, die, faces))
        faces++;
    return faces;
}

bool quest_set_game(Quest *quest, AticKindId hero, const uint8_t dice[ATIC_DICE], uint32_t pockets)
{
    const CastleChart *chart = quest->chart;
    quest->hero = hero;
    quest->pockets = pockets;
    quest->lost.count = quest->walked.count = 0;
    for (uint32_t key = 0; key < chart->key_count; key++) {
        const AticItemPlan *item = plan_of_key(chart, key);
        const AticRoomId room =
            item->hiding.rooms[dice[item->hiding.die] % larger(item->hiding.count, 1)];
        quest->key_rooms[key] = room;
        quest->key_areas[key] = areas_meeting(chart, room, plot_around(item->at, TOUCHING));
    }
    return quest->work < MOST_WORK;
}

static const AticKind *door_of(const CastleChart *chart, uint16_t passage)
{
    return &chart->world->kinds[atic_door_end(chart->world, chart->passages[passage].door)->kind];
}

/* A chart that is full may have left out the very key. */
AticKindId quest_lacking(const Quest *quest, uint16_t passage, KeySet keys)
{
    const CastleChart *chart = quest->chart;
    const AticKind *door = door_of(chart, passage);
    const uint32_t lacking = keys == ANY_KEY ? 0 : keys_not_held(chart, door, keys);
    const AticKindId kind = lacking ? door->keys[__builtin_ctz(lacking)] : 0;
    return chart->key_count == MAX_KEYS && !chart->keys_of_kind[kind] ? 0 : kind;
}

/* Past the last key, there is one for each circuit that there is room for. */
KeySet quest_switch_key(const Quest *quest, AticDoorEnd end)
{
    const AticFixture *fixture = atic_door_end(quest->chart->world, end);
    const uint32_t key = quest->chart->key_count + fixture->circuit - 1U;
    return switched_circuit(quest->chart, end) && !fixture->inverted && key < MAX_KEYS ? just(key)
                                                                                       : 0;
}

static bool is_open(const Quest *quest, uint16_t way, KeySet keys)
{
    if (way >= quest->chart->passage_count)
        return true;
    if (quest_switch_key(quest, quest->chart->passages[way].door) & ~keys)
        return false;
    const AticKind *door = door_of(quest->chart, way);
    return door->behaviour == ATIC_SECRET_PASSAGE ? door->hero == quest->hero
                                                  : !quest_lacking(quest, way, keys);
}

static AreaSet spread(Quest *quest, Standing from, Bearing bearing)
{
    AreaSet areas = {0};
    AreaId *waiting = quest->waiting;
    waiting[0] = from.area;
    put_bit(areas.bits, from.area, true);
    for (size_t count = 1; count;) {
        for (uint16_t way = quest->first_way[waiting[--count]][bearing]; way--;
             way = quest->ways[way].next[bearing]) {
            const AreaId next = quest->ways[way].ends[!bearing];
            quest->work++;
            if (!has_bit(areas.bits, next) && is_open(quest, way, from.keys)) {
                put_bit(areas.bits, next, true);
                waiting[count++] = next;
            }
        }
    }
    return areas;
}

AreaSet quest_reach(Quest *quest, Standing from)
{
    return spread(quest, from, ONWARD);
}

/* The areas that he can go to and come back from. */
static AreaSet range_of(Quest *quest, Standing standing)
{
    AreaSet range = spread(quest, standing, ONWARD);
    const AreaSet behind = spread(quest, standing, BACKWARD);
    for (size_t i = 0; i < sizeof range.bits; i++)
        range.bits[i] &= behind.bits[i];
    return range;
}

KeySet quest_keys_in(const Quest *quest, const AreaSet *areas)
{
    KeySet keys = 0;
    for (uint32_t key = 0; key < quest->chart->key_count; key++) {
        const uint32_t first = quest->chart->first_area[quest->key_rooms[key]];
        for (uint32_t rest = quest->key_areas[key]; rest; rest &= rest - 1)
            if (has_bit(areas->bits, first + (uint32_t)__builtin_ctz(rest)))
                keys |= just(key);
    }
    for (size_t i = 0; i < quest->chart->switch_count; i++)
        if (has_bit(areas->bits, quest->chart->switches[i].area))
            keys |= quest_switch_key(quest, quest->chart->switches[i].fixture);
    return keys;
}

bool quest_has_exit(const Quest *quest, const AreaSet *areas)
{
    for (AreaId area = 0; area < quest->chart->area_count; area++)
        if (has_bit(areas->bits, area) && is_exit(quest->chart, area))
            return true;
    return false;
}

AreaSet quest_gather(Quest *quest, Standing *standing)
{
    for (;;) {
        const AreaSet range = range_of(quest, *standing);
        const KeySet found = quest_keys_in(quest, &range);
        if (!(found & ~standing->keys))
            return range;
        standing->keys |= found;
    }
}

static bool is_among_standings(Quest *quest, const Standings *standings, Standing one)
{
    quest->work += standings->count / 8;
    for (const Standing *other = standings->list; other < standings->list + standings->count;
         other++)
        if (other->area == one.area && other->keys == one.keys)
            return true;
    return false;
}

static bool note_standing(Standings *standings, Standing one)
{
    if (standings->count == QUEST_MEMORY)
        return false;
    standings->list[standings->count++] = one;
    return true;
}

static bool leaves(const Quest *quest, const AreaSet *range, uint16_t way, KeySet keys)
{
    return has_bit(range->bits, quest->ways[way].ends[0]) &&
           !has_bit(range->bits, quest->ways[way].ends[1]) && is_open(quest, way, keys);
}

static KeySet keys_asked_in(const CastleChart *chart, const AreaSet *areas)
{
    KeySet asked = 0;
    for (uint16_t passage = 0; passage < chart->passage_count; passage++) {
        const AticKind *door = door_of(chart, passage);
        for (size_t i = 0; i < keys_asked(door); i++)
            if (has_bit(areas->bits, chart->passages[passage].from))
                asked |= chart->keys_of_kind[door->keys[i]];
    }
    return asked;
}

/* Tries each way to fill his free pockets from `choice`. */
static bool can_win_with_some(Quest *quest, Standing from, KeySet choice, uint32_t pockets)
{
    if (!pockets || (uint32_t)key_count(choice) <= pockets)
        return quest_can_win(quest, (Standing){from.keys | (pockets ? choice : 0), from.area});
    const KeySet first = choice & -choice;
    return can_win_with_some(quest, (Standing){from.keys | first, from.area}, choice ^ first,
                             pockets - 1) ||
           can_win_with_some(quest, from, choice ^ first, pockets);
}

/* Only where no key could bring him back do his pockets limit what he has the use of. */
static bool can_win_beyond(Quest *quest, uint16_t way, KeySet keys)
{
    const AreaId *ends = quest->ways[way].ends;
    const AreaSet ahead = spread(quest, (Standing){ANY_KEY, ends[1]}, ONWARD);
    if (has_bit(ahead.bits, ends[0]))
        return quest_can_win(quest, (Standing){keys, ends[1]});
    const KeySet thrown =
        quest->chart->key_count < MAX_KEYS ? keys & -just(quest->chart->key_count) : 0;
    return can_win_with_some(quest, (Standing){thrown, ends[1]},
                             keys & keys_asked_in(quest->chart, &ahead), quest->pockets);
}

bool quest_can_win(Quest *quest, Standing from)
{
    if (quest->work >= MOST_WORK)
        return true;
    if (is_among_standings(quest, &quest->lost, from))
        return false;
    Standing stocked = from;
    const AreaSet range = quest_gather(quest, &stocked);
    if (quest_has_exit(quest, &range))
        return true;
    for (uint16_t way = 0; way < quest->way_count; way++)
        if (leaves(quest, &range, way, stocked.keys) && can_win_beyond(quest, way, stocked.keys))
            return true;
    return !note_standing(&quest->lost, from);
}

typedef struct {
    DeadEndFound *found;
    void *context;
    bool suspect[MAX_QUEST_WAYS]; /* he might not win from beyond it */
} DeadEndSearch;

/* He goes on with as few keys as he may, so the first dead end found at a way is the likeliest. */
static void wander(Quest *quest, DeadEndSearch *search, Standing from)
{
    if (quest->work >= MOST_WORK || is_among_standings(quest, &quest->walked, from) ||
        !note_standing(&quest->walked, from))
        return;
    const AreaSet range = range_of(quest, from);
    for (uint16_t way = 0; way < quest->way_count; way++) {
        if (!leaves(quest, &range, way, from.keys))
            continue;
        if (!search->suspect[way] || can_win_beyond(quest, way, from.keys)) {
            wander(quest, search, (Standing){from.keys, quest->ways[way].ends[1]});
        } else {
            search->found(search->context, way, from.keys);
        }
    }
    for (KeySet near = quest_keys_in(quest, &range) & ~from.keys; near; near &= near - 1)
        wander(quest, search, (Standing){from.keys | (near & -near), from.area});
}

/* Whether a door of the same kind leads straight back. */
static bool is_two_way(const Quest *quest, uint16_t passage)
{
    const CastleChart *chart = quest->chart;
    const AreaPassage *there = &chart->passages[passage];
    for (uint16_t back = chart->first_passage[there->to];
         back < chart->first_passage[there->to + 1]; back++)
        if (chart->passages[back].to == there->from &&
            door_of(chart, back) == door_of(chart, passage))
            return true;
    return false;
}

void quest_find_dead_ends(Quest *quest, DeadEndFound *found, void *context)
{
    DeadEndSearch search = {.found = found, .context = context};
    const AreaSet home = spread(quest, (Standing){0, quest->start}, BACKWARD);
    bool any = false;
    for (uint16_t way = 0; way < quest->chart->passage_count; way++) {
        search.suspect[way] = !has_bit(home.bits, quest->ways[way].ends[1]) &&
                              is_open(quest, way, ANY_KEY) && !is_two_way(quest, way) &&
                              !quest_can_win(quest, (Standing){0, quest->ways[way].ends[1]});
        any |= search.suspect[way];
    }
    if (any)
        wander(quest, &search, (Standing){0, quest->start});
}
