/* Floors, light, and a skin's pictures in a room. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "alien8/playing.h"
#include "folder/skin_load.h"
#include "game/random_play.h"
#include "library/source.h"
#include "view/materials.h"
#include "view/watching.h"

enum { PAINT = 0x8B4513, OTHER_PAINT = 0x1030F0 };

static Skin skin;
static SkinPicture pictures[3];
static SkinArea area;
static uint32_t paint[4][64 * 64];

/* Frames of one colour each, the second in OTHER_PAINT. */
static SkinImage plain_image(size_t slot, int32_t width, int32_t height, uint8_t frames,
                             uint32_t colour)
{
    for (int32_t i = 0; i < width * height * frames; i++)
        paint[slot][i] = OPAQUE_BLACK | (i < width * height ? colour : OTHER_PAINT);
    return (SkinImage){{width, height * frames, paint[slot]}, 1, frames, 2, colour + frames};
}

static SkinPicture *repaint(uint8_t kind, uint8_t frames, uint32_t colour)
{
    const IsoWorld *world = &ship_of(now.world)->iso;
    const Picture *picture = &world->looks.gallery.pictures[world->kinds[kind].picture];
    SkinPicture *one = &pictures[skin.picture_count];
    *one = (SkinPicture){world->kinds[kind].picture, kind, ANY, false,
                         .image = plain_image(skin.picture_count++, 8 * picture->columns,
                                              picture->height, frames, colour)};
    return one;
}

static int wear_bare_skin(void **fixture)
{
    area = (SkinArea){0};
    skin = (Skin){
        .fingerprint = skin.fingerprint + 1, .pictures = pictures, .area_count = 1, .areas = &area};
    watching.skin = &skin;
    return lay_bare_world(fixture);
}

#define SKINNED(test) cmocka_unit_test_setup_teardown(test, wear_bare_skin, clear_away)

static void look_at(uint64_t time, bool less_flashing)
{
    const Surface surface = watched_surface();
    watch_cut(&now.game);
    enhanced_paint(&watching.view,
                   &(Moment){&watching.page, time, 1, .less_flashing = less_flashing}, &surface);
}

static uint32_t floor_at(int32_t x, int32_t y)
{
    return watched_colour(x + y - 128, 191 - ((y - x + 128) / 2 + FLOOR - 40));
}

TEST(a_skins_picture_keeps_its_very_colours_unless_the_skin_gives_a_light)
{
    put(now.world, 0, K_BLOCK, 88, 88, FLOOR);
    begin();
    const Raster *frame = &repaint(K_BLOCK, 1, PAINT)->image.frames;
    look_at(0, false);
    assert_int_equal(watched_count(PAINT),
                     frame->width * frame->height * WATCH_SCALE * WATCH_SCALE);
    area.plain.light = 0xFF0000;
    look_at(0, false);
    assert_int_equal(watched_count(PAINT), 0);
    const uint32_t reddened = watched_colour(48, 100);
    assert_int_equal(reddened >> 16, PAINT >> 16);
    assert_in_range(reddened >> 8 & 0xFF, 0x45 / 4, 0x45 / 2);
}

TEST(a_still_thing_shows_its_frames_in_turn)
{
    put(now.world, 0, K_BLOCK, 88, 88, FLOOR);
    begin();
    repaint(K_BLOCK, 2, PAINT);
    look_at(0, false);
    const bool first = watched_count(PAINT);
    look_at(TSTATES_PER_SECOND / 2, false);
    assert_true(watched_count(first ? OTHER_PAINT : PAINT) > 1000);
    assert_int_equal(watched_count(first ? PAINT : OTHER_PAINT), 0);
}

TEST(a_lit_chamber_is_brighter_keeps_its_hue_and_shows_its_lit_pictures)
{
    put(now.world, 0, K_SOCKET, 88, 88, FLOOR);
    put(now.world, 0, K_BLOCK, 168, 88, FLOOR);
    ship_of(now.world)->iso.rooms[0].ink = RED;
    begin();
    move_robot_to(168, 104, FLOOR);
    repaint(K_BLOCK, 1, PAINT)->lit = true;
    look_at(0, false);
    const uint32_t dark = floor_at(152, 168);
    assert_int_equal(watched_count(PAINT), 0);
    put_bit(now.state->lit, 0, true);
    look_at(0, false);
    const uint32_t lit = floor_at(152, 168);
    assert_true(brightness_of(lit) > 2 * brightness_of(dark));
    assert_true(lit >> 16 > 3 * (lit & 0xFF) / 2);
    assert_true(watched_count(PAINT) > 1000);
}

