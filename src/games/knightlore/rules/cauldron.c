#include "games/knightlore/rules/cauldron.h"

#include <stdlib.h>

#include "filmation/rules/carrying.h"
#include "filmation/rules/course.h"
#include "filmation/rules/rooms.h"
#include "filmation/rules/screen.h"
#include "games/knightlore/rules/behaviours.h"

enum { BUBBLES_HEIGHT = 32, LONGEST_HOLD_UP = 64, LONGEST_FINALE = 256 };
enum { SPARK_SPEED = 4, SPARK_RISE = 2, SPARK_HEIGHT = 36, SPARK_REACH = 6 };

Sequel kl_extra_life(Turn *turn, Thing *life)
{
    return iso_extra_life(turn, life, kind_of(turn, life)->next);
}

/* An accident of the original: left behind in this form, it keeps its place and has no offset. */
Sequel kl_taken_life(Turn *turn, Thing *life)
{
    if (visit_of(turn)->first_turn)
        life->offset = (Offset){0};
    return iso_remove(turn, life);
}

static bool is_guard(const IsoKind *kind)
{
    return kind->behaviour == KL_PACING_GUARD || kind->behaviour == KL_PATROLLING_GUARD;
}

static void banish(Turn *turn, Thing *thing)
{
    iso_redraw(turn, thing);
    thing->kind = KIND_GONE;
}

/* The bubbles, the doorways and the wizard go, and the blocks turn to sparks. */
static void break_spell(Turn *turn)
{
    turn->state->game.won = true;
    banish(turn, thing_in(turn, BUBBLES_SLOT));
    for (uint32_t slot = ROOM_SLOT; slot < turn->state->space.count; slot++) {
        Thing *thing = thing_in(turn, slot);
        const IsoKind *kind = kind_of(turn, thing);
        if (kind->behaviour == KL_BLOCK) {
            thing->kind = kl_world(turn)->final_spark;
        } else if (kind->behaviour == KL_DOORWAY || is_guard(kind)) {
            banish(turn, thing);
            banish(turn, next_to(turn, thing, 1));
        }
    }
}

/* A charm that is not the one wanted is lost. */
static Sequel brew(Turn *turn, Thing *charm)
{
    const KnightWorld *world = kl_world(turn);
    Curse *curse = curse_of(turn);
    charm->at.z = world->cauldron.at.z;
    if (!turn->state->game.won &&
        kind_of(turn, charm)->variety == kl_wanted(world, kl_state(turn), curse->brewed)) {
        iso_flash_screen(turn, charm);
        if (++curse->brewed >= world->wanted_count)
            break_spell(turn);
    }
    curse->offering = false;
    memory_of(turn, charm)->timer = 0;
    return iso_last_sparkle(turn, charm);
}

/* It floats to above the cauldron, and then drops through whatever is there. */
Sequel kl_offering(Turn *turn, Thing *charm)
{
    const Point base = kl_world(turn)->cauldron.at;
    if (!iso_creep_towards(charm, base)) {
        move_steadily(turn, charm, charm->at.z < base.z + CAULDRON_HEIGHT);
        /* In the original, a wall in its way would keep the hero spellbound for good. */
        charm->ghost |= has_bumped(charm) && ++memory_of(turn, charm)->timer >= LONGEST_HOLD_UP;
    } else if (charm->at.z > base.z) {
        charm->ghost = true;
        fall_and_move(turn, charm);
    } else {
        return brew(turn, charm);
    }
    return iso_show_sliding(turn, charm);
}

/* They rise out of the cauldron while nothing lies loose in the room, and show what it wants. */
Sequel kl_bubbles(Turn *turn, Thing *bubbles)
{
    const KnightWorld *world = kl_world(turn);
    if (thing_in(turn, LOOSE_SLOT)->kind)
        return iso_remove(turn, bubbles);
    bubbles->ghost = true;
    fall_and_move(turn, bubbles);
    animate(turn, bubbles);
    const bool risen = bubbles->at.z >= world->cauldron.at.z + BUBBLES_HEIGHT;
    bubbles->step.z = risen ? 1 : 2; /* gravity will take one */
    if (risen && hero_is(turn, WEREWOLF)) {
        bubbles->kind = kind_of(turn, bubbles)->other_form;
        bubbles->ghost = false;
    } else if (risen && bubbles->kind == world->bubbles) {
        const uint8_t variety = kl_wanted(world, kl_state(turn), curse_of(turn)->brewed);
        bubbles->kind = world->iso.kinds[iso_item_of(&world->iso, variety)].other_form;
    }
    iso_redraw(turn, bubbles);
    return GO_ON;
}

Sequel kl_sign(Turn *turn, Thing *sign)
{
    sign->kind = kl_world(turn)->bubbles;
    iso_redraw(turn, sign);
    return GO_ON;
}

static Sequel end_finale(Turn *turn)
{
    iso_end_game(turn);
    return ABANDONED;
}

/* Round the middle of the room, in one of three frames by chance. */
static void whirl(Turn *turn, Thing *spark)
{
    spark->step.x = spark->at.y >= ROOM_CENTRE ? SPARK_SPEED : -SPARK_SPEED;
    spark->step.y = spark->at.x >= ROOM_CENTRE ? -SPARK_SPEED : SPARK_SPEED;
    spark->kind = kl_world(turn)->final_spark;
    for (uint32_t frame = turn->state->random % 4U; frame > 1; frame--)
        animate(turn, spark);
    move_steadily(turn, spark, SPARK_RISE);
}

/* The sparks whirl up and then fly at the hero. The first to reach him ends the game. */
Sequel kl_final_spark(Turn *turn, Thing *spark)
{
    const Point hero = thing_in(turn, LEGS_SLOT)->at;
    const uint8_t height = spark->at.z;
    if (height < turn->state->space.floor + SPARK_HEIGHT) {
        whirl(turn, spark);
    } else if (abs(way_to(spark->at.x, hero.x)) < SPARK_REACH &&
               abs(way_to(spark->at.y, hero.y)) < SPARK_REACH) {
        return end_finale(turn);
    } else {
        spark->crushing = spark->ghost = true;
        spark->step.z = 1; /* gravity will take it */
        iso_chase(turn, spark, SPARK_SPEED);
    }
    curse_of(turn)->spark_height = height;
    iso_redraw(turn, spark);
    return GO_ON;
}

/* The slot keeps the patch of the last thing in it. */
static void start_bubbling(Turn *turn, Thing *slot)
{
    Space *space = &turn->state->space;
    *slot = (Thing){.at = kl_world(turn)->cauldron.at,
                    .size = {{LOOSE_WIDTH, LOOSE_WIDTH, LOOSE_HEIGHT}},
                    .deadly = true,
                    .patch = slot->patch,
                    .last_patch = slot->last_patch};
    become(turn, slot, kl_world(turn)->bubbles);
    *memory_of(turn, slot) = (Memory){0};
    space->to_draw |= only(BUBBLES_SLOT);
    space->to_wipe &= ~only(BUBBLES_SLOT);
}

/* The original would wait for ever if it had no spark, or none could reach the hero. */
Sequel kl_tend_cauldron(Turn *turn)
{
    Curse *curse = curse_of(turn);
    if (turn->state->game.won) {
        if (!curse->spark_height || ++curse->finale_turns >= LONGEST_FINALE)
            return end_finale(turn);
    } else if (in_cauldron_room(turn) && !thing_in(turn, BUBBLES_SLOT)->kind) {
        start_bubbling(turn, thing_in(turn, BUBBLES_SLOT));
    }
    return GO_ON;
}
