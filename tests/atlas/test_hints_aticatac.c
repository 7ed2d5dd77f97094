/* Hints for Atic Atac's rules, on worlds of our own. */
#include "atlas/castles.h"
#include "game/random_play.h"

/* The key lies west of the hall, and its door is beyond the loft. */
static void build_errand(void)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("door", HALL, ATIC_NORTH, LOFT);
    cottage_door("locked", LOFT, ATIC_EAST, GARDEN);
    cottage_item("key", LARDER, 60, 70);
}

static void fall_from_the_hall(void)
{
    cottage_frames(12, INPUT_RIGHT);
    PLAY_UNTIL(cottage.state->phase == ATIC_FALLING, 0, 1000);
}

static void assert_says(HintVerdict verdict, const char *sentence)
{
    const Hint *hint = fresh_hint();
    assert_string_equal(hint->sentence, sentence);
    assert_int_equal(hint->verdict, verdict);
}

static bool marks(const Hint *hint, int32_t x, int32_t y)
{
    const Extent mark = hint->mark;
    return mark.low.x <= x && x < mark.high.x && mark.low.y <= y && y < mark.high.y;
}

TEST(a_hint_names_the_key_and_its_door_marks_the_way_and_plays_one_room)
{
    build_errand();
    cottage_open((StartOptions){0});
    const Hint *hint = fresh_hint();
    assert_string_equal(hint->sentence, "Take the key from Larder to the locked in Loft");
    assert_int_equal(hint->route_length, 2);
    assert_memory_equal(hint->route, ((uint32_t[]){HALL, LARDER}), 2 * sizeof(uint32_t));
    assert_true(marks(hint, 20, 96) && !marks(hint, HOME_X, HOME_Y));
    play_hint(hint, SIZE_MAX);
    assert_int_equal(cottage.state->room, LARDER);

    hint = fresh_hint();
    assert_int_equal(hint->route_length, 1);
    assert_true(marks(hint, 68, 62) && !marks(hint, 90, 62));
    play_hint(hint, SIZE_MAX);
    assert_int_equal(cottage.state->room, HALL);
    assert_says(HINT_FOUND, "Take the key to the locked in Loft");
}

TEST(a_way_on_that_does_not_look_like_one_is_explained)
{
    static const char *const WAYS[][2] = {
        {"hatch", "Make for the way out, from Porch. To leave this room, slip through the hatch"},
        {"shut", "Make for the way out, from Porch. To leave this room, wait for the door to open"},
    };
    for (size_t i = 0; i < COUNT(WAYS); i++) {
        cottage_build();
        cottage_door(WAYS[i][0], HALL, ATIC_NORTH, PORCH);
        cottage_door("door", PORCH, ATIC_EAST, GARDEN);
        cottage_open((StartOptions){.hero = "maid"});
        PLAY_UNTIL(cottage.state->hero.posture == ATIC_WALKING &&
                       cottage.state->doors[0].kinds[0] == cottage_kind(WAYS[i][0]),
                   0, 1000);
        assert_says(HINT_FOUND, WAYS[i][1]);
    }
}

TEST(an_empty_room_is_crossed_in_a_few_long_runs)
{
    build_errand();
    cottage_start((StartOptions){.carry = "key", .hero = "maid"});
    const Trail *way = &fresh_hint()->inputs;
    size_t changes = 0;
    for (size_t i = 1, began = 0; i < way->count; i++) {
        if (way->inputs[i] != way->inputs[i - 1]) {
            assert_true(i - began >= 8);
            began = i;
            changes++;
        }
    }
    assert_true(changes <= 1);
}

TEST(a_hungry_hero_is_told_to_eat_first_and_a_starving_one_that_it_is_too_late)
{
    build_errand();
    cottage_door("door", HALL, ATIC_SOUTH, CELLAR);
    cottage_item("bread", CELLAR, 90, 100);
    cottage.world->spare_lives = 0;
    cottage_start((StartOptions){0});
    cottage.state->energy = 12;
    assert_says(HINT_FOUND, "Eat first: there is food in Cellar");
    const Game hungry = cottage.game;
    assert_hints_win();

    cottage.game = hungry;
    cottage.state->energy = 1;
    assert_says(
        HINT_NO_WIN,
        "No win was found: no food is near enough, and the last life runs out in this room");
    cottage.game.assists = ASSIST_NO_HUNGER;
    assert_hints_win();
    cottage.game = hungry;
    cottage.state->energy = 1;
    cottage.game.assists = ASSIST_ENDLESS_LIVES;
    assert_hints_win();
}

