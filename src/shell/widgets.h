/* What the screens have in common: their frame, prompts and pictures. */
#pragma once

#include "shell/parts.h"

/* Most screens have a list on the left, and a picture over some words on the right. */
static const Box LIST_BOX = {MARGIN, BODY_TOP, 132, BODY_BOTTOM - BODY_TOP};
static const Box SIDE_BOX = {158, BODY_TOP, PAGE_RIGHT - 158, BODY_BOTTOM - BODY_TOP};

/* The keys of `count` actions in a row, and what they do. One without words is left out. */
typedef struct {
    Action action;
    uint32_t count;
    const char *words;
} Prompt;

/* Clears the page, and heads it. `note` stands on the right. */
void paint_frame(const Surface *page, const char *heading, const char *note);

/* In the strip, for the device in use, after `lead`. Those that do not fit are left out. */
void paint_prompts(const App *app, const Surface *page, const char *lead, const Prompt *prompts,
                   size_t count);
#define PROMPTS(...) (Prompt[]){__VA_ARGS__}, COUNT(((Prompt[]){__VA_ARGS__}))

/* Words on a plate across the top of the page. */
void paint_banner(const Surface *page, const char *text, uint32_t colour);

/* A game at rest, `divisor` times smaller than the screen, in a frame. */
void paint_still(App *app, const Surface *page, Box at, const Game *game, const Canvas *canvas,
                 uint32_t frame);
Box picture_box(int32_t x, int32_t y, int32_t divisor);

/* The open game over the words, in SIDE_BOX. Many words take the picture's place. */
void paint_side(App *app, const Surface *page, const char *words);

/* The time at which a save stands. */
void name_place(App *app, char text[NAME_SIZE], const SaveEntry *entry, const World *known);

/* By their ASSIST_ bits. */
enum { ASSISTS = 3 };
extern const char *const ASSIST_LABELS[ASSISTS];
/* With commas between; empty if there are none. */
void name_assists(char text[2 * NAME_SIZE], uint8_t assists);
