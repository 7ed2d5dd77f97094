/* Pages and the panel in the enhanced view, with and without a skin. */
#include <string.h>

#include "alien8/playing.h"
#include "view/clash.h"
#include "view/hues.h"
#include "view/skin.h"
#include "view/watching.h"

enum { PAINT = 0x8B4513, OTHER_PAINT = 0x1030F0, SCREEN_AREA = SCREEN_WIDTH * SCREEN_HEIGHT };

static Skin skin;

static int begin_bare(void **fixture)
{
    skin = (Skin){.fingerprint = skin.fingerprint + 1};
    watching.skin = &skin;
    watching.square_pixels = true;
    return lay_bare_world(fixture);
}

#define BARE(test) cmocka_unit_test_setup_teardown(test, begin_bare, clear_away)

/* Of one colour from a row down, and clear above that. */
static void paint_page(PageName page, uint32_t colour, int32_t top)
{
    static uint32_t pixels[PAGE_NAMES][SCREEN_AREA];
    for (int32_t i = 0; i < SCREEN_AREA; i++)
        pixels[page][i] = i / SCREEN_WIDTH < top ? 0 : OPAQUE_BLACK | colour;
    skin.pages[page] = (SkinImage){{SCREEN_WIDTH, SCREEN_HEIGHT, pixels[page]},
                                   1,
                                   1,
                                   .hash = (uint64_t)colour << 8 | (uint8_t)top};
}

static void look(void)
{
    watch_cut(&now.game);
    watch_paint(1);
}

/* Each row of a letter of the small world's font is its code. */
static char letter_at(int32_t x, int32_t y)
{
    int32_t code = 0;
    for (int32_t i = 0; i < 8; i++)
        code = code << 1 | (brightness_of(watched_colour(x + i, y)) > 250);
    return (char)code;
}

static void lose(void)
{
    now.state->iso.game.lives = 0;
    now.legs->killed = true;
    play_until_phase(0, ISO_SUMMARY_SHOWN);
}

static void set_out_last_chamber(void)
{
    put(now.world, 0, K_SOCKET, 88, 88, FLOOR);
    add_spot(now.world, 0, 168, 168, FLOOR);
    ship_of(now.world)->chambers_to_win = 1;
    begin();
    watch_cut(&now.game);
    lay_loose(0, K_VALVE, 88, 88, FLOOR + 12);
}

TEST(the_clock_shows_whole_digits_in_every_turn_of_a_roll)
{
    begin_with(&(StartOptions){0});
    play(0, 7);
    for (int turn = 0; turn < 7; turn++) {
        play(0, 1);
        look();
        for (int row = 0; row < 8; row++)
            assert_int_equal(letter_at(232, 184 + row), '8');
    }
}

TEST(the_last_chamber_flashes_in_its_room_and_the_page_follows)
{
    set_out_last_chamber();
    play(0, 1);
    watch_step(&now.game);
    assert_int_equal(game_status(&now.game).outcome, OUTCOME_WON);
    assert_int_equal(enhanced_pace(&watching.view, now.took, NULL), now.took);
    watch_paint(0.5F);
    assert_int_not_equal(watched_colour(170, 110), 0);
    assert_int_not_equal(letter_at(112, 66), 'H');
    watch_paint(1);
    assert_int_equal(watched_colour(170, 110), 0);
    assert_int_equal(letter_at(112, 66), 'H');
}

TEST(two_actors_in_one_cell_keep_their_own_colours)
{
    Alien8World *ship = ship_of(now.world);
    ship->iso.kinds[K_PROP].picture = ship->iso.looks.border[0].picture;
    ship->lost_scene.actors[ship->lost_scene.count++] = (Actor){K_PROP, 36, 40, BRIGHT | RED};
    ship->lost_scene.actors[ship->lost_scene.count++] = (Actor){K_PROP, 44, 40, BRIGHT | YELLOW};
    begin();
    lose();
    play_until_phase(0, ISO_SCENE);
    play(0, 2);
    look();
    /* The sides of the two boxes, which are 8 pixels wide. */
    assert_int_equal(watched_colour(43, 148), shade_of(RED, SHADE_PLAIN));
    assert_int_equal(watched_colour(44, 148), shade_of(YELLOW, SHADE_PLAIN));
}

