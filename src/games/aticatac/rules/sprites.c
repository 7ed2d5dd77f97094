/* Sprites and pictures on the classic screen, and what drawing them costs. */
#include "games/aticatac/rules/play.h"

static inline uint8_t height_of(const Play *play, const AticSprite *sprite)
{
    return play->world->index.kinds[sprite->kind].heights[sprite->frame];
}

/* Rows count from the bottom. */
static inline void draw_rows(Play *play, const AticSprite *sprite, int32_t first, int32_t count)
{
    const Tstates shift = -(Tstates)sprite->at.x % 8;
    const Tstates shifted_rows = shift ? (Tstates)count : 0;
    charge(&play->step, COST_SPRITE);
    charge(&play->step, COST_SPRITE_ROW * (Tstates)count);
    charge(&play->step, COST_SPRITE_THIRD_COLUMN * shifted_rows);
    charge(&play->step, COST_SPRITE_SHIFT * shift * (Tstates)count);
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
    if (row < height_of(play, &sprite))
        draw_rows(play, &sprite, row, 1);
}

static inline void draw_whole(Play *play, const AticSprite *sprite)
{
    if (sprite->kind)
        draw_rows(play, sprite, 0, height_of(play, sprite));
}

void atic_draw(Play *play, AticSprite sprite)
{
    draw_whole(play, &sprite);
}

/* The cells behind it are wiped as if it had come from where the last thing to move set out. */
static inline void paint_cells(Play *play, const AticPlace *at, uint8_t colour, uint8_t columns,
                               uint8_t height)
{
    const uint32_t rows = (height + 4U) / 8 % 32 + 1;
    charge(&play->step, COST_PAINT);
    charge(&play->step, COST_PAINT_ROW * rows);
    DrawOp *op = next_draw_op(&play->step);
    const AticPlace *from = &play->state->last_moved_from;
    if (op)
        *op = (DrawOp){.type = DRAW_TRAIL,
                       .value = colour,
                       .colour = play->room->colour,
                       .columns = columns,
                       .height = (uint8_t)rows,
                       .x = at->x,
                       .y = (int16_t)((at->y / 8 + 1 - (int32_t)rows) * 8),
                       .to = {(int16_t)sign(at->x - from->x), (int16_t)sign(at->y - from->y)}};
}

static inline void paint(Play *play, const AticSprite *sprite, uint8_t height)
{
    paint_cells(play, &sprite->at, sprite->colour, ATIC_SPRITE_COLUMNS + (sprite->at.x % 8 != 0),
                height);
}

void atic_paint(Play *play, AticSprite sprite, uint8_t height)
{
    paint(play, &sprite, height);
}

void atic_draw_and_paint(Play *play, AticSprite sprite)
{
    atic_redraw(play, &(AticSprite){0}, &sprite);
}

void atic_redraw(Play *restrict play, const AticSprite *was, const AticSprite *now)
{
    draw_whole(play, was);
    draw_whole(play, now);
    paint(play, now, height_of(play, now));
}

/* Returns how many columns of colour to wipe, which the original takes from a stray byte. */
uint8_t atic_wipe(Play *play, AticSprite was)
{
    atic_draw(play, was);
    return ATIC_SPRITE_COLUMNS + (chance_bits(&play->step, 7) != 0);
}

void atic_wipe_with_colour(Play *play, AticSprite was, AticPlace now)
{
    const uint8_t columns = atic_wipe(play, was);
    paint_cells(play, &now, play->room->colour, columns, height_of(play, &was));
}

void atic_vanish(Play *play, AticSprite *sprite, AticSprite was)
{
    atic_wipe_with_colour(play, was, sprite->at);
    atic_sound_vanishing(play);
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
