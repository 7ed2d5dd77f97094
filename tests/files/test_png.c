/* PNGs of every form, sound and odd, are read as libpng reads them: world ids depend on it. */
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "files/png_file.h"
#include "support/buffer.h"
#include "support/test.h"

enum { SIDE = 5, PIXELS = SIDE * SIDE, MOST_BYTES = 1024, TRIES = 4000 };

static uint64_t chance = 1;

static size_t below(size_t limit)
{
    return next_random(&chance) % limit;
}

/* Few values, so that pixels often have the transparent colour. */
static void fill(uint8_t *bytes, size_t size)
{
    static const uint8_t VALUES[] = {0, 0, 0, 1, 128, 255};
    for (size_t i = 0; i < size; i++)
        bytes[i] = VALUES[below(COUNT(VALUES))];
}

static void put_chunk(Bytes *png, const char *type, const uint8_t *data, size_t size, bool damaged)
{
    put_number(png, __builtin_bswap32((uint32_t)size), 4);
    put_bytes(png, type, 4);
    put_bytes(png, data, size);
    const uint32_t sum = (uint32_t)crc32_z(0, png->data + png->size - size - 4, size + 4);
    put_number(png, __builtin_bswap32(sum + damaged), 4);
}

static void put_noise(Bytes *png, const char *type, size_t size)
{
    uint8_t data[MOST_BYTES];
    fill(data, size);
    put_chunk(png, type, data, size, !below(20));
}

static void perhaps_put_stray(Bytes *png)
{
    static const char *const TYPES[] = {"gAMA", "iCCP", "bKGD", "sBIT", "tRNS", "PLTE", "IDAT"};
    static const size_t SIZES[] = {0, 1, 2, 4, 6, 900};
    if (!below(6))
        put_noise(png, TYPES[below(COUNT(TYPES))], SIZES[below(COUNT(SIZES))]);
}

/* Any of these bytes will do as a row's filter, so it does not matter where the rows begin. */
static void put_pixels(Bytes *png, uint8_t first_filter)
{
    uint8_t rows[MOST_BYTES / 2] = {first_filter};
    for (size_t i = 1; i < sizeof rows; i++)
        rows[i] = below(2) ? 0 : (uint8_t)below(5);
    uint8_t packed[MOST_BYTES];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, rows, sizeof rows), Z_OK);
    const size_t half = below(size);
    put_chunk(png, "IDAT", packed, half, false);
    put_chunk(png, "IDAT", packed + half, size - half, !below(20));
}

static Bytes odd_png(uint8_t first_filter)
{
    static const uint8_t FORMS[][2] = {{1, 0}, {2, 0},  {4, 0},  {8, 0}, {16, 0},
                                       {8, 2}, {16, 2}, {1, 3},  {2, 3}, {4, 3},
                                       {8, 3}, {8, 4},  {16, 4}, {8, 6}, {16, 6}};
    const uint8_t *form = FORMS[below(COUNT(FORMS))];
    const uint8_t header[] = {
        0, 0, 0, SIDE, 0, 0, 0, SIDE, form[0], form[1], 0, 0, (uint8_t)below(2)};
    Bytes png = {0};
    put_bytes(&png, "\x89PNG\r\n\x1A\n", 8);
    perhaps_put_stray(&png);
    put_chunk(&png, "IHDR", header, sizeof header, false);
    perhaps_put_stray(&png);
    if (form[1] == PNG_COLOR_TYPE_PALETTE)
        put_noise(&png, "PLTE", 3U << below(9));
    if (below(2))
        put_noise(&png, "tRNS", form[1] == PNG_COLOR_TYPE_RGB ? 6 : 2);
    perhaps_put_stray(&png);
    put_pixels(&png, first_filter);
    perhaps_put_stray(&png);
    if (below(10))
        put_chunk(&png, "IEND", header, 0, false);
    return png;
}

static void say_nothing(png_structp png, png_const_charp cause)
{
    (void)png;
    (void)cause;
}

static void give_up(png_structp png, png_const_charp cause)
{
    (void)cause;
    png_longjmp(png, 1);
}

static bool take_rows(png_structp png, png_infop info, uint8_t rgba[4 * PIXELS])
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    for (int pass = png_set_interlace_handling(png); pass--;)
        for (size_t y = 0; y < SIDE; y++)
            png_read_row(png, rgba + 4 * y * SIDE, NULL);
    return true;
}

static bool read_by_libpng(Bytes file, uint8_t rgba[4 * PIXELS])
{
    FILE *stream = fmemopen(file.data, file.size, "rb");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, say_nothing);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    const bool done = take_rows(png, info, rgba);
    png_destroy_read_struct(&png, &info, NULL);
    assert_int_equal(fclose(stream), 0);
    return done;
}

TEST(what_libpng_reads_gives_the_same_pixels)
{
    size_t compared = 0;
    for (size_t i = 0; i < TRIES; i++) {
        const Bytes png = odd_png(0);
        uint8_t expected[4 * PIXELS];
        RgbaImage image = {0};
        Error error;
        const bool decoded = decode_png(png.data, png.size, PIXELS, &image, &error);
        if (read_by_libpng(png, expected)) {
            assert_true(decoded);
            assert_memory_equal(image.rgba, expected, sizeof expected);
            compared++;
        }
        free(image.rgba);
        free(png.data);
    }
    assert_in_range(compared, TRIES / 2, TRIES - 1);
}

TEST(damaged_pixels_are_refused)
{
    enum { NO_SUCH_FILTER = 5 };
    for (size_t i = 0; i < TRIES / 10; i++) {
        const Bytes png = odd_png(NO_SUCH_FILTER);
        Error error;
        assert_false(decode_png(png.data, png.size, PIXELS, &(RgbaImage){0}, &error));
        assert_error_says(&error, "it cannot be read as a PNG");
        free(png.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_libpng_reads_gives_the_same_pixels),
        cmocka_unit_test(damaged_pixels_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
