/*
 * A beam search: a few copies of the game advance in step, each tries every control for a stride,
 * and the most promising go on. Since time always passes, waiting for a door needs no special case.
 */
#include "games/aticatac/solve/pilot.h"

#include <stdlib.h>

#include "games/aticatac/solve/perils.h"
#include "solve/memory.h"
#include "solve/queue.h"

/* Costs are in the distance field's units. Hunger takes a unit of life force in 16 frames. */
enum {
    FRAME_COST = HEIGHT_PER_FRAME,
    HARM_COST = 16 * FRAME_COST,
    BOLD_HARM_COST = 1,
    DEATH_HARM = 2 * ATIC_FULL_ENERGY,
    BLUNDER_HARM = 32, /* of throwing a switch by accident */
    TURN_COST = 8 * FRAME_COST,
    THROW_COST = 2 * FRAME_COST,
    HIT_REWARD = 4 * FRAME_COST,
    MARGIN = ATIC_TOUCH + 12, /* each pixel less from a creature costs one a frame */
    THROWING_RANGE = 56,
    USUAL_FRAMES = 700,
    WAITING_FRAMES = 2400,
    SLIDING_FRAMES = 32,
    SHORTEST_PRESS = 6,
    LONGEST_PRESS = 40,
    MOVES = 2 * 9,
    FIELD_WORK = 4000,
};

/* Each is tried if the one before it finds nothing, or loses a life. */
static const struct Effort {
    uint32_t width, stride;
    uint32_t hold; /* the fewest frames between changes of the controls */
} EFFORTS[] = {{1, 4, 4}, {6, 4, 8}, {24, 3, 6}, {48, 1, 1}};

enum { HASTY_EFFORT, USUAL_EFFORT };

typedef struct {
    Branch branch;
    uint8_t recent_count;
    Input recent[32]; /* since `branch`: most nodes are dropped before they need one of their own */
    Input input;
    uint32_t held; /* frames */
    uint32_t cost, harm;
    Game game;
} BeamNode;

typedef struct Beam {
    CastlePilot *pilot;
    RoomAim aim;
    DistanceField *field;
    TrailTree tree;
    const struct Effort *effort;
    uint32_t frame;
    BeamNode *parents, *offspring;
    size_t parent_count, parent_capacity, offspring_count, offspring_capacity;
    size_t bred; /* of the parents */
    BeamNode best;
    bool succeeded, died;
} Beam;

CastlePilot pilot_begin(const Game *game, WorkCount *work)
{
    return (CastlePilot){(const AticWorld *)game->world->data, work, *game, .care = 1};
}

static void drop_aim(CastlePilot *pilot)
{
    Beam *beam = pilot->beam;
    if (!beam)
        return;
    tree_free(&beam->tree);
    free(beam->field);
    free(beam->parents);
    free(beam->offspring);
    free(beam);
    pilot->beam = NULL;
}

void pilot_free(CastlePilot *pilot)
{
    drop_aim(pilot);
    trail_free(&pilot->trail);
}

bool pilot_has_control(const CastlePilot *pilot)
{
    const AticState *state = state_of(&pilot->game);
    return state->phase == ATIC_PLAYING && state->hero.posture == ATIC_WALKING &&
           !state->take_held && !state->take_used && !pilot->world->rooms[state->room].is_exit;
}

static void step_counted(WorkCount *work, Game *game, Input input)
{
    game_step(game, input, NULL);
    work->steps++;
    work->units++;
}

void pilot_wait(CastlePilot *pilot)
{
    step_counted(pilot->work, &pilot->game, 0);
    trail_add(&pilot->trail, &(Input){0}, 1);
}

static void take_branch(Beam *beam, BeamNode *node)
{
    node->branch = tree_grow(&beam->tree, node->branch, node->recent, node->recent_count);
    node->recent_count = 0;
}

