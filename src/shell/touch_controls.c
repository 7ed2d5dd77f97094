#include "shell/touch_controls.h"

#include <math.h>

enum { EDGE = 3, DISC_SIDES = 48, ROWS_ACROSS_STICK = 4, PROMPT_ROWS_IN_WING = 3 };

/* The square at the foot of a wing, below the prompts' buttons. */
static Box thumb_box(const PageLayout *layout, size_t side)
{
    const Box wing = grown(layout->wings[side], -EDGE);
    const int32_t free_height =
        wing.height - (layout->upright ? 1 : PROMPT_ROWS_IN_WING) * layout->row;
    const int32_t size = smaller(smaller(wing.width, free_height), ROWS_ACROSS_STICK * layout->row);
    const int32_t raised = smaller((free_height - size) / 2, layout->row);
    return (Box){wing.x + (wing.width - size) / 2, bottom_of(wing) - size - raised, size, size};
}

static Dot middle_of(const ShellPage *page, Box box)
{
    const float half = (float)page->surface.scale / 2;
    return (Dot){(float)(2 * box.x + box.width) * half, (float)(2 * box.y + box.height) * half};
}

/* A polygon of this many sides is as round as a disc, and far quicker to fill. */
static void paint_disc(const ShellPage *page, Box box, uint32_t colour)
{
    Dot corners[DISC_SIDES];
    const Dot middle = middle_of(page, box);
    const float radius = (float)(box.width * page->surface.scale) / 2;
    for (size_t i = 0; i < COUNT(corners); i++) {
        const float angle = FULL_TURN * (float)i / DISC_SIDES;
        corners[i] = (Dot){middle.x + radius * cosf(angle), middle.y + radius * sinf(angle)};
    }
    if (is_painted(page))
        paint_polygon(&page->surface, corners, COUNT(corners), colour);
}

static void paint_arrow(const ShellPage *page, Box stick, float angle, uint32_t colour)
{
    static const Dot POINTING_RIGHT[] = {{0.56F, -0.22F}, {0.86F, 0}, {0.56F, 0.22F}};
    const Dot middle = middle_of(page, stick);
    const float radius = (float)(stick.width * page->surface.scale) / 2;
    const Dot turn = {radius * cosf(angle), radius * sinf(angle)};
    Dot corners[COUNT(POINTING_RIGHT)];
    for (size_t i = 0; i < COUNT(corners); i++) {
        const Dot at = POINTING_RIGHT[i];
        corners[i] = (Dot){middle.x + at.x * turn.x - at.y * turn.y,
                           middle.y + at.x * turn.y + at.y * turn.x};
    }
    if (is_painted(page))
        paint_polygon(&page->surface, corners, COUNT(corners), colour);
}

/* Its arrows point the ways that the hero will go. */
static void paint_stick(ShellPage *page, Box box, Steering steering, Actions held)
{
    static const Actions CLOCKWISE[] = {INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT, INPUT_UP};
    const bool slanted = steering == STEERING_GRID;
    paint_disc(page, box, COLOUR_RAISED);
    paint_disc(page, grown(box, -1), COLOUR_PANEL);
    for (size_t i = 0; i < COUNT(CLOCKWISE); i++)
        paint_arrow(page, box, FULL_TURN * ((float)i + (slanted ? 0.5F : 0)) / 4,
                    held & CLOCKWISE[i] ? COLOUR_ACCENT : COLOUR_DIM);
    Box line = middle_line(box);
    page_line(page, line, ALIGN_MIDDLE, steering == STEERING_TURN ? "Turn" : "Move", COLOUR_TEXT);
    line.y -= LINE + 2;
    page_line(page, line, ALIGN_MIDDLE, steering == STEERING_TURN ? "Walk" : "", COLOUR_TEXT);
    add_target(page, box, "Move", (TargetEffect){.is_stick = true, .slanted = slanted});
}

static void paint_round_button(ShellPage *page, Box box, const char *label, const char *below_it,
                               Action action, Actions held)
{
    const bool lit = has_action(held, action);
    paint_disc(page, box, lit ? COLOUR_ACCENT : COLOUR_RAISED);
    Box line = middle_line(box);
    line.y -= *below_it ? LINE / 2 : 0;
    page_line(page, line, ALIGN_MIDDLE, label, lit ? COLOUR_PAGE : COLOUR_TEXT);
    line.y += LINE;
    page_line(page, line, ALIGN_MIDDLE, below_it, lit ? COLOUR_PAGE : COLOUR_DIM);
    add_target(page, box, label, (TargetEffect){.actions = JUST(action)});
}

void paint_touch_controls(ShellPage *page, const Session *session, Actions held)
{
    const Rules *rules = session->world->rules;
    paint_stick(page, thumb_box(&page->layout, 0),
                rules->turns ? session->preferences.steering : STEERING_SCREEN, held);
    const Box box = thumb_box(&page->layout, 1);
    const int32_t fire = box.width * 3 / 5;
    const int32_t take = box.width / 2;
    paint_round_button(page, (Box){box.x, bottom_of(box) - take, take, take}, "Take", "or drop",
                       ACTION_TAKE, held);
    paint_round_button(page, (Box){right_of(box) - fire, box.y, fire, fire}, rules->fire_name, "",
                       ACTION_FIRE, held);
}
