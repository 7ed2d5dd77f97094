#include <stdlib.h>
#include <string.h>

#include "original/copy_forms.h"
#include "original/snapshot.h"
#include "original/tape_shapes.h"
#include "original/toy_games.h"
#include "support/test.h"

enum { SCREEN = PIXEL_BYTES + CELLS };

static uint8_t picture[SCREEN];
static Error error;

static void draw_picture(uint64_t seed)
{
    for (size_t i = 0; i < SCREEN; i++)
        picture[i] = (uint8_t)(next_random(&seed) & (i < PIXEL_BYTES ? 0xFF : 0x7F));
}

static void put_game(Bytes *tap, const char *name)
{
    const Toy toy = toy_named(name);
    put_tap_block(tap, 0xFF, toy.bytes, TOY_SIZE);
}

static bool shows_picture(const Copy *copy)
{
    return copy->has_loading_screen && memcmp(&copy->loading_screen, picture, SCREEN) == 0;
}

/* Frees the file. */
static bool has_screen(Bytes file)
{
    Copy *copy = toy_read(file.data, file.size, &error);
    assert_non_null(copy);
    const bool has = copy->has_loading_screen;
    assert_true(!has || shows_picture(copy));
    assert_false(copy_is_modified(copy));
    copy_free(copy);
    free(file.data);
    return has;
}

static Bytes pictured_tap(void)
{
    Bytes tap = {0};
    put_tap_block(&tap, 0xFF, picture, SCREEN);
    put_game(&tap, "Toy");
    return tap;
}

TEST(a_tape_in_any_form_gives_a_screen_that_is_one_checked_block_and_keeps_its_id)
{
    draw_picture(1);
    const Bytes tap = pictured_tap();
    for (const TapeForm *form = TAPE_FORMS; form->name; form++)
        if (!has_screen(form->from_tap(tap)) && !strstr(form->name, "pieces") &&
            !strstr(form->name, "without checksums"))
            fail_msg("no screen in %s", form->name);
    free(tap.data);
}

TEST(a_damaged_or_blank_screen_is_left_out_and_the_game_still_loads)
{
    draw_picture(2);
    const Bytes tap = pictured_tap();
    tap.data[100] ^= 1;
    assert_false(has_screen(tap));
    memset(picture, 0, PIXEL_BYTES);
    assert_false(has_screen(pictured_tap()));
}

TEST(on_a_compilation_a_game_does_not_get_the_screen_of_the_one_before)
{
    static const uint8_t REST_OF_GAME[20000];
    draw_picture(3);
    Bytes tap = pictured_tap();
    put_tap_block(&tap, 0xFF, REST_OF_GAME, sizeof REST_OF_GAME);
    put_game(&tap, "Tip Up");
    Copy *copies = toy_read(tap.data, tap.size, &error);
    assert_true(shows_picture(copies));
    assert_false(copies->next->has_loading_screen);
    copy_free(copies);
    free(tap.data);
}

TEST(a_snapshot_gives_its_screen_only_if_the_game_had_yet_to_run)
{
    static Image image;
    const Toy toy = toy_named("Toy");
    draw_picture(4);
    image = *toy_image(&toy);
    memcpy(image.memory + RAM_START, picture, SCREEN);
    assert_false(has_screen(z80_48k(&image)));
    image.registers.pc = TOY_ADDRESS;
    assert_true(has_screen(z80_48k(&image)));
}

TEST(a_game_that_is_kept_as_a_snapshot_keeps_the_screen_of_its_tape)
{
    draw_picture(5);
    const Bytes tap = pictured_tap();
    Copy *copy = toy_read(tap.data, tap.size, &error);
    Bytes kept;
    assert_true(snapshot_write(&copy->image, &kept, &error));
    assert_true(has_screen(kept));
    copy_free(copy);
    free(tap.data);
}

/* A long sync, a marker and stray bits, and the data with a checksum but no flag. */
static void put_speedlock_block(Bytes *tzx, const uint8_t *data, size_t size, size_t stray_bits)
{
    static const uint8_t BEFORE[] = {1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1};
    uint8_t sum = 0;
    Bytes bits = {0};
    for (size_t i = 0; i < size; i++)
        sum ^= data[i];
    put_bytes(&bits, BEFORE, 6 + stray_bits);
    put_bits_of(&bits, data, size);
    put_bits_of(&bits, &sum, 1);
    put_tzx_word_block(tzx, 0x12, 2254);
    put_number(tzx, 1000, 2);
    put_tzx_word_block(tzx, 0x12, 3150);
    put_number(tzx, 2, 2);
    put_tzx_pure_data(tzx, bits.data, bits.size, 565, 100);
    free(bits.data);
}

TEST(a_screen_under_speedlock_is_found_however_its_bytes_are_aligned)
{
    const Toy toy = toy_named("Toy");
    for (size_t round = 0; round < 36; round++) {
        Bytes tzx = {0};
        draw_picture(round);
        put_tzx_signature(&tzx);
        put_speedlock_block(&tzx, picture, SCREEN, round % 9);
        put_speedlock_block(&tzx, toy.bytes, TOY_SIZE, round % 9);
        assert_true(has_screen(tzx));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_tape_in_any_form_gives_a_screen_that_is_one_checked_block_and_keeps_its_id),
        cmocka_unit_test(a_damaged_or_blank_screen_is_left_out_and_the_game_still_loads),
        cmocka_unit_test(on_a_compilation_a_game_does_not_get_the_screen_of_the_one_before),
        cmocka_unit_test(a_snapshot_gives_its_screen_only_if_the_game_had_yet_to_run),
        cmocka_unit_test(a_game_that_is_kept_as_a_snapshot_keeps_the_screen_of_its_tape),
        cmocka_unit_test(a_screen_under_speedlock_is_found_however_its_bytes_are_aligned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