static void step(Beam *beam, BeamNode *node, Input input)
{
    const AticState *state = state_of(&node->game);
    const int32_t energy = state->energy - (state->passes % 16 == 0); /* hunger is no harm */
    const uint32_t score = state->score;
    const AticCircuits thrown = state->thrown;
    const bool was_sinking = state->hero.posture == ATIC_SINKING;
    step_counted(beam->pilot->work, &node->game, input);
    if (node->recent_count == COUNT(node->recent))
        take_branch(beam, node);
    node->recent[node->recent_count++] = input;
    node->held = input == node->input ? node->held + 1 : 1;
    node->input = input;
    node->cost += FRAME_COST;
    node->harm += (uint32_t)larger(energy - state->energy, 0);
    if (state->score != score && node->cost >= HIT_REWARD)
        node->cost -= HIT_REWARD;
    if (!was_sinking && state->hero.posture == ATIC_SINKING)
        node->harm += DEATH_HARM;
    if (state->thrown != thrown && beam->aim.sort != AIM_TOUCH)
        node->harm += BLUNDER_HARM;
    beam->died |= state->outcome == OUTCOME_LOST;
}

static uint32_t price(const BeamNode *node, uint32_t harm_cost)
{
    return node->cost + node->harm * harm_cost;
}

static FloorCell cell_of(const BeamNode *node)
{
    const AticPlace at = state_of(&node->game)->hero.sprite.at;
    return cell_at(at.x, at.y);
}

static void finish(Beam *beam, const BeamNode *node)
{
    if (state_of(&node->game)->outcome != OUTCOME_LOST &&
        (!beam->succeeded || price(node, HARM_COST) < price(&beam->best, HARM_COST))) {
        beam->best = *node;
        beam->succeeded = true;
    }
}

/* He has no control while he walks in, so what befalls him then is part of this aim. */
static void arrive(Beam *beam, BeamNode *node)
{
    const AticWorld *world = beam->pilot->world;
    const AticState *state = state_of(&node->game);
    if (beam->aim.sort != AIM_DOOR)
        return;
    const AticDoorEnd near = {state_of(&beam->pilot->game)->room, beam->aim.index};
    const AticDoorEnd far = atic_far_end(world, atic_door_end(world, near));
    const AticPlace at = arrival_at(atic_door_end(world, far));
    while (state->phase == ATIC_FALLING)
        step(beam, node, 0);
    if (state->room != far.room || cell_of(node) != cell_at(at.x, at.y))
        return;
    while (state->hero.forced_steps > 1 && state->phase == ATIC_PLAYING)
        step(beam, node, node->input & (Input)~INPUT_FIRE);
    finish(beam, node);
}

static bool is_met_on_foot(RoomAim aim, const AticState *state)
{
    if (aim.sort == AIM_TOUCH || aim.sort == AIM_STEP_OFF)
        return (state->touching >> aim.index & 1) == (aim.sort == AIM_TOUCH);
    return aim.sort == AIM_FOOD && !state->items[aim.index].kind;
}

/* Returns whether he is still on his way. */
static bool run(Beam *beam, BeamNode *node, Input input, uint32_t frames)
{
    const AticState *state = state_of(&node->game);
    while (frames--) {
        const uint8_t forced_steps = state->hero.forced_steps;
        step(beam, node, input);
        if (state->outcome == OUTCOME_LOST)
            return false;
        if (state->phase == ATIC_FALLING || state->hero.forced_steps > larger(forced_steps, 1)) {
            arrive(beam, node);
            return false;
        }
        if (is_met_on_foot(beam->aim, state)) {
            finish(beam, node);
            return false;
        }
    }
    return true;
}

/* The key is read once a pass, so it is held until it has had its effect, and then let go. */
static void try_hands(Beam *beam, const BeamNode *from)
{
    BeamNode node = *from;
    const AticState *state = state_of(&node.game);
    const uint32_t shortest = beam->effort->hold > 1 ? SHORTEST_PRESS : 0;
    uint32_t frames = 0;
    while (frames < shortest || (!state->take_used && !state->took_this_pass))
        if (frames++ == LONGEST_PRESS || !run(beam, &node, INPUT_TAKE, 1))
            return;
    while (node.held < shortest || state->take_held || state->take_used || state->took_this_pass)
        if (frames++ == LONGEST_PRESS || !run(beam, &node, 0, 1))
            return;
    const AticPocket *before = state_of(&from->game)->pockets;
    const AticPocket *after = state->pockets;
    const bool as_meant = beam->aim.sort == AIM_TAKE
                              ? after[0].kind && after[0].item == beam->aim.index
                              : !after[0].kind;
    node.cost += beam->field->goal[cell_of(from)];
    if (as_meant && after[1].kind == before[0].kind && after[2].kind == before[1].kind)
        finish(beam, &node);
}

