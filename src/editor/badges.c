#include "editor/badges.h"

#include "view/isometric.h"

Box badge_box_for(const Editor *editor, const RoomWindow *window, Setting setting, Extent thing)
{
    const float x = (float)(thing.low.x + thing.high.x) / 2;
    const float y = (float)(thing.low.y + thing.high.y) / 2;
    const Dot over = setting == SETTING_ISOMETRIC
                         ? project_dot(&window->surface, x, y, thing.high.z)
                         : dot_at(&window->surface, x, thing.low.y);
    const int32_t dot = editor->ui.page.layout.scale;
    const Box inside = window->box;
    const int32_t left = inside.x + pixel_from(over.x) / dot - BADGE_SIDE / 2;
    const int32_t top = inside.y + pixel_from(over.y) / dot - BADGE_SIDE;
    return (Box){larger(smaller(left, right_of(inside) - BADGE_SIDE), inside.x),
                 larger(smaller(top, bottom_of(inside) - BADGE_SIDE), inside.y), BADGE_SIDE,
                 BADGE_SIDE};
}

void paint_badge(const Ui *ui, const Badge *badge, bool lit)
{
    /* The ends of each sign's lines, in dots from the middle. */
    static const Dot STROKES[][4] = {
        [BADGE_DOTS] = {{-1.2F, 0}, {-1.2F, 0}, {1.2F, 0}, {1.2F, 0}},
        [BADGE_CROSS] = {{-1.5F, -1.5F}, {1.5F, 1.5F}, {1.5F, -1.5F}, {-1.5F, 1.5F}},
        [BADGE_TICK] = {{-1.9F, 0.2F}, {-0.6F, 1.5F}, {-0.6F, 1.5F}, {1.9F, -1.3F}},
        [BADGE_WARNING] = {{0, -2.1F}, {0, 0.3F}, {0, 2.2F}, {0, 2.2F}},
    };
    if (!is_painted(&ui->page))
        return;
    const Surface surface = ui_surface(ui, grown(badge->box, 1));
    const float dot = (float)surface.scale;
    const float half = (float)BADGE_SIDE / 2 + 1;
    const Dot middle = dot_at(&surface, half, half);
    paint_line(&surface, middle, middle, (BADGE_SIDE + 1) * dot, lit ? COLOUR_TEXT : COLOUR_PAGE);
    paint_line(&surface, middle, middle, (BADGE_SIDE - 1) * dot, badge->colour);
    const Dot *ends = STROKES[badge->sign];
    for (size_t i = 0; i < COUNT(STROKES[0]); i += 2)
        paint_line(&surface, dot_at(&surface, half + ends[i].x, half + ends[i].y),
                   dot_at(&surface, half + ends[i + 1].x, half + ends[i + 1].y), 1.3F * dot,
                   COLOUR_PAGE);
}
