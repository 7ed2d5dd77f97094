/* The importer and the lockstep, on the tester's own copy. */
#include <stdlib.h>
#include <string.h>

#include "games/aticatac/original/layout.h"
#include "games/aticatac/original/original.h"
#include "original/copy_forms.h"
#include "original/free_run.h"
#include "original/verifying.h"
#include "support/test.h"
#include "support/with_original.h"

static Copy *copy;
static Image image;

static uint64_t id_of_image(void)
{
    Error error;
    World *world = world_new(&aticatac_rules);
    assert_true(fingerprint_matches(&aticatac_original.fingerprint, image.memory));
    if (!aticatac_original.restore(&image, &error) ||
        !aticatac_original.import(&image, world->data, &error) || !world_seal(world, &error))
        fail_msg("%s", error.text);
    const uint64_t id = world->id;
    free(world);
    return id;
}

static void assert_poke_is_caught(uint16_t address, uint8_t change, const char *field)
{
    static Copy poked;
    poked = *copy;
    poked.image.memory[address] ^= change;
    const VerifyReport report = verified(&poked, (VerifyPlan){.steps = 6000});
    assert_true(report.mismatches > 0);
    assert_error_says(&report.first_mismatch, field);
}

TEST(the_copy_is_the_published_game)
{
    const AticWorld *world = (const AticWorld *)copy->world->data;
    uint32_t edges = 0;
    for (size_t i = 0; i < world->shape_count; i++)
        edges += world->shapes[i].edge_count;
    assert_false(copy_is_modified(copy));
    assert_int_equal(world->room_count, 149);
    assert_int_equal(world->shapes[0].edge_count, 12);
    assert_int_equal(edges, 479);
}

TEST(the_block_is_found_anywhere_scrambled_or_not_but_never_cut_short)
{
    enum { LEAD = 777, SIZE = GAME_END - ENTRY };
    static uint8_t tape[LEAD + SIZE + 1];
    const uint8_t *game = copy->image.memory + ENTRY;
    for (size_t scrambled = 0; scrambled < 2; scrambled++) {
        for (int32_t i = -1; i < SIZE; i++)
            tape[LEAD + i] = scrambled ? (uint8_t)(game[i] << 4 | game[i + 1] >> 4) : game[i];
        for (size_t size = LEAD + SIZE - 1; size <= LEAD + SIZE; size++) {
            Bytes tap = {0};
            Error error;
            put_tap_block(&tap, 0xFF, tape, size);
            tap.size -= size < LEAD + SIZE;
            Copy *found = copy_read(tap.data, tap.size, &error);
            assert_int_equal(found ? found->world->id : 0,
                             size < LEAD + SIZE ? 0 : copy->world->id);
            copy_free(found);
            free(tap.data);
        }
    }
}

TEST(pokes_in_code_and_the_mended_spelling_keep_the_id_but_changed_data_does_not)
{
    image = copy->image;
    image.memory[0x8EA7] = 0;  /* endless lives */
    image.memory[0x8E85] = 0;  /* no hunger */
    image.memory[0x856B] ^= 1; /* in a landmark that the game is known by */
    image.memory[0x971F] = 0xD3;
    assert_int_equal(id_of_image(), copy->world->id);
    image.memory[0xA854] ^= 1; /* the first room's colour */
    assert_int_not_equal(id_of_image(), copy->world->id);
}

/* As the ROM leaves things while it reads the keyboard, with other values in the registers. */
static void interrupt_snapshot(void)
{
    Registers *r = &image.registers;
    const uint16_t stack[] = {r->pc, r->af, r->hl, r->bc, r->de, 0x004D, 0x02C2};
    for (size_t i = 0; i < COUNT(stack); i++) {
        image.memory[--r->sp] = (uint8_t)(stack[i] >> 8);
        image.memory[--r->sp] = (uint8_t)stack[i];
    }
    r->pc = 0x0296;
    r->af = r->bc = r->de = r->hl = 0x1234;
}

TEST(a_snapshot_that_catches_the_pictures_half_changed_gives_the_same_id)
{
    Error error;
    Lockstep *lockstep = lockstep_new(copy, &(VerifyPlan){.steps = 1}, &error);
    lockstep_step(lockstep, 0);
    Machine *machine = lockstep->machine;
    machine_watch(machine, NULL);
    uint32_t caught[2] = {0};
    while (caught[0] < 10 || caught[1] < 10) {
        assert_true(machine->now < 100ULL * TSTATES_PER_SECOND);
        machine_run(machine, 997);
        machine->memory[FRAMES] +=
            machine_get(machine, regPC) == 0x7DDC && machine_get(machine, regIX) == ITEM_RECORDS;
        const bool rising = machine->memory[HERO_RECORD + EXTRA] == 104;
        if (caught[rising] == 10 || memcmp(machine->memory + CODE_END,
                                           copy->image.memory + CODE_END, GAME_END - CODE_END) == 0)
            continue;
        image = *image_of(machine);
        if (caught[rising]++ % 2)
            interrupt_snapshot();
        assert_int_equal(id_of_image(), copy->world->id);
    }
    lockstep_free(lockstep);
}

