/* What devices, traits and placed items do on both rule sets. Cell 0 is at 72, the middle 128. */
#include "atlas/map.h"
#include "filmation/rules/devices.h"
#include "folder/writing.h"
#include "game/random_play.h"
#include "iso/both_rules.h"
#include "support/test.h"

#define ROOMS(a, b) "map: |\n a b\nrooms:\n a: {things: [" a "]}\n b: {things: [GOAL 1 6, " b "]}\n"
#define ON_EACH_RULE_SET for (uint32_t rules = 0; rules < RULE_SETS_WITH_DEVICES; rules++)

enum { GO_EAST = INPUT_RIGHT | INPUT_DIRECT, GO_WEST = INPUT_LEFT | INPUT_DIRECT };

static Game game;
static IsoState *const state = (IsoState *)&game.state;
static Thing *const legs = ((IsoState *)&game.state)->space.things;

static const IsoWorld *world(void)
{
    return (const IsoWorld *)game.world->data;
}

static void play(Input input, int turns)
{
    while (turns--)
        game_step(&game, input, NULL);
}

/* Plays until the hero has appeared. */
static void begin_with(uint32_t rules, const char *text, uint64_t seed)
{
    assert_true(game_start(&game, load_text(on_rules(rules, text)), &(StartOptions){.seed = seed},
                           &(Error){0}));
    while (!game_status(&game).in_play || !legs->stopped[Z])
        play(0, 1);
}

static void begin(uint32_t rules, const char *text)
{
    begin_with(rules, text, 0);
}

/* Counted back from the last of the room's things, which is 1. */
static Thing *last(uint32_t count)
{
    return &state->space.things[state->space.count - count];
}

static int32_t height_of(const Thing *thing)
{
    return thing->at.z - state->space.floor;
}

typedef struct {
    int32_t low, high, fastest;
} Travel;

static Travel watch(const Thing *thing, Axis axis, int turns)
{
    Travel travel = {UINT8_MAX, 0, 0};
    while (turns--) {
        const int32_t before = thing->at.on[axis];
        play(0, 1);
        travel.low = smaller(travel.low, thing->at.on[axis]);
        travel.high = larger(travel.high, thing->at.on[axis]);
        travel.fastest = larger(travel.fastest, abs(thing->at.on[axis] - before));
    }
    return travel;
}

static void assert_travel(Travel travel, int32_t low, int32_t high, int32_t fastest)
{
    assert_int_equal(travel.low, low);
    assert_int_equal(travel.high, high);
    assert_int_equal(travel.fastest, fastest);
}

TEST(a_shuttle_keeps_to_its_speed_and_its_range)
{
    ON_EACH_RULE_SET
    {
        begin(rules,
              ROOMS("x-east 1 1",
                    "") "kinds: {x: {behaviour: shuttle, picture: block, speed: 400, range: 3}}");
        assert_travel(watch(last(1), X, 60), 88, 88 + 3 * 16, 4);
    }
}

TEST(walkers_turn_back_at_their_range)
{
    begin(ON_SHIP,
          ROOMS("x-east 1 1",
                "") "kinds: {x: {behaviour: pacer, picture: walker, speed: 200, range: 2}}");
    assert_travel(watch(last(2), X, 60), 88, 88 + 2 * 16, 4);
    begin(ON_KEEP,
          ROOMS("x 5 1",
                "") "kinds: {x: {behaviour: pacing-guard, picture: owl, speed: 50, range: 2}}");
    assert_travel(watch(last(2), X, 90), 152 - 2 * 16, 152, 1);
}

TEST(a_chaser_waits_until_the_hero_is_within_its_range)
{
    begin(ON_SHIP,
          ROOMS("x 7 3.5", "") "kinds: {x: {behaviour: slow-chaser, picture: block, range: 2}}");
    assert_travel(watch(last(1), X, 20), 184, 184, 0);
    play(GO_EAST, 10);
    assert_true(last(1)->at.x < 184);
}

TEST(any_kind_can_be_made_deadly_and_a_flier_harmless)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("x 5 3.5", "") "kinds: {x: {picture: block, deadly: yes}}");
        play(GO_EAST, 12);
        assert_true(legs->killed);
        begin(rules, ROOMS("{kind: x, at: 6 3.5, path: 1 3.5}",
                           "") "kinds: {x: {behaviour: flier, picture: block, deadly: no}}");
        play(0, 40);
        assert_true(!legs->killed && legs->at.x < 128);
    }
}

TEST(a_flier_stays_level_and_goes_from_wall_to_wall)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("flier 1 5 3", ""));
        assert_travel(watch(last(1), X, 200), 64 + 7, 192 - 7, 2);
        assert_int_equal(height_of(last(1)), 36);
    }
}

