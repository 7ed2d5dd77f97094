/*
 * The solver for Knight Lore's rules, on worlds of our own. A jump clears 28 and a vault off a
 * charm 40, a block is 12 high, and a day and a night are 392 turns each.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "atlas/solving.h"
#include "filmation/solve/room_search.h"
#include "filmation/solve/staging.h"
#include "folder/bare_keep.h"
#include "games/knightlore/rules/state.h"
#include "games/knightlore/solve/solver.h"
#include "support/test.h"

#define RECIPE(charms) "lives: 3\nextra-lives: no\nfixed-order: yes\nwanted: [" charms "]\n"
#define DEN " den: {things: [cauldron 3.5 3.5]}\n"
#define PILLAR "block 6 6 0, block 6 6 1, block 6 6 2"

enum { DEALS = 12 /* seeds, enough for each charm to be dealt first */ };

static Solution solution;

/* What a win shows, when it is played again. */
typedef struct {
    int32_t first_day_in_den; /* the room with the cauldron */
    bool came_by_night;       /* that first time */
    uint32_t changes;         /* of form */
} Replayed;

static SolveEnd solved(const char *yaml, SolveRequest request)
{
    return solve_anew((World *)load_files(bare_keep(yaml)), &request, &solution);
}

/* The win must cost no life. */
static Replayed assert_wins(const char *yaml, StartOptions options)
{
    assert_int_equal(solved(yaml, (SolveRequest){.start = options}), SOLVE_DONE);
    Game game;
    const KnightState *state = (const KnightState *)&game.state;
    assert_true(game_start(&game, solution.game.world, &options, &(Error){0}));
    const KnightWorld *world = (const KnightWorld *)game.world->data;
    Replayed seen = {.first_day_in_den = -1};
    for (size_t i = 0; i < solution.recording.steps; i++) {
        const Curse before = state->curse;
        game_step(&game, solution.recording.inputs[i], NULL);
        assert_false(game_status(&game).dying);
        if (seen.first_day_in_den < 0 && game_status(&game).in_play &&
            game_status(&game).room == world->cauldron.room) {
            seen.first_day_in_den = state->curse.day;
            seen.came_by_night = state->night;
        }
        seen.changes += before.former_legs && !state->curse.former_legs;
    }
    assert_int_equal(game_status(&game).outcome, OUTCOME_WON);
    assert_true(game_status(&game).finished);
    return seen;
}

/* A task that is planned wrongly, and fails in play, alone takes over a million steps. */
static void assert_every_deal_wins(const char *yaml)
{
    for (uint64_t seed = 0; seed < DEALS; seed++) {
        assert_wins(yaml, (StartOptions){.seed = seed});
        assert_in_range(solution.steps_tried, 1, 1000000);
    }
}

static void assert_finding(size_t index, bool reached, const char *text)
{
    assert_in_range(index, 0, solution.finding_count - 1);
    assert_string_equal(solution.findings[index].text, text);
    assert_int_equal(solution.findings[index].reached, reached);
}

TEST(charms_are_brought_in_the_cauldrons_order_past_creatures_by_day_and_night)
{
    static const char WORLD[] =
        RECIPE("gem, cup, boot, cup, gem") "start: a\n"
                                           "map: |\n a b c\n d e f\n . . den\nrooms:\n" DEN
                                           " a: {things: [charm 1 1, running-fire-east 6 6]}\n"
                                           " b: {things: [charm 1 1, ghost 5 2]}\n"
                                           " c: {things: [charm 1 1, hopping-ball 5 2]}\n"
                                           " d: {things: [charm 1 1, patrolling-guard 6 1]}\n"
                                           " e: {things: [charm 1 1, bouncing-ball 3 3]}\n"
                                           " f: {things: [charm 1 1, portcullis 7.375 3.5]}\n";
    for (uint64_t seed = 0; seed < 3; seed++)
        assert_true(assert_wins(WORLD, (StartOptions){.seed = seed}).changes > 0);
}

