/* Skins on the command line, with the world that `flipscreen new` writes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "folder/file_set.h"
#include "support/program.h"
#include "support/skins.h"
#include "support/test.h"

#define RUN "run ship --random --steps 150 "

static int set_up(void **fixture)
{
    const int failed = enter_sandbox(fixture);
    assert_int_equal(flipscreen("new alien8 ship")->code, 0);
    return failed;
}

static bool same_contents(const char *one, const char *other)
{
    const Bytes a = contents_of(one);
    const Bytes b = contents_of(other);
    const bool same = a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    free(a.data);
    free(b.data);
    return same;
}

TEST(a_skin_changes_the_enhanced_view_and_no_step_id_or_classic_pixel)
{
    const Result bare = *flipscreen(RUN "--view classic --png bare.png --record bare.replay");
    put_backdrop_skin("ship/skin", SKIN_PINK);
    put_plain_png("ship/skin/block.png", 32, 29, SKIN_LIME);
    put_backdrop_skin("lime", SKIN_LIME);
    assert_string_equal(
        flipscreen(RUN "--view classic --skin lime --png a.png --record a.replay")->out, bare.out);
    assert_true(same_contents("a.png", "bare.png"));
    assert_true(same_contents("a.replay", "bare.replay"));
    assert_string_equal(flipscreen(RUN "--view enhanced --png own.png")->out, bare.out);
    assert_true(count_colour_in_png("own.png", SKIN_PINK) > 1000);
    assert_string_equal(flipscreen(RUN "--skin lime --png over.png")->out, bare.out);
    assert_true(count_colour_in_png("over.png", SKIN_LIME) > 1000);
    assert_int_equal(count_colour_in_png("over.png", SKIN_PINK), 0);
}

TEST(the_map_has_the_skin_and_pixels_may_be_square)
{
    put_plain_png("pink/crate.png", 128, 112, SKIN_PINK);
    assert_int_equal(flipscreen("map ship -o bare.png")->code, 0);
    assert_int_equal(flipscreen("map ship -o pink.png --skin pink")->code, 0);
    assert_false(same_contents("bare.png", "pink.png"));
    assert_int_equal(flipscreen(RUN "--png smoothed.png --view enhanced")->code, 0);
    assert_int_equal(flipscreen(RUN "--png square.png --pixels square")->code, 0);
    assert_false(same_contents("smoothed.png", "square.png"));
    assert_refuses(RUN "--pixels round", "smoothed or square");
}

TEST(templates_all_fit_but_show_only_once_they_are_moved_up)
{
    assert_contains(flipscreen("check ship --skin ship/skin/_templates")->out,
                    "0 errors, 0 warnings");
    flipscreen(RUN "--view enhanced --png new.png");
    put_plain_png("ship/skin/_templates/wall.png", 96, 244, SKIN_PINK);
    flipscreen(RUN "--view enhanced --png painted.png");
    assert_true(same_contents("new.png", "painted.png"));
    assert_int_equal(rename("ship/skin/_templates/wall.png", "ship/skin/wall.png"), 0);
    flipscreen(RUN "--view enhanced --png moved.png");
    assert_false(same_contents("new.png", "moved.png"));
}

TEST(the_lines_of_a_new_skin_yaml_work_without_their_signs)
{
    const Bytes yaml = contents_of("ship/skin/skin.yaml");
    char *kept = (char *)yaml.data;
    for (char *at = strstr(kept, "skin: 1"), last = 0; *at; last = *at++)
        if (*at != '#' || last != '\n')
            *kept++ = *at;
    *kept = '\0';
    put_text_file("ship/skin/skin.yaml", (char *)yaml.data);
    put_plain_png("ship/skin/tiles.png", 8, 8, SKIN_PINK);
    put_plain_png("ship/skin/bricks.png", 8, 8, SKIN_PINK);
    assert_contains((char *)yaml.data, "\nlights:");
    assert_contains(flipscreen("check ship")->out, "0 errors, 0 warnings");
    free(yaml.data);
}

TEST(check_gives_the_path_of_each_file_that_does_not_fit)
{
    put_plain_png("ship/skin/blok.png", 32, 29, SKIN_PINK);
    put_plain_png("mine/crate.png", 100, 100, SKIN_PINK);
    const Result *result = flipscreen("check ship --skin mine");
    assert_int_equal(result->code, 1);
    assert_contains(result->out, "ship/skin/blok.png:1:1: warning: 'blok' matches no picture");
    assert_contains(result->out, "\nmine/crate.png:1:1: error:");
}

TEST(the_game_goes_on_without_a_skin_that_is_huge_or_broken)
{
    put_text_file("ship/skin/vast.png", "");
    assert_int_equal(truncate("ship/skin/vast.png", (off_t)500 * MIB), 0);
    const Result *result = flipscreen(RUN "--view enhanced --png a.png");
    assert_int_equal(result->code, 0);
    assert_contains(result->err, "limit of 32 MiB");
    assert_contains(flipscreen("check ship")->out, "vast.png:1:1: error: the skin is not used");

    assert_int_equal(rename("ship/skin", "huge"), 0);
    put_text_file("broken/crate.png", "not a picture");
    result = flipscreen(RUN "--skin huge --png a.png");
    assert_int_equal(result->code, 0);
    assert_contains(result->err, "limit of 32 MiB");
    assert_int_equal(rename("huge/vast.png", "vast.zip"), 0);
    result = flipscreen(RUN "--skin vast.zip");
    assert_int_equal(result->code, 0);
    assert_contains(result->err, "limit of 32 MiB");
    result = flipscreen(RUN "--skin broken --png a.png");
    assert_int_equal(result->code, 0);
    assert_contains(result->err, "crate.png");
}

TEST(what_is_no_skin_is_refused_and_a_skin_is_not_overwritten)
{
    assert_refuses(RUN "--skin nowhere", "nowhere");
    assert_refuses(RUN "--skin ship", "no skin");
    put_backdrop_skin("pink", SKIN_PINK);
    assert_refuses(RUN "--skin pink --png pink/plain.png", "would overwrite");
    put_plain_png("ship/skin/crate.png", 32, 28, SKIN_PINK);
    assert_refuses(RUN "--png ship/skin/crate.png", "would overwrite");
}

#define WITH_SHIP(test) cmocka_unit_test_setup_teardown(test, set_up, leave_sandbox)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SHIP(a_skin_changes_the_enhanced_view_and_no_step_id_or_classic_pixel),
        WITH_SHIP(the_map_has_the_skin_and_pixels_may_be_square),
        WITH_SHIP(templates_all_fit_but_show_only_once_they_are_moved_up),
        WITH_SHIP(the_lines_of_a_new_skin_yaml_work_without_their_signs),
        WITH_SHIP(check_gives_the_path_of_each_file_that_does_not_fit),
        WITH_SHIP(the_game_goes_on_without_a_skin_that_is_huge_or_broken),
        WITH_SHIP(what_is_no_skin_is_refused_and_a_skin_is_not_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
