/* Words, numbers, stamps and colours: what the panel and the pages between games are made of. */
#pragma once

#include "filmation/rules/turn.h"

/* An operation on a block of cells. */
void iso_draw_cells(Turn *turn, DrawType type, Swatch cells);

/* DRAW_COLOUR, but for a page's content too. */
void iso_colour_cells(Turn *turn, Swatch cells);

/* To a page's content alone. The picture is one of the world's. */
void iso_add_picture(Turn *turn, PagePicture picture);

void iso_colour_screen(Turn *turn, uint8_t colour);
void iso_write(Turn *turn, const Caption *caption, uint8_t colour);

/* The same, without taking any time. With `headroom`, accents may take the row of cells above. */
void iso_draft_caption(Turn *turn, const Caption *caption, uint8_t colour, bool headroom);

/* The lowest `digits` digits, in the colours that their cells have. */
void iso_write_number(Turn *turn, Pixel at, uint32_t number, uint32_t digits);

/* `background` is as for a PagePicture. */
void iso_draw_stamps(Turn *turn, const Stamp stamps[MAX_STAMPS], bool background);

/* Clears the screen and drafts a page, for iso_show_page() to frame and show. */
void iso_draft_page(Turn *turn, const Page *page);
void iso_show_page(Turn *turn);
