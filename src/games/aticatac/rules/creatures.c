/* The crowd of small creatures that appear in whichever room the hero is in. */
#include "games/aticatac/rules/roaming.h"

enum {
    FIRST_SPAWN_WAIT = 32,
    SPARKLE_PASSES = 32,
    BURST_PASSES = 16,
    FIRST_COURSE_PASSES = 16,
    SPARKLE_PATIENCE = 128,
    FULL_PATIENCE = 0, /* counts down from 256 */
    HOP = 7,
    SPAWN_CENTRE = 96,
    SPAWN_MARGIN = 8,
    SEVEN_BITS = 0x7F,
};

static const AticPlace MIDDLE = {ATIC_CENTRE_X, ATIC_CENTRE_Y};

static int8_t speed_from(uint32_t bits)
{
    return (int8_t)(bits & 1 ? (int32_t)(bits & 4) - 2 : (int32_t)(bits & 2) - 1);
}

/*
 * The original's chance is a counter that runs with its work, so throws made together follow from
 * the first by fixed gaps. That leaves creatures 10 of their 16 headings, and favours some places.
 */
enum {
    GAP_TO_PLACE = 70,
    GAP_PER_SLOT = 5,
    GAP_TO_SIDE = 6,
    GAP_PER_LAP = 4,
    GAP_TO_Y = 14,
    GAP_TO_COURSE = 17,
    GAP_TO_DX = 10
};

static uint8_t throw_after(Play *play, uint8_t *dice, int32_t gap)
{
    return *dice = chance_given(&play->step, (*dice + gap) & SEVEN_BITS);
}

static void set_course(Play *play, AticCreature *creature, uint8_t dice)
{
    creature->dy = speed_from(dice);
    creature->dx = speed_from(throw_after(play, &dice, GAP_TO_DX - dice % 2) / 2U);
}

static void pick_course(Play *play, AticCreature *creature)
{
    set_course(play, creature, chance_bits(&play->step, SEVEN_BITS));
}

static uint8_t pick_coordinate(Play *play, uint8_t *dice, int32_t gap, uint8_t half_size)
{
    const int32_t range = half_size - SPAWN_MARGIN;
    const int32_t number = throw_after(play, dice, gap);
    const bool beyond = throw_after(play, dice, GAP_TO_SIDE + number / range * GAP_PER_LAP) & 2;
    return (uint8_t)(SPAWN_CENTRE + (beyond ? number % range : -(number % range)));
}

/* Brings a newcomer within its range. It does not come if that is off the floor. */
static bool find_footing(const Play *play, AticCreature *creature)
{
    const int32_t range = kind_of(play, creature->becomes)->range;
    AticPlace *at = &creature->sprite.at;
    if (range)
        *at = moved(MIDDLE, (at->x - MIDDLE.x) % range, (at->y - MIDDLE.y) % range);
    return is_within_corners(play, *at);
}

static void add_creature(Play *play, uint8_t dice)
{
    const AticWorld *world = play->world;
    AticState *state = play->state;
    const AticChoices *spawns = atic_spawns_in(world, play->room);
    const AticCreature *end = state->creatures + atic_crowd_in(world, play->room);
    AticCreature *creature = state->creatures;
    while (creature < end && creature->sprite.kind)
        creature++;
    if (creature == end)
        return;
    *creature = (AticCreature){
        .sprite = {.kind = world->sparkle, .colour = kind_of(play, world->sparkle)->colours[0]},
        .room = state->room,
        .becomes = spawns->kinds[state->frames % spawns->count],
        .course_left = FIRST_COURSE_PASSES,
        .show_left = SPARKLE_PASSES,
    };
    const int32_t gap = GAP_TO_PLACE + GAP_PER_SLOT * (int32_t)(creature - state->creatures);
    creature->sprite.at.x = pick_coordinate(play, &dice, gap, play->floor.x);
    creature->sprite.at.y = pick_coordinate(play, &dice, GAP_TO_Y, play->floor.y);
    set_course(play, creature, throw_after(play, &dice, GAP_TO_COURSE));
    if (has_additions(play) && !find_footing(play, creature))
        *creature = (AticCreature){0};
    atic_draw(play, creature->sprite);
}

/* The first comes a fixed time after the hero, and the rest on one tick in sixteen. */
void atic_spawn(Play *play)
{
    AticState *state = play->state;
    if (state->spawn_room != state->room) {
        state->spawn_room = state->room;
        state->spawn_wait = FIRST_SPAWN_WAIT;
    } else if (state->spawn_wait == 0) {
        const uint8_t dice = chance_bits(&play->step, SEVEN_BITS);
        if (dice % 16 == 0)
            add_creature(play, dice);
    } else if (--state->spawn_wait == 0) {
        add_creature(play, stir(&play->step.clock));
    }
}

