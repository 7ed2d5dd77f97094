/* Belfry, as it is built into the program: its size, its stages, and its winning recording. */
#include <stdio.h>
#include <string.h>

#include "atlas/layout.h"
#include "game/game.h"
#include "games/aticatac/rules/world.h"
#include "library/source.h"
#include "support/test.h"
#include "worlds/worlds.h"

static Source source;
static const AticWorld *abbey;
static Graph graph;

static int open_belfry(__attribute__((unused)) void **fixture)
{
    Error error;
    if (!source_open(&source, "belfry", &error))
        fail_msg("%s", error.text);
    abbey = (const AticWorld *)source.world->data;
    graph_of(source.world, &graph);
    return 0;
}

static int close_belfry(__attribute__((unused)) void **fixture)
{
    source_close(&source);
    return 0;
}

static Lot lot_of(const Layout *layout, const char *room)
{
    const int32_t index = atic_room_named(abbey, room);
    assert_true(index >= 0);
    return layout->lots[index];
}

TEST(check_finds_nothing_wrong_with_the_folder)
{
    static Findings findings;
    Error error;
    assert_true(source_check(under_worlds("belfry", ""), NULL, &findings, &error));
    assert_int_equal(findings.errors + findings.warnings, 0);
}

TEST(a_hundred_rooms_rise_from_the_crypt_to_the_belfry)
{
    static const char *const UPWARD[] = {"undercroft",      "nave",       "library",
                                         "ringing-chamber", "clock-room", "belfry"};
    static Layout layout;
    lay_out(&layout, source.world);
    assert_true(abbey->room_count >= 100);
    assert_int_equal(layout.floor_count, COUNT(UPWARD));
    for (size_t i = 0; i < COUNT(UPWARD); i++)
        assert_int_equal(layout.floors[lot_of(&layout, UPWARD[i]).floor].level, (int)i - 1);
}

TEST(every_door_and_passage_joins_neighbours_on_the_map)
{
    static Layout layout;
    lay_out(&layout, source.world);
    for (const Passage *way = layout.passages; way < layout.passages + layout.passage_count;
         way++) {
        if (way->climb || way->type == BY_TELEPORTER)
            continue;
        const Lot from = layout.lots[way->from];
        const Lot to = layout.lots[way->to];
        assert_int_equal(to.floor, from.floor);
        assert_int_equal(to.column, from.column + way->east);
        assert_int_equal(to.row, from.row + way->south);
    }
}

TEST(rooms_have_ten_shapes_or_more)
{
    bool used[ATIC_MAX_SHAPES] = {0};
    size_t count = 0;
    for (size_t i = 0; i < abbey->room_count; i++) {
        count += !used[abbey->rooms[i].shape];
        used[abbey->rooms[i].shape] = true;
    }
    assert_true(count >= 10);
}

TEST(the_first_room_is_two_nested_squares)
{
    static const AticPlace CORNERS[] = {{4, 187},  {4, 4},   {187, 4},  {187, 187},
                                        {31, 160}, {31, 31}, {160, 31}, {160, 160}};
    const AticShape *shape = &abbey->shapes[abbey->rooms[abbey->start_room].shape];
    assert_int_equal(shape->vertex_count, COUNT(CORNERS));
    assert_memory_equal(shape->vertices, CORNERS, sizeof CORNERS);
    assert_int_equal(shape->edge_count, 12);
}

TEST(each_of_three_heroes_has_passages_and_a_weapon_of_their_own)
{
    assert_int_equal(abbey->hero_count, 3);
    for (size_t i = 0; i < 3; i++) {
        size_t ends = 0;
        for (size_t link = 0; link < graph.link_count; link++)
            ends += graph.links[link].hero == abbey->heroes[i].kind;
        assert_true(ends / 2 >= 5);
        assert_int_not_equal(abbey->heroes[i].weapon, abbey->heroes[(i + 1) % 3].weapon);
    }
}

TEST(five_great_monsters_each_have_a_weakness)
{
    assert_int_equal(abbey->monster_count, 5);
    for (size_t i = 0; i < abbey->monster_count; i++) {
        const AticKind *monster = &abbey->kinds[abbey->monsters[i].kind];
        bool answered = false;
        for (const AticItemPlan *item = abbey->items; item < abbey->items + abbey->item_count;
             item++)
            answered |= monster->behaviour == ATIC_THIEF ? abbey->kinds[item->kind].loot
                                                         : item->kind == monster->bane;
        assert_true(answered);
        for (size_t other = 0; other < i; other++)
            assert_int_not_equal(abbey->monsters[other].kind, abbey->monsters[i].kind);
    }
}

/* Every hero's passages count as open, so that none of them can skip a key. The circles are woken
 * from the later of their two stages. */
static bool is_unlocked(const Link *link, const void *held)
{
    return link->way != WAY_TELEPORTER && (!link->keys[0] || ((const bool *)held)[link->keys[0]]);
}

static void assert_hidden_within(AticKindId key, const int16_t distances[MAX_GRAPH_ROOMS])
{
    const AticItemPlan *item = abbey->items;
    while (item < abbey->items + abbey->item_count - 1 && item->kind != key)
        item++;
    assert_int_equal(item->kind, key);
    assert_true(item->hiding.count > 1);
    for (size_t i = 0; i < item->hiding.count; i++)
        assert_int_not_equal(distances[item->hiding.rooms[i]], UNREACHED);
}

