#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CODE = 0x10FFFF };

uint32_t utf8_next(const char **text)
{
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t)(*text)[0];
    ++*text;
    if (first < 0x80)
        return first;
    if (first < 0xC0 || first > 0xF4)
        return NOT_UTF8;
    const uint32_t following = 1U + (first >= 0xE0) + (first >= 0xF0);
    uint32_t code = first & 0x3FU >> following;
    for (uint32_t i = 0; i < following; i++, ++*text) {
        const uint8_t byte = (uint8_t)(*text)[0];
        if ((byte & 0xC0) != 0x80)
            return NOT_UTF8;
        code = code << 6 | (byte & 0x3FU);
    }
    const bool surrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
    return code < LEAST[following] || code > LAST_CODE || surrogate ? NOT_UTF8 : code;
}

void make_printable(char *text)
{
    char *to = text;
    for (const char *next = text; *next;) {
        const char *letter = next;
        const uint32_t code = utf8_next(&next);
        if (is_control(code) || code == NOT_UTF8) {
            *to++ = code == NOT_UTF8 ? '?' : ' ';
        } else {
            memmove(to, letter, (size_t)(next - letter));
            to += next - letter;
        }
    }
    *to = '\0';
}

static void put_utf8(Bytes *utf8, uint32_t code)
{
    static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    const uint32_t more = (uint32_t)((code >= 0x80) + (code >= 0x800) + (code >= 0x10000));
    utf8->data[utf8->size++] = (uint8_t)(LEADS[more] | code >> 6 * more);
    for (uint32_t i = more; i--;)
        utf8->data[utf8->size++] = (uint8_t)(0x80 | (code >> 6 * i & 0x3F));
}

static uint32_t utf16_unit(const Bytes *text, size_t at)
{
    const size_t high = text->data[0] == 0xFF;
    return at + 1 < text->size ? (uint32_t)text->data[at + high] << 8 | text->data[at + 1 - high]
                               : 0;
}

/* Windows has no iconv(), and the C library's own conversions depend on the locale. */
bool utf8_from_utf16(const Bytes *text, Bytes *utf8)
{
    if (!text->size || text->size % 2 || utf16_unit(text, 0) != 0xFEFF)
        return false;
    *utf8 = (Bytes){calloc(text->size, 2), 0};
    for (size_t at = 2; utf8->data && at < text->size; at += 2) {
        uint32_t code = utf16_unit(text, at);
        if (code >> 10 == FIRST_SURROGATE >> 10 &&
            utf16_unit(text, at + 2) >> 10 == LAST_SURROGATE >> 10)
            code = 0x10000 + ((code & 0x3FF) << 10 | (utf16_unit(text, at += 2) & 0x3FF));
        if (code >= FIRST_SURROGATE && code <= LAST_SURROGATE) {
            free(utf8->data);
            return false;
        }
        put_utf8(utf8, code);
    }
    return utf8->data != NULL;
}