TEST(a_patroller_goes_round_its_path_and_kills)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("{kind: patroller, at: 0 0, path: [7 0, 7 2, 0 2]}", ""));
        assert_travel(watch(last(1), X, 150), 72, 184, 2);
        assert_travel(watch(last(1), Y, 150), 72, 104, 2);
        begin(rules, ROOMS("{kind: patroller, at: 7 3.5, path: 0 3.5}", ""));
        for (int turn = 0; turn < 30 && !legs->killed; turn++)
            play(0, 1);
        assert_true(legs->killed);
    }
}

TEST(a_platform_carries_its_load_up_across_and_down)
{
    ON_EACH_RULE_SET
    {
        begin(rules,
              ROOMS("CRATE 0 0 0.5, {kind: platform, at: 0 0, path: [0 0 3, 7 0 3, 7 0 0]}", ""));
        Thing *crate = last(2);
        const Thing *platform = last(1);
        for (Thing *half = legs; half <= legs + TOP_SLOT; half++)
            half->at = (Point){
                {crate->at.x, crate->at.y, (uint8_t)(crate->at.z + 12 * (1 + half - legs))}};
        int32_t highest = 0;
        for (int turn = 0; turn < 400; turn++) {
            play(0, 1);
            assert_int_equal(height_of(legs), height_of(platform) + 6 + 12);
            assert_in_range(abs(legs->at.x - platform->at.x), 0, 6);
            highest = larger(highest, height_of(platform));
        }
        assert_int_equal(highest, 36);
    }
}

TEST(a_switch_flips_once_at_each_touch_and_works_another_room)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("{kind: switch, at: 2 3.5, circuit: s}",
                           "{kind: block, at: 6 6, circuit: s, inverted: yes}"));
        for (uint32_t touches = 1; touches <= 3; touches++) {
            play(GO_WEST, 30);
            assert_int_equal(state->circuits, touches % 2);
            play(GO_EAST, 12);
        }
        while (state->game.room == 0)
            play(GO_EAST, 1);
        assert_int_equal(last(1)->kind, KIND_NONE);
    }
}

TEST(a_gate_stops_the_hero_once_he_is_off_its_plate)
{
    ON_EACH_RULE_SET
    {
        begin(rules, "map: |\n a b\nrooms:\n b: {things: [GOAL 1 6]}\n"
                     " a: {doors: [{wall: east, circuit: p}], things: [{kind: plate, at: 3.5 3.5, "
                     "circuit: p}]}\nstart: a");
        assert_true(last(1)->ghost);
        play(GO_EAST, 60);
        assert_false(last(1)->ghost);
        assert_string_equal(world_room_name(game.world, state->game.room), "a");
    }
}

TEST(nothing_comes_back_where_the_hero_stands)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("{kind: plate, at: 0 0, circuit: p}, {kind: block, at: 3.5 3.5, "
                           "circuit: p, inverted: yes}",
                           ""));
        assert_int_equal(last(1)->kind, KIND_NONE);
        play(GO_EAST, 14);
        assert_string_equal(world()->kinds[last(1)->kind].name, "block");
    }
}

TEST(an_item_that_begins_on_a_plate_holds_it_down_from_afar)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("{kind: block, at: 0 0, circuit: p}",
                           "ITEM 6 6, {kind: plate, at: 6 6, circuit: p}"));
        assert_int_equal(state->circuits, 1);
    }
}

TEST(a_teleporter_sends_him_once_and_on_top_of_what_lies_there)
{
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("{kind: teleporter, at: 5 3.5, to: b}",
                           "{kind: teleporter, at: 6 1, to: a}, CRATE 6 1"));
        while (state->game.room == 0)
            play(GO_EAST, 1);
        play(0, 60);
        assert_int_equal(state->game.room, 1);
        assert_true(legs->at.x == 168 && legs->at.y == 88 && height_of(legs) == 12);
    }
}

TEST(placed_items_lie_where_they_were_put_whatever_the_seed)
{
    ON_EACH_RULE_SET
    {
        for (uint64_t seed = 0; seed < 8; seed++) {
            begin_with(rules,
                       rules == ON_SHIP
                           ? ROOMS("ball 0 0, valve 1 0",
                                   "extra-life 7 7, valve 6 6") "valves: [cube, cone]\ndeal: no"
                           : ROOMS("bell 0 0, charm 1 0",
                                   "heart 7 7, charm 6 6") "charms: [key, acorn]\ndeal: no",
                       seed);
            const char *const names[][4] = {{"ball", "cube", "extra-life", "cone"},
                                            {"bell", "key", "heart", "acorn"}};
            for (size_t i = 0; i < 4; i++)
                assert_string_equal(world()->kinds[state->places[i].kind].name, names[rules][i]);
        }
    }
}

static const char *line_about(const Manual *manual, const char *title)
{
    for (const ManualEntry *entry = manual->entries; entry < manual->entries + manual->count;
         entry++)
        if (strcmp(entry->title, title) == 0)
            return entry->line;
    return "";
}

