/* From the title to the endings, and the options that a game starts with. */
#include <stdlib.h>

#include "alien8/playing.h"
#include "game/random_play.h"

static void build_two_chambers(void)
{
    add_room(now.world, 1, 0);
    for (uint8_t room = 0; room < 2; room++) {
        put(now.world, room, K_SOCKET, 88, 88, FLOOR);
        for (int i = 0; i < 3 + room; i++)
            put(now.world, room, K_CREW, 88 + 16 * i, 184, FLOOR);
    }
    add_spot(now.world, 1, 168, 168, FLOOR);
}

static void seat_a_valve(void)
{
    lay_loose(0, K_VALVE, 88, 88, FLOOR + 12);
    play(0, 1);
}

static void lose(void)
{
    now.state->iso.game.lives = 0;
    now.legs->killed = true;
    play_until_phase(0, ISO_SUMMARY_SHOWN);
}

static void assert_start_refused(StartOptions options, const char *words)
{
    World *world = small_world();
    Error error;
    assert_false(game_start(&now.game, world, &options, &error));
    assert_error_says(&error, words);
    free(world);
}

TEST(the_title_shows_the_worlds_page_and_plays_its_tune)
{
    begin();
    alien8_rules.title(now.world->data, 0, &(Output){.draws = &now.draws, .tones = &now.tones});
    canvas_draw(&now.canvas, &now.draws);
    assert_string_equal(text_at((Pixel){80, 64}, 5), "SMALL");
    assert_int_equal(now.tones.count, 2);
    assert_int_equal(now.tones.tones[0].high, 7000);
    assert_int_equal(now.tones.tones[1].cycles, 40);
    assert_true(now.tones.tones[1].at > 14000 * 20 + TSTATES_PER_SECOND / 10);
}

TEST(the_summary_counts_chambers_and_the_crew_of_the_dark_ones)
{
    build_two_chambers();
    begin();
    seat_a_valve();
    lose();
    assert_string_equal(text_at((Pixel){0, 64}, 2), "01");
    assert_string_equal(text_at((Pixel){0, 72}, 2), "01");
    assert_string_equal(text_at((Pixel){0, 80}, 3), "004");
}

TEST(the_rating_rises_with_each_quarter_of_the_rooms_seen)
{
    for (int i = 1; i < 8; i++)
        add_room(now.world, i, 0);
    for (int seen = 1; seen <= 8; seen++) {
        begin();
        now.state->iso.game.seen[0] = (1 << seen) - 1;
        lose();
        assert_int_equal(text_at((Pixel){0, 88}, 1)[0], "aabbccdd"[seen - 1]);
    }
}

TEST(the_last_chamber_wins_and_the_robot_is_bathed)
{
    build_two_chambers();
    ship_of(now.world)->chambers_to_win = 1;
    begin();
    seat_a_valve();
    assert_int_equal(game_status(&now.game).outcome, OUTCOME_WON);
    assert_string_equal(text_at((Pixel){112, 64}, 4), "HOME");
    play_until_phase(0, ISO_SUMMARY_SHOWN);
    assert_string_equal(text_at((Pixel){0, 88}, 1), "A");
    play_until_phase(0, ISO_SCENE);
    play(0, 120);
    assert_int_equal(now.things[0].patch.y, 38);
    assert_int_equal(now.things[1].patch.y, 38 + 16);
    play_until_phase(0, ISO_SCENE_TUNE);
    assert_int_equal(colour_at((Pixel){112, 56}), BRIGHT | WHITE);
    play(0, 4);
    assert_true(game_status(&now.game).finished);
}

TEST(a_lost_robot_takes_fifteen_blows_from_tools_that_go_back_where_they_were)
{
    begin();
    lose();
    play_until_phase(0, ISO_SCENE);
    int strokes = 0;
    for (int i = 0; i < 2000 && now.state->iso.phase == ISO_SCENE; i++) {
        const Patch side = now.things[0].patch;
        const Patch drop = now.things[1].patch;
        play(0, 1);
        strokes += (now.things[0].patch.x > side.x) + (now.things[1].patch.y < drop.y);
    }
    assert_int_equal(strokes, 15 * 6);
    assert_int_equal(now.things[0].patch.x, 32);
    assert_int_equal(now.things[1].patch.y, 128);
    assert_true(game_status(&now.game).finished);
}

TEST(the_summary_stays_while_a_key_is_still_held_and_then_a_key_moves_it_on)
{
    begin();
    lose();
    play(INPUT_UP, 50);
    assert_int_equal(now.state->iso.phase, ISO_SUMMARY_SHOWN);
    play(0, 1);
    play(INPUT_UP, 2);
    assert_int_equal(now.state->iso.phase, ISO_SCENE);
}

TEST(a_step_after_the_ending_starts_a_new_game)
{
    build_two_chambers();
    begin();
    seat_a_valve();
    lose();
    play_until_phase(0, ISO_FINISHED);
    play_until_phase(0, ISO_PLAYING);
    play(0, 1);
    assert_int_equal(now.state->iso.game.lives, SMALL_LIVES - 1);
    assert_int_equal(now.voyage->chambers, 0);
    assert_int_equal(colour_at((Pixel){0, 0}), BRIGHT | SMALL_INK);
}