TEST(a_key_that_was_left_above_a_fall_is_named_as_the_cause)
{
    cottage_build();
    cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_door("locked", CELLAR, ATIC_EAST, GARDEN);
    cottage_item("key", HALL, 60, 70);
    cottage_start((StartOptions){0});
    assert_int_equal(fresh_hint()->verdict, HINT_FOUND);
    fall_from_the_hall();
    assert_says(HINT_NO_WIN, "No win was found: the locked in Cellar needs the key, which lies out "
                             "of reach in this room");
}

TEST(a_piece_that_a_thief_has_taken_is_said_to_be_gone)
{
    build_with_three_pieces();
    cottage_door("gate", HALL, ATIC_EAST, GARDEN);
    cottage_item("cup", HALL, 60, 70);
    cottage_item("jug", HALL, 90, 70);
    const AticItem *spoon = cottage_item("spoon", HALL, 60, 140);
    cottage_monster("thief", HALL, 50, 140);
    cottage_start((StartOptions){0});
    PLAY_UNTIL(!spoon->kind, 0, 100);
    assert_says(HINT_NO_WIN,
                "No win was found: the gate in this room needs the spoon, which is gone");
}

TEST(hints_go_on_from_a_fall_and_from_a_death)
{
    cottage_build();
    cottage_door("pit", HALL, ATIC_NORTH, CELLAR);
    cottage_door("door", CELLAR, ATIC_EAST, GARDEN);
    cottage_start((StartOptions){0});
    fall_from_the_hall();
    play_hint(fresh_hint(), SIZE_MAX);
    assert_int_equal(cottage.state->room, CELLAR);
    cottage.state->energy = 1;
    PLAY_UNTIL(cottage.state->hero.posture == ATIC_SINKING, 0, 100);
    assert_hints_win();
}

TEST(junk_makes_way_for_the_pieces)
{
    build_with_three_pieces();
    add_lock("iron_door", "iron_key");
    add_lock("gold_door", "gold_key");
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("gate", HALL, ATIC_EAST, GARDEN);
    static const char *const THINGS[] = {"jug", "cup", "spoon", "key", "iron_key", "gold_key"};
    for (size_t i = 0; i < COUNT(THINGS); i++)
        cottage_item(THINGS[i], LARDER, (uint8_t)(50 + 8 * i), 70);
    cottage_start((StartOptions){.carry = "key, iron_key, gold_key"});
    assert_hints_win();
}

TEST(pieces_are_dug_out_from_under_a_heap_with_full_pockets)
{
    build_with_three_pieces();
    cottage_door("gate", HALL, ATIC_EAST, GARDEN);
    for (size_t i = 0; i < 7; i++)
        cottage_item("key", HALL, 60, 70);
    cottage_item("jug", HALL, 60, 70);
    cottage_item("spoon", HALL, 60, 70);
    cottage_item("cup", HALL, 60, 70);
    cottage_start((StartOptions){.carry = "key, key, key"});
    assert_hints_win();
}

TEST(a_door_that_walks_him_into_a_trapdoor_is_not_gone_through_again_and_again)
{
    cottage_build();
    cottage_door("door", HALL, ATIC_WEST, LARDER);
    cottage_door("pit", LARDER, ATIC_NORTH, HALL);
    cottage.world->rooms[LARDER].fixtures[1].at = (AticPlace){128, 110};
    cottage_door("door", LARDER, ATIC_WEST, GARDEN);
    cottage_door("door", HALL, ATIC_NORTH, LOFT);
    cottage_door("door", LOFT, ATIC_NORTH, PORCH);
    cottage_door("door", PORCH, ATIC_NORTH, GARDEN);
    cottage_start((StartOptions){0});
    const Game start = cottage.game;
    PLAY_UNTIL(cottage.state->room == LARDER, INPUT_LEFT, 100);
    PLAY_UNTIL(cottage.state->phase == ATIC_FALLING, INPUT_RIGHT, 40);
    cottage.game = start;
    play_hint(fresh_hint(), SIZE_MAX);
    assert_int_equal(cottage.state->room, LOFT);
    assert_hints_win();
}

