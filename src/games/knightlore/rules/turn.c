#include "games/knightlore/rules/turn.h"

#include "filmation/rules/course.h"
#include "filmation/rules/pages.h"
#include "filmation/rules/panel.h"
#include "filmation/rules/rooms.h"
#include "filmation/rules/screen.h"
#include "filmation/rules/sounds.h"
#include "filmation/rules/start.h"
#include "games/knightlore/rules/cauldron.h"
#include "games/knightlore/rules/sky.h"

enum { LEAST_ROTATION = 4, ROTATIONS = 4 };

void kl_new_game(Turn *turn)
{
    if (turn->state->phase == ISO_SWITCHED_ON)
        turn->state->seed = chance(&turn->step);
    *curse_of(turn) = (Curse){0};
    iso_new_game(turn);
}

/* The hero comes back in the form that the hour calls for. */
static void new_life(Turn *turn)
{
    curse_of(turn)->change_due = false;
    curse_of(turn)->former_legs = KIND_NONE;
    iso_new_life(turn);
    if (turn->state->phase != ISO_PLAYING)
        return;
    for (uint32_t slot = LEGS_SLOT; slot <= TOP_SLOT; slot++) {
        IsoKindId *half = &turn->state->hero.true_kind[slot];
        if (turn->world->kinds[*half].variety != (kl_state(turn)->night ? WEREWOLF : MAN))
            *half = turn->world->kinds[*half].other_form;
    }
}

static void deal(Turn *turn)
{
    IsoKindId round[LONGEST_ROUND];
    const uint32_t count = kl_round_of_deal(turn->world, round);
    iso_deal(turn, round, count, turn->state->seed + chance(&turn->step));
}

void kl_begin_play(Turn *turn)
{
    const KnightWorld *world = kl_world(turn);
    KnightState *state = kl_state(turn);
    const uint32_t rotation = LEAST_ROTATION + state->iso.seed % (uint32_t)ROTATIONS;
    if (!world->fixed_order)
        state->first_wanted = (uint8_t)((state->first_wanted + rotation) % world->wanted_count);
    state->night = false;
    state->hour = 0;
    deal(turn);
    iso_begin_play(turn);
    new_life(turn);
}

void kl_play_turn(Turn *turn)
{
    Curse *curse = curse_of(turn);
    if (iso_update_things(turn) == ABANDONED || kl_tend_cauldron(turn) == ABANDONED)
        return;
    Changes changes;
    iso_draw_changes(turn, &changes);
    if (kl_pass_time(turn) == ABANDONED)
        return;
    iso_refresh_carried(turn);
    iso_show_changes(turn, &changes);
    if (curse->spark_height)
        iso_sound_glide(turn, curse->spark_height);
    curse->spark_height = 0;
    iso_pad(turn, changes.work);
    if (visit_of(turn)->first_turn) {
        kl_draw_panel(turn);
        iso_show_new_room(turn);
    }
    if (is_hero_gone(turn))
        new_life(turn);
}

/* A charm counts for as much as two rooms. */
static uint32_t percent_done(const Turn *turn)
{
    const uint32_t done = iso_rooms_seen(turn->world, turn->state) + 2U * curse_of(turn)->brewed;
    return 100 * done / (turn->world->room_count + 2U * kl_world(turn)->wanted_count);
}

void kl_show_summary(Turn *turn)
{
    const Pixel *numbers = turn->world->looks.summary.numbers;
    const uint32_t percent = percent_done(turn);
    const uint32_t digits = percent < 100 ? 2 : 3;
    Pixel percent_at = numbers[PERCENT_DONE];
    percent_at.x = (uint8_t)(percent_at.x + 8 * (3 - digits));
    iso_draft_summary(turn);
    iso_write_number(turn, numbers[DAYS_TAKEN], curse_of(turn)->day, COUNTER_DIGITS);
    iso_write_number(turn, percent_at, percent, digits);
    iso_write_number(turn, numbers[CHARMS_BREWED], curse_of(turn)->brewed, COUNTER_DIGITS);
    iso_show_summary(turn);
}

void kl_finish(Turn *turn)
{
    enter_phase(turn, ISO_FINISHED);
}