TEST(a_hand_that_is_in_the_wrong_order_is_sorted_on_the_way)
{
    static const char *const HANDS[] = {"gem,boot,cup", "boot,cup,gem", "cup,gem,boot"};
    for (size_t i = 0; i < COUNT(HANDS); i++) {
        StartOptions options = {0};
        (void)snprintf(options.carry, sizeof options.carry, "%s", HANDS[i]);
        assert_wins(RECIPE("cup, boot, gem") "start: a\nmap: |\n den a b c\nrooms:\n" DEN
                                             " a:\n b: {things: [charm 1 1]}\n c: {things: [charm "
                                             "1 1, charm 6 6]}\n",
                    options);
    }
}

TEST(a_charm_on_a_pillar_is_reached_off_another_whichever_is_wanted_first)
{
    assert_every_deal_wins(RECIPE("cup, boot") "start: a\nmap: |\n a b den\nrooms:\n" DEN
                                               " a: {things: [charm 1 1]}\n b: {things: [" PILLAR
                                               ", charm 6 6 3]}\n");
}

TEST(of_two_charms_in_a_room_the_low_one_is_the_step_to_the_high_one)
{
    assert_every_deal_wins(RECIPE("cup, boot") "start: a\nmap: |\n a den\nrooms:\n" DEN
                                               " a: {things: [charm 1 1, " PILLAR
                                               ", charm 6 6 3]}\n");
}

static bool tire(void *patience, const char *progress)
{
    (void)progress;
    return --*(int *)patience > 0;
}

/* With both loose slots taken, the charm in the hand cannot be put down. */
TEST(two_high_charms_in_one_room_are_reported)
{
    static const char WORLD[] = RECIPE(
        "cup, cup, cup") "start: a\nmap: |\n b a den\nrooms:\n" DEN
                         " a: {things: [charm 1 1]}\n b: {things: [" PILLAR
                         ", charm 6 6 3, block 1 1 0, block 1 1 1, block 1 1 2, charm 1 1 3]}\n";
    assert_int_equal(solved(WORLD, (SolveRequest){.watch = tire, .context = &(int){150}}),
                     SOLVE_INTERRUPTED);
    assert_finding(1, false, "room b: the cup, while a second thing lies loose there");
}

TEST(a_charm_that_lies_by_the_cauldron_is_taken_away_first)
{
    assert_every_deal_wins(
        RECIPE("cup, boot, gem, cup, boot, gem") "start: a\nmap: |\n a b c d e den\nrooms:\n"
                                                 " den: {things: [cauldron 3.5 3.5, charm 1 1]}\n"
                                                 " a: {things: [charm 1 1, charm 6 6]}\n b: "
                                                 "{things: [charm 1 1, charm 6 6]}\n c: {things: "
                                                 "[charm 1 1]}\n d:\n e:\n");
}

TEST(decoys_that_fill_the_hand_are_left_behind)
{
    assert_wins(
        RECIPE("cup") "charms: [cup, boot]\nstart: a\nmap: |\n den a b c d\nrooms:\n" DEN " a:\n"
                      " b: {things: [charm 1 1, charm 6 6]}\n c: {things: [charm 1 1, charm 6 6]}\n"
                      " d: {things: [charm 1 1, charm 6 6]}\n",
        (StartOptions){.carry = "boot,boot,boot"});
}

/* Ten rooms take him into the night, and the portcullises are slower than the cauldron's spell. */
TEST(he_waits_for_dawn_before_he_passes_the_cauldron)
{
    static const char WORLD[] = RECIPE(
        "cup") "start: a\nmap: |\n z den j i h g f e d c b a\nrooms:\n"
               " a:\n b:\n c:\n d:\n e:\n f:\n g:\n h:\n i:\n j:\n z: {things: [charm 1 1]}\n"
               " den: {things: [cauldron 3.5 6, portcullis 7 3.5, portcullis 0 3.5]}\n";
    const Replayed seen = assert_wins(WORLD, (StartOptions){0});
    assert_int_equal(seen.first_day_in_den, 1);
    assert_false(seen.came_by_night);
}

