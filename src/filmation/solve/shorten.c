#include "filmation/solve/shorten.h"

#include "filmation/solve/hero.h"
#include "solve/memory.h"

enum { TRIES_FROM_A_POINT = 8, EFFORT_OF_FATAL_SLIP = 20 };

/* Where the hero is before a move. */
typedef struct {
    Point at;
    uint8_t facing;
    bool standing;
    uint8_t progress; /* a walk cannot change this */
    uint32_t effort;
} Waypoint;

struct Shortener {
    MovePlayer *player; /* before the move `from` */
    MovePlayer scout;
    Trail *script;
    Trail trial;
    Waypoint *waypoints; /* one more than there are moves */
    size_t waypoint_capacity;
    uint64_t last_step;
    bool careful;
    uint32_t fatal_slips;

    size_t from, to; /* the moves between which to try next */
    uint32_t tries;  /* from that one */
};

/* Its steps count as the player's. */
static void send_scout(Shortener *s)
{
    s->player->steps += s->scout.steps;
    s->scout = *s->player;
    s->scout.steps = 0;
}

static void note_waypoints(Shortener *s, size_t first)
{
    const ObservedGame *game = &s->scout.game;
    s->waypoints =
        grown(s->waypoints, &s->waypoint_capacity, s->script->count + 1, sizeof(Waypoint));
    send_scout(s);
    for (size_t i = first; i <= s->script->count; i++) {
        const uint32_t progress = game->held * 4U + needs_sorting(game, s->scout.goal) * 2U +
                                  is_deed_done(game, s->scout.goal);
        s->waypoints[i] = (Waypoint){legs_in(game)->at, (uint8_t)facing_in(game), is_standing(game),
                                     (uint8_t)progress, s->scout.effort};
        if (s->scout.status == TASK_DONE)
            s->script->count = i;
        else
            play_move(&s->scout, s->script->inputs[i]);
    }
}

static void try_move(Shortener *s, Move move)
{
    trail_add(&s->trial, &move, 1);
    play_move(&s->scout, move);
}

/* Returns whether it came to the waypoint. */
static bool walk_to(Shortener *s, const Waypoint *to, Axis first)
{
    const ObservedGame *game = &s->scout.game;
    const Point *at = &legs_in(game)->at;
    for (int leg = 0; leg < 2; leg++) {
        const Axis axis = leg ? other_axis(first) : first;
        const int32_t offset = to->at.on[axis] - at->on[axis];
        if (strides_for(offset))
            try_move(s, (Move)(MOVE_FACE + way_along(axis, offset)));
        for (int32_t strides = strides_for(offset); strides > 0; strides--) {
            const uint8_t before = at->on[axis];
            try_move(s, MOVE_STRIDE);
            if (at->on[axis] == before)
                return false;
        }
    }
    try_move(s, MOVE_FACE + to->facing);
    for (int i = 0; i < LONGEST_FALL && !is_standing(game); i++)
        try_move(s, MOVE_WAIT);
    return at->z == to->at.z && abs(at->x - to->at.x) <= STRIDE && abs(at->y - to->at.y) <= STRIDE;
}

static void begin_trial(Shortener *s)
{
    s->trial.count = 0;
    trail_add(&s->trial, s->script->inputs, s->from);
    send_scout(s);
}

/* Goes on with the script from a move, and makes that the script if it is better. */
static bool end_trial(Shortener *s, size_t to)
{
    Trail *script = s->script;
    trail_add(&s->trial, script->inputs + to, script->count - to);
    /* It may have come out a stride short of the door. */
    trail_add(&s->trial, (Move[]){MOVE_STRIDE}, 1);
    const size_t rest = script->count - to + 1;
    if (!play_script(&s->scout, s->trial.inputs + s->trial.count - rest, rest) ||
        s->scout.effort >= s->waypoints[script->count].effort)
        return false;
    const Trail longer = *script;
    *script = s->trial;
    s->trial = longer;
    note_waypoints(s, s->from);
    return true;
}

