/* Small signs that stand on things in a room's picture. */
#pragma once

#include "editor/parts.h"

typedef enum { BADGE_DOTS, BADGE_CROSS, BADGE_TICK, BADGE_WARNING } BadgeSign;

enum { BADGE_SIDE = 9, MAX_BADGES = 64 };

typedef struct {
    Box box;
    BadgeSign sign;
    uint32_t colour;
} Badge;

/* Over a thing of a Scene with this setting, within the window. */
Box badge_box_for(const Editor *editor, const RoomWindow *window, Setting setting, Extent thing);

void paint_badge(const Ui *ui, const Badge *badge, bool lit);
