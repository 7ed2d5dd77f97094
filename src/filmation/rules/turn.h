/*
 * What every rule has in hand during a step, and the small things that all of them do.
 *
 * A game's turn is: iso_update_things(), iso_draw_changes(), iso_show_changes(), iso_pad(), and
 * iso_show_new_room() after a room's first, with its own clock and panel in between.
 */
#pragma once

#include "filmation/rules/collision.h"
#include "filmation/rules/patches.h"
#include "filmation/rules/state.h"

struct Turn {
    const IsoProfile *profile;
    const IsoWorld *world;
    IsoState *state;
    Step step;
    Input input;
    const Patchwork *patchwork; /* while things take their turns */
};

/* `output` may be NULL. */
static inline Turn iso_begin_turn(const IsoProfile *profile, const IsoWorld *world, IsoState *state,
                                  const Output *output)
{
    return (Turn){profile, world, state, step_begin(&state->clock, output), 0, NULL};
}

/* Gives each thing its turn, then counts the turn unless it was abandoned. */
Sequel iso_update_things(Turn *turn);

/* Runs the behaviour of a thing's kind. */
Sequel iso_update(Turn *turn, Thing *thing);

/* A busy turn is never made up for; a quiet one is padded to six things drawn or wiped. */
void iso_pad(Turn *turn, uint32_t draw_work);

static inline const IsoKind *kind_of(const Turn *turn, const Thing *thing)
{
    return &turn->world->kinds[thing->kind];
}

/* In units a turn. */
static inline int32_t speed_of(const Turn *turn, const Thing *thing, int32_t usual)
{
    const int32_t own = kind_of(turn, thing)->speed;
    return own ? own : usual;
}

/* In units. */
static inline int32_t range_of(const Turn *turn, const Thing *thing, int32_t usual)
{
    const int32_t own = kind_of(turn, thing)->range;
    return own ? own : usual;
}

static inline const IsoCosts *costs_of(const Turn *turn)
{
    return &turn->profile->costs;
}

static inline Thing *thing_in(const Turn *turn, uint32_t slot)
{
    return &turn->state->space.things[slot];
}

static inline Memory *memory_of(const Turn *turn, const Thing *thing)
{
    return &turn->state->memories[slot_of(&turn->state->space, thing)];
}

/* Things of two parts take neighbouring slots. At either end, a thing is its own neighbour. */
static inline Thing *next_to(const Turn *turn, Thing *thing, int32_t side)
{
    const uint32_t slot = slot_of(&turn->state->space, thing) + (uint32_t)side;
    return slot < MAX_THINGS ? thing_in(turn, slot) : thing;
}

static inline Visit *visit_of(const Turn *turn)
{
    return &turn->state->game.visit;
}

static inline bool is_hero_gone(const Turn *turn)
{
    return !thing_in(turn, LEGS_SLOT)->kind && !thing_in(turn, TOP_SLOT)->kind;
}

static inline void enter_phase(Turn *turn, IsoPhase phase)
{
    turn->state->phase = (uint8_t)phase;
    turn->state->progress = 0;
}

static inline void animate(const Turn *turn, Thing *thing)
{
    thing->kind = kind_of(turn, thing)->next;
}

/* Changes a thing's kind and its offset together; otherwise the offset follows a turn later. */
static inline void become(const Turn *turn, Thing *thing, IsoKindId kind)
{
    thing->kind = kind;
    thing->offset = kind_of(turn, thing)->offsets[thing->mirrored];
}

static inline Facing facing_of(const Turn *turn, const Thing *thing)
{
    return (Facing)((kind_of(turn, thing)->faces_viewer ? EAST : WEST) + thing->mirrored);
}

static inline void face(const Turn *turn, Thing *thing, Facing facing)
{
    if (kind_of(turn, thing)->faces_viewer != (facing >= EAST))
        thing->kind = kind_of(turn, thing)->reverse;
    thing->mirrored = axis_of(facing) == Y;
}

/* The way that most of a step goes. */
static inline Facing way_of(Motion step)
{
    if (abs(step.x) > abs(step.y))
        return step.x < 0 ? WEST : EAST;
    return step.y < 0 ? SOUTH : NORTH;
}

static inline bool is_sliding(const Thing *thing)
{
    return thing->step.x || thing->step.y;
}

static inline bool has_bumped(const Thing *thing)
{
    return thing->stopped[X] || thing->stopped[Y];
}

static inline void stop_sliding(Thing *thing)
{
    thing->step.x = thing->step.y = 0;
}

static inline void head(Thing *thing, Facing facing, int32_t speed)
{
    stop_sliding(thing);
    thing->step.on[axis_of(facing)] = (int8_t)(direction_of(facing) * speed);
}

/* Takes as much of the step as fits, going up or down at `rise`. */
static inline void move_steadily(Turn *turn, Thing *thing, int32_t rise)
{
    thing->step.z = (int8_t)rise;
    limit_step(turn->profile, &turn->state->space, thing,
               (Mover){.heavy = kind_of(turn, thing)->heavy}, &turn->step);
    take_step(thing);
}

static inline void fall_and_move(Turn *turn, Thing *thing)
{
    move_steadily(turn, thing, thing->step.z - 1);
}
