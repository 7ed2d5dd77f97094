/* The importer and the lockstep on the player's own copy. Skipped without one. */
#include <stdlib.h>

#include "game/random_play.h"
#include "games/alien8/original/alien8.h"
#include "original/free_run.h"
#include "original/verifying.h"
#include "support/test.h"
#include "support/with_original.h"

enum {
    JUMP_SPEED_AT = 0xC257,
    FIRST_LIVES_AT = 0xA65B,
    BLIP_PITCH_AT = 0xB6B3,
    SPRITE_INK_AT = 0xD0F2
};

static Copy *copy;

static VerifyReport verified_with_poke(uint16_t address, uint8_t value)
{
    static Copy poked;
    poked = *copy;
    poked.image.memory[address] = value;
    return verified(&poked, (VerifyPlan){.options.room = "13", .steps = 2000});
}

/* NULL if it is refused. */
static World *imported_with_poke(uint16_t address, uint8_t value)
{
    static Image image;
    image = copy->image;
    image.memory[address] = value;
    World *world = world_new(&alien8_rules);
    Error error;
    if (alien8_original.restore(&image, &error) && a8_import(&image, world->data, &error) &&
        world_seal(world, &error))
        return world;
    free(world);
    return NULL;
}

TEST(the_copy_is_the_published_game_with_its_rooms_sprites_and_doorways)
{
    const Alien8World *world = (const Alien8World *)copy->world->data;
    assert_false(copy_is_modified(copy));
    assert_int_equal(world->iso.room_count, 128);
    /* Of the 78 sprites, one is empty and one belongs to no graphic. */
    assert_int_equal(world->iso.looks.gallery.count, 76);
    int doorways = 0;
    for (uint32_t room = 0; room < world->iso.room_count; room++) {
        Part parts[MAX_ROOM_THINGS];
        for (uint32_t i = iso_room_parts(&world->iso, room, parts); i--;)
            doorways += world->iso.kinds[parts[i].kind].behaviour == A8_DOORWAY;
    }
    assert_int_equal(doorways, 300);
}

TEST(every_room_and_both_endings_match_the_original)
{
    const VerifyReport report = verified(copy, (VerifyPlan){.options.seed = 1, .steps = 9000});
    assert_string_equal(report.first_mismatch.text, "");
    assert_int_equal(report.rooms_visited, 128);
    assert_true(report.instructions_covered > report.instructions * 0.95);
}

TEST(a_recording_with_a_chosen_start_and_assists_matches_the_original)
{
    Input inputs[400];
    RandomPlayer player = {.sequence = 5};
    for (size_t i = 0; i < COUNT(inputs); i++)
        inputs[i] = random_input(&player);
    const VerifyPlan plan = {
        .options = {.room = "0c", .from = "north", .carry = "cube,dome", .assists = ASSIST_ALL},
        .recording =
            &(Recording){.inputs = inputs,
                         .switches = (AssistSwitch[]){{100, ASSIST_EARLIER},
                                                      {300, ASSIST_NO_CLOCK | ASSIST_MARKS}},
                         .switch_count = 2},
        .steps = COUNT(inputs)};
    const VerifyReport report = verified(copy, plan);
    assert_string_equal(report.first_mismatch.text, "");
    assert_int_equal(report.steps, COUNT(inputs));
}

TEST(a_snapshot_taken_during_the_depth_sort_still_matches)
{
    static Copy stopped;
    stopped = *copy;
    for (uint8_t i = 0; i < 15; i++)
        stopped.image.memory[alien8_layout.sort_chain + i] = 18 + i;
    Error error;
    assert_true(alien8_original.restore(&stopped.image, &error));
    const VerifyReport report = verified(&stopped, (VerifyPlan){.options.room = "c6", .steps = 5});
    assert_string_equal(report.first_mismatch.text, "");
}

TEST(a_changed_jump_is_caught_and_its_step_and_field_are_named)
{
    const VerifyReport report = verified_with_poke(JUMP_SPEED_AT, 9);
    assert_int_not_equal(report.mismatches, 0);
    assert_error_says(&report.first_mismatch, "step ");
    assert_error_says(&report.first_mismatch, "space.things[0].step.z");
}

