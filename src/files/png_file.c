#include "files/png_file.h"

#include <spng.h>
#include <stdlib.h>
#include <string.h>

#include "files/png_chunks.h"

/* A place beyond the file's own colours is black, as it is when libspng looks them up. */
static bool take_colours(spng_ctx *decoder, PngPalette *palette)
{
    struct spng_plte colours = {0};
    struct spng_trns alphas = {0};
    if (spng_get_plte(decoder, &colours))
        return false;
    spng_get_trns(decoder, &alphas);
    for (size_t i = 0; i < MAX_BITMAP_COLOURS; i++) {
        const struct spng_plte_entry colour =
            i < colours.n_entries ? colours.entries[i] : (struct spng_plte_entry){0};
        const uint8_t alpha = i < alphas.n_type3_entries ? alphas.type3_alpha[i] : UINT8_MAX;
        memcpy(palette->rgba[i], (uint8_t[]){colour.red, colour.green, colour.blue, alpha}, 4);
    }
    return true;
}

/* `palette` may be NULL. */
static bool take_pixels(spng_ctx *decoder, size_t most_pixels, RgbaImage *image,
                        PngPalette *palette, Error *error)
{
    struct spng_ihdr header;
    int fault = spng_get_ihdr(decoder, &header);
    if (fault)
        return refuse_png(error, spng_strerror(fault));
    if (header.width > MAX_IMAGE_SIDE || header.height > MAX_IMAGE_SIDE)
        return refuse(error, "it is larger than the limit of %d pixels a side; crop it",
                      MAX_IMAGE_SIDE);
    const size_t count = (size_t)header.width * header.height;
    if (count > most_pixels)
        return refuse(error, "with it, the sheets pass their limit of pixels; crop them");
    const bool indexed = palette && header.color_type == SPNG_COLOR_TYPE_INDEXED &&
                         header.bit_depth == 8 && take_colours(decoder, palette);
    if (palette)
        palette->used = indexed;
    uint8_t *rgba = calloc(count, indexed ? 1 : 4);
    if (!rgba)
        return refuse(error, "out of memory");
    fault = indexed ? spng_decode_image(decoder, rgba, count, SPNG_FMT_PNG, 0)
                    : spng_decode_image(decoder, rgba, 4 * count, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (fault) {
        free(rgba);
        return refuse_png(error, "its pixels are damaged or cut short");
    }
    *image = (RgbaImage){header.width, header.height, rgba};
    return true;
}

static bool decode(Bytes png, int flags, size_t most_pixels, RgbaImage *image, PngPalette *palette,
                   Error *error)
{
    spng_ctx *decoder = spng_ctx_new(flags);
    const bool done = decoder && !spng_set_png_buffer(decoder, png.data, png.size)
                          ? take_pixels(decoder, most_pixels, image, palette, error)
                          : refuse(error, "out of memory");
    spng_ctx_free(decoder);
    return done;
}

bool decode_png(const uint8_t *data, size_t size, size_t most_pixels, RgbaImage *image,
                Error *error)
{
    return decode_png_and_palette(data, size, most_pixels, image, NULL, error);
}

bool decode_png_and_palette(const uint8_t *data, size_t size, size_t most_pixels, RgbaImage *image,
                            PngPalette *palette, Error *error)
{
    Bytes sifted;
    if (!sift_png_chunks(data, size, &sifted, error))
        return false;
    /* A wrong checksum after all the pixels is worth only a warning, which libspng lacks. */
    const bool sound = decode(sifted, 0, most_pixels, image, palette, &(Error){0});
    const bool done =
        sound || decode(sifted, SPNG_CTX_IGNORE_ADLER32, most_pixels, image, palette, error);
    if (done && !sound)
        warn_of_png(error, "IDAT: incorrect data check");
    free(sifted.data);
    return done;
}

void peek_png_size(const uint8_t *data, size_t size, uint32_t *width, uint32_t *height)
{
    struct spng_ihdr header;
    Bytes sifted = {0};
    spng_ctx *decoder = sift_png_chunks(data, size, &sifted, &(Error){0}) ? spng_ctx_new(0) : NULL;
    const bool known = decoder && !spng_set_png_buffer(decoder, sifted.data, sifted.size) &&
                       !spng_get_ihdr(decoder, &header) && header.width <= MAX_IMAGE_SIDE &&
                       header.height <= MAX_IMAGE_SIDE;
    *width = known ? header.width : 0;
    *height = known ? header.height : 0;
    spng_ctx_free(decoder);
    free(sifted.data);
}

/* The palette may be NULL. */
static bool encode(struct spng_ihdr header, struct spng_plte *palette, Bytes rows, Bytes *png,
                   Error *error)
{
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    int fault = encoder ? spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1) : SPNG_EMEM;
    if (!fault)
        fault = spng_set_ihdr(encoder, &header);
    /* Filtering a screen or a map takes longer than painting it, and saves few bytes. */
    if (!fault && header.color_type == SPNG_COLOR_TYPE_TRUECOLOR)
        fault = spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    if (!fault && palette)
        fault = spng_set_plte(encoder, palette);
    if (!fault)
        fault =
            spng_encode_image(encoder, rows.data, rows.size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    *png = (Bytes){0};
    if (!fault)
        png->data = spng_get_png_buffer(encoder, &png->size, &fault);
    spng_ctx_free(encoder);
    return !fault || refuse(error, "the PNG cannot be made (%s)", spng_strerror(fault));
}

bool encode_png(const RgbaImage *image, Bytes *png, Error *error)
{
    const struct spng_ihdr header = {.width = image->width,
                                     .height = image->height,
                                     .bit_depth = 8,
                                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    return encode(header, NULL, (Bytes){image->rgba, (size_t)4 * image->width * image->height}, png,
                  error);
}

/* Two pixels to a byte. NULL data without memory. */
static Bytes halved_rows(const Bitmap *bitmap)
{
    const size_t stride = (bitmap->width + 1U) / 2;
    const Bytes rows = {calloc(bitmap->height, stride), bitmap->height * stride};
    for (size_t y = 0; rows.data && y < bitmap->height; y++) {
        const uint8_t *pixels = bitmap->pixels + y * bitmap->width;
        for (size_t x = 0; x < bitmap->width; x++)
            rows.data[y * stride + x / 2] |= (uint8_t)(pixels[x] << (x % 2 ? 0 : 4));
    }
    return rows;
}

bool write_png(const char *path, const Bitmap *bitmap, Error *error)
{
    uint8_t bytes[3 * MAX_BITMAP_COLOURS];
    bitmap_palette_bytes(bitmap, bytes);
    struct spng_plte palette = {.n_entries = bitmap->colours};
    for (size_t i = 0; i < bitmap->colours; i++)
        palette.entries[i] =
            (struct spng_plte_entry){bytes[3 * i], bytes[3 * i + 1], bytes[3 * i + 2], UINT8_MAX};
    const Bytes halved = bitmap->colours <= 16 ? halved_rows(bitmap) : (Bytes){0};
    const Bytes whole = {(uint8_t *)bitmap->pixels, (size_t)bitmap->width * bitmap->height};
    const struct spng_ihdr header = {.width = bitmap->width,
                                     .height = bitmap->height,
                                     .bit_depth = halved.data ? 4 : 8,
                                     .color_type = SPNG_COLOR_TYPE_INDEXED};
    Bytes png;
    const bool done = encode(header, &palette, halved.data ? halved : whole, &png, error) &&
                      write_file(path, png.data, png.size, error);
    free(png.data);
    free(halved.data);
    return done;
}

bool write_true_colour_png(const char *path, uint32_t *pixels, uint32_t width, uint32_t height,
                           Error *error)
{
    const Bytes rows = {(uint8_t *)pixels, (size_t)3 * width * height};
    for (size_t i = 0; i < rows.size / 3; i++)
        memcpy(
            rows.data + 3 * i,
            (uint8_t[]){(uint8_t)(pixels[i] >> 16), (uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i]},
            3);
    const struct spng_ihdr header = {
        .width = width, .height = height, .bit_depth = 8, .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    Bytes png;
    const bool done =
        encode(header, NULL, rows, &png, error) && write_file(path, png.data, png.size, error);
    free(png.data);
    return done;
}