static bool try_short_cut(Shortener *s, size_t to, Axis first)
{
    begin_trial(s);
    return walk_to(s, &s->waypoints[to], first) && s->scout.effort < s->waypoints[to].effort &&
           end_trial(s, to);
}

static void try_plain_jump(Shortener *s)
{
    const Move move = s->script->inputs[s->from];
    if (!(move & MOVE_JUMP) || move == (MOVE_JUMP | JUMP_POWER) || move == MOVE_JUMP)
        return;
    begin_trial(s);
    try_move(s, MOVE_JUMP | JUMP_POWER);
    end_trial(s, s->from + 1);
}

/* With the next move played so many times. */
static bool is_fatal(Shortener *s, int times)
{
    send_scout(s);
    while (times--)
        play_move(&s->scout, s->script->inputs[s->from]);
    play_script(&s->scout, s->script->inputs + s->from + 1, s->script->count - s->from - 1);
    return legs_in(&s->scout.game)->killed || space_in(&s->scout.game)->things[TOP_SLOT].killed;
}

static bool could_walk_sooner(const Shortener *s, const Waypoint *from, const Waypoint *to)
{
    const int32_t dx = abs(to->at.x - from->at.x);
    const int32_t dy = abs(to->at.y - from->at.y);
    const int32_t turning = hooks_of(&s->player->game)->turns_to_turn + 2 * EFFORT_TO_CHANGE;
    const bool turns = from->facing != to->facing || (dx > 1 && dy > 1);
    return to->standing && to->progress == from->progress && to->at.z <= from->at.z &&
           from->effort + (uint32_t)((dx + dy) / STRIDE + (turns ? turning : 0)) < to->effort;
}

static bool begins_a_run(const Trail *script, size_t i)
{
    return !i || i + 1 == script->count || script->inputs[i] != script->inputs[i - 1] ||
           script->inputs[i] >= MOVE_TAKE;
}

/* Tries the longest short cuts first, and then ever fewer of the rest. False if none is left. */
static bool cut_further(Shortener *s)
{
    const size_t from = s->from;
    while (s->to > from && !(begins_a_run(s->script, s->to) &&
                             could_walk_sooner(s, &s->waypoints[from], &s->waypoints[s->to])))
        s->to--;
    const size_t to = s->to;
    if (to <= from)
        return false;
    const Axis last = axis_of(s->waypoints[to].facing);
    if (try_short_cut(s, to, other_axis(last)) || try_short_cut(s, to, last))
        return false;
    const size_t skip = (to - from) * ++s->tries / (size_t)(2 * TRIES_FROM_A_POINT);
    s->to = skip >= to - from ? from : to - (skip ? skip : 1);
    return true;
}

Shortener *shortener_new(MovePlayer *player, Trail *script, uint64_t budget, bool careful)
{
    Shortener *s = claim(1, sizeof *s);
    s->player = player;
    s->script = script;
    s->careful = careful;
    s->last_step = player->steps + budget;
    note_waypoints(s, 0);
    s->to = script->count - 1;
    return s;
}

void shortener_free(Shortener *s)
{
    if (!s)
        return;
    trail_free(&s->trial);
    free(s->waypoints);
    free(s);
}

static void take_move(Shortener *s)
{
    const Move move = s->script->inputs[s->from];
    if (s->careful && begins_a_run(s->script, s->from) &&
        (move == MOVE_STRIDE || move == MOVE_WAIT))
        s->fatal_slips += (uint32_t)is_fatal(s, 0) + is_fatal(s, 2);
    play_move(s->player, move);
    s->from++;
    s->to = s->script->count - 1;
    s->tries = 0;
}

bool shorten_further(Shortener *s)
{
    if (s->from >= s->script->count) {
        s->player->effort += s->fatal_slips * EFFORT_OF_FATAL_SLIP;
        return false;
    }
    const bool looking = s->player->steps < s->last_step && begins_a_run(s->script, s->from);
    if (!looking || !cut_further(s)) {
        if (looking)
            try_plain_jump(s);
        take_move(s);
    }
    s->player->steps += s->scout.steps;
    s->scout.steps = 0;
    return true;
}
