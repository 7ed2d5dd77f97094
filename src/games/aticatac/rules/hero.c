/* The hero on his feet: momentum, walls, and hunger. */
#include <stdlib.h>

#include "core/lanes.h"
#include "games/aticatac/rules/play.h"

/* Speeds are in sixteenths of a pixel a frame. */
enum { PIXEL = 16, TOP_SPEED = 2 * PIXEL };

static int8_t steer(int32_t speed, int32_t friction, int32_t push)
{
    const int32_t slowed = sign(speed) * larger(abs(speed) - friction, 0);
    return (int8_t)larger(-TOP_SPEED, smaller(slowed + push * TOP_SPEED, TOP_SPEED));
}

/* Of two opposite controls, right wins over left and up over down. */
static void obey_controls(Play *play)
{
    AticHero *hero = &play->state->hero;
    const int32_t friction = play->world->heroes[play->state->opening.hero].friction;
    const Input input = play->input;
    hero->dx = steer(hero->dx, friction, input & INPUT_RIGHT ? 1 : -!!(input & INPUT_LEFT));
    hero->dy = steer(hero->dy, friction, input & INPUT_UP ? -1 : !!(input & INPUT_DOWN));
}

/* A bit for each fixture whose box holds a place. */
static inline uint32_t boxes_holding(const Play *play, AticPlace at)
{
    const AticRoomIndex *boxes = &play->world->index.rooms[play->state->room];
    const uint32_t count = play->room->fixture_count;
    uint64_t holding = 0;
    for (uint32_t first = 0; first < count; first += LANES) {
        const Lanes across = at.x - load_lanes(boxes->left + first);
        const Lanes up = load_lanes(boxes->bottom + first) - at.y;
        holding |= true_lanes((across <= load_lanes(boxes->width + first)) &
                              (up <= load_lanes(boxes->height + first)))
                   << first;
    }
    return (uint32_t)holding & ((1U << count) - 1);
}

/* The last fixture whose box holds the place has the say; without one, the floor has. */
static inline bool can_stand_at(const Play *play, AticPlace at)
{
    for (uint32_t holding = boxes_holding(play, at); holding;) {
        const int32_t last = 31 - __builtin_clz(holding);
        const AticFixture *fixture = &play->room->fixtures[last];
        holding ^= 1U << last;
        if (fixture->solid)
            return false;
        if (!fixture->is_door || !play->state->doors[fixture->door].barred)
            return true;
    }
    return distance(at.x, ATIC_CENTRE_X) < play->floor.x &&
           distance(at.y, ATIC_CENTRE_Y) < play->floor.y;
}

/* Each way is tried on its own, so he slides along a wall. */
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
    const AticPlace at = hero->sprite.at;
    hero->walls_passed = (uint8_t)((distance(at.x, ATIC_CENTRE_X) > play->floor.x) +
                                   (distance(at.y, ATIC_CENTRE_Y) > play->floor.y));
    hero->sprite.at = moved(at, dx && can_stand_at(play, moved(at, dx, 0)) ? dx : 0,
                            dy && can_stand_at(play, moved(at, 0, dy)) ? dy : 0);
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
    const AticSprite was = begin_move(play, &state->hero.sprite);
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
