#include "filmation/rules/screen.h"

#include "filmation/rules/collision.h"
#include "filmation/rules/depth.h"
#include "filmation/rules/sounds.h"

enum { FLASHES = 16 };

static const Picture *picture_of(const Turn *turn, PictureId id)
{
    return &turn->world->looks.gallery.pictures[id];
}

static inline bool flip_needed(uint8_t *flipped, PictureId id, bool wanted)
{
    if (has_bit(flipped, id) == wanted)
        return false;
    put_bit(flipped, id, wanted);
    return true;
}

static inline void turn_picture_over(Turn *turn, PictureId id, uint8_t flips)
{
    const Picture *picture = picture_of(turn, id);
    if (flip_needed(turn->state->mirrored_pictures, id, flips & FLIP_MIRRORED))
        charge(&turn->step, costs_of(turn)->mirrored_byte * picture->columns * picture->height);
    if (flip_needed(turn->state->inverted_pictures, id, flips & FLIP_UPSIDE_DOWN))
        charge(&turn->step, costs_of(turn)->inverted_byte * picture->columns * picture->height);
}

static inline void draw_picture(Turn *turn, PictureId id, int32_t x, int32_t y, uint8_t flips)
{
    const Picture *picture = picture_of(turn, id);
    const uint32_t rows = (uint32_t)larger(picture->height + smaller(y, 0), 0);
    charge(&turn->step, costs_of(turn)->sprite);
    charge(&turn->step, costs_of(turn)->sprite_row * rows);
    const uint32_t bytes = rows * picture->columns;
    const uint32_t shifted = bytes * (x % 8 != 0);
    charge(&turn->step, costs_of(turn)->shifted_byte * shifted);
    charge(&turn->step, costs_of(turn)->aligned_byte * (bytes - shifted));
    DrawOp *op = next_draw_op(&turn->step);
    if (op)
        *op = (DrawOp){.type = DRAFT_SPRITE,
                       .value = flips,
                       .x = (int16_t)x,
                       .y = (int16_t)y,
                       .columns = picture->columns,
                       .height = picture->height,
                       .bits = gallery_bits(&turn->world->looks.gallery, picture)};
    turn_picture_over(turn, id, flips);
}

void iso_draw_picture(Turn *turn, PictureId id, int32_t x, int32_t y, uint8_t flips)
{
    if (id)
        draw_picture(turn, id, x, y, flips);
}

/* Actors are put on the screen directly. */
static void place_patch(const Turn *turn, Thing *thing)
{
    if (!iso_in_scene(turn->state))
        project(turn->profile, thing);
}

static uint8_t columns_touched(const Patch *patch, const Picture *picture)
{
    return (uint8_t)(picture->columns + (patch->x % 8 != 0));
}

void iso_redraw(Turn *restrict turn, Thing *thing)
{
    Space *space = &turn->state->space;
    const PictureId id = kind_of(turn, thing)->picture;
    space->to_draw |= only(slot_of(space, thing));
    space->to_wipe |= only(slot_of(space, thing));
    if (turn->step.output.rough)
        return;
    place_patch(turn, thing);
    if (id) {
        turn_picture_over(turn, id, thing->mirrored);
        thing->patch.columns = columns_touched(&thing->patch, picture_of(turn, id));
        thing->patch.height = picture_of(turn, id)->height;
    }
    mark_overlapped(turn->profile, space, turn->patchwork, thing, &turn->step);
}

static inline void draw_thing(Turn *turn, uint32_t slot)
{
    Thing *thing = thing_in(turn, slot);
    if (thing->kind == KIND_GONE) {
        thing->kind = KIND_NONE;
        turn->state->space.to_draw |= only(slot); /* until the slot is next used */
        return;
    }
    place_patch(turn, thing);
    const PictureId id = kind_of(turn, thing)->picture;
    Patch *patch = &thing->patch;
    if (!id || patch->y >= SCREEN_HEIGHT)
        return;
    const Picture *picture = picture_of(turn, id);
    const int32_t top = SCREEN_HEIGHT - patch->y - picture->height;
    patch->columns = columns_touched(patch, picture);
    patch->height = (uint8_t)(picture->height + smaller(top, 0));
    draw_picture(turn, id, patch->x, top, thing->mirrored);
}

static uint32_t draw_in_depth_order(Turn *restrict turn, ThingSet listed)
{
    ThingSet items = 0;
    for (uint32_t slot = LOOSE_SLOT; slot < ROOM_SLOT; slot++)
        if (kind_of(turn, thing_in(turn, slot))->behaviour == turn->profile->behaviour.item)
            items |= only(slot);
    DepthOrder order;
    sort_by_depth(turn->profile, &turn->state->space, listed, items, &order, &turn->step);
    for (ThingSet crushed = order.crushed; crushed; crushed &= crushed - 1)
        thing_in(turn, first_in(crushed))->kind = turn->world->vanishing;
    turn->state->space.to_draw &= ~listed;
    for (uint32_t i = 0; i < order.count; i++)
        draw_thing(turn, order.slots[i]);
    return order.count;
}

