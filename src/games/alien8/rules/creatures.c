/* The things that roam a room. */
#include "filmation/rules/screen.h"
#include "games/alien8/rules/behaviours.h"
#include "games/alien8/rules/sounds.h"

/* A walker's upper half moves for both, as one tall box. */
static void reach_down(Turn *turn, Thing *walker)
{
    walker->at.z -= HALF_HEIGHT;
    walker->size.z *= 2;
    next_to(turn, walker, 1)->ghost = true;
}

static Sequel straighten_up(Turn *turn, Thing *walker)
{
    walker->at.z += HALF_HEIGHT;
    walker->size.z /= 2;
    next_to(turn, walker, 1)->ghost = false;
    return iso_show_deadly(turn, walker);
}

Sequel a8_lower_half(Turn *turn, Thing *half)
{
    const Thing *walker = next_to(turn, half, -1);
    half->at = walker->at;
    half->at.z -= HALF_HEIGHT;
    if (is_moving(walker))
        iso_redraw(turn, half);
    return GO_ON;
}

Sequel a8_pacer(Turn *turn, Thing *pacer)
{
    reach_down(turn, pacer);
    const Facing facing = facing_of(turn, pacer);
    const int32_t speed = speed_of(turn, pacer, WALKER_SPEED);
    head(pacer, facing, speed);
    memory_of(turn, pacer)->pace = pacer->step.on[axis_of(facing)];
    fall_and_move(turn, pacer);
    if (iso_is_at_end_of_run(turn, pacer, axis_of(facing))) {
        iso_sound_bump(turn);
        face(turn, pacer, turned(facing, 2));
        head(pacer, turned(facing, 2), speed);
    }
    return straighten_up(turn, pacer);
}

Sequel a8_wanderer(Turn *turn, Thing *wanderer)
{
    reach_down(turn, wanderer);
    const bool under_way = is_sliding(wanderer);
    if (under_way) {
        fall_and_move(turn, wanderer);
        if (wanderer->step.z)
            iso_sound_glide(turn, wanderer->at.z);
    }
    if (!under_way || has_bumped(wanderer)) {
        iso_sound_bump(turn);
        const Facing facing = turned(facing_of(turn, wanderer), turn->state->random % 2 ? 1 : -1);
        face(turn, wanderer, facing);
        head(wanderer, facing, speed_of(turn, wanderer, WALKER_SPEED));
    }
    return straighten_up(turn, wanderer);
}

/* Wound for up to 15 turns; wound for none, it runs for 256. */
static void wind_up(Turn *turn, Thing *mouse)
{
    const IsoState *state = turn->state;
    a8_sound_whirr(turn);
    memory_of(turn, mouse)->timer = (state->random ^ state->turns >> 8) & 15;
    const Facing facing = turned(facing_of(turn, mouse), state->random % 2 ? -1 : 1);
    face(turn, mouse, facing);
    head(mouse, facing, speed_of(turn, mouse, MOUSE_SPEED) + state->turns % 4);
}

Sequel a8_mouse(Turn *turn, Thing *mouse)
{
    fall_and_move(turn, mouse);
    if (!is_sliding(mouse) || has_bumped(mouse) || --memory_of(turn, mouse)->timer == 0)
        wind_up(turn, mouse);
    animate(turn, mouse);
    return iso_show_deadly(turn, mouse);
}

Sequel a8_slow_chaser(Turn *turn, Thing *chaser)
{
    iso_chase(turn, chaser, speed_of(turn, chaser, SLOW_CHASE));
    animate(turn, chaser);
    a8_sound_hum(turn);
    return iso_show_deadly(turn, chaser);
}

/* The sparks only shove. */
Sequel a8_spark_chaser(Turn *turn, Thing *chaser)
{
    iso_chase(turn, chaser, speed_of(turn, chaser, SPARK_CHASE));
    animate(turn, chaser);
    return iso_show_sliding(turn, chaser);
}
