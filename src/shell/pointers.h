/*
 * Fingers and the mouse on a page's targets.
 *
 * A tap counts when it is lifted from the target that it landed on. The game's controls are held
 * instead, by any finger that lands or slides on them, until it is lifted or comes to another.
 */
#pragma once

#include "shell/page.h"

enum { MAX_POINTERS = 10 };

/* Tells one target from another, whichever painting it is of. 0 is none. */
typedef uint64_t TargetKey;

typedef struct {
    bool down;
    bool is_mouse;
    int32_t id;
    int32_t from_x, from_y; /* in dots */
    TargetKey landed_on;    /* 0 if it can no longer tap */
    TargetEffect effect;    /* of that, as it then was */
    Box box;
    uint64_t numb_until;
    Actions holds;
} Pointer;

/* Start with zeros. */
typedef struct {
    Pointer list[MAX_POINTERS];

    /* The last to be lifted. */
    int32_t x, y;
    uint64_t lifted_at;
    TargetKey lifted_from;
} Pointers;

/* What has come of an event. Most have an effect of zeros. */
typedef struct {
    TargetEffect effect;
    float across; /* how far across its target a drag is, from 0 to 1 */
} Gesture;

/* `screen` is any number that differs for each screen, and `now` is in T-states. */
Gesture pointers_notice(Pointers *pointers, const ShellPage *page, uint64_t screen, uint64_t now,
                        const Event *event);

/* A finger or a button that is down does nothing from now until it is lifted. */
void pointers_ignore(Pointers *pointers, const Event *event);

Actions pointers_held(const Pointers *pointers);
bool pointers_are_down(const Pointers *pointers);
