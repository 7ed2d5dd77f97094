#include "filmation/solve/moves.h"

#include "filmation/rules/collision.h"
#include "filmation/solve/hero.h"

enum { LONGEST_JUMP = 64, LONGEST_ENTRY = 64, LONGEST_TURNING = 6, RING = CARRY_SLOTS + 1 };

enum { TAKE_KEY = INPUT_TAKE | INPUT_DIRECT };

enum { MARGIN = 4, EFFORT_IN_DANGER = 4, EFFORT_TO_JUMP = 12, EFFORT_OF_TRICK = 25 };

/* Near something deadly, or above it. */
static bool is_in_danger(const ObservedGame *game)
{
    const Space *space = space_in(game);
    Thing room_to_err = *legs_in(game);
    room_to_err.size.x += MARGIN;
    room_to_err.size.y += MARGIN;
    const int32_t height =
        is_standing(game) ? 0 : smaller(room_to_err.at.z - space->floor, 2 * JUMP_HEIGHT);
    room_to_err.at.z = (uint8_t)(room_to_err.at.z - height);
    room_to_err.size.z = (uint8_t)(height + HERO_HEIGHT + 2 * MARGIN);
    for (const Thing *thing = space->things + LOOSE_SLOT; thing < space->things + space->count;
         thing++)
        if (thing->kind && (thing->deadly || thing->crushing) &&
            boxes_overlap(&room_to_err, (Motion){.z = -MARGIN}, thing))
            return true;
    return false;
}

static void judge_turn(MovePlayer *player, Input input)
{
    player->effort += 1U + (input != player->held ? EFFORT_TO_CHANGE : 0U) +
                      (is_in_danger(&player->game) ? EFFORT_IN_DANGER : 0U);
    player->held = input;
}

/* A vault and a turn in the air must be timed to the turn, and a jump cut short nearly so. */
static uint32_t effort_to_jump(Move move)
{
    const uint32_t power = move & JUMP_POWER;
    return EFFORT_TO_JUMP * (power && power < JUMP_POWER ? 2U : 1U) +
           (move & JUMP_VAULT ? 2U * EFFORT_OF_TRICK : 0) +
           (move & (JUMP_LEFT | JUMP_RIGHT) ? EFFORT_OF_TRICK : 0U);
}

/* Sees out whatever then holds the hero still, so that a move can go on where it left off. */
static void play(MovePlayer *player, Input input)
{
    bool (*const is_frozen)(const Game *) = hooks_of(&player->game)->is_frozen;
    while (player->status == TASK_UNDER_WAY) {
        game_step(&player->game.raw, input, player->rough ? &(Output){.rough = true} : NULL);
        observe(&player->game);
        if (player->judging)
            judge_turn(player, input);
        if (player->inputs)
            trail_add(player->inputs, &input, 1);
        player->turns++;
        player->steps++;
        player->status = task_status(&player->game, player->goal);
        if (!is_frozen || !is_frozen(&player->game.raw))
            return;
        input = 0;
    }
}

void begin_moves(MovePlayer *player, const ObservedGame *game, const TaskGoal *goal)
{
    player->game = *game;
    player->goal = goal;
    player->status = TASK_UNDER_WAY;
    player->turns = player->effort = player->held = 0;
    for (int i = 0; i < LONGEST_ENTRY && !is_steerable(&player->game); i++)
        play(player, 0);
}

/* Most players steer directly, and so do all moves, that a hint may show the keys to press. */
static Input key_for(Facing way)
{
    static const Input KEYS[FACINGS] = {INPUT_LEFT, INPUT_UP, INPUT_RIGHT, INPUT_DOWN};
    return KEYS[way] | INPUT_DIRECT;
}

static void face_to(MovePlayer *player, Facing facing)
{
    const ObservedGame *game = &player->game;
    for (int turn = 0; turn < LONGEST_TURNING && (facing_in(game) != facing || !is_steerable(game));
         turn++)
        play(player, legs_in(game)->stopped[Z] ? key_for(facing) : 0);
}

/* In the air, only "up" walks. */
static void stride(MovePlayer *player)
{
    const ObservedGame *game = &player->game;
    play(player, key_for(legs_in(game)->stopped[Z] ? facing_in(game) : NORTH));
}