static void add_child(Beam *beam, const BeamNode *parent, Input input)
{
    const AticWorld *world = beam->pilot->world;
    const uint32_t stride = beam->effort->stride;
    beam->offspring = grown(beam->offspring, &beam->offspring_capacity, beam->offspring_count + 1,
                            sizeof *parent);
    BeamNode *child = &beam->offspring[beam->offspring_count];
    *child = *parent;
    beam->pilot->work->units++;
    if (beam->frame && (input ^ parent->input) & ~INPUT_FIRE)
        child->cost += TURN_COST;
    if (input & ~parent->input & INPUT_FIRE)
        child->cost += THROW_COST;
    if (!run(beam, child, input, stride) ||
        (beam->aim.sort == AIM_DOOR && is_too_late(world, state_of(&child->game), beam->aim.index)))
        return;
    const int32_t gap = clearance_of_all(world, state_of(&child->game));
    child->cost += (uint32_t)larger(MARGIN - gap, 0) * stride;
    beam->offspring_count++;
}

static Input input_of(uint32_t move)
{
    static const Input ACROSS[] = {0, INPUT_LEFT, INPUT_RIGHT};
    static const Input ALONG[] = {0, INPUT_UP, INPUT_DOWN};
    return ACROSS[move % 3] | ALONG[move / 3 % 3] | (move >= MOVES / 2 ? INPUT_FIRE : 0);
}

/* Of the moves without a throw, the one that leads most steeply down the field. */
static uint32_t steepest_move(const Beam *beam, FloorCell from)
{
    static const int32_t PIXELS[] = {0, -2, 2};
    uint32_t best = 0;
    uint16_t least = UINT16_MAX;
    for (uint32_t move = 0; move < MOVES / 2; move++) {
        const FloorCell to = (FloorCell)(from + PIXELS[move % 3] + PIXELS[move / 3] * FLOOR_SIDE);
        best = beam->field->heights[to] < least ? move : best;
        least = (uint16_t)smaller(least, beam->field->heights[to]);
    }
    return best;
}

static void breed(Beam *beam, const BeamNode *parent)
{
    const AticWorld *world = beam->pilot->world;
    const AticState *state = state_of(&parent->game);
    if (parent->held < beam->effort->hold) {
        add_child(beam, parent, parent->input);
        return;
    }
    uint32_t moves = 1;
    if (state->hero.posture == ATIC_WALKING) {
        const bool has_target =
            !state->weapon.sprite.kind && clearance_of_crowd(world, state) < THROWING_RANGE;
        moves = has_target ? MOVES : MOVES / 2;
        if (is_among(beam->aim.sort, ONLY(AIM_TAKE) | ONLY(AIM_SHUFFLE)) &&
            beam->field->goal[cell_of(parent)])
            try_hands(beam, parent);
    }
    if (beam->effort == &EFFORTS[HASTY_EFFORT]) {
        add_child(
            beam, parent,
            input_of(steepest_move(beam, cell_of(parent)) + (moves == MOVES ? MOVES / 2 : 0)));
        return;
    }
    for (uint32_t move = 0; move < moves; move++)
        add_child(beam, parent, input_of(move));
}

static bool has_parent_at(const Beam *beam, FloorCell cell)
{
    for (size_t i = 0; i < beam->parent_count; i++)
        if (cell_of(&beam->parents[i]) == cell)
            return true;
    return false;
}

