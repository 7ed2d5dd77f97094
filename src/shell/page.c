#include "shell/page.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 256, KEY_PADDING = 3, CAPITAL_ROWS = 7 };

void page_begin(ShellPage *page, uint32_t *pixels)
{
    const PageLayout *layout = &page->layout;
    const int32_t scale = pixels ? layout->scale : 0;
    page->surface = (Surface){.stride = (size_t)layout->width * (size_t)scale,
                              .width = layout->width * scale,
                              .height = layout->height * scale,
                              .scale = scale,
                              .left = layout->game.x * scale,
                              .top = layout->game.y * scale};
    page->surface.pixels = pixels;
    page->frame.target_count = page->words_length = 0;
    page->frame.words[0] = '\0';
    page->has_more = false;
}

/* Adds to a text, with the typeface's own signs as Unicode has them. Returns its new length. */
static size_t spell_out(char *to, size_t length, size_t capacity, const char *text)
{
    static const char *const SIGNS[] = {"\u2190", "\u2192", "\u2191", "\u2193",
                                        "\u25C2", "\u25B8", "\u00B7"};
    for (; *text && length + strlen(*SIGNS) < capacity; text++) {
        const bool is_sign = (uint8_t)*text <= COUNT(SIGNS);
        const size_t size = is_sign ? strlen(SIGNS[*text - 1]) : 1;
        memcpy(to + length, is_sign ? SIGNS[*text - 1] : text, size);
        length += size;
    }
    to[length] = '\0';
    return length;
}

void note_words(ShellPage *page, const char *text)
{
    char *words = page->frame.words;
    if (!*text)
        return;
    page->words_length = spell_out(words, page->words_length, FRAME_WORDS_SIZE, text);
    page->words_length = spell_out(words, page->words_length, FRAME_WORDS_SIZE, "\n");
}

void add_target(ShellPage *page, Box box, const char *label, TargetEffect effect)
{
    Frame *frame = &page->frame;
    if (frame->target_count == MAX_TARGETS)
        return;
    Target *target = &frame->targets[frame->target_count];
    *target = (Target){.box = box};
    spell_out(target->label, 0, sizeof target->label, label);
    page->effects[frame->target_count++] = effect;
}

void page_box(const ShellPage *page, Box box, uint32_t colour)
{
    const int32_t scale = page->surface.scale;
    paint_box(&page->surface, box.x * scale, box.y * scale, box.width * scale, box.height * scale,
              colour);
}

void page_plate(const ShellPage *page, Box box, uint32_t colour)
{
    page_box(page, (Box){box.x + 1, box.y, box.width - 2, box.height}, colour);
    page_box(page, (Box){box.x, box.y + 1, box.width, box.height - 2}, colour);
}

/* With no page, it only measures. */
static int32_t write_at_size(const ShellPage *page, int32_t x, int32_t y, const char *text,
                             uint32_t colour, int32_t size)
{
    const bool paints = page && is_painted(page);
    while (*text) {
        const Letter letter = next_letter(&text);
        for (int32_t row = 0; paints && row < (int32_t)COUNT(letter.rows); row++)
            for (int32_t dot = 0; dot < letter.width; dot++)
                if (letter.rows[row] >> dot & 1)
                    page_box(page,
                             (Box){x + dot * size, y + (row - LETTER_HEADROOM) * size, size, size},
                             colour);
        x += (letter.width + (*text && letter.width ? 1 : 0)) * size;
    }
    return x;
}

int32_t page_text(ShellPage *page, int32_t x, int32_t y, const char *text, uint32_t colour)
{
    note_words(page, text);
    return write_at_size(page, x, y, text, colour, 1);
}

int32_t text_width(const char *text)
{
    return write_at_size(NULL, 0, 0, text, 0, 1);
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

void page_line(ShellPage *page, Box box, Align align, const char *text, uint32_t colour)
{
    char line[LONGEST_LINE];
    const bool whole = !text[fitting(text, box.width)];
    (void)snprintf(line, sizeof line, "%.*s%s", fitting(text, box.width - (whole ? 0 : 6)), text,
                   whole ? "" : "...");
    note_words(page, text);
    write_at_size(page, box.x + (box.width - text_width(line)) * (int32_t)align / 2, box.y, line,
                  colour, 1);
}

Box middle_line(Box box)
{
    return (Box){box.x, box.y + (box.height - CAPITAL_ROWS) / 2, box.width, LINE};
}

void page_heading(ShellPage *page, Box box, const char *text, uint32_t colour)
{
    if (2 * text_width(text) > box.width) {
        page_line(page, (Box){box.x, box.y + CAPITAL_ROWS, box.width, LINE}, ALIGN_LEFT, text,
                  colour);
        return;
    }
    note_words(page, text);
    write_at_size(page, box.x, box.y, text, colour, 2);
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

static int32_t write_lines(const ShellPage *page, Box box, const char *text, uint32_t colour)
{
    int32_t height = 0;
    for (; *text; height += LINE) {
        char line[LONGEST_LINE];
        const int32_t length = line_length(text, box.width);
        (void)snprintf(line, sizeof line, "%.*s", length, text);
        if (height + LINE <= box.height)
            write_at_size(page, box.x, box.y + height, line, colour, 1);
        text += length;
        text += strspn(text, " ");
        text += *text == '\n';
    }
    return height;
}

void page_paragraph(ShellPage *page, Box box, const char *text, uint32_t colour)
{
    note_words(page, text);
    write_lines(page, box, text, colour);
}

int32_t paragraph_height(int32_t width, const char *text)
{
    return write_lines(NULL, (Box){.width = width}, text, 0);
}

int32_t key_width(const char *name)
{
    return text_width(name) + 2 * KEY_PADDING;
}

int32_t page_key(ShellPage *page, int32_t x, int32_t y, const char *name, uint32_t colour)
{
    page_plate(page, (Box){x, y - 2, key_width(name), LETTER_ROWS + 2}, COLOUR_RAISED);
    page_text(page, x + KEY_PADDING, y, name, colour);
    return x + key_width(name);
}

void page_button(ShellPage *page, Box box, const char *label, bool lit, TargetEffect effect)
{
    page_plate(page, grown(box, page->layout.touch ? -1 : 0), lit ? COLOUR_ACCENT : COLOUR_RAISED);
    page_line(page, middle_line(grown(box, -2)), ALIGN_MIDDLE, label,
              lit ? COLOUR_PAGE : COLOUR_TEXT);
    add_target(page, box, label, effect);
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

void page_picture(const ShellPage *page, int32_t x, int32_t y, const Surface *screen,
                  int32_t divisor)
{
    const int32_t scale = page->surface.scale;
    if (x < 0 || y < 0 || x + SCREEN_WIDTH / divisor > page->layout.width ||
        y + SCREEN_HEIGHT / divisor > page->layout.height)
        return;
    for (int32_t row = 0; row < SCREEN_HEIGHT / divisor * scale; row++) {
        uint32_t *to = surface_row(&page->surface, y * scale + row) + x * scale;
        const uint32_t *from = surface_row(screen, row * divisor);
        for (int32_t column = 0; column < SCREEN_WIDTH / divisor * scale; column++, from += divisor)
            to[column] = average(from, screen->stride, (uint32_t)divisor);
    }
}
