#include "filmation/format/screens.h"

#include "filmation/rules/title.h"

enum { CENTRED = 255 };

const Caption USUAL_CAPTION = {.at.x = CENTRED, .colour = BRIGHT | WHITE};
static const Swatch USUAL_SWATCH = {.columns = 1, .rows = 1};

static const Key pixel_keys[] = {
    {"x", AS_NUMBER, AT(Pixel, x), FROM(0, LAST_X)},
    {"y", AS_NUMBER, AT(Pixel, y), FROM(0, LAST_Y)},
    END_OF_KEYS,
};

static const Key step_keys[] = {
    {"across", AS_NUMBER, AT(Stamp, across), FROM(INT8_MIN, INT8_MAX)},
    {"down", AS_NUMBER, AT(Stamp, down), FROM(INT8_MIN, INT8_MAX)},
    END_OF_KEYS,
};

const Key stamp_keys[] = {
    {"picture", AS_PICTURE, true, AT(Stamp, picture)},
    {"x", AS_NUMBER, AT(Stamp, at.x), FROM(0, LAST_X)},
    {"y", AS_NUMBER, AT(Stamp, at.y), FROM(0, LAST_Y)},
    {"mirrored", AS_FLAG, AT(Stamp, mirrored)},
    {"upside-down", AS_FLAG, AT(Stamp, upside_down)},
    {"repeats", AS_NUMBER, AT(Stamp, repeats), FROM(0, 127)},
    {"step", AS_TUPLE, .keys = step_keys},
    END_OF_KEYS,
};

static const Key swatch_keys[] = {
    {"colour", AS_COLOUR, AT(Swatch, colour)},
    {"contrasting", AS_FLAG, AT(Swatch, contrasting)},
    {"x", AS_NUMBER, AT(Swatch, at.x), FROM(0, LAST_X)},
    {"y", AS_NUMBER, AT(Swatch, at.y), FROM(0, LAST_Y)},
    {"columns", AS_NUMBER, AT(Swatch, columns), FROM(1, SCREEN_COLUMNS)},
    {"rows", AS_NUMBER, AT(Swatch, rows), FROM(1, SCREEN_ROWS)},
    END_OF_KEYS,
};

const Key caption_keys[] = {
    {"text", AS_LETTERING, true, AT(Caption, text), ACCENTS(Caption)},
    {"x", AS_NUMBER, AT(Caption, at.x), FROM(0, CENTRED - 1)},
    {"y", AS_NUMBER, AT(Caption, at.y), FROM(0, LAST_Y)},
    {"colour", AS_COLOUR, AT(Caption, colour)},
    END_OF_KEYS,
};

/* clang-format off */
/* For a Page, or a struct that begins with one. */
#define PAGE_KEYS \
    {"stamps", AS_GROUP, EACH(Page, stamps), .keys = stamp_keys}, \
    {"swatches", AS_GROUP, EACH(Page, swatches), .keys = swatch_keys, .usual = &USUAL_SWATCH}, \
    {"captions", AS_GROUP, EACH(Page, captions), CAPTIONS}
/* clang-format on */

static const Key page_keys[] = {PAGE_KEYS, END_OF_KEYS};

static const Key pitch_keys[] = {
    {"T-states in half a wave", AS_NUMBER, AT(Pitch, half_wave), FROM(0, UINT16_MAX)},
    {"waves in a beat", AS_NUMBER, AT(Pitch, waves), FROM(0, 1023)},
    END_OF_KEYS,
};