TEST(practice_by_night_crosses_a_room_as_a_werewolf_with_no_change_of_form)
{
    ObservedGame blank;
    ObservedGame after;
    WorldModel *model = begin_blank_game(
        &blank,
        load_files(bare_keep(RECIPE("cup") "start: a\nmap: |\n a b den\nrooms:\n" DEN
                                           " a: {things: [charm 1 1]}\n b:\n")),
        &knightlore_iso_solver);
    const uint8_t middle = (uint8_t)model->beyond[room_in(&blank)][EAST];
    RoomSearch search = {.game = &blank,
                         .task = {.room = middle, .from = WEST, .to = EAST, .spent = NO_VARIETY},
                         .staged = true,
                         .by_night = true,
                         .budget = budget_after(0)};
    while (!search.over)
        room_search_further(&search);
    perform(&search, &after, NULL);
    assert_true(search.found);
    assert_in_range(search.turns, 128 / STRIDE, 128 / STRIDE + 8);
    assert_int_equal(kind_in(&after, legs_in(&after))->variety, WEREWOLF);
    room_search_free(&search);
    free(model);
}

TEST(too_few_days_are_reported)
{
    static const char WORLD[] =
        RECIPE("cup, cup, cup, cup") "days: 2\nstart: n\nmap: |\n a b c d e f g h i j k l m n den\n"
                                     "rooms:\n" DEN " a: {things: [charm 1 1, charm 6 6]}\n b: "
                                     "{things: [charm 1 1, charm 6 6]}\n"
                                     " c:\n d:\n e:\n f:\n g:\n h:\n i:\n j:\n k:\n l:\n m:\n n:\n";
    assert_int_equal(solved(WORLD, (SolveRequest){0}), SOLVE_STUCK);
    assert_finding(0, false, "the end of its best plan, as the clock ran out");
}

TEST(the_best_attempt_brews_what_there_is_and_names_the_charm_that_is_lacking)
{
    assert_int_equal(solved(RECIPE("cup, cup") "start: a\nmap: |\n a den\nrooms:\n" DEN
                                               " a: {things: [charm 1 1]}\n",
                            (SolveRequest){0}),
                     SOLVE_STUCK);
    assert_int_equal(((const KnightState *)&solution.game.state)->curse.brewed, 1);
    assert_finding(0, true, "1 of the 2 charms that win");
    assert_finding(1, false, "room den: the cauldron, as no cup is left for it");
}

TEST(one_room_lists_its_doors_and_the_cauldron)
{
    static const char WORLD[] =
        RECIPE("boot, cup") "map: |\n a den\nrooms:\n" DEN " a: {things: [charm 1 1, charm 6 6]}\n";
    SolveRequest request = {{.room = "den", .carry = "cup"}, .room_only = true};
    assert_int_equal(solved(WORLD, request), SOLVE_DONE);
    assert_finding(0, true, "room den: the west door");
    assert_finding(1, false, "room den: the cauldron, which is tried only with --carry boot");

    strcpy(request.start.carry, "boot");
    assert_int_equal(solved(WORLD, request), SOLVE_DONE);
    assert_finding(1, true, "room den: the cauldron");
    assert_int_equal(((const KnightState *)&solution.game.state)->curse.brewed, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(charms_are_brought_in_the_cauldrons_order_past_creatures_by_day_and_night),
        cmocka_unit_test(a_hand_that_is_in_the_wrong_order_is_sorted_on_the_way),
        cmocka_unit_test(a_charm_on_a_pillar_is_reached_off_another_whichever_is_wanted_first),
        cmocka_unit_test(of_two_charms_in_a_room_the_low_one_is_the_step_to_the_high_one),
        cmocka_unit_test(two_high_charms_in_one_room_are_reported),
        cmocka_unit_test(a_charm_that_lies_by_the_cauldron_is_taken_away_first),
        cmocka_unit_test(decoys_that_fill_the_hand_are_left_behind),
        cmocka_unit_test(he_waits_for_dawn_before_he_passes_the_cauldron),
        cmocka_unit_test(practice_by_night_crosses_a_room_as_a_werewolf_with_no_change_of_form),
        cmocka_unit_test(too_few_days_are_reported),
        cmocka_unit_test(the_best_attempt_brews_what_there_is_and_names_the_charm_that_is_lacking),
        cmocka_unit_test(one_room_lists_its_doors_and_the_cauldron),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    solution_free(&solution);
    return failures;
}
