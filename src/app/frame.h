/* The window's whole picture: the game's screen in a border, with two lines of help below. */
#pragma once

#include "play/session.h"

/* Four by three, and a fifth of 1080 lines. */
enum { FRAME_WIDTH = 288, FRAME_HEIGHT = 216, FRAME_LEFT = 16, FRAME_TOP = 6 };

typedef struct {
    uint32_t pixels[FRAME_HEIGHT][FRAME_WIDTH]; /* 0xRRGGBB */
} Frame;

/* `notice`, unless it is NULL, takes the place of the second line. */
void frame_draw(Frame *frame, const Session *session, const char *notice);

/* Whether the rules make anything of INPUT_DIRECT. */
bool has_two_steerings(const World *world);