TEST(a_castle_of_one_room_is_won)
{
    cottage_build();
    cottage.world->room_count = 1;
    cottage.world->rooms[HALL].is_exit = true;
    cottage_open((StartOptions){0});
    assert_hints_win();
}

TEST(a_player_who_fumbles_between_hints_and_cuts_them_short_still_wins)
{
    build_maze((Maze){.side = 3, .stages = 2, .random = 3});
    cottage_open((StartOptions){.seed = 4, .hero = "boy", .assists = ASSIST_ENDLESS_LIVES});
    RandomPlayer player = {.sequence = 1};
    for (uint32_t hints = 0; cottage.state->outcome != OUTCOME_WON; hints++) {
        assert_true(hints < 100);
        play_hint(fresh_hint(), hints % 3 ? SIZE_MAX : 25);
        for (uint32_t i = 0; i < 20 && hints % 4 == 0; i++)
            game_step(&cottage.game, random_input(&player), NULL);
    }
}

TEST(idle_slices_and_a_dropped_question_change_no_answer)
{
    build_maze((Maze){.side = 4, .stages = 3, .random = 7});
    cottage_open((StartOptions){.seed = 5});
    const Hint *plain = fresh_hint();
    for (uint32_t slices = 0; slices < 40; slices += 8) {
        Hinter *hinter = hinter_new(&cottage.game);
        hinter_work(hinter);
        hinter_ask(hinter, &cottage.game);
        for (uint32_t i = 0; i < slices; i++)
            hinter_work(hinter);
        hinter_drop(hinter);
        hinter_work(hinter);
        hinter_ask(hinter, &cottage.game);
        while (hinter_work(hinter))
            continue;
        const Hint *hint = hinter_answer(hinter);
        assert_string_equal(hint->sentence, plain->sentence);
        assert_int_equal(hint->inputs.count, plain->inputs.count);
        assert_memory_equal(hint->inputs.inputs, plain->inputs.inputs, plain->inputs.count);
        hinter_free(hinter);
    }
}

TEST(a_player_who_does_just_as_shown_needs_no_second_search)
{
    build_maze((Maze){.side = 4, .stages = 3, .random = 7});
    cottage_open((StartOptions){.seed = 5});
    Hinter *hinter = hinter_new(&cottage.game);
    uint64_t first_search = 0;
    while (cottage.state->outcome != OUTCOME_WON) {
        hinter_ask(hinter, &cottage.game);
        while (hinter_work(hinter))
            continue;
        play_hint(hinter_answer(hinter), SIZE_MAX);
        first_search = first_search ? first_search : hinter_steps(hinter);
    }
    assert_int_equal(hinter_steps(hinter), first_search);
    hinter_free(hinter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_names_the_key_and_its_door_marks_the_way_and_plays_one_room),
        cmocka_unit_test(a_way_on_that_does_not_look_like_one_is_explained),
        cmocka_unit_test(an_empty_room_is_crossed_in_a_few_long_runs),
        cmocka_unit_test(a_hungry_hero_is_told_to_eat_first_and_a_starving_one_that_it_is_too_late),
        cmocka_unit_test(a_key_that_was_left_above_a_fall_is_named_as_the_cause),
        cmocka_unit_test(a_piece_that_a_thief_has_taken_is_said_to_be_gone),
        cmocka_unit_test(hints_go_on_from_a_fall_and_from_a_death),
        cmocka_unit_test(junk_makes_way_for_the_pieces),
        cmocka_unit_test(pieces_are_dug_out_from_under_a_heap_with_full_pockets),
        cmocka_unit_test(a_door_that_walks_him_into_a_trapdoor_is_not_gone_through_again_and_again),
        cmocka_unit_test(a_castle_of_one_room_is_won),
        cmocka_unit_test(a_player_who_fumbles_between_hints_and_cuts_them_short_still_wins),
        cmocka_unit_test(idle_slices_and_a_dropped_question_change_no_answer),
        cmocka_unit_test(a_player_who_does_just_as_shown_needs_no_second_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