void make_screen_keys(const IsoFormat *format, ScreenKeys *keys)
{
    *keys = (ScreenKeys){
        .screens =
            {
                {"page-colour", AS_COLOUR, true, AT(IsoLooks, page_colour)},
                {"border", AS_GROUP, EACH(IsoLooks, border), .keys = stamp_keys},
                {"title-page", AS_GROUP, AT(IsoLooks, title), .keys = page_keys},
                {"panel", AS_GROUP, true, AT(IsoLooks, panel), .keys = keys->panel},
                {"arrival-page", AS_GROUP, AT(IsoLooks, arrival), .keys = page_keys},
                {"summary-page", AS_GROUP, true, AT(IsoLooks, summary), .keys = keys->summary},
            },
        .music =
            {
                {"tunes", AS_GROUP, .keys = keys->tunes},
                {"scale", AS_TUPLE, AT(IsoLooks, scale[1]), .most = PITCHES - 1,
                 .keys = pitch_keys},
            },
        .panel =
            {
                PAGE_KEYS,
                {"lives", AS_TUPLE, AT(IsoPanel, lives), .keys = pixel_keys},
                {format->clock, AS_TUPLE, AT(IsoPanel, clock), .keys = pixel_keys},
                {"carried", AS_TUPLE, AT(IsoPanel, carried), .keys = pixel_keys},
                {format->score, AS_TUPLE, AT(IsoPanel, score), .keys = pixel_keys},
            },
        .summary =
            {
                PAGE_KEYS,
                {format->numbers[0], AS_TUPLE, AT(Summary, numbers[0]), .keys = pixel_keys},
                {format->numbers[1], AS_TUPLE, AT(Summary, numbers[1]), .keys = pixel_keys},
                {format->numbers[2], AS_TUPLE, AT(Summary, numbers[2]), .keys = pixel_keys},
                {"lost-ratings", AS_GROUP, EACH(Summary, lost_ratings), CAPTIONS},
                {"won-ratings", AS_GROUP, EACH(Summary, won_ratings), CAPTIONS},
            },
        .tunes =
            {
                {"title", AS_TUNE, AT(IsoLooks, tunes[TUNE_TITLE])},
                {"start", AS_TUNE, AT(IsoLooks, tunes[TUNE_START])},
                {"arrival", AS_TUNE, AT(IsoLooks, tunes[TUNE_ARRIVAL])},
                {"summary", AS_TUNE, AT(IsoLooks, tunes[TUNE_SUMMARY])},
                {format->has_won_tune ? "won" : NULL, AS_TUNE, AT(IsoLooks, tunes[TUNE_WON])},
            },
    };
}

void finish_captions(Reader *reader, Node *list, Caption *captions, size_t most)
{
    const Node *item = items_of(&reader->tree, list);
    for (Caption *one = captions; item && one < captions + most; one++, item = item->next) {
        if (one->at.x == CENTRED)
            centre_caption(one);
        if (one->at.x / 8 + strlen(one->text) > SCREEN_COLUMNS ||
            one->at.y > SCREEN_HEIGHT - GLYPH_ROWS)
            remark(reader, A_WARNING, item->at,
                   "this caption runs off the screen, which is %d by %d pixels, with 8 to a "
                   "letter; move it",
                   SCREEN_WIDTH, SCREEN_HEIGHT);
    }
}

void remark_on_stamps(Reader *reader, Node *stamps)
{
    for (const Node *stamp = items_of(&reader->tree, stamps); stamp; stamp = stamp->next)
        remark_on_key(reader, stamp, "step", entry_of(stamp, "repeats"), "with `repeats`");
}

static void finish_page(Reader *reader, const Node *map, Page *page, bool is_panel)
{
    remark_on_stamps(reader, entry_of(map, "stamps"));
    finish_captions(reader, entry_of(map, "captions"), page->captions, MAX_CAPTIONS);
    for (const Node *item = items_of(&reader->tree, entry_of(map, "swatches")); item;
         item = item->next)
        remark_on_key(reader, item, "contrasting", is_panel, "in the panel");
}

/* Black is what `extract` writes for no colour. */
static void remark_on_panel_colours(Reader *reader, Node *list, const Caption *captions)
{
    const Node *item = items_of(&reader->tree, list);
    for (size_t i = 0; item && i < MAX_CAPTIONS; i++, item = item->next)
        remark_on_key(reader, item, "colour", captions[i].colour == BLACK,
                      "outside the panel, whose words contrast with the room");
}

void read_screens(Reader *reader, const ScreenKeys *keys, IsoWorld *world)
{
    IsoLooks *looks = &world->looks;
    const Node *top = reader->top;
    const Node *panel = entry_of(top, "panel");
    const Node *summary = entry_of(top, "summary-page");
    if (!entry_of(top, "title-page"))
        looks->title = iso_usual_title(&world->about);
    read_known_keys(reader, top, keys->screens, looks);
    read_known_keys(reader, top, keys->music, looks);
    remark_on_stamps(reader, entry_of(top, "border"));
    finish_page(reader, entry_of(top, "title-page"), &looks->title, false);
    finish_page(reader, entry_of(top, "arrival-page"), &looks->arrival, false);
    finish_page(reader, panel, &looks->panel.page, true);
    finish_page(reader, summary, &looks->summary.page, false);
    finish_captions(reader, entry_of(summary, "lost-ratings"), looks->summary.lost_ratings,
                    RATINGS);
    finish_captions(reader, entry_of(summary, "won-ratings"), looks->summary.won_ratings, RATINGS);
    remark_on_panel_colours(reader, entry_of(panel, "captions"), looks->panel.page.captions);
}
