/* The starter on Knight Lore's rules: that it is whole, fair, and won however a game begins. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "filmation/rules/rooms.h"
#include "folder/writing.h"
#include "game/game.h"
#include "games/knightlore/format/format.h"
#include "games/knightlore/rules/state.h"
#include "support/program.h"
#include "support/test.h"
#include "worlds/worlds.h"

#define GARDEN "src/games/knightlore/starter"

static const World *starter(void)
{
    return load_files(&find_base(BUILT_IN_SOURCES, "knightlore", true)->files);
}

static bool names_behaviour(const char *kinds, const char *behaviour)
{
    char words[2 * NAME_SIZE];
    for (const char *end = ",}\n"; *end; end++) {
        (void)snprintf(words, sizeof words, ": %s%c", behaviour, *end);
        if (strstr(kinds, words))
            return true;
    }
    return false;
}

TEST(it_has_a_kind_of_every_behaviour)
{
    const Bytes file = contents_of(in_source_tree(GARDEN "/kinds.yaml"));
    const char *kinds = strstr((const char *)file.data, "\nkinds:");
    const Bytes spares = contents_of(in_source_tree(GARDEN "/devices.yaml"));
    assert_non_null(kinds);
    for (size_t i = 0; i < COUNT(KL_BEHAVIOUR_SPECS); i++)
        if (!names_behaviour(kinds, KL_BEHAVIOUR_SPECS[i].name) &&
            !names_behaviour((const char *)spares.data, KL_BEHAVIOUR_SPECS[i].name))
            fail_msg("no kind is a %s", KL_BEHAVIOUR_SPECS[i].name);
    free(file.data);
    free(spares.data);
}

static void assert_safe_until_dusk(const World *world, uint32_t room, Facing door, uint64_t seed)
{
    const IsoWorld *garden = (const IsoWorld *)world->data;
    StartOptions options = {.seed = seed};
    memcpy(options.room, garden->rooms[room].name, NAME_SIZE);
    (void)snprintf(options.from, NAME_SIZE, "%s", FACING_NAMES[door]);
    Game game;
    Error error;
    assert_true(game_start(&game, world, &options, &error));
    const KnightState *state = (const KnightState *)&game.state;
    while (!state->night) {
        game_step(&game, 0, NULL);
        if (state->iso.space.things[LEGS_SLOT].killed)
            fail_msg("%s kills at its %s door", options.room, options.from);
    }
}

TEST(no_room_kills_a_hero_who_comes_in_and_waits_by_day)
{
    const World *world = starter();
    const IsoWorld *garden = (const IsoWorld *)world->data;
    for (uint32_t room = 0; room < garden->room_count; room++)
        for (Facing door = WEST; door < FACINGS; door++)
            for (uint64_t seed = 0; seed < 8 && iso_find_doorway(garden, room, door, NULL); seed++)
                assert_safe_until_dusk(world, room, door, seed);
}

/* Whether the hero, who stays on the ferry's bank for a time, lives through a held jump off it. */
static bool survives_the_leap(const World *world, uint32_t wait)
{
    const struct {
        uint32_t turns;
        Input input;
    } moves[] = {{10, 0},        {4, INPUT_UP},    {1, INPUT_FIRE},
                 {12 + wait, 0}, {10, INPUT_FIRE}, {30, 0}};
    Game game;
    Error error;
    bool killed = false;
    assert_true(game_start(&game, world, &(StartOptions){.room = "ferry"}, &error));
    for (size_t i = 0; i < COUNT(moves); i++) {
        for (uint32_t turn = 0; turn < moves[i].turns; turn++) {
            game_step(&game, moves[i].input, NULL);
            killed |= ((const KnightState *)&game.state)->iso.space.things[LEGS_SLOT].killed;
        }
    }
    return !killed;
}

/* Were the spikes ordered before the shuttles, every such landing would kill. */
TEST(a_well_timed_leap_on_to_the_ferry_is_safe_and_another_is_not)
{
    enum { ROUND_TRIP = 32 };
    const World *world = starter();
    uint32_t safe = 0;
    for (uint32_t wait = 0; wait < ROUND_TRIP; wait++)
        safe += survives_the_leap(world, wait);
    assert_in_range(safe, ROUND_TRIP / 4, ROUND_TRIP - 1);
}

static uint32_t start_room_of(const World *world, uint64_t seed)
{
    Game game;
    Error error;
    assert_true(game_start(&game, world, &(StartOptions){.seed = seed}, &error));
    const KnightState *state = (const KnightState *)&game.state;
    while (!state->iso.space.things[LEGS_SLOT].kind)
        game_step(&game, 0, NULL);
    return state->iso.game.room;
}

TEST(the_solver_wins_it_twice_from_each_start_room)
{
    const World *world = starter();
    const IsoWorld *garden = (const IsoWorld *)world->data;
    assert_int_equal(flipscreen("new knightlore garden")->code, 0);
    uint64_t seed = 0;
    for (size_t i = 0; i < START_ROOMS; i++, seed++) {
        while (start_room_of(world, seed) != garden->start_rooms[i])
            assert_true(++seed < 100);
        char words[64];
        (void)snprintf(words, sizeof words, "solve garden --seed %u", (unsigned)seed);
        assert_contains(flipscreen(words)->out, "outcome: won");
    }
}

TEST(the_solver_reaches_every_door_and_place_of_every_room)
{
    const IsoWorld *garden = (const IsoWorld *)starter()->data;
    assert_int_equal(flipscreen("new knightlore garden")->code, 0);
    for (uint32_t room = 0; room < garden->room_count; room++) {
        char words[128];
        (void)snprintf(words, sizeof words, "solve garden --room %s", garden->rooms[room].name);
        const char *said = flipscreen(words)->out;
        assert_contains(said, "reached");
        const char *missed = strstr(said, "not reached");
        if (missed && !strstr(missed, "only with --carry"))
            fail_msg("%s", missed);
    }
}

static void assert_cut_as_sculpted(__attribute__((unused)) const char *stem,
                                   const Sculpture *sculpture)
{
    const Bytes cuts = contents_of(in_source_tree(GARDEN "/pictures.yaml"));
    for (const SheetPlace *at = sculpture->places; at < sculpture->places + sculpture->count;
         at++) {
        /* A series is cut by its first frame. */
        const char *number = strpbrk(at->name, "123456789");
        if (number && *number != '1')
            continue;
        char text[128];
        const int length = number ? (int)(number - at->name) - 1 : NAME_SIZE;
        (void)snprintf(text, sizeof text, " %.*s: %s[%d, %d, %d, %d]", length, at->name,
                       number ? "{at: " : "", at->x, at->y, at->width, at->height);
        assert_contains((const char *)cuts.data, text);
    }
    free(cuts.data);
}

TEST(each_sheet_is_what_its_models_give)
{
    assert_sheets_are_sculpted(GARDEN, assert_cut_as_sculpted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_a_kind_of_every_behaviour),
        cmocka_unit_test(no_room_kills_a_hero_who_comes_in_and_waits_by_day),
        cmocka_unit_test(a_well_timed_leap_on_to_the_ferry_is_safe_and_another_is_not),
        cmocka_unit_test_setup_teardown(the_solver_wins_it_twice_from_each_start_room,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(the_solver_reaches_every_door_and_place_of_every_room,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test(each_sheet_is_what_its_models_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
