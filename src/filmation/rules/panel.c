#include "filmation/rules/panel.h"

#include "filmation/rules/pages.h"
#include "filmation/rules/screen.h"

enum { BOX_CELLS = 3, BOX_PIXELS = 8 * BOX_CELLS };

static void show_carried(Turn *turn)
{
    const IsoWorld *world = turn->world;
    Swatch box = {.at = world->looks.panel.carried, .columns = BOX_CELLS, .rows = BOX_CELLS};
    for (size_t i = 0; i < CARRY_SLOTS; i++, box.at.x += BOX_PIXELS) {
        const IsoKindId kind = turn->state->game.carried[i].kind;
        const PictureId picture = world->kinds[kind].picture;
        box.colour = world->kinds[kind ? kind : world->items[0]].colour;
        iso_draw_cells(turn, DRAFT_WIPE, box);
        const int16_t top =
            (int16_t)(box.at.y + BOX_PIXELS - world->looks.gallery.pictures[picture].height);
        iso_draw_picture(turn, picture, box.at.x, top, 0);
        iso_add_picture(turn, (PagePicture){.id = picture,
                                            .kind = kind,
                                            .x = box.at.x,
                                            .y = top,
                                            .colour = box.colour,
                                            .pocket = (uint8_t)(i + 1)});
        iso_draw_cells(turn, DRAFT_SHOW, box);
        iso_draw_cells(turn, DRAW_COLOUR, box);
    }
    charge(&turn->step, costs_of(turn)->carried);
}

void iso_refresh_carried(Turn *turn)
{
    if (turn->state->game.carried_changed)
        show_carried(turn);
    turn->state->game.carried_changed = false;
}

void iso_show_counter(Turn *turn, Pixel at, uint32_t number)
{
    iso_write_number(turn, at, number, COUNTER_DIGITS);
    iso_draw_cells(turn, DRAFT_SHOW, (Swatch){.at = at, .columns = COUNTER_DIGITS, .rows = 1});
}

void iso_colour_panel(Turn *turn, uint8_t room_ink)
{
    const IsoPanel *panel = &turn->world->looks.panel;
    const uint8_t contrast = (uint8_t)(BRIGHT | smaller(RED + WHITE - room_ink, WHITE));
    iso_colour_screen(turn, BRIGHT | room_ink);
    for (size_t i = 0; i < MAX_SWATCHES; i++) {
        Swatch swatch = panel->page.swatches[i];
        swatch.colour = swatch.contrasting ? contrast : swatch.colour;
        iso_colour_cells(turn, swatch);
    }
    show_carried(turn);
    for (size_t i = 0; i < MAX_CAPTIONS; i++)
        iso_write(turn, &panel->page.captions[i], contrast);
    iso_write_number(turn, panel->lives, (uint8_t)turn->state->game.lives, COUNTER_DIGITS);
}
