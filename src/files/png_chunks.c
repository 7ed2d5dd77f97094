#include "files/png_chunks.h"

#include <assert.h>
#include <ctype.h>
#include <spng.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* A chunk is its data's length, its type, the data and a checksum. */
enum { WORD = 4, DATA_AT = 2 * WORD, FRAMING = 3 * WORD };
enum { HEADER_SIZE = 13, DEPTH_AT = DATA_AT + 8, COLOUR_TYPE_AT = DATA_AT + 9 };

static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

typedef struct {
    const uint8_t *start; /* NULL for none */
    size_t length;        /* of its data */
} PngChunk;

typedef struct {
    PngChunk header, palette, transparency;
    const uint8_t *pixels, *pixels_end; /* the run of IDAT chunks */
    Error *error;
} Sifting;

bool refuse_png(Error *error, const char *cause)
{
    return refuse(error, "it cannot be read as a PNG (%s); save it again", cause);
}

void warn_of_png(Error *error, const char *cause)
{
    if (!*error->text)
        refuse(error, "part of this PNG is damaged and is left out (%s); save it again", cause);
}

static uint32_t word_at(const uint8_t *at)
{
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static void put_word(uint8_t *at, uint32_t word)
{
    for (size_t i = 0; i < WORD; i++)
        at[i] = (uint8_t)(word >> (24 - 8 * i));
}

static uint32_t checksum_of(PngChunk chunk)
{
    return (uint32_t)crc32_z(0, chunk.start + WORD, WORD + chunk.length);
}

static bool has_type(PngChunk chunk, const char *type)
{
    return memcmp(chunk.start + WORD, type, WORD) == 0;
}

/* Refuses the file if the fault is `fatal`. Else warns. */
static bool fault(const Sifting *sifting, bool fatal, const uint8_t *chunk, const char *cause)
{
    Error text;
    refuse(&text, "%.4s%s%s", chunk ? (const char *)chunk + WORD : "", chunk ? ": " : "", cause);
    if (fatal)
        return refuse_png(sifting->error, text.text);
    warn_of_png(sifting->error, text.text);
    return true;
}

/* A palette with more colours than a pixel can name is cut, as other readers do. */
static bool take_palette(Sifting *sifting, PngChunk chunk)
{
    const uint8_t *header = sifting->header.start;
    const bool needed = header[COLOUR_TYPE_AT] == SPNG_COLOR_TYPE_INDEXED;
    if (!(header[COLOUR_TYPE_AT] & SPNG_COLOR_TYPE_TRUECOLOR) || sifting->palette.start ||
        chunk.length % 3 || chunk.length > 3 * 256)
        return fault(sifting, needed, chunk.start, "invalid");
    if (needed && header[DEPTH_AT] < 8 && chunk.length > 3U << header[DEPTH_AT])
        chunk.length = 3U << header[DEPTH_AT];
    sifting->palette = chunk;
    if (sifting->transparency.start)
        fault(sifting, false, sifting->transparency.start, "out of place");
    sifting->transparency = (PngChunk){0};
    return true;
}

static bool take_transparency(Sifting *sifting, PngChunk chunk)
{
    const uint8_t type = sifting->header.start[COLOUR_TYPE_AT];
    const bool fits = (type == SPNG_COLOR_TYPE_GRAYSCALE && chunk.length == 2) ||
                      (type == SPNG_COLOR_TYPE_TRUECOLOR && chunk.length == 6) ||
                      (type == SPNG_COLOR_TYPE_INDEXED && chunk.length &&
                       chunk.length <= sifting->palette.length / 3);
    if (!fits || sifting->transparency.start)
        return fault(sifting, false, chunk.start, "invalid");
    sifting->transparency = chunk;
    return true;
}

static bool take_chunk(Sifting *sifting, PngChunk chunk)
{
    const uint8_t *type = chunk.start + WORD;
    const bool continues = has_type(chunk, "IDAT") && chunk.start == sifting->pixels_end;
    const bool late = sifting->pixels && !continues;
    if (!isalpha(type[0]) || !isalpha(type[1]) || !isalpha(type[2]) || !isalpha(type[3]))
        return fault(sifting, !late, NULL, "a chunk has no name");
    const bool critical = isupper(type[0]);
    /* The pixels may be whole without their last chunks, which the decoder will tell. */
    if (checksum_of(chunk) != word_at(chunk.start + DATA_AT + chunk.length))
        return fault(sifting, critical && !sifting->pixels, chunk.start, "CRC error");
    if (has_type(chunk, "acTL") && !late)
        refuse(sifting->error, "only the first frame of an animated PNG is read; "
                               "save the frames as NAME-1.png, NAME-2.png and so on");
    if (!critical && !has_type(chunk, "tRNS"))
        return true;
    if (late)
        return has_type(chunk, "IEND") || fault(sifting, false, chunk.start, "out of place");
    if (!sifting->header.start) {
        sifting->header = chunk;
        return (has_type(chunk, "IHDR") && chunk.length == HEADER_SIZE) ||
               fault(sifting, true, NULL, "it has no header");
    }
    if (has_type(chunk, "PLTE"))
        return take_palette(sifting, chunk);
    if (has_type(chunk, "tRNS"))
        return take_transparency(sifting, chunk);
    if (!has_type(chunk, "IDAT"))
        return fault(sifting, true, chunk.start, "unexpected");
    if (!continues)
        sifting->pixels = chunk.start;
    sifting->pixels_end = chunk.start + FRAMING + chunk.length;
    return true;
}

static bool take_chunks(Sifting *sifting, const uint8_t *at, const uint8_t *end)
{
    for (;;) {
        if (end - at < FRAMING || word_at(at) > (size_t)(end - at - FRAMING))
            return fault(sifting, !sifting->pixels, NULL, "it is cut short");
        const PngChunk chunk = {at, word_at(at)};
        if (!take_chunk(sifting, chunk))
            return false;
        if (has_type(chunk, "IEND"))
            return true;
        at += FRAMING + chunk.length;
    }
}

static uint8_t *append(Bytes *sifted, const uint8_t *from, size_t size)
{
    uint8_t *to = memcpy(sifted->data + sifted->size, from, size);
    sifted->size += size;
    return to;
}

static void append_chunk(Bytes *sifted, PngChunk chunk)
{
    uint8_t *copy = append(sifted, chunk.start, FRAMING + chunk.length);
    put_word(copy, (uint32_t)chunk.length);
    put_word(copy + DATA_AT + chunk.length, checksum_of((PngChunk){copy, chunk.length}));
}

/* The standard has the bits beyond the depth ignored, and libspng would compare them. */
static void append_clear_grey(Bytes *sifted, PngChunk chunk, uint8_t depth)
{
    uint8_t masked[FRAMING + 2];
    memcpy(masked, chunk.start, sizeof masked);
    masked[DATA_AT] = 0;
    masked[DATA_AT + 1] &= (uint8_t)((1U << depth) - 1);
    append_chunk(sifted, (PngChunk){masked, 2});
}

bool sift_png_chunks(const uint8_t *data, size_t size, Bytes *sifted, Error *error)
{
    Sifting sifting = {.error = error};
    error->text[0] = '\0';
    if (size < sizeof SIGNATURE || memcmp(data, SIGNATURE, sizeof SIGNATURE) != 0)
        return refuse_png(error, "it is some other kind of file");
    if (!take_chunks(&sifting, data + sizeof SIGNATURE, data + size))
        return false;
    assert(sifting.header.start && sifting.pixels);
    *sifted = (Bytes){.data = malloc(size)};
    if (!sifted->data)
        return refuse(error, "out of memory");
    append(sifted, SIGNATURE, sizeof SIGNATURE);
    append_chunk(sifted, sifting.header);
    const uint8_t depth = sifting.header.start[DEPTH_AT];
    const uint8_t type = sifting.header.start[COLOUR_TYPE_AT];
    if (sifting.palette.start && type == SPNG_COLOR_TYPE_INDEXED)
        append_chunk(sifted, sifting.palette);
    if (sifting.transparency.start && type == SPNG_COLOR_TYPE_GRAYSCALE && depth <= 8)
        append_clear_grey(sifted, sifting.transparency, depth);
    else if (sifting.transparency.start)
        append_chunk(sifted, sifting.transparency);
    append(sifted, sifting.pixels, (size_t)(sifting.pixels_end - sifting.pixels));
    return true;
}
