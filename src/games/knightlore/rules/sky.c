#include "games/knightlore/rules/sky.h"

#include "filmation/rules/course.h"
#include "filmation/rules/pages.h"
#include "filmation/rules/panel.h"
#include "filmation/rules/screen.h"

enum { WINDOW_COLUMNS = 6, WINDOW_ROWS = 4, WINDOW_HEIGHT = 8 * WINDOW_ROWS };
enum { HORIZON = 5, ARC_STEPS = 11, HOURS_A_STEP = 4 };

uint8_t kl_sun_height(uint8_t hour)
{
    const int32_t step = hour / HOURS_A_STEP;
    return (uint8_t)(HORIZON + larger(smaller(step, ARC_STEPS - step), 0));
}

static const IsoKind *light_of(const Turn *turn)
{
    const Sky *sky = &kl_world(turn)->sky;
    return &turn->world->kinds[kl_state(turn)->night ? sky->moon : sky->sun];
}

static void colour_light(Turn *turn)
{
    const Pixel at = kl_world(turn)->sky.at;
    iso_draw_cells(turn, DRAW_COLOUR,
                   (Swatch){.at = {(uint8_t)(at.x + 8), (uint8_t)(at.y + 8)},
                            .columns = WINDOW_COLUMNS - 2,
                            .rows = WINDOW_ROWS - 2,
                            .colour = light_of(turn)->colour});
}

/* The window's top row of pixels is left alone. The light rises from behind its left side. */
static void show_sky(Turn *turn)
{
    const Sky *sky = &kl_world(turn)->sky;
    const uint8_t hour = kl_state(turn)->hour;
    const PictureId light = light_of(turn)->picture;
    const int32_t bottom = sky->at.y + WINDOW_HEIGHT - kl_sun_height(hour);
    DrawOp window = {.type = DRAFT_WIPE,
                     .x = sky->at.x,
                     .y = (int16_t)(sky->at.y + 1),
                     .columns = WINDOW_COLUMNS,
                     .height = WINDOW_HEIGHT - 1};
    draw(&turn->step, window);
    const int16_t left = (int16_t)(sky->at.x - 8 + hour);
    const int16_t top = (int16_t)(bottom - turn->world->looks.gallery.pictures[light].height);
    iso_draw_picture(turn, light, (uint8_t)left, top, 0);
    iso_add_picture(turn,
                    (PagePicture){.id = light,
                                  .kind = (uint8_t)(light_of(turn) - turn->world->kinds),
                                  .x = left,
                                  .y = top,
                                  .window = {window.x, window.y, 8 * WINDOW_COLUMNS, window.height},
                                  .colour = light_of(turn)->colour});
    iso_draw_stamps(turn, sky->frame, false);
    window.type = DRAFT_SHOW;
    draw(&turn->step, window);
    charge(&turn->step, COST_SKY);
}

static Sequel dawn(Turn *turn)
{
    Curse *curse = curse_of(turn);
    if (++curse->day >= kl_world(turn)->days) {
        iso_end_game(turn);
        return ABANDONED;
    }
    iso_show_counter(turn, turn->world->looks.panel.clock, curse->day);
    show_sky(turn);
    return GO_ON;
}

Sequel kl_pass_time(Turn *turn)
{
    KnightState *state = kl_state(turn);
    if (state->iso.turns % TURNS_AN_HOUR)
        return GO_ON;
    state->hour++;
    if (state->iso.game.won)
        return GO_ON;
    if (state->hour < HOURS) {
        show_sky(turn);
        return GO_ON;
    }
    state->hour = 0;
    state->night = !state->night;
    state->curse.change_due = true;
    colour_light(turn);
    return state->night ? GO_ON : dawn(turn);
}

void kl_draw_panel(Turn *turn)
{
    const IsoPanel *panel = &turn->world->looks.panel;
    iso_draw_stamps(turn, panel->page.stamps, true);
    iso_colour_panel(turn, turn->world->rooms[turn->state->game.room].ink);
    colour_light(turn);
    if (!turn->state->game.won)
        show_sky(turn);
    iso_write_number(turn, panel->clock, curse_of(turn)->day, COUNTER_DIGITS);
}
