/* Words and numbers in the world's font. */
#include <string.h>

#include "core/accents.h"
#include "games/aticatac/rules/play.h"

static DrawOp cell_at(DrawType type, int32_t column, int32_t row)
{
    return (DrawOp){.type = (uint8_t)type,
                    .columns = 1,
                    .height = GLYPH_ROWS,
                    .x = (int16_t)(column * 8),
                    .y = (int16_t)(row * 8)};
}

/* An accented letter is in no picture that a stamp could point to, so it goes by the draft. */
static void draw_rows(Play *play, int32_t column, int32_t row, const uint8_t rows[GLYPH_ROWS])
{
    DrawOp op = cell_at(DRAFT_GLYPH, column, row);
    memcpy(op.rows, rows, GLYPH_ROWS);
    draw(&play->step, op);
    draw(&play->step, cell_at(DRAFT_SHOW, column, row));
}

static void draw_letter(Play *play, int32_t column, int32_t row, const AticLine *line, size_t i)
{
    const Font *font = &play->world->font;
    const Glyph glyph = accented_glyph(font, line->text[i], line->accents[i], line->headroom);
    DrawOp op = cell_at(DRAW_STAMP, column, row);
    op.bits = font_glyph(font, line->text[i]);
    if (line->accents[i])
        draw_rows(play, column, row, glyph.rows);
    else
        draw(&play->step, op);
    content_add_letter(play->step.output.content, (PageLetter){.x = op.x, .y = op.y}, glyph.rows);
    if (!glyph.is_tall)
        return;
    draw_rows(play, column, row - 1, glyph.above);
    content_add_letter(play->step.output.content,
                       (PageLetter){.x = op.x, .y = (int16_t)(op.y - GLYPH_ROWS)}, glyph.above);
}

void atic_print(Play *play, int32_t column, int32_t row, AticLine line)
{
    const size_t length = strlen(line.text);
    charge(&play->step, COST_GLYPH * (Tstates)length);
    for (size_t i = 0; is_writing(&play->step) && i < length; i++)
        draw_letter(play, column + (int32_t)i, row, &line, i);
}

void atic_colour_area(Play *play, DrawOp area)
{
    area.type = DRAW_COLOUR;
    draw(&play->step, area);
    content_colour(play->step.output.content,
                   (PixelArea){area.x, area.y, (int16_t)(8 * area.columns), area.height},
                   area.value);
}

void atic_caption(Play *play, int32_t column, int32_t row, AticLine line, uint8_t colour)
{
    atic_print(play, column, row, line);
    DrawOp op = cell_at(DRAW_COLOUR, column, row - line.headroom);
    op.value = colour;
    op.columns = (uint8_t)strlen(line.text);
    op.height = line.headroom ? 2 * GLYPH_ROWS : GLYPH_ROWS;
    atic_colour_area(play, op);
}

AticLine atic_line_of(const AticWords *words, const char *text)
{
    AticLine line = {0};
    memcpy(line.text, text, strlen(text));
    memcpy(line.accents, words->accents + (text - (const char *)words), strlen(text));
    for (size_t i = 0; text[i]; i++)
        line.headroom |= line.accents[i] != NO_ACCENT; /* the words are two rows apart */
    return line;
}
