#include "shell/widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "view/pixels.h"

enum { PROMPT_GAP = 8, WORD_GAP = 3, BANNER_PADDING = 6 };

const char *const ASSIST_LABELS[ASSISTS] = {"Endless lives", "No clock", "No hunger"};

void paint_frame(const Surface *page, const char *heading, const char *note)
{
    paint_all(page, COLOUR_PAGE);
    Box line = {MARGIN, 10, PAGE_RIGHT - MARGIN - text_width(note) - MARGIN, 0};
    page_heading(page, line, heading, COLOUR_TEXT);
    page_text(page, PAGE_RIGHT - text_width(note), 17, note, COLOUR_DIM);
}

static void name_keys(const App *app, Prompt prompt, char keys[2 * NAME_SIZE])
{
    const Device device = app->devices.in_use;
    keys[0] = '\0';
    for (uint32_t i = 0; i < prompt.count && prompt.words; i++) {
        const Code code =
            devices_code_for(&app->devices, &app->settings.bindings, prompt.action + i);
        const size_t length = strlen(keys);
        const char *label = code ? devices_label(&app->devices, device, code) : "";
        (void)snprintf(keys + length, 2 * NAME_SIZE - length, "%s%s", length ? " " : "", label);
    }
}

/* Returns where they end. */
static int32_t write_prompts(const App *app, const Surface *page, int32_t left, const char *lead,
                             const Prompt *prompts, size_t count)
{
    const int32_t y = STRIP_TOP + 3;
    int32_t x = *lead ? page_text(page, left, y, lead, COLOUR_ACCENT) + PROMPT_GAP : left;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        char keys[2 * NAME_SIZE];
        name_keys(app, *prompt, keys);
        if (!*keys || page_key(&NOWHERE, x - left, 0, keys, 0) + text_width(prompt->words) >
                          PAGE_WIDTH - PROMPT_GAP)
            continue;
        x = page_key(page, x, y, keys, COLOUR_TEXT) + WORD_GAP;
        x = page_text(page, x, y, prompt->words, COLOUR_DIM) + PROMPT_GAP;
    }
    return x - PROMPT_GAP;
}

void paint_prompts(const App *app, const Surface *page, const char *lead, const Prompt *prompts,
                   size_t count)
{
    const int32_t width = write_prompts(app, &NOWHERE, 0, lead, prompts, count);
    write_prompts(app, page, (PAGE_WIDTH - width) / 2, lead, prompts, count);
}

void paint_banner(const Surface *page, const char *text, uint32_t colour)
{
    Box words = {.y = 5 + BANNER_PADDING, .height = BODY_BOTTOM - BODY_TOP};
    words.width = smaller(text_width(text), PAGE_RIGHT - MARGIN - 2 * BANNER_PADDING);
    words.x = (PAGE_WIDTH - words.width) / 2;
    Box plate = words;
    plate.height = smaller(page_paragraph(&NOWHERE, words, text, 0), words.height) - 3;
    page_plate(page, grown(plate, BANNER_PADDING), COLOUR_RAISED);
    page_plate(page, grown(plate, BANNER_PADDING - 1), COLOUR_PANEL);
    page_paragraph(page, words, text, colour);
}

Box picture_box(int32_t x, int32_t y, int32_t divisor)
{
    return (Box){x, y, SCREEN_WIDTH / divisor, SCREEN_HEIGHT / divisor};
}

/* False if there is nothing to draw on. */
static bool take_scratch(App *app, const Surface *page, Surface *scratch)
{
    const int32_t scale = page->scale;
    if (scale > app->scratch_scale) {
        free(app->scratch);
        app->scratch = malloc(sizeof(uint32_t) * SCREEN_PIXELS * (size_t)(scale * scale));
        app->scratch_scale = app->scratch ? scale : 0;
    }
    *scratch = screen_surface(app->scratch, SCREEN_WIDTH * (size_t)scale, scale);
    return page->pixels && app->scratch;
}

static void hang_picture(const Surface *page, Box at, const Surface *picture, uint32_t frame)
{
    page_plate(page, grown(at, 1), frame);
    page_picture(page, at.x, at.y, picture, SCREEN_WIDTH / at.width);
}

void paint_still(App *app, const Surface *page, Box at, const Game *game, const Canvas *canvas,
                 uint32_t frame)
{
    Surface scratch;
    if (!take_scratch(app, page, &scratch))
        return;
    scratch.palette = *world_palette(game->world);
    if (app->settings.values[CHOICE_LOOK] == LOOK_CLASSIC) {
        paint_classic(&scratch, canvas, 0);
    } else {
        enhanced_cut(&app->menu_view, game->world->rules, game->world->data, &game->state);
        enhanced_paint(&app->menu_view, &(Moment){canvas, .progress = 1, .less_flashing = true},
                       &scratch);
    }
    hang_picture(page, at, &scratch, frame);
}

void paint_side(App *app, const Surface *page, const char *words)
{
    Box box = SIDE_BOX;
    const Box picture = picture_box(box.x + 1, box.y + 1, 2);
    const int32_t above = picture.height + 8;
    Surface scratch;
    if (shown_session(app) && above + page_paragraph(&NOWHERE, box, words, 0) <= box.height &&
        take_scratch(app, page, &scratch)) {
        session_paint(shown_session(app), &scratch);
        hang_picture(page, picture, &scratch, COLOUR_RAISED);
        box.y += above;
        box.height -= above;
    } else {
        box.y += 3;
    }
    page_paragraph(page, box, words, COLOUR_DIM);
}

void name_place(App *app, char text[NAME_SIZE], const SaveEntry *entry, const World *known)
{
    const Preview *preview = preview_of(&app->previews, &app->saves.store, entry, known);
    name_time(text, preview ? preview->place.time : entry->label.length);
}

void name_assists(char text[2 * NAME_SIZE], uint8_t assists)
{
    size_t length = 0;
    text[0] = '\0';
    for (size_t bit = 0; bit < ASSISTS; bit++)
        if (assists >> bit & 1)
            length += (size_t)snprintf(text + length, 2 * NAME_SIZE - length, "%s%s",
                                       length ? ", " : "", ASSIST_LABELS[bit]);
}
