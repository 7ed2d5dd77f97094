#include <string.h>

#include "core/picture.h"
#include "support/test.h"

static Gallery gallery;

static int empty_gallery(void **fixture)
{
    *fixture = memset(&gallery, 0, sizeof gallery);
    return 0;
}

TEST(pictures_follow_one_another_and_a_mask_doubles_the_size)
{
    PictureId first = 0;
    PictureId second = 0;
    const uint8_t *masked = gallery_add(&gallery, "masked", 3, 10, true, &first);
    const uint8_t *plain = gallery_add(&gallery, "plain", 2, 5, false, &second);
    assert_int_equal(first, 1);
    assert_int_equal(second, 2);
    assert_int_equal(plain - masked, 60);
    assert_int_equal(gallery.used, 70);
    assert_ptr_equal(gallery_bits(&gallery, &gallery.pictures[second]), plain);
}

TEST(a_gallery_takes_no_more_pictures_than_it_has_places)
{
    PictureId id = 0;
    size_t added = 0;
    while (gallery_add(&gallery, "dot", 1, 1, false, &id))
        added++;
    assert_int_equal(added, MAX_PICTURES - 1);
}

TEST(a_gallery_takes_no_more_bytes_than_it_has)
{
    PictureId id = 0;
    for (size_t i = 0; i < GALLERY_BYTES / 4096; i++)
        assert_non_null(gallery_add(&gallery, "large", 32, 128, false, &id));
    assert_null(gallery_add(&gallery, "dot", 1, 1, false, &id));
}

TEST(a_picture_that_reaches_past_the_bytes_in_use_is_refused)
{
    PictureId id = 0;
    Error error;
    gallery_add(&gallery, "box", 2, 8, true, &id);
    assert_true(gallery_check(&gallery, &error));
    gallery.pictures[id].start++;
    assert_false(gallery_check(&gallery, &error));
    assert_error_says(&error, "picture 1");
}

TEST(a_picture_past_the_count_must_be_empty)
{
    Error error;
    gallery.pictures[7].height = 1;
    assert_false(gallery_check(&gallery, &error));
    assert_error_says(&error, "picture 7");
}

TEST(a_character_that_no_font_has_is_a_space)
{
    const Font font = {0};
    assert_int_equal(font_glyph(&font, 'A') - font.rows, 33 * 8);
    assert_ptr_equal(font_glyph(&font, '\n'), font.rows);
    assert_ptr_equal(font_glyph(&font, '\xE9'), font.rows);
}

TEST(mirroring_reverses_each_byte_in_its_place)
{
    assert_int_equal(mirror_bytes(0x0102C0F0AA00FF13U), 0x8040030F5500FFC8U);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(pictures_follow_one_another_and_a_mask_doubles_the_size,
                                        empty_gallery, NULL),
        cmocka_unit_test_setup_teardown(a_gallery_takes_no_more_pictures_than_it_has_places,
                                        empty_gallery, NULL),
        cmocka_unit_test_setup_teardown(a_gallery_takes_no_more_bytes_than_it_has, empty_gallery,
                                        NULL),
        cmocka_unit_test_setup_teardown(a_picture_that_reaches_past_the_bytes_in_use_is_refused,
                                        empty_gallery, NULL),
        cmocka_unit_test_setup_teardown(a_picture_past_the_count_must_be_empty, empty_gallery,
                                        NULL),
        cmocka_unit_test_setup_teardown(a_character_that_no_font_has_is_a_space, empty_gallery,
                                        NULL),
        cmocka_unit_test_setup_teardown(mirroring_reverses_each_byte_in_its_place, empty_gallery,
                                        NULL),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
