/* What the files of these rules share during a step. Nothing outside this folder includes it. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "games/aticatac/rules/pace.h"
#include "games/aticatac/rules/state.h"

typedef struct {
    const AticWorld *world;
    AticState *state;
    const AticRoom *room; /* the hero's */
    AticPlace floor;      /* its half width and half height */
    Input input;
    Step step;
} Play;

static inline void look_at_room(Play *play)
{
    play->room = &play->world->rooms[play->state->room];
    const AticShape *shape = &play->world->shapes[play->room->shape];
    play->floor = (AticPlace){shape->half_width, shape->half_height};
}

static inline const AticKind *kind_of(const Play *play, AticKindId kind)
{
    return &play->world->kinds[kind];
}

static inline bool has_additions(const Play *play)
{
    return __builtin_expect(play->world->index.has_additions, false);
}

static inline bool is_within_corners(const Play *play, AticPlace at)
{
    return !play->world->shapes[play->room->shape].corner_count ||
           atic_is_floor(play->world, play->room->shape, at);
}

static inline bool frame_is_over(const Play *play)
{
    return play->step.clock.now >= play->state->frame_end;
}

static inline bool is_playing(const Play *play)
{
    return play->state->phase == ATIC_PLAYING;
}

static inline bool hero_is_up(const Play *play)
{
    return play->state->hero.posture == ATIC_WALKING;
}

static inline AticPlace moved(AticPlace at, int32_t dx, int32_t dy)
{
    return (AticPlace){(uint8_t)(at.x + dx), (uint8_t)(at.y + dy)};
}

/* Coordinates wrap round, so no two are more than 128 apart. */
static inline int32_t distance(int32_t a, int32_t b)
{
    return abs((int8_t)(a - b));
}

static inline bool is_touching(AticPlace a, AticPlace b)
{
    return distance(a.x, b.x) < ATIC_TOUCH && distance(a.y, b.y) < ATIC_TOUCH;
}

/* The first item from `first` on that is in the room, there or not; else the item count. */
static inline uint32_t next_item_in(const Play *play, AticRoomId room, uint32_t first)
{
    const AticRoomId *rooms = play->state->item_rooms;
    const AticRoomId *found = memchr(rooms + first, room, play->world->item_count - first);
    return found ? (uint32_t)(found - rooms) : play->world->item_count;
}

static inline AticSprite item_sprite(const AticItem *item)
{
    return (AticSprite){.kind = item->kind, .at = item->at, .colour = item->colour};
}

static inline void begin_move(Play *play, const AticSprite *sprite)
{
    play->state->last_moved_from = sprite->at;
}

/* frame.c */
void atic_run_frame(Play *play);
void atic_finish_pass(Play *play, bool first);

/* options.c */
bool atic_read_options(const AticWorld *world, const StartOptions *options, AticOpening *opening,
                       Error *error);

/* game.c */
void atic_clear_screen(Play *play);
void atic_begin_game(Play *play);
void atic_end_game(Play *play, Outcome outcome);
void atic_write_ending(Play *play);
void atic_show_ending(Play *play);

/* hero.c */
void atic_walk(Play *play);

/* life.c. Whoever may have cost the hero a life must then ask is_playing(). */
void atic_begin_life(Play *play);
void atic_rise(Play *play);
void atic_sink(Play *play);
void atic_lose_life(Play *play);
void atic_set_energy(Play *play, int32_t energy);

/* weapon.c */
void atic_throw(Play *play);
void atic_update_weapon(Play *play);

/* items.c */
void atic_update_item(Play *play, uint32_t index); /* one that lies in the hero's room */
void atic_update_hands(Play *play);
uint8_t atic_next_food(const AticWorld *world, uint32_t first);
void atic_regrow_food(Play *play);

/* creatures.c */
void atic_spawn(Play *play);
void atic_update_creature(Play *play, AticCreature *creature);
bool atic_touches_hero(Play *play, const AticCreature *creature);
void atic_burst(Play *play, AticCreature *creature, const AticSprite *was);