TEST(a_changed_pitch_or_a_changed_pixel_is_caught)
{
    VerifyReport report = verified_with_poke(BLIP_PITCH_AT, 126);
    assert_error_says(&report.first_mismatch, "sound");
    report = verified_with_poke(SPRITE_INK_AT, 0);
    assert_error_says(&report.first_mismatch, "pixels");
}

TEST(the_step_that_start_options_are_given_in_is_still_compared)
{
    enum { VALVES_IN_TURN_AT = 0xAF56, FIRST_TURN_AT = 0xCACB };
    static Copy poked;
    const VerifyPlan plan = {.options = {.room = "0c", .carry = "dome"}, .steps = 1};
    poked = *copy;
    poked.image.memory[VALVES_IN_TURN_AT] = 1;
    VerifyReport report = verified(&poked, plan);
    assert_error_says(&report.first_mismatch, "kind");
    poked = *copy;
    poked.image.memory[FIRST_TURN_AT] = 2;
    report = verified(&poked, plan);
    assert_error_says(&report.first_mismatch, "first_turn");
}

static void pad_quiet_turns_more(Machine *machine)
{
    enum { PADDING_AT = 0xA70D };
    machine->memory[PADDING_AT] *= 8;
}

TEST(the_free_run_agrees_in_pace_until_the_original_is_slowed)
{
    ProbeResult results[MAX_PROBES];
    Error error;
    assert_true(free_run(copy, &(FreeRunPlan){.trials = 8}, results, &error));
    assert_int_equal(results[0].verdict, AGREES);
    assert_true(free_run(copy, &(FreeRunPlan){.trials = 8, .tamper = pad_quiet_turns_more}, results,
                         &error));
    assert_int_equal(results[0].verdict, DIFFERS);
}

TEST(a_cheat_in_the_code_keeps_the_id_and_a_change_to_the_data_does_not)
{
    World *cheat = imported_with_poke(FIRST_LIVES_AT, 99);
    World *repainted = imported_with_poke(A8_FONT, 0x55);
    assert_int_equal(cheat->id, copy->world->id);
    assert_int_not_equal(repainted->id, copy->world->id);
    free(cheat);
    free(repainted);
}

TEST(damaged_data_is_refused_or_imports_as_a_world_that_plays)
{
    uint64_t dice = 8;
    int outcomes[2] = {0};
    for (int round = 0; round < 200; round++) {
        const uint16_t address =
            alien8_layout.room_sizes + next_random(&dice) % (0x7940 - alien8_layout.room_sizes);
        World *world = imported_with_poke(address, next_random(&dice));
        outcomes[world != NULL]++;
        Game game;
        Error error;
        RandomPlayer player = {.sequence = dice};
        if (world)
            assert_true(game_start(&game, world, &(StartOptions){.seed = dice}, &error));
        for (int i = 0; world && i < 100; i++)
            game_step(&game, random_input(&player), NULL);
        free(world);
    }
    assert_true(outcomes[false] > 0 && outcomes[true] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copy_is_the_published_game_with_its_rooms_sprites_and_doorways),
        cmocka_unit_test(every_room_and_both_endings_match_the_original),
        cmocka_unit_test(a_recording_with_a_chosen_start_and_assists_matches_the_original),
        cmocka_unit_test(a_snapshot_taken_during_the_depth_sort_still_matches),
        cmocka_unit_test(a_changed_jump_is_caught_and_its_step_and_field_are_named),
        cmocka_unit_test(a_changed_pitch_or_a_changed_pixel_is_caught),
        cmocka_unit_test(the_step_that_start_options_are_given_in_is_still_compared),
        cmocka_unit_test(the_free_run_agrees_in_pace_until_the_original_is_slowed),
        cmocka_unit_test(a_cheat_in_the_code_keeps_the_id_and_a_change_to_the_data_does_not),
        cmocka_unit_test(damaged_data_is_refused_or_imports_as_a_world_that_plays),
    };
    return run_with_original("alien8", &copy, tests, COUNT(tests));
}
