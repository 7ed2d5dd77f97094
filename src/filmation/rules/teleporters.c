#include "filmation/rules/teleporters.h"

#include "filmation/rules/devices.h"
#include "filmation/rules/rooms.h"
#include "filmation/rules/screen.h"
#include "filmation/rules/sounds.h"
#include "filmation/rules/start.h"

enum { TELEPORTER_RELEASE = 3 /* beyond its edge */, HIGHEST_PILE = 4 /* layers */ };

void iso_step_clear(Turn *turn, const IsoDevice *teleporter)
{
    Thing *legs = thing_in(turn, LEGS_SLOT);
    if (memcmp(legs->at.on, teleporter->part.at.on, AXES) != 0)
        return;
    for (int32_t layer = 0;
         layer < HIGHEST_PILE &&
         is_obstructed(turn->profile, &turn->state->space, legs, (Motion){0}, &turn->step);
         layer++) {
        legs->at.z += LEGS_HEIGHT;
        thing_in(turn, TOP_SLOT)->at.z += LEGS_HEIGHT;
    }
}

/* In the form that he has now, where he has two. */
static IsoKindId standing_legs(const Turn *turn)
{
    const IsoKindId usual = turn->world->hero.standing[1];
    const IsoKind *kind = &turn->world->kinds[usual];
    return kind->variety == kind_of(turn, thing_in(turn, LEGS_SLOT))->variety ? usual
                                                                              : kind->other_form;
}

/* Within one room nothing is set out afresh, but all is drawn again as if it were. */
static void send_hero(Turn *turn, const IsoDevice *destination)
{
    IsoState *state = turn->state;
    Respawn arrival;
    iso_respawn_on(turn->profile, turn->world, &arrival, destination, standing_legs(turn));
    iso_sound_jump(turn);
    iso_put_hero(state, &arrival);
    if (destination->room != state->game.room) {
        state->respawn = arrival;
        iso_enter_room(turn, destination->room);
        return;
    }
    state->memories[destination->slot].activity = TOUCHED;
    state->space.to_draw = only(state->space.count) - 1;
    state->game.visit.first_turn = true;
    iso_step_clear(turn, destination);
    iso_clear_draft(turn);
}

/* He who has come by it has to step off before it takes him again. */
Sequel iso_tend_teleporter(Turn *turn, const IsoDevice *teleporter)
{
    Thing *pad = thing_in(turn, teleporter->slot);
    Memory *memory = memory_of(turn, pad);
    const Thing *legs = thing_in(turn, LEGS_SLOT);
    const Point under = {{legs->at.x, legs->at.y, (uint8_t)(pad->at.z + pad->size.z)}};
    if (!iso_is_on_top(&teleporter->part, under, TELEPORTER_RELEASE))
        memory->activity = IDLE;
    if (pad->off || !teleporter->destination)
        return GO_ON;
    animate(turn, pad);
    iso_redraw(turn, pad);
    if (memory->activity == TOUCHED || !iso_is_on_top(&teleporter->part, legs->at, 0) ||
        kind_of(turn, legs)->behaviour != turn->profile->behaviour.legs || legs->killed ||
        thing_in(turn, TOP_SLOT)->killed)
        return GO_ON;
    send_hero(turn, iso_destination_of(turn->world, teleporter));
    return ABANDONED;
}
