/* Skins for the starters, whose crate is 32 by 28, and whose bat is two frames of 16 by 12. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "folder/cuts.h"
#include "folder/skin_files.h"
#include "folder/skin_load.h"
#include "support/buffer.h"
#include "support/skins.h"
#include "support/test.h"

static FileSet files;
static Findings findings;
static World *world;
static Skin *skin;

static int clear(void **fixture)
{
    (void)fixture;
    file_set_free(&files);
    skin_free(skin);
    free(world);
    skin = NULL;
    world = NULL;
    findings.count = findings.errors = findings.warnings = 0;
    return 0;
}

static void add_text(const char *name, const char *text)
{
    assert_true(file_set_add(&files, name, text, strlen(text), &(Error){0}));
}

static void add_png(const char *name, uint32_t width, uint32_t height, uint32_t colour)
{
    const Bytes png = plain_png(width, height, colour);
    assert_true(file_set_add(&files, name, png.data, png.size, &(Error){0}));
    free(png.data);
}

static World *starter(const char *rules)
{
    return folder_load_or_refuse(&find_base(BUILT_IN_SOURCES, rules, true)->files, BUILT_IN_SOURCES,
                                 "", &(Error){0});
}

static void load_for(const char *rules)
{
    world = starter(rules);
    skin = skin_load(&files, world, TO_CHECK, &findings);
}

static uint32_t room_named(const char *name)
{
    uint32_t room = 0;
    while (strcmp(world_room_name(world, room), name) != 0)
        room++;
    return room;
}

static int16_t kind_named(const char *name)
{
    uint8_t kind = 0;
    while (strcmp(world->rules->kind_name(world->data, kind), name) != 0)
        kind++;
    return kind;
}

static const SkinImage *image_of(const char *picture, int16_t kind, Whereabouts where)
{
    const int32_t id = find_name(picture_names(world->rules->gallery(world->data)), picture);
    assert_true(id > 0);
    return skin_picture(skin, (PictureId)id, kind, where);
}

/* 0 if it is not there. */
static uint32_t colour_of(const SkinImage *image)
{
    return image && image->frames.pixels
               ? image->frames.pixels[image->frames.width / 2] & WHITE_LIGHT
               : 0;
}

static uint32_t usual_colour_of(const char *picture)
{
    return colour_of(image_of(picture, ANY, (Whereabouts){0}));
}

static void assert_found(Severity severity, const char *file, const char *words)
{
    for (const Remark *one = findings.list; one < findings.list + findings.count; one++)
        if (one->severity == severity && strcmp(one->file, file) == 0 && strstr(one->text, words))
            return;
    fail_msg("nothing in %s says \"%s\"; the first says \"%s\"", file, words,
             findings.list[0].text);
}

TEST(a_picture_is_replaced_at_each_density_and_the_others_are_left)
{
    for (uint32_t density = 1; density <= 4; density++) {
        add_png("crate.png", 32 * density, 28 * density, SKIN_PINK);
        load_for("alien8");
        assert_int_equal(findings.count, 0);
        assert_int_equal(image_of("crate", ANY, (Whereabouts){0})->density, density);
        assert_int_equal(usual_colour_of("crate"), SKIN_PINK);
        assert_int_equal(usual_colour_of("block"), 0);
        clear(NULL);
    }
}

TEST(names_are_taken_as_paint_programs_write_them)
{
    static const char *const NAMES[] = {"BAT-1.PNG",     "bat_1.png",    "bat 01.png",
                                        "bat1.png",      "bat-1@2x.png", "bat-1_x2.png",
                                        "bat-1.png.png", "art/Bat_0.png"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        add_png(NAMES[i], 32, 24, SKIN_PINK);
        load_for("aticatac");
        assert_int_equal(findings.count, 0);
        assert_int_equal(usual_colour_of("bat-1"), SKIN_PINK);
        clear(NULL);
    }
}