/* monsters.c */
void atic_update_monster(Play *restrict play, AticCreature *monster, const AticMonsterPlan *plan);

/* fixtures.c. False if the hero has left the room. */
bool atic_update_fixtures(Play *play, bool first);
void atic_set_up_doors(Play *play);
void atic_draw_fixture(Play *play, const AticFixture *fixture, AticBlend blend);

/* circuits.c. Working the controls may take the hero to another room. */
void atic_set_wired_doors(Play *play);
void atic_reset_controls(Play *play);
void atic_work_controls(Play *play);

/* patrols.c and deadly.c. The last two may cost a life. */
void atic_set_out_patrols(Play *play);
void atic_move_patrols(Play *play);
void atic_shun_deadly_things(Play *play);

/* rooms.c */
void atic_arrive(Play *play, AticDoorEnd end);
void atic_enter_room(Play *play);
void atic_show_contents(Play *play);
void atic_begin_fall(Play *play, AticDoorEnd landing);
void atic_fall(Play *play);
void atic_clear_play_area(Play *play);

/* sprites.c. Drawing inverts the screen, so drawing twice wipes. `was` is as last drawn. */
void atic_draw_row(Play *play, AticSprite sprite, uint8_t row);
void atic_draw(Play *play, AticSprite sprite);
void atic_paint(Play *play, const AticSprite *sprite, uint8_t height);
void atic_draw_and_paint(Play *play, AticSprite sprite);
void atic_redraw(Play *restrict play, const AticSprite *was, const AticSprite *now);
uint8_t atic_wipe(Play *play, AticSprite was);
void atic_wipe_with_colour(Play *play, const AticSprite *was, AticPlace now);
void atic_vanish(Play *play, AticSprite *sprite, const AticSprite *was);
void atic_stamp(Play *play, DrawOp picture);

/* text.c */
typedef struct {
    char text[SCREEN_COLUMNS + 1];
    uint8_t accents[SCREEN_COLUMNS]; /* an Accent for each character */
    bool headroom;                   /* the row above is free for them */
} AticLine;

/* `text` is one of the words. */
AticLine atic_line_of(const AticWords *words, const char *text);
void atic_print(Play *play, int32_t column, int32_t row, AticLine line);
void atic_caption(Play *play, int32_t column, int32_t row, AticLine line, uint8_t colour);
/* As DRAW_COLOUR, and for a page's content too. */
void atic_colour_area(Play *play, DrawOp area);

/* panel.c */
void atic_show_panel(Play *play);
void atic_colour_panel(Play *play);
void atic_show_pockets(Play *play);
void atic_show_lives(Play *play);
void atic_show_energy(Play *play);
void atic_show_time(Play *play);
void atic_flash_score(Play *play, bool flashing);
void atic_score(Play *play, uint32_t points);
void atic_show_summary(Play *play);
/* All of the panel, as the content of the step's Output. */
void atic_describe_panel(Play *play);

/* sounds.c */
typedef enum { SOUND_TAKE, SOUND_DROP, SOUND_READY, SOUND_BOUNCE } AticSound;
void atic_sound(Play *play, AticSound sound);
void atic_sound_stride(Play *play);
void atic_sound_throw(Play *play, AticThrowSound sound);
void atic_sound_vanishing(Play *play, AticPlace at);
void atic_sound_rising(Play *play);
void atic_sound_falling(Play *play);
void atic_sound_creak(Play *play, AticPlace at);
void atic_start_jingle(Play *play, AticJingle jingle);
void atic_play_jingle(Play *play);

/* key.c */
uint64_t atic_key(const AticWorld *world, const AticState *state);

/* title.c */
Tstates atic_title(const AticWorld *world, uint32_t hero, const Output *output);
Cells atic_hero_cells(const void *world, uint32_t hero);