TEST(a_lamp_colours_the_floor_near_it_and_flickers_only_if_allowed)
{
    put(now.world, 0, K_BLOCK, 104, 104, FLOOR);
    begin();
    move_robot_to(168, 168, FLOOR);
    area.plain = (Decor){.floor = plain_image(3, 8, 8, 1, 0x808080), .light = 0x808080};
    skin.lamps[K_BLOCK] = (Lamp){0xFF0000, 48, 80};
    uint32_t changes[2] = {0};
    for (int less_flashing = 0; less_flashing < 2; less_flashing++) {
        for (uint64_t frame = 0; frame < 10; frame++) {
            const uint32_t before = floor_at(124, 92);
            look_at(frame * TSTATES_PER_SECOND / 8, less_flashing);
            changes[less_flashing] += frame && floor_at(124, 92) != before;
        }
    }
    assert_true(changes[false] > 5);
    assert_int_equal(changes[true], 0);
    assert_true(floor_at(124, 92) >> 16 > (floor_at(124, 92) & 0xFF) + 20);
    assert_int_equal(floor_at(184, 136), 0x404040);
}

TEST(a_backdrop_lies_round_the_room_and_takes_no_light)
{
    begin();
    area.plain = (Decor){.backdrop = plain_image(3, 8, 8, 1, PAINT), .light = 0x202020};
    look_at(0, false);
    assert_int_equal(watched_colour(250, 2), PAINT);
    assert_int_not_equal(floor_at(104, 104), PAINT);
}

TEST(the_room_slides_down_to_keep_the_heros_head_on_the_screen)
{
    begin();
    repaint(now.things[TOP_SLOT].kind, 1, PAINT);
    look_at(0, false);
    const uint32_t whole = watched_count(PAINT);
    assert_true(whole > 1000);
    const uint8_t highest = 168 + (72 - 184) / 2 - 12 - now.things[TOP_SLOT].size.z;
    for (uint8_t z = 0; z < 40; z += 3) {
        move_robot_to(72, 184, highest + z - 20);
        look_at(0, false);
        assert_int_equal(watched_count(PAINT), whole);
    }
    assert_true(enhanced_room_surface(&watching.view, 1, watched_surface()).top > 0);
}

TEST(a_whole_word_of_a_name_chooses_the_floor)
{
    static Scene scene;
    const struct {
        const char *room, *shape;
        Ground ground;
    } cases[] = {{"hall", "wide_cave", GROUND_EARTH},
                 {"Herb-Garden2", "square", GROUND_GRASS},
                 {"street", "concave", GROUND_TILES},
                 {"garden", "cave", GROUND_EARTH},
                 {"", NULL, GROUND_TILES}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        scene_begin(&scene, SETTING_OVERHEAD, 0, cases[i].room, RED);
        scene.shape_name = cases[i].shape;
        scene.ground = GROUND_TILES;
        assert_int_equal(ground_of(&scene), cases[i].ground);
    }
}

static void compare_with_fresh(const Game *game, Surface surface, uint64_t time)
{
    static uint32_t fresh[WATCH_PIXELS];
    const Moment moment = {&watching.page, time, .progress = 0.5F};
    watch_cut(game);
    enhanced_paint(&watching.view, &moment, &surface);
    surface.pixels = fresh;
    surface.cache = NULL;
    enhanced_paint(&watching.view, &moment, &surface);
    assert_memory_equal(watching.pixels, fresh, sizeof *fresh * surface.stride * surface.height);
}

TEST(one_cache_serves_all_worlds_rooms_skins_and_scales_as_if_each_frame_were_the_first)
{
    uint64_t sequence = 5;
    for (int visit = 0; visit < 3; visit++) {
        Source source;
        Error error;
        assert_true(source_open(&source, visit % 2 ? "belfry" : "derelict", &error));
        Skin *own = skin_for_world(source.world, NULL, &error);
        for (int round = 0; round < 24; round++) {
            const uint64_t bits = next_random(&sequence);
            StartOptions options = {.seed = bits};
            (void)snprintf(options.room, sizeof options.room, "%s",
                           world_room_name(source.world, bits % 5));
            Game game;
            assert_true(game_start(&game, source.world, &options, &error));
            RandomPlayer player = {.sequence = bits};
            for (int step = 0; step < 250; step++)
                game_step(&game, random_input(&player), NULL);
            const int32_t scale = bits >> 8 & 1 ? 2 : 1;
            Surface surface = screen_surface(watching.pixels, (size_t)SCREEN_WIDTH * scale, scale);
            surface.cache = &watching.cache;
            surface.skin = bits >> 9 & 1 ? own : NULL;
            surface.square_pixels = bits >> 10 & 1;
            compare_with_fresh(&game, surface, bits >> 32);
        }
        skin_free(own);
        source_close(&source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SKINNED(a_skins_picture_keeps_its_very_colours_unless_the_skin_gives_a_light),
        SKINNED(a_still_thing_shows_its_frames_in_turn),
        SKINNED(a_lit_chamber_is_brighter_keeps_its_hue_and_shows_its_lit_pictures),
        SKINNED(a_lamp_colours_the_floor_near_it_and_flickers_only_if_allowed),
        SKINNED(a_backdrop_lies_round_the_room_and_takes_no_light),
        SKINNED(the_room_slides_down_to_keep_the_heros_head_on_the_screen),
        cmocka_unit_test(a_whole_word_of_a_name_chooses_the_floor),
        cmocka_unit_test(
            one_cache_serves_all_worlds_rooms_skins_and_scales_as_if_each_frame_were_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