TEST(frames_from_zero_keep_their_order_and_of_two_sizes_the_larger_is_used)
{
    add_png("bat_0.png", 16, 12, SKIN_PINK);
    add_png("bat_1.png", 16, 12, SKIN_LIME);
    add_png("key.png", 16, 10, SKIN_PINK);
    add_png("key@4x.png", 64, 40, SKIN_LIME);
    load_for("aticatac");
    assert_int_equal(findings.count, 0);
    assert_int_equal(usual_colour_of("bat-1"), SKIN_PINK);
    assert_int_equal(usual_colour_of("bat-2"), SKIN_LIME);
    assert_int_equal(usual_colour_of("key"), SKIN_LIME);
}

TEST(a_mistaken_file_is_named_with_its_remedy_and_the_rest_is_used)
{
    add_png("crat.png", 32, 28, SKIN_PINK);
    add_png("crate@lti.png", 32, 28, SKIN_PINK);
    add_png("block.png", 160, 145, SKIN_PINK);
    add_png("page-title.png", 640, 480, SKIN_PINK);
    add_text("spikes.png", "GIF89a");
    add_png("mine.png", 24, 24, SKIN_LIME);
    load_for("alien8");
    assert_found(A_WARNING, "crat.png", "did you mean 'crate'?");
    assert_found(A_WARNING, "crate@lti.png", "not 'lti'");
    assert_found(AN_ERROR, "block.png", "32 by 29, 64 by 58, 96 by 87 or 128 by 116");
    assert_found(AN_ERROR, "page-title.png", "256 by 192");
    assert_found(AN_ERROR, "spikes.png", "cannot be read as a PNG");
    assert_int_equal(skin->picture_count, 1);
    assert_int_equal(usual_colour_of("mine"), SKIN_LIME);
}

TEST(a_room_is_in_the_area_that_names_it_before_that_of_its_shape)
{
    add_text("SKIN.YML", "\xEF\xBB\xBF"
                         "light: \"111111\"\r\n"
                         "areas:\r\n"
                         "  all: {shapes: [square, wide, tall, octagon], light: \"222222\"}\r\n"
                         "  below: {rooms: [cellar], floor: earth}\r\n"
                         "lights:\r\n"
                         "  ghost: {colour: 80ff80, radius: 30}\r\n");
    add_png("earth.png", 5, 7, SKIN_LIME);
    add_png("key@red-key.png", 16, 10, SKIN_PINK);
    add_png("key@below.png", 16, 10, SKIN_LIME);
    load_for("aticatac");
    const Whereabouts cellar = {.room = room_named("cellar")};
    const Whereabouts hall = {.room = room_named("hall")};
    assert_int_equal(skin_decor(skin, hall).light, 0x222222);
    assert_int_equal(skin_decor(skin, cellar).light, 0x111111);
    assert_int_equal(skin_decor(skin, cellar).floor.frames.height, 7);
    assert_int_equal(colour_of(image_of("key", kind_named("red-key"), cellar)), SKIN_PINK);
    assert_int_equal(colour_of(image_of("key", kind_named("green-key"), cellar)), SKIN_LIME);
    assert_null(image_of("key", kind_named("green-key"), hall));
    assert_int_equal(skin_lamp(skin, (uint8_t)kind_named("ghost")).radius, 30);
}

TEST(pictures_of_one_size_that_differ_are_not_cached_as_one)
{
    add_png("crate.png", 32, 28, SKIN_PINK);
    add_png("crate@lit.png", 32, 28, SKIN_LIME);
    load_for("alien8");
    assert_int_not_equal(image_of("crate", ANY, (Whereabouts){0})->hash,
                         image_of("crate", ANY, (Whereabouts){.lit = true})->hash);
}

