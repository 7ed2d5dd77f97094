/* The hero's one weapon, which bounces round the room until it hits or tires. */
#include "games/aticatac/rules/play.h"

enum { WEAPON_SPEED = 4, WEAPON_FRAMES = 48, HALF_HEIGHT_AFTER_BOUNCE = 63 };

static uint8_t pointing_frame(const AticWeapon *weapon)
{
    static const uint8_t FRAMES[3][3] = {{3, 4, 5}, {6, 2, 2}, {7, 0, 1}};
    return FRAMES[sign(weapon->dy) + 1][sign(weapon->dx) + 1];
}

/* It goes the way that he is moving, or else the way that he faces. */
static void aim(AticWeapon *weapon, const AticHero *hero, int32_t speed)
{
    int32_t dx = sign(hero->dx);
    int32_t dy = sign(hero->dy);
    if (!dx && !dy) {
        const int32_t facing = hero->sprite.frame / 4 * 4;
        dx = (facing == ATIC_FACING_RIGHT) - (facing == ATIC_FACING_LEFT);
        dy = (facing == ATIC_FACING_DOWN) - (facing == ATIC_FACING_UP);
    }
    weapon->dx = (int8_t)(dx * speed);
    weapon->dy = (int8_t)(dy * speed);
}

void atic_throw(Play *play)
{
    AticState *state = play->state;
    AticWeapon *weapon = &state->weapon;
    if (weapon->sprite.kind || state->hero.walls_passed)
        return;
    const AticHeroPlan *plan = &play->world->heroes[state->opening.hero];
    atic_sound_throw(play, (AticThrowSound)plan->throw_sound);
    const AticKind *kind = kind_of(play, plan->weapon);
    const int32_t speed = larger((int32_t)(WEAPON_SPEED * atic_speed(kind) + 50) / 100, 1);
    aim(weapon, &state->hero, speed);
    weapon->sprite.kind = plan->weapon;
    weapon->sprite.frame = kind->behaviour == ATIC_POINTING_WEAPON ? pointing_frame(weapon) : 0;
    weapon->sprite.at = state->hero.sprite.at;
    weapon->room = state->room;
    weapon->frames_left =
        kind->range ? (uint8_t)smaller(kind->range / speed + 1, UINT8_MAX) : WEAPON_FRAMES;
    weapon->has_hit = false;
    atic_draw(play, weapon->sprite);
}

static void animate(Play *play, AticWeapon *weapon)
{
    const AticKind *kind = kind_of(play, weapon->sprite.kind);
    const uint8_t frames = play->state->frames;
    weapon->sprite.colour = atic_colour(kind, frames % 2);
    if (kind->behaviour == ATIC_SPINNING_WEAPON)
        weapon->sprite.frame = (uint8_t)(7 - frames / 2 % 8);
    else if (kind->behaviour == ATIC_FLICKERING_WEAPON)
        weapon->sprite.frame = (uint8_t)((weapon->sprite.frame + 1) % 4);
    else
        weapon->sprite.frame = pointing_frame(weapon);
}

static bool is_clear(const Play *play, AticPlace at)
{
    return !has_additions(play) || is_within_corners(play, at);
}

static void fly(Play *play, AticWeapon *weapon)
{
    AticPlace *at = &weapon->sprite.at;
    int32_t half_height = play->floor.y;
    if (distance(at->x + weapon->dx, ATIC_CENTRE_X) < play->floor.x &&
        is_clear(play, moved(*at, weapon->dx, 0))) {
        *at = moved(*at, weapon->dx, 0);
    } else {
        weapon->dx = (int8_t)-weapon->dx;
        atic_sound(play, SOUND_BOUNCE);
        half_height = HALF_HEIGHT_AFTER_BOUNCE; /* an accident of the original's sound */
    }
    if (distance(at->y + weapon->dy, ATIC_CENTRE_Y) < half_height &&
        is_clear(play, moved(*at, 0, weapon->dy))) {
        *at = moved(*at, 0, weapon->dy);
    } else {
        weapon->dy = (int8_t)-weapon->dy;
        atic_sound(play, SOUND_BOUNCE);
    }
}

void atic_update_weapon(Play *play)
{
    AticWeapon *weapon = &play->state->weapon;
    const AticSprite was = weapon->sprite;
    begin_move(play, &weapon->sprite);
    charge(&play->step, COST_WEAPON);
    animate(play, weapon);
    if (weapon->room != play->state->room) {
        weapon->sprite.kind = 0;
    } else if (--weapon->frames_left == 0 || weapon->has_hit) {
        atic_vanish(play, &weapon->sprite, &was);
    } else {
        fly(play, weapon);
        atic_redraw(play, &was, &weapon->sprite);
    }
}