TEST(seeds_choose_among_the_four_start_rooms)
{
    for (int i = 1; i < START_ROOMS; i++)
        ship_of(now.world)->iso.start_rooms[i] = add_room(now.world, i, 0);
    uint32_t rooms = 0;
    for (uint64_t seed = 0; seed < 32; seed++) {
        begin_with(&(StartOptions){.seed = seed});
        rooms |= 1U << now.state->iso.game.room;
    }
    assert_int_equal(rooms, 15);
}

TEST(a_game_can_start_at_any_door_of_any_room)
{
    add_room(now.world, 1, 0);
    add_doorway(now.world, 1, WEST, FLOOR);
    add_doorway(now.world, 1, NORTH, FLOOR);
    begin_with(&(StartOptions){.room = "B", .from = "North"});
    wait_for_robot();
    play(0, 5);
    assert_int_equal(now.state->iso.game.room, 1);
    assert_int_equal(facing_of_thing(now.legs), SOUTH);
    assert_int_equal(now.legs->at.y, 197 - 4 * 3);
}

TEST(names_that_the_world_lacks_are_refused)
{
    assert_start_refused((StartOptions){.room = "attic"}, "no room 'attic'");
    assert_start_refused((StartOptions){.room = "a", .from = "west"}, "no door 'west'");
    assert_start_refused((StartOptions){.from = "east"}, "needs a room");
    assert_start_refused((StartOptions){.carry = "valve-1, spoon"}, "'spoon' cannot be carried");
    assert_start_refused((StartOptions){.carry = "valve-1,valve-1,valve-1,valve-1"}, "at most 3");
    assert_start_refused((StartOptions){.hero = "serf"}, "no choice of hero");
}

TEST(assists_keep_the_lives_and_the_clock_topped_up)
{
    ship_of(now.world)->light_years = 2;
    begin_with(&(StartOptions){.assists = ASSIST_ALL});
    for (int i = 0; i < 2 * SMALL_LIVES; i++) {
        wait_for_robot();
        now.legs->killed = true;
        play(0, 4);
    }
    assert_true(game_status(&now.game).in_play);
}

TEST(wanting_pixels_and_sound_changes_nothing_and_a_packed_state_is_whole)
{
    free(now.world);
    now.world = small_world();
    for (uint64_t seed = 0; seed < 8; seed++) {
        const StartOptions options = {.seed = seed, .room = {(char)('a' + seed % 4)}};
        RandomPlayer player = {.sequence = seed};
        Game quiet;
        Error error;
        assert_true(game_start(&quiet, now.world, &options, &error));
        now.game = quiet;
        for (int i = 0; i < 1500; i++) {
            const Input input = random_input(&player);
            play(input, 1);
            assert_int_equal(game_step(&quiet, input, NULL), now.took);
            uint8_t packed[2 * sizeof(State)];
            if (i % 16 == 0)
                assert_true(
                    game_unpack(&quiet, packed, game_pack(&quiet, packed, sizeof packed), &error));
        }
        assert_int_equal(game_hash(&quiet), game_hash(&now.game));
    }
}

/* Any value that a field's range allows must be safe, for a world or a save can hold it. */
TEST(no_world_or_state_that_passes_its_checks_crashes_the_rules)
{
    uint64_t dice = 1;
    for (int round = 0; round < 150; round++) {
        free(now.world);
        now.world = small_world();
        Alien8World *ship = ship_of(now.world);
        for (int i = 0; i < 40; i++) {
            IsoKind *kind = &ship->iso.kinds[next_random(&dice) % K_LEGS_BACK];
            if (kind->behaviour != A8_NOTHING && kind->behaviour != A8_VALVE &&
                kind->behaviour != A8_EXTRA_LIFE)
                kind->behaviour = next_random(&dice) % A8_BEHAVIOURS;
            kind->next = next_random(&dice) % K_COUNT;
            kind->offsets[0] = (Offset){(int8_t)next_random(&dice), (int8_t)next_random(&dice)};
        }
        begin_with(&(StartOptions){.room = {(char)('a' + round % 4)}});
        RandomPlayer player = {.sequence = dice};
        Error error;
        for (int i = 0; i < 200; i++) {
            const State before = now.game.state;
            now.game.state.bytes[next_random(&dice) % sizeof(Alien8State)] =
                next_random(&dice) % (i % 2 ? 256 : 2);
            if (!fields_check(alien8_state_fields, now.state, &error) ||
                !alien8_rules.check_state(ship, now.state, &error))
                now.game.state = before;
            play(random_input(&player), 1);
            assert_in_range(now.draws.count, 0, MAX_DRAW_OPS - 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_title_shows_the_worlds_page_and_plays_its_tune),
        PLAYED(the_summary_counts_chambers_and_the_crew_of_the_dark_ones),
        PLAYED(the_rating_rises_with_each_quarter_of_the_rooms_seen),
        PLAYED(the_last_chamber_wins_and_the_robot_is_bathed),
        PLAYED(a_lost_robot_takes_fifteen_blows_from_tools_that_go_back_where_they_were),
        PLAYED(the_summary_stays_while_a_key_is_still_held_and_then_a_key_moves_it_on),
        PLAYED(a_step_after_the_ending_starts_a_new_game),
        PLAYED(seeds_choose_among_the_four_start_rooms),
        PLAYED(a_game_can_start_at_any_door_of_any_room),
        PLAYED(names_that_the_world_lacks_are_refused),
        PLAYED(assists_keep_the_lives_and_the_clock_topped_up),
        PLAYED(wanting_pixels_and_sound_changes_nothing_and_a_packed_state_is_whole),
        PLAYED(no_world_or_state_that_passes_its_checks_crashes_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