TEST(an_animation_takes_its_frames_in_order_from_files_or_a_strip)
{
    add_text("skin.yaml",
             "pictures:\n  strip.png:\n    crate@lit: {at: [0, 0, 32, 28], frames: 3}\n"
             "animations:\n  crate: {frames: 2, rate: 1}\n  crate@lit: {frames: 3}\n"
             "  mine: {frames: 2}\n");
    add_png("crate-1.png", 64, 56, SKIN_PINK);
    add_png("crate-2.png", 64, 56, SKIN_LIME);
    add_png("strip.png", 96, 28, SKIN_LIME);
    load_for("alien8");
    const SkinImage *crate = image_of("crate", ANY, (Whereabouts){0});
    assert_int_equal(*skin_frame(crate, 0).pixels & WHITE_LIGHT, SKIN_PINK);
    assert_int_equal(*skin_frame(crate, TSTATES_PER_SECOND).pixels & WHITE_LIGHT, SKIN_LIME);
    assert_int_equal(image_of("crate", ANY, (Whereabouts){.lit = true})->frame_count, 3);
    assert_found(AN_ERROR, "skin.yaml", "'mine-1' is missing");
}

/* Its pixels are not there, so it cannot have been decoded without a complaint of that. */
static void add_header_only(const char *name, uint32_t side)
{
    enum { WIDTH_AT = 16, CHECKED_AT = 12, CHECKED = 17 };
    const Bytes png = plain_png(1, 1, 0);
    for (size_t i = 0; i < 8; i++)
        png.data[WIDTH_AT + i] = (uint8_t)(side >> (24 - 8 * (i % 4)));
    const uLong checksum = crc32(0, png.data + CHECKED_AT, CHECKED);
    for (size_t i = 0; i < 4; i++)
        png.data[CHECKED_AT + CHECKED + i] = (uint8_t)(checksum >> (24 - 8 * i));
    assert_true(file_set_add(&files, name, png.data, png.size, &(Error){0}));
    free(png.data);
}

TEST(a_huge_skin_is_refused_by_its_headers)
{
    add_header_only("block.png", 3000);
    add_header_only("crate.png", 3000);
    load_for("alien8");
    assert_null(skin);
    assert_int_equal(findings.count, 1);
    assert_found(AN_ERROR, "crate.png", "passes its limit");
    clear(NULL);
    add_header_only("crate.png", 60000);
    load_for("alien8");
    assert_found(AN_ERROR, "crate.png", "limit of 4096 pixels a side");
}

TEST(a_later_or_unreadable_skin_yaml_refuses_the_whole)
{
    static const char *const TEXTS[] = {"skin: 2\n", "floor: [a\n", "- a\n"};
    for (size_t i = 0; i < COUNT(TEXTS); i++) {
        add_text("skin.yaml", TEXTS[i]);
        add_png("crate.png", 32, 28, SKIN_PINK);
        load_for("alien8");
        assert_null(skin);
        assert_int_equal(findings.errors, 1);
        clear(NULL);
    }
}

TEST(a_zip_may_have_a_top_folder_and_what_a_mac_adds)
{
    const Bytes png = plain_png(32, 28, SKIN_PINK);
    const Bytes zip = zipped((Member[]){{"__MACOSX/_mine/._crate.png", png},
                                        {"_mine/art/crate.png", png},
                                        {"_mine/_old/block.png", png},
                                        {"_mine/.DS_Store", png},
                                        {0}});
    assert_true(file_set_read_skin_zip(&files, zip.data, zip.size, &(Error){0}));
    load_for("alien8");
    assert_int_equal(findings.count, 0);
    assert_int_equal(usual_colour_of("crate"), SKIN_PINK);
    free(zip.data);
    free(png.data);
}

/* Two rooms on the starter, with the files that have been added. */
static uint64_t load_world(void)
{
    if (!file_set_find(&files, WORLD_YAML))
        add_text(WORLD_YAML,
                 "flipscreen: 1\nrules: aticatac\nbase: plain\nstyles: {damp: {colour: green}}\n"
                 "rooms:\n  hall: {doors: {east: cellar}}\n  cellar: {style: damp}\n");
    free(world);
    Error error;
    world = folder_load_or_refuse(&files, BUILT_IN_SOURCES, "", &error);
    assert_string_equal(error.text, "");
    return world->id;
}