TEST(random_play_through_every_room_matches_the_original)
{
    const VerifyReport report = verified(copy, (VerifyPlan){.options.seed = 3, .steps = 20000});
    if (report.mismatches)
        fail_msg("%s", report.first_mismatch.text);
    assert_int_equal(report.rooms_visited, 149);
    assert_true(report.instructions_covered > report.instructions * 9 / 10);
}

TEST(start_options_and_assists_carry_over_to_the_original_and_it_plays_to_the_win)
{
    static Input inputs[400];
    memset(inputs, INPUT_RIGHT, sizeof inputs);
    const StartOptions options = {.hero = "serf",
                                  .from = "west",
                                  .assists = ASSIST_ALL,
                                  .carry = "key_piece_1, key_piece_2, key_piece_3"};
    const VerifyReport report = verified(
        copy, (VerifyPlan){options, &(Recording){.inputs = inputs}, .steps = COUNT(inputs)});
    assert_int_equal(report.mismatches, 0);
    assert_int_equal(report.outcome, OUTCOME_WON);
}

/* The published castle uses only six of them. */
TEST(furniture_in_all_eight_orientations_matches_the_original)
{
    enum { PORTRAIT = 0xFD20 }; /* in the first room */
    static Copy turned;
    for (uint32_t orientation = 0; orientation < 8; orientation++) {
        Error error;
        turned = (Copy){
            .original = copy->original, .image = copy->image, .world = world_new(&aticatac_rules)};
        uint8_t *record = turned.image.memory + TEMPLATE + (PORTRAIT - HERO_RECORD);
        record[PLACE_Y] = 79;
        record[LOOK] = (uint8_t)(orientation << 5 | orientation % 3);
        assert_true(atic_import(&turned.image, turned.world->data, &error));
        assert_true(world_seal(turned.world, &error));
        assert_int_equal(verified(&turned, (VerifyPlan){.steps = 30}).mismatches, 0);
        free(turned.world);
    }
}

TEST(a_changed_byte_of_a_rule_is_caught)
{
    assert_poke_is_caught(0x8E2A, 1, "hero."); /* the knight's friction */
}

TEST(a_changed_byte_of_the_line_routine_is_caught)
{
    assert_poke_is_caught(0x9CC1, 1, "pixels"); /* the fraction that a line starts with */
}

TEST(a_changed_pitch_is_caught)
{
    assert_poke_is_caught(0xA3E2, 8, "sound");
}

TEST(the_hiding_places_are_compared_even_when_he_starts_with_an_item)
{
    enum { GREEN_KEY_ROOMS = 0x990C, ROOMS = 8 };
    static Copy poked;
    poked = *copy;
    memset(poked.image.memory + GREEN_KEY_ROOMS, 0x40, ROOMS);
    const VerifyReport report =
        verified(&poked, (VerifyPlan){.options.carry = "key_piece_1", .steps = 1});
    assert_error_says(&report.first_mismatch, "item_rooms");
}

static void double_the_odds_of_a_creature(Machine *machine)
{
    enum { MASK_AT = 0x845B };
    machine->memory[MASK_AT] /= 2;
}

static Verdict verdict_on_creatures(void (*tamper)(Machine *machine))
{
    ProbeResult results[MAX_PROBES];
    Error error;
    assert_true(free_run(copy, &(FreeRunPlan){.trials = 4, .tamper = tamper}, results, &error));
    assert_string_equal(results[2].probe->what, "a creature comes");
    return results[2].verdict;
}

TEST(the_free_run_agrees_on_the_odds_of_a_creature_until_they_are_changed)
{
    assert_int_equal(verdict_on_creatures(NULL), AGREES);
    assert_int_equal(verdict_on_creatures(double_the_odds_of_a_creature), DIFFERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copy_is_the_published_game),
        cmocka_unit_test(the_block_is_found_anywhere_scrambled_or_not_but_never_cut_short),
        cmocka_unit_test(
            pokes_in_code_and_the_mended_spelling_keep_the_id_but_changed_data_does_not),
        cmocka_unit_test(a_snapshot_that_catches_the_pictures_half_changed_gives_the_same_id),
        cmocka_unit_test(random_play_through_every_room_matches_the_original),
        cmocka_unit_test(
            start_options_and_assists_carry_over_to_the_original_and_it_plays_to_the_win),
        cmocka_unit_test(furniture_in_all_eight_orientations_matches_the_original),
        cmocka_unit_test(a_changed_byte_of_a_rule_is_caught),
        cmocka_unit_test(a_changed_byte_of_the_line_routine_is_caught),
        cmocka_unit_test(a_changed_pitch_is_caught),
        cmocka_unit_test(the_hiding_places_are_compared_even_when_he_starts_with_an_item),
        cmocka_unit_test(the_free_run_agrees_on_the_odds_of_a_creature_until_they_are_changed),
    };
    return run_with_original("aticatac", &copy, tests, COUNT(tests));
}
