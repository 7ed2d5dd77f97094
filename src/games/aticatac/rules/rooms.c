/* Entering a room, and falling into one. */
#include <stdlib.h>

#include "games/aticatac/rules/play.h"

enum {
    STEPS_IN_FROM_DOOR = ATIC_WALK_IN / ATIC_HERO_SPEED + 1,
    ENTRY_SPEED = 32,
    FALL_FRAMES = 128
};

void atic_clear_play_area(Play *play)
{
    charge(&play->step, COST_CLEAR_BYTE * ATIC_PLAY_CELLS * SCREEN_HEIGHT);
    draw(&play->step,
         (DrawOp){.type = DRAW_CLEAR, .columns = ATIC_PLAY_CELLS, .height = SCREEN_HEIGHT});
}

static void draw_outline(Play *play, uint8_t shape_index, uint8_t colour)
{
    const AticShape *shape = &play->world->shapes[shape_index];
    atic_clear_play_area(play);
    charge(&play->step, COST_CLEAR_BYTE * ATIC_PLAY_CELLS * ATIC_PLAY_CELLS);
    draw(&play->step, (DrawOp){.type = DRAW_COLOUR,
                               .value = colour,
                               .columns = ATIC_PLAY_CELLS,
                               .height = SCREEN_HEIGHT});
    for (size_t i = 0; i < shape->edge_count; i++) {
        const AticPlace from = shape->vertices[shape->edges[i].from];
        const AticPlace to = shape->vertices[shape->edges[i].to];
        const int32_t length = larger(abs(to.x - from.x), abs(to.y - from.y));
        charge(&play->step, COST_LINE);
        charge(&play->step, COST_LINE_PIXEL * (Tstates)length);
        draw(&play->step,
             (DrawOp){.type = DRAW_LINE, .x = from.x, .y = from.y, .to = {to.x, to.y}});
    }
}

void atic_arrive(Play *play, AticDoorEnd end)
{
    AticHero *hero = &play->state->hero;
    const AticFixture *door = atic_door_end(play->world, end);
    play->state->room = end.room;
    const Vector way = atic_way_in(play->world, door);
    hero->sprite.at = arrival_at(door);
    hero->dx = (int8_t)(ENTRY_SPEED * way.x);
    hero->dy = (int8_t)(ENTRY_SPEED * way.y);
    hero->forced_steps = STEPS_IN_FROM_DOOR;
}

/* The pass that was under way is given up, and the room's first pass has only its fixtures. */
void atic_enter_room(Play *play)
{
    AticState *state = play->state;
    look_at_room(play);
    put_bit(state->visited, state->room, true);
    draw_outline(play, play->room->shape, play->room->colour);
    atic_colour_panel(play);
    atic_show_pockets(play);
    atic_start_jingle(play, ATIC_ENTRY_JINGLE);
    state->creatures_seen = 0;
    if (has_additions(play))
        atic_reset_controls(play);
    atic_finish_pass(play, true);
}

void atic_show_contents(Play *play)
{
    const AticState *state = play->state;
    charge(&play->step, COST_SURVEY);
    if (hero_is_up(play))
        atic_draw(play, state->hero.sprite);
    if (state->weapon.room == state->room)
        atic_draw(play, state->weapon.sprite);
    for (uint32_t i = next_item_in(play, state->room, 0); i < play->world->item_count;
         i = next_item_in(play, state->room, i + 1))
        atic_draw(play, item_sprite(&state->items[i]));
    for (size_t i = 0; i < (size_t)play->world->crowd + play->world->monster_count; i++)
        if (state->creatures[i].room == state->room)
            atic_draw(play, state->creatures[i].sprite);
    if (has_additions(play))
        atic_set_out_patrols(play);
}

void atic_begin_fall(Play *play, AticDoorEnd landing)
{
    AticState *state = play->state;
    state->phase = ATIC_FALLING;
    state->landing = landing;
    state->fall_left = FALL_FRAMES;
    state->frames_missed = 0;
    draw_outline(play, play->world->fall_shape, BLACK);
    atic_sound_falling(play);
}

/* Rings of light run outward over the shaft's outline. Nothing else moves, but the clock counts. */
void atic_fall(Play *play)
{
    AticState *state = play->state;
    charge(&play->step, COST_RIPPLE);
    draw(&play->step, (DrawOp){.type = DRAW_RIPPLE,
                               .value = state->frames % 8 ? BLACK : BRIGHT | WHITE,
                               .columns = ATIC_PLAY_CELLS});
    if (--state->fall_left) {
        atic_sound_falling(play);
        return;
    }
    state->phase = ATIC_PLAYING;
    atic_arrive(play, state->landing);
    atic_enter_room(play);
}
