/* The importer and the lockstep on the player's own copy. Skipped without one. */
#include <stdlib.h>

#include "game/random_play.h"
#include "games/knightlore/original/knightlore.h"
#include "original/snapshot.h"
#include "original/verifying.h"
#include "support/program.h"
#include "support/test.h"
#include "support/with_original.h"

static Copy *copy;

static const Copy *poked(uint16_t address, uint8_t value)
{
    static Copy changed;
    changed = *copy;
    changed.image.memory[address] = value;
    return &changed;
}

/* 0 if it is refused. A world that is not is played for a while. */
static uint64_t id_of(const Image *snapshot, int steps)
{
    static Image image;
    image = *snapshot;
    World *world = world_new(&knightlore_rules);
    Error error;
    Game game;
    const bool sound = kl_restore(&image, &error) && kl_import(&image, world->data, &error) &&
                       world_seal(world, &error);
    assert_true(!sound || game_start(&game, world, &(StartOptions){0}, &error));
    for (RandomPlayer player = {0}; sound && steps; steps--)
        game_step(&game, random_input(&player), NULL);
    const uint64_t id = sound ? world->id : 0;
    free(world);
    return id;
}

TEST(the_copy_is_the_published_game_with_its_rooms_places_and_charms)
{
    const KnightWorld *world = (const KnightWorld *)copy->world->data;
    assert_false(copy_is_modified(copy));
    assert_int_equal(world->iso.room_count, 128);
    assert_int_equal(world->iso.spot_count, 32);
    assert_string_equal(world->iso.rooms[world->cauldron.room].name, "88");
    int wanted[MAX_VARIETIES] = {0};
    for (size_t i = 0; i < world->wanted_count; i++)
        wanted[world->wanted[i]]++;
    assert_memory_equal(wanted, ((int[MAX_VARIETIES]){2, 2, 2, 2, 2, 2, 2}), sizeof wanted);
}

static void note_ending(void *endings, const VerifiedStep *step)
{
    ((int *)endings)[step->after.outcome] += step->after.finished;
}

TEST(every_room_and_both_endings_match_the_original)
{
    int endings[OUTCOME_LOST + 1] = {0};
    const VerifyReport report = verified(
        copy, (VerifyPlan){
                  .options.seed = 1, .steps = 12000, .observe = note_ending, .context = endings});
    assert_string_equal(report.first_mismatch.text, "");
    assert_int_equal(report.rooms_visited, 128);
    assert_true(endings[OUTCOME_WON] && endings[OUTCOME_LOST]);
    assert_true(report.instructions_covered > report.instructions * 0.95);
}

TEST(a_recording_with_a_chosen_start_and_assists_matches_the_original)
{
    Input inputs[900];
    RandomPlayer player = {.sequence = 5};
    for (size_t i = 0; i < COUNT(inputs); i++)
        inputs[i] = random_input(&player);
    const VerifyPlan plan = {
        .options = {.room = "88", .from = "north", .carry = "boot,cup", .assists = ASSIST_ALL},
        .recording = &(Recording){.inputs = inputs},
        .steps = COUNT(inputs)};
    const VerifyReport report = verified(copy, plan);
    assert_string_equal(report.first_mismatch.text, "");
    assert_int_equal(report.steps, COUNT(inputs));
}

TEST(a_last_life_lost_while_changing_form_matches_the_original)
{
    Lockstep *lockstep = lockstep_new(
        copy,
        &(VerifyPlan){
            .options.room = "2f", .recording = &(Recording){.inputs = &(Input){0}}, .steps = 500},
        &(Error){0});
    KnightState *state = (KnightState *)&lockstep->game.state;
    while (lockstep_going(lockstep) && !state->curse.former_legs)
        lockstep_step(lockstep, 0);
    state->iso.game.lives = 0;
    state->iso.space.things[LEGS_SLOT].killed = true;
    lockstep_stage(lockstep);
    while (lockstep_going(lockstep))
        lockstep_step(lockstep, 0);
    assert_string_equal(lockstep->report.first_mismatch.text, "");
    assert_int_equal(lockstep->report.outcome, OUTCOME_LOST);
    lockstep_free(lockstep);
}

