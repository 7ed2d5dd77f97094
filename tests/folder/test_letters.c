/* A maker's accented letters, wherever they are drawn. */
#include <stdio.h>
#include <string.h>

#include "folder/writing.h"
#include "game/game.h"
#include "shell/typeface.h"
#include "support/test.h"
#include "view/canvas.h"
#include "view/lettering.h"

static const char *utf8(uint32_t code)
{
    static char text[3];
    text[0] = (char)(0xC0 | code >> 6);
    text[1] = (char)(0x80 | (code & 0x3F));
    return text;
}

static Spelling spelling(const char *text)
{
    const Spelling spelt = next_spelling(&text);
    assert_string_equal(text, "");
    return spelt;
}

static Letter in_menus(const char *text)
{
    return next_letter(&text);
}

TEST(all_of_latin_1_and_latin_extended_a_is_known)
{
    for (uint32_t code = 0xA0; code < 0x180; code++) {
        assert_true(spelling(utf8(code)).known);
        assert_true(code == U'¿' || spelling(utf8(code)).plain[0] != '?');
    }
    assert_false(spelling("Ж").known);
    assert_false(spelling("\xE2\x80").known);
    assert_false(spelling("\xC0").known);
}

TEST(a_letter_is_the_same_composed_or_not_and_differs_from_its_plain_one)
{
    static const char *const PAIRS[][2] = {
        {"à", "a\u0300"}, {"É", "E\u0301"}, {"î", "i\u0302"}, {"Ñ", "N\u0303"}, {"ō", "o\u0304"},
        {"ğ", "g\u0306"}, {"Ż", "Z\u0307"}, {"ü", "u\u0308"}, {"Å", "A\u030A"}, {"ő", "o\u030B"},
        {"Š", "S\u030C"}, {"ț", "t\u0326"}, {"ç", "c\u0327"}, {"Ę", "E\u0328"}};
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        const Letter composed = in_menus(PAIRS[i][0]);
        assert_memory_equal(composed.rows, in_menus(PAIRS[i][1]).rows, sizeof composed.rows);
        assert_memory_not_equal(composed.rows, in_menus((char[]){*PAIRS[i][1], 0}).rows,
                                sizeof composed.rows);
    }
}

TEST(ligatures_quotes_and_dashes_are_spelt_out)
{
    const char *text = "„Œuß’ – ½…” x";
    char plain[SCREEN_COLUMNS + 1];
    uint8_t accents[SCREEN_COLUMNS];
    next_headline(&text, 18, plain, accents);
    assert_string_equal(plain, "\"OEUSS' - 1/2...\"");
    assert_string_equal(text, "x");
    assert_int_equal(count_headlines("abcdefg", 3), 3);
}

TEST(an_accent_goes_above_its_cell_or_shortens_the_letter)
{
    static const uint8_t U[] = {0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0x38, 0};
    Font font = {0};
    memcpy(font.rows + ('U' - FIRST_GLYPH) * GLYPH_ROWS, U, sizeof U);
    const Glyph tall = accented_glyph(&font, 'U', DIAERESIS, true);
    assert_memory_equal(tall.rows, U, sizeof U);
    assert_memory_equal(tall.above, ((uint8_t[]){0, 0, 0, 0, 0, 0, 0x28, 0}), GLYPH_ROWS);
    assert_memory_equal(accented_glyph(&font, 'U', DIAERESIS, false).rows,
                        ((uint8_t[]){0x28, 0, 0x44, 0x44, 0x44, 0x44, 0x38, 0}), GLYPH_ROWS);
}

TEST(any_accent_on_any_picture_stays_in_its_cells)
{
    uint64_t sequence = 1;
    for (int time = 0; time < 20000; time++) {
        Font font = {0};
        const char plain = "Aijgdl L"[time % 8];
        uint8_t *rows = font.rows + (plain - FIRST_GLYPH) * GLYPH_ROWS;
        for (size_t y = 0; y < GLYPH_ROWS; y++)
            rows[y] = next_random(&sequence) % 3 ? 0 : (uint8_t)next_random(&sequence);
        const Accent accent = (Accent)(next_random(&sequence) % (LAST_ACCENT + 1));
        assert_false(accented_glyph(&font, plain, accent, false).is_tall);
        assert_int_equal(accented_glyph(&font, plain, accent, true).above[0], 0);
    }
}

static Canvas title_page(const char *rules, const char *title)
{
    static DrawList draws;
    char yaml[256];
    (void)snprintf(yaml, sizeof yaml, "%srooms: {a: }\ntitle: %s", rules, title);
    const World *world = load_text(yaml);
    world->rules->title(world->data, 0, &(Output){.draws = &draws});
    Canvas canvas = {0};
    canvas_draw(&canvas, &draws);
    return canvas;
}

