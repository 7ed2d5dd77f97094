/* The two loops: the tick, once a frame, and the pass, in whatever time is left. */
#include "games/aticatac/rules/play.h"

enum { CLOCK_WRAP = 10 * 60 * 60 };

enum { USUAL_ITEMS = 118, USUAL_CROWD = 3, USUAL_MONSTERS = 5 };

static void keep_time(Play *play)
{
    AticState *state = play->state;
    if (state->frames < ATIC_FRAMES_PER_SECOND)
        return;
    state->frames -= ATIC_FRAMES_PER_SECOND;
    state->seconds = (uint16_t)((state->seconds + 1) % CLOCK_WRAP);
    atic_show_time(play);
}

static void run_additions(Play *play)
{
    atic_move_patrols(play);
    if (is_playing(play) && play->world->index.has_deadly_kinds)
        atic_shun_deadly_things(play);
    if (is_playing(play))
        atic_work_controls(play);
}

static void tick(Play *play)
{
    AticState *state = play->state;
    charge(&play->step, COST_TICK);
    if (state->hero.posture == ATIC_WALKING)
        atic_walk(play);
    else if (state->hero.posture == ATIC_RISING)
        atic_rise(play);
    else
        atic_sink(play);
    if (has_additions(play) && is_playing(play))
        run_additions(play);
    if (!is_playing(play))
        return;
    if (state->weapon.sprite.kind)
        atic_update_weapon(play);
    if (state->jingle)
        atic_play_jingle(play);
    keep_time(play);
    state->ticked_frames = state->frames;

    /* The game is deaf to the frames that begin during a tick. */
    if (frame_is_over(play))
        state->frames_missed =
            (uint8_t)((play->step.clock.now - state->frame_end) / TSTATES_PER_FRAME + 1);
}

/* A world with fewer things than the original pays for the rest, so that it runs no faster. */
static Tstates padding(const AticWorld *world)
{
    return (Tstates)(larger(USUAL_ITEMS - world->item_count, 0) * COST_TURN +
                     larger(USUAL_CROWD - world->crowd, 0) * (COST_TURN + COST_EMPTY_SLOT) +
                     larger(USUAL_MONSTERS - world->monster_count, 0) * (COST_TURN + COST_MONSTER));
}

void atic_finish_pass(Play *play, bool first)
{
    AticState *state = play->state;
    if (!atic_update_fixtures(play, first))
        return;
    charge(&play->step, COST_PASS);
    state->passes++;
    if (first)
        atic_show_contents(play);
    state->luck = (uint8_t)(state->luck + state->frames + state->passes);
    state->take_held = play->input & INPUT_TAKE;
    if (state->passes % 512 == 0)
        atic_regrow_food(play);
    state->padding_left = padding(play->world);
    state->turn = 0;
    state->creatures_seen = 0;
}

/* Never none, since a frame always gets one turn. */
static Tstates time_left(const Play *play)
{
    return frame_is_over(play) ? 1 : (Tstates)(play->state->frame_end - play->step.clock.now);
}

/* The first item from `first` on that lies in the hero's room; else the item count. */
static uint32_t next_item_here(const Play *play, uint32_t first)
{
    const AticState *state = play->state;
    const uint32_t count = play->world->item_count;
    for (uint32_t i = first;;) {
        while (i < count && !state->items[i].kind)
            i++;
        if (i == count || state->item_rooms[i] == state->room)
            return i;
        i = next_item_in(play, state->room, i);
    }
}

/* Items that are not here only take time, so all that the frame allows are skipped at once. */
static void visit_items(Play *play)
{
    AticState *state = play->state;
    const uint32_t elsewhere = next_item_here(play, state->turn) - state->turn;
    if (elsewhere) {
        const uint32_t affordable = (time_left(play) + COST_TURN - 1) / COST_TURN;
        const uint32_t passed = elsewhere < affordable ? elsewhere : affordable;
        charge(&play->step, passed * COST_TURN);
        state->turn = (uint16_t)(state->turn + passed);
        if (frame_is_over(play) || state->turn == play->world->item_count)
            return;
    }
    charge(&play->step, COST_TURN);
    atic_update_item(play, state->turn++);
}

/* One room's larger crowd does not slow the others. */
static bool is_paid_for(const Play *play, uint32_t slot)
{
    return slot < play->world->crowd &&
           (slot < USUAL_CROWD || slot < atic_crowd_in(play->world, play->room));
}

static void visit_creature(Play *play, uint32_t slot)
{
    const AticWorld *world = play->world;
    AticCreature *creature = &play->state->creatures[slot];
    if (!creature->sprite.kind)
        charge(&play->step, is_paid_for(play, slot) ? COST_EMPTY_SLOT : 0);
    else if (atic_is(world, creature->sprite.kind, ATIC_MONSTERS))
        atic_update_monster(play, creature, &world->monsters[slot - world->crowd]);
    else
        atic_update_creature(play, creature);
}

static void pad(Play *play)
{
    AticState *state = play->state;
    const Tstates spent =
        state->padding_left < time_left(play) ? state->padding_left : time_left(play);
    charge(&play->step, spent);
    state->padding_left -= spent;
}

static bool must_stop(const Play *play)
{
    return frame_is_over(play) || !is_playing(play);
}

/* Takes one turn, and then more until the pass, the frame or the game is over. */
static void go_on_with_pass(Play *play)
{
    const AticWorld *world = play->world;
    AticState *state = play->state;
    if (state->padding_left) {
        pad(play);
        if (frame_is_over(play))
            return;
    }
    const uint32_t hands = world->item_count;
    while (state->turn < hands) {
        visit_items(play);
        if (must_stop(play))
            return;
    }
    const uint32_t last = hands + world->crowd + world->monster_count;
    for (uint32_t turn = state->turn;; turn++) {
        state->turn = (uint16_t)(turn + 1);
        charge(&play->step, COST_TURN);
        if (turn == hands)
            atic_update_hands(play);
        else
            visit_creature(play, turn - hands - 1);
        if (turn == last)
            break;
        if (must_stop(play))
            return;
    }
    if (is_playing(play))
        atic_finish_pass(play, false);
}

void atic_run_frame(Play *play)
{
    AticState *state = play->state;
    state->hunger_bit = false;
    if (state->frames_missed) {
        state->frames_missed--;
    } else {
        state->frames++;
        charge(&play->step, COST_INTERRUPT);
    }
    if (frame_is_over(play))
        return;
    if (state->phase == ATIC_FALLING) {
        atic_fall(play);
        return;
    }
    if (play->room->is_exit) {
        atic_end_game(play, OUTCOME_WON);
        return;
    }
    if (state->frames != state->ticked_frames)
        tick(play);
    while (is_playing(play)) {
        go_on_with_pass(play);
        if (frame_is_over(play))
            break;
    }
}
