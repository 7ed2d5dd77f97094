#include "shell/pointers.h"

#include <math.h>
#include <stdlib.h>

#include "play/store.h"

enum { DOUBLE_TAP = TSTATES_PER_SECOND / 2 };

static const float STICK_DEAD_ZONE = 0.2F;
static const Actions HELD_ACTIONS = INPUT_BUTTONS | JUST(ACTION_REWIND) | JUST(ACTION_FORWARD);

/* Where a pointer is, in dots, and what is there. */
typedef struct {
    int32_t x, y;
    TargetKey key;
    Box box;
    TargetEffect effect;
} PointedAt;

static PointedAt look_at(const ShellPage *page, uint64_t screen, int32_t x, int32_t y)
{
    for (size_t i = page->frame.target_count; i--;) {
        const Target *target = &page->frame.targets[i];
        if (is_within(target->box, x, y))
            return (PointedAt){x, y, scramble(screen) ^ source_key(target->label), target->box,
                               page->effects[i]};
    }
    return (PointedAt){.x = x, .y = y};
}

static int32_t in_dots(int32_t pixels, int32_t all_pixels, int32_t all_dots)
{
    return (int32_t)floorf((float)pixels * (float)all_dots / (float)larger(all_pixels, 1));
}

/* Slanted, it has four ways, turned by an eighth to lie along an isometric grid; else eight. */
static Actions directions_on(Box stick, bool slanted, int32_t x, int32_t y)
{
    static const Actions CLOCKWISE[] = {INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT, INPUT_UP};
    const float across = (float)(2 * (x - stick.x) + 1 - stick.width);
    const float down = (float)(2 * (y - stick.y) + 1 - stick.height);
    if (hypotf(across, down) < STICK_DEAD_ZONE * (float)stick.width)
        return 0;
    const float quarters = atan2f(down, across) * 4 / FULL_TURN + 4;
    if (slanted)
        return CLOCKWISE[(int32_t)quarters % 4];
    return CLOCKWISE[(int32_t)(quarters + 0.25F) % 4] | CLOCKWISE[(int32_t)(quarters + 0.75F) % 4];
}

static bool is_held(const TargetEffect *effect)
{
    return effect->is_stick || effect->actions & HELD_ACTIONS;
}

/* A thumb that drifts off the stick goes on steering with it. */
static void take_hold(Pointer *pointer, const PointedAt *at)
{
    if (is_held(&at->effect)) {
        pointer->effect = at->effect;
        pointer->box = at->box;
        pointer->landed_on = 0;
    }
    const TargetEffect *effect = &pointer->effect;
    pointer->holds = effect->is_stick ? directions_on(pointer->box, effect->slanted, at->x, at->y)
                                      : effect->actions & HELD_ACTIONS;
}

/* The second half of a double tap is meant for what the first was on, which may have gone. */
static bool is_stray(const Pointers *pointers, const ShellPage *page, uint64_t screen, uint64_t now,
                     const PointedAt *at)
{
    return pointers->lifted_from && now < pointers->lifted_at + DOUBLE_TAP &&
           larger(abs(at->x - pointers->x), abs(at->y - pointers->y)) < page->layout.row &&
           look_at(page, screen, pointers->x, pointers->y).key != pointers->lifted_from;
}

static Gesture pointing_at(const TargetEffect *effect)
{
    return (Gesture){.effect = {effect->is_row, .value = effect->value}};
}

static Gesture move(Pointer *pointer, const PointedAt *at)
{
    if (!pointer->effect.drags) {
        take_hold(pointer, at);
        return (Gesture){0};
    }
    const float across = (float)(at->x - pointer->box.x) / (float)larger(pointer->box.width - 1, 1);
    return (Gesture){pointer->effect, fminf(fmaxf(across, 0), 1)};
}

static Gesture land(Pointer *pointer, const PointedAt *at)
{
    pointer->landed_on = at->key;
    pointer->effect = at->effect;
    pointer->box = at->box;
    return at->effect.is_row ? pointing_at(&at->effect) : move(pointer, at);
}