TEST(each_key_is_hidden_in_the_stage_before_the_one_that_it_opens)
{
    static const struct {
        const char *key, *opens;
    } STAGES[] = {{"green-key", "nave"},
                  {"cyan-key", "library"},
                  {"red-key", "undercroft"},
                  {"yellow-key", "clock-room"}};
    bool held[ATIC_MAX_KINDS + 1] = {0};
    int16_t distances[MAX_GRAPH_ROOMS];
    graph_distances(&graph, abbey->start_room, is_unlocked, held, distances);
    for (size_t i = 0; i < COUNT(STAGES); i++) {
        const AticKindId key = (AticKindId)atic_kind_named(abbey, STAGES[i].key);
        const int32_t room = atic_room_named(abbey, STAGES[i].opens);
        assert_hidden_within(key, distances);
        assert_int_equal(distances[room], UNREACHED);
        held[key] = true;
        graph_distances(&graph, abbey->start_room, is_unlocked, held, distances);
        assert_int_not_equal(distances[room], UNREACHED);
    }
}

static bool is_plain_door(const Link *link, __attribute__((unused)) const void *context)
{
    return !link->keys[0] && !link->hero && link->way < WAY_DOWN;
}

TEST(food_is_never_more_than_three_open_doors_away)
{
    for (uint8_t room = 0; room < abbey->room_count; room++) {
        int16_t distances[MAX_GRAPH_ROOMS];
        graph_distances(&graph, room, is_plain_door, NULL, distances);
        bool fed = abbey->rooms[room].is_exit;
        for (const AticItemPlan *item = abbey->items; item < abbey->items + abbey->item_count;
             item++) {
            const int16_t doors = distances[item->hiding.rooms[0]];
            fed |=
                abbey->kinds[item->kind].behaviour == ATIC_FOOD && doors != UNREACHED && doors <= 3;
        }
        if (!fed)
            fail_msg("no food lies near room '%s'", abbey->rooms[room].name);
    }
}

static bool says_on_entry(uint8_t room, const char *word)
{
    for (const Speech *one = source.world->speeches;
         one < source.world->speeches + source.world->speech_count; one++)
        if (one->room == room + 1 && !one->identity && strstr(one->lines[0], word))
            return true;
    return false;
}

static bool leaves_him_untold(const Link *link, const void *word)
{
    return link->way != WAY_TELEPORTER && !says_on_entry(link->from, word);
}

TEST(every_way_to_a_monster_or_a_blade_leads_through_a_room_that_tells_of_it)
{
    static const char *const LESSONS[][2] = {
        {"larder", "gold"},          {"abbots-bedroom", "lantern"},
        {"knights-vault", "mace"},   {"black-chapel", "hourglass"},
        {"gargoyles-perch", "bone"}, {"bone-passage", "Blades"},
        {"north-dorter", "lantern"}};
    for (size_t i = 0; i < COUNT(LESSONS); i++) {
        int16_t distances[MAX_GRAPH_ROOMS];
        graph_distances(&graph, abbey->start_room, leaves_him_untold, LESSONS[i][1], distances);
        assert_int_equal(distances[atic_room_named(abbey, LESSONS[i][0])], UNREACHED);
    }
}

/* He runs in by each door and on across the room, as one who has never seen it does. */
TEST(running_straight_on_costs_a_life_only_among_the_blades)
{
    static const Input ONWARD[] = {INPUT_DOWN, INPUT_LEFT, INPUT_UP, INPUT_RIGHT};
    for (const Link *link = graph.links; link < graph.links + graph.link_count; link++) {
        const AticRoom *room = &abbey->rooms[link->from];
        if (link->way >= WAY_DOWN || link->hero || !strcmp(room->name, "bone-passage"))
            continue;
        StartOptions options = {.seed = 1};
        Game game;
        Error error;
        memcpy(options.room, room->name, NAME_SIZE);
        (void)snprintf(options.from, NAME_SIZE, "%s", WAY_NAMES[link->way]);
        assert_true(game_start(&game, source.world, &options, &error));
        for (size_t frame = 0; frame < 90 && game_status(&game).room == link->from; frame++)
            game_step(&game, ONWARD[link->way], NULL);
        if (game_status(&game).dying)
            fail_msg("he dies in '%s', coming from the %s", room->name, options.from);
    }
}

/* The recording's own checksums pin the state. */
TEST(the_kept_recording_wins_and_draws_the_pinned_screens)
{
    size_t steps = 0;
    assert_int_equal(replay_the_win("belfry", source.world, &steps), 0x699239E0D177D6AFU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_nothing_wrong_with_the_folder),
        cmocka_unit_test(a_hundred_rooms_rise_from_the_crypt_to_the_belfry),
        cmocka_unit_test(every_door_and_passage_joins_neighbours_on_the_map),
        cmocka_unit_test(rooms_have_ten_shapes_or_more),
        cmocka_unit_test(the_first_room_is_two_nested_squares),
        cmocka_unit_test(each_of_three_heroes_has_passages_and_a_weapon_of_their_own),
        cmocka_unit_test(five_great_monsters_each_have_a_weakness),
        cmocka_unit_test(each_key_is_hidden_in_the_stage_before_the_one_that_it_opens),
        cmocka_unit_test(food_is_never_more_than_three_open_doors_away),
        cmocka_unit_test(every_way_to_a_monster_or_a_blade_leads_through_a_room_that_tells_of_it),
        cmocka_unit_test(running_straight_on_costs_a_life_only_among_the_blades),
        cmocka_unit_test(the_kept_recording_wins_and_draws_the_pinned_screens),
    };
    return cmocka_run_group_tests(tests, open_belfry, close_belfry);
}