/* Makes parents of the most promising offspring until there are `width`, no two in one place. */
static void select_up_to(Beam *beam, uint32_t width, uint32_t harm_cost)
{
    Queue queue = {0};
    for (uint32_t i = 0; i < beam->offspring_count; i++) {
        const BeamNode *node = &beam->offspring[i];
        /* A diagonal counts for more in the distance field than it takes in time. */
        const uint32_t height = beam->field->heights[cell_of(node)];
        if (!beam->succeeded ||
            price(node, HARM_COST) + height * 2 / 3 < price(&beam->best, HARM_COST))
            queue_push(&queue, price(node, harm_cost) + height, i);
    }
    while (queue.count && beam->parent_count < width) {
        BeamNode *node = &beam->offspring[queue_pop(&queue)];
        if (!has_parent_at(beam, cell_of(node))) {
            take_branch(beam, node);
            APPEND(beam->parents, beam->parent_count, beam->parent_capacity, *node);
        }
    }
    beam->pilot->work->units += beam->offspring_count / 2 + width;
    queue_free(&queue);
}

static uint32_t frames_allowed(const CastlePilot *pilot, RoomAim aim)
{
    const AticState *state = state_of(&pilot->game);
    if (aim.sort != AIM_DOOR)
        return USUAL_FRAMES;
    const AticFixture *door = &pilot->world->rooms[state->room].fixtures[aim.index];
    const bool swings =
        atic_is(pilot->world, atic_fixture_kind(state, door), ATIC_TIMED_DOORS | ATIC_TRAPDOORS);
    return swings && !door->circuit ? WAITING_FRAMES : USUAL_FRAMES;
}

static void begin_effort(Beam *beam, const struct Effort *effort)
{
    beam->effort = effort;
    beam->frame = 0;
    beam->parent_count = beam->bred = 0;
    beam->died = false;
    APPEND(beam->parents, beam->parent_count, beam->parent_capacity,
           (BeamNode){.held = effort->hold, .game = beam->pilot->game});
}

void pilot_aim(CastlePilot *pilot, RoomAim aim)
{
    Beam *beam = pilot->beam = claim(1, sizeof *beam);
    beam->pilot = pilot;
    beam->aim = aim;
    beam->field = distance_field_new(pilot->world, state_of(&pilot->game), aim, pilot->fields);
    pilot->work->units += FIELD_WORK;
    begin_effort(beam, &EFFORTS[pilot->hasty ? HASTY_EFFORT : USUAL_EFFORT]);
}

static JobStatus conclude(CastlePilot *pilot)
{
    Beam *beam = pilot->beam;
    const bool succeeded = beam->succeeded;
    if (succeeded) {
        take_branch(beam, &beam->best);
        tree_follow(&beam->tree, beam->best.branch, &pilot->trail);
        pilot->game = beam->best.game;
    } else if (beam->died && !beam->parent_count) {
        pilot->failure = PILOT_DIED;
    } else {
        pilot->failure =
            !beam->parent_count && beam->frame <= SLIDING_FRAMES ? PILOT_DIVERTED : PILOT_STUCK;
    }
    drop_aim(pilot);
    return succeeded ? JOB_DONE : JOB_FAILED;
}

/* A third of the beam hardly minds harm, or it would never pass a monster that bars the way. */
JobStatus pilot_advance(CastlePilot *pilot)
{
    Beam *beam = pilot->beam;
    if (beam->bred < beam->parent_count) {
        breed(beam, &beam->parents[beam->bred++]);
        return JOB_RUNNING;
    }
    const uint32_t width = beam->effort->width * pilot->care;
    beam->parent_count = beam->bred = 0;
    select_up_to(beam, width - width / 3, HARM_COST);
    select_up_to(beam, width, BOLD_HARM_COST);
    beam->offspring_count = 0;
    beam->frame += beam->effort->stride;
    if (beam->parent_count && beam->field->has_goal &&
        beam->frame < frames_allowed(pilot, beam->aim))
        return JOB_RUNNING;
    /* The last effort moves as no person could, so a life is not worth it. */
    const bool content =
        beam->succeeded && (beam->best.harm < DEATH_HARM || beam->effort > &EFFORTS[USUAL_EFFORT]);
    if (content || beam->effort == &EFFORTS[COUNT(EFFORTS) - 1])
        return conclude(pilot);
    begin_effort(beam, beam->effort + 1);
    return JOB_RUNNING;
}