/* A touch also ends the hero's walk in from a door. */
bool atic_touches_hero(Play *play, const AticCreature *creature)
{
    AticState *state = play->state;
    if (creature->room != state->room || !hero_is_up(play) ||
        !is_touching(state->hero.sprite.at, creature->sprite.at))
        return false;
    state->hero.forced_steps = 1;
    atic_start_jingle(play, ATIC_TOUCH_JINGLE);
    return true;
}

static bool is_shot(Play *play, const AticCreature *creature)
{
    AticWeapon *weapon = &play->state->weapon;
    if (!weapon->sprite.kind || weapon->room != creature->room ||
        !is_touching(weapon->sprite.at, creature->sprite.at))
        return false;
    weapon->has_hit = true;
    return true;
}

static bool stings_hero(Play *play, const AticCreature *creature)
{
    if (!atic_touches_hero(play, creature))
        return false;
    const int32_t energy = play->state->energy - kind_of(play, creature->sprite.kind)->strength;
    atic_set_energy(play, larger(energy, 0));
    if (energy <= 0)
        atic_lose_life(play);
    return true;
}

void atic_burst(Play *play, AticCreature *creature, const AticSprite *was)
{
    atic_wipe_with_colour(play, was, creature->sprite.at);
    atic_score(play, kind_of(play, creature->sprite.kind)->points);
    creature->sprite.kind = play->world->burst;
    creature->sprite.frame = 0;
    creature->show_left = BURST_PASSES;
    atic_draw_and_paint(play, creature->sprite);
}

static int8_t veer(int8_t speed, bool forward)
{
    return (int8_t)(forward ? smaller(speed + 1, ROAMING_SPEED)
                            : larger(speed - 1, -ROAMING_SPEED));
}

static void wander(Play *play, AticCreature *creature, uint32_t passes_per_heading)
{
    if (creature->age % passes_per_heading == 0)
        creature->heading = chance_bits(&play->step, ATIC_RIGHTWARD | ATIC_DOWNWARD);
    if (creature->age++ % 2)
        return;
    creature->dx = veer(creature->dx, creature->heading & ATIC_RIGHTWARD);
    creature->dy = veer(creature->dy, creature->heading & ATIC_DOWNWARD);
    creature->sprite.frame ^= 1;
}

static void drift(Play *play, AticCreature *creature)
{
    if (++creature->age == 0)
        pick_course(play, creature);
    creature->sprite.frame = creature->age / 4 % 2;
}

/* Returns whether it has just changed course. */
static bool keep_course(Play *play, AticCreature *creature, uint8_t passes)
{
    const bool changing = --creature->course_left == 0;
    if (changing) {
        pick_course(play, creature);
        creature->course_left = passes;
    }
    creature->sprite.frame = creature->course_left / 2 % 2;
    return changing;
}

static int8_t half_rounded_down(int32_t value)
{
    return (int8_t)((value - (value < 0)) / 2);
}

static void fly(Play *play, AticCreature *creature, bool gliding)
{
    if (keep_course(play, creature, gliding ? 32 : 16)) {
        creature->dy = half_rounded_down(creature->dy);
        if (gliding)
            creature->dx = play->state->frames & 4 ? ROAMING_SPEED : -ROAMING_SPEED;
    }
    if (creature->dx >= 0)
        creature->sprite.frame += 2;
}

static void hop(Play *play, AticCreature *creature)
{
    creature->sprite.frame = (uint8_t)creature->hop / 2 % 2;
    creature->hop = (int8_t)(creature->hop + 1);
    int8_t fall = half_rounded_down(creature->hop);
    if (creature->hop == HOP) {
        pick_course(play, creature);
        creature->hop = -HOP;
        fall = half_rounded_down(creature->dx); /* an accident of the original */
    }
    creature->sprite.at = moved(creature->sprite.at, 0, fall);
    const int32_t back = way_back(creature->sprite.at.y, ATIC_CENTRE_Y, play->floor.y);
    if (!back)
        return;
    turn_heading(&creature->heading, ATIC_DOWNWARD, back);
    creature->dy = (int8_t)(back * ROAMING_SPEED);
    creature->hop = (int8_t)(back < 0 ? -HOP : larger(creature->hop, 0));
}

