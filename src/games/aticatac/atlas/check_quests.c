/* Keys that cannot be brought to their doors, and dead ends. */
#include <stdio.h>

#include "games/aticatac/atlas/checks.h"

typedef struct {
    Quest *quest;
    const AticWorld *castle;
    const Inspection *inspection;
    bool told[MAX_PASSAGES]; /* as a dead end */
} QuestCheck;

static uint32_t games_of(const Quest *quest)
{
    return quest_faces(quest, 0) * quest_faces(quest, 1) * quest->chart->world->hero_count;
}

static bool set_game(Quest *quest, uint32_t game, uint32_t pockets)
{
    const AticWorld *castle = quest->chart->world;
    const uint32_t roll = game / castle->hero_count;
    const uint32_t faces = quest_faces(quest, 0);
    return quest_set_game(quest, castle->heroes[game % castle->hero_count].kind,
                          (uint8_t[]){(uint8_t)(roll % faces), (uint8_t)(roll / faces)}, pockets);
}

static bool can_win(Quest *quest)
{
    return quest_can_win(quest, (Standing){0, quest->start});
}

bool can_always_win(Quest *quest)
{
    for (uint32_t game = 0; game < games_of(quest) && set_game(quest, game, ATIC_POCKETS); game++)
        if (!can_win(quest))
            return false;
    return true;
}

/* As if every drop could be climbed again, and leaving out the keys that are `barred`. */
static AreaSet explore(Quest *quest, KeySet barred, KeySet *keys)
{
    for (*keys = 0;;) {
        const AreaSet areas = quest_reach(quest, (Standing){*keys, quest->start});
        const KeySet found = quest_keys_in(quest, &areas) & ~barred;
        if (found == *keys)
            return areas;
        *keys = found;
    }
}

static const char *key_name(const Quest *quest, uint32_t key)
{
    const AticWorld *castle = quest->chart->world;
    return castle->kinds[castle->items[quest->chart->key_items[key]].kind].name;
}

static void blame_key(const QuestCheck *check, Severity severity, uint32_t key, const char *why)
{
    const Quest *quest = check->quest;
    report(check->inspection->findings, severity,
           check->inspection->origins->loose[quest->chart->key_items[key]],
           "'%s' in room '%s' lies %s", key_name(quest, key),
           check->castle->rooms[quest->key_rooms[key]].name, why);
}

static bool is_on_edge(const AreaPassage *passage, const AreaSet *areas)
{
    return has_bit(areas->bits, passage->from) && !has_bit(areas->bits, passage->to);
}

/* Those that a door at the edge of his reach wants. Returns whether there are any. */
static bool blame_locked_keys(const QuestCheck *check, Severity severity)
{
    Quest *quest = check->quest;
    const CastleChart *chart = quest->chart;
    KeySet found = 0;
    const AreaSet areas = explore(quest, 0, &found);
    KeySet wanted = 0;
    for (uint16_t i = 0; i < chart->passage_count; i++)
        if (is_on_edge(&chart->passages[i], &areas))
            wanted |= chart->keys_of_kind[quest_lacking(quest, i, found)] & ~found;
    const AreaSet unlocked = quest_reach(quest, (Standing){ANY_KEY, quest->start});
    const KeySet locked_up = quest_keys_in(quest, &unlocked);
    for (KeySet rest = wanted & locked_up; rest; rest &= rest - 1)
        blame_key(check, severity, (uint32_t)__builtin_ctzll(rest),
                  "behind a door that cannot be opened first; move it to a room on the near side");
    return wanted & locked_up;
}

/* The wired doors at the edge of his reach that he cannot open. Returns whether there are any. */
static bool blame_wired_doors(const QuestCheck *check)
{
    Quest *quest = check->quest;
    KeySet found = 0;
    const AreaSet areas = explore(quest, 0, &found);
    bool blamed = false;
    for (uint16_t i = 0; i < quest->chart->passage_count; i++) {
        const AreaPassage *passage = &quest->chart->passages[i];
        if (!is_on_edge(passage, &areas) || !(quest_switch_key(quest, passage->door) & ~found))
            continue;
        report(check->inspection->findings, AN_ERROR,
               check->inspection->origins->contents[passage->door.room][passage->door.fixture],
               "%s stays shut, since no switch of its circuit can be reached first; put one on the "
               "near side",
               name_of_door(check->castle, passage->door).text);
        blamed = true;
    }
    return blamed;
}

/* The passage out of the hero's first range that leads to a key, or NOWHERE. */
static uint16_t drop_towards(Quest *quest, const AreaSet *range, Standing stocked, uint32_t key)
{
    for (uint16_t i = 0; i < quest->chart->passage_count; i++) {
        const AreaPassage *passage = &quest->chart->passages[i];
        if (!is_on_edge(passage, range) || quest_lacking(quest, i, stocked.keys))
            continue;
        const AreaSet beyond = quest_reach(quest, (Standing){ANY_KEY, passage->to});
        if (quest_keys_in(quest, &beyond) & just(key))
            return i;
    }
    return NOWHERE;
}

