#include "filmation/rules/behaviours.h"

#include "filmation/rules/rooms.h"
#include "filmation/rules/screen.h"
#include "filmation/rules/sounds.h"

enum { SHUTTLE_TRAVEL = 16, DROP_ODDS = 16 /* in 256, each turn */ };

Sequel iso_show_sliding(Turn *turn, Thing *thing)
{
    iso_sound_slide(turn, thing);
    iso_redraw(turn, thing);
    return GO_ON;
}

void iso_come_to_rest(Turn *turn, Thing *thing)
{
    stop_sliding(thing);
    iso_show_sliding(turn, thing);
}

Sequel iso_show_deadly(Turn *turn, Thing *thing)
{
    thing->deadly = true;
    iso_redraw(turn, thing);
    return GO_ON;
}

Sequel iso_remove(Turn *turn, Thing *thing)
{
    thing->kind = KIND_GONE;
    return iso_show_sliding(turn, thing);
}

bool iso_is_at_end_of_run(const Turn *turn, const Thing *thing, Axis axis)
{
    const uint8_t range = kind_of(turn, thing)->range;
    if (!range)
        return thing->stopped[axis];
    Memory *memory = memory_of(turn, thing);
    const int32_t gone = memory->timer + abs(thing->step.on[axis]);
    const bool back = thing->stopped[axis] || gone >= range;
    memory->timer = back ? 0 : (uint8_t)gone;
    return back;
}

void iso_chase(Turn *turn, Thing *chaser, int32_t speed)
{
    const Thing *legs = thing_in(turn, LEGS_SLOT);
    const uint8_t range = kind_of(turn, chaser)->range;
    if (range && larger(abs(legs->at.x - chaser->at.x), abs(legs->at.y - chaser->at.y)) > range)
        speed = 0;
    for (Axis axis = X; axis <= Y; axis++)
        chaser->step.on[axis] =
            (int8_t)(way_to(legs->at.on[axis], chaser->at.on[axis]) < 0 ? speed : -speed);
    fall_and_move(turn, chaser);
}

bool iso_creep_towards(Thing *thing, Point goal)
{
    for (Axis axis = X; axis <= Y; axis++)
        thing->step.on[axis] = (int8_t)-sign(way_to(goal.on[axis], thing->at.on[axis]));
    return !is_sliding(thing);
}

Sequel iso_pushable_block(Turn *turn, Thing *block)
{
    fall_and_move(turn, block);
    if (is_moving(block))
        iso_come_to_rest(turn, block);
    return GO_ON;
}

Sequel iso_sinking_block(Turn *turn, Thing *block)
{
    if (!was_stood_on(block))
        return GO_ON;
    move_steadily(turn, block, -speed_of(turn, block, 1));
    if (!block->stopped[Z])
        iso_sound_glide(turn, block->at.z);
    iso_redraw(turn, block);
    return GO_ON;
}

/* It sets out east or north. */
static void shuttle_over_range(Turn *turn, Thing *block, Axis axis)
{
    Memory *memory = memory_of(turn, block);
    block->step.on[axis] = (int8_t)(speed_of(turn, block, 1) * (memory->stretch ? -1 : 1));
    move_steadily(turn, block, 0);
    memory->stretch ^= iso_is_at_end_of_run(turn, block, axis);
}

/* Shuttles keep time by the turn counter; those in odd and even slots go opposite ways. */
static void shuttle_in_time(Turn *turn, Thing *block, Axis axis)
{
    const uint32_t beat = turn->state->turns + slot_of(&turn->state->space, block) * SHUTTLE_TRAVEL;
    const int32_t due = (int32_t)((beat & SHUTTLE_TRAVEL ? ~beat : beat) % SHUTTLE_TRAVEL);
    const int32_t along = (block->at.on[axis] + SHUTTLE_TRAVEL / 2) % SHUTTLE_TRAVEL;
    if (along != due) {
        block->step.on[axis] = (int8_t)sign(due - along);
        move_steadily(turn, block, 0);
    }
}

Sequel iso_shuttle(Turn *turn, Thing *block)
{
    const IsoKind *kind = kind_of(turn, block);
    const Axis axis = kind->variety ? Y : X;
    iso_sound_glide(turn, block->at.on[axis]);
    if (kind->range)
        shuttle_over_range(turn, block, axis);
    else
        shuttle_in_time(turn, block, axis);
    iso_redraw(turn, block);
    return GO_ON;
}

Sequel iso_hazard(Turn *turn, Thing *hazard)
{
    (void)turn;
    hazard->deadly = true;
    return GO_ON;
}

static void drop(Turn *turn, Thing *thing, Memory *memory)
{
    fall_and_move(turn, thing);
    if (thing->stopped[Z]) {
        if (turn->profile->drops_thud && !memory->has_landed) {
            iso_sound_thud(turn);
            memory->has_landed = true;
        }
        memory->activity = IDLE;
        visit_of(turn)->dropping = false;
    } else {
        iso_sound_glide(turn, thing->at.z);
    }
    iso_redraw(turn, thing);
}

Sequel iso_ceiling_drop(Turn *turn, Thing *thing)
{
    Visit *visit = visit_of(turn);
    Memory *memory = memory_of(turn, thing);
    thing->deadly = true;
    if (visit->drops_wait)
        return GO_ON;
    if (memory->activity == FALLING) {
        drop(turn, thing, memory);
    } else if (!visit->dropping && turn->state->random < DROP_ODDS) {
        memory->activity = FALLING;
        visit->dropping = true;
    }
    return GO_ON;
}

Sequel iso_sparkle(Turn *turn, Thing *sparkle)
{
    animate(turn, sparkle);
    iso_sound_sparkle(turn, sparkle);
    iso_redraw(turn, sparkle);
    return GO_ON;
}

Sequel iso_last_sparkle(Turn *turn, Thing *sparkle)
{
    iso_empty_place(turn, sparkle);
    return iso_remove(turn, sparkle);
}