static void draw_area(Turn *turn, DrawType type, ScreenArea area)
{
    DrawOp *op = next_draw_op(&turn->step);
    if (op)
        *op = (DrawOp){.type = (uint8_t)type,
                       .x = (int16_t)(area.column * 8),
                       .y = top_of(area.y, area.height),
                       .columns = area.columns,
                       .height = area.height};
}

/* Returns how many areas there were on the screen to wipe. */
static uint32_t wipe_changes(Turn *turn, ThingSet changed, ScreenArea wiped[MAX_THINGS])
{
    uint32_t count = 0;
    turn->state->space.to_wipe &= ~changed;
    for (; changed; changed &= changed - 1) {
        ScreenArea area = changed_area(thing_in(turn, first_in(changed)));
        if (area.y >= SCREEN_HEIGHT)
            continue;
        area.height = (uint8_t)smaller(area.height, SCREEN_HEIGHT - area.y);
        draw_area(turn, DRAFT_WIPE, area);
        charge(&turn->step, costs_of(turn)->wipe);
        charge(&turn->step, costs_of(turn)->wipe_row * area.height);
        charge(&turn->step, costs_of(turn)->wipe_byte * (uint32_t)(area.height * area.columns));
        wiped[count++] = area;
    }
    return count;
}

static ThingSet list_things_to_draw(const Space *space)
{
    ThingSet listed = space->to_draw;
    for (ThingSet rest = listed; rest; rest &= rest - 1)
        if (!space->things[first_in(rest)].kind)
            listed &= ~only(first_in(rest));
    return listed;
}

/* All that drawing means to the rules: what is gone frees its slot, and an item may be crushed. */
static void draw_roughly(Turn *turn)
{
    Space *space = &turn->state->space;
    ThingSet listed = 0;
    for (ThingSet rest = space->to_draw; rest; rest &= rest - 1) {
        const uint32_t slot = first_in(rest);
        const Thing *thing = &space->things[slot];
        listed |= thing->kind == KIND_GONE ? only(slot) : 0;
        const bool loose = slot >= LOOSE_SLOT && slot < ROOM_SLOT;
        for (uint32_t other = loose ? 0 : LOOSE_SLOT;
             thing->kind && other < (loose ? space->count : ROOM_SLOT); other++)
            if (other != slot && space->things[other].kind &&
                boxes_overlap(thing, (Motion){0}, &space->things[other]))
                listed |= only(slot) | only(other);
    }
    if (listed)
        draw_in_depth_order(turn, listed);
    space->to_draw = 0;
}

void iso_draw_changes(Turn *restrict turn, Changes *changes)
{
    if (turn->step.output.rough) {
        draw_roughly(turn);
        changes->wipes = changes->work = 0;
        return;
    }
    const Space *space = &turn->state->space;
    const ThingSet listed = list_things_to_draw(space);
    changes->wipes = visit_of(turn)->first_turn
                         ? 0
                         : wipe_changes(turn, listed & space->to_wipe, changes->wiped);
    changes->work = changes->wipes + draw_in_depth_order(turn, listed);
}

void iso_show_changes(Turn *turn, const Changes *changes)
{
    for (uint32_t i = 0; i < changes->wipes && is_drawing(&turn->step); i++)
        draw_area(turn, DRAFT_SHOW, changes->wiped[i]);
}

static const ScreenArea WHOLE_SCREEN = {.columns = SCREEN_COLUMNS, .height = SCREEN_HEIGHT};

void iso_clear_draft(Turn *turn)
{
    draw_area(turn, DRAFT_WIPE, WHOLE_SCREEN);
    charge(&turn->step, costs_of(turn)->cleared_byte * SCREEN_COLUMNS * SCREEN_HEIGHT);
}

void iso_show_draft(Turn *turn)
{
    draw_area(turn, DRAFT_SHOW, WHOLE_SCREEN);
    if (turn->profile->showing_wipes_draft)
        draw_area(turn, DRAFT_WIPE, WHOLE_SCREEN);
    charge(&turn->step, costs_of(turn)->whole_screen);
}

void iso_show_new_room(Turn *turn)
{
    iso_show_draft(turn);
    visit_of(turn)->first_turn = false;
    turn->state->space.to_wipe = 0;
}

void iso_flash_screen(Turn *turn, const Thing *cause)
{
    for (uint32_t flash = 0; flash < FLASHES; flash++) {
        draw(&turn->step, (DrawOp){.type = DRAW_NEXT_INK});
        charge(&turn->step, costs_of(turn)->ink_cycle);
        iso_sound_sparkle(turn, cause);
        charge(&turn->step, costs_of(turn)->ink_pause);
        draw(&turn->step, (DrawOp){.type = DRAW_HOLD, .until = elapsed(&turn->step)});
    }
}
