#include "editor/ui.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "editor/text_entry.h"
#include "view/hues.h"

enum { LEAST_DRAG = 2, BUTTON_PADDING = 5, WHEEL_STEP = 2 * UI_ROW, BAR_WIDTH = 2 };

static void notice_pointer(Ui *ui, const Event *event)
{
    const PageLayout *layout = &ui->page.layout;
    const float ratio = (float)(layout->width * layout->scale) / (float)layout->place.width;
    ui->pointer = (Dot){(float)(event->x - layout->place.x) * ratio,
                        (float)(event->y - layout->place.y) * ratio};
    ui->event.pressed = event->down && !ui->held;
    ui->event.released = !event->down && ui->held;
    if (ui->event.pressed)
        ui->pressed_at = ui->pointer;
    const float moved = hypotf(ui->pointer.x - ui->pressed_at.x, ui->pointer.y - ui->pressed_at.y);
    ui->dragging = ui->held && (ui->dragging || moved > (float)(LEAST_DRAG * layout->scale));
    ui->held = event->down;
}

/* A Mac's Command key does for Ctrl. */
static void notice_key(Ui *ui, const Event *event, const char *(*label_of)(KeyPlace))
{
    const KeyPlace key = event->remapped ? event->remapped : event->key;
    if (key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT) {
        ui->shift = event->down;
    } else if (key == KEY_LEFT_CTRL || key == KEY_RIGHT_CTRL || key == KEY_LEFT_SUPER ||
               key == KEY_RIGHT_SUPER) {
        ui->ctrl = event->down;
    } else if (event->down && !(event->modifiers & (LEFT_ALT_HELD | RIGHT_ALT_HELD))) {
        const char *label = label_of(key);
        const bool is_letter = label && *label >= 'A' && *label <= 'Z' && !label[1];
        (void)snprintf(ui->event.keys, sizeof ui->event.keys, "%s%s%s", ui->ctrl ? "Ctrl+" : "",
                       ui->shift ? "Shift+" : "",
                       is_letter ? label : key_name(key == KEY_KEYPAD_ENTER ? KEY_RETURN : key));
    }
}

bool ui_notice(Ui *ui, const Event *event, const char *(*label_of)(KeyPlace))
{
    ui->event = (UiEvent){0};
    switch (event->type) {
    case EVENT_MOUSE:
    case EVENT_FINGER:
        notice_pointer(ui, event);
        return true;
    case EVENT_KEY:
        notice_key(ui, event, label_of);
        return true;
    case EVENT_TEXT:
        ui->event.typed = event->text;
        return true;
    case EVENT_RIGHT_CLICK:
        ui->event.right_clicked = true;
        return true;
    case EVENT_WHEEL:
        ui->event.wheel = event->value;
        return true;
    case EVENT_DROP:
        ui->event.dropped = event->text;
        return true;
    case EVENT_FOCUS_LOST:
    case EVENT_FINGER_LOST:
        ui->held = ui->dragging = ui->shift = ui->ctrl = false;
        return true;
    default:
        return false;
    }
}

void ui_begin(Ui *ui, uint32_t *pixels)
{
    page_begin(&ui->page, pixels);
    ui->help.text[0] = '\0';
    run_text_entry(ui);
}

void ui_end(Ui *ui)
{
    finish_text_entry(ui);
    if (ui->event.released)
        ui->dragging = false;
}

static bool holds_dot(const Ui *ui, Box box, Dot dot)
{
    const float scale = (float)ui->page.layout.scale;
    return is_within(box, (int32_t)floorf(dot.x / scale), (int32_t)floorf(dot.y / scale));
}

bool ui_is_over(const Ui *ui, Box box)
{
    return holds_dot(ui, box, ui->pointer);
}

bool ui_was_pressed_in(const Ui *ui, Box box)
{
    return holds_dot(ui, box, ui->pressed_at);
}

