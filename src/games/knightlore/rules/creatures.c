/* The fires, balls, ghosts, guards and spells that roam a room. */
#include "filmation/rules/screen.h"
#include "filmation/rules/sounds.h"
#include "games/knightlore/rules/behaviours.h"

enum { BOUNCE_HEIGHT = 32, HOP_SPEED = 4, GUARD_TREAD = 128 };
enum { SPELL_SPEED_IN_DOORWAY = 1, FLICKER_BIT = 0x40 };

static Sequel show_next_frame(Turn *turn, Thing *thing)
{
    animate(turn, thing);
    return iso_show_deadly(turn, thing);
}

/* Fires in odd and even slots flicker in alternate turns. */
Sequel kl_fire(Turn *turn, Thing *fire)
{
    if ((turn->state->turns + slot_of(&turn->state->space, fire)) % 2)
        return GO_ON;
    fire->mirrored ^= (turn->state->random & FLICKER_BIT) != 0;
    return show_next_frame(turn, fire);
}

/* What goes to and fro sets out west or south. */
static void aim_to_and_fro(const Turn *turn, Thing *thing, Axis axis)
{
    const int32_t speed = speed_of(turn, thing, KL_WALK);
    thing->step.on[axis] = (int8_t)(memory_of(turn, thing)->stretch ? speed : -speed);
}

static bool turns_back(const Turn *turn, const Thing *thing, Axis axis)
{
    const bool back = iso_is_at_end_of_run(turn, thing, axis);
    memory_of(turn, thing)->stretch ^= back;
    return back;
}

Sequel kl_running_fire(Turn *turn, Thing *fire)
{
    const Axis axis = kind_of(turn, fire)->variety ? Y : X;
    aim_to_and_fro(turn, fire, axis);
    iso_sound_glide(turn, fire->at.on[axis]);
    move_steadily(turn, fire, 0);
    if (turns_back(turn, fire, axis))
        iso_sound_bump(turn);
    return show_next_frame(turn, fire);
}

Sequel kl_bouncing_ball(Turn *turn, Thing *ball)
{
    Memory *memory = memory_of(turn, ball);
    const uint8_t summit = iso_summit_of(turn, ball, BOUNCE_HEIGHT);
    iso_sound_glide(turn, ball->at.z);
    if (memory->activity == RISING) {
        move_steadily(turn, ball, speed_of(turn, ball, BOUNCE_SPEED));
        if (ball->at.z > summit)
            memory->activity = IDLE;
    } else {
        fall_and_move(turn, ball);
        if (ball->stopped[Z]) {
            memory->activity = RISING;
            iso_sound_bump(turn);
        }
    }
    return show_next_frame(turn, ball);
}

/* Chance picks each hop's axis: away from the man, and otherwise towards the hero. */
static void hop(Turn *turn, Thing *ball, bool was_falling)
{
    const bool high = turn->world->rooms[turn->state->game.room].high_hops;
    ball->step.z = (int8_t)(HOP_SPEED + (high ? turn->state->random % 4 : 0));
    if (was_falling)
        iso_sound_bump(turn);
    const Axis axis = chance(&turn->step) % 2 ? Y : X;
    const bool hero_beyond = thing_in(turn, LEGS_SLOT)->at.on[axis] >= ball->at.on[axis];
    stop_sliding(ball);
    const int32_t speed = speed_of(turn, ball, KL_WALK);
    ball->step.on[axis] = (int8_t)(hero_beyond != hero_is(turn, MAN) ? speed : -speed);
}

/* What it meets in the air does not slow it. */
Sequel kl_hopping_ball(Turn *turn, Thing *ball)
{
    const Motion before = ball->step;
    fall_and_move(turn, ball);
    ball->step.x = before.x;
    ball->step.y = before.y;
    if (ball->stopped[Z])
        hop(turn, ball, before.z < 0);
    return show_next_frame(turn, ball);
}

/* One of four: either way, at its speed or a little faster. */
static int8_t drift(const Turn *turn, const Thing *ghost, uint32_t choice)
{
    const int32_t speed = speed_of(turn, ghost, GHOST_SPEED) + (int32_t)(choice / 2 % 2);
    return (int8_t)(choice % 2 ? speed : -speed);
}

Sequel kl_ghost(Turn *turn, Thing *ghost)
{
    fall_and_move(turn, ghost);
    if (!is_sliding(ghost) || has_bumped(ghost)) {
        ghost->step.x = drift(turn, ghost, turn->state->random);
        ghost->step.y = drift(turn, ghost, turn->state->turns);
        face(turn, ghost, way_of(ghost->step));
        ghost->mirrored = !ghost->mirrored;
        iso_sound_slide(turn, ghost);
    }
    return show_next_frame(turn, ghost);
}

/* A guard's body is the whole of its box. Its legs are told where it is going. */
static void set_out(Turn *turn, Thing *guard)
{
    Thing *legs = next_to(turn, guard, 1);
    legs->step.x = guard->step.x;
    legs->step.y = guard->step.y;
    face(turn, guard, way_of(guard->step));
}

Sequel kl_pacing_guard(Turn *turn, Thing *guard)
{
    aim_to_and_fro(turn, guard, X);
    set_out(turn, guard);
    fall_and_move(turn, guard);
    turns_back(turn, guard, X);
    next_to(turn, guard, 1)->at.x = guard->at.x;
    return iso_show_deadly(turn, guard);
}

/* It sets out west, and turns right at whatever stops it. */
Sequel kl_patrolling_guard(Turn *turn, Thing *guard)
{
    Memory *memory = memory_of(turn, guard);
    Thing *legs = next_to(turn, guard, 1);
    fall_and_move(turn, guard);
    memory->stretch = (uint8_t)turned(memory->stretch,
                                      iso_is_at_end_of_run(turn, guard, axis_of(memory->stretch)));
    head(guard, memory->stretch, speed_of(turn, guard, KL_WALK));
    set_out(turn, guard);
    legs->at.x = guard->at.x;
    legs->at.y = guard->at.y;
    return iso_show_deadly(turn, guard);
}

Sequel kl_guard_legs(Turn *turn, Thing *legs)
{
    if (!is_sliding(legs))
        return GO_ON;
    if (kind_of(turn, legs)->footfall)
        iso_sound_tread(turn, legs, GUARD_TREAD, !(turn->state->turns & 2));
    face(turn, legs, way_of(legs->step));
    animate(turn, legs);
    iso_redraw(turn, legs);
    return GO_ON;
}

/* It only shoves, unless it came out of the cauldron. */
Sequel kl_spell(Turn *turn, Thing *spell)
{
    const bool in_doorway = thing_in(turn, LEGS_SLOT)->in_doorway;
    iso_chase(turn, spell,
              in_doorway ? SPELL_SPEED_IN_DOORWAY : speed_of(turn, spell, SPELL_SPEED));
    animate(turn, spell);
    return iso_show_sliding(turn, spell);
}
