#include "shell/widgets.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "view/pixels.h"

enum { BANNER_PADDING = 6 };

const char *const ASSIST_LABELS[ASSISTS_AND_MARKS] = {"Endless lives", "No clock", "No hunger",
                                                      "Hints", "Assisted earlier"};

void paint_frame(ShellPage *page, const char *heading, const char *note)
{
    const int32_t note_at = right_of(page->layout.body) - text_width(note);
    paint_all(&page->surface, COLOUR_PAGE);
    page_heading(page, (Box){MARGIN, 10, note_at - 2 * MARGIN, 0}, heading, COLOUR_TEXT);
    page_text(page, note_at, 17, note, COLOUR_DIM);
}

void list_opening(App *app, Menu *menu)
{
    const char *help = app->plan->loader ? "A tape, a snapshot, a world, a save or a recording."
                                         : "A save or a recording.";
    if (app->host->is_page && menu_item(menu, "Open a file", "", help))
        app->choosing_files++;
}

void list_leaving(App *app, Menu *menu)
{
    if (app->host->is_page)
        app->showing_credits += menu_item(menu, "About", "", "");
    else if (menu_item(menu, "Quit", "", ""))
        ask_to_quit(app);
}

void paint_banner(ShellPage *page, const char *text, uint32_t colour)
{
    paint_banner_at(page, false, text, colour);
}

/* Returns its plate, and gives the box of its words. */
static Box place_banner(const ShellPage *page, bool at_foot, const char *text, Box *of_words)
{
    const PageLayout *layout = &page->layout;
    const int32_t widest = layout->touch ? SCREEN_WIDTH : layout->body.width;
    Box words = {.y = 5 + BANNER_PADDING, .height = layout->body.height};
    words.width = smaller(text_width(text), widest - 2 * BANNER_PADDING);
    words.x = (layout->width - words.width) / 2;
    Box plate = words;
    plate.height = smaller(paragraph_height(words.width, text), words.height) - 3;
    if (at_foot)
        words.y = plate.y = bottom_of(layout->game) - BANNER_PADDING - plate.height;
    *of_words = words;
    return grown(plate, BANNER_PADDING);
}

void paint_banner_at(ShellPage *page, bool at_foot, const char *text, uint32_t colour)
{
    Box words;
    const Box plate = place_banner(page, at_foot, text, &words);
    page_plate(page, plate, COLOUR_RAISED);
    page_plate(page, grown(plate, -1), COLOUR_PANEL);
    page_paragraph(page, words, text, colour);
}

void paint_sheer_banner(ShellPage *page, bool at_foot, const char *text)
{
    enum { SHADINGS = 2 };
    Box words;
    const Box plate = grown(place_banner(page, at_foot, text, &words), -2);
    const int32_t scale = page->surface.scale;
    for (int32_t row = 0; is_painted(page) && row < SHADINGS * plate.height * scale; row++)
        darken_span(&page->surface, plate.y * scale + row / SHADINGS, plate.x * scale,
                    right_of(plate) * scale);
    page_paragraph(page, words, text, COLOUR_TEXT);
}

Box picture_box(int32_t x, int32_t y, int32_t divisor)
{
    return (Box){x, y, SCREEN_WIDTH / divisor, SCREEN_HEIGHT / divisor};
}

/* False if there is nothing to draw on. */
static bool take_scratch(App *app, ShellPage *page, Surface *scratch)
{
    const int32_t scale = page->surface.scale;
    if (scale > app->scratch_scale) {
        free(app->scratch);
        app->scratch = malloc(sizeof(uint32_t) * SCREEN_PIXELS * (size_t)(scale * scale));
        app->scratch_scale = app->scratch ? scale : 0;
    }
    *scratch = screen_surface(app->scratch, SCREEN_WIDTH * (size_t)scale, scale);
    return is_painted(page) && app->scratch;
}

static void hang_picture(ShellPage *page, Box at, const Surface *picture, uint32_t frame)
{
    page_plate(page, grown(at, 1), frame);
    page_picture(page, at.x, at.y, picture, SCREEN_WIDTH / at.width);
}

void paint_still(App *app, ShellPage *page, Box at, const Game *game, const Canvas *canvas,
                 uint32_t frame)
{
    Surface scratch;
    if (!take_scratch(app, page, &scratch))
        return;
    scratch = surface_for(app, game->world, scratch);
    if (app->settings.values[CHOICE_LOOK] != LOOK_ENHANCED) {
        paint_classic(&scratch, canvas, 0);
    } else {
        enhanced_cut(&app->menu_view, game->world->rules, game->world->data, &game->state);
        enhanced_paint(&app->menu_view, &(Moment){canvas, .progress = 1, .less_flashing = true},
                       &scratch);
    }
    hang_picture(page, at, &scratch, frame);
}

void paint_side(App *app, ShellPage *page, const char *words)
{
    const Box side = page->layout.side;
    const Box picture = picture_box(side.x + 1, side.y + 1, 2);
    const int32_t beside = right_of(picture) + 8;
    Box box = page->layout.upright ? (Box){beside, side.y, right_of(side) - beside, side.height}
                                   : below(side, bottom_of(picture) + 7);
    Surface scratch;
    if (shown_session(app) && picture.height < side.height &&
        paragraph_height(box.width, words) <= box.height && take_scratch(app, page, &scratch)) {
        scratch = game_surface(app, scratch);
        session_paint(shown_session(app), &scratch);
        hang_picture(page, picture, &scratch, COLOUR_RAISED);
    } else {
        box = below(side, side.y + 3);
    }
    page_paragraph(page, box, words, COLOUR_DIM);
}

void name_place(App *app, char text[NAME_SIZE], const SaveEntry *entry, const World *known)
{
    const Preview *preview = preview_of(&app->previews, &app->saves.store, entry, known);
    const char *hero =
        preview ? world_hero_name(preview->game.world, game_status(&preview->game).hero) : NULL;
    char time[NAME_SIZE];
    name_time(time, preview ? preview->place.time : entry->label.length);
    (void)snprintf(text, NAME_SIZE, "%.18s%s%.12s", hero ? hero : "", hero ? " " : "", time);
    text[0] = (char)toupper((uint8_t)text[0]);
}

void name_assists(char text[2 * NAME_SIZE], uint8_t assists)
{
    size_t length = 0;
    text[0] = '\0';
    if (assists & ASSIST_ALL)
        assists &= (uint8_t)~ASSIST_EARLIER;
    for (size_t bit = 0; bit < ASSISTS_AND_MARKS; bit++)
        if (assists >> bit & 1)
            length += (size_t)snprintf(text + length, 2 * NAME_SIZE - length, "%s%s",
                                       length ? ", " : "", ASSIST_LABELS[bit]);
}
