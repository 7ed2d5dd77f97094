/* The hero on his feet: momentum, walls, and hunger. */
#include <stdlib.h>

#include "games/aticatac/rules/play.h"

/* Speeds are in sixteenths of a pixel a frame. */
enum { PIXEL = 16, TOP_SPEED = ATIC_HERO_SPEED * PIXEL };

static int8_t steer(int32_t speed, int32_t friction, int32_t push)
{
    const int32_t slowed = speed - larger(-friction, smaller(speed, friction));
    return (int8_t)larger(-TOP_SPEED, smaller(slowed + push * TOP_SPEED, TOP_SPEED));
}

static int32_t push_of(Input input, Input winner, Input loser)
{
    return !!(input & winner) - ((input & (winner | loser)) == loser);
}

/* Of two opposite controls, right wins over left and up over down. */
static void obey_controls(Play *play)
{
    AticHero *hero = &play->state->hero;
    const int32_t friction = play->world->heroes[play->state->opening.hero].friction;
    const Input input = play->input;
    hero->dx = steer(hero->dx, friction, push_of(input, INPUT_RIGHT, INPUT_LEFT));
    hero->dy = steer(hero->dy, friction, -push_of(input, INPUT_UP, INPUT_DOWN));
}

static bool is_in_box(const AticFixture *fixture, AticPlace at)
{
    const AticBox *box = &fixture->box;
    return (uint8_t)(at.x - fixture->at.x - box->right) <= box->width &&
           (uint8_t)(fixture->at.y + box->down - at.y) <= box->height;
}

/* The last fixture whose box holds the place has the say; without one, the floor has. */
static inline bool can_stand_at(const Play *play, AticPlace at, bool cornered)
{
    const AticRoomIndex *index = &play->world->index.rooms[play->state->room];
    for (uint32_t near = index->boxes_across[at.x / 8] & index->boxes_down[at.y / 8]; near;) {
        const int32_t last = 31 - __builtin_clz(near);
        const AticFixture *fixture = &play->room->fixtures[last];
        near ^= 1U << last;
        if (!is_in_box(fixture, at))
            continue;
        if (fixture->solid)
            return false;
        if (!fixture->is_door || !play->state->doors[fixture->door].barred)
            return true;
    }
    return distance(at.x, ATIC_CENTRE_X) < play->floor.x &&
           distance(at.y, ATIC_CENTRE_Y) < play->floor.y &&
           !(cornered && !is_within_corners(play, at));
}

/* Each way is tried on its own, so he slides along a wall. */
static inline AticPlace stride(const Play *play, AticPlace at, int32_t dx, int32_t dy,
                               bool cornered)
{
    return moved(at, dx && can_stand_at(play, moved(at, dx, 0), cornered) ? dx : 0,
                 dy && can_stand_at(play, moved(at, 0, dy), cornered) ? dy : 0);
}

/* Walls may slant here. Walking straight at one, he follows it; and he cuts no corner. */
__attribute__((noinline)) static void stride_within_corners(Play *play, int32_t dx, int32_t dy)
{
    AticHero *hero = &play->state->hero;
    const AticPlace at = hero->sprite.at;
    AticPlace to = stride(play, at, dx, dy, true);
    if (!can_stand_at(play, to, true) && to.x != at.x)
        to.y = at.y;
    for (int32_t side = -1; side <= 1 && !atic_pixels_between(at, to) && !dx != !dy; side += 2) {
        const AticPlace along = moved(at, dx + side * dy, dy + side * dx);
        if (!is_within_corners(play, moved(at, dx, dy)) && is_within_corners(play, along) &&
            can_stand_at(play, along, true))
            to = along;
    }
    hero->walls_passed = !is_within_corners(play, at);
    hero->sprite.at = to;
}

static void move(Play *play)
{
    AticHero *hero = &play->state->hero;
    if (hero->forced_steps)
        hero->forced_steps--;
    if (!hero->forced_steps)
        obey_controls(play);
    int32_t dx = hero->dx / PIXEL;
    int32_t dy = hero->dy / PIXEL;
    if (hero->forced_steps) {
        dx = 2 * sign(dx);
        dy = 2 * sign(dy);
    }
    if (has_additions(play) && play->world->shapes[play->room->shape].corner_count) {
        stride_within_corners(play, dx, dy);
        return;
    }
    const AticPlace at = hero->sprite.at;
    hero->walls_passed = (uint8_t)((distance(at.x, ATIC_CENTRE_X) > play->floor.x) +
                                   (distance(at.y, ATIC_CENTRE_Y) > play->floor.y));
    hero->sprite.at = stride(play, at, dx, dy, false);
}

static void animate(Play *play)
{
    AticHero *hero = &play->state->hero;
    if ((!hero->dx && !hero->dy) || play->state->frames % 4)
        return;
    const int32_t sideways = hero->dx < 0 ? ATIC_FACING_LEFT : ATIC_FACING_RIGHT;
    const int32_t upright = hero->dy < 0 ? ATIC_FACING_UP : ATIC_FACING_DOWN;
    const int32_t facing = abs(hero->dx) < abs(hero->dy) ? upright : sideways;
    hero->sprite.frame = (uint8_t)(facing + (hero->sprite.frame + 1) % 4);
    atic_sound_stride(play);
}

void atic_walk(Play *play)
{
    AticState *state = play->state;
    const AticSprite was = state->hero.sprite;
    begin_move(play, &state->hero.sprite);
    charge(&play->step, COST_WALK);
    charge(&play->step, COST_WALK_PER_FIXTURE * (Tstates)play->room->fixture_count);
    move(play);
    animate(play);
    if (play->input & INPUT_FIRE)
        atic_throw(play);
    atic_spawn(play);

    /* Hunger bites on every tick of one pass in sixteen, so it is the same at any pace. */
    if (state->passes % 16 == 0) {
        if (state->energy == 1) {
            if (state->spare_lives)
                state->hero.sprite = was; /* he sinks where he was last drawn */
            atic_lose_life(play);
            return;
        }
        atic_set_energy(play, state->energy - 1);
        state->hunger_bit = true;
    }
    atic_redraw(play, &was, &state->hero.sprite);
}
