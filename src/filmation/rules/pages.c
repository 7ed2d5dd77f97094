#include "filmation/rules/pages.h"

#include <string.h>

#include "core/accents.h"
#include "filmation/rules/screen.h"

void iso_draw_cells(Turn *turn, DrawType type, Swatch cells)
{
    draw(&turn->step, (DrawOp){.type = (uint8_t)type,
                               .value = cells.colour,
                               .x = cells.at.x,
                               .y = cells.at.y,
                               .columns = cells.columns,
                               .height = (uint8_t)(cells.rows * 8)});
}

void iso_colour_cells(Turn *turn, Swatch cells)
{
    iso_draw_cells(turn, DRAW_COLOUR, cells);
    content_colour(turn->step.output.content,
                   (PixelArea){cells.at.x, cells.at.y, (int16_t)(8 * cells.columns),
                               (int16_t)(8 * cells.rows)},
                   cells.colour);
}

void iso_add_picture(Turn *turn, PagePicture picture)
{
    picture.gallery = &turn->world->looks.gallery;
    content_add_picture(turn->step.output.content, picture);
}

static Swatch all_cells(uint8_t colour)
{
    return (Swatch){.columns = SCREEN_COLUMNS, .rows = SCREEN_ROWS, .colour = colour};
}

void iso_colour_screen(Turn *turn, uint8_t colour)
{
    iso_colour_cells(turn, all_cells(colour));
    charge(&turn->step, costs_of(turn)->cleared_byte * SCREEN_COLUMNS * SCREEN_ROWS);
}

static void draft_cell(Turn *turn, int32_t x, int32_t y, const uint8_t rows[GLYPH_ROWS],
                       uint8_t colour)
{
    DrawOp op = {.type = DRAFT_GLYPH, .x = (int16_t)x, .y = (int16_t)y, .height = GLYPH_ROWS};
    memcpy(op.rows, rows, GLYPH_ROWS);
    if (x < SCREEN_WIDTH)
        draw(&turn->step, op);
    content_add_letter(turn->step.output.content,
                       (PageLetter){.x = (int16_t)(x & ~7), .y = op.y, .colour = colour}, rows);
}

void iso_draft_caption(Turn *turn, const Caption *caption, uint8_t colour, bool headroom)
{
    Swatch cells = {.at = caption->at, .rows = 1, .colour = colour};
    for (size_t i = 0; is_writing(&turn->step) && caption->text[i]; i++, cells.columns++) {
        const Glyph glyph = accented_glyph(&turn->world->looks.font, caption->text[i],
                                           caption->accents[i], headroom);
        const int32_t x = caption->at.x + 8 * cells.columns;
        draft_cell(turn, x, caption->at.y, glyph.rows, colour);
        if (glyph.is_tall) {
            draft_cell(turn, x, caption->at.y - GLYPH_ROWS, glyph.above, colour);
            cells.at.y = (uint8_t)(caption->at.y - GLYPH_ROWS);
            cells.rows = 2;
        }
    }
    if (cells.columns)
        iso_colour_cells(turn, cells);
}

void iso_write(Turn *turn, const Caption *caption, uint8_t colour)
{
    iso_draft_caption(turn, caption, colour, false);
    charge(&turn->step, costs_of(turn)->glyph * (Tstates)strlen(caption->text));
}

void iso_write_number(Turn *turn, Pixel at, uint32_t number, uint32_t digits)
{
    charge(&turn->step, costs_of(turn)->glyph * digits);
    for (; digits--; number /= 10)
        draft_cell(turn, at.x + 8 * (int32_t)digits, at.y,
                   font_glyph(&turn->world->looks.font, (char)('0' + number % 10)), CELLS_COLOUR);
}

void iso_draw_stamps(Turn *turn, const Stamp stamps[MAX_STAMPS], bool background)
{
    for (const Stamp *stamp = stamps; stamp < stamps + MAX_STAMPS; stamp++) {
        if (!stamp->picture)
            continue;
        const uint8_t flips =
            (stamp->mirrored ? FLIP_MIRRORED : 0) | (stamp->upside_down ? FLIP_UPSIDE_DOWN : 0);
        for (int32_t i = 0; i <= stamp->repeats; i++) {
            const uint8_t x = (uint8_t)(stamp->at.x + i * stamp->across);
            const int16_t y = (int16_t)(stamp->at.y + i * stamp->down);
            iso_draw_picture(turn, stamp->picture, x, y, flips);
            iso_add_picture(turn, (PagePicture){.id = stamp->picture,
                                                .x = x,
                                                .y = y,
                                                .flips = flips,
                                                .background = background});
        }
    }
}

void iso_draft_page(Turn *turn, const Page *page)
{
    iso_clear_draft(turn);
    iso_colour_screen(turn, turn->world->looks.page_colour);
    iso_draw_cells(turn, DRAW_CLEAR, all_cells(BLACK));
    charge(&turn->step, costs_of(turn)->cleared_byte * SCREEN_COLUMNS * SCREEN_HEIGHT);
    iso_draw_stamps(turn, page->stamps, true);
    for (size_t i = 0; i < MAX_SWATCHES; i++)
        iso_colour_cells(turn, page->swatches[i]);
    for (size_t i = 0; i < MAX_CAPTIONS; i++)
        iso_write(turn, &page->captions[i], page->captions[i].colour);
}

void iso_show_page(Turn *turn)
{
    iso_draw_stamps(turn, turn->world->looks.border, true);
    iso_show_draft(turn);
}
