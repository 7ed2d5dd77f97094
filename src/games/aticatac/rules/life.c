/* Lives: rising from the floor, losing life force, sinking back, and the gravestone. */
#include "games/aticatac/rules/play.h"

enum { FRAMES_BEFORE_RISING = 104, BEFORE_FIRST_ROW = 255 };

/* Life force wraps round: a bite out of none at all leaves 255, as in the original. */
void atic_set_energy(Play *play, int32_t energy)
{
    play->state->energy = (uint8_t)energy;
    atic_show_energy(play);
}

void atic_begin_life(Play *play)
{
    AticHero *hero = &play->state->hero;
    const AticKindId kind = play->world->heroes[play->state->opening.hero].kind;
    hero->sprite =
        (AticSprite){kind, ATIC_FACING_RIGHT + 3, atic_rising_place(play->world, play->state->room),
                     kind_of(play, kind)->colours[0]};
    hero->posture = ATIC_RISING;
    hero->top_row = BEFORE_FIRST_ROW;
    hero->dx = hero->dy = 0;
    hero->forced_steps = 0;
    hero->wait = FRAMES_BEFORE_RISING;
    atic_set_energy(play, ATIC_FULL_ENERGY);
    atic_show_lives(play);
}

static uint8_t hero_height(const Play *play)
{
    const AticSprite *sprite = &play->state->hero.sprite;
    return atic_picture(play->world, sprite->kind, sprite->frame)->height;
}

/* A hero who dies while he is down has no picture left to sink, so the next life comes at once. */
void atic_lose_life(Play *play)
{
    AticState *state = play->state;
    if (state->spare_lives == 0) {
        atic_end_game(play, OUTCOME_LOST);
        return;
    }
    state->spare_lives--;
    if (!hero_is_up(play))
        state->hero.sprite.kind = 0;
    state->hero.posture = ATIC_SINKING;
    state->hero.top_row = hero_height(play);
}

static void shimmer(Play *play)
{
    AticSprite sprite = play->state->hero.sprite;
    sprite.colour = (uint8_t)(BRIGHT | larger(play->state->frames / 4 % 8, BLUE));
    atic_paint(play, &sprite, play->state->hero.top_row);
    atic_sound_rising(play);
}

void atic_rise(Play *play)
{
    AticHero *hero = &play->state->hero;
    charge(&play->step, COST_RISE);
    if (hero->wait) {
        hero->wait--;
        if (hero->wait && hero->wait % 16 == 0)
            atic_sound(play, SOUND_READY);
        atic_flash_score(play, hero->wait);
        return;
    }
    if (play->state->frames % 4 == 0) {
        if (++hero->top_row >= hero_height(play)) {
            hero->posture = ATIC_WALKING;
            return;
        }
        atic_draw_row(play, hero->sprite, hero->top_row);
    }
    shimmer(play);
}

static void leave_gravestone(Play *play)
{
    AticState *state = play->state;
    for (size_t i = 0; i < play->world->item_count; i++) {
        const AticItemPlan *plan = &play->world->items[i];
        if (kind_of(play, plan->kind)->behaviour != ATIC_GRAVESTONE || state->items[i].kind)
            continue;
        state->items[i] = (AticItem){plan->kind, state->hero.sprite.at, plan->colour, 0};
        state->item_rooms[i] = state->room;
        atic_draw(play, item_sprite(&state->items[i]));
        return;
    }
}

void atic_sink(Play *play)
{
    AticHero *hero = &play->state->hero;
    charge(&play->step, COST_RISE);
    if (play->state->frames % 4) {
        if (hero->top_row == 0) {
            leave_gravestone(play);
            atic_begin_life(play);
            return;
        }
        atic_draw_row(play, hero->sprite, --hero->top_row);
    }
    shimmer(play);
}
