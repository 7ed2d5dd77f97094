#include "filmation/rules/title.h"

#include <ctype.h>
#include <string.h>

#include "filmation/rules/pages.h"

enum { TITLE_COLUMNS = SCREEN_COLUMNS - 4, TITLE_Y = 80, AUTHOR_Y = 104, USUAL_CAPTIONS = 2 };

/* With a row between the lines for accents, so many fit under the title. */
enum { WIDE_PITCH = 2 * GLYPH_ROWS, MOST_WIDE_LINES = 5 };

/* In capitals, which every font has. */
static Caption stored_line(const char *text, uint8_t y, uint8_t colour)
{
    Caption caption = {.at.y = y, .colour = colour};
    for (size_t i = 0; i < TITLE_COLUMNS && text[i]; i++)
        caption.text[i] = (char)((uint8_t)text[i] < 128 ? toupper(text[i]) : '?');
    centre_caption(&caption);
    return caption;
}

Page iso_usual_title(const About *about)
{
    return (Page){.captions = {stored_line(about->title, TITLE_Y, BRIGHT | WHITE),
                               stored_line(about->author, AUTHOR_Y, BRIGHT | CYAN)}};
}

static void draft_lines(Turn *turn, const char *text, size_t y, size_t pitch, uint8_t colour)
{
    for (; *text && y < SCREEN_HEIGHT; y += pitch) {
        Caption line = {.at.y = (uint8_t)y};
        next_headline(&text, TITLE_COLUMNS, line.text, line.accents);
        centre_caption(&line);
        iso_draft_caption(turn, &line, colour, pitch == WIDE_PITCH);
    }
}

/* A long title grows upward, and a long list of authors downward. */
static void draft_usual_title(Turn *turn, Page page)
{
    const About *about = &turn->world->about;
    const Caption title = page.captions[0];
    const Caption author = page.captions[1];
    page.captions[0] = page.captions[1] = (Caption){0};
    iso_draft_page(turn, &page);
    charge(&turn->step,
           costs_of(turn)->glyph * (Tstates)(strlen(title.text) + strlen(author.text)));
    const size_t height = WIDE_PITCH * count_headlines(about->title, TITLE_COLUMNS);
    draft_lines(turn, about->title, TITLE_Y + WIDE_PITCH - height, WIDE_PITCH, title.colour);
    const bool crowded = count_headlines(about->author, TITLE_COLUMNS) > MOST_WIDE_LINES;
    draft_lines(turn, about->author, AUTHOR_Y, crowded ? GLYPH_ROWS : WIDE_PITCH, author.colour);
}

void iso_show_title(Turn *turn)
{
    const Page *page = &turn->world->looks.title;
    const Page usual = iso_usual_title(&turn->world->about);
    content_begin(turn->step.output.content, PAGE_TITLE);
    if (memcmp(page->captions, usual.captions, USUAL_CAPTIONS * sizeof(Caption)) == 0)
        draft_usual_title(turn, *page);
    else
        iso_draft_page(turn, page);
    iso_show_page(turn);
    content_end_background(turn->step.output.content);
    turn->step.clock.now += (uint64_t)((int64_t)turn->world->looks.title_padding * ISO_GLYPH_COST);
}

void iso_pad_title(void *world, int8_t letters)
{
    ((IsoWorld *)world)->looks.title_padding = letters;
}