TEST(the_manual_tells_of_devices_even_while_they_are_off)
{
    static Manual manual;
    ON_EACH_RULE_SET
    {
        begin(
            rules,
            ROOMS(
                "{kind: switch, at: 1 1, circuit: s}, {kind: bridge, at: 6 6, circuit: s}, hot 6 1",
                "") "kinds: {hot: {picture: block, deadly: yes}}");
        list_things_met(&manual, &game, (KindSet){0});
        assert_contains(line_about(&manual, "Switch"), "Touch it");
        assert_contains(line_about(&manual, "Bridge"), "turned on and off");
        assert_string_equal(line_about(&manual, "Hot"), "Deadly to touch.");
    }
}

TEST(the_map_has_a_passage_for_a_teleporter_and_a_lock_while_it_is_dead)
{
    static Map map;
    ON_EACH_RULE_SET
    {
        begin(rules, ROOMS("{kind: switch, at: 2 3.5, circuit: s}, {kind: teleporter, at: 6 6, to: "
                           "b, circuit: s}",
                           "teleporter 1 1"));
        assert_true(map_open(&map, game.world, &(Error){0}));
        const Passage *passage = &map.layout.passages[1];
        assert_true(passage->type == BY_TELEPORTER && passage->to == 1 && passage->there.x == 88);
        assert_int_not_equal(map_lock(&map, &game, passage), BLACK);
        play(GO_WEST, 30);
        assert_int_equal(map_lock(&map, &game, passage), BLACK);
    }
}

static bool is_sound(const World *any)
{
    return fields_check(any->rules->world_fields, any->data, &(Error){0}) &&
           any->rules->check_world(any->data, &(Error){0});
}

static void spoil(World *any, void *bytes, size_t size, uint64_t *dice)
{
    uint8_t *byte = (uint8_t *)bytes + next_random(dice) % size;
    const uint8_t kept = *byte;
    *byte = (uint8_t)(next_random(dice) % (next_random(dice) % 2 ? 256 : 8));
    if (!is_sound(any))
        *byte = kept;
}

TEST(no_devices_that_pass_their_checks_crash_the_rules)
{
    static Scene scene;
    uint64_t dice = 1;
    for (uint32_t round = 0; round < 12; round++) {
        begin(round % 2,
              ROOMS("{kind: switch, at: 3 2, circuit: s}, {kind: plate, at: 5 4, circuit: p}, "
                    "{kind: teleporter, at: 2 4, to: b}, "
                    "{kind: platform, at: 4 5, path: 4 5 3, circuit: s}, {kind: gate, at: 5 2, "
                    "circuit: p}, flier 0 0 3",
                    "{kind: teleporter, at: 3 3, to: a}, {kind: patroller, at: 0 0, path: 7 0}"));
        World *any = (World *)game.world;
        IsoWorld *iso = (IsoWorld *)any->data;
        for (int i = 0; i < 24; i++) {
            spoil(any, iso->devices, 7 * sizeof(IsoDevice), &dice);
            spoil(any, &iso->kinds[iso->devices[i % 7].part.kind], offsetof(IsoKind, name), &dice);
            spoil(any, &iso->rooms[i % 2].first_device, 2, &dice);
        }
        any->rules->index_world(iso);
        RandomPlayer player = {.sequence = dice};
        for (int turn = 0; turn < 1500; turn++) {
            play(random_input(&player), 1);
            any->rules->scene(iso, state, &scene);
        }
        assert_true(fields_check(any->rules->state_fields, state, &(Error){0}) &&
                    any->rules->check_state(iso, state, &(Error){0}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shuttle_keeps_to_its_speed_and_its_range),
        cmocka_unit_test(walkers_turn_back_at_their_range),
        cmocka_unit_test(a_chaser_waits_until_the_hero_is_within_its_range),
        cmocka_unit_test(any_kind_can_be_made_deadly_and_a_flier_harmless),
        cmocka_unit_test(a_flier_stays_level_and_goes_from_wall_to_wall),
        cmocka_unit_test(a_patroller_goes_round_its_path_and_kills),
        cmocka_unit_test(a_platform_carries_its_load_up_across_and_down),
        cmocka_unit_test(a_switch_flips_once_at_each_touch_and_works_another_room),
        cmocka_unit_test(a_gate_stops_the_hero_once_he_is_off_its_plate),
        cmocka_unit_test(nothing_comes_back_where_the_hero_stands),
        cmocka_unit_test(an_item_that_begins_on_a_plate_holds_it_down_from_afar),
        cmocka_unit_test(a_teleporter_sends_him_once_and_on_top_of_what_lies_there),
        cmocka_unit_test(placed_items_lie_where_they_were_put_whatever_the_seed),
        cmocka_unit_test(the_manual_tells_of_devices_even_while_they_are_off),
        cmocka_unit_test(the_map_has_a_passage_for_a_teleporter_and_a_lock_while_it_is_dead),
        cmocka_unit_test(no_devices_that_pass_their_checks_crash_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
