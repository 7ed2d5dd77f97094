/* Deadly things that keep to their own spot. */
#include "filmation/rules/screen.h"
#include "games/alien8/rules/behaviours.h"
#include "games/alien8/rules/sounds.h"

Sequel a8_fragile(Turn *turn, Thing *thing)
{
    thing->deadly = true;
    if (is_moving(thing)) {
        animate(turn, thing);
        iso_redraw(turn, thing);
    }
    return GO_ON;
}

Sequel a8_leaper(Turn *turn, Thing *leaper)
{
    Visit *visit = visit_of(turn);
    Memory *memory = memory_of(turn, leaper);
    leaper->deadly = true;
    if (memory->activity == IDLE) {
        if (visit->leaping || turn->state->random % 4 != 3)
            return GO_ON;
        visit->leaping = true;
        memory->activity = RISING;
        memory->summit = (uint8_t)(leaper->at.z + range_of(turn, leaper, LEAP_HEIGHT));
    }
    if (memory->activity == RISING) {
        move_steadily(turn, leaper, speed_of(turn, leaper, LEAP_SPEED));
        if (leaper->at.z >= memory->summit || leaper->stopped[Z])
            memory->activity = FALLING;
    } else {
        fall_and_move(turn, leaper);
        if (leaper->stopped[Z]) {
            memory->activity = IDLE;
            visit->leaping = false;
        }
    }
    iso_sound_glide(turn, leaper->at.z);
    iso_redraw(turn, leaper);
    return GO_ON;
}
