#include "alien8/pages.h"

#include <string.h>

#include "alien8/screen.h"

void a8_draw_cells(Turn *turn, DrawType type, Swatch cells)
{
    draw(&turn->step, (DrawOp){.type = (uint8_t)type,
                               .value = cells.colour,
                               .x = cells.at.x,
                               .y = cells.at.y,
                               .columns = cells.columns,
                               .height = (uint8_t)(cells.rows * 8)});
}

static Swatch all_cells(uint8_t colour)
{
    return (Swatch){.columns = SCREEN_COLUMNS, .rows = SCREEN_ROWS, .colour = colour};
}

void a8_colour_screen(Turn *turn, uint8_t colour)
{
    a8_draw_cells(turn, DRAW_COLOUR, all_cells(colour));
    charge(&turn->step, COST_CLEARED_BYTE * SCREEN_COLUMNS * SCREEN_ROWS);
}

static void draft_character(Turn *turn, Pixel at, uint32_t column, char character)
{
    DrawOp op = {
        .type = DRAFT_GLYPH, .x = (int16_t)(at.x + 8 * column), .y = at.y, .height = GLYPH_ROWS};
    memcpy(op.rows, font_glyph(&turn->world->looks.font, character), GLYPH_ROWS);
    if (op.x < SCREEN_WIDTH)
        draw(&turn->step, op);
    charge(&turn->step, COST_GLYPH);
}

void a8_write(Turn *turn, const Caption *caption, uint8_t colour)
{
    uint8_t length = 0;
    for (; caption->text[length]; length++)
        draft_character(turn, caption->at, length, caption->text[length]);
    if (length)
        a8_draw_cells(turn, DRAW_COLOUR,
                      (Swatch){.at = caption->at, .columns = length, .rows = 1, .colour = colour});
}

void a8_write_number(Turn *turn, Pixel at, uint32_t number, uint32_t digits)
{
    for (; digits--; number /= 10)
        draft_character(turn, at, digits, (char)('0' + number % 10));
}

void a8_draw_stamps(Turn *turn, const Stamp stamps[MAX_STAMPS])
{
    for (const Stamp *stamp = stamps; stamp < stamps + MAX_STAMPS; stamp++) {
        const uint8_t flips =
            (stamp->mirrored ? FLIP_MIRRORED : 0) | (stamp->upside_down ? FLIP_UPSIDE_DOWN : 0);
        for (int32_t i = 0; i <= stamp->repeats; i++)
            a8_draw_picture(turn, stamp->picture, (uint8_t)(stamp->at.x + i * stamp->across),
                            stamp->at.y + i * stamp->down, flips);
    }
}

void a8_draft_page(Turn *turn, const Page *page)
{
    a8_clear_draft(turn);
    a8_colour_screen(turn, turn->world->looks.page_colour);
    a8_draw_cells(turn, DRAW_CLEAR, all_cells(BLACK));
    charge(&turn->step, COST_CLEARED_BYTE * SCREEN_COLUMNS * SCREEN_HEIGHT);
    a8_draw_stamps(turn, page->stamps);
    for (size_t i = 0; i < MAX_SWATCHES; i++)
        a8_draw_cells(turn, DRAW_COLOUR, page->swatches[i]);
    for (size_t i = 0; i < MAX_CAPTIONS; i++)
        a8_write(turn, &page->captions[i], page->captions[i].colour);
}

void a8_show_page(Turn *turn)
{
    a8_draw_stamps(turn, turn->world->looks.border);
    a8_show_draft(turn);
}
