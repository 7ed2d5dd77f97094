#include "games/alien8/rules/light_years.h"

#include "core/bytes.h"
#include "filmation/rules/pages.h"

enum { LAST_DIGIT = LIGHT_YEAR_DIGITS - 1 };

void a8_wind_clock(Voyage *voyage, uint32_t light_years)
{
    for (int32_t i = LAST_DIGIT; i >= 0; i--, light_years /= 10)
        voyage->light_years[i] = (Digit){.value = (uint8_t)(light_years % 10)};
}

static void take_one_off(Digit *digits)
{
    bool borrowing = true;
    for (int32_t i = LAST_DIGIT; i >= 0 && borrowing; i--) {
        borrowing = digits[i].value == 0;
        digits[i] = (Digit){borrowing ? 9 : (uint8_t)(digits[i].value - 1), ROLL_TURNS};
    }
}

/* Each digit is a drum, and the last is printed in reverse, as on a mileometer. */
static void show_counter(Turn *turn, const Digit *digits)
{
    const Font *font = &turn->world->looks.font;
    const Pixel at = turn->world->looks.panel.clock;
    for (int32_t i = 0; i < LIGHT_YEAR_DIGITS; i++) {
        DrawOp *op = next_draw_op(&turn->step);
        if (!op)
            return;
        const uint64_t own = load_word(font_glyph(font, (char)('0' + digits[i].value)));
        const uint64_t above =
            load_word(font_glyph(font, (char)('0' + (digits[i].value + 1) % 10)));
        const uint32_t rolled = 8U * digits[i].roll;
        const uint64_t rows = own >> rolled | above << 8 << (56 - rolled);
        *op = (DrawOp){
            .type = DRAFT_GLYPH, .x = (int16_t)(at.x + 8 * i), .y = at.y, .height = GLYPH_ROWS};
        store_word(op->rows, i == LAST_DIGIT ? ~rows : rows);
    }
    iso_draw_cells(turn, DRAFT_SHOW, (Swatch){.at = at, .columns = LIGHT_YEAR_DIGITS, .rows = 1});
}

bool a8_count_down(Turn *turn)
{
    Digit *digits = voyage_of(turn)->light_years;
    if (!digits[LAST_DIGIT].roll)
        take_one_off(digits);
    for (int32_t i = LAST_DIGIT; i >= 0 && digits[i].roll; i--)
        digits[i].roll--;
    if (is_drawing(&turn->step))
        show_counter(turn, digits);
    charge(&turn->step, COST_CLOCK);
    for (int32_t i = 0; i < LIGHT_YEAR_DIGITS; i++)
        if (digits[i].value || digits[i].roll)
            return true;
    return false;
}
