#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "folder/image.h"
#include "support/program.h"
#include "support/test.h"

static const char MODELS[] =
    "\xEF\xBB\xBFsculpt: 1\r\nmodels:\r\n  dot: [{Ball: 8}]\r\nsprites:\r\n"
    "  dot:\r\n  \"dot's\": {model: dot, cell: [16, 24]}\r\n";

TEST(sculpt_writes_a_sheet_and_prints_how_to_cut_it)
{
    put_file("dots.yaml", MODELS, strlen(MODELS));
    const Result *result = flipscreen("sculpt dots.yaml -o ./dots.png");
    assert_int_equal(result->code, 0);
    assert_string_equal(result->out, "pictures:\n  dots.png:\n    dot: [0, 0, 32, 32]\n"
                                     "    'dot''s': [32, 0, 16, 24]\n");
    const Bytes png = contents_of("dots.png");
    Sheet sheet;
    Error error;
    assert_true(
        sheet_decode(&sheet, &(WorldFile){"dots.png", png.data, png.size}, 48 * 32, &error));
    assert_int_equal(sheet.pixels[0], 0);
    assert_int_equal(sheet.pixels[24 * 48 + 16], PIXEL_INK | PIXEL_MASK);
    free(sheet.pixels);
    free(png.data);
}

TEST(a_density_gives_a_larger_sheet_in_colour_with_the_materials_of_another_file)
{
    static const char MATERIALS[] = "materials: {black: {colour: 0000ff, glow: 100}}";
    static const char BALL[] = "sculpt: 1\nmodels: {a: [{ball: 8, tone: black}]}\nsprites: {a: }";
    put_file("ball.yaml", BALL, strlen(BALL));
    put_file("materials.yaml", MATERIALS, strlen(MATERIALS));
    assert_string_equal(flipscreen("sculpt ball.yaml materials.yaml --density 3 -o a.png")->out,
                        "pictures:\n  a.png:\n    a: [0, 0, 96, 96]\n");
    const Bytes png = contents_of("a.png");
    RgbaImage image;
    Error error;
    assert_true(decode_png(png.data, png.size, 96 * 96, &image, &error));
    const uint8_t *middle = image.rgba + (size_t)(72 * 96 + 48) * 4;
    assert_true(middle[0] < 128 && middle[2] == 255 && middle[3] == 255);
    free(image.rgba);
    free(png.data);
}

TEST(sculpt_writes_nothing_when_it_refuses)
{
    put_file("dots.yaml", MODELS, strlen(MODELS));
    put_file("empty.yaml", "sculpt: 1", strlen("sculpt: 1"));
    assert_refuses("sculpt dots.yaml", "-o SHEET.png");
    assert_refuses("sculpt dots.yaml -o dots.yaml", "dots.yaml");
    assert_refuses("sculpt dots.yaml empty.yaml -o empty.yaml", "empty.yaml");
    assert_refuses("sculpt dots.yaml --density 0 -o out.png", "from 1 to 4");
    assert_refuses("sculpt empty.yaml -o out.png", "empty.yaml:1:1: there is nothing to draw");
    assert_int_not_equal(access("out.png", F_OK), 0);
}

TEST(a_sheet_is_named_by_its_path_within_the_world)
{
    Error error;
    put_file("dots.yaml", MODELS, strlen(MODELS));
    assert_true(make_folder("ship/art", &error));
    assert_contains(flipscreen("sculpt dots.yaml -o ship/art/a.png")->out, " a.png:");
    put_file("world.yaml", "", 0);
    assert_contains(flipscreen("sculpt dots.yaml -o ship/art/a.png")->out, " 'ship/art/a.png':");
    put_file("ship/world.yaml", "", 0);
    assert_contains(flipscreen("sculpt dots.yaml -o ship/art/a.png")->out, " 'art/a.png':");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(sculpt_writes_a_sheet_and_prints_how_to_cut_it,
                                        enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(
            a_density_gives_a_larger_sheet_in_colour_with_the_materials_of_another_file,
            enter_sandbox, leave_sandbox),
        cmocka_unit_test_setup_teardown(sculpt_writes_nothing_when_it_refuses, enter_sandbox,
                                        leave_sandbox),
        cmocka_unit_test_setup_teardown(a_sheet_is_named_by_its_path_within_the_world,
                                        enter_sandbox, leave_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