TEST(a_worlds_own_skin_is_outside_its_id_and_stays_with_it_when_packed)
{
    const uint64_t bare = load_world();
    add_png("skin/key.png", 32, 20, SKIN_PINK);
    assert_int_equal(load_world(), bare);
    add_text("skin/skin.yaml", "skin: 1\nareas: {wet: {styles: damp, light: \"123456\"}}\n");
    add_png("skin/gem.png", 16, 14, SKIN_LIME);
    assert_int_equal(load_world(), bare);

    Bytes packed = {malloc(MIB), 0};
    packed.size = world_pack(world, packed.data, MIB);
    free(world);
    Error trouble;
    world = world_unpack(packed.data, packed.size, &trouble);
    skin = skin_for_world(world, NULL, &trouble);
    assert_int_equal(world->id, bare);
    assert_int_equal(usual_colour_of("gem"), SKIN_LIME);
    assert_int_equal(skin_decor(skin, (Whereabouts){.room = room_named("cellar")}).light, 0x123456);
    free(packed.data);
}

TEST(a_world_that_had_its_own_pictures_in_a_folder_called_skin_keeps_them)
{
    const uint64_t bare = load_world();
    add_png("art/key.png", 16, 10, WHITE_LIGHT);
    const uint64_t redrawn = load_world();
    assert_int_not_equal(redrawn, bare);
    clear(NULL);
    add_png("skin/key.png", 16, 10, WHITE_LIGHT);
    assert_int_equal(load_world(), redrawn);
    assert_int_equal(world->skin_size, 0);
}

TEST(an_added_skin_lies_over_the_own_and_an_earlier_form_borrows_what_fits)
{
    add_text("skin/skin.yaml", "skin: 1\n");
    add_png("skin/key.png", 16, 10, SKIN_PINK);
    add_png("skin/gem.png", 16, 14, SKIN_PINK);
    add_png("skin/apple.png", 5, 5, SKIN_PINK);
    load_world();
    World *present = world;
    world = world_borrow_skin(starter("aticatac"), present);
    file_set_free(&files);
    add_png("gem.png", 16, 14, SKIN_LIME);
    Error trouble;
    skin = skin_for_world(world, &files, &trouble);
    assert_string_equal(trouble.text, "");
    assert_int_equal(usual_colour_of("key"), SKIN_PINK);
    assert_int_equal(usual_colour_of("gem"), SKIN_LIME);
    skin_free(skin_for_world(present, NULL, &trouble));
    assert_error_says(&trouble, "skin/apple.png");
    free(present);
}

TEST(a_worlds_picture_keeps_its_colours_if_it_has_several)
{
    uint8_t rgba[16 * 10][4];
    for (size_t i = 0; i < COUNT(rgba); i++)
        memcpy(rgba[i], i < 80 ? (uint8_t[]){200, 30, 30, 255} : (uint8_t[]){140, 90, 40, 255}, 4);
    memcpy(rgba[0], (uint8_t[]){0, 0, 0, 255}, 4);
    Bytes png;
    Error error;
    assert_true(encode_png(&(RgbaImage){16, 10, rgba[0]}, &png, &error));
    assert_true(file_set_add(&files, "key.png", png.data, png.size, &error));
    assert_true(file_set_add(&files, "apple.png", png.data, png.size, &error));
    free(png.data);
    add_png("gem.png", 16, 14, SKIN_LIME);
    add_text("skin/skin.yaml", "skin: 1\n");
    add_png("skin/apple.png", 16, 10, SKIN_PINK);
    load_world();
    skin = skin_for_world(world, NULL, &error);
    assert_int_equal(usual_colour_of("key"), 0xC81E1E);
    assert_int_equal(image_of("key", ANY, (Whereabouts){0})->frames.pixels[0], 0);
    assert_int_equal(usual_colour_of("gem"), 0);
    assert_int_equal(usual_colour_of("apple"), SKIN_PINK);
}