Surface ui_surface(const Ui *ui, Box box)
{
    const int32_t scale = ui->page.layout.scale;
    Surface surface = ui->page.surface;
    surface.scale = scale;
    surface.left = box.x * scale;
    surface.top = box.y * scale;
    return surface_within(&surface, surface.left, surface.top, box.width * scale,
                          box.height * scale);
}

bool ui_keys(Ui *ui, const char *keys)
{
    if (!keys || !*keys || strcmp(ui->event.keys, keys) != 0)
        return false;
    ui->event.keys[0] = '\0';
    return true;
}

bool ui_clicked(Ui *ui, Box box, const char *label, const char *help)
{
    add_target(&ui->page, box, label, (TargetEffect){0});
    if (!ui_is_over(ui, box))
        return false;
    (void)snprintf(ui->help.text, sizeof ui->help.text, "%s", help ? help : "");
    const bool clicked = ui->event.released && ui_was_pressed_in(ui, box);
    if (clicked)
        ui->event.released = ui->dragging = false;
    return clicked;
}

bool ui_button(Ui *ui, Box box, ButtonWords words, bool lit)
{
    const uint32_t plate = lit ? COLOUR_ACCENT : COLOUR_RAISED;
    page_plate(&ui->page, box, ui_is_over(ui, box) ? mix_colours(plate, LIGHT, 32) : plate);
    page_line(&ui->page, middle_line(grown(box, -1)), ALIGN_MIDDLE, words.label,
              lit ? COLOUR_PAGE : COLOUR_TEXT);
    Error help;
    (void)snprintf(help.text, sizeof help.text, "%s%s%s", words.keys ? words.keys : "",
                   words.keys && words.help ? ": " : "", words.help ? words.help : "");
    return ui_clicked(ui, box, words.label, help.text) || ui_keys(ui, words.keys);
}

bool ui_button_in_row(Ui *ui, Box *row, ButtonWords words, bool lit)
{
    const Box box = take_left(row, text_width(words.label) + 2 * BUTTON_PADDING);
    take_left(row, UI_GAP - 1);
    return ui_button(ui, box, words, lit);
}

int32_t ui_scroll(Ui *ui, Box box, int32_t content_height, int32_t *scrolled)
{
    const int32_t hidden = larger(content_height - box.height, 0);
    const Box track = {right_of(box) - BAR_WIDTH, box.y, BAR_WIDTH + UI_GAP, box.height};
    if (ui_is_over(ui, box)) {
        *scrolled += ui->event.wheel * WHEEL_STEP;
        ui->event.wheel = 0;
    }
    if (ui->held && ui_was_pressed_in(ui, track))
        *scrolled = (pixel_from(ui->pointer.y) / ui->page.layout.scale - box.y) * content_height /
                        larger(box.height, 1) -
                    box.height / 2;
    *scrolled = smaller(larger(*scrolled, 0), hidden);
    if (hidden)
        page_box(&ui->page,
                 (Box){track.x, box.y + *scrolled * box.height / content_height, BAR_WIDTH,
                       box.height * box.height / content_height},
                 COLOUR_DIM);
    return *scrolled;
}

Box take_top(Box *box, int32_t height)
{
    const Box piece = {box->x, box->y, box->width, smaller(height, box->height)};
    *box = below(*box, bottom_of(piece));
    return piece;
}

Box take_bottom(Box *box, int32_t height)
{
    height = smaller(height, box->height);
    box->height -= height;
    return (Box){box->x, bottom_of(*box), box->width, height};
}

Box take_left(Box *box, int32_t width)
{
    const Box piece = {box->x, box->y, smaller(width, box->width), box->height};
    box->x += piece.width;
    box->width -= piece.width;
    return piece;
}

Box take_right(Box *box, int32_t width)
{
    width = smaller(width, box->width);
    box->width -= width;
    return (Box){right_of(*box), box->y, width, box->height};
}
