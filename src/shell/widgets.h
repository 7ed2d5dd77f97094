/* What the screens have in common: their frame, banners and pictures. */
#pragma once

#include "shell/prompts.h"

/* Clears the page, and heads it. `note` stands on the right. */
void paint_frame(ShellPage *page, const char *heading, const char *note);

/* Rows that differ with the host: a page's "Open a file"; and "Quit", or a page's "About". */
void list_opening(App *app, Menu *menu);
void list_leaving(App *app, Menu *menu);

/* Words on a plate across the top of the page. */
void paint_banner(ShellPage *page, const char *text, uint32_t colour);
/* Or else across the foot of the game's screen. */
void paint_banner_at(ShellPage *page, bool at_foot, const char *text, uint32_t colour);

/* For while the game goes on: a door or a creature shows through it. */
void paint_sheer_banner(ShellPage *page, bool at_foot, const char *text);

/* A game at rest, `divisor` times smaller than the screen, in a frame. */
void paint_still(App *app, ShellPage *page, Box at, const Game *game, const Canvas *canvas,
                 uint32_t frame);
Box picture_box(int32_t x, int32_t y, int32_t divisor);

/* The open game over the words, in the layout's side. Many words take the picture's place. */
void paint_side(App *app, ShellPage *page, const char *words);

/* A save's hero, where there is a choice, and the time at which it stands. */
void name_place(App *app, char text[NAME_SIZE], const SaveEntry *entry, const World *known);

/* By their ASSIST_ bits. */
enum { ASSISTS = 3, ASSISTS_AND_MARKS = 5 };
extern const char *const ASSIST_LABELS[ASSISTS_AND_MARKS];
/* With commas between; empty if there are none. */
void name_assists(char text[2 * NAME_SIZE], uint8_t assists);