/* A quarter of a circle in 16 steps. A side wall turns it round, but does not stop that step. */
static void swoop(Play *play, AticCreature *creature)
{
    const uint32_t step = creature->arc_step = (uint8_t)((creature->arc_step + 1) % 16);
    if (step == 0)
        creature->arc_heading = chance_bits(&play->step, 7);
    const int32_t waning = 3 - (step >= 5) - (step >= 11) - (step >= 14);
    const int32_t waxing = (step >= 2) + (step >= 5) + (step >= 11);
    const uint8_t heading = creature->arc_heading;
    const int32_t across = heading & ATIC_STEEP ? waxing : waning;
    const int32_t along = heading & ATIC_STEEP ? waning : waxing;
    const AticPlace to = moved(creature->sprite.at, heading & ATIC_RIGHTWARD ? across : -across,
                               heading & ATIC_DOWNWARD ? along : -along);
    const int32_t back_y = way_back(to.y, ATIC_CENTRE_Y, play->floor.y);
    turn_heading(&creature->arc_heading, ATIC_DOWNWARD, back_y);
    turn_heading(&creature->arc_heading, ATIC_RIGHTWARD,
                 way_back(to.x, ATIC_CENTRE_X, play->floor.x));
    creature->sprite.at = (AticPlace){to.x, back_y ? creature->sprite.at.y : to.y};
    creature->sprite.frame = step / 4 % 2;
}

static void roam(Play *play, AticCreature *creature, uint8_t behaviour)
{
    switch (behaviour) {
    case ATIC_SWOOPER:
        swoop(play, creature);
        return;
    case ATIC_WANDERER:
    case ATIC_FIDGET:
        wander(play, creature, behaviour == ATIC_FIDGET ? 8 : 16);
        break;
    case ATIC_DRIFTER:
        drift(play, creature);
        break;
    case ATIC_DARTER:
        keep_course(play, creature, 17);
        break;
    case ATIC_HOPPER:
        hop(play, creature);
        break;
    default:
        fly(play, creature, behaviour == ATIC_GLIDER);
    }
    move_within(creature, play->floor);
}

static void roam_at_its_pace(Play *play, AticCreature *creature, const AticKind *kind)
{
    for (uint32_t left = has_additions(play) ? atic_moves_due(play, kind) : 1; left; left--) {
        const AticPlace from = creature->sprite.at;
        roam(play, creature, kind->behaviour);
        if (!has_additions(play))
            return;
        atic_confine(play->world, creature, from, MIDDLE);
    }
}

/* Returns whether it has been struck. Some kinds notice the weapon first, which spares the hero. */
static bool meet_hero(Play *play, AticCreature *creature, uint8_t behaviour)
{
    if (behaviour == ATIC_HOPPER || behaviour == ATIC_DARTER)
        creature->patience = FULL_PATIENCE;
    const bool shot_first = behaviour == ATIC_WANDERER || behaviour == ATIC_FIDGET;
    if ((shot_first && is_shot(play, creature)) || stings_hero(play, creature) ||
        is_shot(play, creature))
        return true;
    if (behaviour != ATIC_FLIER && behaviour != ATIC_GLIDER)
        creature->patience = FULL_PATIENCE;
    return false;
}

/* No creature outlives the hero's life. */
static void finish_move(Play *play, AticCreature *creature, const AticSprite *was)
{
    if (hero_is_up(play))
        atic_redraw(play, was, &creature->sprite);
    else
        atic_burst(play, creature, was);
}

static void sparkle(Play *play, AticCreature *creature, const AticSprite *was)
{
    creature->sprite.frame = --creature->show_left % 4;
    if (creature->show_left == 0) {
        creature->sprite.kind = creature->becomes;
        atic_redraw(play, was, &creature->sprite);
        return;
    }
    creature->patience = SPARKLE_PATIENCE;
    finish_move(play, creature, was);
}

static void scatter(Play *play, AticCreature *creature, const AticSprite *was)
{
    creature->sprite.frame = --creature->show_left % 4;
    if (creature->show_left == 0)
        atic_vanish(play, &creature->sprite, was);
    else
        atic_redraw(play, was, &creature->sprite);
}

void atic_update_creature(Play *play, AticCreature *creature)
{
    const AticKind *kind = kind_of(play, creature->sprite.kind);
    if (creature->room != play->state->room) {
        charge(&play->step, COST_ABSENT_CREATURE);
        if (kind->behaviour != ATIC_SWOOPER)
            begin_move(play, &creature->sprite);
        if (--creature->patience == 0)
            creature->sprite.kind = 0;
        return;
    }
    charge(&play->step, COST_CREATURE);
    const AticSprite was = creature->sprite;
    begin_move(play, &creature->sprite);
    if (kind->behaviour == ATIC_BURST) {
        scatter(play, creature, &was);
        return;
    }
    play->state->creatures_seen++;
    if (kind->behaviour == ATIC_SPARKLE) {
        sparkle(play, creature, &was);
    } else if (!meet_hero(play, creature, kind->behaviour)) {
        charge(&play->step, COST_ROAMING);
        creature->sprite.colour = kind->colours[0];
        roam_at_its_pace(play, creature, kind);
        finish_move(play, creature, &was);
    } else if (is_playing(play)) {
        atic_burst(play, creature, &was);
    }
}
