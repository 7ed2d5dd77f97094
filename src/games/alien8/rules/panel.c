#include "games/alien8/rules/panel.h"

#include "filmation/rules/pages.h"
#include "filmation/rules/panel.h"

uint8_t a8_room_ink(const Alien8World *world, const Alien8State *state, uint32_t room)
{
    return has_bit(state->lit, room) ? WHITE : world->iso.rooms[room].ink;
}

void a8_colour_panel(Turn *turn)
{
    iso_colour_panel(turn, a8_room_ink(a8_world(turn), a8_state(turn), turn->state->game.room));
    iso_write_number(turn, turn->world->looks.panel.score, voyage_of(turn)->chambers,
                     COUNTER_DIGITS);
}

void a8_draw_panel(Turn *turn)
{
    iso_draw_stamps(turn, turn->world->looks.panel.page.stamps, true);
    a8_colour_panel(turn);
}