static int pixels_that_differ(const Canvas *a, const Canvas *b)
{
    int count = 0;
    for (size_t i = 0; i < sizeof a->pixels; i++)
        count += __builtin_popcount(a->pixels[i] ^ b->pixels[i]);
    return count;
}

TEST(a_title_page_differs_from_the_plain_one_by_just_the_two_dots)
{
    static const char *const RULES[] = {SHIP, CASTLE};
    for (size_t i = 0; i < COUNT(RULES); i++) {
        const Canvas plain = title_page(RULES[i], "Die Ruckkehr der Roboter");
        const Canvas composed = title_page(RULES[i], "Die Rückkehr der Roboter");
        const Canvas decomposed = title_page(RULES[i], "Die Ru\u0308ckkehr der Roboter");
        assert_int_equal(pixels_that_differ(&plain, &composed), 2);
        assert_int_equal(pixels_that_differ(&composed, &decomposed), 0);
    }
}

TEST(the_end_of_a_long_title_is_shown)
{
    static const char *const RULES[] = {SHIP, CASTLE};
    for (size_t i = 0; i < COUNT(RULES); i++) {
        const Canvas first = title_page(RULES[i], "The Long and Winding Voyage Home, Part 1");
        const Canvas second = title_page(RULES[i], "The Long and Winding Voyage Home, Part 2");
        assert_true(pixels_that_differ(&first, &second) > 0);
    }
}

/* The title page's cost feeds chance, so the hash would show a change in it. */
TEST(an_accented_title_keeps_the_id_and_the_game_that_the_first_release_gave_it)
{
    const World *world =
        load_text(SHIP "rooms: {a: }\ntitle: Die Rückkehr der Roboter aus Łódź\nauthor: Zoë");
    assert_int_equal(world->id, 0x611A23AB0F861019U);
    Game game;
    Error error;
    assert_true(game_start(&game, world, &(StartOptions){.seed = 1}, &error));
    for (int step = 0; step < 200; step++)
        game_step(&game, 0, NULL);
    assert_int_equal(game_hash(&game), 0x0509F0B9FC3450CFU);
}

TEST(a_caption_counts_letters_and_keeps_its_accents_however_they_are_encoded)
{
    static const char *const FORMS[] = {CASTLE "rooms: {a: }\nwords: {explored: EXPLOR%s}",
                                        SHIP "rooms: {a: }\npanel: {captions: [{text: DUR%sE}]}"};
    static const char *const LETTERS[] = {"É", "E\u0301", "E"};
    for (size_t form = 0; form < COUNT(FORMS); form++) {
        uint64_t ids[COUNT(LETTERS)];
        for (size_t i = 0; i < COUNT(LETTERS); i++) {
            char yaml[256];
            (void)snprintf(yaml, sizeof yaml, FORMS[form], LETTERS[i]);
            ids[i] = load_text(yaml)->id;
        }
        assert_int_equal(ids[0], ids[1]);
        assert_int_not_equal(ids[0], ids[2]);
    }
}

static int dots_on_a_map(const char *text)
{
    uint32_t pixels[64 * 16] = {0};
    paint_capitals(&(Surface){.pixels = pixels, .stride = 64, .width = 64, .height = 16},
                   (Dot){32, 6}, text, 1, 1);
    int count = 0;
    for (size_t i = 0; i < COUNT(pixels); i++)
        count += (int)pixels[i];
    return count;
}

TEST(a_maps_label_has_its_accents_and_is_no_wider_for_them)
{
    assert_int_equal(dots_on_a_map("Küche"), dots_on_a_map("KUCHE") + 2);
    assert_int_equal(capitals_width("Ku\u0308che", 1), 5 * LETTER_WIDTH);
    assert_int_equal(dots_on_a_map("t\xE9"), dots_on_a_map("T?"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_latin_1_and_latin_extended_a_is_known),
        cmocka_unit_test(a_letter_is_the_same_composed_or_not_and_differs_from_its_plain_one),
        cmocka_unit_test(ligatures_quotes_and_dashes_are_spelt_out),
        cmocka_unit_test(an_accent_goes_above_its_cell_or_shortens_the_letter),
        cmocka_unit_test(any_accent_on_any_picture_stays_in_its_cells),
        cmocka_unit_test(a_title_page_differs_from_the_plain_one_by_just_the_two_dots),
        cmocka_unit_test(the_end_of_a_long_title_is_shown),
        cmocka_unit_test(
            an_accented_title_keeps_the_id_and_the_game_that_the_first_release_gave_it),
        cmocka_unit_test(a_caption_counts_letters_and_keeps_its_accents_however_they_are_encoded),
        cmocka_unit_test(a_maps_label_has_its_accents_and_is_no_wider_for_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
