/* The blocks that move, and that move what stands on them. */
#include "filmation/rules/screen.h"
#include "games/alien8/rules/behaviours.h"
#include "games/alien8/rules/sounds.h"

Sequel a8_sinking_block(Turn *turn, Thing *block)
{
    if (block->stood_on) {
        iso_sinking_block(turn, block);
        block->step.z = 0;
    }
    return GO_ON;
}

Sequel a8_collapsing_block(Turn *turn, Thing *block)
{
    if (!was_stood_on(block))
        return GO_ON;
    block->kind = turn->world->vanishing;
    return iso_update(turn, block);
}

/* A rising block that meets a load has set it moving, and tries once more, a little faster. */
static void rise(Turn *turn, Thing *block)
{
    const int32_t speed = speed_of(turn, block, LIFT_SPEED);
    move_steadily(turn, block, speed);
    if (block->stopped[Z]) {
        stop_sliding(block);
        move_steadily(turn, block, larger(speed, LIFT_SPEED) + 1);
    }
}

Sequel a8_bobbing_block(Turn *turn, Thing *block)
{
    Memory *memory = memory_of(turn, block);
    const uint8_t summit = iso_summit_of(turn, block, 0);
    iso_sound_glide(turn, block->at.z);
    stop_sliding(block);
    if (memory->activity == RISING) {
        rise(turn, block);
        if (block->at.z > summit)
            memory->activity = IDLE;
    } else {
        move_steadily(turn, block, -larger(kind_of(turn, block)->speed / LIFT_SPEED, 1));
        if (block->stopped[Z])
            memory->activity = RISING;
    }
    iso_redraw(turn, block);
    return GO_ON;
}

Sequel a8_lift(Turn *turn, Thing *lift)
{
    iso_summit_of(turn, lift, LIFT_TRAVEL);
    return was_stood_on(lift) || lift->stopped[Z] ? a8_bobbing_block(turn, lift) : GO_ON;
}

/* A belt has a step that it never takes; a load takes it over, and leaves its own fall behind. */
Sequel a8_conveyor(Turn *turn, Thing *belt)
{
    head(belt, kind_of(turn, belt)->variety, speed_of(turn, belt, BELT_SPEED));
    if (belt->step.z)
        a8_sound_whirr(turn);
    belt->step.z = 0;
    return GO_ON;
}
