/* Sprites and pictures on the classic screen, and what drawing them costs. */
#include "games/aticatac/rules/play.h"

static inline uint8_t height_of(const Play *play, const AticSprite *sprite)
{
    return play->world->index.kinds[sprite->kind].heights[sprite->frame];
}

static inline void charge_rows(Play *play, const AticSprite *sprite, uint64_t count)
{
    const uint64_t shift = -(Tstates)sprite->at.x % 8;
    charge(&play->step, COST_SPRITE);
    charge(&play->step, COST_SPRITE_ROW * count);
    charge(&play->step, count * (shift ? COST_SPRITE_THIRD_COLUMN : 0));
    charge(&play->step, count * (COST_SPRITE_SHIFT * shift));
}

/* Rows count from the bottom. */
static inline void show_rows(Play *play, const AticSprite *sprite, int32_t first, int32_t count)
{
    DrawOp *op = next_draw_op(&play->step);
    if (!op)
        return;
    const Picture *picture = atic_picture(play->world, sprite->kind, sprite->frame);
    const size_t rows_above = (size_t)(picture->height - first - count);
    *op = (DrawOp){.type = DRAW_SPRITE,
                   .height = (uint8_t)count,
                   .x = sprite->at.x,
                   .y = (int16_t)(sprite->at.y + 1 - first - count),
                   .bits = gallery_bits(&play->world->gallery, picture) +
                           rows_above * ATIC_SPRITE_COLUMNS};
}

void atic_draw_row(Play *play, AticSprite sprite, uint8_t row)
{
    if (row >= height_of(play, &sprite))
        return;
    charge_rows(play, &sprite, 1);
    show_rows(play, &sprite, row, 1);
}

static inline void charge_sprite(Play *play, const AticSprite *sprite)
{
    if (sprite->kind)
        charge_rows(play, sprite, height_of(play, sprite));
}

static inline void show_sprite(Play *play, const AticSprite *sprite)
{
    if (sprite->kind)
        show_rows(play, sprite, 0, height_of(play, sprite));
}

void atic_draw(Play *play, AticSprite sprite)
{
    charge_sprite(play, &sprite);
    show_sprite(play, &sprite);
}

static inline uint8_t painted_rows(uint8_t height)
{
    return (uint8_t)((height + 4U) / 8 % 32 + 1);
}

static inline uint8_t painted_columns(const AticSprite *sprite)
{
    return ATIC_SPRITE_COLUMNS + (sprite->at.x % 8 != 0);
}

static inline void charge_paint(Play *play, uint8_t height)
{
    charge(&play->step, COST_PAINT);
    charge(&play->step, COST_PAINT_ROW * (Tstates)painted_rows(height));
}

/* The cells behind it are wiped as if it had come from where the last thing to move set out. */
static inline void show_paint(Play *play, const AticSprite *sprite, uint8_t columns, uint8_t height)
{
    DrawOp *op = next_draw_op(&play->step);
    const AticPlace *at = &sprite->at;
    const AticPlace *from = &play->state->last_moved_from;
    if (op)
        *op = (DrawOp){.type = DRAW_TRAIL,
                       .value = sprite->colour,
                       .colour = play->room->colour,
                       .columns = columns,
                       .height = painted_rows(height),
                       .x = at->x,
                       .y = (int16_t)((at->y / 8 + 1 - painted_rows(height)) * 8),
                       .to = {(int16_t)sign(at->x - from->x), (int16_t)sign(at->y - from->y)}};
}

void atic_paint(Play *play, const AticSprite *sprite, uint8_t height)
{
    charge_paint(play, height);
    show_paint(play, sprite, painted_columns(sprite), height);
}

void atic_draw_and_paint(Play *play, AticSprite sprite)
{
    atic_redraw(play, &(AticSprite){0}, &sprite);
}

/* Apart, so that a step that draws nothing does not pay for its registers. */
__attribute__((noinline)) static void show_redraw(Play *restrict play, const AticSprite *was,
                                                  const AticSprite *now)
{
    show_sprite(play, was);
    show_sprite(play, now);
    show_paint(play, now, painted_columns(now), height_of(play, now));
}

void atic_redraw(Play *restrict play, const AticSprite *was, const AticSprite *now)
{
    charge_sprite(play, was);
    charge_sprite(play, now);
    charge_paint(play, height_of(play, now));
    if (is_drawing(&play->step))
        show_redraw(play, was, now);
}

/* Returns how many columns of colour to wipe, which the original takes from a stray byte. */
uint8_t atic_wipe(Play *play, AticSprite was)
{
    atic_draw(play, was);
    return ATIC_SPRITE_COLUMNS + (chance_bits(&play->step, 7) != 0);
}

void atic_wipe_with_colour(Play *play, const AticSprite *was, AticPlace now)
{
    const uint8_t columns = atic_wipe(play, *was);
    const AticSprite bare = {.at = now, .colour = play->room->colour};
    charge_paint(play, height_of(play, was));
    show_paint(play, &bare, columns, height_of(play, was));
}

void atic_vanish(Play *play, AticSprite *sprite, const AticSprite *was)
{
    atic_wipe_with_colour(play, was, sprite->at);
    atic_sound_vanishing(play, sprite->at);
    sprite->colour = play->room->colour;
    sprite->kind = 0;
}

void atic_stamp(Play *play, DrawOp picture)
{
    const Tstates bytes = (Tstates)picture.columns * picture.height;
    charge(&play->step, COST_STAMP);
    if (picture.value & FLIP_TRANSPOSED)
        charge(&play->step, COST_STAMP_TURNED_BYTE * bytes);
    else if (picture.value & FLIP_MIRRORED)
        charge(&play->step, COST_STAMP_MIRRORED_BYTE * bytes);
    else
        charge(&play->step, COST_STAMP_BYTE * bytes);
    picture.type = DRAW_STAMP;
    draw(&play->step, picture);
}
