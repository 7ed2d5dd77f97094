/* The title page, and the one that a world gets if it has none of its own. */
#pragma once

#include "filmation/rules/turn.h"

/*
 * The title and the author, cut to a line each, with a "?" for each byte beyond ASCII. This is
 * what a World holds, and so what its id and the page's cost follow from. It is shown spelt out.
 */
Page iso_usual_title(const About *about);

void iso_show_title(Turn *turn);

/* For Rules.pad_title. */
void iso_pad_title(void *world, int8_t letters);
