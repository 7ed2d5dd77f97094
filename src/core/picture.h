/* One-bit pictures and fonts, as a World holds them. */
#pragma once

#include "core/fields.h"

enum { MAX_PICTURES = 512, GALLERY_BYTES = 128 * 1024, GLYPH_ROWS = 8 };

/*
 * Rows run from the top, and the highest bit of a byte is its leftmost pixel. A masked picture has
 * a second plane after the first, with a bit set for each pixel that hides what is behind it.
 */
typedef struct {
    char name[NAME_SIZE];
    uint8_t columns; /* of eight pixels */
    uint8_t height;
    bool masked;
    uint32_t start; /* in the gallery's bytes */
} Picture;

typedef uint16_t PictureId;

/* Picture 0 has no pixels: it is what "no picture" refers to. */
typedef struct {
    uint16_t count; /* beyond picture 0 */
    uint32_t used;
    Picture pictures[MAX_PICTURES];
    uint8_t bytes[GALLERY_BYTES + sizeof(uint64_t)]; /* the spare word lets rows be read whole */
} Gallery;

/* Characters 32 to 127 of ASCII; as on the Spectrum, 127 is the copyright sign. */
enum { FIRST_GLYPH = ' ', GLYPHS = 96, COPYRIGHT_SIGN = 127 };

typedef struct {
    uint8_t rows[GLYPHS * GLYPH_ROWS];
} Font;

extern const Field gallery_fields[], font_fields[];

/* Appends a blank picture and returns its bytes, or NULL if there is no room for it. */
uint8_t *gallery_add(Gallery *gallery, const char *name, uint8_t columns, uint8_t height,
                     bool masked, PictureId *id);

/* Refuses a picture that reaches outside the gallery. */
bool gallery_check(const Gallery *gallery, Error *error);

static inline const uint8_t *gallery_bits(const Gallery *gallery, const Picture *picture)
{
    return gallery->bytes + picture->start;
}

/* A character's eight rows; a space's for a character that no font has. */
static inline const uint8_t *font_glyph(const Font *font, char character)
{
    const size_t index = (uint8_t)(character - FIRST_GLYPH);
    return font->rows + (index < GLYPHS ? index * GLYPH_ROWS : 0);
}

/* Reverses the pixels within each byte of a word. */
static inline uint64_t mirror_bytes(uint64_t bits)
{
    bits = (bits & 0xF0F0F0F0F0F0F0F0U) >> 4 | (bits & 0x0F0F0F0F0F0F0F0FU) << 4;
    bits = (bits & 0xCCCCCCCCCCCCCCCCU) >> 2 | (bits & 0x3333333333333333U) << 2;
    return (bits & 0xAAAAAAAAAAAAAAAAU) >> 1 | (bits & 0x5555555555555555U) << 1;
}