/*
 * The three slots and the spot underfoot make a ring, which each press turns by one. This presses
 * in the last `presses` of `beats` beats.
 */
static void press(MovePlayer *player, int32_t presses, int32_t beats)
{
    for (int32_t beat = beats; beat > 0; beat--) {
        play(player, 0);
        play(player, beat <= presses ? TAKE_KEY : 0);
    }
}

/* The presses after which nothing is left underfoot, if the slots above `slot` are empty. */
static int32_t presses_to_gather(const Carried *carried, int32_t slot)
{
    while (slot >= 0 && carried[slot].kind)
        slot--;
    return CARRY_SLOTS - slot;
}

static void take(MovePlayer *player)
{
    const int32_t presses =
        presses_to_gather(state_in(&player->game)->game.carried, CARRY_SLOTS - 1);
    if (state_in(&player->game)->game.take_held)
        play(player, 0);
    play(player, TAKE_KEY);
    press(player, presses - 1, presses - 1);
}

static int32_t oldest_slot(const Carried *carried)
{
    int32_t slot = CARRY_SLOTS - 1;
    while (slot > 0 && !carried[slot].kind)
        slot--;
    return slot;
}

static int32_t fitness_to_drop(const MovePlayer *player, uint8_t variety, bool due)
{
    const bool is_due = variety == due_variety(&player->game, player->goal);
    if (due)
        return is_due;
    return variety == player->goal->task.spent ? 2 : !is_due;
}

static void drop(MovePlayer *player, bool due)
{
    const Carried *carried = state_in(&player->game)->game.carried;
    int32_t chosen = 0;
    int32_t best = -1;
    for (int32_t slot = 0; slot < CARRY_SLOTS; slot++) {
        const uint8_t variety = player->game.model->world->kinds[carried[slot].kind].variety;
        if (carried[slot].kind && fitness_to_drop(player, variety, due) >= best) {
            best = fitness_to_drop(player, variety, due);
            chosen = slot;
        }
    }
    press(player, CARRY_SLOTS - chosen, CARRY_SLOTS);
}

static void jump(MovePlayer *player, Move move)
{
    static const int32_t TURNS_HELD[JUMP_POWER + 1] = {1, 3, 5, LONGEST_JUMP};
    const ObservedGame *game = &player->game;
    const Carried *carried = state_in(game)->game.carried;
    player->effort += effort_to_jump(move);
    if (move & JUMP_VAULT)
        press(player, presses_to_gather(carried, oldest_slot(carried)), RING);
    const Input way =
        key_for(turned(facing_in(game), move & JUMP_LEFT ? -1 : (move & JUMP_RIGHT) != 0));
    play(player, INPUT_FIRE | way);
    for (int32_t turn = 1; turn < LONGEST_JUMP && player->status == TASK_UNDER_WAY &&
                           (is_jumping(game) || !is_steerable(game));
         turn++)
        play(player,
             is_jumping(game) && turn < TURNS_HELD[move & JUMP_POWER] ? INPUT_FIRE | way : way);
}

void play_move(MovePlayer *player, Move move)
{
    if (move & MOVE_JUMP)
        jump(player, move);
    else if (move < MOVE_WAIT)
        face_to(player, (Facing)(move - MOVE_FACE));
    else if (move == MOVE_TAKE)
        take(player);
    else if (move == MOVE_READY)
        press(player, CARRY_SLOTS - 1 - oldest_slot(state_in(&player->game)->game.carried),
              CARRY_SLOTS - 1);
    else if (move == MOVE_PRESS)
        play(player, TAKE_KEY);
    else if (move == MOVE_DROP_DUE || move == MOVE_DROP_SPARE)
        drop(player, move == MOVE_DROP_DUE);
    else if (move == MOVE_STRIDE)
        stride(player);
    else
        play(player, 0);
}

bool play_script(MovePlayer *player, const Move *moves, size_t count)
{
    for (size_t i = 0; i < count && player->status == TASK_UNDER_WAY; i++)
        play_move(player, moves[i]);
    return player->status == TASK_DONE;
}