/* A swipe turns a list's pages, or goes sideways where there is no row to change by that. */
static Press swipe_of(const Pointer *pointer, const PointedAt *at, int32_t least)
{
    const int32_t across = at->x - pointer->from_x;
    const int32_t down = at->y - pointer->from_y;
    if (pointer->is_mouse || is_held(&pointer->effect) || larger(abs(across), abs(down)) < least)
        return PRESS_NONE;
    if (abs(down) > abs(across))
        return down < 0 ? PRESS_PAGE_DOWN : PRESS_PAGE_UP;
    if (pointer->effect.is_row)
        return PRESS_NONE;
    return across < 0 ? PRESS_RIGHT : PRESS_LEFT;
}

static Gesture lift(Pointers *pointers, Pointer *pointer, const PointedAt *at,
                    const ShellPage *page, uint64_t now)
{
    const Pointer lifted = *pointer;
    *pointer = (Pointer){0};
    pointers->lifted_at = now;
    if (lifted.numb_until)
        return (Gesture){0};
    pointers->x = at->x;
    pointers->y = at->y;
    pointers->lifted_from = at->key;
    if (lifted.effect.drags)
        return (Gesture){0};
    const Press swipe = swipe_of(&lifted, at, page->layout.row);
    if (swipe || !lifted.landed_on || lifted.landed_on != at->key)
        return (Gesture){.effect.press = swipe};
    return (Gesture){.effect = lifted.effect};
}

/* The one that the event is of, or else a free place, or else NULL. */
static Pointer *pointer_for(Pointers *pointers, const Event *event)
{
    Pointer *free_place = NULL;
    for (Pointer *pointer = pointers->list; pointer < pointers->list + MAX_POINTERS; pointer++) {
        if (!pointer->down)
            free_place = pointer;
        else if (pointer->is_mouse ? event->type == EVENT_MOUSE
                                   : event->type != EVENT_MOUSE && pointer->id == event->id)
            return pointer;
    }
    return free_place;
}

Gesture pointers_notice(Pointers *pointers, const ShellPage *page, uint64_t screen, uint64_t now,
                        const Event *event)
{
    const PageLayout *layout = &page->layout;
    const PointedAt at = look_at(
        page, screen, in_dots(event->x - layout->place.x, layout->place.width, layout->width),
        in_dots(event->y - layout->place.y, layout->place.height, layout->height));
    Pointer *pointer = pointer_for(pointers, event);
    if (!pointer)
        return (Gesture){0};
    if (event->type == EVENT_FINGER_LOST) {
        *pointer = (Pointer){0};
        return (Gesture){0};
    }
    if (!event->down && pointer->down)
        return lift(pointers, pointer, &at, page, now);
    if (!event->down)
        return event->type == EVENT_MOUSE ? pointing_at(&at.effect) : (Gesture){0};
    if (pointer->down)
        return now < pointer->numb_until ? (Gesture){0} : move(pointer, &at);
    *pointer = (Pointer){true, event->type == EVENT_MOUSE, event->id, at.x, .from_y = at.y};
    if (!is_stray(pointers, page, screen, now, &at))
        return land(pointer, &at);
    pointer->numb_until = pointers->lifted_at + DOUBLE_TAP;
    return (Gesture){0};
}

void pointers_ignore(Pointers *pointers, const Event *event)
{
    Pointer *pointer = pointer_for(pointers, event);
    if (pointer)
        *pointer =
            (Pointer){event->down, event->type == EVENT_MOUSE, event->id, .numb_until = UINT64_MAX};
}

Actions pointers_held(const Pointers *pointers)
{
    Actions held = 0;
    for (size_t i = 0; i < MAX_POINTERS; i++)
        held |= pointers->list[i].holds;
    return held;
}

bool pointers_are_down(const Pointers *pointers)
{
    bool any = false;
    for (size_t i = 0; i < MAX_POINTERS; i++)
        any |= pointers->list[i].down;
    return any;
}
