#include "shell/page.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 256, KEY_PADDING = 3 };

const Surface NOWHERE;

void page_box(const Surface *page, Box box, uint32_t colour)
{
    const int32_t scale = page->scale;
    paint_box(page, box.x * scale, box.y * scale, box.width * scale, box.height * scale, colour);
}

void page_plate(const Surface *page, Box box, uint32_t colour)
{
    page_box(page, (Box){box.x + 1, box.y, box.width - 2, box.height}, colour);
    page_box(page, (Box){box.x, box.y + 1, box.width, box.height - 2}, colour);
}

static int32_t write_at_size(const Surface *page, int32_t x, int32_t y, const char *text,
                             uint32_t colour, int32_t size)
{
    while (*text) {
        const Letter letter = next_letter(&text);
        for (int32_t row = 0; page->pixels && row < (int32_t)COUNT(letter.rows); row++)
            for (int32_t dot = 0; dot < letter.width; dot++)
                if (letter.rows[row] >> dot & 1)
                    page_box(page,
                             (Box){x + dot * size, y + (row - LETTER_HEADROOM) * size, size, size},
                             colour);
        x += (letter.width + (*text && letter.width ? 1 : 0)) * size;
    }
    return x;
}

int32_t page_text(const Surface *page, int32_t x, int32_t y, const char *text, uint32_t colour)
{
    return write_at_size(page, x, y, text, colour, 1);
}

int32_t text_width(const char *text)
{
    return page_text(&NOWHERE, 0, 0, text, 0);
}

/* The bytes of a line that fit a width: at least one letter's. */
static int32_t fitting(const char *text, int32_t width)
{
    const char *end = text;
    for (const char *next = text; *next && *next != '\n';) {
        width -= next_letter(&next).width + 1;
        if ((width < -1 || next - text > LONGEST_LINE - 8) && end > text)
            break;
        end = next;
    }
    return (int32_t)(end - text);
}

void page_line(const Surface *page, Box box, Align align, const char *text, uint32_t colour)
{
    char line[LONGEST_LINE];
    const bool whole = !text[fitting(text, box.width)];
    (void)snprintf(line, sizeof line, "%.*s%s", fitting(text, box.width - (whole ? 0 : 6)), text,
                   whole ? "" : "...");
    page_text(page, box.x + (box.width - text_width(line)) * (int32_t)align / 2, box.y, line,
              colour);
}

void page_heading(const Surface *page, Box box, const char *text, uint32_t colour)
{
    if (2 * text_width(text) <= box.width)
        write_at_size(page, box.x, box.y, text, colour, 2);
    else
        page_line(page, (Box){box.x, box.y + 7, box.width, LINE}, ALIGN_LEFT, text, colour);
}

/* A word that is longer than a line, such as a path, is broken where it must be. */
static int32_t line_length(const char *text, int32_t width)
{
    const int32_t most = fitting(text, width);
    int32_t length = most;
    while (length && !strchr(" \n", text[length]))
        length--;
    return length ? length : most;
}

int32_t page_paragraph(const Surface *page, Box box, const char *text, uint32_t colour)
{
    int32_t height = 0;
    for (; *text; height += LINE) {
        char line[LONGEST_LINE];
        const int32_t length = line_length(text, box.width);
        (void)snprintf(line, sizeof line, "%.*s", length, text);
        if (height + LINE <= box.height)
            page_text(page, box.x, box.y + height, line, colour);
        text += length;
        text += strspn(text, " ");
        text += *text == '\n';
    }
    return height;
}

int32_t page_key(const Surface *page, int32_t x, int32_t y, const char *name, uint32_t colour)
{
    const int32_t width = text_width(name) + 2 * KEY_PADDING;
    page_plate(page, (Box){x, y - 2, width, LETTER_ROWS + 2}, COLOUR_RAISED);
    page_text(page, x + KEY_PADDING, y, name, colour);
    return x + width;
}

static uint32_t average(const uint32_t *pixels, size_t stride, uint32_t side)
{
    uint32_t outer = 0;
    uint32_t green = 0;
    for (size_t y = 0; y < side; y++) {
        for (size_t x = 0; x < side; x++) {
            outer += pixels[y * stride + x] & 0xFF00FF;
            green += pixels[y * stride + x] & 0x00FF00;
        }
    }
    const uint32_t share = 65536 / (side * side);
    return ((outer >> 16) * share & 0xFF0000) | ((green >> 8) * share >> 8 & 0xFF00) |
           (outer & 0xFFFF) * share >> 16;
}

void page_picture(const Surface *page, int32_t x, int32_t y, const Surface *screen, int32_t divisor)
{
    const int32_t scale = page->scale;
    for (int32_t row = 0; row < SCREEN_HEIGHT / divisor * scale; row++) {
        uint32_t *to = surface_row(page, y * scale + row) + x * scale;
        const uint32_t *from = surface_row(screen, row * divisor);
        for (int32_t column = 0; column < SCREEN_WIDTH / divisor * scale; column++, from += divisor)
            to[column] = average(from, screen->stride, (uint32_t)divisor);
    }
}