/* For a game that could be won if every drop could be climbed again. */
static bool blame_drops(const QuestCheck *check)
{
    Quest *quest = check->quest;
    Standing stocked = {0, quest->start};
    const AreaSet range = quest_gather(quest, &stocked);
    bool blamed = false;
    for (uint32_t key = 0; key < quest->chart->key_count; key++) {
        KeySet found = 0;
        const AreaSet without = explore(quest, just(key), &found);
        if (stocked.keys & just(key) || quest_has_exit(quest, &without))
            continue;
        const uint16_t drop = drop_towards(quest, &range, stocked, key);
        if (drop == NOWHERE)
            continue;
        char why[sizeof MEMBER_(Remark, text)];
        (void)snprintf(why, sizeof why,
                       "beyond %s, which is one-way, and no route by it gets to every key and "
                       "door that the way out needs; add a door that leads back, or move the key",
                       name_of_door(check->castle, quest->chart->passages[drop].door).text);
        blame_key(check, AN_ERROR, key, why);
        blamed = true;
    }
    return blamed;
}

static void explain_loss(const QuestCheck *check, uint32_t game)
{
    Quest *quest = check->quest;
    KeySet found = 0;
    const AreaSet areas = explore(quest, 0, &found);
    const char *cause = quest->chart->plated
                            ? "every way there needs another hero, a missing key, or a plate on "
                              "the near side of a door"
                            : "every way there needs another hero, or a missing key";
    if (quest_has_exit(quest, &areas)) {
        set_game(quest, game, MAX_KEYS);
        cause = "he needs more keys beyond a one-way drop than his three pockets hold; move one "
                "of them there, or add a door that leads back";
        if (!can_win(quest)) {
            if (blame_drops(check))
                return;
            cause = "its keys lie beyond separate one-way drops; add a door that leads back";
        }
    }
    report(check->inspection->findings, AN_ERROR, check->inspection->origins->world,
           "'%s' cannot reach a way out; %s", check->castle->kinds[quest->hero].name, cause);
}

/* One that he would have to bring along to win from an area, or NO_KEY if none would do. */
static uint32_t key_to_bring(Quest *quest, Standing standing)
{
    uint32_t key = NO_KEY;
    for (uint32_t next = 0; next < quest->chart->key_count && !quest_can_win(quest, standing);
         next++) {
        standing.keys |= just(next);
        key = next;
    }
    return quest_can_win(quest, standing) ? key : NO_KEY;
}

static void tell_of_dead_end(void *context, uint16_t index, KeySet keys)
{
    QuestCheck *check = context;
    const CastleChart *chart = check->quest->chart;
    const AreaPassage *passage = &chart->passages[index];
    if (check->told[index])
        return;
    check->told[index] = true;
    const AticRoomId room = chart->room_of[passage->to];
    const uint32_t key = key_to_bring(check->quest, (Standing){keys, passage->to});
    char without[2 * NAME_SIZE] = "";
    if (key != NO_KEY)
        (void)snprintf(without, sizeof without, " without '%s'", key_name(check->quest, key));
    const bool falls =
        atic_is(check->castle, atic_door_end(check->castle, passage->door)->kind, ATIC_TRAPDOORS);
    report(check->inspection->findings, A_DEAD_END, check->inspection->origins->rooms[room],
           "a hero who %s into room '%s'%s can never get out, so %s is a dead end; add a door that "
           "leads back",
           falls ? "falls" : "goes", check->castle->rooms[room].name, without,
           name_of_door(check->castle, passage->door).text);
}

/* The first game that cannot be won is enough for each hero. */
void check_quests(Quest *quest, const Inspection *inspection, bool explained)
{
    const QuestCheck check = {
        .quest = quest, .castle = quest->chart->world, .inspection = inspection};
    quest->work = 0;
    bool lost[ATIC_MAX_KINDS + 1] = {0};
    for (uint32_t game = 0; game < games_of(quest) && set_game(quest, game, ATIC_POCKETS); game++) {
        if (lost[quest->hero])
            continue;
        lost[quest->hero] = !can_win(quest);
        const bool blamed = blame_locked_keys(&check, lost[quest->hero] ? AN_ERROR : A_WARNING);
        if (lost[quest->hero] && !blamed && !explained && !blame_wired_doors(&check))
            explain_loss(&check, game);
    }
}

void check_dead_ends(Quest *quest, const Inspection *inspection)
{
    QuestCheck check = {.quest = quest, .castle = quest->chart->world, .inspection = inspection};
    quest->work = 0;
    for (uint32_t game = 0; game < games_of(quest) && set_game(quest, game, ATIC_POCKETS); game++)
        if (can_win(quest))
            quest_find_dead_ends(quest, tell_of_dead_end, &check);
}