TEST(a_shape_that_strays_into_another_cell_is_mended_and_one_of_two_colours_is_not)
{
    uint32_t inks[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 0, 2, 0, 3, 3, 4, 4};
    const uint32_t mended[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 2, 0, 3, 3, 4, 4};
    mend_clash(&(Raster){COUNT(inks), 1, inks});
    assert_memory_equal(inks, mended, sizeof inks);
}

TEST(a_skins_panel_replaces_the_stamps_and_lies_under_the_numbers_and_over_the_room)
{
    begin();
    look();
    const uint32_t floor = watched_colour(170, 110);
    assert_true(brightness_of(watched_colour(250, 176)) > 250);
    paint_page(PAGE_PANEL, PAINT, 170);
    look();
    assert_int_equal(watched_colour(250, 176), PAINT);
    assert_int_equal(letter_at(128, 186), '0');
    assert_int_equal(watched_colour(170, 110), floor);
}

TEST(a_skins_title_has_no_words_over_it)
{
    begin();
    enhanced_show_title(&watching.view, now.world->rules, now.world->data, 0);
    watch_paint(1);
    assert_int_equal(letter_at(80, 66), 'S');
    paint_page(PAGE_TITLE, PAINT, 0);
    watch_paint(1);
    assert_int_equal(watched_count(PAINT), WATCH_PIXELS);
}

TEST(a_loading_screen_is_the_title_unless_a_skin_has_one)
{
    static Canvas loading;
    memset(loading.colours, BRIGHT | GREEN << PAPER_SHIFT, CELLS);
    const Moment moment = {&loading, .pictured = true};
    const Surface surface = watched_surface();
    begin();
    enhanced_show_title(&watching.view, now.world->rules, now.world->data, 0);
    enhanced_paint(&watching.view, &moment, &surface);
    assert_int_equal(watched_count(shade_of(GREEN, SHADE_PLAIN)), WATCH_PIXELS);
    paint_page(PAGE_TITLE, PAINT, 0);
    enhanced_paint(&watching.view, &moment, &surface);
    assert_int_equal(watched_count(PAINT), WATCH_PIXELS);
}

TEST(a_lost_game_has_its_own_page_or_else_the_summarys_and_keeps_its_words)
{
    begin();
    lose();
    paint_page(PAGE_SUMMARY, PAINT, 0);
    look();
    assert_int_equal(watched_colour(200, 100), PAINT);
    assert_int_equal(letter_at(0, 90), 'a');
    paint_page(PAGE_LOST, OTHER_PAINT, 0);
    look();
    assert_int_equal(watched_colour(200, 100), OTHER_PAINT);
}

TEST(letters_are_smoothed_unless_pixels_are_square)
{
    static const uint8_t SLOPE[GLYPH_ROWS] = {0x80, 0xC0, 0xE0, 0xF0, 0xF8, 0xFC, 0xFE, 0};
    memcpy(ship_of(now.world)->iso.looks.font.rows + (size_t)('S' - FIRST_GLYPH) * GLYPH_ROWS,
           SLOPE, GLYPH_ROWS);
    begin();
    enhanced_show_title(&watching.view, now.world->rules, now.world->data, 0);
    /* The lower left corner of the empty pixel in the slope's fourth step. */
    const uint32_t *corner =
        &watching.pixels[(68 * WATCH_SCALE - 1) * WATCH_WIDTH + 84 * WATCH_SCALE];
    watch_paint(1);
    assert_int_equal(*corner, 0);
    watching.square_pixels = false;
    watch_paint(1);
    assert_true(brightness_of(*corner) > 250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BARE(the_clock_shows_whole_digits_in_every_turn_of_a_roll),
        BARE(the_last_chamber_flashes_in_its_room_and_the_page_follows),
        BARE(two_actors_in_one_cell_keep_their_own_colours),
        cmocka_unit_test(
            a_shape_that_strays_into_another_cell_is_mended_and_one_of_two_colours_is_not),
        BARE(a_skins_panel_replaces_the_stamps_and_lies_under_the_numbers_and_over_the_room),
        BARE(a_skins_title_has_no_words_over_it),
        BARE(a_loading_screen_is_the_title_unless_a_skin_has_one),
        BARE(a_lost_game_has_its_own_page_or_else_the_summarys_and_keeps_its_words),
        BARE(letters_are_smoothed_unless_pixels_are_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