TEST(a_changed_byte_of_a_rule_a_pitch_or_a_pixel_is_caught_and_named)
{
    static const struct {
        uint16_t address;
        uint8_t value;
        const char *named;
    } CHANGES[] = {
        {0xC962, 9, "things[0].step.z"}, /* a jump's speed */
        {0xC39B, 3, "hour"},             /* the length of an hour */
        {0xB548, 0, "first_wanted"},     /* how far the recipe turns */
        {0xB4A5, 126, "sound"},          /* the pitch of picking up */
        {0xD7A2, 0, "pixels"},           /* laying a sprite's ink */
    };
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        const VerifyReport report = verified(poked(CHANGES[i].address, CHANGES[i].value),
                                             (VerifyPlan){.options.seed = 2, .steps = 2000});
        assert_error_says(&report.first_mismatch, CHANGES[i].named);
    }
}

static int exit_code_of_verify(const Copy *game)
{
    Bytes z80;
    assert_true(snapshot_write(&game->image, &z80, &(Error){0}));
    put_file("game.z80", z80.data, z80.size);
    free(z80.data);
    return flipscreen("verify game.z80 --steps 600")->code;
}

TEST(one_changed_byte_of_a_rule_makes_verify_exit_with_1)
{
    enter_sandbox(fixture);
    const int codes[] = {exit_code_of_verify(copy), exit_code_of_verify(poked(0xC962, 9))};
    leave_sandbox(fixture);
    assert_int_equal(codes[0], 0);
    assert_int_equal(codes[1], 1);
}

/* From the menu's border, which turns a sprite over, to the shuffling of the charms wanted. */
TEST(a_snapshot_at_any_instant_of_starting_a_game_gives_the_same_world)
{
    const IsoStops *stops = &knightlore_twin.stops;
    Machine *machine = machine_new(&copy->image);
    machine_press(machine, KEY_0);
    uint64_t dice = 1;
    for (int game = 0; game < 2; game++) {
        machine_run_to(machine, stops->menu, TSTATES_PER_SECOND);
        while (machine_get(machine, regPC) != stops->after_menu) {
            machine_step(machine);
            if (next_random(&dice) % 2000 == 0)
                assert_int_equal(id_of(image_of(machine), 0), copy->world->id);
        }
        machine_run_to(machine, stops->after_start_tune, 10ULL * TSTATES_PER_SECOND);
        for (int i = 0; i < 60; i++, machine_step(machine))
            assert_int_equal(id_of(image_of(machine), 0), copy->world->id);
        machine_run_to(machine, stops->turn, TSTATES_PER_SECOND);
        machine_set(machine, regPC, stops->finish);
    }
    machine_free(machine);
}

TEST(a_cheat_in_the_code_keeps_the_id_and_a_change_to_the_data_does_not)
{
    enum { FIRST_LIVES_AT = 0xAF93 };
    assert_int_equal(id_of(&poked(FIRST_LIVES_AT, 99)->image, 0), copy->world->id);
    assert_int_not_equal(id_of(&poked(KL_FONT, 0x55)->image, 0), copy->world->id);
}

TEST(damaged_data_is_refused_or_imports_as_a_world_that_plays)
{
    const uint16_t first = knightlore_layout.room_sizes;
    const uint16_t end = knightlore_layout.graphics + 2 * knightlore_layout.graphic_count;
    uint64_t dice = 8;
    int outcomes[2] = {0};
    for (int round = 0; round < 200; round++) {
        const uint16_t address = first + next_random(&dice) % (end - first);
        outcomes[id_of(&poked(address, next_random(&dice))->image, 100) != 0]++;
    }
    assert_true(outcomes[false] > 0 && outcomes[true] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copy_is_the_published_game_with_its_rooms_places_and_charms),
        cmocka_unit_test(every_room_and_both_endings_match_the_original),
        cmocka_unit_test(a_recording_with_a_chosen_start_and_assists_matches_the_original),
        cmocka_unit_test(a_last_life_lost_while_changing_form_matches_the_original),
        cmocka_unit_test(a_changed_byte_of_a_rule_a_pitch_or_a_pixel_is_caught_and_named),
        cmocka_unit_test(one_changed_byte_of_a_rule_makes_verify_exit_with_1),
        cmocka_unit_test(a_snapshot_at_any_instant_of_starting_a_game_gives_the_same_world),
        cmocka_unit_test(a_cheat_in_the_code_keeps_the_id_and_a_change_to_the_data_does_not),
        cmocka_unit_test(damaged_data_is_refused_or_imports_as_a_world_that_plays),
    };
    return run_with_original("knightlore", &copy, tests, COUNT(tests));
}