TEST(a_kind_is_named_once_for_all_its_frames_and_views)
{
    add_text("skin.yaml", "lights: {mouse: {radius: 21}}\n");
    add_png("mouse-front-2@mouse.png", 24, 22, SKIN_PINK);
    load_for("alien8");
    assert_int_equal(skin_lamp(skin, (uint8_t)kind_named("mouse-back-1")).radius, 21);
    assert_int_equal(skin_lamp(skin, (uint8_t)kind_named("mouse-front-2")).radius, 21);
    assert_int_equal(skin_lamp(skin, (uint8_t)kind_named("mine")).radius, 0);
    assert_non_null(image_of("mouse-front-2", kind_named("mouse-front-2"), (Whereabouts){0}));
    assert_null(image_of("mouse-front-2", kind_named("mine"), (Whereabouts){0}));
}

TEST(a_file_with_a_note_before_its_header_is_measured_like_any)
{
    enum { SIGNATURE = 8 };
    const Bytes plain = plain_png(32, 28, SKIN_PINK);
    Bytes png = {0};
    put_bytes(&png, plain.data, SIGNATURE);
    put_bytes(&png, "\0\0\0\0tEXt\0\0\0\0", 12);
    put_bytes(&png, plain.data + SIGNATURE, plain.size - SIGNATURE);
    assert_true(file_set_add(&files, "crate.png", png.data, png.size, &(Error){0}));
    add_text("skin.yaml", "floor: crate\n");
    load_for("alien8");
    assert_int_equal(usual_colour_of("crate"), SKIN_PINK);
    assert_int_equal(skin_decor(skin, (Whereabouts){0}).floor.frames.width, 32);
    free(plain.data);
    free(png.data);
}

TEST(a_file_with_a_palette_gives_what_its_colours_would)
{
    FileSet belfry = {0};
    Error error;
    assert_true(read_skin_files(&belfry, in_source_tree("worlds/belfry/skin/page-panel.png"), NULL,
                                &error));
    const WorldFile *file = &belfry.list[0];
    assert_memory_equal(file->data + 24, "\x08\x03", 2); /* eight bits, indexed */
    RgbaImage image;
    Bytes png;
    assert_true(decode_png(file->data, file->size, SIZE_MAX, &image, &error));
    assert_true(encode_png(&image, &png, &error));
    assert_true(file_set_add(&files, "page-title.png", png.data, png.size, &error));
    assert_true(file_set_add(&files, "page-won.png", file->data, file->size, &error));
    load_for("aticatac");
    assert_memory_equal(skin->pages[PAGE_WON].frames.pixels, skin->pages[PAGE_TITLE].frames.pixels,
                        sizeof(uint32_t) * image.width * image.height);
    free(image.rgba);
    free(png.data);
    file_set_free(&belfry);
}

#define CLEARED(test) cmocka_unit_test_teardown(test, clear)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLEARED(a_picture_is_replaced_at_each_density_and_the_others_are_left),
        CLEARED(names_are_taken_as_paint_programs_write_them),
        CLEARED(frames_from_zero_keep_their_order_and_of_two_sizes_the_larger_is_used),
        CLEARED(a_mistaken_file_is_named_with_its_remedy_and_the_rest_is_used),
        CLEARED(a_room_is_in_the_area_that_names_it_before_that_of_its_shape),
        CLEARED(pictures_of_one_size_that_differ_are_not_cached_as_one),
        CLEARED(an_animation_takes_its_frames_in_order_from_files_or_a_strip),
        CLEARED(a_huge_skin_is_refused_by_its_headers),
        CLEARED(a_later_or_unreadable_skin_yaml_refuses_the_whole),
        CLEARED(a_zip_may_have_a_top_folder_and_what_a_mac_adds),
        CLEARED(a_worlds_own_skin_is_outside_its_id_and_stays_with_it_when_packed),
        CLEARED(a_world_that_had_its_own_pictures_in_a_folder_called_skin_keeps_them),
        CLEARED(an_added_skin_lies_over_the_own_and_an_earlier_form_borrows_what_fits),
        CLEARED(a_worlds_picture_keeps_its_colours_if_it_has_several),
        CLEARED(a_kind_is_named_once_for_all_its_frames_and_views),
        CLEARED(a_file_with_a_note_before_its_header_is_measured_like_any),
        CLEARED(a_file_with_a_palette_gives_what_its_colours_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
